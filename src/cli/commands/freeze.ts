import type { Command } from "commander";
import { type JudgingOptions, judgingCommand } from "../options.ts";
import { printNotes, runAndPrint } from "../run-and-print.ts";

export function addFreeze(program: Command): void {
  judgingCommand(program, "freeze", "Prove that contracts fail without the work, and lock them")
    .argument("[id...]", "the checkpoints (default: every draft whose prerequisites are done)")
    .option("--base <ref>", "prove against the protected ref, when the work is on this branch already")
    .action(async (ids: string[], options: JudgingOptions & { base?: string }) => {
      const { report, rows } = await runAndPrint("freeze", options, async (context) =>
        (await import("../../freeze/freeze.ts")).freeze(context, { ids, base: options.base }),
      );
      const wasDraft = (id: string | null) =>
        report.checkpoints.some((known) => known.id === id && known.state === "draft");
      const locked = rows.flatMap((row) =>
        row.check_name === "lock" && row.passed && wasDraft(row.checkpoint) ? [row.checkpoint] : [],
      );
      if (locked.length > 0 && report.verdict === "pass")
        printNotes(
          ["Commit .loop-cycle/ and merge it into the base branch. The gate enforces it from then on."],
          options,
        );
      else if (locked.length > 0)
        printNotes([`Only ${locked.join(", ")} got a lock. Run gavel freeze again for the others.`], options);
      else if (report.verdict === "pass")
        printNotes(["No draft was ready to be frozen, so nothing was written."], options);
    });
}
