import fs from "node:fs";
import path from "node:path";
import { environmentError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { formatList } from "../core/text.ts";
import { gitFailed } from "./command.ts";
import { tooManyChanges } from "./limits.ts";
import { splitRecords } from "./path-bytes.ts";
import type { Store } from "./store.ts";
import type { Tree } from "./tree.ts";

/** The tree that merging `head` into `base` gives. */
export async function mergedTree(store: Store, base: string, head: string): Promise<Tree> {
  const [baseTree, merged] = await Promise.all([store.tree(base), merge(store, base, head)]);
  const tree = await store.treeNear(baseTree, merged);
  const mayBeOver = baseTree.size + tree.size > LIMITS.changedFiles;
  if (mayBeOver && baseTree.changesTo(tree).length > LIMITS.changedFiles) throw tooManyChanges();
  return tree;
}

async function merge(store: Store, base: string, head: string): Promise<string> {
  // One commit on top of the base is its own merge.
  // A shallow clone may have cut the two apart, and later steps need git to see the history between them.
  const { tree: own, firstParent } = await store.headerOf(head);
  if (firstParent === base && !isShallow(store)) return own;

  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", base, head];
  const result = await store.tryGit(args);
  const [tree, ...conflicts] = splitRecords(result.stdout);
  if (result.ok && tree) return tree;
  if (result.code === 1 && tree) {
    throw environmentError(
      `the change conflicts with the base branch in ${formatList(conflicts)}`,
      "Merge the base branch into yours, or rebase onto it, and resolve the conflict.",
      { path: conflicts[0] },
    );
  }
  if (/unrelated histories/.test(result.stderr)) {
    throw environmentError(
      "the change and the base branch share no history in this clone",
      isShallow(store)
        ? "Fetch more of it with `git fetch --unshallow`."
        : "Start your branch from the base branch, or name another with --base.",
    );
  }
  if (/usage: git merge-tree|unknown rev --write-tree/.test(result.stderr)) {
    throw environmentError("this git is too old to merge without a checkout", "Install git 2.38 or later.");
  }
  throw gitFailed(args, result.stderr);
}

export const isShallow = (store: Store): boolean => fs.existsSync(path.join(store.dir, "shallow"));
