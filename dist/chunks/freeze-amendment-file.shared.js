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
  notFrozen: () => notFrozen,
  requireReason: () => requireReason,
  saveAmendment: () => saveAmendment
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
function requireReason(reason) {
  if (!(0, import_gate_gate_shared.isPlaceholder)(reason)) return;
  const fix = 'Say what was wrong with the contract, as in --because "The spec forgot titles with accents". That the work is hard is no reason.';
  throw (0, import_cli_output_shared.invalidError)(reason.trim() === "" ? "the reason is empty" : "the reason is only a placeholder", fix);
}
function notFrozen(id) {
  const fix = "A draft needs no amendment: edit or delete it as you like, and run `gavel freeze` when it is ready.";
  return (0, import_cli_output_shared.errorFinding)("not-frozen", "it has no lock to amend", { fix, checkpoint: id, path: (0, import_cli_output_shared.lockPath)(id) });
}
function saveAmendment(root, amendment) {
  const stem = `${(/* @__PURE__ */ new Date()).toISOString().replace(/:|\.\d+/g, "")}-${amendment.checkpoint}`;
  for (let attempt = 1; ; attempt++) {
    const file = import_node_path.default.join(root, import_cli_output_shared.AMENDMENTS_DIR, `${stem}${attempt > 1 ? `.${attempt}` : ""}.md`);
    if (import_node_fs.default.existsSync(file)) continue;
    (0, import_cli_output_shared.saveFile)(file, (0, import_gate_gate_shared.formatAmendment)(amendment));
    return;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  notFrozen,
  requireReason,
  saveAmendment
});
