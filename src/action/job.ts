import fs from "node:fs";
import { environmentError, messageOf } from "../core/errors.ts";
import { parseEvent } from "../github/event.ts";
import type { Job } from "../github/job.ts";

const FIX = "Run the action from a GitHub Actions workflow. Anywhere else, use `gavel gate`.";

export function readJob(env: NodeJS.ProcessEnv): Job {
  const required = (name: string): string => {
    const value = env[name];
    if (!value) throw environmentError(`${name} is not set`, FIX);
    return value;
  };
  const address = (name: string): string => {
    const value = required(name);
    if (!URL.canParse(value)) throw environmentError(`${name} is not an address`, FIX);
    return value.replace(/\/+$/, "");
  };
  const event = parseEvent(required("GITHUB_EVENT_NAME"), readPayload(required("GITHUB_EVENT_PATH")), env.GITHUB_SHA);
  const repository = required("GITHUB_REPOSITORY");
  // No default: a token of an Enterprise Server must not go to github.com.
  const serverUrl = address("GITHUB_SERVER_URL");
  // A schedule runs on the default branch. A run by hand on another one says nothing of that.
  const byHand = event.name === "workflow_dispatch" && env.GITHUB_REF === `refs/heads/${event.defaultBranch}`;
  return {
    event,
    repository,
    serverUrl,
    apiUrl: address("GITHUB_API_URL"),
    runUrl: env.GITHUB_RUN_ID && `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    recurring: event.name === "schedule" || byHand,
    rerunOn: Number(env.GITHUB_RUN_ATTEMPT) > 1 ? env.GITHUB_REF : undefined,
  };
}

/** The ledger's `task_id`. */
export function taskIdOf({ event }: Job, env: NodeJS.ProcessEnv): string {
  if (event.kind === "pull") return `pr-${event.pull.number}`;
  return env.GITHUB_REF?.replace(/^refs\/(heads|tags)\//, "") || event.name;
}

function readPayload(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (thrown) {
    throw environmentError(`cannot read the event: ${messageOf(thrown)}`, FIX, { cause: thrown });
  }
}
