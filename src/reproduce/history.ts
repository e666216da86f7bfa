import { GavelError, valueOrError } from "../core/errors.ts";
import type { Store } from "../git/store.ts";
import { intactRows, listHistory } from "../ledger/history.ts";
import type { ReproductionStatus, RunStamp } from "../ledger/reproduction-status.ts";
import type { Row } from "../ledger/row.ts";

/** What the recorded history says of the runs before this one. */
export interface ReproductionHistory {
  standing?: ReproductionStatus;
  /** The latest run that passed, with its plan and the versions of its tools. */
  reproduced?: RunStamp & { rows: Row[] };
}

/** `tip` is the latest commit of the notes. A record that cannot be trusted is passed over. */
export async function loadHistory(store: Store, tip: string | undefined): Promise<ReproductionHistory> {
  const past: ReproductionHistory = {};
  const history = tip === undefined ? [] : await valueOrError(() => listHistory(store, tip));
  for (const ledger of history instanceof GavelError ? [] : history.reverse()) {
    const rows = await intactRows(ledger, tellsOfTheRun);
    const standing = rows?.at(-1)?.standing;
    if (!rows || !standing) continue;
    past.standing ??= standing;
    if (standing.failing.length === 0) return { ...past, reproduced: { ...standing.last_run, rows } };
  }
  return past;
}

const tellsOfTheRun = ({ plan, standing, check_name }: Row): boolean =>
  plan !== undefined || standing !== undefined || check_name.startsWith("tool:");

export const lastReproduced = ({ head, ts }: RunStamp): string =>
  `the last commit that reproduced is ${head}, on ${ts}`;
