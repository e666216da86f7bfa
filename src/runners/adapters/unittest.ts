import { shellQuote } from "../../core/text.ts";
import type { TestRunner } from "../runner.ts";
import { belongsToTests, PYTHON_TESTS } from "../test-files.ts";

const flags = () => ["-v"];

export const unittest: TestRunner = {
  name: "unittest",
  language: "python",
  async detect(project) {
    const tests = project.paths(PYTHON_TESTS).filter(belongsToTests);
    if (tests.length === 0) return undefined;
    // Discovery enters only folders that are packages.
    const isFound = (file: string) => !file.includes("/") || project.tree.has(file.replace(/\/.*/, "/__init__.py"));
    const folder = tests.some(isFound) ? undefined : tests[0]?.replace(/\/[^/]*$/, "");
    return `python3 -m unittest${folder ? ` discover -s ${shellQuote(folder)}` : ""}`;
  },
  tests: PYTHON_TESTS,
  settings: /(^|\/)((site|user)customize|unittest)\.py$/,
  isAt: (words, at) => words[at] === "unittest" && words[at - 1] === "-m",
  drops: /^(-[qfv]|--(quiet|failfast|verbose))$/,
  verifier: { flags },
  suite: { flags },
};
