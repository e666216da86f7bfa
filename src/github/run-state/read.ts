import * as z from "zod/mini";
import { environmentError, type GavelError } from "../../core/errors.ts";
import { ApiError, type Client } from "../api/client.ts";
import { loginBehind } from "../api/queries.ts";
import { decodeRunState, type RunState } from "./format.ts";

export interface EarlierRun extends RunState {
  id: number;
  head: string;
}

export interface RunStates {
  runs: EarlierRun[];
  /** Why some runs may be missing. */
  gap?: GavelError;
}

const checkRun = z.object({
  id: z.number(),
  name: z.string(),
  /** `null` once the app is deleted. */
  app: z.nullish(z.object({ slug: z.optional(z.string()) })),
  output: z.nullish(z.object({ text: z.nullish(z.string()) })),
});
type CheckRun = z.infer<typeof checkRun>;

/** Reads the run states on a commit's check runs. */
export class RunStateReader {
  readonly #client: Client;
  readonly #name: string;
  #login?: Promise<string | undefined>;

  /** `name` is that of the check runs. */
  constructor(client: Client, name: string) {
    this.#client = client;
    this.#name = name;
  }

  async on(head: string): Promise<RunStates> {
    const runStates: RunStates = { runs: [] };
    for await (const run of checkRunsOn(this.#client, this.#name, head)) {
      const runState = run.name === this.#name ? decodeRunState(run.output?.text ?? "") : undefined;
      if (!runState || !(await this.#isOurs(run))) continue;
      if (runState === "damaged") runStates.gap = damaged(this.#name, head);
      else runStates.runs.push({ ...runState, id: run.id, head });
    }
    return runStates;
  }

  /** Any app with `checks: write` can use the name, and an agent is often such an app. */
  async #isOurs({ app }: CheckRun): Promise<boolean> {
    if (app === undefined || app?.slug === "github-actions") return true;
    this.#login ??= loginBehind(this.#client);
    return `${app?.slug}[bot]` === (await this.#login);
  }
}

/** All pages, or a hundred namesakes would hide a ruling. */
async function* checkRunsOn(client: Client, name: string, head: string): AsyncGenerator<CheckRun> {
  const pages = client.pages({
    route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs",
    params: { ref: head, check_name: name, filter: "all" },
    reply: z.object({ check_runs: z.array(checkRun) }),
    purpose: "read the earlier check runs",
    permission: "checks: read",
  });
  try {
    for await (const page of pages) yield* page.check_runs;
  } catch (thrown) {
    // GitHub's answer for a commit that it does not have.
    if (!(thrown instanceof ApiError && thrown.status === 422)) throw thrown;
  }
}

function damaged(name: string, head: string): GavelError {
  return environmentError(
    `the text of a check run "${name}" on ${head.slice(0, 12)} is damaged`,
    "Find out who edited it. To start afresh, open a pull request from a new branch with a new commit.",
  );
}
