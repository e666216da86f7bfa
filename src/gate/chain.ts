import { allOf } from "../core/async.ts";
import { diskFull, orRefusal, Refusal } from "../core/errors.ts";
import { error, type Finding, warning } from "../core/findings.ts";
import type { Contract } from "../law/contract.ts";
import { stageOf } from "../law/law.ts";
import type { Settings } from "../law/settings.ts";
import type { Plan, RowKey } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { runControl } from "../verify/control.ts";
import { type EntryState, entryState, withLawOf } from "../verify/entry-state.ts";
import { findingsOfLayers, type Layer, layerRow, runLayer, runLayers } from "../verify/layers.ts";
import { endingOf } from "../verify/ruling.ts";
import { evidenceOf, gistOf, type Subject, subjectOf } from "../verify/run.ts";
import { Runner } from "../verify/runner.ts";
import { runTasks } from "../verify/tasks.ts";
import { blame } from "./blame.ts";
import type { Comparison } from "./comparison.ts";
import { docketFor, type Hearing, requiredRows, shareOf } from "./docket.ts";
import { reprove } from "./reprove.ts";
import type { GateRequest } from "./request.ts";
import type { Review } from "./review.ts";

const NO_SPACE = /\bENOSPC\b|No space left on device|Disk quota exceeded/;

/** Writes the plan, once it is known what will run and in which sandbox. */
type Begin = (isolation: Partial<Plan>, required: RowKey[]) => void;

/** Rules 4 to 6: all that runs code. */
export async function runChain(
  context: Context,
  review: Review,
  shard: GateRequest["shard"],
  begin: Begin,
): Promise<void> {
  const { comparison } = review;
  const { settings } = comparison.after.config;
  const docket = shareOf(docketFor(review), shard);
  const { hearings, checks } = docket;
  const runner = await orRefusal(() =>
    Runner.open(
      context,
      hearings.map(({ checkpoint }) => checkpoint),
    ),
  );
  begin(runner instanceof Refusal ? {} : runner.isolation, requiredRows(docket));
  if (runner instanceof Refusal) throw runner;
  // Checks first: a whole suite is often the longest task, and should not start last.
  await runTasks(context, [
    ...Object.entries(settings.checks)
      .filter(([name]) => checks.includes(name))
      .map(([name, check]) => ({ run: () => runCheck(runner, comparison, name, check) })),
    ...hearings.map((hearing) => ({ checkpoint: hearing.checkpoint.id, run: () => hear(runner, comparison, hearing) })),
  ]);
}

async function runCheck(
  runner: Runner,
  { after }: Comparison,
  name: string,
  check: Settings["checks"][string],
): Promise<void> {
  const run = await runner.check(check, subjectOf(after));
  const passed = run.exitCode === 0;
  if (!passed && NO_SPACE.test(run.output)) throw diskFull();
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
  let entry: Promise<EntryState> | undefined;
  const entryOnce = () => {
    entry ??= entryState(runner.store, comparison, id);
    return entry;
  };
  await allOf([
    ...(hearing.layers ? [judgeWork(runner, comparison, hearing, contract)] : []),
    ...(hearing.baseline ? [runBaseline(runner, comparison, hearing, contract, entryOnce())] : []),
    ...(hearing.change && !hearing.edited ? [reprove(runner, comparison, hearing, contract, entryOnce)] : []),
  ]);
}

async function judgeWork(runner: Runner, comparison: Comparison, hearing: Hearing, contract: Contract): Promise<void> {
  const { before, after, isLaw } = comparison;
  const subject = subjectOf(after);
  // The protected side keeps its own settings, so that a new build that breaks both trees is not an old failure.
  const protectedSide = async (): Promise<Subject> => ({
    tree: hearing.change || hearing.edited ? await withLawOf(runner.store, comparison, before.tree) : before.tree,
    settings: (before.configState === "read" ? before : after).config.settings,
  });

  const layers = await runLayers(runner, contract, subject);
  let findings = findingsOfLayers(layers);
  if (findings.length > 0 && NO_SPACE.test(layers.at(-1)?.run?.output ?? ""))
    findings = diskFull({ checkpoint: contract.id }).findings;
  else if (
    findings.length > 0 &&
    !findings.some(({ code }) => code === "invalid") &&
    stageOf(before, contract.id) === "done"
  ) {
    findings = await compareWithProtected(runner, hearing, contract, layers, await protectedSide());
  }
  for (const layer of layers)
    runner.ledger.record(layerRow("after", contract, layer, layer.findings.length > 0 ? findings : []));
  if (findings.length === 0 && hearing.control)
    await runControl(runner, { contract, subject, isLaw, before: await protectedSide() });
}

async function compareWithProtected(
  runner: Runner,
  hearing: Hearing,
  contract: Contract,
  here: Layer[],
  subject: Subject,
): Promise<Finding[]> {
  const there: Layer[] = [];
  // Every layer that ran here, even past one that fails there: mending the state file must not hide a broken case.
  for (const { name } of here) {
    const layer = await orRefusal(() => runLayer(name, runner, contract, subject));
    if (layer instanceof Refusal) return [...findingsOfLayers(here), ...layer.findings];
    there.push(layer);
    runner.ledger.record(layerRow("baseline", contract, layer, []));
  }
  return blame(contract, here, there, hearing.strictBecause);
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
