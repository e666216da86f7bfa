import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fixturesOf
} from "./law-fixtures.shared.js";
import {
  casesNotIn
} from "./law-law.shared.js";
import {
  LAW_DIR,
  isExclusion,
  lockPath
} from "./law-config.shared.js";
import {
  sameEntry
} from "./git-tree.shared.js";
import {
  listOf,
  warning
} from "./core-text.shared.js";

// src/gate/weakening.ts
function weakened({ before, after }, id, accepted = []) {
  const [oldLock, newLock] = [before.locks.get(id), after.locks.get(id)];
  const [was, now] = [before.config.checkpoints.get(id), after.config.checkpoints.get(id)];
  if (!oldLock) return [];
  const kept = new Set(fixturesOf(after.tree, id).map(({ name }) => name));
  const stillLocked = new Set(newLock?.files.map(({ path }) => path));
  const lostCases = casesNotIn(oldLock.cases, newLock?.cases ?? []);
  const losses = Object.entries({
    "lost cases": lostCases,
    "lost fixtures": fixturesOf(before.tree, id).map(({ name }) => name).filter((name) => !kept.has(name)),
    "old fixtures that it now accepts": accepted,
    "a wider scope": was && now ? widening(was.scope, now.scope) : [],
    "files no longer frozen": oldLock.files.map(({ path }) => path).filter((path) => !path.startsWith(`${LAW_DIR}/`) && !stillLocked.has(path)),
    "no longer": now ? ["critical", "irreversible", "modelJudged"].filter((flag) => was?.[flag] && !now[flag]) : []
  }).filter(([, items]) => items.length > 0);
  if (losses.length === 0) return [];
  const message = [
    "the contract demands less than it did",
    ...losses.map(([what, items]) => `${what}: ${listOf(items, 10)}`)
  ].join("\n");
  const fix = "Approve it only if the amendment's reason accounts for each of these.";
  return [warning("weakened", message, { fix, checkpoint: id, path: lockPath(id), cases: lostCases })];
}
function supersededFixtures({ before, after }, id) {
  const filesOf = (path) => [path, ...before.tree.under(`${path}/`), ...after.tree.under(`${path}/`)];
  return fixturesOf(before.tree, id).filter(
    ({ path }) => filesOf(path).some((file) => !sameEntry(before.tree.get(file), after.tree.get(file)))
  );
}
function widening(was, now) {
  const covered = (pattern) => was.matches(pattern) && was.matches(pattern.replaceAll("**", "*/*"));
  const added = now.patterns.filter(
    (pattern) => !isExclusion(pattern) && !was.patterns.includes(pattern) && !covered(pattern)
  );
  const readmitted = was.patterns.filter((pattern) => isExclusion(pattern) && !now.patterns.includes(pattern));
  return [...added, ...readmitted.map((pattern) => pattern.slice(1))];
}

export {
  weakened,
  supersededFixtures
};
