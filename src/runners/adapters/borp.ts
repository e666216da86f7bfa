import { reporterPath } from "../reporter.ts";
import { ifDependency, isProgram, type TestRunner } from "../runner.ts";
import { JAVASCRIPT_TESTS } from "../test-files.ts";
import { NODE_REPORTER } from "./node-test.ts";

/** A front end to node:test. */
export const borp: TestRunner = {
  name: "borp",
  language: "javascript",
  detect: ifDependency("borp", "borp"),
  tests: JAVASCRIPT_TESTS,
  settings: /(^|\/)\.borp\.ya?ml$/,
  isAt: isProgram(/^borp$/),
  drops: /^(--watch|-w)$/,
  dropsWithValue: /^(--reporter(=|$)|-r$)/,
  verifier: { flags: () => ["--reporter=tap"] },
  suite: {
    flags: () => [`--reporter=${reporterPath("borp")}`],
    reporter: NODE_REPORTER,
    select: (files) => files,
    isolatesFiles: () => true,
  },
};
