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
    return { path, text: decodeText(bytes) };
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
    const position = /position (\d+)/.exec(messageOf(thrown))?.[1];
    const cause = messageOf(thrown).replace(/ in JSON at position.*|, (\.\.\.)?".*/s, "");
    return { fault: `not valid JSON: ${cause}`, line: position ? lineAt(text, Number(position)) : void 0 };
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

export {
  readSource,
  sourceOf,
  readBytes,
  tooDeep,
  tryJson,
  parseJson,
  nestsTooDeep
};
