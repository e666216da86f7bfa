var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  supersededFixtures: () => supersededFixtures,
  weakened: () => weakened
});
module.exports = __toCommonJS(stdin_exports);
var import_law_fixtures_shared = require("./law-fixtures.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_law_shape_shared = require("./law-shape.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
function weakened({ before, after }, id, accepted = []) {
  const [oldLock, newLock] = [before.locks.get(id), after.locks.get(id)];
  const [was, now] = [before.config.checkpoints.get(id), after.config.checkpoints.get(id)];
  if (!oldLock) return [];
  const kept = new Set((0, import_law_fixtures_shared.fixturesOf)(after.tree, id).map(({ name }) => name));
  const stillLocked = new Set(newLock?.files.map(({ path }) => path));
  const lostCases = (0, import_law_law_shared.casesNotIn)(oldLock.cases, newLock?.cases ?? []);
  const losses = Object.entries({
    "lost cases": lostCases,
    "lost fixtures": (0, import_law_fixtures_shared.fixturesOf)(before.tree, id).map(({ name }) => name).filter((name) => !kept.has(name)),
    "old fixtures that it now accepts": accepted,
    "a wider scope": was && now ? widening(was.scope, now.scope) : [],
    "files no longer frozen": oldLock.files.map(({ path }) => path).filter((path) => (!path.startsWith(`${import_law_paths_shared.LAW_DIR}/`) || path === (0, import_law_paths_shared.sealedPath)(id)) && !stillLocked.has(path)),
    "no longer": now ? ["critical", "irreversible", "modelJudged"].filter((flag) => was?.[flag] && !now[flag]) : []
  }).filter(([, items]) => items.length > 0);
  if (losses.length === 0) return [];
  const message = [
    "the contract demands less than it did",
    ...losses.map(([what, items]) => `${what}: ${(0, import_core_text_shared.listOf)(items, 10)}`)
  ].join("\n");
  const fix = "Approve it only if the amendment's reason accounts for each of these.";
  return [(0, import_core_findings_shared.warning)("weakened", message, { fix, checkpoint: id, path: (0, import_law_paths_shared.lockPath)(id), cases: lostCases })];
}
function supersededFixtures({ before, after }, id) {
  const filesOf = (path) => [path, ...before.tree.under(`${path}/`), ...after.tree.under(`${path}/`)];
  return (0, import_law_fixtures_shared.fixturesOf)(before.tree, id).filter(
    ({ path }) => filesOf(path).some((file) => !(0, import_git_tree_shared.sameEntry)(before.tree.get(file), after.tree.get(file)))
  );
}
function widening(was, now) {
  const covered = (pattern) => was.matches(pattern) && was.matches(pattern.replaceAll("**", "*/*"));
  const added = now.patterns.filter(
    (pattern) => !(0, import_law_shape_shared.isExclusion)(pattern) && !was.patterns.includes(pattern) && !covered(pattern)
  );
  const readmitted = was.patterns.filter((pattern) => (0, import_law_shape_shared.isExclusion)(pattern) && !now.patterns.includes(pattern));
  return [...added, ...readmitted.map((pattern) => pattern.slice(1))];
}
