import path from "node:path";
import { after, type Splice, type Word } from "../parse/shell-words.ts";

export interface TestRunner {
  name: string;
  /** Whether the word at `at` is the last of those that name the runner. */
  isAt(words: string[], at: number): boolean;
  /** What makes it name every case. `serial` differs for each command of a verifier. */
  flags(serial: number): string[];
  /** Flags that would hide cases, stop at the first failure or never end. */
  drops?: RegExp;
  /** The same, for those whose value may be the next word. */
  dropsWithValue?: RegExp;
  /** The files that it takes for tests. */
  tests: RegExp;
}

export const JAVASCRIPT_TESTS = /([._-](test|spec)|(^|\/)(test(-[^/]*)?|(tests?|__tests__)\/.*))\.[cm]?[jt]sx?$/;
export const PYTHON_TESTS = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;

export const programOf = (word = ""): string => path.posix.basename(word).replace(/\.([cm]?js|exe)$|@[\w.^~-]+$/, "");

const named = (pattern: RegExp) => (words: string[], at: number) => pattern.test(programOf(words[at]));
const subcommandOf = (program: string) => (words: string[], at: number) =>
  /^t(est)?$/.test(words[at] ?? "") && words.slice(0, at).some((word) => programOf(word) === program);

export const UNITTEST: TestRunner = {
  name: "unittest",
  isAt: (words, at) => words[at] === "unittest" && words[at - 1] === "-m",
  flags: () => ["-v"],
  drops: /^(-[qfv]|--(quiet|failfast|verbose))$/,
  tests: PYTHON_TESTS,
};

export const RUNNERS: TestRunner[] = [
  {
    name: "vitest",
    isAt: named(/^vitest$/),
    flags: () => ["--run", "--reporter=tap"],
    drops: /^(--run|--watch|-w|--ui|-u|--update)$/,
    dropsWithValue: /^--(reporter|bail|outputFile(\.\w+)?)(=|$)/,
    tests: JAVASCRIPT_TESTS,
  },
  {
    name: "jest",
    isAt: named(/^jest$/),
    flags: () => ["--ci", '--reporters="$JEST_REPORTER"'],
    drops: /^(--ci|--watch(All)?|--bail(=\d+)?|-b|--json|-u|--updateSnapshot)$/,
    tests: JAVASCRIPT_TESTS,
  },
  {
    name: "mocha",
    isAt: named(/^_?mocha$/),
    // The last reporter wins, so the project's own can stay.
    flags: () => ["--reporter", "tap"],
    drops: /^(--bail|-b|--watch|-w)$/,
    tests: JAVASCRIPT_TESTS,
  },
  {
    name: "pytest",
    isAt: named(/^py\.?test(-3)?$/),
    flags: (serial) => [`--junitxml="$GAVEL_REPORT/${serial}.xml"`, "--maxfail=0", "--continue-on-collection-errors"],
    tests: PYTHON_TESTS,
  },
  UNITTEST,
  {
    name: "cargo test",
    isAt: subcommandOf("cargo"),
    flags: () => ["--no-fail-fast"],
    drops: /^(-q|--quiet|--no-fail-fast|--no-?capture)$/,
    tests: /(^|\/)tests\/.*\.rs$/,
  },
  {
    name: "go test",
    isAt: subcommandOf("go"),
    flags: () => ["-v"],
    drops: /^--?(v|json|failfast)(=\w+)?$/,
    tests: /_test\.go$/,
  },
  {
    // Gavel asks it for TAP through NODE_OPTIONS, unless the verifier names a reporter.
    name: "node:test",
    isAt: (words, at) => named(/^(node|tsx)$/)(words, at) && words.slice(at).some(isNodeTestArgument),
    flags: () => [],
    drops: /^--watch$/,
    dropsWithValue: /^--test-reporter(-destination)?(=|$)/,
    tests: JAVASCRIPT_TESTS,
  },
];

export const looksLikeTest = (file: string): boolean => RUNNERS.some(({ tests }) => tests.test(file));

/** The edits that make the runner at `at` name its cases. */
export function namingEdits(runner: TestRunner, words: Word[], at: number, serial: number): Splice[] {
  const edits: Splice[] = [];
  let last = words[at] as Word;
  let passedOn = false;
  for (let index = at + 1; index < words.length; index++) {
    const word = words[index] as Word;
    const start = (words[index - 1] as Word).end;
    const takesValue = runner.dropsWithValue?.test(word.value);
    if (takesValue && !word.value.includes("=")) index++;
    if (takesValue || runner.drops?.test(word.value)) edits.push({ start, end: (words[index] ?? word).end, text: "" });
    else if (word.value === "--" || word.value === "-args") passedOn = true;
    else if (!passedOn) last = word;
  }
  const flags = runner.flags(serial).map((flag) => ` ${flag}`);
  // Last, so that it is made after a removal that starts at the same place.
  return [...edits, after(last, flags.join(""))];
}

function isNodeTestArgument(word: string): boolean {
  return word === "--test" || JAVASCRIPT_TESTS.test(word);
}
