import { isProgram, type TestRunner } from "../runner.ts";
import { PYTHON_TESTS } from "../test-files.ts";

const PACKAGING = /^(pyproject\.toml|setup\.(py|cfg)|tox\.ini|([^/]*requirements[^/]*|requirements\/[^/]*)\.txt)$/;

const flagsFor = (folder: string) => (serial: number) => [
  `--junitxml="${folder}/${serial}.xml"`,
  "--maxfail=0",
  "--continue-on-collection-errors",
];

export const pytest: TestRunner = {
  name: "pytest",
  language: "python",
  async detect(project) {
    const read = (files: string[]) => Promise.all(files.map((file) => project.text(file)));
    const tests = project.paths(/(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/);
    const isListed = (await read(project.paths(PACKAGING))).some((text) => text.includes("pytest"));
    // A sample tells: tests that never mention unittest need pytest, whether or not the project lists it.
    const isNeeded = (await read(tests.slice(0, 20))).some((text) => /pytest/.test(text) || !/unittest/.test(text));
    return isListed || isNeeded || project.tree.has("pytest.ini") ? "python3 -m pytest" : undefined;
  },
  tests: PYTHON_TESTS,
  settings: /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|(site|user)customize\.py|pytest\.py)$/,
  isAt: isProgram(/^py\.?test(-3)?$/),
  drops: /^--snapshot-update$/,
  verifier: { flags: flagsFor("$GAVEL_REPORT"), writesReport: true },
  suite: { flags: flagsFor("$GAVEL_RESULTS"), select: (files) => files },
};
