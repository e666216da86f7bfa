import fs from "node:fs";
import path from "node:path";
import { type Finding, warningFinding } from "../core/findings.ts";
import type { Store } from "../git/store.ts";
import { MODE } from "../git/tree.ts";
import { type Law, mismatches } from "../law/law.ts";
import { contractPath } from "../law/paths.ts";
import { applied } from "../syntax/mutators.ts";
import { unifiedDiff } from "./diff.ts";
import type { Mutation } from "./mutants.ts";

/** Saves a mutant among a checkpoint's fixtures, and says where. One that is there already is left alone. */
export function promote(root: string, checkpoint: string, { id, file, edit }: Mutation): string {
  const name = promotedPrefix(checkpoint) + id;
  const text = applied(file.text, edit);
  const patch = unifiedDiff(file.path, file.text, text);
  // Git may convert the line ends inside a patch, which then no longer applies.
  const asPatch = !patch.includes("\r");
  const target = path.join(root, asPatch ? `${name}.patch` : `${name}/${file.path}`);
  if (!fs.lstatSync(target, { throwIfNoEntry: false })) {
    const mode = !asPatch && file.entry.mode === MODE.executable ? 0o777 : 0o666;
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, asPatch ? patch : text, { flag: "wx", mode });
  }
  return asPatch ? `${name}.patch` : name;
}

/**
 * How these contracts depart from their locks. A mutant that was promoted since is only a reminder: no verifier sees a
 * fixture, so the score is still the frozen contract's.
 */
export async function editsBesidesPromoted(store: Store, law: Law, ids: string[]): Promise<Finding[]> {
  const waiting = ids.flatMap((checkpoint) => {
    const locked = new Set(law.locks.get(checkpoint)?.files.map(({ path }) => path));
    const promoted = law.tree.under(promotedPrefix(checkpoint));
    return promoted.filter((path) => !locked.has(path)).map((path) => ({ checkpoint, path }));
  });
  const tree = await store.edit(law.tree, new Map(waiting.map(({ path }) => [path, undefined])));
  const reminders = waiting.map((place) =>
    warningFinding("advice", "this promoted mutant is not in the lock yet", {
      fix: `Add a case that fails on it, and run: gavel amend ${place.checkpoint} --because "<why>"`,
      ...place,
    }),
  );
  return [...(await mismatches(store, { ...law, tree }, ids)), ...reminders];
}

const promotedPrefix = (checkpoint: string) => `${contractPath(checkpoint, "fixtures")}/mutant-`;
