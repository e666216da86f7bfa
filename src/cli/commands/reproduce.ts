import type { Command } from "commander";
import { resolveCommit } from "../../git/refs.ts";
import { judgeAndPrint } from "../judging.ts";
import { count, type JudgingOptions, judgingCommand } from "../options.ts";

interface Options extends JudgingOptions {
  ref?: string;
  times?: number;
  record?: boolean;
}

export function addReproduce(program: Command): void {
  judgingCommand(program, "reproduce", "Run a commit's whole chain again, from git alone")
    .option("--ref <ref>", "the commit (default: HEAD)")
    .option("--times <n>", "how often each checkpoint runs (default: 2)", count)
    .option("--record", "append the ledger to the commit's note in refs/notes/gavel")
    .action(async (options: Options) => {
      await judgeAndPrint("reproduce", options, async (context) => {
        const { store, ledger } = context;
        const { reproduce } = await import("../../reproduce/reproduce.ts");
        const { appendRecord, localArchive } = await import("../../ledger/record.ts");
        const archive = localArchive(store);
        const commit = await resolveCommit(store.checkout, options.ref ?? "HEAD");
        await reproduce(context, { commit, times: options.times, notes: await archive.tip() });
        if (options.record) await appendRecord(store, archive, commit, ledger.rows);
      });
    });
}
