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

/** Such as `3/9 checks · price verifier`: the required rows so far, and the first that is awaited. */
export function progressLine(rows: readonly Row[]): string {
  const [first] = rows;
  if (!first?.plan) return "starting";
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
  const { awaited } = count;
  const next = required.find((key) => awaited.get(nameOf(key)));
  return next ? `${progress} · ${clip(oneLine(titleOf(next)), 50)}` : progress;
}
