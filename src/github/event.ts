import * as z from "zod/mini";
import { environmentError } from "../core/errors.ts";

const commitId = z.string().check(z.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/));
const account = z.nullish(z.object({ login: z.string() }));

/** A pull request, as an event and the API both give it. A deleted fork leaves no `repo`. */
export const pullRequest = z.object({
  number: z.int(),
  user: account,
  labels: z.optional(z.array(z.object({ name: z.string() }))),
  head: z.object({ sha: commitId, ref: z.string(), repo: z.nullish(z.object({ full_name: z.string() })) }),
  base: z.object({ ref: z.string() }),
});
export type PullRequest = z.infer<typeof pullRequest>;

const common = z.object({ repository: z.optional(z.object({ default_branch: z.optional(z.string()) })) });
const pullEvent = z.object({
  action: z.optional(z.string()),
  pull_request: pullRequest,
  /** On a push, the head that it replaced. */
  before: z.nullish(commitId),
  sender: account,
  label: z.nullish(z.object({ name: z.string() })),
});
const queueEvent = z.object({
  merge_group: z.object({ head_sha: commitId, head_ref: z.string(), base_ref: z.string() }),
});

/** The labelling that started a run, with the head at that moment. */
export interface Labelling {
  label: string;
  sender: string;
  head: string;
}

/** What a run is about. A re-run replays the old event, so only `head` is taken as it stands. */
export type Event = { name: string; head: string; defaultBranch?: string } & (
  | { kind: "pull"; pull: PullRequest; before?: string; labelling?: Labelling }
  | { kind: "queue"; ref: string; branch: string }
  | { kind: "commit" }
);

const PULL_EVENTS = ["pull_request", "pull_request_target", "pull_request_review", "pull_request_review_comment"];

/** `sha` is `GITHUB_SHA`, which for a pull request is a test merge and of no use. */
export function parseEvent(name: string, payload: unknown, sha: string | undefined): Event {
  const read = <T>(schema: z.ZodMiniType<T>, value = payload): T => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path.join(".") || (value === payload ? "payload" : "GITHUB_SHA");
    throw environmentError(
      `the ${name} event has no valid ${field}`,
      "Run the action from a workflow, on a real event.",
    );
  };
  const known = { name, defaultBranch: read(common).repository?.default_branch };
  if (PULL_EVENTS.includes(name)) {
    const { action, pull_request: pull, before, sender, label } = read(pullEvent);
    const head = pull.head.sha;
    const labelling =
      action === "labeled" && label && sender ? { label: label.name, sender: sender.login, head } : undefined;
    return { ...known, kind: "pull", head, pull, before: before ?? undefined, labelling };
  }
  if (name === "merge_group") {
    const { head_sha, head_ref, base_ref } = read(queueEvent).merge_group;
    const branchOf = (ref: string) => ref.replace(/^refs\/heads\//, "");
    return {
      ...known,
      kind: "queue",
      head: head_sha,
      ref: `refs/heads/${branchOf(head_ref)}`,
      branch: branchOf(base_ref),
    };
  }
  return { ...known, kind: "commit", head: read(commitId, sha ?? "") };
}
