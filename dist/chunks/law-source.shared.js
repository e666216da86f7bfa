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
  invalid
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

export {
  readSource,
  sourceOf,
  readBytes,
  tooDeep,
  debrisIn,
  lineAt
};
