// Rule 1: the suite passes on the candidate.
import { errorFinding, type Finding, warningFinding } from "../../core/findings.ts";
import { plural } from "../../core/text.ts";
import { failureLines } from "../../verify/failure-lines.ts";
import { fixFor, namesOf } from "../../verify/run.ts";
import { type Failure, failuresOf, lastingFailures, splitByMatch } from "../failures.ts";
import { placeOfFailure } from "../places.ts";
import type { SuiteRun, SuiteRuns, SuiteTarget } from "../runs.ts";
import type { TestSources } from "../test-sources.ts";

/** What the candidate's runs came to. */
export interface CandidateResult {
  /** The run whose cases the other rules go by. */
  run: SuiteRun;
  lasting: Failure[];
  flaky: Failure[];
}

/** The protected tree's own run, afresh and alone. */
export interface ProtectedResult {
  run: SuiteRun;
  /** Its failures, under the keys that they would have on the candidate. */
  failures: { key: string }[];
}

const MOST_FINDINGS = 20;
const HOW_TO_NAME_CASES =
  "Make the command run a test runner that Gavel knows, print TAP, or write JUnit XML to $GAVEL_REPORT or to the suite's `reports`.";

/** After a failure the suite runs once more, with no other run going. */
export async function confirmFailures(runs: SuiteRuns, target: SuiteTarget, first: SuiteRun): Promise<CandidateResult> {
  if (failuresOf(first).length === 0) return { run: first, lasting: [], flaky: [] };
  const second = await runs.onCandidate(target, { alone: true });
  // The other rules compare cases, and a run that was disturbed may have lost some.
  const run = namesOf(first, "passed").length > namesOf(second, "passed").length ? first : second;
  return { run, ...lastingFailures(first, second) };
}

export const hasPassedNothing = (run: SuiteRun): boolean => namesOf(run, "passed").length === 0;

/** `before` is needed if the candidate has lasting failures or passed nothing. Without one, nothing is excused. */
export async function suiteFindings(
  { suite }: SuiteTarget,
  { run, lasting, flaky }: CandidateResult,
  sources: TestSources,
  before?: ProtectedResult,
): Promise<{ findings: Finding[]; errors: Failure[] }> {
  const fix = fixFor(
    run,
    `Fix the code until the suite passes. Reproduce: ${suite.dir === "." ? "" : `cd ${suite.dir} && `}${suite.run}`,
  );
  const noResult = noResultFinding(run, lasting, fix, before);
  if (noResult) return { findings: [noResult], errors: lasting };

  const { matched: old, unmatched: errors } = splitByMatch(lasting, before?.failures ?? []);
  // A crash that a failing case explains is no news.
  const shown = errors.some(({ kind }) => kind === "case") ? errors.filter(({ kind }) => kind !== "run") : errors;
  const findings: Finding[] = [];
  for (const failure of shown.slice(0, MOST_FINDINGS)) {
    const message = [headlineOf(failure), failure.detail].filter(Boolean).join("\n");
    findings.push(
      errorFinding("suite", message, { fix, ...(await placeOfFailure(failure, sources)), cases: [failure.name] }),
    );
  }
  const summary = async (headline: string, failures: Failure[], advice: string) => {
    const message = [headline, ...failureLines(failures)].join("\n");
    const place = await placeOfFailure(failures[0] as Failure, sources);
    return [message, { fix: advice, ...place, cases: failures.map(({ name }) => name) }] as const;
  };
  const rest = shown.slice(MOST_FINDINGS);
  if (rest.length > 0) findings.push(errorFinding("suite", ...(await summary(`${rest.length} more fail`, rest, fix))));
  if (old.length > 0) {
    const counts = hasPassedNothing(run);
    const headline = `${plural(old.length, "failure is", "failures are")} on the base branch too`;
    const advice = "Fix that on the base branch, in a pull request of its own.";
    const finding = await summary(
      counts ? `${headline}, but no case passed, as on a broken machine` : headline,
      old,
      advice,
    );
    findings.push((counts ? errorFinding : warningFinding)("pre-existing", ...finding));
  }
  if (flaky.length > 0) {
    const advice = "Find what varies between runs, such as the clock, a random seed, an order or a port, and pin it.";
    const headline = `${plural(flaky.length, "failure")} came in only one of two runs`;
    findings.push(warningFinding("flaky", ...(await summary(headline, flaky, advice))));
  }
  return { findings, errors };
}

/** A run that says nothing of the work is never a pass. It is the change's doing only if the protected tree has results. */
function noResultFinding(
  run: SuiteRun,
  lasting: Failure[],
  fix: string,
  before?: ProtectedResult,
): Finding | undefined {
  if (run.timedOutAfter !== undefined && before?.run.timedOutAfter !== undefined) {
    const message = `the suite ran over its limit of ${run.timedOutAfter} s, on the base branch too`;
    return errorFinding("environment", message, { fix: "Raise the suite's `timeout` in loop.yml, or make it end." });
  }
  const ran = (one?: SuiteRun) => namesOf(one, "passed", "failed").length > 0;
  if (ran(run)) return undefined;
  const causes = lasting.length > 0 ? failureLines(lasting.slice(0, 3)) : run.output.split("\n").slice(-5);
  const what = run.cases.length > 0 ? "skipped every case" : "named no case";
  if (ran(before?.run))
    return errorFinding("suite", [`the suite ${what}, though it has cases on the base branch`, ...causes].join("\n"), {
      fix,
    });
  const message = [`\`${run.command}\` ${what}${before ? ", here or on the base branch" : ""}`, ...causes].join("\n");
  const advice =
    lasting.length > 0 ? "Make it run in a fresh clone, with `setup` and `build` in loop.yml." : HOW_TO_NAME_CASES;
  return errorFinding("environment", message.trim(), { fix: advice });
}

function headlineOf({ kind, name }: Failure): string {
  return { case: `"${name}" fails`, part: `${name} fails as a whole`, linter: `${name} fails`, run: name }[kind];
}
