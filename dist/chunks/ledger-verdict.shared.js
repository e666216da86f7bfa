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
  EXIT_STATUS: () => EXIT_STATUS,
  countingRows: () => countingRows,
  nameOf: () => nameOf,
  planOf: () => planOf,
  reportOf: () => reportOf
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_review_shared = require("./ledger-review.shared.js");
var import_core_codes_shared = require("./core-codes.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var EXIT_STATUS = { pass: 0, fail: 1, error: 2, halted: 3 };
var AWAITING_APPROVAL = /* @__PURE__ */ new Set(["law-unapproved", "drift"]);
var DECISIVE = {
  freeze: { phase: "proof", check: "lock" },
  amend: { phase: "proof", check: "lock" },
  appeal: { phase: "review", check: "panel" }
};
function reportOf(all, ledgerHead) {
  const rows = countingRows(all);
  const loop = rows.findLast((row) => row.loop)?.loop;
  const halted = loop !== void 0 && loop.stopped !== "done";
  const plan = planOf(rows);
  const recorded = findingsIn(rows, plan);
  const findings = halted ? recorded : [...recorded, ...gaps(rows, plan, recorded)];
  const verdict = verdictOf(findings);
  const statusOf = statuses(rows, plan, findings);
  const neverPassed = new Map(rows.filter((row) => row.never_passed).map((row) => [row.checkpoint, row.never_passed]));
  return {
    version: 1,
    mode: plan.mode,
    complete: plan.complete,
    verdict: verdict !== "error" && halted ? "halted" : verdict,
    confidence: halted ? "low" : confidenceOf(findings, plan, rows),
    base: plan.base,
    head: plan.head,
    tree: plan.tree,
    sandbox: plan.sandbox,
    sandbox_note: plan.sandbox_note,
    law_digest: plan.law_digest,
    drift_digest: plan.drift_digest,
    approvals: plan.approvals,
    ledger_head: ledgerHead,
    checkpoints: plan.checkpoints.map((checkpoint) => ({
      ...checkpoint,
      status: statusOf(checkpoint.id),
      never_passed: neverPassed.get(checkpoint.id)
    })),
    findings,
    loop,
    events: plan.mode === "audit" ? rows.flatMap((row) => row.event ?? []) : void 0,
    next_steps: (0, import_ledger_review_shared.nextStepsIn)(rows),
    mutants: plan.mode === "harden" ? rows.flatMap((row) => row.mutant ?? []) : void 0
  };
}
var countingRows = (rows) => rows.filter((row) => row.attempt === void 0);
function planOf(rows) {
  const plan = rows[0]?.plan;
  if (!plan) throw new Error("the ledger does not start with a plan");
  return plan;
}
var nameOf = ({ phase, checkpoint, check_name }) => [phase, checkpoint, check_name].filter((part) => part !== null).join(" ");
function verdictOf(findings) {
  const errors = findings.filter(import_core_findings_shared.isError);
  if (errors.some(({ code }) => import_core_codes_shared.CANNOT_RULE.has(code))) return "error";
  return errors.length > 0 ? "fail" : "pass";
}
function confidenceOf(findings, plan, rows) {
  if (findings.some(import_core_findings_shared.isError)) return "low";
  const hedged = findings.length > 0 || plan.approvals.length > 0 || rows.some((row) => row.phase === "review");
  return hedged ? "medium" : "high";
}
function findingsIn(rows, plan) {
  const position = new Map(plan.checkpoints.map(({ id }, index) => [id, index + 1]));
  const rank = (row) => position.get(row.checkpoint ?? "") ?? 0;
  const checkOf = (row) => row.check_name.startsWith("check:") ? row.check_name : "";
  const findings = rows.toSorted((a, b) => rank(a) - rank(b) || (0, import_core_hash_shared.byCodeUnit)(checkOf(a), checkOf(b))).flatMap((row) => row.findings);
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
function gaps(rows, plan, recorded) {
  if (verdictOf(recorded) === "error") return [];
  const failed = rows.filter((row) => row.phase === "after" && !row.passed);
  const explained = new Set(recorded.map((finding) => finding.checkpoint));
  const unexplained = failed.filter((row) => row.findings.length === 0 && !explained.has(row.checkpoint ?? ""));
  const cutShort = new Set(failed.map((row) => row.checkpoint).filter((id) => id !== null));
  const unclaimed = /* @__PURE__ */ new Map();
  for (const row of rows) unclaimed.set(nameOf(row), (unclaimed.get(nameOf(row)) ?? 0) + 1);
  const missing = plan.required.filter((key) => {
    const left = unclaimed.get(nameOf(key)) ?? 0;
    unclaimed.set(nameOf(key), left - 1);
    return left <= 0 && !cutShort.has(key.checkpoint ?? "");
  });
  const gap = (what, keys) => keys.length === 0 ? [] : [(0, import_core_findings_shared.error)("environment", `${what}: ${(0, import_core_text_shared.listOf)(keys.map(nameOf))}`, { fix: "Run it again." })];
  return [...gap("the ledger lacks required rows", missing), ...gap("rows failed with no finding", unexplained)];
}
function statuses(rows, plan, findings) {
  const decisive = DECISIVE[plan.mode] ?? { phase: "after", check: "verifier" };
  const failed = /* @__PURE__ */ new Set([
    ...findings.filter((found) => (0, import_core_findings_shared.isError)(found) && !AWAITING_APPROVAL.has(found.code)).map((found) => found.checkpoint),
    ...rows.filter((row) => row.phase === "after" && !row.passed).map((row) => row.checkpoint)
  ]);
  const passed = new Set(
    rows.filter((row) => row.passed && row.phase === decisive.phase && row.check_name === decisive.check).map((row) => row.checkpoint)
  );
  return (id) => {
    if (failed.has(id)) return "fail";
    return passed.has(id) ? "pass" : "pending";
  };
}
