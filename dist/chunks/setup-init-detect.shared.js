var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  detectProject: () => detectProject
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var cargoStack = { language: "rust", manifest: /^Cargo\.toml$/, detect(project) {
  const { tree } = project;
  if (!tree.has("Cargo.toml")) return void 0;
  const pinned = tree.has("rust-toolchain.toml") || tree.has("rust-toolchain");
  return { name: "cargo", setup: { run: tree.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch", inputs: ["/**/Cargo.{toml,lock}", "/**/{.cargo,.cargo-checksum.json,rust-toolchain*}"], stubs: ["/**/*.rs"], outputs: ["Cargo.lock"] }, manifests: ["**/Cargo.toml", "Cargo.lock"], steps: pinned ? [(0, import_runners_registry_shared.shellStep)("rustup toolchain install", project)] : [] };
}, async relationTo(outer, folder) {
  const manifest = (0, import_parse_toml_shared.readToml)(await outer.text("Cargo.toml"));
  const excluded = [(0, import_parse_toml_shared.tomlValueAt)(manifest, "workspace", "exclude") ?? []].flat().map(String);
  const standsAlone = (0, import_parse_toml_shared.readToml)(await outer.text(`${folder}/Cargo.toml`)).workspace || excluded.some((glob) => (0, import_cli_output_shared.fitsWildcard)(`${folder}/`, `${glob}/*`));
  return manifest.workspace && !standsAlone ? "module" : void 0;
} };
var LAUNCHERS = ["C", "CXX"].map((language) => `-DCMAKE_${language}_COMPILER_LAUNCHER="$(command -v ccache)"`);
var cmakeStack = { language: "c", manifest: /^CMakeLists\.txt$/, detect: (_, runners) => runners.includes("ctest") ? { name: "cmake", compile: `cmake -S . -B build ${LAUNCHERS.join(" ")} && cmake --build build --parallel 4`, manifests: [], steps: ["- run: sudo apt-get install -qy ccache"] } : void 0, async relationTo(outer, folder) {
  const added = (await outer.text("CMakeLists.txt")).match(/(?<=add_subdirectory\s*\(\s*"?)[^\s")]+/gi) ?? [];
  return added.some((name) => name.includes("$") || `${folder}/`.startsWith(`${name}/`)) ? "module" : void 0;
} };
var SETUP_GO = "actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0";
var goStack = { language: "go", manifest: /^go\.mod$/, detect(project) {
  const file = ["go.work", "go.mod"].find((name) => project.tree.has(name));
  if (!file) return void 0;
  const vendored = project.tree.has("vendor/modules.txt");
  const manifests = ["/**/go.{mod,sum}", "/**/go.work{,.sum}"];
  return { name: "go", setup: vendored ? void 0 : { run: "go mod download && go test testing/internal/testdeps", inputs: manifests, outputs: ["go.sum", "/.gocache"] }, manifests: vendored ? [...manifests, "vendor"] : manifests, steps: [(0, import_runners_registry_shared.actionStep)(SETUP_GO, { "go-version-file": project.fromRoot(file), cache: false })] };
} };
var LOCKS = { pnpm: ["pnpm-lock.yaml"], yarn: ["yarn.lock"], bun: ["bun.lock", "bun.lockb"], npm: ["package-lock.json", "npm-shrinkwrap.json"] };
var SETTINGS = { pnpm: [".npmrc", "pnpm-workspace.yaml", ".pnpmfile.*", "patches"], yarn: [".npmrc", ".yarnrc", ".yarnrc.yml", ".yarn", "patches"], bun: [".npmrc", "bunfig.toml", "patches"], npm: [".npmrc"] };
var INSTALL_HOOKS = ["preinstall", "install", "postinstall", "prepare", "prepublish"];
var HARMLESS_HOOK = /^(npx (-\S+ )*)?(husky( install)?|simple-git-hooks|lefthook install|only-allow \w+)( \|\| (true|exit 0))?$/;
var SETUP_NODE = "actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0";
var SETUP_BUN = "oven-sh/setup-bun@0c5077e51419868618aeaa5fe8019c62421857d6 # v2.2.0";
var nodeStack = { language: "javascript", manifest: /^package\.json$/, detect: detectNode, relationTo: async (outer, folder) => (await (0, import_runners_adapters_node_test_shared.workspaceMembers)(outer, ".")).matches(`${folder}/package.json`) ? "member" : void 0 };
async function detectNode(project, runners) {
  const { tree } = project;
  if (!tree.has("package.json")) return void 0;
  const root = await (0, import_runners_adapters_node_test_shared.readManifest)(project, ".");
  const managers = Object.keys(LOCKS);
  const locked = (manager) => LOCKS[manager].some((file) => tree.has(file));
  const needsBun = runners.includes("bun test") || /\bbunx?\b/.test(root.scripts.test ?? "");
  const usual = needsBun ? "bun" : "npm";
  const name = managers.find((known) => root.packageManager.startsWith(`${known}@`)) ?? managers.find(locked) ?? usual;
  const modernYarn = name === "yarn" && (tree.has(".yarnrc.yml") || /^yarn@(?!1\.)/.test(root.packageManager));
  const frozen = name === "npm" ? "npm ci" : `${name} install ${modernYarn ? "--immutable" : "--frozen-lockfile"}`;
  const run = locked(name) ? frozen : `${name} install`;
  const manifests = ["**/package.json", ...LOCKS[name]];
  const outputs = ["**/node_modules", ...modernYarn ? [".pnp.*", ".yarn", "yarn.lock"] : []];
  const needsAll = (await (0, import_runners_adapters_node_test_shared.readManifests)(project)).map((one) => whySourcesAreNeeded(one, project)).find(Boolean);
  return { name, setup: needsAll ? { run, needsAll } : { run, inputs: [...manifests, ...SETTINGS[name]], outputs }, build: root.scripts.build && `${name} run build`, path: ["node_modules/.bin"], manifests: name === "pnpm" ? [...manifests, "pnpm-workspace.yaml"] : manifests, steps: [await setupNode(project, root), ...name === "pnpm" || name === "yarn" ? ["- run: corepack enable"] : [], ...name === "bun" || needsBun ? [await setupBun(project, root)] : []], test: name === "bun" ? "bun run test" : `${name} test` };
}
async function setupNode(project, { engines, volta }) {
  const declared = (engines.node ?? volta.node) && project.fromRoot("package.json");
  const file = await (0, import_runners_registry_shared.versionFile)(project, "node(js)?", ".nvmrc", ".node-version") ?? declared;
  return (0, import_runners_registry_shared.actionStep)(SETUP_NODE, { ...file ? { "node-version-file": file } : { "node-version": "24" }, "package-manager-cache": false });
}
async function setupBun(project, { packageManager }) {
  const file = await (0, import_runners_registry_shared.versionFile)(project, "bun", ".bun-version");
  const version = /^bun@([\d.]+)/.exec(packageManager)?.[1] ?? "latest";
  return (0, import_runners_registry_shared.actionStep)(SETUP_BUN, { ...file ? { "bun-version-file": file } : { "bun-version": version }, "no-cache": true });
}
function whySourcesAreNeeded({ scripts, dependencies, devDependencies, folder }, project) {
  const file = project.fromRoot(`${folder}/package.json`);
  const hook = INSTALL_HOOKS.find((name) => scripts[name] && !HARMLESS_HOOK.test(scripts[name].trim()));
  if (hook) return `the script ${hook} of ${file} may read any file`;
  const local = Object.entries({ ...dependencies, ...devDependencies }).find(([, version]) => /^(file:|\.)/.test(version));
  return local && `${file} takes ${local[0]} from the repository's own files`;
}
var SETUP_PHP = "shivammathur/setup-php@f3e473d116dcccaddc5834248c87452386958240 # 2.37.2";
var phpStack = { language: "php", manifest: /^composer\.json$/, async detect(project, runners) {
  const text = await project.text("composer.json");
  if (!text && !runners.includes("phpunit")) return void 0;
  const { require: needs = {}, config } = Object((0, import_gate_gate_shared.jsonOrNothing)(text));
  const file = await (0, import_runners_registry_shared.versionFile)(project, "php", ".php-version");
  const version = /\d+\.\d+/.exec(String(config?.platform?.php ?? needs?.php))?.[0] ?? "8.4";
  const sees = /"(classmap|(pre|post)-(install-cmd|autoload-dump))"|"type"\s*:\s*"path"/.test(text) ? { needsAll: "composer.json has a class map, an install script or a local package" } : { inputs: ["composer.json", "composer.lock"] };
  return { name: text ? "composer" : "php", setup: text ? { run: "composer install --no-interaction --no-progress", ...sees, outputs: ["vendor"] } : void 0, installsOnlyTools: Object.keys(Object(needs)).every((name) => !name.includes("/")), path: text ? ["vendor/bin"] : void 0, manifests: ["composer.json", "composer.lock"], steps: [(0, import_runners_registry_shared.actionStep)(SETUP_PHP, { ...file ? { "php-version-file": file } : { "php-version": version }, ...!text && { tools: "phpunit" } })] };
} };
var POINTING = /^(setuptools\.build_meta|hatchling\.build|flit_core\.buildapi|poetry\.core\.masonry\.api|uv_build|pdm\.backend)$/;
var OUTLINE = ["**/pyproject.toml", "**/__init__.py", "**/{README,LICEN{C,S}E,COPYING,NOTICE,AUTHORS}*", ".python-version"];
async function editableInputs(project, own) {
  const script = ["setup.py", "setup.cfg"].find((file) => project.tree.has(file));
  if (script) return { needsAll: `${project.fromRoot(script)} may read any file` };
  const inputs = [...own, ...OUTLINE];
  for (const file of project.paths(/(^|\/)pyproject\.toml$/)) {
    const named = await filesNamedBy(project, file);
    if (typeof named === "string") return { needsAll: `${project.fromRoot(file)} ${named}` };
    inputs.push(...named);
  }
  return { inputs };
}
async function filesNamedBy(project, file) {
  const text = await project.text(file);
  const manifest = (0, import_parse_toml_shared.readToml)(text);
  const at = (...keys) => (0, import_parse_toml_shared.tomlValueAt)(manifest, ...keys);
  const beside = (name2) => import_node_path2.default.posix.join(import_node_path2.default.posix.dirname(file), name2);
  if (!POINTING.test(`${at("build-system", "build-backend") ?? "setuptools.build_meta"}`) || /hooks|ext-modules|poetry\.build/.test(text)) return "builds the package from its sources";
  if (/\{[^}\n]*\bpath\s*=|@\s*(file:|\{root)/.test(text)) return "takes a package from the repository's own files";
  const versionFile2 = at("tool", "hatch", "version", "path");
  const dynamic = [at("project", "dynamic") ?? []].flat().filter((key) => key !== "version" || !versionFile2);
  if (dynamic.length > 0) return `works out its ${dynamic[0]} from other files`;
  const name = `${at("project", "name") ?? at("tool", "poetry", "name") ?? ""}`.toLowerCase().replace(/[-.]/g, "_");
  const homes = ["", "src/"].flatMap((folder) => [`${folder}${name}/__init__.py`, `${folder}${name}.py`]).map(beside);
  const home = homes.find((one) => project.tree.has(one));
  const isPackage = at("build-system") !== void 0 || !(project.tree.has("uv.lock") || at("tool", "uv"));
  if (isPackage && !home) return "names no package that Gavel can find";
  const mentioned = [versionFile2, at("project", "readme"), at("project", "readme", "file"), at("project", "license", "file")];
  return [home ?? [], mentioned.flatMap((one) => typeof one === "string" ? beside(one) : [])].flat();
}
var REQUIREMENTS = /^(requirements([-_.](dev|tests?))?|(dev|tests?)[-_]requirements|requirements\/(base|dev|tests?))\.txt$/;
var SETUPTOOLS = ["setup.py", "setup.cfg"];
var PACKAGING = ["pyproject.toml", ...SETUPTOOLS];
var TEST_GROUPS = ["test", "tests", "testing", "dev"];
var MANIFESTS = ["**/*requirements*.txt", "requirements", ...PACKAGING];
var SETUP_UV = "astral-sh/setup-uv@fac544c07dec837d0ccb6301d7b5580bf5edae39 # v8.2.0";
var SETUP_PYTHON = "actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0";
var pythonStack = { language: "python", manifest: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt)$/, async detect(project, runners) {
  const pyproject = (0, import_parse_toml_shared.readToml)(await project.text("pyproject.toml"));
  const setuptools = (await Promise.all(SETUPTOOLS.map((name) => project.text(name)))).join("\n");
  const found = await detectUv(project, pyproject) ?? await detectPoetry(project, pyproject) ?? await detectPip(project, runners, pyproject, setuptools);
  const installsOnlyTools = !hasDependencies(pyproject, setuptools) && !project.tree.has("requirements.txt") && !uvWorkspace(pyproject);
  return found && { ...found, installsOnlyTools };
}, async relationTo(outer, folder) {
  const pyproject = (0, import_parse_toml_shared.readToml)(await outer.text("pyproject.toml"));
  const lists = (key) => [(0, import_parse_toml_shared.tomlValueAt)(pyproject, "tool", "uv", "workspace", key) ?? []].flat().some((glob) => (0, import_cli_output_shared.fitsWildcard)(folder, `${glob}`));
  return lists("members") && !lists("exclude") ? "member" : void 0;
} };
var uvWorkspace = (pyproject) => (0, import_parse_toml_shared.tomlValueAt)(pyproject, "tool", "uv", "workspace");
async function detectUv(project, pyproject) {
  const isLocked = project.tree.has("uv.lock");
  if (!isLocked && !uvWorkspace(pyproject)) return void 0;
  const run = `uv sync${isLocked ? " --locked" : ""}${uvWorkspace(pyproject) ? " --all-packages" : ""}`;
  return { name: "uv", setup: { run, ...await editableInputs(project, ["uv.{lock,toml}"]), outputs: [".venv"] }, path: [".venv/bin"], variables: { UV_NO_SYNC: "1" }, manifests: ["**/pyproject.toml", "uv.lock"], steps: [(0, import_runners_registry_shared.actionStep)(SETUP_UV, { "enable-cache": false })] };
}
async function detectPoetry(project, pyproject) {
  const ownKeys = ["group", "dev-dependencies", "package-mode"].map((key) => (0, import_parse_toml_shared.tomlValueAt)(pyproject, "tool", "poetry", key));
  if (!project.tree.has("poetry.lock") && ownKeys.every((value) => value === void 0)) return void 0;
  const sees = await editableInputs(project, ["poetry.{lock,toml}"]);
  return { name: "poetry", setup: { run: "python3 -m venv .venv && poetry install --no-interaction", ...sees, outputs: [".venv"] }, path: [".venv/bin"], manifests: ["pyproject.toml", "poetry.lock"], steps: [await setupPython(project, pyproject), "- run: pipx install poetry"] };
}
async function detectPip(project, runners, pyproject, setuptools) {
  const { tree } = project;
  const files = project.paths(REQUIREMENTS);
  const usesPytest = runners.includes("pytest");
  const hasTests = usesPytest || runners.includes("unittest");
  if (files.length === 0 && !hasTests && !PACKAGING.some((file) => tree.has(file))) return void 0;
  const requirements = (await Promise.all(files.map((name) => project.text(name)))).join("\n");
  const itself = await installOfItself(project, pyproject, setuptools);
  const listed = /^\s*[^#\s]/m.test(requirements) ? files.map((file) => `-r ${file}`) : [];
  const common = { name: "pip", variables: !itself && project.paths(/^src\/.*\.py$/).length > 0 ? { PYTHONPATH: "src" } : void 0, manifests: MANIFESTS };
  if (!itself && listed.length === 0) {
    return { ...common, steps: [await setupPython(project, pyproject), ...usesPytest ? ["- run: pip install pytest"] : []] };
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
async function installOfItself(project, pyproject, setuptools) {
  const testGroupIn = (...table) => TEST_GROUPS.find((key) => (0, import_parse_toml_shared.tomlValueAt)(pyproject, ...table, key));
  const extra = testGroupIn("project", "optional-dependencies") ?? testExtraInSetupCfg(setuptools);
  const group = testGroupIn("dependency-groups");
  const isPackaged = Boolean(pyproject.project ?? pyproject["build-system"] ?? setuptools.trim());
  const needsInstall = hasDependencies(pyproject, setuptools) || extra || group || isPackaged && await readsMetadata(project);
  if (!needsInstall) return void 0;
  return `-e ${(0, import_cli_output_shared.shellQuote)(extra ? `.[${extra}]` : ".")}${group && !extra ? ` --group ${group}` : ""}`;
}
async function readsMetadata(project) {
  for (const file of project.paths(/^(?!docs?\/).*\.py$/)) if (/\bimportlib(\.|_| import )metadata\b/.test(await project.text(file))) return true;
  return false;
}
function hasDependencies(pyproject, setuptools) {
  const listed = (0, import_parse_toml_shared.tomlValueAt)(pyproject, "project", "dependencies");
  return Array.isArray(listed) && listed.length > 0 || Object.keys((0, import_parse_toml_shared.tomlValueAt)(pyproject, "tool", "poetry", "dependencies") ?? {}).some((name) => name !== "python") || setuptools.includes("install_requires");
}
function testExtraInSetupCfg(text) {
  const section = text.split("[options.extras_require]")[1]?.split(/^\[/m)[0] ?? "";
  return TEST_GROUPS.find((key) => new RegExp(`^${key}\\s*=`, "m").test(section));
}
async function setupPython(project, pyproject) {
  const range = (0, import_parse_toml_shared.tomlValueAt)(pyproject, "project", "requires-python") ?? (0, import_parse_toml_shared.tomlValueAt)(pyproject, "tool", "poetry", "dependencies", "python");
  const file = await (0, import_runners_registry_shared.versionFile)(project, "python", ".python-version") ?? (range ? project.fromRoot("pyproject.toml") : "");
  return (0, import_runners_registry_shared.actionStep)(SETUP_PYTHON, file ? { "python-version-file": file } : { "python-version": "3.13" });
}
var SETUP_RUBY = "ruby/setup-ruby@0dafeac902942906541bc140009cdbf32665b601 # v1.315.0";
var rubyStack = { language: "ruby", manifest: /^Gemfile$/, async detect(project, runners) {
  const gemfile = await project.text("Gemfile");
  if (!gemfile && !runners.some((name) => /^(rspec|minitest)$/.test(name))) return void 0;
  const file = await (0, import_runners_registry_shared.versionFile)(project, "ruby", ".ruby-version");
  const version = /^ruby\s+["'][~>= ]*(\d+\.\d+)/m.exec(gemfile)?.[1] ?? "3.4";
  const inputs = file ? { "working-directory": project.folder } : { "ruby-version": version };
  const sees = /^\s*(gemspec|eval_gemfile)\b|\bpath:/m.test(gemfile) ? { needsAll: "the Gemfile loads other files of the project, such as a gemspec" } : { inputs: ["Gemfile", "Gemfile.lock", ".ruby-version", ".tool-versions", ".bundle", "vendor/cache"] };
  return { name: gemfile ? "bundler" : "ruby", setup: gemfile ? { run: "bundle install --local || bundle install", ...sees, outputs: ["/.gems", "Gemfile.lock"] } : void 0, path: gemfile ? ["/.gems/bin"] : void 0, manifests: ["Gemfile", "Gemfile.lock", "*.gemspec"], steps: [(0, import_runners_registry_shared.actionStep)(SETUP_RUBY, inputs), ...gemfile || !runners.includes("rspec") ? [] : ["- run: gem install rspec"]] };
} };
var STACKS = [nodeStack, pythonStack, cargoStack, goStack, import_runners_registry_shared.javaStack, rubyStack, phpStack, cmakeStack, import_runners_registry_shared.dotnetStack];
var FOREIGN = /(^|\/)(\.[^/]+|node_modules|vendor|third[-_]party)(\/|$)/i;
var NO_PROJECT = /(^|\/)(external|examples?|samples?|demos?|templates?|playgrounds?|docs?|bench(es|marks?)?|fuzz|testdata|(__)?fixtures(__)?)(\/|$)/i;
var AMONG_TESTS = /(^|\/)(tests?|specs?|e2e|__tests__)(\/|$)/i;
async function findProjects(project) {
  const found = [];
  for (const stack of STACKS) found.push(...await projectsOf(stack, project));
  return found.sort((a, b) => Number(a.folder !== ".") - Number(b.folder !== "."));
}
async function projectsOf(stack, whole) {
  const places = await placesOf(stack, whole);
  const found = [];
  for (const { folder, workspace } of places) {
    const inner = places.filter((other) => isBelow(other.folder, folder));
    const without = (others) => whole.part(folder, others.map((other) => other.folder));
    const own = without(inner);
    const runner = await (0, import_runners_registry_shared.detectRunner)(own, stack.language);
    const ecosystem = workspace ? found.find((other) => other.folder === workspace)?.ecosystem : await ecosystemOf(stack, without(inner.filter((other) => other.workspace !== folder)), runner?.runner.name);
    const script = stack.language === "javascript" && await hasTestScript(own) ? ecosystem?.test : void 0;
    const apart = runner?.runner.suite.leavesOut;
    const exclusions = apart ? inner.map((other) => ` ${apart(import_node_path.default.posix.relative(folder, other.folder))}`) : [];
    const isShared = apart && (workspace || inner.some((other) => other.workspace === folder));
    const isIdle = isShared && [runner.runner.tests, AMONG_TESTS].every((tests) => own.paths(tests).length === 0);
    const test = script ?? (runner && !isIdle ? runner.command + exclusions.join("") : void 0);
    if (test || ecosystem && !workspace) found.push({ folder, language: stack.language, ecosystem, test });
  }
  return found.filter(({ folder, test }) => test || folder === "." || found.some((other) => other.test && other.ecosystem?.folder === folder));
}
async function placesOf(stack, whole) {
  const isModule = (file) => file.endsWith("/setup.py") && whole.tree.has(file.replace(/setup\.py$/, "__init__.py"));
  const manifests = whole.tree.under("").filter((file) => stack.manifest.test(import_node_path.default.posix.basename(file)) && !isModule(file));
  const folders = [...new Set(manifests.map((file) => import_node_path.default.posix.dirname(file)))].sort((a, b) => a.length - b.length);
  const places = [{ folder: "." }];
  for (const folder of folders.filter((one) => one !== "." && !FOREIGN.test(one))) {
    const outer = places.findLast((one) => !one.workspace && folders.includes(one.folder) && isBelow(folder, one.folder));
    const relation = outer && await stack.relationTo?.(whole.part(outer.folder), import_node_path.default.posix.relative(outer.folder, folder));
    const isData = AMONG_TESTS.test(folder) && stack.language !== "dotnet";
    if (relation === "member") places.push({ folder, workspace: outer?.folder });
    else if (!relation && !isData && !NO_PROJECT.test(folder)) places.push({ folder });
  }
  return places;
}
var isBelow = (folder, outer) => folder !== outer && (outer === "." || folder.startsWith(`${outer}/`));
async function hasTestScript(project) {
  const { test = "" } = (await (0, import_runners_adapters_node_test_shared.readManifest)(project, ".")).scripts;
  return test.trim() !== "" && !/^echo [^&;]*(&& exit \d)?$/.test(test);
}
async function ecosystemOf(stack, project, runner) {
  const found = await stack.detect(project, runner ? [runner] : []);
  if (!found) return void 0;
  const fromRoot = (glob) => glob.replace(/^(!?)(.*)$/s, (_, not, rest) => not + (rest.startsWith("/") ? rest.slice(1) : project.fromRoot(rest)));
  const { setup, path: programs, manifests } = found;
  return { ...found, folder: project.folder, setup: setup && { ...setup, inputs: setup.inputs?.map(fromRoot), stubs: setup.stubs?.map(fromRoot), outputs: setup.outputs?.map(fromRoot) }, path: programs?.map(fromRoot), manifests: manifests.map(fromRoot) };
}
async function detectProject(project) {
  const projects = await findProjects(project);
  const tested = await withoutRepeats(project, projects.filter(({ test }) => test));
  const suites = {};
  for (const { folder, language, ecosystem, test = "" } of tested) {
    const atRoot = tested.length > 1 ? language : "unit";
    const name = folder === "." ? atRoot : folder.replace(/[^A-Za-z0-9_]+/g, "-").replace(/^[-_]+|-$/g, "").slice(-50) || language;
    let id = Object.hasOwn(suites, name) ? `${name}-${language}` : name;
    while (Object.hasOwn(suites, id)) id += "-2";
    suites[id] = { run: test, dir: folder, ecosystem };
  }
  return { ecosystems: [...new Set(projects.flatMap(({ ecosystem }) => ecosystem ?? []))], suites };
}
async function withoutRepeats(project, tested) {
  const packages = tested.filter(({ language }) => language === "javascript");
  const repeats = /* @__PURE__ */ new Set();
  for (const outer of packages) {
    const members = packages.filter((one) => one !== outer && one.ecosystem?.folder === outer.folder);
    if (members.length === 0) continue;
    const command = await (0, import_cli_output_shared.valueOrError)(() => (0, import_runners_suite_command_shared.suiteCommand)(project, { run: outer.test ?? "", dir: outer.folder }));
    const calls = command instanceof Error ? [] : command.calls;
    const own = project.part(outer.folder, members.map(({ folder }) => folder));
    if (calls.length === 0 && own.paths(import_runners_test_files_shared.JAVASCRIPT_TESTS).length === 0) repeats.add(outer);
    for (const member of members) if (calls.some(({ folder }) => folder === member.folder)) repeats.add(member);
  }
  return tested.filter((one) => !repeats.has(one));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  detectProject
});
