import type { Command } from "commander";
import { type JudgingOptions, judgingCommand, repeated } from "../options.ts";
import { runAndPrint } from "../run-and-print.ts";

export function addAppeal(program: Command): void {
  judgingCommand(program, "appeal", "Have the model judges weigh new evidence, as advice to the approver")
    .argument("<id>", "a model-judged checkpoint")
    .requiredOption("--evidence <file>", "a text file with the facts that the judges lacked")
    .option(
      "--concern <role>",
      "the role whose concern it answers; may be repeated (default: all under the threshold)",
      repeated,
    )
    .action(async (id: string, options: JudgingOptions & { evidence: string; concern?: string[] }) => {
      const request = { id, evidence: options.evidence, concerns: options.concern ?? [] };
      await runAndPrint("appeal", options, async (context) =>
        (await import("../../freeze/appeal.ts")).appeal(context, request),
      );
    });
}
