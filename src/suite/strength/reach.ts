import { cached } from "../../core/async.ts";
import { type Definition, definitionsOf } from "../../syntax/definitions.ts";
import { parseFile } from "../../syntax/tokens.ts";
import type { TestSources, WrittenTest } from "../test-sources.ts";
import { isAuxiliary, isCodeOf, LARGEST_SOURCE } from "./changed-code.ts";
import type { StrengthInput } from "./input.ts";

/** More would never get a turn. */
const MOST_DEFINITIONS = 60;

interface Reached {
  path: string;
  definition: Definition;
  /** How many calls lie between a test and it. */
  depth: number;
}

/** The definitions that some tests may run. `isWhole` is false if there are too many to list. */
export async function reachOf(input: StrengthInput, tests: WrittenTest[], sources: TestSources) {
  const { project } = input.change.after.sources;
  const definitions = new Map<string, Promise<Definition[]>>();
  const definitionsIn = (file: string) =>
    cached(definitions, file, async () => {
      const parsed = await parseFile(file, await project.text(file));
      return parsed ? definitionsOf(parsed) : [];
    });
  const reached = await follow(input, tests, sources, definitionsIn);
  return { reached, definitionsIn, isWhole: reached.length < MOST_DEFINITIONS };
}

/** Follows the names in the tests to the definitions that have them, and on from there. */
async function follow(
  { change, graph }: StrengthInput,
  tests: WrittenTest[],
  sources: TestSources,
  definitionsIn: (file: string) => Promise<Definition[]>,
): Promise<Reached[]> {
  const { project } = change.after.sources;
  // A test file that is gone imported much the same as the tests that are left.
  const starts = [...new Set(tests.map(({ file }) => file))];
  const near = await graph.reachedFrom(starts.filter((file) => project.tree.has(file)));
  const rest = starts.every((file) => project.tree.has(file)) ? [] : project.tree.under("");
  const texts = new Map<string, Set<string>>();
  for (const file of new Set([...near, ...rest.filter((other) => isCodeOf(change, other))])) {
    const text = isAuxiliary(file) ? "" : await project.text(file);
    if (text.length <= LARGEST_SOURCE) texts.set(file, new Set(text.match(/[\w$]+/g)));
  }

  const reached: Reached[] = [];
  const known = new Set<string>();
  let words = (await Promise.all(tests.map((test) => sources.bodyOf(test)))).flat();
  for (let depth = 0; words.length > 0; depth++) {
    const names = new Set(words.filter((word) => !known.has(word)));
    for (const name of names) known.add(name);
    words = [];
    for (const [path, held] of texts) {
      if (![...names].some((name) => held.has(name))) continue;
      for (const definition of (await definitionsIn(path)).filter(({ name }) => names.has(name))) {
        if (reached.length === MOST_DEFINITIONS) return reached;
        reached.push({ path, definition, depth });
        words.push(...ownWordsOf(definition, await definitionsIn(path), await project.text(path)));
      }
    }
  }
  return reached;
}

/** A class reaches its methods only where they are named. */
function ownWordsOf(definition: Definition, all: Definition[], text: string): string[] {
  const inner = all.find(({ from, to }) => from > definition.from && to <= definition.to);
  const isClass = /^(export\s+)?class\b/.test(text.slice(definition.from, definition.from + 20));
  return text.slice(definition.from, isClass && inner ? inner.from : definition.to).match(/[\w$]+/g) ?? [];
}
