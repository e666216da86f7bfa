import { invalid, messageOf } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { lineAt, type Source, tooDeep } from "./source.ts";

export type Parsed = { value: unknown } | { fault: string; line?: number };

/** A syntax error is returned, since it may be the work's. A file past a limit is refused. */
export function tryJson({ path, text }: Source): Parsed {
  if (nestsTooDeep(text)) throw tooDeep(path);
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    const position = /position (\d+)/.exec(messageOf(thrown))?.[1];
    const cause = messageOf(thrown).replace(/ in JSON at position.*|, (\.\.\.)?".*/s, "");
    return { fault: `not valid JSON: ${cause}`, line: position ? lineAt(text, Number(position)) : undefined };
  }
}

export function parseJson(source: Source): unknown {
  const parsed = tryJson(source);
  if ("value" in parsed) return parsed.value;
  const fix = "Mend the syntax. JSON allows no comments, trailing commas or single quotes.";
  throw invalid(parsed.fault, fix, { path: source.path, line: parsed.line });
}

export function nestsTooDeep(json: string): boolean {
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
