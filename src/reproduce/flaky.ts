import { errorFinding, type Finding } from "../core/findings.ts";
import { plural, truncateList } from "../core/text.ts";
import { lockPath } from "../law/paths.ts";
import type { Checkpoint } from "../law/settings.ts";
import { groupBy } from "../report/rows.ts";
import type { Case } from "../runners/formats/types.ts";
import { withoutOptionalCases } from "../verify/verifier-result.ts";

/** What one run of a checkpoint came to. */
export interface RunOutcome {
  passed: boolean;
  /** How each case ended, by its name. */
  cases: Map<string, string>;
}

export function outcomeOf(passed: boolean, cases: readonly Case[]): RunOutcome {
  // Cases that share a name may end in any order.
  const ending = (named: Case[]) => named.map(({ status }) => status).sort();
  const byName = [...groupBy(cases, ({ name }) => name)];
  return { passed, cases: new Map(byName.map(([name, named]) => [name, ending(named).join(" and ")])) };
}

/** A `flaky` finding if the runs disagree, in their result or in any case. An optional case may come and go. */
export function flakiness(checkpoint: Checkpoint, locked: readonly string[], runs: readonly RunOutcome[]): Finding[] {
  const names = new Set(runs.flatMap(({ cases }) => [...cases.keys()]));
  const bound = new Set(withoutOptionalCases([...names], checkpoint));
  for (const name of renamed(runs, bound, new Set(locked))) bound.delete(name);
  const unsteady = [...names]
    .sort()
    .map((name) => ({ name, endings: runs.map(({ cases }) => cases.get(name) ?? "not reported") }))
    .filter(({ endings }) => new Set(endings).size > 1)
    .filter(({ name, endings }) => bound.has(name) || endings.some((ending) => ending.includes("failed")));
  const passes = runs.filter(({ passed }) => passed).length;
  const steady = passes === 0 || passes === runs.length;
  if (steady && unsteady.length === 0) return [];

  const headline = steady
    ? `${runs.length} runs of the same tree disagree on ${plural(unsteady.length, "case")}`
    : `${passes} of ${runs.length} runs of the same tree pass`;
  const lines = unsteady.map(({ name, endings }) => {
    const counts = [...groupBy(endings, (ending) => ending)].map(([ending, all]) => `${ending} in ${all.length}`);
    return `${name}: ${counts.join(", ")}`;
  });
  return [
    errorFinding("flaky", [headline, ...truncateList(lines, 10)].join("\n"), {
      fix: "Find what varies between runs, such as the clock, a random seed, an order or a service, and pin it.",
      checkpoint: checkpoint.id,
      path: lockPath(checkpoint.id),
      cases: unsteady.map(({ name }) => name),
    }),
  ];
}

/** Cases added since the freeze may have a seed or a port in their names. Each run then passes as many of its own. */
function renamed(runs: readonly RunOutcome[], bound: ReadonlySet<string>, locked: ReadonlySet<string>): string[] {
  const varies = (name: string) => bound.has(name) && !locked.has(name) && !runs.every(({ cases }) => cases.has(name));
  const own = runs.map(({ cases }) => [...cases].filter(([name]) => varies(name)));
  const endings = own.map((cases) => String(cases.map(([, ending]) => ending).sort()));
  return new Set(endings).size === 1 ? own.flat().map(([name]) => name) : [];
}
