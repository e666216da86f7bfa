import { cached } from "../core/async.ts";
import { GavelError, valueOrError } from "../core/errors.ts";
import type { Approver, GateRequest } from "../gate/request.ts";
import type { Remote } from "../git/fetch.ts";
import type { Client } from "./api/client.ts";
import { readPull } from "./api/queries.ts";
import { type LabelSource, labelApprover, noApprover } from "./approval/label-approver.ts";
import type { Event, PullRequest } from "./event.ts";
import { protectedRefOf } from "./protected-ref.ts";
import { onTip, queuePrefix, traceQueue } from "./queue.ts";

export interface Sources {
  client: Client;
  remote: Remote;
  /** Fully qualified, or an id. Default: see `protectedRefOf`. */
  protectedRef?: string;
  onFault: LabelSource["onFault"];
}

export interface GateTarget {
  request: GateRequest;
  /** The head is on the protected ref already. */
  landed: boolean;
  /** In a merge queue, the pull requests of the group. */
  queued?: PullRequest[];
}

/** Fetches the event's head and today's protected tip, and says what the gate is to judge. */
export async function loadGateTarget(event: Event, sources: Sources): Promise<GateTarget> {
  const { client, remote, onFault } = sources;
  const pulls = new Map<number, Promise<PullRequest>>();
  const pullOf = (number: number) => cached(pulls, number, () => readPull(client, number));
  const fetchOnto = async (base: string, head: string) => remote.connect(base, ...(await remote.fetch(head)));
  const approverOf = (number: number, base: string, head: string) =>
    labelApprover({
      client,
      head,
      onFault,
      pull: () => pullOf(number),
      labelling: event.kind === "pull" ? event.labelling : undefined,
      fetchHead: (labelled) => fetchOnto(base, labelled),
    });

  const { defaultBranch } = event;
  const protectedRef =
    sources.protectedRef ?? (await protectedRefOf(client, { baseBranch: await baseOf(event, pullOf), defaultBranch }));
  // Listed before the tip is read: an entry whose ref has gone by then is on that tip, or has left the queue.
  const listed = event.kind === "queue" ? await remote.list(queuePrefix(event.branch)) : [];
  const [base, head] = await remote.fetch(protectedRef, event.head);
  const isOnProtectedRef = async (commit: string) => (await remote.connect(base, commit)).includes(commit);
  const landed = await isOnProtectedRef(head);

  if (event.kind === "commit") return { landed, request: { base, head, approver: noApprover } };
  if (event.kind === "pull") {
    const { pull } = event;
    const approver = approverOf(pull.number, base, head);
    return { landed, request: { base, head, author: pull.user?.login, branch: pull.head.ref, approver } };
  }
  const queue: GateRequest["queue"] = [];
  const queued: PullRequest[] = [];
  for (const entry of onTip(await traceQueue({ ...event, id: head }, listed, isOnProtectedRef), base)) {
    await remote.connect(entry.base, entry.head);
    const pull = await pullOf(entry.number);
    queued.push(pull);
    queue.push({
      name: `pr-${entry.number}`,
      base: entry.base,
      head: entry.head,
      author: pull.user?.login,
      branch: pull.head.ref,
      // A queue that squashes or rebases keeps none of the author's commits, and may drop their marks.
      authoredHead: pull.head.sha,
      fetchAuthored: () => fetchOnto(entry.base, pull.head.sha),
      approver: naming(entry.number, approverOf(entry.number, entry.base, entry.head)),
    });
  }
  return { landed, queued, request: { base, head, approver: noApprover, queue } };
}

/** A pull request may have been aimed at another branch since its event, which a re-run replays. */
async function baseOf(event: Event, pullOf: (number: number) => Promise<PullRequest>): Promise<string | undefined> {
  if (event.kind !== "pull") return event.kind === "queue" ? event.branch : undefined;
  const now = await valueOrError(() => pullOf(event.pull.number));
  if (!(now instanceof GavelError)) return now.base.ref;
  // The default branch's law is what applies when no other is known to, so an outage need not block this one.
  if (event.pull.base.ref === event.defaultBranch) return event.defaultBranch;
  throw now;
}

/** A merge group holds several pull requests, so a finding must say which of them to label. */
function naming(number: number, approver: Approver): Approver {
  return async (question) => {
    const answer = await approver(question);
    return answer.granted ? answer : { ...answer, how: `This comes from pull request ${number}. ${answer.how}` };
  };
}
