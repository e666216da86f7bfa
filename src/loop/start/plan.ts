import { invalidError } from "../../core/errors.ts";
import { type Finding, warningFinding } from "../../core/findings.ts";
import { formatList } from "../../core/text.ts";
import { resolveCommit } from "../../git/refs.ts";
import { uncommittedPaths } from "../../git/snapshot.ts";
import { sameEntry } from "../../git/tree.ts";
import { checkpointNamed, type Law, loadLaw, loadValidLaw } from "../../law/law.ts";
import { contractFiles } from "../../law/lock.ts";
import { isInLawDir } from "../../law/paths.ts";
import type { Maker } from "../maker/presets.ts";
import type { Bounds, LoopCheckpoint } from "../state/events.ts";
import { isFinished, type Progress } from "../state/progress.ts";
import { type MachineContext, refuseIfUnready } from "./machine-check.ts";
import { orderOf } from "./order.ts";
import { boundsOf, checkPreconditions, sameModelWarnings } from "./preconditions.ts";

/** What the user asked for. */
export interface LoopOptions {
  /** Default: every checkpoint that is not done. */
  ids: string[];
  reviewed: string[];
  maker?: Maker;
}

/** What a run may do, found before anything is spent. */
export interface LoopPlan {
  base: string;
  /** That of `base`. */
  law: Law;
  order: LoopCheckpoint[];
  bounds: Bounds;
  uncommitted: string[];
  warnings: Finding[];
}

/** A run starts from HEAD. One that is resumed keeps its start, and takes only the bounds from today's HEAD. */
export async function planLoop(
  machine: MachineContext,
  { ids, reviewed, maker }: LoopOptions,
  earlier?: Progress,
): Promise<LoopPlan> {
  const { store } = machine;
  const [head, uncommitted] = await Promise.all([
    resolveCommit(store.checkout, "HEAD"),
    uncommittedPaths(store.checkout),
  ]);
  const drafted = uncommitted.filter((path) => isInLawDir(path));
  const current = await loadLaw(store, await store.tree(head));
  if (!earlier && drafted.length > 0 && lacksWork(current, ids))
    throw invalidError(
      "the settings and contracts are not committed, and a run starts from HEAD",
      "Commit .loop-cycle/ first.",
    );
  const today = await loadValidLaw(store, current.tree);
  const law = earlier ? await loadLaw(store, await store.tree(earlier.base)) : today;
  for (const id of reviewed) checkpointNamed(law, id);
  if (earlier) refuseOtherWork(earlier, ids, law, today);
  const order = earlier?.checkpoints ?? orderOf(law, ids);
  const bounds = earlier ? boundsOf(today) : await checkPreconditions(store, law, order);
  await refuseIfUnready(machine, law, order);
  return {
    base: earlier?.base ?? head,
    law,
    order,
    bounds,
    uncommitted,
    warnings: [...(maker ? sameModelWarnings(law, order, maker) : []), ...drafted.slice(0, 1).map(unusedEdit)],
  };
}

/** Then what the user means is in the uncommitted law, and a run without it would be done at once. */
function lacksWork(law: Law, ids: string[]): boolean {
  const known = [...law.config.checkpoints.keys()];
  if (law.configState === "missing" || ids.some((id) => !known.includes(id))) return true;
  return law.problems.length === 0 && orderOf(law, ids).length === 0;
}

function refuseOtherWork({ checkpoints, named }: Progress, ids: string[], then: Law, now: Law): void {
  const foreign = ids.filter((id) => !named.includes(id) && !checkpoints.some((checkpoint) => checkpoint.id === id));
  if (foreign.length > 0)
    throw invalidError(`the last run is not about ${formatList(foreign)}`, "Resume it with no id, or start a new run.");
  const changed = checkpoints
    .filter((checkpoint) => !isFinished(checkpoint) && !sameContract(checkpoint.id, then, now))
    .map(({ id }) => id);
  if (changed.length > 0) {
    const fix = "Start a new run. To keep what has passed, merge the last run's branch first.";
    throw invalidError(`the contract of ${formatList(changed)} has changed since the run began`, fix);
  }
}

function sameContract(id: string, then: Law, now: Law): boolean {
  const [before, after] = [checkpointNamed(then, id), now.config.checkpoints.get(id)];
  if (before.definition !== after?.definition) return false;
  const files = [...contractFiles(then.tree, before), ...contractFiles(now.tree, after)];
  return files.every((path) => sameEntry(then.tree.get(path), now.tree.get(path)));
}

const unusedEdit = (path: string) =>
  warningFinding("advice", ".loop-cycle/ or a protected file has uncommitted changes, which a run does not use", {
    fix: "Commit them, and start a new run.",
    path,
  });
