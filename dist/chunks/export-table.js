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
  textTable: () => textTable
});
module.exports = __toCommonJS(stdin_exports);
var import_export_query_shared = require("./export-query.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var HEADER = ["Row", "Phase", "Checkpoint", "Check", "Result", "Time", "Findings"];
var WIDEST = 48;
var textTable = async function* (ledgers, query) {
  const widths = HEADER.map((title) => title.length);
  const shown = /* @__PURE__ */ new Set();
  for (const ledger of ledgers) {
    for await (const { row } of (0, import_export_query_shared.select)(ledger, query)) {
      shown.add(ledger);
      for (const [at, cell] of cellsOf(row).entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
    }
  }
  const line = (cells) => `${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ").trimEnd()}
`;
  if (shown.size === 0) yield "No row matches.\n";
  for (const [index, ledger] of ledgers.filter((one) => shown.has(one)).entries()) {
    const caption = `${(0, import_export_query_shared.verdictOf)(ledger).toUpperCase()}  ${(0, import_cli_output_shared.oneLine)((0, import_export_query_shared.captionOf)(ledger))}, ${(0, import_cli_output_shared.plural)(ledger.rows, "row")}`;
    yield `${index > 0 ? "\n" : ""}${caption}
${line(HEADER)}`;
    for await (const { row } of (0, import_export_query_shared.select)(ledger, query)) yield line(cellsOf(row));
  }
};
function cellsOf(row) {
  const codes = [...new Set(row.findings.map(({ code }) => code))].join(", ");
  const time = row.duration_ms > 0 ? (0, import_cli_output_shared.duration)(row.duration_ms) : "";
  return [String(row.seq), row.phase, row.checkpoint ?? "", row.check_name, (0, import_cli_output_shared.resultOf)(row), time, codes].map((cell) => (0, import_cli_output_shared.oneLine)((0, import_cli_output_shared.clip)(cell, WIDEST)));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  textTable
});
