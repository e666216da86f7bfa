import * as z from "zod/mini";
import type { Client } from "../api/client.ts";
import { personBehind } from "../api/queries.ts";

export interface IssueState {
  open: boolean;
  title: string;
  body: string;
}

/** Issues that are open in users' repositories start with this, so it can never change. */
const MARKER = "<!-- gavel: scheduled reproduction -->";
const ACCESS = { purpose: "keep the tracking issue", permission: "issues: write" };

const issue = z.object({
  number: z.int(),
  body: z.nullish(z.string()),
  user: z.nullish(z.object({ login: z.string(), type: z.optional(z.string()) })),
  pull_request: z.optional(z.unknown()),
});
type Issue = z.infer<typeof issue>;

/** Opens the tracking issue, updates it in place, or closes it. */
export async function keepIssue(client: Client, { open, title, body: text }: IssueState): Promise<void> {
  const body = `${MARKER}\n${text}`;
  const found = await openIssues(client);
  if (open && found.length === 0) {
    const recover = async () => (await openIssues(client))[0];
    const route = "POST /repos/{owner}/{repo}/issues";
    await client.send({ ...ACCESS, route, params: { title, body }, reply: issue, recover });
  }
  for (const [index, { number }] of found.entries()) {
    // Two runs at once may each have opened one. The oldest stays.
    const closing = open
      ? { state: "closed", state_reason: "not_planned" }
      : { state: "closed", state_reason: "completed", body };
    await client.send({
      ...ACCESS,
      route: "PATCH /repos/{owner}/{repo}/issues/{issue_number}",
      params: { issue_number: number, ...(open && index === 0 ? { body } : closing) },
      reply: issue,
      // Sent twice, it does the same.
      recover: async () => undefined,
    });
  }
}

/** Oldest first. Anyone can copy the marker into an issue or a pull request, so the author counts too. */
async function openIssues(client: Client): Promise<Issue[]> {
  const marked: Issue[] = [];
  const call = { ...ACCESS, route: "GET /repos/{owner}/{repo}/issues", params: { state: "open" } };
  for await (const page of client.pages({ ...call, reply: z.array(issue) })) {
    marked.push(...page.filter(({ body, pull_request }) => !pull_request && body?.startsWith(MARKER)));
  }
  const byBot = ({ user }: Issue) => user?.type === "Bot";
  const own = marked.every(byBot) ? undefined : await personBehind(client);
  return marked
    .filter((found) => byBot(found) || (own !== undefined && found.user?.login === own))
    .sort((a, b) => a.number - b.number);
}
