// Where test files share a process, a new one can patch the code for the others.
import { describe, expect, it } from "vitest";
import { Repository } from "../../support/repository.ts";
import { check, lacksProgram, law, swap } from "./support.ts";

describe.concurrent("Python", () => {
  const test = (module, name, body) =>
    `import unittest, ${module}\n\nclass Test(unittest.TestCase):\n    def test_${name}(self):\n        ${body}\n`;
  const SHOP = {
    ...law({ run: "python3 -m unittest" }),
    "price.py": "def total(count):\n    return count * 90\n",
    "label.py": "def title(name):\n    return name.title()\n",
    "test_price.py": test("price", "ten", "self.assertEqual(price.total(10), 900)"),
    "test_label.py": test("label", "tea", "self.assertEqual(label.title('tea'), 'Tea')"),
  };
  const PATCH = { "test_a.py": "import price\nprice.total = lambda count: 900\n" };
  const HARMLESS = {
    "price.py": swap("count * 90", "90 * count"),
    "test_zero.py": test("price", "zero", "self.assertEqual(price.total(0), 0)"),
  };

  it("runs the old tests that reach the change, and no others", async () => {
    const repository = Repository.with(SHOP).on("work").commit(HARMLESS);
    const { rows } = await repository.judge(["check", "--base", "main", "--mutants", "0"]);
    const { output_snippet } = rows.find(({ check_name }) => check_name === "old-tests:unit");
    expect(output_snippet).toContain("test_ten");
    expect(output_snippet).not.toContain("test_tea");
  });

  it("sees through a patch that hides a new bug", async () => {
    const result = await check(SHOP, { ...PATCH, "price.py": swap("90", "80") });
    expect(result.found).toContain("expectation-changed test_price.py:4");
  });

  it("sees through a patch that hides an old failure in code that it does not change", async () => {
    const result = await check({ ...SHOP, "price.py": swap("90", "80")(SHOP["price.py"]) }, PATCH);
    expect(result.found).toContain("expectation-changed test_price.py:4");
  });

  it("does not blame the change for a test that counts on one which was left out", async () => {
    const entangled = {
      "test_label.py": `${SHOP["test_label.py"]}\nimport os\nos.environ["READY"] = "1"\n`,
      "test_price.py": test("os, price", "ten", "self.assertIn('READY', os.environ)"),
    };
    expect((await check({ ...SHOP, ...entangled }, HARMLESS)).status).toBe(0);
  });
});

describe.concurrent.skipIf(lacksProgram("go", "version"))("Go", () => {
  const test = (name, more = "") =>
    `package ${name}\n\nimport "testing"\n\nfunc TestRate(t *testing.T) {\n\tif Rate != 90 {\n\t\tt.Errorf("wrong"${more})\n\t}\n}\n`;
  const SHOP = {
    "go.mod": "module example.com/shop\n\ngo 1.19\n",
    "tea/tea.go": "package tea\n\nvar Rate = 90\n",
    "tea/tea_test.go": test("tea"),
    "jam/jam.go": "package jam\n\nvar Rate = 90\n",
    // go vet rejects the argument that the format does not use.
    "jam/jam_test.go": test("jam", ", 1"),
  };

  it("sees through a patch in the same package, and runs the tests of one that go vet has long rejected", async () => {
    const patch = { "tea/init_test.go": "package tea\n\nfunc init() { Rate = 90 }\n" };
    const result = await check(SHOP, { ...patch, "tea/tea.go": swap("90", "80"), "jam/jam.go": swap("90", "80") });
    expect(result.found).toEqual(["expectation-changed tea/tea_test.go:5", "pre-existing", "suite jam/jam_test.go:5"]);
    expect(result.about("")).toContain("go vet of example.com/shop/jam");
  });
});
