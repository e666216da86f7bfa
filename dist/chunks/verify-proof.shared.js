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
  entryState: () => entryState,
  lockRow: () => lockRow,
  prove: () => prove,
  startsDone: () => startsDone,
  withLawOf: () => withLawOf
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function entryState(store, proposal, id, locking = false) {
  const { after, changes, claims, isLaw } = proposal;
  const owns = (owner, path) => path === (0, import_cli_output_shared.statePath)(owner) || !isLaw(path) && after.config.checkpoints.get(owner)?.scope.matches(path);
  const undone = [id, ...(0, import_gate_gate_shared.dependentsOf)(after.config, id)];
  const work = changes.filter(({ path }) => undone.some((owner) => owns(owner, path)));
  const others = claims.filter((claim) => !undone.includes(claim));
  const shared = work.some(({ path }) => others.some((other) => owns(other, path)));
  if (shared && locking) return { tree: after.tree, origin: "lock-commit" };
  const commit = shared ? await commitThatAddedLock(store, proposal, id) : void 0;
  if (commit) return { tree: await withLawOf(store, proposal, await store.tree(commit)), origin: "lock-commit" };
  return { tree: await store.edit(after.tree, new Map(work.map(({ path, before }) => [path, before]))), origin: "reverted" };
}
async function startsDone(store, { tree }, { id, adopted }, isDone) {
  if (isDone || !adopted) return isDone;
  const read = (path) => (0, import_cli_output_shared.valueOrError)(async () => (0, import_gate_gate_shared.parseAmendment)(await (0, import_gate_gate_shared.readSource)(store, tree, path)));
  const amendments = await Promise.all(tree.under(`${import_cli_output_shared.AMENDMENTS_DIR}/`).filter(import_gate_gate_shared.isAmendmentPath).map(read));
  return !amendments.some((found) => !(found instanceof import_cli_output_shared.GavelError) && found.checkpoint === id && found.reopened);
}
function withLawOf(store, { after, isLaw }, tree) {
  const changes = tree.changesTo(after.tree).filter(({ path }) => isLaw(path));
  return store.edit(tree, new Map(changes.map((change) => [change.path, change.after])));
}
async function commitThatAddedLock(store, { base, head, after, changes }, id) {
  const path = (0, import_cli_output_shared.lockPath)(id);
  const oid = after.tree.get(path)?.oid;
  if (!oid || !changes.some((change) => change.path === path)) return void 0;
  const touching = await store.git(["rev-list", "--reverse", "--topo-order", head, `^${base}`, "--", path]);
  for (const commit of touching.split("\n").filter(Boolean)) {
    if ((await store.git(["ls-tree", commit, "--", path])).includes(oid)) return commit;
  }
  return void 0;
}
var ranIn = (run) => (0, import_verify_run_shared.namesOf)(run, "passed", "failed");
function namesAmong(lists) {
  return lists.reduce((seen, names) => seen.concat((0, import_gate_gate_shared.casesNotIn)(names, seen)), []);
}
async function lockableCases(store, contract, { sources, others, repeat }) {
  const { id, checkpoint, verifier } = contract;
  const seen = (0, import_runners_formats_output_shared.withoutOptionalCases)(namesAmong(sources.map(ranIn)), checkpoint);
  if (verifier.kind === "black-box") return { cases: seen, findings: [] };
  const lasting = [];
  for (const run of sources) {
    const names = withoutReruns(run);
    const elsewhere = namesAmong([...sources, ...others].filter((other) => other !== run).map(ranIn));
    const isInDoubt = (0, import_gate_gate_shared.casesNotIn)(names, elsewhere).some((name) => elsewhere.length > 0 || /\d/.test(name));
    lasting.push(isInDoubt ? (0, import_gate_gate_shared.casesNotIn)(names, (0, import_gate_gate_shared.casesNotIn)(names, ranIn(await repeat(run)))) : names);
  }
  const steady = (0, import_runners_formats_output_shared.withoutOptionalCases)(namesAmong(lasting), checkpoint);
  const dated = await datedNames(store, steady, sources);
  const unnamed = new Set(sources.flatMap(({ cases: cases2 }) => cases2.filter((one) => one.unnamed).map(({ name }) => name)));
  const undated = steady.filter((name) => !dated.has(name));
  const named = undated.filter((name) => !unnamed.has(name));
  const cases = named.length > 0 ? named : undated;
  const locked = new Set(cases);
  const leftOut = (names, why, fix) => {
    const own = [...new Set((0, import_runners_formats_output_shared.withoutOptionalCases)(names, checkpoint))].filter((name) => !locked.has(name));
    const message = [`the lock leaves out ${(0, import_cli_output_shared.plural)(own.length, "case")} ${why}`, ...(0, import_cli_output_shared.truncateList)(own, 10)].join("\n");
    return own.length > 0 ? [(0, import_cli_output_shared.warningFinding)("weak-proof", message, { fix, checkpoint: id, path: verifier.path })] : [];
  };
  const optional = "or list it under optional_cases.";
  const skipped = sources.flatMap((run) => (0, import_verify_run_shared.namesOf)(run, "skipped")).filter((name) => !seen.includes(name));
  return { cases, findings: [...leftOut(seen, "whose name is a number, holds a time or changes between runs", `Give each a name that stays, ${optional}`), ...leftOut(skipped, "that the runner skipped", `Make each run: a variable that it needs goes under env.pass in loop.yml. Otherwise leave it, ${optional}`)] };
}
function withoutReruns(run) {
  const failed = new Set(run.mayListReruns ? (0, import_verify_run_shared.namesOf)(run, "failed") : []);
  return [...ranIn(run).filter((name) => !failed.has(name)), ...failed];
}
var STAMP = /\b20\d\d-[01]\d-[0-3]\d|\b[0-2]\d:[0-5]\d:[0-5]\d\b|\b1\d{9}(\d{3})?\b/;
var TWO_DAYS = 2 * 864e5;
function mayBeNow(stamp) {
  const time = /^\d+$/.test(stamp) ? Number(stamp.padEnd(13, "0")) : Date.parse(stamp);
  return stamp.includes(":") || Math.abs(Date.now() - time) < TWO_DAYS;
}
var MOST_LOOKUPS = 1e3;
async function datedNames(store, names, sources) {
  const stampIn = (name) => STAMP.exec(name)?.[0] ?? "";
  const stamps = [...new Set(names.map(stampIn))].filter(mayBeNow).slice(0, MOST_LOOKUPS);
  if (stamps.length === 0) return /* @__PURE__ */ new Set();
  const where = [...new Set(sources.map(({ tree }) => tree)), "--", `:!${import_cli_output_shared.LOCKS_DIR}`, `:!${import_cli_output_shared.AMENDMENTS_DIR}`];
  const { stdout } = await store.tryGit(["grep", "-hoIF", "-f", "-", ...where], { input: stamps.join("\n") });
  const written = new Set(stdout.toString().split("\n"));
  const computed = new Set(stamps.filter((stamp) => !written.has(stamp)));
  return new Set(names.filter((name) => computed.has(stampIn(name))));
}
async function checkPrerequisites(executor, law, contract) {
  const place = { checkpoint: contract.id, path: law.configPath, line: contract.checkpoint.line };
  const check = async (id) => {
    const stage = (0, import_gate_gate_shared.stageOf)(law, id);
    if (stage !== "done") {
      const fix = stage === "draft" ? `Freeze and finish ${id} first.` : `Finish ${id} and write ${(0, import_cli_output_shared.statePath)(id)} first.`;
      return [(0, import_cli_output_shared.errorFinding)("prerequisite", `it needs ${id}, which is not done`, { fix, ...place })];
    }
    const layers = await (0, import_verify_layers_shared.runLayers)(executor, await executor.contract(law, id), (0, import_verify_run_shared.targetOf)(law));
    const [fault] = [...await (0, import_gate_gate_shared.mismatches)(executor.store, law, [id]), ...(0, import_verify_layers_shared.findingsOfLayers)(layers)];
    for (const last of layers.slice(-1)) {
      executor.ledger.record({ ...(0, import_verify_layers_shared.layerRow)("proof", contract, last, []), check_name: `prerequisite:${id}`, passed: !fault });
    }
    if (!fault) return [];
    return [(0, import_cli_output_shared.errorFinding)("prerequisite", `it needs ${id}, which does not pass
${fault.message}`, { fix: `Fix ${id} first. Reproduce: gavel verify ${id}`, ...place })];
  };
  return (await (0, import_cli_output_shared.allOrThrow)([...new Set(contract.checkpoint.needs)].map(check))).flat();
}
var wrongRunsOf = ({ start, trials, entry }) => [...entry ? [start] : [], ...trials.flatMap((trial) => "run" in trial ? [trial.run] : [])];
function runsByUse(evidence) {
  const telling = wrongRunsOf(evidence).filter((run) => (0, import_verify_run_shared.namesOf)(run, "passed").length > 0);
  return evidence.entry ? { sources: telling, others: [] } : { sources: [evidence.start], others: telling };
}
function evaluateProof(contract, evidence, cases) {
  const { start, trials, entry, amending } = evidence;
  const wrongRuns = wrongRunsOf(evidence);
  const everPassed = new Set([start, ...wrongRuns].flatMap(import_runners_formats_output_shared.passedNames));
  const findings = trials.flatMap((trial) => trialFindings(contract, trial, cases, amending));
  if (entry && (0, import_runners_formats_output_shared.passes)(start, cases)) findings.unshift(notRed(contract, entry));
  const tellsApart = wrongRuns.some((run) => (0, import_verify_run_shared.namesOf)(run, "passed").length > 0 && (0, import_verify_run_shared.namesOf)(run, "failed").length > 0);
  if (!tellsApart || cases.length === 0) {
    const unreadable = wrongRuns.find((run) => run.unreadable)?.unreadable ?? [];
    const weak = [...unreadable, weakProof(contract, evidence, wrongRuns)];
    findings.push(...amending && cases.length > 0 ? weak.map(import_cli_output_shared.asWarning) : weak);
  }
  return { neverPassed: [...new Set(cases)].filter((name) => !everPassed.has(name)).sort(), findings };
}
function trialFindings({ id, rubric }, trial, cases, amending) {
  const { name, path } = trial.fixture;
  const place = { checkpoint: id, path };
  if ("stale" in trial) {
    const message = `the fixture ${name} does not apply: ${trial.stale}`;
    const fix = "Make it again from the code as it is now.";
    return [trial.aged ? (0, import_cli_output_shared.warningFinding)("stale-fixture", message, { fix, ...place }) : (0, import_cli_output_shared.errorFinding)("invalid", message, { fix, ...place })];
  }
  if ("beyond" in trial) {
    const fix = "A fixture is wrong work, so keep it to the scope and the state file.";
    const finding = (0, import_cli_output_shared.errorFinding)("weak-proof", `the fixture ${name} reaches outside the scope: ${(0, import_cli_output_shared.formatList)(trial.beyond)}`, { fix, ...place });
    return [amending ? (0, import_cli_output_shared.asWarning)(finding) : finding];
  }
  if (rubric || !(0, import_runners_formats_output_shared.passes)(trial.run, cases)) return [];
  return [(0, import_cli_output_shared.errorFinding)("fixture-accepted", `the verifier passes on the fixture ${name}`, { fix: "Add a case that this wrong work fails.", ...place })];
}
var NOT_RED_FIXES = { "working-tree": "Add a case that fails today. If the work is on this branch already, name the protected ref with --base; if it came before the contract, set adopted: true.", reverted: "Add a case that fails on the protected ref. If the work came before the contract, set adopted: true.", "lock-commit": "It shares a file with another claim, and the commit that added its lock holds the work too. Land them apart." };
function notRed({ id, verifier }, { origin }) {
  return (0, import_cli_output_shared.errorFinding)("not-red", "the verifier passes without the work", { fix: NOT_RED_FIXES[origin], checkpoint: id, path: verifier.path });
}
function weakProof({ id, verifier }, { start }, wrongRuns) {
  const headline = "no run passed one case and failed another, so nothing shows that the verifier tells right from wrong";
  const last = wrongRuns.at(-1) ?? start;
  const passedNone = wrongRuns.length > 0 && wrongRuns.every((run) => (0, import_verify_run_shared.namesOf)(run, "passed").length === 0);
  const cause = last.faults[0]?.text ?? last.cases.find(({ detail }) => detail)?.detail ?? (0, import_verify_run_shared.errorExcerpt)(last.output, 3).join("\n");
  const addFixture = `Add a fixture that gets some cases right: write wrong work, and save it with \`gavel fixture ${id} NAME\`.`;
  const namesNone = [start, ...wrongRuns].every((run) => run.cases.length === 0);
  const fix = namesNone ? `${addFixture} The verifier named no case in any run, as when it does not compile without the work. If it did run: ${import_verify_layers_shared.HOW_TO_NAME_CASES}` : addFixture;
  const message = passedNone && cause ? `${headline}
the last run said: ${cause}` : headline;
  return (0, import_cli_output_shared.errorFinding)("weak-proof", message, { fix, checkpoint: id, path: verifier.path });
}
async function prove(executor, request) {
  const { law, entry } = request;
  const contract = request.contract.goesOnAfterFailure ? { ...request.contract, goesOnAfterFailure: false } : request.contract;
  const unmet = await checkPrerequisites(executor, law, contract);
  if (unmet.length > 0) return { findings: unmet, neverPassed: [] };
  const absent = entry ? [] : await checkCheapLayers(executor, request);
  if (absent.length > 0) return { findings: absent, neverPassed: [] };
  const evidence = await gather(executor, { ...request, contract });
  const { sources, others } = runsByUse(evidence);
  const repeat = async ({ tree }) => executor.runVerifier(contract, { ...(0, import_verify_run_shared.targetOf)(law), tree: await executor.store.treeById(tree) });
  const { cases, findings: leftOut } = await lockableCases(executor.store, contract, { sources, others, repeat });
  const { neverPassed, findings } = evaluateProof(contract, evidence, cases);
  const record = (name, run) => executor.ledger.record({ ...(0, import_verify_layers_shared.rowFor)("proof", contract, name), ...(0, import_verify_run_shared.runToRowFields)(run), passed: (0, import_runners_formats_output_shared.passes)(run, cases) });
  record("verifier", evidence.start);
  for (const trial of evidence.trials) if ("run" in trial) record(`fixture:${trial.fixture.name}`, trial.run);
  const failing = entry ? [] : (0, import_runners_formats_output_shared.verifierFindings)(evidence.start, contract, []);
  if (failing.length > 0) return { findings: failing, neverPassed: [] };
  if (contract.rubric && !findings.some(import_cli_output_shared.isError)) findings.push(...await provePanel(executor, contract, evidence, cases));
  if (findings.some(import_cli_output_shared.isError)) return { findings, neverPassed };
  const lockOf = (names, stops) => (0, import_gate_gate_shared.makeLock)(executor.store, law.tree, contract.checkpoint, names, contract.rubric?.bar, stops);
  const everyName = namesAmong(sources.map((run) => (0, import_verify_run_shared.namesOf)(run, "passed", "failed")));
  return { lock: await lockOf(cases, (0, import_law_contract_shared.mayHaveLongCommands)(contract)), asFirstReleased: await lockOf((0, import_runners_formats_output_shared.withoutOptionalCases)(everyName, contract.checkpoint)), findings: [...findings, ...leftOut], neverPassed };
}
async function provePanel(executor, contract, { trials }, cases) {
  const place = { checkpoint: contract.id, path: (0, import_cli_output_shared.rubricPath)(contract.id) };
  const past = trials.flatMap((trial) => "run" in trial && (0, import_runners_formats_output_shared.passes)(trial.run, cases) ? [trial] : []);
  if (past.length === 0) {
    const fix = "Add a fixture that passes the verifier and is still poor work.";
    return [(0, import_cli_output_shared.warningFinding)("weak-proof", "no fixture reaches the panel, so nothing shows that it can reject", { fix, ...place })];
  }
  const findings = [];
  for (const { fixture, run } of past) {
    const tree = await executor.store.treeById(run.tree);
    if (!await (await executor.panel()).accepts(contract, tree, `fixture:${fixture.name}`)) continue;
    const fix = "Add a criterion that this wrong work fails, or raise the threshold.";
    findings.push((0, import_cli_output_shared.errorFinding)("fixture-accepted", `the panel passes the fixture ${fixture.name}`, { fix, ...place, path: fixture.path }));
  }
  return findings;
}
function lockRow(law, id, { lock, findings, neverPassed }) {
  return { phase: "proof", checkpoint: id, check_name: "lock", tree: law.tree.id, contract: lock?.hash, output_snippet: lock?.cases.join("\n"), passed: !findings.some(import_cli_output_shared.isError), findings, ...lock && neverPassed.length > 0 && { never_passed: neverPassed } };
}
async function checkCheapLayers(executor, { law, contract }) {
  const names = law.tree.has((0, import_cli_output_shared.statePath)(contract.id)) ? ["schema", "artifacts"] : ["artifacts"];
  for (const name of names) {
    const layer = await (0, import_verify_layers_shared.runLayer)(name, executor, contract, (0, import_verify_run_shared.targetOf)(law));
    executor.ledger.record((0, import_verify_layers_shared.layerRow)("proof", contract, layer, []));
    if (layer.findings.length > 0) return layer.findings;
  }
  return [];
}
async function gather(executor, { law, contract, entry, amendedFrom }) {
  const tree = entry?.tree ?? law.tree;
  const isLaw = (0, import_gate_gate_shared.lawPaths)(law);
  const run = (on) => executor.verifier(contract, { ...(0, import_verify_run_shared.targetOf)(law), tree: on });
  const starting = run(tree);
  const trying = contract.fixtures.map(async (fixture) => {
    const laid = await (0, import_verify_fixtures_shared.applyFixture)(executor.store, fixture, tree, amendedFrom);
    if ("stale" in laid) return { fixture, stale: laid.stale, aged: amendedFrom?.hasFileOrFolder(fixture.path) ?? false };
    const beyond = (0, import_verify_fixtures_shared.pathsOutsideScope)(laid.touched, contract.checkpoint, isLaw);
    return beyond.length > 0 ? { fixture, beyond } : { fixture, run: await run(laid.tree) };
  });
  await (0, import_cli_output_shared.allOrThrow)([starting, ...trying]);
  const start = await starting;
  if (entry && start.missingProgram && (0, import_verify_run_shared.namesOf)(start, "failed").length > 0) throw start.missingProgram;
  if (entry && start.timedOutAfter !== void 0) {
    const fix = `A time-out is not a failure of the work. Make the verifier end, or raise the timeout of ${contract.id}.`;
    const message = `without the work, the run went over its limit of ${start.timedOutAfter} s`;
    throw (0, import_cli_output_shared.environmentError)(message, fix, { checkpoint: contract.id, path: contract.verifier.path });
  }
  return { start, trials: await Promise.all(trying), entry, amending: amendedFrom !== void 0 };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  entryState,
  lockRow,
  prove,
  startsDone,
  withLawOf
});
