import { allOrThrow } from "../core/async.ts";
import { environmentError } from "../core/errors.ts";
import { errorFinding, type Finding, isError, warningFinding } from "../core/findings.ts";
import type { Tree } from "../git/tree.ts";
import { type Contract, mayHaveLongCommands } from "../law/contract.ts";
import { type Law, lawPaths } from "../law/law.ts";
import { type Lock, makeLock } from "../law/lock.ts";
import { rubricPath, statePath } from "../law/paths.ts";
import type { CheckName } from "../ledger/check-name.ts";
import type { RowInput } from "../ledger/row.ts";
import type { EntryState } from "./entry-state.ts";
import type { Executor } from "./executor.ts";
import { applyFixture, pathsOutsideScope } from "./fixtures.ts";
import { type Layer, layerRow, rowFor, runLayer } from "./layers.ts";
import { lockableCases, namesAmong } from "./lockable-cases.ts";
import { checkPrerequisites } from "./prerequisites.ts";
import { type Evidence, evaluateProof, type FixtureRun, runsByUse } from "./proof-rules.ts";
import { namesOf, type Run, runToRowFields, targetOf } from "./run.ts";
import { passes, verifierFindings, withoutOptionalCases } from "./verifier-result.ts";

export interface ProofRequest {
  law: Law;
  contract: Contract;
  /** Where the verifier must fail. Without one, the work is there and must pass. */
  entry?: EntryState;
  /** The protected tree, if this amends a checkpoint whose work is there. */
  amendedFrom?: Tree;
}

export interface Proof {
  /** Present only if the proof holds. */
  lock?: Lock;
  /** The lock that the first release would make of it, with every name and no word on commands of several lines. */
  asFirstReleased?: Lock;
  findings: Finding[];
  /** Locked cases that no run passed: nothing shows yet that they can. */
  neverPassed: string[];
}

/** Shows that a contract tells right work from wrong. The caller concludes it with `lockRow`. */
export async function prove(executor: Executor, request: ProofRequest): Promise<Proof> {
  const { law, entry } = request;
  const contract = request.contract.goesOnAfterFailure
    ? { ...request.contract, goesOnAfterFailure: false }
    : request.contract;
  const unmet = await checkPrerequisites(executor, law, contract);
  if (unmet.length > 0) return { findings: unmet, neverPassed: [] };
  const absent = entry ? [] : await checkCheapLayers(executor, request);
  if (absent.length > 0) return { findings: absent, neverPassed: [] };

  const evidence = await gather(executor, { ...request, contract });
  const { sources, others } = runsByUse(evidence);
  const repeat = async ({ tree }: Run) =>
    executor.runVerifier(contract, { ...targetOf(law), tree: await executor.store.treeById(tree) });
  const { cases, findings: leftOut } = await lockableCases(executor.store, contract, { sources, others, repeat });
  const { neverPassed, findings } = evaluateProof(contract, evidence, cases);
  const record = (name: CheckName, run: Run) =>
    executor.ledger.record({ ...rowFor("proof", contract, name), ...runToRowFields(run), passed: passes(run, cases) });
  record("verifier", evidence.start);
  for (const trial of evidence.trials) if ("run" in trial) record(`fixture:${trial.fixture.name}`, trial.run);

  const failing = entry ? [] : verifierFindings(evidence.start, contract, []);
  if (failing.length > 0) return { findings: failing, neverPassed: [] };
  if (contract.rubric && !findings.some(isError))
    findings.push(...(await provePanel(executor, contract, evidence, cases)));
  if (findings.some(isError)) return { findings, neverPassed };
  const lockOf = (names: string[], stops?: boolean) =>
    makeLock(executor.store, law.tree, contract.checkpoint, names, contract.rubric?.bar, stops);
  const everyName = namesAmong(sources.map((run) => namesOf(run, "passed", "failed")));
  return {
    lock: await lockOf(cases, mayHaveLongCommands(contract)),
    asFirstReleased: await lockOf(withoutOptionalCases(everyName, contract.checkpoint)),
    findings: [...findings, ...leftOut],
    neverPassed,
  };
}

/** Wrong work that gets past the backstop is the panel's to reject. */
async function provePanel(
  executor: Executor,
  contract: Contract,
  { trials }: Evidence,
  cases: string[],
): Promise<Finding[]> {
  const place = { checkpoint: contract.id, path: rubricPath(contract.id) };
  const past = trials.flatMap((trial) => ("run" in trial && passes(trial.run, cases) ? [trial] : []));
  if (past.length === 0) {
    const fix = "Add a fixture that passes the verifier and is still poor work.";
    return [
      warningFinding("weak-proof", "no fixture reaches the panel, so nothing shows that it can reject", {
        fix,
        ...place,
      }),
    ];
  }
  const findings: Finding[] = [];
  for (const { fixture, run } of past) {
    const tree = await executor.store.treeById(run.tree);
    if (!(await (await executor.panel()).accepts(contract, tree, `fixture:${fixture.name}`))) continue;
    const fix = "Add a criterion that this wrong work fails, or raise the threshold.";
    findings.push(
      errorFinding("fixture-accepted", `the panel passes the fixture ${fixture.name}`, {
        fix,
        ...place,
        path: fixture.path,
      }),
    );
  }
  return findings;
}

export function lockRow(law: Law, id: string, { lock, findings, neverPassed }: Proof): RowInput {
  return {
    phase: "proof",
    checkpoint: id,
    check_name: "lock",
    tree: law.tree.id,
    contract: lock?.hash,
    output_snippet: lock?.cases.join("\n"),
    passed: !findings.some(isError),
    findings,
    ...(lock && neverPassed.length > 0 && { never_passed: neverPassed }),
  };
}

async function checkCheapLayers(executor: Executor, { law, contract }: ProofRequest): Promise<Finding[]> {
  // An adopted checkpoint may be frozen first and claimed later.
  const names: Layer["name"][] = law.tree.has(statePath(contract.id)) ? ["schema", "artifacts"] : ["artifacts"];
  for (const name of names) {
    const layer = await runLayer(name, executor, contract, targetOf(law));
    executor.ledger.record(layerRow("proof", contract, layer, []));
    if (layer.findings.length > 0) return layer.findings;
  }
  return [];
}

async function gather(executor: Executor, { law, contract, entry, amendedFrom }: ProofRequest): Promise<Evidence> {
  const tree = entry?.tree ?? law.tree;
  const isLaw = lawPaths(law);
  const run = (on: Tree) => executor.verifier(contract, { ...targetOf(law), tree: on });
  const starting = run(tree);
  const trying = contract.fixtures.map(async (fixture): Promise<FixtureRun> => {
    const laid = await applyFixture(executor.store, fixture, tree, amendedFrom);
    if ("stale" in laid)
      return { fixture, stale: laid.stale, aged: amendedFrom?.hasFileOrFolder(fixture.path) ?? false };
    const beyond = pathsOutsideScope(laid.touched, contract.checkpoint, isLaw);
    return beyond.length > 0 ? { fixture, beyond } : { fixture, run: await run(laid.tree) };
  });
  await allOrThrow<unknown>([starting, ...trying]);
  const start = await starting;
  if (entry && start.missingProgram && namesOf(start, "failed").length > 0) throw start.missingProgram;
  if (entry && start.timedOutAfter !== undefined) {
    const fix = `A time-out is not a failure of the work. Make the verifier end, or raise the timeout of ${contract.id}.`;
    const message = `without the work, the run went over its limit of ${start.timedOutAfter} s`;
    throw environmentError(message, fix, { checkpoint: contract.id, path: contract.verifier.path });
  }
  return { start, trials: await Promise.all(trying), entry, amending: amendedFrom !== undefined };
}
