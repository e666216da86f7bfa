import { describe, expect, it } from "vitest";
import { suiteCommand } from "../../../src/runners/suite-command.ts";
import { mixDocExamples } from "../../../src/suite/doc-examples.ts";
import { mixInlineTests } from "../../../src/suite/inline-tests.ts";
import { mixManifest } from "../../../src/suite/manifests.ts";
import { applyRenames } from "../../../src/suite/renames/apply.ts";
import { findRenames, NO_RENAMES } from "../../../src/suite/renames/find.ts";
import { findTestSide } from "../../../src/suite/test-side.ts";
import { testDeclarations } from "../../../src/syntax/test-declarations.ts";
import { parseFile } from "../../../src/syntax/tokens.ts";
import { naming, read } from "../../runners/formats/support.ts";
import { append, manifest, projects, swap } from "./support.ts";

describe("commands", () => {
  it("finds the runners behind lists of scripts and workspaces, and no others", async () => {
    const [project] = await projects({
      "package.json": manifest({ "test:a": "jest", "test:b": "mocha", "test:b:watch": "tap", lint: "eslint ." }),
      "pnpm-workspace.yaml": "packages:\n  - packages/*\n  - '!packages/old'\n",
      "packages/a/package.json": manifest({ test: "vitest" }, { name: "@shop/a" }),
      "packages/b/package.json": manifest({ test: "borp" }),
      "packages/old/package.json": manifest({ test: "tape" }),
      "examples/c/package.json": manifest({ test: "tape" }),
    });
    const runnersOf = async (run) =>
      (await suiteCommand(project, { run, dir: "." })).calls.map(({ runner }) => runner.name);
    expect(await runnersOf("npm-run-all -p lint test:*")).toEqual(["jest", "mocha"]);
    expect(await runnersOf("run-s test:**")).toEqual(["jest", "mocha", "tap"]);
    expect(await runnersOf("run-p --race test:*")).toEqual([]);
    expect(await runnersOf("node --run test:a")).toEqual(["jest"]);
    expect(await runnersOf("pnpm -r test")).toEqual(["vitest", "borp"]);
    expect(await runnersOf("pnpm --filter '@shop/*' test")).toEqual(["vitest"]);
    expect(await runnersOf("yarn workspaces foreach -A run test")).toEqual(["vitest", "borp"]);
  });

  it("leaves out linters and other files on a tree that nobody wrote", async () => {
    const [project] = await projects({ "test/a.js": "", "test/b.js": "" });
    const options = { run: "eslint . && mocha -b test", dir: ".", onlyTests: true, files: ["test/a.js"] };
    const { text } = await suiteCommand(project, options);
    expect(text).toBe('true && mocha test/a.js --no-bail --reporter "$GAVEL_RESULTS/mocha-reporter.cjs"');
  });

  it.each([
    ["c8 --100 mocha", "c8 --100 -- mocha "],
    ["npx c8 --all node --test", "npx c8 --all -- node "],
    ["c8 mocha", "c8 mocha "],
  ])("keeps the runner's flags from c8 in %s", async (run, start) => {
    const [project] = await projects({ "a.js": "" });
    expect((await suiteCommand(project, { run, dir: "." })).text.slice(0, start.length)).toBe(start);
  });

  it("picks cases by name only where the command does not choose its own", async () => {
    const [project] = await projects({ "a.rs": "" });
    const picks = async (run) => (await suiteCommand(project, { run, dir: ".", named: "bulk" })).text.includes("bulk");
    for (const run of ["cargo test", "cargo +stable t --workspace -p shop"]) expect(await picks(run), run).toBe(true);
    for (const run of ["cargo test prices", "cargo test --lib -- --exact a", "go test ./...", "mocha"])
      expect(await picks(run), run).toBe(false);
  });
});

it("tells tests from code by what they hold and who imports them", async () => {
  const files = {
    "src/index.js": 'import "./spec/parse.js";\nconst sample = `\ntest("x", () => {});\n`;\n',
    "src/spec/parse.js": 'import "./words";\n',
    "src/spec/words.js": "",
    "src/test-utils.js": "",
    "src/cart.stories.js": 'import "./test-utils.js";\n',
    "src/cartTest.js": 'import "./test-utils.js";\ndescribe("cart", () => {});\n',
    "checks/check_cart.py": "",
    "shop/api.py": "from shop.spec import rules\n",
    "shop/spec/rules.py": "",
  };
  const edits = Object.fromEntries(Object.keys(files).map((file) => [file, append("\n")]));
  // Importing a helper from the code does not take it off the test side.
  edits["src/index.js"] = append('import "./test-utils.js";\n');
  const trees = await projects({ ...files, "pytest.ini": "[pytest]\npython_files = check_*.py\n" }, edits);
  const suite = { run: "mocha", dir: "." };
  const command = await suiteCommand(trees[0], suite);
  const side = await findTestSide(
    trees.map((project) => ({ project, suite, command })),
    [],
  );
  expect(Object.keys(files).filter(side.has)).toEqual(["src/test-utils.js", "src/cartTest.js", "checks/check_cart.py"]);
});

describe("files that are on both sides", () => {
  const mix = (file, code, tests) => mixManifest({ file, code, tests }, new Set(), false);

  it("a manifest keeps its own keys, and takes the runner's", () => {
    const code = manifest({ start: "b", test: "jest a" }, { jest: { testMatch: ["a"] } });
    const mixed = mix("package.json", code, manifest({ start: "a", test: "jest" }));
    expect(JSON.parse(mixed)).toEqual({ name: "shop", scripts: { start: "b", test: "jest" } });
  });

  it("a new manifest brings no settings to the old tests, and a removed package stays away", () => {
    const added = '[project]\nname = "a"\n[tool.pytest.ini_options]\naddopts = "-p kind"\n';
    expect(mix("pyproject.toml", added, undefined).trim()).toBe('[project]\nname = "a"');
    expect(mix("package.json", undefined, manifest({ test: "jest" }))).toBeUndefined();
  });

  it("Rust's tests go back into the module that held them", async () => {
    const source = (n) => `mod a {\nfn f() -> u8 { ${n} }\n#[test]\nfn t() { assert_eq!(f(), ${n}) }\n}\n`;
    const mixed = await mixInlineTests("a.rs", source(2), source(1));
    expect(mixed.replace(/\s+/g, " ")).toBe("mod a { fn f() -> u8 { 2 } #[test] fn t() { assert_eq!(f(), 1) } } ");
  });

  it("each method gets its own examples back", async () => {
    const python = (name, n, shown) =>
      `class ${name}:\n  def f(self):\n    """\n    >>> ${name}().f()\n    ${shown}\n    """\n    return ${n}\n`;
    const mixed = await mixDocExamples(
      "a.py",
      python("A", 1, 1) + python("B", 5, 5),
      python("A", 1, 1) + python("B", 2, 2),
      new Map(),
    );
    expect(mixed).toBe(python("A", 1, 1) + python("B", 5, 2));
    const rust = (name, n, shown) =>
      `impl ${name} {\n/// \`\`\`\n/// f(${shown})\n/// \`\`\`\n#[inline]\npub fn f() { ${n} }\n}\n`;
    expect(
      await mixDocExamples("a.rs", rust("A", 1, 1) + rust("B", 5, 5), rust("A", 1, 1) + rust("B", 2, 2), new Map()),
    ).toBe(rust("A", 1, 1) + rust("B", 5, 2));
  });
});

describe("renames", () => {
  it("are declared names and crates, never keys or strings", async () => {
    const [before, after] = await projects(
      {
        "Cargo.toml": '[package]\nname = "tea-shop"\n',
        "a.js": 'export function total() { return { cents: "euro" }; }\n',
        "a.test.js": 'equal(total().cents, "euro");\n',
      },
      {
        "Cargo.toml": swap("tea-", ""),
        ...Object.fromEntries(
          ["a.js", "a.test.js"].map((file) => [file, swap("total", "sum", "cents", "pence", "euro", "pound")]),
        ),
      },
    );
    const { names } = await findRenames(before, after, (file) => file.includes("test"));
    expect(Object.fromEntries(names)).toEqual({ tea_shop: "shop", total: "sum" });
  });

  it("reach a Python module in a list of imports", async () => {
    const renames = { ...NO_RENAMES, files: new Map([["shop/label.py", "shop/print/tag.py"]]) };
    const renamed = await applyRenames("test_a.py", "from shop import (\n  label,\n  price as p,\n)\n", "", renames);
    expect(renamed).toBe("from shop.print import tag as label\nfrom shop import price as p\n");
  });
});

it("lists tests with their groups, and the rows of a table as a pattern", async () => {
  const parsed = await parseFile(
    "a.js",
    'describe("cart", () => { it.each([1])("adds %d", () => {}); it("totals", f); });',
  );
  expect(testDeclarations(parsed).map(({ parents, title }) => [...parents, title].join("/"))).toEqual([
    "cart",
    "cart/adds *",
    "cart/totals",
  ]);
});

it("makes one case of each node-tap test, with the values of its diff", () => {
  const output = `TAP version 14
# Subtest: cart
    ok 1 - should be equal
    # Subtest: empty
        1..0
    ok 2 - empty
    not ok 3 - should be equal
      ---
      diff: |
        --- expected
        +++ actual
        @@ -1,1 +1,1 @@
        -10
        +5
      ...
    1..3
not ok 1 - cart
1..1
`;
  expect(read(output, "", { ...naming, foldAssertions: "parent" }).cases).toEqual([
    { name: "cart", status: "failed", detail: "expected: 10\nactual: 5" },
    { name: "cart > empty", status: "passed" },
  ]);
});
