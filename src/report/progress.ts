import { clip } from "../core/text.ts";
import type { Row } from "../ledger/row.ts";
import { nameOf } from "../ledger/verdict.ts";
import { oneLine } from "./escape.ts";
import { titleOf } from "./rows.ts";

interface Count {
  /** How many rows have been counted. */
  seen: number;
  done: number;
  awaited: Map<string, number>;
}

/** By plan row, so that each call counts only the rows that are new. */
const counts = new WeakMap<Row, Count>();

/** Such as `3/9 checks · price verifier`: the required rows so far, and the latest row. */
export function progressLine(rows: readonly Row[]): string {
  const [first] = rows;
  const last = rows.at(-1);
  if (!first?.plan || !last) return "starting";
  const { required } = first.plan;
  let count = counts.get(first);
  if (!count || count.seen > rows.length) {
    count = { seen: 1, done: 0, awaited: new Map() };
    for (const name of required.map(nameOf)) count.awaited.set(name, (count.awaited.get(name) ?? 0) + 1);
    counts.set(first, count);
  }
  for (const name of rows.slice(count.seen).map(nameOf)) {
    const left = count.awaited.get(name) ?? 0;
    if (left === 0) continue;
    count.awaited.set(name, left - 1);
    count.done++;
  }
  count.seen = rows.length;
  const progress = `${count.done}/${required.length} checks`;
  return last === first ? progress : `${progress} · ${clip(oneLine(titleOf(last)), 50)}`;
}
