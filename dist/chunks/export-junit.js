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
  junit: () => junit
});
module.exports = __toCommonJS(stdin_exports);
var import_export_markup_shared = require("./export-markup.shared.js");
var import_export_query_shared = require("./export-query.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var junit = async function* (ledgers, query) {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="gavel">\n';
  for (const ledger of ledgers) {
    const counts = { tests: 0, failure: 0, error: 0, skipped: 0, milliseconds: 0 };
    for await (const { outcome, milliseconds } of casesOf(ledger, query)) {
      counts.tests++;
      counts.milliseconds += milliseconds;
      if (outcome) counts[outcome]++;
    }
    const { tests, failure: failures, error: errors, skipped } = counts;
    const totals = { tests, failures, errors, skipped, time: counts.milliseconds / 1e3 };
    yield `  <testsuite${attributes({ name: (0, import_export_query_shared.captionOf)(ledger), timestamp: ledger.ts.slice(0, 19), ...totals })}>
`;
    for await (const one of casesOf(ledger, query)) yield element(one);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
};
async function* casesOf(ledger, query) {
  for await (const { row } of (0, import_export_query_shared.select)(ledger, query)) {
    const suite = (0, import_cli_output_shared.suiteOfRow)(row);
    yield { name: (0, import_cli_output_shared.titleOf)(row), classname: row.checkpoint ?? (suite === void 0 ? "gavel" : `suite:${suite}`), milliseconds: row.duration_ms, outcome: outcomeOf(row), message: (row.findings.find(import_cli_output_shared.isError) ?? row.findings[0])?.message.split("\n", 1)[0] ?? (0, import_cli_output_shared.resultOf)(row), findings: row.findings, output: row.output_snippet };
  }
  const findings = [...ledger.breaks, ...ledger.report?.findings ?? []];
  const message = "the ledger is not whole";
  if (findings.length > 0) yield { name: "ledger", classname: "gavel", milliseconds: 0, outcome: "error", message, findings, output: "" };
}
function outcomeOf(row) {
  if (row.attempt !== void 0) return "skipped";
  if (row.findings.some((finding) => (0, import_cli_output_shared.isError)(finding) && import_cli_output_shared.CANNOT_RULE.has(finding.code))) return "error";
  return (0, import_cli_output_shared.isBad)(row) ? "failure" : void 0;
}
function element({ name, classname, milliseconds, outcome, message, findings, output }) {
  const detail = (0, import_export_markup_shared.content)(findings.map(import_export_markup_shared.findingText).join("\n\n"));
  const children = [outcome && `<${outcome}${attributes({ message })}>${detail}</${outcome}>`, output && `<system-out>${(0, import_export_markup_shared.content)(output)}</system-out>`, !outcome && detail && `<system-err>${detail}</system-err>`];
  const start = `<testcase${attributes({ name, classname, time: milliseconds / 1e3 })}>`;
  return `    ${start}${children.filter(Boolean).join("")}</testcase>
`;
}
function attributes(values) {
  return Object.entries(values).map(([name, value]) => ` ${name}="${(0, import_export_markup_shared.inline)(String(value))}"`).join("");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  junit
});
