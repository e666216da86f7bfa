import pLimit from "p-limit";
import { allOrThrow } from "../core/async.ts";
import { GavelError, valueOrError } from "../core/errors.ts";
import type { Context } from "./context.ts";

export interface Task {
  checkpoint?: string;
  run(): Promise<void>;
}

/** Runs tasks side by side. One that cannot be ruled on is recorded as such, and the others go on. */
export async function runTasks({ ledger, jobs, signal }: Context, tasks: Task[]): Promise<void> {
  // More than there are workspaces, so that one task reads git while another runs.
  const limit = pLimit(jobs * 2);
  await allOrThrow(
    tasks.map(({ checkpoint, run }) =>
      limit(async () => {
        signal.throwIfAborted();
        const result = await valueOrError(run);
        signal.throwIfAborted();
        if (result instanceof GavelError) {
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
