import pLimit from "p-limit";
import { allOf } from "../core/async.ts";
import { orRefusal, Refusal } from "../core/errors.ts";
import type { Context } from "./context.ts";

export interface Task {
  checkpoint?: string;
  run(): Promise<void>;
}

/** Runs tasks side by side. One that cannot be ruled on is recorded as such, and the others go on. */
export async function runTasks({ ledger, jobs, signal }: Context, tasks: Task[]): Promise<void> {
  // More than there are workspaces, so that one task reads git while another runs.
  const limit = pLimit(jobs * 2);
  await allOf(
    tasks.map(({ checkpoint, run }) =>
      limit(async () => {
        signal.throwIfAborted();
        const result = await orRefusal(run);
        signal.throwIfAborted();
        if (result instanceof Refusal) {
          ledger.record({
            phase: "after",
            checkpoint,
            check_name: "stopped",
            passed: false,
            findings: result.findings,
          });
        }
      }),
    ),
  );
}
