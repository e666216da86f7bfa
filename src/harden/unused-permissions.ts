import { valueOrError } from "../core/errors.ts";
import { type Finding, warningFinding } from "../core/findings.ts";
import type { Law } from "../law/law.ts";
import { contractPath } from "../law/paths.ts";
import type { Settings } from "../law/settings.ts";
import type { MutantRunner } from "./mutant-runner.ts";
import type { VerifierRuns } from "./verifier-runs.ts";

interface Permission {
  name: string;
  without: Settings;
}

export interface PermissionFacts {
  law: Law;
  verifierRuns: VerifierRuns;
  mutantRunners: MutantRunner[];
  sandboxed: boolean;
  /** Gavel's own variables, from which `env.pass` takes. */
  env: NodeJS.ProcessEnv;
  hasTime(): boolean;
}

/** Takes each permission away in turn, and names those without which every verifier and check does just as well. */
export async function adviceOnPermissions(facts: PermissionFacts): Promise<Finding[]> {
  const { law, verifierRuns, mutantRunners, hasTime } = facts;
  const { settings, checkpoints } = law.config;
  // Whatever does not run here may be what needs the permission.
  const sealed = [...checkpoints.keys()].some((id) => law.tree.has(contractPath(id, "sealed.age")));
  if (sealed || mutantRunners.length < checkpoints.size) return [];

  const isUnused = async ({ without }: Permission) => {
    const narrowed = verifierRuns.under(without);
    for (const mutantRunner of mutantRunners)
      if (!hasTime() || !(await mutantRunner.doesAsWell(narrowed))) return false;
    for (const check of Object.values(settings.checks))
      if (!hasTime() || !(await narrowed.passesCheck(check))) return false;
    return true;
  };
  const findings: Finding[] = [];
  for (const permission of testablePermissions(settings, facts)) {
    if ((await valueOrError(() => isUnused(permission))) !== true) continue;
    const fix = "Remove it, unless work to come will need it.";
    findings.push(
      warningFinding("advice", `every verifier and check passes without ${permission.name}`, {
        fix,
        path: law.configPath,
      }),
    );
  }
  return findings;
}

/**
 * Only the sandbox can take the network away. What set-up needs of a variable depends on the machine and its caches.
 * One that is not set here may be in CI, and the cases that need it are then skipped with or without the permission.
 */
function testablePermissions(settings: Settings, { sandboxed, env: own }: PermissionFacts): Permission[] {
  const { env, network, setup } = settings;
  const variables = (setup ? [] : env.pass.filter((name) => own[name])).map((name) => ({
    name: `${name} in env.pass`,
    without: { ...settings, env: { ...env, pass: env.pass.filter((other) => other !== name) } },
  }));
  return network && sandboxed
    ? [...variables, { name: "network: true", without: { ...settings, network: false } }]
    : variables;
}
