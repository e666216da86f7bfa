import fs from "node:fs";
import { withStore } from "../../git/store.ts";
import type { LoopContext } from "../context.ts";
import { killMakerProcesses, removeMakerDir } from "../maker/maker-dir.ts";
import { loadMakerRepository } from "../maker/repository.ts";
import type { EventData } from "../state/events.ts";
import { progressOf } from "../state/progress.ts";
import { endAttempt } from "./attempt.ts";

/** Saves the work of every maker that was cut off, by the clock, a cancel or a crash, and removes the makers' folders. */
export async function recover(loop: LoopContext): Promise<void> {
  const { context, eventLog, run } = loop;
  for (const checkpoint of progressOf(eventLog.events).checkpoints) {
    const { stage, makerDir, begun } = checkpoint;
    if (stage !== "making" || !makerDir || !begun) continue;
    await killMakerProcesses(makerDir);
    // A cancel has stopped the run's own store.
    const { checkout } = context.store;
    await withStore({ ...checkout, git: { ...checkout.git, signal: undefined } }, async (store) =>
      endAttempt(
        loop,
        store,
        checkpoint.id,
        begun.attempt,
        await loadMakerRepository(store, run, checkpoint, makerDir, begun.base),
      ),
    );
  }
  await clearMakerDirs(eventLog.events);
}

export async function clearMakerDirs(events: readonly EventData[]): Promise<void> {
  for (const event of events) {
    if (event.type !== "preparing" || !fs.existsSync(event.folder)) continue;
    await killMakerProcesses(event);
    removeMakerDir(event);
  }
}
