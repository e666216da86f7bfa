import { firstCommit } from "../git/refs.ts";
import { workingTree } from "../git/snapshot.ts";
import { checkpointNamed, checkpointsAt, loadValidLaw, mismatches } from "../law/law.ts";
import { sealedPath } from "../law/paths.ts";
import type { Suite } from "../law/settings.ts";
import { suiteRunKey } from "../ledger/suite-rows.ts";
import type { Context } from "./context.ts";
import { Executor } from "./executor.ts";
import { layerKeys, layerRow, runLayers } from "./layers.ts";
import { plannedCheckpoints } from "./planned.ts";
import { type RunTarget, targetOf } from "./run.ts";
import { runTasks } from "./tasks.ts";

/** Runs one suite and records its row. Suites are built on this folder, so the caller supplies it. */
type RunSuite = (executor: Executor, id: string, target: RunTarget & { suite: Suite }) => Promise<void>;

/** The three layers on the working tree, for these checkpoints. With none named: all that are done, and the suites. */
export async function verify(context: Context, ids: string[], runSuite: RunSuite): Promise<void> {
  const { ledger, store } = context;
  const law = await loadValidLaw(store, await workingTree(store));
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => checkpointNamed(law, id)) : checkpointsAt(law, "done");
  const suites = ids.length > 0 ? [] : Object.entries(law.config.settings.suites);
  const sealed = Boolean(context.env.GAVEL_SEAL_KEY);
  const runner = await Executor.open(context, chosen);
  ledger.plan({
    head: (await firstCommit(store.checkout, ["HEAD"])) ?? null,
    tree: law.tree.id,
    checkpoints: plannedCheckpoints(law),
    suites: suites.length > 0 ? suites.map(([id]) => id) : undefined,
    required: [
      ...chosen.flatMap(({ id }) => layerKeys(id, { sealed: sealed && law.tree.has(sealedPath(id)) })),
      ...suites.map(([id]) => suiteRunKey(id)),
    ],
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
  const suiteTasks = suites.map(([id, suite]) => ({ run: () => runSuite(runner, id, { ...targetOf(law), suite }) }));
  await runTasks(context, [...suiteTasks, ...tasks]);
}
