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
  harden: () => harden
});
module.exports = __toCommonJS(stdin_exports);
var import_harden_promote_shared = require("./harden-promote.shared.js");
var import_ledger_saved_rows_shared = require("./ledger-saved-rows.shared.js");
var import_syntax_mutators_shared = require("./syntax-mutators.shared.js");
var import_git_hunks_shared = require("./git-hunks.shared.js");
var import_verify_black_box_black_box_shared = require("./verify-black-box-black-box.shared.js");
var import_core_deadline_shared = require("./core-deadline.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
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
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var MANY_ITERATIONS = 3;
function adviceFromHistory({ id }, { runs, failures, iterations }) {
  const findings = [];
  if (iterations > MANY_ITERATIONS) {
    const fix = "Before this contract is used again, split the checkpoint, or put in its spec what the early attempts missed.";
    findings.push((0, import_cli_output_shared.warningFinding)("advice", `it took ${iterations} iterations`, { fix, checkpoint: id }));
  }
  if (runs > 0 && failures === 0) {
    const message = `in ${(0, import_cli_output_shared.plural)(runs, "recorded run")}, the verifier never failed outside its proof`;
    const fix = "Only its mutants show what it can catch. Add a case for each that survives.";
    findings.push((0, import_cli_output_shared.warningFinding)("advice", message, { fix, checkpoint: id }));
  }
  return findings;
}
function adviceOnScope(law, { id, scope, line }, before) {
  const trees = before ? [law.tree, before] : [law.tree];
  return scope.patterns.filter((pattern) => !(0, import_gate_gate_shared.isExclusion)(pattern) && trees.every((tree) => new import_gate_gate_shared.Globs([pattern]).in(tree).length === 0)).map((pattern) => (0, import_cli_output_shared.warningFinding)("advice", `the work is done, and ${pattern} in its scope matches no file`, { fix: `Any pull request may add files there. If none should, remove it and run: gavel amend ${id} --because "<why>"`, checkpoint: id, path: law.configPath, line }));
}
async function readHistories(store, law) {
  const byCheckpoint = /* @__PURE__ */ new Map();
  const heads = /* @__PURE__ */ new Map();
  for await (const rows of histories(store)) {
    const { plan, task_id } = rows[0] ?? {};
    for (const [id, { hash }] of law.locks) {
      const own = rows.filter(({ phase, checkpoint }) => phase === "after" && checkpoint === id);
      if (!own.some(({ contract }) => contract === hash)) continue;
      const runs = own.filter(({ check_name }) => check_name === "verifier");
      let attempts = own.filter(({ check_name }) => check_name === "maker").length;
      if (plan?.mode === "gate" && plan.checkpoints.some((one) => one.id === id && one.claimed)) attempts = (0, import_cli_output_shared.cached)(heads, `${id} ${task_id}`, () => /* @__PURE__ */ new Set()).add(plan.head ?? "").size;
      const history = (0, import_cli_output_shared.cached)(byCheckpoint, id, () => ({ runs: 0, failures: 0, iterations: 0 }));
      history.runs += runs.length;
      history.failures += runs.filter(({ passed }) => !passed).length;
      history.iterations = Math.max(history.iterations, attempts);
    }
  }
  return byCheckpoint;
}
async function* histories(store) {
  const seen = /* @__PURE__ */ new Set();
  for (const ledger of await (0, import_ledger_history_shared.listHistory)(store)) {
    const rows = await (0, import_ledger_history_shared.intactRows)(ledger) ?? [];
    if (!seen.has(rows.at(-1)?.prev)) yield rows;
    seen.add(rows.at(-1)?.prev);
  }
  for (const rows of (0, import_ledger_saved_rows_shared.rowsOfEachRun)(store.checkout)) yield rows.filter((row) => row && !row.plan);
}
var REFUSALS = { javascript: [/SyntaxError: .*\n.*\bat .*node:internal\/(modules|vm)/, /\berror TS\d+:|\bERR_(INVALID_TYPESCRIPT_SYNTAX|MODULE_NOT_FOUND)\b|Cannot find module/, /(Transform|Build) failed with \d+ error|Test suite failed to run|Failed Suites \d/], python: [/^(E +)?((Syntax|Indentation|Tab|ModuleNotFound)Error: |ImportError: (cannot import name|attempted relative))/m, /Failed to import test module|\d errors? during collection/], go: [/\.go:\d+:\d+: |\[(build|setup) failed\]/], rust: [/^error(\[E\d+\]: |: could not compile |: aborting due to )/m] };
var CRASH = /^[#\s]*(at .*:\d+:\d+\)?$|Traceback \(most recent|goroutine \d+ |thread '.*' .*(panicked at|overflowed its stack)|FATAL ERROR: )/m;
function mutantStatusOf(mutantRun, unchanged, file) {
  if (mutantRun.passed) return "survived";
  if (mutantRun.execution.buildFailed) return "unviable";
  if (mutantRun.timedOut) return "killed";
  const isNew = (words) => words.test(mutantRun.printed) && !words.test(unchanged.printed);
  if (REFUSALS[file.language].some(isNew)) return "unviable";
  if (mutantRun.execution.cases.some(({ status }) => status === "failed")) return mutantRun.casesRun === 0 && failedToLoad(mutantRun, file) ? "unviable" : "killed";
  const lostCases = mutantRun.casesRun < unchanged.casesRun;
  const lostGroup = lostCases && mutantRun.execution.faults.some(({ part }) => part !== void 0);
  if (lostGroup || failedToLoad(mutantRun, file)) return "unviable";
  return isNew(CRASH) || lostCases && mutantRun.casesRun > 0 ? "killed" : "unviable";
}
function failedToLoad({ printed, execution: { command } }, { path, language }) {
  const called = /^(\S+)#[\w$.]+$/.exec(command)?.[1];
  const frame = language === "python" ? /^", line \d+, in <module>/ : /^:\d+:\d+\)?\n.*\bat (async )?(ModuleJob\.run|Module\._compile)/;
  const threw = (name) => printed.split(`/${name}`).slice(1).some((rest) => frame.test(rest));
  if (called) return [path, called].map(nameOf).some(threw);
  return !isProgram(nameOf(path), command) && threw(nameOf(path));
}
var isProgram = (name, command) => name === "__main__.py" || command.includes(name) || /\s-m\s+(?:\w+\.)*(\w+)/.exec(command)?.[1]?.concat(".py") === name;
var nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
var limitFor = ({ execution }) => 5 * execution.durationMs / 1e3 + 3;
var UNPARSABLE_SOURCE = ")(\n";
var checkNameOf = ({ id }) => `mutant:${id}`;
var MutantRunner = class _MutantRunner {
  contract;
  #verifierRuns;
  #unchanged;
  #limit;
  #setup;
  #onlyThroughSetup = /* @__PURE__ */ new Map();
  constructor(verifierRuns, contract, unchanged, setup) {
    this.contract = contract;
    this.#verifierRuns = verifierRuns;
    this.#unchanged = unchanged;
    this.#limit = limitFor(unchanged);
    this.#setup = setup;
  }
  static async open(verifierRuns, contract, setup) {
    return new _MutantRunner(verifierRuns, contract, await timeWork(verifierRuns, contract), setup);
  }
  async passesSideBySide(copies) {
    const runs = await (0, import_cli_output_shared.allOrThrow)(Array.from({ length: copies }, () => this.#verifierRuns.run(this.contract, Infinity)));
    const passed = runs.every((mutantRun) => mutantRun.passed);
    if (passed) this.#limit = Math.max(this.#limit, ...runs.map(limitFor));
    else await timeWork(this.#verifierRuns, this.contract);
    return passed;
  }
  async confirm() {
    await timeWork(this.#verifierRuns, this.contract);
  }
  async run(mutation) {
    const { id, file, edit, malformed } = mutation;
    const text = (0, import_syntax_mutators_shared.applied)(file.text, edit);
    const mutantRun = malformed ? void 0 : await this.#runMutant(file, text);
    const mutant = { id, checkpoint: this.contract.id, path: file.path, line: (0, import_gate_gate_shared.lineAt)(file.text, edit.from), status: mutantRun ? mutantStatusOf(mutantRun, this.#unchanged, file) : "unviable", description: edit.description, diff: (0, import_cli_output_shared.truncateMiddle)((0, import_harden_promote_shared.unifiedDiff)(file.path, file.text, text), 1e4) };
    return { ...(0, import_verify_layers_shared.rowFor)("mutation", this.contract, checkNameOf(mutation)), output_snippet: malformed ? "it does not parse" : "set-up fails on it", ...mutantRun && { ...(0, import_verify_run_shared.runToRowFields)({ ...mutantRun.execution, tree: "" }), tree: null }, ...this.contract.verifier.kind === "black-box" && { cases: void 0 }, ...mutantRun?.timedOut && { output_snippet: `it hung, and was stopped after ${Math.round(mutantRun.execution.durationMs / 1e3)} s` }, passed: mutant.status === "survived", mutant };
  }
  async doesAsWell(verifierRuns) {
    const passedCases = ({ execution }) => execution.cases.filter(({ status }) => status === "passed").length;
    const mutantRun = await verifierRuns.run(this.contract, this.#limit);
    return mutantRun.passed && passedCases(mutantRun) >= passedCases(this.#unchanged);
  }
  async #runMutant(file, text) {
    const setUpAgain = await this.#isUsedOnlyThroughSetup(file);
    try {
      return await this.#runConfirmingHang({ ...file, text, setUpAgain });
    } catch (thrown) {
      if (setUpAgain && thrown instanceof import_cli_output_shared.GavelError && thrown.kind?.name === "setup-failed") return void 0;
      throw thrown;
    }
  }
  async #runConfirmingHang(change) {
    const mutantRun = await this.#verifierRuns.run(this.contract, this.#limit, change);
    if (!mutantRun.timedOut) return mutantRun;
    const now = await timeWork(this.#verifierRuns, this.contract);
    this.#limit = Math.max(this.#limit, limitFor(now));
    return this.#verifierRuns.run(this.contract, this.#limit, change);
  }
  async #isUsedOnlyThroughSetup(file) {
    if (!this.#setup || this.#setup.inputs?.matches(file.path) === false) return false;
    return (0, import_cli_output_shared.cached)(this.#onlyThroughSetup, file.path, async () => {
      const unparsable = await this.#runConfirmingHang({ ...file, text: UNPARSABLE_SOURCE });
      return unparsable.passed;
    });
  }
};
async function timeWork(verifierRuns, contract) {
  const mutantRun = await verifierRuns.run(contract, Infinity);
  if (mutantRun.passed) return mutantRun;
  const message = ["the verifier passed on the work, and then failed on it", ...(0, import_verify_run_shared.errorExcerpt)(mutantRun.execution.output)];
  const fix = "Make it give the same result every time. Until then a failure says nothing of a mutant.";
  throw new import_cli_output_shared.GavelError([(0, import_cli_output_shared.errorFinding)("flaky", message.join("\n"), { fix, checkpoint: contract.id, path: contract.verifier.path })]);
}
async function safeJobs({ ledger, jobs }, targets) {
  const copies = Math.min(jobs, targets.flatMap(({ mutations }) => mutations).length);
  if (copies < 2) return 1;
  for (const { mutantRunner, mutations } of targets) {
    if (!mutantRunner || mutations.length === 0 || await mutantRunner.passesSideBySide(copies)) continue;
    const { id: checkpoint, verifier } = mutantRunner.contract;
    const message = "the verifier fails on the work when its runs overlap, so mutants run one at a time";
    const fix = "Give each run a port and files of its own. If it shares none, it is flaky, and the score too high.";
    const findings = [(0, import_cli_output_shared.warningFinding)("advice", message, { fix, checkpoint, path: verifier.path })];
    ledger.record({ ...(0, import_verify_layers_shared.rowFor)("mutation", mutantRunner.contract, "overlap"), passed: true, findings });
    return 1;
  }
  return jobs;
}
async function runMutants({ ledger, jobs, signal }, targets, hasTime, onProgress) {
  const queue = targets.flatMap(({ mutantRunner, mutations }) => mutantRunner ? mutations.map((mutation, turn) => ({ mutantRunner, mutation, turn })) : []).sort((a, b) => a.turn - b.turn);
  const inTurn = (0, import_runners_formats_output_shared.pLimit)(jobs);
  const failure = new AbortController();
  let recorded = Promise.resolve();
  const runs = queue.map(({ mutantRunner, mutation }, position) => {
    const row = inTurn(async () => {
      signal.throwIfAborted();
      failure.signal.throwIfAborted();
      if (hasTime()) return mutantRunner.run(mutation);
      const key = (0, import_verify_layers_shared.rowFor)("mutation", mutantRunner.contract, checkNameOf(mutation));
      return { ...key, output_snippet: "not run: time ran out", passed: false };
    });
    row.catch((thrown) => failure.abort(thrown));
    recorded = recorded.then(async () => {
      const finished = await row;
      ledger.record(finished);
      if (finished.mutant) onProgress?.(position + 1, queue.length);
    });
    return row;
  });
  await (0, import_cli_output_shared.allOrThrow)([...runs, recorded]);
}
function survivorsOf({ mutants }) {
  return mutants.filter(({ status }) => status === "survived").sort((a, b) => (0, import_cli_output_shared.byCodeUnit)(a.path, b.path) || a.line - b.line || (0, import_cli_output_shared.byCodeUnit)(a.id, b.id));
}
function scoreLine(tally) {
  const score = scoreOf(tally);
  const counts = ["killed", "survived", "unviable"].map((status) => `${countOf(tally, status)} ${status}`);
  if (tally.notRun > 0) counts.push(`${tally.notRun} not run`);
  return `${score === void 0 ? "no score" : `score ${Math.floor(score * 10) / 10}%`}: ${counts.join(", ")}`;
}
function scoreFindings(tally, minScore = 0) {
  const { checkpoint, notRun } = tally;
  const score = scoreOf(tally);
  if (score === void 0) return [noScore(tally, minScore > 0)];
  const found = score < minScore ? import_cli_output_shared.errorFinding : import_cli_output_shared.warningFinding;
  const findings = survivorsOf(tally).map(({ id, path, line, description, diff }) => {
    const changed = diff.split("\n").slice(3).filter((text) => /^[+-]/.test(text));
    const lines = [`${description}: the verifier still passes`, ...(0, import_cli_output_shared.truncateList)(changed.map((text) => (0, import_cli_output_shared.clip)(text.trimEnd(), 200)), 12)];
    const fix = `Add a case that fails on it, and check with: gavel harden ${checkpoint} --mutant ${id}`;
    return found("mutant-survived", lines.join("\n"), { fix, checkpoint, path, line });
  });
  if (notRun === 0) return findings;
  const message = `time ran out with ${(0, import_cli_output_shared.plural)(notRun, "mutant")} to go, so the score rests on the others`;
  return [...findings, (0, import_cli_output_shared.warningFinding)("advice", message, { fix: "Raise --minutes.", checkpoint })];
}
function scoreOf(tally) {
  const [killed, survived] = [countOf(tally, "killed"), countOf(tally, "survived")];
  return killed + survived === 0 ? void 0 : 100 * killed / (killed + survived);
}
var countOf = ({ mutants }, wanted) => mutants.filter(({ status }) => status === wanted).length;
function noScore({ checkpoint, mutants, notRun }, demanded) {
  let [cause, fix] = ["no mutant builds", "Raise --max-mutants, or try another --seed."];
  if (notRun > 0) [cause, fix] = ["time ran out before a viable mutant ran", "Raise --minutes."];
  else if (mutants.length === 0) {
    cause = "the scope has no JavaScript, TypeScript, Python, Go or Rust to mutate";
    fix = "Name the checkpoints that have some. Test this one with wrong work of your own: see gavel fixture --help";
  }
  const message = `there is no score: ${cause}`;
  if (!demanded) return (0, import_cli_output_shared.warningFinding)("advice", message, { fix, checkpoint });
  return (0, import_cli_output_shared.errorFinding)(notRun > 0 ? "environment" : "invalid", message, { fix, checkpoint });
}
async function adviceOnPermissions(facts) {
  const { law, verifierRuns, mutantRunners, hasTime } = facts;
  const { settings, checkpoints } = law.config;
  const sealed = [...checkpoints.keys()].some((id) => law.tree.has((0, import_cli_output_shared.contractPath)(id, "sealed.age")));
  if (sealed || mutantRunners.length < checkpoints.size) return [];
  const isUnused = async ({ without }) => {
    const narrowed = verifierRuns.under(without);
    for (const mutantRunner of mutantRunners) if (!hasTime() || !await mutantRunner.doesAsWell(narrowed)) return false;
    for (const check of Object.values(settings.checks)) if (!hasTime() || !await narrowed.passesCheck(check)) return false;
    return true;
  };
  const findings = [];
  for (const permission of testablePermissions(settings, facts)) {
    if (await (0, import_cli_output_shared.valueOrError)(() => isUnused(permission)) !== true) continue;
    const fix = "Remove it, unless work to come will need it.";
    findings.push((0, import_cli_output_shared.warningFinding)("advice", `every verifier and check passes without ${permission.name}`, { fix, path: law.configPath }));
  }
  return findings;
}
function testablePermissions(settings, { sandboxed, env: own }) {
  const { env, network, setup } = settings;
  const variables = (setup ? [] : env.pass.filter((name) => own[name])).map((name) => ({ name: `${name} in env.pass`, without: { ...settings, env: { ...env, pass: env.pass.filter((other) => other !== name) } } }));
  return network && sandboxed ? [...variables, { name: "network: true", without: { ...settings, network: false } }] : variables;
}
var VerifierRuns = class _VerifierRuns {
  #executor;
  #target;
  constructor(executor, target) {
    this.#executor = executor;
    this.#target = target;
  }
  under(settings) {
    return new _VerifierRuns(this.#executor, { ...this.#target, settings });
  }
  async passesCheck(check) {
    return (await this.#executor.check(check, this.#target)).exitCode === 0;
  }
  async run(contract, limitSeconds, change) {
    let { tree, settings } = this.#target;
    const files = /* @__PURE__ */ new Map();
    if (change) {
      const entry = { mode: change.entry.mode, oid: await this.#executor.store.write(change.text) };
      files.set(change.path, entry);
      if (change.setUpAgain) tree = new import_cli_output_shared.Tree(`${entry.oid} ${change.path}`, new Map([...tree.entries, ...files]));
    }
    let last;
    const through = (workspace) => ({ ...workspace, async run(command) {
      last = await workspace.run({ ...command, timeoutSeconds: Math.min(command.timeoutSeconds, limitSeconds) });
      return last;
    } });
    const overrides = { files, through, runBlackBox: runUntilFailure };
    const execution = await this.#executor.runVerifier(contract, { tree, settings }, overrides);
    const locked = contract.lock?.cases ?? [];
    const seen = new Set(contract.verifier.kind === "script" ? (0, import_verify_run_shared.namesOf)(execution, "passed", "failed") : (0, import_verify_run_shared.namesOf)(execution, "passed"));
    return { passed: (0, import_runners_formats_output_shared.passes)(execution, locked), execution, casesRun: locked.filter((name) => seen.has(name)).length, timedOut: last?.timedOut ?? false, printed: `${last?.stdout.text ?? ""}
${last?.stderr.text ?? ""}` };
  }
};
async function runUntilFailure(workspace, id, verifier) {
  const runs = [];
  for (const one of verifier.cases) {
    runs.push(await (0, import_verify_black_box_black_box_shared.runBlackBox)(workspace, id, { ...verifier, cases: [one] }));
    if (runs.at(-1)?.exitCode !== 0) break;
  }
  return { ...runs.at(-1), cases: runs.flatMap(({ cases }) => cases), durationMs: runs.reduce((sum, { durationMs }) => sum + durationMs, 0) };
}
async function harden(context, request) {
  const { store, ledger } = context;
  const law = await (0, import_gate_gate_shared.loadValidLaw)(store, await (0, import_gate_gate_shared.workingTree)(store));
  const checkpoints = doneCheckpoints(law, request.ids);
  const head = await (0, import_cli_output_shared.firstCommit)(store.checkout, ["HEAD"]) ?? null;
  const targets = await targetsOf(context, law, head, checkpoints, request);
  const executor = await import_verify_executor_shared.Executor.open(context, checkpoints, { isReal: (tree) => tree === law.tree.id });
  const required = targets.flatMap(keysOf);
  ledger.plan({ head, tree: law.tree.id, checkpoints: (0, import_gate_gate_shared.plannedCheckpoints)(law), required, ...executor.isolation });
  const edits = await (0, import_harden_promote_shared.editsBesidesPromoted)(store, law, targets.map(({ id }) => id));
  const findings = request.only && request.minScore === void 0 ? edits.map(awaitingAmendment) : edits;
  ledger.record({ phase: "after", check_name: "law", tree: law.tree.id, passed: !findings.some(import_cli_output_shared.isError), findings });
  const verifierRuns = new VerifierRuns(executor, (0, import_verify_run_shared.targetOf)(law));
  const tasks = targets.map((target) => ({ checkpoint: target.id, async run() {
    const contract = await executor.contract(law, target.id);
    const layers = await (0, import_verify_layers_shared.runLayers)(executor, contract, (0, import_verify_run_shared.targetOf)(law));
    for (const layer of layers) ledger.record((0, import_verify_layers_shared.layerRow)("after", contract, layer));
    if ((0, import_verify_layers_shared.findingsOfLayers)(layers).length === 0) target.mutantRunner = await MutantRunner.open(verifierRuns, contract, law.config.settings.setup);
  } }));
  await (0, import_verify_tasks_shared.runTasks)(context, tasks);
  const jobs = await safeJobs(context, targets);
  const deadline = performance.now() + request.minutes * 6e4;
  const hasTime = () => performance.now() < deadline;
  await runMutants({ ...context, jobs }, targets, hasTime, request.onProgress);
  for (const { id, mutantRunner } of targets) if (ledger.rows.some(({ mutant }) => mutant?.checkpoint === id && mutant.status === "killed")) await mutantRunner?.confirm();
  for (const target of targets) conclude(context, target, request);
  if (request.only) return;
  const mutantRunners = targets.flatMap(({ mutantRunner }) => mutantRunner ?? []);
  const sandboxed = executor.isolation.sandbox !== "none";
  const permissionAdvice = await adviceOnPermissions({ law, verifierRuns, mutantRunners, sandboxed, env: context.env, hasTime });
  const advice = [...targets.flatMap((target) => target.advice), ...permissionAdvice];
  if (advice.length > 0) ledger.record({ phase: "mutation", check_name: "advice", passed: true, findings: advice });
}
function awaitingAmendment(edit) {
  const fix = `Once the mutant is killed, run: gavel amend ${edit.checkpoint} --because "<why>"`;
  return (0, import_cli_output_shared.isError)(edit) ? { ...edit, level: "warning", fix } : edit;
}
function doneCheckpoints(law, ids) {
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => (0, import_gate_gate_shared.checkpointNamed)(law, id)) : (0, import_gate_gate_shared.checkpointsAt)(law, "done");
  const fix = "Mutants are made from work that passes. Freeze a contract, do the work and claim it first.";
  if (chosen.length === 0) throw (0, import_cli_output_shared.invalidError)("no checkpoint is done", fix);
  const unfinished = chosen.find(({ id }) => (0, import_gate_gate_shared.stageOf)(law, id) !== "done");
  if (unfinished) throw (0, import_cli_output_shared.invalidError)(`${unfinished.id} is not done`, fix, { checkpoint: unfinished.id });
  return chosen;
}
async function targetsOf({ store }, law, head, checkpoints, choice) {
  const targets = [];
  const histories2 = await readHistories(store, law);
  for (const checkpoint of checkpoints) {
    const before = head === null ? void 0 : await (0, import_harden_promote_shared.treeBeforeWork)(store, head, checkpoint);
    const history = histories2.get(checkpoint.id);
    targets.push({ id: checkpoint.id, mutations: await (0, import_harden_promote_shared.chooseMutants)(store, law, checkpoint, choice, before), advice: [...history ? adviceFromHistory(checkpoint, history) : [], ...adviceOnScope(law, checkpoint, before)] });
    if (before) store.forget(before);
  }
  if (!choice.only) return targets;
  const unknown = choice.only.find((id) => !targets.some(({ mutations }) => mutations.some((one) => one.id === id)));
  if (unknown === void 0) return targets.filter(({ mutations }) => mutations.length > 0);
  throw (0, import_cli_output_shared.invalidError)(`there is no mutant "${unknown}"`, "Its id changes when its file does. Run gavel harden again for the new ids.");
}
function keysOf({ id, mutations }) {
  const names = [...mutations.map(checkNameOf), "score"];
  return [...(0, import_verify_layers_shared.layerKeys)(id), ...names.map((check_name) => ({ phase: "mutation", checkpoint: id, check_name }))];
}
function conclude({ ledger, store }, { id, mutations, mutantRunner }, request) {
  if (!mutantRunner) return;
  const mutants = ledger.rows.flatMap(({ checkpoint, mutant }) => checkpoint === id && mutant ? [mutant] : []);
  const tally = { checkpoint: id, mutants, notRun: mutations.length - mutants.length };
  const findings = scoreFindings(tally, request.minScore);
  const record = (name, rest) => ledger.record({ ...(0, import_verify_layers_shared.rowFor)("mutation", mutantRunner.contract, name), ...rest });
  record("score", { output_snippet: `${scoreLine(tally)} (seed ${request.seed})`, passed: !findings.some(import_cli_output_shared.isError), findings });
  if (!request.promote) return;
  for (const survivor of survivorsOf(tally).slice(0, request.only?.length ?? 1)) {
    const mutation = mutations.find((one) => one.id === survivor.id);
    record("promote", { output_snippet: (0, import_harden_promote_shared.promote)(store.checkout.root, id, mutation), passed: true });
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  harden
});
