import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { annotationsOf } from "../../../src/report/annotations.ts";
import { Repository } from "../../support/repository.ts";
import { check, lacksPackage, lacksProgram, swap } from "./support.ts";

/** The two differences are far from the start and from each other. */
const KEYS = Array.from({ length: 40 }, (_, at) => `"k${at + 10}": ${at}`);
const BILL = `{${[...KEYS.slice(0, 20), '"k29x": 111', ...KEYS.slice(20), '"total": 333'].join(", ")}}`;
const WRONG = swap("111", "222", "333", "444");
const DIFF = /^[-+] +"?k29x"?: (111|222),?\n[-+] +"?k29x"?: (111|222),?\n.*^[-+] +"?total"?: 333/ms;

const javascript = (head, assertion) => ({
  "src/bill.js": `exports.bill = () => (${BILL});\n`,
  "test/bill.test.js": `${head}
const { bill } = require("../src/bill.js");
it("bills", () => {\n  ${assertion}\n});\nit("exists", () => {});\n`,
});
const WITH_EXPECT = javascript("", `expect(bill()).toEqual(${BILL});`);

const NODE = {
  run: "node --test test/bill.test.js",
  files: javascript('const { it } = require("node:test");', `require("node:assert").deepStrictEqual(bill(), ${BILL});`),
};
const JEST = {
  run: "jest",
  files: { ...WITH_EXPECT, "package.json": "{}" },
};

describe.concurrent("an assertion's diff keeps its lines", () => {
  const inSuite = async ({ run, files }, change) => (await check(files, change, ["--test", run])).findings;

  it("where node:test fails in a suite, and where the test was changed to agree", async () => {
    expect(await inSuite(NODE, { "src/bill.js": WRONG })).toMatchObject([
      { code: "suite", message: expect.stringMatching(DIFF) },
    ]);
    expect(await inSuite(NODE, { "src/bill.js": WRONG, "test/bill.test.js": WRONG })).toMatchObject([
      { code: "expectation-changed", message: expect.stringMatching(DIFF) },
    ]);
  });

  it.skipIf(lacksPackage("vitest"))("where Vitest fails in a suite", async () => {
    const [{ message }] = await inSuite({ run: "vitest run --globals", files: WITH_EXPECT }, { "src/bill.js": WRONG });
    expect(message).toMatch(DIFF);
  });

  it.skipIf(lacksPackage("jest"))("where Jest's own diff is longer than an excerpt", async () => {
    const [{ message }] = await inSuite(JEST, { "src/bill.js": WRONG });
    expect(message).toMatch(DIFF);
  });

  async function verified({ run, files }, code = "src/bill.js") {
    const config = { ".loop-cycle/loop.yml": "version: 1\ngoal: Bill\ncheckpoints: {}\n" };
    const repository = Repository.with({ ...files, ...config, [code]: WRONG(files[code]) });
    await repository.cli(["new", "bill", "--scope", "src/**", "--deliverable", "A bill", "--test", run, "--adopt"]);
    return { repository, ...(await repository.judge(["verify", "bill"])) };
  }

  it("in every view of a contract's failure", async () => {
    const { repository, report, rows, out } = await verified(NODE);
    const diff = /^ *\+ +k29x: 222,\n *- +k29x: 111,$/m;
    expect((await repository.cli(["verify", "bill"])).stdout).toMatch(diff);
    expect(annotationsOf(report, rows)[0].message).toMatch(diff);
    expect(/```diff\n.*?```/s.exec(fs.readFileSync(path.join(out, "summary.md"), "utf8"))?.[0]).toMatch(diff);
    const page = await repository.cli(["ledger", "show", path.join(out, "ledger.jsonl"), "--format", "html"]);
    expect(page.stdout.replace(/<\/?(ins|del)>/g, "")).toMatch(diff);
  });

  it.skipIf(lacksPackage("jest"))("in a contract under Jest", async () => {
    expect((await verified(JEST)).found("verifier")[0].message).toMatch(DIFF);
  });

  it.skipIf(lacksPackage("vitest"))("in a contract under Vitest, whose message abridges the values", async () => {
    const { found } = await verified({ run: "vitest run --globals", files: WITH_EXPECT });
    expect(found("verifier")[0].message).toMatch(DIFF);
  });

  it.skipIf(lacksProgram("pytest", "--version"))("in a contract under pytest", async () => {
    const files = {
      "src/bill.py": `def bill():\n    return ${BILL}\n`,
      "conftest.py": "",
      "tests/test_bill.py": `from src.bill import bill\n\ndef test_bills():\n    assert bill() == ${BILL}\n`,
    };
    const { found } = await verified({ run: "pytest", files }, "src/bill.py");
    expect(found("verifier")[0].message).toMatch(/Differing items:\n.*^ +\{'total': 444\} != \{'total': 333\}$/ms);
  });
});
