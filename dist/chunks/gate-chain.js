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
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_control_shared = require("./verify-control.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_runner_shared = require("./verify-runner.shared.js");
var import_workspace_view_shared = require("./workspace-view.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_verify_cases_collector_shared = require("./verify-cases-collector.shared.js");
var import_verify_missing_program_shared = require("./verify-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = { default: require("node:fs") };
var import_node_path = { default: require("node:path") };
function docketFor({ comparison, contracts, edited }) {
  const { after, claims, isLaw } = comparison;
  const work = comparison.changes.map(({ path: path2 }) => path2).filter((path2) => !isLaw(path2));
  const changes = new Map(contracts.map(({ checkpoint, change }) => [checkpoint, change]));
  const needed = (0, import_gate_gate_shared.prerequisitesOf)(after.config, claims);
  const hearings = [...after.config.checkpoints.values()].flatMap((checkpoint) => {
    const { id, critical, adopted, scope } = checkpoint;
    const [claimed, change] = [claims.includes(id), changes.get(id)];
    const layers = (0, import_gate_gate_shared.stageOf)(after, id) === "done" || claimed && after.locks.has(id);
    if (!after.locks.has(id) || !(layers || change)) return [];
    const touched = work.some((path2) => scope.matches(path2));
    const atStake = layers && (claimed || touched || change !== void 0);
    const reasons = { "it is critical": critical, "its contract changed": change || edited.includes(id), "a claim needs it": needed.has(id) };
    return [{ checkpoint, claimed, touched, change, edited: edited.includes(id), layers, baseline: claimed && !adopted, control: layers && (claimed || critical || touched) && (0, import_verify_control_shared.hasControl)(after.tree, id), sealed: atStake && after.tree.has((0, import_cli_output_shared.sealedPath)(id)), panel: atStake && checkpoint.modelJudged, strictBecause: Object.entries(reasons).find(([, applies]) => applies)?.[0] }];
  });
  return { hearings, checks: Object.keys(after.config.settings.checks) };
}
function shareOf({ hearings, checks }, { index, count } = { index: 1, count: 1 }) {
  const isOurs = (position) => position % count === index - 1;
  return { hearings: hearings.filter((_, position) => isOurs(position)), checks: checks.filter((_, position) => isOurs(hearings.length + position)) };
}
function requiredRows({ hearings, checks }) {
  return [...hearings.flatMap(({ checkpoint: { id: checkpoint }, change, edited, layers, baseline, control, sealed, panel }) => [...change && !edited ? [{ phase: "proof", checkpoint, check_name: "lock" }] : [], ...layers ? (0, import_verify_runner_shared.layerKeys)(checkpoint, { sealed }) : [], ...panel ? [{ phase: "review", checkpoint, check_name: "panel" }] : [], ...baseline ? [{ phase: "baseline", checkpoint, check_name: "verifier" }] : [], ...control ? [{ phase: "control", checkpoint, check_name: "control" }] : []]), ...checks.map((name) => ({ phase: "after", checkpoint: null, check_name: `check:${name}` }))];
}
async function reprove(runner, comparison, { change }, contract, entryState2) {
  const { before, after } = comparison;
  const { id, checkpoint } = contract;
  const wasDone = (0, import_gate_gate_shared.stageOf)(before, id) === "done";
  const workIsThere = change !== "reopened" && await (0, import_verify_proof_shared.startsDone)(runner.store, after, checkpoint, wasDone);
  const entry = workIsThere ? void 0 : await entryState2();
  const amendedFrom = workIsThere && change === "amended" ? before.tree : void 0;
  const proof = await (0, import_verify_proof_shared.prove)(runner, { law: after, contract, entry, amendedFrom });
  const findings = [...proof.findings];
  if (proof.lock && contract.lock) findings.push(...compareLocks(proof.lock, contract.lock, runner.context.out));
  const accepted = proof.lock ? await acceptedOldFixtures(runner, comparison, contract, entry?.tree ?? after.tree) : [];
  runner.ledger.record((0, import_verify_proof_shared.lockRow)(after, id, { ...proof, findings: [...findings, ...(0, import_gate_gate_shared.weakened)(comparison, id, accepted)] }));
}
function compareLocks(proved, submitted, out) {
  const id = proved.checkpoint;
  const file = import_node_path.default.join(out, "locks", `${id}.json`);
  import_node_fs.default.mkdirSync(import_node_path.default.dirname(file), { recursive: true });
  import_node_fs.default.writeFileSync(file, (0, import_gate_gate_shared.formatLock)(proved));
  if (proved.hash === submitted.hash) return [];
  const pathsOf = ({ files }) => files.map((entry) => entry.path);
  const lines = Object.entries({ "it lacks the cases": (0, import_gate_gate_shared.casesNotIn)(proved.cases, submitted.cases), "the proof did not find the cases": (0, import_gate_gate_shared.casesNotIn)(submitted.cases, proved.cases), "it lacks the files": (0, import_gate_gate_shared.casesNotIn)(pathsOf(proved), pathsOf(submitted)), "these files are no part of the contract": (0, import_gate_gate_shared.casesNotIn)(pathsOf(submitted), pathsOf(proved)) }).flatMap(([what, items]) => items.length > 0 ? [`${what}: ${(0, import_cli_output_shared.listOf)(items)}`] : []);
  const message = ["the submitted lock is not the one that the proof gives", ...lines].join("\n");
  const fix = `Put the lock back as on the protected ref, and freeze or amend again with --base. The gate's own is locks/${id}.json beside its report.`;
  return [(0, import_cli_output_shared.error)("hash-mismatch", message, { fix, checkpoint: id, path: (0, import_cli_output_shared.lockPath)(id) })];
}
async function acceptedOldFixtures(runner, comparison, contract, tree) {
  const { before, after } = comparison;
  const accepted = [];
  for (const fixture of before.locks.has(contract.id) ? (0, import_gate_gate_shared.supersededFixtures)(comparison, contract.id) : []) {
    const laid = await (0, import_verify_fixtures_shared.layFixture)(runner.store, fixture, tree, before.tree);
    if ("stale" in laid) continue;
    const run = await runner.verifier(contract, { ...(0, import_verify_run_shared.subjectOf)(after), tree: laid.tree });
    const passed = (0, import_verify_runner_shared.passes)(run, contract.lock?.cases ?? []);
    runner.ledger.record({ ...(0, import_verify_runner_shared.rowFor)("proof", contract, `old-fixture:${fixture.name}`), ...(0, import_verify_run_shared.evidenceOf)(run), passed });
    const panel = passed && contract.rubric ? await runner.panel() : void 0;
    if (panel ? await panel.accepts(contract, laid.tree, `old-fixture:${fixture.name}`) : passed) accepted.push(fixture.name);
  }
  return accepted;
}
function blame(contract, here, there, strictBecause) {
  const { id } = contract;
  const [now, then] = [here.at(-1), there.at(-1)];
  const failures = (0, import_verify_runner_shared.findingsOfLayers)(here);
  const place = { checkpoint: id, path: failures[0]?.path };
  const cases = brokenCases(contract, now.run, then.run);
  if (cases.length > 0 || then.findings.length === 0 || breaksDownAnew(now.run, then.run)) {
    const named = now.name === "sealed" ? [] : cases;
    const message = ["this change breaks what holds on the protected ref", ...(0, import_cli_output_shared.someOf)(named, 10)].join("\n");
    const fix2 = `Mend the change. Reproduce: gavel verify ${id}`;
    return [...failures, (0, import_cli_output_shared.error)("regression", message, { fix: fix2, ...place, cases: named })];
  }
  const fix = `Mend ${id} on the protected ref, in a pull request of its own.`;
  const counts = strictBecause ?? nothingPassed(now);
  return counts ? [...failures, (0, import_cli_output_shared.error)("pre-existing", `it fails on the protected ref too, and still counts: ${counts}`, { fix, ...place })] : [...failures.map(import_cli_output_shared.asWarning), (0, import_cli_output_shared.warning)("pre-existing", "it fails in the same way on the protected ref", { fix, ...place })];
}
function brokenCases({ checkpoint, lock }, now, then) {
  const known = /* @__PURE__ */ new Set([...(0, import_verify_run_shared.namesOf)(then, "failed"), ...lock?.cases ?? []]);
  const newlyFailing = (0, import_verify_run_shared.namesOf)(now, "failed").filter((name) => !known.has(name));
  const lost = (0, import_verify_runner_shared.binding)((0, import_gate_gate_shared.casesNotIn)((0, import_verify_run_shared.namesOf)(then, "passed"), (0, import_verify_runner_shared.passedNames)(now)), checkpoint);
  return [.../* @__PURE__ */ new Set([...lost, ...newlyFailing])];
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
async function judgeWork(work) {
  const { runner, comparison, hearing, contract } = work;
  const subject = (0, import_verify_run_shared.subjectOf)(comparison.after);
  const layers = await (0, import_verify_runner_shared.runLayers)(runner, contract, subject);
  const findings = await settle(work, layers);
  if (hearing.sealed && !findings.some(import_cli_output_shared.isError)) findings.push(...await settle(work, [await (0, import_verify_runner_shared.runLayer)("sealed", runner, contract, subject)]));
  if (findings.some(import_cli_output_shared.isError) || (0, import_verify_runner_shared.findingsOfLayers)(layers).length > 0) return;
  if (hearing.control) await (0, import_verify_control_shared.runControl)(runner, { contract, subject, isLaw: comparison.isLaw, before: await protectedSide(work) });
  if (hearing.panel) await (await runner.panel()).judgeWork(contract, subject.tree);
}
async function settle(work, layers) {
  const findings = (0, import_verify_runner_shared.findingsOfLayers)(layers).length > 0 ? await accountFor(work, layers) : [];
  for (const layer of layers) {
    work.runner.ledger.record((0, import_verify_runner_shared.layerRow)("after", work.contract, layer, layer.findings.length > 0 ? findings : []));
  }
  return findings;
}
async function accountFor(work, here) {
  const { runner, comparison, hearing, contract } = work;
  const failures = (0, import_verify_runner_shared.findingsOfLayers)(here);
  if ((0, import_verify_runner_shared.ranOutOfSpace)(here.at(-1)?.run)) return [...failures, ...(0, import_cli_output_shared.diskFull)({ checkpoint: contract.id }).findings];
  if ((0, import_gate_gate_shared.stageOf)(comparison.before, contract.id) !== "done" || failures.some(({ code }) => code === "invalid")) return failures;
  const subject = await protectedSide(work);
  const there = [];
  for (const { name } of here) {
    const layer = await (0, import_cli_output_shared.orRefusal)(() => (0, import_verify_runner_shared.runLayer)(name, runner, contract, subject));
    if (layer instanceof import_cli_output_shared.Refusal) return [...failures, ...layer.findings];
    there.push(layer);
    runner.ledger.record((0, import_verify_runner_shared.layerRow)("baseline", contract, layer, []));
  }
  return blame(contract, here, there, hearing.strictBecause);
}
async function protectedSide({ runner, comparison, hearing }) {
  const { before, after } = comparison;
  return { tree: hearing.change || hearing.edited ? await (0, import_verify_proof_shared.withLawOf)(runner.store, comparison, before.tree) : before.tree, settings: (before.configState === "read" ? before : after).config.settings };
}
async function prepareChain(context, review, shard) {
  const { comparison } = review;
  const docket = shareOf(docketFor(review), shard);
  const required = requiredRows(docket);
  const checkpoints = docket.hearings.map(({ checkpoint }) => checkpoint);
  const { tree, settings } = (0, import_verify_run_shared.subjectOf)(comparison.after);
  const willRun = docket.checks.length > 0 || docket.hearings.some(({ layers }) => layers);
  const first = willRun && !settings.setup ? tree : void 0;
  const runner = await (0, import_cli_output_shared.orRefusal)(() => import_verify_runner_shared.Runner.open(context, checkpoints, { first }));
  if (runner instanceof import_cli_output_shared.Refusal) return { required, run: () => Promise.reject(runner) };
  const tasks = [...Object.entries(comparison.after.config.settings.checks).filter(([name]) => docket.checks.includes(name)).map(([name, check]) => ({ run: () => runCheck(runner, comparison, name, check) })), ...docket.hearings.map((hearing) => ({ checkpoint: hearing.checkpoint.id, run: () => hear(runner, comparison, hearing) }))];
  return { required, isolation: runner.isolation, run: () => (0, import_verify_tasks_shared.runTasks)(context, tasks) };
}
async function runCheck(runner, { after }, name, check) {
  const run = await runner.check(check, (0, import_verify_run_shared.subjectOf)(after));
  const passed = run.exitCode === 0;
  if (!passed && (0, import_verify_runner_shared.ranOutOfSpace)(run)) throw (0, import_cli_output_shared.diskFull)();
  const message = [`${run.buildFailed ? `the build for ${name}` : name} ${(0, import_verify_runner_shared.endingOf)(run)}`, ...(0, import_verify_run_shared.gistOf)(run.output)].join("\n");
  const findings = passed ? [] : [(0, import_cli_output_shared.error)("check", message, { fix: `Reproduce: ${run.command}`, path: after.configPath })];
  runner.ledger.record({ phase: "after", check_name: `check:${name}`, ...(0, import_verify_run_shared.evidenceOf)(run), passed, findings });
}
async function hear(runner, comparison, hearing) {
  const { id } = hearing.checkpoint;
  const contract = await (0, import_cli_output_shared.orRefusal)(() => runner.contract(comparison.after, id));
  if (contract instanceof import_cli_output_shared.Refusal) {
    if (!hearing.edited) throw contract;
    runner.ledger.record({ phase: "after", checkpoint: id, check_name: "stopped", passed: false, output_snippet: contract.message });
    return;
  }
  const entryOnce = (0, import_cli_output_shared.once)(() => (0, import_verify_proof_shared.entryState)(runner.store, comparison, id));
  await (0, import_cli_output_shared.allOf)([...hearing.layers ? [judgeWork({ runner, comparison, hearing, contract })] : [], ...hearing.baseline ? [runBaseline(runner, comparison, hearing, contract, entryOnce())] : [], ...hearing.change && !hearing.edited ? [reprove(runner, comparison, hearing, contract, entryOnce)] : []]);
}
async function runBaseline(runner, { after }, { change }, contract, entry) {
  const { tree } = await entry;
  const layer = await (0, import_verify_runner_shared.runLayer)("verifier", runner, contract, { ...(0, import_verify_run_shared.subjectOf)(after), tree });
  const fix = "Check that this pull request is what makes it pass; the protected ref may hold the work already.";
  const place = { checkpoint: contract.id, path: contract.verifier.path };
  const findings = layer.findings.length > 0 || change ? [] : [(0, import_cli_output_shared.warning)("not-red", "the verifier passes without this pull request's work too", { fix, ...place })];
  runner.ledger.record((0, import_verify_runner_shared.layerRow)("baseline", contract, layer, findings));
}
module.exports = {
  __esModule: true,
  prepareChain: prepareChain
};
