import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Runner,
  layerKeys,
  layerRow,
  runLayers,
  runTasks
} from "./verify-tasks.shared.js";
import {
  plannedCheckpoints
} from "./verify-planned.shared.js";
import {
  workingTree
} from "./git-snapshot.shared.js";
import {
  checkpointNamed,
  checkpointsAt,
  loadValidLaw,
  mismatches
} from "./law-law.shared.js";
import {
  firstCommit
} from "./git-refs.shared.js";
import {
  subjectOf
} from "./process-shell.shared.js";

// src/verify/verify.ts
async function verify(context, ids) {
  const { store } = context;
  const law = await loadValidLaw(store, await workingTree(store));
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => checkpointNamed(law, id)) : checkpointsAt(law, "done");
  const head = await firstCommit(store.checkout, ["HEAD"]) ?? null;
  await verifyAll(
    context,
    law,
    chosen,
    chosen.map(({ id }) => id),
    { head }
  );
}
async function verifyCommit(context, head) {
  const law = await loadValidLaw(context.store, await context.store.tree(head));
  await verifyAll(context, law, checkpointsAt(law, "done"), [...law.locks.keys()], { head, mode: "reproduce" });
}
async function verifyAll(context, law, chosen, lockIds, plan) {
  const { ledger, store } = context;
  const runner = await Runner.open(context, chosen);
  const required = chosen.flatMap(({ id }) => layerKeys(id));
  ledger.plan({
    ...plan,
    tree: law.tree.id,
    checkpoints: plannedCheckpoints(law),
    required,
    ...runner.isolation
  });
  const findings = await mismatches(store, law, lockIds);
  ledger.record({ phase: "after", check_name: "law", tree: law.tree.id, passed: findings.length === 0, findings });
  const tasks = chosen.map(({ id }) => ({
    checkpoint: id,
    async run() {
      const contract = await runner.contract(law, id);
      for (const layer of await runLayers(runner, contract, subjectOf(law)))
        ledger.record(layerRow("after", contract, layer));
    }
  }));
  await runTasks(context, tasks);
}

export {
  verify,
  verifyCommit
};
