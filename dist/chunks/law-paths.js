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
  AMENDMENTS_DIR: () => import_law_paths_shared.AMENDMENTS_DIR,
  CONFIG_PATHS: () => import_law_paths_shared.CONFIG_PATHS,
  CONTRACTS_DIR: () => import_law_paths_shared.CONTRACTS_DIR,
  ID_PATTERN: () => import_law_paths_shared.ID_PATTERN,
  LAW_DIR: () => import_law_paths_shared.LAW_DIR,
  LOCKS_DIR: () => import_law_paths_shared.LOCKS_DIR,
  STATE_DIR: () => import_law_paths_shared.STATE_DIR,
  contractIdOf: () => import_law_paths_shared.contractIdOf,
  contractPath: () => import_law_paths_shared.contractPath,
  idOfJsonIn: () => import_law_paths_shared.idOfJsonIn,
  isInLawDir: () => import_law_paths_shared.isInLawDir,
  isWithheld: () => import_law_paths_shared.isWithheld,
  lockPath: () => import_law_paths_shared.lockPath,
  rubricPath: () => import_law_paths_shared.rubricPath,
  sealedPath: () => import_law_paths_shared.sealedPath,
  statePath: () => import_law_paths_shared.statePath
});
module.exports = __toCommonJS(stdin_exports);
var import_law_paths_shared = require("./law-paths.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
