import { cached } from "../../core/async.ts";
import type { Change } from "../../git/tree.ts";
import { isPlaceholder, RETIRED } from "../../law/amendment.ts";
import { reachable } from "../../law/needs.ts";
import type { Move, Revision } from "./revisions.ts";

export type Step = Revision["added"][number] & { revision: Revision };

/** A move of a lock, and the amendments that lead through it, in their order. */
export interface Account {
  move: Move;
  revision: Revision;
  steps: Step[];
}

export interface Accounts {
  accounts: Account[];
  /** Amendments that led to no move, such as those made before the first lock had landed. */
  spare: Step[];
  /** Each amendment that was edited or deleted, with the first revision that did so. */
  rewrites: { path: string; revision: Revision; restored: boolean }[];
}

/**
 * Sets the amendments against the moves. Each is spent once, so that an old one cannot cover the same change made
 * again. It may land before or after its lock, as happens when a pull request is rebased in.
 */
export function settle(revisions: Revision[]): Accounts {
  const accounts: Account[] = [];
  const books = new Map<string, { open: Account[]; unspent: Step[] }>();
  const bookOf = (checkpoint: string) => cached(books, checkpoint, () => ({ open: [], unspent: [] }));
  for (const revision of revisions) {
    for (const amendment of revision.added) bookOf(amendment.checkpoint).unspent.push({ ...amendment, revision });
    for (const move of revision.moves) {
      const account = { move, revision, steps: [] };
      accounts.push(account);
      if (move.from !== null) bookOf(move.checkpoint).open.push(account);
    }
    for (const { checkpoint } of [...revision.added, ...revision.moves]) {
      const book = bookOf(checkpoint);
      for (const account of book.open) {
        account.steps = stepsThrough(account.move, book.unspent);
        book.unspent = book.unspent.filter((step) => !account.steps.includes(step));
      }
      book.open = book.open.filter(({ steps }) => steps.length === 0);
    }
  }
  return { accounts, spare: [...books.values()].flatMap(({ unspent }) => unspent), rewrites: rewritesIn(revisions) };
}

function stepsThrough({ from, to, reopened }: Move, unspent: Step[]): Step[] {
  const reasoned = unspent.filter(({ reason }) => !isPlaceholder(reason));
  const onward = (hash: string) =>
    new Set([hash, ...reachable([hash], (at) => reasoned.filter((step) => step.from === at).map((step) => step.to))]);
  const reached = [...onward(from ?? "")];
  const steps = reasoned
    .filter((step) => reached.includes(step.from) && onward(step.to).has(to ?? RETIRED))
    .sort((a, b) => reached.indexOf(a.from) - reached.indexOf(b.from));
  return reopened && !steps.some((step) => step.reopened) ? [] : steps;
}

function rewritesIn(revisions: Revision[]): Accounts["rewrites"] {
  const spans = new Map<string, { revision: Revision; first: Change; last: Change }>();
  for (const revision of revisions) {
    for (const change of revision.rewritten) {
      cached(spans, change.path, () => ({ revision, first: change, last: change })).last = change;
    }
  }
  return [...spans].map(([path, { revision, first, last }]) => ({
    path,
    revision,
    restored: first.before?.oid === last.after?.oid,
  }));
}
