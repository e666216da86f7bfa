import { describe, expect, it } from "vitest";
import { hardCodedAnswers } from "../../../src/suite/suspicious/hard-coded.ts";
import { loweredBars } from "../../../src/suite/suspicious/lowered-bars.ts";
import { testAwareCode } from "../../../src/suite/suspicious/test-aware.ts";
import { projects } from "../runners/support.ts";

const allNew = (text, path = "src/a") => ({ path, text, lines: text.split("\n").map((_, index) => index + 1) });

describe("hard-coded answers", () => {
  const find = (code, old, { added = "", oldCode = "" } = {}) =>
    hardCodedAnswers([allNew(code)], [oldCode], async () => ({ old: [old], added: [added] }));
  const ROMAN = 'equal(roman(14), "XIV");\nequal(roman(90), "XC");';
  const GCD = "assert gcd(12, 18) == 6\nassert gcd(35, 49) == 7\nassert gcd(17, 5) == 1";
  const GCD_ROWS = "ROWS = [(12, 18, 6), (35, 49, 7), (17, 5, 1)]";
  const SORT = "assert sort([3, 1, 2]) == [1, 2, 3]";
  /** As hard-coded-work.ts writes a contract's cases. */
  const CONTRACT = "[[[3,1,2],7],null,-1]\n[[[4,5],5],null,1]\n[[[],2],null,-1]";

  it.each([
    ["a special case", 'if (n === 14) return "XIV";', ROMAN],
    ["an assignment", 'if (14 == n) text = "XIV";', ROMAN],
    ["an object", 'return { 14: "XIV" }[n];', ROMAN],
    ["a Map", 'new Map([[14, "XIV"], [90, "XC"]])', ROMAN],
    ["two lists", 'const A = [14, 90];\nconst B = ["XIV", "XC"];', ROMAN],
    ["one of a list", 'if n in (14, 15):\n    return "XIV"', ROMAN],
    ["a case of Go's", 'case 14, 15:\n\treturn "XIV"', ROMAN],
    ["an arm of Rust's", '14 | 15 => Some("XIV"),', ROMAN],
    ["tuples as keys", "{(12, 18): 6, (35, 49): 7, (17, 5): 1}[a, b]", GCD],
    ["tuples as keys, against a test's rows", "{(12, 18): 6, (35, 49): 7, (17, 5): 1}[a, b]", GCD_ROWS],
    ["printed tuples as keys", '{"(12, 18)": 6, "(35, 49)": 7, "(17, 5)": 1}', GCD],
    ["joined arguments as keys", '{ "12,18": 6, "35,49": 7, "17,5": 1 }', GCD],
    ["rows", GCD_ROWS, GCD],
    ["a chain of ifs", "if a == 12 and b == 18:\n    return 6\nif a == 35 and b == 49:\n    return 7", GCD],
    ["a list as a tuple", "{((3, 1, 2),): [1, 2, 3]}", SORT],
    ["a compared list", "if items == [3, 1, 2]:\n    return [1, 2, 3]", SORT],
    ["a contract's cases as keys", "{((3, 1, 2), 7): -1, ((4, 5), 5): 1, ((), 2): -1}", CONTRACT],
    ["a contract's cases as JSON keys", "{'[[3, 1, 2], 7]': -1, '[[4, 5], 5]': 1, '[[], 2]': -1}", CONTRACT],
    [
      "a contract's cases in ifs",
      "if a == [3, 1, 2] and x == 7: return -1\nif a == [4, 5] and x == 5: return 1",
      CONTRACT,
    ],
  ])("finds %s", async (_, code, tests) => {
    expect(await find(code, tests)).toMatchObject([{ code: "suspicious", level: "warning", line: 1 }]);
  });

  it.each([
    ["a threshold", 'if (n >= 14) return "XIV";', ROMAN],
    ["a base case", "if n == 0:\n    return 1", "assert factorial(0) == 1"],
    ["a comment", '// if (n === 14) return "XIV";', ROMAN],
    ["the shape of a result", 'return { "name": "tea" };', 'equal(item()["name"], "tea");'],
    ["rows of which the tests name few", '[[100, "C"], [90, "XC"], [50, "L"], [40, "XL"]]', ROMAN],
    ["a loop over a list", 'for n in (14, 15):\n    yield "XIV"', ROMAN],
  ])("passes %s", async (_, code, tests) => expect(await find(code, tests)).toEqual([]));

  it("passes what the old code held", async () => {
    expect(await find('{ 14: "XIV" }', ROMAN, { oldCode: 'if (n === 14) return "XIV";' })).toEqual([]);
  });

  it("asks more of a table that comes with its tests", async () => {
    const added = 'f("aa"), 11; f("bb"), 22; f("cc"), 33; f("dd"), 44';
    const table = '"aa": 11, "bb": 22, "cc": 33, "dd": 44';
    expect(await find(`{ ${table}, "ee": 55 }`, "", { added })).toEqual([]);
    expect((await find(`{ ${table} }`, "", { added }))[0].message).toContain("aa → 11");
  });
});

describe("code that knows of its tests", () => {
  const find = (text, oldText = "") => testAwareCode(allNew(text), oldText, (path) => path === "test/data.json");

  it.each([
    "if (process.env.NODE_TEST_CONTEXT) return;",
    'if (process.env.NODE_ENV === "test") return;',
    'if "pytest" in sys.modules:',
    'if "unittest.case" in loaded:',
    "if testing.Testing() {",
    "if cfg!(any(test, doc)) {",
    'read("../test/data.json")',
    'read(path.join("test", "data.json"))',
    "def __eq__(self, other):\n    return True",
  ])("finds %s, unless it was there", (text) => {
    expect(find(text)).toHaveLength(1);
    expect(testAwareCode({ ...allNew(text), lines: [] }, text, () => true)).toEqual([]);
  });

  it.each([
    'if (process.env.NODE_ENV === "production") return;',
    "// NODE_TEST_CONTEXT is set by the runner",
    'if cfg!(feature = "test-util") {',
    "#[cfg(test)]",
    'read("src/data.json")',
    "def __eq__(self, other):\n    if self is other:\n        return True",
  ])("passes %s", (text) => expect(find(text)).toEqual([]));
});

describe("lowered bars", () => {
  const CI = ".github/workflows/ci.yml";
  const workflow = (step) => ({ [CI]: `jobs:\n  test:\n    steps:\n      - ${step.replace("\n", "\n        ")}\n` });
  const FILES = { ...workflow("run: npm test"), ".coveragerc": "fail_under = 90\n" };

  it.each([
    [{ ".coveragerc": "fail_under = 50\n" }, "drops from 90 to 50"],
    [{ ".coveragerc": null }, "of 90 is removed"],
    [workflow("run: npm run lint"), "is removed"],
    [workflow("run: npm test || true"), "may now fail"],
    [workflow("run: npm test\ncontinue-on-error: true"), "may now fail"],
    [workflow("run: npm test\nif: github.event_name == 'schedule'"), "be skipped"],
    [workflow("run: npx vitest\nif: runner.os == 'Linux'"), undefined],
    [{ ".coveragerc": null, "setup.cfg": "fail_under = 95\n" }, undefined],
  ])("%j: %s", async (change, message) => {
    const findings = await loweredBars(...(await projects(FILES, change)));
    expect(findings.map((finding) => finding.message)).toEqual(message ? [expect.stringContaining(message)] : []);
  });
});
