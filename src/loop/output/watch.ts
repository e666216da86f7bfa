import { setTimeout as sleep } from "node:timers/promises";
import { invalidError } from "../../core/errors.ts";
import { formatList } from "../../core/text.ts";
import type { Checkout } from "../../git/checkout.ts";
import { readLog } from "../state/event-log.ts";
import type { RunEvent } from "../state/events.ts";
import { lockOwnerOf } from "../state/lock.ts";
import { runsOf } from "../state/run-folder.ts";

export interface Watched {
  run: string;
  /** `crashed` if its process is gone and it has no `ended` event. */
  state: "ended" | "crashed";
  events: RunEvent[];
}

const POLL_MS = 100;

/** Replays a run, by default the latest, and follows it for as long as a process runs it. It writes nothing. */
export async function watch(
  checkout: Checkout,
  { id, after = 0 }: { id?: string; after?: number },
  onEvent: (event: RunEvent) => void,
): Promise<Watched> {
  let shown = after;
  let wanted = id;
  for (; ; await sleep(POLL_MS)) {
    // Asked first: an owner that ends meanwhile has written its last event by the time that the log is read.
    const held = lockOwnerOf(checkout) !== undefined;
    const runs = runsOf(checkout);
    const run = wanted === undefined ? runs.at(-1) : runs.find((known) => known.id === wanted);
    if (!run && held && wanted === undefined) continue;
    if (!run) throw noSuchRun(wanted, runs.map((known) => known.id).reverse());
    const { events } = readLog(run.folder);
    const ended = events.at(-1)?.type === "ended";
    // The owner is about to start a run or to resume this one, or else about to exit.
    if (held && ended && wanted === undefined) continue;
    wanted = run.id;
    for (const event of events.filter(({ seq }) => seq > shown)) onEvent(event);
    shown = Math.max(shown, events.at(-1)?.seq ?? 0);
    if (ended || !held || run !== runs.at(-1))
      return { run: run.id, state: ended ? "ended" : "crashed", events: events.filter(({ seq }) => seq > after) };
  }
}

function noSuchRun(id: string | undefined, known: string[]): Error {
  if (known.length === 0) return invalidError("this checkout has had no run", "Start one with `gavel run`.");
  return invalidError(`there is no run "${id}"`, `The runs are ${formatList(known)}.`);
}
