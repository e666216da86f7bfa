import { cached } from "../../core/async.ts";
import type { Store } from "../../git/store.ts";
import { type Entry, MODE, type Tree } from "../../git/tree.ts";
import type { FileMap, FileSource } from "./file-map.ts";
import { LargeFiles } from "./lfs.ts";
import { importSubmodule, type Submodule } from "./submodules.ts";

/** File maps are large, and a proof or a mutation run goes through many trees. */
const REMEMBERED = 4;

/** Turns trees into what a workspace holds of them: no withheld file, and the content of submodules and LFS files. */
export class TreeLister {
  readonly #store: Store;
  readonly #isWithheld: (path: string) => boolean;
  readonly #largeFiles: LargeFiles;
  readonly #gitDirs: Set<string>;
  readonly #submodules = new Map<string, Promise<Submodule>>();
  readonly #byTree = new Map<string, Promise<{ files: FileMap; lfsFolders: Set<string> }>>();

  constructor(store: Store, isWithheld: (path: string) => boolean) {
    this.#isWithheld = isWithheld;
    this.#store = store;
    this.#largeFiles = new LargeFiles(store);
    this.#gitDirs = new Set([store.checkout.commonDir]);
  }

  async list(
    tree: Tree,
    overlay: ReadonlyMap<string, Entry> = new Map(),
  ): Promise<{ tracked: FileMap; overlay: FileMap }> {
    const listed = cached(this.#byTree, tree.id, async () => {
      const files = await this.#flatten(tree.entries, this.#isWithheld);
      const lfsFolders = await this.#largeFiles.foldersIn(files);
      return { files: await this.#withLargeFiles(files, lfsFolders), lfsFolders };
    });
    const [oldest] = this.#byTree.keys();
    if (oldest && this.#byTree.size > REMEMBERED) this.#byTree.delete(oldest);
    const { files, lfsFolders } = await listed;
    return {
      tracked: files,
      overlay: await this.#withLargeFiles(await this.#flatten(overlay, () => false), lfsFolders),
    };
  }

  async #flatten(
    entries: ReadonlyMap<string, Entry>,
    leaveOut: (path: string) => boolean,
  ): Promise<Map<string, FileSource>> {
    const files = new Map<string, FileSource>();
    const add = async (prefix: string, inside: ReadonlyMap<string, Entry>) => {
      for (const [name, entry] of inside) {
        const path = prefix + name;
        if (leaveOut(path)) continue;
        if (entry.mode !== MODE.submodule) {
          files.set(path, entry);
          continue;
        }
        const { tree, gitDir } = await cached(this.#submodules, entry.oid, () =>
          importSubmodule(this.#store, path, entry.oid),
        );
        this.#gitDirs.add(gitDir);
        if (tree.size === 0) files.set(path, { kind: "folder" });
        await add(`${path}/`, tree.entries);
      }
    };
    await add("", entries);
    return files;
  }

  async #withLargeFiles(files: Map<string, FileSource>, folders: Set<string>): Promise<FileMap> {
    for (const [path, copy] of await this.#largeFiles.resolve(files, folders, this.#gitDirs)) files.set(path, copy);
    return files;
  }
}
