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
  seal: () => seal
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_age_shared = require("./verify-age.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
async function seal(store, id, file, recipients) {
  const { root } = store.checkout;
  const law = await (0, import_gate_gate_shared.loadValidLaw)(store, await (0, import_gate_gate_shared.workingTree)(store));
  (0, import_gate_gate_shared.checkpointNamed)(law, id);
  const visible = (0, import_law_verifier_path_shared.verifierPaths)(law.tree, id).find(import_law_verifier_path_shared.isBlackBox);
  const inherited = visible ? (0, import_law_black_box_shared.parseBlackBox)(await (0, import_gate_gate_shared.readSource)(store, law.tree, visible)).defaults : {};
  const bytes = readPlain(file);
  const { cases } = (0, import_law_black_box_shared.parseBlackBox)((0, import_gate_gate_shared.sourceOf)(file, bytes), inherited);
  const sealed = await (0, import_verify_age_shared.encrypt)(bytes, recipients);
  if (sealed.length > import_cli_output_shared.LIMITS.fileBytes) {
    const message = `once sealed, the cases would be over the limit of ${(0, import_cli_output_shared.megabytes)(import_cli_output_shared.LIMITS.fileBytes)}`;
    throw (0, import_cli_output_shared.invalidError)(message, "Seal fewer or smaller cases.", { path: file });
  }
  (0, import_cli_output_shared.saveFile)(import_node_path.default.join(root, (0, import_cli_output_shared.sealedPath)(id)), sealed);
  const exposed = law.tree.has(import_node_path.default.relative(root, import_node_path.default.resolve(file)).replaceAll(import_node_path.default.sep, "/"));
  return { checkpoint: id, path: (0, import_cli_output_shared.sealedPath)(id), cases: cases.length, frozen: law.locks.has(id), exposed };
}
function readPlain(file) {
  try {
    return import_node_fs.default.readFileSync(file);
  } catch (thrown) {
    throw (0, import_cli_output_shared.invalidError)(`cannot read the cases: ${(0, import_cli_output_shared.messageOf)(thrown)}`, "Name a YAML file that has a list of cases.", { path: file, cause: thrown });
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  seal
});
