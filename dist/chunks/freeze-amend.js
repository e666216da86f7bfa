import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  adviceFor
} from "./freeze-advice.shared.js";
import {
  notFrozen,
  requireReason,
  saveAmendment
} from "./freeze-amendment-file.shared.js";
import {
  entryOf,
  openDrafting,
  planProofs,
  proveInWaves
} from "./freeze-drafting.shared.js";
import {
  saveFile
} from "./core-files.shared.js";
import {
  prove,
  startsDone
} from "./verify-proof.shared.js";
import "./verify-tasks.shared.js";
import "./law-black-box.shared.js";
import {
  amendmentsOf
} from "./gate-comparison.shared.js";
import "./verify-planned.shared.js";
import "./git-snapshot.shared.js";
import "./law-needs.shared.js";
import "./law-fixtures.shared.js";
import {
  checkpointNamed,
  formatLock,
  loadLaw,
  stageOf,
  validLaw
} from "./law-law.shared.js";
import {
  lockPath,
  statePath
} from "./law-config.shared.js";
import "./git-refs.shared.js";
import "./core-scratch.shared.js";
import "./git-command.shared.js";
import "./core-async.shared.js";
import "./verify-cases-collector.shared.js";
import "./process-shell.shared.js";
import "./law-yaml.shared.js";
import "./law-json.shared.js";
import "./law-source.shared.js";
import "./git-tree.shared.js";
import "./core-hash.shared.js";
import "./core-limits.shared.js";
import {
  Refusal,
  invalid
} from "./core-errors.shared.js";
import "./core-text.shared.js";
import "./runtime.shared.js";

// src/freeze/amend.ts
import fs from "node:fs";
import path from "node:path";
async function amend(context, request) {
  const { store, signal } = context;
  const { because: reason, reopen = false } = request;
  requireReason(reason);
  const opened = await openDrafting(store, request.base);
  const law = validLaw(opened.law);
  const ids = [...new Set(request.ids)];
  const chosen = ids.map((id) => checkpointNamed(law, id));
  const drafts = ids.filter((id) => !law.locks.has(id));
  if (drafts.length > 0) throw new Refusal(drafts.map(notFrozen));
  const runner = await planProofs(context, opened, ids, chosen);
  const locks = await proveInWaves(
    context,
    opened,
    chosen,
    (drafting, id) => proveAmended(runner, drafting, id, reopen)
  );
  signal.throwIfAborted();
  if (locks.length < ids.length) return;
  const { root } = store.checkout;
  for (const lock of locks) {
    const { checkpoint, hash: to } = lock;
    saveAmendment(root, { checkpoint, from: law.locks.get(checkpoint).hash, to, reopened: reopen, reason });
    saveFile(path.join(root, lockPath(checkpoint)), formatLock(lock));
    if (reopen) fs.rmSync(path.join(root, statePath(checkpoint)), { force: true });
  }
}
async function proveAmended(runner, drafting, id, reopen) {
  const { store } = runner;
  const { comparison, head } = drafting;
  const law = reopen ? await withoutState(store, drafting.law, id) : drafting.law;
  const contract = await runner.contract(law, id);
  const reopened = reopen || comparison && amendmentsOf(comparison, id).some((earlier) => earlier.reopened);
  const wasDone = stageOf(comparison?.before ?? law, id) === "done";
  const workIsThere = !reopened && await startsDone(store, law, contract.checkpoint, wasDone);
  const start = workIsThere ? { amendedFrom: comparison?.before.tree ?? (head ? await store.tree(head) : law.tree) } : { entry: await entryOf(store, { ...drafting, law }, id) };
  const proof = await prove(runner, { law, contract, ...start });
  if (proof.lock && proof.lock.hash === contract.lock?.hash && law.tree.id === drafting.law.tree.id) {
    throw invalid("the contract is as it was frozen, so there is nothing to amend", "Edit the contract first.", {
      checkpoint: id,
      path: lockPath(id)
    });
  }
  const hint = (fix) => workIsThere ? `${fix}
If the work is meant to fail the new contract, add --reopen.` : fix;
  const findings = proof.findings.map(
    (found) => found.code === "verifier" ? { ...found, fix: hint(found.fix) } : found
  );
  return { ...proof, findings: [...findings, ...await adviceFor(store.checkout, law, contract)] };
}
async function withoutState(store, law, id) {
  return loadLaw(store, await store.edit(law.tree, /* @__PURE__ */ new Map([[statePath(id), void 0]])));
}
export {
  amend
};
