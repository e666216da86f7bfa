import path from "node:path";
import { saveFile } from "../core/files.ts";
import { checkpointNamed, type Law, mismatches, stageOf, validLaw } from "../law/law.ts";
import { formatLock } from "../law/lock.ts";
import { inOrderOfNeeds } from "../law/needs.ts";
import { lockPath, statePath } from "../law/paths.ts";
import type { Context } from "../verify/context.ts";
import { startsDone } from "../verify/entry-state.ts";
import type { Executor } from "../verify/executor.ts";
import { type Proof, prove } from "../verify/proof.ts";
import { adviceFor } from "./advice.ts";
import { entryOf, loadWorkingLaw, planProofs, proveInWaves, type WorkingLaw } from "./working-law.ts";

export interface FreezeRequest {
  /** Default: every draft whose prerequisites are done. */
  ids: string[];
  base?: string;
}

/** Proves contracts and writes their locks into the working tree. */
export async function freeze(context: Context, request: FreezeRequest): Promise<void> {
  const { store, signal } = context;
  const working = await loadWorkingLaw(store, request.base);
  const law = validLaw(working.law);
  const ids = request.ids.length > 0 ? [...new Set(request.ids)] : readyDrafts(law);
  const chosen = ids.map((id) => checkpointNamed(law, id));
  const executor = await planProofs(
    context,
    working,
    ids,
    chosen.filter(({ id }) => !law.locks.has(id)),
  );
  await proveInWaves(context, working, chosen, async (current, id) => {
    const proof = await proveDraft(executor, current, id);
    signal.throwIfAborted();
    if (proof.lock && !law.locks.has(id))
      saveFile(path.join(store.checkout.root, lockPath(id)), formatLock(proof.lock));
    return proof;
  });
}

async function proveDraft(executor: Executor, working: WorkingLaw, id: string): Promise<Proof> {
  const { store } = executor;
  const { law } = working;
  if (law.locks.has(id)) {
    const findings = (await mismatches(store, law, [id])).map((finding) => ({
      ...finding,
      fix: `${finding.fix}\nIf the lock has not reached the protected ref yet, just delete it and freeze again.`,
    }));
    return { lock: findings.length === 0 ? law.locks.get(id) : undefined, findings, neverPassed: [] };
  }
  const contract = await executor.contract(law, id);
  const adopted = await startsDone(store, law, contract.checkpoint, false);
  const proof = await prove(executor, {
    law,
    contract,
    entry: adopted ? undefined : await entryOf(store, working, id),
  });
  return { ...proof, findings: [...proof.findings, ...(await adviceFor(store, law, contract))] };
}

function readyDrafts(law: Law): string[] {
  const ready = new Set<string>();
  const willBeDone = (id: string) => stageOf(law, id) === "done" || (ready.has(id) && law.tree.has(statePath(id)));
  for (const id of inOrderOfNeeds(law.config)) {
    if (stageOf(law, id) === "draft" && checkpointNamed(law, id).needs.every(willBeDone)) ready.add(id);
  }
  return [...ready];
}
