import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { init } from "../../src/scaffold/init.ts";
import { GATE_WORKFLOW } from "../../src/scaffold/workflows.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { CONTRACTS, EMPTY_LAW, inProject, LOOP, run } from "./support.ts";

const LAW = { [LOOP]: `${EMPTY_LAW[LOOP]}  a: { deliverable: A, scope: src, protects: test }\n`, "test/a": "check" };
const template = (files = {}) => writeFiles(newFolder(), { ...LAW, ...files });
const startFrom = (repository, from) => inProject(repository, (project) => init(project, { from }));
const empty = Repository.with({});

it("starts a project that freezes the same contract as the one that gave the template", async () => {
  const check = '#!/bin/sh\necho 1..2; echo "ok 1 - runs"; test -f a || printf "not "; echo "ok 2 - has a"\n';
  const first = Repository.with({ ...EMPTY_LAW, check: { executable: check } });
  await run(first, "new", "a", "--scope", "a", "--deliverable", "A", "--test", "./check");
  await run(first, "freeze");
  const folder = newFolder();
  await run(first.write({ a: "", ".loop-cycle/state/a.json": '{"checkpoint":"a"}' }), "template", folder);

  const second = empty.copy();
  const { written } = await run(second, "init", "--from", path.relative(second.root, folder));
  expect(written).toContain(GATE_WORKFLOW);
  await run(second, "freeze");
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
    ...[".loop-cycle", LOOP, "test", "test/a"].map((file) => [linked(file, file), "a link"]),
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
