import { formatList } from "../../core/text.ts";
import type { ApprovalPolicy } from "../../law/settings.ts";
import type { IssueEvent, Push } from "../api/queries.ts";
import type { Labelling } from "../event.ts";

/** GitHub ignores letter case in logins and labels. */
export const sameName = (a: string, b: string | undefined): boolean => a.toLowerCase() === b?.toLowerCase();

/** The event that put `label` where it is now. There is none if the label got there by being renamed. */
export function latestLabelling(events: IssueEvent[], label: string): IssueEvent | undefined {
  const latest = events
    .filter(({ event }) => event === "labeled" || event === "unlabeled")
    .filter((event) => sameName(label, event.label?.name))
    .sort((a, b) => a.created_at - b.created_at || (a.id ?? 0) - (b.id ?? 0))
    .at(-1);
  return latest?.event === "labeled" ? latest : undefined;
}

/** How often this person has applied this label. */
export function timesApplied(events: IssueEvent[], { label, sender }: Labelling): number {
  return events.filter(
    (found) => found.event === "labeled" && sameName(label, found.label?.name) && sameName(sender, found.actor?.login),
  ).length;
}

export function isByPerson({ actor, performed_via_github_app }: IssueEvent): boolean {
  return actor?.type === "User" && !actor.login.endsWith("[bot]") && !performed_via_github_app;
}

export interface Labeller {
  login: string;
  permission: string;
  isAuthor: boolean;
}

/** Why this person's label does not count, as the end of a sentence that starts with their name. */
export function whyNotApprover(
  { login, permission, isAuthor }: Labeller,
  policy: ApprovalPolicy | undefined,
): string | undefined {
  if (!policy) return permission === "admin" ? undefined : "is not an admin";
  if (isAuthor && !policy.allowAuthor) return "is the pull request's author";
  if (permission === "admin") return undefined;
  if (permission !== "write") return "has no write access";
  const listed = policy.approvers?.some((approver) => sameName(login, approver.replace(/^@/, ""))) ?? true;
  return listed ? undefined : "is not among the approvers";
}

/** The subject of a sentence. */
export function whoMayApprove(policy: ApprovalPolicy | undefined): string {
  if (!policy) return "As the base branch has no readable loop.yml, only an admin";
  const { approvers, allowAuthor } = policy;
  const others = allowAuthor ? "" : ", other than the author,";
  if (!approvers) return `A person with write access${others}`;
  return approvers.length > 0 ? `An admin or an approver (${formatList(approvers, 10)})${others}` : `An admin${others}`;
}

/**
 * The heads that a branch may have had at `time`: more than one if it was pushed in that very second,
 * and none if its log cannot tell. `pushes` are newest first.
 */
export function headsAt(pushes: Push[], time: number, headNow: string): string[] {
  const earlier = pushes.find(({ timestamp }) => timestamp < time);
  const tied = pushes.filter(({ timestamp }) => timestamp === time);
  const later = pushes.findLast(({ timestamp }) => timestamp > time);
  const heads = [...tied.map(({ after }) => after), earlier?.after ?? tied.at(-1)?.before ?? ""];
  // The log may lag or have a gap. It tells only if the next push starts where the last one ended.
  if (heads[0] !== (later?.before ?? headNow)) return [];
  return [...new Set(heads.filter((head) => /[1-9a-f]/.test(head)))];
}
