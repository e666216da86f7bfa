var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  amendmentsOf: () => amendmentsOf,
  compare: () => compare,
  digestOfChanges: () => digestOfChanges,
  isShallow: () => isShallow,
  mergedTree: () => mergedTree,
  verbFor: () => verbFor
});
module.exports = __toCommonJS(stdin_exports);
var import_law_amendment_shared = require("./law-amendment.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_git_command_shared = require("./git-command.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_law_source_shared = require("./law-source.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
async function mergedTree(store, base, head) {
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", base, head];
  const [result, baseTree] = await Promise.all([store.tryGit(args), store.tree(base)]);
  const [tree, ...conflicts] = (0, import_git_tree_shared.splitRecords)(result.stdout);
  if (result.ok && tree) return store.treeNear(baseTree, tree);
  if (result.code === 1 && tree) {
    throw (0, import_core_errors_shared.environment)(
      `the head conflicts with the protected ref in ${(0, import_core_text_shared.listOf)(conflicts)}`,
      "Merge the protected ref into the branch, or rebase onto it, and resolve the conflict.",
      { path: conflicts[0] }
    );
  }
  if (/unrelated histories/.test(result.stderr)) {
    throw (0, import_core_errors_shared.environment)(
      "the head and the protected ref share no history in this clone",
      isShallow(store) ? "Fetch more of it with `git fetch --unshallow`." : "Start the branch from the protected ref."
    );
  }
  if (/usage: git merge-tree|unknown rev --write-tree/.test(result.stderr)) {
    throw (0, import_core_errors_shared.environment)("this git is too old to merge without a checkout", "Install git 2.38 or later.");
  }
  throw (0, import_git_command_shared.gitFailed)(args, result.stderr);
}
var isShallow = (store) => import_node_fs.default.existsSync(import_node_path.default.join(store.dir, "shallow"));
async function compare(store, base, head, alsoClaimed = []) {
  const [before, after] = await Promise.all(
    [store.tree(base), mergedTree(store, base, head)].map(async (tree) => (0, import_law_law_shared.loadLaw)(store, await tree))
  );
  const changes = before.tree.changesTo(after.tree);
  const isLaw = (0, import_law_law_shared.lawPaths)(before, after);
  const added = changes.filter((change) => !change.before).map(({ path: path2 }) => path2);
  const readAmendment = async (path2) => [path2, await (0, import_core_errors_shared.orRefusal)(async () => (0, import_law_amendment_shared.parseAmendment)(await (0, import_law_source_shared.readSource)(store, after.tree, path2)))];
  return {
    base,
    head,
    before,
    after,
    changes,
    isLaw,
    claims: [.../* @__PURE__ */ new Set([...added.flatMap((path2) => (0, import_law_paths_shared.idOfJsonIn)(import_law_paths_shared.STATE_DIR, path2) ?? []), ...alsoClaimed])],
    lawChanges: changes.filter(
      (change) => isLaw(change.path) ? !isFirstLock(change, before, after) : undoesDone(change, before)
    ),
    changedSettings: changedSettings(before, after),
    amendments: new Map(await Promise.all(added.filter(import_law_amendment_shared.isAmendmentPath).map(readAmendment)))
  };
}
function digestOfChanges(kind, changes) {
  if (changes.length === 0) return null;
  return (0, import_core_hash_shared.digestOf)({ [kind]: changes.map(({ path: path2, after }) => [path2, after?.mode ?? null, after?.oid ?? null]) });
}
function amendmentsOf({ amendments }, id) {
  return [...amendments.values()].flatMap(
    (found) => found instanceof import_core_errors_shared.Refusal || found.checkpoint !== id ? [] : [found]
  );
}
function verbFor({ before, after }) {
  if (!before) return "added";
  return after ? "changed" : "deleted";
}
function undoesDone({ path: path2, after }, before) {
  const id = (0, import_law_paths_shared.idOfJsonIn)(import_law_paths_shared.STATE_DIR, path2);
  return !after && id !== void 0 && (0, import_law_law_shared.stageOf)(before, id) === "done";
}
function isFirstLock(change, before, after) {
  const id = change.before ? void 0 : (0, import_law_paths_shared.idOfJsonIn)(import_law_paths_shared.LOCKS_DIR, change.path);
  const [draft, frozen] = [before, after].map(({ config }) => config.checkpoints.get(id ?? ""));
  if (!draft || !frozen || draft.definition !== frozen.definition) return false;
  const files = [...(0, import_law_law_shared.contractFiles)(before.tree, draft), ...(0, import_law_law_shared.contractFiles)(after.tree, frozen)];
  return files.every((path2) => (0, import_git_tree_shared.sameEntry)(before.tree.get(path2), after.tree.get(path2)));
}
function changedSettings(before, after) {
  const [old, now] = [before, after].map(
    ({ config }) => JSON.parse(JSON.stringify({ ...config.settings, approval: config.approval }))
  );
  return Object.keys({ ...old, ...now }).filter((key) => (0, import_core_hash_shared.canonicalJson)(old?.[key]) !== (0, import_core_hash_shared.canonicalJson)(now?.[key]));
}
