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
var LONGEST_REASON = 2e3;
function describeEvent(event) {
  const { checkpoint, change, commit, author, date, reason, applied, weakened } = event;
  const heading = [date.slice(0, 10), commit.slice(0, 12), change.padEnd(8), checkpoint, `by ${author}`].join("  ");
  const why = reason === null ? change === "frozen" ? "" : "No amendment gives a reason." : reason;
  const details = [...(0, import_git_refs_shared.clip)(why, LONGEST_REASON).split("\n"), applied ? `applied: ${applied.date.slice(0, 10)} in ${applied.commit.slice(0, 12)}, by ${applied.author}` : "", ...weakened.map((loss) => `weakened: ${loss}`)];
  return [(0, import_git_refs_shared.oneLine)(heading), ...details.filter(Boolean).map((line) => `      ${(0, import_git_refs_shared.printable)(line)}`)].join("\n");
}
module.exports = {
  __esModule: true,
  describeEvent: describeEvent
};
