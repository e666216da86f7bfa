import { environmentError, type GavelError } from "../core/errors.ts";

export const cancelledError = (by: string): GavelError =>
  environmentError(`the run was cancelled (${by})`, "Run it again.");

/**
 * A signal that Ctrl-C or a request to stop aborts. The process then ends by itself, once it has cleaned up.
 * Only cli/ and action/ have a process to give: the library runs in somebody else's.
 */
export function cancellation(owned: NodeJS.Process): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    owned.on(name, () => controller.abort(cancelledError(name)));
  }
  return controller.signal;
}
