import { parseRetryAfter } from "../../parse/retry-after.ts";

/** Why a request brought no usable reply. */
export interface RequestFailure {
  /** Absent when no reply came. */
  status?: number;
  headers: Record<string, string | number | undefined>;
  message: string;
  cause?: unknown;
}

const FIRST_BACKOFF_MS = 500;
/** What GitHub's docs ask for when a limit names no time. */
const UNTOLD_LIMIT_MS = 60_000;

/** GitHub turned the request away before acting on it. */
export function isRateLimit({ status, headers, message }: RequestFailure): boolean {
  if (status !== 403) return status === 429;
  return "retry-after" in headers || String(headers["x-ratelimit-remaining"]) === "0" || /rate limit/i.test(message);
}

/** GitHub may or may not have acted on the request. */
export const isUnclear = ({ status }: RequestFailure): boolean =>
  status === undefined || status >= 500 || status === 408;

/** How long to wait after the `attempt`th failure, or `undefined` if trying again cannot help. */
export function retryDelay(failure: RequestFailure, attempt: number, now: number): number | undefined {
  if (!isRateLimit(failure) && !isUnclear(failure)) return undefined;
  const { headers } = failure;
  const told = parseRetryAfter(headers["retry-after"], now);
  if (told !== undefined) return told;
  if (isUnclear(failure)) return FIRST_BACKOFF_MS * 2 ** (attempt - 1);
  const reset = Number(headers["x-ratelimit-reset"]) * 1000;
  // With requests remaining, the reset is that of another limit than the one that was hit.
  const spent = String(headers["x-ratelimit-remaining"] ?? 0) === "0" && !Number.isNaN(reset);
  return spent ? Math.max(reset - now, FIRST_BACKOFF_MS) : UNTOLD_LIMIT_MS;
}
