/** The milliseconds that a `Retry-After` header asks to wait. It holds a number of seconds, or a date. */
export function parseRetryAfter(header: string | number | undefined, now: number): number | undefined {
  const text = String(header ?? "");
  const wait = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - now;
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
