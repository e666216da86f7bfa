import type { Command } from "commander";
import { describeEvent } from "../../audit/event.ts";
import { runCommand } from "../../command/run-command.ts";
import { resolveCommit } from "../../git/refs.ts";
import { processHost } from "../host.ts";
import { type JudgingOptions, judgingCommand } from "../options.ts";
import { printOtherFolder, printReport } from "../output.ts";

export function addAudit(program: Command): void {
  judgingCommand(program, "audit", "List every change to a frozen contract, with its commit, author and reason")
    .option("--ref <ref>", "where the history ends (default: HEAD)")
    .action(async ({ json = false, ref = "HEAD", ...options }: JudgingOptions & { ref?: string }) => {
      const result = await runCommand({ ...options, ...processHost(), mode: "audit" }, async (context) => {
        const { audit } = await import("../../audit/audit.ts");
        await audit(context, await resolveCommit(context.store.checkout, ref));
      });
      const { rows, report } = result;
      const { events = [] } = report;
      if (!json && (events.length > 0 || report.verdict === "pass")) {
        process.stdout.write(`${events.map(describeEvent).join("\n") || "No contract has been frozen."}\n\n`);
      }
      await printReport(report, rows, json);
      printOtherFolder(result);
    });
}
