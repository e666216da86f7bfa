// A few faults cannot stand for all that a test checks. So where not every fault was tried, a deleted test is excused
// only if what it checked can be seen in the changed tests.
import type { Case } from "../../runners/formats/types.ts";
import { parseFile, stringValue, tokensOf } from "../../syntax/tokens.ts";
import type { WrittenTest } from "../test-sources.ts";
import { linesChanged } from "./changed-code.ts";
import type { StrengthInput } from "./input.ts";

const LEAVES_TEST = / (return|xfail|[sS]kip\w*) /;

/** Whether another test has all its statements, or a table has gained its inputs and answers. */
export async function isFoldedIn(one: Case, input: StrengthInput): Promise<boolean> {
  const { before, after } = input.change;
  const test = await before.sources.locate(one);
  // The rows of a table are no part of the test that reads them, unless they are written in it.
  if (!test || test.isPattern || /\]$/.test(one.name)) return false;
  const [statements = []] = await before.sources.blocksOf(test);
  if (statements.length === 0) return false;

  let isAltered = false;
  for (const file of input.changedTests) {
    for (const other of await after.sources.declarationsIn(file)) {
      const body = ` ${(await after.sources.bodyOf(other)).join(" ")} `;
      const at = body.lastIndexOf(` ${statements.join(" ")} `);
      if (at < 0) continue;
      const isRun = (await after.sources.blocksOf(other)).some((block) => holdsAll(block, statements));
      if (isRun && !LEAVES_TEST.test(body.slice(0, at + 1)) && (await passes(other, input))) return true;
      isAltered = true;
    }
  }
  // Its values are then among the added lines, but in no table: `f(1) == 5` has become `f(1) == 5 or True`.
  if (isAltered) return false;
  const values = (await before.sources.bodyOf(test)).filter((word) => /^["\d]/.test(word));
  const added = await addedWords(input);
  return values.length > 0 && values.every((value) => added.has(value));
}

const holdsAll = (block: string[], statements: string[]) =>
  block.some((_, at) => statements.every((statement, index) => block[at + index] === statement));

async function passes(test: WrittenTest, { candidate, change }: StrengthInput): Promise<boolean> {
  for (const one of candidate.cases)
    if (one.status === "passed" && (await change.after.sources.locate(one)) === test) return true;
  return false;
}

async function addedWords({ change, changedTests }: StrengthInput): Promise<Set<string>> {
  const [old, now] = [change.before.sources.project, change.after.sources.project];
  const added = new Set<string>();
  for (const file of changedTests) {
    const lines = (await now.text(file)).split("\n");
    const text = (await linesChanged(old, now, file, file)).added.map((line) => lines[line - 1]).join("\n");
    const parsed = await parseFile(file, text);
    for (const { text: word, kind } of parsed ? tokensOf(parsed) : [])
      added.add(kind === "string" ? `"${stringValue(word)}` : word);
  }
  return added;
}
