import fs from "node:fs";
import path from "node:path";
import { GavelError, invalidError, valueOrError } from "../core/errors.ts";
import { resolveCommit, resolveEnds } from "../git/refs.ts";
import { uncommittedPaths } from "../git/snapshot.ts";
import type { Store } from "../git/store.ts";
import { type Law, loadLaw, mismatches } from "../law/law.ts";
import { isInLawDir } from "../law/paths.ts";
import type { Bounds } from "../loop/state/events.ts";
import { sourceOf } from "../parse/source.ts";

/** What a plan starts from, found before anything is spent. */
export interface PlanStart {
  base: string;
  law: Law;
  bounds: Bounds;
  uncommitted: number;
}

const DEFAULT_ATTEMPTS = 3;

/** The text of the file that `typed` names, or else `typed` itself. */
export function readGoal(cwd: string, typed: string): string {
  const file = path.resolve(cwd, typed);
  const isFile = fs.existsSync(file) && fs.statSync(file).isFile();
  if (!isFile && /^\S+\.(md|txt)$/i.test(typed))
    throw invalidError(`there is no file ${typed}`, "Name a file with the goal, or give the goal in words.");
  const goal = (isFile ? sourceOf(typed, fs.readFileSync(file)).text : typed).replaceAll("\r\n", "\n").trim();
  if (goal === "") throw invalidError("the goal is empty", "Say what is to be made, in words or in a file.");
  return goal;
}

export async function startOfPlan(store: Store): Promise<PlanStart> {
  const { checkout } = store;
  const [base, uncommitted] = await Promise.all([resolveCommit(checkout, "HEAD"), uncommittedPaths(checkout)]);
  const law = await loadLaw(store, await store.tree(base));
  if (law.configState === "missing" && uncommitted.some(isInLawDir))
    throw invalidError("the settings are not committed, and a plan starts from HEAD", "Commit .loop-cycle/ first.");
  const faults = [...law.problems, ...(await mismatches(store, law))];
  if (faults.length > 0) throw new GavelError(faults);

  const ends = await valueOrError(() => resolveEnds(checkout, undefined, "HEAD"));
  const protectedLaw = ends instanceof GavelError ? law : await loadLaw(store, await store.tree(ends.base));
  // A branch may lower the protected bounds, and not raise them.
  const least = (key: keyof Bounds) =>
    [protectedLaw, law].flatMap(({ config }) => config.settings.bounds[key] ?? []).sort((a, b) => a - b)[0];
  const bounds = {
    iterations: least("iterations") ?? DEFAULT_ATTEMPTS,
    tokens: least("tokens"),
    minutes: least("minutes"),
  };
  return { base, law, bounds, uncommitted: uncommitted.length };
}
