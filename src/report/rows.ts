import { isError } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import type { Row, RowKey } from "../ledger/row.ts";

/** A rejected fixture or a red baseline has not passed, and is just what was wanted. */
export const isBad = (row: Row): boolean => row.findings.some(isError) || (row.phase === "after" && !row.passed);

/** What installs and suites print is long, and stays in the ledger unless they fail. */
export function hasTellingOutput(row: Row): boolean {
  const isLog = /^(setup$|(tool|suite|old-tests|proof):)/.test(row.check_name);
  return row.output_snippet.trim() !== "" && (isBad(row) || !isLog);
}

/** Such as `slug verifier`, or `slug proof fixture:greedy`. */
export function titleOf({ phase, checkpoint, check_name }: RowKey): string {
  return [checkpoint, phase === "after" || phase === check_name.split(":")[0] ? null : phase, check_name]
    .filter((part) => part !== null)
    .join(" ");
}

/** What came of a row, in a few words. */
export function resultOf(row: Row): string {
  const cases = casesOf(row);
  const outcome = outcomeOf(row);
  return cases ? `${outcome}, ${cases}` : outcome;
}

export function casesOf({ cases }: Row): string | undefined {
  const total = cases ? cases.passed + cases.failed + cases.skipped : 0;
  if (!cases || total === 0) return undefined;
  const skipped = cases.skipped > 0 ? `, ${cases.skipped} skipped` : "";
  return `${cases.passed} of ${plural(total, "case passes", "cases pass")}${skipped}`;
}

export function duration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 60_000) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function outcomeOf(row: Row): string {
  if (row.check_name.startsWith("mutant:")) return row.mutant?.status ?? "not run";
  if (row.check_name.startsWith("fixture:")) {
    if (row.passed) return "accepted";
    return row.findings.length === 0 ? "rejected" : "inconclusive";
  }
  if (/^(old-tests|proof):/.test(row.check_name) && row.passed && !row.command) return "not run";
  // Its cases are meant to fail.
  if (row.check_name.startsWith("proof:")) return "run on the old code";
  if (row.passed) return "passed";
  if (row.phase === "baseline" || (row.phase === "proof" && row.check_name === "verifier" && !isBad(row))) return "red";
  return "failed";
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
