import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { OutputReader } from "../../../src/runners/formats/output.ts";
import { listed, naming, read } from "./support.ts";

describe("TAP", () => {
  it.each([
    ["plain lines", "> npm test\nokay\nok - a\nnot ok - b\nok - a", ["passed a", "failed b", "passed a"]],
    [
      "tape's headings",
      "TAP version 13\n# adds\nok 1 equal\n# trims\nnot ok 2 equal\n1..2\n",
      ["passed adds > equal", "failed trims > equal"],
    ],
    ["comments that are no headings", "TAP version 13\nnot ok 1 a\n# why\nok 2 b\n1..2\n", ["failed a", "passed b"]],
    ["no names", "ok\nnot ok\nok 3\n", ["passed test 1", "failed test 2", "passed test 3"]],
    [
      "directives",
      "ok 1 a #12 # SKIP\nnot ok 2 b # todo\nok 3 c \\# SKIP # time=2ms",
      ["skipped a #12", "skipped b", "passed c # SKIP"],
    ],
    [
      "a TODO parent",
      "    not ok 1 - a\n    ok 2 - b\n    1..2\nnot ok 1 - p # TODO\n",
      ["skipped p > a", "skipped p > b"],
    ],
    ["a subtest announced from inside", "    # Subtest: p\n    ok - a\n    1..1\nok - p\n", ["passed p > a"]],
    ["braces", "1..1\nok 1 - p # time=1ms {\n    1..1\n    ok 1 - a\n}\n", ["passed p > a"]],
    ["paths", "ok - /tmp/my shop/a file:///tmp/my%20shop/b /tmp/my shopping", ["passed a b /tmp/my shopping"]],
    ["a check named after a file", "ok - README.md\nnot ok - test/a.js\n", ["passed README.md", "failed test/a.js"]],
    [
      "several runners",
      "ok - a\n1..1\nok - b\nok 1 c\n1..1\nTAP version 13\n1..1\nok 1 d\n1..1\nok 1 e\n",
      ["passed a", "passed b", "passed c", "passed d", "passed e"],
    ],
    ["a plan after a script's own lines", "ok - a\n1..2\nok 1 b\nok 2 c\n", ["passed a", "passed b", "passed c"]],
    ["the work printing ok", "ok 1 a\nok\nok then\nok 2 b\n1..2\n", ["passed a", "passed b"]],
    [
      "a print amid subtests",
      "# Subtest: p\n    ok 1 - a\nok - hi\n    1..1\nok 1 - p\nok - hi\n1..1\n",
      ["passed p > a"],
    ],
    [
      "results quoted in YAML",
      "not ok 1 a\n  ---\n  error: |-\n    ok 1 - b\n    === RUN   TestX\n  ...\n",
      ["failed a"],
    ],
    ["a directive after a long name", `ok - ${"x".repeat(99_999)} # SKIP`, [expect.stringMatching(/^skipped x+$/)]],
    ["nothing that it knows", "all good\n    ok\n", []],
  ])("reads %s", (_, text, cases) => {
    const report = read(text);
    expect(listed(report)).toEqual(cases);
    expect(report.faults).toEqual([]);
  });

  it.each([
    ["ok 1 a\nBail out! no database\n", "the run bailed out: no database"],
    ["1..2\nok 1 a\n", "2 results planned, but 1 reported"],
    ["1..1\nok 1 a\nok 2 b\n", "1 result planned, but 2 reported"],
    ["ok 1 a\n1..1\nok 2 b\n", "1 result planned, but 2 reported"],
    ["1..1\nok 1 a\nnot ok\n", "1 result planned, but 2 reported"],
    ["TAP version 13\nok 1 a\n", "no plan (1..N) came, so the run may have ended early"],
    ["    1..2\n    ok 1 a\nok 1 p\n", "p: 2 results planned, but 1 reported"],
    ["    ok 1 a\nnot ok 1 p\n", "p failed"],
    ["# Subtest: p\n    ok 1 a\n", "p failed: it never ended"],
    ['not ok 1 p "before all" hook\n  no database\n1..1\n', 'p "before all" hook failed: no database'],
  ])("finds the fault in %j", (text, fault) => {
    expect(read(text)).toMatchObject({ faults: [fault], passedParents: [] });
  });

  it("lists a parent as passed only if all its leaves passed", () => {
    expect(read("    ok 1 a\nok 1 p\n    ok 1 a\n    ok 2 b # SKIP\nok 2 q\n").passedParents).toEqual(["p"]);
  });

  it.each([
    ["  ---\n    operator: equal\n    expected: 2\n    actual:   1\n  ...\n", "expected: 2\nactual: 1"],
    ['    ---\n    error:\n        name: "Error"\n        message: "bad"\n    ...\n', "bad"],
    ["  bad /tmp/my shop/a.js\n      at run (a.js:1:2)\n# tests 1\n", "bad a.js"],
  ])("takes the detail from %j", (text, detail) => {
    expect(read(`not ok 1 a\n${text}`).cases[0].detail).toBe(detail);
  });

  it("reads the same wherever the chunks end", () => {
    const bytes = Buffer.from("\ufeff\x1b[32mok\x1b[0m 1 - żółć 🙂\r\nnot ok 2 - b\u2028c\r\n1..2\r\n");
    const property = fc.property(fc.integer({ min: 1, max: 20 }), (size) => {
      const reader = new OutputReader(naming);
      for (let at = 0; at < bytes.length; at += size) reader.write(bytes.subarray(at, at + size), "stdout");
      expect(listed(reader.end())).toEqual(["passed żółć 🙂", "failed b c"]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("limits", () => {
  it.each([
    ["one line", "", "x"],
    ["a YAML block", "  ---\n  error: |-\n", `    ${"x".repeat(200)}\n`],
    ["comments", "", `# ${"x".repeat(200)}\n`],
  ])("reads on after a flood of %s that is larger than a report may be", (_, start, unit) => {
    const reader = new OutputReader(naming);
    const megabyte = Buffer.from(unit.repeat(2 ** 20 / unit.length));
    reader.write(Buffer.from(`not ok 1 a\n${start}`), "stdout");
    for (let count = 0; count < 105; count++) reader.write(megabyte, "stdout");
    reader.write(Buffer.from("\nok 2 b\n"), "stdout");
    const report = reader.end();
    expect(listed(report)).toEqual(["failed a", "passed b"]);
    expect(JSON.stringify(report).length).toBeLessThan(2000);
  });

  it.each([
    ["100 MB", `ok - ${"x".repeat(8000)}\n`, 14_000],
    ["100 levels", `${"    ".repeat(101)}ok 1 - a\n`, 1],
  ])("refuses at the end, past %s", (limit, line, times) => {
    const reader = new OutputReader(naming);
    for (let count = 0; count < times; count++) reader.write(Buffer.from(line), "stdout");
    expect(() => reader.end()).toThrow(limit);
  });

  it("counts the faults past the first thousand", () => {
    expect(read("1..1\n".repeat(1030)).faults.slice(1000)).toEqual(["and 30 more faults"]);
  });
});

it.each([
  ["1..3\nok 1 a\nok 2 b\nok 2 b\n", ["the result number 2 is reported twice"]],
  ["ok 1 a\nok 5 b\n1..2\n", ["the result number 5 is outside the plan"]],
  ["1..2\nok 2 b\nok 1 a\n", []],
  ["5..6\nok 5 a\nok 6 b\n", []],
])("the numbers of %j give the faults %j", (output, faults) => {
  expect(read(output).faults).toEqual(faults);
});
