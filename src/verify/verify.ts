import { firstCommit } from "../git/refs.ts";
import { workingTree } from "../git/snapshot.ts";
import { checkpointNamed, checkpointsAt, type Law, loadValidLaw, mismatches } from "../law/law.ts";
import type { Checkpoint } from "../law/settings.ts";
import type { Plan } from "../ledger/row.ts";
import type { Context } from "./context.ts";
import { layerKeys, layerRow, runLayers } from "./layers.ts";
import { plannedCheckpoints } from "./planned.ts";
import { subjectOf } from "./run.ts";
import { Runner } from "./runner.ts";
import { runTasks } from "./tasks.ts";

/** The three layers on the working tree, for these checkpoints or for all that are done. */
export async function verify(context: Context, ids: string[]): Promise<void> {
  const { store } = context;
  const law = await loadValidLaw(store, await workingTree(store));
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => checkpointNamed(law, id)) : checkpointsAt(law, "done");
  const head = (await firstCommit(store.checkout, ["HEAD"])) ?? null;
  await verifyAll(
    context,
    law,
    chosen,
    chosen.map(({ id }) => id),
    { head },
  );
}

/** Every lock, and the three layers for every done checkpoint, at a commit. */
export async function verifyCommit(context: Context, head: string): Promise<void> {
  const law = await loadValidLaw(context.store, await context.store.tree(head));
  await verifyAll(context, law, checkpointsAt(law, "done"), [...law.locks.keys()], { head, mode: "reproduce" });
}

async function verifyAll(
  context: Context,
  law: Law,
  chosen: Checkpoint[],
  lockIds: string[],
  plan: Partial<Plan>,
): Promise<void> {
  const { ledger, store } = context;
  const runner = await Runner.open(context, chosen);
  const required = chosen.flatMap(({ id }) => layerKeys(id));
  ledger.plan({
    ...plan,
    tree: law.tree.id,
    checkpoints: plannedCheckpoints(law),
    required,
    ...runner.isolation,
  });
  const findings = await mismatches(store, law, lockIds);
  ledger.record({ phase: "after", check_name: "law", tree: law.tree.id, passed: findings.length === 0, findings });
  const tasks = chosen.map(({ id }) => ({
    checkpoint: id,
    async run() {
      const contract = await runner.contract(law, id);
      for (const layer of await runLayers(runner, contract, subjectOf(law)))
        ledger.record(layerRow("after", contract, layer));
    },
  }));
  await runTasks(context, tasks);
}
