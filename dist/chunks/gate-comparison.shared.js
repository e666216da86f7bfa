import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isAmendmentPath,
  parseAmendment
} from "./law-needs.shared.js";
import {
  contractFiles,
  lawPaths,
  loadLaw,
  stageOf
} from "./law-law.shared.js";
import {
  LOCKS_DIR,
  STATE_DIR,
  idOfJsonIn
} from "./law-config.shared.js";
import {
  gitFailed
} from "./git-command.shared.js";
import {
  readSource
} from "./law-source.shared.js";
import {
  sameEntry,
  splitRecords
} from "./git-tree.shared.js";
import {
  canonicalJson,
  digestOf
} from "./core-hash.shared.js";
import {
  Refusal,
  environment,
  orRefusal
} from "./core-errors.shared.js";
import {
  listOf
} from "./core-text.shared.js";

// src/git/merge.ts
import fs from "node:fs";
import path from "node:path";
async function mergedTree(store, base, head) {
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", base, head];
  const result = await store.tryGit(args);
  const [tree, ...conflicts] = splitRecords(result.stdout);
  if (result.ok && tree) return store.treeById(tree);
  if (result.code === 1 && tree) {
    throw environment(
      `the head conflicts with the protected ref in ${listOf(conflicts)}`,
      "Merge the protected ref into the branch, or rebase onto it, and resolve the conflict.",
      { path: conflicts[0] }
    );
  }
  if (/unrelated histories/.test(result.stderr)) {
    throw environment(
      "the head and the protected ref share no history in this clone",
      isShallow(store) ? "Fetch more of it with `git fetch --unshallow`." : "Start the branch from the protected ref."
    );
  }
  if (/usage: git merge-tree|unknown rev --write-tree/.test(result.stderr)) {
    throw environment("this git is too old to merge without a checkout", "Install git 2.38 or later.");
  }
  throw gitFailed(args, result.stderr);
}
var isShallow = (store) => fs.existsSync(path.join(store.dir, "shallow"));

// src/gate/comparison.ts
async function compare(store, base, head) {
  const [before, after] = await Promise.all(
    [store.tree(base), mergedTree(store, base, head)].map(async (tree) => loadLaw(store, await tree))
  );
  const changes = before.tree.changesTo(after.tree);
  const isLaw = lawPaths(before, after);
  const added = changes.filter((change) => !change.before).map(({ path: path2 }) => path2);
  const readAmendment = async (path2) => [path2, await orRefusal(async () => parseAmendment(await readSource(store, after.tree, path2)))];
  return {
    base,
    head,
    before,
    after,
    changes,
    isLaw,
    claims: added.flatMap((path2) => idOfJsonIn(STATE_DIR, path2) ?? []),
    lawChanges: changes.filter(
      (change) => isLaw(change.path) ? !isFirstLock(change, before, after) : undoesDone(change, before)
    ),
    changedSettings: changedSettings(before, after),
    amendments: new Map(await Promise.all(added.filter(isAmendmentPath).map(readAmendment)))
  };
}
function digestOfChanges(kind, changes) {
  if (changes.length === 0) return null;
  return digestOf({ [kind]: changes.map(({ path: path2, after }) => [path2, after?.mode ?? null, after?.oid ?? null]) });
}
function amendmentsOf({ amendments }, id) {
  return [...amendments.values()].flatMap(
    (found) => found instanceof Refusal || found.checkpoint !== id ? [] : [found]
  );
}
function verbFor({ before, after }) {
  if (!before) return "added";
  return after ? "changed" : "deleted";
}
function undoesDone({ path: path2, after }, before) {
  const id = idOfJsonIn(STATE_DIR, path2);
  return !after && id !== void 0 && stageOf(before, id) === "done";
}
function isFirstLock(change, before, after) {
  const id = change.before ? void 0 : idOfJsonIn(LOCKS_DIR, change.path);
  const [draft, frozen] = [before, after].map(({ config }) => config.checkpoints.get(id ?? ""));
  if (!draft || !frozen || draft.definition !== frozen.definition) return false;
  const files = [...contractFiles(before.tree, draft), ...contractFiles(after.tree, frozen)];
  return files.every((path2) => sameEntry(before.tree.get(path2), after.tree.get(path2)));
}
function changedSettings(before, after) {
  const [old, now] = [before, after].map(
    ({ config }) => JSON.parse(JSON.stringify({ ...config.settings, approval: config.approval }))
  );
  return Object.keys({ ...old, ...now }).filter((key) => canonicalJson(old?.[key]) !== canonicalJson(now?.[key]));
}

export {
  isShallow,
  compare,
  digestOfChanges,
  amendmentsOf,
  verbFor
};
