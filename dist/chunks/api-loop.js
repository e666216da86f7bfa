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
  loopCommand: () => loopCommand
});
module.exports = __toCommonJS(stdin_exports);
var import_loop_run_shared = require("./loop-run.shared.js");
var import_ledger_signature_shared = require("./ledger-signature.shared.js");
var import_loop_state_lock_shared = require("./loop-state-lock.shared.js");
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
var import_node_path = __toESM(require("node:path"));
async function loopCommand(checkout, { maker, ...request }, options) {
  const out = import_node_path.default.resolve(options.cwd, options.out ?? import_node_path.default.join(checkout.gitDir, "gavel", "run"));
  const lock = await (0, import_loop_state_lock_shared.takeRunLock)(checkout, out);
  if ("pid" in lock && lock.out === out) throw taken(lock.pid);
  try {
    const run = request.resume && (0, import_loop_state_run_folder_shared.runsOf)(checkout).at(-1) || (0, import_loop_state_run_folder_shared.newRun)(checkout);
    let notes = [];
    const result = await (0, import_cli_output_shared.runCommand)({ ...options, mode: "run", taskId: run.id, out }, async (context) => {
      if ("pid" in lock) throw taken(lock.pid);
      if (!maker) throw (0, import_cli_output_shared.invalidError)("no agent was named to do the work", "Give --maker a shell command, or use --preset.");
      notes = await (0, import_loop_run_shared.runLoop)(context, { ...request, maker, run, makers: options.jobs ?? 1 });
    });
    return { ...result, notes };
  } finally {
    if ("release" in lock) lock.release();
  }
}
var taken = (pid) => (0, import_cli_output_shared.environmentError)(`process ${pid} is running this checkout's loop already`, "Follow it with `gavel watch`, or cancel it first.");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  loopCommand
});
