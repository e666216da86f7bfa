import { GavelError } from "../core/errors.ts";
import { workingCommit } from "../git/snapshot.ts";
import type { RowInput } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { plannedCheckpoints } from "../verify/planned.ts";
import { type GateRequest, plannedQueue } from "./request.ts";
import { applyStaticRules, type StaticResult } from "./static-rules.ts";
import { weakened } from "./weakening.ts";

/** Judges a pull request by the six rules, and records every step in the ledger. */
export async function gate(context: Context, request: GateRequest): Promise<void> {
  const { store, ledger } = context;
  const head = request.uncommitted ? await workingCommit(store, request.head) : request.head;
  const { reviews, whole } = await applyStaticRulesToAll(context, { ...request, head });
  const { comparison } = whole;
  const runs = !request.static && reviews.every(({ mayRun }) => mayRun);
  const pulls = reviews.map(({ comparison }, at) => ({
    change: request.queue?.[at] ?? { ...request, head },
    comparison,
  }));
  const suites = Object.keys(comparison.after.config.settings.suites);
  const chain = runs
    ? await (await import("./run-plan.ts")).prepareRun(context, whole, request.shard, pulls)
    : undefined;
  const staticRows = withWeakenings(
    reviews.flatMap(({ rows }) => rows),
    whole,
    runs,
  );
  const staticKeys = staticRows.map(({ phase, check_name }) => ({ phase, checkpoint: null, check_name }));
  ledger.plan({
    complete: runs && !request.shard,
    base: request.base,
    assumed_base: request.assumedBase,
    head: request.head,
    tree: comparison.after.tree.id,
    uncommitted: head !== request.head || undefined,
    author: request.author,
    branch: request.branch,
    queue: plannedQueue(request),
    shard: request.shard,
    static: !runs || undefined,
    law_digest: whole.lawDigest,
    drift_digest: request.queue ? null : whole.driftDigest,
    approvals: reviews.flatMap(({ approvals }) => approvals),
    checkpoints: plannedCheckpoints(comparison.after, comparison.claims),
    suites: suites.length > 0 ? suites : undefined,
    required: [...staticKeys, ...(chain?.required ?? [])],
    ...chain?.isolation,
  });
  for (const row of staticRows) ledger.record(row);
  await chain?.run();
}

/** Warns on the last law row of the contracts that will not be proved. The others get that with their proof, which can add to it. */
function withWeakenings(rows: RowInput[], { comparison, contracts, edited }: StaticResult, runs: boolean): RowInput[] {
  const unproved = contracts.filter(
    ({ change, checkpoint }) => !runs || change === "retired" || edited.includes(checkpoint),
  );
  const warnings = unproved.flatMap(({ checkpoint }) => weakened(comparison, checkpoint));
  const last = rows.findLast((row) => row.law);
  return rows.map((row) => (row === last ? { ...row, findings: [...(row.findings ?? []), ...warnings] } : row));
}

/** In a merge queue each entry answers for itself, and the group as a whole only tells what has to run. */
async function applyStaticRulesToAll(
  { store }: Context,
  request: GateRequest,
): Promise<{ reviews: StaticResult[]; whole: StaticResult }> {
  if (!request.queue) {
    const whole = await applyStaticRules(store, request);
    return { reviews: [whole], whole };
  }
  if (request.queue.length === 0) throw new Error("a merge queue needs an entry");
  const reviews: StaticResult[] = [];
  for (const entry of request.queue) {
    const reviewed = await applyStaticRules(store, entry);
    for (const row of reviewed.rows) row.task_id = entry.name;
    reviews.push(reviewed);
  }
  const whole = await applyStaticRules(store, {
    ...request,
    approver: async () => ({ granted: true, by: "the queue" }),
  });
  if (whole.comparison.after.problems.length > 0 && reviews.every(({ mayRun }) => mayRun))
    throw new GavelError(whole.comparison.after.problems);
  return { reviews, whole };
}
