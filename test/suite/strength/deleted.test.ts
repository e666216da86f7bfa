import path from "node:path";
import { expect, it } from "vitest";
import { newFolder } from "../../support/folders.ts";
import { ADULTS, CODE, configWith, FARES, IMPORTS, pullRequest, TESTS } from "../support.ts";

it("a deleted test is not excused because its numbers occur in other tests", async () => {
  const second = '\ntest("so do students", () => assert.equal(fare(12) + fare(4), 4 + 2));\n';
  const onMain = { ...configWith("", "", 1), [TESTS]: FARES[TESTS] + second };
  const result = await pullRequest({ [TESTS]: (old) => old.replace(ADULTS, "") }, onMain).gate();
  expect(result.errors).toEqual(["test-removed"]);
});

it("rows of a table that are put into a comment start a search", async () => {
  const table = (row) => `${IMPORTS}const rows = [\n  [11, 2],\n${row}\n];
test("fares", () => { for (const [age, due] of rows) assert.equal(fare(age), due); });\n`;
  const onMain = { ...configWith("", "", 3), [TESTS]: table("  [12, 4],") };
  const result = await pullRequest({ [TESTS]: table("/*\n  [12, 4],\n*/") }, onMain).gate();
  expect(result.found("test-weakened")[0].message).toContain(CODE);
});

it("an old test that fails by itself now and then catches no fault", async () => {
  // It passes in its first two runs, and never again.
  const unsteady = `\nconst fs = await import("node:fs");\ntest("unsteady", () => {
    fs.appendFileSync(process.env.RUNS, "x");
    assert.ok(zone(1) !== null && fs.statSync(process.env.RUNS).size <= 2);\n});\n`;
  const mended = '\ntest("unsteady", () => assert.ok(zone(1) !== null));\n';
  const onMain = { ...configWith("", "env: { pass: RUNS }\n", 3), [TESTS]: IMPORTS + unsteady };
  const env = { RUNS: path.join(newFolder(), "runs") };
  const result = await pullRequest({ [TESTS]: IMPORTS + mended }, onMain).gate(["--sandbox", "off"], { env });
  expect(result.report.suites[0].mutants.tried).toBeGreaterThan(0);
  expect(result.errors).toEqual([]);
});
