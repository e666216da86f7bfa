import fs from "node:fs";
import path from "node:path";
import { environmentError } from "../../core/errors.ts";
import { shellQuote } from "../../core/text.ts";
import { tryGit } from "../../git/command.ts";
import type { Store } from "../../git/store.ts";
import type { Tree } from "../../git/tree.ts";

export interface Submodule {
  tree: Tree;
  /** The git directory that had it. */
  gitDir: string;
}

/** Copies a submodule's commit from the user's clone of it into the store. `at` is its path from the checkout's root. */
export async function importSubmodule(store: Store, at: string, commit: string): Promise<Submodule> {
  for await (const gitDir of clonesOf(store, at)) {
    // Quoted, or a colon would split it.
    const env = {
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(path.join(gitDir, "objects")),
      GIT_NO_LAZY_FETCH: "1",
    };
    const found = await store.tryGit(["rev-parse", "--quiet", "--verify", `${commit}^{tree}`], { env });
    if (!found.ok) continue;
    const id = found.stdout.toString().trim();
    fs.mkdirSync(path.join(store.dir, "objects/pack"), { recursive: true });
    const pack = ["pack-objects", "--quiet", "--revs", "--window=0", "objects/pack/pack"];
    if ((await store.tryGit(pack, { env, input: `${id}\n` })).ok) return { tree: await store.treeById(id), gitDir };
  }
  throw environmentError(
    `the submodule ${at} is at commit ${commit.slice(0, 12)}, which this checkout does not have`,
    `Run \`git submodule update --init --recursive\`, then \`git -C ${shellQuote(at)} fetch origin ${commit}\`. ` +
      "In a workflow, give actions/checkout `submodules: recursive` and `fetch-depth: 0`.",
    { path: at },
  );
}

/** The clone that is checked out there, and then all that git keeps: a submodule may have moved or been removed. */
async function* clonesOf({ checkout }: Store, at: string): AsyncGenerator<string> {
  const dotGit = path.join(checkout.root, at, ".git");
  const resolved = await tryGit(["rev-parse", "--resolve-git-dir", dotGit], checkout.git);
  if (resolved.ok) yield path.resolve(checkout.root, resolved.stdout.toString().trim());
  for (const gitDir of new Set([checkout.gitDir, checkout.commonDir])) yield* gitDirsIn(path.join(gitDir, "modules"));
}

function* gitDirsIn(folder: string): Generator<string> {
  for (const entry of fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : []) {
    if (!entry.isDirectory()) continue;
    const child = path.join(folder, entry.name);
    const isGitDir = fs.existsSync(path.join(child, "HEAD"));
    if (isGitDir) yield child;
    yield* gitDirsIn(isGitDir ? path.join(child, "modules") : child);
  }
}
