import type { Command } from "commander";
import { judgeAndPrint, printNotes } from "../judging.ts";
import { type JudgingOptions, judgingCommand } from "../options.ts";

export function addFreeze(program: Command): void {
  judgingCommand(program, "freeze", "Prove that contracts fail without the work, and lock them")
    .argument("[id...]", "the checkpoints (default: every draft whose prerequisites are done)")
    .option("--base <ref>", "prove against the protected ref, when the work is on this branch already")
    .action(async (ids: string[], options: JudgingOptions & { base?: string }) => {
      const { report, rows } = await judgeAndPrint("freeze", options, async (context) =>
        (await import("../../freeze/freeze.ts")).freeze(context, { ids, base: options.base }),
      );
      const locked = rows.filter((row) => row.check_name === "lock" && row.passed);
      if (locked.length > 0) printNotes(["Commit .loop-cycle/ to propose the locks."], options);
      else if (report.verdict === "pass") printNotes(["No draft is ready to be frozen."], options);
    });
}
