import { type CommandResult, type Hosted, runCommand } from "../command/run-command.ts";
import { checkChange } from "../gate/check.ts";
import { checkRulesFor, withBudget } from "../setup/check-rules.ts";
import { requestOf } from "./gate.ts";
import type { CheckOptions } from "./types.ts";

export function checkCommand(options: Hosted<CheckOptions>): Promise<CommandResult> {
  return runCommand({ ...options, mode: "check" }, async (context) => {
    const request = await requestOf(context, options);
    const rules = await checkRulesFor(context, request.base, options.test);
    await checkChange(context, request, options.mutants === undefined ? rules : withBudget(rules, options.mutants));
  });
}
