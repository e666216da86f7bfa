import { type Law, stageOf } from "../law/law.ts";
import type { PlannedCheckpoint } from "../ledger/row.ts";

export function plannedCheckpoints(law: Law, claims: readonly string[] = []): PlannedCheckpoint[] {
  return [...law.config.checkpoints.values()].map(({ id, deliverable, needs }) => ({
    id,
    deliverable,
    state: stageOf(law, id),
    needs,
    claimed: claims.includes(id),
    hash: law.locks.get(id)?.hash ?? null,
  }));
}
