import { type CommandOptions, type CommandResult, runCommand } from "../command/run-command.ts";
import { invalidError } from "../core/errors.ts";
import type { Maker } from "../loop/maker/presets.ts";
import { type PlanRequest, planGoal } from "../planner/plan.ts";
import { readGoal } from "../planner/start.ts";

/** `goal` is text, or names a file. `notes` are lines for the user. */
export async function planCommand(
  { goal, planner, onEvent }: Omit<PlanRequest, "planner"> & { planner?: Maker },
  options: Omit<CommandOptions, "mode">,
): Promise<CommandResult & { notes: string[] }> {
  let notes: string[] = [];
  const result = await runCommand({ ...options, mode: "plan" }, async (context) => {
    if (!planner)
      throw invalidError("no agent was named to write the plan", "Give --planner a shell command, or use --preset.");
    notes = await planGoal(context, { goal: readGoal(options.cwd, goal), planner, onEvent });
  });
  return { ...result, notes };
}
