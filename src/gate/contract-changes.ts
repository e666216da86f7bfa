import { GavelError } from "../core/errors.ts";
import { errorFinding, type Finding } from "../core/findings.ts";
import { type Amendment, hashesReachedFrom, isAmendmentPath, isPlaceholder, RETIRED } from "../law/amendment.ts";
import { stageOf } from "../law/law.ts";
import { lockPath, statePath } from "../law/paths.ts";
import type { LawSummary } from "../ledger/row.ts";
import { amendmentsOf, type Comparison, verbFor } from "./comparison.ts";

export type ContractChange = LawSummary["contracts"][number];

const CHANGE_WORDING = {
  amended: { verb: "changed", flag: "" },
  reopened: { verb: "reopened", flag: " --reopen" },
  retired: { verb: "removed", flag: " --retire" },
};

/** Every contract whose lock is new, different or gone, or that is reopened. */
export function contractChanges(comparison: Comparison): ContractChange[] {
  const { before, after } = comparison;
  return [...new Set([...after.locks.keys(), ...before.locks.keys()])].flatMap((id) => {
    const [from = null, to = null] = [before, after].map(({ locks }) => locks.get(id)?.hash);
    const amendments = amendmentsOf(comparison, id);
    const change = kindOfChange(comparison, id, amendments);
    return change ? [{ checkpoint: id, change, from, to, reasons: amendments.map(({ reason }) => reason) }] : [];
  });
}

/** `edited` are the contracts that no longer match their locks. */
export function unjustified(comparison: Comparison, contracts: ContractChange[], edited: string[]): Finding[] {
  const findings: Finding[] = [];
  const report = (message: string, fix: string, path: string, checkpoint?: string) =>
    findings.push(errorFinding("law-unjustified", message, { fix, checkpoint, path }));

  for (const change of comparison.changes.filter(({ path, before }) => before && isAmendmentPath(path))) {
    report(`an earlier amendment was ${verbFor(change)}`, "Restore it: amendments are append-only.", change.path);
  }
  for (const [path, amendment] of comparison.amendments) {
    if (amendment instanceof GavelError) report(amendment.message, "Write amendments with `gavel amend`.", path);
    else if (isPlaceholder(amendment.reason))
      report("the amendment gives no reason", "Say what was wrong with the contract.", path, amendment.checkpoint);
  }
  const unexplained = new Map(
    edited.filter((id) => comparison.before.locks.has(id)).map((id) => [id, CHANGE_WORDING.amended]),
  );
  for (const contract of contracts) {
    const { checkpoint: id, change } = contract;
    if (change === "frozen" || isJustified(comparison, contract)) unexplained.delete(id);
    else unexplained.set(id, CHANGE_WORDING[change]);
  }
  for (const [id, { verb, flag }] of unexplained) {
    const fix = `Undo it. If the contract is wrong, start from the protected ref's lock and run: gavel amend ${id}${flag} --because "<why>"`;
    report(`the frozen contract is ${verb} with no amendment for this change`, fix, lockPath(id), id);
  }
  return findings;
}

function kindOfChange(
  { before, after }: Comparison,
  id: string,
  amendments: Amendment[],
): ContractChange["change"] | undefined {
  if (!before.locks.has(id)) return "frozen";
  if (!after.tree.has(lockPath(id))) return "retired";
  // It may have been reopened and done again on one branch.
  const reopened = !after.tree.has(statePath(id)) || amendments.some((amendment) => amendment.reopened);
  if (stageOf(before, id) === "done" && reopened) return "reopened";
  return before.locks.get(id)?.hash === after.locks.get(id)?.hash ? undefined : "amended";
}

function isJustified(comparison: Comparison, { checkpoint, change, from, to }: ContractChange): boolean {
  const steps = amendmentsOf(comparison, checkpoint).filter(({ reason }) => !isPlaceholder(reason));
  const reached = hashesReachedFrom(from ?? "", steps);
  return steps.some(
    (step) =>
      (change !== "reopened" || step.reopened) &&
      reached.has(step.from) &&
      hashesReachedFrom(step.to, steps).has(to ?? RETIRED),
  );
}
