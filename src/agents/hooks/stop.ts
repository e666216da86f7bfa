import fs from "node:fs";
import path from "node:path";
import { roleInRepository } from "../../command/agent-folder.ts";
import { runCommand } from "../../command/run-command.ts";
import { CANNOT_RULE } from "../../core/codes.ts";
import { GavelError, valueOrError } from "../../core/errors.ts";
import { type Finding, isError, KIND } from "../../core/findings.ts";
import { truncateMiddle } from "../../core/text.ts";
import { type Checkout, findCheckout } from "../../git/checkout.ts";
import { blocks } from "../../report/markdown.ts";
import { renderFindings } from "../../report/terminal.ts";
import { hasHooks } from "../commands.ts";
import { AGENT_FORMATS, INSTALLED_FILES } from "../formats.ts";
import type { AgentName } from "../names.ts";
import type { HookCall } from "./hook.ts";
import { judgeWorkingTree } from "./judge.ts";
import { LastPass } from "./last-pass.ts";

/** Agents cut a longer reason off. */
const LONGEST_FINDINGS = 8000;

const ADVICE =
  "Fix what your work caused, and do not weaken a test or a contract to do so. If the task itself calls for one of " +
  "these changes, or you did not make it, leave it and tell the user. You are sent back only this once.";

/** Why the agent is not done, if it is not. Throws if there is no telling. */
export async function objectionToStop(call: HookCall): Promise<string | undefined> {
  if (call.input.mustStop) return undefined;
  const checkout = await projectOf(call);
  const caller = callerOf(call);
  if (roleInRepository(checkout.root) || (caller !== call.agent && hasHooks(checkout.root, caller))) return undefined;

  const lastPass = new LastPass(checkout, call.input.session);
  const { report } = await runCommand({ ...call, cwd: checkout.root, mode: "hook", out: false }, (context) =>
    judgeWorkingTree(context, call, lastPass),
  );
  const errors = report.findings.filter((finding) => isError(finding) && !isOfInstallation(finding));
  if (errors.length === 0) return void (await lastPass.save());
  // An edit of a manifest or a script may have broken set-up or a service, and the agent can tell whether it was its own.
  const isMachines = (finding: Finding) =>
    CANNOT_RULE.has(finding.code) && !/^(setup|service)-failed$/.test(finding[KIND]?.name ?? "");
  if (errors.every(isMachines)) throw new GavelError(errors);
  const findings = truncateMiddle(renderFindings(errors, { color: false }), LONGEST_FINDINGS);
  return blocks("Gavel has judged the working tree, and it does not pass.", findings, ADVICE);
}

/** An agent may have gone into a submodule or out of the project, or into a worktree of its own. */
async function projectOf({ agent, input, cwd, env, signal }: HookCall): Promise<Checkout> {
  const given = [...input.folders, env[AGENT_FORMATS[agent].rootVariable ?? ""] ?? cwd];
  const folders = given.map((folder) => path.resolve(cwd, folder)).filter((folder) => fs.existsSync(folder));
  let first: Checkout | undefined;
  for (const folder of new Set(folders)) {
    const checkout = await valueOrError(() => findCheckout(folder, env, signal));
    if (checkout instanceof GavelError) continue;
    if (hasHooks(checkout.root, agent)) return checkout;
    first ??= checkout;
  }
  return first ?? findCheckout(folders[0] ?? cwd, env, signal);
}

/** Cursor runs Claude Code's hooks beside its own, and one verdict is enough. So does Copilot, whose input does not show it. */
function callerOf({ agent, input }: HookCall): AgentName {
  return input.isFromCursor ? "cursor" : agent;
}

/** Until these have landed, an agent would be told to undo its own hooks. */
const isOfInstallation = ({ code, path: file = "" }: Finding) => code === "drift" && INSTALLED_FILES.has(file);
