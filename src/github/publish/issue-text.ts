import type { Secrets } from "../../core/secrets.ts";
import { clip } from "../../core/text.ts";
import type { FailingCheckpoint, ReproductionStatus, RunStamp } from "../../ledger/reproduction-status.ts";
import type { Row } from "../../ledger/row.ts";
import type { Report } from "../../ledger/verdict.ts";
import { blocks, code, prose, sentence, table } from "../../report/markdown.ts";
import { renderSummary } from "../../report/summary.ts";
import type { IssueState } from "./tracking-issue.ts";

export interface ScheduledRun {
  report: Report;
  rows: readonly Row[];
  runUrl?: string;
  /** The runner masks nothing that is sent to the API. */
  secrets: Secrets;
}

/** GitHub allows 65,536 characters. The rest is for the standing. */
const SUMMARY_BYTES = 45_000;
const MOST_FAILURES = 30;

/** What the tracking issue should be after a scheduled run. */
export function issueAfter({ report, rows, runUrl, secrets }: ScheduledRun): IssueState {
  const open = report.verdict !== "pass";
  const standing = rows.findLast((row) => row.standing)?.standing;
  const body = blocks(
    open
      ? "The scheduled run does not pass. Gavel rewrites this issue after each run, and closes it on a pass."
      : "The scheduled run passes again.",
    standing && standingSection(standing),
    runUrl && `[The latest run](${runUrl})`,
    renderSummary(report, rows, SUMMARY_BYTES),
  );
  return { open, title: "Gavel: the chain does not reproduce", body: secrets.mask(body) };
}

function whatFails({ checkpoint, suite }: FailingCheckpoint): string {
  if (checkpoint !== null) return code(clip(checkpoint, 100));
  return suite === undefined ? "The run itself" : `The suite ${code(clip(suite, 100))}`;
}

function standingSection({ last_run, last_reproduced, failing, next_action }: ReproductionStatus): string {
  const when = ({ ts, head }: RunStamp) => `${prose(ts.slice(0, 10))} at ${code(head.slice(0, 12))}`;
  const cells = failing
    .slice(0, MOST_FAILURES)
    .map((failure) => [whatFails(failure), prose(clip(failure.codes.join(", "), 100)), when(failure.since)]);
  return blocks(
    cells.length > 0 && table(["Failing", "With", "Since"], cells),
    [
      `- Last run: ${when(last_run)}`,
      `- Last reproduced: ${last_reproduced ? when(last_reproduced) : "no pass is on record"}`,
      `- Next: ${sentence(clip(next_action, 500))}`,
    ].join("\n"),
  );
}
