import { formatList } from "../core/text.ts";
import type { Law } from "../law/law.ts";
import { sealedPath } from "../law/paths.ts";
import { ACTION_PLACEHOLDER, GATE_WORKFLOW } from "../setup/init/workflows.ts";
import { type Check, fail, orOk, warn } from "./check.ts";
import type { WorkflowJob } from "./workflow-files.ts";

const NAME = "workflow";
const DEFAULT_TYPES = ["opened", "synchronize", "reopened"];
const TYPES = [...DEFAULT_TYPES, "edited", "labeled", "unlabeled"];

/** The job to require: one that gives a whole verdict on a pull request. */
export function gateJobOf(jobs: WorkflowJob[]): WorkflowJob | undefined {
  const whole = jobs.filter(
    ({ gavel, triggers }) => gavel && !gavel.with.shard && gavel.with.mode !== "static" && triggers.pull_request,
  );
  return whole.find(({ name }) => name === "gavel") ?? whole.find((job) => !onlyChecks(job)) ?? whole[0];
}

/** With `mode: check` a job judges the tests, and ignores scopes, checks and contracts. */
export const onlyChecks = ({ gavel }: WorkflowJob): boolean => gavel?.with.mode === "check";

export function workflowChecks(law: Law, jobs: WorkflowJob[], unreadable: string[]): Check[] {
  const gate = gateJobOf(jobs);
  const ours = jobs.filter(({ gavel }) => gavel);
  const broken = unreadable.map((path) => warn(NAME, "this cannot be read as a workflow", "Correct its YAML.", path));
  const faults = [
    ...broken,
    ...(gate ? [...triggerFaults(gate), ...bindingFaults(gate, jobs, law)] : [noGate(ours)]),
    ...ours.flatMap((job) => [...permissionFaults(job), ...stepFaults(job), ...sealFaults(job, law)]),
  ];
  return orOk(faults, NAME, `the job ${gate?.name} has the triggers and permissions that it needs`);
}

function noGate([other]: WorkflowJob[]): Check {
  const fix = `Run gavel init, which writes ${GATE_WORKFLOW} if it is not there, or add the trigger.`;
  return fail(NAME, "no job runs the whole gate on pull_request", fix, other?.path);
}

function* triggerFaults({ triggers, path }: WorkflowJob): Generator<Check> {
  const { types = DEFAULT_TYPES, ...filters } = triggers.pull_request ?? {};
  const missing = TYPES.filter((type) => ![types].flat().includes(type));
  if (missing.length > 0) {
    yield fail(NAME, `the gate does not run on ${missing.join(", ")}`, `Write types: [${TYPES.join(", ")}]`, path);
  }
  if ("paths" in filters || "paths-ignore" in filters)
    yield fail(NAME, "a paths filter leaves a required check pending for ever", "Remove it.", path);
  if (!triggers.merge_group)
    yield warn(NAME, "the gate does not run in a merge queue", "Add the trigger merge_group.", path);
  if (triggers.schedule) {
    const message = "GitHub switches off an idle repository's scheduled workflows, and the gate with this one";
    yield warn(NAME, message, "Move the schedule to a file of its own.", path);
  }
}

function* bindingFaults(gate: WorkflowJob, jobs: WorkflowJob[], { config, configState }: Law): Generator<Check> {
  const { path, gavel, name } = gate;
  const always = /^(\$\{\{)?\s*always\(\)\s*(}})?$/.test(String(gate.if));
  if ((!always && (gate.if !== undefined || gate.needs)) || gavel?.if !== undefined) {
    const fix = "Remove if and needs, or write if: always() on the job.";
    yield fail(NAME, "the gate can be skipped, which GitHub counts as a pass", fix, path);
  }
  if (gate["continue-on-error"] || gavel?.["continue-on-error"])
    yield fail(NAME, "continue-on-error turns a failed gate into a pass", "Remove it.", path);
  if (onlyChecks(gate) && configState === "read") {
    const hasMore = config.checkpoints.size + Object.keys(config.settings.checks).length > 0;
    const message = "with mode: check the job enforces no scope, check or contract of loop.yml";
    yield (hasMore ? fail : warn)(NAME, message, "Take mode: check out of the workflow.", path);
  }
  if (String(gavel?.with.enforce).toLowerCase() === "false")
    yield warn(NAME, "with enforce: false the gate blocks nothing", "Remove it when the trial is over.", path);
  for (const other of jobs.filter((job) => job !== gate && job.name === name))
    yield fail(NAME, `a second job named ${name} could stand in for the gate`, "Rename it.", other.path);
  if (configState === "read" && !config.settings.protects.matches(path))
    yield warn(NAME, "an edit to the workflow needs no approval", "List it under protects in loop.yml.", path);
}

function* permissionFaults({ permissions, path, name, triggers, gavel }: WorkflowJob): Generator<Check> {
  if (permissions === undefined || permissions === "write-all") {
    const message = `the job ${name} may get more permissions than it needs`;
    yield warn(NAME, message, "List them under permissions, as gavel init does.", path);
    return;
  }
  const onPulls = Boolean(triggers.pull_request ?? triggers.pull_request_target);
  const collects = gavel?.with.mode === "collect";
  const granted = (scope: string) => (permissions === "read-all" ? "read" : Object(permissions)[scope]);
  const wants = [
    { scope: "contents", level: "read", when: !collects, or: fail, why: "fetch the base branch" },
    { scope: "pull-requests", level: "read", when: onPulls && !collects, or: fail, why: "see who approved" },
    { scope: "checks", level: "write", when: onPulls && !gavel?.with.shard, or: warn, why: "post the result" },
    { scope: "issues", level: "write", when: !onPulls && triggers.schedule, or: warn, why: "report a failure" },
  ];
  for (const { scope, level, when, or, why } of wants) {
    if (when && granted(scope) !== level && granted(scope) !== "write")
      yield or(NAME, `the job ${name} cannot ${why}`, `Grant it ${scope}: ${level}`, path);
  }
  if (onPulls && granted("contents") === "write")
    yield warn(NAME, `the job ${name} runs a pull request's code and may push`, "Grant it only contents: read", path);
}

function* sealFaults({ gavel, name, path }: WorkflowJob, { config, tree }: Law): Generator<Check> {
  const runsCases = !/^(static|collect|warm)$/.test(String(gavel?.with.mode));
  const sealed = [...config.checkpoints.keys()].filter((id) => tree.has(sealedPath(id)));
  if (!runsCases || sealed.length === 0 || gavel?.with["seal-key"]) return;
  const message = `the job ${name} has no seal-key for the sealed cases of ${formatList(sealed)}`;
  yield warn(NAME, message, "Store the key as a secret, and pass it to Gavel's step as seal-key.", path);
}

function* stepFaults({ gavel, steps, path }: WorkflowJob): Generator<Check> {
  const uses = gavel?.uses ?? "";
  if (/^OWNER\/|@COMMIT_SHA$/.test(uses)) {
    const fix = "Put the repository and commit of your copy of Gavel in its place.";
    yield warn(NAME, `${ACTION_PLACEHOLDER} is a placeholder, and GitHub cannot run it`, fix, path);
  } else if (!/^\.\/|@[0-9a-f]{40,64}$/.test(uses)) {
    yield warn(
      NAME,
      `${uses} is not pinned, so its code can change without notice`,
      "Name a full commit after the @.",
      path,
    );
  }
  const checkouts = steps.filter((step) => step.uses.startsWith("actions/checkout@"));
  if (checkouts.some((step) => String(step.with["persist-credentials"]) !== "false"))
    yield warn(NAME, "the checkout leaves its token on disk", "Give it persist-credentials: false", path);
}
