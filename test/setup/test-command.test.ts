import { expect, it } from "vitest";
import { Globs } from "../../src/core/globs.ts";
import { adaptTestCommand } from "../../src/runners/verifier-command.ts";
import { namedTests } from "../../src/setup/new/named-tests.ts";
import { Repository } from "../support/repository.ts";
import { inProject } from "./support.ts";

const scripts = {
  test: "nyc npm run unit",
  unit: "mocha",
  node: "node --test",
  prechecked: "tsc",
  checked: "mocha -R dot && eslint .",
  loop: "npm run loop",
};
const member = (name) => JSON.stringify({ name, scripts: { test: "vitest" } });
const repository = Repository.with({
  "package.json": JSON.stringify({ scripts }),
  "packages/a/package.json": member("@x/a"),
  "packages/b/package.json": member("@x/b"),
  "check.py": "unittest.main()",
  "jest.config.js": "",
  "src/a.js": "",
  "test/a.test.js": "",
  "pkg/test_a.py": "",
  "tests/sums.rs": "",
}).write({ "test/new.test.js": "", "pkg/new_test.go": "", "seed.js": "", "odd.mjs": "" });

const PYTEST = (n) => `--junitxml="$GAVEL_REPORT/${n}.xml" --maxfail=0 --continue-on-collection-errors`;
const BIN = 'PATH="$PWD/node_modules/.bin:$PATH"';
const VITEST = "--run --reporter=tap";

it("makes each runner name its cases, and leaves the rest as typed", () =>
  inProject(repository, async (project) => {
    const wanted = {
      "node --test --test-reporter spec a.js": "node --test a.js",
      "NODE_OPTIONS=-x node --test": "NODE_OPTIONS=-x node --test-reporter=tap --test",
      "npx vitest run --reporter=dot -t 'a && b'": `npx vitest run -t 'a && b' ${VITEST}`,
      "npm exec jest --bail": 'npm exec -- jest --ci --reporters="$JEST_REPORTER"',
      'A=1 mocha "$(ls t; echo)" -b 2>&1 # why': 'A=1 mocha "$(ls t; echo)" --reporter tap 2>&1 # why',
      "pytest a && uv run pytest -- b": `pytest a ${PYTEST(1)} && uv run pytest ${PYTEST(2)} -- b`,
      "python3 -m unittest discover -f -s t": "python3 -m unittest discover -s t -v",
      "python3 check.py": "python3 check.py -v",
      "cargo +beta test -q -- --exact a": "cargo +beta test --no-fail-fast -- --exact a",
      "go test -json ./... -args x": "go test ./... -v -args x",
      "echo jest; make test": "echo jest; make test",
      "bash -ec 'cd pkg && go test'": "bash -ec 'cd pkg && go test -v'",
      'sh -c "make $X"': 'sh -c "make $X"',
      "source .venv/bin/activate && python -m unittest": ". .venv/bin/activate && python -m unittest -v",
      "npm test": "npm test -- -- --reporter tap",
      "npm run unit -- -g x": "npm run unit -- -g x --reporter tap",
      "yarn unit": "yarn unit --reporter tap",
      "pnpm run node": "pnpm run node",
      "npm run checked": `sh -c '${BIN}; (tsc) || exit; mocha -R dot --reporter tap && eslint .'`,
      "cd packages/a && npm t": `cd packages/a && npm t -- ${VITEST}`,
      "npm test --workspaces": `npm test --workspaces -- ${VITEST}`,
      "pnpm --filter @x/a test": `pnpm --filter @x/a test ${VITEST}`,
      "pnpm -r test": `sh -c 'failed=0\n${["a", "b"].map((name) => `(cd packages/${name} || exit; ${BIN}; vitest ${VITEST}) || failed=1\n`).join("")}exit $failed'`,
    };
    const got = {};
    for (const typed of Object.keys(wanted)) got[typed] = (await adaptTestCommand(project, typed)).text;
    expect(got).toEqual(wanted);
    await expect(adaptTestCommand(project, "jest 'a")).rejects.toThrow("a quote is left open");
    await expect(adaptTestCommand(project, " # nothing")).rejects.toThrow("empty");
    await expect(adaptTestCommand(project, "npm run loop")).rejects.toThrow("without end");
  }));

it("tells which files a command protects, and which go into the contract", () =>
  inProject(repository, async (project) => {
    const situation = {
      tree: project.tree,
      committed: await project.committed(),
      scope: new Globs(["src"]),
      isLaw: () => false,
    };
    for (const [typed, adopt, protects, uncommitted] of [
      ["npm test", true, [], []],
      ["jest --config jest.config.js test", true, [], []],
      ["node --test test/*.js", true, [], []],
      ["node --test ./test/new.test.js", true, ["test/new.test.js"], []],
      ["jest -c jest.config.js test/a.test.js src/a.js", false, ["jest.config.js", "test/a.test.js"], []],
      ["node --test test/*.js", false, ["test/a.test.js"], ["test/new.test.js"]],
      ["node --test test/later.test.js", false, ["test/later.test.js"], []],
      ["npm test", false, [], ["test/new.test.js"]],
      ["cd pkg && pytest test_a.py::test_x", false, ["pkg/test_a.py"], []],
      ["python3 -m unittest pkg.test_a.Case.test_x", false, ["pkg/test_a.py"], []],
      ["cargo test --test sums", true, ["tests/sums.rs"], []],
      ["sh -c 'node --test test/a.test.js'", false, ["test/a.test.js"], []],
      ["node seed.js && node --test odd.mjs", false, ["seed.js"], ["odd.mjs"]],
      ["go test ./pkg/...", false, [], ["pkg/new_test.go"]],
    ]) {
      const named = namedTests(await adaptTestCommand(project, typed), { ...situation, adopt });
      expect(named, typed).toEqual({ protects, uncommitted });
    }
  }));
