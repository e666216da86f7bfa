// The places where new code pairs one value with another, as a look-up table or a special case does.
import { type Literal, literalsOf, outermost, type TextWord, wordsIn } from "./literals.ts";

export interface Pair {
  input: string;
  answer: string;
  line: number;
}

export interface Answers {
  /** The code says which is the input: it compares with it, or has it as a key. */
  stated: Pair[];
  /** Lists that would be tables if the code reads them so. */
  tables: Pair[][];
}

const NEAR = 16;
const GIVES = /^(return|yield|:|=>?|\?)$/;
const WRAPS = /^((Some|Ok|from)\(|vec!)$/;

/** Only what starts on one of `lines`, which count from 1. */
export function answersIn(text: string, lines: number[]): Answers {
  const added = new Set(lines);
  const words = wordsIn(text);
  const lineOf = ({ start }: Literal) => words[start]?.line ?? 0;
  const literals = outermost(literalsOf(words));
  const stated = literals.flatMap((literal, index) => {
    const inputs = added.has(lineOf(literal)) ? inputsAt(literal, words) : [];
    const answer = literals
      .slice(index + 1, index + 6)
      .find((next) => next.start - literal.end <= NEAR && isGiven(next, words));
    return answer ? inputs.map(({ value }) => ({ input: value, answer: answer.value, line: lineOf(literal) })) : [];
  });

  const lists = literals.filter((literal) => (literal.items?.length ?? 0) > 1 && added.has(lineOf(literal)));
  const tables = lists.flatMap(({ items = [] }, index) => {
    const next = lists[index + 1]?.items ?? [];
    const pairOf = (item: Literal, inputs: Literal[], answer?: Literal) =>
      answer ? [{ input: inputs.map(({ value }) => value).join(), answer: answer.value, line: lineOf(item) }] : [];
    const rows = items.flatMap((row) => pairOf(row, row.items?.slice(0, -1) ?? [], row.items?.slice(1).at(-1)));
    const columns = next.length === items.length ? items.flatMap((item, at) => pairOf(item, [item], next[at])) : [];
    return [rows, columns].filter((table) => table.length > 1);
  });
  return { stated: stated.filter(({ input, answer }) => input !== answer), tables };
}

/** The values that the code looks for here, if it does. */
function inputsAt(literal: Literal, words: TextWord[]): Literal[] {
  const { start, end, items } = literal;
  const at = (index: number) => words[index]?.text ?? "";
  const isAmong = at(start - 1) === "in" && at(start - 3) !== "for";
  if (items && (isAmong || /^\.(includes|contains)$/.test(at(end) + at(end + 1)))) return items;
  const isCompared = /^(===?|case|is)$/.test(at(start - 1)) || /^(===?|:|=>)$/.test(at(end));
  // The first of `1 | 2 =>`.
  const isAlternative = at(end) === "|" && at(end + 2) === "=>";
  return (isCompared || isAlternative) && at(start - 1) !== "?" ? [literal] : [];
}

function isGiven({ start }: Literal, words: TextWord[]): boolean {
  const [first = "", second = ""] = [words[start - 2]?.text, words[start - 1]?.text];
  // The `=` of `<=` and `!=` gives nothing.
  return (GIVES.test(second) && !/^[<>!]=$/.test(first + second)) || WRAPS.test(first + second);
}
