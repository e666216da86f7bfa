import type { Command } from "commander";
import { gateCommand } from "../../api/gate.ts";
import type { GateOptions } from "../../api/types.ts";
import { type JudgingOptions, judgingCommand, repeated } from "../options.ts";
import { hostAndPrint } from "../run-and-print.ts";

export function addGate(program: Command): void {
  judgingCommand(program, "gate", "Judge a change against the protected ref")
    .option("--base <ref>", "the protected ref (default: origin's default branch, else main or master)")
    .option("--head <ref>", "the change (default: the working tree, with uncommitted files)")
    .option("--author <login>", "who made the change, for exempt")
    .option("--approve <digest>", "approve a law or drift digest; may be repeated", repeated)
    .option("--static", "check the law, claims and scope only, and run no code")
    .option("--shard <i/n>", "run one share of the checkpoints, for collect")
    .action(async (options: JudgingOptions & GateOptions) => {
      await hostAndPrint(options, (host) => gateCommand({ ...options, ...host }));
    });
}
