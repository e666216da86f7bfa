import { yamlList, yamlText } from "../../law/config-edit.ts";
import type { Detected, FoundEcosystem as Ecosystem, FoundSuite } from "./detect.ts";

/** The loop.yml that `init` writes. `checkpoints` comes last, so that new entries go at the end. */
export function firstConfig(goal: string, { ecosystems, suites }: Detected, strict: boolean): string {
  const atRoot = ecosystems.filter(({ folder }) => folder === ".");
  const sections = [
    `# yaml-language-server: $schema=schemas/loop.schema.json
version: 1
goal: ${yamlText(goal)}`,
    suitesSection(suites, strict),
    `# Any pull request may touch these.
${strict ? "# " : ""}open: ["docs/**", CHANGELOG.md]`,
    `# A change to these needs approval, like one to this file.
protects: [".github/workflows/gavel*.yml"]`,
    exemptions(ecosystems, strict),
    `# A person with write access, not the author, approves with a label: gavel:tests-approved for changed or
# removed tests, gavel:approved for a change to this folder, and gavel:drift-approved for files out of scope.
# If you are the only maintainer:
# approval: { allow_author: true }`,
    setup(atRoot),
    build(atRoot),
    environment(atRoot),
    `# Servers that the tests need. Each run gets fresh ones.
# services: { db: { run: ./tools/postgres.sh, ready: pg_isready -h 127.0.0.1 } }`,
    `# Commands that must pass on every pull request.
# checks: { lint: make lint }`,
    `# Work whose tests are written and locked first. Optional.
# Add one with: gavel new ID --scope GLOB --deliverable TEXT --test COMMAND
checkpoints: {}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function suitesSection(suites: Detected["suites"], strict: boolean): string {
  const heading = `# The tests that judge every pull request. They must pass. If a test of the protected branch fails on the
# new code, or is skipped or removed, a person must approve. New, renamed and moved tests need nothing.`;
  const entries = Object.entries(suites).flatMap(([id, suite]) => [
    `  ${yamlText(id)}:`,
    `    run: ${yamlText(suite.run)}`,
    ...ownKeys(suite).map((line) => `    ${line}`),
    `    ${strict ? "# " : ""}scope: ["**"] # the files that a pull request may change`,
  ]);
  if (entries.length === 0) return `${heading}\n# suites:\n#   unit: { run: make test, scope: ["**"] }`;
  return [heading, "suites:", ...entries].join("\n");
}

/** What a suite does not get from the top level. */
function ownKeys({ dir, ecosystem }: FoundSuite): string[] {
  const own = ecosystem && ecosystem.folder !== "." ? [ecosystem] : [];
  const skipping = `# inputs: ${yamlList([dir])} # list all that it depends on, and other changes skip it`;
  return [
    ...(dir === "." ? [] : [`dir: ${yamlText(dir)}`, skipping]),
    ...setupLines(own, ecosystem?.folder === dir ? undefined : ecosystem?.folder),
    ...(ecosystem?.compile ? [`build: ${yamlText(ecosystem.compile)}`] : []),
    ...environmentLines(own),
  ];
}

function exemptions(ecosystems: Ecosystem[], strict: boolean): string {
  const manifests = [...new Set(ecosystems.flatMap((ecosystem) => ecosystem.manifests)), ".github/workflows"];
  const setting = `exempt:
  - authors: ["*", "!Copilot", "!*[bot]"] # people, and any unmarked agent on a person's account
    paths: ["**"]
  - authors: ["dependabot[bot]", "renovate[bot]"]
    paths: ${yamlList(manifests)}`;
  return `# Who may change which files freely, and gets only a warning for changed or removed tests.
# Everyone else is blocked until a person approves, and so are changed tests that come with an agent's mark,
# such as its Co-authored-by line or a claude/ branch. Failing tests block everybody.
# ${strict ? "Nobody is exempt. To exempt people and dependency bots:" : "To hold people to the same rules as bots, remove the first entry."}
${strict ? setting.replace(/^/gm, "# ") : setting}`;
}

function setup(ecosystems: Ecosystem[]): string {
  const heading = "# Installs dependencies. The tests run in a fresh copy, with no untracked file and no network.";
  const lines = setupLines(ecosystems);
  if (lines.length === 0) {
    const example = ecosystems.some(({ name }) => name === "pip")
      ? "{ run: python3 -m venv .venv && .venv/bin/pip install -e ., outputs: [.venv] }"
      : "{ run: make deps, inputs: [Makefile], outputs: [deps] }";
    return `${heading}\n# setup: ${example}`;
  }
  return [heading, ...lines].join("\n");
}

function setupLines(ecosystems: Ecosystem[], dir?: string): string[] {
  const setups = ecosystems.flatMap((ecosystem) => ecosystem.setup ?? []);
  if (setups.length === 0) return [];
  // A list that is left out means everything, so one ecosystem without it decides for all.
  const list = (key: "inputs" | "outputs") =>
    setups.every((one) => one[key]) ? [`  ${key}: ${yamlList(setups.flatMap((one) => one[key] ?? []))}`] : [];
  const stubs = setups.flatMap((one) => one.stubs ?? []);
  const needsAll = setups.find((one) => one.needsAll)?.needsAll?.replace(/\s/g, " ");
  const grouped = (run: string) => (setups.length > 1 && /;|\|\|/.test(run) ? `(${run})` : run);
  return [
    "setup:",
    `  run: ${yamlText(setups.map(({ run }) => grouped(run)).join(" && "))}`,
    ...(dir ? [`  dir: ${yamlText(dir)}`] : []),
    ...(needsAll ? [`  # It has no inputs, so it runs again for every change: ${needsAll}.`] : list("inputs")),
    ...(stubs.length > 0 && !needsAll ? [`  stubs: ${yamlList(stubs)} # it sees these empty`] : []),
    ...list("outputs"),
    "  cache: true",
  ];
}

function build(ecosystems: Ecosystem[]): string | undefined {
  const command = ecosystems.find((ecosystem) => ecosystem.build)?.build;
  return command && `# If the tests need the built files:\n# build: ${command}`;
}

function environment(ecosystems: Ecosystem[]): string | undefined {
  const lines = environmentLines(ecosystems);
  return lines.length > 0 ? ["# The environment that the tests get.", ...lines].join("\n") : undefined;
}

function environmentLines(ecosystems: Ecosystem[]): string[] {
  const folders = ecosystems.flatMap(({ path = [] }) => path);
  const variables = ecosystems
    .flatMap((ecosystem) => Object.entries(ecosystem.variables ?? {}))
    .map(([name, value]) => `${name}: ${yamlText(value)}`);
  const lines = [
    ...(folders.length > 0 ? [`  path: ${yamlList(folders)}`] : []),
    ...(variables.length > 0 ? [`  set: { ${variables.join(", ")} }`] : []),
  ];
  return lines.length > 0 ? ["env:", ...lines] : [];
}
