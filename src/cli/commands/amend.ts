import { type Command, Option } from "commander";
import { type JudgingOptions, judgingCommand } from "../options.ts";
import { printNotes, runAndPrint } from "../run-and-print.ts";

interface Options extends JudgingOptions {
  because: string;
  base?: string;
  reopen?: boolean;
  retire?: boolean;
}

export function addAmend(program: Command): void {
  judgingCommand(program, "amend", "Change frozen contracts, with a written reason")
    .argument("<id...>", "the checkpoints")
    .requiredOption("--because <text>", "what was wrong with the contract")
    .option("--base <ref>", "prove against the protected ref, as the gate will")
    .addOption(
      new Option("--reopen", "mark the checkpoint as not done, so that the work must be done again").conflicts(
        "retire",
      ),
    )
    .option("--retire", "remove the checkpoint, with its contract, lock and state")
    .addHelpText("after", '\nAmend a contract because it is wrong. "The work is hard" is no reason.')
    .action(async (ids: string[], options: Options) => {
      const { report } = await runAndPrint("amend", options, async (context) => {
        const act = options.retire
          ? (await import("../../freeze/retire.ts")).retire
          : (await import("../../freeze/amend.ts")).amend;
        await act(context, { ...options, ids });
      });
      const done = `${options.retire ? "Retired" : "Amended"} ${ids.join(", ")}. Commit .loop-cycle/, and have a person approve the pull request.`;
      const unsure = !options.base && report.findings.some(({ code }) => code === "weak-proof");
      const caveat = unsure
        ? ["Unless it is done on the protected ref too, the gate will refuse this weak proof. Check with --base."]
        : [];
      printNotes(report.verdict === "pass" ? [done, ...caveat] : ["Nothing was written."], options);
    });
}
