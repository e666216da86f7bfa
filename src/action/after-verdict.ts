import type { CommandResult } from "../command/run-command.ts";
import type { Secrets } from "../core/secrets.ts";
import type { Client } from "../github/api/client.ts";
import { readPull } from "../github/api/queries.ts";
import type { Job } from "../github/job.ts";
import type { Channel } from "../github/publish/channel.ts";
import { keepHandoff } from "../github/publish/handoff-comment.ts";
import { handoffText, stateOf } from "../github/publish/handoff-text.ts";
import type { EarlierRuns, RunHistory } from "../github/run-state/earlier-runs.ts";
import { encodeRunState } from "../github/run-state/format.ts";
import { decideHalt, type HaltDecision, UNRULED } from "../github/run-state/halt.ts";
import { rulingsIn, rulingsToKeep } from "../github/run-state/rulings.ts";
import { signatureOf } from "../ledger/signature.ts";
import { notice, orNotice } from "./publish.ts";
import type { TaskFacts } from "./task.ts";

interface Sources {
  job: Job;
  client: Client;
  earlier: EarlierRuns;
  secrets: Secrets;
  channel: Channel;
}

export interface AfterVerdict {
  halted?: HaltDecision["halted"];
  /** For the text of the check run. */
  runState?: string;
}

const NO_PAST: RunHistory = { runs: [], covered: [] };

/** Sets a judgement beside the pull request's earlier runs, and keeps the handoff comment. No verdict changes here. */
export async function updateHaltState(
  { report, rows }: CommandResult,
  terms: TaskFacts,
  sources: Sources,
): Promise<AfterVerdict> {
  const { job, client, earlier, secrets, channel } = sources;
  const { event, runUrl } = job;
  const own = rulingsIn(terms.shardRows ?? rows);
  if (event.kind !== "pull" || report.mode === "reproduce") {
    return { runState: own.length > 0 ? encodeRunState({ rulings: own }, own.length) : undefined };
  }

  const recall = () => earlier.of(event, { static: terms.static });
  const past = (await orNotice(recall, secrets, "The limit on failed pushes is not checked.")) ?? NO_PAST;
  if (past.gap && report.verdict !== "pass")
    notice(secrets.mask(`${past.gap.message}\nThe count of failed pushes may be too low.`));
  const { head } = event;
  const pull = event.pull.number;
  const failure = report.verdict === "error" ? UNRULED : signatureOf(report.findings);
  const attempt = { pull, head, static: terms.static, failure };
  const { halted, failed, runState } = decideHalt(attempt, past, terms.iterations);
  const handoff = { halted, failed, head, iterations: terms.iterations, report, rows, runUrl };
  if (halted) notice(`Halted (${halted}): ${stateOf(handoff)}`);

  let { comment } = runState;
  // A run that could not rule does not show that a halt is over.
  if (halted || (comment !== undefined && report.verdict !== "error")) {
    const text = secrets.mask(handoffText(handoff));
    const wanted = { pull, text, post: halted !== undefined, static: terms.static, id: comment, channel };
    // The comment is about the present head, whatever a slow run or a re-run of an old one finds.
    const keep = async () => ((await readPull(client, pull)).head.sha === head ? keepHandoff(client, wanted) : comment);
    comment = (await orNotice(keep, secrets, "No handoff comment shows this run.")) ?? comment;
  }

  const recorded = past.runs.flatMap(({ rulings }) => rulings.toReversed());
  const next = { attempt: { ...runState, covered: past.covered, comment }, rulings: rulingsToKeep(own, recorded) };
  return { halted, runState: encodeRunState(next, own.length) };
}
