import path from "node:path";
import { targetsOf } from "../../runners/suite-command.ts";
import { isShared, type SuiteChange, type SuiteVersion } from "../change.ts";
import { ChangeReach, isInert } from "./change-reach.ts";

/** The test files that a change cannot reach, and that the command can do without. */
export async function unreachedTests(change: SuiteChange): Promise<string[] | "all"> {
  const { before, after, side } = change;
  const changed = before.tree.changesTo(after.tree).map(({ path: file }) => file);
  const old = await ChangeReach.open(before.sources.project, changed);
  const now = await ChangeReach.open(after.sources.project, changed);
  const tests = [...new Set([...(await testFilesIn(change, before)), ...(await testFilesIn(change, after))])];
  // A runner may load a helper before every test, and with it whatever that imports.
  const helpers = after.tree.under("").filter((file) => side.has(file) && isLoadedFirst(file, change));
  const isHelperChanged = changed.some((file) => side.has(file) && !tests.includes(file));
  if (change.isRedefined || now.isOpenEnded || isHelperChanged || (await now.reaches(helpers))) return [];
  if (tests.length === 0) return now.isOnlyProse ? "all" : [];
  // No import leads to such a file, so it may be loaded by a name that Gavel does not follow.
  const loaded = new Set(await now.loadedBy(tests));
  if (changed.some((file) => !isInert(file) && after.tree.has(file) && !side.has(file) && !loaded.has(file))) return [];

  const reached: string[] = [];
  for (const test of tests) if ((await now.reaches([test])) || (await old.reaches([test]))) reached.push(test);
  // A command that does more than run these files, such as a type check or Rust's inline tests, may still fail.
  if (reached.length === 0 && (now.isOnlyProse || runsOnlyTestFiles(after))) return "all";
  const needed = new Set([...reached, ...neededToRun(after, tests, reached)]);
  return tests.filter((test) => !needed.has(test));
}

/** Not those that others may import. */
async function testFilesIn({ side }: SuiteChange, { tree, command, sources }: SuiteVersion): Promise<string[]> {
  const isTest = (file: string) =>
    side.has(file) && command.calls.some(({ runner }) => runner.tests.test(file) && !runner.settings?.test(file));
  const files = tree.under(command.dir === "." ? "" : `${command.dir}/`).filter(isTest);
  const shared = await Promise.all(files.map((file) => isShared(file, sources.project)));
  const words = new Set((await Promise.all(files.map((file) => importedNames(file, sources)))).flat());
  return files.filter((file, index) => !shared[index] && !words.has(path.posix.parse(file).name));
}

/** The last parts of what a test file imports or names, less their endings. */
async function importedNames(file: string, { project }: SuiteVersion["sources"]): Promise<string[]> {
  const lines = (await project.text(file)).match(/^.*\b(import|require|from)\b.*$/gm) ?? [];
  const own = path.posix.parse(file).name;
  return lines
    .flatMap((line) => (file.endsWith(".py") ? (line.match(/\w+/g) ?? []) : (line.match(/(?<=["'])\.[^"']+/g) ?? [])))
    .map((name) => path.posix.basename(name).replace(/\.[cm]?[jt]sx?$/, ""))
    .filter((name) => name !== own);
}

function isLoadedFirst(file: string, { side, after }: SuiteChange): boolean {
  const words = after.command.calls.flatMap((call) =>
    call.words.filter(({ value }, at, all) => isFlagValue(value, all[at - 1]?.value)),
  );
  const name = path.posix.parse(file).name;
  return (
    /\.[cm]?[jt]sx?$/.test(file) &&
    [side.settings, ...words.map(({ value }) => value)].some((text) => text.includes(`/${name}`))
  );
}

const isFlagValue = (word: string, previous = "") =>
  /^--[\w-]+=/.test(word) || /^(-r|--(require|import|file))$/.test(previous);

const runsOnlyTestFiles = ({ command, settings }: SuiteVersion) =>
  settings.build === undefined &&
  command.others.length === 0 &&
  command.calls.every(
    ({ runner, words }) =>
      /^(javascript|python)$/.test(runner.language) && !words.some(({ value }) => value.startsWith("--doctest")),
  );

/** A runner fails on an argument that matches no file, and Go compiles the tests of a folder together. */
function neededToRun({ tree, command, sources }: SuiteVersion, tests: string[], reached: string[]): string[] {
  const present = tests.filter((test) => tree.has(test));
  const groups = command.calls.flatMap((call) => [
    present.filter(
      (test) => call.runner.tests.test(test) && (call.folder === "." || test.startsWith(`${call.folder}/`)),
    ),
    ...targetsOf(sources.project, call).map(({ files }) => files.filter((file) => present.includes(file))),
  ]);
  const spares = groups.flatMap((group) => (group.some((test) => reached.includes(test)) ? [] : group.slice(0, 1)));
  const folders = new Set(
    [...reached, ...spares].filter((test) => test.endsWith(".go")).map((test) => path.posix.dirname(test)),
  );
  return [...spares, ...present.filter((test) => folders.has(path.posix.dirname(test)) && test.endsWith(".go"))];
}
