import * as z from "zod/mini";
import { invalidError } from "../core/errors.ts";
import { type Finding, KIND } from "../core/findings.ts";
import { digestOf, sha256 } from "../core/hash.ts";
import { LIMITS, megabytes } from "../core/limits.ts";
import { plural } from "../core/text.ts";
import type { Store } from "../git/store.ts";
import { type Entry, MODE, type Tree } from "../git/tree.ts";
import { tryJson } from "../parse/json.ts";
import type { Source } from "../parse/source.ts";
import { contractPath, LAW_DIR, lockPath } from "./paths.ts";
import type { Checkpoint } from "./settings.ts";

const lockSchema = z.object({
  version: z.literal(1),
  checkpoint: z.string(),
  hash: z.string(),
  definition: z.string(),
  files: z.array(z.object({ path: z.string(), mode: z.string(), sha256: z.string() })),
  cases: z.array(z.string()),
  /** The contract's commands of several lines stop at their first failure. In a lock without it, they go on. */
  stops_at_failure: z.optional(z.literal(true)),
});

export type Lock = z.output<typeof lockSchema>;

/** Such a lock cannot be read, and is not damaged. */
export const isOfNewerLock = (finding: Finding): boolean => finding[KIND]?.name === "newer-lock";

export function parseLock(source: Source, id: string): Lock {
  const place = { checkpoint: id, path: source.path };
  const fix = "Restore the lock from git. Only `gavel freeze` and `gavel amend` write one.";
  const json = tryJson(source);
  if ("fault" in json) throw invalidError(`the lock is ${json.fault}`, fix, { ...place, line: json.line });
  const version = (json.value as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > 1) {
    throw invalidError(`the lock has version ${version}, which is newer than this Gavel reads`, "Upgrade Gavel.", {
      ...place,
      kind: { name: "newer-lock" },
    });
  }
  const result = lockSchema.safeParse(json.value);
  if (result.success) return result.data;
  throw invalidError(`the lock is damaged at ${result.error.issues[0]?.path.join(".") || "its root"}`, fix, place);
}

export const formatLock = (lock: Lock): string => `${JSON.stringify(lock, null, 2)}\n`;

/** The lock of a contract as it stands in `tree`. A rubric's `bar` is frozen with it. */
export async function makeLock(
  store: Store,
  tree: Tree,
  checkpoint: Checkpoint,
  cases: string[],
  bar?: string,
  stopsAtFailure = false,
): Promise<Lock> {
  const paths = new Set([...contractFiles(tree, checkpoint), ...(bar ? [bar] : [])]);
  const files = await fingerprints(store, tree, [...paths].sort());
  const content = {
    definition: checkpoint.definition,
    files,
    cases: cases.toSorted(),
    ...(stopsAtFailure && { stops_at_failure: true as const }),
  };
  return readable({ version: 1, checkpoint: checkpoint.id, hash: hashOf(content), ...content });
}

/** A lock past the limit would make the whole law unreadable once it was written. */
function readable(lock: Lock): Lock {
  const bytes = Buffer.byteLength(formatLock(lock));
  if (bytes <= LIMITS.fileBytes) return lock;
  const held = `${plural(lock.cases.length, "case")} and ${plural(lock.files.length, "file")}`;
  throw invalidError(
    `with ${held} the lock would have ${megabytes(bytes)}, over the limit of ${megabytes(LIMITS.fileBytes)}`,
    "Give the cases shorter names, or split the checkpoint so that each part has fewer cases and protected files.",
    { checkpoint: lock.checkpoint, path: lockPath(lock.checkpoint) },
  );
}

/** `contracts/<id>.*`, and what `protects` matches outside `.loop-cycle`, sorted. */
export function contractFiles(tree: Tree, { id, protects }: Checkpoint): string[] {
  const outside = protects.in(tree).filter((path) => !path.startsWith(`${LAW_DIR}/`));
  return [...tree.under(contractPath(id, "")), ...outside].sort();
}

export interface Difference {
  /** Absent when it is the entry in loop.yml, or the lock itself. */
  path?: string;
  what: string;
}

/** How the contract in `tree` departs from its lock. A new file that merely matches `protects` is no part of it. */
export async function differencesFrom(
  lock: Lock,
  store: Store,
  tree: Tree,
  checkpoint: Checkpoint,
): Promise<Difference[]> {
  const differences: Difference[] = [];
  if (lock.hash !== hashOf(lock) || lock.checkpoint !== checkpoint.id)
    differences.push({ what: "the lock was edited by hand" });
  if (lock.definition !== checkpoint.definition) differences.push({ what: "its entry in loop.yml changed" });
  const locked = new Map(lock.files.map((file) => [file.path, file]));
  const paths = [...new Set([...tree.under(contractPath(checkpoint.id, "")), ...locked.keys()])].sort();
  const present = paths.filter((path) => tree.has(path));
  for (const { path, mode, sha256 } of await fingerprints(store, tree, present)) {
    const then = locked.get(path);
    if (!then) differences.push({ path, what: `${path} is new` });
    else if (then.sha256 !== sha256) differences.push({ path, what: `${path} changed` });
    else if (then.mode !== mode) differences.push({ path, what: `${path} changed its mode` });
  }
  for (const path of paths) if (!tree.has(path)) differences.push({ path, what: `${path} is gone` });
  return differences;
}

/** The names in `names` that `others` does not cover. A repeated name counts each time. */
export function casesNotIn(names: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const name of others) left.set(name, (left.get(name) ?? 0) + 1);
  return names.filter((name) => {
    const count = left.get(name) ?? 0;
    left.set(name, count - 1);
    return count <= 0;
  });
}

function hashOf({ cases, definition, files, stops_at_failure }: Omit<Lock, "version" | "checkpoint" | "hash">): string {
  return `sha256:${digestOf({ cases, definition, files, ...(stops_at_failure && { stops_at_failure }) })}`;
}

function fingerprints(store: Store, tree: Tree, paths: string[]): Promise<Lock["files"]> {
  return Promise.all(
    paths.map(async (path) => {
      const { mode, oid } = tree.get(path) as Entry;
      // A submodule has no bytes here, only the id of a commit.
      return { path, mode, sha256: mode === MODE.submodule ? sha256(oid) : await store.sha256(oid) };
    }),
  );
}
