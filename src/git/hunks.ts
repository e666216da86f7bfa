import type { Store } from "./store.ts";

/** Lines `start` to just before `end`, counted from 0. */
export type LineRange = [start: number, end: number];

/** Where two blobs differ, as the lines of each. */
export async function hunksBetween(store: Store, a: string, b: string): Promise<[LineRange, LineRange][]> {
  const plain = ["--no-ext-diff", "--no-textconv", "--no-color", "--text", "--diff-algorithm=myers"];
  const diff = await store.tryGit(["diff", "--unified=0", "--inter-hunk-context=0", ...plain, a, b]);
  const headers = diff.ok ? diff.stdout.toString().matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm) : [];
  return [...headers].map((header) => [rangeOf(header[1], header[2]), rangeOf(header[3], header[4])]);
}

/** Git counts from 1, but names an empty range by the line before it. */
function rangeOf(line = "0", count = "1"): LineRange {
  const start = count === "0" ? Number(line) : Number(line) - 1;
  return [start, start + Number(count)];
}
