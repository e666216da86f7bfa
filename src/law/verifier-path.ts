import type { Tree } from "../git/tree.ts";
import { contractPath } from "./paths.ts";

/** A valid contract has exactly one. */
export function verifierPaths(tree: Tree, id: string): string[] {
  const prefix = contractPath(id, "verify.");
  return tree.under(prefix).filter((path) => !path.includes("/", prefix.length));
}

export const isBlackBox = (path: string): boolean => /\.verify\.ya?ml$/.test(path);
