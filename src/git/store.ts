import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { cached } from "../core/async.ts";
import { saveFile } from "../core/files.ts";
import { withScratch } from "../core/scratch.ts";
import { BlobReader, type BlobSink } from "./blobs.ts";
import type { Checkout } from "./checkout.ts";
import { type GitOptions, type GitResult, git, tryGit } from "./command.ts";
import { diffFolders, editFolders, type Objects } from "./folders.ts";
import { GAVEL_AUTHOR } from "./identity.ts";
import { initialize } from "./initialize.ts";
import { TREE_LIMIT } from "./limits.ts";
import { type Edits, Tree } from "./tree.ts";

type Extra = Partial<Pick<GitOptions, "input" | "env" | "limit">>;

/** Fixed, so that the same content gives the same commit. */
const IDENTITY = `${GAVEL_AUTHOR} 1000000000 +0000`;

/** Git holds a smaller blob in memory, whole. */
const STREAMING = ["-c", "core.bigFileThreshold=16m"];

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
  readonly #folders: Objects = {
    read: (oid) => this.read(oid),
    idOf: (content) => this.#idOf(framed("tree", content)),
    write: (content) => this.#put("tree", content),
  };
  readonly #blobs: BlobReader;
  #indexes = 0;

  /** `dir` must not exist yet. */
  constructor(checkout: Checkout, dir: string) {
    this.checkout = checkout;
    this.dir = dir;
    this.#options = { ...checkout.git, cwd: dir, env: { ...checkout.git.env, GIT_DIR: dir } };
    initialize(dir, checkout);
    // Started now, so that it is ready by the first read.
    this.#blobs = new BlobReader(this.#options);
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
    return (await this.headerOf(commit)).tree;
  }

  async headerOf(commit: string): Promise<{ tree: string; firstParent?: string }> {
    const start = (await this.read(commit)).toString("latin1", 0, 160);
    const [, tree, firstParent] = /^tree (\w+)\n(?:parent (\w+)\n)?/.exec(start) ?? [];
    if (tree === undefined) throw new Error(`${commit} is no commit`);
    return { tree, firstParent };
  }

  treeById(id: string): Promise<Tree> {
    return cached(this.#trees, id, () => this.#list(id));
  }

  /** The tree `id`, read by how it differs from `near`. It is not kept: there may be thousands. */
  async treeNear(near: Tree, id: string): Promise<Tree> {
    if (id === near.id) return near;
    const edits = await diffFolders(this.#folders, near.id, id);
    const tree = edits ? near.with(id, edits) : await this.#list(id);
    if (tree.size > TREE_LIMIT.most) throw TREE_LIMIT.refusal();
    return tree;
  }

  /** Lets go of a tree's listing, for callers that go through many. */
  forget(tree: Tree): void {
    this.#trees.delete(tree.id);
  }

  /** Resolves to the blob's size. Calls made together share one round trip. */
  stream(oid: string, sink: BlobSink): Promise<number> {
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

  async write(content: string | Buffer): Promise<string> {
    return this.#put("blob", content);
  }

  /** Stores a file that may be too large to hold in memory. */
  writeFrom(file: string): Promise<string> {
    return this.git([...STREAMING, "hash-object", "-w", "--no-filters", "--", file]);
  }

  async commit(tree: string, parents: string[]): Promise<string> {
    const lineage = [`tree ${tree}`, ...[...new Set(parents)].map((id) => `parent ${id}`)];
    return this.#put("commit", `${lineage.join("\n")}\nauthor ${IDENTITY}\ncommitter ${IDENTITY}\n\nSnapshot\n`);
  }

  /** `tree` with the edits made. A file replaces a folder of its name, and the other way round. */
  async edit(tree: Tree, edits: Edits): Promise<Tree> {
    return edits.size === 0 ? tree : this.treeNear(tree, await editFolders(this.#folders, tree.id, edits));
  }

  /** `tree` with the patch applied, or git's reason why it does not apply. */
  patch(tree: Tree, patch: Buffer): Promise<Tree | { reason: string }> {
    return this.withIndex(async (env) => {
      await this.git(["read-tree", tree.id], { env });
      const result = await this.tryGit(["apply", "--cached", "-"], { env, input: patch });
      if (!result.ok) return { reason: result.stderr };
      return await this.treeNear(tree, await this.git(["write-tree", "--missing-ok"], { env }));
    });
  }

  /** Has git write the stored bytes of `tree` into an empty folder, links as plain files. False if it did not finish. */
  checkOut(tree: Tree, folder: string): Promise<boolean> {
    // With no link, no write can be led astray. Workers would outlive a cancelled git.
    const settings = ["-c", "core.symlinks=false", "-c", "checkout.workers=1"];
    const args = [...settings, "read-tree", "--reset", "-u", "--no-recurse-submodules", tree.id];
    return this.withIndex(async (env) => (await this.tryGit(args, { env: { ...env, GIT_WORK_TREE: folder } })).ok);
  }

  /** Copies into the user's repository the objects of `commit` that `known`, which it has, does not reach. */
  async copyToCheckout(commit: string, known?: string): Promise<void> {
    const revisions = `${commit}\n${known ? `^${known}\n` : ""}`;
    const stem = path.join(fs.mkdtempSync(path.join(this.dir, "copy-")), "objects");
    const name = await this.git(
      [...STREAMING, "-c", "pack.packSizeLimit=0", "pack-objects", "--quiet", "--revs", stem],
      { input: revisions },
    );
    const input = fs.createReadStream(`${stem}-${name}.pack`);
    await git([...STREAMING, "unpack-objects", "-q"], { ...this.checkout.git, input });
  }

  /** Runs `body` with the variables that give git an index of its own. */
  async withIndex<T>(body: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
    const index = path.join(this.dir, `index-${this.#indexes++}`);
    try {
      return await body({ GIT_INDEX_FILE: index });
    } finally {
      fs.rmSync(index, { force: true });
    }
  }

  async close(): Promise<void> {
    await this.#blobs.close();
  }

  async #list(id: string): Promise<Tree> {
    return Tree.parse(id, await this.gitBytes(["ls-tree", "-r", "-z", id], { limit: TREE_LIMIT }));
  }

  /** Writes a loose object. To start git for that takes far longer than the writing. */
  #put(type: string, content: string | Buffer): string {
    const object = framed(type, content);
    const id = this.#idOf(object);
    const file = path.join(this.dir, "objects", id.slice(0, 2), id.slice(2));
    // Loaded late: most gates write no object.
    const { deflateSync } = process.getBuiltinModule("node:zlib");
    if (!fs.existsSync(file)) saveFile(file, deflateSync(object, { level: 1 }));
    return id;
  }

  #idOf(object: Buffer): string {
    return createHash(this.checkout.objectFormat).update(object).digest("hex");
  }

  #with({ env, ...rest }: Extra): GitOptions {
    return { ...this.#options, ...rest, env: { ...this.#options.env, ...env } };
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

const framed = (type: string, content: string | Buffer) =>
  Buffer.concat([Buffer.from(`${type} ${Buffer.byteLength(content)}\0`), Buffer.from(content)]);
