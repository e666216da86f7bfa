import type { Command } from "commander";
import { verifyCommand } from "../../api/verify.ts";
import { type JudgingOptions, judgingCommand } from "../options.ts";
import { hostAndPrint, printNotes } from "../run-and-print.ts";

export function addVerify(program: Command): void {
  judgingCommand(program, "verify", "Run contracts and test suites in a fresh copy of the working tree")
    .argument("[id...]", "the checkpoints (default: all that are done, and the suites)")
    .action(async (ids: string[], options: JudgingOptions) => {
      const { report, rows } = await hostAndPrint(options, (host) => verifyCommand({ ...options, ...host, ids }));
      if (report.verdict !== "pass") return;
      if (report.suites.length > 0) {
        printNotes(
          ["This shows that the tests pass as they are now. `gavel gate` also shows what a change did to them."],
          options,
        );
      } else if (!rows.some((row) => row.check_name === "verifier")) {
        printNotes(["No checkpoint is done, so nothing ran. Name one to try it."], options);
      }
    });
}
