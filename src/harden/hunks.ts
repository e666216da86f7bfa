import { hunksBetween } from "../git/hunks.ts";
import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import { lockPath, statePath } from "../law/paths.ts";
import type { Checkpoint } from "../law/settings.ts";
import type { Edit } from "../syntax/mutators.ts";
import { splitLines } from "./diff.ts";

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
  const [now, then] = [splitLines(text), splitLines((await store.read(old)).toString())];
  return (await hunksBetween(store, current, old)).map(([[start, end], before]) => {
    const from = now.slice(0, start).join("").length;
    return {
      from,
      to: from + now.slice(start, end).join("").length,
      insert: then.slice(...before).join(""),
      description: "undo a hunk of the work",
    };
  });
}
