import path from "node:path";
import { saveFile } from "../core/files.ts";
import type { Law } from "../law/law.ts";
import type { LoopContext } from "../loop/context.ts";
import { evidenceFor, HANDOFF, type LoopOutcome, stoppedBy } from "../loop/output/finish.ts";
import { patchSection } from "../loop/output/handoff.ts";
import { writeRunLedger } from "../loop/output/ledger.ts";
import type { Stopped } from "../loop/state/events.ts";
import { progressOf } from "../loop/state/progress.ts";
import { blocks, fenced } from "../report/markdown.ts";
import { renderFindings } from "../report/terminal.ts";

const REASONS: Partial<Record<Stopped, string>> = {
  iterations: "the planner has had all its attempts",
  tokens: "the token budget is spent, or the planner reported no token use",
  minutes: "the time limit is reached",
  spin: "the draft failed in the same way twice in a row",
  drift: "the planner changed files outside the settings and contracts",
  dispute: "the planner contests the goal",
  cancelled: "the plan was cancelled",
};

/** Writes the ledger, and a handoff unless there is a branch. Returns lines for the user. */
export function endPlan(loop: LoopContext, law: Law, outcome: LoopOutcome): string[] {
  const { context, eventLog, run } = loop;
  const progress = progressOf(eventLog.events);
  const stopped = stoppedBy(outcome);
  const { attempts: iterations, tokens, checkpoints } = progress;
  const branch = progress.commits.length > 0 ? progress.branch : null;
  const minutes = Math.round(eventLog.elapsedMs / 60) / 1000;
  writeRunLedger(
    context.ledger,
    { run, events: eventLog.events, progress, law },
    {
      rows: "rows" in outcome ? outcome.rows : undefined,
      loop: stopped === "fail" || stopped === "error" ? undefined : { stopped, iterations, branch, tokens, minutes },
      findings: "fault" in outcome ? context.explain(outcome.fault) : [],
    },
  );
  eventLog.record({ type: "ended", stopped });
  if (stopped === "done")
    return [
      `The branch ${branch} holds the plan. Nothing is pushed.`,
      "Read its contracts, and approve them in a pull request. Once that is merged, `gavel run` does the work.",
    ];
  const why = `Stopped (${stopped}): ${REASONS[stopped] ?? "Gavel could not judge"}.`;
  const next = "Finish the last draft by hand, or plan again with a clearer goal or higher bounds.";
  const { findings, patches } = evidenceFor(loop, progress);
  const dispute = checkpoints[0]?.work?.dispute;
  const text = blocks(
    `# Handoff: ${stopped}`,
    `${why} ${next}`,
    dispute && blocks("The planner says:", fenced(dispute)),
    findings.length > 0 && blocks("## Open findings", fenced(renderFindings(findings, { color: false }))),
    patches.length > 0 && blocks("## The last draft", ...patches.map(patchSection)),
  );
  const file = path.join(context.out, HANDOFF);
  saveFile(file, context.secrets.mask(`${text}\n`));
  return [why, next, `The handoff is ${file}`];
}
