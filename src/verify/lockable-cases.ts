// Which of the names that a proof has seen can go into a lock. Every later run must report each of those.

import { type Finding, warningFinding } from "../core/findings.ts";
import { plural, truncateList } from "../core/text.ts";
import type { Store } from "../git/store.ts";
import type { Contract } from "../law/contract.ts";
import { casesNotIn } from "../law/lock.ts";
import { AMENDMENTS_DIR, LOCKS_DIR } from "../law/paths.ts";
import { namesOf, type Run } from "./run.ts";
import { withoutOptionalCases } from "./verifier-result.ts";

export interface Sightings {
  /** The runs whose names count. */
  sources: Run[];
  /** The other runs of the proof. */
  others: Run[];
  /** The same run once more, afresh. */
  repeat(run: Run): Promise<Run>;
}

const ranIn = (run: Run) => namesOf(run, "passed", "failed");

/** The names in all these runs, each as often as one run has it. */
export function namesAmong(lists: string[][]): string[] {
  return lists.reduce((seen, names) => seen.concat(casesNotIn(names, seen)), []);
}

/** The cases for the lock, and a warning for those that are left out. */
export async function lockableCases(
  store: Store,
  contract: Contract,
  { sources, others, repeat }: Sightings,
): Promise<{ cases: string[]; findings: Finding[] }> {
  const { id, checkpoint, verifier } = contract;
  const seen = withoutOptionalCases(namesAmong(sources.map(ranIn)), checkpoint);
  if (verifier.kind === "black-box") return { cases: seen, findings: [] };

  const lasting: string[][] = [];
  for (const run of sources) {
    const names = withoutReruns(run);
    // A name that another run has too is no accident. Only for the others is a second run worth its time.
    const elsewhere = namesAmong([...sources, ...others].filter((other) => other !== run).map(ranIn));
    const isInDoubt = casesNotIn(names, elsewhere).some((name) => elsewhere.length > 0 || /\d/.test(name));
    lasting.push(isInDoubt ? casesNotIn(names, casesNotIn(names, ranIn(await repeat(run)))) : names);
  }
  const steady = withoutOptionalCases(namesAmong(lasting), checkpoint);
  const dated = await datedNames(store, steady, sources);
  const unnamed = new Set(sources.flatMap(({ cases }) => cases.filter((one) => one.unnamed).map(({ name }) => name)));
  const undated = steady.filter((name) => !dated.has(name));
  // Where every check has only a number, the numbers are a count, and that lasts.
  const named = undated.filter((name) => !unnamed.has(name));
  const cases = named.length > 0 ? named : undated;

  const locked = new Set(cases);
  const leftOut = (names: string[], why: string, fix: string) => {
    const own = [...new Set(withoutOptionalCases(names, checkpoint))].filter((name) => !locked.has(name));
    const message = [`the lock leaves out ${plural(own.length, "case")} ${why}`, ...truncateList(own, 10)].join("\n");
    return own.length > 0 ? [warningFinding("weak-proof", message, { fix, checkpoint: id, path: verifier.path })] : [];
  };
  const optional = "or list it under optional_cases.";
  const skipped = sources.flatMap((run) => namesOf(run, "skipped")).filter((name) => !seen.includes(name));
  return {
    cases,
    findings: [
      ...leftOut(
        seen,
        "whose name is a number, holds a time or changes between runs",
        `Give each a name that stays, ${optional}`,
      ),
      ...leftOut(
        skipped,
        "that the runner skipped",
        `Make each run: a variable that it needs goes under env.pass in loop.yml. Otherwise leave it, ${optional}`,
      ),
    ],
  };
}

/** In JUnit, a runner that retries a failed case writes a record for each try. */
function withoutReruns(run: Run): string[] {
  const failed = new Set(run.mayListReruns ? namesOf(run, "failed") : []);
  return [...ranIn(run).filter((name) => !failed.has(name)), ...failed];
}

const STAMP = /\b20\d\d-[01]\d-[0-3]\d|\b[0-2]\d:[0-5]\d:[0-5]\d\b|\b1\d{9}(\d{3})?\b/;
const TWO_DAYS = 2 * 86_400_000;

/** A time of day may be the present one in any zone. */
function mayBeNow(stamp: string): boolean {
  const time = /^\d+$/.test(stamp) ? Number(stamp.padEnd(13, "0")) : Date.parse(stamp);
  return stamp.includes(":") || Math.abs(Date.now() - time) < TWO_DAYS;
}

const MOST_LOOKUPS = 1000;

/** Those with today's date or a time that no file spells out. Two runs on one day would agree on a date. */
async function datedNames(store: Store, names: string[], sources: Run[]): Promise<Set<string>> {
  const stampIn = (name: string) => STAMP.exec(name)?.[0] ?? "";
  const stamps = [...new Set(names.map(stampIn))].filter(mayBeNow).slice(0, MOST_LOOKUPS);
  if (stamps.length === 0) return new Set();
  // A lock and an amendment hold dates too.
  const where = [...new Set(sources.map(({ tree }) => tree)), "--", `:!${LOCKS_DIR}`, `:!${AMENDMENTS_DIR}`];
  const { stdout } = await store.tryGit(["grep", "-hoIF", "-f", "-", ...where], { input: stamps.join("\n") });
  const written = new Set(stdout.toString().split("\n"));
  const computed = new Set(stamps.filter((stamp) => !written.has(stamp)));
  return new Set(names.filter((name) => computed.has(stampIn(name))));
}
