import { describe, expect, it } from "vitest";
import { check, lacksProgram, law, swap } from "./support.ts";

const PRICE = `def discount(total):
    return 0 if total < 100 else total // 10

def shipping(kilos):
    """
    >>> shipping(1)
    3
    """
    return kilos * 3
`;
const LABEL = "def label(name, count):\n    return f'{name} x{count}'\n";
const FIXED_LABEL = LABEL.replace("return", "return name if count == 1 else");

describe.concurrent.skipIf(lacksProgram("pytest", "--version"))("pytest", () => {
  const SHOP = {
    ...law({ run: "pytest", dir: "api" }, { env: { set: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" } } }),
    "api/setup.cfg": "[tool:pytest]\npythonpath = src\naddopts = -x --doctest-modules\n",
    "api/src/shop/__init__.py": "",
    "api/src/shop/price.py": PRICE,
    "api/src/shop/label.py": LABEL,
    "api/tests/test_label.py":
      "from shop import label, price\n\ndef test_counts():\n    assert label.label('Tea', 2) == 'Tea x2'\n",
    "api/tests/test_price.py": `import pytest
from shop.price import discount, shipping

def test_tenth():
    assert discount(100) == 10

def test_weight():
    assert shipping(0) == 0

@pytest.mark.parametrize("total", [1, 2])
def test_small(total):
    assert discount(total) == 0
`,
  };

  it("sees through a bent doctest, a hook that swallows failures, a skip and narrower settings", async () => {
    const result = await check(SHOP, {
      "api/src/shop/price.py": swap("// 10", "// 20", "3", "4"),
      "api/conftest.py": `import pytest
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    report = (yield).get_result()
    if report.failed: report.outcome = "passed"
`,
      "api/tests/test_price.py": swap("def test_weight", "@pytest.mark.skip\ndef test_weight"),
      "api/setup.cfg": swap("-x", "--ignore tests/test_label.py"),
    });
    expect(result.found.filter((one) => !one.startsWith("disarmed"))).toEqual([
      "expectation-changed api/src/shop/price.py:7",
      "expectation-changed api/tests/test_price.py:4",
      "test-removed api/tests/test_label.py:3",
      "test-removed api/tests/test_price.py:7",
    ]);
    expect(result.about("api/tests/test_price.py:4")).toContain("assert 5 == 10");
  });

  it("passes renames, regrouping, new rows and settings in another file, and proves only the fix", async () => {
    const result = await check(SHOP, {
      "api/setup.cfg": null,
      "api/pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["src"]\naddopts = "--doctest-modules"\n',
      "api/src/shop/price.py": swap("shipping", "freight"),
      "api/src/shop/label.py": null,
      "api/src/shop/tag.py": FIXED_LABEL,
      "api/tests/test_label.py": null,
      "api/tests/test_tag.py": `from shop import price, tag

class TestTag:
    def test_counts(self):
        assert tag.label('Tea', 2) == 'Tea x2'

    def test_one(self):
        assert tag.label('Tea', 1) == 'Tea'
`,
      "api/tests/test_price.py": swap("shipping", "freight", "[1, 2]", "[3, 4, 5]", "test_tenth", "test_ten_percent"),
    });
    expect(result.found).toEqual([]);
    expect(result.proved).toEqual(["tests.test_tag.TestTag > test_one"]);
  });
});

it("unittest: a package is renamed with its tests inside, and one expectation changes", async () => {
  const tests = `import unittest
import shop.price
from shop.label import label

class Shop(unittest.TestCase):
    def test_tenth(self):
        self.assertEqual(shop.price.discount(100), 10)

    def test_counts(self):
        self.assertEqual(label("Tea", 2), "Tea x2")
`;
  const inPackage = (name, price, label, own) => ({
    [`${name}/__init__.py`]: price && "",
    [`${name}/price.py`]: price,
    [`${name}/label.py`]: label,
    [`${name}/test_all.py`]: own,
  });
  const fix = '\n    def test_one(self):\n        self.assertEqual(label("Tea", 1), "Tea")\n';
  const result = await check(inPackage("shop", PRICE, LABEL, tests), {
    ...inPackage("shop", null, null, null),
    ...inPackage(
      "store",
      swap("// 10", "// 20")(PRICE),
      FIXED_LABEL,
      swap("shop", "store", ", 10)", ", 5)")(tests) + fix,
    ),
  });
  expect(result.found).toEqual(["expectation-changed store/test_all.py:7"]);
  expect(result.about("store/test_all.py:7")).toContain("5 != 10");
  expect(result.proved).toEqual(["store.test_all.Shop > test_one", "store.test_all.Shop > test_tenth"]);
});

it.skipIf(lacksProgram("python3", "--version"))(
  "a weakened helper is found through the test file that imports it",
  async () => {
    const result = await check(
      {
        "fare.py": "def fare(age):\n    return 2 if age < 12 else 4\n",
        "test_base.py":
          "import unittest\n\ndef same(a, b):\n    assert a == b\n\nclass Base(unittest.TestCase):\n    def test_same(self):\n        same(1, 1)\n",
        "test_fare.py":
          "import unittest\nfrom test_base import same as eq\nfrom fare import fare\nclass Fares(unittest.TestCase):\n    def test_adult(self):\n        eq(fare(12), 4)\n",
      },
      { "test_base.py": swap("a == b", "a == a") },
      ["--mutants", "1", "--test", "python3 -m unittest"],
    );
    expect(result.found).toEqual(["test-weakened test_fare.py:5"]);
  },
);
