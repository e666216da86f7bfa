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
  sarif: () => sarif
});
module.exports = __toCommonJS(stdin_exports);
var import_export_json_shared = require("./export-json.shared.js");
var import_export_query_shared = require("./export-query.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
var MOST_REMEMBERED = 1e4;
var sarif = async function* (ledgers, query) {
  const nextRun = (0, import_export_json_shared.separator)();
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[`;
  for (const [index, ledger] of ledgers.entries()) {
    const nextResult = (0, import_export_json_shared.separator)();
    const codes = /* @__PURE__ */ new Set();
    yield `${nextRun()}
{"results":[`;
    for await (const finding of findingsIn(ledger, query)) {
      codes.add(finding.code);
      yield `${nextResult()}
${(0, import_export_json_shared.jsonText)(resultOf(finding))}`;
    }
    const rest = { ...restOf(ledger, [...codes]), automationDetails: categoryOf(index, ledgers.length) };
    yield `
],${(0, import_export_json_shared.jsonText)(rest).slice(1)}`;
  }
  yield "\n]}\n";
};
function categoryOf(index, runs) {
  const age = runs - 1 - index;
  return runs === 1 ? void 0 : { id: age === 0 ? "gavel/latest/" : `gavel/earlier-${age}/` };
}
async function* findingsIn(ledger, query) {
  const seen = /* @__PURE__ */ new Set();
  for await (const { row } of (0, import_export_query_shared.select)(ledger, query)) {
    for (const finding of row.attempt === void 0 ? row.findings : []) {
      const digest = (0, import_cli_output_shared.sha256)(JSON.stringify(finding));
      if (!seen.has(digest)) yield finding;
      if (seen.size < MOST_REMEMBERED) seen.add(digest);
    }
  }
  yield* ledger.report?.findings ?? [];
  yield* ledger.breaks.map((finding) => ({ ...finding, path: void 0, line: void 0 }));
}
function resultOf({ code, level, message, fix, checkpoint, suite, path, line = 1, cases }) {
  const parts = (path || import_cli_output_shared.CONFIG_PATHS[0]).split("/").map((part) => encodeURIComponent(Buffer.from(part).toString()));
  const physicalLocation = { artifactLocation: { uri: parts.join("/") }, region: { startLine: Math.max(1, Math.trunc(line)) } };
  const text = (0, import_cli_output_shared.printable)(`${message}
${fix}`).replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]");
  return { ruleId: code, level, message: { text }, locations: [{ physicalLocation }], properties: { checkpoint, suite, cases } };
}
function restOf(ledger, codes) {
  const { plan, head } = ledger;
  const verdict = (0, import_export_query_shared.verdictOf)(ledger);
  const rules = codes.map((id) => ({ id, shortDescription: { text: Object.hasOwn(import_cli_output_shared.CODES, id) ? import_cli_output_shared.CODES[id] : id } }));
  return { tool: { driver: { name: "Gavel", version: plan?.gavel, rules } }, invocations: [{ executionSuccessful: verdict !== "error" && verdict !== "broken" }], properties: { verdict, mode: plan?.mode, base: plan?.base, head: plan?.head, ledger_head: head } };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  sarif
});
