import * as capability from "../reproduce/reproduce.ts";
import type { Context } from "../verify/context.ts";

/** Mode `reproduce`. */
export function reproduce(context: Context, commit: string): Promise<void> {
  return capability.reproduce(context, { commit });
}
