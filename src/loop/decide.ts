import type { LoopEnd } from "../ledger/row.ts";
import { type CheckpointProgress, type HaltReason, isFinished, type Progress } from "./state/progress.ts";

export interface Halt {
  step: "halt";
  stopped: Exclude<LoopEnd["stopped"], "done">;
  /** The checkpoint that it is about, if it is about one. */
  checkpoint?: CheckpointProgress;
}

export type Decision =
  | { step: "freeze" | "attempt" | "judge"; checkpoint: CheckpointProgress }
  | { step: "wait" }
  | { step: "chain" }
  | Halt;

export interface SchedulerState {
  elapsedMs: number;
  /** The checkpoints that have a step under way. */
  busy: ReadonlySet<string>;
  /** How many may have. */
  makers: number;
}

/** What the loop does next. Every bound is decided here, and nothing is spent that this has not allowed. */
export function decide(progress: Progress, { elapsedMs, busy, makers }: SchedulerState): Decision {
  const { checkpoints, bounds, reviewed } = progress;
  const whenIdle = (decision: Decision): Decision => (busy.size > 0 ? { step: "wait" } : decision);
  if (elapsedMs >= (bounds.minutes ?? Infinity) * 60_000) return whenIdle({ step: "halt", stopped: "minutes" });

  // An attempt that is paid for gets its verdict, whatever else has run out.
  const made = checkpoints.find(({ id, stage }) => stage === "judge" && !busy.has(id));
  if (made) return { step: "judge", checkpoint: made };
  const halt = haltOf(progress);
  if (halt) return whenIdle(halt);

  const unfinished = checkpoints.filter((checkpoint) => !isFinished(checkpoint));
  if (unfinished.length === 0) return whenIdle({ step: "chain" });
  const waiting = new Set(unfinished.map(({ id }) => id));
  for (const checkpoint of busy.size < makers ? unfinished : []) {
    if (checkpoint.irreversible && !reviewed.includes(checkpoint.id))
      return whenIdle({ step: "halt", stopped: "review", checkpoint });
    if (busy.has(checkpoint.id) || checkpoint.after.some((id) => waiting.has(id))) continue;
    return { step: checkpoint.stage === "freeze" ? "freeze" : "attempt", checkpoint };
  }
  return { step: "wait" };
}

function haltOf({ checkpoints, bounds, tokens }: Progress): Halt | undefined {
  const firstWith = (reason: HaltReason) => checkpoints.find(({ haltReasons }) => haltReasons.includes(reason));
  const reasons: [Halt["stopped"], CheckpointProgress | undefined][] = [
    ["dispute", firstWith("dispute")],
    ["drift", firstWith("drift")],
    ["tokens", firstWith("unmetered")],
    ["iterations", checkpoints.find(({ stage, attempts }) => stage === "attempt" && attempts >= bounds.iterations)],
    [
      "tokens",
      tokens >= (bounds.tokens ?? Infinity) ? checkpoints.find((checkpoint) => !isFinished(checkpoint)) : undefined,
    ],
    ["spin", firstWith("spin")],
  ];
  const [stopped, checkpoint] = reasons.find(([, about]) => about) ?? [];
  return stopped && { step: "halt", stopped, checkpoint };
}
