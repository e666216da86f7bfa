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
  NOTES_REF: () => NOTES_REF,
  intactRows: () => intactRows,
  ledgersOfFile: () => ledgersOfFile,
  listHistory: () => listHistory,
  notesTip: () => notesTip
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var NOTES_REF = "refs/notes/gavel";
var notesTip = (store) => (0, import_cli_output_shared.firstCommit)(store.checkout, [NOTES_REF]);
async function listHistory(store, tip) {
  const notes = tip ?? await notesTip(store);
  if (notes === void 0) return [];
  const spool = import_node_path.default.join(import_node_fs.default.mkdtempSync(import_node_path.default.join(store.dir, "history-")), "notes");
  const ledgers = [];
  for (const { commit, span } of await copyNotes(store, notes, spool)) {
    const remedy = `Fix that line, or take its record out: git notes --ref gavel edit ${commit}`;
    for (const found of await ledgersIn(spool, span)) ledgers.push({ commit, ts: found.ts, lines: reader(spool, found, `${NOTES_REF}:${commit}`, remedy) });
  }
  return ledgers.sort(byTime);
}
async function ledgersOfFile(file) {
  return (await ledgersIn(file)).sort(byTime).map((found) => reader(file, found, file));
}
var byTime = (a, b) => (0, import_cli_output_shared.byCodeUnit)(a.ts, b.ts);
async function intactRows(ledger, wanted = () => true) {
  const rows = await (0, import_cli_output_shared.valueOrError)(async () => {
    const read = [];
    for await (const { row, broken } of ledger.lines()) {
      if (broken) return void 0;
      if (wanted(row)) read.push(row);
    }
    return read;
  });
  return rows instanceof import_cli_output_shared.GavelError ? void 0 : rows;
}
async function copyNotes(store, notes, spool) {
  const tree = await store.tree(notes);
  const file = import_node_fs.default.openSync(spool, "w");
  try {
    const copied = [];
    let end = 0;
    for (const name of tree.under("")) {
      const commit = name.replaceAll("/", "");
      const oid = tree.get(name)?.oid;
      if (!oid || !/^[0-9a-f]{40,64}$/.test(commit)) continue;
      const start = end;
      end += await store.stream(oid, (piece) => import_node_fs.default.writeFileSync(file, piece));
      copied.push({ commit, span: { start, end } });
    }
    return copied;
  } finally {
    import_node_fs.default.closeSync(file);
  }
}
var FIRST_ROW = /^\{\s*"seq":\s*1\s*,\s*(?:"ts":\s*"([^"]*)")?/;
async function ledgersIn(file, span) {
  const found = [];
  for await (const { number, offset, bytes } of (0, import_ledger_row_shape_shared.linesOf)(file, span)) {
    const first = FIRST_ROW.exec(bytes.toString("latin1", 0, 80));
    if (first || found.length === 0) found.push({ start: offset, end: offset, number, ts: first?.[1] ?? "", digest: "" });
    const current = found.at(-1);
    current.end = offset + bytes.length;
    current.digest = (0, import_cli_output_shared.sha256)(current.digest + (0, import_cli_output_shared.sha256)(bytes));
  }
  const seen = /* @__PURE__ */ new Set();
  return found.filter(({ digest }) => !seen.has(digest) && seen.add(digest));
}
function reader(file, found, name, remedy) {
  return async function* () {
    const follow = (0, import_ledger_row_shape_shared.chainFollower)(name, remedy);
    for await (const { number, bytes } of (0, import_ledger_row_shape_shared.linesOf)(file, found)) yield follow({ number: found.number + number - 1, bytes });
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NOTES_REF,
  intactRows,
  ledgersOfFile,
  listHistory,
  notesTip
});
