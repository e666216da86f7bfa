import { type Command, InvalidArgumentError } from "commander";
import type { Row } from "../../ledger/row.ts";
import { count, type JudgingOptions, judgingCommand, repeated } from "../options.ts";
import { useColor } from "../output.ts";
import { printNotes, runAndPrint } from "../run-and-print.ts";

interface Options extends JudgingOptions {
  minScore?: number;
  maxMutants: number;
  minutes: number;
  seed: string;
  mutant?: string[];
  promote?: boolean;
}

export function addHarden(program: Command): void {
  judgingCommand(
    program,
    "harden",
    "Put small bugs (mutants) into finished work, and report those that its contract misses",
  )
    .argument("[id...]", "the checkpoints (default: all that are done)")
    .option("--min-score <percent>", "fail if a checkpoint's verifier catches a smaller share of its mutants", percent)
    .option("--max-mutants <n>", "the most mutants for each checkpoint", count, 100)
    .option("--minutes <n>", "start no more mutants after this long", minutes, 10)
    .option("--seed <text>", "decides which mutants run, and in what order", "1")
    .option("--mutant <id>", "run only this mutant; may be repeated", repeated)
    .option("--promote", "save each checkpoint's first missed mutant, or those named with --mutant, as a fixture")
    .action(async (ids: string[], options: Options) => {
      const onProgress = options.json || useColor(process.stderr) ? undefined : logProgress;
      const { rows, files } = await runAndPrint("harden", options, async (context) =>
        (await import("../../harden/harden.ts")).harden(context, { ...options, ids, only: options.mutant, onProgress }),
      );
      const scores = rows.filter((row) => row.check_name === "score");
      printNotes(
        scores.map((row) => `${row.checkpoint}  ${row.output_snippet}`),
        options,
      );
      if (options.promote && scores.length > 0) printNotes(promotionNotes(rows), options);
      else if (files && rows.some((row) => row.mutant?.status === "survived"))
        printNotes([`Every mutant is in ${files.report}. To keep a survivor as a fixture, add --promote.`], options);
    });
}

/** A log has no line to redraw, so it gets one for each tenth of the way. */
function logProgress(done: number, total: number): void {
  const tenths = (count: number) => Math.floor((10 * count) / total);
  if (done === 1 || tenths(done) > tenths(done - 1)) process.stderr.write(`mutant ${done} of ${total}\n`);
}

function promotionNotes(rows: Row[]): string[] {
  const promoted = rows.filter((row) => row.check_name === "promote");
  if (promoted.length === 0) return ["No mutant survived, so none was promoted."];
  const ids = [...new Set(promoted.map((row) => row.checkpoint))].join(" ");
  return [
    ...promoted.map((row) => `kept as  ${row.output_snippet}`),
    `Next, add a case that fails on it, and run: gavel amend ${ids} --because "<why>"`,
    "The amendment is refused while the verifier accepts the fixture. If it behaves just as the work does, delete it.",
  ];
}

const DECIMAL = /^\d+(\.\d+)?$/;

function percent(typed: string): number {
  const digits = typed.replace(/%$/, "");
  if (DECIMAL.test(digits) && Number(digits) <= 100) return Number(digits);
  throw new InvalidArgumentError("Give a number from 0 to 100.");
}

function minutes(typed: string): number {
  if (DECIMAL.test(typed) && Number(typed) > 0) return Number(typed);
  throw new InvalidArgumentError("Give a number over 0, such as 5 or 0.5.");
}
