import type { Client } from "./api/client.ts";
import { isProtected, readDefaultBranch } from "./api/queries.ts";

/** The ref that holds the law. Anyone who may push can write a law of their own on an unprotected base branch. */
export async function protectedRefOf(
  client: Client,
  { baseBranch, defaultBranch }: { baseBranch?: string; defaultBranch?: string },
): Promise<string> {
  if (baseBranch && baseBranch !== defaultBranch && (await isProtected(client, baseBranch))) {
    return `refs/heads/${baseBranch}`;
  }
  return `refs/heads/${defaultBranch ?? (await readDefaultBranch(client))}`;
}
