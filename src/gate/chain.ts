import { allOf, once } from "../core/async.ts";
import { diskFull, orRefusal, Refusal } from "../core/errors.ts";
import { error, warning } from "../core/findings.ts";
import type { Contract } from "../law/contract.ts";
import type { Settings } from "../law/settings.ts";
import type { RowKey } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { type EntryState, entryState } from "../verify/entry-state.ts";
import { layerRow, runLayer } from "../verify/layers.ts";
import { endingOf, ranOutOfSpace } from "../verify/ruling.ts";
import { evidenceOf, gistOf, subjectOf } from "../verify/run.ts";
import { Runner } from "../verify/runner.ts";
import { runTasks } from "../verify/tasks.ts";
import type { Comparison } from "./comparison.ts";
import { docketFor, type Hearing, requiredRows, shareOf } from "./docket.ts";
import { reprove } from "./reprove.ts";
import type { GateRequest } from "./request.ts";
import type { Review } from "./review.ts";
import { judgeWork } from "./work.ts";

export interface Chain {
  required: RowKey[];
  isolation?: Runner["isolation"];
  run(): Promise<void>;
}

/** Rules 4 to 6: all that runs code. The plan comes first, and has to say what will run and in which sandbox. */
export async function prepareChain(context: Context, review: Review, shard: GateRequest["shard"]): Promise<Chain> {
  const { comparison } = review;
  const docket = shareOf(docketFor(review), shard);
  const required = requiredRows(docket);
  const checkpoints = docket.hearings.map(({ checkpoint }) => checkpoint);
  // The tree is written while the contracts load, unless it has to be newer than what set-up makes.
  const { tree, settings } = subjectOf(comparison.after);
  const willRun = docket.checks.length > 0 || docket.hearings.some(({ layers }) => layers);
  const first = willRun && !settings.setup ? tree : undefined;
  const runner = await orRefusal(() => Runner.open(context, checkpoints, { first }));
  // The findings of rules 1 to 3 are still worth recording.
  if (runner instanceof Refusal) return { required, run: () => Promise.reject(runner) };
  // Checks first: a whole suite is often the longest task, and should not start last.
  const tasks = [
    ...Object.entries(comparison.after.config.settings.checks)
      .filter(([name]) => docket.checks.includes(name))
      .map(([name, check]) => ({ run: () => runCheck(runner, comparison, name, check) })),
    ...docket.hearings.map((hearing) => ({
      checkpoint: hearing.checkpoint.id,
      run: () => hear(runner, comparison, hearing),
    })),
  ];
  return { required, isolation: runner.isolation, run: () => runTasks(context, tasks) };
}

async function runCheck(
  runner: Runner,
  { after }: Comparison,
  name: string,
  check: Settings["checks"][string],
): Promise<void> {
  const run = await runner.check(check, subjectOf(after));
  const passed = run.exitCode === 0;
  if (!passed && ranOutOfSpace(run)) throw diskFull();
  const message = [`${run.buildFailed ? `the build for ${name}` : name} ${endingOf(run)}`, ...gistOf(run.output)].join(
    "\n",
  );
  const findings = passed
    ? []
    : [error("check", message, { fix: `Reproduce: ${run.command}`, path: after.configPath })];
  runner.ledger.record({ phase: "after", check_name: `check:${name}`, ...evidenceOf(run), passed, findings });
}

async function hear(runner: Runner, comparison: Comparison, hearing: Hearing): Promise<void> {
  const { id } = hearing.checkpoint;
  const contract = await orRefusal(() => runner.contract(comparison.after, id));
  if (contract instanceof Refusal) {
    // The edit has failed the gate already, and is the thing to undo.
    if (!hearing.edited) throw contract;
    runner.ledger.record({
      phase: "after",
      checkpoint: id,
      check_name: "stopped",
      passed: false,
      output_snippet: contract.message,
    });
    return;
  }
  const entryOnce = once(() => entryState(runner.store, comparison, id));
  await allOf([
    ...(hearing.layers ? [judgeWork({ runner, comparison, hearing, contract })] : []),
    ...(hearing.baseline ? [runBaseline(runner, comparison, hearing, contract, entryOnce())] : []),
    ...(hearing.change && !hearing.edited ? [reprove(runner, comparison, hearing, contract, entryOnce)] : []),
  ]);
}

async function runBaseline(
  runner: Runner,
  { after }: Comparison,
  { change }: Hearing,
  contract: Contract,
  entry: Promise<EntryState>,
): Promise<void> {
  const { tree } = await entry;
  const layer = await runLayer("verifier", runner, contract, { ...subjectOf(after), tree });
  const fix = "Check that this pull request is what makes it pass; the protected ref may hold the work already.";
  const place = { checkpoint: contract.id, path: contract.verifier.path };
  // Where there is a proof, it says so as an error.
  const findings =
    layer.findings.length > 0 || change
      ? []
      : [warning("not-red", "the verifier passes without this pull request's work too", { fix, ...place })];
  runner.ledger.record(layerRow("baseline", contract, layer, findings));
}
