import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import { lockPath, statePath } from "../law/paths.ts";
import type { Checkpoint } from "../law/settings.ts";
import { splitLines } from "./diff.ts";
import type { Edit } from "./mutators.ts";

/** The tree as it was when the contract was frozen, if this clone's history reaches back that far. */
export async function treeBeforeWork(store: Store, head: string, checkpoint: Checkpoint): Promise<Tree | undefined> {
  const lock = lockPath(checkpoint.id);
  const found = await store.tryGit(["rev-list", "--topo-order", head, "--", lock]);
  const first = found.stdout.toString().trim().split("\n").at(-1);
  if (!found.ok || !first) return undefined;
  const frozen = await store.tree(first);
  if (checkpoint.adopted || !frozen.has(statePath(checkpoint.id))) return frozen;
  // A squashed pull request brings the lock and the work in one commit.
  const parent = await store.tryGit(["rev-parse", "--verify", "--quiet", `${first}^`]);
  return parent.ok ? store.tree(parent.stdout.toString().trim()) : undefined;
}

/** For each hunk by which a file differs from an older blob of it, the edit that undoes it. */
export async function undoingEdits(store: Store, old: string, current: string, text: string): Promise<Edit[]> {
  const plain = ["--no-ext-diff", "--no-textconv", "--no-color", "--text", "--diff-algorithm=myers"];
  const diff = await store.tryGit(["diff", "--unified=0", "--inter-hunk-context=0", ...plain, current, old]);
  if (!diff.ok) return [];
  const [now, then] = [splitLines(text), splitLines((await store.read(old)).toString())];
  return [...diff.stdout.toString().matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((header) => {
    const [start, end] = rangeOf(header[1], header[2]);
    const from = now.slice(0, start).join("").length;
    return {
      from,
      to: from + now.slice(start, end).join("").length,
      insert: then.slice(...rangeOf(header[3], header[4])).join(""),
      description: "undo a hunk of the work",
    };
  });
}

/** Git counts from 1, but names an empty range by the line before it. */
function rangeOf(line = "0", count = "1"): [start: number, end: number] {
  const start = count === "0" ? Number(line) : Number(line) - 1;
  return [start, start + Number(count)];
}
