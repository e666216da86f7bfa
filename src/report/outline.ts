import { type Finding, isError } from "../core/findings.ts";
import { byCodeUnit } from "../core/hash.ts";
import { formatList, plural } from "../core/text.ts";
import type { CheckName } from "../ledger/check-name.ts";
import type { Approval, Plan, Row } from "../ledger/row.ts";
import { NEEDS_TESTS_APPROVAL } from "../ledger/suite-rows.ts";
import { type Report, ranNothing } from "../ledger/verdict.ts";
import { tally } from "./findings.ts";
import { casesOf, groupBy, isBad, resultOf } from "./rows.ts";
import { testTally } from "./tests.ts";

export type Mark = "pass" | "fail" | "warn" | "pending";

/** One rule, checkpoint or check, at a glance. */
export interface OutlineEntry {
  mark: Mark;
  name: string;
  note: string;
  milliseconds: number;
}

type Checkpoint = Report["checkpoints"][number];

export interface Outline {
  rules: OutlineEntry[];
  suites: OutlineEntry[];
  checkpoints: (OutlineEntry & { checkpoint: Checkpoint })[];
  checks: OutlineEntry[];
}

const RULES: CheckName[] = ["law", "claims", "scope", "setup"];
const LAYER_CODES = new Set(["schema", "artifact", "verifier"]);

export function outline(report: Report, rows: readonly Row[]): Outline {
  const byCheckpoint = groupBy(rows, (row) => row.checkpoint);
  const general = groupBy((byCheckpoint.get(null) ?? []).filter(isOfCandidate), (row) => row.check_name);
  const entries = (names: CheckName[]) =>
    names.flatMap((name) => {
      const own = general.get(name);
      if (!own) return [];
      const note = generalNote(name, own, report) + culprits(own, rows[0]?.plan);
      return [{ mark: markOf(own), name, note, milliseconds: timeOf(own) }];
    });
  const findings = groupBy(report.findings, (finding) => finding.checkpoint);
  return {
    rules: entries(RULES),
    suites: report.suites.map((suite) => suiteEntry(suite, report, general)),
    checkpoints: report.checkpoints.map((checkpoint) => {
      const own = byCheckpoint.get(checkpoint.id) ?? [];
      const found = findings.get(checkpoint.id) ?? [];
      const onlyWarned = found.length > 0 && !found.some(isError);
      const note = checkpointNote(checkpoint, own, found) || idleNote(checkpoint);
      const mark = onlyWarned && checkpoint.status !== "pending" ? "warn" : checkpoint.status;
      return { mark, name: checkpoint.id, note, milliseconds: timeOf(own), checkpoint };
    }),
    checks: entries([...general.keys()].filter((name) => name.startsWith("check:")).sort(byCodeUnit)),
  };
}

/** Set-up that fails on a tree which the candidate is only compared with is no part of the verdict. */
const isOfCandidate = (row: Row) => row.check_name !== "setup" || row.passed || row.phase === "after";

function suiteEntry(suite: Report["suites"][number], report: Report, general: Map<CheckName, Row[]>): OutlineEntry {
  if (suite.status === "skipped")
    return { mark: "pending", name: suite.id, note: "skipped: the change touches none of its inputs", milliseconds: 0 };
  const run = general.get(`suite:${suite.id}`)?.findLast((row) => row.suite);
  const hasWarnings = report.findings.some((finding) => finding.suite === suite.id);
  const result = run ? (casesOf(run) ?? "no case") : suite.status === "fail" ? "not judged" : "not run";
  return {
    mark: suite.status === "pass" && hasWarnings ? "warn" : suite.status,
    name: suite.id,
    note: [result, testTally(suite, report.findings)].filter(Boolean).join("; "),
    milliseconds: (run?.duration_ms ?? 0) + timeOf(general.get(`strength:${suite.id}`) ?? []),
  };
}

const RAN_NOTHING =
  "It ran nothing: no test suite or contract applies, so this pass says nothing of whether the code works. See: gavel status";

/** Why a verdict says less than a whole gate's would. */
export function partialNote(report: Report, rows: readonly Row[]): string | undefined {
  const isIdle = report.verdict === "pass" && ranNothing(rows);
  if (report.complete) return isIdle ? RAN_NOTHING : undefined;
  const shard = rows[0]?.plan?.shard;
  if (shard) return `Not complete: this is shard ${shard.index} of ${shard.count}. Collect them all for the verdict.`;
  if (rows.some((row) => row.check_name === "stopped")) return "Not complete: the run stopped early.";
  return "Not complete: no test was run.";
}

export function sandboxNote({ sandbox, sandbox_note }: Report): string {
  if (sandbox !== "none") return `sandbox: ${sandbox}`;
  return sandbox_note ? `no sandbox (${sandbox_note})` : "no sandbox";
}

function markOf(rows: Row[]): Mark {
  if (rows.some(isBad)) return "fail";
  return rows.some((row) => row.findings.length > 0) ? "warn" : "pass";
}

const timeOf = (rows: Row[]): number => rows.reduce((sum, row) => sum + row.duration_ms, 0);

function generalNote(name: CheckName, rows: Row[], report: Report): string {
  const found = tally(rows.flatMap((row) => row.findings));
  const approvedBy = (kind: string) => {
    const names = new Set(report.approvals.filter((approval) => approval.kind === kind).map(({ by }) => by));
    return names.size > 0 ? `approved by ${formatList([...names])}` : "";
  };
  const joined = (...parts: string[]) => parts.filter(Boolean).join(", ");
  if (name === "law") {
    if (!rows.some((row) => row.law)) return found || "no frozen contract was edited";
    const changed = rows.reduce((sum, row) => sum + (row.law?.files.length ?? 0), 0);
    return (
      joined(changed > 0 ? `${plural(changed, "file")} changed` : "", approvedBy("law"), found) ||
      "settings and contracts unchanged"
    );
  }
  if (name === "claims") {
    const claimed = report.checkpoints.filter((checkpoint) => checkpoint.claimed).map(({ id }) => id);
    return joined(formatList(claimed), found) || "no checkpoint is claimed as done";
  }
  if (name === "scope")
    return (
      joined(approvedBy("drift") && `drift ${approvedBy("drift")}`, found) ||
      "no file changed outside the allowed scope"
    );
  return rows[0]?.command ?? found;
}

/** The pull requests of a merge group that broke a rule. */
function culprits(rows: Row[], plan: Plan | undefined): string {
  const broke = (name: string) => rows.some((row) => row.task_id === name && isBad(row));
  const names = plan?.queue?.map(({ name }) => name).filter(broke) ?? [];
  return names.length > 0 ? ` in ${formatList(names)}` : "";
}

function checkpointNote(checkpoint: Checkpoint, rows: Row[], findings: Finding[]): string {
  const sealed = rows.find((row) => row.phase === "after" && row.check_name === "sealed");
  const after = rows.filter((row) => row.phase === "after" && row !== sealed);
  const decisive = after.find(isBad) ?? after.findLast((row) => row.check_name === "verifier");
  // All its cases may pass while a checkpoint fails, so the other causes are named.
  const causes = new Set(
    findings.filter((found) => isError(found) && !LAYER_CODES.has(found.code)).map(({ code }) => code),
  );
  return [
    decisive &&
      (casesOf(decisive) ??
        (decisive.check_name === "stopped" ? "not judged" : `${decisive.check_name} ${resultOf(decisive)}`)),
    sealed && `sealed: ${casesOf(sealed)}`,
    rows.find((row) => row.check_name === "panel")?.output_snippet,
    proofNote(rows),
    [...causes].join(", "),
    rows.length > 0 && checkpoint.claimed && "claimed",
  ]
    .filter(Boolean)
    .join("; ");
}

/** What the proof of one checkpoint showed, from its rows; empty if there was none. */
export function proofNote(rows: Row[]): string {
  const proof = rows.filter((row) => row.phase === "proof");
  if (proof.length === 0) return "";
  if (proof.length === 1 && proof[0]?.passed) return "frozen already";
  const verifier = proof.find((row) => row.check_name === "verifier");
  const fixtures = proof.filter((row) => row.check_name.startsWith("fixture:"));
  const byPanel = new Set<string>(
    rows.filter((row) => row.phase === "review" && !row.passed).map((row) => row.check_name),
  );
  const rejected = fixtures.filter(
    (row) => (!row.passed && row.findings.length === 0) || byPanel.has(`${row.check_name}:panel`),
  ).length;
  // Work that is there already must pass, and only then does a proof have such a finding.
  const workFails = proof.some((row) => row.findings.some(({ code }) => code === "verifier"));
  const facts = [
    verifier &&
      !isBad(verifier) &&
      (verifier.passed
        ? "the work passes"
        : `${workFails ? "the work fails" : "fails without the work"}${verifier.cases ? ` (${casesOf(verifier)})` : ""}`),
    fixtures.length > 0 && `${rejected} of ${plural(fixtures.length, "fixture")} rejected`,
  ].filter(Boolean);
  const proved = !proof.some(isBad) && proof.some((row) => row.check_name === "lock" && row.passed);
  return `${proved ? "proved" : "not proved"}${facts.length > 0 ? `: ${facts.join(", ")}` : ""}`;
}

function idleNote({ state, claimed }: Checkpoint): string {
  if (claimed) return "claimed, not run";
  return { draft: "draft", frozen: "frozen, not claimed", done: "done, not run" }[state];
}

/** The digests that a person has yet to approve. */
export function awaitedDigests(report: Report): Pick<Approval, "kind" | "digest">[] {
  const kinds = [
    ["law", report.law_digest, ["law-unapproved"]],
    ["drift", report.drift_digest, ["drift"]],
    ["tests", report.tests_digest, NEEDS_TESTS_APPROVAL],
  ] as const;
  const raised = (codes: readonly string[]) =>
    report.findings.some((found) => codes.includes(found.code) && isError(found));
  return kinds.flatMap(([kind, digest, codes]) => (digest && raised(codes) ? [{ kind, digest }] : []));
}

/** For each new lock, the cases that neither its proof nor the work has passed: nothing shows yet that they can. */
export function unprovenCases(rows: readonly Row[]): { checkpoint: string; cases: string[] }[] {
  const works = (row: Row) => row.phase === "after" && row.check_name === "verifier" && row.passed;
  const working = new Set(rows.filter(works).map(({ checkpoint }) => checkpoint));
  return rows.flatMap(({ checkpoint, never_passed: cases }) =>
    checkpoint && cases && !working.has(checkpoint) ? [{ checkpoint, cases }] : [],
  );
}
