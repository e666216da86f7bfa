import { valueOrError } from "../core/errors.ts";
import { Globs, globFault } from "../core/globs.ts";
import { inFolder } from "../process/shell.ts";
import type { Project } from "../project/project.ts";
import { compileCommand } from "../runners/suite-command.ts";
import type { Executor } from "../verify/executor.ts";
import type { Warming } from "../workspace/types.ts";
import { CaseCache } from "./case-cache.ts";
import { evidenceOf, SuiteRuns, type SuiteTarget } from "./runs.ts";

/** How the protected tree warms the compilers' caches for a suite. Nothing if its runner compiles nothing. */
export async function warmingFor(
  project: Project,
  { tree, settings, suite }: SuiteTarget,
): Promise<Warming | undefined> {
  const command = await valueOrError(() => compileCommand(project, suite));
  if (!command || command instanceof Error) return undefined;
  const run = [settings.build && `(${settings.build}\n)`, inFolder(suite.dir, command.text)].filter(Boolean).join("\n");
  const outputs = new Globs(command.caches.filter((folder) => !globFault(folder)));
  return { tree, settings, run, outputs, timeout: suite.timeout };
}

/** Runs a suite on the protected tree, for what that leaves in the cache. Whether its tests pass is not asked. */
export async function warmSuite(executor: Executor, id: string, target: SuiteTarget): Promise<void> {
  const runs = new SuiteRuns(executor);
  const run = await runs.onCandidate({ ...target, warming: await warmingFor(runs.projectOf(target.tree), target) });
  await new CaseCache(executor.context.env, executor.isolation.sandbox).write(target, run);
  executor.ledger.record({
    phase: "baseline",
    check_name: `suite:${id}`,
    ...evidenceOf(run),
    passed: run.exitCode === 0,
  });
}
