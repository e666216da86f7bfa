import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/law/config.ts";
import { init } from "../../src/setup/init/init.ts";
import { CACHE_WORKFLOW, GATE_WORKFLOW, SCHEDULED_WORKFLOW } from "../../src/setup/init/workflows.ts";
import { newCheckpoint } from "../../src/setup/new/new.ts";
import { isInstalled, workflowsIn } from "../action/workflows.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository, start } from "../support/repository.ts";
import { CONTRACTS, EMPTY_LAW, inProject, LOOP, run } from "./support.ts";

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
  ["uv", { "pyproject.toml": "", "uv.lock": "" }, "uv sync --locked", true],
  ["pip", { "setup.py": "setup()", "tea.py": "from importlib.metadata import version" }, `${VENV} -e .`, false],
  ["cargo", { "Cargo.toml": "", "Cargo.lock": "" }, "cargo fetch --locked", true],
  ["npm,go", { ...NODE, "go.mod": "" }, "npm install && go mod download && go test testing/internal/testdeps", true],
])("detects %s in %j", async ([names, files, command, hasInputs]) => {
  const { outcome, settings } = await initialized(files);
  const { setup } = settings();
  expect([outcome.detected.join(), setup?.run, setup?.inputs !== undefined]).toEqual([names, command, hasInputs]);
});

it.for([
  ["indented keys", '[project]\n  dependencies = ["a"]\n', "-e ."],
  ["dotted keys", 'project.optional-dependencies.tests = ["a"]\n', "-e '.[tests]'"],
  ["an inline table", '[project]\noptional-dependencies = { dev = ["a"] }\n', "-e '.[dev]'"],
  ["a byte-order mark and CRLF", '\uFEFF[dependency-groups]\r\ntest = ["a"]\r\n', "-e . --group test"],
  ["Poetry's dependencies", '[tool.poetry]\ndependencies.a = "1"\n', "-e ."],
  ["only a comment among its dependencies", "[project]\ndependencies = [\n  # none\n]\n", undefined],
  ["a syntax error", "[project\n", undefined],
])("reads a pyproject.toml with %s", async ([, text, install]) => {
  const { settings } = await initialized({ "pyproject.toml": text });
  expect(settings().setup?.run).toBe(install && `${VENV} ${install}`);
});

it.for([
  ["setup.cfg", "[options.extras_require]\ntesting =\n    a\n", "-e '.[testing]'"],
  ["setup.py", 'setup(install_requires=["a"])\n', "-e ."],
])("reads %s, which is no TOML", async ([file, text, install]) => {
  const { settings } = await initialized({ [file]: text });
  expect(settings().setup?.run).toBe(`${VENV} ${install}`);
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
        "api/pom.xml": "",
        "api/src/test/java/ATest.java": "",
        "shop/Gemfile": "gem 'rspec'",
        "shop/spec/a_spec.rb": "",
        "site/phpunit.xml": "",
        "core/CMakeLists.txt": "enable_testing()",
        "desk/A.csproj": "xunit net8.0 net9.0",
        "edge/package.json": '{"scripts":{"test":"bun test"}}',
      };
      for (const python of ["uv.lock", "test_a.py"]) {
        const { repository } = await initialized(
          { ...everything, [python]: "" },
          { action: `shop/gavel@${"a".repeat(40)}` },
        );
        const args = [...flags, GATE_WORKFLOW, SCHEDULED_WORKFLOW, CACHE_WORKFLOW];
        const { status, stdout, stderr } = await start(linter, args, { cwd: repository.root }).done;
        expect(status, stdout + stderr).toBe(0);
      }
    },
  );
});

describe("from a template", () => {
  const LAW = { [LOOP]: `${EMPTY_LAW[LOOP]}  a: { deliverable: A, scope: src, protects: test }\n`, "test/a": "check" };
  const template = (files = {}) => writeFiles(newFolder(), { ...LAW, ...files });
  const startFrom = (repository, from) => inProject(repository, (project) => init(project, { from }));
  const empty = Repository.with({});

  it("starts a project that freezes the same contract as the one that gave the template", async () => {
    const check = '#!/bin/sh\necho 1..2; echo "ok 1 - runs"; test -f a || printf "not "; echo "ok 2 - has a"\n';
    const first = Repository.with({ ...EMPTY_LAW, check: { executable: check } });
    await inProject(first, (project) =>
      newCheckpoint(project, { id: "a", scope: ["a"], deliverable: "A", test: "./check" }),
    );
    await run(first, "freeze", "--sandbox", "off");
    const folder = newFolder();
    await run(first.write({ a: "", ".loop-cycle/state/a.json": '{"checkpoint":"a"}' }), "template", folder);

    const second = empty.copy();
    const { written } = await run(second, "init", "--from", path.relative(second.root, folder));
    expect(written).toContain(GATE_WORKFLOW);
    await run(second, "freeze", "--sandbox", "off");
    expect(second.read(".loop-cycle/locks/a.json")).toBe(first.read(".loop-cycle/locks/a.json"));
  });

  it("takes only the law, with no record of another project, and may be run again", async () => {
    const others = [
      ...["locks/a.json", "Locks/b.json", "state/a.json", "amendments/1.md"].map((file) => `.loop-cycle/${file}`),
      `${CONTRACTS}/a.sealed.age`,
      "src/work.js",
      "test/.git/config",
    ];
    const folder = template(Object.fromEntries(others.map((file) => [file, "x"])));
    const repository = empty.copy();
    const { written, notes } = await startFrom(repository, folder);
    expect(others.filter((file) => fs.existsSync(repository.path(file)))).toEqual([]);
    expect(repository.read(LOOP)).toBe(LAW[LOOP]);
    expect(notes).toContain("Contracts that cannot be frozen as they are: a");
    expect(await startFrom(repository, folder)).toMatchObject({ written: [], kept: written });
  });

  it("writes nothing from a template that is missing, invalid or holds a link", async () => {
    const linked = (file, target) => {
      const folder = template();
      fs.rmSync(path.join(folder, file), { recursive: true, force: true });
      fs.symlinkSync(path.join(template(), target), path.join(folder, file));
      return folder;
    };
    const repository = empty.copy();
    for (const [folder, message] of [
      ["nowhere", "there is no .loop-cycle/loop.yml"],
      [newFolder(), "there is no .loop-cycle/loop.yml"],
      [template({ [LOOP]: `${LAW[LOOP]}gaol: x\n` }), "gaol"],
      [template({ [`${CONTRACTS}/b.spec.md`]: "x" }), "belongs to no checkpoint"],
      ...[".loop-cycle", LOOP, "test"].map((file) => [linked(file, file), "a link"]),
    ])
      await expect(startFrom(repository, folder)).rejects.toThrow(message);
    expect(fs.readdirSync(repository.root)).toEqual([".git"]);
  });

  it("writes nothing over the project's files, beside its law, or through its links", async () => {
    const elsewhere = newFolder();
    for (const [prepare, message] of [
      [(repository) => repository.write({ "test/a": "mine" }), "there already"],
      [(repository) => repository.write({ ".loop-cycle/loop.yaml": "mine" }), "both"],
      [(repository) => fs.symlinkSync(elsewhere, repository.path("test")), "test is a file or a link"],
    ]) {
      const repository = empty.copy();
      prepare(repository);
      const before = repository.git("status", "--porcelain", "-uall");
      await expect(startFrom(repository, template())).rejects.toThrow(message);
      expect(repository.git("status", "--porcelain", "-uall")).toBe(before);
    }
    expect(fs.readdirSync(elsewhere)).toEqual([]);
  });
});
