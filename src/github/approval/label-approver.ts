import { GavelError, valueOrError } from "../../core/errors.ts";
import type { ApprovalAnswer, ApprovalQuestion, Approver } from "../../gate/request.ts";
import { EMPTY_CONFIG } from "../../law/config.ts";
import { APPROVAL_SUBJECTS } from "../../report/decision.ts";
import type { Client } from "../api/client.ts";
import { type IssueEvent, readIssueEvents, readPermission, readPushes } from "../api/queries.ts";
import type { Labelling, PullRequest } from "../event.ts";
import {
  headsAt,
  isByPerson,
  latestLabelling,
  sameName,
  timesApplied,
  whoMayApprove,
  whyNotApprover,
} from "./rules.ts";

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
  onFault(error: GavelError): void;
}

/** Approves a digest when the right person labelled a head that gives that digest. */
export function labelApprover(source: LabelSource): Approver {
  let events: Promise<IssueEvent[]> | undefined;

  async function decide(question: ApprovalQuestion, label: string): Promise<ApprovalAnswer> {
    const who = whoMayApprove(question.policy);
    const discount = (why: string, more = ""): ApprovalAnswer => ({
      granted: false,
      how: `The label ${label} does not count: ${why}. ${who} can remove it and label again. ${more}`.trimEnd(),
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
    const whyNot = whyNotApprover({ login, permission, isAuthor: sameName(login, pull.user?.login) }, question.policy);
    if (whyNot) return discount(`${login} applied it, and ${whyNot}`);

    const heads = await labelledHeads(source, pull, applied, await events);
    const untold = `the branch's activity log does not tell which commit ${login} labelled`;
    if (heads instanceof GavelError) return discount(`${untold} (${heads.message})`, fixesOf(heads));
    if (heads.length === 0) return discount(untold);
    const change = await changeSince(heads, source, question);
    return change ? discount(`${login} labelled ${change}`) : { granted: true, by: login };
  }

  return async (question) => {
    const labels = question.policy ?? EMPTY_CONFIG.approval;
    const label = { law: labels.label, drift: labels.driftLabel, tests: labels.testsLabel }[question.kind];
    const answer = await valueOrError(() => decide(question, label));
    if (!(answer instanceof GavelError)) return answer;
    source.onFault(answer);
    const how = `Whether the label ${label} approves this is unknown: ${answer.message}. ${fixesOf(answer)}`;
    return { granted: false, how };
  };
}

/** For a run that has no pull request. */
export const noApprover: Approver = async () => ({
  granted: false,
  how: "Only a label on a pull request can approve this, and this run is not about one.",
});

/** The heads that the pull request may have had when the label was `applied`: none if nothing tells. */
async function labelledHeads(
  { client, labelling }: LabelSource,
  pull: PullRequest,
  applied: IssueEvent,
  events: IssueEvent[],
): Promise<string[] | GavelError> {
  const fromLog = () => valueOrError(() => loggedHeads(client, pull, applied.created_at));
  const startedThisRun =
    labelling && sameName(labelling.label, applied.label?.name) && sameName(labelling.sender, applied.actor?.login);
  if (!startedThisRun) return fromLog();
  if (timesApplied(events, labelling) === 1) return [labelling.head];
  // A re-run may replay an earlier labelling that this person has since withdrawn. Only the log can show that.
  const logged = await fromLog();
  const contradicts = !(logged instanceof GavelError) && logged.length > 0 && !logged.includes(labelling.head);
  return contradicts ? logged : [labelling.head];
}

async function loggedHeads(client: Client, { head }: PullRequest, time: number): Promise<string[]> {
  return head.repo ? headsAt(await readPushes(client, head.repo.full_name, head.ref, time), time, head.sha) : [];
}

/** Names a labelled head that does not give the digest in question, and says why. */
async function changeSince(heads: string[], source: LabelSource, question: ApprovalQuestion) {
  for (const head of heads.filter((labelled) => labelled !== source.head)) {
    const digest = await valueOrError(async () => {
      await source.fetchHead(head);
      return question.digestAt(head);
    });
    const commit = head.slice(0, 12);
    if (digest instanceof GavelError) return `${commit}, which cannot be compared (${digest.message.split("\n")[0]})`;
    if (digest !== question.digest) return `${commit}, and ${APPROVAL_SUBJECTS[question.kind]} have changed since`;
  }
  return undefined;
}

const fixesOf = ({ findings }: GavelError): string => findings.map(({ fix }) => fix).join(" ");
