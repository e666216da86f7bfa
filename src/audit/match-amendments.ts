import { cached } from "../core/async.ts";
import type { Change } from "../git/tree.ts";
import { hashesReachedFrom, isPlaceholder, RETIRED } from "../law/amendment.ts";
import type { LockChange, Revision } from "./revisions.ts";

export type AuditStep = Revision["added"][number] & { revision: Revision };

/** A change of a lock, and the amendments that lead through it, in their order. */
export interface ExplainedChange {
  lockChange: LockChange;
  revision: Revision;
  steps: AuditStep[];
}

export interface MatchedAmendments {
  explainedChanges: ExplainedChange[];
  /** Amendments that changed no lock, such as those made before the first lock was merged. */
  spare: AuditStep[];
  /** Each amendment that was edited or deleted, with the first revision that did so. */
  rewrites: { path: string; revision: Revision; restored: boolean }[];
}

/** One checkpoint's changes and amendments so far. */
interface CheckpointLog {
  /** The lock's hash, once it has changed. */
  hash?: string | null;
  /** The changes that still lack an amendment, newest first. */
  open: ExplainedChange[];
  unspent: AuditStep[];
  lapsed: AuditStep[];
}

/**
 * Sets the amendments against the changes of the locks. Each is spent once, so that an old one cannot cover the same
 * change made again. It may be merged before or after its lock, as happens when a pull request is rebased in.
 */
export function matchAmendments(revisions: Revision[]): MatchedAmendments {
  const explainedChanges: ExplainedChange[] = [];
  const logs = new Map<string, CheckpointLog>();
  const logOf = (checkpoint: string) => cached(logs, checkpoint, () => ({ open: [], unspent: [], lapsed: [] }));
  for (const revision of revisions) {
    for (const amendment of revision.added) logOf(amendment.checkpoint).unspent.push({ ...amendment, revision });
    for (const lockChange of revision.lockChanges) {
      const [explained, log] = [{ lockChange, revision, steps: [] }, logOf(lockChange.checkpoint)];
      explainedChanges.push(explained);
      log.hash = lockChange.to;
      if (lockChange.from !== null) log.open.unshift(explained);
    }
    for (const id of new Set([...revision.added, ...revision.lockChanges].map(({ checkpoint }) => checkpoint))) {
      spend(logOf(id));
      lapse(logOf(id));
    }
  }
  const spare = [...logs.values()].flatMap(({ lapsed, unspent }) => [...lapsed, ...unspent]);
  return { explainedChanges, spare, rewrites: rewritesIn(revisions) };
}

function spend(log: CheckpointLog): void {
  for (const explained of log.open) {
    const { lockChange } = explained;
    // A change and its undoing make a circle, and neither may take the other's amendment for a detour of its own.
    const direct = log.open.length > 1 && log.unspent.find((step) => stepsThrough(lockChange, [step]).length > 0);
    explained.steps = direct ? [direct] : stepsThrough(lockChange, log.unspent);
    log.unspent = log.unspent.filter((step) => !explained.steps.includes(step));
  }
  log.open = log.open.filter(({ steps }) => steps.length === 0);
}

/** Only an amendment that leads away from today's lock may wait for its change. The rest were used up on a branch. */
function lapse(log: CheckpointLog): void {
  const { hash, open, unspent } = log;
  if (hash === undefined || open.length > 0) return;
  const ahead = hashesReachedFrom(hash ?? "", unspent);
  log.unspent = unspent.filter(({ from, to }) => ahead.has(from) && !hashesReachedFrom(to, unspent).has(hash ?? ""));
  log.lapsed.push(...unspent.filter((step) => !log.unspent.includes(step)));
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
