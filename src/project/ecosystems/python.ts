import type { TomlTable } from "smol-toml";
import { shellQuote } from "../../core/text.ts";
import { readToml, tomlValueAt } from "../../parse/toml.ts";
import type { Project } from "../project.ts";
import type { Ecosystem } from "./types.ts";

const REQUIREMENTS =
  /^(requirements([-_.](dev|tests?))?|(dev|tests?)[-_]requirements|requirements\/(base|dev|tests?))\.txt$/;
const SETUPTOOLS = ["setup.py", "setup.cfg"];
const PACKAGING = ["pyproject.toml", ...SETUPTOOLS];
const TEST_GROUPS = ["test", "tests", "testing", "dev"];
const MANIFESTS = ["**/*requirements*.txt", "requirements", ...PACKAGING];

const SETUP_UV = `- uses: astral-sh/setup-uv@fac544c07dec837d0ccb6301d7b5580bf5edae39 # v8.2.0
  with:
    enable-cache: false`;

const UV: Ecosystem = {
  name: "uv",
  setup: { run: "uv sync --locked", outputs: [".venv"] },
  path: [".venv/bin"],
  // `uv run` would sync again, and verifiers have no network.
  variables: { UV_NO_SYNC: "1" },
  manifests: ["**/pyproject.toml", "uv.lock"],
  steps: [SETUP_UV],
  test: "uv run pytest",
};

export async function detectPython(project: Project, runners: string[]): Promise<Ecosystem | undefined> {
  const pyproject = readToml(await project.text("pyproject.toml"));
  const setuptools = (await Promise.all(SETUPTOOLS.map((name) => project.text(name)))).join("\n");
  const found = project.tree.has("uv.lock") ? UV : await detectPip(project, runners, pyproject, setuptools);
  const installsOnlyTools = !hasDependencies(pyproject, setuptools) && !project.tree.has("requirements.txt");
  return found && { ...found, installsOnlyTools };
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
  const itself = installOfItself(pyproject, setuptools);
  const listed = /^\s*[^#\s]/m.test(requirements) ? files.map((file) => `-r ${file}`) : [];
  const common = {
    name: "pip",
    variables: !itself && project.paths(/^src\/.*\.py$/).length > 0 ? { PYTHONPATH: "src" } : undefined,
    manifests: MANIFESTS,
    test: `python3 -m ${usesPytest ? "pytest" : "unittest"}`,
  };
  if (!itself && listed.length === 0) {
    return { ...common, steps: [setupPython(project), ...(usesPytest ? ["- run: pip install pytest"] : [])] };
  }
  const runner = usesPytest && !/^\s*pytest\b/im.test(requirements) ? ["pytest"] : [];
  const run = `python3 -m venv .venv && .venv/bin/pip install ${[...listed, itself ?? [], runner].flat().join(" ")}`;
  const needsSources = itself || /^\s*(-e|--editable|\.|file:)/m.test(requirements);
  const inputs = needsSources ? undefined : ["*.txt", "requirements"];
  return { ...common, setup: { run, inputs, outputs: [".venv"] }, path: [".venv/bin"], steps: [setupPython(project)] };
}

/** pip's arguments for the project with its test dependencies. One that depends on nothing needs no install. */
function installOfItself(pyproject: TomlTable, setuptools: string): string | undefined {
  const testGroupIn = (...table: string[]) => TEST_GROUPS.find((key) => tomlValueAt(pyproject, ...table, key));
  const extra = testGroupIn("project", "optional-dependencies") ?? testExtraInSetupCfg(setuptools);
  const group = testGroupIn("dependency-groups");
  if (!hasDependencies(pyproject, setuptools) && !extra && !group) return undefined;
  return `-e ${shellQuote(extra ? `.[${extra}]` : ".")}${group && !extra ? ` --group ${group}` : ""}`;
}

function hasDependencies(pyproject: TomlTable, setuptools: string): boolean {
  const listed = tomlValueAt(pyproject, "project", "dependencies");
  return (
    (Array.isArray(listed) && listed.length > 0) ||
    tomlValueAt(pyproject, "tool", "poetry", "dependencies") !== undefined ||
    setuptools.includes("install_requires")
  );
}

/** setup.cfg is INI, in which an indented line continues a value. */
function testExtraInSetupCfg(text: string): string | undefined {
  const section = text.split("[options.extras_require]")[1]?.split(/^\[/m)[0] ?? "";
  return TEST_GROUPS.find((key) => new RegExp(`^${key}\\s*=`, "m").test(section));
}

function setupPython({ tree }: Project): string {
  return `- uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
  with:
    ${tree.has(".python-version") ? "python-version-file: .python-version" : 'python-version: "3.13"'}`;
}
