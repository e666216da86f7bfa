import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  entryState,
  lockRow
} from "./verify-proof.shared.js";
import {
  Runner,
  runTasks
} from "./verify-tasks.shared.js";
import {
  compare
} from "./gate-comparison.shared.js";
import {
  plannedCheckpoints
} from "./verify-planned.shared.js";
import {
  workingCommit,
  workingTree
} from "./git-snapshot.shared.js";
import {
  formatLock,
  loadLaw
} from "./law-law.shared.js";
import {
  lockPath
} from "./law-config.shared.js";
import {
  firstCommit,
  resolveCommit
} from "./git-refs.shared.js";
import {
  MODE
} from "./git-tree.shared.js";

// src/freeze/drafting.ts
async function openDrafting(store, baseRef) {
  if (baseRef === void 0) {
    return { law: await loadLaw(store, await workingTree(store)), head: await firstCommit(store.checkout, ["HEAD"]) };
  }
  const base = await resolveCommit(store.checkout, baseRef);
  const head = await resolveCommit(store.checkout, "HEAD");
  const comparison = await compare(store, base, await workingCommit(store, head));
  return { law: comparison.after, head, comparison };
}
async function entryOf(store, { law, comparison }, id) {
  if (!comparison) return { tree: law.tree, origin: "working-tree" };
  return entryState(store, { ...comparison, after: law }, id, true);
}
async function planProofs(context, { law, head, comparison }, ids, running) {
  const runner = await Runner.open(context, running);
  context.ledger.plan({
    base: comparison?.base ?? null,
    head: head ?? null,
    tree: law.tree.id,
    checkpoints: plannedCheckpoints(law),
    required: ids.map((checkpoint) => ({ phase: "proof", checkpoint, check_name: "lock" })),
    ...runner.isolation
  });
  return runner;
}
async function proveInWaves(context, start, checkpoints, proveOne) {
  const locks = [];
  const waiting = new Map(checkpoints.map((checkpoint) => [checkpoint.id, checkpoint]));
  while (waiting.size > 0) {
    const drafting = locks.length === 0 ? start : { ...start, law: await withLocks(context.store, start.law, locks) };
    const wave = [...waiting.values()].filter(({ needs }) => !needs.some((need) => waiting.has(need)));
    const tasks = wave.map(({ id }) => ({
      checkpoint: id,
      async run() {
        waiting.delete(id);
        const proof = await proveOne(drafting, id);
        if (proof.lock) locks.push(proof.lock);
        context.ledger.record(lockRow(drafting.law, id, proof));
      }
    }));
    await runTasks(context, tasks);
  }
  return locks;
}
async function withLocks(store, law, locks) {
  const edits = /* @__PURE__ */ new Map();
  for (const lock of locks)
    edits.set(lockPath(lock.checkpoint), { mode: MODE.file, oid: await store.write(formatLock(lock)) });
  return loadLaw(store, await store.edit(law.tree, edits));
}

export {
  openDrafting,
  entryOf,
  planProofs,
  proveInWaves
};
