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
  showLedgers: () => showLedgers,
  verifyLedgers: () => verifyLedgers
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_summarize_shared = require("./ledger-summarize.shared.js");
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var JSON_FORMATS = ["json", "sarif", "in-toto"];
var BATCH_LENGTH = 16384;
async function verifyLedgers(file, options) {
  const { head, json } = options;
  if (file === void 0 && head !== void 0) throw (0, import_cli_output_shared.invalidError)("--head was given without a ledger file", "Name the ledger.jsonl that must end with this hash.");
  const ledgers = await (0, import_ledger_summarize_shared.withLedgers)({ file, head, cwd: process.cwd(), env: process.env }, async (all) => all);
  const findings = ledgers.flatMap(({ breaks }) => breaks);
  const rows = ledgers.reduce((sum, ledger) => sum + ledger.rows, 0);
  const ledger_head = ledgers.at(-1)?.head;
  const known = file === void 0 ? void 0 : (0, import_ledger_summarize_shared.knownHead)(file, head);
  const verdict = findings.length === 0 ? "pass" : "fail";
  const counts = { ledgers: ledgers.length, rows };
  if (json) (0, import_cli_output_shared.printJson)({ version: 1, mode: "ledger", verdict, ...counts, ledger_head, head_checked: !!known, findings });
  else if (findings.length > 0) printFindings(findings, process.stdout);
  else if (file === void 0 || ledgers.length > 1) process.stdout.write(`ok  ${(0, import_cli_output_shared.plural)(rows, "row")} in ${(0, import_cli_output_shared.plural)(ledgers.length, "ledger")}, each chain intact
`);
  else {
    const end = known ? `as ${known.source} says` : "which nothing confirms: give --head to rule out lost last rows";
    process.stdout.write(`ok  ${(0, import_cli_output_shared.plural)(rows, "row")}, chain intact
    It ends at ${ledger_head}, ${end}.
`);
  }
  process.exitCode = findings.length === 0 ? 0 : 1;
}
async function showLedgers(file, { json, format = json ? "json" : "table", ...query }) {
  if (json && !JSON_FORMATS.includes(format)) {
    throw (0, import_cli_output_shared.invalidError)(`--format ${format} is not one JSON document`, "Leave out --json or --format.");
  }
  const render = await import_cli_output_shared.FORMATS[format]();
  const breaks = await (0, import_ledger_summarize_shared.withLedgers)({ file, cwd: process.cwd(), env: process.env }, async (ledgers) => {
    await print(render(ledgers, query));
    return ledgers.flatMap((ledger) => ledger.breaks);
  });
  if (breaks.length > 0) printFindings(breaks, process.stderr);
  process.exitCode = breaks.length === 0 ? 0 : 1;
}
function printFindings(findings, stream) {
  stream.write(`${(0, import_gate_gate_shared.renderFindings)(findings, { color: (0, import_cli_output_shared.useColor)(stream) })}
`);
}
async function print(pieces) {
  const write = (text) => new Promise((resolve) => process.stdout.write(text, (fault) => resolve(!fault)));
  let batch = "";
  for await (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (!await write(batch)) return;
    batch = "";
  }
  await write(batch);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  showLedgers,
  verifyLedgers
});
