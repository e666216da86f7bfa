import type { Command } from "commander";
import { type Checkout, findCheckout } from "../../git/checkout.ts";
import type { Preset } from "../../loop/maker/presets.ts";
import type { LoopOptions } from "../../loop/start/plan.ts";
import type { RunEvent } from "../../loop/state/events.ts";
import { printable } from "../../report/escape.ts";
import { processHost } from "../host.ts";
import { type JudgingOptions, judgingCommand, presetOption, repeated } from "../options.ts";
import { printJson, printReport } from "../output.ts";
import { printNotes } from "../run-and-print.ts";

interface Options extends JudgingOptions {
  maker?: string;
  preset?: Preset;
  model?: string;
  resume?: boolean;
  reviewed?: string[];
  dryRun?: boolean;
}

export function addRun(program: Command): void {
  judgingCommand(program, "run", "Have an agent do the work of each checkpoint, within a budget, on a new branch")
    .argument("[id...]", "the checkpoints, with all that they need (default: all that are not done)")
    .option("--maker <command>", "the agent: a shell command that reads its brief on standard input")
    .addOption(presetOption())
    .option("--model <name>", "the agent's model; a preset is told to use it")
    .option("--resume", "go on with the last run, and with what is left of its budget")
    .option(
      "--reviewed <id>",
      "let the agent start this irreversible checkpoint, which you have reviewed; may be repeated",
      repeated,
    )
    .option("--dry-run", "print the order, the budget and the most that it can cost, and run nothing")
    .action(async (ids: string[], options: Options) => {
      const { makerOf } = await import("../../loop/maker/presets.ts");
      const requested = { ids, reviewed: options.reviewed ?? [], maker: makerOf(options) };
      await (options.dryRun ? dryRun : run)(await findCheckout(process.cwd(), process.env), requested, options);
    });
}

async function dryRun(
  checkout: Checkout,
  requested: LoopOptions,
  { json, resume = false, sandbox = "auto" }: Options,
): Promise<void> {
  const { preview, previewLines } = await import("../../loop/start/dry-run.ts");
  const plan = await preview(
    checkout,
    { env: process.env, sandbox, signal: new AbortController().signal },
    requested,
    resume,
  );
  if (json) printJson(plan);
  else process.stdout.write(`${previewLines(plan).map(printable).join("\n")}\n`);
  process.exitCode = 0;
}

async function run(checkout: Checkout, requested: LoopOptions, options: Options): Promise<void> {
  const { json = false, resume = false, out, jobs, sandbox } = options;
  const host = processHost();
  const [{ loopCommand }, { formatEvent }] = await Promise.all([
    import("../../api/loop.ts"),
    import("../../loop/output/progress-line.ts"),
  ]);
  const onEvent = json ? undefined : (event: RunEvent) => process.stderr.write(`${formatEvent(event)}\n`);
  const result = await loopCommand(checkout, { ...requested, resume, onEvent }, { ...host, out, jobs, sandbox });
  await printReport(result.report, result.rows, json);
  printNotes(result.notes, options);
}
