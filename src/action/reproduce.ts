import type { Context } from "../verify/context.ts";
import { verifyCommit } from "../verify/verify.ts";

/** Mode `reproduce`: checks the locks of a commit, and runs every checkpoint that is done there. */
export function reproduce(context: Context, commit: string): Promise<void> {
  return verifyCommit(context, commit);
}
