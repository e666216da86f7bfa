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
  replay: () => replay
});
module.exports = __toCommonJS(stdin_exports);
var import_reproduce_history_shared = require("./reproduce-history.shared.js");
var import_verify_control_shared = require("./verify-control.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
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
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function differences(then, now, uncounted) {
  const alike = maskedAlike([...then, ...now]);
  const comparable = (row) => ({ ...row, cases: uncounted.has(row.checkpoint ?? "") ? void 0 : row.cases, findings: row.findings.filter(({ code }) => code !== "unpinned").map(({ path, cases, ...rest }) => ({ ...rest, path: path && alike(path), cases: cases?.map(alike) })) });
  const titles = new Set(then.map(import_cli_output_shared.titleOf));
  const added = now.filter((row) => row.passed && /^(control|suspicious)$/.test(row.check_name) && !titles.has((0, import_cli_output_shared.titleOf)(row)));
  const controlled = new Set(added.filter((row) => row.check_name === "control").map((row) => row.checkpoint));
  const isAddition = (row) => added.includes(row) || row.check_name.startsWith("fixture:") && row.phase !== "proof" && controlled.has(row.checkpoint);
  const before = resultsOf(then.map(comparable));
  const after = resultsOf(now.filter((row) => !isAddition(row)).map(comparable));
  return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [was, is] = [before.get(name), after.get(name)];
    if (was?.exact === is?.exact) return [];
    return [`${name}: was ${was?.shown ?? "not run"}; is ${is?.shown ?? "not run"}`];
  });
}
function maskedAlike(rows) {
  const names = rows.flatMap(({ findings }) => findings.flatMap(({ path = "", cases = [] }) => [path, ...cases]));
  const masked = [...new Set(names.filter((name) => name.includes(import_cli_output_shared.MASK)))];
  return (name) => masked.find((pattern) => (0, import_cli_output_shared.fitsWildcard)(name, pattern)) ?? name;
}
function resultsOf(rows) {
  const checks = [...(0, import_cli_output_shared.groupBy)(rows.filter(isResult), import_cli_output_shared.titleOf)].sort(([a], [b]) => (0, import_cli_output_shared.byCodeUnit)(a, b));
  return new Map([...claimsOf((0, import_cli_output_shared.reportOf)(rows, null)).map(([name, text]) => [name, { exact: text, shown: text }]), ...checks.map(([title, own]) => [title, { exact: outcomes(own), shown: outcomes(own, 5) }])]);
}
function claimsOf({ verdict, complete, tree, law_digest, drift_digest, tests_digest, checkpoints, suites }) {
  return [["the verdict", complete ? verdict : `${verdict}, with not every rule applied`], ["the tree", tree ?? "none"], ["the law digest", law_digest ?? "none"], ["the drift digest", drift_digest ?? "none"], ["the tests digest", tests_digest ?? "none"], ...checkpoints.map(({ id, status, state, claimed, hash }) => [`the checkpoint ${id}`, [status, state, claimed && "claimed", hash].filter(Boolean).join(", ")]), ...suites.map(({ id, status, proved }) => [`the suite ${id}`, `${status}, ${proved.length} proved`])];
}
function isResult({ plan, standing, phase, check_name }) {
  if (phase === "baseline" && check_name.startsWith("suite:")) return false;
  return !plan && !standing && check_name !== "setup" && !check_name.startsWith("tool:");
}
function outcomes(rows, most = Number.POSITIVE_INFINITY) {
  const outcome = (row) => {
    const causes = row.findings.flatMap(({ code, level, path, cases = [] }) => {
      const kind = level === "error" ? code : `${code} warning`;
      return cases.length > 0 ? cases.map((name) => `${kind}: ${name}`) : [path ? `${kind}: ${path}` : kind];
    });
    return causes.length === 0 ? (0, import_cli_output_shared.resultOf)(row) : `${(0, import_cli_output_shared.resultOf)(row)} (${(0, import_cli_output_shared.formatList)(causes.sort(), most)})`;
  };
  return [...new Set(rows.map(outcome))].sort().join(" and ");
}
var COMPARISON = { phase: "after", checkpoint: null, check_name: "replay" };
async function replay(context, { original, times = 1, notes }) {
  const { ledger, store, secrets, signal } = context;
  (0, import_cli_output_shared.checkRowsToWrite)(times * original.rows.length);
  await requireSubject(store, original);
  const required = Array.from({ length: times }, () => COMPARISON);
  const earlierRulings = async () => original.rows.flatMap(({ review }) => review?.ruling ?? []);
  const copy = ({ seq: _seq, prev: _prev, plan, ...row }) => {
    if (!plan) ledger.record({ ...row, findings: row.findings.map(demoted) });
    else if (ledger.rows.length === 0) ledger.plan({ ...plan, mode: "reproduce", replays: original.end, required });
  };
  for (let round = 0; round < times; round++) {
    const again = new import_cli_output_shared.Ledger({ mode: "gate", taskId: original.rows[0].task_id, secrets, onRow: copy });
    try {
      await judgeAgain({ ...context, fromScratch: true, ledger: again, earlierRulings }, original);
    } catch (thrown) {
      signal.throwIfAborted();
      again.recordAbort(context.explain(thrown));
    }
    await compare(context, original, again.rows, notes);
  }
}
var isMachineFault = (finding) => (0, import_cli_output_shared.isError)(finding) && finding.code === "environment";
var demoted = (finding) => isMachineFault(finding) ? finding : (0, import_cli_output_shared.asWarning)(finding);
function judgeAgain(context, { subject }) {
  if (subject.mode === "reproduce") return (0, import_reproduce_history_shared.runChain)(context, subject.head, subject.times ?? 1);
  const { mode: _mode, tree: _tree, approvals, queue, ...request } = subject;
  const approver = async ({ kind, digest }) => {
    const approval = approvals.find((given) => given.kind === kind && given.digest === digest);
    return approval ? { granted: true, by: approval.by } : { granted: false, how: "The ledger records no approval." };
  };
  const entries = queue?.map(({ authored_head: authoredHead, ...entry }) => ({ ...entry, approver, authoredHead, fetchAuthored: () => requireCommits(context.store, authoredHead ? [authoredHead] : []) }));
  return (0, import_gate_gate_shared.gate)(context, { ...request, approver, queue: entries });
}
async function compare({ ledger, store }, original, rows, notes) {
  const report = (0, import_cli_output_shared.reportOf)(rows, null);
  const findings = report.findings.filter(isMachineFault);
  if (findings.length > 0) return ledger.record({ ...COMPARISON, tree: report.tree, passed: false, findings });
  const lines = differences(original.rows, rows, await withOptionalCases(store, report.tree));
  if (lines.length > 0) {
    const { reproduced } = await (0, import_reproduce_history_shared.loadHistory)(store, notes);
    const message = ["judging the same commits again gives another result", ...(0, import_cli_output_shared.truncateList)(lines, 15), ...(0, import_reproduce_history_shared.environmentChanges)(original.rows, rows), ...reproduced ? [(0, import_reproduce_history_shared.lastReproduced)(reproduced)] : []];
    const fix = "Find what the checks depend on besides the repository, and pin it. Until then, trust neither result.";
    findings.push((0, import_cli_output_shared.errorFinding)("not-reproduced", message.join("\n"), { fix }));
  }
  const same = `Reproduced: the ledger's verdict, ${report.verdict}, and the result of each of its checks.`;
  const passed = findings.length === 0;
  ledger.record({ ...COMPARISON, tree: report.tree, output_snippet: passed ? same : lines.join("\n"), passed, findings });
}
async function withOptionalCases(store, tree) {
  if (tree === null) return /* @__PURE__ */ new Set();
  const { checkpoints } = (await (0, import_gate_gate_shared.loadLaw)(store, await store.treeById(tree))).config;
  return new Set([...checkpoints.values()].filter(({ optionalCases }) => optionalCases.length > 0).map(({ id }) => id));
}
async function requireCommits(store, ids) {
  const missing = [];
  for (const id of new Set(ids)) {
    if (await (0, import_cli_output_shared.firstCommit)(store.checkout, [id]) !== id) missing.push(id);
  }
  if (missing.length > 0) {
    throw (0, import_cli_output_shared.environmentError)(`this clone lacks commits that the ledger judged: ${(0, import_cli_output_shared.formatList)(missing)}`, `Fetch them: git fetch origin ${missing.join(" ")}`);
  }
}
async function requireSubject(store, { subject }) {
  const ends = subject.mode === "reproduce" ? [] : [subject, ...subject.queue ?? []];
  await requireCommits(store, [subject.head, ...ends.flatMap(({ base, head }) => [base, head])]);
  if (subject.mode === "reproduce" || !subject.uncommitted) return;
  const candidate = await (0, import_gate_gate_shared.mergedTree)(store, subject.base, await (0, import_gate_gate_shared.workingCommit)(store, subject.head));
  if (candidate.id !== subject.tree) {
    throw (0, import_cli_output_shared.environmentError)("the ledger judged uncommitted changes, and the working tree no longer holds them", "Commit the work, run the gate with --head, and replay that ledger.");
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  replay
});
