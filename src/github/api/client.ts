import { setTimeout as sleep } from "node:timers/promises";
import type { ZodMiniType } from "zod/mini";
import { GavelError, messageOf } from "../../core/errors.ts";
import { errorFinding } from "../../core/findings.ts";
import { clip } from "../../core/text.ts";
import { isRateLimit, isUnclear, type RequestFailure, retryDelay } from "./retry.ts";

export interface ClientOptions {
  apiUrl: string;
  /** `owner/name`. */
  repository: string;
  token?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface ApiCall<T> {
  /** Such as `GET /repos/{owner}/{repo}/pulls/{pull_number}`. The owner and the repo default to the client's. */
  route: string;
  params?: Record<string, unknown>;
  /** The part of the reply that is needed. */
  reply: ZodMiniType<T>;
  /** Ends "cannot ...". */
  purpose: string;
  /** As a workflow grants it. */
  permission: string;
  /**
   * After a write with no clear outcome: its reply if it did take effect, else `undefined`.
   * A write without this is not sent again, since it might then happen twice.
   */
  recover?(): Promise<T | undefined>;
}

export class ApiError extends GavelError {
  readonly status?: number;
  /** The token lacks a permission. */
  readonly forbidden: boolean;

  constructor({ purpose, permission }: Pick<ApiCall<unknown>, "purpose" | "permission">, failure: RequestFailure) {
    const forbidden = failure.status === 403 && !isRateLimit(failure);
    const answer = failure.status ? `GitHub answered ${failure.status}, ` : "";
    const message = `cannot ${purpose}: ${answer}${clip(failure.message, 300)}`;
    super([errorFinding("environment", message, { fix: fixFor(failure, permission) })], { cause: failure.cause });
    this.status = failure.status;
    this.forbidden = forbidden;
  }
}

const ATTEMPTS = 4;
/** All the waits of one run together. */
const MAX_RETRY_WAIT_MS = 120_000;
/** After this many time-outs the API counts as down, and nothing more is sent. */
const MOST_TIMEOUTS = 3;
const MOST_PAGES = 100;

type Reply<T> = { data: T; link?: string };

/** GitHub's REST API, with a time-out on every request and bounded retries. Throws `ApiError`. */
export class Client {
  readonly #options: ClientOptions;
  #octokit?: ReturnType<typeof loadOctokit>;
  #waited = 0;
  #timeouts = 0;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  async send<T>(call: ApiCall<T>): Promise<T> {
    return (await this.#persist(call, call.route, this.#paramsOf(call))).data;
  }

  /** The pages of a list. The next is asked for only when it is wanted. */
  async *pages<T>(call: ApiCall<T>): AsyncGenerator<T> {
    let reply = await this.#persist(call, call.route, { ...this.#paramsOf(call), per_page: 100 });
    for (let count = 1; ; count++) {
      yield reply.data;
      const next = /<([^<>]+)>;\s*rel="next"/.exec(reply.link ?? "")?.[1];
      if (!next) return;
      const refuse = (message: string) => new ApiError(call, { headers: {}, message });
      // The token goes with every request.
      if (!URL.canParse(next) || new URL(next).origin !== new URL(this.#options.apiUrl).origin) {
        throw refuse("the next page is not on the API's own host");
      }
      if (count === MOST_PAGES) throw refuse(`the list has more than ${MOST_PAGES} pages`);
      reply = await this.#persist(call, `GET ${next}`, {});
    }
  }

  /** For what REST does not tell. Enterprise Server has GraphQL beside `v3`. */
  query<T>(query: string, call: Omit<ApiCall<T>, "route">): Promise<T> {
    const route = `POST ${this.#options.apiUrl.replace(/(\/v3)?\/*$/, "")}/graphql`;
    const params = { query, owner: undefined, repo: undefined };
    return this.send({ ...call, route, params, recover: async () => undefined });
  }

  #paramsOf({ params }: ApiCall<unknown>): Record<string, unknown> {
    const [owner, repo] = this.#options.repository.split("/");
    return { owner, repo, ...params };
  }

  async #persist<T>(call: ApiCall<T>, route: string, params: Record<string, unknown>): Promise<Reply<T>> {
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#attempt(call, route, params);
      if ("data" in outcome) return outcome;
      const delay = retryDelay(outcome, attempt, Date.now());
      const mayHaveWritten = !route.startsWith("GET ") && isUnclear(outcome);
      const exhausted = attempt === ATTEMPTS || this.#timeouts >= MOST_TIMEOUTS;
      if (
        delay === undefined ||
        exhausted ||
        this.#waited + delay > MAX_RETRY_WAIT_MS ||
        (mayHaveWritten && !call.recover)
      ) {
        throw new ApiError(call, outcome);
      }
      this.#waited += delay;
      const { signal } = this.#options;
      await sleep(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
      const data = mayHaveWritten ? await call.recover?.() : undefined;
      if (data !== undefined) return { data };
    }
  }

  async #attempt<T>(
    call: ApiCall<T>,
    route: string,
    params: Record<string, unknown>,
  ): Promise<Reply<T> | RequestFailure> {
    // GitHub itself gives up on a request after ten seconds.
    const { signal: cancelled, timeoutMs = 11_000 } = this.#options;
    const noAnswer = { headers: {}, message: `no answer within ${timeoutMs / 1000} s` };
    if (this.#timeouts >= MOST_TIMEOUTS) return noAnswer;
    this.#octokit ??= loadOctokit(this.#options);
    const octokit = await this.#octokit;
    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = cancelled ? AbortSignal.any([cancelled, timeout]) : timeout;
    try {
      const { data, headers } = await octokit.request(route, { ...params, request: { signal } });
      // Octokit takes a body that was cut off for an empty one.
      timeout.throwIfAborted();
      const parsed = call.reply.safeParse(data);
      if (parsed.success) return { data: parsed.data, link: headers.link };
      return { headers: {}, message: "the reply is not in the documented form" };
    } catch (thrown) {
      cancelled?.throwIfAborted();
      if (!timeout.aborted) return failureOf(thrown);
      this.#timeouts++;
      return noAnswer;
    }
  }
}

async function loadOctokit({ token, apiUrl }: ClientOptions) {
  const { GitHub } = await import("@actions/github/lib/utils");
  return new GitHub({ auth: token, baseUrl: apiUrl.replace(/\/+$/, ""), userAgent: "gavel" });
}

function failureOf(thrown: unknown): RequestFailure {
  const { response } = thrown as { response?: Pick<RequestFailure, "status" | "headers"> };
  const [message = ""] = messageOf(thrown).split(/ - https?:|\n/);
  return { status: response?.status, headers: response?.headers ?? {}, message, cause: thrown };
}

function fixFor(failure: RequestFailure, permission: string): string {
  if (isRateLimit(failure)) return "Re-run the job once the token's rate limit has been reset.";
  if (failure.status === 401) return "Give the `token` input a valid token.";
  if (failure.status === 403 || failure.status === 404) return `Grant the job \`${permission}\` under \`permissions\`.`;
  if (failure.status === 410) return "Switch that feature on in the repository's settings.";
  return "Re-run the job.";
}
