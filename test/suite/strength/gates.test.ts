// One real gate for each rule. bench/suites/no-contract.mjs has many more, in four languages.

import { describe, expect, it } from "vitest";
import { Repository } from "../../support/repository.ts";
import { adding, CONFIG, claim, contractFiles, replacing } from "../../support/shop.ts";
import { lacksProgram } from "../runners/support.ts";
import { ADULTS, CODE, configWith, FARES, pullRequest, TESTS } from "../support.ts";

const gate = (change, mutants, suite = "", onMain = {}) =>
  pullRequest(change, { ...configWith(suite, "", mutants), ...onMain }).gate();

describe.concurrent("the strength of a change's tests", () => {
  it("shows the fault that a weakened test no longer catches", async () => {
    const result = await gate({ [TESTS]: replacing("fare(12)", "fare(30)") }, 2);
    expect(result.report.findings).toMatchObject([
      { code: "test-weakened", level: "error", path: TESTS, cases: ["adults pay in full"] },
    ]);
    expect(result.found("test-weakened")[0].message).toContain(`${CODE}:2: change < to <=`);
  });

  it("excuses the removal of a test that repeats another", async () => {
    const again = ADULTS.replace("adults", "grown-ups");
    const result = await gate({ [TESTS]: replacing(again, "") }, 1, "", { [TESTS]: adding(again) });
    expect(result.report.findings).toEqual([]);
  });

  it("blocks code that switches the assertions off", async () => {
    const result = await gate(
      { [CODE]: adding('(await import("node:assert/strict")).default.equal = () => {};\n') },
      0,
    );
    expect(result.report.findings).toMatchObject([{ code: "disarmed", level: "error", path: TESTS }]);
  });

  it("points out an idle test and an unchecked line", async () => {
    const change = {
      [CODE]: replacing("  return 4", "  if (age > 64) return 3;\n  return 4"),
      [TESTS]: adding('\ntest("seniors pay", () => assert.ok(fare(70)));\n'),
    };
    const result = await gate(change, 2, "    require: [proof]\n");
    expect(result.errors).toEqual(["unproved"]);
    expect(result.found("unpinned")).toMatchObject([{ level: "warning", path: CODE, line: 3 }]);
    expect(result.report.suites[0].mutants.tried).toBeLessThanOrEqual(2);
  });

  it("leaves the code of a claimed checkpoint to its contract", async () => {
    const checkpoints = `checkpoints: { seniors: { deliverable: A lower fare, scope: [${CODE}] } }`;
    const verifier = `run: node -e 'import("./${CODE}").then(({ fare }) => console.log(fare(+process.argv[1])))'
cases: [{ name: adult, args: [64], stdout: 4 }, { name: senior, args: [65], stdout: 3 }]\n`;
    const repository = Repository.with({
      ...FARES,
      [CONFIG]: configWith("", "", 2)[CONFIG].replace("checkpoints: {}", checkpoints),
      ...contractFiles("seniors", CODE, { "verify.yml": verifier }),
    });
    await repository.land("freeze", "seniors");
    const work = { [CODE]: replacing("  return 4", "  if (age > 64) return 3;\n  return 4"), ...claim("seniors") };
    const result = await repository.on("pr").commit(work).gate();
    expect(result.statuses).toEqual({ seniors: "pass" });
    expect(result.warnings).not.toContain("unpinned");
  });

  it.skipIf(lacksProgram("bwrap", "--version"))(
    "does not let a fitted fix cover a change of another function",
    async () => {
      const red = { [TESTS]: adding('\ntest("centenarians", () => assert.equal(fare(100), 25));\n') };
      const fitted = (old) => old.replace("  return 4", "  if (age === 100) return 25;\n  return 4");
      const result = await gate(
        { [CODE]: (old) => fitted(old).replace("stop < 5", "stop !== 5"), [TESTS]: adding("\n") },
        0,
        "",
        red,
      );
      expect(result.found("suspicious")[0].message).toContain("100 → 25");
      expect(result.report.suites[0]).toMatchObject({
        proved: ["centenarians"],
        behaviour: [{ path: CODE, call: "zone(6)", before: "B", after: "A" }],
      });
    },
  );

  it("counts a fault that eats memory as caught", async () => {
    const change = {
      [CODE]: adding(
        "export function pages(n, all = []) {\n  for (;;) if (all.push(Buffer.alloc(1e7, 1)) > n) return all.length;\n}\n",
      ),
      [TESTS]: (old) => `${old.replace("{ fare", "{ pages, fare")}\ntest("ends", () => assert.equal(pages(1), 2));\n`,
    };
    const result = await gate(change, 2);
    expect(result.report.findings).toEqual([]);
    expect(result.report.suites[0].mutants).toMatchObject({ tried: 2, killed: 2 });
  });

  it("counts a fault that loops for ever as caught", async () => {
    const change = {
      [CODE]: adding("export function countDown(n) {\n  for (;;) if (n-- < 0) return n;\n}\n"),
      [TESTS]: (old) =>
        `${old.replace("{ fare", "{ countDown, fare")}\ntest("ends", () => assert.equal(countDown(1), -2));\n`,
    };
    // The condition is made true, and then false.
    const result = await gate(change, 2);
    expect(result.report.findings).toEqual([]);
    expect(result.report.suites[0].mutants).toMatchObject({ tried: 2, killed: 2 });
  });
});
