import { reporterPath } from "../reporter.ts";
import { isProgram, type TestRunner, unlessExcluded } from "../runner.ts";
import { JAVASCRIPT_TESTS } from "../test-files.ts";

/** Node's TAP does not say which file a case is in. */
export const NODE_REPORTER = String.raw`
module.exports = async function* (events) {
  const open = [];
  const loadErrors = new Map();
  for await (const { type, data } of events) {
    if (type === "test:stdout" || type === "test:stderr") {
      const [error] = (type === "test:stderr" && /^\w*Error\b.*/m.exec(data.message)) || [];
      if (error) loadErrors.set(path.resolve(data.file), error);
      yield data.message;
    } else if (type === "test:start") {
      open.length = data.nesting;
      if (open.at(-1)) open.at(-1).isParent = true;
      open.push({ name: data.name });
    } else if (type === "test:pass" || type === "test:fail") {
      const { name, file, nesting, details: { error, type: kind } = {} } = data;
      const status = data.skip || data.todo ? "skipped" : type === "test:pass" ? "passed" : "failed";
      const isFile = nesting === 0 && path.resolve(name) === file;
      const isGroup = isFile || kind === "suite" || open[nesting]?.isParent;
      if (isGroup && (status !== "failed" || error?.failureType === "subtestsFailed")) continue;
      const names = isFile ? [] : [...open.slice(0, nesting).map((parent) => parent.name), name];
      const detail = error && ((isFile && loadErrors.get(file)) || explain(error.cause ?? error));
      emit({ file, names, status, isGroup, detail });
    }
  }
};
`;

const SETTINGS = /(^|\/)node\.config\.json$/;

export const nodeTest: TestRunner = {
  name: "node:test",
  language: "javascript",
  async detect(project) {
    const sample = project.paths(JAVASCRIPT_TESTS).slice(0, 20);
    const sources = await Promise.all(sample.map((file) => project.text(file)));
    return sources.some((text) => text.includes("node:test")) ? "node --test" : undefined;
  },
  tests: JAVASCRIPT_TESTS,
  settings: SETTINGS,
  // Node 20 does, when it is given no files.
  howToHide: unlessExcluded(
    /\bnode\b[^&|;]* --test(\s+-\S+)*\s*($|[&|;])/,
    SETTINGS,
    () => "Name the tests in the script, as in: node --test test/*.test.js",
  ),
  isAt: (words, at) =>
    isProgram(/^(node|tsx)$/)(words, at) &&
    words.slice(at).some((word) => word === "--test" || JAVASCRIPT_TESTS.test(word)),
  drops: /^--(watch|test-update-snapshots)$/,
  dropsWithValue: /^--test-reporter(-destination)?(=|$)/,
  // It is asked for TAP through NODE_OPTIONS, unless the verifier names a reporter.
  verifier: { flags: () => [] },
  suite: {
    flags: () => [`--test-reporter=${reporterPath("node:test")}`],
    flagsFirst: true,
    reporter: NODE_REPORTER,
    select: (files) => files,
    isolatesFiles: (words) => words.includes("--test") && !/isolation[= ]none/.test(words.join(" ")),
  },
};

/** Makes a Node that is started out of sight print TAP, on top of the project's own `options`. */
export const askingNodeForTap = (options = ""): Record<string, string> => ({
  NODE_OPTIONS: `${options} --test-reporter=tap`.trim(),
});

export const namesNodeReporter = (command: string): boolean => command.includes("--test-reporter");

/** Node refuses a second reporter. Where the first is named out of sight, only that refusal shows it. */
export const refusedSecondReporter = (exitCode: number | null, output: string): boolean =>
  exitCode !== 0 && /ERR_INVALID_ARG_VALUE.*--test-reporter/.test(output);
