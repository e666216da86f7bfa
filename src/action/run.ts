import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setOutput } from "@actions/core";
import { findingsOf, orRefusal, Refusal } from "../core/errors.ts";
import type { Secrets } from "../core/secrets.ts";
import { type CheckRunRequest, postCheckRun } from "../github/check-run.ts";
import { ApiRefusal, Client } from "../github/client.ts";
import { EarlierRuns } from "../github/earlier-runs.ts";
import { issueAfter } from "../github/issue-text.ts";
import { keepIssue } from "../github/tracking-issue.ts";
import { cancellation, type Judgement, type JudgeOptions, judge } from "../judging/judge.ts";
import { passOnBound } from "./collect.ts";
import { emptyRepository } from "./empty-repository.ts";
import { isShard, readEnforce, readInputs, takeSecret } from "./inputs.ts";
import { type Job, readJob, taskIdOf } from "./job.ts";
import { notice, orNotice, progressLogger, publish } from "./publish.ts";
import { sequelOf } from "./sequel.ts";
import { prepareTask, type Task, type Terms } from "./task.ts";

/** Judges, and shows the result everywhere. Resolves to whether the step may succeed. */
export async function runAction(secrets: Secrets): Promise<boolean> {
  const enforce = readEnforce();
  const token = takeSecret("token", secrets);
  const [sealKey, judgeKey] = [takeSecret("seal-key", secrets), takeSecret("judge-key", secrets)];
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    ...(sealKey && { GAVEL_SEAL_KEY: sealKey }),
    ...(judgeKey && { GAVEL_JUDGE_KEY: judgeKey }),
  };

  const signal = cancellation();
  const workspace = env.GITHUB_WORKSPACE || process.cwd();
  const folder = fs.mkdtempSync(path.join(env.RUNNER_TEMP || os.tmpdir(), "gavel-"));
  const out = path.join(folder, "out");
  const options: JudgeOptions = { mode: "gate", cwd: workspace, out, env, signal, secrets, onRow: progressLogger() };

  const job = await orRefusal(() => readJob(env));
  if (job instanceof Refusal) {
    await publish(await carryOut(job, options, folder), secrets);
    return !enforce;
  }
  const client = new Client({ ...job, token, signal });
  const earlier = new EarlierRuns(client, job.repository);
  const task = await orRefusal(() =>
    prepareTask({ inputs: readInputs(job.event.name), job, client, earlier, token, workspace, folder, env }),
  );
  const judgement = await carryOut(task, { ...options, taskId: taskIdOf(job, env) }, folder);
  await publish(judgement, secrets);
  const terms: Terms = task instanceof Refusal ? { static: job.event.name === "pull_request_target" } : task.terms;
  // A shard has only some of the rows. The step that collects them checks the bounds and posts the check run.
  if (isShard()) {
    if (judgement.files) passOnBound(judgement.files.report, terms);
  } else if (!signal.aborted) {
    const { halted, memo } = await sequelOf(judgement, terms, { job, client, earlier, secrets });
    if (halted) setOutput("halted", halted);
    await tryCheckRun(client, { ...judgement, head: job.event.head, enforce, secrets, memo });
    if (job.recurring && !terms.outdated) await tryIssue(client, job, judgement, secrets);
  }
  return judgement.report.verdict === "pass" || !enforce;
}

async function carryOut(task: Task | Refusal, options: JudgeOptions, folder: string): Promise<Judgement> {
  if (!(task instanceof Refusal)) return judge({ ...options, ...task.options }, task.work);
  // A refusal gets a ledger and a report like any other ending, even where the workspace is no checkout.
  const cwd = await emptyRepository(folder).catch(() => options.cwd);
  return judge({ ...options, cwd }, () => Promise.reject(task));
}

async function tryIssue(client: Client, { runUrl }: Job, { report, rows }: Judgement, secrets: Secrets): Promise<void> {
  // A pass that ran no code does not show that the chain holds again.
  if (report.verdict === "pass" && !report.complete) return;
  const keep = () => keepIssue(client, issueAfter({ report, rows, runUrl, secrets }));
  await orNotice(keep, secrets, "The tracking issue does not show this run.");
}

/** The verdict stands without the check run. */
async function tryCheckRun(client: Client, request: CheckRunRequest): Promise<void> {
  try {
    await postCheckRun(client, request);
  } catch (thrown) {
    const forks = thrown instanceof ApiRefusal && thrown.forbidden ? " Forks and Dependabot do not get it." : "";
    for (const { message, fix } of findingsOf(thrown)) {
      notice(request.secrets.mask(`${message}\nThe verdict stands. ${fix}${forks}`));
    }
  }
}
