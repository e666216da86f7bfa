import type { Command } from "commander";
import { gateCommand } from "../../api/gate.ts";
import type { GateOptions } from "../../api/types.ts";
import { changeCommand, type JudgingOptions } from "../options.ts";
import { hostAndPrint } from "../run-and-print.ts";

export function addGate(program: Command): void {
  changeCommand(program, "gate", "Judge a change against the protected ref")
    .option("--static", "check the law, claims and scope only, and run no code")
    .option("--shard <i/n>", "run one share of the checkpoints, for collect")
    .action(async (options: JudgingOptions & GateOptions) => {
      await hostAndPrint(options, (host) => gateCommand({ ...options, ...host }));
    });
}
