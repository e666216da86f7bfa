import {
  GAVEL,
  interleave,
  isInstalled,
  peakMemory,
  printTable,
  RATIO_COLUMNS,
  ratioRow,
  run,
  verdict,
} from "../measure.mjs";
import { commit, GATE, git, repository, workFor, write } from "../project.mjs";

const RUN = "node --test test/*.test.mjs";
const HEADER = 'import assert from "node:assert/strict";\nimport { test } from "node:test";\n';

/** The changed line only, with the runner that tries each mutant against just the test files that cover it. */
const STRYKER = {
  testRunner: "tap",
  mutate: ["src/m0.mjs:2-2"],
  tap: { testFiles: ["test/*.test.mjs"] },
  reporters: ["clear-text"],
};

const configWith = (more = "") => ({
  ".loop-cycle/loop.yml": `version: 1\ngoal: Be measured\nsuites:\n  unit: { run: ${RUN}, scope: ["**"]${more} }\ncheckpoints: {}\n`,
});

export default function suites() {
  const work = workFor(250);
  const [root, faultless, forStryker] = ["", ", mutants: 0", ""].map((more) => oneEditedFunction(24, work, more));
  write(forStryker, { "stryker.config.json": JSON.stringify(STRYKER) });
  // The round that warms up also has the protected tree's cases remembered.
  const times = interleave(
    {
      "The gate": () => run([...GAVEL, ...GATE], root),
      "The gate with `mutants: 0`": () => run([...GAVEL, ...GATE], faultless),
      "The test command": () => run(["sh", "-c", RUN], root),
      ...(isInstalled("stryker") && { Stryker: () => run(["stryker", "run"], forStryker) }),
    },
    5,
  );
  printTable(RATIO_COLUMNS, [
    ratioRow(times, "The gate with `mutants: 0`", "The test command", 1.3),
    ratioRow(times, "The gate", "The test command", 1.8),
    ratioRow(times, "The gate", "Stryker", 1),
  ]);

  const megabytes = peakMemory([...GAVEL, ...GATE], manyCases(50, 1000));
  printTable(
    ["Work", "Gavel's own peak memory", "At most", "Holds"],
    [["50,000 cases, all renamed", `${megabytes} MB`, "250 MB", verdict(megabytes <= 250)]],
  );
}

/** Modules with a test file each, and a branch `pr` that changes one function and adds a test for that. */
function oneEditedFunction(modules, work, settings) {
  const code = (limit) => `export function price(count) {\n  ${limit}return count * 90;\n}\n`;
  const tests = (index, more = "") =>
    `${HEADER}import { price } from "../src/m${index}.mjs";\n${work}\ntest("prices ten", () => assert.equal(price(10), 900));\n${more}`;
  const files = Array.from({ length: modules }, (_, index) => [
    [`src/m${index}.mjs`, code("")],
    [`test/m${index}.test.mjs`, tests(index)],
  ]);
  return onBranch(repository({ ...configWith(settings), ...Object.fromEntries(files.flat()) }), {
    "src/m0.mjs": code("if (count >= 100) return count * 80;\n  "),
    "test/m0.test.mjs": tests(
      0,
      'test("prices a hundred", () => assert.deepEqual([price(99), price(100)], [8910, 8000]));\n',
    ),
  });
}

/** The branch changes the code and every name, so all four trees run whole and every case has to be paired. */
function manyCases(files, each) {
  const tests = (word) =>
    Object.fromEntries(
      Array.from({ length: files }, (_, file) => [
        `test/t${file}.test.mjs`,
        `${HEADER}import { double } from "../src/double.mjs";
for (let n = ${file * each}; n < ${(file + 1) * each}; n++) test("${word} the number " + n, () => assert.equal(double(n), n + n));\n`,
      ]),
    );
  const root = repository({
    ...configWith(", mutants: 0"),
    "src/double.mjs": "export const double = (n) => n * 2;\n",
    ...tests("doubles"),
  });
  return onBranch(root, { "src/double.mjs": "export const double = (n) => 2 * n;\n", ...tests("gives twice") });
}

function onBranch(root, files) {
  git(root, "switch", "--quiet", "--create", "pr");
  return commit(root, files);
}
