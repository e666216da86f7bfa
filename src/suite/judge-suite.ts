import { allOrThrow, once } from "../core/async.ts";
import { type Finding, isError } from "../core/findings.ts";
import type { RowInput } from "../ledger/row.ts";
import { NO_STRENGTH_FACTS, type StrengthFacts, type SuiteFacts } from "../ledger/suite-rows.ts";
import type { Case } from "../runners/formats/types.ts";
import { CaseCache } from "./case-cache.ts";
import { describeChange, type SuiteChange } from "./change.ts";
import { failuresOf, isInPart } from "./failures.ts";
import { keyOfCase, type Pairing, pairCases } from "./pairing.ts";
import { missingCases, missingFindings } from "./rules/missing-cases.ts";
import { changedExpectations, runOldTests } from "./rules/old-tests.ts";
import { provedCases, runNewTests } from "./rules/proof.ts";
import {
  type CandidateResult,
  confirmFailures,
  hasPassedNothing,
  type ProtectedResult,
  suiteFindings,
} from "./rules/suite-passes.ts";
import { evidenceOf, type SuiteRun, type SuiteRuns, type SuiteTarget } from "./runs.ts";
import { findDisarmed } from "./strength/disarmed.ts";
import { surveyChange } from "./strength/input.ts";
import { judgeStrength } from "./strength/judge-strength.ts";

/** What one suite makes of a change. The findings that a person can approve are still errors. */
export interface SuiteJudgement {
  /** Absent if the suite was skipped. */
  change?: SuiteChange;
  rows: RowInput[];
}

/** Applies the four rules, and then weighs the tests. It records nothing, since an approval of all suites together comes first. */
export async function judgeSuite(
  runs: SuiteRuns,
  id: string,
  before: SuiteTarget,
  after: SuiteTarget,
): Promise<SuiteJudgement> {
  const { context, isolation } = runs.executor;
  const cache = new CaseCache(context.env, isolation.sandbox);
  const rows: RowInput[] = [];
  const record = (
    check_name: RowInput["check_name"],
    run: SuiteRun | undefined,
    findings: Finding[],
    more: Partial<RowInput> = {},
  ) => {
    const owned = findings.map((finding) => ({ ...finding, suite: id }));
    rows.push({
      phase: "after",
      check_name,
      ...(run && evidenceOf(run)),
      passed: !findings.some(isError),
      findings: owned,
      ...more,
    });
  };
  const runProtected = async (alone: boolean) => {
    const run = await runs.onOther(before, { alone }, alone);
    record(`suite:${id}`, run, [], { phase: "baseline", passed: failuresOf(run).length === 0 });
    await cache.write(before, run);
    return run;
  };
  const runProtectedAlone = once(() => runProtected(true));

  // The longest run starts first.
  const starting = runs.onCandidate(after);
  const describing = describeChange(runs, before, after);
  const listing = describing.then(async () => (await cache.read(before)) ?? (await runProtected(false)).cases);
  const oldRunning = listing.then(async (cases) => runOldTests(runs, await describing, cases));
  const proving = describing.then((change) => runNewTests(runs, change, starting));
  const probe = async (cases: readonly Case[]) => {
    const survey = await surveyChange(runs, await describing, cases);
    return { survey, disarmed: await findDisarmed(survey) };
  };
  // The assertions are tried beside the other runs, as soon as the test files are known.
  const probing = listing.then(async (cases) => {
    if (cases.length > 0 && cases.every(({ file }) => file === undefined)) return probe([]);
    const run = await starting;
    return hasPassedNothing(run) || failuresOf(run).length > 0 ? undefined : probe(run.cases);
  });
  await allOrThrow<unknown>([starting, oldRunning, proving, probing]);
  const [change, listed, oldTests] = [await describing, await listing, await oldRunning];

  const candidate = await confirmFailures(runs, after, await starting);
  await cache.write(after, candidate.run);
  const pairWith = (cases: readonly Case[]) =>
    pairCases(
      { cases, sources: change.before.sources },
      { cases: candidate.run.cases, sources: change.after.sources },
      change.renames.names,
    );
  const needsExcuse = (candidate.lasting.length > 0 && !candidate.run.stoppedEarly) || hasPassedNothing(candidate.run);
  const excuse = needsExcuse ? await asOnCandidate(await runProtectedAlone(), pairWith, change) : undefined;
  const { findings, errors } = await suiteFindings(after, candidate, change.after.sources, excuse);

  // Where the protected tree does not run, as before a fix of its set-up, the old tests on the new code tell what it has.
  const expected = listed.length > 0 ? listed : (oldTests?.run.cases ?? []);
  const pairing = await pairWith(expected);
  // After a breakdown every case would seem to be missing, and bury the cause.
  const brokeDown = hasPassedNothing(candidate.run) || errors.some(({ kind }) => kind === "run");
  const view = { expected, pairing, failures: candidate.lasting };
  const old = oldTests && !brokeDown ? await changedExpectations(runs, change, oldTests, view) : undefined;

  const isExplained = (one: Case) => old?.named.has(one) || errors.some((failure) => isInPart(one, failure));
  const suspects = brokeDown ? [] : missingCases(pairing).filter((one) => !isExplained(one));
  const missing = await confirmMissing(suspects, pairing, change, runProtectedAlone);
  const proof = brokeDown
    ? { proved: [] }
    : await provedCases(runs, change, await proving, candidate.run.cases, pairing);

  const results = {
    candidate: candidate.run,
    pairing,
    proved: proof.proved,
    onOldCode: proof.run,
    isNoticed: Boolean(old?.findings.length),
  };
  const deleted = missing.filter((one) => !pairing.partners.has(one));
  const probed = brokeDown || errors.length > 0 ? undefined : ((await probing) ?? (await probe(candidate.run.cases)));
  const strength = probed && (await judgeStrength({ ...probed.survey, ...results }, probed.disarmed, deleted));
  const unexcused = missing.filter((one) => !strength?.excused.includes(one));

  const notRun = (why: string) => ({ output_snippet: `not run: ${brokeDown ? "the suite broke down" : why}` });
  const facts = factsOf(id, candidate, pairing, proof.proved, change);
  for (const { name } of strength?.excused ?? [])
    facts.replaced.push({ old: name, new: "other tests that catch its faults" });
  record(`suite:${id}`, candidate.run, findings, {
    suite: { ...facts, ...(strength?.facts ?? NO_STRENGTH_FACTS) },
  });
  record(`old-tests:${id}`, old?.run, old?.findings ?? [], old ? {} : notRun("no old test is changed"));
  record(`cases:${id}`, undefined, await missingFindings(unexcused, pairing, change), { tree: after.tree.id });
  record(`proof:${id}`, proof.run, [], {
    phase: "proof",
    ...(!proof.run && notRun("code and tests do not both change")),
  });
  record(`strength:${id}`, undefined, strength?.findings ?? [], {
    tree: after.tree.id,
    ...(strength
      ? { output_snippet: strength.log.join("\n"), duration_ms: strength.durationMs }
      : notRun("the suite fails")),
  });
  return { change, rows };
}

/** A test that was renamed or moved takes its old failure with it. So does one whose file only now loads. */
async function asOnCandidate(
  run: SuiteRun,
  pairWith: (cases: Case[]) => Promise<Pairing>,
  { before }: SuiteChange,
): Promise<ProtectedResult> {
  const { partners, replaced, added } = await pairWith(run.cases);
  const own = failuresOf(run);
  const failures = own.map(({ key, case: old }) => {
    const partner = old && !replaced.includes(old) && partners.get(old);
    return { key: partner ? keyOfCase(partner) : key };
  });
  const parts = own.filter(({ kind }) => kind === "part");
  for (const one of added) {
    const neverRan = one.status === "failed" && parts.some((part) => isInPart(one, part));
    if (neverRan && (await before.sources.locate(one))) failures.push({ key: keyOfCase(one) });
  }
  return { run, failures };
}

/**
 * A case that is gone from the source is gone. Any other may depend on the machine or on chance, and counts only if a
 * fresh run of the protected tree has it.
 */
async function confirmMissing(
  suspects: Case[],
  { partners }: Pairing,
  { before, after }: SuiteChange,
  runProtected: () => Promise<SuiteRun>,
): Promise<Case[]> {
  const missing: Case[] = [];
  let fresh: Set<string> | undefined;
  for (const one of suspects) {
    const test = partners.has(one) ? undefined : await before.sources.locate(one);
    const isDeleted =
      test && !(await after.sources.declarationsIn(test.file)).some(({ title }) => title === test.title);
    if (!isDeleted && !fresh) {
      const { cases } = await runProtected();
      fresh = new Set(
        (cases.length > 0 ? cases : suspects).filter(({ status }) => status !== "skipped").map(keyOfCase),
      );
    }
    if (isDeleted || fresh?.has(keyOfCase(one))) missing.push(one);
  }
  return missing;
}

function factsOf(
  id: string,
  { run }: CandidateResult,
  pairing: Pairing,
  proved: Case[],
  { renames }: SuiteChange,
): Omit<SuiteFacts, keyof StrengthFacts> {
  const { partners, added, replaced } = pairing;
  const moved = [...partners].filter(([old, now]) => keyOfCase(old) !== keyOfCase(now));
  return {
    id,
    cases: run.cases.length,
    proved: proved.map(({ name }) => name),
    added: added.map(({ name }) => name),
    replaced: replaced.map((old) => ({ old: old.name, new: partners.get(old)?.name ?? "" })),
    moved: moved.length - replaced.length,
    renames: [...renames.names, ...renames.files].map(([from, to]) => ({ old: from, new: to })),
  };
}
