import { GavelError, valueOrError } from "../core/errors.ts";
import { warningFinding } from "../core/findings.ts";
import { mergedTree } from "../git/merge.ts";
import { workingCommit } from "../git/snapshot.ts";
import type { Tree } from "../git/tree.ts";
import type { ApprovalPolicy, Settings } from "../law/settings.ts";
import { settingsOfSuite } from "../law/suite-settings.ts";
import { suiteRowKeys, suiteRunKey } from "../ledger/suite-rows.ts";
import { runSuite } from "../suite/run-suite.ts";
import { suiteTarget } from "../suite/runs.ts";
import type { Context } from "../verify/context.ts";
import { Executor } from "../verify/executor.ts";
import type { RunTarget } from "../verify/run.ts";
import { runTasks } from "../verify/tasks.ts";
import { type GateRequest, plannedQueue } from "./request.ts";
import { judgeBySuites } from "./suites.ts";

/** What `check` goes by. It is the same for both trees, so a change has no say in it. */
export interface CheckRules {
  settings: Settings;
  policy: ApprovalPolicy;
  /** The suites of projects that depend on nothing. They run with no set-up, if theirs cannot be run here. */
  dispensable?: string[];
}

/** Judges a change by the repository's own tests, and by nothing else. */
export async function checkChange(context: Context, request: GateRequest, rules: CheckRules): Promise<void> {
  const { store, ledger } = context;
  const head = request.uncommitted ? await workingCommit(store, request.head) : request.head;
  const changes = request.queue ?? [{ ...request, head }];
  const tree = await mergedTree(store, request.base, head);
  const executor = await Executor.open(context, [], { first: { tree, settings: rules.settings } });
  const suites = Object.keys(rules.settings.suites);
  ledger.plan({
    base: request.base,
    assumed_base: request.assumedBase,
    head: request.head,
    tree: tree.id,
    uncommitted: head !== request.head || undefined,
    author: request.author,
    branch: request.branch,
    queue: plannedQueue(request),
    suites,
    required: changes.flatMap(() => suiteRowKeys(suites)),
    ...executor.isolation,
  });
  const settings = await workableSettings(executor, await store.tree(request.base), rules);
  for (const change of changes) {
    const before = { tree: await store.tree(change.base), settings };
    const after = { tree: request.queue ? await mergedTree(store, change.base, change.head) : tree, settings };
    await judgeBySuites(executor, { change, before, after, policy: rules.policy });
  }
}

/** Runs the suites on a commit that is compared with none, so no failure is excused. */
export async function checkCommit(context: Context, head: string, rules: CheckRules): Promise<void> {
  const tree = await context.store.tree(head);
  const executor = await Executor.open(context, [], { first: { tree, settings: rules.settings } });
  const suites = Object.keys(rules.settings.suites);
  context.ledger.plan({
    head,
    tree: tree.id,
    suites,
    required: suites.map(suiteRunKey),
    ...executor.isolation,
  });
  const settings = await workableSettings(executor, tree, rules);
  await runTasks(
    context,
    Object.entries(settings.suites).map(([id, suite]) => ({
      run: () => runSuite(executor, id, { tree, settings }, suite),
    })),
  );
}

/** Set-up is tried on the protected tree, so that a change cannot do away with it by breaking it. */
export async function workableSettings(executor: Executor, tree: Tree, { settings, dispensable = [] }: CheckRules) {
  const suites: Settings["suites"] = {};
  for (const [id, suite] of Object.entries(settings.suites)) {
    const { setup, env } = settingsOfSuite(settings, suite);
    const works = !dispensable.includes(id) || (await trySetup(executor, suiteTarget({ tree, settings }, suite)));
    // What set-up would have installed from src/ is found there.
    suites[id] = works
      ? { ...suite, setup: setup && { ...setup, dir: setup.dir ?? "." } }
      : { ...suite, setup: undefined, env: { ...env, set: { PYTHONPATH: "src", ...env.set } } };
  }
  return { ...settings, setup: undefined, suites };
}

async function trySetup(executor: Executor, target: RunTarget): Promise<boolean> {
  const failure = await valueOrError(() => executor.setUp(target));
  if (!(failure instanceof GavelError)) return true;
  if (failure.kind?.name !== "setup-failed") throw failure;
  const lines = failure.message.split("\n");
  const message = `the tests ran with this machine's packages, since ${lines[0]}\n${lines.slice(1).at(-1) ?? ""}`;
  const finding = warningFinding("environment", message.trim(), {
    fix: "Install what set-up needs, or give loop.yml a `setup` that works here.",
  });
  executor.ledger.record({
    phase: "after",
    check_name: "setup",
    tree: target.tree.id,
    passed: true,
    findings: [finding],
  });
  return false;
}
