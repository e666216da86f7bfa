import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  notFrozen,
  requireReason,
  saveAmendment
} from "./freeze-amendment-file.shared.js";
import {
  openDrafting,
  saveFile
} from "./freeze-drafting.shared.js";
import "./verify-proof.shared.js";
import "./gate-comparison.shared.js";
import {
  RETIRED
} from "./law-needs.shared.js";
import "./verify-tasks.shared.js";
import {
  plannedCheckpoints
} from "./git-snapshot.shared.js";
import {
  CONTRACTS_DIR,
  checkpointNamed,
  lockPath,
  parseConfig,
  statePath,
  validLaw
} from "./law-fixtures.shared.js";
import "./git-refs.shared.js";
import "./core-scratch.shared.js";
import "./git-command.shared.js";
import "./core-async.shared.js";
import "./verify-cases-collector.shared.js";
import "./process-shell.shared.js";
import {
  keyName,
  parseYaml,
  require_dist
} from "./law-yaml.shared.js";
import {
  sourceOf
} from "./law-json.shared.js";
import "./git-tree.shared.js";
import "./core-hash.shared.js";
import "./core-limits.shared.js";
import {
  Refusal,
  invalid,
  orRefusal
} from "./core-errors.shared.js";
import {
  encodeLike
} from "./core-text.shared.js";
import {
  __toESM
} from "./runtime.shared.js";

// src/freeze/retire.ts
import fs from "node:fs";
import path from "node:path";

// src/law/config-edit.ts
var import_yaml = __toESM(require_dist(), 1);
async function withoutCheckpoints(source, ids) {
  const text = ids.reduce((left, id) => cutEntry({ ...source, text: left }, id), source.text);
  const edited = await orRefusal(() => parseConfig({ ...source, text }));
  const kept = [...parseConfig(source).checkpoints.values()].filter(({ id }) => !ids.includes(id));
  const intact = !(edited instanceof Refusal) && edited.checkpoints.size === kept.length && kept.every(({ id, definition }) => edited.checkpoints.get(id)?.definition === definition);
  if (intact) return text;
  const fix = "Another entry may use an anchor in it. Remove the entry by hand, and run this again.";
  throw invalid(`cannot remove ${ids.join(", ")} from loop.yml without changing the rest`, fix, { path: source.path });
}
function cutEntry(source, id) {
  const { text } = source;
  const entries = parseYaml(source).document.get("checkpoints");
  const pair = (0, import_yaml.isMap)(entries) ? entries.items.find(({ key }) => keyName(key) === id) : void 0;
  const start = (0, import_yaml.isNode)(pair?.key) ? pair.key.range?.[0] : void 0;
  const end = (0, import_yaml.isNode)(pair?.value) ? pair.value.range?.[1] : void 0;
  if (start === void 0 || end === void 0) return text;
  if ((0, import_yaml.isMap)(entries) && entries.flow) return text.slice(0, start) + text.slice(end).replace(/^\s*, */, "");
  const lastLineEnd = text.indexOf("\n", text.slice(0, end).trimEnd().length);
  return text.slice(0, text.lastIndexOf("\n", start) + 1) + (lastLineEnd < 0 ? "" : text.slice(lastLineEnd + 1));
}

// src/freeze/retire.ts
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
