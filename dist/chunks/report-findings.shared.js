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
  errorsFirst: () => errorsFirst,
  firstOfEachCode: () => firstOfEachCode,
  placesOf: () => placesOf,
  tally: () => tally
});
module.exports = __toCommonJS(stdin_exports);
var import_report_rows_shared = require("./report-rows.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
function errorsFirst(findings) {
  return findings.toSorted((a, b) => Number((0, import_core_findings_shared.isError)(b)) - Number((0, import_core_findings_shared.isError)(a)));
}
function firstOfEachCode(findings, most) {
  const kindOf = (finding) => `${finding.code} ${(0, import_core_findings_shared.isError)(finding) ? "finding" : "warning"}`;
  return [...(0, import_report_rows_shared.groupBy)(errorsFirst(findings), kindOf)].map(([kind, all]) => ({
    shown: all.slice(0, most),
    rest: all.length > most ? `and ${(0, import_core_text_shared.plural)(all.length - most, `more ${kind}`)}` : void 0
  }));
}
function placesOf({ checkpoint, path, line }) {
  return [checkpoint, path && line ? `${path}:${line}` : path].filter((place) => place !== void 0);
}
function tally(findings) {
  const errors = findings.filter(import_core_findings_shared.isError).length;
  const warnings = findings.length - errors;
  return [errors > 0 && (0, import_core_text_shared.plural)(errors, "error"), warnings > 0 && (0, import_core_text_shared.plural)(warnings, "warning")].filter(Boolean).join(", ");
}
