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
  fixturesOf: () => fixturesOf,
  refuseLooseFiles: () => refuseLooseFiles
});
module.exports = __toCommonJS(stdin_exports);
var import_law_paths_shared = require("./law-paths.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
function fixturesOf(tree, id) {
  const folder = (0, import_law_paths_shared.contractPath)(id, "fixtures");
  const fixtures = /* @__PURE__ */ new Map();
  for (const [inner, entry] of tree.inside(folder)) {
    const [first = "", ...rest] = inner.split("/");
    const path = `${folder}/${first}`;
    if (fixtures.has(path)) continue;
    if (rest.length > 0) fixtures.set(path, { name: first, path, files: tree.inside(path) });
    else if (first.endsWith(".patch"))
      fixtures.set(path, { name: first.slice(0, -".patch".length), path, patch: entry });
  }
  return [...fixtures.values()];
}
function refuseLooseFiles(tree, id) {
  const folder = (0, import_law_paths_shared.contractPath)(id, "fixtures");
  const loose = [...tree.inside(folder).keys()].find((name) => !/\/|\.patch$|^\.|^readme\b/i.test(name));
  if (loose === void 0) return;
  const fix = `Put wrong work at its repository path under ${id}.fixtures/<name>/, or save it as <name>.patch.`;
  throw (0, import_core_errors_shared.invalid)("this file is in no fixture", fix, { checkpoint: id, path: `${folder}/${loose}` });
}
