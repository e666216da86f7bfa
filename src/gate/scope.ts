import { errorFinding, type Finding } from "../core/findings.ts";
import { fitsWildcard, formatList } from "../core/text.ts";
import { followLinks } from "../git/links.ts";
import type { Store } from "../git/store.ts";
import { type Change, MODE } from "../git/tree.ts";
import { checkpointsAt } from "../law/law.ts";
import { idOfJsonIn, STATE_DIR, statePath } from "../law/paths.ts";
import type { Settings } from "../law/settings.ts";
import type { Comparison } from "./comparison.ts";

export interface Drift extends Change {
  finding: Finding;
}

/** Why a path may not be touched, if it may not. */
type ScopeRule = (path: string) => { message: string; fix: string } | undefined;

const MOVE_IT = "Undo the change, or move it to a pull request of its own.";

/** Rule 3. `settings` are those in force: the candidate's only once they are approved. */
export async function findDrift(
  store: Store,
  comparison: Comparison,
  settings: Settings,
  author?: string,
): Promise<Drift[]> {
  const { before, after, changes, claims, isLaw } = comparison;
  const objection = claims.length > 0 ? whenClaiming(comparison) : whenNotClaiming(comparison, settings, author);
  const isState = (path: string) =>
    [before, after].some(({ config }) => config.checkpoints.has(idOfJsonIn(STATE_DIR, path) ?? ""));
  const leavesTree = async (path: string) => (await followLinks(store, after.tree, path)) === undefined;

  const drift: Drift[] = [];
  for (const change of changes) {
    const { path } = change;
    let fault = isLaw(path) || isState(path) || settings.open.matches(path) ? undefined : objection(path);
    if (!fault && change.after?.mode === MODE.link && (await leavesTree(path))) {
      fault = {
        message: "this link leads out of the repository",
        fix: "Point it at a file of the repository, by a relative path.",
      };
    }
    if (fault) drift.push({ ...change, finding: errorFinding("drift", fault.message, { fix: fault.fix, path }) });
  }
  return drift;
}

/** Logins are the same in any letter case. */
export function isAmong(author: string | undefined, patterns: string[]): boolean {
  if (!author) return false;
  const fits = (pattern: string) => fitsWildcard(author.toLowerCase(), pattern.toLowerCase());
  return (
    patterns.some((pattern) => !pattern.startsWith("!") && fits(pattern)) &&
    !patterns.some((pattern) => pattern.startsWith("!") && fits(pattern.slice(1)))
  );
}

function whenClaiming({ after, claims }: Comparison): ScopeRule {
  const claimed = claims.flatMap((id) => after.config.checkpoints.get(id) ?? []);
  const scopes = formatList(claimed.flatMap(({ scope }) => scope.patterns));
  const fault = { message: `outside the scope of ${formatList(claims)}${scopes && ` (${scopes})`}`, fix: MOVE_IT };
  return (path) => (claimed.some(({ scope }) => scope.matches(path)) ? undefined : fault);
}

function whenNotClaiming({ before, after }: Comparison, settings: Settings, author?: string): ScopeRule {
  const exempt = settings.exempt.filter(({ authors }) => isAmong(author, authors));
  const guarded = [
    ...checkpointsAt(before, "done"),
    ...checkpointsAt(after, "done"),
    ...Object.values(settings.suites),
  ];
  const unfinished = checkpointsAt(after, "frozen");
  const drafts = checkpointsAt(after, "draft");
  return (path) => {
    if (exempt.some(({ paths }) => paths.matches(path))) return undefined;
    const owner = unfinished.find(({ scope }) => scope.matches(path));
    if (owner) {
      return {
        message: `this is work on ${owner.id}, which is not claimed`,
        fix: `Finish it and claim it by adding ${statePath(owner.id)}, or undo the change.`,
      };
    }
    if (guarded.some(({ scope }) => scope.matches(path))) return undefined;
    const draft = drafts.find(({ scope }) => scope.matches(path));
    if (draft)
      return {
        message: `this is work on ${draft.id}, which is still a draft`,
        fix: `Freeze ${draft.id} and claim it, or undo the change.`,
      };
    const couldBeExempt = !author && settings.exempt.some(({ paths }) => paths.matches(path));
    const fix = couldBeExempt
      ? "If its author is exempt, name them with --author. Otherwise undo the change."
      : "Undo the change, or write a contract whose scope covers it.";
    return { message: "no `scope` or `open` list in loop.yml allows a change to this file", fix };
  };
}
