var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  readManifest: () => readManifest,
  readManifests: () => readManifests
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_node_path = __toESM(require("node:path"));
var names = (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.record)((0, import_gate_gate_shared.string)(), (0, import_gate_gate_shared.string)()), {});
var text = (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.string)(), "");
var manifest = (0, import_gate_gate_shared.object)({ name: text, version: text, packageManager: text, scripts: names, dependencies: names, devDependencies: names });
async function readManifest(project, folder) {
  const source = await project.text(import_node_path.default.posix.join(folder, "package.json"));
  try {
    return { ...manifest.parse(JSON.parse(source)), folder };
  } catch {
    return { ...manifest.parse({}), folder };
  }
}
function readManifests(project) {
  const files = project.paths(/(^|\/)package\.json$/).filter((file) => !/(^|\/)(node_modules|\.loop-cycle)\//.test(file));
  return Promise.all(files.map((file) => readManifest(project, import_node_path.default.posix.dirname(file))));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readManifest,
  readManifests
});
