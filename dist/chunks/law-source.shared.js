var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  debrisIn: () => debrisIn,
  lineAt: () => lineAt,
  readBytes: () => readBytes,
  readSource: () => readSource,
  regularFile: () => regularFile,
  sourceOf: () => sourceOf,
  tooDeep: () => tooDeep
});
module.exports = __toCommonJS(stdin_exports);
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_limits_shared = require("./core-limits.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
async function readSource(store, tree, path) {
  return sourceOf(path, await readBytes(store, tree, path));
}
function sourceOf(path, bytes) {
  if (bytes.length > import_core_limits_shared.LIMITS.fileBytes) throw tooLarge(path, bytes.length);
  try {
    return { path, text: (0, import_core_text_shared.decodeText)(bytes).replace(/\r(?!\n)/g, "\n") };
  } catch {
    throw (0, import_core_errors_shared.invalid)("the file is not UTF-8 or UTF-16 text", "Save it as UTF-8.", { path });
  }
}
async function readBytes(store, tree, path) {
  const pieces = [];
  await store.stream(regularFile(tree, path), (piece, size) => {
    if (size > import_core_limits_shared.LIMITS.fileBytes) throw tooLarge(path, size);
    pieces.push(piece);
  });
  return Buffer.concat(pieces);
}
function regularFile(tree, path) {
  const entry = tree.get(path);
  if (!entry) throw (0, import_core_errors_shared.invalid)("the file is missing", "Write it, and see that git does not ignore it.", { path });
  if (!(0, import_git_tree_shared.isRegular)(entry)) throw (0, import_core_errors_shared.invalid)("this is a link or a submodule", "Put the file itself here.", { path });
  return entry.oid;
}
function tooDeep(path, line) {
  return (0, import_core_errors_shared.invalid)(`the file is over the limit of ${import_core_limits_shared.LIMITS.nesting} levels of nesting`, "Flatten it.", { path, line });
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
  const message = `the file has ${(0, import_core_limits_shared.megabytes)(size)}, over the limit of ${(0, import_core_limits_shared.megabytes)(import_core_limits_shared.LIMITS.fileBytes)}`;
  return (0, import_core_errors_shared.invalid)(message, "Move the bulk to a file of its own, which Gavel need not parse.", { path });
}
