import type { EventData, EventOf, Landing, LoopCheckpoint, RunSettings } from "./events.ts";

/** Where a run stands, from its events alone. */
export interface Progress extends RunSettings {
  base: string;
  /** The checkpoints that the user asked for by name. */
  named: string[];
  /** The run's commits, oldest first. */
  commits: string[];
  /** The last of them, or else `base`. */
  tip: string;
  checkpoints: CheckpointProgress[];
  attempts: number;
  /** Those of the makers and of the judges. */
  tokens: number;
}

/** Where one checkpoint stands. */
export interface CheckpointProgress extends LoopCheckpoint {
  /** The step that is next, or under way. */
  stage: "freeze" | "attempt" | "making" | "judge" | "finished";
  attempts: number;
  makerDir?: EventOf<"preparing">;
  /** The latest attempt that began. */
  begun?: EventOf<"attempt-started">;
  /** The latest attempt that ended. */
  work?: EventOf<"attempt-ended"> & { base: string; undo: string[] };
  ruling?: EventOf<"ruled">;
  /** The latest attempt that the gate could not rule on. */
  unruled?: number;
  /** That of the latest failure of a maker that ran to its end. */
  signature?: string | null;
  /** Reasons to halt that stand until a person has been told of them. */
  objections: HaltReason[];
}

export type HaltReason = "dispute" | "drift" | "spin" | "unmetered";

export function progressOf([first, ...events]: readonly EventData[]): Progress {
  if (first?.type !== "started") throw new Error("the run has not started");
  const { order, base, named } = first;
  const checkpoints = order.map(
    (stop): CheckpointProgress => ({ ...stop, stage: stop.draft ? "freeze" : "attempt", attempts: 0, objections: [] }),
  );
  const progress: Progress = {
    ...termsOf(first),
    base,
    named,
    checkpoints,
    commits: [],
    tip: base,
    attempts: 0,
    tokens: 0,
  };
  const byId = new Map(checkpoints.map((checkpoint) => [checkpoint.id, checkpoint]));
  for (const event of events) {
    const checkpoint = "checkpoint" in event ? byId.get(event.checkpoint) : undefined;
    if (checkpoint) advance(progress, checkpoint, event);
    else if (event.type === "panel") progress.tokens += event.tokens;
    else if (event.type === "resumed") {
      Object.assign(progress, termsOf(event), { reviewed: [...progress.reviewed, ...event.reviewed] });
    } else if (event.type === "ended") {
      // Whoever resumes after a halt has seen its reason. A cancel or an error tells of none.
      if (!["cancelled", "error", "fail"].includes(event.stopped)) for (const each of checkpoints) each.objections = [];
    }
  }
  return progress;
}

export const isFinished = ({ stage }: CheckpointProgress): boolean => stage === "finished";

function termsOf({ branch, bounds, maker, reviewed, uncommitted }: RunSettings): RunSettings {
  return { branch, bounds, maker, reviewed, uncommitted };
}

function advance(progress: Progress, checkpoint: CheckpointProgress, event: EventData): void {
  switch (event.type) {
    case "frozen":
      checkpoint.stage = event.finished ? "finished" : "attempt";
      land(progress, event.landed);
      break;
    case "preparing":
      checkpoint.makerDir = event;
      break;
    case "attempt-started":
      checkpoint.stage = "making";
      checkpoint.begun = event;
      checkpoint.attempts++;
      progress.attempts++;
      break;
    case "attempt-ended":
      endAttempt(progress, checkpoint, event);
      break;
    case "unruled":
      checkpoint.unruled = event.attempt;
      break;
    case "ruled":
      takeRuling(checkpoint, event);
      if (event.landed) land(progress, event.landed);
  }
}

function endAttempt(progress: Progress, checkpoint: CheckpointProgress, event: EventOf<"attempt-ended">): void {
  const { tokens, interrupted, changed, dispute } = event;
  progress.tokens += tokens ?? 0;
  checkpoint.work = { ...event, base: checkpoint.begun?.base ?? progress.tip, undo: [] };
  checkpoint.stage = dispute !== undefined || (interrupted && !changed) ? "attempt" : "judge";
  if (dispute !== undefined) checkpoint.objections.push("dispute");
  if (tokens === null && !interrupted && progress.bounds.tokens !== undefined) checkpoint.objections.push("unmetered");
}

function takeRuling(checkpoint: CheckpointProgress, event: EventOf<"ruled">): void {
  checkpoint.stage = event.outcome === "pass" ? "finished" : "attempt";
  checkpoint.ruling = event;
  if (checkpoint.work) checkpoint.work.undo = event.undo;
  if (event.outcome === "drift") checkpoint.objections.push("drift");
  // Work that was cut off says nothing of whether the maker is stuck.
  if (event.outcome === "pass" || checkpoint.work?.interrupted) return;
  if (event.outcome === "fail" && event.signature === checkpoint.signature) checkpoint.objections.push("spin");
  checkpoint.signature = event.signature;
}

function land(progress: Progress, { commit, branch }: Landing): void {
  progress.commits.push(commit);
  progress.tip = commit;
  progress.branch = branch;
}
