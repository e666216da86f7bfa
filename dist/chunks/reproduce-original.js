var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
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
  loadOriginal: () => loadOriginal
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_summarize_shared = require("./ledger-summarize.shared.js");
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var objectId = (0, import_gate_gate_shared.string)().check((0, import_gate_gate_shared._regex)(/^([0-9a-f]{40}|[0-9a-f]{64})$/));
var name = (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)());
var count = (most) => (0, import_gate_gate_shared.int)().check((0, import_gate_gate_shared._gte)(1), (0, import_gate_gate_shared._lte)(most));
var replayable = (0, import_gate_gate_shared.discriminatedUnion)("mode", [(0, import_gate_gate_shared.object)({ mode: (0, import_gate_gate_shared.literal)("reproduce"), head: objectId, tree: objectId, times: (0, import_gate_gate_shared.optional)(count(999999)) }), (0, import_gate_gate_shared.object)({ mode: (0, import_gate_gate_shared.literal)(["gate", "collect"]), base: objectId, head: objectId, tree: objectId, author: name, branch: name, uncommitted: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.boolean)()), static: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.boolean)()), shard: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.object)({ index: count(9999), count: count(9999) })), queue: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared.string)(), base: objectId, head: objectId, author: name, branch: name, authored_head: (0, import_gate_gate_shared.optional)(objectId) })).check((0, import_gate_gate_shared._minLength)(1), (0, import_gate_gate_shared._maxLength)(import_cli_output_shared.LIMITS.checkpoints))), approvals: (0, import_gate_gate_shared.array)((0, import_gate_gate_shared.object)({ kind: (0, import_gate_gate_shared.string)(), digest: (0, import_gate_gate_shared.string)(), by: (0, import_gate_gate_shared.string)() })) })]);
function loadOriginal(file) {
  return (0, import_ledger_summarize_shared.withFile)(file, void 0, async (ledgers) => {
    const { breaks, lines, head } = (0, import_ledger_summarize_shared.latestRun)(ledgers);
    if (breaks.length > 0) throw new import_cli_output_shared.GavelError(breaks);
    const rows = [];
    for await (const { row } of lines()) rows.push(row.check_name.startsWith("tool:") ? row : { ...row, output_snippet: "" });
    return { rows, end: head, subject: subjectOf(rows, file) };
  });
}
function subjectOf(rows, path) {
  const plan = (0, import_cli_output_shared.planOf)(rows);
  const refuse = (message, fix) => (0, import_cli_output_shared.invalidError)(message, fix, { path, line: 1 });
  if (plan.replays !== void 0) throw refuse("this ledger is itself of a replay", "Name the ledger that it replayed.");
  if (!["gate", "collect", "reproduce"].includes(plan.mode)) {
    throw refuse(`a ledger of \`${plan.mode}\` cannot be replayed`, "Name one of gate, collect or reproduce.");
  }
  if (plan.head === null) {
    throw refuse("this run stopped before it had judged anything", "Name the ledger of a run that gave a verdict.");
  }
  const parsed = replayable.safeParse({ ...plan, approvals: (0, import_cli_output_shared.reportOf)(rows, null).approvals });
  if (parsed.success) return parsed.data;
  throw refuse(`the plan has no valid ${parsed.error.issues[0]?.path.join(".")}`, "Name a ledger that Gavel wrote.");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  loadOriginal
});
