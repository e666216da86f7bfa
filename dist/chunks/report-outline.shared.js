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
  awaitedDigests: () => awaitedDigests,
  outline: () => outline,
  partialNote: () => partialNote,
  proofNote: () => proofNote,
  sandboxNote: () => sandboxNote,
  unprovenCases: () => unprovenCases
});
module.exports = __toCommonJS(stdin_exports);
var import_report_findings_shared = require("./report-findings.shared.js");
var import_report_rows_shared = require("./report-rows.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var RULES = ["law", "claims", "scope", "setup"];
var LAYER_CODES = /* @__PURE__ */ new Set(["schema", "artifact", "verifier"]);
function outline(report, rows) {
  const byCheckpoint = (0, import_report_rows_shared.groupBy)(rows, (row) => row.checkpoint);
  const general = (0, import_report_rows_shared.groupBy)(byCheckpoint.get(null) ?? [], (row) => row.check_name);
  const entries = (names) => names.flatMap((name) => {
    const own = general.get(name);
    if (!own) return [];
    const note = generalNote(name, own, report) + culprits(own, rows[0]?.plan);
    return [{ mark: markOf(own), name, note, milliseconds: timeOf(own) }];
  });
  const findings = (0, import_report_rows_shared.groupBy)(report.findings, (finding) => finding.checkpoint);
  return {
    rules: entries(RULES),
    checkpoints: report.checkpoints.map((checkpoint) => {
      const own = byCheckpoint.get(checkpoint.id) ?? [];
      const found = findings.get(checkpoint.id) ?? [];
      const onlyWarned = found.length > 0 && !found.some(import_core_findings_shared.isError);
      const note = checkpointNote(checkpoint, own, found) || idleNote(checkpoint);
      const mark = onlyWarned && checkpoint.status !== "pending" ? "warn" : checkpoint.status;
      return { mark, name: checkpoint.id, note, milliseconds: timeOf(own), checkpoint };
    }),
    checks: entries([...general.keys()].filter((name) => name.startsWith("check:")).sort(import_core_hash_shared.byCodeUnit))
  };
}
function partialNote(report, rows) {
  if (report.complete) return void 0;
  const shard = rows[0]?.plan?.shard;
  if (shard) return `Not complete: this is shard ${shard.index} of ${shard.count}. Collect them all for the verdict.`;
  if (rows.some((row) => row.check_name === "stopped")) return "Not complete: the run stopped early.";
  return "Not complete: no verifier or check was run.";
}
function sandboxNote({ sandbox, sandbox_note }) {
  if (sandbox !== "none") return `sandbox: ${sandbox}`;
  return sandbox_note ? `no sandbox (${sandbox_note})` : "no sandbox";
}
function markOf(rows) {
  if (rows.some(import_report_rows_shared.isBad)) return "fail";
  return rows.some((row) => row.findings.length > 0) ? "warn" : "pass";
}
var timeOf = (rows) => rows.reduce((sum, row) => sum + row.duration_ms, 0);
function generalNote(name, rows, report) {
  const found = (0, import_report_findings_shared.tally)(rows.flatMap((row) => row.findings));
  const approvedBy = (kind) => {
    const names = new Set(report.approvals.filter((approval) => approval.kind === kind).map(({ by }) => by));
    return names.size > 0 ? `approved by ${(0, import_core_text_shared.listOf)([...names])}` : "";
  };
  const joined = (...parts) => parts.filter(Boolean).join(", ");
  if (name === "law") {
    if (!rows.some((row) => row.law)) return found || "no lock is broken";
    const changed = rows.reduce((sum, row) => sum + (row.law?.files.length ?? 0), 0);
    return joined(changed > 0 ? `${(0, import_core_text_shared.plural)(changed, "file")} changed` : "", approvedBy("law"), found) || "unchanged";
  }
  if (name === "claims") {
    const claimed = report.checkpoints.filter((checkpoint) => checkpoint.claimed).map(({ id }) => id);
    return joined((0, import_core_text_shared.listOf)(claimed), found) || "none";
  }
  if (name === "scope") return joined(approvedBy("drift") && `drift ${approvedBy("drift")}`, found) || "no drift";
  return rows[0]?.command ?? found;
}
function culprits(rows, plan) {
  const broke = (name) => rows.some((row) => row.task_id === name && (0, import_report_rows_shared.isBad)(row));
  const names = plan?.queue?.map(({ name }) => name).filter(broke) ?? [];
  return names.length > 0 ? ` in ${(0, import_core_text_shared.listOf)(names)}` : "";
}
function checkpointNote(checkpoint, rows, findings) {
  const sealed = rows.find((row) => row.phase === "after" && row.check_name === "sealed");
  const after = rows.filter((row) => row.phase === "after" && row !== sealed);
  const decisive = after.find(import_report_rows_shared.isBad) ?? after.findLast((row) => row.check_name === "verifier");
  const causes = new Set(
    findings.filter((found) => (0, import_core_findings_shared.isError)(found) && !LAYER_CODES.has(found.code)).map(({ code }) => code)
  );
  return [
    decisive && ((0, import_report_rows_shared.casesOf)(decisive) ?? (decisive.check_name === "stopped" ? "not ruled on" : `${decisive.check_name} ${(0, import_report_rows_shared.resultOf)(decisive)}`)),
    sealed && `sealed: ${(0, import_report_rows_shared.casesOf)(sealed)}`,
    rows.find((row) => row.check_name === "panel")?.output_snippet,
    proofNote(rows),
    [...causes].join(", "),
    rows.length > 0 && checkpoint.claimed && "claimed"
  ].filter(Boolean).join("; ");
}
function proofNote(rows) {
  const proof = rows.filter((row) => row.phase === "proof");
  if (proof.length === 0) return "";
  if (proof.length === 1 && proof[0]?.passed) return "frozen already";
  const verifier = proof.find((row) => row.check_name === "verifier");
  const fixtures = proof.filter((row) => row.check_name.startsWith("fixture:"));
  const byPanel = new Set(rows.filter((row) => row.phase === "review" && !row.passed).map((row) => row.check_name));
  const rejected = fixtures.filter(
    (row) => !row.passed && row.findings.length === 0 || byPanel.has(`${row.check_name}:panel`)
  ).length;
  const facts = [
    verifier && !(0, import_report_rows_shared.isBad)(verifier) && (verifier.passed ? "the work passes" : `red without the work${verifier.cases ? ` (${(0, import_report_rows_shared.casesOf)(verifier)})` : ""}`),
    fixtures.length > 0 && `${rejected} of ${(0, import_core_text_shared.plural)(fixtures.length, "fixture")} rejected`
  ].filter(Boolean);
  const proved = !proof.some(import_report_rows_shared.isBad) && proof.some((row) => row.check_name === "lock" && row.passed);
  return `${proved ? "proved" : "not proved"}${facts.length > 0 ? `: ${facts.join(", ")}` : ""}`;
}
function idleNote({ state, claimed }) {
  if (claimed) return "claimed, not run";
  return { draft: "draft", frozen: "frozen, not claimed", done: "done, not run" }[state];
}
function awaitedDigests(report) {
  const raised = (code) => report.findings.some((finding) => finding.code === code && (0, import_core_findings_shared.isError)(finding));
  return [
    ...report.law_digest && raised("law-unapproved") ? [{ kind: "law", digest: report.law_digest }] : [],
    ...report.drift_digest && raised("drift") ? [{ kind: "drift", digest: report.drift_digest }] : []
  ];
}
function unprovenCases(rows) {
  return rows.flatMap(({ checkpoint, never_passed: cases }) => checkpoint && cases ? [{ checkpoint, cases }] : []);
}
