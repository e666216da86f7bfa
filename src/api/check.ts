import { type CommandResult, type Hosted, runCommand } from "../command/run-command.ts";
import { checkChange } from "../gate/check.ts";
import { checkRulesFor } from "../setup/check-rules.ts";
import { requestOf } from "./gate.ts";
import type { CheckOptions } from "./types.ts";

export function checkCommand(options: Hosted<CheckOptions>): Promise<CommandResult> {
  return runCommand({ ...options, mode: "check" }, async (context) => {
    const request = await requestOf(context, options);
    await checkChange(context, request, await checkRulesFor(context, request.base, options.test));
  });
}
