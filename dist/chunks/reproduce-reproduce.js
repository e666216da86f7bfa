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
  DEFAULT_TIMES: () => import_reproduce_reproduce_shared.DEFAULT_TIMES,
  reproduce: () => import_reproduce_reproduce_shared.reproduce
});
module.exports = __toCommonJS(stdin_exports);
var import_reproduce_reproduce_shared = require("./reproduce-reproduce.shared.js");
var import_reproduce_surroundings_shared = require("./reproduce-surroundings.shared.js");
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_verify_control_shared = require("./verify-control.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_verify_runner_shared = require("./verify-runner.shared.js");
var import_verify_planned_shared = require("./verify-planned.shared.js");
var import_git_links_shared = require("./git-links.shared.js");
var import_verify_missing_program_shared = require("./verify-missing-program.shared.js");
var import_workspace_view_shared = require("./workspace-view.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_law_fixtures_shared = require("./law-fixtures.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_ledger_verdict_shared = require("./ledger-verdict.shared.js");
var import_ledger_row_shared = require("./ledger-row.shared.js");
var import_ledger_review_shared = require("./ledger-review.shared.js");
var import_git_refs_shared = require("./git-refs.shared.js");
var import_git_command_shared = require("./git-command.shared.js");
var import_core_scratch_shared = require("./core-scratch.shared.js");
var import_report_rows_shared = require("./report-rows.shared.js");
var import_core_codes_shared = require("./core-codes.shared.js");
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
