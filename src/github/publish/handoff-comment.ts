import * as z from "zod/mini";
import type { Client } from "../api/client.ts";
import { personBehind } from "../api/queries.ts";
import { type Channel, GATE_CHANNEL } from "./channel.ts";

export interface HandoffComment {
  pull: number;
  text: string;
  /** Whether to post one if there is none. */
  post: boolean;
  /** It is of a run in mode `static`. */
  static: boolean;
  /** The comment that an earlier run wrote. */
  id?: number;
  channel?: Channel;
}

/** Comments in users' repositories start with this, so it can never change. */
const STATIC_MARKER = `${GATE_CHANNEL.marker}<!-- static -->`;
const ACCESS = { purpose: "keep the handoff comment", permission: "pull-requests: write" };

const comment = z.object({
  id: z.number(),
  body: z.nullish(z.string()),
  user: z.nullish(z.object({ login: z.string(), type: z.optional(z.string()) })),
});
type Comment = z.infer<typeof comment>;

/** Posts the pull request's one handoff comment, or edits it in place. Resolves to its id. */
export async function keepHandoff(client: Client, wanted: HandoffComment): Promise<number | undefined> {
  const { marker } = wanted.channel ?? GATE_CHANNEL;
  const body = `${wanted.static ? STATIC_MARKER : marker}\n${wanted.text}`;
  const find = () => findOwn(client, marker, wanted);
  const found = await find();
  if (!found) {
    if (!wanted.post) return undefined;
    const route = "POST /repos/{owner}/{repo}/issues/{issue_number}/comments";
    const params = { issue_number: wanted.pull, body };
    return (await client.send({ ...ACCESS, route, params, reply: comment, recover: find })).id;
  }
  // A run of no code cannot take back what the whole gate said.
  const outranked = wanted.static && !found.body?.startsWith(STATIC_MARKER);
  if (outranked || found.body === body) return found.id;
  await client.send({
    ...ACCESS,
    route: "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",
    params: { comment_id: found.id, body },
    reply: comment,
    // Sent twice, it does the same.
    recover: async () => undefined,
  });
  return found.id;
}

/** Anyone can copy the marker, another bot too. An app's comment goes by its id. */
async function findOwn(client: Client, marker: string, { pull, id }: HandoffComment): Promise<Comment | undefined> {
  const marked: Comment[] = [];
  const route = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
  for await (const page of client.pages({
    ...ACCESS,
    route,
    params: { issue_number: pull },
    reply: z.array(comment),
  })) {
    marked.push(...page.filter(({ body }) => body?.startsWith(marker)));
    const own = marked.find((found) => found.id === id || found.user?.login === "github-actions[bot]");
    if (own) return own;
  }
  const person = marked.some(({ user }) => user?.type !== "Bot") ? await personBehind(client) : undefined;
  return person === undefined ? undefined : marked.find(({ user }) => user?.login === person);
}
