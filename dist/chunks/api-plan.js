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
  planCommand: () => planCommand
});
module.exports = __toCommonJS(stdin_exports);
var import_loop_steps_patches_shared = require("./loop-steps-patches.shared.js");
var import_loop_state_run_folder_shared = require("./loop-state-run-folder.shared.js");
var import_ledger_saved_rows_shared = require("./ledger-saved-rows.shared.js");
var import_loop_maker_presets_shared = require("./loop-maker-presets.shared.js");
var import_freeze_advice_shared = require("./freeze-advice.shared.js");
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
var import_node_crypto = require("node:crypto");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_path3 = __toESM(require("node:path"));
var GUIDE = `## What to write

Write only under \`.loop-cycle/\`, and not in its \`state/\`, \`locks/\` or \`amendments/\`. Do not do the work itself: another
agent, the maker, does that later. Any other change halts this plan. Leave frozen contracts as they are. Read the project first.

Add each checkpoint to \`.loop-cycle/loop.yml\`, and keep what it holds. Set \`bounds\`, the maker's budget, if it has none.

\`\`\`yaml
version: 1
goal: One line
bounds: { iterations: 5, minutes: 60 }
checkpoints:
  ID:
    deliverable: One line
    scope: [src/thing.mjs]   # all that the work may touch
    needs: []                # the checkpoints that come first
\`\`\`

Each has a contract in \`.loop-cycle/contracts/\`:

- \`ID.spec.md\`: input, output and rules. The maker sees no verifier, so every case must follow from this.
- \`ID.schema.json\`: \`{"type": "object", "required": ["checkpoint"], "properties": {"checkpoint": {"const": "ID"}}}\`
- \`ID.artifacts.md\`: a list of the files that must exist, each in backticks.
- One verifier: \`ID.verify.yml\`, or a script such as \`ID.verify.sh\` that prints TAP.
- \`ID.fixtures/NAME/\`: wrong work, as files at their repository paths, inside the scope.

## What makes a good contract

- **Keep each checkpoint small enough to finish** in one sitting: one behaviour, a few files, a narrow scope.
- **Use a black box where one fits.** It runs a command or calls a function, and the work cannot read or forge it.
  A command's case takes \`args\`, \`stdin\`, \`stdout\`, \`json\`, \`matches\`, \`stderr\` and \`exit\`. For a JavaScript or Python
  function write \`call: src/thing.py#name\` in place of \`run\`, with \`args\` and \`returns\` or \`throws\`.
- **Save wrong work as fixtures.** A good one is the mistake that a hasty maker would make. It passes some case and fails another.
- Cover the edges and the errors. The maker is told the names of failing cases, so keep expected values out of them.
- A verifier runs on a fresh copy with no network, and must fail until the work is there.

\`\`\`yaml
run: node src/thing.mjs
cases:
  - { name: joins words, args: [Two Words], stdout: two-words }
  - { name: wants a title, exit: 2, stderr: usage }
\`\`\`

When you stop, Gavel proves each contract whose prerequisites are done, and tells you what it finds.`;
function plannerBrief(goal, { attempts, bounds, checkpoints }, disputeFile) {
  const feedback = checkpoints[0]?.verdict?.feedback;
  const text = (0, import_cli_output_shared.blocks)("# Turn a goal into checkpoints and contracts", `This is attempt ${attempts + 1} of at most ${bounds.iterations}.`, "## The goal", goal, feedback && (0, import_cli_output_shared.blocks)("## The findings", "Your earlier draft is in place. It did not pass:", (0, import_cli_output_shared.fenced)(feedback)), GUIDE, `If the goal cannot be checked by a program, write why to \`${disputeFile}\` (\`$GAVEL_DISPUTE\`) and stop.`);
  return `${text}
`;
}
var DEFAULT_BOUNDS = "bounds: { iterations: 5 }";
async function loadDraft(store, before, tree) {
  const locks = tree.under(`${import_cli_output_shared.LOCKS_DIR}/`).filter((path4) => !before.tree.has(path4));
  const law = await (0, import_gate_gate_shared.loadLaw)(store, await store.edit(tree, new Map(locks.map((path4) => [path4, void 0]))));
  if (law.configState !== "read" || law.config.settings.bounds.iterations !== void 0) return law;
  const { text } = await (0, import_gate_gate_shared.readSource)(store, law.tree, law.configPath);
  const oid = await store.write(withIterations(text));
  return (0, import_gate_gate_shared.loadLaw)(store, await store.edit(law.tree, /* @__PURE__ */ new Map([[law.configPath, { mode: import_cli_output_shared.MODE.file, oid }]])));
}
function withIterations(text) {
  const document = (0, import_gate_gate_shared.parseDocument)(text);
  if (!document.has("bounds") && /^version:/m.test(text)) return text.replace(/^version:.*(\r?\n|$)/m, (line, end) => `${line}${end ? "" : "\n"}${DEFAULT_BOUNDS}${end}`);
  document.set("bounds", document.createNode({ ...document.toJS().bounds, iterations: 5 }, { flow: true }));
  return document.toString({ lineWidth: 0 });
}
function plannedDrafts(before, after) {
  return (0, import_gate_gate_shared.checkpointsAt)(after, "draft").filter((draft) => draft.definition !== before.config.checkpoints.get(draft.id)?.definition || (0, import_gate_gate_shared.contractFiles)(after.tree, draft).some((path4) => !(0, import_cli_output_shared.sameEntry)(before.tree.get(path4), after.tree.get(path4))));
}
function plannerDrift(before, after) {
  const drafts = (0, import_gate_gate_shared.checkpointsAt)(after, "draft");
  const isProtectedTest = ({ path: path4, before: old }) => !old && (0, import_runners_test_files_shared.mayBelongToTests)(path4) && drafts.some(({ protects }) => protects.matches(path4));
  const fix = "A planner writes contracts, and leaves the work to the maker.";
  return before.tree.changesTo(after.tree).filter((change) => !(0, import_cli_output_shared.isInLawDir)(change.path) && !isProtectedTest(change)).map((change) => (0, import_cli_output_shared.errorFinding)("drift", `a file outside the law is ${(0, import_gate_gate_shared.verbFor)(change)}`, { fix, path: change.path }));
}
async function draftFaults(store, before, after) {
  if (after.problems.length > 0) return after.problems;
  const fix = "Put it back. Only a person amends a frozen contract.";
  const records = before.tree.changesTo(after.tree).filter(({ path: path4 }) => path4.startsWith(`${import_cli_output_shared.LOCKS_DIR}/`) || path4.startsWith(`${import_cli_output_shared.AMENDMENTS_DIR}/`)).map((change) => (0, import_cli_output_shared.errorFinding)("unusable-plan", `a lock or an amendment is ${(0, import_gate_gate_shared.verbFor)(change)}`, { fix, path: change.path }));
  const frozen = [...records, ...(await (0, import_gate_gate_shared.mismatches)(store, after)).map((finding) => ({ ...finding, fix }))];
  if (frozen.length > 0 || plannedDrafts(before, after).length > 0) return frozen;
  const how = { fix: "Add at least one to loop.yml, with its contract.", path: after.configPath };
  return [(0, import_cli_output_shared.errorFinding)("unusable-plan", "the plan has no checkpoint", how)];
}
async function judgeDraft(loop, base, before, draft, drift) {
  const { store } = loop.context;
  const faults = drift.length > 0 ? drift : await draftFaults(store, before, draft);
  const drafts = faults.length > 0 ? [] : plannedDrafts(before, draft);
  const findings = [...faults, ...(await Promise.all(drafts.map(({ id }) => readingOf(store, draft, id)))).flat()];
  const ready = findings.some(import_cli_output_shared.isError) ? [] : drafts.filter(({ needs }) => needs.every((need) => (0, import_gate_gate_shared.stageOf)(draft, need) === "done"));
  const working = { law: draft, head: base };
  let locks = [];
  const proof = await (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, async (own) => {
    const executor = await (0, import_freeze_working_law_shared.planProofs)(own, working, ready.map(({ id }) => id), ready);
    own.ledger.record({ phase: "after", check_name: "law", passed: !findings.some(import_cli_output_shared.isError), findings });
    locks = await (0, import_freeze_working_law_shared.proveInWaves)(own, working, ready, async ({ law: law2 }, id) => {
      const contract = await executor.contract(law2, id);
      const entry = contract.checkpoint.adopted ? void 0 : { tree: law2.tree, origin: "working-tree" };
      return (0, import_verify_proof_shared.prove)(executor, { law: law2, contract, entry });
    });
  });
  const law = await (0, import_freeze_working_law_shared.withLocks)(store, draft, locks);
  if (proof.report.verdict !== "pass") return { rows: proof.rows, errors: proof.report.findings.filter(import_cli_output_shared.isError), law };
  const head = await store.commit(law.tree.id, [base]);
  const gated = await (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, (own) => (0, import_gate_gate_shared.gate)(own, { base, head, approver: async ({ kind }) => kind === "law" ? { granted: true, by: "a trial of gavel plan" } : { granted: false, how: "" } }));
  const errors = gated.report.findings.filter(import_cli_output_shared.isError);
  const more = errors.length > 0 ? errors : await settingsWarnings(store, base, head);
  const known = { law_digest: gated.report.law_digest, checkpoints: (0, import_gate_gate_shared.plannedCheckpoints)(law) };
  const rows = proof.rows.map((row) => {
    if (row.plan) return { ...row, plan: { ...row.plan, ...known } };
    return row.check_name === "law" ? { ...row, passed: errors.length === 0, findings: [...row.findings, ...more] } : row;
  });
  return { rows, errors, law };
}
async function readingOf(store, law, id) {
  const contract = await (0, import_cli_output_shared.valueOrError)(() => (0, import_law_contract_shared.loadContract)(store, law, id));
  return contract instanceof import_cli_output_shared.GavelError ? contract.findings : (0, import_freeze_advice_shared.adviceFor)(store, law, contract);
}
async function settingsWarnings(store, base, head) {
  const { before, after, changedSettings } = await (0, import_gate_gate_shared.compare)(store, base, head);
  const keys = changedSettings.filter((key) => key !== "goal" && key !== "bounds");
  if (before.configState === "missing" || keys.length === 0) return [];
  const advice = { fix: "Read those changes before you approve.", path: after.configPath };
  return [(0, import_cli_output_shared.warningFinding)("advice", `the planner also changed ${(0, import_cli_output_shared.formatList)(keys)}`, advice)];
}
var PLAN_STEP = "plan";
async function draftPlan(loop, goal, repository) {
  const { context, eventLog, run } = loop;
  const { makerDir, worktree, law, base } = repository;
  const progress = (0, import_loop_steps_patches_shared.progressOf)(eventLog.events);
  const attempt = progress.attempts + 1;
  (0, import_cli_output_shared.removeTree)((0, import_loop_steps_patches_shared.notesOf)(makerDir));
  eventLog.record({ type: "attempt-started", checkpoint: PLAN_STEP, attempt, base });
  const brief = plannerBrief(goal, progress, (0, import_loop_steps_patches_shared.notesIn)(makerDir).GAVEL_DISPUTE);
  const result = await (0, import_loop_steps_patches_shared.callAgent)(loop, makerDir, attempt, brief, { GAVEL_ATTEMPT: String(attempt) });
  const changes = await worktree.changes(repository.isFromSetup);
  const tree = await context.store.edit(law.tree, new Map(changes.map(({ path: path4, after }) => [path4, after])));
  await (0, import_loop_steps_patches_shared.saveWork)(context.store, run, attempt, law.tree, tree);
  const ended = (0, import_loop_steps_patches_shared.recordAttempt)(loop, repository, { checkpoint: PLAN_STEP, attempt, tree, forbidden: [] }, result);
  repository.start = tree;
  (0, import_loop_steps_patches_shared.refuseIdleAgent)(loop, ended, result);
}
async function rulePlan(loop, goal, { base, law: before, start }) {
  const { context, eventLog, run } = loop;
  const { store } = context;
  const progress = (0, import_loop_steps_patches_shared.progressOf)(eventLog.events);
  const attempt = progress.attempts;
  const draft = await loadDraft(store, before, start);
  const drift = plannerDrift(before, draft);
  const { rows, errors, law } = await judgeDraft(loop, base, before, draft, drift);
  (0, import_ledger_saved_rows_shared.saveRows)(run, `gate-${attempt}`, rows.map((row) => ({ ...row, findings: row.findings.map(asPlannersFault) })));
  const record = (outcome, landed) => eventLog.record({ type: "ruled", checkpoint: PLAN_STEP, attempt, outcome, signature: (0, import_cli_output_shared.digestOf)(errors.map(({ code, path: path4 = "", message }) => [code, path4, message.split("\n", 1)])), findings: errors, feedback: (0, import_gate_gate_shared.renderFindings)(errors, { color: false }), undo: [], landed });
  if (errors.length === 0) {
    const message = `${(0, import_cli_output_shared.clip)(`Plan: ${goal.replace(/^#+\s*/, "").split("\n", 1)[0]}`, 72)}

${goal}`;
    await (0, import_loop_steps_patches_shared.advanceBranch)(store, progress, await (0, import_loop_steps_patches_shared.commitOn)(store, base, law.tree.id, message), (landed) => record("pass", landed));
    return rows;
  }
  record(drift.length > 0 ? "drift" : "fail");
  const refusal = progress.checkpoints[0]?.work?.refusal;
  if (refusal !== void 0) throw (0, import_loop_steps_patches_shared.refusalError)(loop, refusal);
  return rows;
}
var asPlannersFault = (finding) => import_cli_output_shared.CANNOT_RULE.has(finding.code) && finding.code !== "environment" ? { ...finding, code: "unusable-plan" } : finding;
var REASONS = { iterations: "the planner has had all its attempts", tokens: "the token budget is spent, or the planner reported no token use", minutes: "the time limit is reached", spin: "the draft failed in the same way twice in a row", drift: "the planner changed files outside the settings and contracts", dispute: "the planner contests the goal", cancelled: "the plan was cancelled" };
function endPlan(loop, law, outcome) {
  const { context, eventLog, run } = loop;
  const progress = (0, import_loop_steps_patches_shared.progressOf)(eventLog.events);
  const stopped = (0, import_loop_steps_patches_shared.stoppedBy)(outcome);
  const { attempts: iterations, tokens, checkpoints } = progress;
  const branch = progress.commits.length > 0 ? progress.branch : null;
  const minutes = Math.round(eventLog.elapsedMs / 60) / 1e3;
  (0, import_loop_steps_patches_shared.writeRunLedger)(context.ledger, { run, events: eventLog.events, progress, law }, { rows: "rows" in outcome ? outcome.rows : void 0, loop: stopped === "fail" || stopped === "error" ? void 0 : { stopped, iterations, branch, tokens, minutes }, findings: "fault" in outcome ? context.explain(outcome.fault) : [] });
  eventLog.record({ type: "ended", stopped });
  if (stopped === "done") return [`The branch ${branch} holds the plan. Nothing is pushed.`, "Read its contracts, and approve them in a pull request. Once that is merged, `gavel run` does the work."];
  const why = `Stopped (${stopped}): ${REASONS[stopped] ?? "Gavel could not judge"}.`;
  const next = "Finish the last draft by hand, or plan again with a clearer goal or higher bounds.";
  const { findings, patches } = (0, import_loop_steps_patches_shared.evidenceFor)(loop, progress);
  const dispute = checkpoints[0]?.work?.dispute;
  const text = (0, import_cli_output_shared.blocks)(`# Handoff: ${stopped}`, `${why} ${next}`, dispute && (0, import_cli_output_shared.blocks)("The planner says:", (0, import_cli_output_shared.fenced)(dispute)), findings.length > 0 && (0, import_cli_output_shared.blocks)("## Open findings", (0, import_cli_output_shared.fenced)((0, import_gate_gate_shared.renderFindings)(findings, { color: false }))), patches.length > 0 && (0, import_cli_output_shared.blocks)("## The last draft", ...patches.map(import_loop_steps_patches_shared.patchSection)));
  const file = import_node_path2.default.join(context.out, import_loop_steps_patches_shared.HANDOFF);
  (0, import_cli_output_shared.saveFile)(file, context.secrets.mask(`${text}
`));
  return [why, next, `The handoff is ${file}`];
}
var DEFAULT_ATTEMPTS = 3;
function readGoal(cwd, typed) {
  const file = import_node_path3.default.resolve(cwd, typed);
  const isFile = import_node_fs2.default.existsSync(file) && import_node_fs2.default.statSync(file).isFile();
  if (!isFile && /^\S+\.(md|txt)$/i.test(typed)) throw (0, import_cli_output_shared.invalidError)(`there is no file ${typed}`, "Name a file with the goal, or give the goal in words.");
  const goal = (isFile ? (0, import_gate_gate_shared.sourceOf)(typed, import_node_fs2.default.readFileSync(file)).text : typed).replaceAll("\r\n", "\n").trim();
  if (goal === "") throw (0, import_cli_output_shared.invalidError)("the goal is empty", "Say what is to be made, in words or in a file.");
  return goal;
}
async function startOfPlan(store) {
  const { checkout } = store;
  const [base, uncommitted] = await Promise.all([(0, import_cli_output_shared.resolveCommit)(checkout, "HEAD"), (0, import_gate_gate_shared.uncommittedPaths)(checkout)]);
  const law = await (0, import_gate_gate_shared.loadLaw)(store, await store.tree(base));
  if (law.configState === "missing" && uncommitted.some(import_cli_output_shared.isInLawDir)) throw (0, import_cli_output_shared.invalidError)("the settings are not committed, and a plan starts from HEAD", "Commit .loop-cycle/ first.");
  const faults = [...law.problems, ...await (0, import_gate_gate_shared.mismatches)(store, law)];
  if (faults.length > 0) throw new import_cli_output_shared.GavelError(faults);
  const ends = await (0, import_cli_output_shared.valueOrError)(() => (0, import_cli_output_shared.resolveEnds)(checkout, void 0, "HEAD"));
  const protectedLaw = ends instanceof import_cli_output_shared.GavelError ? law : await (0, import_gate_gate_shared.loadLaw)(store, await store.tree(ends.base));
  const least = (key) => [protectedLaw, law].flatMap(({ config }) => config.settings.bounds[key] ?? []).sort((a, b) => a - b)[0];
  const bounds = { iterations: least("iterations") ?? DEFAULT_ATTEMPTS, tokens: least("tokens"), minutes: least("minutes") };
  return { base, law, bounds, uncommitted: uncommitted.length };
}
async function planGoal(context, { goal, planner, onEvent }) {
  const { store, scratch, secrets } = context;
  (0, import_loop_steps_patches_shared.removeHandoff)(context.out);
  const start = await startOfPlan(store);
  const { base, law, bounds, uncommitted } = start;
  if (context.sandbox === "required") await (0, import_loop_steps_patches_shared.refuseIfUnready)(context, law, []);
  for (const name of law.config.settings.env.pass) secrets.add(context.env[name]);
  const run = { id: (0, import_node_crypto.randomBytes)(3).toString("hex"), folder: import_node_path.default.join(scratch, "plan") };
  const branch = await (0, import_loop_steps_patches_shared.branchFor)(store.checkout, run.id, "gavel-plan");
  const makerDir = (0, import_loop_steps_patches_shared.newMakerDir)(store.checkout, "planner");
  const { loop, outcomeOf, close } = (0, import_loop_steps_patches_shared.openLoop)(context, { run, maker: planner, role: "planner", onEvent }, bounds);
  try {
    const order = [{ id: PLAN_STEP, draft: false, irreversible: false, after: [] }];
    const settings = { branch, bounds, maker: secrets.mask(planner.command), reviewed: [], uncommitted };
    loop.eventLog.record({ type: "started", format: import_loop_state_run_folder_shared.RUN_FORMAT, base, named: [], order, ...settings });
    const outcome = await preparePlanner(loop, makerDir, start).then((repository) => drivePlanner(loop, goal, repository)).catch(outcomeOf);
    return endPlan(loop, law, outcome);
  } finally {
    close();
    (0, import_loop_steps_patches_shared.removeMakerDir)(makerDir);
  }
}
async function preparePlanner(loop, makerDir, { base, law }) {
  const { store, env, signal } = loop.context;
  import_node_fs.default.mkdirSync(makerDir.folder, { mode: 448 });
  const worktree = new import_loop_steps_patches_shared.Worktree(store, (0, import_loop_steps_patches_shared.repositoryOf)(makerDir), law.tree);
  await worktree.create(signal);
  await (0, import_loop_steps_patches_shared.ensureHistory)(makerDir, env, signal);
  const repository = { makerDir, worktree, base, law, start: law.tree };
  const made = new Set(await (0, import_loop_steps_patches_shared.setUpRepository)(loop, repository));
  const isOutput = (0, import_loop_steps_patches_shared.namedBySetup)(law, "outputs");
  return { ...repository, isFromSetup: (file) => made.has(file) || isOutput(file) };
}
async function drivePlanner(loop, goal, repository) {
  const { eventLog } = loop;
  for (let rows = []; ; ) {
    const decision = (0, import_loop_steps_patches_shared.decide)((0, import_loop_steps_patches_shared.progressOf)(eventLog.events), { elapsedMs: eventLog.elapsedMs, busy: /* @__PURE__ */ new Set(), makers: 1 });
    if (decision.step === "halt") return decision;
    if (decision.step === "chain") return { rows };
    if (decision.step === "judge") rows = await rulePlan(loop, goal, repository);
    else await draftPlan(loop, goal, repository);
  }
}
async function planCommand({ goal, planner, onEvent }, options) {
  let notes = [];
  const result = await (0, import_cli_output_shared.runCommand)({ ...options, mode: "plan" }, async (context) => {
    if (!planner) throw (0, import_cli_output_shared.invalidError)("no agent was named to write the plan", "Give --planner a shell command, or use --preset.");
    notes = await planGoal(context, { goal: readGoal(options.cwd, goal), planner, onEvent });
  });
  return { ...result, notes };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  planCommand
});
