import { reporterPath } from "../reporter.ts";
import { ifDependency, isProgram, type TestRunner, unlessExcluded } from "../runner.ts";
import { JAVASCRIPT_TESTS } from "../test-files.ts";

/** Jest has no TAP or JUnit reporter of its own, so the contract brings one. */
const TAP_REPORTER = String.raw`
// Prints Jest's results as TAP for the verifier beside this file.
const { stripVTControlCharacters } = require("node:util");

const inTap = (text) => text.replace(/[\\#]/g, "\\$&").replace(/\s+/g, " ");
const linesOf = (text) => stripVTControlCharacters(text).split(/\r?\n/).filter((line) => line.trim());

function point({ ancestorTitles, title, status, failureMessages }, index) {
  const rest = (index + 1) + " - " + inTap([...ancestorTitles, title].join(" > "));
  if (status === "passed") return ["ok " + rest];
  if (status !== "failed") return ["ok " + rest + " # SKIP"];
  return ["not ok " + rest, ...failureMessages.flatMap(linesOf).map((line) => "# " + line)];
}

module.exports = class {
  onRunComplete(_, { testResults: files }) {
    const tests = files.flatMap((file) => file.testResults);
    const lines = ["TAP version 13", "1.." + tests.length, ...tests.flatMap(point)];
    // A file that failed to load fails the run, and is no case.
    const broken = files.find((file) => file.testExecError);
    if (broken) {
      const [reason = ""] = linesOf(broken.testExecError.message || broken.failureMessage || "");
      lines.push("Bail out! " + broken.testFilePath + ": " + reason);
    }
    return new Promise((resolve) => process.stdout.write("\n" + lines.join("\n") + "\n", resolve));
  }
};
`.trimStart();

const REPORTER = `
module.exports = class {
  onTestResult(_, { testFilePath: file, testResults, testExecError, failureMessage }) {
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      const ran = status === "passed" || status === "failed";
      emit({ file, names: [...ancestorTitles, title], status: ran ? status : "skipped", detail: failureMessages[0] });
    }
    if (testExecError)
      emit({ file, names: [], status: "failed", isGroup: true, detail: testExecError.message || failureMessage });
  }
};
`;

const SETTINGS = /(^|\/)jest[.-][\w.-]+\.([cm]?[jt]s|json)$/;

export const jest: TestRunner = {
  name: "jest",
  language: "javascript",
  detect: ifDependency("jest", "jest"),
  tests: JAVASCRIPT_TESTS,
  settings: SETTINGS,
  howToHide: unlessExcluded(/\bjest\b/, SETTINGS, (folder) => `Add "/\\\\${folder}/" to testPathIgnorePatterns.`),
  isAt: isProgram(/^jest$/),
  drops: /^(--ci|--watch(All)?|--bail(=\d+)?|-b|--json|-u|--updateSnapshot)$/,
  verifier: {
    flags: () => ["--ci", '--reporters="$JEST_REPORTER"'],
    preamble: (pathOf) => [`export JEST_REPORTER="$PWD/${pathOf("reporter.cjs")}"`],
    files: { "reporter.cjs": TAP_REPORTER },
  },
  suite: {
    flags: () => ["--ci", "--bail=0", `--reporters=${reporterPath("jest")}`],
    reporter: REPORTER,
    select: (files) => ["--runTestsByPath", ...files],
    // Files may share a worker, but each has its own modules and globals.
    isolatesFiles: () => true,
  },
};
