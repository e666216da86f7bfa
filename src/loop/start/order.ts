import { braceExpand } from "minimatch";
import { type Globs, isExclusion } from "../../core/globs.ts";
import { LIMITS } from "../../core/limits.ts";
import { checkpointNamed, type Law, stageOf } from "../../law/law.ts";
import { inOrderOfNeeds, prerequisitesOf } from "../../law/needs.ts";
import type { LoopCheckpoint } from "../state/events.ts";

/** The unfinished among `ids` and all that they need; with no id, every unfinished checkpoint. */
export function orderOf(law: Law, ids: string[]): LoopCheckpoint[] {
  for (const id of ids) checkpointNamed(law, id);
  const wanted = new Set([...ids, ...prerequisitesOf(law.config, ids)]);
  const chosen = inOrderOfNeeds(law.config)
    .filter((id) => stageOf(law, id) !== "done" && (ids.length === 0 || wanted.has(id)))
    .map((id) => checkpointNamed(law, id))
    .map((checkpoint) => ({ ...checkpoint, roots: rootsOf(checkpoint.scope) }));
  return chosen.map(({ id, irreversible, roots }, position) => {
    const needs = prerequisitesOf(law.config, [id]);
    const after = chosen.slice(0, position).filter((other) => needs.has(other.id) || overlap(roots, other.roots));
    return { id, draft: stageOf(law, id) === "draft", irreversible, after: after.map((other) => other.id) };
  });
}

/** What the paths of a scope start with, given a final slash. The files do not exist yet, so the globs must tell. */
function rootsOf({ patterns }: Globs): string[] {
  return patterns
    .filter((pattern) => !isExclusion(pattern))
    .flatMap((pattern) => braceExpand(pattern, { braceExpandMax: LIMITS.globExpansions }))
    .map((glob) => glob.split("/").filter((part) => part !== "" && part !== "."))
    .map((parts) => parts.map((part) => `${part}/`).join(""))
    .map((glob) => glob.replace(/[*?].*/s, ""));
}

const overlap = (ours: string[], theirs: string[]) =>
  ours.some((one) => theirs.some((other) => one.startsWith(other) || other.startsWith(one)));
