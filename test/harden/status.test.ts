import { expect, it } from "vitest";
import { statusOf } from "../../src/harden/status.ts";

const trial = (printed, more) => ({ passed: false, casesRun: 0, printed, execution: { command: "sh v.sh" }, ...more });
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
  ["unviable", "src/a.py", '  File "/w/src/a.py", line 2, in <module>\nIndexError: no'],
  ["killed", "src/a.py", '  File "/w/v.py", line 2, in <module>\n  File "/w/src/a.py", line 4, in f\nIndexError: no'],
])("%s: %s prints %j", (status, path, printed) => {
  expect(statusOf(trial(printed), trial(""), file(path))).toBe(status);
});

it("counts a crash at the top of a program as a kill", () => {
  const run = (command) => statusOf(trial(TOP_LEVEL, { execution: { command } }), trial(""), file("src/a.js"));
  expect([run("node src/a.js"), run("src/a.js#f")]).toEqual(["killed", "unviable"]);
});

it("passes over a compiler's words that the work's own run prints too", () => {
  const printed = "error[E0308]: a test of the diagnostics";
  expect(statusOf(trial(printed), trial(printed), file("a.rs"))).toBe("killed");
});

it("does not count a failed build, even one that hung", () => {
  expect(statusOf(trial("", { timedOut: true, execution: { buildFailed: true } }), trial(""), file("a.js"))).toBe(
    "unviable",
  );
});
