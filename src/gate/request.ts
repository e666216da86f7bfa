import type { ApprovalPolicy } from "../law/settings.ts";
import type { Plan } from "../ledger/row.ts";

/** One proposed change. The commits must be in the store, with enough history to merge them. */
export interface ProposedChange {
  /** The protected tip; in a merge queue, the entry's own parent. */
  base: string;
  head: string;
  author?: string;
  /** The name of the change's branch, which may bear an agent's mark. */
  branch?: string;
  /** The coding agent that is known to be making the change. */
  agent?: string;
  /** The head of the author's own commits, where a merge queue has made others of them. */
  authoredHead?: string;
  /** Brings those commits into the store. Few changes need them, so they are not fetched ahead. */
  fetchAuthored?(): Promise<unknown>;
  approver: Approver;
  /** Checkpoints that count as claimed even if no state file says so, as the one in a maker's hands does. */
  claims?: string[];
}

export interface GateRequest extends ProposedChange {
  /** Judge the working tree, with `head` as its parent. */
  uncommitted?: boolean;
  /** The name of the base, where the user gave none. */
  assumedBase?: string;
  /** Rules 1 to 3 then run for each of these, and the rest on `head`, the whole group. */
  queue?: (ProposedChange & { name: string })[];
  /** Stop after rule 3, and run no code. */
  static?: boolean;
  /** Counted from 1. */
  shard?: { index: number; count: number };
}

/** The queue as a ledger records it: all that a replay needs to ask the same again. */
export const plannedQueue = ({ queue }: GateRequest): Plan["queue"] =>
  queue?.map(({ name, base, head, author, branch, authoredHead: authored_head }) => ({
    name,
    base,
    head,
    author,
    branch,
    authored_head,
  }));

/** Says whether a person approved a digest. It is asked only when there is something to approve. */
export type Approver = (question: ApprovalQuestion) => Promise<ApprovalAnswer>;

export interface ApprovalQuestion {
  kind: "law" | "drift" | "tests";
  digest: string;
  /** From the protected ref; `undefined` if that has no readable loop.yml. */
  policy: ApprovalPolicy | undefined;
  /** The digest that another head gives, merged into the same base. Throws a `GavelError` on a conflict. */
  digestAt(head: string): Promise<string | null>;
}

export type ApprovalAnswer =
  | { granted: true; by: string }
  /** `how` is a sentence that says who can approve and how, and why an approval that is there does not count. */
  | { granted: false; how: string };

/** Approval on the command line: whoever runs Gavel vouches for these digests. */
export function approveDigests(digests: readonly string[]): Approver {
  return async ({ digest }) => {
    if (digests.includes(digest)) return { granted: true, by: "--approve" };
    const stale = digests.length > 0 ? "The hash given to --approve does not match the change as it is now. " : "";
    return { granted: false, how: `${stale}A person approves it with --approve ${digest}` };
  };
}
