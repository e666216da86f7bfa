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
  amend: () => amend
});
module.exports = __toCommonJS(stdin_exports);
var import_freeze_advice_shared = require("./freeze-advice.shared.js");
var import_freeze_amendment_file_shared = require("./freeze-amendment-file.shared.js");
var import_freeze_working_law_shared = require("./freeze-working-law.shared.js");
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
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
async function amend(context, request) {
  const { store, signal } = context;
  const { because: reason, reopen = false } = request;
  (0, import_freeze_amendment_file_shared.requireReason)(reason);
  const opened = await (0, import_freeze_working_law_shared.loadWorkingLaw)(store, request.base);
  const law = (0, import_gate_gate_shared.validLaw)(opened.law);
  const ids = [...new Set(request.ids)];
  const chosen = ids.map((id) => (0, import_gate_gate_shared.checkpointNamed)(law, id));
  const drafts = ids.filter((id) => !law.locks.has(id));
  if (drafts.length > 0) throw new import_cli_output_shared.GavelError(drafts.map(import_freeze_amendment_file_shared.notFrozen));
  const executor = await (0, import_freeze_working_law_shared.planProofs)(context, opened, ids, chosen);
  const locks = await (0, import_freeze_working_law_shared.proveInWaves)(context, opened, chosen, (working, id) => proveAmended(executor, working, id, reopen));
  signal.throwIfAborted();
  if (locks.length < ids.length) return;
  const { root } = store.checkout;
  for (const lock of locks) {
    const { checkpoint, hash: to } = lock;
    (0, import_freeze_amendment_file_shared.saveAmendment)(root, { checkpoint, from: law.locks.get(checkpoint).hash, to, reopened: reopen, reason });
    (0, import_cli_output_shared.saveFile)(import_node_path.default.join(root, (0, import_cli_output_shared.lockPath)(checkpoint)), (0, import_gate_gate_shared.formatLock)(lock));
    if (reopen) import_node_fs.default.rmSync(import_node_path.default.join(root, (0, import_cli_output_shared.statePath)(checkpoint)), { force: true });
  }
}
async function proveAmended(executor, working, id, reopen) {
  const { store } = executor;
  const { comparison, head } = working;
  const law = reopen ? await withoutState(store, working.law, id) : working.law;
  const contract = await executor.contract(law, id);
  const reopened = reopen || comparison && (0, import_gate_gate_shared.amendmentsOf)(comparison, id).some((earlier) => earlier.reopened);
  const wasDone = (0, import_gate_gate_shared.stageOf)(comparison?.before ?? law, id) === "done";
  const workIsThere = !reopened && await (0, import_verify_proof_shared.startsDone)(store, law, contract.checkpoint, wasDone);
  const start = workIsThere ? { amendedFrom: comparison?.before.tree ?? (head ? await store.tree(head) : law.tree) } : { entry: await (0, import_freeze_working_law_shared.entryOf)(store, { ...working, law }, id) };
  const proof = await (0, import_verify_proof_shared.prove)(executor, { law, contract, ...start });
  if (proof.lock && proof.lock.hash === contract.lock?.hash && law.tree.id === working.law.tree.id) {
    throw (0, import_cli_output_shared.invalidError)("the contract is as it was frozen, so there is nothing to amend", "Edit the contract first.", { checkpoint: id, path: (0, import_cli_output_shared.lockPath)(id) });
  }
  const hint = (fix) => workIsThere ? `${fix}
If the work is meant to fail the new contract, add --reopen.` : fix;
  const findings = proof.findings.map((found) => found.code === "verifier" ? { ...found, fix: hint(found.fix) } : found);
  return { ...proof, findings: [...findings, ...await (0, import_freeze_advice_shared.adviceFor)(store, law, contract)] };
}
async function withoutState(store, law, id) {
  return (0, import_gate_gate_shared.loadLaw)(store, await store.edit(law.tree, /* @__PURE__ */ new Map([[(0, import_cli_output_shared.statePath)(id), void 0]])));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  amend
});
