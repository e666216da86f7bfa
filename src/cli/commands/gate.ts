import type { Command } from "commander";
import { gateCommand } from "../../api/gate.ts";
import type { GateOptions } from "../../api/types.ts";
import { changeCommand, type JudgingOptions } from "../options.ts";
import { hostAndPrint } from "../run-and-print.ts";

export function addGate(program: Command): void {
  changeCommand(program, "gate", "Do all that check does, and enforce the settings and contracts in .loop-cycle/")
    .option("--static", "check only which files changed, and run no code")
    .option("--shard <i/n>", "run one share of the checkpoints, such as 2/4; gavel collect joins the results")
    .action(async (options: JudgingOptions & GateOptions) => {
      await hostAndPrint(options, (host) => gateCommand({ ...options, ...host }));
    });
}
