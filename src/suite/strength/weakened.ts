// An old test catches a fault that none of the new tests does.

import pLimit from "p-limit";
import { allOrThrow } from "../../core/async.ts";
import { errorFinding, type Finding } from "../../core/findings.ts";
import type { Case } from "../../runners/formats/types.ts";
import { keyOfCase } from "../pairing.ts";
import { editOfTest, placeOfCase } from "../places.ts";
import type { EditedTests } from "./edited-tests.ts";
import type { FaultRuns } from "./fault-runs.ts";
import { type CodeFault, diffOf, lineOf } from "./faults.ts";
import { isFoldedIn } from "./folded-tests.ts";
import type { StrengthInput } from "./input.ts";

const FIX = "Restore what the old test checked, or add a test that fails with this fault.";
const CONFIRMATIONS = 2;

export interface WeakeningSearch {
  edited: EditedTests;
  /** Those that the budget allows. */
  faults: CodeFault[];
  /** No fault that the edited tests can reach was left out. */
  isWhole: boolean;
  /** The old cases that are gone with none in their place. */
  gone: Case[];
}

/** One finding for each old case, with the first fault that only it caught. `excused` are gone cases that lost nothing. */
export async function findWeakened(
  input: StrengthInput,
  faultRuns: FaultRuns,
  search: WeakeningSearch,
): Promise<{ findings: Finding[]; excused: Case[] }> {
  const { change, changedTests, testFiles, runs } = input;
  const files = [...new Set(search.edited.tests.map(({ file }) => file))].sort();
  const oldFiles = files.filter((file) => testFiles.includes(file) || !change.after.tree.has(file));
  const newFiles = testFiles.filter((file) => changedTests.includes(file) || files.includes(file));
  const inTurn = pLimit(runs.executor.context.jobs);
  const tried = await allOrThrow(
    search.faults.map((fault) =>
      inTurn(async () => {
        // Most faults end here, after one short run.
        const near = await faultRuns.withNewTests(fault, [newFiles]);
        if (near.status === "unviable" || (near.status === "killed" && search.gone.length === 0)) return [];
        const { caughtBy } = await faultRuns.withOldTests(fault, oldFiles);
        if (caughtBy.length === 0) return [];
        const { status } =
          near.status === "killed" || near.ranAll ? near : await faultRuns.withNewTests(fault, [undefined]);
        return [{ fault, caughtBy, isLost: status === "survived" }];
      }),
    ),
  );

  const findings: Finding[] = [];
  const [weakened, unsteady] = [new Set<string>(), new Set<string>()];
  const lost = tried.flat().filter(({ isLost }) => isLost);
  for (const { fault, caughtBy } of lost) {
    if (caughtBy.some((one) => weakened.has(keyOfCase(one)))) continue;
    const catchers = await confirmCatchers(faultRuns, fault, oldFiles, caughtBy, unsteady);
    for (const one of catchers) weakened.add(keyOfCase(one));
    if (catchers[0]) findings.push(await findingFor(fault, catchers[0], input));
  }
  const covered = new Set(tried.flat().flatMap(({ caughtBy }) => caughtBy.map(keyOfCase)));
  // Such a case gave no finding only because it is unsteady, which does not show that others stand in for it.
  for (const one of lost.flatMap(({ caughtBy }) => caughtBy)) covered.delete(keyOfCase(one));
  const excused: Case[] = [];
  for (const one of findings.length > 0 ? [] : search.gone)
    if (covered.has(keyOfCase(one)) && (search.isWhole || (await isFoldedIn(one, input)))) excused.push(one);
  return { findings, excused };
}

/**
 * A case that fails at random is sure to fail beside one of many faults, and must not block anyone. So it has to pass
 * without the fault and fail with it, in turn. One that does not is `unsteady`, and catches no other fault either.
 */
async function confirmCatchers(
  faultRuns: FaultRuns,
  fault: CodeFault,
  files: string[],
  suspects: Case[],
  unsteady: Set<string>,
): Promise<Case[]> {
  const steady = () => suspects.filter((one) => !unsteady.has(keyOfCase(one)));
  const expectAmong = (cases: Case[]) => {
    const keys = new Set(cases.map(keyOfCase));
    for (const key of suspects.map(keyOfCase)) if (!keys.has(key)) unsteady.add(key);
  };
  for (let round = 0; round < CONFIRMATIONS && steady().length > 0; round++) {
    expectAmong(await faultRuns.passingOldTests(files));
    expectAmong((await faultRuns.withOldTests(fault, files, true)).caughtBy);
  }
  return steady();
}

async function findingFor(fault: CodeFault, catcher: Case, { change, pairing }: StrengthInput): Promise<Finding> {
  const { before, after } = change;
  const partner = [...pairing.partners].find(([old]) => keyOfCase(old) === keyOfCase(catcher))?.[1];
  const edit = partner && (await editOfTest([catcher, before.sources], [partner, after.sources]));
  const message = [
    `the old test "${catcher.name}" caught a fault that no test catches now`,
    `${fault.path}:${lineOf(fault)}: ${fault.edit.description}`,
    ...diffOf(fault),
  ].join("\n");
  const place = edit?.place ?? (await placeOfCase(catcher, before.sources));
  return errorFinding("test-weakened", message, { fix: FIX, ...place, cases: [catcher.name] });
}
