import type { Command } from "commander";
import { processHost } from "../host.ts";
import { type PlainOptions, plainCommand } from "../options.ts";
import { printJson, useColor } from "../output.ts";

export function addDemo(program: Command): void {
  plainCommand(
    program,
    "demo",
    "See Gavel catch a changed test and enforce a contract, in a temporary repository",
  ).action(async ({ json }: PlainOptions) => {
    const [{ demo }, { renderTerminal }] = await Promise.all([
      import("../../demo/demo.ts"),
      import("../../report/terminal.ts"),
    ]);
    const steps: unknown[] = [];
    await demo(processHost(), ({ title, command, report, rows }) => {
      steps.push({ title, command, report });
      if (!json)
        process.stdout.write(
          `${steps.length}. ${title}.\n\n$ ${command}\n${renderTerminal(report, rows, { color: useColor() })}\n`,
        );
    });
    if (json) printJson({ steps });
    process.exitCode = 0;
  });
}
