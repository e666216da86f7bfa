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
  HANDOFF: () => HANDOFF,
  RunEndedError: () => RunEndedError,
  Worktree: () => Worktree,
  advanceBranch: () => advanceBranch,
  branchFor: () => branchFor,
  callAgent: () => callAgent,
  commitOn: () => commitOn,
  decide: () => decide,
  end: () => end,
  ensureHistory: () => ensureHistory,
  evidenceFor: () => evidenceFor,
  isFinished: () => isFinished,
  killMakerProcesses: () => killMakerProcesses,
  namedBySetup: () => namedBySetup,
  newMakerDir: () => newMakerDir,
  notesIn: () => notesIn,
  notesOf: () => notesOf,
  openLoop: () => openLoop,
  patchSection: () => patchSection,
  progressOf: () => progressOf,
  recordAttempt: () => recordAttempt,
  refusalError: () => refusalError,
  refuseIdleAgent: () => refuseIdleAgent,
  refuseIfUnready: () => refuseIfUnready,
  removeHandoff: () => removeHandoff,
  removeMakerDir: () => removeMakerDir,
  repositoryOf: () => repositoryOf,
  runGate: () => runGate,
  runWithOwnLedger: () => runWithOwnLedger,
  saveWork: () => saveWork,
  setUpRepository: () => setUpRepository,
  stoppedBy: () => stoppedBy,
  workOn: () => workOn,
  writeRunLedger: () => writeRunLedger
});
module.exports = __toCommonJS(stdin_exports);
var import_loop_state_run_folder_shared = require("./loop-state-run-folder.shared.js");
var import_ledger_saved_rows_shared = require("./ledger-saved-rows.shared.js");
var import_loop_maker_presets_shared = require("./loop-maker-presets.shared.js");
var import_law_suite_settings_shared = require("./law-suite-settings.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_crypto2 = require("node:crypto");
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_fs6 = __toESM(require("node:fs"));
function progressOf([first, ...events]) {
  if (first?.type !== "started") throw new Error("the run has not started");
  const { order, base, named } = first;
  const checkpoints = order.map((planned) => ({ ...planned, stage: planned.draft ? "freeze" : "attempt", attempts: 0, haltReasons: [] }));
  const progress = { ...settingsOf(first), base, named, checkpoints, commits: [], tip: base, attempts: 0, tokens: 0 };
  const byId = new Map(checkpoints.map((checkpoint) => [checkpoint.id, checkpoint]));
  for (const event of events) {
    const checkpoint = "checkpoint" in event ? byId.get(event.checkpoint) : void 0;
    if (checkpoint) advance(progress, checkpoint, event);
    else if (event.type === "panel") progress.tokens += event.tokens;
    else if (event.type === "resumed") {
      Object.assign(progress, settingsOf(event), { reviewed: [...progress.reviewed, ...event.reviewed] });
    } else if (event.type === "ended") {
      if (!["cancelled", "error", "fail"].includes(event.stopped)) for (const each of checkpoints) each.haltReasons = [];
    }
  }
  return progress;
}
var isFinished = ({ stage }) => stage === "finished";
function settingsOf({ branch, bounds, maker, reviewed, uncommitted }) {
  return { branch, bounds, maker, reviewed, uncommitted };
}
function advance(progress, checkpoint, event) {
  switch (event.type) {
    case "frozen":
      checkpoint.stage = event.finished ? "finished" : "attempt";
      addCommit(progress, event.landed);
      break;
    case "preparing":
      checkpoint.makerDir = event;
      break;
    case "attempt-started":
      checkpoint.stage = "making";
      checkpoint.begun = event;
      checkpoint.attempts++;
      progress.attempts++;
      break;
    case "attempt-ended":
      endAttempt(progress, checkpoint, event);
      break;
    case "unruled":
      checkpoint.unruled = event.attempt;
      break;
    case "ruled":
      applyVerdict(checkpoint, event);
      if (event.landed) addCommit(progress, event.landed);
  }
}
function endAttempt(progress, checkpoint, event) {
  const { tokens, interrupted, changed, dispute, refusal } = event;
  if (refusal !== void 0 && !changed) checkpoint.attempts--;
  progress.tokens += tokens ?? 0;
  checkpoint.work = { ...event, base: checkpoint.begun?.base ?? progress.tip, undo: [] };
  checkpoint.stage = dispute !== void 0 || interrupted && !changed ? "attempt" : "judge";
  if (dispute !== void 0) checkpoint.haltReasons.push("dispute");
  if (tokens === null && !interrupted && progress.bounds.tokens !== void 0) checkpoint.haltReasons.push("unmetered");
}
function applyVerdict(checkpoint, event) {
  checkpoint.stage = event.outcome === "pass" ? "finished" : "attempt";
  checkpoint.verdict = event;
  if (checkpoint.work) checkpoint.work.undo = event.undo;
  if (event.outcome === "drift") checkpoint.haltReasons.push("drift");
  if (event.outcome === "pass" || checkpoint.work?.interrupted) return;
  if (event.outcome === "fail" && event.signature === checkpoint.signature) checkpoint.haltReasons.push("spin");
  checkpoint.signature = event.signature;
}
function addCommit(progress, { commit, branch }) {
  progress.commits.push(commit);
  progress.tip = commit;
  progress.branch = branch;
}
function decide(progress, { elapsedMs, busy, makers }) {
  const { checkpoints, bounds, reviewed } = progress;
  const whenIdle = (decision) => busy.size > 0 ? { step: "wait" } : decision;
  if (elapsedMs >= (bounds.minutes ?? Infinity) * 6e4) return whenIdle({ step: "halt", stopped: "minutes" });
  const made = checkpoints.find(({ id, stage }) => stage === "judge" && !busy.has(id));
  if (made) return { step: "judge", checkpoint: made };
  const halt = haltOf(progress);
  if (halt) return whenIdle(halt);
  const unfinished = checkpoints.filter((checkpoint) => !isFinished(checkpoint));
  if (unfinished.length === 0) return whenIdle({ step: "chain" });
  const waiting = new Set(unfinished.map(({ id }) => id));
  for (const checkpoint of busy.size < makers ? unfinished : []) {
    if (checkpoint.irreversible && !reviewed.includes(checkpoint.id)) return whenIdle({ step: "halt", stopped: "review", checkpoint });
    if (busy.has(checkpoint.id) || checkpoint.after.some((id) => waiting.has(id))) continue;
    return { step: checkpoint.stage === "freeze" ? "freeze" : "attempt", checkpoint };
  }
  return { step: "wait" };
}
function haltOf({ checkpoints, bounds, tokens }) {
  const firstWith = (reason) => checkpoints.find(({ haltReasons }) => haltReasons.includes(reason));
  const reasons = [["dispute", firstWith("dispute")], ["drift", firstWith("drift")], ["tokens", firstWith("unmetered")], ["iterations", checkpoints.find(({ stage, attempts }) => stage === "attempt" && attempts >= bounds.iterations)], ["tokens", tokens >= (bounds.tokens ?? Infinity) ? checkpoints.find((checkpoint2) => !isFinished(checkpoint2)) : void 0], ["spin", firstWith("spin")]];
  const [stopped, checkpoint] = reasons.find(([, about]) => about) ?? [];
  return stopped && { step: "halt", stopped, checkpoint };
}
var repositoryOf = ({ folder }) => import_node_path.default.join(folder, import_cli_output_shared.AGENT_REPOSITORY);
var notesOf = ({ folder }) => import_node_path.default.join(folder, "notes");
var KEY = /^(GAVEL_\w*KEY|INPUT_(SEAL|JUDGE).KEY)$/i;
var CHECKOUT_VARIABLES = /^(GIT_(\w*DIR|\w*_FILE|\w*OBJECT_\w+|WORK_TREE|PREFIX|NAMESPACE|ATTR_SOURCE|CONFIG)|OLDPWD|INIT_CWD|npm_(config_local_prefix|package_json))$/i;
var EXIT_WITH_PARENT = '( (while kill -0 $PPID; do sleep 1; done; kill -s KILL 0) >/dev/null 2>&1 & ); exec sh -c "$1" sh';
var NO_LEADER = 2 ** 31 - 1;
function newMakerDir({ root }, role) {
  const temporary = import_node_fs.default.realpathSync.native(import_node_os.default.tmpdir());
  if (`${temporary}${import_node_path.default.sep}`.startsWith(`${import_node_path.default.resolve(root)}${import_node_path.default.sep}`)) {
    const message = "the temporary folder is inside the checkout, where the maker would find the verifiers";
    throw (0, import_cli_output_shared.environmentError)(message, "Point TMPDIR at a folder outside it.");
  }
  return { folder: import_node_path.default.join(temporary, (0, import_cli_output_shared.agentFolderName)(role, (0, import_node_crypto.randomUUID)().slice(-12))), marker: (0, import_node_crypto.randomUUID)() };
}
function runIn(makerDir, script, command, { env, signal }) {
  const argv = process.platform === "win32" ? (0, import_process_shell_shared.shellArgv)(script) : (0, import_process_shell_shared.shellArgv)(EXIT_WITH_PARENT, [script]);
  return (0, import_workspace_toolchains_shared.run)({ ...command, argv }, { cwd: repositoryOf(makerDir), env: environmentIn(makerDir, env), signal });
}
async function ensureHistory(makerDir, env, signal) {
  const cwd = repositoryOf(makerDir);
  const gitDir = import_node_path.default.join(cwd, ".git");
  if (["HEAD", "objects", "refs"].every((part) => import_node_fs.default.existsSync(import_node_path.default.join(gitDir, part)))) return;
  (0, import_cli_output_shared.removeTree)(gitDir);
  const unconfigured = { GIT_CONFIG_GLOBAL: import_node_path.default.join(gitDir, "none"), GIT_CONFIG_NOSYSTEM: "1" };
  const options = { cwd, signal, env: { ...environmentIn(makerDir, without(env, /^GIT_/i)), ...unconfigured } };
  await (0, import_cli_output_shared.git)(["init", "--quiet", "--template=", "--initial-branch=main"], options);
  const settings = "[user]\n  name = Maker\n  email = maker@localhost\n[commit]\n  gpgSign = false\n";
  import_node_fs.default.appendFileSync(import_node_path.default.join(gitDir, "config"), `${settings}[maintenance]
  auto = false
[gc]
  auto = 0
`);
  await (0, import_cli_output_shared.git)(["-c", "core.looseCompression=0", "add", "--all", "--force"], options);
  await (0, import_cli_output_shared.git)(["commit", "--quiet", "--allow-empty", "--message=Start"], options);
}
function killMakerProcesses({ marker }) {
  return (0, import_workspace_toolchains_shared.endProcessTree)({ leader: NO_LEADER, leaderExited: true, marker, pipes: [], startedAt: -Infinity });
}
function removeMakerDir({ folder }) {
  if ((0, import_cli_output_shared.roleOfFolder)(folder)) (0, import_cli_output_shared.removeTree)(folder);
}
function environmentIn(makerDir, env) {
  return { ...without(env, KEY, CHECKOUT_VARIABLES), PWD: repositoryOf(makerDir), GIT_CEILING_DIRECTORIES: makerDir.folder, GAVEL_WORKSHOP: makerDir.marker };
}
var without = (env, ...unwanted) => Object.fromEntries(Object.entries(env).filter(([name]) => !unwanted.some((pattern) => pattern.test(name))));
async function setUpRepository({ context, role }, { makerDir, worktree, law, start }) {
  const done = /* @__PURE__ */ new Set();
  for (const { setup, env } of setupsOf(law.config.settings)) {
    const { dir = ".", run: run2, timeout } = setup;
    const command = (0, import_process_shell_shared.inFolder)(dir, run2);
    if (done.has(command)) continue;
    done.add(command);
    const first = env.path.map((folder) => import_node_path2.default.join(repositoryOf(makerDir), folder));
    const PATH = [...first, env.set.PATH ?? context.env.PATH].filter(Boolean).join(import_node_path2.default.delimiter);
    const script = `mkdir -p ${(0, import_cli_output_shared.shellQuote)(`./${dir}`)}; ${(0, import_process_shell_shared.strictCommand)(command)}`;
    const result = await runIn(makerDir, script, { env: { ...env.set, PATH }, timeoutSeconds: timeout }, context);
    if (result.exitCode === 0 || start.id !== law.tree.id) continue;
    const how = result.timedOut ? "ran past its limit" : `exited with ${result.exitCode}`;
    const where = `${dir === "." ? "" : `${dir} of `}the ${role}'s repository`;
    throw (0, import_cli_output_shared.environmentError)([`set-up (${run2}) ${how} in ${where}`, ...(0, import_verify_executor_shared.lastWords)(result)].join("\n"), "Make it pass in a fresh clone. If it needs a file that a contract protects, name that in `setup.inputs`.");
  }
  return done.size > 0 ? worktree.reset(context.signal) : [];
}
function namedBySetup({ config }, list) {
  const setups = setupsOf(config.settings);
  return (file) => setups.some(({ setup }) => setup[list]?.matches(file));
}
function setupsOf(settings) {
  const ofSuites = Object.values(settings.suites).map((suite) => (0, import_law_suite_settings_shared.settingsOfSuite)(settings, suite));
  return [settings, ...ofSuites].flatMap(({ setup, env }) => setup ? [{ setup, env }] : []);
}
var Worktree = class {
  #store;
  #root;
  #tree;
  #trackedFiles;
  constructor(store, root, tree) {
    this.#store = store;
    this.#root = root;
    this.#tree = tree;
  }
  get exists() {
    return import_node_fs2.default.lstatSync(this.#root, { throwIfNoEntry: false })?.isDirectory() === true;
  }
  writtenAt(file) {
    return import_node_fs2.default.lstatSync((0, import_verify_executor_shared.locate)(this.#root, file), { throwIfNoEntry: false })?.mtimeMs;
  }
  async create(signal) {
    import_node_fs2.default.mkdirSync(this.#root);
    await (0, import_verify_executor_shared.createFiles)({ store: this.#store, signal, root: this.#root }, [...await this.#files()], /* @__PURE__ */ new Set());
  }
  async reset(signal) {
    const others = [];
    const changes = await this.changes((file) => others.push(file) > 0);
    const changed = new Set(changes.map((change) => change.path));
    const files = [...await this.#files()].filter(([file]) => changed.has(file));
    await (0, import_verify_executor_shared.replaceFiles)({ store: this.#store, signal, root: this.#root }, new Map(files));
    return others;
  }
  async changes(leaveOut) {
    if (!this.exists) return [];
    try {
      return await this.#store.withIndex((index) => this.#compare({ ...index, GIT_WORK_TREE: this.#root }, leaveOut));
    } catch (thrown) {
      if (!(thrown instanceof import_cli_output_shared.GavelError)) throw thrown;
      throw (0, import_cli_output_shared.environmentError)(`the maker's files cannot be read: ${thrown.message}`, `They are kept in ${this.#root}. Fix that there.`, { cause: thrown });
    }
  }
  async #compare(env, leaveOut) {
    const git2 = (args, input) => this.#store.gitBytes(["-C", this.#root, ...args], { env, input });
    await git2(["read-tree", this.#tree.id]);
    if (this.#tree.size > 0) await git2(["add", "--update"]);
    const { files: others, markers } = await this.#untracked(git2);
    const added = [...markers, ...others.filter((file) => !leaveOut(file))];
    if (added.length > 0) await git2(["update-index", "-z", "--add", "--remove", "--replace", "--stdin"], asRecords(added));
    const now = await this.#store.treeNear(this.#tree, (await git2(["write-tree"])).toString().trim());
    const files = await this.#files();
    return this.#tree.changesTo(now).filter((change) => !this.#isLargeFileAsGiven(files, change));
  }
  async #untracked(git2) {
    const markers = [];
    for (const name = (0, import_node_crypto2.randomUUID)(); ; ) {
      const listed = (0, import_cli_output_shared.splitRecords)(await git2(["ls-files", "-z", "--others", "--exclude-standard"]));
      const files = listed.filter((file) => !file.endsWith("/"));
      const fresh = listed.filter((file) => file.endsWith("/") && !markers.includes(file + name)).map((folder) => folder + name);
      if (fresh.length === 0) return { files, markers };
      const empty = await this.#store.write("");
      await git2(["update-index", "-z", "--add", "--index-info"], asRecords(fresh.map((file) => `${import_cli_output_shared.MODE.file} ${empty}	${file}`)));
      markers.push(...fresh);
    }
  }
  #files() {
    this.#trackedFiles ??= new import_verify_executor_shared.TreeLister(this.#store, import_cli_output_shared.isWithheld).list(this.#tree).then(({ tracked }) => tracked);
    return this.#trackedFiles;
  }
  #isLargeFileAsGiven(files, { path: file, before, after }) {
    const source = files.get(file);
    if (!source || !("from" in source) || before?.mode !== after?.mode) return false;
    return import_node_fs2.default.readFileSync((0, import_cli_output_shared.encodePath)(source.from)).equals(import_node_fs2.default.readFileSync((0, import_verify_executor_shared.locate)(this.#root, file)));
  }
};
var asRecords = (lines) => Buffer.concat(lines.map((line) => (0, import_cli_output_shared.encodePath)(`${line}\0`)));
var RunEndedError = class extends Error {
  rows;
  constructor({ rows }) {
    super("a ruling ends the run");
    this.rows = rows;
  }
};
async function runWithOwnLedger({ context, run: run2, eventLog, role }, work) {
  const ledger = new import_cli_output_shared.Ledger({ mode: role === "maker" ? "run" : "plan", taskId: run2.id, secrets: context.secrets });
  const scratch = import_node_fs3.default.mkdtempSync(import_node_path3.default.join(context.scratch, "r"));
  try {
    await work({ ...context, ledger, scratch });
  } catch (thrown) {
    ledger.recordAbort(context.explain(thrown));
  } finally {
    (0, import_cli_output_shared.discard)(scratch);
  }
  const tokens = judgesTokens(ledger.rows);
  if (tokens > 0) eventLog.record({ type: "panel", tokens });
  context.signal.throwIfAborted();
  return { rows: ledger.rows, report: (0, import_cli_output_shared.reportOf)(ledger.rows, ledger.head) };
}
async function runGate(own, base, head, claims, owed = claims) {
  await (0, import_gate_gate_shared.gate)(own, { base, head, claims, approver: async () => ({ granted: false, how: "The loop approves nothing." }) });
  const report = (0, import_cli_output_shared.reportOf)(own.ledger.rows, null);
  if (report.verdict === "error") return;
  const findings = report.checkpoints.filter(({ id, status }) => owed.includes(id) && status !== "pass").filter(({ id }) => !report.findings.some((found) => (0, import_cli_output_shared.isError)(found) && [id, void 0].includes(found.checkpoint))).flatMap(({ id }) => requiredFailures(id, report.findings));
  if (findings.length > 0) own.ledger.record({ phase: "after", check_name: "owed", passed: false, findings });
}
function judgesTokens(rows) {
  const byKey = /* @__PURE__ */ new Map();
  for (const { review } of rows) if (review?.ruling && !review.recorded) byKey.set(review.key, review.ruling.tokens);
  return [...byKey.values()].reduce((sum, tokens) => sum + tokens, 0);
}
function requiredFailures(id, findings) {
  const own = findings.filter(({ checkpoint, code: code2 }) => checkpoint === id && code2 !== "pre-existing");
  const fix = `To have a done checkpoint made again, run: gavel amend ${id} --reopen --because "<why>"`;
  return [...own.filter(({ code: code2 }) => code2 !== "not-red").map((found) => ({ ...found, level: "error" })), (0, import_cli_output_shared.errorFinding)("pre-existing", "the run was asked for this, and it does not pass", { fix, checkpoint: id, path: (0, import_cli_output_shared.statePath)(id) })];
}
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function openLoop(context, { run: run2, maker, role, onEvent }, bounds) {
  const eventLog = new import_loop_state_run_folder_shared.EventLog(run2.folder, onEvent);
  const clock = new AbortController();
  const left = (bounds.minutes ?? Infinity) * 6e4 - eventLog.elapsedMs;
  const timeUp = () => clock.abort((0, import_cli_output_shared.environmentError)("the run's time is up", "Raise `bounds.minutes`."));
  const timer = left < LONGEST_TIMER_MS ? setTimeout(timeUp, Math.max(left, 0)) : void 0;
  const signal = AbortSignal.any([context.signal, clock.signal]);
  return { loop: { context: { ...context, signal }, run: run2, eventLog, maker, role, repositories: /* @__PURE__ */ new Map(), atTip: (0, import_runners_formats_output_shared.pLimit)(1) }, outcomeOf(fault) {
    if (context.signal.aborted) return { step: "halt", stopped: "cancelled" };
    if (clock.signal.aborted) return { step: "halt", stopped: "minutes" };
    return fault instanceof RunEndedError ? { rows: fault.rows } : { fault };
  }, close() {
    clearTimeout(timer);
    eventLog.close();
  } };
}
var LONGEST_PATCH = 2e4;
var RESUME = "run the same command with `--resume`";
function explain({ stopped, checkpoint, progress }) {
  const id = checkpoint?.id ?? "";
  const { iterations, tokens, minutes } = progress.bounds;
  const raise = (bound) => `raise \`bounds.${bound}\` in loop.yml, commit that, and ${RESUME}`;
  const unmetered = checkpoint?.haltReasons.includes("unmetered");
  const [why, next] = { iterations: [`${id} has had its ${(0, import_cli_output_shared.plural)(iterations, "attempt")}`, `Finish it by hand, or ${raise("iterations")}`], tokens: unmetered ? ["the run has a token bound, and the maker reported no token use", `Use \`--preset\`, or have the maker write \`{"tokens": N}\` to \`$GAVEL_USAGE\`. Then ${RESUME}`] : [`the budget of ${(0, import_cli_output_shared.plural)(tokens ?? 0, "token")} is spent`, `Finish by hand, or ${raise("tokens")}`], minutes: [`the time limit of ${minutes} min is reached`, `Finish by hand, or ${raise("minutes")}`], spin: [`${id} failed in the same way twice in a row`, "See whether the spec says what the failing cases ask. Finish it by hand, or `--resume` with another maker"], drift: [`the maker of ${id} changed files that it may not`, `If the work needs them, amend the scope and start a new run. Otherwise ${RESUME}, which undoes those changes`], dispute: [`the maker contests the contract of ${id}`, `If it is right, edit the contract, run \`gavel amend ${id} --because "<why>"\` and start a new run. Otherwise ${RESUME}`], review: [`${id} is next, and is irreversible`, `Review its contract and the work so far. Then run the same command with \`--resume --reviewed ${id}\``], cancelled: ["the run was cancelled", `To go on, ${RESUME}`], fail: ["a contract could not be proved, or the whole chain does not pass", "Fix what the findings name, and start a new run"], error: ["Gavel could not judge", `Fix what the findings name, and ${RESUME}. If that takes a commit, start a new run`] }[stopped];
  return { why: `${why}.`, next: `${next}.` };
}
function renderHandoff(handoff) {
  const { stopped, progress, minutes, findings, patches } = handoff;
  const { checkpoints, bounds, branch, commits } = progress;
  const { why, next } = explain(handoff);
  const done = checkpoints.filter(isFinished);
  const begun = checkpoints.filter((checkpoint) => !isFinished(checkpoint) && checkpoint.attempts > 0);
  const ahead = checkpoints.filter((checkpoint) => !isFinished(checkpoint) && checkpoint.attempts === 0);
  const named = (some) => (0, import_cli_output_shared.truncateList)(some.map(({ id }) => (0, import_cli_output_shared.code)(id)), 100).join(", ");
  const text = (0, import_cli_output_shared.blocks)(`# Handoff: ${stopped}`, `The loop stopped: ${(0, import_cli_output_shared.sentence)(why)}`, ...checkpoints.map(({ id, work, haltReasons }) => haltReasons.includes("dispute") ? (0, import_cli_output_shared.blocks)(`The maker of ${(0, import_cli_output_shared.code)(id)} says:`, (0, import_cli_output_shared.fenced)(work?.dispute ?? "")) : ""), "## Next action", (0, import_cli_output_shared.sentence)(next), "## Done", done.length > 0 ? `${named(done)}.` : "No checkpoint yet.", commits.length > 0 && `The branch ${(0, import_cli_output_shared.code)(branch)} holds the locks and the work that passed.`, "## In progress", begun.map((checkpoint) => `- ${(0, import_cli_output_shared.code)(checkpoint.id)}: ${describeProgress(checkpoint)}`).join("\n") || "Nothing.", ahead.length > 0 && `Not begun: ${named(ahead)}.`, "## Open findings", findings.length > 0 ? (0, import_cli_output_shared.fenced)((0, import_gate_gate_shared.renderFindings)(findings, { color: false })) : "None.", "## Budget spent", (0, import_cli_output_shared.table)(["Of", "Spent", "Bound"], [["Iterations", String(progress.attempts), `${bounds.iterations} for each checkpoint`], ["Tokens", String(progress.tokens), String(bounds.tokens ?? "none")], ["Minutes", String(minutes), String(bounds.minutes ?? "none")]]), "## The last attempt", patches.map(patchSection).join("\n\n") || "There is no change that is not on the branch.");
  return `${text}
`;
}
function describeProgress({ attempts, stage, work, verdict }) {
  const judged = stage === "attempt" && verdict?.attempt === work?.attempt;
  return `${(0, import_cli_output_shared.plural)(attempts, "attempt")}, and the last ${judged ? "did not pass" : "has no verdict"}.`;
}
function patchSection({ id, base, file, text }) {
  return (0, import_cli_output_shared.blocks)(`That of ${(0, import_cli_output_shared.prose)(id)} is ${(0, import_cli_output_shared.code)(file)}, beside this page. It applies to ${(0, import_cli_output_shared.code)(base)} with \`git apply\`.`, text.length <= LONGEST_PATCH && (0, import_cli_output_shared.fenced)(text, "diff"));
}
var LOOP_ROW = { phase: "after", checkpoint: null, check_name: "loop" };
function writeRunLedger(ledger, { run: run2, events, progress, law }, { rows, loop, findings }) {
  const steps = events.flatMap(stepOf);
  const latest = rows ? void 0 : steps.findLast(({ name }) => name.startsWith("gate-"));
  const [first, ...counting] = rows ?? (latest ? (0, import_ledger_saved_rows_shared.loadRows)(run2, latest.name) : []);
  const plan = first?.plan ?? { checkpoints: currentCheckpoints(law, progress) };
  ledger.plan({ ...plan, base: progress.base, head: progress.tip, required: [...rows ? plan.required ?? [] : [], LOOP_ROW] });
  for (const { name, attempt } of steps.filter((step) => step !== latest)) for (const row of (0, import_ledger_saved_rows_shared.loadRows)(run2, name)) if (!row.plan) ledger.record({ ...inputOf(row), attempt });
  for (const row of counting) ledger.record(inputOf(row));
  const passed = loop ? loop.stopped === "done" : !findings.some(import_cli_output_shared.isError);
  ledger.record({ ...LOOP_ROW, passed, findings, loop });
}
var openFindings = ({ checkpoints }) => checkpoints.filter((checkpoint) => !isFinished(checkpoint)).flatMap(({ verdict }) => verdict?.findings ?? []);
function currentCheckpoints(law, { checkpoints }) {
  const begun = new Map(checkpoints.filter(({ stage }) => stage !== "freeze").map((checkpoint) => [checkpoint.id, checkpoint]));
  return (0, import_gate_gate_shared.plannedCheckpoints)(law).map((planned) => {
    const checkpoint = begun.get(planned.id);
    return checkpoint ? { ...planned, state: isFinished(checkpoint) ? "done" : "frozen" } : planned;
  });
}
function stepOf(event) {
  if (event.type === "frozen") return [{ name: `proof-${event.checkpoint}`, attempt: 0 }];
  if (event.type === "attempt-ended") return [{ name: `maker-${event.attempt}`, attempt: event.attempt }];
  return event.type === "ruled" ? [{ name: `gate-${event.attempt}`, attempt: event.attempt }] : [];
}
var inputOf = ({ seq: _, prev: __, ...input }) => input;
var HANDOFF = "handoff.md";
var PATCH = /^attempt-[\w-]+\.patch$/;
function end(loop, { law, warnings }, outcome) {
  const { context, eventLog, run: run2 } = loop;
  const progress = progressOf(eventLog.events);
  const stopped = stoppedBy(outcome);
  const minutes = Math.round(eventLog.elapsedMs / 60) / 1e3;
  const branch = progress.commits.length > 0 ? progress.branch : null;
  const loopEnd = stopped === "fail" || stopped === "error" ? void 0 : { stopped, iterations: progress.attempts, branch, tokens: progress.tokens, minutes };
  const rows = "rows" in outcome ? outcome.rows : void 0;
  const findings = [...warnings, ..."fault" in outcome ? context.explain(outcome.fault) : [], ...rows ? [] : openFindings(progress)];
  writeRunLedger(context.ledger, { run: run2, events: eventLog.events, progress, law }, { rows, loop: loopEnd, findings });
  const notes = branch ? [`The branch ${branch} holds what has passed. Nothing is pushed.`] : [];
  if (stopped !== "done") {
    const checkpoint = "checkpoint" in outcome ? outcome.checkpoint : void 0;
    const handoff = { stopped, checkpoint, progress, minutes, ...evidenceFor(loop, progress) };
    const { why, next } = explain(handoff);
    (0, import_cli_output_shared.saveFile)(import_node_path4.default.join(context.out, HANDOFF), context.secrets.mask(renderHandoff(handoff)));
    notes.unshift(`Stopped (${stopped}): ${why}`, next, `The handoff is ${import_node_path4.default.join(context.out, HANDOFF)}`);
  } else if (!branch) notes.push("There was nothing left to make.");
  eventLog.record({ type: "ended", stopped });
  return notes;
}
function removeHandoff(out) {
  for (const name of import_node_fs4.default.readdirSync(out)) if (name === HANDOFF || PATCH.test(name)) import_node_fs4.default.rmSync(import_node_path4.default.join(out, name));
}
function stoppedBy(outcome) {
  if ("stopped" in outcome) return outcome.stopped;
  if ("fault" in outcome) return "error";
  const { verdict } = (0, import_cli_output_shared.reportOf)(outcome.rows, null);
  if (verdict === "pass") return "done";
  return verdict === "error" ? "error" : "fail";
}
function evidenceFor({ context, run: run2 }, { checkpoints }) {
  const patches = checkpoints.flatMap((checkpoint) => {
    const { id, work } = checkpoint;
    if (!work || isFinished(checkpoint) || !import_node_fs4.default.existsSync((0, import_loop_state_run_folder_shared.patchOf)(run2, work.attempt))) return [];
    const patch = import_node_fs4.default.readFileSync((0, import_loop_state_run_folder_shared.patchOf)(run2, work.attempt));
    if (patch.length === 0) return [];
    const file = `attempt-${id}.patch`;
    (0, import_cli_output_shared.saveFile)(import_node_path4.default.join(context.out, file), patch);
    return [{ id, base: work.base, file, text: patch.toString() }];
  });
  return { patches, findings: (0, import_cli_output_shared.reportOf)(context.ledger.rows, null).findings };
}
async function refuseIfUnready(machine, law, order) {
  const judged = [...order.map(({ id }) => (0, import_gate_gate_shared.checkpointNamed)(law, id)), ...(0, import_gate_gate_shared.checkpointsAt)(law, "done")];
  const sealed = judged.filter(({ id }) => law.tree.has((0, import_cli_output_shared.sealedPath)(id)));
  const needsSandbox = machine.sandbox === "required" || machine.sandbox === "auto" && judged.some(({ critical }) => critical);
  const findings = await Promise.all([...sealed.map(({ id }) => faultsOf(() => openSeal(machine, law, id))), needsSandbox ? faultsOf(() => (0, import_verify_executor_shared.openWorkspaces)({ ...machine, ...import_cli_output_shared.WORKSPACE_RULES, sandbox: "required", jobs: 1, onSetup() {
  } })) : []]);
  if (findings.flat().length > 0) throw new import_cli_output_shared.GavelError(findings.flat());
}
async function openSeal({ store, env }, law, id) {
  const { unseal } = await Promise.resolve().then(() => __toESM(require("./verify-sealed.js")));
  return unseal(await (0, import_law_contract_shared.loadContract)(store, law, id), env.GAVEL_SEAL_KEY);
}
async function faultsOf(check) {
  const result = await (0, import_cli_output_shared.valueOrError)(check);
  return result instanceof import_cli_output_shared.GavelError ? result.findings : [];
}
var NO_HOOKS = ["-c", "core.hooksPath=/dev/null"];
async function branchFor(checkout, run2, prefix = "gavel-run") {
  return await (0, import_cli_output_shared.firstCommit)(checkout, [`refs/heads/${prefix}`]) ? `${prefix}-${run2}` : `${prefix}/${run2}`;
}
async function commitOn(store, parent, tree, message) {
  const args = ["commit-tree", "--no-gpg-sign", "-p", parent, tree];
  const input = `${message.replaceAll("\0", "")}
`;
  const named = await store.tryGit(["-c", "user.useConfigOnly=true", ...args], { input });
  return named.ok ? named.stdout.toString().trim() : store.git([...import_cli_output_shared.GAVEL_AS_USER, ...args], { input });
}
async function advanceBranch(store, progress, commit, record) {
  const { checkout } = store;
  const [{ branch, now }] = await Promise.all([freeBranch(checkout, progress, commit), commit === progress.tip || store.copyToCheckout(commit, progress.tip)]);
  record({ commit, branch });
  if (now === commit) return;
  const options = { ...checkout.git, signal: void 0 };
  await (0, import_cli_output_shared.git)([...NO_HOOKS, "update-ref", "-m", "gavel run", `refs/heads/${branch}`, commit, now], options);
}
async function freeBranch(checkout, progress, commit) {
  for (let branch = progress.branch, copy = 2; ; branch = `${progress.branch}.${copy++}`) {
    const listed = await (0, import_cli_output_shared.git)(["for-each-ref", "--format=%(objectname) %(worktreepath)", `refs/heads/${branch}`], checkout.git);
    const [now = "", checkedOutIn] = listed.toString().trim().split(" ");
    if (now === "" || now === commit || !checkedOutIn && progress.commits.includes(now)) return { branch, now };
  }
}
var REFUSED = /not (logged in|authenticated)|\/login\b|\bauth(entication)? (method|failed|error|required|information)|unauthorized|api[ _-]?(key|error)|(rate|usage)[ _-]limit|quota|credit balance|overloaded|\b(http|status):? (40[1-3]|429|5\d\d)\b/i;
function refusalOf(maker, { exitCode, stdout, stderr }, changed) {
  const reported = maker.refusalIn?.(stdout.text);
  if (typeof reported === "string" && reported.trim() !== "") return reported.trim();
  if (exitCode === 0 || changed) return void 0;
  return [stderr, stdout].map(({ text }) => text.trim().split("\n").slice(-12).join("\n")).find((ending) => maker.failsOnlyIfRefused ? ending !== "" : REFUSED.test(ending));
}
var NOTE_BYTES = 16e3;
var UNSTARTED = [126, 127];
async function callAgent({ context, maker, run: run2 }, makerDir, attempt, brief, variables) {
  const notes = notesIn(makerDir);
  (0, import_cli_output_shared.saveFile)(notes.GAVEL_BRIEF, brief);
  await ensureHistory(makerDir, context.env, context.signal);
  const command = { env: { ...notes, ...variables }, stdin: brief, timeoutSeconds: Infinity, keepBytes: import_cli_output_shared.LIMITS.fileBytes };
  const result = await runIn(makerDir, maker.command, command, context);
  (0, import_cli_output_shared.saveFile)((0, import_loop_state_run_folder_shared.makerLogOf)(run2, attempt), context.secrets.mask(result.stdout.text + result.stderr.text));
  return result;
}
function recordAttempt({ context: { secrets }, eventLog, maker, run: run2 }, repository, { checkpoint, attempt, tree, forbidden }, result) {
  const notes = notesIn(repository.makerDir);
  const changed = tree.id !== repository.start.id || forbidden.length > 0;
  const printed = result && maker.tokensIn?.(result.stdout.text);
  const written = tokensIn(readNote(notes.GAVEL_USAGE));
  const exit_code = result?.exitCode ?? null;
  (0, import_ledger_saved_rows_shared.saveRows)(run2, `maker-${attempt}`, [{ ts: (/* @__PURE__ */ new Date()).toISOString(), phase: "after", checkpoint, check_name: "maker", tool: "sh", command: secrets.mask(maker.command), exit_code, output_snippet: result && secrets.mask((0, import_verify_run_shared.executionOf)(result, "sh", maker.command, 0).output), passed: exit_code === 0, duration_ms: result?.durationMs, tree: tree.id }]);
  const dispute = secrets.mask(readNote(notes.GAVEL_DISPUTE)).trim() || void 0;
  const refusal = result && dispute === void 0 ? refusalOf(maker, result, changed) : void 0;
  const ended = { type: "attempt-ended", checkpoint, attempt, exit_code, tokens: printed === void 0 ? written : Math.max(printed, written ?? 0), interrupted: !result || refusal !== void 0 || !changed && UNSTARTED.includes(exit_code ?? 0), changed, forbidden, dispute, refusal: refusal && (0, import_cli_output_shared.truncateMiddle)(secrets.mask(refusal), 1e3) };
  eventLog.record(ended);
  return ended;
}
function refuseIdleAgent(loop, { changed, refusal, checkpoint }, { exitCode, stdout, stderr }) {
  if (changed) return;
  if (UNSTARTED.includes(exitCode ?? 0)) {
    const output = (0, import_cli_output_shared.truncateMiddle)(loop.context.secrets.mask(stdout.text + stderr.text).trim(), 500);
    const fix = "It runs in a repository of its own, so name a program on PATH, a committed file or an absolute path.";
    throw (0, import_cli_output_shared.environmentError)(`the ${loop.role} could not be started
${output}`, fix, { checkpoint });
  }
  if (refusal !== void 0) throw refusalError(loop, refusal);
}
var refusalError = ({ role }, refusal) => (0, import_cli_output_shared.environmentError)(`the ${role} could not work: ${refusal}`, "See that the agent is logged in, and that its account may use the model.");
function notesIn(makerDir) {
  const folder = notesOf(makerDir);
  return { GAVEL_NOTES: folder, GAVEL_BRIEF: import_node_path5.default.join(folder, "brief.md"), GAVEL_USAGE: import_node_path5.default.join(folder, "usage.json"), GAVEL_DISPUTE: import_node_path5.default.join(folder, "dispute.md") };
}
function readNote(file) {
  if (!import_node_fs5.default.existsSync(file) || !import_node_fs5.default.lstatSync(file).isFile()) return "";
  const fd = import_node_fs5.default.openSync(file, "r");
  try {
    const start = Buffer.alloc(NOTE_BYTES);
    return new TextDecoder().decode(start.subarray(0, import_node_fs5.default.readSync(fd, start)));
  } finally {
    import_node_fs5.default.closeSync(fd);
  }
}
function tokensIn(note) {
  const tokens = (0, import_gate_gate_shared.jsonOrNothing)(note)?.tokens;
  return (0, import_loop_maker_presets_shared.isCount)(tokens) ? tokens : null;
}
async function saveWork(store, run2, attempt, base, work) {
  const args = ["diff-tree", "-r", "--patch", "--binary", "--no-renames", "--ignore-submodules=none", base.id, work.id];
  (0, import_cli_output_shared.saveFile)((0, import_loop_state_run_folder_shared.patchOf)(run2, attempt), await store.gitBytes(args));
}
async function workOn(store, run2, work, onto) {
  if (!work) return { tree: await store.tree(onto), conflicts: [] };
  const base = await store.tree(work.base);
  const file = (0, import_loop_state_run_folder_shared.patchOf)(run2, work.attempt);
  const patch = import_node_fs6.default.readFileSync(file);
  const whole = patch.length === 0 ? base : await store.patch(base, patch);
  if ("reason" in whole) throw (0, import_cli_output_shared.environmentError)(`a saved attempt is damaged
${whole.reason}`, "Start a new run.", { path: file });
  const tree = await restored(store, whole, work.undo, base);
  return work.base === onto ? { tree, conflicts: [] } : merge(store, onto, await store.commit(tree.id, [work.base]));
}
async function merge(store, onto, commit) {
  const args = ["-c", "merge.default=union", "merge-tree", "--write-tree", "--name-only", "--no-messages", "-z"];
  const [result, theirs] = await Promise.all([store.tryGit([...args, onto, commit]), store.tree(onto)]);
  const [id, ...named] = (0, import_cli_output_shared.splitRecords)(result.stdout);
  if (!id) throw (0, import_cli_output_shared.gitFailed)(args, result.stderr);
  const merged = await store.treeNear(theirs, id);
  const contested = named.map((path6) => path6.replace(`~${onto}`, "").replace(`~${commit}`, ""));
  const inTheWay = contested.filter((path6) => theirs.has(path6)).map((path6) => `${path6}/`);
  const below = [...merged.entries.keys()].filter((path6) => inTheWay.some((folder) => path6.startsWith(folder)));
  const cleared = await restored(store, merged, [...named, ...below], theirs);
  const displaced = contested.filter((path6) => theirs.has(path6) || cleared.has(path6));
  return { tree: await restored(store, cleared, displaced, theirs), conflicts: [.../* @__PURE__ */ new Set([...contested, ...below])] };
}
var restored = (store, tree, paths, from) => store.edit(tree, new Map(paths.map((path6) => [path6, from.get(path6)])));
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  HANDOFF,
  RunEndedError,
  Worktree,
  advanceBranch,
  branchFor,
  callAgent,
  commitOn,
  decide,
  end,
  ensureHistory,
  evidenceFor,
  isFinished,
  killMakerProcesses,
  namedBySetup,
  newMakerDir,
  notesIn,
  notesOf,
  openLoop,
  patchSection,
  progressOf,
  recordAttempt,
  refusalError,
  refuseIdleAgent,
  refuseIfUnready,
  removeHandoff,
  removeMakerDir,
  repositoryOf,
  runGate,
  runWithOwnLedger,
  saveWork,
  setUpRepository,
  stoppedBy,
  workOn,
  writeRunLedger
});
