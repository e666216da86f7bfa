import { invalidError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import type { Store } from "../git/store.ts";
import { isRegular, type Tree } from "../git/tree.ts";
import { fileTooLarge, type Source, sourceOf } from "../parse/source.ts";

export async function readSource(store: Store, tree: Tree, path: string): Promise<Source> {
  return sourceOf(path, await readBytes(store, tree, path));
}

export async function readBytes(store: Store, tree: Tree, path: string): Promise<Buffer> {
  const pieces: Buffer[] = [];
  await store.stream(regularFile(tree, path), (piece, size) => {
    if (size > LIMITS.fileBytes) throw fileTooLarge(path, size);
    pieces.push(piece);
  });
  return Buffer.concat(pieces);
}

/** The blob at `path`. A link will not do: its hash would pin where it points, and not what is there. */
export function regularFile(tree: Tree, path: string): string {
  const entry = tree.get(path);
  if (!entry) throw invalidError("the file is missing", "Write it, and see that git does not ignore it.", { path });
  if (!isRegular(entry)) throw invalidError("this is a link or a submodule", "Put the file itself here.", { path });
  return entry.oid;
}
