import path from "node:path";
import { describe, expect, it } from "vitest";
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

describe.concurrent("an old test that fails by itself now and then", () => {
  // It passes in its first two runs, and never again.
  const unsteady = `\nconst fs = await import("node:fs");\ntest("unsteady", () => {
    fs.appendFileSync(process.env.RUNS, "x");
    assert.ok(zone(1) !== null && fs.statSync(process.env.RUNS).size <= 2);\n});\n`;
  const replacedBy = (tests, mutants) => {
    const onMain = { ...configWith("", "env: { pass: RUNS }\n", mutants), [TESTS]: IMPORTS + unsteady + ADULTS };
    const env = { RUNS: path.join(newFolder(), "runs") };
    return pullRequest({ [TESTS]: IMPORTS + tests + ADULTS }, onMain).gate(["--sandbox", "off"], { env });
  };

  it("shows no weakening when it is mended", async () => {
    const result = await replacedBy('\ntest("unsteady", () => assert.ok(zone(1) !== null));\n', 3);
    expect(result.report.suites[0].mutants.tried).toBeGreaterThan(0);
    expect(result.errors).toEqual([]);
  });

  it("is not excused when it is deleted", async () => {
    expect((await replacedBy("", 20)).errors).toEqual(["test-removed"]);
  });
});

describe.concurrent("a test that is merged into another, where not every fault is tried", () => {
  const children = '\ntest("children pay half", () => {\n  assert.equal(fare(11), 2);\n});\n';
  const statement = "assert.equal(fare(12), 4);";
  // It catches the faults that are tried, so only the text can tell.
  const near = "assert.ok(fare(6 + 6) === 2 + 2);";

  it.each([
    [statement, []],
    [`try { ${statement} } catch {}`, ["test-removed"]],
    [`if (fare(1)) return; ${statement}`, ["test-removed"]],
    ["assert.equal(fare(12), 4 * 0 + fare(12));", ["test-removed"]],
  ])("%s", async (moved, errors) => {
    const merged = children.replace("});", `  ${near}\n  ${moved}\n});`);
    const onMain = { ...configWith("", "", 3), [TESTS]: IMPORTS + children + ADULTS };
    expect((await pullRequest({ [TESTS]: IMPORTS + merged }, onMain).gate()).errors).toEqual(errors);
  });
});
