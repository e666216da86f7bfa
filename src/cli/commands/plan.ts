import type { Command } from "commander";
import type { Preset } from "../../loop/maker/presets.ts";
import type { RunEvent } from "../../loop/state/events.ts";
import { processHost } from "../host.ts";
import { type JudgingOptions, judgingCommand, presetOption } from "../options.ts";
import { printOtherFolder, printReport } from "../output.ts";
import { printNotes } from "../run-and-print.ts";

export function addPlan(program: Command): void {
  judgingCommand(program, "plan", "Have an agent turn a goal into contracts, on a new branch")
    .argument("<goal>", "the goal in words, or a file that holds it")
    .option("--planner <command>", "the agent: a shell command that reads its brief on standard input")
    .addOption(presetOption())
    .option("--model <name>", "the planner's model; a preset is told to use it")
    .action(async (goal: string, options: JudgingOptions & { planner?: string; preset?: Preset; model?: string }) => {
      const { json = false, out, jobs, sandbox } = options;
      const host = processHost();
      const [{ planCommand }, { makerOf }, { formatEvent }] = await Promise.all([
        import("../../api/plan.ts"),
        import("../../loop/maker/presets.ts"),
        import("../../loop/output/progress-line.ts"),
      ]);
      const planner = makerOf({ ...options, maker: options.planner });
      const onEvent = json
        ? undefined
        : (event: RunEvent) => process.stderr.write(`${formatEvent(event, "planner")}\n`);
      const result = await planCommand({ goal, planner, onEvent }, { ...host, out, jobs, sandbox });
      await printReport(result.report, result.rows, json);
      printOtherFolder(result);
      printNotes(result.notes, options);
    });
}
