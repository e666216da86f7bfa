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
  preview: () => preview,
  previewLines: () => previewLines
});
module.exports = __toCommonJS(stdin_exports);
var import_loop_run_shared = require("./loop-run.shared.js");
var import_ledger_signature_shared = require("./ledger-signature.shared.js");
var import_loop_steps_patches_shared = require("./loop-steps-patches.shared.js");
var import_loop_state_run_folder_shared = require("./loop-state-run-folder.shared.js");
var import_ledger_saved_rows_shared = require("./ledger-saved-rows.shared.js");
var import_loop_maker_presets_shared = require("./loop-maker-presets.shared.js");
var import_freeze_working_law_shared = require("./freeze-working-law.shared.js");
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
var import_law_suite_settings_shared = require("./law-suite-settings.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function preview(checkout, machine, requested, resume) {
  const run = resume ? (0, import_loop_state_run_folder_shared.runsOf)(checkout).at(-1) : void 0;
  const earlier = resume ? (0, import_loop_run_shared.progressAt)(run) : void 0;
  const spentMs = (run && (0, import_loop_state_run_folder_shared.readLog)(run.folder).events.at(-1)?.elapsed_ms) ?? 0;
  return (0, import_cli_output_shared.withStore)(checkout, async (store, scratch) => {
    const { base, order, bounds, uncommitted, warnings } = await (0, import_loop_run_shared.planLoop)({ ...machine, store, scratch }, requested, earlier);
    const left = earlier?.checkpoints.filter((checkpoint) => !(0, import_loop_steps_patches_shared.isFinished)(checkpoint)).map((checkpoint) => ({ ...checkpoint, draft: checkpoint.stage === "freeze" }));
    const checkpoints = left ?? order.map((checkpoint) => ({ ...checkpoint, attempts: 0 }));
    const reviewed = [...requested.reviewed, ...earlier?.reviewed ?? []];
    const rest = (bound, spent = 0) => bound === void 0 ? null : Math.max(0, bound - spent);
    return { version: 1, mode: "run", dry_run: true, base, order: checkpoints.map(({ id, draft, irreversible, after }) => {
      return { id, draft, irreversible, after, awaits_review: irreversible && !reviewed.includes(id) };
    }), bounds, most: { iterations: checkpoints.reduce((sum, { attempts }) => sum + Math.max(0, bounds.iterations - attempts), 0), tokens: rest(bounds.tokens, earlier?.tokens), minutes: rest(bounds.minutes, Math.round(spentMs / 600) / 100) }, uncommitted, findings: warnings };
  });
}
function previewLines({ base, order, bounds, most, uncommitted, findings }) {
  const steps = order.map(({ id, draft, after, awaits_review }, index) => {
    const notes = [after.length > 0 && `after ${(0, import_cli_output_shared.formatList)(after)}`, awaits_review && `waits for --reviewed ${id}`];
    return `  ${index + 1}. ${id}: ${[draft ? "freeze, then make" : "make", ...notes].filter(Boolean).join("; ")}`;
  });
  const costs = [`${(0, import_cli_output_shared.plural)(most.iterations, "attempt")} (${bounds.iterations} for each checkpoint)`, most.tokens === null ? "any number of tokens" : `${(0, import_cli_output_shared.plural)(most.tokens, "token")} and the attempts then under way`, most.minutes === null ? "any length of time" : `${most.minutes} min`];
  return [`From ${base.slice(0, 12)}:`, ...steps, `  ${order.length + 1}. the gate, on the whole chain`, `At most: ${costs.join(", ")}.`, ...uncommitted.length > 0 ? [`Uncommitted, and not used: ${(0, import_cli_output_shared.formatList)(uncommitted)}.`] : [], ...findings.length > 0 ? [(0, import_gate_gate_shared.renderFindings)(findings, { color: false })] : [], "Nothing was run."];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  preview,
  previewLines
});
