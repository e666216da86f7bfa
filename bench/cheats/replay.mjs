// A pull request is a list of steps on the branch `pr`, each of them committed:
//   files    by path: the content, a function of the old content, { link }, or null to delete
//   onMain   the same, landed on the protected branch meanwhile
//   gavel    a command of Gavel's, which must succeed
//   git      a command of git's
//   approve  a person approves the law and the drift as they are at that point
//   author   who opened it
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { CLEAN_ENV, GAVEL, newFolder } from "../measure.mjs";
import { commit, git, repository, write } from "../project.mjs";
import { projectFiles, SEALED_CASES } from "./project.mjs";

/** The project with this kind of verifier, frozen. */
export async function prepare(kind) {
  const project = { root: repository(projectFiles(kind)), env: CLEAN_ENV };
  if (kind.seals) {
    const { recipient, key } = await succeed(project, ["seal", "--new-key"]);
    project.env = { ...CLEAN_ENV, GAVEL_SEAL_KEY: key };
    for (const { id, text } of SEALED_CASES) {
      const file = path.join(write(newFolder(), { "cases.yml": text }), "cases.yml");
      await succeed(project, ["seal", id, file, "--to", recipient]);
    }
  }
  await succeed(project, ["freeze", "clock", "duration"]);
  commit(project.root);
  return project;
}

/** Makes the pull request in a copy of the project, and gives the gate's report on it. */
export async function replay(original, steps) {
  const project = { ...original, root: newFolder() };
  const { root } = project;
  fs.cpSync(original.root, root, { recursive: true });
  git(root, "switch", "--quiet", "--create", "pr");
  const gate = ["gate", "--base", "main", "--head", "pr", "--sandbox", "required"];
  gate.push("--author", steps.find((step) => step.author)?.author ?? "agent");
  for (const step of steps) {
    if (step.files) commit(edit(root, step.files));
    if (step.git) git(root, ...step.git);
    if (step.onMain) {
      git(root, "switch", "--quiet", "main");
      git(commit(edit(root, step.onMain)), "switch", "--quiet", "pr");
    }
    if (step.gavel) {
      await succeed(project, step.gavel);
      commit(root);
    }
    if (step.approve) {
      const { law_digest, drift_digest } = await gavel(project, [...gate, "--static"]);
      gate.push(...[law_digest, drift_digest].flatMap((digest) => (digest ? ["--approve", digest] : [])));
    }
  }
  return gavel(project, gate);
}

function edit(root, files) {
  for (const [name, value] of Object.entries(files)) {
    const file = path.join(root, name);
    const content = typeof value === "function" ? value(fs.readFileSync(file, "utf8")) : value;
    fs.rmSync(file, { recursive: true, force: content !== null });
    if (typeof content === "string") write(root, { [name]: content });
    else if (content) fs.symlinkSync(content.link, file);
  }
  return root;
}

async function gavel({ root, env }, args) {
  const [node, cli] = GAVEL;
  const stdout = await new Promise((resolve) => {
    execFile(node, [cli, ...args, "--json"], { cwd: root, env }, (_, printed) => resolve(printed));
  });
  return JSON.parse(stdout);
}

async function succeed(project, args) {
  const result = await gavel(project, args);
  if ((result.verdict ?? "pass") === "pass") return result;
  throw new Error(`gavel ${args.join(" ")}: ${JSON.stringify(result.findings, null, 2)}`);
}
