import { clip } from "../core/text.ts";
import type { LawEvent } from "../ledger/row.ts";
import { oneLine, printable } from "../report/escape.ts";

const LONGEST_REASON = 2000;

export function describeEvent(event: LawEvent): string {
  const { checkpoint, change, commit, author, date, reason, applied, weakened } = event;
  const heading = [date.slice(0, 10), commit.slice(0, 12), change.padEnd(8), checkpoint, `by ${author}`].join("  ");
  const why = reason === null ? (change === "frozen" ? "" : "No amendment gives a reason.") : reason;
  const details = [
    ...clip(why, LONGEST_REASON).split("\n"),
    applied ? `applied: ${applied.date.slice(0, 10)} in ${applied.commit.slice(0, 12)}, by ${applied.author}` : "",
    ...weakened.map((loss) => `weakened: ${loss}`),
  ];
  return [oneLine(heading), ...details.filter(Boolean).map((line) => `      ${printable(line)}`)].join("\n");
}
