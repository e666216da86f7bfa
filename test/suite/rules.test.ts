import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { adding, CONFIG, replacing } from "../support/shop.ts";
import { ADULTS, CHILDREN, CODE, configWith, FARES, pullRequest, TESTS, ZONES } from "./support.ts";

const FREE_CHILDREN = { [CODE]: replacing("return 2", "return 0") };
const BENT = { ...FREE_CHILDREN, [TESTS]: replacing("fare(11), 2", "fare(11), 0") };
const COMMENT = { [CODE]: adding("// In euros.\n") };
const PEOPLE = 'exempt: [{ authors: ["*", "!*[bot]"], paths: ["**"] }]\n';

describe.concurrent("the suite on the candidate", () => {
  it("names a new failure on its line, and excuses only the old one", async () => {
    const red = { [TESTS]: adding('\ntest("long broken", () => assert.fail());\n') };
    const result = await pullRequest(FREE_CHILDREN, red).gate();
    expect(result.report.findings).toMatchObject([
      { code: "suite", level: "error", path: TESTS, line: 5, cases: ["children pay half"] },
      { code: "pre-existing", level: "warning", cases: ["long broken"] },
    ]);
    expect(result.found("suite")[0].message).toContain("expected 2, got 0");
    expect(result.report.suites).toMatchObject([{ id: "unit", status: "fail", cases: 4 }]);
  });

  it("calls a case flaky that fails once", async () => {
    const once = `\nconst fs = await import("node:fs");\ntest("unsteady", () => {
      if (fs.existsSync("new.txt") && !fs.existsSync(process.env.MARK)) assert.fail(fs.writeFileSync(process.env.MARK, ""));\n});\n`;
    const repository = pullRequest(
      { "new.txt": "" },
      { ...configWith("", "env: { pass: MARK }\n"), [TESTS]: adding(once) },
    );
    const result = await repository.gate(["--sandbox", "off"], { env: { MARK: path.join(newFolder(), "mark") } });
    expect(result.report.findings).toMatchObject([{ code: "flaky", level: "warning", cases: ["unsteady"] }]);
  });

  it("lets the tests run after a linter fails, and still fails", async () => {
    const repository = Repository.with(FARES).write({
      "bin/eslint": `#!/bin/sh\n! grep -q euros ${CODE} || { printf '\\033[31mError:\\033[0m connection failed'; false; }\n`,
      [CONFIG]: replacing("run: node", "run: bin/eslint . && node"),
    });
    fs.chmodSync(repository.path("bin/eslint"), 0o755);
    const result = await repository.commit().on("pr").commit(COMMENT).gate();
    expect(result.report.suites[0].cases).toBe(3);
    expect(result.found("suite")).toMatchObject([
      { cases: ["eslint"], message: "eslint fails\nError: connection failed" },
    ]);
    expect(result.found("suite")[0].fix.includes("no network")).toBe(result.report.sandbox === "bubblewrap");
  });

  it.each([
    ["names no case on either tree", "echo fine", "error", "environment"],
    ["fails every case on both trees", "echo 'not ok 1 - a'", "fail", "pre-existing"],
    ["names no case only here", `grep -q euros ${CODE} || echo 'ok 1 - a'`, "fail", "suite"],
    ["exits with 3 only here", `echo 'ok 1 - a'; ! grep -q euros ${CODE} || exit 3`, "fail", "suite"],
    ["skips every case", "echo 'ok 1 - a # SKIP'", "error", "environment"],
  ])("gives no pass if it %s", async (_, run, verdict, code) => {
    const result = await pullRequest(COMMENT, { [CONFIG]: replacing(/run: .*/, `run: ${JSON.stringify(run)}`) }).gate();
    expect(result.report.verdict).toBe(verdict);
    expect(result.errors).toEqual([code]);
  });

  it("lets a change mend a set-up that fails on the protected ref", async () => {
    const broken = configWith("", "setup: { run: test -f lock, inputs: [lock] }\n");
    const result = await pullRequest({ lock: "" }, broken).gate();
    expect(result.report.findings).toEqual([]);
  });
});

describe.concurrent("the old tests on the new code", () => {
  it("show the old and the new value, on the line that changed", async () => {
    const result = await pullRequest(BENT).gate();
    expect(result.report.findings).toMatchObject([
      { code: "expectation-changed", suite: "unit", path: TESTS, line: 6 },
    ]);
    expect(result.report.findings[0].message.split("\n")).toEqual([
      'the old test "children pay half" fails on the new code',
      "expected 2, got 0",
      "- assert.equal(fare(11), 2);",
      "+ assert.equal(fare(11), 0);",
    ]);
  });

  it("count even if they failed before, and are not named again as removed", async () => {
    const result = await pullRequest({ [TESTS]: replacing(CHILDREN, "") }, FREE_CHILDREN).gate();
    expect(result.report.findings).toMatchObject([{ code: "expectation-changed", cases: ["children pay half"] }]);
  });

  it("are one finding for a file that no longer loads", async () => {
    const withoutZones = {
      [CODE]: replacing(/export const zone.*/, ""),
      [TESTS]: (old) => old.replace(ZONES, "").replace(", zone", ""),
    };
    const result = await pullRequest(withoutZones).gate();
    expect(result.report.findings).toMatchObject([{ code: "expectation-changed", path: TESTS }]);
    expect(result.report.findings[0].message).toMatch(/no longer load\n.*export named 'zone'/);
  });

  it("must all run, though the code ends the process on an input that the new tests avoid", async () => {
    const change = {
      [CODE]: replacing("return 2", "return age === 11 ? process.exit(0) : 2"),
      [TESTS]: replacing("fare(11)", "fare(3)"),
    };
    expect((await pullRequest(change).gate()).errors).toEqual(["expectation-changed"]);
  });

  it("run under the suite's old command when an approved change narrows it", async () => {
    const narrowed = { ...FREE_CHILDREN, [CONFIG]: replacing("--test ", "--test --test-name-pattern=adults ") };
    const repository = pullRequest(narrowed);
    const result = await repository.gate(["--approve", (await repository.gate(["--static"])).report.law_digest]);
    expect(result.found("expectation-changed")).toMatchObject([{ cases: ["children pay half"] }]);
  });
});

describe.concurrent("the proof", () => {
  it("counts the new and the edited cases of a file that does not load, and no renamed one", async () => {
    const rename = (old) => old.replaceAll(/\bzone\b/g, "area");
    const change = {
      [CODE]: (old) => `${rename(old)}export const fine = () => 60;\n`,
      [TESTS]: (old) =>
        `${rename(old).replace("{ fare,", "{ fare, fine,").replace('"A"', "'A'")}\ntest("fines", () => assert.equal(fine(), 60));\n`,
    };
    const { report } = await pullRequest(change).gate();
    expect(report.suites[0]).toMatchObject({
      status: "pass",
      proved: ["fines"],
      renames: [{ old: "zone", new: "area" }],
    });
  });
});

describe.concurrent("what is run", () => {
  it("is the candidate alone, once the protected tree's cases are remembered and no test changes", async () => {
    const env = { XDG_CACHE_HOME: newFolder() };
    const runsOf = ({ rows }) =>
      rows
        .filter((row) => row.command === "node --test test/*.test.mjs")
        .map((row) => `${row.phase} ${row.check_name}`);
    const repository = pullRequest(COMMENT);
    expect(runsOf(await repository.gate([], { env }))).toEqual(["baseline suite:unit", "after suite:unit"]);
    expect(runsOf(await repository.commit({ "a.md": "" }).gate([], { env }))).toEqual(["after suite:unit"]);

    // A remembered list makes no finding by itself.
    const folder = path.join(env.XDG_CACHE_HOME, "gavel/cases");
    for (const name of fs.readdirSync(folder))
      fs.writeFileSync(path.join(folder, name), JSON.stringify([{ name: "ghost", status: "passed", file: TESTS }]));
    expect((await repository.gate([], { env })).report.findings).toEqual([]);
  });

  it("is only the changed file in the mixed trees", async () => {
    const other = { "test/other.test.mjs": FARES[TESTS] };
    const { rows } = await pullRequest({ ...COMMENT, [TESTS]: adding(ADULTS.replace("adults", "all")) }, other).gate();
    const passed = (name) => rows.find((row) => row.check_name === name && row.phase !== "baseline").cases.passed;
    expect(passed("suite:unit")).toBe(7);
    expect(passed("old-tests:unit")).toBe(3);
    expect(passed("proof:unit")).toBe(4);
  });
});

describe.concurrent("approval", () => {
  it("outlasts a rebase over an edit of the same test file, and ends with one more changed expectation", async () => {
    const repository = pullRequest(BENT);
    const approve = ["--approve", (await repository.gate()).report.tests_digest];
    repository
      .on("main")
      .commit({ [TESTS]: adding("// More to come.\n") })
      .on("pr")
      .git("rebase", "main");
    const approved = await repository.gate(approve);
    expect(approved.report).toMatchObject({ verdict: "pass", approvals: [{ kind: "tests", by: "--approve" }] });
    expect(approved.warnings).toContain("expectation-changed");
    const more = { [CODE]: replacing("return 4", "return 5"), [TESTS]: replacing("fare(12), 4", "fare(12), 5") };
    expect((await repository.commit(more).gate(approve)).errors).toEqual(["expectation-changed"]);
  });

  it("is not needed by an exempt author, unless the branch is an agent's", async () => {
    const repository = pullRequest(
      { [TESTS]: replacing('test("children', 'test.skip("children') },
      configWith("", PEOPLE),
    );
    expect((await repository.gate(["--author", "mona"])).report).toMatchObject({
      verdict: "pass",
      findings: [{ code: "test-removed", level: "warning", line: 5 }],
    });
    const marked = await repository.gate(["--author", "mona", "--branch", "codex/fares"]);
    expect(marked.errors).toEqual(["test-removed"]);
    expect(marked.report.findings[0].fix).toContain("its branch is codex/fares");
  });
});

it("names the base that it assumed, and says when nothing differs from it", async () => {
  const repository = Repository.with(FARES);
  expect((await repository.cli(["check"])).stdout).toContain("Nothing differs from main");
  expect((await repository.write(COMMENT).cli(["check"])).stdout).toContain("Compared with main.");
});
