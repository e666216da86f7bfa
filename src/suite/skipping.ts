import path from "node:path";
import { canonicalJson } from "../core/hash.ts";
import type { RowInput } from "../ledger/row.ts";
import { NO_SUITE_FACTS, suiteRowKeys } from "../ledger/suite-rows.ts";
import { suiteCommand } from "../runners/suite-command.ts";
import { isManifest } from "./manifests.ts";
import type { SuiteRuns, SuiteTarget } from "./runs.ts";
import { findTestSide } from "./test-side.ts";

/** What a folder holds for all the projects in and below it. */
const SHARED = /(^|\/)(conftest\.py|go\.(mod|sum|work)|[^/]*[.-]lock(\.\w+|b)?|pnpm-workspace\.yaml)$/;

/** Whether a suite lists its inputs, and the change touches neither those nor anything else that is known to be its own. */
export async function isUntouched(runs: SuiteRuns, before: SuiteTarget, after: SuiteTarget): Promise<boolean> {
  const { inputs, dir, tests } = after.suite;
  const definition = ({ suite, settings: { setup, build, env, services, network } }: SuiteTarget) =>
    canonicalJson(JSON.parse(JSON.stringify([suite, setup, build, env, services, network])));
  if (!inputs || definition(before) !== definition(after)) return false;
  const open = async ({ tree, suite }: SuiteTarget) => {
    const project = runs.projectOf(tree);
    return { project, suite, command: await suiteCommand(project, suite) };
  };
  const { named } = await findTestSide([await open(before), await open(after)], []);
  const { setup, build, services = {} } = after.settings;
  const commands = [
    after.suite.run,
    setup?.run,
    build,
    ...Object.values(services).flatMap(({ run, ready }) => [run, ready]),
  ];
  const words = new Set(commands.join(" ").match(/[\w./@+-]+/g));
  const isAbove = (file: string) => !file.includes("/") || `${dir}/`.startsWith(`${path.posix.dirname(file)}/`);
  const isOwn = (file: string) =>
    file.startsWith(`${dir}/`) ||
    named.has(file) ||
    [file, `./${file}`, path.posix.relative(dir, file)].some((spelling) => words.has(spelling)) ||
    (isAbove(file) && (isManifest(file) || SHARED.test(file))) ||
    [inputs, tests, setup?.inputs].some((globs) => globs?.matches(file));
  return !before.tree.changesTo(after.tree).some((change) => isOwn(change.path));
}

/** The rows that a suite must leave, each saying why it did not run. */
export function notRunRows(id: string, { tree }: SuiteTarget, why: string): RowInput[] {
  return suiteRowKeys([id])
    .filter(({ check_name }) => check_name !== "tests")
    .map((key) => ({ ...key, tree: tree.id, passed: true, output_snippet: `not run: ${why}` }));
}

export function skippedRows(id: string, target: SuiteTarget): RowInput[] {
  return notRunRows(id, target, "the change touches none of the suite's inputs").map((row) =>
    row.check_name === `suite:${id}` ? { ...row, suite: { ...NO_SUITE_FACTS, id, skipped: true } } : row,
  );
}
