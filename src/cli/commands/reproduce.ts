import path from "node:path";
import { type Command, Option } from "commander";
import { GavelError, invalidError, valueOrError } from "../../core/errors.ts";
import { resolveCommit } from "../../git/refs.ts";
import type { Original } from "../../reproduce/original.ts";
import type { Context } from "../../verify/context.ts";
import { count, type JudgingOptions, judgingCommand } from "../options.ts";
import { printNotes, runAndPrint } from "../run-and-print.ts";

interface Options extends JudgingOptions {
  ref?: string;
  times?: number;
  ledger?: string;
  record?: boolean;
}

export function addReproduce(program: Command): void {
  judgingCommand(program, "reproduce", "Run a commit's suites and done checkpoints again, or repeat a recorded run")
    .addOption(new Option("--ref <ref>", "the commit (default: HEAD)").conflicts("ledger"))
    .option("--times <n>", "how often to run it (default: 2, or 1 with --ledger)", count)
    .option("--ledger <file>", "judge this ledger's commits again, and compare the results")
    .option("--record", "append the ledger to the commit's note in refs/notes/gavel")
    .action(async (options: Options) => {
      const original = await originalOf(options);
      const notes: string[] = [];
      const { rows } = await runAndPrint("reproduce", options, async (context) => {
        if (original instanceof GavelError) throw original;
        const commit = await reproduceOrReplay(context, options, original);
        if (options.record)
          notes.push(`Recorded on ${commit.slice(0, 12)} in refs/notes/gavel. See: gavel ledger show`);
      });
      const replays = rows.filter((row) => row.check_name === "replay");
      if (replays[0] && replays.every(({ passed }) => passed)) notes.unshift(replays[0].output_snippet);
      printNotes(notes, options);
    });
}

/** Read before the run starts, since that clears the folder where the last `reproduce` left its ledger. */
async function originalOf({ ledger, out }: Options): Promise<Original | GavelError | undefined> {
  if (ledger === undefined) return undefined;
  if (out !== undefined && path.resolve(out, "ledger.jsonl") === path.resolve(ledger)) {
    throw invalidError(
      "--out is the folder of the ledger to replay, which would be lost",
      "Give --out a folder of its own.",
    );
  }
  const { loadOriginal } = await import("../../reproduce/original.ts");
  return valueOrError(() => loadOriginal(ledger));
}

/** Resolves to the commit that was judged. */
async function reproduceOrReplay(context: Context, options: Options, original?: Original): Promise<string> {
  const { store, ledger } = context;
  const { appendRecord, localNotes } = await import("../../ledger/record.ts");
  const notesStore = localNotes(store);
  const common = { times: options.times, notes: await notesStore.tip() };
  const commit = original?.subject.head ?? (await resolveCommit(store.checkout, options.ref ?? "HEAD"));
  if (original) await (await import("../../reproduce/replay.ts")).replay(context, { ...common, original });
  else await (await import("../../reproduce/reproduce.ts")).reproduce(context, { ...common, commit });
  if (options.record) await appendRecord(store, notesStore, commit, ledger.rows);
  return commit;
}
