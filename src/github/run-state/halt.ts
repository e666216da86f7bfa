import type { RunHistory } from "./earlier-runs.ts";
import type { HeadOutcome, RunState } from "./format.ts";

/** One run on a pull request's head. */
export interface Attempt {
  pull: number;
  head: string;
  /** A static run sees only some failures, so it is compared with other static runs alone. */
  static: boolean;
  /** Its signature, or `UNRULED`, or `null` if it passed. */
  failure: string | null;
}

/** Work can keep the gate from ruling push after push, so that counts. It is no spin: the causes may differ. */
export const UNRULED = "unruled";

export interface HaltDecision {
  halted?: "spin" | "iterations";
  /** The heads that have failed, latest first. */
  failed: string[];
  /** For the next run. */
  runState: NonNullable<RunState["attempt"]>;
}

/** Whether the work on a pull request should stop. Each head counts once, by its latest run. */
export function decideHalt(
  attempt: Attempt,
  history: Pick<RunHistory, "runs" | "previous">,
  iterations = Infinity,
): HaltDecision {
  const { pull, head, failure } = attempt;
  const runs = history.runs.flatMap(({ id, head, attempt: runState }) =>
    runState?.pull === pull ? [{ ...runState, id, head }] : [],
  );
  const told = runs
    .filter((run) => run.static === attempt.static)
    .flatMap((run) => [{ head: run.head, failure: run.failure, run: run.id }, ...run.earlier]);
  const earlier = latestOfEach(told).filter((outcome) => outcome.head !== head);
  const failed = [attempt, ...earlier].filter((outcome) => outcome.failure !== null).map((outcome) => outcome.head);
  const comment = runs.findLast((run) => run.comment !== undefined)?.comment;
  const decision = { failed, runState: { pull, static: attempt.static, failure, earlier, comment } };

  if (failure === null) return decision;
  if (failed.length > iterations) return { ...decision, halted: "iterations" };
  // A label's event does not name the head before, and the log may be closed.
  const before = earlier.find((outcome) => outcome.head === (history.previous ?? outcome.head));
  return failure !== UNRULED && before?.failure === failure ? { ...decision, halted: "spin" } : decision;
}

function latestOfEach(outcomes: HeadOutcome[]): HeadOutcome[] {
  const byHead = new Map(outcomes.toSorted((a, b) => a.run - b.run).map((outcome) => [outcome.head, outcome]));
  return [...byHead.values()].sort((a, b) => b.run - a.run);
}
