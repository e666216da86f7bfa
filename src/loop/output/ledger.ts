import { type Finding, isError } from "../../core/findings.ts";
import type { Law } from "../../law/law.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { LoopEnd, Plan, PlannedCheckpoint, Row, RowInput } from "../../ledger/row.ts";
import { loadRows } from "../../ledger/saved-rows.ts";
import { plannedCheckpoints } from "../../verify/planned.ts";
import type { EventData } from "../state/events.ts";
import { isFinished, type Progress } from "../state/progress.ts";
import type { RunFolder } from "../state/run-folder.ts";

/** How a run ended, for its ledger. */
export interface Conclusion {
  /** The rows of the proof or gate that ended it, with their plan. A halt has none. */
  rows?: Row[];
  /** Absent when it is neither done nor halted. */
  loop?: LoopEnd;
  findings: Finding[];
}

/** The rows of one step, which were saved under `name`. */
interface Step {
  name: string;
  attempt: number;
}

const LOOP_ROW = { phase: "after", checkpoint: null, check_name: "loop" } as const;

/**
 * Writes the run's ledger. The plan comes first and only the last gate knows it, so the rows wait in the run's folder
 * until now: that gate's own plan, the history, that gate's rows, and the `loop` row.
 */
export function writeRunLedger(
  ledger: Ledger,
  { run, events, progress, law }: { run: RunFolder; events: readonly EventData[]; progress: Progress; law: Law },
  { rows, loop, findings }: Conclusion,
): void {
  const steps = events.flatMap(stepOf);
  // The evidence for a halt is the latest verdict on an attempt.
  const latest = rows ? undefined : steps.findLast(({ name }) => name.startsWith("gate-"));
  const [first, ...counting] = rows ?? (latest ? loadRows(run, latest.name) : []);
  const plan: Partial<Plan> = first?.plan ?? { checkpoints: currentCheckpoints(law, progress) };
  ledger.plan({
    ...plan,
    base: progress.base,
    head: progress.tip,
    // Without a last gate there is no verdict on the whole, and only a halt or an error can follow.
    required: [...(rows ? (plan.required ?? []) : []), LOOP_ROW],
  });
  for (const { name, attempt } of steps.filter((step) => step !== latest))
    for (const row of loadRows(run, name)) if (!row.plan) ledger.record({ ...inputOf(row), attempt });
  for (const row of counting) ledger.record(inputOf(row));
  const passed = loop ? loop.stopped === "done" : !findings.some(isError);
  ledger.record({ ...LOOP_ROW, passed, findings, loop });
}

/** What still fails, of every checkpoint in hand. */
export const openFindings = ({ checkpoints }: Progress): Finding[] =>
  checkpoints.filter((checkpoint) => !isFinished(checkpoint)).flatMap(({ verdict }) => verdict?.findings ?? []);

/** `law` is that of the run's start, and drafts may have been frozen since. */
function currentCheckpoints(law: Law, { checkpoints }: Progress): PlannedCheckpoint[] {
  const begun = new Map(
    checkpoints.filter(({ stage }) => stage !== "freeze").map((checkpoint) => [checkpoint.id, checkpoint]),
  );
  return plannedCheckpoints(law).map((planned) => {
    const checkpoint = begun.get(planned.id);
    return checkpoint ? { ...planned, state: isFinished(checkpoint) ? "done" : "frozen" } : planned;
  });
}

function stepOf(event: EventData): Step[] {
  if (event.type === "frozen") return [{ name: `proof-${event.checkpoint}`, attempt: 0 }];
  if (event.type === "attempt-ended") return [{ name: `maker-${event.attempt}`, attempt: event.attempt }];
  return event.type === "ruled" ? [{ name: `gate-${event.attempt}`, attempt: event.attempt }] : [];
}

const inputOf = ({ seq: _, prev: __, ...input }: Row): RowInput => input;
