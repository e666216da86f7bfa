import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { cached } from "../core/async.ts";
import { withScratch } from "../core/scratch.ts";
import { BlobReader, type BlobSink } from "./blobs.ts";
import type { Checkout } from "./checkout.ts";
import { type GitOptions, type GitResult, git, tryGit } from "./command.ts";
import { encodePath } from "./path-bytes.ts";
import { type Edits, Tree } from "./tree.ts";

type Extra = { input?: string | Buffer; env?: NodeJS.ProcessEnv };

/** Settings of the user's that would change a merge or a patch, or make git run a program or outlive Gavel. */
const NEUTRAL_CONFIG = `[core]
  bare = true
  autocrlf = false
  ignoreCase = false
  fsmonitor = false
  sparseCheckout = false
  splitIndex = false
  hooksPath = no-hooks
[merge]
  default = text
  renames = true
  directoryRenames = false
  renormalize = false
[apply]
  whitespace = nowarn
  ignoreWhitespace = no
[gc]
  auto = 0
[maintenance]
  auto = false
`;

/** Fixed, so that the same content gives the same commit. */
const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "Gavel"],
    [`GIT_${role}_EMAIL`, "gavel@localhost"],
    [`GIT_${role}_DATE`, "@1000000000 +0000"],
  ]),
);

/**
 * A private, temporary git directory that borrows the checkout's objects. Merges, snapshots and fetches
 * land here, so that the user's repository stays as it was.
 */
export class Store {
  readonly checkout: Checkout;
  readonly dir: string;
  readonly #options: GitOptions;
  readonly #trees = new Map<string, Promise<Tree>>();
  readonly #digests = new Map<string, Promise<string>>();
  #blobs?: BlobReader;
  #indexes = 0;

  /** `dir` must not exist yet. */
  constructor(checkout: Checkout, dir: string) {
    this.checkout = checkout;
    this.dir = dir;
    this.#options = { ...checkout.git, cwd: dir, env: { ...checkout.git.env, GIT_DIR: dir } };
    initialize(dir, checkout);
  }

  async git(args: string[], extra: Extra = {}): Promise<string> {
    return (await this.gitBytes(args, extra)).toString().trim();
  }

  gitBytes(args: string[], extra: Extra = {}): Promise<Buffer> {
    return git(args, this.#with(extra));
  }

  tryGit(args: string[], extra: Extra = {}): Promise<GitResult> {
    return tryGit(args, this.#with(extra));
  }

  async tree(commit: string): Promise<Tree> {
    return this.treeById(await this.treeIdOf(commit));
  }

  async treeIdOf(commit: string): Promise<string> {
    const id = /^tree (\w+)\n/.exec((await this.read(commit)).toString("latin1", 0, 80))?.[1];
    if (id === undefined) throw new Error(`${commit} is no commit`);
    return id;
  }

  treeById(id: string): Promise<Tree> {
    return cached(this.#trees, id, async () => Tree.parse(id, await this.gitBytes(["ls-tree", "-r", "-z", id])));
  }

  /** The tree `id`, read by how it differs from `near`. It is not kept: there may be thousands. */
  async treeNear(near: Tree, id: string): Promise<Tree> {
    if (id === near.id) return near;
    const diff = ["diff-tree", "-r", "-z", "--raw", "--no-renames", "--ignore-submodules=none", near.id, id];
    return near.withDiff(id, await this.gitBytes(diff));
  }

  /** Lets go of a tree's listing, for callers that go through many. */
  forget(tree: Tree): void {
    this.#trees.delete(tree.id);
  }

  /** Resolves to the blob's size. Calls made together share one round trip. */
  stream(oid: string, sink: BlobSink): Promise<number> {
    this.#blobs ??= new BlobReader(this.#options);
    return this.#blobs.stream(oid, sink);
  }

  async read(oid: string): Promise<Buffer> {
    const pieces: Buffer[] = [];
    await this.stream(oid, (piece) => pieces.push(piece));
    return Buffer.concat(pieces);
  }

  /** The SHA-256 of a blob's stored bytes. */
  sha256(oid: string): Promise<string> {
    return cached(this.#digests, oid, async () => {
      const hash = createHash("sha256");
      await this.stream(oid, (piece) => hash.update(piece));
      return hash.digest("hex");
    });
  }

  write(content: string | Buffer): Promise<string> {
    return this.git(["hash-object", "-w", "--no-filters", "--stdin"], { input: content });
  }

  commit(tree: string, parents: string[]): Promise<string> {
    const args = ["commit-tree", "--no-gpg-sign", "-m", "Snapshot", ...parents.flatMap((id) => ["-p", id]), tree];
    return this.git(args, { env: IDENTITY });
  }

  /** `tree` with the edits made. A file replaces a folder of its name, and the other way round. */
  async edit(tree: Tree, edits: Edits): Promise<Tree> {
    if (edits.size === 0) return tree;
    const deletion = `0 ${"0".repeat(tree.id.length)}`;
    const records = [...edits].map(([file, entry]) =>
      encodePath(`${entry ? `${entry.mode} ${entry.oid}` : deletion}\t${file}\0`),
    );
    return this.#inIndex(tree, async (env) => {
      await this.git(["update-index", "-z", "--add", "--replace", "--index-info"], {
        env,
        input: Buffer.concat(records),
      });
      return this.#writeTree(tree, env);
    });
  }

  /** `tree` with the patch applied, or git's reason why it does not apply. */
  patch(tree: Tree, patch: Buffer): Promise<Tree | { reason: string }> {
    return this.#inIndex(tree, async (env) => {
      const result = await this.tryGit(["apply", "--cached", "-"], { env, input: patch });
      return result.ok ? this.#writeTree(tree, env) : { reason: result.stderr };
    });
  }

  async close(): Promise<void> {
    await this.#blobs?.close();
  }

  async #inIndex<T>(tree: Tree, body: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
    const env = { GIT_INDEX_FILE: path.join(this.dir, `index-${this.#indexes++}`) };
    try {
      await this.git(["read-tree", tree.id], { env });
      return await body(env);
    } finally {
      fs.rmSync(env.GIT_INDEX_FILE, { force: true });
    }
  }

  async #writeTree(near: Tree, env: NodeJS.ProcessEnv): Promise<Tree> {
    return this.treeNear(near, await this.git(["write-tree", "--missing-ok"], { env }));
  }

  #with({ input, env }: Extra): GitOptions {
    return { ...this.#options, input, env: { ...this.#options.env, ...env } };
  }
}

/** Runs `body` with a store for the checkout, in a temporary folder that `body` may use too. */
export function withStore<T>(checkout: Checkout, body: (store: Store, scratch: string) => Promise<T>): Promise<T> {
  return withScratch(async (scratch) => {
    const store = new Store(checkout, path.join(scratch, "git"));
    try {
      return await body(store, scratch);
    } finally {
      await store.close();
    }
  });
}

function initialize(dir: string, { commonDir, objectFormat }: Checkout): void {
  for (const folder of ["objects/info", "refs", "info"]) fs.mkdirSync(path.join(dir, folder), { recursive: true });
  const files = {
    HEAD: "ref: refs/heads/none\n",
    "objects/info/alternates": `${path.join(commonDir, "objects")}\n`,
    "info/attributes": "* -text -eol -filter -ident -working-tree-encoding !merge\n",
    // The checkout's config is included for its remotes, from which a partial clone gets missing blobs.
    config: `[core]\n  repositoryFormatVersion = 1\n[extensions]\n  objectFormat = ${objectFormat}
[include]\n  path = ${JSON.stringify(path.join(commonDir, "config"))}\n${NEUTRAL_CONFIG}`,
  };
  for (const [file, content] of Object.entries(files)) fs.writeFileSync(path.join(dir, file), content);
  const shallow = path.join(commonDir, "shallow");
  if (fs.existsSync(shallow)) fs.copyFileSync(shallow, path.join(dir, "shallow"));
}
