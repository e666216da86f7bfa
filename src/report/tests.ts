import { type Finding, isError } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import { NEEDS_TESTS_APPROVAL, type SuiteReport } from "../ledger/suite-rows.ts";
import type { Report } from "../ledger/verdict.ts";

/** One kind of thing that happened to the tests and is no finding. */
export interface TestNews {
  word: "replaced" | "proved" | "added" | "renamed" | "not checked";
  /** What that means, for a reader who sees it for the first time. */
  meaning: string;
  items: string[];
}

/** The suites' findings, the worst first. */
export function testFindings({ findings }: Report): Finding[] {
  const rank = ({ code }: Finding) => NEEDS_TESTS_APPROVAL.indexOf(code) + 1 || NEEDS_TESTS_APPROVAL.length + 1;
  return findings
    .filter(({ suite }) => suite !== undefined)
    .sort((a, b) => Number(isError(b)) - Number(isError(a)) || rank(a) - rank(b));
}

export const otherFindings = ({ findings }: Report): Finding[] => findings.filter(({ suite }) => suite === undefined);

/** The rest of what happened, the most telling first. */
export function testNews({ suites, findings }: Report): TestNews[] {
  const all = (itemsOf: (suite: SuiteReport) => string[]) => suites.flatMap(itemsOf);
  const arrows = (pairs: SuiteReport["renames"]) => pairs.map((pair) => `${pair.old} → ${pair.new}`);
  const news: TestNews[] = [
    { word: "replaced", meaning: "another test stands in its place", items: all(({ replaced }) => arrows(replaced)) },
    {
      word: "proved",
      meaning: "fails on the old code, passes on the new",
      items: all((suite) => trulyProved(suite, findings)),
    },
    { word: "added", meaning: "new, and not shown to fail on the old code", items: all(unprovedAdditions) },
    { word: "renamed", meaning: "in code and tests alike", items: [...new Set(all(({ renames }) => arrows(renames)))] },
    { word: "not checked", meaning: "so it says nothing either way", items: all(uncheckedIn) },
  ];
  return news.filter(({ items }) => items.length > 0);
}

/** Such as `1 changed, 2 proved, 30 renamed or moved`. Empty if nothing happened. */
export function testTally(suite: SuiteReport, findings: readonly Finding[]): string {
  const counts = {
    changed: casesWith("expectation-changed", suite, findings).length,
    removed: casesWith("test-removed", suite, findings).length,
    weakened: casesWith("test-weakened", suite, findings).length,
    replaced: suite.replaced.length,
    proved: trulyProved(suite, findings).length,
    added: unprovedAdditions(suite).length,
    "renamed or moved": suite.moved,
  };
  const { tried, killed } = suite.mutants;
  return [
    ...Object.entries(counts).flatMap(([word, count]) => (count > 0 ? [plural(count, word, word)] : [])),
    ...(tried > 0 ? [`${killed} of ${plural(tried, "injected fault")} caught`] : []),
  ].join(", ");
}

function uncheckedIn({ id, mutants: { untried }, unapplied }: SuiteReport): string[] {
  const overBudget = `${plural(untried, "more fault")} that Gavel could inject, past the time or the budget (\`mutants\`) of the suite ${id}`;
  return [...(untried > 0 ? [overBudget] : []), ...unapplied];
}

/** A test that was bent to fit the code fails on the old code too, and that is nothing to its credit. */
function trulyProved(suite: SuiteReport, findings: readonly Finding[]): string[] {
  const changed = new Set(casesWith("expectation-changed", suite, findings));
  return suite.proved.filter((name) => !changed.has(name));
}

function casesWith(code: Finding["code"], { id }: SuiteReport, findings: readonly Finding[]): string[] {
  return findings.flatMap((found) => (found.suite === id && found.code === code ? (found.cases ?? []) : []));
}

function unprovedAdditions({ added, proved }: SuiteReport): string[] {
  const known = new Set(proved);
  return added.filter((name) => !known.has(name));
}
