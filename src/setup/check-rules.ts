import { environmentError, GavelError, invalidError } from "../core/errors.ts";
import type { CheckRules } from "../gate/check.ts";
import { parseConfig } from "../law/config.ts";
import { loadLaw } from "../law/law.ts";
import { CONFIG_PATHS } from "../law/paths.ts";
import type { Settings } from "../law/settings.ts";
import { findProgram } from "../process/programs.ts";
import { Project } from "../project/project.ts";
import type { Context } from "../verify/context.ts";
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
  const suites = test === undefined ? found.suites : { unit: test };
  if (Object.keys(suites).length === 0) {
    const fix =
      'Name the command that runs them with --test, as in --test "make test", or with the Action\'s input test.';
    throw environmentError("found no tests at the root of the protected ref", fix);
  }
  const proposed = parseConfig({ path: CONFIG_PATHS[0], text: firstConfig("Check", { ...found, suites }, false) });
  const { settings, approval: policy } = written ?? proposed;
  const own = { ...settings, suites: proposed.settings.suites };
  if (written && (hasSuites || settings.setup)) return { settings: own, policy };

  const { setup, env: wanted } = proposed.settings;
  const merged = {
    pass: settings.env.pass,
    set: { ...wanted.set, ...settings.env.set },
    path: [...new Set([...settings.env.path, ...wanted.path])],
  };
  const withSetup: Settings = { ...own, env: merged, setup: setup && { ...setup, run: withCorepack(setup.run, env) } };
  const canDoWithout = setup && found.ecosystems.every((one) => !one.setup || one.installsOnlyTools);
  // What set-up would have installed from src/ is found there.
  const bare = { ...withSetup, setup: undefined, env: { ...merged, set: { PYTHONPATH: "src", ...merged.set } } };
  return { settings: withSetup, policy, withoutSetup: canDoWithout ? bare : undefined };
}

/** The same rules, with another budget of faults for every suite. */
export function withBudget({ settings, policy, withoutSetup }: CheckRules, mutants: number): CheckRules {
  const budgeted = (own: Settings): Settings => ({
    ...own,
    suites: Object.fromEntries(Object.entries(own.suites).map(([id, suite]) => [id, { ...suite, mutants }])),
  });
  return { settings: budgeted(settings), policy, withoutSetup: withoutSetup && budgeted(withoutSetup) };
}

/** `init` puts `corepack enable` into the workflow. With no file at all, nobody has. */
function withCorepack(command: string, env: NodeJS.ProcessEnv): string {
  const isMissing = (program: string) => findProgram(program, { cwd: "/", env }) === undefined;
  return command.replace(/^(pnpm|yarn)\b/, (manager) => (isMissing(manager) ? `corepack ${manager}` : manager));
}
