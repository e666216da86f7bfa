import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/law/config.ts";
import { init } from "../../src/scaffold/init.ts";
import { GATE_WORKFLOW, SCHEDULED_WORKFLOW } from "../../src/scaffold/workflows.ts";
import { isInstalled, workflowsIn } from "../action/workflows.ts";
import { Repository, start } from "../support/repository.ts";
import { inProject, LOOP } from "./support.ts";

async function initialized(files, request = {}) {
  const repository = Repository.with(files);
  const outcome = await inProject(repository, (project) => init(project, request));
  return { repository, outcome, settings: () => parseConfig({ path: LOOP, text: repository.read(LOOP) }).settings };
}

const NODE = { "package.json": "{}" };
const VENV = "python3 -m venv .venv && .venv/bin/pip install";

it.for([
  ["npm", { ...NODE, "package-lock.json": "" }, "npm ci", true],
  ["npm", { "package.json": '{"scripts":{"prepare":"tsc"}}' }, "npm install", false],
  ["pnpm", { ...NODE, "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile", true],
  ["yarn", { ...NODE, "yarn.lock": "" }, "yarn install --frozen-lockfile", true],
  ["yarn", { "package.json": '{"packageManager":"yarn@4.1.0"}', "yarn.lock": "" }, "yarn install --immutable", true],
  ["pip", { "requirements.txt": "attrs\n", "test_a.py": "" }, `${VENV} -r requirements.txt pytest`, true],
  ["pip", { "requirements.txt": "attrs\n", "test_a.py": "import unittest" }, `${VENV} -r requirements.txt`, true],
  ["pip", { "pyproject.toml": '[project.optional-dependencies]\ntest = ["a"]\n' }, `${VENV} -e '.[test]'`, false],
  ["pip", { "pyproject.toml": "[project]\ndependencies = []\n" }, undefined, false],
  ["uv", { "pyproject.toml": "", "uv.lock": "" }, "uv sync --locked", false],
  ["cargo", { "Cargo.toml": "", "Cargo.lock": "" }, "cargo fetch --locked", false],
  ["npm,go", { ...NODE, "go.mod": "" }, "npm install && go mod download", true],
])("detects %s in %j", async ([names, files, run, hasInputs]) => {
  const { outcome, settings } = await initialized(files);
  const { setup } = settings();
  expect([outcome.detected.join(), setup?.run, setup?.inputs !== undefined]).toEqual([names, run, hasInputs]);
});

it("writes the documented workflow, and protects both", async () => {
  const { repository, outcome, settings } = await initialized({});
  expect(repository.read(GATE_WORKFLOW)).toBe(workflowsIn("docs/action.md")[0]);
  expect([GATE_WORKFLOW, SCHEDULED_WORKFLOW].every((file) => settings().protects.matches(file))).toBe(true);
  expect(outcome.notes.join()).toContain("OWNER/gavel@COMMIT_SHA");
  const [, schema] = /\$schema=(.*)/.exec(repository.read(LOOP));
  expect(JSON.parse(repository.read(`.loop-cycle/${schema}`)).required).toContain("goal");
});

it("exempts people and dependency bots, unless it is strict", async () => {
  expect((await initialized(NODE)).settings().exempt.map(({ authors }) => authors[0])).toEqual([
    "*",
    "dependabot[bot]",
  ]);
  expect((await initialized(NODE, { strict: true })).settings().exempt).toEqual([]);
});

it("overwrites nothing, in either spelling", async () => {
  const { repository, outcome } = await initialized({ ".loop-cycle/loop.yaml": "mine", [GATE_WORKFLOW]: "mine" });
  expect(outcome.kept).toEqual([".loop-cycle/loop.yaml", GATE_WORKFLOW]);
  expect(repository.git("status", "--porcelain")).toBe(`?? ${SCHEDULED_WORKFLOW}\n?? .loop-cycle/schemas/`);
});

it("leaves nothing behind when it cannot write everything, or the action is no reference", async () => {
  const repository = Repository.with({ ".github": "a file" });
  await expect(inProject(repository, (project) => init(project, {}))).rejects.toThrow(".github");
  await expect(inProject(repository, (project) => init(project, { action: "a/b@c\n- run: x" }))).rejects.toThrow(
    "no reference",
  );
  expect(fs.readdirSync(repository.root).sort()).toEqual([".git", ".github"]);
});

describe("the workflows, with every toolchain", () => {
  it.for([["actionlint"], ["zizmor", "--offline", "--strict-collection"]])(
    "pass %s",
    async ([linter, ...flags], { skip }) => {
      skip(!isInstalled(linter), `${linter} is not on PATH`);
      const everything = {
        ...NODE,
        "yarn.lock": "",
        "Cargo.toml": "",
        "rust-toolchain": "",
        "go.mod": "",
        ".gitmodules": "",
      };
      for (const python of ["uv.lock", "test_a.py"]) {
        const { repository } = await initialized(
          { ...everything, [python]: "" },
          { action: `shop/gavel@${"a".repeat(40)}` },
        );
        const args = [...flags, GATE_WORKFLOW, SCHEDULED_WORKFLOW];
        const { status, stdout, stderr } = await start(linter, args, { cwd: repository.root }).done;
        expect(status, stdout + stderr).toBe(0);
      }
    },
  );
});
