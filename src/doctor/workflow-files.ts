import * as z from "zod/mini";
import { GavelError, valueOrError } from "../core/errors.ts";
import { parseYaml, plainData } from "../parse/yaml.ts";
import type { Project } from "../project/project.ts";

const settings = z.catch(z.record(z.string(), z.unknown()), {});
const optional = z.optional(z.unknown());
const step = z.object({ uses: z.catch(z.string(), ""), with: settings, if: optional, "continue-on-error": optional });
const job = z.object({
  name: z.catch(z.string(), ""),
  if: optional,
  needs: optional,
  permissions: optional,
  "continue-on-error": optional,
  steps: z.catch(z.array(step), []),
});
const workflow = z.object({ on: optional, permissions: optional, jobs: z.record(z.string(), job) });

export type WorkflowStep = z.output<typeof step>;

/** A job, with what its workflow gives it. */
export interface WorkflowJob extends z.output<typeof job> {
  path: string;
  /** The settings of each event. */
  triggers: Record<string, Record<string, unknown>>;
  /** The step that runs Gavel, if there is one. */
  gavel?: WorkflowStep;
}

export async function readWorkflows(project: Project): Promise<{ jobs: WorkflowJob[]; unreadable: string[] }> {
  const jobs: WorkflowJob[] = [];
  const unreadable: string[] = [];
  for (const path of project.paths(/^\.github\/workflows\/[^/]+\.ya?ml$/)) {
    const file = await valueOrError(async () => parseYaml({ path, text: await project.text(path) }));
    const parsed = file instanceof GavelError ? undefined : workflow.safeParse(plainData(file.data)).data;
    if (!parsed) unreadable.push(path);
    for (const [id, one] of Object.entries(parsed?.jobs ?? {})) {
      const permissions = one.permissions ?? parsed?.permissions;
      const gavel = gavelStepOf(path, one.steps);
      jobs.push({ ...one, name: one.name || id, path, permissions, triggers: triggersOf(parsed?.on), gavel });
    }
  }
  return { jobs, unreadable };
}

/** A copy of Gavel may have any name, and then only the name of the workflow tells. */
function gavelStepOf(path: string, steps: WorkflowStep[]): WorkflowStep | undefined {
  const named = steps.find(({ uses }) => /gavel[^/]*(@|\/?$)/i.test(uses));
  if (named || !/\/gavel[^/]*$/.test(path)) return named;
  return steps.findLast(({ uses }) => uses !== "" && !/^(actions|astral-sh)\//.test(uses));
}

function triggersOf(on: unknown): WorkflowJob["triggers"] {
  const names = typeof on === "string" || Array.isArray(on) ? [on].flat().map((name) => [String(name), {}]) : undefined;
  const events = names ?? Object.entries(settings.parse(on));
  return Object.fromEntries(events.map(([name, value]) => [name, settings.parse(value)]));
}
