import fs from "node:fs";
import path from "node:path";
import { environmentError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { TRANSIENT_FILES } from "../core/scratch.ts";
import type { Checkout } from "./checkout.ts";
import { git } from "./command.ts";
import { TREE_LIMIT, tooManyChanges } from "./limits.ts";
import { encodePath, splitRecords } from "./path-bytes.ts";
import type { Store } from "./store.ts";
import type { Tree } from "./tree.ts";

type Git = (args: string[], input?: Buffer) => Promise<Buffer>;

const SETTINGS = [
  "core.splitIndex=false",
  "core.safecrlf=false",
  "core.ignoreStat=false",
  // Git then takes the mark off each file that a sparse checkout should lack and yet has.
  "sparse.expectFilesOutsideOfPatterns=false",
].flatMap((setting) => ["-c", setting]);

/** An editor may have told git to take every path literally. */
const PLAIN_PATHSPECS = { GIT_LITERAL_PATHSPECS: "0", GIT_GLOB_PATHSPECS: "0", GIT_NOGLOB_PATHSPECS: "0" };

const NOT_TRANSIENT = ["--", ...TRANSIENT_FILES.map((glob) => `:(exclude,glob)${glob}`)];

/**
 * The working tree as `git add -A` would stage it, with the edits that git was told to overlook and without Gavel's
 * own temporary files. The index is a copy, and new objects go to the store.
 */
export async function workingTree(store: Store): Promise<Tree> {
  const { checkout } = store;
  const index = path.join(store.dir, "index-working-tree");
  copyIndex(path.join(checkout.gitDir, "index"), index);
  const objects = path.join(store.dir, "objects");
  const env = { ...checkout.git.env, ...PLAIN_PATHSPECS, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: objects };
  const options = { ...checkout.git, env };
  const run: Git = (args, input) => git([...SETTINGS, ...args], { ...options, input });

  // A record is a tag, a space, and for a tracked file `<mode> <id> <stage>\t` before the path.
  const list = ["ls-files", "-z", "-v", "--stage", "--others", "--exclude-standard", ...NOT_TRANSIENT];
  const listing = splitRecords(await git([...SETTINGS, ...list], { ...options, limit: TREE_LIMIT }));
  const tagged = (tags: string) => listing.filter((record) => tags.includes(record.charAt(0)));
  const [unmerged] = tagged("Mm");
  if (unmerged) {
    throw environmentError(
      "the working tree has a merge conflict",
      "Resolve it and `git add` the file, or abort the merge.",
      {
        path: unmerged.slice(unmerged.indexOf("\t") + 1),
      },
    );
  }
  // Before git reads and stores each of them.
  if (tagged("?").length > LIMITS.changedFiles) throw tooManyChanges();
  const skipped = tagged("Ss");
  await unmark(run, [...tagged("h"), ...(skipped.length > 0 && !(await isSparse(run)) ? skipped : [])]);
  await run(["add", "--all", "--sparse", ...NOT_TRANSIENT]);
  return store.treeById((await run(["write-tree"])).toString().trim());
}

/** What `git status` lists, less Gavel's own temporary files. */
export async function uncommittedPaths({ git: options }: Checkout): Promise<string[]> {
  const args = ["status", "--porcelain", "-z", "--no-renames", ...NOT_TRANSIENT];
  const status = await git(args, { ...options, env: { ...options.env, ...PLAIN_PATHSPECS } });
  return splitRecords(status).map((record) => record.slice(3));
}

async function isSparse(run: Git): Promise<boolean> {
  return (await run(["config", "--type=bool", "--default=false", "core.sparseCheckout"])).toString().trim() === "true";
}

/** An entry that is made anew is neither assume-unchanged nor skip-worktree, and git reads its file again. */
async function unmark(run: Git, records: string[]): Promise<void> {
  if (records.length === 0) return;
  const entries = Buffer.concat(records.map((record) => encodePath(`${record.slice(2)}\0`)));
  await run(["update-index", "-z", "--index-info"], entries);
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
