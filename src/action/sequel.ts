import type { Secrets } from "../core/secrets.ts";
import { type Reckoning, reckon, UNRULED } from "../github/bounds.ts";
import type { Client } from "../github/client.ts";
import type { EarlierRuns, Past } from "../github/earlier-runs.ts";
import { readPull } from "../github/facts.ts";
import { keepHandoff } from "../github/handoff-comment.ts";
import { handoffText, stateOf } from "../github/handoff-text.ts";
import { rulingsIn, rulingsToKeep } from "../github/kept-rulings.ts";
import { encodeMemo } from "../github/memo.ts";
import type { Judgement } from "../judging/judge.ts";
import { signatureOf } from "../ledger/signature.ts";
import type { Job } from "./job.ts";
import { notice, orNotice } from "./publish.ts";
import type { Terms } from "./task.ts";

interface Sources {
  job: Job;
  client: Client;
  earlier: EarlierRuns;
  secrets: Secrets;
}

export interface Sequel {
  halted?: Reckoning["halted"];
  /** For the text of the check run. */
  memo?: string;
}

const NO_PAST: Past = { runs: [], covered: [] };

/** Sets a judgement beside the pull request's earlier runs, and keeps the handoff comment. No verdict changes here. */
export async function sequelOf({ report, rows }: Judgement, terms: Terms, sources: Sources): Promise<Sequel> {
  const { job, client, earlier, secrets } = sources;
  const { event, runUrl } = job;
  const own = rulingsIn(terms.shardRows ?? rows);
  if (event.kind !== "pull" || report.mode === "reproduce") {
    return { memo: own.length > 0 ? encodeMemo({ rulings: own }, own.length) : undefined };
  }

  const recall = () => earlier.of(event, { static: terms.static });
  const past = (await orNotice(recall, secrets, "The bounds are not checked.")) ?? NO_PAST;
  if (past.gap && report.verdict !== "pass") notice(secrets.mask(`${past.gap.message}\nThe bounds may miss a head.`));
  const { head } = event;
  const pull = event.pull.number;
  const failure = report.verdict === "error" ? UNRULED : signatureOf(report.findings);
  const attempt = { pull, head, static: terms.static, failure };
  const { halted, failed, memo } = reckon(attempt, past, terms.iterations);
  const handoff = { halted, failed, head, iterations: terms.iterations, report, rows, runUrl };
  if (halted) notice(`Halted (${halted}): ${stateOf(handoff)}`);

  let { comment } = memo;
  // A run that could not rule does not show that a halt is over.
  if (halted || (comment !== undefined && report.verdict !== "error")) {
    const text = secrets.mask(handoffText(handoff));
    const wanted = { pull, text, post: halted !== undefined, static: terms.static, id: comment };
    // The comment is about the present head, whatever a slow run or a re-run of an old one finds.
    const keep = async () => ((await readPull(client, pull)).head.sha === head ? keepHandoff(client, wanted) : comment);
    comment = (await orNotice(keep, secrets, "No handoff comment shows this run.")) ?? comment;
  }

  const recorded = past.runs.flatMap(({ rulings }) => rulings.toReversed());
  const next = { attempt: { ...memo, covered: past.covered, comment }, rulings: rulingsToKeep(own, recorded) };
  return { halted, memo: encodeMemo(next, own.length) };
}
