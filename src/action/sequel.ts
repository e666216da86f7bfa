import type { Secrets } from "../core/secrets.ts";
import { type Reckoning, reckon } from "../github/bounds.ts";
import type { Client } from "../github/client.ts";
import type { EarlierRuns, Past } from "../github/earlier-runs.ts";
import { keepHandoff } from "../github/handoff-comment.ts";
import { handoffText, stateOf } from "../github/handoff-text.ts";
import { encodeMemo, type Memo } from "../github/memo.ts";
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

const NO_PAST: Past = { runs: [], superseded: false };

/** Sets a judgement beside the pull request's earlier runs, and keeps the handoff comment. No verdict changes here. */
export async function sequelOf({ report, rows }: Judgement, terms: Terms, sources: Sources): Promise<Sequel> {
  const { job, client, earlier, secrets } = sources;
  const { event, runUrl } = job;
  const own = firstOfEachKey(rows.flatMap(({ review }) => (review?.ruling ? [{ ...review.ruling }] : [])));
  if (event.kind !== "pull" || report.mode === "reproduce") {
    return { memo: own.length > 0 ? encodeMemo({ rulings: own }, own.length) : undefined };
  }

  const past = (await orNotice(() => earlier.of(event), secrets, "The bounds are not checked.")) ?? NO_PAST;
  if (past.gap && report.verdict !== "pass") notice(secrets.mask(`${past.gap.message}\nThe bounds may miss a head.`));
  const { head } = event;
  const pull = event.pull.number;
  const failure = report.verdict === "fail" ? signatureOf(report.findings) : null;
  const attempt = { pull, head, static: terms.static, passed: report.verdict === "pass", failure };
  const { halted, failed, memo } = reckon(attempt, past, terms.iterations);
  const handoff = { halted, failed, head, iterations: terms.iterations, report, rows, runUrl };
  if (halted) notice(`Halted (${halted}): ${stateOf(handoff)}`);

  let { comment } = memo;
  // The comment is about the present head, whatever a re-run of an old one finds.
  if ((halted || comment !== undefined) && !past.superseded) {
    const text = secrets.mask(handoffText(handoff));
    const wanted = { pull, text, post: halted !== undefined, static: terms.static, id: comment };
    const keep = () => keepHandoff(client, wanted);
    comment = (await orNotice(keep, secrets, "No handoff comment shows this run.")) ?? comment;
  }

  const isCarried = ({ key }: Memo["rulings"][number]) => !own.some((ruling) => ruling.key === key);
  const carried = firstOfEachKey(past.runs.flatMap(({ rulings }) => rulings.toReversed())).filter(isCarried);
  const rulings = [...own, ...carried.reverse()];
  return { halted, memo: encodeMemo({ attempt: { ...memo, comment }, rulings }, own.length) };
}

function firstOfEachKey(rulings: Memo["rulings"]): Memo["rulings"] {
  const seen = new Set<string>();
  return rulings.filter(({ key }) => !seen.has(key) && seen.add(key));
}
