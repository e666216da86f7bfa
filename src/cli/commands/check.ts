import type { Command } from "commander";
import type { CheckOptions } from "../../api/types.ts";
import { amount, changeCommand, type JudgingOptions } from "../options.ts";
import { hostAndPrint } from "../run-and-print.ts";

export function addCheck(program: Command): void {
  changeCommand(
    program,
    "check",
    "Run the base branch's tests on a change, and report those that it broke, changed or removed",
  )
    .option("--test <command>", "the command that runs the tests (default: detected from the project's files)")
    .option(
      "--mutants <n>",
      "the most faults to inject into a copy of the code, to see whether the tests notice; 0 for none (default: as in loop.yml, or 20)",
      amount,
    )
    .action(async (options: JudgingOptions & CheckOptions) => {
      const { checkCommand } = await import("../../api/check.ts");
      await hostAndPrint(options, (host) => checkCommand({ ...options, ...host }));
    });
}
