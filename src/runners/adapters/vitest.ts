import { reporterPath } from "../reporter.ts";
import { ifDependency, isProgram, type TestRunner, unlessExcluded } from "../runner.ts";
import { JAVASCRIPT_TESTS } from "../test-files.ts";

const REPORTER = `
// Vitest has turned both values into text already.
function explainText(error) {
  const values = [error.expected, error.actual].map(String);
  return values[0] === values[1] ? explain(error) : comparison(...values);
}

function walk(task, file, names) {
  const { state, errors: [error] = [] } = task.result ?? {};
  if (task.tasks) {
    for (const child of task.tasks) walk(child, file, [...names, child.name]);
    if (state === "fail" && error) emit({ file, names, status: "failed", isGroup: true, detail: explain(error) });
  } else {
    const status = { pass: "passed", fail: "failed" }[state] ?? "skipped";
    emit({ file, names, status, detail: error && explainText(error) });
  }
}

module.exports = class {
  // Version 3 calls both this and the next.
  onFinished(files = [], errors = []) {
    if (this.done) return;
    this.done = true;
    for (const file of files) walk(file, file.filepath, []);
    for (const error of errors)
      emit({ names: ["an unhandled error"], status: "failed", isGroup: true, detail: explain(error) });
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(modules.map(({ task }) => task), errors);
  }
};
`;

const SETTINGS = /(^|\/)(vite\.config|vitest\.[\w.-]+)\.([cm]?[jt]s|json)$/;

export const vitest: TestRunner = {
  name: "vitest",
  language: "javascript",
  detect: ifDependency("vitest", "vitest run"),
  tests: JAVASCRIPT_TESTS,
  settings: SETTINGS,
  howToHide: unlessExcluded(
    /\bvitest\b/,
    SETTINGS,
    (folder) => `Add "**/${folder}/**" to test.exclude in its configuration.`,
  ),
  isAt: isProgram(/^vitest$/),
  drops: /^(--run|--watch|-w|--ui|-u|--update)$/,
  dropsWithValue: /^--(reporter|bail|outputFile(\.\w+)?)(=|$)/,
  verifier: {
    flags: () => ["--run", "--reporter=tap"],
    preamble: () => ["# Without this, Vitest writes a missing snapshot and passes.", "export CI=true"],
  },
  suite: {
    flags: () => ["--run", "--bail=0", `--reporter=${reporterPath("vitest")}`],
    // Without it, a missing snapshot is written and passes.
    env: { CI: "true" },
    reporter: REPORTER,
    select: (files) => files,
    isolatesFiles: (words, settings) => !/no-isolate|isolate\W+false/.test(`${words.join(" ")}\n${settings}`),
  },
};
