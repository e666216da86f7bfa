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
  hunksBetween: () => hunksBetween
});
module.exports = __toCommonJS(stdin_exports);
async function hunksBetween(store, a, b) {
  const plain = ["--no-ext-diff", "--no-textconv", "--no-color", "--text", "--diff-algorithm=myers"];
  const diff = await store.tryGit(["diff", "--unified=0", "--inter-hunk-context=0", ...plain, a, b]);
  const headers = diff.ok ? diff.stdout.toString().matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm) : [];
  return [...headers].map((header) => [rangeOf(header[1], header[2]), rangeOf(header[3], header[4])]);
}
function rangeOf(line = "0", count = "1") {
  const start = count === "0" ? Number(line) : Number(line) - 1;
  return [start, start + Number(count)];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  hunksBetween
});
