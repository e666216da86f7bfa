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
  AMENDMENTS_DIR: () => AMENDMENTS_DIR,
  CONFIG_PATHS: () => CONFIG_PATHS,
  CONTRACTS_DIR: () => CONTRACTS_DIR,
  ID_PATTERN: () => ID_PATTERN,
  LAW_DIR: () => LAW_DIR,
  LOCKS_DIR: () => LOCKS_DIR,
  STATE_DIR: () => STATE_DIR,
  contractIdOf: () => contractIdOf,
  contractPath: () => contractPath,
  idOfJsonIn: () => idOfJsonIn,
  isInLawDir: () => isInLawDir,
  isWithheld: () => isWithheld,
  lockPath: () => lockPath,
  rubricPath: () => rubricPath,
  sealedPath: () => sealedPath,
  statePath: () => statePath
});
module.exports = __toCommonJS(stdin_exports);
var LAW_DIR = ".loop-cycle";
var CONFIG_PATHS = [`${LAW_DIR}/loop.yml`, `${LAW_DIR}/loop.yaml`];
var CONTRACTS_DIR = `${LAW_DIR}/contracts`;
var LOCKS_DIR = `${LAW_DIR}/locks`;
var AMENDMENTS_DIR = `${LAW_DIR}/amendments`;
var STATE_DIR = `${LAW_DIR}/state`;
var ID_PATTERN = /^[A-Za-z0-9_-]+$/;
var contractPath = (id, part) => `${CONTRACTS_DIR}/${id}.${part}`;
var sealedPath = (id) => contractPath(id, "sealed.age");
var rubricPath = (id) => contractPath(id, "rubric.yml");
var lockPath = (id) => `${LOCKS_DIR}/${id}.json`;
var statePath = (id) => `${STATE_DIR}/${id}.json`;
function idOfJsonIn(folder, path) {
  const id = path.startsWith(`${folder}/`) && path.endsWith(".json") ? path.slice(folder.length + 1, -5) : "";
  return ID_PATTERN.test(id) ? id : void 0;
}
function contractIdOf(path) {
  return path.startsWith(`${CONTRACTS_DIR}/`) ? path.slice(CONTRACTS_DIR.length + 1).split(/[./]/, 1)[0] : void 0;
}
function isInLawDir(path) {
  return path === LAW_DIR || path.startsWith(`${LAW_DIR}/`) && !path.startsWith(`${STATE_DIR}/`);
}
var WITHHELD = /^\.loop-cycle\/contracts\/[^./]+\.(fixtures\/|files\/|verify\.ya?ml$|sealed\.age$)/;
var isWithheld = (path) => WITHHELD.test(path);
