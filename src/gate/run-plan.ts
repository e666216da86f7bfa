import { allOrThrow, once } from "../core/async.ts";
import { diskFullError, GavelError, valueOrError } from "../core/errors.ts";
import { errorFinding, warningFinding } from "../core/findings.ts";
import type { Contract } from "../law/contract.ts";
import type { Settings } from "../law/settings.ts";
import type { RowKey } from "../ledger/row.ts";
import { suiteRowKeys } from "../ledger/suite-rows.ts";
import type { Context } from "../verify/context.ts";
import { type EntryState, entryState } from "../verify/entry-state.ts";
import { Executor } from "../verify/executor.ts";
import { layerRow, runLayer } from "../verify/layers.ts";
import { errorExcerpt, fixFor, runToRowFields, targetOf } from "../verify/run.ts";
import { runTasks } from "../verify/tasks.ts";
import { endingOf, ranOutOfSpace } from "../verify/verifier-result.ts";
import type { Comparison } from "./comparison.ts";
import { type CheckpointPlan, planGate, requiredRows, selectReached, selectShard } from "./plan.ts";
import { reprove } from "./reprove.ts";
import type { GateRequest } from "./request.ts";
import { judgeWork } from "./run-checkpoint.ts";
import type { StaticResult } from "./static-rules.ts";
import type { SuitesRequest } from "./suites.ts";

export interface PreparedRun {
  required: RowKey[];
  isolation?: Executor["isolation"];
  run(): Promise<void>;
}

/** A pull request that answers for itself: the only one, or one of a merge queue. */
export interface Pull {
  change: SuitesRequest["change"];
  comparison: Comparison;
}

/** Rules 4 to 6 and the suites: all that runs code. The plan comes first, and has to say what will run and in which sandbox. */
export async function prepareRun(
  context: Context,
  review: StaticResult,
  shard: GateRequest["shard"],
  pulls: Pull[],
): Promise<PreparedRun> {
  const { comparison } = review;
  const unsharded = planGate(review);
  const whole = selectShard(unsharded, shard);
  const plan = context.onlyReached ? selectReached(whole, comparison) : whole;
  // Those of every shard, so that the findings do not depend on how the work is shared.
  const claimedScopes = unsharded.checkpoints.flatMap(({ claimed, checkpoint }) => (claimed ? [checkpoint.scope] : []));
  const bySuites =
    plan.suites.length > 0 ? pulls.map(suitesRequestOf).filter((request) => suiteIds(request).length > 0) : [];
  const required = [...bySuites.flatMap((request) => suiteRowKeys(suiteIds(request))), ...requiredRows(plan)];
  const checkpoints = plan.checkpoints.map(({ checkpoint }) => checkpoint);
  const willRun = plan.checks.length + plan.suites.length > 0 || plan.checkpoints.some(({ layers }) => layers);
  const first = willRun ? targetOf(comparison.after) : undefined;
  const executor = await valueOrError(() => Executor.open(context, checkpoints, { first }));
  // The findings of rules 1 to 3 are still worth recording.
  if (executor instanceof GavelError) return { required, run: () => Promise.reject(executor) };
  // In turn, since each tree of a queue is the protected one of the next.
  const runSuites = async () => {
    for (const request of bySuites)
      await (await import("./suites.ts")).judgeBySuites(executor, { ...request, claimedScopes });
  };
  // Suites and checks first: they are often the longest tasks, and should not start last.
  const tasks = [
    { run: runSuites },
    ...Object.entries(comparison.after.config.settings.checks)
      .filter(([name]) => plan.checks.includes(name))
      .map(([name, check]) => ({ run: () => runCheck(executor, comparison, name, check) })),
    ...plan.checkpoints.map((planned) => ({
      checkpoint: planned.checkpoint.id,
      run: () => runCheckpoint(executor, comparison, planned),
    })),
  ];
  return { required, isolation: executor.isolation, run: () => runTasks(context, tasks) };
}

function suitesRequestOf({ change, comparison: { before, after } }: Pull): SuitesRequest {
  const policy = before.configState === "read" ? before.config.approval : undefined;
  return { change, before: targetOf(before), after: targetOf(after), policy };
}

const suiteIds = ({ after }: SuitesRequest): string[] => Object.keys(after.settings.suites);

async function runCheck(
  executor: Executor,
  { after }: Comparison,
  name: string,
  check: Settings["checks"][string],
): Promise<void> {
  const run = await executor.check(check, targetOf(after));
  const passed = run.exitCode === 0;
  if (!passed && ranOutOfSpace(run)) throw diskFullError();
  const message = [
    `${run.buildFailed ? `the build for ${name}` : name} ${endingOf(run)}`,
    ...errorExcerpt(run.output),
  ].join("\n");
  const findings = passed
    ? []
    : [errorFinding("check", message, { fix: fixFor(run, `Reproduce: ${run.command}`), path: after.configPath })];
  executor.ledger.record({ phase: "after", check_name: `check:${name}`, ...runToRowFields(run), passed, findings });
}

async function runCheckpoint(executor: Executor, comparison: Comparison, planned: CheckpointPlan): Promise<void> {
  const { id } = planned.checkpoint;
  const contract = await valueOrError(() => executor.contract(comparison.after, id));
  if (contract instanceof GavelError) {
    // The edit has failed the gate already, and is the thing to undo.
    if (!planned.edited) throw contract;
    executor.ledger.record({
      phase: "after",
      checkpoint: id,
      check_name: "stopped",
      passed: false,
      output_snippet: contract.message,
    });
    return;
  }
  const entryOnce = once(() => entryState(executor.store, comparison, id));
  await allOrThrow([
    ...(planned.layers ? [judgeWork({ executor, comparison, planned, contract })] : []),
    ...(planned.baseline ? [runBaseline(executor, comparison, planned, contract, entryOnce())] : []),
    ...(planned.change && !planned.edited ? [reprove(executor, comparison, planned, contract, entryOnce)] : []),
  ]);
}

async function runBaseline(
  executor: Executor,
  { after }: Comparison,
  { change }: CheckpointPlan,
  contract: Contract,
  entry: Promise<EntryState>,
): Promise<void> {
  const { tree } = await entry;
  const layer = await runLayer("verifier", executor, contract, { ...targetOf(after), tree });
  const fix = "Check that this pull request is what makes it pass; the protected ref may hold the work already.";
  const place = { checkpoint: contract.id, path: contract.verifier.path };
  // Where there is a proof, it says so as an error.
  const findings =
    layer.findings.length > 0 || change
      ? []
      : [warningFinding("not-red", "the verifier passes without this pull request's work too", { fix, ...place })];
  executor.ledger.record(layerRow("baseline", contract, layer, findings));
}
