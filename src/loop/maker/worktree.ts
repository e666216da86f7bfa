import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { environmentError, GavelError } from "../../core/errors.ts";
import { encodePath, splitRecords } from "../../git/path-bytes.ts";
import type { Store } from "../../git/store.ts";
import { type Change, MODE, type Tree } from "../../git/tree.ts";
import { isWithheld } from "../../law/paths.ts";
import { locate } from "../../workspace/files/disk.ts";
import type { FileMap } from "../../workspace/files/file-map.ts";
import { TreeLister } from "../../workspace/files/tree-lister.ts";
import { createFiles, replaceFiles } from "../../workspace/files/writer.ts";

type Git = (args: string[], input?: Buffer) => Promise<Buffer>;

/** A folder that began as a tree. It is read with Gavel's own git directory, whatever became of the `.git` in it. */
export class Worktree {
  readonly #store: Store;
  readonly #root: string;
  readonly #tree: Tree;
  #trackedFiles?: Promise<FileMap>;

  constructor(store: Store, root: string, tree: Tree) {
    this.#store = store;
    this.#root = root;
    this.#tree = tree;
  }

  get exists(): boolean {
    return fs.lstatSync(this.#root, { throwIfNoEntry: false })?.isDirectory() === true;
  }

  writtenAt(file: string): number | undefined {
    return fs.lstatSync(locate(this.#root, file), { throwIfNoEntry: false })?.mtimeMs;
  }

  async create(signal: AbortSignal): Promise<void> {
    fs.mkdirSync(this.#root);
    await createFiles({ store: this.#store, signal, root: this.#root }, [...(await this.#files())], new Set());
  }

  /** Puts the tree's own files back, and returns the paths of the others that git does not ignore. */
  async reset(signal: AbortSignal): Promise<string[]> {
    const others: string[] = [];
    const changes = await this.changes((file) => others.push(file) > 0);
    const changed = new Set(changes.map((change) => change.path));
    const files = [...(await this.#files())].filter(([file]) => changed.has(file));
    await replaceFiles({ store: this.#store, signal, root: this.#root }, new Map(files));
    return others;
  }

  /** How the folder differs from the tree now. New files that git ignores, or that `leaveOut` names, do not count. */
  async changes(leaveOut: (file: string) => boolean): Promise<Change[]> {
    if (!this.exists) return [];
    try {
      return await this.#store.withIndex((index) => this.#compare({ ...index, GIT_WORK_TREE: this.#root }, leaveOut));
    } catch (thrown) {
      if (!(thrown instanceof GavelError)) throw thrown;
      throw environmentError(
        `the maker's files cannot be read: ${thrown.message}`,
        `They are kept in ${this.#root}. Fix that there.`,
        { cause: thrown },
      );
    }
  }

  async #compare(env: NodeJS.ProcessEnv, leaveOut: (file: string) => boolean): Promise<Change[]> {
    const git: Git = (args, input) => this.#store.gitBytes(["-C", this.#root, ...args], { env, input });
    await git(["read-tree", this.#tree.id]);
    if (this.#tree.size > 0) await git(["add", "--update"]);
    const { files: others, markers } = await this.#untracked(git);
    const added = [...markers, ...others.filter((file) => !leaveOut(file))];
    // No marker is on disk, so `--remove` takes them out again.
    if (added.length > 0)
      await git(["update-index", "-z", "--add", "--remove", "--replace", "--stdin"], asRecords(added));
    const now = await this.#store.treeNear(this.#tree, (await git(["write-tree"])).toString().trim());
    const files = await this.#files();
    return this.#tree.changesTo(now).filter((change) => !this.#isLargeFileAsGiven(files, change));
  }

  /**
   * Git does not look into a repository inside another, as project generators leave them, unless the index has a path
   * in it. So each gets a marker there.
   */
  async #untracked(git: Git): Promise<{ files: string[]; markers: string[] }> {
    const markers: string[] = [];
    for (const name = randomUUID(); ; ) {
      const listed = splitRecords(await git(["ls-files", "-z", "--others", "--exclude-standard"]));
      const files = listed.filter((file) => !file.endsWith("/"));
      const fresh = listed
        .filter((file) => file.endsWith("/") && !markers.includes(file + name))
        .map((folder) => folder + name);
      if (fresh.length === 0) return { files, markers };
      const empty = await this.#store.write("");
      await git(
        ["update-index", "-z", "--add", "--index-info"],
        asRecords(fresh.map((file) => `${MODE.file} ${empty}\t${file}`)),
      );
      markers.push(...fresh);
    }
  }

  #files(): Promise<FileMap> {
    this.#trackedFiles ??= new TreeLister(this.#store, isWithheld).list(this.#tree).then(({ tracked }) => tracked);
    return this.#trackedFiles;
  }

  /** The tree holds an LFS pointer where the folder holds the content. */
  #isLargeFileAsGiven(files: FileMap, { path: file, before, after }: Change): boolean {
    const source = files.get(file);
    if (!source || !("from" in source) || before?.mode !== after?.mode) return false;
    return fs.readFileSync(encodePath(source.from)).equals(fs.readFileSync(locate(this.#root, file)));
  }
}

const asRecords = (lines: string[]) => Buffer.concat(lines.map((line) => encodePath(`${line}\0`)));
