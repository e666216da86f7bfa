import { environmentError, GavelError, invalidError } from "../core/errors.ts";
import type { CheckRules } from "../gate/check.ts";
import { parseConfig } from "../law/config.ts";
import { loadLaw } from "../law/law.ts";
import { CONFIG_PATHS } from "../law/paths.ts";
import type { Settings } from "../law/settings.ts";
import { findProgram } from "../process/programs.ts";
import { Project } from "../project/project.ts";
import type { Context } from "../verify/context.ts";
import type { Setup } from "../workspace/types.ts";
import { detectProject } from "./init/detect.ts";
import { firstConfig } from "./init/first-config.ts";

/** The protected ref's loop.yml, and for what that lacks, what `init` would write. `test` takes the place of its suites. */
export async function checkRulesFor(
  { store, scratch, env }: Context,
  base: string,
  test?: string,
): Promise<CheckRules> {
  if (test?.trim() === "") throw invalidError("the test command is empty", 'Give one, as in --test "npm test".');
  const tree = await store.tree(base);
  const law = await loadLaw(store, tree);
  if (law.configState === "unreadable") throw new GavelError(law.problems);
  const written = law.configState === "read" ? law.config : undefined;
  const hasSuites = Object.keys(written?.settings.suites ?? {}).length > 0;
  if (written && hasSuites && test === undefined) return { settings: written.settings, policy: written.approval };

  const found = await detectProject(new Project(store, tree, scratch, store.checkout.root));
  const atRoot = found.ecosystems.filter(({ folder }) => folder === ".");
  const suites = test === undefined ? found.suites : { unit: { run: test, dir: ".", ecosystem: undefined } };
  if (Object.keys(suites).length === 0) {
    const fix =
      'Name the command that runs them with --test, as in --test "make test", or with the Action\'s input test.';
    throw environmentError("found no tests on the base branch", fix);
  }
  const proposed = parseConfig({ path: CONFIG_PATHS[0], text: firstConfig("Check", { ...found, suites }, false) });
  const { settings, approval: policy } = written ?? proposed;
  const runnable = (one?: Setup) => one && { ...one, run: withCorepack(one.run, env) };
  const entries = Object.entries(proposed.settings.suites).map(([id, suite]) => [
    id,
    { ...suite, setup: runnable(suite.setup) },
  ]);
  const own: Settings = { ...settings, suites: Object.fromEntries(entries) };
  if (written && (hasSuites || settings.setup)) return { settings: own, policy };

  const { setup, env: wanted } = proposed.settings;
  const merged = {
    pass: settings.env.pass,
    set: { ...wanted.set, ...settings.env.set },
    path: [...new Set([...settings.env.path, ...wanted.path])],
  };
  const dispensable = Object.entries(suites).filter(([, { ecosystem }]) => {
    const installers = ecosystem?.setup && ecosystem.folder !== "." ? [ecosystem] : atRoot.filter((one) => one.setup);
    return installers.length > 0 && installers.every((one) => one.installsOnlyTools);
  });
  return {
    settings: { ...own, env: merged, setup: runnable(setup) },
    policy,
    dispensable: dispensable.map(([id]) => id),
  };
}

/** The same rules, with another budget of faults for every suite. */
export function withBudget({ settings, ...rest }: CheckRules, mutants: number): CheckRules {
  const suites = Object.entries(settings.suites).map(([id, suite]) => [id, { ...suite, mutants }]);
  return { ...rest, settings: { ...settings, suites: Object.fromEntries(suites) } };
}

/** `init` puts `corepack enable` into the workflow. With no file at all, nobody has. */
function withCorepack(command: string, env: NodeJS.ProcessEnv): string {
  const isMissing = (program: string) => findProgram(program, { cwd: "/", env }) === undefined;
  return command.replace(/^(pnpm|yarn)\b/, (manager) => (isMissing(manager) ? `corepack ${manager}` : manager));
}
