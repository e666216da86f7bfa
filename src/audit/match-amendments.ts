import { cached } from "../core/async.ts";
import type { Change } from "../git/tree.ts";
import { hashesReachedFrom, isPlaceholder, RETIRED } from "../law/amendment.ts";
import type { LockChange, Revision } from "./revisions.ts";

export type AuditStep = Revision["added"][number] & { revision: Revision };

/** A move of a lock, and the amendments that lead through it, in their order. */
export interface ExplainedChange {
  move: LockChange;
  revision: Revision;
  steps: AuditStep[];
}

export interface MatchedAmendments {
  accounts: ExplainedChange[];
  /** Amendments that led to no move, such as those made before the first lock had landed. */
  spare: AuditStep[];
  /** Each amendment that was edited or deleted, with the first revision that did so. */
  rewrites: { path: string; revision: Revision; restored: boolean }[];
}

/** One checkpoint's business so far. */
interface CheckpointLog {
  /** The lock's hash, once it has moved. */
  hash?: string | null;
  /** The moves that still lack an amendment, newest first. */
  open: ExplainedChange[];
  unspent: AuditStep[];
  lapsed: AuditStep[];
}

/**
 * Sets the amendments against the moves. Each is spent once, so that an old one cannot cover the same change made
 * again. It may land before or after its lock, as happens when a pull request is rebased in.
 */
export function matchAmendments(revisions: Revision[]): MatchedAmendments {
  const accounts: ExplainedChange[] = [];
  const books = new Map<string, CheckpointLog>();
  const bookOf = (checkpoint: string) => cached(books, checkpoint, () => ({ open: [], unspent: [], lapsed: [] }));
  for (const revision of revisions) {
    for (const amendment of revision.added) bookOf(amendment.checkpoint).unspent.push({ ...amendment, revision });
    for (const move of revision.moves) {
      const [account, book] = [{ move, revision, steps: [] }, bookOf(move.checkpoint)];
      accounts.push(account);
      book.hash = move.to;
      if (move.from !== null) book.open.unshift(account);
    }
    for (const id of new Set([...revision.added, ...revision.moves].map(({ checkpoint }) => checkpoint))) {
      spend(bookOf(id));
      lapse(bookOf(id));
    }
  }
  const spare = [...books.values()].flatMap(({ lapsed, unspent }) => [...lapsed, ...unspent]);
  return { accounts, spare, rewrites: rewritesIn(revisions) };
}

function spend(book: CheckpointLog): void {
  for (const account of book.open) {
    const { move } = account;
    // A change and its undoing make a circle, and neither may take the other's amendment for a detour of its own.
    const direct = book.open.length > 1 && book.unspent.find((step) => stepsThrough(move, [step]).length > 0);
    account.steps = direct ? [direct] : stepsThrough(move, book.unspent);
    book.unspent = book.unspent.filter((step) => !account.steps.includes(step));
  }
  book.open = book.open.filter(({ steps }) => steps.length === 0);
}

/** Only an amendment that leads away from today's lock may wait for its move. The others were used up on a branch. */
function lapse(book: CheckpointLog): void {
  const { hash, open, unspent } = book;
  if (hash === undefined || open.length > 0) return;
  const ahead = hashesReachedFrom(hash ?? "", unspent);
  book.unspent = unspent.filter(({ from, to }) => ahead.has(from) && !hashesReachedFrom(to, unspent).has(hash ?? ""));
  book.lapsed.push(...unspent.filter((step) => !book.unspent.includes(step)));
}

function stepsThrough({ from, to, reopened }: LockChange, unspent: AuditStep[]): AuditStep[] {
  const reasoned = unspent.filter(({ reason }) => !isPlaceholder(reason));
  const reached = [...hashesReachedFrom(from ?? "", reasoned)];
  const steps = reasoned
    .filter((step) => reached.includes(step.from) && hashesReachedFrom(step.to, reasoned).has(to ?? RETIRED))
    .sort((a, b) => reached.indexOf(a.from) - reached.indexOf(b.from));
  return reopened && !steps.some((step) => step.reopened) ? [] : steps;
}

function rewritesIn(revisions: Revision[]): MatchedAmendments["rewrites"] {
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
