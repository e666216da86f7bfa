import { describe, expect, it } from "vitest";
import { suiteChecks } from "../../src/doctor/suites.ts";
import { parseConfig } from "../../src/law/config.ts";
import { withCheckpoint } from "../../src/law/config-edit.ts";
import { loadLaw } from "../../src/law/law.ts";
import { init } from "../../src/setup/init/init.ts";
import { templateOf } from "../../src/setup/template/export.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { refusalOf } from "../support/refusal.ts";
import { Repository } from "../support/repository.ts";
import { inProject, LOOP } from "./support.ts";

const HEAD = "version: 1\ngoal: G\n";
const TEST = 'import { test } from "node:test";\ntest("adds", () => {});\n';
const project = Repository.with({
  "package.json": '{ "scripts": { "test": "node --test test/*.mjs", "again": "npm run again" } }',
  "test/a.test.mjs": TEST,
  "web/b.test.mjs": TEST,
});
const withLaw = (text) => project.copy().write({ [LOOP]: HEAD + text });
const onLaw = (repository, body) => inProject(repository, async (it) => body(it, await loadLaw(it.store, it.tree)));
const suitesIn = (text) => parseConfig({ path: LOOP, text }).settings.suites;

describe("init", () => {
  it("says what is protected, who is exempt, and which labels to create", async () => {
    const repository = project.copy();
    const { stdout } = await repository.cli(["init"]);
    expect(stdout).toMatch(
      /Protected: the tests of `npm test`.*People are exempt.*remove the first entry of `exempt`/s,
    );
    expect(stdout.match(/(?<=^ +gh label create )\S+/gm)).toEqual([
      "gavel:tests-approved",
      "gavel:approved",
      "gavel:drift-approved",
    ]);
    expect(stdout).not.toContain("--adopt");
    expect(suitesIn(repository.read(LOOP)).unit.scope.patterns).toEqual(["**"]);
  });

  it("gives a strict project's suite no scope", async () => {
    const repository = project.copy();
    const { notes } = await inProject(repository, (it) => init(it, { strict: true }));
    expect(notes.join()).toContain("Nobody is exempt");
    expect(suitesIn(repository.read(LOOP)).unit.scope.patterns).toEqual([]);
  });

  it("with no tests, claims no protection and gives a line that can be pasted", async () => {
    const repository = Repository.with({});
    const { notes, next } = await inProject(repository, (it) => init(it, {}));
    expect(notes.join()).not.toContain("Protected");
    expect(suitesIn(repository.read(LOOP) + next[0].command).unit.run).toBe("make test");
  });

  it("names the labels of a loop.yml that it keeps", async () => {
    const { notes, next } = await inProject(withLaw("suites:\napproval: { tests_label: tests ok }"), (it) =>
      init(it, {}),
    );
    expect(next[0].command).toContain("gh label create 'tests ok'");
    expect(notes.join()).not.toContain("Exempt");
  });
});

describe("a loop.yml with suites and no checkpoints", () => {
  const WEB = "suites:\n  web: { run: node --test b.test.mjs, dir: web/, scope: web }\n";

  it("is shown by status, and run by verify", async () => {
    const repository = withLaw(WEB).commit();
    const { stdout } = await repository.cli(["status"]);
    expect(stdout).toMatch(/suite web {2}node --test b.test.mjs {2}\(in web\/?; scope web\).*gavel gate/s);
    expect((await repository.judge(["verify"])).report).toMatchObject({
      verdict: "pass",
      suites: [{ id: "web", cases: 1 }],
    });
    repository.write({ "web/b.test.mjs": `${TEST}test("throws", () => nothing);\n` });
    expect(await repository.judge(["verify"])).toMatchObject({ status: 1, errors: ["suite"] });
  });

  it("goes through a template into a project that lacks the suite's folder", async () => {
    const { files, notes } = await onLaw(withLaw(WEB), ({ store }, law) => templateOf(store, law));
    expect(notes[0]).toMatch(/^Suites, kept.*: web$/);
    const from = writeFiles(newFolder(), { [files[0].path]: files[0].content });
    const repository = Repository.with({});
    await inProject(repository, (it) => init(it, { from }));
    expect(repository.read(LOOP)).toBe(HEAD + WEB);
  });

  const ENTRY = "checkpoints:\n  b:\n    deliverable: B\n    scope: [b]\n";
  const add = (text) => withCheckpoint({ path: LOOP, text }, "b", { deliverable: "B", scope: ["b"] });
  it.for([
    ["suites: { a: make }", `suites: { a: make }\n${ENTRY}`],
    ["suites:\n  a: |\n    make\n# End\n", `suites:\n  a: |\n    make\n# End\n${ENTRY}`],
    ["suites: { a: make }\n...\n", `suites: { a: make }\n${ENTRY}...\n`],
  ])("gains the key after %j, with either line end", async ([before, after]) => {
    expect(await add(HEAD + before)).toBe(HEAD + after);
    const windows = (text) => (HEAD + text).replaceAll("\n", "\r\n");
    expect(await add(windows(before))).toBe(windows(after));
  });

  it("gains the key in brackets", async () =>
    expect(await add("{version: 1, goal: G, suites: {a: make}}")).toBe(
      "{ checkpoints: { b: { deliverable: B, scope: [b] } },version: 1, goal: G, suites: {a: make}}",
    ));
});

describe("a bad suite gets its line and the fix", () => {
  const unit = (line) => `\n  unit:\n    run: make\n    ${line}\n`;
  it.for([
    [unit("scoep: src"), 6, /unknown key "scoep" Did you mean scope/],
    ["\n  unit:\n    dir: web\n", 4, /suites.unit.run is missing Add the key run/],
    ["\n  - run: make\n", 3, /is a list.*under an id/],
    [" npm test\n", 3, /has no id.*under an id/],
    ["\n  run: make\n  dir: web\n", 3, /has no id.*under an id/],
    ["\n  unit: [make, test]\n", 4, /suites.unit must be a mapping/],
    ["\n  unit tests: make\n", 4, /letters, digits/],
    [unit("dir: ../web"), 6, /not a folder of the workspace.*packages\/web/],
    [unit("timeout: 5m"), 6, /must be a number, with no unit/],
    [unit("timeout: 0"), 6, /above 0/],
  ])("%j", async ([text, line, words]) => {
    const [found] = await refusalOf(() => suitesIn(`${HEAD}suites:${text}`));
    expect([found.line, `${found.message} ${found.fix}`]).toEqual([line, expect.stringMatching(words)]);
  });

  it.for([
    ["wbe", "Did you mean web?"],
    ["package.json", "Name a folder"],
  ])("dir: %s", async ([dir, fix]) => {
    const problems = await onLaw(withLaw(`suites:${unit(`dir: ${dir}`)}`), (_, law) => law.problems);
    expect(problems).toMatchObject([{ code: "invalid", path: LOOP, line: 6, fix: expect.stringContaining(fix) }]);
  });
});

describe("doctor", () => {
  it("follows each suite's command without running it", async () => {
    const repository = withLaw(`suites:
  a: npm test
  b: touch ran
  c: { run: sbt test, reports: "**/*.xml" }
  d: npm run again
  e: { run: npm test, tests: spec }
  f: { run: npm test, dir: gone }
`);
    const checks = await onLaw(repository, suiteChecks);
    expect(checks.map(({ status, message, fix }) => `${status} ${message} ${fix}`)).toEqual(
      [
        /^ok a runs node/,
        /^warn b: .*no test runner.*TAP/,
        /^ok c .*JUnit/,
        /^fail d: .*without end/,
        /^warn e: .*no file/,
      ].map((words) => expect.stringMatching(words)),
    );
    expect(repository.git("status", "--porcelain")).toBe("?? .loop-cycle/");
  });

  it.for([
    ["checkpoints:\n", "has tests and no suite", []],
    [
      'checkpoints: { all: { deliverable: A, scope: a, adopted: true } }\nexempt: { authors: "*", paths: "**" }\n',
      "adopting all",
      ["**"],
    ],
  ])("offers a suite to %j", async ([law, words, scope]) => {
    const [{ message, fix }] = await onLaw(withLaw(law), suiteChecks);
    expect(message).toContain(words);
    const { unit } = suitesIn(HEAD + law + fix.replace("Add this line: ", ""));
    expect([unit.run, unit.scope.patterns]).toEqual(["npm test", scope]);
  });
});
