import { GavelError, valueOrError } from "../../core/errors.ts";
import { loadContract } from "../../law/contract.ts";
import { checkpointNamed, type Law, mismatches, stageOf } from "../../law/law.ts";
import { inOrderOfNeeds } from "../../law/needs.ts";
import { contractPath, isInLawDir, statePath } from "../../law/paths.ts";
import type { Checkpoint } from "../../law/settings.ts";
import type { Project } from "../../project/project.ts";
import { breakItStep, freezeStep } from "../next-steps.ts";
import { lawOf } from "../project-law.ts";
import type { NextStep } from "../result.ts";
import { overlapsOf } from "./overlaps.ts";
import type { CheckpointStatus, ProjectStatus } from "./types.ts";

/** The chain as the working tree has it. It runs nothing, so `done` means claimed, and not that it passes today. */
export async function statusOf(project: Project): Promise<ProjectStatus> {
  const law = await lawOf(project);
  const changed = new Set((await mismatches(project.store, law)).map(({ checkpoint }) => checkpoint));
  const checkpoints = inOrderOfNeeds(law.config).map((id): CheckpointStatus => {
    const { deliverable, scope, needs } = checkpointNamed(law, id);
    const waits_for = needs.filter((need) => stageOf(law, need) !== "done");
    return {
      id,
      state: stageOf(law, id),
      changed: changed.has(id),
      deliverable,
      scope: scope.patterns,
      needs,
      waits_for,
    };
  });
  const next = await nextStep(project, law, checkpoints);
  const suites = Object.entries(law.config.settings.suites).map(([id, { run, dir, scope }]) => ({
    id,
    run,
    dir,
    scope: scope.patterns,
  }));
  return { goal: law.config.settings.goal, suites, checkpoints, overlaps: overlapsOf(law), next };
}

async function nextStep(project: Project, law: Law, links: CheckpointStatus[]): Promise<NextStep> {
  const changed = links.find((link) => link.changed);
  if (changed) {
    const text = `The contract of ${changed.id} differs from its lock. Undo the edit or, if the contract was wrong, amend it.`;
    return { text, command: `gavel amend ${changed.id} --because "<why>"` };
  }
  const open = links.find(({ state, waits_for }) => state !== "done" && waits_for.length === 0);
  if (open?.state === "draft") return draftStep(project, law, checkpointNamed(law, open.id));
  if ((await project.committed()).changesTo(law.tree).some(({ path }) => isInLawDir(path)))
    return { text: "Commit .loop-cycle/, and propose it in a pull request." };
  if (open) {
    const text = `Do the work in ${contractPath(open.id, "spec.md")}, claim it by adding ${statePath(open.id)}, and check it.`;
    return { text, command: "gavel gate" };
  }
  if (links.length === 0 && Object.values(law.config.settings.suites).some(({ scope }) => scope.patterns.length > 0))
    return {
      text: "The suites judge every pull request. Make a change, and judge it as CI will.",
      command: "gavel gate",
    };
  return {
    text: links.length > 0 ? "Every checkpoint is done. Add the next." : "Add a checkpoint.",
    command: "gavel new ID --scope GLOB --deliverable TEXT --test COMMAND",
  };
}

async function draftStep({ store }: Project, law: Law, { id, adopted }: Checkpoint): Promise<NextStep> {
  const contract = await valueOrError(() => loadContract(store, law, id));
  if (contract instanceof GavelError) {
    const [fault] = contract.findings;
    return { text: `Finish the contract of ${id}. ${fault?.path}: ${fault?.message}.` };
  }
  return adopted && contract.fixtures.length === 0 ? breakItStep(id) : freezeStep(id);
}
