import path from "node:path";
import { invalidError } from "../../core/errors.ts";
import { parseConfig } from "../../law/config.ts";
import { loadLaw } from "../../law/law.ts";
import { CONFIG_PATHS, LAW_DIR } from "../../law/paths.ts";
import type { Config } from "../../law/settings.ts";
import { sourceOf } from "../../parse/source.ts";
import type { Project } from "../../project/project.ts";
import { exists, type NewFile, writeAll } from "../../project/write-files.ts";
import type { NextStep, SetupResult } from "../result.ts";
import { SCHEMAS } from "../schemas/json-schemas.ts";
import { readTemplate } from "../template/import.ts";
import { labelsStep, protectionNotes, slowSetupNotes, WRITE_SUITE_STEP } from "./advice.ts";
import { type Detected, detectProject } from "./detect.ts";
import { firstConfig } from "./first-config.ts";
import { toolchainSteps, workflowOptions } from "./workflow-options.ts";
import {
  ACTION_PLACEHOLDER,
  CACHE_WORKFLOW,
  cacheWorkflow,
  GATE_WORKFLOW,
  gateWorkflow,
  SCHEDULED_WORKFLOW,
  scheduledWorkflow,
} from "./workflows.ts";

export interface InitRequest {
  strict?: boolean;
  /** The `uses:` of the Action. */
  action?: string;
  /** A folder that `gavel template` wrote. Its law takes the place of an empty one. */
  from?: string;
}

const ACTION_REFERENCE = /^(\w[\w.-]*(\/[\w.-]+)+@[\w./-]+|\.\/[\w./-]*)$/;
const CHAIN_STEP: NextStep = {
  text: "Every checkpoint is a draft. See their order, and where to start.",
  command: "gavel status",
};
const BINDING_STEP: NextStep = {
  text: "Commit and push, make the job `gavel` a required check on GitHub, and check the set-up.",
  command: "gavel doctor",
};

/** Writes whichever of loop.yml, the editor's schemas and the workflows are not there yet. */
export async function init(project: Project, request: InitRequest): Promise<SetupResult & { detected: string[] }> {
  const { strict = false, action = ACTION_PLACEHOLDER, from } = request;
  if (!ACTION_REFERENCE.test(action)) {
    throw invalidError(`"${action}" is no reference to an action`, `Write it as ${ACTION_PLACEHOLDER}, or ./FOLDER.`);
  }
  const found = await detectProject(project);
  const { ecosystems } = found;
  const template = from === undefined ? undefined : await readTemplate(project, path.resolve(project.cwd, from));
  const inherited = template?.files ?? [];
  const isInherited = (file: NewFile) => inherited.some((other) => spellingsOf(file).includes(other.path));
  const own = (await ownFiles(project, found, strict, action)).filter((file) => !isInherited(file));
  const present = (spellings: string[]) => spellings.find((spelling) => exists(project.root, spelling));
  const files = [
    ...inherited.map((file) => ({ file, there: present([file.path]) })),
    ...own.map((file) => ({ file, there: present(spellingsOf(file)) })),
  ];
  const missing = files.filter(({ there }) => !there).map(({ file }) => file);
  writeAll(project.root, missing);

  const detected = [...new Set(ecosystems.map(({ name }) => name))];
  const written = missing.map((file) => file.path);
  const { settings, approval, checkpoints } = await configOf(project, missing);
  const isFirst = !template && written.includes(CONFIG_PATHS[0]);
  const notes =
    template?.notes ??
    (isFirst
      ? [noteOn(detected), ...protectionNotes(settings), ...slowSetupNotes(found), ...toolchainSteps(found).notes]
      : []);
  if (missing.some((file) => file.content.includes(`uses: ${ACTION_PLACEHOLDER}`)))
    notes.push(
      `The workflows say ${ACTION_PLACEHOLDER}. Put the repository and commit of your copy of Gavel in its place.`,
    );
  if (/^\s*mode:\s*["']?check\b/m.test(await project.text(GATE_WORKFLOW)))
    notes.push(`${GATE_WORKFLOW} has mode: check, which enforces no scope or contract. Take that line out.`);
  const next = [
    ...(template && checkpoints.size > 0 ? [CHAIN_STEP] : []),
    ...(isFirst && Object.keys(settings.suites).length === 0 ? [WRITE_SUITE_STEP] : []),
    labelsStep(approval),
    BINDING_STEP,
  ];
  return { detected, written, kept: files.flatMap(({ there }) => there ?? []), moved: [], notes, next };
}

async function ownFiles(project: Project, found: Detected, strict: boolean, action: string): Promise<NewFile[]> {
  const job = await workflowOptions(project, found, action);
  return [
    { path: CONFIG_PATHS[0], content: firstConfig(`Keep ${path.basename(project.root)} working`, found, strict) },
    ...(["loop", "verify"] as const).map((name) => ({
      path: `${LAW_DIR}/schemas/${name}.schema.json`,
      content: `${JSON.stringify(SCHEMAS[name], null, 2)}\n`,
    })),
    { path: GATE_WORKFLOW, content: gateWorkflow(job) },
    { path: SCHEDULED_WORKFLOW, content: scheduledWorkflow(job) },
    ...(Object.keys(found.suites).length > 0 ? [{ path: CACHE_WORKFLOW, content: cacheWorkflow(job) }] : []),
  ];
}

const spellingsOf = (file: NewFile): string[] => [file.path, file.path.replace(/\.yml$/, ".yaml")];

function noteOn(detected: string[]): string {
  if (detected.length > 0) return `Found ${detected.join(" and ")}.`;
  return "Found no package manager. If the tests need dependencies, fill in `setup` in loop.yml.";
}

/** The loop.yml that the project has now. One that cannot be read is for `doctor` to explain. */
async function configOf({ store, tree }: Project, written: NewFile[]): Promise<Config> {
  const file = written.find(({ path }) => CONFIG_PATHS.some((spelling) => spelling === path));
  return file ? parseConfig(sourceOf(file.path, Buffer.from(file.content))) : (await loadLaw(store, tree)).config;
}
