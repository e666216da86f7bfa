import { GavelError, valueOrError } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import { loadContract } from "../law/contract.ts";
import { type Law, mismatches, stageOf } from "../law/law.ts";
import { CONTRACTS_DIR } from "../law/paths.ts";
import { readManifest } from "../project/package-json.ts";
import type { Project } from "../project/project.ts";
import { exists } from "../project/write-files.ts";
import { jest } from "../runners/adapters/jest.ts";
import { pytest } from "../runners/adapters/pytest.ts";
import { vitest } from "../runners/adapters/vitest.ts";
import type { TestRunner } from "../runners/runner.ts";
import { JAVASCRIPT_TESTS, PYTHON_TESTS } from "../runners/test-files.ts";
import { type Check, fail, orOk, warn } from "./check.ts";

/** The runners that look into folders whose names start with a dot. */
const CURIOUS_RUNNERS = [
  {
    name: "Vitest",
    runs: /\bvitest\b/,
    fix: 'Add "**/.loop-cycle/**" to test.exclude in its configuration.',
  },
  {
    name: "Jest",
    runs: /\bjest\b/,
    fix: 'Add "/\\\\.loop-cycle/" to testPathIgnorePatterns.',
  },
  {
    name: "node --test on Node 20",
    runs: /\bnode\b[^&|;]* --test(\s+-\S+)*\s*($|[&|;])/,
    fix: "Name the tests in the script, as in: node --test test/*.test.js",
  },
];

export async function lawChecks(project: Project, law: Law): Promise<Check[]> {
  const { configPath, configState, config } = law;
  if (configState === "missing") {
    return exists(project.root, configPath)
      ? [fail("law", "git ignores this file", "Add a line such as !.loop-cycle/** to .gitignore.", configPath)]
      : [fail("law", "this file is missing", "Run: gavel init", configPath)];
  }
  const faults = [...law.problems, ...(await mismatches(project.store, law))].map((finding) => asCheck(fail, finding));
  for (const id of config.checkpoints.keys()) {
    const contract = await valueOrError(() => loadContract(project.store, law, id));
    const level = stageOf(law, id) === "draft" ? warn : fail;
    if (contract instanceof GavelError) faults.push(...contract.findings.map((finding) => asCheck(level, finding)));
  }
  const valid = `valid, with ${plural(Object.keys(config.settings.suites).length, "suite")} and ${plural(config.checkpoints.size, "checkpoint")}`;
  return [...orOk(faults, "law", valid), ...(await strayTests(project)), ...(await strayPytests(project))];
}

function asCheck(level: typeof fail, { message, fix, path, line }: Finding): Check {
  return level(
    "law",
    `${line ? `line ${line}: ` : ""}${message.split("\n").join("; ")}`,
    fix.split("\n").join(" "),
    path,
  );
}

/** A contract's red tests must not turn the project's own suite red. */
async function strayTests(project: Project): Promise<Check[]> {
  const [stray] = project.tree.under(`${CONTRACTS_DIR}/`).filter((file) => JAVASCRIPT_TESTS.test(file));
  if (!stray) return [];
  const settings = await rootSettings(project, [vitest, jest], ["package.json"]);
  if (settings.some((text) => text.includes("loop-cycle"))) return [];

  const manifest = await readManifest(project, ".");
  const signs = [...Object.values(manifest.scripts), ...Object.keys(manifest.devDependencies)];
  return CURIOUS_RUNNERS.filter(({ runs }) => signs.some((sign) => runs.test(sign))).map(({ name, fix }) =>
    warn("tests", `${name} may find this test of a contract, and run it with your own suite`, fix, stray),
  );
}

/** pytest passes over folders that start with a dot, unless the project replaces that list. */
async function strayPytests(project: Project): Promise<Check[]> {
  const stray = project.tree.under(`${CONTRACTS_DIR}/`).find((file) => PYTHON_TESTS.test(file));
  if (!stray) return [];
  const settings = await rootSettings(project, [pytest], ["pyproject.toml", "setup.cfg"]);
  const looksThere = (text: string) =>
    /^norecursedirs\b/m.test(text) && !/loop-cycle|[\s"'=]\.\*[\s"']|^testpaths\b/m.test(text);
  const message = "pytest may find this test of a contract, and run it with your own suite";
  return settings.some(looksThere) ? [warn("tests", message, "Add .loop-cycle to norecursedirs.", stray)] : [];
}

/** The text of these runners' own settings at the root, and of the manifests that may hold them too. */
function rootSettings(project: Project, runners: TestRunner[], manifests: string[]): Promise<string[]> {
  const own = project.paths(/^[^/]*$/).filter((file) => runners.some(({ settings }) => settings?.test(file)));
  return Promise.all([...own, ...manifests].map((file) => project.text(file)));
}
