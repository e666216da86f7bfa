import { cached } from "../core/async.ts";
import type { Store } from "../git/store.ts";
import type { Law } from "../law/law.ts";
import { intactRows, listHistory } from "../ledger/history.ts";
import type { Row } from "../ledger/row.ts";
import { rowsOfEachRun } from "../ledger/saved-rows.ts";

/** What the recorded history holds of one checkpoint, under the contract that it has now. */
export interface CheckpointHistory {
  /** Runs of the verifier on real work, and not on a fixture or an entry state. */
  runs: number;
  failures: number;
  /** The most attempts at it in one agent loop or pull request. */
  iterations: number;
}

export async function readHistories(store: Store, law: Law): Promise<Map<string, CheckpointHistory>> {
  const byCheckpoint = new Map<string, CheckpointHistory>();
  const heads = new Map<string, Set<string>>();
  for await (const rows of histories(store)) {
    const { plan, task_id } = rows[0] ?? {};
    for (const [id, { hash }] of law.locks) {
      const own = rows.filter(({ phase, checkpoint }) => phase === "after" && checkpoint === id);
      if (!own.some(({ contract }) => contract === hash)) continue;
      const runs = own.filter(({ check_name }) => check_name === "verifier");
      // A done checkpoint runs again with each attempt at a later one, so only its maker's rows are its attempts.
      let attempts = own.filter(({ check_name }) => check_name === "maker").length;
      if (plan?.mode === "gate" && plan.checkpoints.some((one) => one.id === id && one.claimed))
        attempts = cached(heads, `${id} ${task_id}`, () => new Set<string>()).add(plan.head ?? "").size;
      const history = cached(byCheckpoint, id, () => ({ runs: 0, failures: 0, iterations: 0 }));
      history.runs += runs.length;
      history.failures += runs.filter(({ passed }) => !passed).length;
      history.iterations = Math.max(history.iterations, attempts);
    }
  }
  return byCheckpoint;
}

/** The rows of each recorded ledger, and of each agent loop of this checkout, wherever its ledger went. */
async function* histories(store: Store): AsyncGenerator<Row[]> {
  const seen = new Set<string | null | undefined>();
  for (const ledger of await listHistory(store)) {
    const rows = (await intactRows(ledger)) ?? [];
    if (!seen.has(rows.at(-1)?.prev)) yield rows;
    seen.add(rows.at(-1)?.prev);
  }
  for (const rows of rowsOfEachRun(store.checkout)) yield rows.filter((row) => row && !row.plan);
}
