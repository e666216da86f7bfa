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
  loadRows: () => loadRows,
  rowsOfEachRun: () => rowsOfEachRun,
  runsFolder: () => runsFolder,
  saveRows: () => saveRows
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var runsFolder = ({ gitDir }) => import_node_path.default.join(gitDir, "gavel", "runs");
function saveRows(run, step, rows) {
  (0, import_cli_output_shared.saveFile)(rowsFile(run.folder, step), JSON.stringify(rows));
}
function loadRows(run, step) {
  const file = rowsFile(run.folder, step);
  return import_node_fs.default.existsSync(file) ? readRows(file) : [];
}
function* rowsOfEachRun(checkout) {
  for (const run of pathsIn(runsFolder(checkout))) yield pathsIn(rowsFolder(run)).flatMap((file) => orNone(() => readRows(file)));
}
var rowsFolder = (run) => import_node_path.default.join(run, "rows");
var rowsFile = (run, step) => import_node_path.default.join(rowsFolder(run), `${step}.json`);
var readRows = (file) => JSON.parse(import_node_fs.default.readFileSync(file, "utf8"));
var pathsIn = (folder) => orNone(() => import_node_fs.default.readdirSync(folder)).map((name) => import_node_path.default.join(folder, name));
function orNone(read) {
  try {
    return read();
  } catch {
    return [];
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  loadRows,
  rowsOfEachRun,
  runsFolder,
  saveRows
});
