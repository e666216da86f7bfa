import { type Comparison, compare } from "../gate/comparison.ts";
import { firstCommit, resolveCommit } from "../git/refs.ts";
import { workingCommit, workingTree } from "../git/snapshot.ts";
import type { Store } from "../git/store.ts";
import { type Entry, MODE } from "../git/tree.ts";
import { type Law, loadLaw } from "../law/law.ts";
import { formatLock, type Lock } from "../law/lock.ts";
import { lockPath } from "../law/paths.ts";
import type { Checkpoint } from "../law/settings.ts";
import type { Context } from "../verify/context.ts";
import { type EntryState, entryState } from "../verify/entry-state.ts";
import { Executor } from "../verify/executor.ts";
import { plannedCheckpoints } from "../verify/planned.ts";
import { lockRow, type Proof } from "../verify/proof.ts";
import { runTasks } from "../verify/tasks.ts";

/** The law that `freeze` and `amend` work on: the working tree's, merged into the protected ref if one is named. */
export interface WorkingLaw {
  law: Law;
  head?: string;
  comparison?: Comparison;
}

export async function loadWorkingLaw(store: Store, baseRef?: string): Promise<WorkingLaw> {
  if (baseRef === undefined) {
    return { law: await loadLaw(store, await workingTree(store)), head: await firstCommit(store.checkout, ["HEAD"]) };
  }
  const base = await resolveCommit(store.checkout, baseRef);
  const head = await resolveCommit(store.checkout, "HEAD");
  const comparison = await compare(store, base, await workingCommit(store, head));
  return { law: comparison.after, head, comparison };
}

export async function entryOf(store: Store, { law, comparison }: WorkingLaw, id: string): Promise<EntryState> {
  if (!comparison) return { tree: law.tree, origin: "working-tree" };
  return entryState(store, { ...comparison, after: law }, id, true);
}

/** Writes the plan, by which each of `ids` must end in a `lock` row. Only `running` need a workspace. */
export async function planProofs(
  context: Context,
  { law, head, comparison }: WorkingLaw,
  ids: string[],
  running: Checkpoint[],
): Promise<Executor> {
  const executor = await Executor.open(context, running);
  context.ledger.plan({
    base: comparison?.base ?? null,
    head: head ?? null,
    tree: law.tree.id,
    checkpoints: plannedCheckpoints(law),
    required: ids.map((checkpoint) => ({ phase: "proof", checkpoint, check_name: "lock" })),
    ...executor.isolation,
  });
  return executor;
}

/**
 * Proves and records each checkpoint after those among them that it needs, and under their new locks:
 * freezing an adopted checkpoint makes it done. Returns the locks of the proofs that held.
 */
export async function proveInWaves(
  context: Context,
  start: WorkingLaw,
  checkpoints: Checkpoint[],
  proveOne: (working: WorkingLaw, id: string) => Promise<Proof>,
): Promise<Lock[]> {
  const locks: Lock[] = [];
  const waiting = new Map(checkpoints.map((checkpoint) => [checkpoint.id, checkpoint]));
  while (waiting.size > 0) {
    const working = locks.length === 0 ? start : { ...start, law: await withLocks(context.store, start.law, locks) };
    const wave = [...waiting.values()].filter(({ needs }) => !needs.some((need) => waiting.has(need)));
    const tasks = wave.map(({ id }) => ({
      checkpoint: id,
      async run() {
        waiting.delete(id);
        const proof = await proveOne(working, id);
        if (proof.lock) locks.push(proof.lock);
        context.ledger.record(lockRow(working.law, id, proof));
      },
    }));
    await runTasks(context, tasks);
  }
  return locks;
}

/** The law as it will be once these locks are written. */
export async function withLocks(store: Store, law: Law, locks: Lock[]): Promise<Law> {
  const edits = new Map<string, Entry>();
  for (const lock of locks)
    edits.set(lockPath(lock.checkpoint), { mode: MODE.file, oid: await store.write(formatLock(lock)) });
  return loadLaw(store, await store.edit(law.tree, edits));
}
