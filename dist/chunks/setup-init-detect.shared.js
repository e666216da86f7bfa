var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  detectProject: () => detectProject
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var LOCKS = { pnpm: ["pnpm-lock.yaml"], yarn: ["yarn.lock"], npm: ["package-lock.json", "npm-shrinkwrap.json"] };
var SETTINGS = { pnpm: [".npmrc", "pnpm-workspace.yaml", ".pnpmfile.*", "patches"], yarn: [".npmrc", ".yarnrc", ".yarnrc.yml", ".yarn", "patches"], npm: [".npmrc"] };
var INSTALL_HOOKS = ["preinstall", "install", "postinstall", "prepare", "prepublish"];
async function detectNode(project) {
  const { tree } = project;
  if (!tree.has("package.json")) return void 0;
  const root = await (0, import_runners_adapters_node_test_shared.readManifest)(project, ".");
  const managers = Object.keys(LOCKS);
  const locked = (manager) => LOCKS[manager].some((file) => tree.has(file));
  const name = managers.find((known) => root.packageManager.startsWith(`${known}@`)) ?? managers.find(locked) ?? "npm";
  const modernYarn = name === "yarn" && (tree.has(".yarnrc.yml") || /^yarn@(?!1\.)/.test(root.packageManager));
  const frozen = name === "npm" ? "npm ci" : `${name} install ${modernYarn ? "--immutable" : "--frozen-lockfile"}`;
  const run = locked(name) ? frozen : `${name} install`;
  const manifests = ["**/package.json", ...LOCKS[name]];
  const outputs = ["**/node_modules", ...modernYarn ? [".pnp.*", ".yarn", "yarn.lock"] : []];
  const needsSources = (await (0, import_runners_adapters_node_test_shared.readManifests)(project)).some(installsFromSources);
  return { name, setup: needsSources ? { run } : { run, inputs: [...manifests, ...SETTINGS[name]], outputs }, build: root.scripts.build && `${name} run build`, path: ["node_modules/.bin"], manifests: name === "pnpm" ? [...manifests, "pnpm-workspace.yaml"] : manifests, steps: [setupNode(project), ...name === "npm" ? [] : ["- run: corepack enable"]], test: `${name} test` };
}
function setupNode({ tree }) {
  const file = [".nvmrc", ".node-version"].find((name) => tree.has(name));
  return `- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
  with:
    ${file ? `node-version-file: ${file}` : "node-version: 24"}
    package-manager-cache: false`;
}
function installsFromSources({ scripts, dependencies, devDependencies }) {
  const versions = Object.values({ ...dependencies, ...devDependencies });
  return INSTALL_HOOKS.some((hook) => scripts[hook]) || versions.some((version) => /^(file:|\.)/.test(version));
}
var REQUIREMENTS = /^(requirements([-_.](dev|tests?))?|(dev|tests?)[-_]requirements|requirements\/(base|dev|tests?))\.txt$/;
var SETUPTOOLS = ["setup.py", "setup.cfg"];
var PACKAGING = ["pyproject.toml", ...SETUPTOOLS];
var TEST_GROUPS = ["test", "tests", "testing", "dev"];
var MANIFESTS = ["**/*requirements*.txt", "requirements", ...PACKAGING];
var SETUP_UV = `- uses: astral-sh/setup-uv@fac544c07dec837d0ccb6301d7b5580bf5edae39 # v8.2.0
  with:
    enable-cache: false`;
var UV = { name: "uv", setup: { run: "uv sync --locked", outputs: [".venv"] }, path: [".venv/bin"], variables: { UV_NO_SYNC: "1" }, manifests: ["**/pyproject.toml", "uv.lock"], steps: [SETUP_UV], test: "uv run pytest" };
async function detectPython(project, runners) {
  const pyproject = (0, import_parse_toml_shared.readToml)(await project.text("pyproject.toml"));
  const setuptools = (await Promise.all(SETUPTOOLS.map((name) => project.text(name)))).join("\n");
  const found = project.tree.has("uv.lock") ? UV : await detectPip(project, runners, pyproject, setuptools);
  const installsOnlyTools = !hasDependencies(pyproject, setuptools) && !project.tree.has("requirements.txt");
  return found && { ...found, installsOnlyTools };
}
async function detectPip(project, runners, pyproject, setuptools) {
  const { tree } = project;
  const files = project.paths(REQUIREMENTS);
  const usesPytest = runners.includes("pytest");
  const hasTests = usesPytest || runners.includes("unittest");
  if (files.length === 0 && !hasTests && !PACKAGING.some((file) => tree.has(file))) return void 0;
  const requirements = (await Promise.all(files.map((name) => project.text(name)))).join("\n");
  const itself = installOfItself(pyproject, setuptools);
  const listed = /^\s*[^#\s]/m.test(requirements) ? files.map((file) => `-r ${file}`) : [];
  const common = { name: "pip", variables: !itself && project.paths(/^src\/.*\.py$/).length > 0 ? { PYTHONPATH: "src" } : void 0, manifests: MANIFESTS, test: `python3 -m ${usesPytest ? "pytest" : "unittest"}` };
  if (!itself && listed.length === 0) {
    return { ...common, steps: [setupPython(project), ...usesPytest ? ["- run: pip install pytest"] : []] };
  }
  const runner = usesPytest && !/^\s*pytest\b/im.test(requirements) ? ["pytest"] : [];
  const run = `python3 -m venv .venv && .venv/bin/pip install ${[...listed, itself ?? [], runner].flat().join(" ")}`;
  const needsSources = itself || /^\s*(-e|--editable|\.|file:)/m.test(requirements);
  const inputs = needsSources ? void 0 : ["*.txt", "requirements"];
  return { ...common, setup: { run, inputs, outputs: [".venv"] }, path: [".venv/bin"], steps: [setupPython(project)] };
}
function installOfItself(pyproject, setuptools) {
  const testGroupIn = (...table) => TEST_GROUPS.find((key) => (0, import_parse_toml_shared.tomlValueAt)(pyproject, ...table, key));
  const extra = testGroupIn("project", "optional-dependencies") ?? testExtraInSetupCfg(setuptools);
  const group = testGroupIn("dependency-groups");
  if (!hasDependencies(pyproject, setuptools) && !extra && !group) return void 0;
  return `-e ${(0, import_cli_output_shared.shellQuote)(extra ? `.[${extra}]` : ".")}${group && !extra ? ` --group ${group}` : ""}`;
}
function hasDependencies(pyproject, setuptools) {
  const listed = (0, import_parse_toml_shared.tomlValueAt)(pyproject, "project", "dependencies");
  return Array.isArray(listed) && listed.length > 0 || (0, import_parse_toml_shared.tomlValueAt)(pyproject, "tool", "poetry", "dependencies") !== void 0 || setuptools.includes("install_requires");
}
function testExtraInSetupCfg(text) {
  const section = text.split("[options.extras_require]")[1]?.split(/^\[/m)[0] ?? "";
  return TEST_GROUPS.find((key) => new RegExp(`^${key}\\s*=`, "m").test(section));
}
function setupPython({ tree }) {
  return `- uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
  with:
    ${tree.has(".python-version") ? "python-version-file: .python-version" : 'python-version: "3.13"'}`;
}
async function detectEcosystems(project, runners) {
  const found = [await detectNode(project), await detectPython(project, runners), detectCargo(project), detectGo(project)];
  return found.filter((ecosystem) => ecosystem !== void 0);
}
function detectCargo({ tree }) {
  if (!tree.has("Cargo.toml")) return void 0;
  const pinned = tree.has("rust-toolchain.toml") || tree.has("rust-toolchain");
  return { name: "cargo", setup: { run: tree.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch", outputs: ["Cargo.lock"] }, manifests: ["**/Cargo.toml", "Cargo.lock"], steps: pinned ? ["- run: rustup toolchain install"] : [], test: "cargo test" };
}
function detectGo({ tree }) {
  const file = ["go.work", "go.mod"].find((name) => tree.has(name));
  if (!file) return void 0;
  const vendored = tree.has("vendor/modules.txt");
  const manifests = ["**/go.{mod,sum}", "go.work{,.sum}"];
  const step = `- uses: actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0
  with:
    go-version-file: ${file}
    cache: false`;
  return { name: "go", setup: vendored ? void 0 : { run: "go mod download && go test testing/internal/testdeps", inputs: manifests, outputs: ["go.sum", ".gocache"] }, manifests: vendored ? [...manifests, "vendor"] : manifests, steps: [step], test: "go test ./..." };
}
async function detectProject(project) {
  const runners = await (0, import_runners_registry_shared.detectRunners)(project);
  const ecosystems = await detectEcosystems(project, runners.map(({ runner }) => runner.name));
  const suites = Object.fromEntries(runners.map(({ runner, command }) => [runner.language, command]));
  const { test = "" } = (await (0, import_runners_adapters_node_test_shared.readManifest)(project, ".")).scripts;
  const manager = ecosystems.find(({ name }) => /^(npm|pnpm|yarn)$/.test(name));
  if (manager && test.trim() !== "" && !/^echo [^&;]*(&& exit \d)?$/.test(test)) suites.javascript = manager.test;
  const [only, second] = Object.values(suites);
  return { ecosystems, suites: only && !second ? { unit: only } : suites };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  detectProject
});
