import { ifDependency, isProgram, type TestRunner } from "../runner.ts";
import { JAVASCRIPT_TESTS } from "../test-files.ts";

/** It prints TAP, with each test's name as a comment above its assertions. It stops at the first throw. */
export const tape: TestRunner = {
  name: "tape",
  language: "javascript",
  detect: ifDependency("tape", "tape 'test/**/*.js'"),
  tests: JAVASCRIPT_TESTS,
  isAt: isProgram(/^tape$/),
  verifier: { flags: () => [] },
  suite: { flags: () => [], select: (files) => files },
};
