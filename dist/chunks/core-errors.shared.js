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
  Refusal: () => Refusal,
  diskFull: () => diskFull,
  environment: () => environment,
  findingsOf: () => findingsOf,
  invalid: () => invalid,
  messageOf: () => messageOf,
  orRefusal: () => orRefusal,
  systemCode: () => systemCode
});
module.exports = __toCommonJS(stdin_exports);
var import_core_findings_shared = require("./core-findings.shared.js");
var Refusal = class extends Error {
  findings;
  constructor(findings) {
    super(findings.map((finding) => finding.message).join("\n"));
    this.findings = findings;
  }
};
function invalid(message, fix, place = {}) {
  return new Refusal([(0, import_core_findings_shared.error)("invalid", message, { fix, ...place })]);
}
function environment(message, fix, place = {}) {
  return new Refusal([(0, import_core_findings_shared.error)("environment", message, { fix, ...place })]);
}
function diskFull(place = {}) {
  return environment("the disk is full", "Free some space, or point TMPDIR at a larger disk, and run again.", place);
}
function findingsOf(thrown) {
  if (thrown instanceof Refusal) return thrown.findings;
  const code = systemCode(thrown);
  if (code === "ENOSPC" || code === "EDQUOT") return diskFull().findings;
  const fix = code ? "Check that the path exists and that this user may use it, then run again." : "This is a bug in Gavel. Please report it with the command that you ran.";
  return environment(messageOf(thrown), fix).findings;
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
function systemCode(thrown) {
  return thrown instanceof Error && "syscall" in thrown && "code" in thrown ? String(thrown.code) : void 0;
}
async function orRefusal(work) {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}
