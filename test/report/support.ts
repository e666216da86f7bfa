import { errorFinding } from "../../src/core/findings.ts";
import { Secrets } from "../../src/core/secrets.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { reportOf } from "../../src/ledger/verdict.ts";

export const planned = (id, more) => ({
  id,
  deliverable: `The ${id}`,
  state: "done",
  needs: [],
  claimed: false,
  hash: null,
  ...more,
});

export const drift = (path) => errorFinding("drift", "outside the scope", { path, fix: "Undo the change." });

export const verifierRow = (checkpoint, more) => ({
  phase: "after",
  checkpoint,
  check_name: "verifier",
  passed: true,
  cases: { passed: 3, failed: 0, skipped: 0 },
  ...more,
});

/** The report and the rows of a real ledger that holds these rows. */
export function judged(drafts, plan = {}) {
  const ledger = new Ledger({ mode: "gate", taskId: "test", secrets: new Secrets() });
  ledger.plan({ checkpoints: [planned("price")], ...plan });
  for (const draft of drafts) ledger.record(draft);
  return { report: reportOf(ledger.rows, ledger.head), rows: ledger.rows };
}
