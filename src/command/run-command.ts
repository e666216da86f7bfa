import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { BUG_FILE, explainError } from "../core/bugs.ts";
import { environmentError, GavelError, invalidError, messageOf, valueOrError } from "../core/errors.ts";
import { sweepDeadScratch } from "../core/scratch.ts";
import { Secrets } from "../core/secrets.ts";
import { type Checkout, currentBranch, findCheckout } from "../git/checkout.ts";
import { withStore } from "../git/store.ts";
import { Ledger } from "../ledger/ledger.ts";
import type { Row } from "../ledger/row.ts";
import { countingRows, type Report, reportOf } from "../ledger/verdict.ts";
import { renderSummary } from "../report/summary.ts";
import type { Context } from "../verify/context.ts";
import type { SandboxMode } from "../workspace/types.ts";

/** What the program that runs a command gives it: the command line, the Action or the library. */
export interface CommandHost {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Its reason must be a `GavelError`. */
  signal: AbortSignal;
  onRow?(row: Row): void;
  /** Gets the stack of a bug in Gavel, with secrets masked. */
  onBug?(stack: string): void;
}

export interface CommandOptions extends CommandHost {
  mode: string;
  /** Default: the branch. */
  taskId?: string;
  /** Default: `.git/gavel/<mode>`. With `false`, nothing is kept. */
  out?: string | false;
  jobs?: number;
  sandbox?: SandboxMode;
  secrets?: Secrets;
}

/** A command's own options, once its host has filled in the rest. */
export type Hosted<Options> = Omit<Options, keyof CommandOptions> & Omit<CommandOptions, "mode">;

export interface CommandResult {
  report: Report;
  rows: Row[];
  /** The job summary, in Markdown. */
  summary: string;
  /** Absent when there was nowhere to write. */
  files?: OutFiles;
}

type OutFiles = Record<"folder" | "report" | "ledger" | "summary", string>;

/**
 * Runs one judging command from start to end. Whatever `work` throws, the outcome is a ledger,
 * the report computed from it, and no temporary folder.
 */
export async function runCommand(
  options: CommandOptions,
  work: (context: Context) => Promise<void>,
): Promise<CommandResult> {
  const { mode, env, signal, onRow, onBug, secrets = new Secrets(env) } = options;
  const checkout = await valueOrError(() => findCheckout(options.cwd, env, signal));
  const files = await valueOrError(() => prepareOut(options, checkout));
  const written = files instanceof GavelError ? undefined : files;
  const taskId = options.taskId ?? (checkout instanceof GavelError ? undefined : currentBranch(checkout)) ?? mode;
  const ledger = new Ledger({ file: written?.ledger, mode, taskId, secrets, onRow });
  const explain = (thrown: unknown) => explainError(thrown, { secrets, folder: written?.folder, onBug });
  try {
    if (checkout instanceof GavelError) throw checkout;
    if (files instanceof GavelError) throw files;
    const { jobs = os.availableParallelism(), sandbox = "auto" } = options;
    await withStore(checkout, (store, scratch) => {
      sweepDeadScratch();
      const out = files?.folder ?? fs.mkdtempSync(path.join(scratch, "out"));
      return work({
        store,
        ledger,
        secrets,
        env,
        scratch,
        out,
        jobs,
        sandbox,
        knownSandboxes: new Map(),
        signal,
        explain,
      });
    });
    // A loop that is cancelled has halted, and says so itself.
    if (!ledger.rows.at(-1)?.loop) signal.throwIfAborted();
  } catch (thrown) {
    ledger.recordAbort(explain(signal.aborted ? signal.reason : thrown));
  }
  const report = reportOf(ledger.rows, ledger.head);
  const summary = renderSummary(report, countingRows(ledger.rows));
  if (written) {
    fs.writeFileSync(written.summary, summary);
    fs.writeFileSync(written.report, `${JSON.stringify(report, null, 2)}\n`);
  }
  return { report, rows: ledger.rows, summary, files: written };
}

/** Removes an older run's results first, so that a crash cannot leave a pass that is not this run's. */
function prepareOut({ out, cwd, mode }: CommandOptions, checkout: Checkout | GavelError): OutFiles | undefined {
  if (out === false) return undefined;
  if (out === "") throw invalidError("--out is empty", "Name a folder, or leave the flag out.");
  let folder: string;
  if (out !== undefined) folder = path.resolve(cwd, out);
  else if (checkout instanceof GavelError) throw checkout;
  else folder = path.join(checkout.gitDir, "gavel", mode);
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    clearResults(folder);
  } catch (thrown) {
    throw environmentError(
      `cannot write to ${folder}: ${messageOf(thrown)}`,
      "Give --out a folder that you may write to.",
      { cause: thrown },
    );
  }
  return { folder, ...filesIn(folder) };
}

export function clearResults(folder: string): void {
  for (const file of [...Object.values(filesIn(folder)), path.join(folder, BUG_FILE)]) fs.rmSync(file, { force: true });
}

const filesIn = (folder: string) => ({
  report: path.join(folder, "report.json"),
  ledger: path.join(folder, "ledger.jsonl"),
  summary: path.join(folder, "summary.md"),
});
