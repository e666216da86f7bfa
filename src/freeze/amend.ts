import fs from "node:fs";
import path from "node:path";
import { GavelError, invalidError } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import { amendmentsOf } from "../gate/comparison.ts";
import type { Store } from "../git/store.ts";
import { checkpointNamed, type Law, loadLaw, stageOf, validLaw } from "../law/law.ts";
import { formatLock, type Lock } from "../law/lock.ts";
import { lockPath, statePath } from "../law/paths.ts";
import type { Context } from "../verify/context.ts";
import { startsDone } from "../verify/entry-state.ts";
import type { Executor } from "../verify/executor.ts";
import { type Proof, prove } from "../verify/proof.ts";
import { adviceFor } from "./advice.ts";
import { notFrozen, requireReason, saveAmendment } from "./amendment-file.ts";
import { entryOf, loadWorkingLaw, planProofs, proveInWaves, type WorkingLaw } from "./working-law.ts";

export interface AmendRequest {
  ids: string[];
  because: string;
  base?: string;
  /** Remove the state, and prove red as for a new contract. */
  reopen?: boolean;
}

/** Proves changed contracts again. Only if all hold does it rewrite their locks and add the amendments. */
export async function amend(context: Context, request: AmendRequest): Promise<void> {
  const { store, signal } = context;
  const { because: reason, reopen = false } = request;
  requireReason(reason);
  const opened = await loadWorkingLaw(store, request.base);
  const law = validLaw(opened.law);
  const ids = [...new Set(request.ids)];
  const chosen = ids.map((id) => checkpointNamed(law, id));
  const drafts = ids.filter((id) => !law.locks.has(id));
  if (drafts.length > 0) throw new GavelError(drafts.map(notFrozen));

  const executor = await planProofs(context, opened, ids, chosen);
  const locks = await proveInWaves(context, opened, chosen, (working, id) =>
    proveAmended(executor, working, id, reopen),
  );
  signal.throwIfAborted();
  if (locks.length < ids.length) return;
  const { root } = store.checkout;
  for (const lock of locks) {
    const { checkpoint, hash: to } = lock;
    saveAmendment(root, { checkpoint, from: (law.locks.get(checkpoint) as Lock).hash, to, reopened: reopen, reason });
    saveFile(path.join(root, lockPath(checkpoint)), formatLock(lock));
    if (reopen) fs.rmSync(path.join(root, statePath(checkpoint)), { force: true });
  }
}

async function proveAmended(executor: Executor, working: WorkingLaw, id: string, reopen: boolean): Promise<Proof> {
  const { store } = executor;
  const { comparison, head } = working;
  const law = reopen ? await withoutState(store, working.law, id) : working.law;
  const contract = await executor.contract(law, id);
  const reopened = reopen || (comparison && amendmentsOf(comparison, id).some((earlier) => earlier.reopened));
  const wasDone = stageOf(comparison?.before ?? law, id) === "done";
  const workIsThere = !reopened && (await startsDone(store, law, contract.checkpoint, wasDone));
  const start = workIsThere
    ? { amendedFrom: comparison?.before.tree ?? (head ? await store.tree(head) : law.tree) }
    : { entry: await entryOf(store, { ...working, law }, id) };
  const proof = await prove(executor, { law, contract, ...start });

  if (proof.lock && proof.lock.hash === contract.lock?.hash && law.tree.id === working.law.tree.id) {
    throw invalidError("the contract is as it was frozen, so there is nothing to amend", "Edit the contract first.", {
      checkpoint: id,
      path: lockPath(id),
    });
  }
  const hint = (fix: string) =>
    workIsThere ? `${fix}\nIf the work is meant to fail the new contract, add --reopen.` : fix;
  const findings = proof.findings.map((found) =>
    found.code === "verifier" ? { ...found, fix: hint(found.fix) } : found,
  );
  return { ...proof, findings: [...findings, ...(await adviceFor(store, law, contract))] };
}

async function withoutState(store: Store, law: Law, id: string): Promise<Law> {
  return loadLaw(store, await store.edit(law.tree, new Map([[statePath(id), undefined]])));
}
