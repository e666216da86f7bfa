import path from "node:path";
import type { Project } from "../../project/project.ts";
import type { Case } from "../../runners/formats/types.ts";
import { grammarFor } from "../../syntax/languages.ts";
import { withoutComments } from "../../syntax/tokens.ts";
import { isShared } from "../change.ts";
import { TestSources, type WrittenTest } from "../test-sources.ts";
import { bareLine } from "./changed-code.ts";
import type { StrengthInput } from "./input.ts";
import { isHelperFunction, leavesOf } from "./leaves.ts";
import { reboundNames } from "./rebound-names.ts";
import { editedHelpers } from "./shared-helpers.ts";

/** The old tests that a change may have made weaker. They are read from the tree of the old tests on the new code. */
export interface EditedTests {
  sources: TestSources;
  tests: WrittenTest[];
  /** The words that the tests have lost, which hint at what they no longer check. */
  lost: Set<string>;
}

const IMPORT = /^\s*(import|from|use|package)\b|\brequire\(/;
/** Lines outside any test that can change what the tests see. */
const REPLACES_CODE = /mock|patch|stub|spy|\w\.\w+\s*=[^=]|(before|after)(Each|All)|autouse/i;
const SHORTENS_TABLE = /^del|\.(splice|pop|shift|clear|remove)\(|^(\w+)=.*\b\2\b/;
/** Functions that a runner calls by itself. */
const HOOK = /^(set_?up|load_tests$|init$)/i;

/** `gone` are the old cases with none in their place. */
export async function editedTests(input: StrengthInput, gone: Case[]): Promise<EditedTests> {
  const { runs, change, graph, testFiles } = input;
  const old = runs.projectOf(change.oldTests.tree);
  const [sources, now] = [new TestSources(old, change.side.has), change.after.sources];
  const changes = old.tree.changesTo(change.after.tree);
  const newBodies = new Set<string>();
  const newLines = new Set<string>();
  for (const { path: file } of changes.filter(({ after }) => after)) {
    for (const test of await leavesOf(now, file)) newBodies.add((await now.bodyOf(test)).join(" "));
    for (const line of (await withoutComments(file, await now.project.text(file))).split("\n"))
      newLines.add(bareLine(line));
  }

  const tests = new Set<WrittenTest>();
  const lost = new Set<string>();
  const addAllIn = async (files: string[], names: string[] = []) => {
    const all = (await Promise.all(files.map((file) => leavesOf(sources, file)))).flat();
    const bodies = await Promise.all(all.map((test) => sources.bodyOf(test)));
    const naming = all.filter((_, index) => bodies[index]?.some((word) => names.includes(word)));
    for (const test of naming.length > 0 ? naming : all) tests.add(test);
  };
  for (const { path: file } of changes.filter(({ before }) => before)) {
    const lostLines = (await withoutComments(file, await old.text(file)))
      .split("\n")
      .filter((line) => !newLines.has(bareLine(line)) && !IMPORT.test(line));
    const lostWords = lostLines
      .flatMap((line) => line.match(/[\w$.]+/g) ?? [])
      .flatMap((word) => [word, ...word.split(".")]);
    for (const word of lostWords) lost.add(word);
    if (!grammarFor(file)) {
      if (change.side.has(file) && lostLines.length > 0) await addAllIn(await readersOf(file, old, input));
      continue;
    }
    const { edited, gainsHook } = await editedIn(file, sources, now, newBodies);
    const isHelper = (await isShared(file, old)) || (!testFiles.includes(file) && change.after.tree.has(file));
    const restDiffers = gainsHook || (await differsOutsideTests(file, sources, now, newLines));
    const text = await old.text(file);
    const helpers = edited.filter((test) => isHelperFunction(test, text));
    for (const test of edited) tests.add(test);
    if (isHelper && (restDiffers || edited.length > 0))
      await addAllIn(await graph.reaching(file, testFiles), [...lostWords, ...helpers.map(({ title }) => title)]);
    else if (restDiffers) await addAllIn([file]);
    else if (helpers.length > 0)
      await addAllIn(
        [file],
        helpers.map(({ title }) => title),
      );
    const lent = await editedHelpers(file, old, input, restDiffers);
    if (lent) await addAllIn(lent.users, lent.names);
  }
  // One that repeats another has lost no word, and only a search can excuse it.
  for (const one of gone) {
    const test = await sources.locate(one);
    if (test) tests.add(test);
  }
  return { sources, tests: [...tests], lost };
}

/** The old tests of a file whose words are gone, or may now mean something else. */
async function editedIn(file: string, old: TestSources, now: TestSources, newBodies: Set<string>) {
  const text = await now.project.text(file);
  const rebound = await reboundNames(file, await old.project.text(file), text);
  const [oldLeaves, newLeaves] = [await leavesOf(old, file), await leavesOf(now, file)];
  const edited: WrittenTest[] = [];
  for (const test of oldLeaves) {
    const body = await old.bodyOf(test);
    // In Python, the second of two namesakes replaces the first.
    const countIn = (leaves: WrittenTest[]) => leaves.filter(({ title }) => title === test.title).length;
    const isShadowed = countIn(newLeaves) > countIn(oldLeaves) || body.some((word) => rebound.has(word));
    if (isShadowed || !newBodies.has(body.join(" "))) edited.push(test);
  }
  const isHook = ({ title, from, to }: WrittenTest) => HOOK.test(title) || text.slice(from, to).includes("autouse");
  return { edited, gainsHook: newLeaves.some((leaf) => rebound.has(leaf.title) && isHook(leaf)) };
}

/** The test files that read a file of data, themselves or through a helper. A snapshot is named after its test. */
async function readersOf(data: string, old: Project, { change, graph, testFiles }: StrengthInput): Promise<string[]> {
  const sources = old.tree
    .under("")
    .filter((file) => testFiles.includes(file) || (change.side.has(file) && grammarFor(file)));
  // Where nothing names the file, something may list its folder. The word "test" is in every test.
  const [own = "", folder = "test"] = data.split("/").reverse();
  for (const name of /^_*(test|spec)s?_*$/.test(folder) ? [own] : [own, folder]) {
    const readers = new Set<string>();
    for (const file of sources) {
      if (!name.startsWith(path.posix.basename(file)) && !(await old.text(file)).includes(name)) continue;
      for (const test of testFiles.includes(file) ? [file] : await graph.reaching(file, testFiles)) readers.add(test);
    }
    if (readers.size > 0) return [...readers];
  }
  return [];
}

async function differsOutsideTests(
  file: string,
  old: TestSources,
  now: TestSources,
  newLines: Set<string>,
): Promise<boolean> {
  const outside = async (sources: TestSources) => {
    const text = await withoutComments(file, await sources.project.text(file));
    const edges = [0, ...(await leavesOf(sources, file)).flatMap(({ from, to }) => [from, to]), text.length];
    const pieces = edges.flatMap((edge, index) => (index % 2 === 0 ? [text.slice(edge, edges[index + 1])] : []));
    const isCode = (line: string) => /\w/.test(line) && !IMPORT.test(line) && !/^\s*(describe|class)\b/.test(line);
    return pieces.join("\n").split("\n").filter(isCode).map(bareLine);
  };
  const [before, after] = [new Set(await outside(old)), await outside(now)];
  const kept = new Set([...after, ...newLines]);
  return (
    [...before].some((line) => !kept.has(line)) ||
    after.some((line) => !before.has(line) && (REPLACES_CODE.test(line) || SHORTENS_TABLE.test(line)))
  );
}
