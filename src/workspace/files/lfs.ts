import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { allOrThrow, cached } from "../../core/async.ts";
import { environmentError } from "../../core/errors.ts";
import type { Store } from "../../git/store.ts";
import { type Entry, isRegular, MODE } from "../../git/tree.ts";
import { type DiskFile, type FileMap, parentsOf } from "./file-map.ts";

const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize \d+\s*$/;
const LARGEST_POINTER = 1024;
const USES_LFS = /^[^#\n]*\sfilter=lfs(\s|$)/m;
const BATCH = 1000;

/** Finds the content that Git LFS pointers stand for. */
export class LargeFiles {
  readonly #store: Store;
  /** The SHA-256 that a blob points to, or nothing for a blob that is no pointer. */
  readonly #pointers = new Map<string, string | undefined>();
  readonly #hashes = new Map<string, Promise<string>>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The folders whose .gitattributes use LFS, with "" for the root. Elsewhere a pointer is only text. */
  async foldersIn(files: FileMap): Promise<Set<string>> {
    const folders = new Set<string>();
    for (const [file, source] of files) {
      if (!("oid" in source) || !(file === ".gitattributes" || file.endsWith("/.gitattributes"))) continue;
      if (USES_LFS.test(`${await this.#store.read(source.oid)}`)) folders.add(parentsOf(file).at(-1) ?? "");
    }
    return folders;
  }

  /** The real files for the pointers among `files`. Throws if one is in none of the git directories. */
  async resolve(files: FileMap, folders: Set<string>, gitDirs: Iterable<string>): Promise<Map<string, DiskFile>> {
    const found = new Map<string, DiskFile>();
    if (folders.size === 0) return found;
    const covered = (file: string) => ["", ...parentsOf(file)].some((folder) => folders.has(folder));
    const blobs = [...files].filter(
      (file): file is [string, Entry] => "oid" in file[1] && isRegular(file[1]) && covered(file[0]),
    );
    for (let start = 0; start < blobs.length; start += BATCH) {
      await allOrThrow(blobs.slice(start, start + BATCH).map(([, { oid }]) => this.#inspect(oid)));
    }
    for (const [file, { oid, mode }] of blobs) {
      const hash = this.#pointers.get(oid);
      if (!hash) continue;
      const from = await this.#find(file, hash, [...gitDirs]);
      found.set(file, { kind: "file", from, mode: mode === MODE.executable ? 0o755 : 0o644 });
    }
    return found;
  }

  async #inspect(oid: string): Promise<void> {
    if (this.#pointers.has(oid)) return;
    let text = "";
    await this.#store.stream(oid, (piece, size) => {
      if (size < LARGEST_POINTER) text += piece.toString("latin1");
    });
    this.#pointers.set(oid, POINTER.exec(text)?.[1]);
  }

  async #find(file: string, hash: string, gitDirs: string[]): Promise<string> {
    const stored = gitDirs.map((gitDir) => path.join(gitDir, "lfs/objects", hash.slice(0, 2), hash.slice(2, 4), hash));
    // With `lfs.storage` set the objects are elsewhere, but the checked-out file may be the right one.
    for (const candidate of [...stored, path.join(this.#store.checkout.root, file)]) {
      if (!fs.existsSync(candidate) || !fs.lstatSync(candidate).isFile()) continue;
      if ((await cached(this.#hashes, candidate, () => hashOf(candidate))) === hash) return candidate;
    }
    throw environmentError(
      `${file} is kept in Git LFS, and this checkout has no sound copy of object ${hash.slice(0, 12)}`,
      "Run `git lfs fetch --all`. In a workflow, give actions/checkout `lfs: true`, and fetch the protected branch's " +
        "objects too with `git lfs fetch origin BRANCH`.",
      { path: file },
    );
  }
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of fs.createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}
