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
  findDrift: () => findDrift,
  gate: () => gate
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_weakening_shared = require("./gate-weakening.shared.js");
var import_gate_comparison_shared = require("./gate-comparison.shared.js");
var import_law_amendment_shared = require("./law-amendment.shared.js");
var import_law_needs_shared = require("./law-needs.shared.js");
var import_verify_planned_shared = require("./verify-planned.shared.js");
var import_git_links_shared = require("./git-links.shared.js");
var import_git_snapshot_shared = require("./git-snapshot.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
function claimFindings({ after, claims }) {
  return claims.flatMap((id) => {
    const place = { checkpoint: id, path: (0, import_law_paths_shared.statePath)(id) };
    const checkpoint = after.config.checkpoints.get(id);
    if (!checkpoint) {
      const fix2 = `${(0, import_core_text_shared.didYouMean)(id, after.config.checkpoints.keys())}Name the state file after a frozen checkpoint.`;
      return [(0, import_core_findings_shared.error)("not-frozen", `this claims "${id}", which is no checkpoint`, { fix: fix2, ...place })];
    }
    const unmet = [...new Set(checkpoint.needs)].filter((need) => (0, import_law_law_shared.stageOf)(after, need) !== "done" && !claims.includes(need)).map(
      (need) => (0, import_core_findings_shared.error)("prerequisite", `it needs ${need}, which is neither done nor claimed`, {
        fix: `Finish ${need} first, or in this pull request.`,
        ...place
      })
    );
    if ((0, import_law_law_shared.stageOf)(after, id) !== "draft") return unmet;
    const fix = `Run \`gavel freeze ${id} --base <protected ref>\` and commit the lock.`;
    return [(0, import_core_findings_shared.error)("not-frozen", "it is claimed, but its contract is still a draft", { fix, ...place }), ...unmet];
  });
}
var DEEDS = {
  amended: { deed: "changed", flag: "" },
  reopened: { deed: "reopened", flag: " --reopen" },
  retired: { deed: "removed", flag: " --retire" }
};
function contractChanges(comparison) {
  const { before, after } = comparison;
  return [.../* @__PURE__ */ new Set([...after.locks.keys(), ...before.locks.keys()])].flatMap((id) => {
    const [from = null, to = null] = [before, after].map(({ locks }) => locks.get(id)?.hash);
    const amendments = (0, import_gate_comparison_shared.amendmentsOf)(comparison, id);
    const change = kindOfChange(comparison, id, amendments);
    return change ? [{ checkpoint: id, change, from, to, reasons: amendments.map(({ reason }) => reason) }] : [];
  });
}
function unjustified(comparison, contracts, edited) {
  const findings = [];
  const report = (message, fix, path, checkpoint) => findings.push((0, import_core_findings_shared.error)("law-unjustified", message, { fix, checkpoint, path }));
  for (const change of comparison.changes.filter(({ path, before }) => before && (0, import_law_amendment_shared.isAmendmentPath)(path))) {
    report(`an earlier amendment was ${(0, import_gate_comparison_shared.verbFor)(change)}`, "Restore it: amendments are append-only.", change.path);
  }
  for (const [path, amendment] of comparison.amendments) {
    if (amendment instanceof import_core_errors_shared.Refusal) report(amendment.message, "Write amendments with `gavel amend`.", path);
    else if ((0, import_law_amendment_shared.isPlaceholder)(amendment.reason))
      report("the amendment gives no reason", "Say what was wrong with the contract.", path, amendment.checkpoint);
  }
  const unexplained = new Map(edited.filter((id) => comparison.before.locks.has(id)).map((id) => [id, DEEDS.amended]));
  for (const contract of contracts) {
    const { checkpoint: id, change } = contract;
    if (change === "frozen" || isJustified(comparison, contract)) unexplained.delete(id);
    else unexplained.set(id, DEEDS[change]);
  }
  for (const [id, { deed, flag }] of unexplained) {
    const fix = `Undo it. If the contract is wrong, start from the protected ref's lock and run: gavel amend ${id}${flag} --because "<why>"`;
    report(
      `the frozen contract is ${deed} without an amendment that leads there from the protected lock`,
      fix,
      (0, import_law_paths_shared.lockPath)(id),
      id
    );
  }
  return findings;
}
function kindOfChange({ before, after }, id, amendments) {
  if (!before.locks.has(id)) return "frozen";
  if (!after.tree.has((0, import_law_paths_shared.lockPath)(id))) return "retired";
  const reopened = !after.tree.has((0, import_law_paths_shared.statePath)(id)) || amendments.some((amendment) => amendment.reopened);
  if ((0, import_law_law_shared.stageOf)(before, id) === "done" && reopened) return "reopened";
  return before.locks.get(id)?.hash === after.locks.get(id)?.hash ? void 0 : "amended";
}
function isJustified(comparison, { checkpoint, change, from, to }) {
  const steps = (0, import_gate_comparison_shared.amendmentsOf)(comparison, checkpoint).filter(({ reason }) => !(0, import_law_amendment_shared.isPlaceholder)(reason));
  const onward = (hash) => /* @__PURE__ */ new Set([hash, ...(0, import_law_needs_shared.reachable)([hash], (at) => steps.filter((step) => step.from === at).map((step) => step.to))]);
  const reached = onward(from ?? "");
  return steps.some(
    (step) => (change !== "reopened" || step.reopened) && reached.has(step.from) && onward(step.to).has(to ?? import_law_amendment_shared.RETIRED)
  );
}
var MOVE_IT = "Undo the change, or move it to a pull request of its own.";
async function findDrift(store, comparison, settings, author) {
  const { before, after, changes, claims, isLaw } = comparison;
  const objection = claims.length > 0 ? whenClaiming(comparison) : whenNotClaiming(comparison, settings, author);
  const isState = (path) => [before, after].some(({ config }) => config.checkpoints.has((0, import_law_paths_shared.idOfJsonIn)(import_law_paths_shared.STATE_DIR, path) ?? ""));
  const leavesTree = async (path) => await (0, import_git_links_shared.followLinks)(store, after.tree, path) === void 0;
  const drift = [];
  for (const change of changes) {
    const { path } = change;
    let fault = isLaw(path) || isState(path) || settings.open.matches(path) ? void 0 : objection(path);
    if (!fault && change.after?.mode === import_git_tree_shared.MODE.link && await leavesTree(path)) {
      fault = {
        message: "this link leads out of the tree",
        fix: "Point it at a file of the repository, by a relative path."
      };
    }
    if (fault) drift.push({ ...change, finding: (0, import_core_findings_shared.error)("drift", fault.message, { fix: fault.fix, path }) });
  }
  return drift;
}
function isAmong(author, patterns) {
  if (!author) return false;
  const fits = (pattern) => (0, import_core_text_shared.fitsWildcard)(author.toLowerCase(), pattern.toLowerCase());
  return patterns.some((pattern) => !pattern.startsWith("!") && fits(pattern)) && !patterns.some((pattern) => pattern.startsWith("!") && fits(pattern.slice(1)));
}
function whenClaiming({ after, claims }) {
  const claimed = claims.flatMap((id) => after.config.checkpoints.get(id) ?? []);
  const scopes = (0, import_core_text_shared.listOf)(claimed.flatMap(({ scope }) => scope.patterns));
  const fault = { message: `outside the scope of ${(0, import_core_text_shared.listOf)(claims)}${scopes && ` (${scopes})`}`, fix: MOVE_IT };
  return (path) => claimed.some(({ scope }) => scope.matches(path)) ? void 0 : fault;
}
function whenNotClaiming({ before, after }, settings, author) {
  const exempt = settings.exempt.filter(({ authors }) => isAmong(author, authors));
  const done = [...(0, import_law_law_shared.checkpointsAt)(before, "done"), ...(0, import_law_law_shared.checkpointsAt)(after, "done")];
  const unfinished = (0, import_law_law_shared.checkpointsAt)(after, "frozen");
  const drafts = (0, import_law_law_shared.checkpointsAt)(after, "draft");
  return (path) => {
    if (exempt.some(({ paths }) => paths.matches(path))) return void 0;
    const owner = unfinished.find(({ scope }) => scope.matches(path));
    if (owner) {
      return {
        message: `this is work on ${owner.id}, which is not claimed`,
        fix: `Finish it and claim it by adding ${(0, import_law_paths_shared.statePath)(owner.id)}, or undo the change.`
      };
    }
    if (done.some(({ scope }) => scope.matches(path))) return void 0;
    const draft = drafts.find(({ scope }) => scope.matches(path));
    if (draft)
      return {
        message: `this is work on ${draft.id}, which is still a draft`,
        fix: `Freeze ${draft.id} and claim it, or undo the change.`
      };
    const couldBeExempt = !author && settings.exempt.some(({ paths }) => paths.matches(path));
    const fix = couldBeExempt ? "If its author is exempt, name them with --author. Otherwise undo the change." : "Undo the change, or write a contract whose scope covers it.";
    return { message: "in no checkpoint's scope, and not open", fix };
  };
}
async function review(store, { base, head, author, approver, claims }) {
  const comparison = await (0, import_gate_comparison_shared.compare)(store, base, head, claims);
  const { before, after, lawChanges, changedSettings } = comparison;
  const policy = before.configState === "read" ? before.config.approval : void 0;
  const row = (check_name, findings) => ({
    phase: "after",
    check_name,
    tree: after.tree.id,
    passed: !findings.some(import_core_findings_shared.isError),
    findings
  });
  const law = await seekApproval(
    approver,
    { kind: "law", policy },
    lawChanges,
    async (other) => (await (0, import_gate_comparison_shared.compare)(store, base, other)).lawChanges
  );
  const mismatched = await (0, import_law_law_shared.mismatches)(store, after);
  const edited = mismatched.flatMap(({ checkpoint }) => checkpoint ?? []);
  const contracts = contractChanges(comparison);
  const lawFindings = [
    ...after.problems,
    ...law.awaited ? unapproved(comparison, law.awaited.how) : [],
    ...mismatched,
    ...unjustified(comparison, contracts, edited)
  ];
  const lawRow = { ...row("law", lawFindings), law: summaryOf(comparison, contracts) };
  const reviewed = { comparison, contracts, edited, lawDigest: law.digest, approvals: law.approvals };
  if (after.configState === "unreadable") return { ...reviewed, driftDigest: null, mayRun: false, rows: [lawRow] };
  const settingsInDoubt = law.awaited !== void 0 && changedSettings.some((key) => key !== "approval");
  const driftIn = (compared) => findDrift(store, compared, (settingsInDoubt ? compared.before : compared.after).config.settings, author);
  const drift = await driftIn(comparison);
  const { digest, approvals, awaited } = await seekApproval(
    approver,
    { kind: "drift", policy },
    drift,
    async (other) => driftIn(await (0, import_gate_comparison_shared.compare)(store, base, other))
  );
  const driftFindings = awaited ? drift.map(({ finding }) => ({ ...finding, fix: `${finding.fix}
${awaited.how}` })) : [];
  const scopeRow = { ...row("scope", driftFindings), output_snippet: drift.map(({ path }) => path).join("\n") };
  return {
    ...reviewed,
    driftDigest: digest,
    approvals: [...law.approvals, ...approvals],
    mayRun: !settingsInDoubt && after.problems.length === 0,
    rows: [lawRow, row("claims", claimFindings(comparison)), scopeRow]
  };
}
async function seekApproval(approver, { kind, policy }, changes, changesAt) {
  const digest = (0, import_gate_comparison_shared.digestOfChanges)(kind, changes);
  if (digest === null) return { digest, approvals: [] };
  const digestAt = async (head) => (0, import_gate_comparison_shared.digestOfChanges)(kind, await changesAt(head));
  const answer = await approver({ kind, digest, policy, digestAt });
  return answer.granted ? { digest, approvals: [{ kind, digest, by: answer.by }] } : { digest, approvals: [], awaited: answer };
}
function unapproved({ lawChanges, isLaw }, howToApprove) {
  return lawChanges.map((change) => {
    const message = isLaw(change.path) ? `this file is law, and is ${(0, import_gate_comparison_shared.verbFor)(change)} without approval` : "the state of a done checkpoint is deleted without approval";
    return (0, import_core_findings_shared.error)("law-unapproved", message, {
      fix: `Undo the change, or have it approved.
${howToApprove}`,
      path: change.path
    });
  });
}
function summaryOf({ changes, lawChanges, changedSettings, isLaw, after }, contracts) {
  const scopes = [...after.config.checkpoints.values()].map(({ scope }) => scope);
  const isWork = (path) => !isLaw(path) && !path.startsWith(`${import_law_paths_shared.STATE_DIR}/`) && scopes.some((scope) => scope.matches(path));
  return {
    files: lawChanges.map((change) => ({ path: change.path, change: (0, import_gate_comparison_shared.verbFor)(change) })),
    settings: changedSettings,
    contracts,
    with_work: lawChanges.length > 0 && changes.some(({ path }) => isWork(path))
  };
}
async function gate(context, request) {
  const { store, ledger } = context;
  const head = request.uncommitted ? await (0, import_git_snapshot_shared.workingCommit)(store, request.head) : request.head;
  const { reviews, whole } = await reviewAll(context, { ...request, head });
  const { comparison } = whole;
  const runs = !request.static && reviews.every(({ mayRun }) => mayRun);
  const chain = runs ? await (await Promise.resolve().then(() => __toESM(require("./gate-chain.js")))).prepareChain(context, whole, request.shard) : void 0;
  const staticRows = withWeakenings(
    reviews.flatMap(({ rows }) => rows),
    whole,
    runs
  );
  const staticKeys = staticRows.map(({ phase, check_name }) => ({ phase, checkpoint: null, check_name }));
  ledger.plan({
    complete: runs && !request.shard,
    base: request.base,
    head: request.head,
    tree: comparison.after.tree.id,
    uncommitted: head !== request.head || void 0,
    author: request.author,
    queue: request.queue?.map(({ name, base, head: head2, author }) => ({ name, base, head: head2, author })),
    shard: request.shard,
    static: !runs || void 0,
    law_digest: whole.lawDigest,
    drift_digest: request.queue ? null : whole.driftDigest,
    approvals: reviews.flatMap(({ approvals }) => approvals),
    checkpoints: (0, import_verify_planned_shared.plannedCheckpoints)(comparison.after, comparison.claims),
    required: [...staticKeys, ...chain?.required ?? []],
    ...chain?.isolation
  });
  for (const row of staticRows) ledger.record(row);
  await chain?.run();
}
function withWeakenings(rows, { comparison, contracts, edited }, runs) {
  const unproved = contracts.filter(
    ({ change, checkpoint }) => !runs || change === "retired" || edited.includes(checkpoint)
  );
  const warnings = unproved.flatMap(({ checkpoint }) => (0, import_gate_weakening_shared.weakened)(comparison, checkpoint));
  const last = rows.findLast((row) => row.law);
  return rows.map((row) => row === last ? { ...row, findings: [...row.findings ?? [], ...warnings] } : row);
}
async function reviewAll({ store }, request) {
  if (!request.queue) {
    const whole2 = await review(store, request);
    return { reviews: [whole2], whole: whole2 };
  }
  if (request.queue.length === 0) throw new Error("a merge queue needs an entry");
  const reviews = [];
  for (const entry of request.queue) {
    const reviewed = await review(store, entry);
    for (const row of reviewed.rows) row.task_id = entry.name;
    reviews.push(reviewed);
  }
  const whole = await review(store, { ...request, approver: async () => ({ granted: true, by: "the queue" }) });
  if (whole.comparison.after.problems.length > 0 && reviews.every(({ mayRun }) => mayRun))
    throw new import_core_errors_shared.Refusal(whole.comparison.after.problems);
  return { reviews, whole };
}
