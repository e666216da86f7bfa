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
  watch: () => watch
});
module.exports = __toCommonJS(stdin_exports);
var import_loop_state_lock_shared = require("./loop-state-lock.shared.js");
var import_loop_state_run_folder_shared = require("./loop-state-run-folder.shared.js");
var import_ledger_saved_rows_shared = require("./ledger-saved-rows.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_promises = require("node:timers/promises");
var POLL_MS = 100;
async function watch(checkout, { id, after = 0 }, onEvent) {
  let shown = after;
  let wanted = id;
  for (; ; await (0, import_promises.setTimeout)(POLL_MS)) {
    const held = (0, import_loop_state_lock_shared.lockOwnerOf)(checkout) !== void 0;
    const runs = (0, import_loop_state_run_folder_shared.runsOf)(checkout);
    const run = wanted === void 0 ? runs.at(-1) : runs.find((known) => known.id === wanted);
    if (!run && held && wanted === void 0) continue;
    if (!run) throw noSuchRun(wanted, runs.map((known) => known.id).reverse());
    const { events } = (0, import_loop_state_run_folder_shared.readLog)(run.folder);
    const ended = events.at(-1)?.type === "ended";
    if (held && ended && wanted === void 0) continue;
    wanted = run.id;
    for (const event of events.filter(({ seq }) => seq > shown)) onEvent(event);
    shown = Math.max(shown, events.at(-1)?.seq ?? 0);
    if (ended || !held || run !== runs.at(-1)) return { run: run.id, state: ended ? "ended" : "crashed", events: events.filter(({ seq }) => seq > after) };
  }
}
function noSuchRun(id, known) {
  if (known.length === 0) return (0, import_cli_output_shared.invalidError)("this checkout has had no run", "Start one with `gavel run`.");
  return (0, import_cli_output_shared.invalidError)(`there is no run "${id}"`, `The runs are ${(0, import_cli_output_shared.formatList)(known)}.`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  watch
});
