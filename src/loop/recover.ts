import fs from "node:fs";
import { withStore } from "../git/store.ts";
import { endAttempt } from "./attempt.ts";
import { benchAt } from "./bench.ts";
import type { Happening } from "./events.ts";
import { progressOf } from "./progress.ts";
import type { Shift } from "./shift.ts";
import { demolish, evacuate } from "./workshop.ts";

/** Saves the work of every maker that was cut off, by the clock, a cancel or a crash, and removes the workshops. */
export async function recover(shift: Shift): Promise<void> {
  const { context, journal, run } = shift;
  for (const lane of progressOf(journal.events).lanes) {
    const { stage, workshop, begun } = lane;
    if (stage !== "making" || !workshop || !begun) continue;
    await evacuate(workshop);
    // A cancel has stopped the run's own store.
    const { checkout } = context.store;
    await withStore({ ...checkout, git: { ...checkout.git, signal: undefined } }, async (store) =>
      endAttempt(shift, store, lane.id, begun.attempt, await benchAt(store, run, lane, workshop, begun.base)),
    );
  }
  await clearWorkshops(journal.events);
}

export async function clearWorkshops(events: readonly Happening[]): Promise<void> {
  for (const event of events) {
    if (event.type !== "preparing" || !fs.existsSync(event.folder)) continue;
    await evacuate(event);
    demolish(event);
  }
}
