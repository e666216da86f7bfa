import { environmentError } from "../../core/errors.ts";
import type { Row } from "../../ledger/row.ts";
import type { EarlierRuns, PullHead } from "./earlier-runs.ts";
import type { KeptRuling } from "./format.ts";

/** The rulings in a ledger, as a check run keeps them. */
export function rulingsIn(rows: readonly Row[]): KeptRuling[] {
  return firstOfEachKey(rows.flatMap(({ review, passed }) => (review?.ruling ? [{ ...review.ruling, passed }] : [])));
}

/** What the next run must know: the binding ruling on each key. Those that this run used lead, and then the latest. */
export function rulingsToKeep(own: KeptRuling[], oldestFirst: KeptRuling[]): KeptRuling[] {
  const binding = firstOfEachKey([...oldestFirst, ...own]).reverse();
  const isUsed = ({ key }: KeptRuling) => own.some((ruling) => ruling.key === key);
  return [...binding.filter(isUsed), ...binding.filter((ruling) => !isUsed(ruling))];
}

/** Runs that start together each find no ruling, and each sit. Starting many must not be a way to roll again. */
export async function refuseIfOverruled(rows: readonly Row[], earlier: EarlierRuns, tips: PullHead[]): Promise<void> {
  const sittings = rows.filter(({ review }) => review?.ruling && !review.recorded);
  if (sittings.length === 0) return;
  const standing = await earlier.rulings(tips, true);
  const overruled = sittings.find(
    ({ review, passed }) => standing.find(({ key }) => key === review?.key)?.passed === !passed,
  );
  if (!overruled) return;
  throw environmentError(
    "meanwhile the panel has ruled otherwise on the same bytes in another run, and the first to end binds",
    "Re-run all jobs, to get that ruling.",
    { checkpoint: overruled.checkpoint ?? undefined },
  );
}

function firstOfEachKey(rulings: KeptRuling[]): KeptRuling[] {
  const seen = new Set<string>();
  return rulings.filter(({ key }) => !seen.has(key) && seen.add(key));
}
