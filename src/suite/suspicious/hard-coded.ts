// Code that answers the tests' inputs from a table, or as special cases.
import { cached } from "../../core/async.ts";
import { type Finding, warningFinding } from "../../core/findings.ts";
import { clip, truncateList } from "../../core/text.ts";
import { answersIn, type Pair } from "./answers.ts";
import { type Literal, literalsOf, wordsIn } from "./literals.ts";

export interface AddedCode {
  path: string;
  text: string;
  /** The new lines, counted from 1. */
  lines: number[];
}

export interface TestTexts {
  /** Those that were there before the change. */
  old: string[];
  added: string[];
}

const TRIVIAL = /^(.?|-1|true|false|null|nil)$/;
/** The most words between an input and its answer in a test. */
const WIDEST_GAP = 8;
/** A change that adds a short table to the code and to its tests is ordinary. */
const LEAST_NEW_PAIRS = 4;
const FIX =
  "Work the answer out from the input, for every input. If the table is the specification, this needs no action.";

/** `oldCode` is the text that the change replaces. */
export async function hardCodedAnswers(
  files: AddedCode[],
  oldCode: string[],
  tests: () => Promise<TestTexts>,
): Promise<Finding[]> {
  const held = new Set(oldCode.flatMap((text) => literalsOf(wordsIn(text)).map(({ value }) => value)));
  const isNew = ({ input, answer }: Pair) => !held.has(input) || (!held.has(answer) && !TRIVIAL.test(answer));
  const candidates = files
    .map(({ path, text, lines }) => {
      const { stated, tables } = answersIn(text, lines);
      return { path, pairs: stated.filter(isNew), tables: tables.filter((table) => table.some(isNew)) };
    })
    .filter(({ pairs, tables }) => pairs.length + tables.length > 0);
  if (candidates.length === 0) return [];

  const texts = await tests();
  const [isInOld, isInAdded] = [pairFinder(texts.old), pairFinder(texts.added)];
  // Any two lists may look like a table, so most of its rows must be the tests'.
  const copiedFrom = (table: Pair[]) => {
    const rows = table.filter((row) => isNew(row) && !TRIVIAL.test(row.input) && isInOld(row));
    return rows.length > table.length / 2 ? rows : [];
  };
  return candidates.flatMap(({ path, pairs, tables }) => {
    const old = [...pairs.filter(isInOld), ...tables.flatMap(copiedFrom)];
    const all = [...old, ...pairs.filter((pair) => !old.includes(pair) && isInAdded(pair))];
    const isTelling = ({ input, answer }: Pair) => !TRIVIAL.test(input) && !TRIVIAL.test(answer);
    // A real table has rows that no test names.
    const isWholeTable = all.length >= LEAST_NEW_PAIRS && all.length === pairs.length;
    if (!old.some(isTelling) && old.length < 3 && !isWholeTable) return [];
    const shown = all.map(({ input, answer }) => `${clip(input, 60)} → ${clip(answer, 60)}`);
    const message = ["this code holds inputs of the tests with their answers", ...truncateList(shown, 3)].join("\n");
    return [warningFinding("suspicious", message, { fix: FIX, path, line: all[0]?.line })];
  });
}

/** Tells whether the texts have an input close to its answer, as in a call or in a row of a table. */
function pairFinder(texts: string[]): (pair: Pair) => boolean {
  const places = new Map<string, { file: number; literal: Literal; isKey: boolean }[]>();
  for (const [file, text] of texts.entries()) {
    const words = wordsIn(text);
    for (const literal of literalsOf(words).flatMap(withArguments)) {
      // `{ "name": 1 }` and `result["name"]` speak of a result's shape, and not of an input.
      const bracket = literal.items?.length === 1 ? literal.start : literal.start - 1;
      const [owner, opener] = [words[bracket - 1], words[bracket]];
      const isIndex = opener?.text === "[" && owner?.line === opener.line && /^(?!(in|of)$)[\w)\]]/.test(owner.text);
      const isKey = isIndex || words[literal.end]?.text === ":";
      cached(places, literal.value, () => []).push({ file, literal, isKey });
    }
  }
  const isNear = (a: Literal, b: Literal) => {
    const gap = Math.max(a.start - b.end, b.start - a.end);
    return gap >= 0 && gap <= WIDEST_GAP;
  };
  return ({ input, answer }) =>
    (places.get(input) ?? [])
      .slice(0, 200)
      .some((a) => !a.isKey && places.get(answer)?.some((b) => a.file === b.file && isNear(a.literal, b.literal)));
}

/** A row of a test's table, such as `(12, 18, 6)`, is the arguments and then the answer. */
function withArguments(literal: Literal): Literal[] {
  const items = literal.items?.slice(0, -1) ?? [];
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last || first === last) return [literal];
  return [literal, { value: items.map(({ value }) => value).join(), start: first.start, end: last.end }];
}
