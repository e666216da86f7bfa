import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { messageOf } from "../core/errors.ts";
import { parseRetryAfter } from "../parse/retry-after.ts";

const REPLY_BYTES = 1024 * 1024;

/** With no `status` the server gave no whole reply, and `text` says why. */
export interface Reply {
  status?: number;
  text: string;
  retryAfterMs?: number;
}

/**
 * Not `fetch`, which gives up after five minutes, while a local server may queue the roles for longer.
 * It follows no redirect, since that could take the key and the work to another host.
 */
export async function post(url: URL, body: string, key: string | undefined, signal: AbortSignal): Promise<Reply> {
  const headers = {
    "content-type": "application/json",
    "user-agent": "gavel",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  try {
    const request = (url.protocol === "https:" ? https : http).request(url, { method: "POST", headers, signal });
    // Once the response has begun, a fault ends its stream as well.
    request.on("error", () => {});
    const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
    const retryAfterMs = parseRetryAfter(response.headers["retry-after"], Date.now());
    return { status: response.statusCode, text: await startOf(response), retryAfterMs };
  } catch (thrown) {
    signal.throwIfAborted();
    return { text: messageOf(thrown instanceof AggregateError ? thrown.errors[0] : thrown) };
  }
}

async function startOf(response: IncomingMessage): Promise<string> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of response) {
    pieces.push(piece);
    size += piece.length;
    if (size > REPLY_BYTES) break;
  }
  return Buffer.concat(pieces).toString();
}
