import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  debrisIn,
  lineAt,
  tooDeep
} from "./law-source.shared.js";
import {
  LIMITS
} from "./core-limits.shared.js";
import {
  invalid,
  messageOf
} from "./core-errors.shared.js";

// src/law/json.ts
function tryJson({ path, text }) {
  if (nestsTooDeep(text)) throw tooDeep(path);
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    const { cause, line } = slipIn(text) ?? parserFault(text, messageOf(thrown));
    return { fault: `not valid JSON: ${cause}`, line };
  }
}
function parseJson(source) {
  const parsed = tryJson(source);
  if ("value" in parsed) return parsed.value;
  const fix = "Mend the syntax. JSON allows no comments, trailing commas or single quotes.";
  throw invalid(parsed.fault, fix, { path: source.path, line: parsed.line });
}
function nestsTooDeep(json) {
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
var SLIPS = [
  [/\/[/*]|#/, "it has a comment"],
  [/,(?=\s*[}\]])/, "it has a comma after the last item"],
  [/['‘’“”]/, 'it has quotes other than "'],
  [/True|False|None|NaN|Infinity|undefined/, "it has a word other than true, false and null"]
];
function slipIn(json) {
  if (json.trim() === "") return { cause: "it is empty", line: 1 };
  const debris = debrisIn(json);
  if (debris) return debris;
  let inString = false;
  const tokens = new RegExp(['\\\\.|"', ...SLIPS.map(([slip]) => `(${slip.source})`)].join("|"), "g");
  for (const found of json.matchAll(tokens)) {
    if (found[0] === '"') inString = !inString;
    const cause = inString ? void 0 : SLIPS.find((_, index) => found[index + 1])?.[1];
    if (cause) return { cause, line: lineAt(json, found.index) };
  }
  return void 0;
}
function parserFault(json, message) {
  const position = /position (\d+)/.exec(message)?.[1];
  const cause = message.replace(/ in JSON at position.*|, (\.\.\.)?".*/s, "");
  return { cause, line: position ? lineAt(json, Number(position)) : void 0 };
}

export {
  tryJson,
  parseJson,
  nestsTooDeep
};
