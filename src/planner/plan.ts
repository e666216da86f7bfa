import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Row } from "../ledger/row.ts";
import type { LoopContext } from "../loop/context.ts";
import { decide } from "../loop/decide.ts";
import { ensureHistory, type MakerDir, newMakerDir, removeMakerDir, repositoryOf } from "../loop/maker/maker-dir.ts";
import type { Maker } from "../loop/maker/presets.ts";
import { namedBySetup, setUpRepository } from "../loop/maker/setup.ts";
import { Worktree } from "../loop/maker/worktree.ts";
import { openLoop } from "../loop/open.ts";
import { type LoopOutcome, removeHandoff } from "../loop/output/finish.ts";
import { refuseIfUnready } from "../loop/start/machine-check.ts";
import { RUN_FORMAT, type RunEvent } from "../loop/state/events.ts";
import { progressOf } from "../loop/state/progress.ts";
import { branchFor } from "../loop/steps/branch.ts";
import type { Context } from "../verify/context.ts";
import { draftPlan, PLAN_STEP, type PlannerRepository, rulePlan } from "./attempt.ts";
import { endPlan } from "./finish.ts";
import { type PlanStart, startOfPlan } from "./start.ts";

export interface PlanRequest {
  goal: string;
  planner: Maker;
  onEvent?(event: RunEvent): void;
}

/** Takes a goal to proved contracts on a branch, within the bounds. Returns lines for the user. */
export async function planGoal(context: Context, { goal, planner, onEvent }: PlanRequest): Promise<string[]> {
  const { store, scratch, secrets } = context;
  removeHandoff(context.out);
  const start = await startOfPlan(store);
  const { base, law, bounds, uncommitted } = start;
  if (context.sandbox === "required") await refuseIfUnready(context, law, []);
  for (const name of law.config.settings.env.pass) secrets.add(context.env[name]);
  // A plan is not resumed, so its log goes with the process.
  const run = { id: randomBytes(3).toString("hex"), folder: path.join(scratch, "plan") };
  const branch = await branchFor(store.checkout, run.id, "gavel-plan");
  const makerDir = newMakerDir(store.checkout, "planner");
  const { loop, outcomeOf, close } = openLoop(context, { run, maker: planner, role: "planner", onEvent }, bounds);
  try {
    const order = [{ id: PLAN_STEP, draft: false, irreversible: false, after: [] }];
    const settings = { branch, bounds, maker: secrets.mask(planner.command), reviewed: [], uncommitted };
    loop.eventLog.record({ type: "started", format: RUN_FORMAT, base, named: [], order, ...settings });
    const outcome = await preparePlanner(loop, makerDir, start)
      .then((repository) => drivePlanner(loop, goal, repository))
      .catch(outcomeOf);
    return endPlan(loop, law, outcome);
  } finally {
    close();
    removeMakerDir(makerDir);
  }
}

/** Unlike a maker, a planner gets the whole tree: the contracts that exist are its examples. */
async function preparePlanner(
  loop: LoopContext,
  makerDir: MakerDir,
  { base, law }: PlanStart,
): Promise<PlannerRepository> {
  const { store, env, signal } = loop.context;
  fs.mkdirSync(makerDir.folder, { mode: 0o700 });
  const worktree = new Worktree(store, repositoryOf(makerDir), law.tree);
  await worktree.create(signal);
  await ensureHistory(makerDir, env, signal);
  const repository = { makerDir, worktree, base, law, start: law.tree };
  const made = new Set(await setUpRepository(loop, repository));
  const isOutput = namedBySetup(law, "outputs");
  return { ...repository, isFromSetup: (file) => made.has(file) || isOutput(file) };
}

async function drivePlanner(loop: LoopContext, goal: string, repository: PlannerRepository): Promise<LoopOutcome> {
  const { eventLog } = loop;
  for (let rows: Row[] = []; ; ) {
    const decision = decide(progressOf(eventLog.events), { elapsedMs: eventLog.elapsedMs, busy: new Set(), makers: 1 });
    if (decision.step === "halt") return decision;
    if (decision.step === "chain") return { rows };
    if (decision.step === "judge") rows = await rulePlan(loop, goal, repository);
    else await draftPlan(loop, goal, repository);
  }
}
