import fs from "node:fs";
import path from "node:path";
import { environmentError } from "../core/errors.ts";
import { git } from "./command.ts";
import { splitRecords } from "./path-bytes.ts";
import type { Store } from "./store.ts";
import type { Tree } from "./tree.ts";

/** The working tree as `git add -A` would stage it. The index is a copy, and new objects go to the store. */
export async function workingTree(store: Store): Promise<Tree> {
  const { checkout } = store;
  const index = path.join(store.dir, "index-working-tree");
  copyIndex(path.join(checkout.gitDir, "index"), index);
  const env = { ...checkout.git.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: path.join(store.dir, "objects") };
  const run = (...args: string[]) =>
    git(["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", ...args], { ...checkout.git, env });

  const [unmerged] = splitRecords(await run("ls-files", "--unmerged", "-z"));
  if (unmerged) {
    throw environmentError(
      "the working tree has a merge conflict",
      "Resolve it and `git add` the file, or abort the merge.",
      {
        path: unmerged.slice(unmerged.indexOf("\t") + 1),
      },
    );
  }
  await run("add", "--all");
  return store.treeById((await run("write-tree")).toString().trim());
}

/** A commit in the store that adds the uncommitted changes to `head`; `head` itself if there are none. */
export async function workingCommit(store: Store, head: string): Promise<string> {
  const [tree, committed] = await Promise.all([workingTree(store), store.treeIdOf(head)]);
  const mergeHead = path.join(store.checkout.gitDir, "MERGE_HEAD");
  const merging = fs.existsSync(mergeHead) ? fs.readFileSync(mergeHead, "utf8").trim().split("\n") : [];
  return tree.id === committed && merging.length === 0 ? head : store.commit(tree.id, [head, ...merging]);
}

function copyIndex(from: string, to: string): void {
  fs.rmSync(to, { force: true });
  const stat = fs.statSync(from, { throwIfNoEntry: false });
  if (!stat) return;
  fs.copyFileSync(from, to);
  // Git re-reads files that are no older than the index; a fresh time would hide an edit made in that same second.
  fs.utimesSync(to, stat.atime, Math.floor(stat.mtimeMs / 1000));
}
