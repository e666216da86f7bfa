import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { environment, messageOf, type Refusal } from "../core/errors.ts";
import { clip, plural } from "../core/text.ts";
import type { Judge } from "../law/settings.ts";

export interface Prompt {
  system: string;
  user: string;
}

/** The JSON Schema that a reply must follow. */
export interface Format {
  name: string;
  schema: object;
}

const TRIES = 4;
const FIRST_BACKOFF_MS = 500;
const LONGEST_WAIT_MS = 60_000;
const REPLY_BYTES = 1024 * 1024;

const completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.nullish(z.string()),
      message: z.object({ content: z.nullish(z.string()), refusal: z.nullish(z.string()) }),
    }),
  ),
  usage: z.nullish(z.object({ total_tokens: z.nullish(z.number()) })),
});

/** Calls an OpenAI-compatible API, within the token and time budgets of one sitting. */
export class JudgeClient {
  tokens = 0;
  readonly #judge: Judge;
  readonly #key: string | undefined;
  readonly #stop = new AbortController();
  readonly #signal: AbortSignal;
  readonly #timer: NodeJS.Timeout;

  constructor(judge: Judge, key: string | undefined, signal: AbortSignal) {
    this.#judge = judge;
    this.#key = key?.trim();
    this.#signal = AbortSignal.any([signal, this.#stop.signal]);
    const late = environment(
      `the panel ran over its budget of ${plural(judge.minutes, "minute")}`,
      "Raise judge.minutes, or use a faster model.",
    );
    this.#timer = setTimeout(() => this.#stop.abort(late), Math.min(judge.minutes * 60_000, 2 ** 31 - 1));
  }

  /** Ends the calls that are still under way. */
  close(): void {
    clearTimeout(this.#timer);
    this.#stop.abort();
  }

  /** The reply's text. Every call starts from an empty context. */
  async complete({ system, user }: Prompt, format: Format): Promise<string> {
    if (this.tokens >= this.#judge.tokens) {
      throw environment(
        `the panel ran over its budget of ${plural(this.#judge.tokens, "token")}`,
        "Raise judge.tokens, or have fewer roles or rounds.",
      );
    }
    const body = JSON.stringify({
      model: this.#judge.model,
      messages: [
        { role: "system", content: system },
        { role: "user", content: user },
      ],
      response_format: { type: "json_schema", json_schema: { ...format, strict: true } },
    });
    const text = await this.#post(body);
    const { data: reply } = completion.safeParse(jsonOrNothing(text));
    const choice = reply?.choices[0];
    if (!choice)
      throw environment(
        `the judge's server sent no chat completion\n${clip(text, 300)}`,
        "Check judge.url. It usually ends in /v1.",
      );
    // A server that does not count is charged a token for every three characters.
    this.tokens += reply.usage?.total_tokens || Math.ceil((body.length + text.length) / 3);
    const { content, refusal } = choice.message;
    if (refusal || choice.finish_reason === "content_filter") {
      throw environment(
        `the judge refused to answer${refusal ? `\n${clip(refusal, 300)}` : ""}`,
        "See what in the work it objects to, or use another model.",
      );
    }
    if (choice.finish_reason === "length") {
      throw environment(
        "the judge's reply was cut off",
        "Give the model a longer context, or a higher limit on its output.",
      );
    }
    return content ?? "";
  }

  async #post(body: string): Promise<string> {
    for (let attempt = 1; ; attempt++) {
      const { status, text, retryAfter } = await this.#send(body);
      if (status === 200) return text;
      const wait = retryAfter ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1);
      const passing =
        status === undefined || status === 408 || status === 429 || (status >= 500 && !NO_STRUCTURE.test(text));
      if (!passing || attempt === TRIES || wait > LONGEST_WAIT_MS) throw explain(status, text);
      await sleep(wait, undefined, { signal: this.#signal }).catch(() => this.#signal.throwIfAborted());
    }
  }

  async #send(body: string): Promise<{ status?: number; text: string; retryAfter?: number }> {
    const url = new URL(this.#judge.url);
    url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
    const headers = { "content-type": "application/json", ...(this.#key && { authorization: `Bearer ${this.#key}` }) };
    try {
      // A redirect could take the key and the work to another host.
      const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal: this.#signal });
      const seconds = /^\d+(\.\d+)?$/.exec(response.headers.get("retry-after") ?? "")?.[0];
      return {
        status: response.status,
        text: await startOf(response),
        retryAfter: seconds ? Number(seconds) * 1000 : undefined,
      };
    } catch (thrown) {
      this.#signal.throwIfAborted();
      return { text: messageOf((thrown as Error).cause ?? thrown) };
    }
  }
}

const NO_STRUCTURE = /response_format|json_schema|structured output/i;

export const STRUCTURED_OUTPUT = "Use a server and a model that support the json_schema response format.";

export function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function startOf(response: Response): Promise<string> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of response.body ?? []) {
    pieces.push(piece);
    size += piece.length;
    if (size > REPLY_BYTES) break;
  }
  return Buffer.concat(pieces).toString();
}

function explain(status: number | undefined, text: string): Refusal {
  const said = clip(text.trim(), 300);
  if (status === undefined)
    return environment(`cannot reach the judge\n${said}`, "Start its server, or correct judge.url.");
  if (NO_STRUCTURE.test(text))
    return environment(`the judge's server has no structured output\n${said}`, STRUCTURED_OUTPUT);
  const message = `the judge's server answered ${status}\n${said}`;
  if (status === 401 || status === 403)
    return environment(message, "Set GAVEL_JUDGE_KEY, or the Action's judge-key, to a key that it takes.");
  return environment(
    message,
    status === 429 || status >= 500 ? "Run again later." : "Check judge.url and judge.model.",
  );
}
