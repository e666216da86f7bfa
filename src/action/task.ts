import fs from "node:fs";
import path from "node:path";
import type { CommandOptions } from "../command/run-command.ts";
import { GavelError, invalidError } from "../core/errors.ts";
import { gate } from "../gate/gate.ts";
import { withGitConfig } from "../git/fetch.ts";
import type { Client } from "../github/api/client.ts";
import { loadGateTarget } from "../github/gate-target.ts";
import { remoteOf } from "../github/remote.ts";
import type { EarlierRuns } from "../github/run-state/earlier-runs.ts";
import { refuseIfOverruled } from "../github/run-state/rulings.ts";
import { loadLaw } from "../law/law.ts";
import type { Row } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { collectShards } from "./collect.ts";
import { emptyRepository } from "./empty-repository.ts";
import type { Inputs } from "./inputs.ts";
import type { Job } from "./job.ts";
import { notice } from "./publish.ts";
import { reproduceOn } from "./reproduce.ts";

export interface ActionStep {
  inputs: Inputs;
  job: Job;
  client: Client;
  earlier: EarlierRuns;
  token?: string;
  workspace: string;
  /** The step's own temporary folder. */
  folder: string;
  env: NodeJS.ProcessEnv;
}

/** What the steps after the verdict go by. */
export interface TaskFacts {
  static: boolean;
  /** `bounds.iterations` of the protected ref, once the work has read it. */
  iterations?: number;
  /** In mode `collect`, the shards' rows with a ruling, which stands even if the shards cannot be collected. */
  shardRows?: Row[];
  /** A scheduled run is repeated after its branch has moved on, and so says nothing of today. */
  outdated?: boolean;
}

/** What to hand to `judge`. */
export interface ActionTask {
  options: Partial<CommandOptions>;
  terms: TaskFacts;
  work(context: Context): Promise<void>;
}

export async function prepareTask(step: ActionStep): Promise<ActionTask> {
  const { mode, sandbox } = step.inputs;
  const target = path.resolve(step.workspace, step.inputs.path);
  if (!fs.statSync(target, { throwIfNoEntry: false })?.isDirectory()) {
    const filler = mode === "collect" ? "actions/download-artifact" : "actions/checkout";
    throw invalidError(`there is no folder at ${target}`, `Give the input path the folder that ${filler} filled.`);
  }
  const terms: TaskFacts = { static: mode === "static" };
  if (mode === "collect") {
    return {
      options: { mode, cwd: await emptyRepository(step.folder) },
      terms,
      async work(context) {
        await collectShards(context, target, step.job.event.head, terms);
        await refuseIfOverruled(context.ledger.rows, step.earlier, [step.job.event]);
      },
    };
  }
  // In a container the checkout belongs to another user, and git would refuse it.
  const env = withGitConfig(step.env, [["safe.directory", fs.realpathSync.native(target).replaceAll(path.sep, "/")]]);
  return {
    options: { mode: mode === "reproduce" ? mode : "gate", cwd: target, env, sandbox },
    terms,
    work: (context) => judgeEvent(context, step, terms),
  };
}

async function judgeEvent(
  context: Context,
  { inputs, job, client, earlier, token }: ActionStep,
  terms: TaskFacts,
): Promise<void> {
  const { mode, shard, times, protectedRef } = inputs;
  const remote = await remoteOf(context.store, { ...job, token }, context.secrets);
  const reproduce = async (commit: string) => {
    if (job.recurring && job.rerunOn) terms.outdated = (await remote.fetch(job.rerunOn))[0] !== commit;
    if (terms.outdated) notice("The branch has moved on, so this re-run changes neither the history nor the issue.");
    return reproduceOn(remote, context, { commit, times, record: job.recurring && !terms.outdated });
  };
  if (mode === "reproduce") {
    const [commit] = await remote.fetch(job.event.head);
    await remote.connect(commit, commit);
    return reproduce(commit);
  }

  const faults: GavelError[] = [];
  const onFault = (fault: GavelError) => faults.push(fault);
  const { request, landed, queued = [] } = await loadGateTarget(job.event, { client, remote, protectedRef, onFault });
  if (mode === "auto" && landed) {
    if (!shard) return reproduce(request.head);
    // A gate would compare the protected ref with itself, and excuse every failure as pre-existing.
    throw invalidError(
      "this commit is on the protected ref, so it is to be reproduced, and that cannot be sharded",
      "Run the sharded workflow on pull_request and merge_group only, and give other events a job with no shard.",
    );
  }
  const { store } = context;
  terms.iterations = (await loadLaw(store, await store.tree(request.base))).config.settings.bounds.iterations;
  const tips = [job.event, ...queued.map((pull) => ({ head: pull.head.sha, pull }))];
  const earlierRulings = () => earlier.rulings(tips);
  await gate({ ...context, earlierRulings }, { ...request, static: terms.static, shard });
  if (faults.length > 0) throw new GavelError(faults.flatMap(({ findings }) => findings));
  if (!shard) await refuseIfOverruled(context.ledger.rows, earlier, tips);
}
