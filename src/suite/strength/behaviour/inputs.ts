import { jsonOrNothing } from "../../../parse/json.ts";
import { stringValue, type Token } from "../../../syntax/tokens.ts";

const WORDS: Record<string, unknown> = { true: true, false: false, null: null, True: true, False: false, None: null };
const MOST_SEEDS = 25;
const MOST_CALLS = 300;

/** The arguments with which tests call `name`, where they are plain values. */
export function argumentsIn(tokens: Token[], name: string): unknown[][] {
  const calls = tokens.flatMap(({ text }, at) =>
    text === name && tokens[at + 1]?.text === "(" ? [listAt(tokens, at + 2, ")")] : [],
  );
  const written = calls.flatMap((call) => (call && call.value.length > 0 ? [call.value] : []));
  if (written.length > 0 || calls.length === 0) return written;
  // The calls read a table, so any of the file's values may be an input.
  return tokens.flatMap((token, at) => {
    const value = /^(from|require|import|test|it|describe)$/.test(
      tokens[at - (tokens[at - 1]?.text === "(" ? 2 : 1)]?.text ?? "",
    )
      ? undefined
      : scalarOf(token);
    return value === undefined ? [] : [[value]];
  });
}

/** The seeds with one argument changed a little, the smallest changes first. `constants` are those of the changed lines. */
export function nearby(seeds: unknown[][], constants: unknown[]): unknown[][] {
  const distinct = (calls: unknown[][]) => [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];
  const few = distinct(seeds).slice(0, MOST_SEEDS);
  const variants = few.flatMap((call) =>
    call.flatMap((value, at) =>
      neighboursOf(value, constants).map((other, turn) => ({ call: call.with(at, other), turn })),
    ),
  );
  return distinct([...variants.sort((a, b) => a.turn - b.turn).map(({ call }) => call), ...few]).slice(0, MOST_CALLS);
}

function neighboursOf(value: unknown, constants: unknown[]): unknown[] {
  const alike = constants.filter((constant) => typeof constant === typeof value);
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") {
    const edges = (alike as number[]).flatMap((constant) => [constant, constant + 1, constant - 1]);
    return [value + 1, value - 1, ...edges, value * 2, 0, -value, ...(Number.isInteger(value) ? [] : [value + 0.5])];
  }
  if (typeof value === "string") {
    const mixed = (alike as string[]).flatMap((constant) => [constant, value + constant, constant + value]);
    return [
      `${value}a`,
      value.slice(0, -1),
      value.slice(1),
      value.toUpperCase(),
      ` ${value} `,
      value + value,
      "",
      ...mixed,
    ];
  }
  if (!Array.isArray(value)) return [];
  const [first, ...rest] = value;
  const changed = neighboursOf(first, constants).slice(0, 3);
  return [
    value.slice(0, -1),
    value.toReversed(),
    [...value, ...value.slice(0, 1)],
    ...changed.map((other) => [other, ...rest]),
    [],
  ];
}

export function scalarOf({ text, kind }: Token): unknown {
  if (kind === "string")
    return /^["'`]/.test(text) ? jsonOrNothing(`"${stringValue(text).replaceAll('"', '\\"')}"`) : undefined;
  if (Object.hasOwn(WORDS, text)) return WORDS[text];
  return /^\d/.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

interface Read<T> {
  value: T;
  next: number;
}

function valueAt(tokens: Token[], at: number): Read<unknown> | undefined {
  const token = tokens[at];
  if (token?.text === "[") return listAt(tokens, at + 1, "]");
  if (token?.text === "{") {
    const items = listAt(tokens, at + 1, "}");
    const pairs = items?.value.flatMap((key, index) =>
      index % 2 === 0 ? [[String(key), items.value[index + 1]]] : [],
    );
    return items && tokens[at + 2]?.text === ":"
      ? { value: Object.fromEntries(pairs ?? []), next: items.next }
      : undefined;
  }
  const negated = token?.text === "-" ? valueAt(tokens, at + 1) : undefined;
  if (negated) return typeof negated.value === "number" ? { ...negated, value: -negated.value } : undefined;
  const value = token?.kind === "key" ? token.text : token && scalarOf(token);
  return value === undefined ? undefined : { value, next: at + 1 };
}

function listAt(tokens: Token[], start: number, closer: string): Read<unknown[]> | undefined {
  const value: unknown[] = [];
  let at = start;
  while (tokens[at]?.text !== closer) {
    const item = valueAt(tokens, at);
    if (!item) return undefined;
    value.push(item.value);
    at = item.next;
    if (/^[,:]$/.test(tokens[at]?.text ?? "")) at++;
    else if (tokens[at]?.text !== closer) return undefined;
  }
  return { value, next: at + 1 };
}
