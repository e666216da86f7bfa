import fs from "node:fs";
import path from "node:path";
import { invalid, Refusal } from "../core/errors.ts";
import { gate } from "../gate/gate.ts";
import { withGitConfig } from "../git/fetch.ts";
import type { Client } from "../github/client.ts";
import { remoteOf } from "../github/remote.ts";
import { loadSubject } from "../github/submission.ts";
import type { JudgeOptions } from "../judging/judge.ts";
import type { Context } from "../verify/context.ts";
import { collectShards } from "./collect.ts";
import { emptyRepository } from "./empty-repository.ts";
import type { Inputs } from "./inputs.ts";
import type { Job } from "./job.ts";
import { reproduceOn } from "./reproduce.ts";

export interface Step {
  inputs: Inputs;
  job: Job;
  client: Client;
  token?: string;
  workspace: string;
  /** The step's own temporary folder. */
  folder: string;
  env: NodeJS.ProcessEnv;
}

/** What to hand to `judge`. */
export interface Task {
  options: Partial<JudgeOptions>;
  work(context: Context): Promise<void>;
}

export async function prepareTask(step: Step): Promise<Task> {
  const { mode, sandbox } = step.inputs;
  const target = path.resolve(step.workspace, step.inputs.path);
  if (!fs.statSync(target, { throwIfNoEntry: false })?.isDirectory()) {
    const filler = mode === "collect" ? "actions/download-artifact" : "actions/checkout";
    throw invalid(`there is no folder at ${target}`, `Give the input path the folder that ${filler} filled.`);
  }
  if (mode === "collect") {
    return {
      options: { mode, cwd: await emptyRepository(step.folder) },
      work: (context) => collectShards(context, target, step.job.event.head),
    };
  }
  // In a container the checkout belongs to another user, and git would refuse it.
  const env = withGitConfig(step.env, [["safe.directory", fs.realpathSync.native(target).replaceAll(path.sep, "/")]]);
  return {
    options: { mode: mode === "reproduce" ? mode : "gate", cwd: target, env, sandbox },
    work: (context) => judgeEvent(context, step),
  };
}

async function judgeEvent(context: Context, { inputs, job, client, token }: Step): Promise<void> {
  const { mode, shard, times, protectedRef } = inputs;
  const remote = await remoteOf(context.store, { ...job, token }, context.secrets);
  const reproduce = (commit: string) => reproduceOn(remote, context, { commit, times, record: job.recurring });
  if (mode === "reproduce") {
    const [commit] = await remote.fetch(job.event.head);
    await remote.connect(commit, commit);
    return reproduce(commit);
  }

  const faults: Refusal[] = [];
  const onFault = (fault: Refusal) => faults.push(fault);
  const { request, landed } = await loadSubject(job.event, { client, remote, protectedRef, onFault });
  if (mode === "auto" && landed) {
    if (!shard) return reproduce(request.head);
    // A gate would compare the protected ref with itself, and excuse every failure as pre-existing.
    throw invalid(
      "this commit is on the protected ref, so it is to be reproduced, and that cannot be sharded",
      "Run the sharded workflow on pull_request and merge_group only, and give other events a job with no shard.",
    );
  }
  await gate(context, { ...request, static: mode === "static", shard });
  if (faults.length > 0) throw new Refusal(faults.flatMap(({ findings }) => findings));
}
