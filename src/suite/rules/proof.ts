// Rule 4: a case that passes on the candidate and fails on the old code is proved.

import type { Case } from "../../runners/formats/types.ts";
import { isShared, type SuiteChange, type SuiteVersion } from "../change.ts";
import { type Failure, failuresOf, isInPart } from "../failures.ts";
import { keyOfCase, type Pairing } from "../pairing.ts";
import { renamedCase } from "../renames/case-names.ts";
import { renamedWord } from "../renames/spelling.ts";
import type { SuiteRun, SuiteRuns } from "../runs.ts";

const LEAST_SECONDS = 20;

/** Runs the new tests on the old code, as far as they differ from the old ones. Nothing if none can be proved. */
export async function runNewTests(
  runs: SuiteRuns,
  change: SuiteChange,
  candidate: Promise<SuiteRun>,
): Promise<SuiteRun | undefined> {
  const { before, after, proof } = change;
  if ([before.tree.id, after.tree.id].includes(proof.tree.id)) return undefined;
  const changed = before.tree.changesTo(proof.tree).flatMap(({ path, after: entry }) => (entry ? [path] : []));
  if (changed.length === 0) return undefined;
  const files = (await areSeparateTests(changed, after)) ? changed : undefined;
  // An edited file may hold the data of its neighbours' cases.
  const ownCases = !changed.some((file) => before.tree.has(file));
  // The test of a fix for an endless loop never ends on the old code. Most runs are over before the limit is known.
  const early = await runs.onOther(proof, { files, ownCases, limits: { seconds: LEAST_SECONDS } });
  if (early.timedOutAfter === undefined) return early;
  const seconds = Math.ceil((6 * (await candidate).durationMs) / 1000);
  return seconds > early.timedOutAfter ? runs.onOther(proof, { files, ownCases, limits: { seconds } }) : early;
}

async function areSeparateTests(files: string[], { command, sources }: SuiteVersion): Promise<boolean> {
  for (const file of files) {
    const isTest = command.calls.some(({ runner }) => runner.tests.test(file));
    if (!isTest || (await isShared(file, sources.project))) return false;
  }
  return true;
}

/**
 * The candidate's cases that the change makes pass. `first` is what `runNewTests` gave. Cases that failed on the
 * protected tree run there too, since a remembered list proves nothing.
 */
export async function provedCases(
  runs: SuiteRuns,
  change: SuiteChange,
  first: SuiteRun | undefined,
  cases: readonly Case[],
  pairing: Pairing,
): Promise<{ proved: Case[]; run?: SuiteRun }> {
  const mayBeCured = [...pairing.partners].some(([old, now]) => old.status === "failed" && now.status === "passed");
  const needsAll = mayBeCured && change.proof.tree.id !== change.after.tree.id && (first?.isNarrowed ?? true);
  const run = needsAll ? await runs.onOther(change.proof) : first;
  if (!run) return { proved: [] };

  const renamed = <T extends { name: string }>(one: T): T => ({ ...one, name: renamedCase(one.name, change.renames) });
  const results = run.cases.map(renamed);
  const ran = new Set(results.map(keyOfCase));
  const failing = results.filter(({ status }) => status === "failed");
  const passing = cases.filter(({ status }) => status === "passed");
  const failed = new Set(failing.map(keyOfCase));
  const candidates = passing.filter((one) => failed.has(keyOfCase(one)) || !ran.has(keyOfCase(one)));
  const proved = new Set(candidates.filter((one) => failed.has(keyOfCase(one))));

  const failures = failuresOf(run).map(renamed);
  const origins = new Map([...pairing.partners].map(([old, now]) => [now, old]));
  const unrun = candidates.filter((candidate) => !proved.has(candidate));
  for (const one of await keptFromRunning(unrun, run, failures, change))
    if (await isNewOrEdited(one, origins.get(one), change)) proved.add(one);
  return { proved: passing.filter((one) => proved.has(one)), run };
}

/** Those of the cases with no result whose file did not load on the old code, or did not end there. */
async function keptFromRunning(unrun: Case[], run: SuiteRun, failures: Failure[], { after }: SuiteChange) {
  // The suite's own limit may be too near its usual time to show anything.
  if (run.timedOutAfter !== undefined) return run.timedOutAfter < after.suite.timeout ? unrun : [];
  if (failures.some(({ kind }) => kind === "part"))
    return unrun.filter((one) => failures.some((failure) => isInPart(one, failure)));
  if (run.cases.length > 0 || run.didNotStart || failures.length === 0) return [];
  // One file has brought the whole runner down, and the others may be no proof.
  const culprit = after.sources.fileNamedIn(run.output);
  const own: Case[] = [];
  for (const one of unrun) if (culprit && (await after.sources.locate(one))?.file === culprit) own.push(one);
  return own.length > 0 ? own : unrun;
}

/** Layout, quoting and renames are no edit. A case that failed before counts as it is. */
async function isNewOrEdited(one: Case, origin: Case | undefined, change: SuiteChange): Promise<boolean> {
  if (!origin || origin.status === "failed") return true;
  const { before, after, renames } = change;
  const [was, is] = [await before.sources.locate(origin), await after.sources.locate(one)];
  if (!was || !is) return false;
  const old = (await before.sources.bodyOf(was)).map((word) => renamedWord(word, renames.names));
  const now = (await after.sources.bodyOf(is)).map((word) => renamedWord(word, renames.names));
  return old.join(" ") !== now.join(" ");
}
