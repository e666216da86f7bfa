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
  firstConfig: () => firstConfig
});
module.exports = __toCommonJS(stdin_exports);
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
function firstConfig(goal, { ecosystems, suites }, strict) {
  const atRoot = ecosystems.filter(({ folder }) => folder === ".");
  const sections = [`# yaml-language-server: $schema=schemas/loop.schema.json
version: 1
goal: ${(0, import_law_config_edit_shared.yamlText)(goal)}`, suitesSection(suites, strict), `# Any pull request may touch these.
${strict ? "# " : ""}open: ["docs/**", CHANGELOG.md]`, `# A change to these needs approval, like one to this file.
protects: [".github/workflows/gavel*.yml"]`, exemptions(ecosystems, strict), `# A person with write access, not the author, approves with a label: gavel:tests-approved for changed or
# removed tests, gavel:approved for a change to this folder, and gavel:drift-approved for files out of scope.
# If you are the only maintainer:
# approval: { allow_author: true }`, setup(atRoot), build(atRoot), environment(atRoot), `# Servers that the tests need. Each run gets fresh ones.
# services: { db: { run: ./tools/postgres.sh, ready: pg_isready -h 127.0.0.1 } }`, `# Commands that must pass on every pull request.
# checks: { lint: make lint }`, `# Work whose tests are written and locked first. Optional.
# Add one with: gavel new ID --scope GLOB --deliverable TEXT --test COMMAND
checkpoints: {}`];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}
function suitesSection(suites, strict) {
  const heading = `# The tests that judge every pull request. They must pass. If a test of the protected branch fails on the
# new code, or is skipped or removed, a person must approve. New, renamed and moved tests need nothing.`;
  const entries = Object.entries(suites).flatMap(([id, suite]) => [`  ${(0, import_law_config_edit_shared.yamlText)(id)}:`, `    run: ${(0, import_law_config_edit_shared.yamlText)(suite.run)}`, ...ownKeys(suite).map((line) => `    ${line}`), `    ${strict ? "# " : ""}scope: ["**"] # the files that a pull request may change`]);
  if (entries.length === 0) return `${heading}
# suites:
#   unit: { run: make test, scope: ["**"] }`;
  return [heading, "suites:", ...entries].join("\n");
}
function ownKeys({ dir, ecosystem }) {
  const own = ecosystem && ecosystem.folder !== "." ? [ecosystem] : [];
  const skipping = `# inputs: ${(0, import_law_config_edit_shared.yamlList)([dir])} # list all that it depends on, and other changes skip it`;
  return [...dir === "." ? [] : [`dir: ${(0, import_law_config_edit_shared.yamlText)(dir)}`, skipping], ...setupLines(own, ecosystem?.folder === dir ? void 0 : ecosystem?.folder), ...ecosystem?.compile ? [`build: ${(0, import_law_config_edit_shared.yamlText)(ecosystem.compile)}`] : [], ...environmentLines(own)];
}
function exemptions(ecosystems, strict) {
  const manifests = [...new Set(ecosystems.flatMap((ecosystem) => ecosystem.manifests)), ".github/workflows"];
  const setting = `exempt:
  - authors: ["*", "!Copilot", "!*[bot]"] # people, and any unmarked agent on a person's account
    paths: ["**"]
  - authors: ["dependabot[bot]", "renovate[bot]"]
    paths: ${(0, import_law_config_edit_shared.yamlList)(manifests)}`;
  return `# Who may change which files freely, and gets only a warning for changed or removed tests.
# Everyone else is blocked until a person approves, and so are changed tests that come with an agent's mark,
# such as its Co-authored-by line or a claude/ branch. Failing tests block everybody.
# ${strict ? "Nobody is exempt. To exempt people and dependency bots:" : "To hold people to the same rules as bots, remove the first entry."}
${strict ? setting.replace(/^/gm, "# ") : setting}`;
}
function setup(ecosystems) {
  const heading = "# Installs dependencies. The tests run in a fresh copy, with no untracked file and no network.";
  const lines = setupLines(ecosystems);
  if (lines.length === 0) {
    const example = ecosystems.some(({ name }) => name === "pip") ? "{ run: python3 -m venv .venv && .venv/bin/pip install -e ., outputs: [.venv] }" : "{ run: make deps, inputs: [Makefile], outputs: [deps] }";
    return `${heading}
# setup: ${example}`;
  }
  return [heading, ...lines].join("\n");
}
function setupLines(ecosystems, dir) {
  const setups = ecosystems.flatMap((ecosystem) => ecosystem.setup ?? []);
  if (setups.length === 0) return [];
  const list = (key) => setups.every((one) => one[key]) ? [`  ${key}: ${(0, import_law_config_edit_shared.yamlList)(setups.flatMap((one) => one[key] ?? []))}`] : [];
  const stubs = setups.flatMap((one) => one.stubs ?? []);
  const needsAll = setups.find((one) => one.needsAll)?.needsAll?.replace(/\s/g, " ");
  const grouped = (run) => setups.length > 1 && /;|\|\|/.test(run) ? `(${run})` : run;
  return ["setup:", `  run: ${(0, import_law_config_edit_shared.yamlText)(setups.map(({ run }) => grouped(run)).join(" && "))}`, ...dir ? [`  dir: ${(0, import_law_config_edit_shared.yamlText)(dir)}`] : [], ...needsAll ? [`  # It has no inputs, so it runs again for every change: ${needsAll}.`] : list("inputs"), ...stubs.length > 0 && !needsAll ? [`  stubs: ${(0, import_law_config_edit_shared.yamlList)(stubs)} # it sees these empty`] : [], ...list("outputs"), "  cache: true"];
}
function build(ecosystems) {
  const command = ecosystems.find((ecosystem) => ecosystem.build)?.build;
  return command && `# If the tests need the built files:
# build: ${command}`;
}
function environment(ecosystems) {
  const lines = environmentLines(ecosystems);
  return lines.length > 0 ? ["# The environment that the tests get.", ...lines].join("\n") : void 0;
}
function environmentLines(ecosystems) {
  const folders = ecosystems.flatMap(({ path = [] }) => path);
  const variables = ecosystems.flatMap((ecosystem) => Object.entries(ecosystem.variables ?? {})).map(([name, value]) => `${name}: ${(0, import_law_config_edit_shared.yamlText)(value)}`);
  const lines = [...folders.length > 0 ? [`  path: ${(0, import_law_config_edit_shared.yamlList)(folders)}`] : [], ...variables.length > 0 ? [`  set: { ${variables.join(", ")} }`] : []];
  return lines.length > 0 ? ["env:", ...lines] : [];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  firstConfig
});
