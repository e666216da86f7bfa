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
  removeFiles: () => removeFiles,
  writeAll: () => writeAll
});
module.exports = __toCommonJS(stdin_exports);
var import_core_files_shared = require("./core-files.shared.js");
var import_git_command_shared = require("./git-command.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
function writeAll(root, files, edited) {
  const taken = files.find((file) => exists(root, file.path));
  if (taken) throw alreadyThere(taken.path);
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
    if (edited) (0, import_core_files_shared.saveFile)(import_node_path.default.join(root, edited.path), edited.content);
  } catch (thrown) {
    for (const target of made) import_node_fs.default.rmSync(target, { recursive: true, force: true });
    throw thrown;
  }
}
async function removeFiles(checkout, files) {
  if (files.length === 0) return;
  for (const file of files) import_node_fs.default.rmSync(import_node_path.default.join(checkout.root, file), { force: true });
  const input = files.map((file) => `${file}\0`).join("");
  await (0, import_git_command_shared.git)(["update-index", "--force-remove", "-z", "--stdin"], { ...checkout.git, input });
}
function exists(root, file) {
  try {
    return import_node_fs.default.lstatSync(import_node_path.default.join(root, file), { throwIfNoEntry: false }) !== void 0;
  } catch (thrown) {
    if ((0, import_core_errors_shared.systemCode)(thrown) === "ENOTDIR") return false;
    throw thrown;
  }
}
var alreadyThere = (file) => (0, import_core_errors_shared.invalid)("this is there already", "Choose another name, or remove it first. Nothing was written.", { path: file });
