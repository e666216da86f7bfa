import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  exists
} from "./scaffold-write.shared.js";
import {
  Store,
  findCheckout
} from "./git-blobs.shared.js";
import {
  workingTree
} from "./git-snapshot.shared.js";
import {
  loadLaw,
  validLaw
} from "./law-law.shared.js";
import {
  firstCommit
} from "./git-refs.shared.js";
import {
  withScratch
} from "./core-scratch.shared.js";
import {
  Tree,
  isRegular
} from "./git-tree.shared.js";
import {
  invalid
} from "./core-errors.shared.js";
import {
  decodeText
} from "./core-text.shared.js";

// src/scaffold/project.ts
import path from "node:path";
var Project = class {
  store;
  tree;
  scratch;
  root;
  constructor(store, tree, scratch) {
    this.store = store;
    this.tree = tree;
    this.scratch = scratch;
    this.root = store.checkout.root;
  }
  paths(pattern) {
    return this.tree.under("").filter((file) => pattern.test(file));
  }
  /** Empty if the file is absent or is no text. */
  async text(file) {
    const entry = this.tree.get(file);
    if (!entry || !isRegular(entry)) return "";
    const bytes = await this.store.read(entry.oid);
    try {
      return decodeText(bytes);
    } catch {
      return "";
    }
  }
  /** The tree of HEAD, which is empty before the first commit. */
  async committed() {
    const head = await firstCommit(this.store.checkout, ["HEAD"]);
    return head ? this.store.tree(head) : new Tree("", /* @__PURE__ */ new Map());
  }
};
async function withProject({ cwd, env }, body) {
  const checkout = await findCheckout(cwd, env);
  return withScratch(async (scratch) => {
    const store = new Store(checkout, path.join(scratch, "git"));
    try {
      return await body(new Project(store, await workingTree(store), scratch));
    } finally {
      await store.close();
    }
  });
}
async function lawOf({ store, tree, root }) {
  const law = await loadLaw(store, tree);
  if (law.configState === "missing" && !exists(root, law.configPath))
    throw invalid(`there is no ${law.configPath}`, "Run: gavel init", { path: law.configPath });
  return validLaw(law);
}

export {
  Project,
  withProject,
  lawOf
};
