import { type Finding, warningFinding } from "../core/findings.ts";
import { type ReproductionStatus, statusAfterRun } from "../ledger/reproduction-status.ts";
import type { Row } from "../ledger/row.ts";
import { planOf, reportOf } from "../ledger/verdict.ts";
import type { Context } from "../verify/context.ts";
import { runChain } from "./chain.ts";
import { environmentChanges } from "./environment-diff.ts";
import { lastReproduced, loadHistory, type ReproductionHistory } from "./history.ts";

export const DEFAULT_TIMES = 2;

export interface Reproduction {
  commit: string;
  times?: number;
  /** The latest commit of the recorded history, if there is one. */
  notes?: string;
}

/**
 * Runs a commit's chain again. Unless the run is cancelled, the ledger is whole when this returns, however the chain
 * ended, and so it can be recorded.
 */
export async function reproduce(context: Context, { commit, times, notes }: Reproduction): Promise<void> {
  const { ledger, store, signal } = context;
  const past = await loadHistory(store, notes);
  try {
    await runChain(context, commit, times ?? DEFAULT_TIMES);
  } catch (thrown) {
    signal.throwIfAborted();
    ledger.recordAbort(context.explain(thrown));
  }
  const report = reportOf(ledger.rows, ledger.head);
  const standing = statusAfterRun(report, { ts: (ledger.rows[0] as Row).ts, head: commit }, past.standing);
  ledger.record({
    phase: "after",
    check_name: "standing",
    tree: report.tree,
    output_snippet: inWords(standing),
    passed: true,
    findings: report.verdict === "pass" ? [] : sinceItReproduced(past, ledger.rows),
    standing,
  });
}

function sinceItReproduced({ reproduced }: ReproductionHistory, rows: readonly Row[]): Finding[] {
  if (!reproduced) return [];
  const [then, now] = [planOf(reproduced.rows), planOf(rows)];
  const fix =
    then.tree === now.tree
      ? "The files are the same, so look for the cause outside the repository."
      : `See what has changed since: git log --stat ${reproduced.head.slice(0, 12)}..${now.head?.slice(0, 12)}`;
  const message = [lastReproduced(reproduced), ...environmentChanges(reproduced.rows, rows)].join("\n");
  return [warningFinding("not-reproduced", message, { fix })];
}

function inWords({ holds, suites = [], failing, next_action }: ReproductionStatus): string {
  return [
    `holds: ${[...holds, ...suites.map((id) => `the suite ${id}`)].join(", ") || "nothing"}`,
    ...failing.map(
      ({ checkpoint, suite, since }) =>
        `failing since ${since.ts}: ${checkpoint ?? (suite ? `the suite ${suite}` : "the run itself")}`,
    ),
    `next: ${next_action}`,
  ].join("\n");
}
