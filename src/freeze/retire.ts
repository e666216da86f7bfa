import fs from "node:fs";
import path from "node:path";
import { GavelError, invalidError } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import { encodeLike } from "../core/text.ts";
import { RETIRED } from "../law/amendment.ts";
import { withoutCheckpoints } from "../law/config-edit.ts";
import { checkpointNamed, type Law, validLaw } from "../law/law.ts";
import { CONTRACTS_DIR, lockPath, statePath } from "../law/paths.ts";
import { sourceOf } from "../parse/source.ts";
import type { Context } from "../verify/context.ts";
import { plannedCheckpoints } from "../verify/planned.ts";
import type { AmendRequest } from "./amend.ts";
import { notFrozen, requireReason, saveAmendment } from "./amendment-file.ts";
import { loadWorkingLaw } from "./working-law.ts";

/** Removes checkpoints: entry, contract, lock and state. Their work, and the files that they protect, stay. */
export async function retire({ store, ledger, signal }: Context, request: AmendRequest): Promise<void> {
  requireReason(request.because);
  const { law, head } = await loadWorkingLaw(store, request.base);
  const ids = [...new Set(request.ids)];
  // Someone who has removed the entry by hand has left files that belong to no checkpoint.
  validLaw({
    ...law,
    problems: law.problems.filter(({ checkpoint = "" }) => !(ids.includes(checkpoint) && law.locks.has(checkpoint))),
  });
  const locks = ids.map((id) => {
    const lock = law.locks.get(id);
    if (lock) return { id, hash: lock.hash };
    throw new GavelError([notFrozen(checkpointNamed(law, id).id)]);
  });
  refuseWhileNeeded(law, ids);

  const inCheckout = (file: string) => path.join(store.checkout.root, file);
  const bytes = fs.readFileSync(inCheckout(law.configPath));
  const config = await withoutCheckpoints(sourceOf(law.configPath, bytes), ids);
  signal.throwIfAborted();
  const keys = ids.map((checkpoint) => ({ phase: "proof", checkpoint, check_name: "retired" }) as const);
  const checkpoints = plannedCheckpoints(law).filter(({ id }) => !ids.includes(id));
  ledger.plan({ head: head ?? null, tree: law.tree.id, checkpoints, required: keys });

  saveFile(inCheckout(law.configPath), encodeLike(bytes, config));
  const parts = fs.existsSync(inCheckout(CONTRACTS_DIR)) ? fs.readdirSync(inCheckout(CONTRACTS_DIR)) : [];
  for (const { id, hash } of locks) {
    saveAmendment(store.checkout.root, {
      checkpoint: id,
      from: hash,
      to: RETIRED,
      reopened: false,
      reason: request.because,
    });
    const contract = parts.filter((name) => name.startsWith(`${id}.`)).map((name) => `${CONTRACTS_DIR}/${name}`);
    for (const file of [...contract, lockPath(id), statePath(id)])
      fs.rmSync(inCheckout(file), { recursive: true, force: true });
    ledger.record({ phase: "proof", checkpoint: id, check_name: "retired", contract: hash, passed: true });
  }
}

function refuseWhileNeeded({ config, configPath }: Law, ids: string[]): void {
  for (const { id, needs, line } of config.checkpoints.values()) {
    const needed = needs.find((need) => ids.includes(need));
    if (!needed || ids.includes(id)) continue;
    throw invalidError(`${id} needs ${needed}`, `Retire both, or first take ${needed} out of its needs and amend it.`, {
      checkpoint: id,
      path: configPath,
      line,
    });
  }
}
