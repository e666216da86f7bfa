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
  alreadyThere: () => alreadyThere,
  exists: () => exists,
  writeAll: () => writeAll
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
function writeAll(root, files, edited) {
  const taken = files.find((file) => exists(root, file.path));
  if (taken) throw alreadyThere(taken.path);
  for (const file of files) refuseFalseFolders(root, file.path);
  const made = [];
  try {
    for (const { path: name, content, executable } of files) {
      const file = import_node_path.default.join(root, name);
      const folder = import_node_fs.default.mkdirSync(import_node_path.default.dirname(file), { recursive: true });
      if (folder) made.push(folder);
      const handle = import_node_fs.default.openSync(file, "wx", executable ? 511 : 438);
      made.push(file);
      try {
        import_node_fs.default.writeFileSync(handle, content);
      } finally {
        import_node_fs.default.closeSync(handle);
      }
    }
    if (edited) (0, import_cli_output_shared.saveFile)(import_node_path.default.join(root, edited.path), edited.content);
  } catch (thrown) {
    for (const target of made) import_node_fs.default.rmSync(target, { recursive: true, force: true });
    throw thrown;
  }
}
function exists(root, file) {
  try {
    return import_node_fs.default.lstatSync(import_node_path.default.join(root, file), { throwIfNoEntry: false }) !== void 0;
  } catch (thrown) {
    if ((0, import_cli_output_shared.systemCode)(thrown) === "ENOTDIR") return false;
    throw thrown;
  }
}
var alreadyThere = (file, fix = "Choose another name, or remove it first.") => (0, import_cli_output_shared.invalidError)("this is there already", `${fix} Nothing was written.`, { path: file });
function refuseFalseFolders(root, file) {
  const parts = file.split("/").slice(0, -1);
  const folders = parts.map((_, index) => parts.slice(0, index + 1).join("/"));
  const blocked = folders.find((folder) => exists(root, folder) && !import_node_fs.default.lstatSync(import_node_path.default.join(root, folder)).isDirectory());
  if (blocked === void 0) return;
  const fix = "Make it a real folder. Nothing was written.";
  throw (0, import_cli_output_shared.invalidError)(`${blocked} is a file or a link, so ${file} cannot be written`, fix, { path: blocked });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  alreadyThere,
  exists,
  writeAll
});
