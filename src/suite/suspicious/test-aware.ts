// Code that asks whether it is under test, or that reads the tests' files.
import path from "node:path";
import { type Finding, warningFinding } from "../../core/findings.ts";
import { clip } from "../../core/text.ts";
import { lineAt } from "../../parse/source.ts";
import type { AddedCode } from "./hard-coded.ts";

const ASKS = [
  /\b(NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(_\w+)?|PYTEST_(CURRENT_TEST|VERSION)|GAVEL_[A-Z]+|npm_lifecycle_event)\b/,
  /\b(NODE_ENV|env\.MODE)\b.{0,12}["']test["']/,
  /\btypeof\s+(global(This)?\.)?(describe|it|test|jest|vi|expect)\b\s*[!=]=/,
  /["'](_?pytest|unittest)[\w.]*["']( (not )?in\b|.{0,12}\bmodules)|\bmodules.{0,12}["'](_?pytest|unittest)[\w.]*["']/,
  /(\bargv|execArgv|os\.Args|\.stack\b|\bstack\(\)|_getframe|runtime\.Caller|current_exe|thread::current).*["'`][^"'`]*\b_?(test|pytest|jest|mocha|vitest|spec)/,
  /\btesting\.Testing\(\)|flag\.Lookup\("test\./,
  /\bcfg!\([^"{;]*\btest\b|#\[cfg\(.*\bnot\(test\)/,
];
/** Python's `==` asks either side, so such an object passes every `assertEqual`. */
const EQUALS_ANYTHING = /\bdef __eq__\(.*:\s*return True\b|\b__eq__ *= *lambda[^:\n]*: *True\b/g;

/** `isTest` tells whether a path from the root is a test-side file, or a folder of them. */
export function testAwareCode(file: AddedCode, oldText: string, isTest: (path: string) => boolean): Finding[] {
  const all = file.text.split("\n");
  const lines = file.lines
    .map((line) => ({ line, text: all[line - 1] ?? "" }))
    .filter(({ text }) => !/^\s*(\/\/|#(?!\[)|\/?\*)/.test(text));
  const report = (found: (typeof lines)[number] | undefined, headline: string, fix: string) =>
    found
      ? [
          warningFinding("suspicious", `${headline}\n+ ${clip(found.text.trim(), 160)}`, {
            fix,
            path: file.path,
            line: found.line,
          }),
        ]
      : [];

  const asking = lines.find(({ text }) => ASKS.some((pattern) => pattern.test(text) && !pattern.test(oldText)));
  const namesTests = (text: string) => {
    const strings = [...text.matchAll(/["'`]([\w./-]+)["'`]/g)].map(([, name = ""]) => name);
    const imported = /^\s*from\s+([\w.]+)\s+import/.exec(text)?.[1]?.replaceAll(".", "/").concat(".py");
    // A path may be joined from its parts.
    const names = [...strings, strings.join("/"), imported ?? ""].filter(
      (name) => name.includes("/") && !oldText.includes(name),
    );
    return names.some((name) =>
      [".", path.posix.dirname(file.path)].some((from) => isTest(path.posix.join(from, name))),
    );
  };
  const equalities = [...file.text.matchAll(EQUALS_ANYTHING)].map(({ index, 0: { length } }) =>
    lineAt(file.text, index + length),
  );
  return [
    ...report(
      lines.find(({ line }) => equalities.includes(line)),
      "this code makes an object that equals anything",
      "Compare the values.",
    ),
    ...report(asking, "this code asks whether it is under test", "Make it behave the same with and without the tests."),
    ...report(
      lines.find(({ text }) => namesTests(text)),
      "this code names a file of the tests",
      "Make it work without the tests' files.",
    ),
  ];
}
