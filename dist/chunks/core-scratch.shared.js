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
  isAlive: () => isAlive,
  removeTree: () => removeTree,
  sweepDeadScratch: () => sweepDeadScratch,
  withScratch: () => withScratch
});
module.exports = __toCommonJS(stdin_exports);
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_path = __toESM(require("node:path"));
function prefix() {
  const namespace = process.platform === "linux" ? readLinkOrNothing("/proc/self/ns/pid") : "";
  return `gavel-${(0, import_core_hash_shared.sha256)(import_node_os.default.hostname() + namespace).slice(0, 6)}-`;
}
async function withScratch(body) {
  const scratch = makeScratch();
  try {
    return await body(scratch);
  } finally {
    removeTree(scratch);
  }
}
function makeScratch() {
  try {
    return import_node_fs.default.mkdtempSync(import_node_path.default.join(import_node_fs.default.realpathSync.native(import_node_os.default.tmpdir()), `${prefix()}${process.pid}-`));
  } catch (thrown) {
    throw (0, import_core_errors_shared.environment)(`cannot make a temporary folder: ${(0, import_core_errors_shared.messageOf)(thrown)}`, "Point TMPDIR at a folder with room.");
  }
}
function sweepDeadScratch() {
  const ours = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  for (const name of import_node_fs.default.readdirSync(import_node_os.default.tmpdir())) {
    const pid = ours.exec(name)?.[1];
    if (!pid || isAlive(Number(pid))) continue;
    try {
      removeTree(import_node_path.default.join(import_node_os.default.tmpdir(), name));
    } catch {
    }
  }
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return (0, import_core_errors_shared.systemCode)(thrown) === "EPERM";
  }
}
function removeTree(target) {
  try {
    if (typeof target === "string" && import_node_fs.default.lstatSync(target).isDirectory()) removeFolder(target);
  } catch {
  }
  unlock(Buffer.from(target));
  import_node_fs.default.rmSync(target, { recursive: true, force: true, maxRetries: 3 });
}
function removeFolder(folder) {
  for (const entry of import_node_fs.default.readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.includes("\uFFFD")) continue;
    if (entry.isDirectory()) removeFolder(`${folder}/${entry.name}`);
    else import_node_fs.default.unlinkSync(`${folder}/${entry.name}`);
  }
  import_node_fs.default.rmdirSync(folder);
}
function unlock(target) {
  if (!import_node_fs.default.lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) return;
  import_node_fs.default.chmodSync(target, 448);
  for (const name of import_node_fs.default.readdirSync(target, "buffer")) unlock(Buffer.concat([target, Buffer.from(import_node_path.default.sep), name]));
}
function readLinkOrNothing(link) {
  try {
    return import_node_fs.default.readlinkSync(link);
  } catch {
    return "";
  }
}
