// Rule 2: the old tests hold on the new code.

import { errorFinding, type Finding } from "../../core/findings.ts";
import { formatList, plural, truncateList } from "../../core/text.ts";
import type { Case } from "../../runners/formats/types.ts";
import type { SuiteChange } from "../change.ts";
import { type Failure, failuresOf, isInPart, lastingFailures, splitByMatch } from "../failures.ts";
import { keyOfCase, type Pairing, pairCases } from "../pairing.ts";
import { editOfTest, placeOfCase, placeOfFailure } from "../places.ts";
import { renamedCase } from "../renames/case-names.ts";
import { reversed } from "../renames/find.ts";
import type { SuiteRun, SuiteRuns } from "../runs.ts";
import { filesThatCanDiffer, filesThatCannotDiffer } from "./old-test-files.ts";
import { bentScript } from "./plain-scripts.ts";

/** The first run of the old tests, and which cases it should have. */
export interface OldTestsRun {
  run: SuiteRun;
  /** The only test files that the runner was told to run. */
  files?: string[];
  /** The test files that were taken out of the tree. */
  leftOut?: ReadonlySet<string>;
}

/** What the candidate made of the protected tree's cases. */
export interface CandidateView {
  expected: readonly Case[];
  pairing: Pairing;
  /** What still fails there. */
  failures: Failure[];
}

const MOST_FINDINGS = 100;
const FIX = "If the old test was right, fix the code and restore the test.";

/** Runs those old tests that can give another result than the candidate's. Nothing if there are none. */
export async function runOldTests(
  runs: SuiteRuns,
  change: SuiteChange,
  expected: readonly Case[],
): Promise<OldTestsRun | undefined> {
  if (change.oldTests.tree.id === change.after.tree.id && !change.isRedefined) return undefined;
  const files = await filesThatCanDiffer(change, expected);
  if (files?.length === 0) return undefined;
  const leftOut = files ? [] : filesThatCannotDiffer(change);
  if (leftOut.length > 0)
    return { run: await runs.onOther(await runs.without(change.oldTests, leftOut)), leftOut: new Set(leftOut) };
  const run = await runs.onOther(change.oldTests, { files });
  // The runner may not have understood the choice of files.
  if (run.isNarrowed && run.cases.length === 0) return { run: await runs.onOther(change.oldTests) };
  return { run, files: run.isNarrowed ? files : undefined };
}

/** The findings, the old cases that they name, and the run that shows them. */
export async function changedExpectations(
  runs: SuiteRuns,
  change: SuiteChange,
  oldTests: OldTestsRun,
  view: CandidateView,
): Promise<{ findings: Finding[]; named: Set<Case>; run: SuiteRun }> {
  const { run: first, files, leftOut } = oldTests;
  const expected = await casesOf(oldTests, view.expected, change);
  const failed = failuresOf(first);
  const failsUnnamed = first.cases.length > 0 && failed.length > 0 && failed.every(({ kind }) => kind === "run");
  const script =
    failsUnnamed && first.timedOutAfter === undefined ? await bentScript(runs, change, view.expected) : undefined;
  const once = await judge(change, first, failed, { expected, script }, view);
  if (once.failures.length + once.unrun.length === 0) return { findings: [], named: new Set(), run: first };
  // Which folder a case is in is only inferred, so a finding needs the whole run.
  if (leftOut) return changedExpectations(runs, change, { run: await runs.onOther(change.oldTests) }, view);

  const run = await runs.onOther(change.oldTests, { files, alone: true });
  const { lasting } = lastingFailures(first, run);
  const { failures, unrun, originOf, brokeDown } = await judge(change, run, lasting, { expected, script }, view);
  const findings: Finding[] = [];
  for (const failure of failures.slice(0, MOST_FINDINGS))
    findings.push(await findingFor(failure, originOf(failure), change, view.pairing, unrun.length));
  const rest = failures.slice(MOST_FINDINGS).map(({ name }) => name);
  if (rest.length > 0) {
    const message = [`${rest.length} more old tests fail on the new code`, ...truncateList(rest, 10)].join("\n");
    findings.push(errorFinding("expectation-changed", message, { fix: FIX, cases: rest }));
  }
  const stillUnrun = failures.length > 0 ? [] : unrun.filter((one) => once.unrun.includes(one));
  if (stillUnrun.length > 0) findings.push(await unrunFinding(stillUnrun, run, change));
  const isNamed = (one: Case) => failures.some((failure) => isInPart(one, failure));
  const named = [...failures.flatMap((failure) => originOf(failure) ?? []), ...stillUnrun, ...expected.filter(isNamed)];
  return { findings, named: new Set(brokeDown && failures.some(({ kind }) => kind === "run") ? expected : named), run };
}

async function casesOf({ files, leftOut }: OldTestsRun, all: readonly Case[], { before }: SuiteChange) {
  if (files) return all.filter(({ file }) => files.includes(file ?? ""));
  if (!leftOut) return all;
  const kept: Case[] = [];
  for (const one of all) if (!leftOut.has(one.file ?? (await before.sources.locate(one))?.file ?? "")) kept.push(one);
  return kept;
}

/**
 * Which failures count, and which cases were silently left out although the candidate runs them. An exit status alone
 * counts only where the run broke down, or `script` is to blame.
 */
async function judge(
  change: SuiteChange,
  run: SuiteRun,
  all: Failure[],
  { expected, script }: { expected: readonly Case[]; script?: string },
  view: CandidateView,
) {
  const { sources } = change.before;
  const back = reversed(change.renames);
  const asBefore = new Map(
    run.cases.map((one) => {
      const name = renamedCase(one.name, back);
      return [name === one.name ? one : { ...one, name }, one];
    }),
  );
  const own = await pairCases({ cases: expected, sources }, { cases: [...asBefore.keys()], sources }, new Map());
  const origins = new Map([...own.partners].map(([old, now]) => [keyOfCase(asBefore.get(now) ?? now), old]));
  const originOf = ({ key }: Failure) => origins.get(key);
  const brokeDown = run.timedOutAfter !== undefined || (run.cases.length === 0 && expected.length > 0);
  const ofRun = all.filter(({ kind }) => kind === "run" && (brokeDown || script)).slice(0, 1);
  const telling = all.filter(({ kind }) => kind === "case" || kind === "part");
  const counted = telling.length > 0 ? telling : ofRun.map((failure) => ({ ...failure, file: script }));

  const onCandidate = counted.map((failure) => {
    const origin = originOf(failure);
    const partner = origin && view.pairing.partners.get(origin);
    return { ...failure, key: partner ? keyOfCase(partner) : failure.key, failure };
  });
  const { unmatched } = splitByMatch(onCandidate, view.failures);
  const ran = (one?: Case) => one !== undefined && one.status !== "skipped";
  return {
    originOf,
    brokeDown,
    failures: unmatched.map(({ failure }) => failure),
    unrun: expected.filter((one) => ran(one) && !ran(own.partners.get(one)) && ran(view.pairing.partners.get(one))),
  };
}

async function findingFor(
  failure: Failure,
  origin: Case | undefined,
  { before, after, oldTests }: SuiteChange,
  { partners }: Pairing,
  unrun: number,
): Promise<Finding> {
  const { kind, name, file, detail } = failure;
  const partner = origin && partners.get(origin);
  const edit = origin && partner && (await editOfTest([origin, before.sources], [partner, after.sources]));
  const changed = after.tree.changesTo(oldTests.tree).map(({ path }) => path);
  const place = edit?.place ?? (await placeOfFailure(failure, before.sources));
  const path = place.path ?? changed[0];
  const headline = {
    case: `the old test "${name}" fails on the new code`,
    part:
      file && name !== file
        ? `the old group "${name}" fails on the new code`
        : `the old tests of ${name} no longer load`,
    run: `the old tests fail on the new code: ${name}`,
    linter: name,
  }[kind];
  const notes = [
    origin && !partner && "The change removes it.",
    partner?.status === "skipped" && "The change skips it.",
    edit?.lines.length === 0 && `The test itself is as it was. The change edits ${formatList(changed, 3)}.`,
    kind === "case" && unrun > 0 && `${plural(unrun, "other old test")} did not get to run.`,
  ];
  // Two diffs would run into each other.
  const joint = detail?.includes("\n") && edit?.lines.length && "The change edits the test:";
  const message = [headline, detail, joint, ...(edit?.lines ?? []), ...notes].filter(Boolean).join("\n");
  return errorFinding("expectation-changed", message, { fix: FIX, path, line: place.line, cases: [name] });
}

async function unrunFinding(cases: Case[], run: SuiteRun, { before }: SuiteChange): Promise<Finding> {
  const names = cases.map(({ name }) => name);
  const why = failuresOf(run).find(({ kind }) => kind === "run");
  const headline = `${plural(names.length, "old test does", "old tests do")} not run on the new code`;
  const message = [why ? `${headline}: ${why.name}` : headline, ...truncateList(names, 10), why?.detail];
  const place = await placeOfCase(cases[0] as Case, before.sources);
  return errorFinding("expectation-changed", message.filter(Boolean).join("\n"), { fix: FIX, ...place, cases: names });
}
