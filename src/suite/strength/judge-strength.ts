import { allOrThrow } from "../../core/async.ts";
import type { Finding } from "../../core/findings.ts";
import type { StrengthFacts } from "../../ledger/suite-rows.ts";
import type { Case } from "../../runners/formats/types.ts";
import { grammarFor } from "../../syntax/languages.ts";
import { findSuspicious } from "../suspicious/suspicious.ts";
import { findUntestedChanges } from "./behaviour/untested-change.ts";
import type { Disarming } from "./disarmed.ts";
import { editedTests } from "./edited-tests.ts";
import { FaultRuns } from "./fault-runs.ts";
import type { StrengthInput } from "./input.ts";
import { reachedFaults } from "./reached-faults.ts";
import { faultsOnChangedLines, findUnpinned } from "./unpinned.ts";
import { findUnproved } from "./unproved.ts";
import { findWeakened } from "./weakened.ts";

export interface StrengthResult {
  findings: Finding[];
  facts: StrengthFacts;
  /** The gone cases that took no fault's detection with them. */
  excused: Case[];
  /** A line for each fault that was tried. */
  log: string[];
  durationMs: number;
}

/** Says how much the tests of a change are worth. `gone` are the old cases that rule 3 would report as deleted. */
export async function judgeStrength(input: StrengthInput, disarmed: Disarming, gone: Case[]): Promise<StrengthResult> {
  const started = performance.now();
  const faultRuns = new FaultRuns(input);
  const [comparing, trying] = [findUntestedChanges(input), tryFaults(input, faultRuns, gone)];
  await allOrThrow<unknown>([comparing, trying]);
  const [compared, faults] = [await comparing, await trying];

  const { before, after, side } = input.change;
  const isForeignSource = (file: string) => !side.has(file) && !grammarFor(file) && FOREIGN_SOURCE.test(file);
  const foreign = before.tree.changesTo(after.tree).find(({ path }) => isForeignSource(path))?.path;
  const unapplied = [
    ...(foreign
      ? [`faults and the search for code that fits the tests: Gavel does not read the language of ${foreign}`]
      : []),
    ...faults.unapplied.map((why) => `test-weakened: ${why}`),
    ...(disarmed.isApplied ? [] : ["disarmed: Gavel could not add an assertion to these tests and run it"]),
    ...compared.unapplied.map((why) => `untested-change: ${why}`),
  ];
  // With the assertions off, every fault survives.
  const isDisarmed = disarmed.findings.length > 0;
  return {
    findings: [
      ...faults.weakened,
      ...disarmed.findings,
      ...(await findSuspicious(input)),
      ...(await findUnproved(input)),
      ...compared.findings,
      ...(isDisarmed ? [] : faults.unpinned),
    ],
    facts: { mutants: { ...faultRuns.counts, untried: faults.untried }, behaviour: compared.behaviour, unapplied },
    excused: faults.excused,
    log: faultRuns.log,
    durationMs: performance.now() - started,
  };
}

const FOREIGN_SOURCE = /\.(c|cc|cpp|h|cs|java|kt|scala|rb|php|swift|sh|ex|vue|svelte|lua|pl)$/;

/** The search for weakening can block, so it comes first and may take two thirds of the budget, or all that is spare. */
async function tryFaults(input: StrengthInput, faultRuns: FaultRuns, gone: Case[]) {
  const { suite, claimedScopes = [] } = input.change.after;
  const budget = suite.mutants;
  const unclaimed = input.code.filter(({ path }) => !claimedScopes.some((scope) => scope.matches(path)));
  const lines = await faultsOnChangedLines(unclaimed);
  const edited = await editedTests(input, gone);
  const reached = edited.tests.length > 0 ? await reachedFaults(input, edited) : { faults: [], isWhole: true };
  const faults = reached.faults.slice(0, Math.max(Math.ceil((2 * budget) / 3), budget - lines.flat().length));
  const isWhole = reached.isWhole && faults.length === reached.faults.length;
  const { findings: weakened, excused } = await findWeakened(input, faultRuns, { edited, faults, isWhole, gone });
  const unpinned = await findUnpinned(input, faultRuns, lines, budget - faults.length);
  return {
    weakened,
    excused,
    unpinned: unpinned.findings,
    untried: reached.faults.length - faults.length + unpinned.untried,
    unapplied:
      edited.tests.length > 0 && reached.faults.length === 0
        ? ["the edited tests name no code that Gavel can break"]
        : [],
  };
}
