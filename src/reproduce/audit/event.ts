import { clip } from "../../core/text.ts";
import { oneLine, printable } from "../../report/escape.ts";

/** One freeze, amendment, reopening or retirement. */
export interface LawEvent {
  checkpoint: string;
  change: "frozen" | "amended" | "reopened" | "retired";
  from: string | null;
  to: string | null;
  commit: string;
  author: string;
  date: string;
  reason: string | null;
  /** What the contract stopped demanding, a line for each kind. */
  weakened: string[];
}

const LONGEST_REASON = 2000;

export function describeEvent({ checkpoint, change, commit, author, date, reason, weakened }: LawEvent): string {
  const heading = [date.slice(0, 10), commit.slice(0, 12), change.padEnd(8), checkpoint, `by ${author}`].join("  ");
  const why = reason === null ? (change === "frozen" ? "" : "No amendment gives a reason.") : reason;
  const details = [...clip(why, LONGEST_REASON).split("\n"), ...weakened.map((loss) => `weakened: ${loss}`)];
  return [oneLine(heading), ...details.filter(Boolean).map((line) => `      ${printable(line)}`)].join("\n");
}
