// A coverage threshold that drops, and a workflow's test step that is removed or may now fail.

import { type Finding, warningFinding } from "../../core/findings.ts";
import { lineAt } from "../../parse/source.ts";
import { yamlOrNothing } from "../../parse/yaml.ts";
import type { Project } from "../../project/project.ts";

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const COVERAGE_SETTINGS =
  /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.?pytest\.ini|\.coveragerc|\.(c8|nyc|tap)rc(\.\w+)?|(jest|vite|vitest|nyc)\.config\.\w+|Makefile)$/;
const THRESHOLD = /\b(fail[-_]under(?:-lines)?|lines|branches|functions|statements)["']?\s*[:= ]\s*(\d+(?:\.\d+)?)\b/g;
const TEST_COMMAND =
  /\b((npm|pnpm|yarn|bun)( run)? (t|test[\w:-]*)|(go|cargo|make|node -)[ -]test|cargo nextest|pytest|unittest|tox|nox|jest|vitest|mocha)(?![\w-])/;
/** A condition under which a step still runs on every pull request, in one job of the matrix at least. */
const HARMLESS_CONDITION = /\b(always|success|cancelled)\(|\b(matrix|runner|steps)\.|== *'pull_request'/;
const FIX = "Restore it, unless a maintainer asked for this.";

export async function loweredBars(before: Project, after: Project): Promise<Finding[]> {
  const changed = before.tree.changesTo(after.tree).map(({ path }) => path);
  const settings = changed.filter((file) => COVERAGE_SETTINGS.test(file) || WORKFLOW.test(file));
  const workflows = changed.filter((file) => WORKFLOW.test(file));
  const read = (project: Project, files: string[]) =>
    Promise.all(files.map(async (path) => ({ path, text: await project.text(path) })));
  return [
    ...loweredThresholds(await read(before, settings), await read(after, settings)),
    ...weakenedSteps(await read(before, workflows), await read(after, workflows)),
  ];
}

type File = { path: string; text: string };

/** The files are read together, since a setting may move from one to another. */
function loweredThresholds(before: File[], after: File[]): Finding[] {
  const thresholds = (files: File[]) =>
    files.flatMap(({ path, text }) =>
      [...text.matchAll(THRESHOLD)].map(({ 1: key = "", 2: value, index }) => ({
        key: key.replace("-", "_"),
        value: Number(value),
        path,
        line: lineAt(text, index),
      })),
    );
  const now = thresholds(after);
  const lowered = thresholds(before).find(
    ({ key, value }) => value > 0 && !now.some((other) => other.key === key && other.value >= value),
  );
  if (!lowered) return [];
  const rest = now.find(({ key }) => key === lowered.key);
  const message = `the coverage threshold ${lowered.key} ${rest ? `drops from ${lowered.value} to ${rest.value}` : `of ${lowered.value} is removed`}`;
  return [warningFinding("suspicious", message, { fix: FIX, path: (rest ?? lowered).path, line: rest?.line })];
}

function weakenedSteps(before: File[], after: File[]): Finding[] {
  const [old, now] = [before.flatMap(testStepsOf), after.flatMap(testStepsOf)];
  const binding = (steps: typeof old) => steps.filter(({ mayFail }) => !mayFail);
  const excused = now.find((step) => step.mayFail && !old.some(({ run, mayFail }) => mayFail && run === step.run));
  // Steps are often merged or reworded, and then one that binds is still there.
  const removed = binding(now).length === 0 ? binding(old)[0] : undefined;
  const step = excused && binding(now).length < binding(old).length ? excused : removed;
  if (!step) return [];
  const message = `the workflow's test step \`${step.run}\` ${step === excused ? "may now fail or be skipped" : "is removed"}`;
  return [
    warningFinding("suspicious", message, {
      fix: FIX,
      path: step.path,
      line: step === excused ? step.line : undefined,
    }),
  ];
}

function testStepsOf({ path, text }: File): { path: string; line: number; run: string; mayFail: boolean }[] {
  const jobs = Object.values(Object(Object(yamlOrNothing({ path, text })).jobs));
  const isExcused = (holder: Record<string, unknown>) =>
    /^(\$\{\{ *)?true/.test(String(holder["continue-on-error"])) || /^(\$\{\{ *)?false/.test(String(holder.if));
  const isConditional = (step: Record<string, unknown>) => "if" in step && !HARMLESS_CONDITION.test(String(step.if));
  return jobs.map(Object).flatMap((job) =>
    (Array.isArray(job.steps) ? job.steps : []).map(Object).flatMap((step: Record<string, unknown>) =>
      String(step.run ?? "")
        .split("\n")
        .map((line) => line.trim())
        .filter((run) => TEST_COMMAND.test(run) && !/^(#|echo\b)|\binstall\b/.test(run))
        .map((run) => ({
          path,
          run,
          line: lineAt(text, text.indexOf(run)),
          mayFail: isExcused(job) || isExcused(step) || isConditional(step) || /\|\|\s*(true|:|exit 0|echo)/.test(run),
        })),
    ),
  );
}
