import { errorFinding, type Finding, isError, warningFinding } from "../core/findings.ts";
import { formatList } from "../core/text.ts";
import type { Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import type { Fixture } from "../law/fixtures.ts";
import { fixturesOf } from "../law/fixtures.ts";
import { contractPath } from "../law/paths.ts";
import { isBlackBox, verifierPaths } from "../law/verifier-path.ts";
import type { Executor } from "./executor.ts";
import { applyFixture, asWholeFiles, pathsOutsideScope } from "./fixtures.ts";
import { rowFor } from "./layers.ts";
import { type RunTarget, runToRowFields } from "./run.ts";
import { passes } from "./verifier-result.ts";

export interface Control {
  contract: Contract;
  target: RunTarget;
  isLaw(path: string): boolean;
  /** The protected side, with this contract in it. Without one, accepting every fixture is `disarmed`. */
  before?: RunTarget;
  /** The protected side does not have the work yet. */
  isNewWork?: boolean;
}

/** A black box compares out of the work's reach, so only a script can be switched off. */
export function hasControl(tree: Tree, id: string): boolean {
  return !verifierPaths(tree, id).some(isBlackBox) && fixturesOf(tree, id).length > 0;
}

/** Shows that a verifier that passes can still fail. */
export async function runControl(executor: Executor, control: Control): Promise<void> {
  const { contract, target } = control;
  const findings = await controlFindings(executor, control);
  executor.ledger.record({
    ...rowFor("control", contract, "control"),
    tree: target.tree.id,
    passed: !findings.some(isError),
    findings,
  });
}

async function controlFindings(executor: Executor, control: Control): Promise<Finding[]> {
  const { contract, target, before } = control;
  const { id } = contract;
  const place = { checkpoint: id, path: contractPath(id, "fixtures") };
  const renew = `Add a fixture that fits the code as it is now, and run: gavel amend ${id} --because "<why>"`;

  const accepted = await acceptedUnlessOneIsRejected(executor, control, contract.fixtures, target, before?.tree);
  if (!accepted) return [];
  if (accepted.length === 0) {
    return [
      warningFinding("stale-fixture", "no fixture fits the code, so nothing shows that the verifier can still fail", {
        fix: renew,
        ...place,
      }),
    ];
  }
  const names = formatList(accepted.map(({ name }) => name));
  const acceptedBefore = before && (await acceptedUnlessOneIsRejected(executor, control, accepted, before));
  if (contract.rubric && !before) {
    const fix = "Add a fixture that the verifier itself rejects: these may all be meant for the panel.";
    return [warningFinding("stale-fixture", `the verifier accepts every fixture: ${names}`, { fix, ...place })];
  }
  if (acceptedBefore?.length === accepted.length) {
    return [
      warningFinding("stale-fixture", `the verifier accepts every fixture, as it does on the protected ref: ${names}`, {
        fix: renew,
        ...place,
      }),
    ];
  }
  const fix = `Undo what keeps the verifier from seeing wrong work. If the code was only restructured: ${renew}`;
  return [
    errorFinding("disarmed", `the verifier now accepts every fixture: ${names}`, {
      fix,
      checkpoint: id,
      path: contract.verifier.path,
    }),
  ];
}

/** One rejection is proof enough. Fixtures that do not fit are left out. */
async function acceptedUnlessOneIsRejected(
  executor: Executor,
  control: Control,
  fixtures: Fixture[],
  target: RunTarget,
  before?: Tree,
): Promise<Fixture[] | undefined> {
  const { contract, isLaw } = control;
  const accepted: Fixture[] = [];
  for (const fixture of fixtures) {
    const wrong = before && control.isNewWork ? await asWholeFiles(executor.store, fixture, before) : fixture;
    const laid = await applyFixture(executor.store, wrong, target.tree, before);
    if ("stale" in laid || pathsOutsideScope(laid.touched, contract.checkpoint, isLaw).length > 0) continue;
    const run = await executor.verifier(contract, { ...target, tree: laid.tree });
    const passed = passes(run, contract.lock?.cases ?? []);
    const phase = target === control.target ? "control" : "baseline";
    executor.ledger.record({ ...rowFor(phase, contract, `fixture:${fixture.name}`), ...runToRowFields(run), passed });
    if (!passed) return undefined;
    accepted.push(fixture);
  }
  return accepted;
}
