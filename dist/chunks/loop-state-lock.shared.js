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
  lockOwnerOf: () => lockOwnerOf,
  takeRunLock: () => takeRunLock
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_saved_rows_shared = require("./ledger-saved-rows.shared.js");
var import_process_proc_stat_shared = require("./process-proc-stat.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_path = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");
var RENEW_MS = 5e3;
var EXPIRY_MS = 6e4;
async function takeRunLock(checkout, out) {
  const claim = import_node_path.default.join(claimsOf(checkout), `${(0, import_node_crypto.randomUUID)()}.json`);
  const self = { pid: process.pid, machine: thisMachine(), born: processStartTime(process.pid), out };
  for (let tries = 1; ; tries++) {
    (0, import_cli_output_shared.saveFile)(claim, JSON.stringify(self));
    const rival = lockOwnerOf(checkout, claim);
    if (!rival) break;
    import_node_fs.default.rmSync(claim);
    if (tries === 4) return rival;
    await (0, import_promises.setTimeout)(Math.random() * 100);
  }
  for (const dead of claimFiles(checkout).filter((file) => !liveOwnerIn(file))) import_node_fs.default.rmSync(dead, { force: true });
  const timer = setInterval(() => import_node_fs.default.utimes(claim, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date(), () => {
  }), RENEW_MS).unref();
  return { release() {
    clearInterval(timer);
    import_node_fs.default.rmSync(claim, { force: true });
  } };
}
function lockOwnerOf(checkout, except) {
  return claimFiles(checkout).filter((file) => file !== except).map(liveOwnerIn).find(Boolean);
}
var claimsOf = (checkout) => import_node_path.default.join((0, import_ledger_saved_rows_shared.runsFolder)(checkout), "lease");
function claimFiles(checkout) {
  const folder = claimsOf(checkout);
  const names = import_node_fs.default.existsSync(folder) ? import_node_fs.default.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => import_node_path.default.join(folder, name));
}
function liveOwnerIn(file) {
  try {
    const owner = JSON.parse(import_node_fs.default.readFileSync(file, "utf8"));
    if (owner.machine !== thisMachine()) return Date.now() - import_node_fs.default.statSync(file).mtimeMs < EXPIRY_MS ? owner : void 0;
    return (0, import_cli_output_shared.isAlive)(owner.pid) && processStartTime(owner.pid) === owner.born ? owner : void 0;
  } catch {
    return void 0;
  }
}
function thisMachine() {
  const namespace = "/proc/self/ns/pid";
  return import_node_fs.default.existsSync(namespace) ? `${import_node_os.default.hostname()} ${import_node_fs.default.readlinkSync(namespace)}` : import_node_os.default.hostname();
}
function processStartTime(pid) {
  const stat = (0, import_process_proc_stat_shared.readProcessStat)(pid);
  return stat && stat.state !== "Z" ? stat.startTime : null;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  lockOwnerOf,
  takeRunLock
});
