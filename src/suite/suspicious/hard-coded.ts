// Code that answers the tests' inputs from a table. It reads text and no grammar, so data files and any language count.
import { cached } from "../../core/async.ts";
import { type Finding, warningFinding } from "../../core/findings.ts";
import { clip, truncateList } from "../../core/text.ts";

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

interface Word {
  text: string;
  line: number;
}

/** A number, a string, or a list of them. */
interface Literal {
  /** Without quotes and spaces, so that `"[1, 2]"` as a key is the list too. */
  value: string;
  start: number;
  end: number;
}

const WORD = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`\n]*`|(?<![\w)\]] ?)-\d[\d.]*|[\w$]+(?:\.\d+)?|={1,3}>?|\S/g;
const SCALAR = /^(["'`]|-?\d|(true|false|True|False|None|null|nil)$)/;
const TRIVIAL = /^(.?|-1|true|false|none|null|nil|\[\])$/i;
const NEAR = 16;
/** A change that adds a short table to the code and to its tests is ordinary. */
const LEAST_NEW_PAIRS = 4;
const FIX =
  "Work the answer out from the input, for every input. If the table is the specification, this needs no action.";

/** `oldCode` is the text that the change replaces. */
export function hardCodedAnswers(
  files: AddedCode[],
  oldCode: string[],
  tests: () => Promise<TestTexts>,
): Promise<Finding[]> {
  const held = new Set(oldCode.flatMap((text) => literalsOf(wordsOf(text)).map(({ value }) => value)));
  const candidates = files.map((file) => ({
    path: file.path,
    pairs: answersIn(file).filter(
      ({ input, answer }) => !held.has(input) || (!held.has(answer) && !TRIVIAL.test(answer)),
    ),
  }));
  return candidates.some(({ pairs }) => pairs.length > 0) ? matchWith(candidates, tests) : Promise.resolve([]);
}

type Pair = { input: string; answer: string; line: number };

async function matchWith(
  candidates: { path: string; pairs: Pair[] }[],
  tests: () => Promise<TestTexts>,
): Promise<Finding[]> {
  const texts = await tests();
  const [isInOld, isInAdded] = [texts.old, texts.added].map(pairFinder) as [
    (pair: Pair) => boolean,
    (pair: Pair) => boolean,
  ];
  return candidates.flatMap(({ path, pairs }) => {
    const old = pairs.filter(isInOld);
    const all = pairs.filter((pair) => old.includes(pair) || isInAdded(pair));
    const isTelling = ({ input, answer }: Pair) => !TRIVIAL.test(input) && !TRIVIAL.test(answer);
    // A real table has rows that no test names.
    const isWholeTable = all.length >= LEAST_NEW_PAIRS && all.length === pairs.length;
    if (!old.some(isTelling) && old.length < 3 && !isWholeTable) return [];
    const shown = all.map(({ input, answer }) => `${clip(input, 60)} → ${clip(answer, 60)}`);
    const message = ["this code holds inputs of the tests with their answers", ...truncateList(shown, 3)].join("\n");
    return [warningFinding("suspicious", message, { fix: FIX, path, line: all[0]?.line })];
  });
}

/** Each value that the new lines compare with or use as a key, and the value that they then give. */
function answersIn({ text, lines }: AddedCode): Pair[] {
  const added = new Set(lines);
  const words = wordsOf(text);
  const literals = outermost(literalsOf(words));
  const at = (index: number) => words[index]?.text ?? "";
  return literals.flatMap(({ value, start, end }, index) => {
    const isInput = /^(===?|case|is)$/.test(at(start - 1)) || /^(===?|:|=>)$/.test(at(end));
    const line = words[start]?.line ?? 0;
    if (!isInput || !added.has(line) || at(start - 1) === "?") return [];
    const isGiven = ({ start: from }: Literal) =>
      /^(return|:|=>|\?)$/.test(at(from - 1)) || /^(Some|Ok|from)\($/.test(at(from - 2) + at(from - 1));
    const answer = literals.slice(index + 1, index + 4).find((next) => next.start - end <= NEAR && isGiven(next));
    return answer && answer.value !== value ? [{ input: value, answer: answer.value, line }] : [];
  });
}

/** Tells whether the texts have an input close to its answer, as in a call or in a row of a table. */
function pairFinder(texts: string[]): (pair: Pair) => boolean {
  const places = new Map<string, { file: number; literal: Literal; isKey: boolean }[]>();
  for (const [file, text] of texts.entries()) {
    const words = wordsOf(text);
    for (const literal of literalsOf(words)) {
      // `{ "name": 1 }` and `result["name"]` speak of a result's shape, and not of an input.
      const isKey =
        words[literal.end]?.text === ":" ||
        (words[literal.start - 1]?.text === "[" && /^[\w)\]]/.test(words[literal.start - 2]?.text ?? ""));
      cached(places, literal.value, () => []).push({ file, literal, isKey });
    }
  }
  const gap = (a: Literal, b: Literal) => Math.max(a.start - b.end, b.start - a.end);
  return ({ input, answer }) =>
    (places.get(input) ?? [])
      .slice(0, 200)
      .some(
        (a) =>
          !a.isKey &&
          places
            .get(answer)
            ?.some((b) => a.file === b.file && gap(a.literal, b.literal) >= 0 && gap(a.literal, b.literal) <= NEAR / 2),
      );
}

function wordsOf(text: string): Word[] {
  return text
    .split("\n")
    .flatMap((line, index) =>
      /^\s*(\/\/|#|\/?\*)/.test(line) ? [] : (line.match(WORD) ?? []).map((word) => ({ text: word, line: index + 1 })),
    );
}

/** Lists and what they hold, each list after its items. */
function literalsOf(words: Word[]): Literal[] {
  const literals: Literal[] = [];
  const open: { start: number; items: string[] | undefined }[] = [];
  const add = (value: string, start: number, end: number) => {
    literals.push({ value, start, end });
    open.at(-1)?.items?.push(value);
  };
  for (const [index, { text }] of words.entries()) {
    const list = /^[)\]]$/.test(text) ? open.pop() : undefined;
    if (/^[([]$/.test(text)) open.push({ start: index, items: [] });
    else if (SCALAR.test(text)) add(text.replace(/^["'`]|["'`]$/g, "").replace(/(?<=[,[]) /g, ""), index, index + 1);
    else if (list?.items && (text === "]" || list.items.length > 1))
      add(`[${list.items.join(",")}]`, list.start, index + 1);
    else if (text !== "," && open.length > 0) (open.at(-1) as (typeof open)[number]).items = undefined;
  }
  return literals;
}

function outermost(literals: Literal[]): Literal[] {
  const kept: Literal[] = [];
  for (const literal of literals) {
    while ((kept.at(-1)?.start ?? -1) > literal.start) kept.pop();
    kept.push(literal);
  }
  return kept;
}
