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
  inToto: () => inToto
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_summarize_shared = require("./ledger-summarize.shared.js");
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_export_json_shared = require("./export-json.shared.js");
var import_export_query_shared = require("./export-query.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var inToto = async function* (ledgers, query) {
  if ((0, import_export_query_shared.isNarrowed)(query)) {
    throw (0, import_cli_output_shared.invalidError)("an in-toto statement is of a whole run", "Leave out --phase, --checkpoint and --failed.");
  }
  const ledger = (0, import_ledger_summarize_shared.latestRun)(ledgers);
  const { plan, report, breaks, head: ledger_head } = ledger;
  if (plan?.replays !== void 0) throw (0, import_cli_output_shared.invalidError)("a replay passes when a failure comes back", "Attest the ledger that it replayed.");
  if (breaks.length > 0 || !plan || !report) throw new import_cli_output_shared.GavelError(breaks);
  if (!["gate", "collect", "reproduce"].includes(plan.mode)) {
    throw (0, import_cli_output_shared.invalidError)(`a ledger of \`${plan.mode}\` is no verdict on the chain`, "Name one of gate, collect or reproduce.");
  }
  if (plan.tree === null) throw (0, import_cli_output_shared.invalidError)("this run stopped before it had a tree to judge", "Name another ledger.");
  const { verdict, confidence, complete, mode, base, head, tree, sandbox, approvals, checkpoints, suites } = report;
  const committed = head !== null && !plan.uncommitted;
  const tests = [...checkpoints, ...suites.map(({ id, status }) => ({ id: `suite:${id}`, status }))];
  const withStatus = (wanted) => tests.filter(({ status }) => status === wanted).map(({ id }) => id);
  const contracts = checkpoints.flatMap(({ id, hash }) => hash ? [{ name: `contract:${id}`, digest: { sha256: hash.replace("sha256:", "") } }] : []);
  const annotations = { gavel: plan.gavel, mode, verdict, confidence, complete, base, head, tree, sandbox, approvals };
  const statement = { _type: "https://in-toto.io/Statement/v1", subject: [...committed ? [{ name: "head", digest: { gitCommit: head } }] : [], { name: "tree", digest: { gitTree: tree } }], predicateType: "https://in-toto.io/attestation/test-result/v0.1", predicate: { result: resultOf(report, await excusesTests(ledger)), configuration: [{ name: "ledger_head", digest: { sha256: ledger_head }, annotations }, ...contracts], passedTests: withStatus("pass"), failedTests: withStatus("fail") } };
  yield `${(0, import_export_json_shared.jsonText)(statement, 2)}
`;
};
async function excusesTests({ report, lines }) {
  if (!report?.suites.length) return false;
  for await (const { row } of lines()) if (row.findings.some(({ code, suite }) => code === "pre-existing" && suite !== void 0)) return true;
  return false;
}
function resultOf({ verdict, complete, checkpoints }, excused) {
  if (verdict !== "pass") return "FAILED";
  return complete && !excused && checkpoints.every(({ status }) => status !== "fail") ? "PASSED" : "WARNED";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  inToto
});
