import { orRefusal, Refusal } from "../core/errors.ts";
import type { ApprovalAnswer, ApprovalQuestion, Approver } from "../gate/request.ts";
import { EMPTY_CONFIG } from "../law/config.ts";
import type { Client } from "./client.ts";
import type { Labelling, PullRequest } from "./event.ts";
import { type IssueEvent, readIssueEvents, readPermission, readPushes } from "./facts.ts";
import { headsAt, isByPerson, latestLabelling, objectionTo, sameName, whoMayApprove } from "./label-rules.ts";

export interface LabelSource {
  client: Client;
  /** The pull request as it is now. */
  pull(): Promise<PullRequest>;
  /** The head being judged. */
  head: string;
  /** Set if a labelling started this run. */
  labelling?: Labelling;
  /** Makes another head ready for `digestAt`. */
  fetchHead(head: string): Promise<unknown>;
  /** Hears of a fact that could not be read. The answer is then no, and the gate goes on to its other findings. */
  onFault(refusal: Refusal): void;
}

/** Approves a digest when the right person labelled a head that gives that digest. */
export function labelApprover(source: LabelSource): Approver {
  let events: Promise<IssueEvent[]> | undefined;

  async function decide(question: ApprovalQuestion, label: string): Promise<ApprovalAnswer> {
    const who = whoMayApprove(question.policy);
    const discount = (why: string): ApprovalAnswer => ({
      granted: false,
      how: `The label ${label} does not count: ${why}. ${who} can remove it and label again.`,
    });

    const pull = await source.pull();
    if (!pull.labels?.some(({ name }) => sameName(label, name))) {
      return { granted: false, how: `${who} can approve this with the label ${label}.` };
    }
    events ??= readIssueEvents(source.client, pull.number);
    const applied = latestLabelling(await events, label);
    if (!applied?.actor) return discount("GitHub does not say who applied it");
    const { login } = applied.actor;
    if (!isByPerson(applied)) return discount(`${login} applied it as a bot or through an app`);

    const permission = await readPermission(source.client, login);
    const objection = objectionTo({ login, permission, isAuthor: sameName(login, pull.user?.login) }, question.policy);
    if (objection) return discount(`${login} applied it, and ${objection}`);

    const heads = await orRefusal(() => labelledHeads(source, pull, applied));
    if (heads instanceof Refusal || heads.length === 0) {
      const cause = heads instanceof Refusal ? ` (${heads.message})` : "";
      return discount(`the branch's activity log does not tell which commit ${login} labelled${cause}`);
    }
    const change = await changeSince(heads, source, question);
    return change ? discount(`${login} labelled ${change}`) : { granted: true, by: login };
  }

  return async (question) => {
    const labels = question.policy ?? EMPTY_CONFIG.approval;
    const label = question.kind === "law" ? labels.label : labels.driftLabel;
    const answer = await orRefusal(() => decide(question, label));
    if (!(answer instanceof Refusal)) return answer;
    source.onFault(answer);
    const fixes = answer.findings.map(({ fix }) => fix).join(" ");
    return { granted: false, how: `Whether the label ${label} approves this is unknown: ${answer.message}. ${fixes}` };
  };
}

/** For a run that has no pull request. */
export const noApprover: Approver = async () => ({
  granted: false,
  how: "Only a label on a pull request can approve this, and this run is not about one.",
});

async function labelledHeads({ client, labelling }: LabelSource, pull: PullRequest, applied: IssueEvent) {
  if (labelling && sameName(labelling.label, applied.label?.name) && sameName(labelling.sender, applied.actor?.login)) {
    return [labelling.head];
  }
  const { repo, ref, sha } = pull.head;
  if (!repo) return [];
  return headsAt(await readPushes(client, repo.full_name, ref, applied.created_at), applied.created_at, sha);
}

/** Names a labelled head that does not give the digest in question, and says why. */
async function changeSince(heads: string[], source: LabelSource, question: ApprovalQuestion) {
  for (const head of heads.filter((labelled) => labelled !== source.head)) {
    const digest = await orRefusal(async () => {
      await source.fetchHead(head);
      return question.digestAt(head);
    });
    const commit = head.slice(0, 12);
    if (digest instanceof Refusal) return `${commit}, which cannot be compared (${digest.message.split("\n")[0]})`;
    if (digest !== question.digest) return `${commit}, and the ${question.kind} has changed since`;
  }
  return undefined;
}
