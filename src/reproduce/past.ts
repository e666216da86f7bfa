import { orRefusal, Refusal } from "../core/errors.ts";
import type { Store } from "../git/store.ts";
import { listHistory, soundRows } from "../ledger/history.ts";
import type { Row } from "../ledger/row.ts";
import type { Moment, Standing } from "../ledger/standing.ts";

/** What the recorded history says of the runs before this one. */
export interface Past {
  standing?: Standing;
  /** The latest run that passed. */
  reproduced?: Moment & { rows: Row[] };
}

/** `tip` is the latest commit of the notes. A record that cannot be trusted is passed over. */
export async function loadPast(store: Store, tip: string | undefined): Promise<Past> {
  const past: Past = {};
  const history = tip === undefined ? [] : await orRefusal(() => listHistory(store, tip));
  for (const ledger of history instanceof Refusal ? [] : history.reverse()) {
    const rows = await soundRows(ledger);
    const standing = rows?.at(-1)?.standing;
    if (!rows || !standing) continue;
    past.standing ??= standing;
    if (standing.failing.length === 0) return { ...past, reproduced: { ...standing.last_run, rows } };
  }
  return past;
}

export const lastReproduced = ({ head, ts }: Moment): string => `the last commit that reproduced is ${head}, on ${ts}`;
