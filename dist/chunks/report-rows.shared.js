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
  casesOf: () => casesOf,
  duration: () => duration,
  groupBy: () => groupBy,
  isBad: () => isBad,
  resultOf: () => resultOf,
  titleOf: () => titleOf
});
module.exports = __toCommonJS(stdin_exports);
var import_core_text_shared = require("./core-text.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var isBad = (row) => row.findings.some(import_core_findings_shared.isError) || row.phase === "after" && !row.passed;
function titleOf({ phase, checkpoint, check_name }) {
  return [checkpoint, phase === "after" ? null : phase, check_name].filter((part) => part !== null).join(" ");
}
function resultOf(row) {
  const cases = casesOf(row);
  const outcome = outcomeOf(row);
  return cases ? `${outcome}, ${cases}` : outcome;
}
function casesOf({ cases }) {
  const total = cases ? cases.passed + cases.failed + cases.skipped : 0;
  if (!cases || total === 0) return void 0;
  const skipped = cases.skipped > 0 ? `, ${cases.skipped} skipped` : "";
  return `${cases.passed} of ${(0, import_core_text_shared.plural)(total, "case passes", "cases pass")}${skipped}`;
}
function duration(milliseconds) {
  if (milliseconds < 1e3) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 6e4) return `${(milliseconds / 1e3).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1e3);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function outcomeOf(row) {
  if (row.check_name.startsWith("mutant:")) return row.mutant?.status ?? "not run";
  if (row.check_name.startsWith("fixture:")) {
    if (row.passed) return "accepted";
    return row.findings.length === 0 ? "rejected" : "inconclusive";
  }
  if (row.passed) return "passed";
  if (row.phase === "baseline" || row.phase === "proof" && row.check_name === "verifier" && !isBad(row)) return "red";
  return "failed";
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
