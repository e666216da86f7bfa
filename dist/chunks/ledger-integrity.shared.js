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
  breakAt: () => breakAt,
  knownHead: () => knownHead,
  unfinishedRecord: () => unfinishedRecord,
  wrongEnd: () => wrongEnd
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_git_refs_shared = require("./git-refs.shared.js");
var FIX = "Do not rely on this copy. Get the ledger again from the run that wrote it.";
function knownHead(file, given) {
  if (given !== void 0) return { head: given, source: "--head" };
  const head = (0, import_ledger_row_shape_shared.headBeside)(file);
  return head === void 0 ? void 0 : { head, source: "the report.json beside it" };
}
function breakAt({ broken, path, number }) {
  return broken ? (0, import_git_refs_shared.error)("broken-ledger", `the chain is broken: ${broken}`, { fix: FIX, path, line: number }) : void 0;
}
function unfinishedRecord({ row, path, number }) {
  if (row.standing || row.check_name === "replay") return void 0;
  return (0, import_git_refs_shared.error)("broken-ledger", "the record has lost its last rows", { fix: FIX, path, line: number });
}
function wrongEnd({ hash, path, number }, known) {
  if (!known || known.head === hash) return void 0;
  const message = [
    `the ledger does not end where ${known.source} says`,
    `it ends at ${hash}, not at ${known.head}`,
    "its last row was edited, rows were dropped or added at the end, or it is another run's"
  ].join("\n");
  return (0, import_git_refs_shared.error)("broken-ledger", message, { fix: FIX, path, line: number });
}
