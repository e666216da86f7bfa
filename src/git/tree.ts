import { invalidError } from "../core/errors.ts";
import { byCodeUnit } from "../core/hash.ts";
import { splitRecords } from "./path-bytes.ts";

export const MODE = { file: "100644", executable: "100755", link: "120000", submodule: "160000" } as const;

export interface Entry {
  mode: string;
  oid: string;
}

/** A path that differs between two trees. A rename is a delete and an add. */
export interface Change {
  path: string;
  before?: Entry;
  after?: Entry;
}

/** New entries by path; `undefined` deletes. */
export type Edits = ReadonlyMap<string, Entry | undefined>;

export const isRegular = (entry: Entry): boolean => entry.mode === MODE.file || entry.mode === MODE.executable;

export const sameEntry = (a?: Entry, b?: Entry): boolean => a === b || (a?.oid === b?.oid && a?.mode === b?.mode);

const isUnsafe = (path: string) => /\/(\.{0,2}|\.git)\//i.test(`/${path}/`);

/** A record of `ls-tree` stays text until its entry is asked for. The static gate asks for few. */
type Files = ReadonlyMap<string, Entry | string>;

/** Every file, link and submodule of one git tree. */
export class Tree {
  readonly id: string;
  #files: Files;
  #entries?: ReadonlyMap<string, Entry>;
  #sorted?: string[];
  /** The tree that this one was made from, and the only paths at which they can differ. */
  #origin?: { id: string; edited: string[] };

  constructor(id: string, files: Files) {
    this.id = id;
    this.#files = files;
  }

  /** Reads the output of `ls-tree -r -z`. */
  static parse(id: string, listing: Buffer): Tree {
    const files = new Map<string, string>();
    splitRecords(listing).forEach((record) => {
      const path = record.slice(record.indexOf("\t") + 1);
      if (files.has(path)) throw unsafePath(path);
      files.set(path, record);
    });
    // Joined, the paths have the same parts, and take one test.
    const paths = [...files.keys()];
    const unsafe = isUnsafe(paths.join("/")) ? paths.find(isUnsafe) : undefined;
    if (unsafe !== undefined) throw unsafePath(unsafe);
    return new Tree(id, files);
  }

  /** The tree `id`, which differs from this one by `edits`. They share what is the same. */
  with(id: string, edits: Edits): Tree {
    const files = new Map(this.#files);
    let samePaths = true;
    for (const [path, entry] of edits) {
      if (isUnsafe(path)) throw unsafePath(path);
      samePaths &&= entry !== undefined && files.has(path);
      if (entry) files.set(path, entry);
      else files.delete(path);
    }
    const tree = new Tree(id, files);
    tree.#origin = { id: this.id, edited: [...edits.keys()] };
    if (samePaths) tree.#sorted = this.#sorted;
    return tree;
  }

  get entries(): ReadonlyMap<string, Entry> {
    if (!this.#entries) {
      const entries = new Map<string, Entry>();
      this.#files.forEach((file, path) => {
        entries.set(path, entryOf(file));
      });
      this.#files = this.#entries = entries;
    }
    return this.#entries;
  }

  get size(): number {
    return this.#files.size;
  }

  get(path: string): Entry | undefined {
    const file = this.#files.get(path);
    return file === undefined ? undefined : entryOf(file);
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  hasFileOrFolder(path: string): boolean {
    return this.has(path) || this.under(`${path}/`).length > 0;
  }

  /** The paths that start with `prefix`, sorted by code unit. */
  under(prefix: string): string[] {
    this.#sorted ??= [...this.#files.keys()].sort();
    const paths = this.#sorted;
    let start = 0;
    for (let end = paths.length; start < end; ) {
      const middle = (start + end) >>> 1;
      if ((paths[middle] as string) < prefix) start = middle + 1;
      else end = middle;
    }
    let end = start;
    while (paths[end]?.startsWith(prefix)) end++;
    return paths.slice(start, end);
  }

  /** The entries below `folder`, by their paths inside it. */
  inside(folder: string): Map<string, Entry> {
    return new Map(this.under(`${folder}/`).map((path) => [path.slice(folder.length + 1), this.get(path) as Entry]));
  }

  changesTo(other: Tree): Change[] {
    if (other.id === this.id) return [];
    const paths =
      other.#origin?.id === this.id ? other.#origin.edited : new Set([...this.#files.keys(), ...other.#files.keys()]);
    const changes: Change[] = [];
    for (const path of paths) {
      const before = this.get(path);
      const after = other.get(path);
      if (!sameEntry(before, after)) changes.push({ path, before, after });
    }
    return changes.sort((a, b) => byCodeUnit(a.path, b.path));
  }
}

/** A record is `<mode> <type> <id>\t<path>`. */
function entryOf(file: Entry | string): Entry {
  if (typeof file !== "string") return file;
  return { mode: file.slice(0, 6), oid: file.slice(file.indexOf(" ", 7) + 1, file.indexOf("\t")) };
}

/** Git's own commands never write such a tree, but it stores one that was made by hand. */
export function unsafePath(path: string): Error {
  return invalidError("the tree holds an unsafe or repeated path", "Remove it; `git fsck` shows the commit.", { path });
}
