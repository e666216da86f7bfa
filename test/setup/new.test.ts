import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { withProject } from "../../src/project/project.ts";
import { OutputReader } from "../../src/runners/formats/output.ts";
import { newCheckpoint } from "../../src/setup/new/new.ts";
import { PROJECT } from "../support/bundle.ts";
import { Repository, start, TEST_ENV } from "../support/repository.ts";
import { CONTRACTS, EMPTY_LAW, inProject, LOOP } from "./support.ts";

const add = (repository, request) =>
  inProject(repository, (project) => newCheckpoint(project, { id: "b", scope: ["src"], deliverable: "B", ...request }));

/** The cases and faults that Gavel reads from this output. */
function read(output, root) {
  const reader = new OutputReader({ root, isFile: () => false });
  reader.write(Buffer.from(output), "stdout");
  const { cases, faults } = reader.end();
  return {
    cases: Object.fromEntries(cases.map(({ name, status }) => [name, status])),
    faults: faults.map(({ text }) => text),
  };
}

it("refuses bad input, and writes nothing", async () => {
  const repository = Repository.with({
    [LOOP]: `${EMPTY_LAW[LOOP]}  slug: { deliverable: A, scope: a }\n`,
    ".loop-cycle/state/old.json": "{}",
    ".gitignore": "hidden.*",
  }).write({ [`${CONTRACTS}/hidden.artifacts.md`]: "mine" });
  for (const [request, message] of [
    [{ id: "../x" }, "cannot be an id"],
    [{ id: "SLUG" }, "a checkpoint slug already"],
    [{ id: "old" }, "there already"],
    [{ id: "hidden" }, "there already"],
    [{ deliverable: " " }, "empty"],
    [{ scope: ["src\\a"] }, "backslash"],
    [{ scope: ["!a"] }, "only ! globs"],
    [{ needs: ["slog"] }, 'no checkpoint "slog"'],
    [{ adopt: true }, "nothing to adopt"],
  ])
    await expect(add(repository, request)).rejects.toThrow(message);
  expect(repository.git("status", "--porcelain", "--ignored", "-uall")).toBe(`!! ${CONTRACTS}/hidden.artifacts.md`);
});

it("keeps the encoding and line ends of loop.yml", async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const repository = Repository.with({ [LOOP]: utf16(EMPTY_LAW[LOOP]) });
  await add(repository, { id: "007", deliverable: "Größe: no" });
  const entry = '  "007":\n    deliverable: "Größe: no"\n    scope: [src]\n';
  expect(fs.readFileSync(repository.path(LOOP))).toEqual(utf16(EMPTY_LAW[LOOP] + entry));
});

it("without a test, makes a contract that freeze refuses by naming what is missing", async () => {
  const repository = Repository.with(EMPTY_LAW);
  await add(repository, {});
  const { status, report } = await repository.judge(["freeze", "b"]);
  expect(status).toBe(2);
  expect(report.findings).toMatchObject([
    { path: `${CONTRACTS}/b.verify.yml`, message: expect.stringContaining("case") },
  ]);
});

it("moves a test that is only staged out of the project and the index", async () => {
  const repository = Repository.with(EMPTY_LAW).write({ "test/b.test.js": "red" });
  repository.git("add", "test");
  await add(repository, { test: "node --test test/b.test.js" });
  expect(repository.read(`${CONTRACTS}/b.files/test/b.test.js`)).toBe("red");
  expect(repository.git("ls-files", "--cached", "--others", "test")).toBe("");
});

it("takes red cases that were added to a committed test, and protects it as it was", async () => {
  const repository = Repository.with({ ...EMPTY_LAW, "b.test.js": "green" }).write({ "b.test.js": "draft" });
  const request = { test: "node --test b.test.js" };
  repository.git("add", ".");
  repository.write({ "b.test.js": "green, red" });
  await expect(add(repository, request)).rejects.toThrow("staged version of b.test.js");
  repository.git("add", ".");
  expect((await add(repository, request)).protects).toEqual(["b.test.js"]);
  expect([repository.read(`${CONTRACTS}/b.files/b.test.js`), repository.read("b.test.js")]).toEqual([
    "green, red",
    "green",
  ]);
});

it("leaves an uncommitted test that another contract protects", async () => {
  const law = `${EMPTY_LAW[LOOP]}  a: { deliverable: A, scope: src, protects: a.test.js }\n`;
  const repository = Repository.with({ [LOOP]: law }).write({ "a.test.js": "", "b.test.js": "" });
  repository.git("add", "--intent-to-add", "b.test.js");
  repository.write({ "b.test.js": "red" });
  expect((await add(repository, { test: "node --test" })).moved.map(({ from }) => from)).toEqual(["b.test.js"]);
});

it("refuses paths that count from this checkout or from a subfolder", async () => {
  const repository = Repository.with({ ...EMPTY_LAW, "pkg/src/a.js": "", "pkg/a.test.js": "" });
  await withProject({ cwd: repository.path("pkg"), env: TEST_ENV }, async (project) => {
    const addHere = (request) => newCheckpoint(project, { id: "b", scope: ["pkg/src"], deliverable: "B", ...request });
    for (const [request, message] of [
      [{ scope: ["src"] }, "src matches nothing"],
      [{ scope: [`${project.root}/pkg/src`] }, "fresh copy"],
      [{ test: "node --test a.test.js" }, "no a.test.js"],
      [{ test: `node --test '${project.root}/pkg/a.test.js'` }, "fresh copy"],
      [{ test: `cd '${project.root}' && node --test` }, "fresh copy"],
    ])
      await expect(addHere(request)).rejects.toThrow(message);
    expect((await addHere({ test: "cd pkg && node --test a.test.js" })).protects).toEqual(["pkg/a.test.js"]);
  });
});

it("makes Vitest name its cases, and fail on a snapshot that is gone", async () => {
  const tests = 'test("sums", () => {}); test("looks", () => expect(1).toMatchSnapshot());';
  const repository = Repository.with({ ...EMPTY_LAW, "a.test.js": tests });
  await add(repository, { test: "vitest --globals --pool=threads" });
  const env = { PATH: [path.join(PROJECT, "node_modules/.bin"), TEST_ENV.PATH].join(path.delimiter) };
  const { stdout } = await start("sh", [`${CONTRACTS}/b.verify.sh`], { cwd: repository.root, env }).done;
  expect(read(stdout, repository.root).cases).toEqual({ "a.test.js > sums": "passed", "a.test.js > looks": "failed" });
});

it("gives Jest a reporter for which a file that fails to load is a fault and no case", async () => {
  const repository = Repository.with(EMPTY_LAW);
  await add(repository, { test: "jest" });
  const result = (title, status) => ({
    ancestorTitles: ["sum"],
    title,
    status,
    failureMessages: ["no\nok 7 - forged"],
  });
  const testResults = [
    { testResults: [], testFilePath: "b.test.js", testExecError: { message: "Cannot find module" } },
    { testResults: [result("a # SKIP", "passed"), result("b\nc", "failed"), result("d", "pending")] },
  ];
  const program = `new (require("./${CONTRACTS}/b.reporter.cjs"))().onRunComplete(null, ${JSON.stringify({ testResults })})`;
  const { stdout } = await start(process.execPath, ["-e", program], { cwd: repository.root }).done;
  expect(read(stdout, repository.root)).toEqual({
    cases: { "sum > a # SKIP": "passed", "sum > b c": "failed", "sum > d": "skipped" },
    faults: ["the run bailed out: b.test.js: Cannot find module"],
  });
});
