import { attempt } from "./attempt.ts";
import { prepare } from "./bench.ts";
import { type Decision, decide, type Halt } from "./decide.ts";
import { freezeDraft } from "./freezing.ts";
import { hear } from "./hearing.ts";
import { type Lane, type Progress, progressOf } from "./progress.ts";
import { type Ruling, rule, runGate } from "./ruling.ts";
import type { Shift } from "./shift.ts";

/** Does what `decide` says until it halts, or until the whole chain has been ruled on. */
export async function drive(shift: Shift, makers: number): Promise<Halt | Ruling> {
  const { journal, context } = shift;
  const busy = new Map<string, Promise<void>>();
  const faults: unknown[] = [];
  while (faults.length === 0 && !context.signal.aborted) {
    const progress = progressOf(journal.events);
    const decision = decide(progress, { elapsedMs: journal.elapsedMs, busy: new Set(busy.keys()), makers });
    if (decision.step === "halt") return decision;
    if (decision.step === "chain") return ruleOnChain(shift, progress);
    if (decision.step === "wait") await Promise.race(busy.values());
    else {
      const { id } = decision.lane;
      const step = take(shift, progress, decision).catch((thrown) => void faults.push(thrown));
      busy.set(
        id,
        step.then(() => void busy.delete(id)),
      );
    }
  }
  // A fault of one checkpoint does not waste what is being spent on the others.
  await Promise.all(busy.values());
  context.signal.throwIfAborted();
  throw faults[0];
}

async function take(shift: Shift, progress: Progress, { step, lane }: Extract<Decision, { lane: Lane }>) {
  if (step === "freeze") return shift.atTip(() => freezeDraft(shift, lane.id));
  if (step === "judge") return shift.atTip(() => hear(shift, lane));
  const bench = shift.benches.get(lane.id);
  // Setting up takes time, so the bounds are asked again before the maker starts.
  return bench?.worktree.exists ? attempt(shift, progress, lane, bench) : prepare(shift, lane);
}

/** The gate that a pull request from the branch will face. */
function ruleOnChain(shift: Shift, { base, tip, lanes, named }: Progress): Promise<Ruling> {
  shift.journal.record({ type: "chain", head: tip });
  const claims = lanes.map(({ id }) => id);
  return rule(shift, (own) => runGate(own, base, tip, claims, [...claims, ...named]));
}
