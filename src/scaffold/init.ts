import path from "node:path";
import { invalid } from "../core/errors.ts";
import { shellQuote } from "../core/text.ts";
import { CONFIG_PATHS, LAW_DIR } from "../law/paths.ts";
import { detectEcosystems } from "./ecosystems/detect.ts";
import type { Ecosystem } from "./ecosystems/types.ts";
import { firstConfig } from "./first-config.ts";
import type { Outcome, Step } from "./outcome.ts";
import type { Project } from "./project.ts";
import { SCHEMAS } from "./schemas.ts";
import { ACTION_PLACEHOLDER, GATE_WORKFLOW, gateWorkflow, SCHEDULED_WORKFLOW, scheduledWorkflow } from "./workflows.ts";
import { exists, type NewFile, writeAll } from "./write.ts";

export interface InitRequest {
  strict?: boolean;
  /** The `uses:` of the Action. */
  action?: string;
}

const ACTION_REFERENCE = /^(\w[\w.-]*(\/[\w.-]+)+@[\w./-]+|\.\/[\w./-]*)$/;

/** Writes whichever of loop.yml, the editor's schemas and the two workflows are not there yet. */
export async function init(project: Project, request: InitRequest): Promise<Outcome & { detected: string[] }> {
  const { strict = false, action = ACTION_PLACEHOLDER } = request;
  if (!ACTION_REFERENCE.test(action)) {
    throw invalid(`"${action}" is no reference to an action`, `Write it as ${ACTION_PLACEHOLDER}, or ./FOLDER.`);
  }
  const ecosystems = await detectEcosystems(project);
  const job = {
    action,
    toolchainSteps: ecosystems.flatMap(({ steps }) => steps),
    submodules: project.tree.has(".gitmodules"),
    lfs: /^[^#\n]*filter=lfs/m.test(await project.text(".gitattributes")),
  };
  const goal = `Keep ${path.basename(project.root)} working`;
  const files: NewFile[] = [
    { path: CONFIG_PATHS[0], content: firstConfig(goal, ecosystems, strict) },
    ...(["loop", "verify"] as const).map((name) => ({
      path: `${LAW_DIR}/schemas/${name}.schema.json`,
      content: `${JSON.stringify(SCHEMAS[name], null, 2)}\n`,
    })),
    { path: GATE_WORKFLOW, content: gateWorkflow(job) },
    { path: SCHEDULED_WORKFLOW, content: scheduledWorkflow(job) },
  ];
  const present = (file: NewFile) =>
    [file.path, file.path.replace(/\.yml$/, ".yaml")].find((spelling) => exists(project.root, spelling));
  const kept = files.flatMap((file) => present(file) ?? []);
  const missing = files.filter((file) => !present(file));
  writeAll(project.root, missing);

  const detected = ecosystems.map(({ name }) => name);
  const written = missing.map((file) => file.path);
  const notes: string[] = [];
  if (written.includes(CONFIG_PATHS[0])) {
    const none = "Found no package manager at the root. If the tests need dependencies, fill in `setup` in loop.yml.";
    notes.push(detected.length > 0 ? `Found ${detected.join(" and ")}.` : none);
  }
  if (action === ACTION_PLACEHOLDER && missing.some((file) => file.content.includes(action))) {
    notes.push(`The workflows say ${action}. Put the repository and commit of your copy of Gavel in its place.`);
  }
  return { detected, written, kept, moved: [], notes, next: firstSteps(project, ecosystems) };
}

function firstSteps({ tree }: Project, [first]: Ecosystem[]): Step[] {
  const scope = ["src", "lib"].find((folder) => tree.under(`${folder}/`).length > 0) ?? "GLOB";
  const test = first ? shellQuote(first.test) : "COMMAND";
  return [
    {
      text: "Adopt the tests that you have, with your sources as the scope. Leave out --adopt for work still to do.",
      command: `gavel new suite --adopt --scope ${scope} --deliverable 'The tests pass' --test ${test}`,
    },
    { text: "Make the job `gavel` a required check on GitHub, and check the set-up.", command: "gavel doctor" },
  ];
}
