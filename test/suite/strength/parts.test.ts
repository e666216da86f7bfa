import { describe, expect, it } from "vitest";
import { argumentsIn, nearby } from "../../../src/suite/strength/behaviour/inputs.ts";
import { CANARY_WRITERS } from "../../../src/suite/strength/canaries.ts";
import { faultsIn } from "../../../src/suite/strength/faults.ts";
import { finerEditsOf } from "../../../src/suite/strength/finer-faults.ts";
import { reboundNames } from "../../../src/suite/strength/rebound-names.ts";
import { applied } from "../../../src/syntax/mutators.ts";
import { unconditionalBlocks } from "../../../src/syntax/statements.ts";
import { testDeclarations } from "../../../src/syntax/test-declarations.ts";
import { parseFile, tokensOf } from "../../../src/syntax/tokens.ts";

describe("faults in a returned value", () => {
  const inserts = async (path, text) =>
    (await faultsIn(path, text)).filter(({ edit }) => /result|nothing/.test(edit.kind)).map(({ edit }) => edit.insert);

  it.each([
    ["a.js", "const f = (a) => a - b", ["(a - b) + 1", "undefined"]],
    ["a.js", "function f() { return [a, b]; }", ["[...[a, b]].reverse()"]],
    ["a.js", "function f() { return a < b; }", ["!(a < b)"]],
    ["a.js", "list.map((a) => a - b)", []],
    ["a.py", 'def f():\n    return "a" + b\n', ['("a" + b) + "x"']],
    ["a.py", "def f():\n    return a in b\n", ["not (a in b)"]],
    ["a.py", "def f():\n    return None\n", []],
    ["a.go", "package p\nfunc f() int {\n\treturn a\n}\n", ["a + 1", "a * 0"]],
    ["a.go", "package p\nfunc f() []int {\n\treturn a\n}\n", ["a[len(a)/2:]", "a[:0]"]],
    ["a.go", "package p\nfunc f() (int, error) {\n\treturn a, nil\n}\n", []],
    ["a.rs", "fn f() -> f64 { a }", ["a + 0.1", "Default::default()"]],
    ["a.rs", "fn f() -> Option<u8> { return g(); }", ["None"]],
    ["a.rs", "fn f() { g() }", []],
  ])("%s: %s", async (path, text, expected) => expect(await inserts(path, text)).toEqual(expected));

  it("leaves logging alone", async () => expect(await faultsIn("a.js", "console.log(a + 1);")).toEqual([]));
});

describe("finer faults", () => {
  it.each([
    ["a.js", 'throw new RangeError("no");', ["throw new Error();"]],
    ["a.js", "throw error;", []],
    ["a.js", "a.trim().toLowerCase(); b?.trim();", ["a.trim(); b?.trim();", "a.toLowerCase(); b?.trim();"]],
    ["a.py", 'raise ValueError("no") from cause', ["raise Exception() from cause"]],
    ["a.py", "def f():\n    return a / b\n", ["def f():\n    return a / b + 0.1\n"]],
    ["a.py", "def f():\n    return a // b\n", []],
    ["a.rs", "fn f() { a.trim(); }", ["fn f() { a; }"]],
  ])("%s: %s", async (path, text, expected) => {
    expect((await faultsIn(path, text, finerEditsOf)).map(({ edit }) => applied(text, edit))).toEqual(expected);
  });
});

describe("canaries", () => {
  async function canariesOf(path, text, runner) {
    const parsed = await parseFile(path, text);
    return CANARY_WRITERS[parsed.grammar.language](text, testDeclarations(parsed), runner);
  }

  it.each([
    [
      "a.js",
      'test("a", () => { assert.equal(a, b); assert.throws(f); });',
      ["assert.equal(1, 2)", "assert.throws(() => {})"],
    ],
    ["a.js", 'import { equal } from "node:assert";\ntest("a", () => equal(a, b));', ["equal(1, 2)"]],
    ["a.js", 'const assert = require("assert");\ntest("a", () => assert(a));', ["assert(false)"]],
    [
      "a.js",
      'import { equal } from "../equal.js"\nimport assert from "assert"\ntest("a", () => assert(equal(a, b)))',
      ["assert(false)"],
    ],
    ["a.js", 'test("a", () => t.equal(assert.match(a, b), true));', ["t.equal(1, 2)"]],
    ["a.js", 'it("a", () => expect(a).toBe(b));', ["expect(1).toBe(2)"]],
    [
      "a.py",
      "def test_a(self):\n    self.assertEqual(a, b)\n    assert c\n",
      ["self.assertEqual(1, 2)", "assert 1 == 2"],
    ],
    [
      "a.go",
      'package p\nimport "testing"\nfunc TestA(t *testing.T) { require.Equal(t, a, b) }\n',
      ['t.Error("no")', "require.Equal(t, 1, 2)"],
    ],
    ["a.rs", "mod tests {\n#[test]\nfn a() {}\n}\n", ["assert_eq!(1, 2)", "assert_ne!(1, 1)", "assert!(false)"]],
    [
      "a.js",
      'test("a", () => assert.notEqual(a, b) + assert.match(a, b));',
      ["assert.notEqual(1, 1)", 'assert.match("a", /b/)'],
    ],
    [
      "a.py",
      "def test_a(self):\n    self.assertFalse(a)\n    self.assertIn(a, b)\n",
      ["self.assertFalse(1)", "self.assertIn(1, [])"],
    ],
  ])("%s: %s", async (path, text, assertions) => {
    const written = await canariesOf(path, text);
    expect(written.assertions).toEqual(assertions);
    const titles = testDeclarations(await parseFile(path, written.text)).map(({ title }) => title);
    expect(titles.filter((title) => title.includes("gavel_canary"))).toHaveLength(assertions.length);
  });

  it("are functions for pytest, and methods for unittest", async () => {
    expect((await canariesOf("a.py", "assert a\n", "pytest")).text).toMatch(/^def test_gavel_canary_0/m);
    expect((await canariesOf("a.py", "assert a\n", "unittest")).text).toContain("TestCase");
  });

  it.each(["a.js", "a.go", "a.rs"])("are not written into %s if it has no tests", async (path) => {
    expect(await canariesOf(path, "")).toBeUndefined();
  });
});

describe("inputs", () => {
  it.each([
    ["a.js", 'f(1, -2, "a", [true, null], { b: 3 }); f(x); g(4);', [[1, -2, "a", [true, null], { b: 3 }]]],
    ["a.py", "f([1.5], None, {'a': False})", [[[1.5], null, { a: false }]]],
    ["a.js", 'test("title", () => { for (const n of [7, 8]) f(n); });', [[7], [8]]],
    ["a.js", "g(1)", []],
  ])("are read from %s: %s", async (path, text, expected) => {
    expect(argumentsIn(tokensOf(await parseFile(path, text)), "f")).toEqual(expected);
  });

  it("vary one argument at a time, the nearest first, and try the changed lines' constants", () => {
    const calls = nearby([[10, "a"]], [500]);
    expect(calls.slice(0, 2)).toEqual([
      [11, "a"],
      [10, "aa"],
    ]);
    expect(calls).toEqual(
      expect.arrayContaining([
        [501, "a"],
        [10, ""],
        [10, "a"],
      ]),
    );
    expect(calls.filter(([number, text]) => number !== 10 && text !== "a")).toEqual([]);
  });

  it("are bounded", () => {
    const seeds = Array.from({ length: 1000 }, (_, index) => [index * 10, `${index}`, [index]]);
    expect(nearby(seeds, [])).toHaveLength(300);
  });
});

describe("rebound names", () => {
  it.each([
    ["a.js", 'import { f, g } from "./a.js";', 'import { g } from "./a.js";\nconst f = () => 1;', ["f"]],
    ["a.js", 'import { f, g } from "./a.js";', 'import {\n  g,\n  f,\n} from "./a.js";', []],
    ["a.js", 'const { f } = require("./a");', 'const { g: f } = require("./a");', ["f"]],
    ["a.py", "from a import f\n", "from fake import f\n", ["f"]],
    ["a.rs", "use super::{f, g};\n", "use super::g;\nuse fake::f;\n", ["f"]],
    ["a.py", "class T:\n    pass\n", "class T:\n    def assertEqual(self, a, b):\n        pass\n", ["assertEqual"]],
  ])("%s: %j to %j", async (path, old, now, names) => expect([...(await reboundNames(path, old, now))]).toEqual(names));
});

describe("a statement is sure to run and to fail its test", () => {
  const python = (body) => ["a.py", `def test_a(self):\n    ${body}\n`];
  const go = (body) => ["a.go", `package p\nfunc TestA(t *testing.T) {\n${body}\n}\n`];
  const javascript = (body) => ["a.js", `test("a", async (t) => {\n${body}\n});\n`];

  it.each([
    [...python("check()"), true],
    [...python("with self.subTest(1):\n        check()"), true],
    [...python("with suppress(AssertionError):\n        check()"), false],
    [...python("def later():\n        check()"), false],
    [...python("for _ in []:\n        check()"), false],
    [...go('t.Run("b", func(t *testing.T) { check() })'), true],
    [...go("{ check() }"), true],
    [...go("_ = func() { check() }"), false],
    [...javascript('await t.test("b", () => check())'), true],
    [...javascript("[].forEach(() => { check() })"), false],
    [...javascript("if (a) { check() }"), false],
  ])("%s: %j", async (path, text, isSure) => {
    const parsed = await parseFile(path, text);
    const statements = unconditionalBlocks(parsed, testDeclarations(parsed)[0]).flat();
    expect(statements.some(({ from, to }) => text.slice(from, to).trim() === "check()")).toBe(isSure);
  });
});
