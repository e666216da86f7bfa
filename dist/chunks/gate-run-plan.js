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
  prepareRun: () => prepareRun
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_control_shared = require("./verify-control.shared.js");
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_suite_strength_import_graph_shared = require("./suite-strength-import-graph.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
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
function planGate({ comparison, contracts, edited }) {
  const { after, claims, isLaw } = comparison;
  const work = comparison.changes.map(({ path: path2 }) => path2).filter((path2) => !isLaw(path2));
  const changesRunner = work.some((path2) => (0, import_suite_strength_import_graph_shared.isManifest)(path2) || import_runners_registry_shared.RUNNERS.some(({ settings }) => settings?.test(path2)));
  const changes = new Map(contracts.map(({ checkpoint, change }) => [checkpoint, change]));
  const needed = (0, import_gate_gate_shared.prerequisitesOf)(after.config, claims);
  const checkpoints = [...after.config.checkpoints.values()].flatMap((checkpoint) => {
    const { id, critical, adopted, scope } = checkpoint;
    const [claimed, change] = [claims.includes(id), changes.get(id)];
    const layers = (0, import_gate_gate_shared.stageOf)(after, id) === "done" || claimed && after.locks.has(id);
    if (!after.locks.has(id) || !(layers || change)) return [];
    const touched = work.some((path2) => scope.matches(path2));
    const atStake = layers && (claimed || touched || change !== void 0);
    const reasons = { "it is critical": critical, "its contract changed": change || edited.includes(id), "a claim needs it": needed.has(id) };
    return [{ checkpoint, claimed, touched, change, edited: edited.includes(id), layers, baseline: claimed && !adopted, control: layers && (claimed || critical || touched || changesRunner) && (0, import_verify_control_shared.hasControl)(after.tree, id), sealed: atStake && after.tree.has((0, import_cli_output_shared.sealedPath)(id)), panel: atStake && checkpoint.modelJudged, strictBecause: Object.entries(reasons).find(([, applies]) => applies)?.[0] }];
  });
  return { checkpoints, checks: Object.keys(after.config.settings.checks), suites: Object.keys(after.config.settings.suites) };
}
function selectShard({ checkpoints, checks, suites }, { index, count } = { index: 1, count: 1 }) {
  const isOurs = (position) => position % count === index - 1;
  return { checkpoints: checkpoints.filter((_, position) => isOurs(position)), checks: checks.filter((_, position) => isOurs(checkpoints.length + position)), suites: isOurs(checkpoints.length + checks.length) ? suites : [] };
}
function selectReached(plan, { changes }) {
  const isOnlyProse = changes.every(({ path: path2 }) => (0, import_suite_strength_import_graph_shared.isInert)(path2));
  const checkpoints = plan.checkpoints.filter(({ claimed, touched, change, edited }) => claimed || touched || change || edited || !isOnlyProse).map((planned) => ({ ...planned, baseline: false, sealed: false, panel: false }));
  return { ...plan, checkpoints };
}
function requiredRows({ checkpoints, checks }) {
  return [...checkpoints.flatMap(({ checkpoint: { id: checkpoint }, change, edited, layers, baseline, control, sealed, panel }) => [...change && !edited ? [{ phase: "proof", checkpoint, check_name: "lock" }] : [], ...layers ? (0, import_verify_layers_shared.layerKeys)(checkpoint, { sealed }) : [], ...panel ? [{ phase: "review", checkpoint, check_name: "panel" }] : [], ...baseline ? [{ phase: "baseline", checkpoint, check_name: "verifier" }] : [], ...control ? [{ phase: "control", checkpoint, check_name: "control" }] : []]), ...checks.map((name) => ({ phase: "after", checkpoint: null, check_name: `check:${name}` }))];
}
async function reprove(executor, comparison, { change }, contract, entryState2) {
  const { before, after } = comparison;
  const { id, checkpoint } = contract;
  const wasDone = (0, import_gate_gate_shared.stageOf)(before, id) === "done";
  const workIsThere = change !== "reopened" && await (0, import_verify_proof_shared.startsDone)(executor.store, after, checkpoint, wasDone);
  const entry = workIsThere ? void 0 : await entryState2();
  const amendedFrom = workIsThere && change === "amended" ? before.tree : void 0;
  const proof = await (0, import_verify_proof_shared.prove)(executor, { law: after, contract, entry, amendedFrom });
  const findings = [...proof.findings];
  const proved = proof.asFirstReleased?.hash === contract.lock?.hash ? proof.asFirstReleased : proof.lock;
  if (proved && proved !== proof.lock && contract.goesOnAfterFailure && !contract.sealed) findings.push(laxLock(id));
  if (proved && contract.lock) findings.push(...compareLocks(proved, contract.lock, executor.context.out));
  const accepted = proof.lock ? await acceptedOldFixtures(executor, comparison, contract, entry?.tree ?? after.tree) : [];
  executor.ledger.record((0, import_verify_proof_shared.lockRow)(after, id, { ...proof, findings: [...findings, ...(0, import_gate_gate_shared.weakened)(comparison, id, accepted)] }));
}
function laxLock(id) {
  const message = "this lock lacks stops_at_failure, so a command of several lines will fail only if its last line does";
  const fix = "Delete the new lock, and freeze or amend again with this version of Gavel.";
  return (0, import_cli_output_shared.warningFinding)("weakened", message, { fix, checkpoint: id, path: (0, import_cli_output_shared.lockPath)(id) });
}
function compareLocks(proved, submitted, out) {
  const id = proved.checkpoint;
  const file = import_node_path.default.join(out, "locks", `${id}.json`);
  import_node_fs.default.mkdirSync(import_node_path.default.dirname(file), { recursive: true });
  import_node_fs.default.writeFileSync(file, (0, import_gate_gate_shared.formatLock)(proved));
  if (proved.hash === submitted.hash) return [];
  const pathsOf = ({ files }) => files.map((entry) => entry.path);
  const lines = Object.entries({ "it lacks the cases": (0, import_gate_gate_shared.casesNotIn)(proved.cases, submitted.cases), "the proof did not find the cases": (0, import_gate_gate_shared.casesNotIn)(submitted.cases, proved.cases), "it lacks the files": (0, import_gate_gate_shared.casesNotIn)(pathsOf(proved), pathsOf(submitted)), "these files are no part of the contract": (0, import_gate_gate_shared.casesNotIn)(pathsOf(submitted), pathsOf(proved)) }).flatMap(([what, items]) => items.length > 0 ? [`${what}: ${(0, import_cli_output_shared.formatList)(items)}`] : []);
  const message = ["the submitted lock is not the one that the proof gives", ...lines].join("\n");
  const fix = `Put the lock back as on the protected ref, and freeze or amend again with --base. The gate's own is locks/${id}.json beside its report.`;
  return [(0, import_cli_output_shared.errorFinding)("hash-mismatch", message, { fix, checkpoint: id, path: (0, import_cli_output_shared.lockPath)(id) })];
}
async function acceptedOldFixtures(executor, comparison, contract, tree) {
  const { before, after } = comparison;
  const accepted = [];
  for (const fixture of before.locks.has(contract.id) ? (0, import_gate_gate_shared.supersededFixtures)(comparison, contract.id) : []) {
    const laid = await (0, import_verify_fixtures_shared.applyFixture)(executor.store, fixture, tree, before.tree);
    if ("stale" in laid) continue;
    const run = await executor.verifier(contract, { ...(0, import_verify_run_shared.targetOf)(after), tree: laid.tree });
    const passed = (0, import_runners_formats_output_shared.passes)(run, contract.lock?.cases ?? []);
    executor.ledger.record({ ...(0, import_verify_layers_shared.rowFor)("proof", contract, `old-fixture:${fixture.name}`), ...(0, import_verify_run_shared.runToRowFields)(run), passed });
    const panel = passed && contract.rubric ? await executor.panel() : void 0;
    if (panel ? await panel.accepts(contract, laid.tree, `old-fixture:${fixture.name}`) : passed) accepted.push(fixture.name);
  }
  return accepted;
}
function classifyFailure(contract, here, there, strictBecause) {
  const { id } = contract;
  const [now, then] = [here.at(-1), there.at(-1)];
  const failures = (0, import_verify_layers_shared.findingsOfLayers)(here);
  const place = { checkpoint: id, path: failures[0]?.path };
  const cases = brokenCases(contract, now.run, then.run);
  if (cases.length > 0 || then.findings.length === 0 || breaksDownAnew(now.run, then.run)) {
    const named = now.name === "sealed" ? [] : cases;
    const message = ["this checkpoint passes on the protected ref, and the change breaks it", ...(0, import_cli_output_shared.truncateList)(named, 10)].join("\n");
    const fix2 = failures.every(({ code }) => code === "case-missing") ? `Bring the cases back. If you renamed or removed them on purpose, run: gavel amend ${id} --because "<why>"` : `Fix the change. Reproduce: gavel verify ${id}`;
    return [...failures, (0, import_cli_output_shared.errorFinding)("regression", message, { fix: fix2, ...place, cases: named })];
  }
  const fix = `Fix ${id} on the protected ref, in a pull request of its own.`;
  const counts = strictBecause ?? nothingPassed(now);
  return counts ? [...failures, (0, import_cli_output_shared.errorFinding)("pre-existing", `it fails on the protected ref too, and still counts: ${counts}`, { fix, ...place })] : [...failures.map(import_cli_output_shared.asWarning), (0, import_cli_output_shared.warningFinding)("pre-existing", "it fails in the same way on the protected ref", { fix, ...place })];
}
function brokenCases({ checkpoint, lock }, now, then) {
  const known = /* @__PURE__ */ new Set([...(0, import_verify_run_shared.namesOf)(then, "failed"), ...lock?.cases ?? []]);
  const newlyFailing = (0, import_verify_run_shared.namesOf)(now, "failed").filter((name) => !known.has(name));
  const lost = (0, import_runners_formats_output_shared.withoutOptionalCases)((0, import_gate_gate_shared.casesNotIn)((0, import_verify_run_shared.namesOf)(then, "passed"), (0, import_runners_formats_output_shared.passedNames)(now)), checkpoint);
  const unrun = (run) => run ? (0, import_runners_formats_output_shared.unrunCases)(run, lock?.cases ?? []) : [];
  const dropped = then ? (0, import_gate_gate_shared.casesNotIn)(unrun(now), unrun(then)) : [];
  return [.../* @__PURE__ */ new Set([...lost, ...newlyFailing, ...dropped])];
}
function breaksDownAnew(now, then) {
  const breakdowns = (run) => [Number(run?.timedOutAfter !== void 0), Number(run !== void 0 && run.exitCode !== 0 && (0, import_verify_run_shared.namesOf)(run, "failed").length === 0), run?.faults.length ?? 0];
  const before = breakdowns(then);
  return breakdowns(now).some((count, kind) => count > (before[kind] ?? 0));
}
function nothingPassed({ name, run }) {
  if (!run) return "it keeps the verifier from running";
  return name === "verifier" && (0, import_verify_run_shared.namesOf)(run, "passed").length === 0 ? "no case passed, as on a broken machine" : void 0;
}
async function judgeWork(given) {
  const isLax = given.contract.goesOnAfterFailure && given.planned.change;
  const work = isLax ? { ...given, contract: { ...given.contract, goesOnAfterFailure: false } } : given;
  const { executor, comparison, planned, contract } = work;
  const target = (0, import_verify_run_shared.targetOf)(comparison.after);
  const layers = await (0, import_verify_layers_shared.runLayers)(executor, contract, target);
  const findings = await recordLayers(work, layers);
  if (planned.sealed && !findings.some(import_cli_output_shared.isError)) findings.push(...await recordLayers(work, [await (0, import_verify_layers_shared.runLayer)("sealed", executor, contract, target)]));
  const passesAlone = findings.some(({ code }) => code === "flaky");
  if (findings.some(import_cli_output_shared.isError) || (0, import_verify_layers_shared.findingsOfLayers)(layers).length > 0 && !passesAlone) return;
  if (planned.claimed) await recordSuspicions(work);
  if (planned.control) await (0, import_verify_control_shared.runControl)(passesAlone ? executor.afresh({ alone: true }) : executor, { contract, target, isLaw: comparison.isLaw, before: await protectedSide(work), isNewWork: planned.claimed && !contract.checkpoint.adopted });
  if (planned.panel) await (await executor.panel()).judgeWork(contract, target.tree);
}
async function recordSuspicions({ executor, comparison, contract }) {
  const { suspiciousWork } = await Promise.resolve().then(() => __toESM(require("./gate-hard-coded-work.js")));
  const findings = await suspiciousWork(executor.context, comparison, contract);
  const row = { ...(0, import_verify_layers_shared.rowFor)("after", contract, "suspicious"), tree: comparison.after.tree.id };
  if (findings.length > 0) executor.ledger.record({ ...row, passed: true, findings });
}
async function recordLayers(work, layers) {
  const findings = (0, import_verify_layers_shared.findingsOfLayers)(layers).length > 0 ? await compareWithBase(work, layers) : [];
  for (const layer of layers) {
    work.executor.ledger.record((0, import_verify_layers_shared.layerRow)("after", work.contract, layer, layer.findings.length > 0 ? findings : []));
  }
  return findings;
}
async function compareWithBase(work, here) {
  const { executor, comparison, contract } = work;
  const failures = (0, import_verify_layers_shared.findingsOfLayers)(here);
  if ((0, import_runners_formats_output_shared.ranOutOfSpace)(here.at(-1)?.run)) return [...failures, ...(0, import_cli_output_shared.diskFullError)({ checkpoint: contract.id }).findings];
  if ((0, import_gate_gate_shared.stageOf)(comparison.before, contract.id) !== "done" || failures.some(({ code }) => code === "invalid")) return failures;
  const findings = await classifyOn(executor, work, here);
  if (findings.some(import_cli_output_shared.isError) || executor.context.jobs === 1) return findings;
  const alone = executor.afresh({ alone: true });
  const again = [];
  for (const layer of here) again.push(layer.run ? await (0, import_verify_layers_shared.runLayer)(layer.name, alone, contract, (0, import_verify_run_shared.targetOf)(comparison.after)) : layer);
  if ((0, import_verify_layers_shared.findingsOfLayers)(again).length > 0) return classifyOn(alone, work, again);
  const fix = "If verifiers share a service such as a database, write `jobs: 1` in loop.yml, or run the gate with --jobs 1.";
  const message = "it failed beside other runs, on the protected ref too, and passes alone";
  return [(0, import_cli_output_shared.warningFinding)("flaky", message, { fix, checkpoint: contract.id, path: contract.verifier.path })];
}
async function classifyOn(executor, work, here) {
  const { planned, contract } = work;
  const target = await protectedSide(work);
  const there = [];
  for (const { name } of here) {
    const layer = await (0, import_cli_output_shared.valueOrError)(() => (0, import_verify_layers_shared.runLayer)(name, executor, contract, target));
    if (layer instanceof import_cli_output_shared.GavelError) return [...(0, import_verify_layers_shared.findingsOfLayers)(here), ...layer.findings];
    there.push(layer);
    executor.ledger.record((0, import_verify_layers_shared.layerRow)("baseline", contract, layer, []));
  }
  return classifyFailure(contract, here, there, planned.strictBecause);
}
async function protectedSide({ executor, comparison, planned }) {
  const { before, after } = comparison;
  return { tree: planned.change || planned.edited ? await (0, import_verify_proof_shared.withLawOf)(executor.store, comparison, before.tree) : before.tree, settings: (before.configState === "read" ? before : after).config.settings };
}
async function prepareRun(context, review, shard, pulls) {
  const { comparison } = review;
  const unsharded = planGate(review);
  const whole = selectShard(unsharded, shard);
  const plan = context.onlyReached ? selectReached(whole, comparison) : whole;
  const claimedScopes = unsharded.checkpoints.flatMap(({ claimed, checkpoint }) => claimed ? [checkpoint.scope] : []);
  const bySuites = plan.suites.length > 0 ? pulls.map(suitesRequestOf).filter((request) => suiteIds(request).length > 0) : [];
  const required = [...bySuites.flatMap((request) => (0, import_cli_output_shared.suiteRowKeys)(suiteIds(request))), ...requiredRows(plan)];
  const checkpoints = plan.checkpoints.map(({ checkpoint }) => checkpoint);
  const willRun = plan.checks.length + plan.suites.length > 0 || plan.checkpoints.some(({ layers }) => layers);
  const first = willRun ? (0, import_verify_run_shared.targetOf)(comparison.after) : void 0;
  const executor = await (0, import_cli_output_shared.valueOrError)(() => import_verify_executor_shared.Executor.open(context, checkpoints, { first }));
  if (executor instanceof import_cli_output_shared.GavelError) return { required, run: () => Promise.reject(executor) };
  const runSuites = async () => {
    for (const request of bySuites) await (await Promise.resolve().then(() => __toESM(require("./gate-suites.js")))).judgeBySuites(executor, { ...request, claimedScopes });
  };
  const tasks = [{ run: runSuites }, ...Object.entries(comparison.after.config.settings.checks).filter(([name]) => plan.checks.includes(name)).map(([name, check]) => ({ run: () => runCheck(executor, comparison, name, check) })), ...plan.checkpoints.map((planned) => ({ checkpoint: planned.checkpoint.id, run: () => runCheckpoint(executor, comparison, planned) }))];
  return { required, isolation: executor.isolation, run: () => (0, import_verify_tasks_shared.runTasks)(context, tasks) };
}
function suitesRequestOf({ change, comparison: { before, after } }) {
  const policy = before.configState === "read" ? before.config.approval : void 0;
  return { change, before: (0, import_verify_run_shared.targetOf)(before), after: (0, import_verify_run_shared.targetOf)(after), policy };
}
var suiteIds = ({ after }) => Object.keys(after.settings.suites);
async function runCheck(executor, { after }, name, check) {
  const run = await executor.check(check, (0, import_verify_run_shared.targetOf)(after));
  const passed = run.exitCode === 0;
  if (!passed && (0, import_runners_formats_output_shared.ranOutOfSpace)(run)) throw (0, import_cli_output_shared.diskFullError)();
  const message = [`${run.buildFailed ? `the build for ${name}` : name} ${(0, import_runners_formats_output_shared.endingOf)(run)}`, ...(0, import_verify_run_shared.errorExcerpt)(run.output)].join("\n");
  const findings = passed ? [] : [(0, import_cli_output_shared.errorFinding)("check", message, { fix: (0, import_verify_run_shared.fixFor)(run, `Reproduce: ${run.command}`), path: after.configPath })];
  executor.ledger.record({ phase: "after", check_name: `check:${name}`, ...(0, import_verify_run_shared.runToRowFields)(run), passed, findings });
}
async function runCheckpoint(executor, comparison, planned) {
  const { id } = planned.checkpoint;
  const contract = await (0, import_cli_output_shared.valueOrError)(() => executor.contract(comparison.after, id));
  if (contract instanceof import_cli_output_shared.GavelError) {
    if (!planned.edited) throw contract;
    executor.ledger.record({ phase: "after", checkpoint: id, check_name: "stopped", passed: false, output_snippet: contract.message });
    return;
  }
  const entryOnce = (0, import_cli_output_shared.once)(() => (0, import_verify_proof_shared.entryState)(executor.store, comparison, id));
  await (0, import_cli_output_shared.allOrThrow)([...planned.layers ? [judgeWork({ executor, comparison, planned, contract })] : [], ...planned.baseline ? [runBaseline(executor, comparison, planned, contract, entryOnce())] : [], ...planned.change && !planned.edited ? [reprove(executor, comparison, planned, contract, entryOnce)] : []]);
}
async function runBaseline(executor, { after }, { change }, contract, entry) {
  const { tree } = await entry;
  const layer = await (0, import_verify_layers_shared.runLayer)("verifier", executor, contract, { ...(0, import_verify_run_shared.targetOf)(after), tree });
  const fix = "Check that this pull request is what makes it pass; the protected ref may hold the work already.";
  const place = { checkpoint: contract.id, path: contract.verifier.path };
  const findings = layer.findings.length > 0 || change ? [] : [(0, import_cli_output_shared.warningFinding)("not-red", "the verifier passes without this pull request's work too", { fix, ...place })];
  executor.ledger.record((0, import_verify_layers_shared.layerRow)("baseline", contract, layer, findings));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  prepareRun
});
