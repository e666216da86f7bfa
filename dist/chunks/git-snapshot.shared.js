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
  workingCommit: () => workingCommit,
  workingTree: () => workingTree
});
module.exports = __toCommonJS(stdin_exports);
var import_git_command_shared = require("./git-command.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
async function workingTree(store) {
  const { checkout } = store;
  const index = import_node_path.default.join(store.dir, "index-working-tree");
  copyIndex(import_node_path.default.join(checkout.gitDir, "index"), index);
  const env = { ...checkout.git.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: import_node_path.default.join(store.dir, "objects") };
  const run = (...args) => (0, import_git_command_shared.git)(["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", ...args], { ...checkout.git, env });
  const [unmerged] = (0, import_git_tree_shared.splitRecords)(await run("ls-files", "--unmerged", "-z"));
  if (unmerged) {
    throw (0, import_core_errors_shared.environment)(
      "the working tree has a merge conflict",
      "Resolve it and `git add` the file, or abort the merge.",
      {
        path: unmerged.slice(unmerged.indexOf("	") + 1)
      }
    );
  }
  await run("add", "--all");
  return store.treeById((await run("write-tree")).toString().trim());
}
async function workingCommit(store, head) {
  const [tree, committed] = await Promise.all([workingTree(store), store.treeIdOf(head)]);
  const mergeHead = import_node_path.default.join(store.checkout.gitDir, "MERGE_HEAD");
  const merging = import_node_fs.default.existsSync(mergeHead) ? import_node_fs.default.readFileSync(mergeHead, "utf8").trim().split("\n") : [];
  return tree.id === committed && merging.length === 0 ? head : store.commit(tree.id, [head, ...merging]);
}
function copyIndex(from, to) {
  import_node_fs.default.rmSync(to, { force: true });
  const stat = import_node_fs.default.statSync(from, { throwIfNoEntry: false });
  if (!stat) return;
  import_node_fs.default.copyFileSync(from, to);
  import_node_fs.default.utimesSync(to, stat.atime, Math.floor(stat.mtimeMs / 1e3));
}
