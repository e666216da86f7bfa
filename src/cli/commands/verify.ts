import type { Command } from "commander";
import { judgeAndPrint } from "../judging.ts";
import { type JudgingOptions, judgingCommand } from "../options.ts";

export function addVerify(program: Command): void {
  judgingCommand(program, "verify", "Run contracts on the working tree, cold")
    .argument("[id...]", "the checkpoints (default: all that are done)")
    .action(async (ids: string[], options: JudgingOptions) => {
      await judgeAndPrint("verify", options, async (context) =>
        (await import("../../verify/verify.ts")).verify(context, ids),
      );
    });
}
