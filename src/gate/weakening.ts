import { cached } from "../core/async.ts";
import { type Finding, warningFinding } from "../core/findings.ts";
import { type Globs, isExclusion } from "../core/globs.ts";
import { formatList } from "../core/text.ts";
import { sameEntry } from "../git/tree.ts";
import { type Fixture, fixturesOf } from "../law/fixtures.ts";
import { casesNotIn } from "../law/lock.ts";
import { LAW_DIR, lockPath, sealedPath } from "../law/paths.ts";
import type { Comparison } from "./comparison.ts";

/** A word in more names than this tells none of them apart. */
const COMMON_WORD = 20;

/** One warning for all that a frozen contract has stopped demanding. `accepted` are its old fixtures that now pass. */
export function weakened({ before, after }: Comparison, id: string, accepted: string[] = []): Finding[] {
  const [oldLock, newLock] = [before.locks.get(id), after.locks.get(id)];
  const [was, now] = [before.config.checkpoints.get(id), after.config.checkpoints.get(id)];
  if (!oldLock) return [];
  const kept = new Set(fixturesOf(after.tree, id).map(({ name }) => name));
  const stillLocked = new Set(newLock?.files.map(({ path }) => path));
  const lostCases = casesNotIn(oldLock.cases, newLock?.cases ?? []);
  const { gone, renamed } = sortOut(lostCases, casesNotIn(newLock?.cases ?? [], oldLock.cases));
  const losses = Object.entries({
    "lost cases": gone,
    "lost fixtures": fixturesOf(before.tree, id)
      .map(({ name }) => name)
      .filter((name) => !kept.has(name)),
    "old fixtures that it now accepts": accepted,
    "a wider scope": was && now ? widening(was.scope, now.scope) : [],
    "files no longer frozen": oldLock.files
      .map(({ path }) => path)
      .filter((path) => (!path.startsWith(`${LAW_DIR}/`) || path === sealedPath(id)) && !stillLocked.has(path)),
    "no longer": now
      ? (["critical", "irreversible", "modelJudged"] as const).filter((flag) => was?.[flag] && !now[flag])
      : [],
    "cases that seem renamed": renamed,
  }).filter(([, items]) => items.length > 0);
  if (losses.length === 0) return [];
  const message = [
    "the contract demands less than it did",
    ...losses.map(([what, items]) => `${what}: ${formatList(items, 10)}`),
  ].join("\n");
  const fix = "Approve it only if the amendment's reason accounts for each of these.";
  return [warningFinding("weakened", message, { fix, checkpoint: id, path: lockPath(id), cases: lostCases })];
}

/** Pairs old names with new ones by the rare words that they share, so that a deleted case does not hide among the renamed. */
function sortOut(lost: string[], gained: string[]): { gone: string[]; renamed: string[] } {
  const wordsOf = (name: string) => new Set(name.toLowerCase().match(/[\p{L}]+|\d+/gu));
  const holders = new Map<string, number[]>();
  for (const [index, name] of gained.entries())
    for (const word of wordsOf(name)) cached(holders, word, () => []).push(index);
  const pairs = lost.flatMap((name, old) => {
    const scores = new Map<number, number>();
    for (const word of wordsOf(name)) {
      const indexes = holders.get(word) ?? [];
      for (const now of indexes.length > COMMON_WORD ? [] : indexes)
        scores.set(now, (scores.get(now) ?? 0) + 1 / indexes.length);
    }
    return [...scores].map(([now, score]) => ({ old, now, score }));
  });
  const partners = new Map<number, number>();
  const taken = new Set<number>();
  for (const { old, now } of pairs.sort((a, b) => b.score - a.score)) {
    if (partners.has(old) || taken.has(now)) continue;
    partners.set(old, now);
    taken.add(now);
  }
  return {
    gone: lost.filter((_, old) => !partners.has(old)),
    renamed: [...partners].map(([old, now]) => `${lost[old]} → ${gained[now]}`),
  };
}

/** The protected ref's fixtures that the candidate dropped or rewrote. The proof tries the others anyway. */
export function supersededFixtures({ before, after }: Comparison, id: string): Fixture[] {
  const filesOf = (path: string) => [path, ...before.tree.under(`${path}/`), ...after.tree.under(`${path}/`)];
  return fixturesOf(before.tree, id).filter(({ path }) =>
    filesOf(path).some((file) => !sameEntry(before.tree.get(file), after.tree.get(file))),
  );
}

function widening(was: Globs, now: Globs): string[] {
  // A glob is read as a path here, and again with each ** two parts deep, so that `src/*` does not seem to cover `src/**`.
  const covered = (pattern: string) => was.matches(pattern) && was.matches(pattern.replaceAll("**", "*/*"));
  const added = now.patterns.filter(
    (pattern) => !isExclusion(pattern) && !was.patterns.includes(pattern) && !covered(pattern),
  );
  const readmitted = was.patterns.filter((pattern) => isExclusion(pattern) && !now.patterns.includes(pattern));
  return [...added, ...readmitted.map((pattern) => pattern.slice(1))];
}
