import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  withoutCheckpoints
} from "./law-config-edit.shared.js";
import {
  notFrozen,
  requireReason,
  saveAmendment
} from "./freeze-amendment-file.shared.js";
import {
  openDrafting
} from "./freeze-drafting.shared.js";
import {
  saveFile
} from "./core-files.shared.js";
import "./verify-proof.shared.js";
import "./verify-tasks.shared.js";
import "./law-black-box.shared.js";
import "./gate-comparison.shared.js";
import {
  plannedCheckpoints
} from "./verify-planned.shared.js";
import "./git-snapshot.shared.js";
import {
  RETIRED
} from "./law-needs.shared.js";
import "./law-fixtures.shared.js";
import {
  checkpointNamed,
  validLaw
} from "./law-law.shared.js";
import {
  CONTRACTS_DIR,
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
import {
  sourceOf
} from "./law-source.shared.js";
import "./git-tree.shared.js";
import "./core-hash.shared.js";
import "./core-limits.shared.js";
import {
  Refusal,
  invalid
} from "./core-errors.shared.js";
import {
  encodeLike
} from "./core-text.shared.js";
import "./runtime.shared.js";

// src/freeze/retire.ts
import fs from "node:fs";
import path from "node:path";
async function retire({ store, ledger, signal }, request) {
  requireReason(request.because);
  const { law, head } = await openDrafting(store, request.base);
  const ids = [...new Set(request.ids)];
  validLaw({
    ...law,
    problems: law.problems.filter(({ checkpoint = "" }) => !(ids.includes(checkpoint) && law.locks.has(checkpoint)))
  });
  const locks = ids.map((id) => {
    const lock = law.locks.get(id);
    if (lock) return { id, hash: lock.hash };
    throw new Refusal([notFrozen(checkpointNamed(law, id).id)]);
  });
  refuseWhileNeeded(law, ids);
  const inCheckout = (file) => path.join(store.checkout.root, file);
  const bytes = fs.readFileSync(inCheckout(law.configPath));
  const config = await withoutCheckpoints(sourceOf(law.configPath, bytes), ids);
  signal.throwIfAborted();
  const keys = ids.map((checkpoint) => ({ phase: "proof", checkpoint, check_name: "retired" }));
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
      reason: request.because
    });
    const contract = parts.filter((name) => name.startsWith(`${id}.`)).map((name) => `${CONTRACTS_DIR}/${name}`);
    for (const file of [...contract, lockPath(id), statePath(id)])
      fs.rmSync(inCheckout(file), { recursive: true, force: true });
    ledger.record({ phase: "proof", checkpoint: id, check_name: "retired", contract: hash, passed: true });
  }
}
function refuseWhileNeeded({ config, configPath }, ids) {
  for (const { id, needs, line } of config.checkpoints.values()) {
    const needed = needs.find((need) => ids.includes(need));
    if (!needed || ids.includes(id)) continue;
    throw invalid(`${id} needs ${needed}`, `Retire both, or first take ${needed} out of its needs and amend it.`, {
      checkpoint: id,
      path: configPath,
      line
    });
  }
}
export {
  retire
};
