import * as z from "zod/mini";
import { type PullRequest, pullRequest } from "../event.ts";
import { ApiError, type Client } from "./client.ts";

const timestamp = z.pipe(z.pipe(z.string(), z.transform(Date.parse)), z.number());

const issueEvent = z.object({
  id: z.nullish(z.number()),
  event: z.string(),
  created_at: timestamp,
  actor: z.nullish(z.object({ login: z.string(), type: z.optional(z.string()) })),
  label: z.nullish(z.object({ name: z.string() })),
  performed_via_github_app: z.optional(z.unknown()),
});
export type IssueEvent = z.infer<typeof issueEvent>;

const push = z.object({ ref: z.string(), before: z.string(), after: z.string(), timestamp });
export type Push = z.infer<typeof push>;

/** The pull request as it is now. */
export function readPull(client: Client, number: number): Promise<PullRequest> {
  return client.send({
    route: "GET /repos/{owner}/{repo}/pulls/{pull_number}",
    params: { pull_number: number },
    reply: pullRequest,
    purpose: `read pull request ${number}`,
    permission: "pull-requests: read",
  });
}

export async function readIssueEvents(client: Client, number: number): Promise<IssueEvent[]> {
  const events: IssueEvent[] = [];
  const pages = client.pages({
    route: "GET /repos/{owner}/{repo}/issues/{issue_number}/events",
    params: { issue_number: number },
    reply: z.array(issueEvent),
    purpose: `read who labelled pull request ${number}`,
    permission: "pull-requests: read",
  });
  for await (const page of pages) events.push(...page);
  return events;
}

/** `admin`, `write`, `read` or `none`. */
export async function readPermission(client: Client, login: string): Promise<string> {
  const reply = client.send({
    route: "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
    params: { username: login },
    reply: z.object({ permission: z.string() }),
    purpose: `read the permission of ${login}`,
    permission: "contents: read",
  });
  return (await unlessMissing(reply))?.permission ?? "none";
}

/** The pushes to a branch, newest first, back to the last one before `since`. */
export async function readPushes(client: Client, repository: string, branch: string, since: number): Promise<Push[]> {
  const [owner, repo] = repository.split("/");
  const ref = `refs/heads/${branch}`;
  const pushes: Push[] = [];
  const pages = client.pages({
    route: "GET /repos/{owner}/{repo}/activity",
    params: { owner, repo, ref, direction: "desc" },
    reply: z.array(push),
    purpose: `read the activity of ${branch}`,
    permission: "contents: read",
  });
  for await (const page of pages) {
    pushes.push(...page.filter((entry) => entry.ref === ref));
    if (pushes.some((entry) => entry.timestamp < since)) break;
  }
  return pushes;
}

export async function readDefaultBranch(client: Client): Promise<string> {
  const { default_branch } = await client.send({
    route: "GET /repos/{owner}/{repo}",
    reply: z.object({ default_branch: z.string() }),
    purpose: "read the default branch",
    permission: "contents: read",
  });
  return default_branch;
}

export async function isProtected(client: Client, branch: string): Promise<boolean> {
  const reply = client.send({
    route: "GET /repos/{owner}/{repo}/branches/{branch}",
    params: { branch },
    reply: z.object({ name: z.string(), protected: z.boolean() }),
    purpose: `read whether ${branch} is protected`,
    permission: "contents: read",
  });
  const found = await unlessMissing(reply);
  // GitHub redirects the old name of a renamed branch, and anyone may make a new branch of that name.
  return found?.name === branch && found.protected;
}

/** A personal token writes as its owner. Any other is refused here. */
export async function personBehind(client: Client): Promise<string | undefined> {
  const params = { owner: undefined, repo: undefined };
  const access = { purpose: "read whose token this is", permission: "contents: read" };
  try {
    return (await client.send({ ...access, route: "GET /user", params, reply: z.object({ login: z.string() }) })).login;
  } catch (thrown) {
    if (thrown instanceof ApiError && (thrown.forbidden || thrown.status === 404)) return undefined;
    throw thrown;
  }
}

/** Whom the token acts as. For an app it is `<slug>[bot]`, which REST does not tell. */
export async function loginBehind(client: Client): Promise<string> {
  const { data } = await client.query("query { viewer { login } }", {
    reply: z.object({ data: z.object({ viewer: z.object({ login: z.string() }) }) }),
    purpose: "read whose token this is",
    permission: "contents: read",
  });
  return data.viewer.login;
}

async function unlessMissing<T>(reply: Promise<T>): Promise<T | undefined> {
  try {
    return await reply;
  } catch (thrown) {
    if (thrown instanceof ApiError && thrown.status === 404) return undefined;
    throw thrown;
  }
}
