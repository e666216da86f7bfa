// The plain values in a text. This reads no grammar, so data files and any language count.

export interface TextWord {
  text: string;
  line: number;
}

/** A number, a string, or a list of them. `start` and `end` count words. */
export interface Literal {
  /** Its numbers and strings with commas between, so that a list, a tuple and the key `"(1, 2)"` are all `1,2`. */
  value: string;
  start: number;
  end: number;
  /** What a list holds. */
  items?: Literal[];
}

const WORD =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`\n]*`|(?:(?<![\w)\]] ?)|(?<=\b(?:return|yield|case) ))-\d[\d.]*|[\w$]+(?:\.\d+)?|={1,3}>?|\S/g;
const SCALAR = /^(["'`]|-?\d|(true|false|True|False|None|null|nil)$)/;

/** Without the lines that are comments. */
export function wordsIn(text: string): TextWord[] {
  return text
    .split("\n")
    .flatMap((line, index) =>
      /^\s*(\/\/|#|\/?\*)/.test(line) ? [] : (line.match(WORD) ?? []).map((word) => ({ text: word, line: index + 1 })),
    );
}

/** Lists and what they hold, each list after its items. */
export function literalsOf(words: TextWord[]): Literal[] {
  const literals: Literal[] = [];
  const open: { start: number; items: Literal[] | undefined }[] = [];
  const add = (literal: Literal) => {
    literals.push(literal);
    open.at(-1)?.items?.push(literal);
  };
  for (const [index, { text }] of words.entries()) {
    const { start = index, items } = (/^[)\]]$/.test(text) ? open.pop() : undefined) ?? {};
    const [end, outer] = [index + 1, open.at(-1)];
    // `(1)` is no list, though Python's `(1,)` is, and so is a `()` inside another.
    const isTuple = words[index - 1]?.text === "," || (items?.length === 0 && outer?.items !== undefined);
    const isList = items && (text === "]" || items.length > 1 || isTuple);
    if (/^[([]$/.test(text)) open.push({ start, items: [] });
    else if (SCALAR.test(text)) add({ value: scalarValue(text), start, end });
    else if (isList) add({ value: items.map(({ value }) => value).join(), start, end, items });
    else if (text !== "," && outer) outer.items = undefined;
  }
  return literals;
}

/** Those that are in no list. */
export function outermost(literals: Literal[]): Literal[] {
  const kept: Literal[] = [];
  for (const literal of literals) {
    while ((kept.at(-1)?.start ?? -1) > literal.start) kept.pop();
    kept.push(literal);
  }
  return kept;
}

function scalarValue(word: string): string {
  // Python and JSON spell these differently, and a contract's cases are read as JSON.
  if (/^(True|False|None)$/.test(word)) return word === "None" ? "null" : word.toLowerCase();
  const value = word.replace(/^["'`]|["'`]$/g, "").replace(/(?<=,) /g, "");
  return /^[([].*[)\]]$/.test(value) ? value.replace(/,(?=\))|[()[\]"'\\]/g, "") : value;
}
