import type { LoopContext } from "./context.ts";
import { type Decision, decide, type Halt } from "./decide.ts";
import { prepare } from "./maker/repository.ts";
import { type CheckpointProgress, type Progress, progressOf } from "./state/progress.ts";
import { attempt } from "./steps/attempt.ts";
import { freezeDraft } from "./steps/freeze.ts";
import { judgeAttempt } from "./steps/judge-attempt.ts";
import { runGate, runWithOwnLedger, type SubRunResult } from "./steps/sub-run.ts";

/** Does what `decide` says until it halts, or until the gate has run on the whole chain. */
export async function drive(loop: LoopContext, makers: number): Promise<Halt | SubRunResult> {
  const { eventLog, context } = loop;
  const busy = new Map<string, Promise<void>>();
  const faults: unknown[] = [];
  while (faults.length === 0 && !context.signal.aborted) {
    const progress = progressOf(eventLog.events);
    const decision = decide(progress, { elapsedMs: eventLog.elapsedMs, busy: new Set(busy.keys()), makers });
    if (decision.step === "halt") return decision;
    if (decision.step === "chain") return runFinalGate(loop, progress);
    if (decision.step === "wait") await Promise.race(busy.values());
    else {
      const { id } = decision.checkpoint;
      const step = take(loop, progress, decision).catch((thrown) => void faults.push(thrown));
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

async function take(
  loop: LoopContext,
  progress: Progress,
  { step, checkpoint }: Extract<Decision, { checkpoint: CheckpointProgress }>,
) {
  if (step === "freeze") return loop.atTip(() => freezeDraft(loop, checkpoint.id));
  if (step === "judge") return loop.atTip(() => judgeAttempt(loop, checkpoint));
  const repository = loop.repositories.get(checkpoint.id);
  // Setting up takes time, so the bounds are asked again before the maker starts.
  return repository?.worktree.exists ? attempt(loop, progress, checkpoint, repository) : prepare(loop, checkpoint);
}

/** The gate that a pull request from the branch will face. */
function runFinalGate(loop: LoopContext, { base, tip, checkpoints, named }: Progress): Promise<SubRunResult> {
  loop.eventLog.record({ type: "chain", head: tip });
  const claims = checkpoints.map(({ id }) => id);
  return runWithOwnLedger(loop, (own) => runGate(own, base, tip, claims, [...claims, ...named]));
}
