import { planProofs, proveInWaves, withLocks } from "../freeze/drafting.ts";
import { checkpointNamed, loadLaw, stageOf } from "../law/law.ts";
import type { Lock } from "../law/lock.ts";
import { startsDone } from "../verify/entry-state.ts";
import { prove } from "../verify/proof.ts";
import { commitOn, land } from "./branch.ts";
import { progressOf } from "./progress.ts";
import { Overruled, rule } from "./ruling.ts";
import { saveRows } from "./runs.ts";
import type { Shift } from "./shift.ts";

/** Proves a draft on the branch's tip. Its lock is a commit of its own, which the gate takes for the entry state. */
export async function freezeDraft(shift: Shift, id: string): Promise<void> {
  const { context, journal, run } = shift;
  const { store } = context;
  const progress = progressOf(journal.events);
  journal.record({ type: "freezing", checkpoint: id });
  const law = await loadLaw(store, await store.tree(progress.tip));
  const checkpoint = checkpointNamed(law, id);
  const adopted = await startsDone(store, law, checkpoint, false);
  const drafting = { law, head: progress.tip };

  let locks: Lock[] = [];
  const ruling = await rule(shift, async (own) => {
    const runner = await planProofs(own, drafting, [id], [checkpoint]);
    const entry = adopted ? undefined : ({ tree: law.tree, origin: "working-tree" } as const);
    locks = await proveInWaves(own, drafting, [checkpoint], async () =>
      prove(runner, { law, contract: await runner.contract(law, id), entry }),
    );
  });
  if (ruling.report.verdict !== "pass") throw new Overruled(ruling);

  const frozen = await withLocks(store, law, locks);
  const message = `Freeze ${id}\n\nThe contract is proved, and locked as ${locks[0]?.hash}.`;
  saveRows(run, `proof-${id}`, ruling.rows);
  await land(store, progress, await commitOn(store, progress.tip, frozen.tree.id, message), (landed) =>
    journal.record({ type: "frozen", checkpoint: id, finished: adopted && stageOf(frozen, id) === "done", landed }),
  );
}
