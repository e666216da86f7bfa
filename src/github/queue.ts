import { environmentError, type GavelError } from "../core/errors.ts";

/** One pull request in a merge queue: `head` is that pull request merged into `base`. */
export interface QueueEntry {
  number: number;
  base: string;
  head: string;
}

export interface QueueRef {
  ref: string;
  id: string;
}

export const queuePrefix = (branch: string): string => `refs/heads/gh-readonly-queue/${branch}/`;

/**
 * The entries of a merge group, first to last. The event names only the last, so this walks back through the queue's
 * refs until it meets a commit that `isProtected`.
 */
export async function traceQueue(
  group: QueueRef & { branch: string },
  listed: QueueRef[],
  isProtected: (commit: string) => Promise<boolean>,
): Promise<QueueEntry[]> {
  const entryOf = ({ ref, id }: QueueRef): QueueEntry[] => {
    const prefix = queuePrefix(group.branch);
    const [, number, base] = /^pr-(\d+)-([0-9a-f]{40}|[0-9a-f]{64})$/.exec(ref.slice(prefix.length)) ?? [];
    return ref.startsWith(prefix) && base ? [{ number: Number(number), base, head: id }] : [];
  };
  const known = listed.flatMap(entryOf);
  const entries: QueueEntry[] = [];
  let head = group.id;
  let matches = entryOf(group);
  for (;;) {
    // Two names for one commit would leave in doubt whose labels and exemptions apply.
    const [entry, rival] = matches;
    if (!entry || rival || entries.includes(entry)) throw untraceable(head);
    entries.unshift(entry);
    if (await isProtected(entry.base)) return entries;
    head = entry.base;
    matches = known.filter((other) => other.head === head);
  }
}

/**
 * A push from outside the queue leaves the group's parents with a law that is no longer the law. A lone entry can be
 * merged into the new tip like any pull request, but those behind it have no parent that holds today's law.
 */
export function onTip(entries: QueueEntry[], tip: string): QueueEntry[] {
  if (entries[0]?.base === tip) return entries;
  if (entries.length === 1) return entries.map((entry) => ({ ...entry, base: tip }));
  throw environmentError(
    "the base branch has moved since this merge group was made",
    "Wait for the queue to make a new group, or add the pull request to the queue again.",
  );
}

function untraceable(commit: string): GavelError {
  return environmentError(
    `commit ${commit.slice(0, 12)} of the merge group cannot be traced to a pull request`,
    "The queue may have changed while this ran. Add the pull request to the queue again.",
  );
}
