import { describeChange } from "../change.ts";
import { judgeSuite, type SuiteJudgement } from "../judge-suite.ts";
import type { SuiteRuns, SuiteTarget } from "../runs.ts";
import { notRunRows } from "../skipping.ts";
import { unreachedTests } from "./unreached-tests.ts";

/**
 * The suite's rules with no faults tried, and without the test files that the change cannot reach. Those are taken out of
 * both trees, so that every runner leaves them out and no remembered list of cases is mistaken for the whole suite's.
 */
export async function judgeReached(
  runs: SuiteRuns,
  id: string,
  before: SuiteTarget,
  after: SuiteTarget,
): Promise<SuiteJudgement> {
  const change = await describeChange(runs, before, after);
  const unreached = await unreachedTests(change);
  if (unreached === "all") return { change, rows: notRunRows(id, after, "the change reaches no test") };
  const narrowed = async (target: SuiteTarget): Promise<SuiteTarget> => ({
    ...(await runs.without(target, unreached)),
    suite: { ...target.suite, mutants: 0 },
  });
  return judgeSuite(runs, id, await narrowed(before), await narrowed(after));
}
