import { attempt } from "./attempt.ts";
import { prepare } from "./bench.ts";
import { type Decision, decide, type Halt } from "./decide.ts";
import { freezeDraft } from "./freezing.ts";
import { hear } from "./hearing.ts";
import { type Lane, type Progress, progressOf } from "./progress.ts";
import { type Ruling, rule, runGate } from "./ruling.ts";
import type { Session } from "./session.ts";

/** Does what `decide` says until it halts, or until the whole chain has been ruled on. */
export async function drive(session: Session, makers: number): Promise<Halt | Ruling> {
  const { journal, context } = session;
  const busy = new Map<string, Promise<void>>();
  const faults: unknown[] = [];
  while (faults.length === 0 && !context.signal.aborted) {
    const progress = progressOf(journal.events);
    const decision = decide(progress, { elapsedMs: journal.elapsedMs, busy: new Set(busy.keys()), makers });
    if (decision.step === "halt") return decision;
    if (decision.step === "chain") return ruleOnChain(session, progress);
    if (decision.step === "wait") await Promise.race(busy.values());
    else {
      const { id } = decision.lane;
      const step = take(session, progress, decision).catch((thrown) => void faults.push(thrown));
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

async function take(session: Session, progress: Progress, { step, lane }: Extract<Decision, { lane: Lane }>) {
  if (step === "freeze") return session.atTip(() => freezeDraft(session, lane.id));
  if (step === "judge") return session.atTip(() => hear(session, lane));
  const bench = session.benches.get(lane.id);
  // Setting up takes time, so the bounds are asked again before the maker starts.
  return bench?.worktree.exists ? attempt(session, progress, lane, bench) : prepare(session, lane);
}

/** The gate that a pull request from the branch will face. */
function ruleOnChain(session: Session, { base, tip, lanes, named }: Progress): Promise<Ruling> {
  session.journal.record({ type: "chain", head: tip });
  const claims = lanes.map(({ id }) => id);
  return rule(session, (own) => runGate(own, base, tip, claims, [...claims, ...named]));
}
