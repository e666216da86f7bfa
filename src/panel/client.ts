import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { environmentError, type GavelError } from "../core/errors.ts";
import { clip, plural } from "../core/text.ts";
import type { Judge } from "../law/settings.ts";
import { jsonOrNothing } from "../parse/json.ts";
import { post, type Reply } from "./http.ts";

export interface Prompt {
  system: string;
  user: string;
}

/** The JSON Schema that a reply must follow. */
export interface ReplyFormat {
  name: string;
  schema: object;
}

const TRIES = 4;
const FIRST_BACKOFF_MS = 500;
const LONGEST_WAIT_MS = 60_000;
/** No model has a context of fewer tokens. */
const LEAST_CONTEXT = 2000;

const completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.nullish(z.string()),
      message: z.object({ content: z.nullish(z.string()), refusal: z.nullish(z.string()) }),
    }),
  ),
  usage: z.nullish(z.object({ prompt_tokens: z.nullish(z.number()), total_tokens: z.nullish(z.number()) })),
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
    if (/[^ -~]/.test(this.#key ?? ""))
      throw environmentError(
        "GAVEL_JUDGE_KEY has a line break or a character outside ASCII",
        "Set it to the key alone.",
      );
    this.#signal = AbortSignal.any([signal, this.#stop.signal]);
    setMaxListeners(0, this.#signal);
    const late = environmentError(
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
  async complete({ system, user }: Prompt, format: ReplyFormat): Promise<string> {
    if (this.tokens >= this.#judge.tokens) {
      throw environmentError(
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
      throw environmentError(
        `the judge's server sent no chat completion\n${this.#quote(text)}`,
        "Check judge.url. It usually ends in /v1.",
      );
    // A server that does not count is charged a token for every three characters.
    this.tokens += reply.usage?.total_tokens || Math.ceil((body.length + text.length) / 3);
    refuseIfCut(`${system} ${user}`, reply.usage?.prompt_tokens ?? 0);
    const { content, refusal } = choice.message;
    if (refusal || choice.finish_reason === "content_filter") {
      throw environmentError(
        `the judge refused to answer${refusal ? `\n${this.#quote(refusal)}` : ""}`,
        "See what in the work it objects to, or use another model.",
      );
    }
    if (choice.finish_reason === "length") {
      throw environmentError(
        "the judge's reply was cut off",
        "Give the model a longer context, or a higher limit on its output.",
      );
    }
    return content ?? "";
  }

  async #post(body: string): Promise<string> {
    const url = new URL(this.#judge.url);
    url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
    for (let attempt = 1; ; attempt++) {
      const reply = await post(url, body, this.#key, this.#signal);
      if (reply.status === 200) return reply.text;
      const wait = reply.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1);
      if (!mayPass(reply) || attempt === TRIES || wait > LONGEST_WAIT_MS) throw explain(reply, this.#quote(reply.text));
      await sleep(wait, undefined, { signal: this.#signal }).catch(() => this.#signal.throwIfAborted());
    }
  }

  /** A server may echo the key, and half of one would get past the ledger's mask. */
  #quote(text: string): string {
    return clip((this.#key ? text.replaceAll(this.#key, "***") : text).trim(), 300);
  }
}

const NO_STRUCTURE = /response_format|json_schema|structured output/i;
const NO_ROOM = /context[ _](size|length|window)/i;
const MORE_ROOM =
  "Give the model a longer context (OLLAMA_CONTEXT_LENGTH, or llama.cpp's --ctx-size), or shorten the work.";

export const STRUCTURED_OUTPUT = "Use a server and a model that support the json_schema response format.";

/** Ollama cuts a long prompt without a word, but its count of tokens tells: every word takes one at least. */
function refuseIfCut(prompt: string, tokensRead: number): void {
  const words = prompt.match(/\p{L}\S*/gu)?.length ?? 0;
  if (tokensRead < LEAST_CONTEXT || tokensRead >= words) return;
  throw environmentError(`the judge read only ${plural(tokensRead, "token")} of ${plural(words, "word")}`, MORE_ROOM);
}

const mayPass = ({ status, text }: Reply) =>
  status === undefined || status === 408 || status === 429 || (status >= 500 && !NO_STRUCTURE.test(text));

function explain({ status, text }: Reply, said: string): GavelError {
  if (status === undefined)
    return environmentError(`cannot reach the judge\n${said}`, "Start its server, or correct judge.url.");
  if (NO_STRUCTURE.test(text))
    return environmentError(`the judge's server has no structured output\n${said}`, STRUCTURED_OUTPUT);
  if (NO_ROOM.test(text)) return environmentError(`the work does not fit the judge's context\n${said}`, MORE_ROOM);
  const message = `the judge's server answered ${status}\n${said}`;
  if (status === 401 || status === 403)
    return environmentError(message, "Set GAVEL_JUDGE_KEY, or the Action's judge-key, to a key that it takes.");
  return environmentError(
    message,
    status === 429 || status >= 500 ? "Run again later." : "Check judge.url and judge.model.",
  );
}
