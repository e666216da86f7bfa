import fs from "node:fs";
import { environmentError } from "../../core/errors.ts";
import { saveFile } from "../../core/files.ts";
import { gitFailed } from "../../git/command.ts";
import { splitRecords } from "../../git/path-bytes.ts";
import type { Store } from "../../git/store.ts";
import type { Tree } from "../../git/tree.ts";
import type { CheckpointProgress } from "../state/progress.ts";
import { patchOf, type RunFolder } from "../state/run-folder.ts";

/** A maker's work on top of some commit. */
export interface Rebased {
  tree: Tree;
  /** The paths whose changes could not be carried over. */
  conflicts: string[];
}

/** The store's objects go with the process, so an attempt is kept as a patch. */
export async function saveWork(store: Store, run: RunFolder, attempt: number, base: Tree, work: Tree): Promise<void> {
  const args = ["diff-tree", "-r", "--patch", "--binary", "--no-renames", "--ignore-submodules=none", base.id, work.id];
  saveFile(patchOf(run, attempt), await store.gitBytes(args));
}

/** The commit `onto` with a checkpoint's latest work, less what its verdict undid. */
export async function workOn(
  store: Store,
  run: RunFolder,
  work: CheckpointProgress["work"],
  onto: string,
): Promise<Rebased> {
  if (!work) return { tree: await store.tree(onto), conflicts: [] };
  const base = await store.tree(work.base);
  const file = patchOf(run, work.attempt);
  const patch = fs.readFileSync(file);
  const whole = patch.length === 0 ? base : await store.patch(base, patch);
  if ("reason" in whole)
    throw environmentError(`a saved attempt is damaged\n${whole.reason}`, "Start a new run.", { path: file });
  const tree = await restored(store, whole, work.undo, base);
  return work.base === onto ? { tree, conflicts: [] } : merge(store, onto, await store.commit(tree.id, [work.base]));
}

/** Checkpoints that run side by side share only `open` files. Where both changed the same lines, both sides stay. */
async function merge(store: Store, onto: string, commit: string): Promise<Rebased> {
  const args = ["-c", "merge.default=union", "merge-tree", "--write-tree", "--name-only", "--no-messages", "-z"];
  const [result, theirs] = await Promise.all([store.tryGit([...args, onto, commit]), store.tree(onto)]);
  const [id, ...named] = splitRecords(result.stdout);
  if (!id) throw gitFailed(args, result.stderr);
  const merged = await store.treeNear(theirs, id);
  // Where a file meets a folder or a link, git moves it aside to `<path>~<commit>`, and names only that.
  const contested = named.map((path) => path.replace(`~${onto}`, "").replace(`~${commit}`, ""));
  const inTheWay = contested.filter((path) => theirs.has(path)).map((path) => `${path}/`);
  const below = [...merged.entries.keys()].filter((path) => inTheWay.some((folder) => path.startsWith(folder)));
  const cleared = await restored(store, merged, [...named, ...below], theirs);
  const displaced = contested.filter((path) => theirs.has(path) || cleared.has(path));
  return { tree: await restored(store, cleared, displaced, theirs), conflicts: [...new Set([...contested, ...below])] };
}

const restored = (store: Store, tree: Tree, paths: string[], from: Tree) =>
  store.edit(tree, new Map(paths.map((path) => [path, from.get(path)])));
