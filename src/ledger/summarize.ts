import { cached } from "../core/async.ts";
import type { Finding } from "../core/findings.ts";
import { breakAt } from "./integrity.ts";
import type { Line } from "./read.ts";
import type { ReproductionStatus } from "./reproduction-status.ts";
import type { Plan, Row } from "./row.ts";
import { nameOf, type Report, reportOf } from "./verdict.ts";

/** What one pass over a ledger shows, without its rows. */
export interface LedgerSummary {
  rows: number;
  /** The hash of the last line. */
  head: string;
  ts: string;
  task: string;
  /** Absent if the ledger has lost its first row. So is the report. */
  plan?: Omit<Plan, "required" | "checkpoints">;
  /** Its findings are only those that no row holds: the evidence that is missing. */
  report?: Report;
  standing?: ReproductionStatus;
  /** The first few places where the chain is broken. */
  breaks: Finding[];
}

const MOST_BREAKS = 5;

/** Reads a ledger to its end. Memory grows with the kinds of row in it, and hardly with their number. */
export async function summarizeLedger(
  lines: AsyncIterable<Line>,
  checkEnd: (last: Line) => Finding | undefined,
): Promise<LedgerSummary> {
  const breaks: Finding[] = [];
  const kinds = new Map<string, Row>();
  const gists: Row[] = [];
  let required = new Set<string>();
  let last: Line | undefined;
  for await (last of lines) {
    const broken = breakAt(last);
    if (broken && breaks.length < MOST_BREAKS) breaks.push(broken);
    if (gists.length === 0) {
      gists.push(last.row);
      required = new Set(last.row.plan?.required.map(nameOf));
      continue;
    }
    const gist = gistOf(last.row, required);
    gists.push(cached(kinds, JSON.stringify(gist), () => gist));
  }
  const [first] = gists;
  if (!first || !last) throw new Error("a ledger has at least one line");
  const cut = checkEnd(last);
  const found = { rows: gists.length, head: last.hash, ts: first.ts, task: first.task_id, standing: last.row.standing };
  if (cut) breaks.push(cut);
  if (!first.plan) return { ...found, breaks };
  const { required: _required, checkpoints: _checkpoints, ...plan } = first.plan;
  const report = reportOf(gists, last.hash);
  return { ...found, breaks, plan, report: { ...report, findings: report.findings.filter(({ fix }) => fix !== "") } };
}

/** As much of a row as the verdict depends on. */
function gistOf(row: Row, required: ReadonlySet<string>): Row {
  const { phase, checkpoint, check_name, passed, findings, attempt, loop, suite, tests } = row;
  const counts = required.has(nameOf(row)) || check_name === "verifier" || check_name === "lock";
  const kinds = findings.map(({ code, level, checkpoint, suite }) => ({
    code,
    level,
    checkpoint,
    suite,
    message: "",
    fix: "",
  }));
  return {
    phase,
    checkpoint,
    check_name: counts ? check_name : "other",
    passed,
    findings: kinds,
    attempt,
    loop,
    suite,
    tests,
  } as Row;
}
