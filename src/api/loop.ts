import path from "node:path";
import { type CommandOptions, type CommandResult, runCommand } from "../command/run-command.ts";
import { environmentError, invalidError } from "../core/errors.ts";
import type { Checkout } from "../git/checkout.ts";
import { type LoopRequest, runLoop } from "../loop/run.ts";
import type { LoopOptions } from "../loop/start/plan.ts";
import { takeRunLock } from "../loop/state/lock.ts";
import { newRun, runsOf } from "../loop/state/run-folder.ts";

/** Runs the agent loop, with the checkout's run lock held. `notes` are lines for the user. */
export async function loopCommand(
  checkout: Checkout,
  { maker, ...request }: LoopOptions & Pick<LoopRequest, "resume" | "onEvent">,
  options: Omit<CommandOptions, "mode"> & { out?: string },
): Promise<CommandResult & { notes: string[] }> {
  const out = path.resolve(options.cwd, options.out ?? path.join(checkout.gitDir, "gavel", "run"));
  const lock = await takeRunLock(checkout, out);
  // Judging begins by clearing `out`.
  if ("pid" in lock && lock.out === out) throw taken(lock.pid);
  try {
    const run = (request.resume && runsOf(checkout).at(-1)) || newRun(checkout);
    let notes: string[] = [];
    const result = await runCommand({ ...options, mode: "run", taskId: run.id, out }, async (context) => {
      if ("pid" in lock) throw taken(lock.pid);
      if (!maker)
        throw invalidError("no agent was named to do the work", "Give --maker a shell command, or use --preset.");
      notes = await runLoop(context, { ...request, maker, run, makers: options.jobs ?? 1 });
    });
    return { ...result, notes };
  } finally {
    if ("release" in lock) lock.release();
  }
}

const taken = (pid: number) =>
  environmentError(
    `process ${pid} is running this checkout's loop already`,
    "Follow it with `gavel watch`, or cancel it first.",
  );
