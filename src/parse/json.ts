import { invalidError, messageOf } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { findPasteError, lineAt, type Source, tooDeep } from "./source.ts";

export type Parsed = { value: unknown } | { fault: string; line?: number };

/** A syntax error is returned, since it may be the work's. A file past a limit is refused. */
export function tryJson({ path, text }: Source): Parsed {
  if (nestsTooDeep(text)) throw tooDeep(path);
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    const { cause, line } = slipIn(text) ?? parserFault(text, messageOf(thrown));
    return { fault: `not valid JSON: ${cause}`, line };
  }
}

export function parseJson(source: Source): unknown {
  const parsed = tryJson(source);
  if ("value" in parsed) return parsed.value;
  const fix = "Fix the syntax. JSON allows no comments, trailing commas or single quotes.";
  throw invalidError(parsed.fault, fix, { path: source.path, line: parsed.line });
}

/** For text that may well be something else, where the reason is of no use. */
export function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function nestsTooDeep(json: string): boolean {
  if (json.split(/[[{]/, LIMITS.nesting + 2).length <= LIMITS.nesting + 1) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= LIMITS.nesting; index++) {
    const char = json[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === "\\" ? 1 : 0;
    else if (char === "[" || char === "{") depth++;
    else if (char === "]" || char === "}") depth--;
  }
  return depth > LIMITS.nesting;
}

interface Fault {
  cause: string;
  line?: number;
}

/** What JavaScript, Python and word processors write, and JSON does not allow. */
const SLIPS: [RegExp, string][] = [
  [/\/[/*]|#/, "it has a comment"],
  [/,(?=\s*[}\]])/, "it has a comma after the last item"],
  [/['‘’“”]/, 'it has quotes other than "'],
  [/True|False|None|NaN|Infinity|undefined/, "it has a word other than true, false and null"],
];

/** Node's own message for these names one character, and often no position. */
function slipIn(json: string): Fault | undefined {
  if (json.trim() === "") return { cause: "it is empty", line: 1 };
  const debris = findPasteError(json);
  if (debris) return debris;
  let inString = false;
  const tokens = new RegExp(['\\\\.|"', ...SLIPS.map(([slip]) => `(${slip.source})`)].join("|"), "g");
  for (const found of json.matchAll(tokens)) {
    if (found[0] === '"') inString = !inString;
    const cause = inString ? undefined : SLIPS.find((_, index) => found[index + 1])?.[1];
    if (cause) return { cause, line: lineAt(json, found.index) };
  }
  return undefined;
}

function parserFault(json: string, message: string): Fault {
  const position = /position (\d+)/.exec(message)?.[1];
  const cause = message.replace(/ in JSON at position.*|, (\.\.\.)?".*/s, "");
  return { cause, line: position ? lineAt(json, Number(position)) : undefined };
}
