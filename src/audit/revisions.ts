import fs from "node:fs";
import path from "node:path";
import { GavelError, valueOrError } from "../core/errors.ts";
import { digestOf } from "../core/hash.ts";
import { isShallow } from "../git/merge.ts";
import type { Store } from "../git/store.ts";
import { type Change, Tree } from "../git/tree.ts";
import { type Amendment, isAmendmentPath, parseAmendment } from "../law/amendment.ts";
import { parseLock } from "../law/lock.ts";
import { AMENDMENTS_DIR, idOfJsonIn, LOCKS_DIR, lockPath, STATE_DIR, statePath } from "../law/paths.ts";
import { readSource } from "../law/read-file.ts";

/** A commit of the first-parent line that touched a lock, an amendment or a state file. */
export interface Revision {
  commit: string;
  /** The revision before it. */
  previous?: string;
  lockChanges: LockChange[];
  added: (Amendment & { path: string })[];
  /** Amendments that were there already, and were edited, deleted or put back. */
  rewritten: Change[];
}

/** What happened to one checkpoint's lock. A hash is `null` where there is no lock. */
export interface LockChange {
  checkpoint: string;
  from: string | null;
  to: string | null;
  reopened: boolean;
}

const WATCHED = [LOCKS_DIR, AMENDMENTS_DIR, STATE_DIR];

/** The oldest commit that a shallow clone has on the way back from `head`, if older ones are missing. */
export async function shallowEnd(store: Store, head: string): Promise<string | undefined> {
  if (!isShallow(store)) return undefined;
  const oldest = await store.git(["rev-list", "--first-parent", "--max-parents=0", head]);
  const listed = fs.readFileSync(path.join(store.dir, "shallow"), "utf8").includes(oldest);
  // Git also lists a true root, when the depth ends just there.
  const [header = ""] = (await store.read(oldest)).toString("latin1").split("\n\n", 1);
  return listed && /^parent /m.test(header) ? oldest : undefined;
}

/** Oldest first. What `start` holds is taken as given. */
export async function* revisionsOf(store: Store, head: string, start?: string): AsyncGenerator<Revision> {
  const range = start ? [head, `^${start}`] : [head];
  const commits = await store.git(["rev-list", "--first-parent", "--reverse", ...range, "--", ...WATCHED]);
  let previous = start;
  let before = start ? await watchedFiles(store, start) : new Tree("", new Map());
  const seen = new Set(before.under(`${AMENDMENTS_DIR}/`));
  for (const commit of commits.split("\n").filter(Boolean)) {
    const after = await watchedFiles(store, commit);
    const changes = before.changesTo(after);
    const amendments = changes.filter(({ path }) => isAmendmentPath(path));
    const rewritten = amendments.filter(({ path }) => seen.has(path));
    const added = [];
    for (const { path } of amendments.filter(({ path }) => !seen.has(path))) {
      const amendment = await valueOrError(async () => parseAmendment(await readSource(store, after, path)));
      // One that cannot be read justifies nothing, and may yet be mended.
      if (amendment instanceof GavelError) continue;
      seen.add(path);
      added.push({ ...amendment, path });
    }
    yield { commit, previous, lockChanges: await lockChangesIn(store, before, after, changes), added, rewritten };
    [previous, before] = [commit, after];
  }
}

/** Only these folders, since a whole tree for each commit would make a large repository slow. */
async function watchedFiles(store: Store, commit: string): Promise<Tree> {
  return Tree.parse(commit, await store.gitBytes(["ls-tree", "-r", "-z", commit, "--", ...WATCHED]));
}

async function lockChangesIn(store: Store, before: Tree, after: Tree, changes: Change[]): Promise<LockChange[]> {
  const ids = changes.flatMap(({ path }) => idOfJsonIn(LOCKS_DIR, path) ?? idOfJsonIn(STATE_DIR, path) ?? []);
  const lockChanges = await Promise.all(
    [...new Set(ids)].map(async (checkpoint) => {
      const [from, to] = await Promise.all([hashIn(store, before, checkpoint), hashIn(store, after, checkpoint)]);
      const undone = before.has(statePath(checkpoint)) && !after.has(statePath(checkpoint));
      return { checkpoint, from, to, reopened: undone && from !== null && to !== null };
    }),
  );
  return lockChanges.filter(({ from, to, reopened }) => from !== to || reopened);
}

/** A lock that is damaged, or whose hash is not that of its content, goes by its blob. */
async function hashIn(store: Store, tree: Tree, id: string): Promise<string | null> {
  const entry = tree.get(lockPath(id));
  if (!entry) return null;
  const lock = await valueOrError(async () => parseLock(await readSource(store, tree, lockPath(id)), id));
  if (lock instanceof GavelError) return `damaged:${entry.oid}`;
  const { checkpoint, hash, cases, definition, files } = lock;
  return checkpoint === id && hash === `sha256:${digestOf({ cases, definition, files })}`
    ? hash
    : `damaged:${entry.oid}`;
}
