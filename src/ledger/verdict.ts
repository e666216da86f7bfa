import { CANNOT_RULE, type Code } from "../core/codes.ts";
import { errorFinding, type Finding, isError } from "../core/findings.ts";
import { byCodeUnit } from "../core/hash.ts";
import { formatList } from "../core/text.ts";
import type { CheckName } from "./check-name.ts";
import { nextStepsIn, type PanelSuggestion } from "./panel-rows.ts";
import type { LawEvent, LoopEnd, Mutant, Phase, Plan, PlannedCheckpoint, Row, RowKey } from "./row.ts";
import { type SuiteReport, suiteReports } from "./suite-rows.ts";

export type Verdict = "pass" | "fail" | "error" | "halted";
export type Status = "pass" | "fail" | "pending";

/** `report.json`. */
export interface Report
  extends Pick<
    Plan,
    | "mode"
    | "complete"
    | "base"
    | "head"
    | "tree"
    | "sandbox"
    | "sandbox_note"
    | "law_digest"
    | "drift_digest"
    | "approvals"
  > {
  version: 1;
  verdict: Verdict;
  confidence: "high" | "medium" | "low";
  tests_digest: string | null;
  ledger_head: string | null;
  suites: SuiteReport[];
  checkpoints: (PlannedCheckpoint & { status: Status } & Pick<Row, "never_passed">)[];
  findings: Finding[];
  loop?: LoopEnd;
  mutants?: Mutant[];
  events?: LawEvent[];
  next_steps?: PanelSuggestion[];
}

export const EXIT_STATUS: Record<Verdict, number> = { pass: 0, fail: 1, error: 2, halted: 3 };

/** These wait for a person, and say nothing of whether the checkpoint's work holds. */
const AWAITING_APPROVAL: ReadonlySet<Code> = new Set(["law-unapproved", "drift"]);

/** The row that makes a checkpoint pass, in the modes where that is not its verifier's. */
const DECISIVE: Record<string, { phase: Phase; check: CheckName }> = {
  freeze: { phase: "proof", check: "lock" },
  plan: { phase: "proof", check: "lock" },
  amend: { phase: "proof", check: "lock" },
  appeal: { phase: "review", check: "panel" },
};

/** The verdict, from the rows alone. */
export function reportOf(all: readonly Row[], ledgerHead: string | null): Report {
  const rows = countingRows(all);
  const loop = rows.findLast((row) => row.loop)?.loop;
  const halted = loop !== undefined && loop.stopped !== "done";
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
    tests_digest: plan.queue ? null : (rows.find((row) => row.tests)?.tests?.digest ?? null),
    approvals: [...plan.approvals, ...rows.flatMap(({ tests }) => tests?.approval ?? [])],
    ledger_head: ledgerHead,
    suites: suiteReports(plan.suites ?? [], rows, findings),
    checkpoints: plan.checkpoints.map((checkpoint) => ({
      ...checkpoint,
      status: statusOf(checkpoint.id),
      never_passed: neverPassed.get(checkpoint.id),
    })),
    findings,
    loop,
    events: plan.mode === "audit" ? rows.flatMap((row) => row.event ?? []) : undefined,
    next_steps: nextStepsIn(rows),
    mutants: plan.mode === "harden" ? rows.flatMap((row) => row.mutant ?? []) : undefined,
  };
}

/** All but those of a loop's earlier attempts. */
export const countingRows = (rows: readonly Row[]): Row[] => rows.filter((row) => row.attempt === undefined);

export function planOf(rows: readonly Row[]): Plan {
  const plan = rows[0]?.plan;
  if (!plan) throw new Error("the ledger does not start with a plan");
  return plan;
}

export const nameOf = ({ phase, checkpoint, check_name }: RowKey): string =>
  [phase, checkpoint, check_name].filter((part) => part !== null).join(" ");

function verdictOf(findings: Finding[]): Verdict {
  const errors = findings.filter(isError);
  if (errors.some(({ code }) => CANNOT_RULE.has(code))) return "error";
  return errors.length > 0 ? "fail" : "pass";
}

/** Whether a command that judges work has ruled without running a verifier, a suite or a check. */
export function ranNothing(rows: readonly Row[]): boolean {
  const judgesWork = ["gate", "check", "collect", "verify", "reproduce"].includes(rows[0]?.plan?.mode ?? "");
  return (
    judgesWork &&
    !rows.some(({ check_name, suite }) => /^(verifier$|check:|suite:)/.test(check_name) && !suite?.skipped)
  );
}

function confidenceOf(findings: Finding[], plan: Plan, rows: readonly Row[]): Report["confidence"] {
  if (findings.some(isError)) return "low";
  const hedged =
    ranNothing(rows) || findings.length > 0 || plan.approvals.length > 0 || rows.some((row) => row.phase === "review");
  return hedged ? "medium" : "high";
}

/** In the plan's order, not in that in which parallel runs ended, and each only once. */
function findingsIn(rows: readonly Row[], plan: Plan): Finding[] {
  const position = new Map(plan.checkpoints.map(({ id }, index) => [id, index + 1]));
  const rank = (row: Row) => position.get(row.checkpoint ?? "") ?? 0;
  const checkOf = (row: Row) => (row.check_name.startsWith("check:") ? row.check_name : "");
  const findings = rows
    .toSorted((a, b) => rank(a) - rank(b) || byCodeUnit(checkOf(a), checkOf(b)))
    .flatMap((row) => row.findings);
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

/** Evidence that the plan promised and the ledger lacks. */
function gaps(rows: readonly Row[], plan: Plan, recorded: Finding[]): Finding[] {
  // A run that could not rule has said why already.
  if (verdictOf(recorded) === "error") return [];
  const failed = rows.filter((row) => row.phase === "after" && !row.passed);
  const explained = new Set(recorded.map((finding) => finding.checkpoint));
  const unexplained = failed.filter((row) => row.findings.length === 0 && !explained.has(row.checkpoint ?? ""));
  // The layers stop at the first that fails, and so does all that would follow them.
  const cutShort = new Set(failed.map((row) => row.checkpoint).filter((id) => id !== null));
  const unclaimed = new Map<string, number>();
  for (const row of rows) unclaimed.set(nameOf(row), (unclaimed.get(nameOf(row)) ?? 0) + 1);
  const missing = plan.required.filter((key) => {
    const left = unclaimed.get(nameOf(key)) ?? 0;
    unclaimed.set(nameOf(key), left - 1);
    return left <= 0 && !cutShort.has(key.checkpoint ?? "");
  });
  const gap = (what: string, keys: RowKey[]) =>
    keys.length === 0
      ? []
      : [errorFinding("environment", `${what}: ${formatList(keys.map(nameOf))}`, { fix: "Run it again." })];
  return [
    ...gap("these checks have no result", missing),
    ...gap("these checks failed and gave no reason", unexplained),
  ];
}

function statuses(rows: readonly Row[], plan: Plan, findings: Finding[]): (id: string) => Status {
  const decisive = DECISIVE[plan.mode] ?? { phase: "after", check: "verifier" };
  const failed = new Set([
    ...findings
      .filter((found) => isError(found) && !AWAITING_APPROVAL.has(found.code))
      .map((found) => found.checkpoint),
    ...rows.filter((row) => row.phase === "after" && !row.passed).map((row) => row.checkpoint),
  ]);
  const passed = new Set(
    rows
      .filter((row) => row.passed && row.phase === decisive.phase && row.check_name === decisive.check)
      .map((row) => row.checkpoint),
  );
  return (id) => {
    if (failed.has(id)) return "fail";
    return passed.has(id) ? "pass" : "pending";
  };
}
