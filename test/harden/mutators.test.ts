import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { unifiedDiff } from "../../src/harden/diff.ts";
import { belongsToTests } from "../../src/runners/test-files.ts";
import { grammarFor } from "../../src/syntax/languages.ts";
import { applied, editsOf } from "../../src/syntax/mutators.ts";
import { parse } from "../../src/syntax/syntax.ts";
import { Repository } from "../support/repository.ts";
import { holds } from "../support/seeded.ts";

async function mutantsOf(path, text) {
  return editsOf(await parse(grammarFor(path, text), path, text)).map((edit) => applied(text, edit));
}

const inGo = (body) => `package p\nfunc f() {\n${body}\n}\n`;
const inRust = (body) => `fn f() {\n${body}\n}\n`;

describe("mutants", () => {
  it.each([
    ["a.js", "let x = a < b", ["let x = a <= b", "let x = a >= b"]],
    ["a.js", "let x = a+-b", ["let x = a- -b", "let x = a+b"]],
    ["a.js", "if (a) f(); else;", ["if (true) f(); else;", "if (false) f(); else;", "if (a) ; else;"]],
    ["a.js", "while (!a);", ["while (false);", "while (a);"]],
    ["a.js", "let x = [0xff, 9n]", ["let x = [0x100, 9n]", "let x = [0xff, 10n]"]],
    ["a.js", "let x = [.5, 1_000e3]", ["let x = [1.5, 1_000e3]", "let x = [.5, 1001e3]"]],
    ["a.js", "\uFEFFlet x = true", ["\uFEFFlet x = false"]],
    ["a.jsx", "let x = <p>a + 1 {a && b}</p>", ["let x = <p>a + 1 {a || b}</p>"]],
    ["a.ts", "let x: 1 | true = <T>a! ?? b", ["let x: 1 | true = <T>a! && b"]],
    ["bin/a", "#!/usr/bin/env python3\nx = True", ["#!/usr/bin/env python3\nx = False"]],
    ["a.py", "x = a is not b", ["x = a is b"]],
    ["a.py", "x = a in b", ["x = a not in b"]],
    ["a.py", "x += y\r\n", ["pass\r\n", "x -= y\r\n"]],
    ["a.py", "x = a if(b)else c", ["x = a if True else c", "x = a if False else c"]],
    ["a.go", inGo("x++"), ["", "x--"].map(inGo)],
    ["a.go", inGo("if y := g(); y {}"), ["true ||", "false &&"].map((c) => inGo(`if y := g(); ${c} (y) {}`))],
    ["a.go", inGo("x := a**p"), [inGo("x := a/ *p")]],
    ["a.go", inGo("x := true // on\ng()"), ["x := false // on\ng()", "x := true // on\n"].map(inGo)],
    ["a.go", inGo("for range n { g() }"), [inGo("for range n {  }")]],
    ["a.rs", inRust("g(); t.0"), [inRust(" t.0")]],
    ["a.rs", inRust('println!("a");'), [inRust("")]],
    ["a.rs", inRust("let r = a..1u8;"), ["let r = a..=1u8;", "let r = a..2u8;"].map(inRust)],
  ])("%s: %j", async (path, text, expected) => {
    expect(await mutantsOf(path, text)).toEqual(expected);
  });

  it.each([
    [
      "a.js",
      `"use strict";\nimport a from "b";\nrequire("c");\n// 1 + 1\nlet s = "a < 1" + \`b > 2\`, r = /a+1/; /* f(); */`,
    ],
    [
      "a.ts",
      "type A = 1 | -2;\ninterface B { c: true }\ndeclare const d: 3;\nlet e: Array<4>;\nexport type { F } from 'f';",
    ],
    ["a.py", `"""1 + 1"""\nimport a\n# f(1)\ndef f(a: Literal[1]) -> Literal[True]:\n    'a < b'\n    ...\n`],
    ["a.go", 'package p\nimport "a"\n// 1 + 1\ntype T [3]int\nvar s = `a < 1`\nfunc f() { return }\n'],
    [
      "a.rs",
      'use a::b;\n/// 1 + 1\n#[repr(align(8))]\nstruct S([u8; 3]);\nconst S: &str = r#"a < "1""#;\nfn f() { if let A = b {} }',
    ],
    ["a.rs", "#[cfg(test)]\nmod t { fn a() { g(1); } }\n#[tokio::test]\nasync fn b() { g(1); }"],
    ["a.rs", "#![cfg(all(unix, test))]\nfn a() { g(1); }"],
    ["a.js", "let x = 1 +* ) 2"],
  ])("%s: leaves alone %j", async (path, text) => {
    expect(await mutantsOf(path, text)).toEqual([]);
  });

  it("takes code that is only for other builds than tests", async () => {
    expect(await mutantsOf("a.rs", "#[cfg(not(test))]\nconst A: u8 = 1;")).toHaveLength(1);
  });

  it("knows test files by their names", () => {
    const tests = ["a_test.go", "src/a.test.ts", "a.spec.js", "test_a.py", "tests/a.rs", "src/tests.rs", "conftest.py"];
    expect(tests.filter(belongsToTests)).toEqual(tests);
    expect(["src/latest.go", "contest/a.py", "src/testing.ts"].filter(belongsToTests)).toEqual([]);
  });

  it.each(["diff.ts", "status.ts"])("makes only code that parses, from our own %s", async (name) => {
    const mutants = await mutantsOf(
      name,
      fs.readFileSync(new URL(`../../src/harden/${name}`, import.meta.url), "utf8"),
    );
    const { transformSync } = await import("esbuild");
    expect(mutants.length).toBeGreaterThan(20);
    for (const mutant of mutants) transformSync(mutant, { loader: "ts" });
  });
});

it.each([
  ["a.js", "join(' ')", "join('')", false],
  ["a.py", "for a in b:\n  f()\n  g()\n", "for a in b:\n  f()\ng()\n", false],
  ["a.py", "if a:\n  f(1,2)\n", "if a:  # why\n    f(1, 2)\n", true],
])("tells layout from behaviour in %s: %j and %j", async (path, one, other, same) => {
  const behaviourOf = async (text) => (await parse(grammarFor(path), path, text)).behaviour;
  expect((await behaviourOf(one)) === (await behaviourOf(other))).toBe(same);
});

it("writes diffs that git applies", () => {
  const repository = Repository.with({});
  const text = fc
    .array(fc.constantFrom("a\n", "b\n", "\n", "c\r\n", "d"), { maxLength: 8 })
    .map((lines) => lines.join(""));
  const name = fc.constantFrom("a.js", 'é "b"\t.js');
  holds(
    fc.property(name, text, text, text, text, (file, start, old, changed, end) => {
      fc.pre(old !== changed);
      const [before, after] = [start + old + end, start + changed + end];
      repository.write({ [file]: before, patch: unifiedDiff(file, before, after) });
      repository.git("apply", "--whitespace=nowarn", "patch");
      expect(repository.read(file)).toBe(after);
    }),
    60,
  );
});
