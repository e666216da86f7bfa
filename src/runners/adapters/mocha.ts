import { reporterPath } from "../reporter.ts";
import { ifDependency, isProgram, type TestRunner } from "../runner.ts";
import { JAVASCRIPT_TESTS } from "../test-files.ts";

const REPORTER = `
module.exports = function (runner) {
  const report = (status) => (test, error) => {
    // A hook that fails takes the rest of its group with it.
    const isGroup = test.type === "hook";
    const names = (isGroup ? test.parent : test).titlePath();
    emit({ file: test.file ?? test.parent?.file, names, status, isGroup, detail: error && explain(error) });
  };
  runner.on("pass", report("passed")).on("fail", report("failed")).on("pending", report("skipped"));
};
`;

export const mocha: TestRunner = {
  name: "mocha",
  language: "javascript",
  detect: ifDependency("mocha", "mocha"),
  tests: JAVASCRIPT_TESTS,
  settings: /(^|\/)\.mocharc\.\w+$/,
  isAt: isProgram(/^_?mocha$/),
  drops: /^(--bail|-b|--watch|-w)$/,
  // The last reporter wins, so the project's own can stay.
  verifier: { flags: () => ["--reporter", "tap"] },
  suite: {
    flags: () => ["--no-bail", "--reporter", reporterPath("mocha")],
    reporter: REPORTER,
    select: (files) => files,
  },
};
