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
  objectionToStop: () => objectionToStop
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_check_shared = require("./gate-check.shared.js");
var import_setup_check_rules_shared = require("./setup-check-rules.shared.js");
var import_setup_init_first_config_shared = require("./setup-init-first-config.shared.js");
var import_setup_init_detect_shared = require("./setup-init-detect.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_gate_suites_shared = require("./gate-suites.shared.js");
var import_syntax_mutators_shared = require("./syntax-mutators.shared.js");
var import_suite_suspicious_test_aware_shared = require("./suite-suspicious-test-aware.shared.js");
var import_git_hunks_shared = require("./git-hunks.shared.js");
var import_suite_strength_import_graph_shared = require("./suite-strength-import-graph.shared.js");
var import_agents_commands_shared = require("./agents-commands.shared.js");
var import_agents_formats_shared = require("./agents-formats.shared.js");
var import_agents_names_shared = require("./agents-names.shared.js");
var import_suite_run_suite_shared = require("./suite-run-suite.shared.js");
var import_suite_test_sources_shared = require("./suite-test-sources.shared.js");
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_law_suite_settings_shared = require("./law-suite-settings.shared.js");
var import_suite_renames_spelling_shared = require("./suite-renames-spelling.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_syntax_languages_shared = require("./syntax-languages.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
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
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
async function judgeWorkingTree(context, call, lastPass) {
  const { store, ledger } = context;
  const { base, head: committed } = await (0, import_cli_output_shared.resolveEnds)(store.checkout, call.base, "HEAD");
  const head = await (0, import_gate_gate_shared.workingCommit)(store, committed);
  const [before, after] = await Promise.all([store.tree(base), (0, import_gate_gate_shared.mergedTree)(store, base, head)]);
  const isUnchanged = before.changesTo(after).every(({ path: path3 }) => import_agents_formats_shared.INSTALLED_FILES.has(path3));
  if (isUnchanged || lastPass.wasOf(base, after.id)) return ledger.plan({ complete: false });
  const request = { base, head, author: await authorOf(store.checkout), agent: import_agents_names_shared.AGENT_TITLES[call.agent], approver: async () => ({ granted: false, how: "If it is meant, a person approves it on the pull request." }) };
  const narrowed = { ...context, onlyReached: true };
  if (import_cli_output_shared.CONFIG_PATHS.some((path3) => before.has(path3))) await (0, import_gate_gate_shared.gate)(narrowed, request);
  else await (0, import_gate_check_shared.checkChange)(narrowed, request, await (0, import_setup_check_rules_shared.checkRulesFor)(context, base));
}
async function authorOf(checkout) {
  const setting = async (key) => (await (0, import_cli_output_shared.tryGit)(["config", key], checkout.git)).stdout.toString().trim();
  return await setting("gavel.author") || await setting("user.name") || "the user";
}
var LastPass = class {
  #file;
  #session;
  #unsaved;
  constructor({ gitDir }, session) {
    this.#file = import_node_path2.default.join(gitDir, "gavel", "hook-passed");
    this.#session = session;
  }
  wasOf(base, tree) {
    if (this.#session === void 0) return false;
    this.#unsaved = (0, import_cli_output_shared.digestOf)([this.#session, base, tree]);
    return import_node_fs2.default.existsSync(this.#file) && import_node_fs2.default.readFileSync(this.#file, "utf8") === this.#unsaved;
  }
  save() {
    return (0, import_cli_output_shared.unlessDiskRefuses)(() => {
      if (this.#unsaved) (0, import_cli_output_shared.saveFile)(this.#file, this.#unsaved);
    });
  }
};
var LONGEST_FINDINGS = 8e3;
var ADVICE = "Fix what your work caused, and do not weaken a test or a contract to do so. If the task itself calls for one of these changes, or you did not make it, leave it and tell the user. You are sent back only this once.";
async function objectionToStop(call) {
  if (call.input.mustStop) return void 0;
  const checkout = await projectOf(call);
  const caller = callerOf(call);
  if ((0, import_cli_output_shared.roleInRepository)(checkout.root) || caller !== call.agent && (0, import_agents_commands_shared.hasHooks)(checkout.root, caller)) return void 0;
  const lastPass = new LastPass(checkout, call.input.session);
  const { report } = await (0, import_cli_output_shared.runCommand)({ ...call, cwd: checkout.root, mode: "hook", out: false }, (context) => judgeWorkingTree(context, call, lastPass));
  const errors = report.findings.filter((finding) => (0, import_cli_output_shared.isError)(finding) && !isOfInstallation(finding));
  if (errors.length === 0) return void await lastPass.save();
  const isMachines = (finding) => import_cli_output_shared.CANNOT_RULE.has(finding.code) && !/^(setup|service)-failed$/.test(finding[import_cli_output_shared.KIND]?.name ?? "");
  if (errors.every(isMachines)) throw new import_cli_output_shared.GavelError(errors);
  const findings = (0, import_cli_output_shared.truncateMiddle)((0, import_gate_gate_shared.renderFindings)(errors, { color: false }), LONGEST_FINDINGS);
  return (0, import_cli_output_shared.blocks)("Gavel has judged the working tree, and it does not pass.", findings, ADVICE);
}
async function projectOf({ agent, input, cwd, env, signal }) {
  const given = [...input.folders, env[import_agents_formats_shared.AGENT_FORMATS[agent].rootVariable ?? ""] ?? cwd];
  const folders = given.map((folder) => import_node_path.default.resolve(cwd, folder)).filter((folder) => import_node_fs.default.existsSync(folder));
  let first;
  for (const folder of new Set(folders)) {
    const checkout = await (0, import_cli_output_shared.valueOrError)(() => (0, import_cli_output_shared.findCheckout)(folder, env, signal));
    if (checkout instanceof import_cli_output_shared.GavelError) continue;
    if ((0, import_agents_commands_shared.hasHooks)(checkout.root, agent)) return checkout;
    first ??= checkout;
  }
  return first ?? (0, import_cli_output_shared.findCheckout)(folders[0] ?? cwd, env, signal);
}
function callerOf({ agent, input }) {
  return input.isFromCursor ? "cursor" : agent;
}
var isOfInstallation = ({ code, path: file = "" }) => code === "drift" && import_agents_formats_shared.INSTALLED_FILES.has(file);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  objectionToStop
});
