import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isRegular
} from "./git-tree.shared.js";
import {
  LIMITS,
  megabytes
} from "./core-limits.shared.js";
import {
  invalid,
  messageOf
} from "./core-errors.shared.js";
import {
  decodeText
} from "./core-text.shared.js";

// src/law/source.ts
async function readSource(store, tree, path) {
  return sourceOf(path, await readBytes(store, tree, path));
}
function sourceOf(path, bytes) {
  if (bytes.length > LIMITS.fileBytes) throw tooLarge(path, bytes.length);
  try {
    return { path, text: decodeText(bytes).replace(/\r(?!\n)/g, "\n") };
  } catch {
    throw invalid("the file is not UTF-8 or UTF-16 text", "Save it as UTF-8.", { path });
  }
}
async function readBytes(store, tree, path) {
  const pieces = [];
  await store.stream(regularFile(tree, path), (piece, size) => {
    if (size > LIMITS.fileBytes) throw tooLarge(path, size);
    pieces.push(piece);
  });
  return Buffer.concat(pieces);
}
function regularFile(tree, path) {
  const entry = tree.get(path);
  if (!entry) throw invalid("the file is missing", "Write it, and see that git does not ignore it.", { path });
  if (!isRegular(entry)) throw invalid("this is a link or a submodule", "Put the file itself here.", { path });
  return entry.oid;
}
function tooDeep(path, line) {
  return invalid(`the file is over the limit of ${LIMITS.nesting} levels of nesting`, "Flatten it.", { path, line });
}
var DEBRIS = [
  [/^<{7} /m, "there is a merge conflict", "Resolve it, and remove the markers."],
  [/^```/m, "there is a Markdown code fence", "Remove the ``` lines."],
  [
    /(^[ -]*|:)[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]/m,
    "there is a no-break space or an invisible character",
    "Type the white space on that line again, with plain spaces."
  ]
];
function debrisIn(text) {
  for (const [pattern, cause, fix] of DEBRIS) {
    const offset = text.search(pattern);
    if (offset >= 0) return { cause, fix, line: lineAt(text, offset) };
  }
  return void 0;
}
function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
function tooLarge(path, size) {
  const message = `the file has ${megabytes(size)}, over the limit of ${megabytes(LIMITS.fileBytes)}`;
  return invalid(message, "Move the bulk to a file of its own, which Gavel need not parse.", { path });
}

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
  readSource,
  sourceOf,
  readBytes,
  tooDeep,
  debrisIn,
  tryJson,
  parseJson,
  nestsTooDeep
};
