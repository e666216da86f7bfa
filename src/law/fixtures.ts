import { invalidError } from "../core/errors.ts";
import type { Entry, Tree } from "../git/tree.ts";
import { contractPath } from "./paths.ts";

/** Plausible but wrong work: files at their repository paths, or a patch. */
export type Fixture = { name: string; path: string } & ({ files: Map<string, Entry> } | { patch: Entry });

export function fixturesOf(tree: Tree, id: string): Fixture[] {
  const folder = contractPath(id, "fixtures");
  const fixtures = new Map<string, Fixture>();
  for (const [inner, entry] of tree.inside(folder)) {
    const [first = "", ...rest] = inner.split("/");
    const path = `${folder}/${first}`;
    if (fixtures.has(path)) continue;
    if (rest.length > 0) fixtures.set(path, { name: first, path, files: tree.inside(path) });
    else if (first.endsWith(".patch"))
      fixtures.set(path, { name: first.slice(0, -".patch".length), path, patch: entry });
  }
  return [...fixtures.values()];
}

/** A loose file there is most likely a fixture that would silently count for nothing. */
export function refuseLooseFiles(tree: Tree, id: string): void {
  const folder = contractPath(id, "fixtures");
  const loose = [...tree.inside(folder).keys()].find((name) => !/\/|\.patch$|^\.|^readme\b/i.test(name));
  if (loose === undefined) return;
  const fix = `Put wrong work at its repository path under ${id}.fixtures/<name>/, or save it as <name>.patch.`;
  throw invalidError("this file is in no fixture", fix, { checkpoint: id, path: `${folder}/${loose}` });
}
