import type { LoopEnd } from "../ledger/row.ts";
import { isFinished, type Lane, type Objection, type Progress } from "./progress.ts";

export interface Halt {
  step: "halt";
  stopped: Exclude<LoopEnd["stopped"], "done">;
  /** The checkpoint that it is about, if it is about one. */
  lane?: Lane;
}

export type Decision =
  { step: "freeze" | "attempt" | "judge"; lane: Lane } | { step: "wait" } | { step: "chain" } | Halt;

export interface Moment {
  elapsedMs: number;
  /** The checkpoints that have a step under way. */
  busy: ReadonlySet<string>;
  /** How many may have. */
  makers: number;
}

/** What the loop does next. Every bound is decided here, and nothing is spent that this has not allowed. */
export function decide(progress: Progress, { elapsedMs, busy, makers }: Moment): Decision {
  const { lanes, bounds, reviewed } = progress;
  const whenIdle = (decision: Decision): Decision => (busy.size > 0 ? { step: "wait" } : decision);
  if (elapsedMs >= (bounds.minutes ?? Infinity) * 60_000) return whenIdle({ step: "halt", stopped: "minutes" });

  // An attempt that is paid for gets its verdict, whatever else has run out.
  const made = lanes.find(({ id, stage }) => stage === "judge" && !busy.has(id));
  if (made) return { step: "judge", lane: made };
  const halt = haltOf(progress);
  if (halt) return whenIdle(halt);

  const unfinished = lanes.filter((lane) => !isFinished(lane));
  if (unfinished.length === 0) return whenIdle({ step: "chain" });
  const waiting = new Set(unfinished.map(({ id }) => id));
  for (const lane of busy.size < makers ? unfinished : []) {
    if (lane.irreversible && !reviewed.includes(lane.id)) return whenIdle({ step: "halt", stopped: "review", lane });
    if (busy.has(lane.id) || lane.after.some((id) => waiting.has(id))) continue;
    return { step: lane.stage === "freeze" ? "freeze" : "attempt", lane };
  }
  return { step: "wait" };
}

function haltOf({ lanes, bounds, tokens }: Progress): Halt | undefined {
  const objecting = (objection: Objection) => lanes.find(({ objections }) => objections.includes(objection));
  const reasons: [Halt["stopped"], Lane | undefined][] = [
    ["dispute", objecting("dispute")],
    ["drift", objecting("drift")],
    ["tokens", objecting("unmetered")],
    ["iterations", lanes.find(({ stage, attempts }) => stage === "attempt" && attempts >= bounds.iterations)],
    ["tokens", tokens >= (bounds.tokens ?? Infinity) ? lanes.find((lane) => !isFinished(lane)) : undefined],
    ["spin", objecting("spin")],
  ];
  const [stopped, lane] = reasons.find(([, about]) => about) ?? [];
  return stopped && { step: "halt", stopped, lane };
}
