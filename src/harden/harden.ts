import { invalidError } from "../core/errors.ts";
import { type Finding, isError } from "../core/findings.ts";
import { firstCommit } from "../git/refs.ts";
import { workingTree } from "../git/snapshot.ts";
import { checkpointNamed, checkpointsAt, type Law, loadValidLaw, stageOf } from "../law/law.ts";
import type { Checkpoint } from "../law/settings.ts";
import type { CheckName } from "../ledger/check-name.ts";
import type { RowInput, RowKey } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { Executor } from "../verify/executor.ts";
import { findingsOfLayers, layerKeys, layerRow, rowFor, runLayers } from "../verify/layers.ts";
import { plannedCheckpoints } from "../verify/planned.ts";
import { targetOf } from "../verify/run.ts";
import { runTasks } from "../verify/tasks.ts";
import { adviceFromHistory, adviceOnScope } from "./advice.ts";
import { readHistories } from "./history.ts";
import { treeBeforeWork } from "./hunks.ts";
import { checkNameOf, MutantRunner } from "./mutant-runner.ts";
import { type Choice, chooseMutants, type Mutation } from "./mutants.ts";
import { editsBesidesPromoted, promote } from "./promote.ts";
import { runMutants, safeJobs } from "./schedule.ts";
import { scoreFindings, scoreLine, survivorsOf, type Tally } from "./score.ts";
import { adviceOnPermissions } from "./unused-permissions.ts";
import { VerifierRuns } from "./verifier-runs.ts";

export interface HardenRequest extends Choice {
  ids: string[];
  minutes: number;
  minScore?: number;
  promote?: boolean;
  onProgress?(done: number, total: number): void;
}

/** One checkpoint's mutants. It has a runner once its work has passed. */
interface Target {
  id: string;
  mutations: Mutation[];
  mutantRunner?: MutantRunner;
  advice: Finding[];
}

/** Breaks the work of done checkpoints on purpose, and records which breaks their verifiers let through. */
export async function harden(context: Context, request: HardenRequest): Promise<void> {
  const { store, ledger } = context;
  const law = await loadValidLaw(store, await workingTree(store));
  const checkpoints = doneCheckpoints(law, request.ids);
  const head = (await firstCommit(store.checkout, ["HEAD"])) ?? null;
  const targets = await targetsOf(context, law, head, checkpoints, request);
  const executor = await Executor.open(context, checkpoints, { isReal: (tree) => tree === law.tree.id });
  const required = targets.flatMap(keysOf);
  ledger.plan({ head, tree: law.tree.id, checkpoints: plannedCheckpoints(law), required, ...executor.isolation });
  const edits = await editsBesidesPromoted(
    store,
    law,
    targets.map(({ id }) => id),
  );
  // With --mutant, a new case is tried before it is locked. A score that is demanded must be the frozen contract's.
  const findings = request.only && request.minScore === undefined ? edits.map(awaitingAmendment) : edits;
  ledger.record({ phase: "after", check_name: "law", tree: law.tree.id, passed: !findings.some(isError), findings });

  const verifierRuns = new VerifierRuns(executor, targetOf(law));
  const tasks = targets.map((target) => ({
    checkpoint: target.id,
    async run() {
      const contract = await executor.contract(law, target.id);
      const layers = await runLayers(executor, contract, targetOf(law));
      for (const layer of layers) ledger.record(layerRow("after", contract, layer));
      if (findingsOfLayers(layers).length === 0)
        target.mutantRunner = await MutantRunner.open(verifierRuns, contract, law.config.settings.setup);
    },
  }));
  await runTasks(context, tasks);

  const jobs = await safeJobs(context, targets);
  const deadline = performance.now() + request.minutes * 60_000;
  const hasTime = () => performance.now() < deadline;
  await runMutants({ ...context, jobs }, targets, hasTime, request.onProgress);
  for (const { id, mutantRunner } of targets)
    if (ledger.rows.some(({ mutant }) => mutant?.checkpoint === id && mutant.status === "killed"))
      await mutantRunner?.confirm();
  for (const target of targets) conclude(context, target, request);
  if (request.only) return;
  const mutantRunners = targets.flatMap(({ mutantRunner }) => mutantRunner ?? []);
  const sandboxed = executor.isolation.sandbox !== "none";
  const permissionAdvice = await adviceOnPermissions({
    law,
    verifierRuns,
    mutantRunners,
    sandboxed,
    env: context.env,
    hasTime,
  });
  const advice = [...targets.flatMap((target) => target.advice), ...permissionAdvice];
  if (advice.length > 0) ledger.record({ phase: "mutation", check_name: "advice", passed: true, findings: advice });
}

function awaitingAmendment(edit: Finding): Finding {
  const fix = `Once the mutant is killed, run: gavel amend ${edit.checkpoint} --because "<why>"`;
  return isError(edit) ? { ...edit, level: "warning", fix } : edit;
}

function doneCheckpoints(law: Law, ids: string[]): Checkpoint[] {
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => checkpointNamed(law, id)) : checkpointsAt(law, "done");
  const fix = "Mutants are made from work that passes. Freeze a contract, do the work and claim it first.";
  if (chosen.length === 0) throw invalidError("no checkpoint is done", fix);
  const unfinished = chosen.find(({ id }) => stageOf(law, id) !== "done");
  if (unfinished) throw invalidError(`${unfinished.id} is not done`, fix, { checkpoint: unfinished.id });
  return chosen;
}

async function targetsOf(
  { store }: Context,
  law: Law,
  head: string | null,
  checkpoints: Checkpoint[],
  choice: Choice,
): Promise<Target[]> {
  const targets: Target[] = [];
  const histories = await readHistories(store, law);
  for (const checkpoint of checkpoints) {
    const before = head === null ? undefined : await treeBeforeWork(store, head, checkpoint);
    const history = histories.get(checkpoint.id);
    targets.push({
      id: checkpoint.id,
      mutations: await chooseMutants(store, law, checkpoint, choice, before),
      advice: [...(history ? adviceFromHistory(checkpoint, history) : []), ...adviceOnScope(law, checkpoint, before)],
    });
    if (before) store.forget(before);
  }
  if (!choice.only) return targets;
  const unknown = choice.only.find((id) => !targets.some(({ mutations }) => mutations.some((one) => one.id === id)));
  if (unknown === undefined) return targets.filter(({ mutations }) => mutations.length > 0);
  throw invalidError(
    `there is no mutant "${unknown}"`,
    "Its id changes when its file does. Run gavel harden again for the new ids.",
  );
}

function keysOf({ id, mutations }: Target): RowKey[] {
  const names: CheckName[] = [...mutations.map(checkNameOf), "score"];
  return [...layerKeys(id), ...names.map((check_name): RowKey => ({ phase: "mutation", checkpoint: id, check_name }))];
}

function conclude({ ledger, store }: Context, { id, mutations, mutantRunner }: Target, request: HardenRequest): void {
  if (!mutantRunner) return;
  const mutants = ledger.rows.flatMap(({ checkpoint, mutant }) => (checkpoint === id && mutant ? [mutant] : []));
  const tally: Tally = { checkpoint: id, mutants, notRun: mutations.length - mutants.length };
  const findings = scoreFindings(tally, request.minScore);
  const record = (name: CheckName, rest: Pick<RowInput, "passed" | "output_snippet" | "findings">) =>
    ledger.record({ ...rowFor("mutation", mutantRunner.contract, name), ...rest });
  record("score", {
    output_snippet: `${scoreLine(tally)} (seed ${request.seed})`,
    passed: !findings.some(isError),
    findings,
  });
  if (!request.promote) return;
  // Some survivors behave as the work does, and no case can reject those. So they are never promoted wholesale.
  for (const survivor of survivorsOf(tally).slice(0, request.only?.length ?? 1)) {
    const mutation = mutations.find((one) => one.id === survivor.id) as Mutation;
    record("promote", { output_snippet: promote(store.checkout.root, id, mutation), passed: true });
  }
}
