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
  audit: () => audit
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
function matchAmendments(revisions) {
  const explainedChanges = [];
  const logs = /* @__PURE__ */ new Map();
  const logOf = (checkpoint) => (0, import_cli_output_shared.cached)(logs, checkpoint, () => ({ open: [], unspent: [], lapsed: [] }));
  for (const revision of revisions) {
    for (const amendment of revision.added) logOf(amendment.checkpoint).unspent.push({ ...amendment, revision });
    for (const lockChange of revision.lockChanges) {
      const [explained, log] = [{ lockChange, revision, steps: [] }, logOf(lockChange.checkpoint)];
      explainedChanges.push(explained);
      log.hash = lockChange.to;
      if (lockChange.from !== null) log.open.unshift(explained);
    }
    for (const id of new Set([...revision.added, ...revision.lockChanges].map(({ checkpoint }) => checkpoint))) {
      spend(logOf(id));
      lapse(logOf(id));
    }
  }
  const spare = [...logs.values()].flatMap(({ lapsed, unspent }) => [...lapsed, ...unspent]);
  return { explainedChanges, spare, rewrites: rewritesIn(revisions) };
}
function spend(log) {
  for (const explained of log.open) {
    const { lockChange } = explained;
    const direct = log.open.length > 1 && log.unspent.find((step) => stepsThrough(lockChange, [step]).length > 0);
    explained.steps = direct ? [direct] : stepsThrough(lockChange, log.unspent);
    log.unspent = log.unspent.filter((step) => !explained.steps.includes(step));
  }
  log.open = log.open.filter(({ steps }) => steps.length === 0);
}
function lapse(log) {
  const { hash, open, unspent } = log;
  if (hash === void 0 || open.length > 0) return;
  const ahead = (0, import_gate_gate_shared.hashesReachedFrom)(hash ?? "", unspent);
  log.unspent = unspent.filter(({ from, to }) => ahead.has(from) && !(0, import_gate_gate_shared.hashesReachedFrom)(to, unspent).has(hash ?? ""));
  log.lapsed.push(...unspent.filter((step) => !log.unspent.includes(step)));
}
function stepsThrough({ from, to, reopened }, unspent) {
  const reasoned = unspent.filter(({ reason }) => !(0, import_gate_gate_shared.isPlaceholder)(reason));
  const reached = [...(0, import_gate_gate_shared.hashesReachedFrom)(from ?? "", reasoned)];
  const steps = reasoned.filter((step) => reached.includes(step.from) && (0, import_gate_gate_shared.hashesReachedFrom)(step.to, reasoned).has(to ?? import_gate_gate_shared.RETIRED)).sort((a, b) => reached.indexOf(a.from) - reached.indexOf(b.from));
  return reopened && !steps.some((step) => step.reopened) ? [] : steps;
}
function rewritesIn(revisions) {
  const spans = /* @__PURE__ */ new Map();
  for (const revision of revisions) {
    for (const change of revision.rewritten) {
      (0, import_cli_output_shared.cached)(spans, change.path, () => ({ revision, first: change, last: change })).last = change;
    }
  }
  return [...spans].map(([path2, { revision, first, last }]) => ({ path: path2, revision, restored: first.before?.oid === last.after?.oid }));
}
var WATCHED = [import_cli_output_shared.LOCKS_DIR, import_cli_output_shared.AMENDMENTS_DIR, import_cli_output_shared.STATE_DIR];
async function shallowEnd(store, head) {
  if (!(0, import_gate_gate_shared.isShallow)(store)) return void 0;
  const oldest = await store.git(["rev-list", "--first-parent", "--max-parents=0", head]);
  const listed = import_node_fs.default.readFileSync(import_node_path.default.join(store.dir, "shallow"), "utf8").includes(oldest);
  const [header = ""] = (await store.read(oldest)).toString("latin1").split("\n\n", 1);
  return listed && /^parent /m.test(header) ? oldest : void 0;
}
async function* revisionsOf(store, head, start) {
  const range = start ? [head, `^${start}`] : [head];
  const commits = await store.git(["rev-list", "--first-parent", "--reverse", ...range, "--", ...WATCHED]);
  let previous = start;
  let before = start ? await watchedFiles(store, start) : new import_cli_output_shared.Tree("", /* @__PURE__ */ new Map());
  const seen = new Set(before.under(`${import_cli_output_shared.AMENDMENTS_DIR}/`));
  for (const commit of commits.split("\n").filter(Boolean)) {
    const after = await watchedFiles(store, commit);
    const changes = before.changesTo(after);
    const amendments = changes.filter(({ path: path2 }) => (0, import_gate_gate_shared.isAmendmentPath)(path2));
    const rewritten = amendments.filter(({ path: path2 }) => seen.has(path2));
    const added = [];
    for (const { path: path2 } of amendments.filter(({ path: path3 }) => !seen.has(path3))) {
      const amendment = await (0, import_cli_output_shared.valueOrError)(async () => (0, import_gate_gate_shared.parseAmendment)(await (0, import_gate_gate_shared.readSource)(store, after, path2)));
      if (amendment instanceof import_cli_output_shared.GavelError) continue;
      seen.add(path2);
      added.push({ ...amendment, path: path2 });
    }
    yield { commit, previous, lockChanges: await lockChangesIn(store, before, after, changes), added, rewritten };
    [previous, before] = [commit, after];
  }
}
async function watchedFiles(store, commit) {
  return import_cli_output_shared.Tree.parse(commit, await store.gitBytes(["ls-tree", "-r", "-z", commit, "--", ...WATCHED]));
}
async function lockChangesIn(store, before, after, changes) {
  const ids = changes.flatMap(({ path: path2 }) => (0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.LOCKS_DIR, path2) ?? (0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.STATE_DIR, path2) ?? []);
  const lockChanges = await Promise.all([...new Set(ids)].map(async (checkpoint) => {
    const [from, to] = await Promise.all([hashIn(store, before, checkpoint), hashIn(store, after, checkpoint)]);
    const undone = before.has((0, import_cli_output_shared.statePath)(checkpoint)) && !after.has((0, import_cli_output_shared.statePath)(checkpoint));
    return { checkpoint, from, to, reopened: undone && from !== null && to !== null };
  }));
  return lockChanges.filter(({ from, to, reopened }) => from !== to || reopened);
}
async function hashIn(store, tree, id) {
  const entry = tree.get((0, import_cli_output_shared.lockPath)(id));
  if (!entry) return null;
  const lock = await (0, import_cli_output_shared.valueOrError)(async () => (0, import_gate_gate_shared.parseLock)(await (0, import_gate_gate_shared.readSource)(store, tree, (0, import_cli_output_shared.lockPath)(id)), id));
  if (lock instanceof import_cli_output_shared.GavelError) return `damaged:${entry.oid}`;
  const { checkpoint, hash, cases, definition, files } = lock;
  return checkpoint === id && hash === `sha256:${(0, import_cli_output_shared.digestOf)({ cases, definition, files })}` ? hash : `damaged:${entry.oid}`;
}
var HISTORY = { phase: "after", checkpoint: null, check_name: "history" };
async function audit({ store, ledger }, head) {
  const { tree, problems } = await (0, import_gate_gate_shared.loadLaw)(store, await store.tree(head));
  ledger.plan({ head, tree: tree.id, required: [HISTORY] });
  if (problems.some(import_gate_gate_shared.isOfNewerLock)) throw new import_cli_output_shared.GavelError(problems.filter(import_gate_gate_shared.isOfNewerLock));
  const start = await shallowEnd(store, head);
  const revisions = [];
  for await (const revision of revisionsOf(store, head, start)) revisions.push(revision);
  const { explainedChanges, spare, rewrites } = matchAmendments(revisions);
  const entries = [];
  for (const explained of explainedChanges) entries.push(...await entriesOf(store, explained));
  for (const step of spare) entries.push(await entryOf(store, step));
  const position = new Map(revisions.map((revision, index) => [revision, index]));
  entries.sort((a, b) => (position.get(a.revision) ?? 0) - (position.get(b.revision) ?? 0));
  for (const { event, findings: findings2 } of entries) {
    const { checkpoint, change: check_name, to: contract } = event;
    const passed = !findings2.some(import_cli_output_shared.isError);
    ledger.record({ ...HISTORY, checkpoint, check_name, contract, output_snippet: (0, import_cli_output_shared.describeEvent)(event), passed, findings: findings2, event });
  }
  const findings = [...rewrites.map(rewriteFinding), ...start ? historyMissing(start) : []];
  const output_snippet = `${(0, import_cli_output_shared.plural)(entries.length, "event")} in the law's history`;
  ledger.record({ ...HISTORY, output_snippet, passed: !findings.some(import_cli_output_shared.isError), findings });
}
async function entriesOf(store, explained) {
  const entries = [];
  for (const step of explained.steps) entries.push(await entryOf(store, step));
  const last = entries.pop() ?? await bareEntry(store, explained);
  const losses = await lossesIn(store, explained);
  const applied = last.revision === explained.revision ? void 0 : await authorOfChange(store, explained);
  const event = { ...last.event, applied, weakened: losses.flatMap(({ message }) => message.split("\n").slice(1)) };
  return [...entries, { ...last, event, findings: [...last.findings, ...losses] }];
}
async function entryOf(store, { checkpoint, from, to, reopened, reason, path: path2, revision }) {
  const hashes = { checkpoint, from, to: to === import_gate_gate_shared.RETIRED ? null : to, reopened };
  const written = await authorship(store, revision, [path2]);
  return { event: { checkpoint, change: changeOf(hashes), from, to: hashes.to, ...written, reason, weakened: [] }, revision, findings: [] };
}
async function bareEntry(store, { lockChange, revision }) {
  const { checkpoint, from, to } = lockChange;
  const change = changeOf(lockChange);
  const written = await authorOfChange(store, { lockChange, revision });
  const event = { checkpoint, change, from, to, ...written, reason: null, weakened: [] };
  if (change === "frozen") return { event, revision, findings: [] };
  const wording = { amended: "changed", reopened: "was reopened", retired: "was removed" }[change];
  const message = [`the frozen contract ${wording} in ${written.commit.slice(0, 12)}, by ${written.author}, with no amendment`, `from: ${from}`, `to: ${to ?? import_gate_gate_shared.RETIRED}`, ...lockChange.reopened ? ["reopened: true"] : []].join("\n");
  const fix = "Find out how it got past the gate. If the change is right, add an amendment with these keys and the reason.";
  return { event, revision, findings: [(0, import_cli_output_shared.errorFinding)("law-unjustified", message, { fix, checkpoint, path: (0, import_cli_output_shared.lockPath)(checkpoint) })] };
}
function changeOf({ from, to, reopened }) {
  if (from === null) return "frozen";
  if (to === null) return "retired";
  return reopened ? "reopened" : "amended";
}
function authorOfChange(store, { lockChange: { checkpoint, from, to }, revision }) {
  return authorship(store, revision, [from === to ? (0, import_cli_output_shared.statePath)(checkpoint) : (0, import_cli_output_shared.lockPath)(checkpoint)]);
}
async function authorship(store, { commit: landed }, paths) {
  const format = "--format=%H%x00%aN%x00%aI";
  const args = ["--literal-pathspecs", "rev-list", "--max-count=1", "--no-commit-header", "--encoding=UTF-8", format];
  const [commit, author = "", date = ""] = (await store.git([...args, landed, "--", ...paths])).split("\0");
  return { commit: commit || landed, author, date };
}
async function lossesIn(store, { lockChange, revision: { commit, previous } }) {
  if (lockChange.from === null || lockChange.from === lockChange.to || previous === void 0) return [];
  const comparison = await (0, import_gate_gate_shared.compare)(store, previous, commit);
  store.forget(comparison.before.tree);
  return (0, import_gate_gate_shared.weakened)(comparison, lockChange.checkpoint).map((finding) => ({ ...finding, message: `since ${commit.slice(0, 12)}, ${finding.message}`, fix: "Check that the amendment's reason accounts for each of these." }));
}
function rewriteFinding({ path: path2, revision, restored }) {
  const message = `an earlier amendment was edited or deleted in ${revision.commit.slice(0, 12)}`;
  const finding = (0, import_cli_output_shared.errorFinding)("law-unjustified", message, { fix: "Restore it: amendments are append-only.", path: path2 });
  return restored ? (0, import_cli_output_shared.asWarning)({ ...finding, fix: "It has been restored since." }) : finding;
}
function historyMissing(start) {
  return (0, import_cli_output_shared.environmentError)(`this clone is shallow, so the history up to ${start.slice(0, 12)} is missing`, "Run `git fetch --unshallow`. In a workflow, check out with `fetch-depth: 0`.").findings;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  audit
});
