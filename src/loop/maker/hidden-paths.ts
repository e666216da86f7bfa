import type { Store } from "../../git/store.ts";
import type { Tree } from "../../git/tree.ts";
import type { Law } from "../../law/law.ts";
import { contractPath, isInLawDir } from "../../law/paths.ts";
import { namedBySetup } from "./setup.ts";

const TOLD = ["spec.md", "schema.json", "artifacts.md"];

/**
 * Tells which paths a maker never gets: of each contract, all but spec, schema and artifacts, and with them locks
 * and amendments, which name cases. What a contract protects is mostly its tests; an input of set-up is not.
 */
export function withheldUnder({ tree, config, configPath, locks }: Law): (path: string) => boolean {
  const checkpoints = [...config.checkpoints.values()];
  const told = new Set([configPath, ...checkpoints.flatMap(({ id }) => TOLD.map((part) => contractPath(id, part)))]);
  const guarded = new Set([
    ...checkpoints.flatMap(({ protects }) => protects.in(tree)),
    ...[...locks.values()].flatMap(({ files }) => files.map(({ path }) => path)),
  ]);
  const isInput = namedBySetup({ config }, "inputs");
  return (path) => !told.has(path) && (isInLawDir(path) || (guarded.has(path) && !isInput(path)));
}

/** `tree` as a maker sees it. */
export function viewOf(store: Store, law: Law, tree: Tree): Promise<Tree> {
  const withheld = [...tree.entries.keys()].filter(withheldUnder(law));
  return store.edit(tree, new Map(withheld.map((path) => [path, undefined])));
}
