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
  saveAutoFixtures: () => saveAutoFixtures
});
module.exports = __toCommonJS(stdin_exports);
var import_harden_promote_shared = require("./harden-promote.shared.js");
var import_syntax_mutators_shared = require("./syntax-mutators.shared.js");
var import_git_hunks_shared = require("./git-hunks.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_syntax_languages_shared = require("./syntax-languages.shared.js");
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
var MOST_FIXTURES = 3;
var MOST_TRIES = 40;
async function saveAutoFixtures(context, id) {
  const { store, ledger, signal } = context;
  const law = await (0, import_gate_gate_shared.loadValidLaw)(store, await (0, import_gate_gate_shared.workingTree)(store));
  const checkpoint = (0, import_gate_gate_shared.checkpointNamed)(law, id);
  if (!checkpoint.adopted && (0, import_gate_gate_shared.stageOf)(law, id) !== "done") {
    const fix2 = `Write a wrong attempt, and save it with: gavel fixture ${id} wrong --restore`;
    throw (0, import_cli_output_shared.invalidError)(`the work of ${id} is still to come, so there is nothing to put a fault into`, fix2, { checkpoint: id });
  }
  const executor = await import_verify_executor_shared.Executor.open(context, [checkpoint], { isReal: (tree) => tree === law.tree.id });
  const contract = await executor.contract(law, id);
  const required = [{ phase: "after", checkpoint: id, check_name: "verifier" }];
  ledger.plan({ tree: law.tree.id, checkpoints: (0, import_gate_gate_shared.plannedCheckpoints)(law), required, ...executor.isolation });
  const work = await (0, import_verify_layers_shared.runLayer)("verifier", executor, contract, (0, import_verify_run_shared.targetOf)(law));
  ledger.record((0, import_verify_layers_shared.layerRow)("after", contract, work));
  if (work.findings.length > 0) return;
  const timeout = Math.ceil(5 + 3 * (work.run?.durationMs ?? 0) / 1e3);
  const { verifier } = contract;
  const hurried = { ...contract, checkpoint: { ...checkpoint, timeout }, verifier: verifier.kind === "script" ? verifier : { ...verifier, cases: verifier.cases.map((one) => ({ ...one, timeout })) } };
  const kinds = /* @__PURE__ */ new Set();
  for (const mutation of await (0, import_harden_promote_shared.chooseMutants)(store, law, checkpoint, { seed: "1", maxMutants: MOST_TRIES })) {
    const { file, edit } = mutation;
    const entry = { ...file.entry, oid: await store.write((0, import_syntax_mutators_shared.applied)(file.text, edit)) };
    const tree = await store.edit(law.tree, /* @__PURE__ */ new Map([[file.path, entry]]));
    const run = await executor.runVerifier(hurried, { ...(0, import_verify_run_shared.targetOf)(law), tree });
    const failed = (0, import_verify_run_shared.namesOf)(run, "failed").join("\n");
    if (!failed || kinds.has(failed) || (0, import_verify_run_shared.namesOf)(run, "passed").length === 0 || run.durationMs >= timeout * 1e3) continue;
    signal.throwIfAborted();
    const saved = (0, import_harden_promote_shared.promote)(store.checkout.root, id, mutation);
    ledger.record({ ...(0, import_verify_layers_shared.rowFor)("mutation", contract, "promote"), output_snippet: saved, passed: true });
    if (kinds.add(failed).size === MOST_FIXTURES) break;
  }
  if (kinds.size > 0) return;
  const message = "no fault that was tried makes one case fail and lets another pass";
  const fix = `The verifier needs two cases or more, and Gavel breaks only JavaScript, TypeScript, Python, Go and Rust. Or put in a bug yourself, and run: gavel fixture ${id} bug --restore`;
  throw new import_cli_output_shared.GavelError([(0, import_cli_output_shared.errorFinding)("weak-proof", message, { fix, checkpoint: id, path: verifier.path })]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  saveAutoFixtures
});
