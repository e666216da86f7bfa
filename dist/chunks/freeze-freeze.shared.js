import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  adviceFor
} from "./freeze-advice.shared.js";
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
import {
  inOrderOfNeeds
} from "./law-needs.shared.js";
import {
  checkpointNamed,
  formatLock,
  mismatches,
  stageOf,
  validLaw
} from "./law-law.shared.js";
import {
  lockPath,
  statePath
} from "./law-config.shared.js";

// src/freeze/freeze.ts
import path from "node:path";
async function freeze(context, request) {
  const { store, signal } = context;
  const drafting = await openDrafting(store, request.base);
  const law = validLaw(drafting.law);
  const ids = request.ids.length > 0 ? [...new Set(request.ids)] : readyDrafts(law);
  const chosen = ids.map((id) => checkpointNamed(law, id));
  const runner = await planProofs(
    context,
    drafting,
    ids,
    chosen.filter(({ id }) => !law.locks.has(id))
  );
  await proveInWaves(context, drafting, chosen, async (current, id) => {
    const proof = await proveDraft(runner, current, id);
    signal.throwIfAborted();
    if (proof.lock && !law.locks.has(id))
      saveFile(path.join(store.checkout.root, lockPath(id)), formatLock(proof.lock));
    return proof;
  });
}
async function proveDraft(runner, drafting, id) {
  const { store } = runner;
  const { law } = drafting;
  if (law.locks.has(id)) {
    const findings = (await mismatches(store, law, [id])).map((finding) => ({
      ...finding,
      fix: `${finding.fix}
If the lock has not reached the protected ref yet, just delete it and freeze again.`
    }));
    return { lock: findings.length === 0 ? law.locks.get(id) : void 0, findings, neverPassed: [] };
  }
  const contract = await runner.contract(law, id);
  const adopted = await startsDone(store, law, contract.checkpoint, false);
  const proof = await prove(runner, { law, contract, entry: adopted ? void 0 : await entryOf(store, drafting, id) });
  return { ...proof, findings: [...proof.findings, ...await adviceFor(store.checkout, law, contract)] };
}
function readyDrafts(law) {
  const ready = /* @__PURE__ */ new Set();
  const willBeDone = (id) => stageOf(law, id) === "done" || ready.has(id) && law.tree.has(statePath(id));
  for (const id of inOrderOfNeeds(law.config)) {
    if (stageOf(law, id) === "draft" && checkpointNamed(law, id).needs.every(willBeDone)) ready.add(id);
  }
  return [...ready];
}

export {
  freeze
};
