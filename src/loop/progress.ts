import type { EventOf, Happening, Landing, Stop, Terms } from "./events.ts";

/** Where a run stands, from its events alone. */
export interface Progress extends Terms {
  base: string;
  /** The checkpoints that the user asked for by name. */
  named: string[];
  /** The run's commits, oldest first. */
  commits: string[];
  /** The last of them, or else `base`. */
  tip: string;
  lanes: Lane[];
  attempts: number;
  /** Those of the makers and of the judges. */
  tokens: number;
}

/** Where one checkpoint stands. */
export interface Lane extends Stop {
  /** The step that is next, or under way. */
  stage: "freeze" | "attempt" | "making" | "judge" | "finished";
  attempts: number;
  workshop?: EventOf<"preparing">;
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
  objections: Objection[];
}

export type Objection = "dispute" | "drift" | "spin" | "unmetered";

export function progressOf([first, ...events]: readonly Happening[]): Progress {
  if (first?.type !== "started") throw new Error("the run has not started");
  const { order, base, named } = first;
  const lanes = order.map(
    (stop): Lane => ({ ...stop, stage: stop.draft ? "freeze" : "attempt", attempts: 0, objections: [] }),
  );
  const progress: Progress = { ...termsOf(first), base, named, lanes, commits: [], tip: base, attempts: 0, tokens: 0 };
  const byId = new Map(lanes.map((lane) => [lane.id, lane]));
  for (const event of events) {
    const lane = "checkpoint" in event ? byId.get(event.checkpoint) : undefined;
    if (lane) advance(progress, lane, event);
    else if (event.type === "panel") progress.tokens += event.tokens;
    else if (event.type === "resumed") {
      Object.assign(progress, termsOf(event), { reviewed: [...progress.reviewed, ...event.reviewed] });
    } else if (event.type === "ended") {
      // Whoever resumes after a halt has seen its reason. A cancel or an error tells of none.
      if (!["cancelled", "error", "fail"].includes(event.stopped)) for (const each of lanes) each.objections = [];
    }
  }
  return progress;
}

export const isFinished = ({ stage }: Lane): boolean => stage === "finished";

function termsOf({ branch, bounds, maker, reviewed, uncommitted }: Terms): Terms {
  return { branch, bounds, maker, reviewed, uncommitted };
}

function advance(progress: Progress, lane: Lane, event: Happening): void {
  switch (event.type) {
    case "frozen":
      lane.stage = event.finished ? "finished" : "attempt";
      land(progress, event.landed);
      break;
    case "preparing":
      lane.workshop = event;
      break;
    case "attempt-started":
      lane.stage = "making";
      lane.begun = event;
      lane.attempts++;
      progress.attempts++;
      break;
    case "attempt-ended":
      endAttempt(progress, lane, event);
      break;
    case "unruled":
      lane.unruled = event.attempt;
      break;
    case "ruled":
      takeRuling(lane, event);
      if (event.landed) land(progress, event.landed);
  }
}

function endAttempt(progress: Progress, lane: Lane, event: EventOf<"attempt-ended">): void {
  const { tokens, interrupted, changed, dispute } = event;
  progress.tokens += tokens ?? 0;
  lane.work = { ...event, base: lane.begun?.base ?? progress.tip, undo: [] };
  lane.stage = dispute !== undefined || (interrupted && !changed) ? "attempt" : "judge";
  if (dispute !== undefined) lane.objections.push("dispute");
  if (tokens === null && !interrupted && progress.bounds.tokens !== undefined) lane.objections.push("unmetered");
}

function takeRuling(lane: Lane, event: EventOf<"ruled">): void {
  lane.stage = event.outcome === "pass" ? "finished" : "attempt";
  lane.ruling = event;
  if (lane.work) lane.work.undo = event.undo;
  if (event.outcome === "drift") lane.objections.push("drift");
  // Work that was cut off says nothing of whether the maker is stuck.
  if (event.outcome === "pass" || lane.work?.interrupted) return;
  if (event.outcome === "fail" && event.signature === lane.signature) lane.objections.push("spin");
  lane.signature = event.signature;
}

function land(progress: Progress, { commit, branch }: Landing): void {
  progress.commits.push(commit);
  progress.tip = commit;
  progress.branch = branch;
}
