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
  verify: () => verify
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_runner_shared = require("./verify-runner.shared.js");
var import_verify_planned_shared = require("./verify-planned.shared.js");
var import_git_links_shared = require("./git-links.shared.js");
var import_verify_missing_program_shared = require("./verify-missing-program.shared.js");
var import_git_snapshot_shared = require("./git-snapshot.shared.js");
var import_workspace_view_shared = require("./workspace-view.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_law_fixtures_shared = require("./law-fixtures.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_git_refs_shared = require("./git-refs.shared.js");
var import_git_command_shared = require("./git-command.shared.js");
var import_core_scratch_shared = require("./core-scratch.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_law_shape_shared = require("./law-shape.shared.js");
var import_zod_v4_mini_checks_shared = require("./zod-v4-mini-checks.shared.js");
var import_zod_v4_mini_schemas_shared = require("./zod-v4-mini-schemas.shared.js");
var import_law_yaml_shared = require("./law-yaml.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_law_json_shared = require("./law-json.shared.js");
var import_core_async_shared = require("./core-async.shared.js");
var import_law_source_shared = require("./law-source.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_verify_cases_collector_shared = require("./verify-cases-collector.shared.js");
var import_core_limits_shared = require("./core-limits.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
async function verify(context, ids) {
  const { ledger, store } = context;
  const law = await (0, import_law_law_shared.loadValidLaw)(store, await (0, import_git_snapshot_shared.workingTree)(store));
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => (0, import_law_law_shared.checkpointNamed)(law, id)) : (0, import_law_law_shared.checkpointsAt)(law, "done");
  const sealed = Boolean(context.env.GAVEL_SEAL_KEY);
  const runner = await import_verify_runner_shared.Runner.open(context, chosen);
  ledger.plan({
    head: await (0, import_git_refs_shared.firstCommit)(store.checkout, ["HEAD"]) ?? null,
    tree: law.tree.id,
    checkpoints: (0, import_verify_planned_shared.plannedCheckpoints)(law),
    required: chosen.flatMap(({ id }) => (0, import_verify_runner_shared.layerKeys)(id, { sealed: sealed && law.tree.has((0, import_law_paths_shared.sealedPath)(id)) })),
    ...runner.isolation
  });
  const findings = await (0, import_law_law_shared.mismatches)(
    store,
    law,
    chosen.map(({ id }) => id)
  );
  ledger.record({ phase: "after", check_name: "law", tree: law.tree.id, passed: findings.length === 0, findings });
  const tasks = chosen.map(({ id }) => ({
    checkpoint: id,
    async run() {
      const contract = await runner.contract(law, id);
      for (const layer of await (0, import_verify_runner_shared.runLayers)(runner, contract, (0, import_verify_run_shared.subjectOf)(law), { sealed }))
        ledger.record((0, import_verify_runner_shared.layerRow)("after", contract, layer));
    }
  }));
  await (0, import_verify_tasks_shared.runTasks)(context, tasks);
}
