import { expect, it } from "vitest";
import { Repository } from "../support/repository.ts";
import { run } from "./support.ts";

const swap = (from, to) => (text) => text.replace(from, to);
const manifest = (edit) => ({ "package.json": (text) => JSON.stringify({ ...JSON.parse(text), ...edit }) });
const SUM = "export const sum = (a, b) => a + b;\n";
const TESTS = `import { equal } from "node:assert";
import { test } from "node:test";
import { sum } from "../src/sum.js";
test("sums", () => equal(sum(2, 3), 5));
test("zero", () => equal(sum(0, 0), 0));
`;

/** Each follows those before it. */
const CHANGES = {
  "a release": { ...manifest({ version: "1.1.0" }), "CHANGELOG.md": "1.1.0" },
  "a new test": { "test/sum.test.js": swap(/$/, 'test("one", () => equal(sum(0, 1), 1));\n') },
  "a new feature with its tests": {
    "src/one.js": "export default 1;\n",
    "test/one.test.js": 'import "../src/one.js";',
  },
  "a dependency update": {
    "vendor/pad/package.json": swap("1.0.0", "2.0.0"),
    ...manifest({ dependencies: { pad: "file:./vendor/pad/" } }),
  },
  "a comment": { "src/sum.js": swap(/^/, "// Adds.\n") },
  "a refactor": { "src/sum.js": 'export * from "./math/sum.js";\n', "src/math/sum.js": SUM },
  "tests that move, with the script": {
    "test/sum.test.js": null,
    "spec/sum.test.js": TESTS,
    ...manifest({ scripts: { test: "node --test spec/*.js test/*.js" } }),
  },
  "a removed feature": { "src/one.js": null, "test/one.test.js": "" },
  "another workflow": { ".github/workflows/lint.yml": "on: push\n" },
  "a new README and editor settings": { "README.md": "Sums", ".editorconfig": "root = true\n" },
};

it("after init and adopting the suite, a person's ordinary changes need no label", async () => {
  const scripts = { test: "node --test test/*.js" };
  const repository = Repository.with({
    "package.json": JSON.stringify({ type: "module", scripts, dependencies: { pad: "file:vendor/pad" } }),
    "vendor/pad/package.json": '{ "name": "pad", "version": "1.0.0" }',
    ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
    "src/sum.js": SUM,
    "test/sum.test.js": TESTS,
  });
  await run(repository, "init");
  await run(repository, "new", "suite", "--adopt", "--scope=src", "--deliverable=Sums", "--test=npm test");
  await run(repository.write({ "src/sum.js": swap("+", "*") }), "fixture", "suite", "times", "--restore");
  await repository.land("freeze");

  // Five to a pull request, since each gate installs the dependencies.
  const changes = Object.values(CHANGES);
  for (const batch of [changes.slice(0, 5), changes.slice(5)]) {
    const base = repository.id();
    for (const files of batch) repository.commit(files);
    const { errors, statuses } = await repository.judge(["gate", "--base", base, "--author=mona"]);
    expect({ errors, statuses }).toEqual({ errors: [], statuses: { suite: "pass" } });
  }
});
