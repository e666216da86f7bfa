import { invalid } from "../core/errors.ts";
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

const UNSAFE_PART = /(^|\/)(\.{0,2}|\.git)(\/|$)/i;

/** Every file, link and submodule of one git tree. */
export class Tree {
  readonly id: string;
  readonly entries: ReadonlyMap<string, Entry>;
  #sorted?: string[];
  /** The tree that this one was made from, and the only paths at which they can differ. */
  #origin?: { id: string; edited: string[] };

  constructor(id: string, entries: ReadonlyMap<string, Entry>) {
    this.id = id;
    this.entries = entries;
  }

  /** Reads the output of `ls-tree -r -z`. */
  static parse(id: string, listing: Buffer): Tree {
    const entries = new Map<string, Entry>();
    for (const record of splitRecords(listing)) {
      const tab = record.indexOf("\t");
      const path = record.slice(tab + 1);
      if (UNSAFE_PART.test(path) || entries.has(path)) throw unsafePath(path);
      entries.set(path, { mode: record.slice(0, 6), oid: record.slice(tab - id.length, tab) });
    }
    return new Tree(id, entries);
  }

  /** The tree `id`, which differs from this one by `edits`. They share what is the same. */
  with(id: string, edits: Edits): Tree {
    const entries = new Map(this.entries);
    for (const [path, entry] of edits) {
      if (UNSAFE_PART.test(path)) throw unsafePath(path);
      if (entry) entries.set(path, entry);
      else entries.delete(path);
    }
    const tree = new Tree(id, entries);
    tree.#origin = { id: this.id, edited: [...edits.keys()] };
    return tree;
  }

  get(path: string): Entry | undefined {
    return this.entries.get(path);
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  hasFileOrFolder(path: string): boolean {
    return this.has(path) || this.under(`${path}/`).length > 0;
  }

  /** The paths that start with `prefix`, sorted by code unit. */
  under(prefix: string): string[] {
    this.#sorted ??= [...this.entries.keys()].sort();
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
      other.#origin?.id === this.id ? other.#origin.edited : new Set([...this.entries.keys(), ...other.entries.keys()]);
    const changes: Change[] = [];
    for (const path of paths) {
      const before = this.get(path);
      const after = other.get(path);
      if (!sameEntry(before, after)) changes.push({ path, before, after });
    }
    return changes.sort((a, b) => byCodeUnit(a.path, b.path));
  }
}

/** Git's own commands never write such a tree, but it stores one that was made by hand. */
export function unsafePath(path: string): Error {
  return invalid("the tree holds an unsafe or repeated path", "Remove it; `git fsck` shows the commit.", { path });
}
