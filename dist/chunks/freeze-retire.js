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
  retire: () => retire
});
module.exports = __toCommonJS(stdin_exports);
var import_freeze_amendment_file_shared = require("./freeze-amendment-file.shared.js");
var import_freeze_working_law_shared = require("./freeze-working-law.shared.js");
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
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
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
async function retire({ store, ledger, signal }, request) {
  (0, import_freeze_amendment_file_shared.requireReason)(request.because);
  const { law, head } = await (0, import_freeze_working_law_shared.loadWorkingLaw)(store, request.base);
  const ids = [...new Set(request.ids)];
  (0, import_gate_gate_shared.validLaw)({ ...law, problems: law.problems.filter(({ checkpoint = "" }) => !(ids.includes(checkpoint) && law.locks.has(checkpoint))) });
  const locks = ids.map((id) => {
    const lock = law.locks.get(id);
    if (lock) return { id, hash: lock.hash };
    throw new import_cli_output_shared.GavelError([(0, import_freeze_amendment_file_shared.notFrozen)((0, import_gate_gate_shared.checkpointNamed)(law, id).id)]);
  });
  refuseWhileNeeded(law, ids);
  const inCheckout = (file) => import_node_path.default.join(store.checkout.root, file);
  const bytes = import_node_fs.default.readFileSync(inCheckout(law.configPath));
  const config = await (0, import_law_config_edit_shared.withoutCheckpoints)((0, import_gate_gate_shared.sourceOf)(law.configPath, bytes), ids);
  signal.throwIfAborted();
  const keys = ids.map((checkpoint) => ({ phase: "proof", checkpoint, check_name: "retired" }));
  const checkpoints = (0, import_gate_gate_shared.plannedCheckpoints)(law).filter(({ id }) => !ids.includes(id));
  ledger.plan({ head: head ?? null, tree: law.tree.id, checkpoints, required: keys });
  (0, import_cli_output_shared.saveFile)(inCheckout(law.configPath), (0, import_cli_output_shared.encodeLike)(bytes, config));
  const parts = import_node_fs.default.existsSync(inCheckout(import_cli_output_shared.CONTRACTS_DIR)) ? import_node_fs.default.readdirSync(inCheckout(import_cli_output_shared.CONTRACTS_DIR)) : [];
  for (const { id, hash } of locks) {
    (0, import_freeze_amendment_file_shared.saveAmendment)(store.checkout.root, { checkpoint: id, from: hash, to: import_gate_gate_shared.RETIRED, reopened: false, reason: request.because });
    const contract = parts.filter((name) => name.startsWith(`${id}.`)).map((name) => `${import_cli_output_shared.CONTRACTS_DIR}/${name}`);
    for (const file of [...contract, (0, import_cli_output_shared.lockPath)(id), (0, import_cli_output_shared.statePath)(id)]) import_node_fs.default.rmSync(inCheckout(file), { recursive: true, force: true });
    ledger.record({ phase: "proof", checkpoint: id, check_name: "retired", contract: hash, passed: true });
  }
}
function refuseWhileNeeded({ config, configPath }, ids) {
  for (const { id, needs, line } of config.checkpoints.values()) {
    const needed = needs.find((need) => ids.includes(need));
    if (!needed || ids.includes(id)) continue;
    throw (0, import_cli_output_shared.invalidError)(`${id} needs ${needed}`, `Retire both, or first take ${needed} out of its needs and amend it.`, { checkpoint: id, path: configPath, line });
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  retire
});
