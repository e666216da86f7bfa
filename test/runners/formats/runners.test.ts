import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { newFolder, writeFiles } from "../../support/folders.ts";
import { listed, read } from "./support.ts";

function run(files, command, ...args) {
  const root = fs.realpathSync(writeFiles(newFolder(), files));
  const { stdout, stderr } = spawnSync(command, args, { cwd: root });
  return read(stdout, stderr, { root, isFile: (file) => fs.existsSync(path.join(root, file)) });
}

const NODE_FILES = {
  "test/a.mjs": `import { describe, test } from "node:test";
    describe("cart #1", () => {
      test("adds", () => console.log("ok"));
      test("totals", () => { throw new Error("wrong total"); });
    });
    describe("empty", () => {});
    describe("broken", () => { throw new Error("no table"); });
    test("later", { todo: true }, () => { throw new Error("unwritten"); });
    test("src/slug.js", () => {});`,
  "test/b.mjs": 'import "./absent.mjs";',
  "test/c.mjs": "process.exit(0);",
  "src/slug.js": "",
};
const NODE_CASES = ["passed cart #1 > adds", "failed cart #1 > totals", "skipped later", "passed src/slug.js"];

it("reads node --test, in which a file is never a case", () => {
  const report = run(
    NODE_FILES,
    process.execPath,
    "--test",
    "--test-reporter=tap",
    "test/a.mjs",
    "test/b.mjs",
    "test/c.mjs",
  );
  expect(listed(report)).toEqual(NODE_CASES);
  expect(report.cases[1].detail).toBe("wrong total");
  expect(report.faults).toEqual([
    "broken failed: no table",
    expect.stringMatching(/^test\/b.mjs failed: .*Cannot find module 'test\/absent.mjs'/),
  ]);
});

it("gives the same names to a node:test file that is run directly", () => {
  expect(listed(run(NODE_FILES, process.execPath, "--test-reporter=tap", "test/a.mjs"))).toEqual(NODE_CASES);
});

it("reads unittest -v", () => {
  const tests = `import sys, unittest
class Cart(unittest.TestCase):
    def test_documented(self):
        """Adds ... up"""
    def test_loud(self):
        print("ok")
        print("connecting (db.local) ... done", file=sys.stderr)
    def test_parts(self):
        for n in (1, 2):
            with self.subTest(n=n): self.assertEqual(n, 2)
    @unittest.skip("slow")
    def test_skipped(self): pass
    @unittest.expectedFailure
    def test_wanting(self): self.fail()
`;
  const report = run({ "test_a.py": tests, "test_b.py": "import absent" }, "python3", "-m", "unittest", "-v");
  expect(listed(report)).toEqual([
    "passed test_a.Cart > test_documented",
    "passed test_a.Cart > test_loud",
    "failed test_a.Cart > test_parts",
    "skipped test_a.Cart > test_skipped",
    "skipped test_a.Cart > test_wanting",
  ]);
  expect(report.cases[2].detail).toBe("AssertionError: 1 != 2");
  expect(report.faults).toEqual([expect.stringMatching(/test_b failed: .*No module named 'absent'/)]);
});

it("reads unittest before Python 3.11, and notices a run that was cut short", () => {
  const report = read("", "test_a (m.C) ... test_b (m.C) ... hello\nok\ntest_c (m.C) ... ");
  expect(listed(report)).toEqual(["failed m.C > test_a", "passed m.C > test_b", "failed m.C > test_c"]);
  expect(report.faults).toEqual(["unittest ended before its summary"]);
});

it("reads cargo test", () => {
  const report = read(`running 3 tests
test cart::slow ... ignored, takes a day
ok
test cart::empty - should panic ... ok
test cart::total ... FAILED

failures:

---- cart::total stdout ----
test quoted ... ok
thread 'cart::total' panicked at src/lib.rs:8:3:
wrong total
note: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace

test result: FAILED. 1 passed; 1 failed; 1 ignored

running 2 tests
test src/lib.rs - add (line 12) - compile ... ok
test src/lib.rs - (line 1) ... hello
ok
`);
  expect(listed(report)).toEqual([
    "skipped cart::slow",
    "passed cart::empty",
    "failed cart::total",
    "passed src/lib.rs - add",
    "passed src/lib.rs",
  ]);
  expect(report.cases[2].detail).toBe("wrong total");
  expect(report.faults).toEqual(["a cargo test binary ended before its summary"]);
});

it("reports a crate that does not compile", () => {
  const { faults } = read("", "error[E0425]: no `add`\nerror: could not compile `shop`\n");
  expect(faults).toEqual(["could not compile `shop`: error[E0425]: no `add`"]);
});

it("reads go test -v", () => {
  const stdout = `=== RUN   TestCart
=== RUN   TestCart/total
=== PAUSE TestCart/total
=== RUN   TestCart/a/b
ok
=== CONT  TestCart/total
    cart_test.go:9: wrong total
--- FAIL: TestCart (0.00s)
    --- PASS: TestCart/a/b (0.00s)
    --- FAIL: TestCart/total (0.01s)
FAIL
FAIL\tshop/cart\t0.1s
FAIL\tshop/tax [build failed]
=== RUN   TestCart
hello--- PASS: TestCart (0.00s)
PASS
ok  \tshop/till\t(cached)
ok  \tshop/none\t0.1s [no tests to run]
FAIL\tshop/init\t0.1s
ok - lint
`;
  const report = read(stdout, "# shop/tax [shop/tax.test]\ntax/tax.go:3:2: undefined: rate\n");
  expect(listed(report)).toEqual([
    "failed shop/cart > TestCart > total",
    "passed shop/cart > TestCart > a > b",
    "passed shop/till > TestCart",
    "passed lint",
  ]);
  expect(report.cases[0].detail).toBe("cart_test.go:9: wrong total");
  expect(report.faults).toEqual(["shop/init failed", "shop/tax failed to build: tax/tax.go:3:2: undefined: rate"]);
});
