import { GavelError, valueOrError } from "../core/errors.ts";
import type { Store } from "../git/store.ts";
import type { Change, Tree } from "../git/tree.ts";
import { isAmendmentPath, parseAmendment } from "../law/amendment.ts";
import type { Law } from "../law/law.ts";
import { dependentsOf } from "../law/needs.ts";
import { AMENDMENTS_DIR, lockPath, statePath } from "../law/paths.ts";
import { readSource } from "../law/read-file.ts";
import type { Checkpoint } from "../law/settings.ts";

/** A tree with the contract and without the work. */
export interface EntryState {
  tree: Tree;
  origin: "working-tree" | "reverted" | "lock-commit";
}

/** What a pull request changes, as far as an entry state depends on it. */
export interface Proposal {
  base: string;
  head: string;
  after: Law;
  changes: Change[];
  claims: string[];
  isLaw(path: string): boolean;
}

/**
 * The candidate with the work of `id`, and of those that need it, put back as on the protected ref.
 * `locking` says that the lock is being made now, so that the candidate will be the commit that adds it.
 */
export async function entryState(store: Store, proposal: Proposal, id: string, locking = false): Promise<EntryState> {
  const { after, changes, claims, isLaw } = proposal;
  const owns = (owner: string, path: string) =>
    path === statePath(owner) || (!isLaw(path) && after.config.checkpoints.get(owner)?.scope.matches(path));
  const undone = [id, ...dependentsOf(after.config, id)];
  const work = changes.filter(({ path }) => undone.some((owner) => owns(owner, path)));
  const others = claims.filter((claim) => !undone.includes(claim));
  const shared = work.some(({ path }) => others.some((other) => owns(other, path)));

  if (shared && locking) return { tree: after.tree, origin: "lock-commit" };
  const commit = shared ? await commitThatAddedLock(store, proposal, id) : undefined;
  if (commit) return { tree: await withLawOf(store, proposal, await store.tree(commit)), origin: "lock-commit" };
  return {
    tree: await store.edit(after.tree, new Map(work.map(({ path, before }) => [path, before]))),
    origin: "reverted",
  };
}

/** Whether the proof starts from finished work and has no entry state. Reopening ends an adoption. */
export async function startsDone(
  store: Store,
  { tree }: Law,
  { id, adopted }: Checkpoint,
  isDone: boolean,
): Promise<boolean> {
  if (isDone || !adopted) return isDone;
  const read = (path: string) => valueOrError(async () => parseAmendment(await readSource(store, tree, path)));
  const amendments = await Promise.all(tree.under(`${AMENDMENTS_DIR}/`).filter(isAmendmentPath).map(read));
  return !amendments.some((found) => !(found instanceof GavelError) && found.checkpoint === id && found.reopened);
}

/** `tree` under the candidate's law, so that it is the candidate's contract that runs there. */
export function withLawOf(
  store: Store,
  { after, isLaw }: Pick<Proposal, "after" | "isLaw">,
  tree: Tree,
): Promise<Tree> {
  const changes = tree.changesTo(after.tree).filter(({ path }) => isLaw(path));
  return store.edit(tree, new Map(changes.map((change) => [change.path, change.after])));
}

async function commitThatAddedLock(
  store: Store,
  { base, head, after, changes }: Proposal,
  id: string,
): Promise<string | undefined> {
  const path = lockPath(id);
  const oid = after.tree.get(path)?.oid;
  if (!oid || !changes.some((change) => change.path === path)) return undefined;
  const touching = await store.git(["rev-list", "--reverse", "--topo-order", head, `^${base}`, "--", path]);
  for (const commit of touching.split("\n").filter(Boolean)) {
    if ((await store.git(["ls-tree", commit, "--", path])).includes(oid)) return commit;
  }
  return undefined;
}
