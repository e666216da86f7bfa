import { type Finding, isError } from "../core/findings.ts";
import type { Report } from "./verdict.ts";

/** A run: when it was, and of which commit. */
export interface RunStamp {
  ts: string;
  head: string;
}

/** The state of the recurring reproduction, as of one record. */
export interface ReproductionStatus {
  last_run: RunStamp;
  /** The latest run that passed as a whole. */
  last_reproduced: RunStamp | null;
  /** The checkpoints that passed. */
  holds: string[];
  failing: FailingCheckpoint[];
  next_action: string;
}

export interface FailingCheckpoint {
  /** `null` for what is no one checkpoint's, such as a law that cannot be read. */
  checkpoint: string | null;
  codes: string[];
  /** The first of the runs that have failed since it last held. */
  since: RunStamp;
}

/** The standing after a run, given the one before it. */
export function statusAfterRun(
  report: Report,
  run: RunStamp,
  before: ReproductionStatus | undefined,
): ReproductionStatus {
  const errors = report.findings.filter(isError);
  const withStatus = (wanted: string) =>
    report.checkpoints.filter(({ status }) => status === wanted).map(({ id }) => id);
  const holds = withStatus("pass");
  const earlier = new Map(before?.failing.map((failure) => [failure.checkpoint, failure]));
  const failed = new Set([...errors.map(({ checkpoint }) => checkpoint ?? null), ...withStatus("fail")]);
  const failing = [...failed].map((checkpoint) => ({
    checkpoint,
    codes: [...new Set(errors.filter((found) => (found.checkpoint ?? null) === checkpoint).map(({ code }) => code))],
    since: earlier.get(checkpoint)?.since ?? run,
  }));
  // A run that could not rule does not end a failure that it never looked at.
  const unseen = [...earlier.values()].filter(
    ({ checkpoint }) =>
      report.verdict === "error" && checkpoint !== null && !failed.has(checkpoint) && !holds.includes(checkpoint),
  );
  return {
    last_run: run,
    last_reproduced: report.verdict === "pass" ? run : (before?.last_reproduced ?? null),
    holds,
    failing: [...failing, ...unseen],
    next_action: nextAction(errors[0] ?? report.findings[0]),
  };
}

function nextAction(finding: Finding | undefined): string {
  if (!finding) return "Nothing to do.";
  return finding.checkpoint ? `${finding.checkpoint}: ${finding.fix}` : finding.fix;
}
