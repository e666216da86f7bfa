import { GavelError, invalidError } from "../core/errors.ts";
import type { Secrets } from "../core/secrets.ts";
import { gate } from "../gate/gate.ts";
import type { GateRequest } from "../gate/request.ts";
import type { Remote } from "../git/fetch.ts";
import type { Client } from "../github/api/client.ts";
import { type GateTarget, loadGateTarget } from "../github/gate-target.ts";
import type { Job } from "../github/job.ts";
import { remoteNotes } from "../github/notes.ts";
import { remoteOf } from "../github/remote.ts";
import type { EarlierRuns } from "../github/run-state/earlier-runs.ts";
import { refuseIfOverruled } from "../github/run-state/rulings.ts";
import { loadLaw } from "../law/law.ts";
import { NOTES_REF } from "../ledger/history.ts";
import { appendRecord } from "../ledger/record.ts";
import { type Reproduction, reproduce } from "../reproduce/reproduce.ts";
import type { Context } from "../verify/context.ts";

export interface EventRequest extends Pick<GateRequest, "shard"> {
  /** `auto` reproduces a commit that is on the protected ref, and gates any other. */
  mode: "auto" | "check" | "gate" | "static" | "reproduce" | "warm";
  /** The test command of mode `check`. */
  test?: string;
  protectedRef?: string;
  times: number;
  job: Job;
  client: Client;
  earlier: EarlierRuns;
  token?: string;
  notice(text: string): void;
  /** Runs work that the verdict stands without, and tells of `loss` if it fails. */
  orNotice<T>(work: () => Promise<T>, secrets: Secrets, loss: string): Promise<T | undefined>;
}

/** Filled in on the way, so that a run that stops early still tells what it knew. */
export interface EventFacts {
  static: boolean;
  /** `bounds.iterations` of the protected ref, once the work has read it. */
  iterations?: number;
  /** A scheduled run is repeated after its branch has moved on, and so says nothing of today. */
  outdated?: boolean;
}

/** Checks, gates or reproduces the commit that a GitHub event is about. */
export async function judgeEvent(context: Context, asked: EventRequest, facts: EventFacts): Promise<void> {
  const { mode, shard, times, protectedRef, job, client, earlier, token, notice, orNotice } = asked;
  const remote = await remoteOf(context.store, { ...job, token }, context.secrets);
  const reproduceCommit = async (commit: string) => {
    if (job.recurring && job.rerunOn) facts.outdated = (await remote.fetch(job.rerunOn))[0] !== commit;
    if (facts.outdated) notice("The branch has moved on, so this re-run changes neither the history nor the issue.");
    return reproduceOn(remote, context, orNotice, { commit, times, record: job.recurring && !facts.outdated });
  };
  if (mode === "reproduce") {
    const [commit] = await remote.fetch(job.event.head);
    await remote.connect(commit, commit);
    return reproduceCommit(commit);
  }

  const faults: GavelError[] = [];
  const onFault = (fault: GavelError) => faults.push(fault);
  const { request, landed, queued = [] } = await loadGateTarget(job.event, { client, remote, protectedRef, onFault });
  if (mode === "warm") {
    if (landed) return (await import("./warm.ts")).warmCommit(context, request.head, asked.test);
    throw invalidError("mode warm runs only on commits of the protected branch", "Run it on push to that branch.");
  }
  if (mode === "auto" && landed) {
    if (!shard) return reproduceCommit(request.head);
    // A gate would compare the protected ref with itself, and excuse every failure as pre-existing.
    throw invalidError(
      "this commit is on the protected ref, so it is to be reproduced, and that cannot be sharded",
      "Run the sharded workflow on pull_request and merge_group only, and give other events a job with no shard.",
    );
  }
  const { store } = context;
  facts.iterations = (await loadLaw(store, await store.tree(request.base))).config.settings.bounds.iterations;
  const tips = [job.event, ...queued.map((pull) => ({ head: pull.head.sha, pull }))];
  const earlierRulings = () => earlier.rulings(tips);
  if (mode === "check") await checkEvent(context, { request, landed }, asked.test);
  else await gate({ ...context, earlierRulings }, { ...request, static: facts.static, shard });
  if (faults.length > 0) throw new GavelError(faults.flatMap(({ findings }) => findings));
  if (!shard) await refuseIfOverruled(context.ledger.rows, earlier, tips);
}

/** Mode `check`. Compared with the ref that it is on, a commit would have every failure excused as pre-existing. */
async function checkEvent(context: Context, { request, landed }: GateTarget, test?: string): Promise<void> {
  const [{ checkChange, checkCommit }, { checkRulesFor }] = await Promise.all([
    import("../gate/check.ts"),
    import("../setup/check-rules.ts"),
  ]);
  if (landed) await checkCommit(context, request.head, await checkRulesFor(context, request.head, test));
  else await checkChange(context, request, await checkRulesFor(context, request.base, test));
}

/** Mode `reproduce`. The history is evidence beside the verdict, which stands without it. */
async function reproduceOn(
  remote: Remote,
  context: Context,
  orNotice: EventRequest["orNotice"],
  { record, ...reproduction }: Reproduction & { record: boolean },
): Promise<void> {
  const { store, ledger, secrets, signal } = context;
  const notesStore = remoteNotes(remote);
  const notes = await orNotice(notesStore.tip, secrets, `The history in ${NOTES_REF} was not read.`);
  await reproduce(context, { ...reproduction, notes });
  signal.throwIfAborted();
  if (!record) return;
  const append = () => appendRecord(store, notesStore, reproduction.commit, ledger.rows);
  await orNotice(append, secrets, `This run is not recorded in ${NOTES_REF}.`);
}
