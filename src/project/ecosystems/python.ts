import type { TomlTable } from "smol-toml";
import { fitsWildcard, shellQuote } from "../../core/text.ts";
import { readToml, tomlValueAt } from "../../parse/toml.ts";
import type { Project } from "../project.ts";
import { editableInputs } from "./python-inputs.ts";
import { actionStep, versionFile } from "./steps.ts";
import type { Ecosystem, Stack } from "./types.ts";

const REQUIREMENTS =
  /^(requirements([-_.](dev|tests?))?|(dev|tests?)[-_]requirements|requirements\/(base|dev|tests?))\.txt$/;
const SETUPTOOLS = ["setup.py", "setup.cfg"];
const PACKAGING = ["pyproject.toml", ...SETUPTOOLS];
const TEST_GROUPS = ["test", "tests", "testing", "dev"];
const MANIFESTS = ["**/*requirements*.txt", "requirements", ...PACKAGING];

const SETUP_UV = "astral-sh/setup-uv@fac544c07dec837d0ccb6301d7b5580bf5edae39 # v8.2.0";
const SETUP_PYTHON = "actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0";

export const pythonStack: Stack = {
  language: "python",
  manifest: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt)$/,
  async detect(project, runners) {
    const pyproject = readToml(await project.text("pyproject.toml"));
    const setuptools = (await Promise.all(SETUPTOOLS.map((name) => project.text(name)))).join("\n");
    const found =
      (await detectUv(project, pyproject)) ??
      (await detectPoetry(project, pyproject)) ??
      (await detectPip(project, runners, pyproject, setuptools));
    const installsOnlyTools =
      !hasDependencies(pyproject, setuptools) && !project.tree.has("requirements.txt") && !uvWorkspace(pyproject);
    return found && { ...found, installsOnlyTools };
  },
  async relationTo(outer, folder) {
    const pyproject = readToml(await outer.text("pyproject.toml"));
    const lists = (key: string) =>
      [tomlValueAt(pyproject, "tool", "uv", "workspace", key) ?? []]
        .flat()
        .some((glob) => fitsWildcard(folder, `${glob}`));
    return lists("members") && !lists("exclude") ? "member" : undefined;
  },
};

const uvWorkspace = (pyproject: TomlTable) => tomlValueAt(pyproject, "tool", "uv", "workspace");

async function detectUv(project: Project, pyproject: TomlTable): Promise<Ecosystem | undefined> {
  const isLocked = project.tree.has("uv.lock");
  if (!isLocked && !uvWorkspace(pyproject)) return undefined;
  const run = `uv sync${isLocked ? " --locked" : ""}${uvWorkspace(pyproject) ? " --all-packages" : ""}`;
  return {
    name: "uv",
    setup: { run, ...(await editableInputs(project, ["uv.{lock,toml}"])), outputs: [".venv"] },
    path: [".venv/bin"],
    // `uv run` would sync again, and verifiers have no network.
    variables: { UV_NO_SYNC: "1" },
    manifests: ["**/pyproject.toml", "uv.lock"],
    steps: [actionStep(SETUP_UV, { "enable-cache": false })],
  };
}

async function detectPoetry(project: Project, pyproject: TomlTable): Promise<Ecosystem | undefined> {
  // Without any of these, pip installs the project as well.
  const ownKeys = ["group", "dev-dependencies", "package-mode"].map((key) =>
    tomlValueAt(pyproject, "tool", "poetry", key),
  );
  if (!project.tree.has("poetry.lock") && ownKeys.every((value) => value === undefined)) return undefined;
  const sees = await editableInputs(project, ["poetry.{lock,toml}"]);
  return {
    name: "poetry",
    setup: { run: "python3 -m venv .venv && poetry install --no-interaction", ...sees, outputs: [".venv"] },
    path: [".venv/bin"],
    manifests: ["pyproject.toml", "poetry.lock"],
    steps: [await setupPython(project, pyproject), "- run: pipx install poetry"],
  };
}

async function detectPip(
  project: Project,
  runners: string[],
  pyproject: TomlTable,
  setuptools: string,
): Promise<Ecosystem | undefined> {
  const { tree } = project;
  const files = project.paths(REQUIREMENTS);
  const usesPytest = runners.includes("pytest");
  const hasTests = usesPytest || runners.includes("unittest");
  if (files.length === 0 && !hasTests && !PACKAGING.some((file) => tree.has(file))) return undefined;
  const requirements = (await Promise.all(files.map((name) => project.text(name)))).join("\n");
  const itself = await installOfItself(project, pyproject, setuptools);
  const listed = /^\s*[^#\s]/m.test(requirements) ? files.map((file) => `-r ${file}`) : [];
  const common = {
    name: "pip",
    variables: !itself && project.paths(/^src\/.*\.py$/).length > 0 ? { PYTHONPATH: "src" } : undefined,
    manifests: MANIFESTS,
  };
  if (!itself && listed.length === 0) {
    return {
      ...common,
      steps: [await setupPython(project, pyproject), ...(usesPytest ? ["- run: pip install pytest"] : [])],
    };
  }
  const runner = usesPytest && !/^\s*pytest\b/im.test(requirements) ? ["pytest"] : [];
  const run = `python3 -m venv .venv && .venv/bin/pip install ${[...listed, itself ?? [], runner].flat().join(" ")}`;
  const own = ["*.txt", "requirements"];
  const listsPaths = /^\s*(-e|--editable|\.|file:)/m.test(requirements);
  const local = itself ? await editableInputs(project, own) : { inputs: own };
  const sees = listsPaths ? { needsAll: "a requirements file names the repository's own files" } : local;
  const steps = [await setupPython(project, pyproject)];
  return { ...common, setup: { run, ...sees, outputs: [".venv"] }, path: [".venv/bin"], steps };
}

/** pip's arguments for the project with its test dependencies. One that depends on nothing seldom needs an install. */
async function installOfItself(
  project: Project,
  pyproject: TomlTable,
  setuptools: string,
): Promise<string | undefined> {
  const testGroupIn = (...table: string[]) => TEST_GROUPS.find((key) => tomlValueAt(pyproject, ...table, key));
  const extra = testGroupIn("project", "optional-dependencies") ?? testExtraInSetupCfg(setuptools);
  const group = testGroupIn("dependency-groups");
  const isPackaged = Boolean(pyproject.project ?? pyproject["build-system"] ?? setuptools.trim());
  const needsInstall =
    hasDependencies(pyproject, setuptools) || extra || group || (isPackaged && (await readsMetadata(project)));
  if (!needsInstall) return undefined;
  return `-e ${shellQuote(extra ? `.[${extra}]` : ".")}${group && !extra ? ` --group ${group}` : ""}`;
}

/** A package's version and entry points can be looked up only once it is installed. */
async function readsMetadata(project: Project): Promise<boolean> {
  for (const file of project.paths(/^(?!docs?\/).*\.py$/))
    if (/\bimportlib(\.|_| import )metadata\b/.test(await project.text(file))) return true;
  return false;
}

function hasDependencies(pyproject: TomlTable, setuptools: string): boolean {
  const listed = tomlValueAt(pyproject, "project", "dependencies");
  return (
    (Array.isArray(listed) && listed.length > 0) ||
    Object.keys(tomlValueAt(pyproject, "tool", "poetry", "dependencies") ?? {}).some((name) => name !== "python") ||
    setuptools.includes("install_requires")
  );
}

/** setup.cfg is INI, in which an indented line continues a value. */
function testExtraInSetupCfg(text: string): string | undefined {
  const section = text.split("[options.extras_require]")[1]?.split(/^\[/m)[0] ?? "";
  return TEST_GROUPS.find((key) => new RegExp(`^${key}\\s*=`, "m").test(section));
}

async function setupPython(project: Project, pyproject: TomlTable): Promise<string> {
  const range =
    tomlValueAt(pyproject, "project", "requires-python") ??
    tomlValueAt(pyproject, "tool", "poetry", "dependencies", "python");
  const file =
    (await versionFile(project, "python", ".python-version")) ?? (range ? project.fromRoot("pyproject.toml") : "");
  return actionStep(SETUP_PYTHON, file ? { "python-version-file": file } : { "python-version": "3.13" });
}
