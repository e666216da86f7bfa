import { type CommandHost, type CommandResult, runCommand } from "../command/run-command.ts";
import type { Row } from "../ledger/row.ts";
import { printable } from "../report/escape.ts";
import { progressLine } from "../report/progress.ts";
import type { Context } from "../verify/context.ts";
import { processHost } from "./host.ts";
import type { JudgingOptions } from "./options.ts";
import { printOtherFolder, printReport, useColor } from "./output.ts";

/** Runs a command that judges, with progress while it runs and the report at the end. */
export async function hostAndPrint(
  { json = false }: JudgingOptions,
  command: (host: CommandHost) => Promise<CommandResult>,
): Promise<CommandResult> {
  const progress = !json && useColor(process.stderr) ? showProgress() : undefined;
  const result = await command({ ...processHost(), onRow: progress?.update }).finally(progress?.clear);
  await printReport(result.report, result.rows, json);
  printOtherFolder(result);
  return result;
}

/** The same for a command that api/ does not offer. */
export function runAndPrint(
  mode: string,
  options: JudgingOptions,
  work: (context: Context) => Promise<void>,
): Promise<CommandResult> {
  const { out, jobs, sandbox } = options;
  return hostAndPrint(options, (host) => runCommand({ ...host, mode, out, jobs, sandbox }, work));
}

/** Lines for a person, after the report. */
export function printNotes(lines: string[], { json }: JudgingOptions): void {
  if (!json && lines.length > 0) process.stdout.write(`\n${lines.map(printable).join("\n")}\n`);
}

function showProgress(): { update(row: Row): void; clear(): void } {
  const rows: Row[] = [];
  const started = Date.now();
  const draw = (text: string) => process.stderr.write(`\r\x1b[2K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
  const timer = setInterval(
    () =>
      draw(`${Math.round((Date.now() - started) / 1000)} s · ${rows.length > 0 ? progressLine(rows) : "reading git"}`),
    200,
  );
  return {
    update: (row) => rows.push(row),
    clear() {
      clearInterval(timer);
      draw("");
    },
  };
}
