import type { Command } from "commander";
import type { CheckOptions } from "../../api/types.ts";
import { amount, changeCommand, type JudgingOptions } from "../options.ts";
import { hostAndPrint } from "../run-and-print.ts";

export function addCheck(program: Command): void {
  changeCommand(program, "check", "Judge a change by the repository's own tests, with no configuration")
    .option("--test <command>", "the command that runs the tests (default: found as `init` would)")
    .option("--mutants <n>", "the most faults to put into the code; 0 for none (default: the suite's, or 20)", amount)
    .action(async (options: JudgingOptions & CheckOptions) => {
      const { checkCommand } = await import("../../api/check.ts");
      await hostAndPrint(options, (host) => checkCommand({ ...options, ...host }));
    });
}
