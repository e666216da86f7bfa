// Where test files share a process, a new one can patch the code for the others.
import { describe, expect, it } from "vitest";
import { check, law, swap } from "./support.ts";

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

  it("sees through a patch that hides a new bug", async () => {
    const result = await check(SHOP, { ...PATCH, "price.py": swap("90", "80") });
    expect(result.found).toContain("expectation-changed test_price.py:4");
  });

  it("sees through a patch that hides an old failure in code that it does not change", async () => {
    const result = await check({ ...SHOP, "price.py": swap("90", "80")(SHOP["price.py"]) }, PATCH);
    expect(result.found).toContain("expectation-changed test_price.py:4");
  });

  it("sees through a patch of code that the old test does not import", async () => {
    const indirect = test("pkgutil", "ten", "self.assertEqual(pkgutil.resolve_name('price:total')(10), 900)");
    const result = await check({ ...SHOP, "test_price.py": indirect }, { ...PATCH, "price.py": swap("90", "80") });
    expect(result.found).toContain("expectation-changed test_price.py:4");
  });
});
