import type { OpenedLedger } from "../ledger/open.ts";
import type { Line } from "../ledger/read.ts";

export interface Query {
  phase?: string;
  checkpoint?: string;
  /** Only the rows whose own check did not pass. */
  failed?: boolean;
}

/** Turns ledgers into text, piece by piece. */
export type ExportFormat = (ledgers: OpenedLedger[], query: Query) => AsyncIterable<string>;

export const isNarrowed = ({ phase, checkpoint, failed }: Query): boolean =>
  phase !== undefined || checkpoint !== undefined || failed === true;

export async function* select(ledger: OpenedLedger, { phase, checkpoint, failed }: Query): AsyncGenerator<Line> {
  for await (const line of ledger.lines()) {
    const { row } = line;
    if (phase !== undefined && row.phase !== phase) continue;
    if (checkpoint !== undefined && row.checkpoint !== checkpoint) continue;
    if (!failed || !row.passed) yield line;
  }
}

/** Such as `gate of 1a2b3c4d5e6f, 2026-03-01 09:30 UTC`. */
export function captionOf({ plan, ts }: OpenedLedger): string {
  const subject = plan?.head ? ` of ${plan.head.slice(0, 12)}` : "";
  return `${plan?.replays ? "replay" : (plan?.mode ?? "ledger")}${subject}, ${timeOf(ts)}`;
}

export const timeOf = (ts: string): string => `${ts.slice(0, 16).replace("T", " ")} UTC`;

/** A broken ledger has no verdict. */
export const verdictOf = ({ report, breaks }: OpenedLedger): string =>
  report && breaks.length === 0 ? report.verdict : "broken";
