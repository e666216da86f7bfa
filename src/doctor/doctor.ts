import { GavelError, valueOrError } from "../core/errors.ts";
import { loadLaw } from "../law/law.ts";
import type { Project } from "../project/project.ts";
import { GATE_WORKFLOW } from "../setup/init/workflows.ts";
import { type Check, warn } from "./check.ts";
import { codeOwnersCheck } from "./code-owners.ts";
import { commandChecks } from "./commands.ts";
import { lawChecks } from "./law.ts";
import { machineChecks } from "./machine.ts";
import { type MergeRules, requiredChecks } from "./required.ts";
import { suiteChecks } from "./suites.ts";
import { gateJobOf, onlyChecks, workflowChecks } from "./workflow.ts";
import { readWorkflows } from "./workflow-files.ts";

/** Asks GitHub, or says why it did not. */
export type AskGitHub = () => Promise<MergeRules | { unasked: string }>;

/** Looks for faults in the set-up. It runs none of the project's code. */
export async function diagnose(project: Project, env: NodeJS.ProcessEnv, ask: AskGitHub): Promise<Check[]> {
  const law = await loadLaw(project.store, project.tree);
  const { jobs, unreadable } = await readWorkflows(project);
  const job = gateJobOf(jobs);
  const gate = job ?? { name: "gavel", path: GATE_WORKFLOW };
  return [
    ...(await machineChecks(project, law, env)),
    ...(await lawChecks(project, law, job !== undefined && onlyChecks(job))),
    ...(await commandChecks(project, law)),
    ...(await suiteChecks(project, law)),
    ...workflowChecks(law, jobs, unreadable),
    await codeOwnersCheck(project, gate.path),
    ...(await checkRequired(ask, gate)),
  ];
}

async function checkRequired(ask: AskGitHub, gate: { name: string; path: string }): Promise<Check[]> {
  const answer = await valueOrError(ask);
  if (answer instanceof GavelError)
    return [warn("required", answer.message, "Check the connection, and that the token may read this repository.")];
  if ("unasked" in answer) return [{ name: "required", status: "skip", message: answer.unasked }];
  return requiredChecks(answer, gate);
}
