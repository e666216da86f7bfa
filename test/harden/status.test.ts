import { expect, it } from "vitest";
import { mutantStatusOf } from "../../src/harden/status.ts";

const FAILED = [{ name: "a", status: "failed" }];
const mutantRun = (printed, { casesRun = 0, timedOut, ...execution } = {}) => ({
  passed: false,
  casesRun,
  timedOut,
  printed,
  execution: { command: "sh v.sh", cases: FAILED, faults: [], ...execution },
});
const file = (path) => ({ path, language: { js: "javascript", py: "python", go: "go", rs: "rust" }[path.slice(-2)] });

const TOP_LEVEL =
  "TypeError: no\n    at file:///w/src/a.js:2:9\n    at ModuleJob.run (node:internal/modules/esm/module_job:1:1)";

it.each([
  ["unviable", "a.go", "# m\n./a.go:5:2: declared and not used: x\nFAIL\tm [build failed]"],
  ["killed", "a.go", "--- FAIL: TestA\n    a_test.go:3: got 1\npanic: no\n\t/w/a.go:7 +0x1d"],
  ["unviable", "a.rs", "error[E0381]: used binding `x` isn't initialized"],
  ["killed", "a.rs", "thread 'a' panicked at src/a.rs:3:9:\nerror: test failed, to rerun pass `--lib`"],
  ["unviable", "a.js", "src/a.ts(1,7): error TS2322: Type 'false' is not assignable"],
  [
    "unviable",
    "a.js",
    "SyntaxError: Illegal break\n    at compileSourceTextModule (node:internal/modules/esm/utils:1:1)",
  ],
  ["killed", "a.js", "SyntaxError: Unexpected end of JSON input\n    at JSON.parse (<anonymous>)"],
  ["unviable", "src/a.js", TOP_LEVEL],
  ["unviable", "a.py", "E   ImportError: cannot import name 'RATE' from 'a'"],
  ["killed", "a.py", '  File "/w/a.py", line 3, in load\nImportError: no plugin'],
  ["unviable", "src/a.py", '  File "/w/src/a.py", line 2, in <module>\nIndexError: no'],
  ["killed", "src/a.py", '  File "/w/v.py", line 2, in <module>\n  File "/w/src/a.py", line 4, in f\nIndexError: no'],
])("%s: %s prints %j", (status, path, printed) => {
  expect(mutantStatusOf(mutantRun(printed), mutantRun(""), file(path))).toBe(status);
});

it("counts a crash at the top of a program as a kill", () => {
  const run = (command) => mutantStatusOf(mutantRun(TOP_LEVEL, { command }), mutantRun(""), file("src/a.js"));
  expect([run("node src/a.js"), run("src/a.js#f")]).toEqual(["killed", "unviable"]);
});

it.each([
  ["killed", "python3 -m shop", "shop/__main__.py", "shop/__main__.py"],
  ["killed", "python3 -m shop.cli", "shop/cli.py", "shop/cli.py"],
  ["unviable", "python3 -m shop.cli", "shop/tax.py", "shop/tax.py"],
  ["unviable", "shop/tax.py#f", "shop/tax.py", "shop/rates.py"],
])("%s: under %s, the top of %s throws for a mutant of %s", (status, command, thrower, path) => {
  const printed = `  File "/w/${thrower}", line 2, in <module>`;
  expect(mutantStatusOf(mutantRun(printed, { command }), mutantRun(""), file(path))).toBe(status);
});

it.each([
  ["unviable", "a linter stops it first", 0, "a.js\n  2:7  error  Unexpected constant condition", []],
  ["unviable", "a linter stops it last", 3, "Code style issues found in a.js", []],
  ["unviable", "one of the test files does not load", 1, "#     at f (a.js:1:2)", [{ part: "test/a.test.js" }]],
  ["killed", "a hook fails after the cases", 3, "#     at f (a.js:1:2)", [{ part: "suite" }]],
  ["killed", "it ends midway", 1, "", [{ text: "3 results planned, but 1 reported" }]],
  ["killed", "a function throws", 0, "TypeError: no\n    at f (file:///w/a.js:1:2)", []],
  ["killed", "Python throws", 0, "Traceback (most recent call last):", []],
  ["killed", "the stack overflows", 0, "thread 't::a' (7) has overflowed its stack", []],
])("%s, with no failed case: %s", (status, _, casesRun, printed, faults) => {
  const mutated = mutantRun(printed, { cases: [], casesRun, faults });
  expect(mutantStatusOf(mutated, mutantRun("", { casesRun: 3 }), file("a.js"))).toBe(status);
});

it("passes over a compiler's words that the work's own run prints too", () => {
  const printed = "error[E0308]: a test of the diagnostics";
  expect(mutantStatusOf(mutantRun(printed), mutantRun(printed), file("a.rs"))).toBe("killed");
});

it("does not count a failed build, even one that hung", () => {
  expect(mutantStatusOf(mutantRun("", { timedOut: true, buildFailed: true }), mutantRun(""), file("a.js"))).toBe(
    "unviable",
  );
});
