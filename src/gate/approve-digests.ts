import type { Approver } from "./request.ts";

/** Approval on the command line: whoever runs Gavel vouches for these digests. */
export function approveDigests(digests: readonly string[]): Approver {
  return async ({ digest }) => {
    if (digests.includes(digest)) return { granted: true, by: "--approve" };
    const stale = digests.length > 0 ? "No digest that was given covers this change as it is now. " : "";
    return { granted: false, how: `${stale}A person approves it with --approve ${digest}` };
  };
}
