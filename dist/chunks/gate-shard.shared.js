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
var import_git_refs_shared = require("./git-refs.shared.js");
var counts = /* @__PURE__ */ new WeakMap();
function progressLine(rows) {
  const [first] = rows;
  if (!first?.plan) return "starting";
  const { required } = first.plan;
  let count = counts.get(first);
  if (!count || count.seen > rows.length) {
    count = { seen: 1, done: 0, awaited: /* @__PURE__ */ new Map() };
    for (const name of required.map(import_git_refs_shared.nameOf)) count.awaited.set(name, (count.awaited.get(name) ?? 0) + 1);
    counts.set(first, count);
  }
  for (const name of rows.slice(count.seen).map(import_git_refs_shared.nameOf)) {
    const left = count.awaited.get(name) ?? 0;
    if (left === 0) continue;
    count.awaited.set(name, left - 1);
    count.done++;
  }
  count.seen = rows.length;
  const progress = `${count.done}/${required.length} checks`;
  const { awaited } = count;
  const next = required.find((key) => awaited.get((0, import_git_refs_shared.nameOf)(key)));
  return next ? `${progress} \xB7 ${(0, import_git_refs_shared.clip)((0, import_git_refs_shared.oneLine)((0, import_git_refs_shared.titleOf)(next)), 50)}` : progress;
}
function parseShard(typed, name) {
  const [, index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(typed.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw (0, import_git_refs_shared.invalid)(`${name} is "${typed}"`, "Write I/N with I from 1 to N, as in 2/4.");
}
module.exports = {
  __esModule: true,
  parseShard: parseShard,
  progressLine: progressLine
};
