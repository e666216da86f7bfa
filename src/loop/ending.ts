import fs from "node:fs";
import path from "node:path";
import { findingsOf } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import type { Finding } from "../core/findings.ts";
import type { LoopEnd, Row } from "../ledger/row.ts";
import { reportOf } from "../ledger/verdict.ts";
import { conclude, openFindings } from "./conclude.ts";
import type { Halt } from "./decide.ts";
import type { Stopped } from "./events.ts";
import { explain, type Handoff, renderHandoff } from "./handoff.ts";
import type { Opening } from "./opening.ts";
import { isFinished, type Progress, progressOf } from "./progress.ts";
import { patchOf } from "./runs.ts";
import type { Shift } from "./shift.ts";

/** A halt, the rows of the ruling that ended the run, or what was thrown. */
export type Outcome = Halt | { rows: Row[] } | { fault: unknown };

const HANDOFF = "handoff.md";
const PATCH = /^attempt-[\w-]+\.patch$/;

/** Writes the ledger, a handoff unless the run is done, and the last event. Returns lines for the user. */
export function end(shift: Shift, { law, warnings }: Opening, outcome: Outcome): string[] {
  const { context, journal, run } = shift;
  const progress = progressOf(journal.events);
  const stopped = stoppedBy(outcome);
  const minutes = Math.round(journal.elapsedMs / 60) / 1000;
  const branch = progress.commits.length > 0 ? progress.branch : null;
  const loop: LoopEnd | undefined =
    stopped === "fail" || stopped === "error"
      ? undefined
      : { stopped, iterations: progress.attempts, branch, tokens: progress.tokens, minutes };
  const rows = "rows" in outcome ? outcome.rows : undefined;
  const findings = [
    ...warnings,
    ...("fault" in outcome ? findingsOf(outcome.fault) : []),
    ...(rows ? [] : openFindings(progress)),
  ];
  conclude(context.ledger, { run, events: journal.events, progress, law }, { rows, loop, findings });

  const notes = branch ? [`The branch ${branch} holds what has passed. Nothing is pushed.`] : [];
  if (stopped !== "done") {
    const lane = "lane" in outcome ? outcome.lane : undefined;
    const handoff = { stopped, lane, progress, minutes, ...evidenceFor(shift, progress) };
    const { why, next } = explain(handoff);
    saveFile(path.join(context.out, HANDOFF), context.secrets.mask(renderHandoff(handoff)));
    notes.unshift(`Stopped (${stopped}): ${why}`, next, `The handoff is ${path.join(context.out, HANDOFF)}`);
  } else if (!branch) notes.push("There was nothing left to make.");
  journal.record({ type: "ended", stopped });
  return notes;
}

/** An older run's handoff must not pass for this one's. */
export function removeHandoff(out: string): void {
  for (const name of fs.readdirSync(out)) if (name === HANDOFF || PATCH.test(name)) fs.rmSync(path.join(out, name));
}

function stoppedBy(outcome: Outcome): Stopped {
  if ("stopped" in outcome) return outcome.stopped;
  if ("fault" in outcome) return "error";
  const { verdict } = reportOf(outcome.rows, null);
  if (verdict === "pass") return "done";
  return verdict === "error" ? "error" : "fail";
}

function evidenceFor({ context, run }: Shift, { lanes }: Progress): Pick<Handoff, "patches"> & { findings: Finding[] } {
  const patches = lanes.flatMap((lane) => {
    const { id, work } = lane;
    if (!work || isFinished(lane) || !fs.existsSync(patchOf(run, work.attempt))) return [];
    const patch = fs.readFileSync(patchOf(run, work.attempt));
    if (patch.length === 0) return [];
    const file = `attempt-${id}.patch`;
    saveFile(path.join(context.out, file), patch);
    return [{ id, base: work.base, file, text: patch.toString() }];
  });
  return { patches, findings: reportOf(context.ledger.rows, null).findings };
}
