import { planProofs, proveInWaves, withLocks } from "../../freeze/working-law.ts";
import { checkpointNamed, loadLaw, stageOf } from "../../law/law.ts";
import type { Lock } from "../../law/lock.ts";
import { saveRows } from "../../ledger/saved-rows.ts";
import { startsDone } from "../../verify/entry-state.ts";
import { prove } from "../../verify/proof.ts";
import type { LoopContext } from "../context.ts";
import { progressOf } from "../state/progress.ts";
import { advanceBranch, commitOn } from "./branch.ts";
import { RunEndedError, runWithOwnLedger } from "./sub-run.ts";

/** Proves a draft on the branch's tip. Its lock is a commit of its own, which the gate takes for the entry state. */
export async function freezeDraft(loop: LoopContext, id: string): Promise<void> {
  const { context, eventLog, run } = loop;
  const { store } = context;
  const progress = progressOf(eventLog.events);
  eventLog.record({ type: "freezing", checkpoint: id });
  const law = await loadLaw(store, await store.tree(progress.tip));
  const checkpoint = checkpointNamed(law, id);
  const adopted = await startsDone(store, law, checkpoint, false);
  const workingLaw = { law, head: progress.tip };

  let locks: Lock[] = [];
  const proof = await runWithOwnLedger(loop, async (own) => {
    const executor = await planProofs(own, workingLaw, [id], [checkpoint]);
    const entry = adopted ? undefined : ({ tree: law.tree, origin: "working-tree" } as const);
    locks = await proveInWaves(own, workingLaw, [checkpoint], async () =>
      prove(executor, { law, contract: await executor.contract(law, id), entry }),
    );
  });
  if (proof.report.verdict !== "pass") throw new RunEndedError(proof);

  const frozen = await withLocks(store, law, locks);
  const message = `Freeze ${id}\n\nThe contract is proved, and locked as ${locks[0]?.hash}.`;
  saveRows(run, `proof-${id}`, proof.rows);
  await advanceBranch(store, progress, await commitOn(store, progress.tip, frozen.tree.id, message), (landed) =>
    eventLog.record({ type: "frozen", checkpoint: id, finished: adopted && stageOf(frozen, id) === "done", landed }),
  );
}
