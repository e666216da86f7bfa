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
  AMENDMENTS_DIR: () => import_cli_output_shared.AMENDMENTS_DIR,
  CONFIG_PATHS: () => import_cli_output_shared.CONFIG_PATHS,
  CONTRACTS_DIR: () => import_cli_output_shared.CONTRACTS_DIR,
  ID_PATTERN: () => import_cli_output_shared.ID_PATTERN,
  LAW_DIR: () => import_cli_output_shared.LAW_DIR,
  LOCKS_DIR: () => import_cli_output_shared.LOCKS_DIR,
  OVERLAY_SUFFIX: () => import_cli_output_shared.OVERLAY_SUFFIX,
  STATE_DIR: () => import_cli_output_shared.STATE_DIR,
  WORKSPACE_RULES: () => import_cli_output_shared.WORKSPACE_RULES,
  contractIdOf: () => import_cli_output_shared.contractIdOf,
  contractPath: () => import_cli_output_shared.contractPath,
  idOfJsonIn: () => import_cli_output_shared.idOfJsonIn,
  isInLawDir: () => import_cli_output_shared.isInLawDir,
  isWithheld: () => import_cli_output_shared.isWithheld,
  lockPath: () => import_cli_output_shared.lockPath,
  rubricPath: () => import_cli_output_shared.rubricPath,
  sealedPath: () => import_cli_output_shared.sealedPath,
  statePath: () => import_cli_output_shared.statePath
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  AMENDMENTS_DIR,
  CONFIG_PATHS,
  CONTRACTS_DIR,
  ID_PATTERN,
  LAW_DIR,
  LOCKS_DIR,
  OVERLAY_SUFFIX,
  STATE_DIR,
  WORKSPACE_RULES,
  contractIdOf,
  contractPath,
  idOfJsonIn,
  isInLawDir,
  isWithheld,
  lockPath,
  rubricPath,
  sealedPath,
  statePath
});
