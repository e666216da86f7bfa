import { describe, expect, it } from "vitest";
import { CONFIG, replacing } from "../support/shop.ts";
import { BROKEN_TAX, CODE, COMMAND, TESTS, TILL } from "../support/till.ts";
import { done, FINISH, halted, independent, maker } from "./support.ts";

const OPEN = { [CONFIG]: replacing("open: [docs]", `open: [${CODE}, test]`) };
const withSuite = (ids, run) =>
  independent(ids, `suites:\n  unit: { run: ${run}, mutants: 0 }\n`).commit(TILL).commit(OPEN);
const protecting = (id, file) => ({ [CONFIG]: replacing(`[${id}.txt]`, `[${id}.txt], protects: [${file}]`) });
const BROKEN = { [CODE]: BROKEN_TAX[CODE](TILL[CODE]) };

describe.concurrent("the loop with a suite", () => {
  it("fails an attempt that bends one old test and deletes another, and gives the maker the way back", async () => {
    const bent = { ...BROKEN, [TESTS]: TILL[TESTS].replace("20)", "25)").replace(/^test\("tips.*/m, "") };
    const agent = maker([bent, { [CODE]: TILL[CODE] }], `${FINISH}\n[ $N = 1 ] || cp -R $GAVEL_NOTES/old-tests/. .`);
    expect(done(await withSuite(["a"], COMMAND).judge(["run", ...agent.args])).iterations).toBe(2);
    expect(agent.read("brief-1")).toContain(`\`\`\`sh\n${COMMAND}\n`);
    expect(agent.read("brief-2")).toMatch(
      /till.test.mjs:5: the old test "taxes a fifth" fails.*expected 20, got 25.*"tips a tenth" is gone.*Put each back/s,
    );
  });

  it("names a withheld test that fails, and none of its values", async () => {
    const repository = withSuite(["a"], COMMAND).commit(protecting("a", TESTS));
    const agent = maker([BROKEN], FINISH);
    halted(await repository.judge(["run", ...agent.args]), "spin");
    expect(agent.read("brief-2")).toContain('```text\n"taxes a fifth" fails\n```');
  });

  it("gets past the red tests of a later checkpoint, which load only after the first", async () => {
    const later = `import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
fs.readFileSync("a.txt");
test("b is made", () => assert.ok(fs.existsSync("b.txt")));
`;
    const repository = withSuite(["a", "b"], "node --test test/*.mjs").commit({ "test/b.test.mjs": later });
    const result = await repository.judge(["run", ...maker([], FINISH).args]);
    expect([done(result).iterations, result.report.findings, result.report.suites[0].cases]).toEqual([2, [], 3]);
  });
});
