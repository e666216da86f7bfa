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
  planLoop: () => planLoop,
  progressAt: () => progressAt,
  runLoop: () => runLoop
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_signature_shared = require("./ledger-signature.shared.js");
var import_loop_steps_patches_shared = require("./loop-steps-patches.shared.js");
var import_loop_state_run_folder_shared = require("./loop-state-run-folder.shared.js");
var import_ledger_saved_rows_shared = require("./ledger-saved-rows.shared.js");
var import_freeze_working_law_shared = require("./freeze-working-law.shared.js");
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_fs3 = __toESM(require("node:fs"));
function orderOf(law, ids) {
  for (const id of ids) (0, import_gate_gate_shared.checkpointNamed)(law, id);
  const wanted = /* @__PURE__ */ new Set([...ids, ...(0, import_gate_gate_shared.prerequisitesOf)(law.config, ids)]);
  const chosen = (0, import_gate_gate_shared.inOrderOfNeeds)(law.config).filter((id) => (0, import_gate_gate_shared.stageOf)(law, id) !== "done" && (ids.length === 0 || wanted.has(id))).map((id) => (0, import_gate_gate_shared.checkpointNamed)(law, id)).map((checkpoint) => ({ ...checkpoint, roots: rootsOf(checkpoint.scope) }));
  return chosen.map(({ id, irreversible, roots }, position) => {
    const needs = (0, import_gate_gate_shared.prerequisitesOf)(law.config, [id]);
    const after = chosen.slice(0, position).filter((other) => needs.has(other.id) || overlap(roots, other.roots));
    return { id, draft: (0, import_gate_gate_shared.stageOf)(law, id) === "draft", irreversible, after: after.map((other) => other.id) };
  });
}
function rootsOf({ patterns }) {
  return patterns.filter((pattern) => !(0, import_gate_gate_shared.isExclusion)(pattern)).flatMap((pattern) => (0, import_gate_gate_shared.q)(pattern, { braceExpandMax: import_cli_output_shared.LIMITS.globExpansions })).map((glob) => glob.split("/").filter((part) => part !== "" && part !== ".")).map((parts) => parts.map((part) => `${part}/`).join("")).map((glob) => glob.replace(/[*?].*/s, ""));
}
var overlap = (ours, theirs) => ours.some((one) => theirs.some((other) => one.startsWith(other) || other.startsWith(one)));
async function checkPreconditions(store, law, order) {
  const [bounds, mismatched, incomplete] = await Promise.all([(0, import_cli_output_shared.valueOrError)(() => boundsOf(law)), (0, import_gate_gate_shared.mismatches)(store, law), Promise.all(order.map(({ id }) => missingParts(store, law, id)))]);
  const findings = [...bounds instanceof import_cli_output_shared.GavelError ? bounds.findings : [], ...incomplete.flat(), ...mismatched];
  if (bounds instanceof import_cli_output_shared.GavelError || findings.length > 0) throw new import_cli_output_shared.GavelError(findings);
  return bounds;
}
function boundsOf({ config, configPath }) {
  const { iterations, tokens, minutes } = config.settings.bounds;
  if (iterations !== void 0) return { iterations, tokens, minutes };
  const fix = "Set `bounds: { iterations: 5 }` in loop.yml, and commit it.";
  throw new import_cli_output_shared.GavelError([(0, import_cli_output_shared.errorFinding)("human-led-required", "the loop has no budget: `bounds.iterations` is not set", { fix, path: configPath })]);
}
function sameModelWarnings({ config, configPath }, order, { model, command }) {
  const judge2 = config.settings.judge?.model.toLowerCase();
  const models = model === void 0 ? command.split(/[\s="']+/) : [model];
  if (!models.some((name) => name.toLowerCase() === judge2)) return [];
  const fix = "Give the maker or `judge.model` another model.";
  return order.filter(({ id }) => config.checkpoints.get(id)?.modelJudged).map(({ id }) => (0, import_cli_output_shared.warningFinding)("same-model", `${judge2} both makes and judges this work`, { fix, checkpoint: id, path: configPath }));
}
async function missingParts(store, law, id) {
  const contract = await (0, import_cli_output_shared.valueOrError)(() => (0, import_law_contract_shared.loadContract)(store, law, id));
  if (!(contract instanceof import_cli_output_shared.GavelError)) return [];
  return contract.findings.map((finding) => {
    if (finding.code !== "invalid") return finding;
    const message = `nothing can tell when this is done: ${finding.message}`;
    return { ...finding, code: "human-led-required", message, fix: `${finding.fix} Then commit it.` };
  });
}
async function planLoop(machine, { ids, reviewed, maker }, earlier) {
  const { store } = machine;
  const [head, uncommitted] = await Promise.all([(0, import_cli_output_shared.resolveCommit)(store.checkout, "HEAD"), (0, import_gate_gate_shared.uncommittedPaths)(store.checkout)]);
  const drafted = uncommitted.filter((path4) => (0, import_cli_output_shared.isInLawDir)(path4));
  const current = await (0, import_gate_gate_shared.loadLaw)(store, await store.tree(head));
  if (!earlier && drafted.length > 0 && lacksWork(current, ids)) throw (0, import_cli_output_shared.invalidError)("the settings and contracts are not committed, and a run starts from HEAD", "Commit .loop-cycle/ first.");
  const today = await (0, import_gate_gate_shared.loadValidLaw)(store, current.tree);
  const law = earlier ? await (0, import_gate_gate_shared.loadLaw)(store, await store.tree(earlier.base)) : today;
  for (const id of reviewed) (0, import_gate_gate_shared.checkpointNamed)(law, id);
  if (earlier) refuseOtherWork(earlier, ids, law, today);
  const order = earlier?.checkpoints ?? orderOf(law, ids);
  const bounds = earlier ? boundsOf(today) : await checkPreconditions(store, law, order);
  await (0, import_loop_steps_patches_shared.refuseIfUnready)(machine, law, order);
  return { base: earlier?.base ?? head, law, order, bounds, uncommitted, warnings: [...maker ? sameModelWarnings(law, order, maker) : [], ...drafted.slice(0, 1).map(unusedEdit)] };
}
function lacksWork(law, ids) {
  const known = [...law.config.checkpoints.keys()];
  if (law.configState === "missing" || ids.some((id) => !known.includes(id))) return true;
  return law.problems.length === 0 && orderOf(law, ids).length === 0;
}
function refuseOtherWork({ checkpoints, named }, ids, then, now) {
  const foreign = ids.filter((id) => !named.includes(id) && !checkpoints.some((checkpoint) => checkpoint.id === id));
  if (foreign.length > 0) throw (0, import_cli_output_shared.invalidError)(`the last run is not about ${(0, import_cli_output_shared.formatList)(foreign)}`, "Resume it with no id, or start a new run.");
  const changed = checkpoints.filter((checkpoint) => !(0, import_loop_steps_patches_shared.isFinished)(checkpoint) && !sameContract(checkpoint.id, then, now)).map(({ id }) => id);
  if (changed.length > 0) {
    const fix = "Start a new run. To keep what has passed, merge the last run's branch first.";
    throw (0, import_cli_output_shared.invalidError)(`the contract of ${(0, import_cli_output_shared.formatList)(changed)} has changed since the run began`, fix);
  }
}
function sameContract(id, then, now) {
  const [before, after] = [(0, import_gate_gate_shared.checkpointNamed)(then, id), now.config.checkpoints.get(id)];
  if (before.definition !== after?.definition) return false;
  const files = [...(0, import_gate_gate_shared.contractFiles)(then.tree, before), ...(0, import_gate_gate_shared.contractFiles)(now.tree, after)];
  return files.every((path4) => (0, import_cli_output_shared.sameEntry)(then.tree.get(path4), now.tree.get(path4)));
}
var unusedEdit = (path4) => (0, import_cli_output_shared.warningFinding)("advice", ".loop-cycle/ or a protected file has uncommitted changes, which a run does not use", { fix: "Commit them, and start a new run.", path: path4 });
var TOLD = ["spec.md", "schema.json", "artifacts.md"];
function withheldUnder({ tree, config, configPath, locks }) {
  const checkpoints = [...config.checkpoints.values()];
  const told = /* @__PURE__ */ new Set([configPath, ...checkpoints.flatMap(({ id }) => TOLD.map((part) => (0, import_cli_output_shared.contractPath)(id, part)))]);
  const guarded = /* @__PURE__ */ new Set([...checkpoints.flatMap(({ protects }) => protects.in(tree)), ...[...locks.values()].flatMap(({ files }) => files.map(({ path: path4 }) => path4))]);
  const isInput = (0, import_loop_steps_patches_shared.namedBySetup)({ config }, "inputs");
  return (path4) => !told.has(path4) && ((0, import_cli_output_shared.isInLawDir)(path4) || guarded.has(path4) && !isInput(path4));
}
function viewOf(store, law, tree) {
  const withheld = [...tree.entries.keys()].filter(withheldUnder(law));
  return store.edit(tree, new Map(withheld.map((path4) => [path4, void 0])));
}
async function prepare(loop, checkpoint) {
  const { context, run, eventLog } = loop;
  const { store, env, signal } = context;
  if (checkpoint.makerDir) (0, import_loop_steps_patches_shared.removeMakerDir)(checkpoint.makerDir);
  const makerDir = (0, import_loop_steps_patches_shared.newMakerDir)(store.checkout, loop.role);
  eventLog.record({ type: "preparing", checkpoint: checkpoint.id, ...makerDir });
  import_node_fs.default.mkdirSync(makerDir.folder, { mode: 448 });
  const repository = await loadMakerRepository(store, run, checkpoint, makerDir, (0, import_loop_steps_patches_shared.progressOf)(eventLog.events).tip);
  await repository.worktree.create(signal);
  import_node_fs.default.mkdirSync(import_node_path.default.join((0, import_loop_steps_patches_shared.repositoryOf)(makerDir), import_cli_output_shared.STATE_DIR), { recursive: true });
  await (0, import_loop_steps_patches_shared.ensureHistory)(makerDir, env, signal);
  const made = await (0, import_loop_steps_patches_shared.setUpRepository)(loop, repository);
  (0, import_cli_output_shared.saveFile)((0, import_loop_state_run_folder_shared.setupListOf)(run, checkpoint.id), JSON.stringify(made.map((file) => [file, repository.worktree.writtenAt(file)])));
  loop.repositories.set(checkpoint.id, repository);
}
async function loadMakerRepository(store, run, checkpoint, makerDir, base) {
  const [law, { tree: start }] = await Promise.all([store.tree(base).then((tree) => (0, import_gate_gate_shared.loadLaw)(store, tree)), (0, import_loop_steps_patches_shared.workOn)(store, run, checkpoint.work, base)]);
  const worktree = new import_loop_steps_patches_shared.Worktree(store, (0, import_loop_steps_patches_shared.repositoryOf)(makerDir), await viewOf(store, law, start));
  return { makerDir, worktree, base, law, start };
}
async function collectWork(store, run, id, { worktree, law, start }) {
  const fromSetup = new Map(JSON.parse(import_node_fs.default.readFileSync((0, import_loop_state_run_folder_shared.setupListOf)(run, id), "utf8")));
  const { scope } = (0, import_gate_gate_shared.checkpointNamed)(law, id);
  const isTakenOver = (file) => scope.matches(file) && worktree.writtenAt(file) !== fromSetup.get(file);
  const isOutput = (0, import_loop_steps_patches_shared.namedBySetup)(law, "outputs");
  const isWithheld = withheldUnder(law);
  const changes = await worktree.changes((file) => fromSetup.has(file) && !isTakenOver(file) || isOutput(file) && !isWithheld(file));
  return { tree: await store.edit(start, new Map(changes.map((change) => [change.path, change.after]))), forbidden: changes.map((change) => change.path).filter(isWithheld) };
}
function briefFor({ law, contract, progress, state, disputeFile, oldTests }) {
  const { id, checkpoint, spec, artifacts } = contract;
  const { goal, open, protects, build, checks, suites } = law.config.settings;
  const commands = [...build ? [build] : [], ...Object.values(checks).map(({ run }) => run)];
  const tests = Object.values(suites).map(({ dir, run }) => dir === "." ? run : `(cd ${dir} && ${run})`);
  const { iterations, tokens } = progress.bounds;
  const text = (0, import_cli_output_shared.blocks)(`# ${id}: ${checkpoint.deliverable}`, `The project's goal: ${goal}`, `This is attempt ${state.attempts + 1} of at most ${iterations}.` + (tokens === void 0 ? "" : ` The run has ${(0, import_cli_output_shared.plural)(Math.floor(tokens - progress.tokens), "token")} left.`), state.verdict?.feedback && (0, import_cli_output_shared.blocks)("## The biggest gap", "Your earlier work is in place. It did not pass:", state.verdict.feedback), oldTests && `The old tests are in \`${oldTests}\`, as they were.`, "## The spec", spec.trim(), "## Done means", list([`\`${(0, import_cli_output_shared.statePath)(id)}\` holds JSON that satisfies \`${(0, import_cli_output_shared.contractPath)(id, "schema.json")}\`.`, `These exist: ${quoted(artifacts.map(({ pattern }) => pattern))}.`, "A verifier that you cannot see passes on a fresh copy of your files. Files that git ignores are not copied.", "Every checkpoint that is done already still passes."]), commands.length > 0 && (0, import_cli_output_shared.blocks)("These commands of the project must pass too:", (0, import_cli_output_shared.fenced)(commands.join("\n"), "sh")), tests.length > 0 && (0, import_cli_output_shared.blocks)("The project's tests run too. Those that pass now must go on passing, and so must any that you add. Do not change what an existing test expects, and do not skip or delete one.", (0, import_cli_output_shared.fenced)(tests.join("\n"), "sh")), "## Scope", `You may change only ${quoted([...checkpoint.scope.patterns, ...open.patterns, (0, import_cli_output_shared.statePath)(id)])}.`, `Do not touch anything else, and above all not ${quoted([`${import_cli_output_shared.LAW_DIR}/`, ...protects.patterns, ...checkpoint.protects.patterns])}, but for your state file. Some of these files are withheld from you: do not create them. Any other change halts the run, so remove your scratch files. You need not commit.`, "## If the contract is wrong", `If the spec cannot be met, contradicts itself or the feedback, or needs a file outside the scope, do not work around it. Write your reason to \`${disputeFile}\` (\`$GAVEL_DISPUTE\`) and stop. A person will read it.`);
  return `${text}
`;
}
var list = (items) => items.map((item) => `- ${item}`).join("\n");
var quoted = (items) => items.map((item) => `\`${item}\``).join(", ");
var OLD_TESTS_ADVICE = "The tests that were there before you are run as they were, so changing, skipping or deleting one does not help. Put each back, and make the code pass it. If the spec asks for another answer, dispute the contract.";
var isAboutOldTest = ({ code }) => import_cli_output_shared.NEEDS_TESTS_APPROVAL.includes(code);
function isOfOpenTest({ path: file, line, cases = [] }, law) {
  const isWithheld = withheldUnder(law);
  const isPlaced = cases.length === 1 && (line !== void 0 || cases[0] === file);
  if (file === void 0 || !isPlaced || isWithheld(file)) return false;
  return [...law.tree.entries.keys()].every((other) => (0, import_cli_output_shared.isInLawDir)(other) || (0, import_runners_test_files_shared.isTestFile)(other) || !isWithheld(other));
}
async function saveOldTests(store, law, findings, folder) {
  const isWithheld = withheldUnder(law);
  const named = new Set(findings.filter(isAboutOldTest).flatMap((finding) => finding.path ?? []));
  const files = [...law.tree.entries].filter(([file, entry]) => named.has(file) && (0, import_cli_output_shared.isRegular)(entry) && !isWithheld(file));
  for (const [file, { oid }] of files) (0, import_cli_output_shared.saveFile)(import_node_path3.default.join(folder, file), await store.read(oid));
  return files.length > 0;
}
async function attempt(loop, progress, checkpoint, repository) {
  const { context, eventLog } = loop;
  const { makerDir, law } = repository;
  const notes = (0, import_loop_steps_patches_shared.notesIn)(makerDir);
  const number = progress.attempts + 1;
  (0, import_cli_output_shared.removeTree)((0, import_loop_steps_patches_shared.notesOf)(makerDir));
  eventLog.record({ type: "attempt-started", checkpoint: checkpoint.id, attempt: number, base: repository.base });
  const contract = await (0, import_law_contract_shared.loadContract)(context.store, law, checkpoint.id);
  const folder = import_node_path2.default.join(notes.GAVEL_NOTES, "old-tests");
  const oldTests = await saveOldTests(context.store, law, checkpoint.verdict?.findings ?? [], folder) ? folder : void 0;
  const brief = briefFor({ law, contract, progress, state: checkpoint, disputeFile: notes.GAVEL_DISPUTE, oldTests });
  const env = { GAVEL_CHECKPOINT: checkpoint.id, GAVEL_ATTEMPT: String(checkpoint.attempts + 1) };
  const result = await (0, import_loop_steps_patches_shared.callAgent)(loop, makerDir, number, brief, env);
  const ended = await endAttempt(loop, context.store, checkpoint.id, number, repository, result);
  (0, import_loop_steps_patches_shared.refuseIdleAgent)(loop, ended, result);
}
async function endAttempt(loop, store, checkpoint, attempt2, repository, result) {
  const work = await collectWork(store, loop.run, checkpoint, repository);
  await (0, import_loop_steps_patches_shared.saveWork)(store, loop.run, attempt2, repository.law.tree, work.tree);
  return (0, import_loop_steps_patches_shared.recordAttempt)(loop, repository, { checkpoint, attempt: attempt2, ...work }, result);
}
async function freezeDraft(loop, id) {
  const { context, eventLog, run } = loop;
  const { store } = context;
  const progress = (0, import_loop_steps_patches_shared.progressOf)(eventLog.events);
  eventLog.record({ type: "freezing", checkpoint: id });
  const law = await (0, import_gate_gate_shared.loadLaw)(store, await store.tree(progress.tip));
  const checkpoint = (0, import_gate_gate_shared.checkpointNamed)(law, id);
  const adopted = await (0, import_verify_proof_shared.startsDone)(store, law, checkpoint, false);
  const workingLaw = { law, head: progress.tip };
  let locks = [];
  const proof = await (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, async (own) => {
    const executor = await (0, import_freeze_working_law_shared.planProofs)(own, workingLaw, [id], [checkpoint]);
    const entry = adopted ? void 0 : { tree: law.tree, origin: "working-tree" };
    locks = await (0, import_freeze_working_law_shared.proveInWaves)(own, workingLaw, [checkpoint], async () => (0, import_verify_proof_shared.prove)(executor, { law, contract: await executor.contract(law, id), entry }));
  });
  if (proof.report.verdict !== "pass") throw new import_loop_steps_patches_shared.RunEndedError(proof);
  const frozen = await (0, import_freeze_working_law_shared.withLocks)(store, law, locks);
  const message = `Freeze ${id}

The contract is proved, and locked as ${locks[0]?.hash}.`;
  (0, import_ledger_saved_rows_shared.saveRows)(run, `proof-${id}`, proof.rows);
  await (0, import_loop_steps_patches_shared.advanceBranch)(store, progress, await (0, import_loop_steps_patches_shared.commitOn)(store, progress.tip, frozen.tree.id, message), (landed) => eventLog.record({ type: "frozen", checkpoint: id, finished: adopted && (0, import_gate_gate_shared.stageOf)(frozen, id) === "done", landed }));
}
var BY_SIZE = ["schema", "artifact", "verifier", "case-missing", ...import_cli_output_shared.NEEDS_TESTS_APPROVAL, "suite", "disarmed", "unproved", "check", "panel"];
var SAFE = /* @__PURE__ */ new Set(["schema", "artifact", "panel"]);
var LOAD_ERROR = /^(Syntax|Reference|Import|ModuleNotFound|Indentation|Name)Error\b|^Error\b.*: Cannot find (module|package) /;
var COMPARISON = /\b(assert\w*|expect(ed|s|ing)?|want(ed|s)?|should)\b/i;
var LOCATED = /^(?:.*?\.sh: (?:line )?\d+: |--> |File ")?(?:\.\/)?([\w@./-]+)(?::|\(|: (?:line )?|", line )\d/;
var LINES = 30;
function feedbackOn(failure) {
  const rank = ({ code, checkpoint }) => 2 * (BY_SIZE.includes(code) ? BY_SIZE.indexOf(code) : BY_SIZE.length) + (checkpoint === failure.id ? 0 : 1);
  const errors = failure.findings.filter(import_cli_output_shared.isError).sort((a, b) => rank(a) - rank(b));
  const [gap] = errors;
  if (!gap) return "";
  const others = errors.filter(({ code, checkpoint }) => code !== "regression" && checkpoint !== gap.checkpoint);
  const told = gap.suite === void 0 ? [gap] : errors.filter(({ suite }) => suite !== void 0);
  const lines = (0, import_cli_output_shared.truncateList)(told.flatMap((finding) => linesOf(finding, failure)), LINES).map((line) => (0, import_cli_output_shared.clip)(line, 500));
  return (0, import_cli_output_shared.blocks)(gap.checkpoint && gap.checkpoint !== failure.id && `The checkpoint ${gap.checkpoint} must pass too, and does not.`, (0, import_cli_output_shared.fenced)(lines.join("\n")), told.some(isAboutOldTest) && OLD_TESTS_ADVICE, others.length > 0 && `After this there ${others.length === 1 ? "is" : "are"} ${(0, import_cli_output_shared.plural)(others.length, "other finding")}.`);
}
function linesOf(gap, failure) {
  const { code, message, path: path4 = "", cases = [] } = gap;
  const [headline = "", ...details] = message.split("\n");
  if (gap.suite !== void 0) return suiteLines(gap, failure);
  if (SAFE.has(code)) return [headline, ...details, ...code === "schema" ? [gap.fix] : []];
  if (code === "verifier" && cases.length > 0 && (0, import_law_verifier_path_shared.isBlackBox)(path4)) return [headline, ...details];
  const named = cases.map((name) => `${code === "case-missing" ? "did not run" : "fails"}: ${name}`);
  const row = rowOf(gap, failure.rows);
  if (!row || code !== "verifier" && code !== "check") return [headline, ...named];
  const kind = gap[import_cli_output_shared.KIND]?.name;
  const isProjects = code === "check" || kind === "build-failed" || kind === "setup-failed";
  if (!isProjects && cases.length > 0) return [headline, ...named];
  const output = row.output_snippet.split("\n").filter((line) => line.trim() !== "" && line !== headline);
  const whole = isProjects && !mayHoldAnswers(row, failure.law);
  return [headline, ...whole ? output.slice(1 - LINES) : diagnostics(output, failure.law)];
}
function suiteLines(finding, { law, rows }) {
  const { message, path: path4, line, cases = [] } = finding;
  const [headline = "", ...details] = message.split("\n");
  const place = path4 && !withheldUnder(law)(path4) ? `${path4}${line ? `:${line}` : ""}: ` : "";
  const row = rowOf(finding, rows);
  if (isOfOpenTest(finding, law) || row && !mayHoldAnswers(row, law)) return [place + headline, ...details];
  return [place + headline, ...cases.length > 1 ? cases : line === void 0 ? diagnostics(details, law) : []];
}
var rowOf = ({ message }, rows) => rows.find(({ findings }) => findings.some((found) => found.message === message));
function mayHoldAnswers({ command, output_snippet }, law) {
  const hasHiddenTests = [...law.tree.entries.keys()].filter(withheldUnder(law)).some((path4) => !path4.startsWith(`${import_cli_output_shared.LAW_DIR}/`) || /^[^/]+\/contracts\/[^./]+\.files\//.test(path4));
  return hasHiddenTests || `${command}
${output_snippet}`.includes(import_cli_output_shared.LAW_DIR);
}
function diagnostics(output, law) {
  const isWithheld = withheldUnder(law);
  const isOwn = (path4 = "") => law.tree.has(path4) && !isWithheld(path4);
  const lines = output.map((line) => line.replace(/^[\s#]*(E\s+)?/, "")).filter((line) => LOAD_ERROR.test(line) || isOwn(LOCATED.exec(line)?.[1]) && !COMPARISON.test(line));
  return [...new Set(lines)];
}
async function withClaim(store, tip, work, id) {
  if (work.hasFileOrFolder((0, import_cli_output_shared.statePath)(id)) || work.id === tip.id) return work;
  const { checkState } = await (0, import_law_contract_shared.loadContract)(store, await (0, import_gate_gate_shared.loadLaw)(store, tip), id);
  const claim = [{ checkpoint: id }, {}].find((state) => checkState(state).length === 0);
  if (!claim) return work;
  const oid = await store.write(`${JSON.stringify(claim, null, 2)}
`);
  return store.edit(work, /* @__PURE__ */ new Map([[(0, import_cli_output_shared.statePath)(id), { mode: import_cli_output_shared.MODE.file, oid }]]));
}
async function gateErrorCausedByWork(loop, { id, work, unruled }, comparison, { report, rows }) {
  const gateError = report.findings.find((found) => (0, import_cli_output_shared.isError)(found) && import_cli_output_shared.CANNOT_RULE.has(found.code));
  if (!gateError || !work || comparison.changes.length === 0) return void 0;
  const kind = gateError[import_cli_output_shared.KIND];
  const isNamed = comparison.changes.some(({ path: path5 }) => path5 === gateError.path) || kind?.name === "missing-program" && adds((0, import_loop_state_run_folder_shared.patchOf)(loop.run, work.attempt), kind.program);
  const isInWork = rows.some(({ check_name, passed }) => check_name === "setup" && !passed) ? await setsUpWithoutWork(loop, comparison) : isNamed || unruled === work.attempt && !isOfJudges(gateError, comparison);
  if (!isInWork) return void 0;
  const { message, fix, path: path4 } = gateError;
  const failure = (0, import_cli_output_shared.errorFinding)("verifier", `the work cannot be judged: ${path4 ? `${path4}: ` : ""}${message}`, { fix, checkpoint: id });
  return (0, import_cli_output_shared.withKind)(failure, kind);
}
function isOfJudges({ code, checkpoint = "", [import_cli_output_shared.KIND]: kind }, { before }) {
  const isModelJudged = before.config.checkpoints.get(checkpoint)?.modelJudged === true;
  return isModelJudged && code === "environment" && kind?.name !== "missing-program";
}
async function setsUpWithoutWork(loop, { before }) {
  const { tree, settings } = (0, import_verify_run_shared.targetOf)(before);
  const { rows } = await (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, async (own) => {
    const executor = await import_verify_executor_shared.Executor.open(own, []);
    own.ledger.plan({ checkpoints: [] });
    await executor.check({ run: "true", timeout: 60 }, { tree, settings: { ...settings, build: void 0 } });
  });
  return rows.some(({ check_name, passed }) => check_name === "setup" && passed);
}
function adds(patch, word) {
  const lines = import_node_fs2.default.readFileSync(patch, "latin1").split("\n");
  return lines.some((line) => /^\+(?!\+\+ )/.test(line) && line.slice(1).split(/[^\w.+-]+/).includes(word));
}
var UNDONE = "That change is undone in the maker's next attempt.";
async function judgeAttempt(loop, checkpoint) {
  const { id, work } = checkpoint;
  if (!work) throw new Error(`${id} has no attempt to judge`);
  const { context, eventLog, run } = loop;
  const { store } = context;
  const progress = (0, import_loop_steps_patches_shared.progressOf)(eventLog.events);
  const { tip } = progress;
  const { tree: made, conflicts } = await (0, import_loop_steps_patches_shared.workOn)(store, run, work, tip);
  const tree = await withClaim(store, await store.tree(tip), made, id);
  const head = await store.commit(tree.id, [tip]);
  const comparison = await (0, import_gate_gate_shared.compare)(store, tip, head, [id]);
  const drift = await forbiddenChanges(store, comparison, id, work.forbidden);
  const violations = drift.length > 0 ? drift : conflicts.map((path4) => conflictAt(path4, id));
  const { report, rows } = await (violations.length > 0 ? (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, async (own) => reject(own, comparison, "scope", violations)) : judge(loop, checkpoint, comparison, work.attempt));
  (0, import_ledger_saved_rows_shared.saveRows)(run, `gate-${work.attempt}`, rows);
  const findings = report.findings.filter(import_cli_output_shared.isError);
  const undo = violations.flatMap(({ path: path4 }) => path4 ?? []);
  const feedback = violations.length > 0 ? `${violations[0]?.message}. These changes of yours were undone: ${(0, import_cli_output_shared.formatList)(undo, 30)}.` : feedbackOn({ id, law: comparison.after, findings, rows });
  const record = (outcome, landed) => {
    const signature = (0, import_ledger_signature_shared.signatureOf)(findings);
    eventLog.record({ type: "ruled", checkpoint: id, attempt: work.attempt, outcome, signature, findings, feedback, undo, landed });
  };
  if (report.verdict === "pass") {
    const [summary = ""] = (0, import_gate_gate_shared.checkpointNamed)(comparison.before, id).deliverable.trim().split("\n");
    const message = `${(0, import_cli_output_shared.clip)(`Finish ${id}: ${summary}`, 72)}

It passes its contract, ${comparison.before.locks.get(id)?.hash}.`;
    await (0, import_loop_steps_patches_shared.advanceBranch)(store, progress, await (0, import_loop_steps_patches_shared.commitOn)(store, tip, tree.id, message), (landed) => record("pass", landed));
  } else record(drift.length > 0 ? "drift" : "fail");
  if (report.verdict === "pass" || undo.length > 0 || work.base !== tip) loop.repositories.delete(id);
  if (report.verdict !== "pass" && work.refusal !== void 0) throw (0, import_loop_steps_patches_shared.refusalError)(loop, work.refusal);
}
async function judge(loop, checkpoint, comparison, attempt2) {
  const result = await (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, (own) => (0, import_loop_steps_patches_shared.runGate)(own, comparison.base, comparison.head, [checkpoint.id]));
  if (result.report.verdict !== "error") return result;
  const gateError = await gateErrorCausedByWork(loop, checkpoint, comparison, result);
  if (gateError) return (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, async (own) => reject(own, comparison, "obstacle", [gateError]));
  loop.eventLog.record({ type: "unruled", checkpoint: checkpoint.id, attempt: attempt2 });
  throw new import_loop_steps_patches_shared.RunEndedError(result);
}
async function forbiddenChanges(store, comparison, id, forbidden) {
  const { before, changes, isLaw } = comparison;
  const reasons = new Map(forbidden.map((path4) => [path4, "the maker wrote to a path of the law that is withheld from it"]));
  for (const change of changes) {
    const owner = (0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.STATE_DIR, change.path);
    if (isLaw(change.path)) reasons.set(change.path, `a file of the law is ${(0, import_gate_gate_shared.verbFor)(change)}`);
    else if (owner && owner !== id && !(change.before && change.after)) reasons.set(change.path, `the state of ${owner}, which is not the checkpoint in hand, is ${(0, import_gate_gate_shared.verbFor)(change)}`);
  }
  const inHand = { ...comparison, after: { ...before, tree: comparison.after.tree }, claims: [id] };
  for (const { path: path4, finding } of await (0, import_gate_gate_shared.findDrift)(store, inHand, before.config.settings)) if (!reasons.has(path4)) reasons.set(path4, finding.message);
  return [...reasons].map(([path4, message]) => (0, import_cli_output_shared.errorFinding)("drift", message, { fix: UNDONE, checkpoint: id, path: path4 }));
}
function conflictAt(path4, checkpoint) {
  const message = "another checkpoint changed the same file meanwhile, so the change must be made again";
  return (0, import_cli_output_shared.errorFinding)("drift", message, { fix: UNDONE, checkpoint, path: path4 });
}
function reject({ ledger }, { base, head, before, after }, check_name, findings) {
  const tree = after.tree.id;
  ledger.plan({ complete: false, static: true, base, head, tree, checkpoints: (0, import_gate_gate_shared.plannedCheckpoints)(before) });
  ledger.record({ phase: "after", check_name, tree, passed: false, output_snippet: findings.map(({ message }) => message).join("\n"), findings });
}
async function drive(loop, makers) {
  const { eventLog, context } = loop;
  const busy = /* @__PURE__ */ new Map();
  const faults = [];
  while (faults.length === 0 && !context.signal.aborted) {
    const progress = (0, import_loop_steps_patches_shared.progressOf)(eventLog.events);
    const decision = (0, import_loop_steps_patches_shared.decide)(progress, { elapsedMs: eventLog.elapsedMs, busy: new Set(busy.keys()), makers });
    if (decision.step === "halt") return decision;
    if (decision.step === "chain") return runFinalGate(loop, progress);
    if (decision.step === "wait") await Promise.race(busy.values());
    else {
      const { id } = decision.checkpoint;
      const step = take(loop, progress, decision).catch((thrown) => void faults.push(thrown));
      busy.set(id, step.then(() => void busy.delete(id)));
    }
  }
  await Promise.all(busy.values());
  context.signal.throwIfAborted();
  throw faults[0];
}
async function take(loop, progress, { step, checkpoint }) {
  if (step === "freeze") return loop.atTip(() => freezeDraft(loop, checkpoint.id));
  if (step === "judge") return loop.atTip(() => judgeAttempt(loop, checkpoint));
  const repository = loop.repositories.get(checkpoint.id);
  return repository?.worktree.exists ? attempt(loop, progress, checkpoint, repository) : prepare(loop, checkpoint);
}
function runFinalGate(loop, { base, tip, checkpoints, named }) {
  loop.eventLog.record({ type: "chain", head: tip });
  const claims = checkpoints.map(({ id }) => id);
  return (0, import_loop_steps_patches_shared.runWithOwnLedger)(loop, (own) => (0, import_loop_steps_patches_shared.runGate)(own, base, tip, claims, [...claims, ...named]));
}
async function recover(loop) {
  const { context, eventLog, run } = loop;
  for (const checkpoint of (0, import_loop_steps_patches_shared.progressOf)(eventLog.events).checkpoints) {
    const { stage, makerDir, begun } = checkpoint;
    if (stage !== "making" || !makerDir || !begun) continue;
    await (0, import_loop_steps_patches_shared.killMakerProcesses)(makerDir);
    const { checkout } = context.store;
    await (0, import_cli_output_shared.withStore)({ ...checkout, git: { ...checkout.git, signal: void 0 } }, async (store) => endAttempt(loop, store, checkpoint.id, begun.attempt, await loadMakerRepository(store, run, checkpoint, makerDir, begun.base)));
  }
  await clearMakerDirs(eventLog.events);
}
async function clearMakerDirs(events) {
  for (const event of events) {
    if (event.type !== "preparing" || !import_node_fs3.default.existsSync(event.folder)) continue;
    await (0, import_loop_steps_patches_shared.killMakerProcesses)(event);
    (0, import_loop_steps_patches_shared.removeMakerDir)(event);
  }
}
async function runLoop(context, request) {
  const { run } = request;
  const earlier = request.resume ? progressAt(run) : void 0;
  (0, import_loop_steps_patches_shared.removeHandoff)(context.out);
  const plan = await planLoop(context, request, earlier);
  for (const name of plan.law.config.settings.env.pass) context.secrets.add(context.env[name]);
  if (!earlier) await abandonLastRun(context.store.checkout);
  const { loop, outcomeOf, close } = (0, import_loop_steps_patches_shared.openLoop)(context, { ...request, role: "maker" }, plan.bounds);
  const { eventLog } = loop;
  try {
    const outcome = await begin(loop, request, plan, earlier).then(() => drive(loop, request.makers)).catch(outcomeOf);
    if (eventLog.events.length === 0 && "fault" in outcome) throw outcome.fault;
    const unsaved = await (0, import_cli_output_shared.valueOrError)(() => recover(loop));
    return (0, import_loop_steps_patches_shared.end)(loop, plan, unsaved instanceof import_cli_output_shared.GavelError ? { fault: unsaved } : outcome);
  } finally {
    close();
  }
}
function progressAt(run) {
  const events = run ? (0, import_loop_state_run_folder_shared.readLog)(run.folder).events : [];
  if (events.length === 0) throw (0, import_cli_output_shared.invalidError)("this checkout has no run to resume", "Leave out --resume to start one.");
  return (0, import_loop_steps_patches_shared.progressOf)(events);
}
async function begin(loop, request, plan, earlier) {
  const { context, eventLog, run } = loop;
  const { base, order, bounds, uncommitted } = plan;
  const settings = { branch: earlier?.branch ?? await (0, import_loop_steps_patches_shared.branchFor)(context.store.checkout, run.id), bounds, maker: context.secrets.mask(request.maker.command), reviewed: request.reviewed, uncommitted: uncommitted.length };
  if (!earlier) return eventLog.record({ type: "started", format: import_loop_state_run_folder_shared.RUN_FORMAT, base, named: request.ids, order, ...settings });
  const resumed = ({ branch }) => eventLog.record({ type: "resumed", ...settings, branch });
  if (earlier.commits.length > 0) await (0, import_loop_steps_patches_shared.advanceBranch)(context.store, earlier, earlier.tip, resumed);
  else resumed(settings);
  await recover(loop);
}
async function abandonLastRun(checkout) {
  const last = (0, import_loop_state_run_folder_shared.runsOf)(checkout).at(-1);
  const log = last && await (0, import_cli_output_shared.valueOrError)(() => (0, import_loop_state_run_folder_shared.readLog)(last.folder));
  if (log && !(log instanceof import_cli_output_shared.GavelError)) await clearMakerDirs(log.events);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  planLoop,
  progressAt,
  runLoop
});
