import { firstCommit } from "../git/refs.ts";
import { workingTree } from "../git/snapshot.ts";
import { checkpointNamed, checkpointsAt, loadValidLaw, mismatches } from "../law/law.ts";
import { sealedPath } from "../law/paths.ts";
import type { Context } from "./context.ts";
import { Executor } from "./executor.ts";
import { layerKeys, layerRow, runLayers } from "./layers.ts";
import { plannedCheckpoints } from "./planned.ts";
import { targetOf } from "./run.ts";
import { runTasks } from "./tasks.ts";

/** The three layers on the working tree, for these checkpoints or for all that are done. */
export async function verify(context: Context, ids: string[]): Promise<void> {
  const { ledger, store } = context;
  const law = await loadValidLaw(store, await workingTree(store));
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => checkpointNamed(law, id)) : checkpointsAt(law, "done");
  const sealed = Boolean(context.env.GAVEL_SEAL_KEY);
  const runner = await Executor.open(context, chosen);
  ledger.plan({
    head: (await firstCommit(store.checkout, ["HEAD"])) ?? null,
    tree: law.tree.id,
    checkpoints: plannedCheckpoints(law),
    required: chosen.flatMap(({ id }) => layerKeys(id, { sealed: sealed && law.tree.has(sealedPath(id)) })),
    ...runner.isolation,
  });
  const findings = await mismatches(
    store,
    law,
    chosen.map(({ id }) => id),
  );
  ledger.record({ phase: "after", check_name: "law", tree: law.tree.id, passed: findings.length === 0, findings });
  const tasks = chosen.map(({ id }) => ({
    checkpoint: id,
    async run() {
      const contract = await runner.contract(law, id);
      for (const layer of await runLayers(runner, contract, targetOf(law), { sealed }))
        ledger.record(layerRow("after", contract, layer));
    },
  }));
  await runTasks(context, tasks);
}
