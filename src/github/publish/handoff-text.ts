import { isError } from "../../core/findings.ts";
import { formatList, plural } from "../../core/text.ts";
import type { Row } from "../../ledger/row.ts";
import { NEEDS_TESTS_APPROVAL } from "../../ledger/suite-rows.ts";
import type { Report } from "../../ledger/verdict.ts";
import { blocks, code } from "../../report/markdown.ts";
import { renderSummary } from "../../report/summary.ts";
import type { HaltDecision } from "../run-state/halt.ts";

export interface PullHandoff extends Pick<HaltDecision, "halted" | "failed"> {
  head: string;
  iterations?: number;
  report: Report;
  rows: readonly Row[];
  runUrl?: string;
}

/** GitHub allows 65,536 characters. */
const SUMMARY_BYTES = 55_000;
const APPROVABLE = ["law-unapproved", "drift", ...NEEDS_TESTS_APPROVAL];

/** What the handoff comment should say after a run. */
export function handoffText(handoff: PullHandoff): string {
  const { halted, failed, head, iterations, report, rows, runUrl } = handoff;
  const link = runUrl && `[The latest run](${runUrl})`;
  if (report.verdict === "pass") {
    const what = report.complete ? "passes" : "passes the checks that run no code";
    return blocks("## Gavel: no longer halted", `${short(head)} ${what}.`, link);
  }
  const budget = iterations === undefined ? "not set" : String(iterations);
  return blocks(
    halted ? `## Gavel: halted (${halted})` : "## Gavel: no longer halted",
    stateOf(handoff),
    [
      `- Pushes that have failed: ${failed.length}${failed.length > 0 ? ` (${formatList(failed.map(short), 10)})` : ""}`,
      `- \`bounds.iterations\`: ${budget}`,
      `- Next: ${nextAction(handoff)}`,
    ].join("\n"),
    link,
    renderSummary(report, rows, SUMMARY_BYTES),
  );
}

/** One sentence on why the work should stop, or need not. */
export function stateOf({ halted, failed, head, iterations }: PullHandoff): string {
  if (halted === "spin") return `${short(head)} fails in the same way as the push before it.`;
  if (halted) return `${plural(failed.length, "push has", "pushes have")} failed, and the limit is ${iterations}.`;
  return `${short(head)} fails, but not in the same way as the push before it.`;
}

function nextAction({ halted, report }: PullHandoff): string {
  const errors = report.findings.filter(isError);
  if (errors.every((finding) => APPROVABLE.includes(finding.code))) {
    return "Only approval is missing. A person approves the changes below with a label, or has them undone.";
  }
  if (!halted) return "Fix the findings below.";
  return "An agent should stop pushing. A person reads the findings below, and finishes the work or redirects the agent.";
}

const short = (head: string): string => code(head.slice(0, 12));
