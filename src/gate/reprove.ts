import fs from "node:fs";
import path from "node:path";
import { errorFinding, type Finding, warningFinding } from "../core/findings.ts";
import { formatList } from "../core/text.ts";
import type { Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { stageOf } from "../law/law.ts";
import { casesNotIn, formatLock, type Lock } from "../law/lock.ts";
import { lockPath } from "../law/paths.ts";
import { type EntryState, startsDone } from "../verify/entry-state.ts";
import type { Executor } from "../verify/executor.ts";
import { applyFixture } from "../verify/fixtures.ts";
import { rowFor } from "../verify/layers.ts";
import { lockRow, prove } from "../verify/proof.ts";
import { runToRowFields, targetOf } from "../verify/run.ts";
import { passes } from "../verify/verifier-result.ts";
import type { Comparison } from "./comparison.ts";
import type { CheckpointPlan } from "./plan.ts";
import { supersededFixtures, weakened } from "./weakening.ts";

/** Proves a new or changed lock again, so that a hand-made one gets nowhere. */
export async function reprove(
  executor: Executor,
  comparison: Comparison,
  { change }: CheckpointPlan,
  contract: Contract,
  entryState: () => Promise<EntryState>,
): Promise<void> {
  const { before, after } = comparison;
  const { id, checkpoint } = contract;
  const wasDone = stageOf(before, id) === "done";
  const workIsThere = change !== "reopened" && (await startsDone(executor.store, after, checkpoint, wasDone));
  const entry = workIsThere ? undefined : await entryState();
  const amendedFrom = workIsThere && change === "amended" ? before.tree : undefined;
  const proof = await prove(executor, { law: after, contract, entry, amendedFrom });

  const findings = [...proof.findings];
  // An older Gavel may have made the lock.
  const proved = proof.asFirstReleased?.hash === contract.lock?.hash ? proof.asFirstReleased : proof.lock;
  if (proved && proved !== proof.lock && contract.goesOnAfterFailure && !contract.sealed) findings.push(laxLock(id));
  if (proved && contract.lock) findings.push(...compareLocks(proved, contract.lock, executor.context.out));
  const accepted = proof.lock
    ? await acceptedOldFixtures(executor, comparison, contract, entry?.tree ?? after.tree)
    : [];
  executor.ledger.record(
    lockRow(after, id, { ...proof, findings: [...findings, ...weakened(comparison, id, accepted)] }),
  );
}

function laxLock(id: string): Finding {
  const message =
    "this lock lacks stops_at_failure, so a command of several lines will fail only if its last line does";
  const fix = "Delete the new lock, and freeze or amend again with this version of Gavel.";
  return warningFinding("weakened", message, { fix, checkpoint: id, path: lockPath(id) });
}

function compareLocks(proved: Lock, submitted: Lock, out: string): Finding[] {
  const id = proved.checkpoint;
  const file = path.join(out, "locks", `${id}.json`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, formatLock(proved));
  if (proved.hash === submitted.hash) return [];
  const pathsOf = ({ files }: Lock) => files.map((entry) => entry.path);
  const lines = Object.entries({
    "it lacks the cases": casesNotIn(proved.cases, submitted.cases),
    "the proof did not find the cases": casesNotIn(submitted.cases, proved.cases),
    "it lacks the files": casesNotIn(pathsOf(proved), pathsOf(submitted)),
    "these files are no part of the contract": casesNotIn(pathsOf(submitted), pathsOf(proved)),
  }).flatMap(([what, items]) => (items.length > 0 ? [`${what}: ${formatList(items)}`] : []));
  const message = ["the submitted lock is not the one that the proof gives", ...lines].join("\n");
  const fix = `Put the lock back as on the protected ref, and freeze or amend again with --base. The gate's own is locks/${id}.json beside its report.`;
  return [errorFinding("hash-mismatch", message, { fix, checkpoint: id, path: lockPath(id) })];
}

async function acceptedOldFixtures(
  executor: Executor,
  comparison: Comparison,
  contract: Contract,
  tree: Tree,
): Promise<string[]> {
  const { before, after } = comparison;
  const accepted: string[] = [];
  for (const fixture of before.locks.has(contract.id) ? supersededFixtures(comparison, contract.id) : []) {
    const laid = await applyFixture(executor.store, fixture, tree, before.tree);
    if ("stale" in laid) continue;
    const run = await executor.verifier(contract, { ...targetOf(after), tree: laid.tree });
    const passed = passes(run, contract.lock?.cases ?? []);
    executor.ledger.record({
      ...rowFor("proof", contract, `old-fixture:${fixture.name}`),
      ...runToRowFields(run),
      passed,
    });
    const panel = passed && contract.rubric ? await executor.panel() : undefined;
    if (panel ? await panel.accepts(contract, laid.tree, `old-fixture:${fixture.name}`) : passed)
      accepted.push(fixture.name);
  }
  return accepted;
}
