import { GavelError, valueOrError } from "../core/errors.ts";
import { canonicalJson, digestOf } from "../core/hash.ts";
import { mergedTree } from "../git/merge.ts";
import type { Store } from "../git/store.ts";
import { type Change, sameEntry } from "../git/tree.ts";
import { type Amendment, isAmendmentPath, parseAmendment } from "../law/amendment.ts";
import { type Law, lawPaths, loadLaw, stageOf } from "../law/law.ts";
import { contractFiles } from "../law/lock.ts";
import { idOfJsonIn, LOCKS_DIR, STATE_DIR } from "../law/paths.ts";
import { readSource } from "../law/read-file.ts";
import type { Proposal } from "../verify/entry-state.ts";

/** The facts of a pull request: the protected tree, the candidate, and what differs. */
export interface Comparison extends Proposal {
  before: Law;
  /** The changes that need approval. */
  lawChanges: Change[];
  /** The top-level keys of loop.yml that differ, less `checkpoints`. */
  changedSettings: string[];
  /** The amendments that the candidate adds, by path. */
  amendments: Map<string, Amendment | GavelError>;
}

export async function compare(
  store: Store,
  base: string,
  head: string,
  alsoClaimed: string[] = [],
): Promise<Comparison> {
  const [before, after] = (await Promise.all(
    [store.tree(base), mergedTree(store, base, head)].map(async (tree) => loadLaw(store, await tree)),
  )) as [Law, Law];
  const changes = before.tree.changesTo(after.tree);
  const isLaw = lawPaths(before, after);
  const added = changes.filter((change) => !change.before).map(({ path }) => path);
  const readAmendment = async (path: string) =>
    [path, await valueOrError(async () => parseAmendment(await readSource(store, after.tree, path)))] as const;
  return {
    base,
    head,
    before,
    after,
    changes,
    isLaw,
    claims: [...new Set([...added.flatMap((path) => idOfJsonIn(STATE_DIR, path) ?? []), ...alsoClaimed])],
    lawChanges: changes.filter((change) =>
      isLaw(change.path) ? !isFirstLock(change, before, after) : undoesDone(change, before),
    ),
    changedSettings: changedSettings(before, after),
    amendments: new Map(await Promise.all(added.filter(isAmendmentPath).map(readAmendment))),
  };
}

/** What an approval is of: these paths, with their mode and content in the candidate. */
export function digestOfChanges(kind: "law" | "drift", changes: Change[]): string | null {
  if (changes.length === 0) return null;
  return digestOf({ [kind]: changes.map(({ path, after }) => [path, after?.mode ?? null, after?.oid ?? null]) });
}

export function amendmentsOf({ amendments }: Comparison, id: string): Amendment[] {
  return [...amendments.values()].flatMap((found) =>
    found instanceof GavelError || found.checkpoint !== id ? [] : [found],
  );
}

export function verbFor({ before, after }: Change): "added" | "changed" | "deleted" {
  if (!before) return "added";
  return after ? "changed" : "deleted";
}

function undoesDone({ path, after }: Change, before: Law): boolean {
  const id = idOfJsonIn(STATE_DIR, path);
  return !after && id !== undefined && stageOf(before, id) === "done";
}

/** A person approved this draft as it stands, and the gate proves its lock anew. */
function isFirstLock(change: Change, before: Law, after: Law): boolean {
  const id = change.before ? undefined : idOfJsonIn(LOCKS_DIR, change.path);
  const [draft, frozen] = [before, after].map(({ config }) => config.checkpoints.get(id ?? ""));
  if (!draft || !frozen || draft.definition !== frozen.definition) return false;
  const files = [...contractFiles(before.tree, draft), ...contractFiles(after.tree, frozen)];
  return files.every((path) => sameEntry(before.tree.get(path), after.tree.get(path)));
}

function changedSettings(before: Law, after: Law): string[] {
  const [old, now] = [before, after].map(
    ({ config }) =>
      JSON.parse(JSON.stringify({ ...config.settings, approval: config.approval })) as Record<string, unknown>,
  );
  return Object.keys({ ...old, ...now }).filter((key) => canonicalJson(old?.[key]) !== canonicalJson(now?.[key]));
}
