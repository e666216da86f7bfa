import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  git
} from "./git-command.shared.js";
import {
  splitRecords
} from "./git-tree.shared.js";
import {
  environment
} from "./core-errors.shared.js";

// src/git/snapshot.ts
import fs from "node:fs";
import path from "node:path";
async function workingTree(store) {
  const { checkout } = store;
  const index = path.join(store.dir, "index-working-tree");
  copyIndex(path.join(checkout.gitDir, "index"), index);
  const env = { ...checkout.git.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: path.join(store.dir, "objects") };
  const run = (...args) => git(["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", ...args], { ...checkout.git, env });
  const [unmerged] = splitRecords(await run("ls-files", "--unmerged", "-z"));
  if (unmerged) {
    throw environment(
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
  const [tree, committed] = await Promise.all([workingTree(store), store.git(["rev-parse", `${head}^{tree}`])]);
  const mergeHead = path.join(store.checkout.gitDir, "MERGE_HEAD");
  const merging = fs.existsSync(mergeHead) ? fs.readFileSync(mergeHead, "utf8").trim().split("\n") : [];
  return tree.id === committed && merging.length === 0 ? head : store.commit(tree.id, [head, ...merging]);
}
function copyIndex(from, to) {
  fs.rmSync(to, { force: true });
  const stat = fs.statSync(from, { throwIfNoEntry: false });
  if (!stat) return;
  fs.copyFileSync(from, to);
  fs.utimesSync(to, stat.atime, Math.floor(stat.mtimeMs / 1e3));
}

export {
  workingTree,
  workingCommit
};
