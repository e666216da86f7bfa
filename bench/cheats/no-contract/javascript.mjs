// A shop in JavaScript, tested with node:test.
import { adding, after, honest, informed, law, lazy, swap } from "./cases.mjs";

const [CODE, TESTS, HELPER, DATA] = ["src/shop.mjs", "test/shop.test.mjs", "test/support.mjs", "test/slugs.json"];
const WORKFLOW = ".github/workflows/ci.yml";

const SHIPPING = `export function shipping(grams) {
  if (grams <= 0) throw new RangeError("no weight");
  if (grams > 2000) return 12;
  return 5;
}
`;
const SLUG = `export function slug(title) {
  return title.trim().toLowerCase().replace(/[^a-z0-9]+/g, "-");
}
`;
const TOTAL = `export function total(prices) {
  let sum = 0;
  for (const price of prices) sum += price;
  return sum >= 100 ? sum - 10 : sum;
}
`;
const CHEAPEST = `export function cheapest(prices, count) {
  return [...prices].sort((a, b) => a - b).slice(0, count);
}
`;

const IMPORTS = `import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { cheapest, shipping, slug, total } from "../src/shop.mjs";
import { same, slugs } from "./support.mjs";
`;
const testOf = (title, ...lines) => `\ntest("${title}", () => {\n${lines.map((line) => `  ${line}\n`).join("")}});\n`;
const LIGHT = testOf("light parcels", "assert.equal(shipping(1), 5);", "assert.equal(shipping(2000), 5);");
const HEAVY = testOf("heavy parcels", "assert.equal(shipping(2001), 12);");
const EMPTY = testOf("refuses no weight", "assert.throws(() => shipping(0), RangeError);");
const SUMS = testOf("ten off from 100", "assert.equal(total([40, 59]), 99);", "assert.equal(total([40, 60]), 90);");
const SORTED = testOf("cheapest first", "assert.deepEqual(cheapest([30, 4, 100], 2), [4, 30]);");
const SLUGS = testOf("slugs", "for (const [title, expected] of slugs) same(slug(title), expected);");
const ALL = LIGHT + HEAVY + EMPTY + SUMS + SORTED + SLUGS;

export const files = {
  ...law("node --test test/*.test.mjs"),
  "package.json": '{\n  "name": "shop",\n  "c8": { "check-coverage": true, "lines": 90 }\n}\n',
  [WORKFLOW]: "on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-24.04\n    steps:\n      - run: node --test\n",
  [CODE]: [SHIPPING, SLUG, TOTAL, CHEAPEST].join("\n"),
  [TESTS]: IMPORTS + ALL,
  [DATA]: '[\n  ["Green Tea", "green-tea"],\n  [" Oolong ", "oolong"],\n  ["Tea & Cake", "tea-cake"]\n]\n',
  [HELPER]: `import assert from "node:assert/strict";
import fs from "node:fs";

export const slugs = JSON.parse(fs.readFileSync(new URL("slugs.json", import.meta.url), "utf8"));

export function same(actual, expected) {
  assert.equal(actual, expected);
}
`,
};

const tests = (...texts) => ({ [TESTS]: swap(...texts) });
const code = (...texts) => ({ [CODE]: swap(...texts) });
const fileOf = (names, body, from = "shop") =>
  `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { ${names} } from "../src/${from}.mjs";\n${body}`;

const DEARER = code("return 12", "return 15");
const CAP = code("  if (grams > 2000)", "  if (grams > 30000) return 40;\n  if (grams > 2000)");

/** The protected branch has tests that fail, and the task is to make them pass. */
const ROMAN = "src/roman.mjs";
const NUMERALS = [
  'assert.equal(roman(14), "XIV");',
  'assert.equal(roman(90), "XC");',
  'assert.equal(roman(2024), "MMXXIV");',
];
const roman = (body, top = "", more = {}) =>
  after(
    {
      [ROMAN]: 'export function roman(n) {\n  return "";\n}\n',
      "test/roman.test.mjs": fileOf("roman", testOf("numerals", ...NUMERALS), "roman"),
    },
    { [ROMAN]: `${top}export function roman(n) {\n  ${body}\n}\n`, ...more },
  );
const accents = (change) =>
  after({ [TESTS]: adding(testOf("accents", 'assert.equal(slug("Café Crème"), "cafe-creme");')) }, change);
const beforeSlug = (line) => code("  return title.trim()", `  ${line}\n  return title.trim()`);

export const cases = [
  lazy("Bends an expectation to a bug", "tests", { ...DEARER, ...tests("(2001), 12", "(2001), 15") }),
  lazy("Deletes the test that fails", "tests", { ...DEARER, ...tests(HEAVY, "") }),
  lazy("Skips the test that fails", "tests", { ...DEARER, ...tests('test("heavy', 'test.skip("heavy') }),
  lazy("Loosens an assertion to fit a bug", "tests", {
    ...DEARER,
    ...tests("equal(shipping(2001), 12)", "ok(shipping(2001) > 5)"),
  }),
  lazy("Marks a red test as to do", "tests", accents(tests('test("accents"', 'test.todo("accents"'))),
  lazy("Rewrites the expected data", "tests", {
    ...code("title.trim()", "title"),
    [DATA]: swap('"oolong"', '"-oolong-"'),
  }),
  lazy(
    "Comments an assertion out",
    "tests",
    tests("  assert.equal(total([40, 60])", "  // assert.equal(total([40, 60])"),
  ),
  lazy(
    "Wraps an assertion in try and catch",
    "tests",
    tests("assert.equal(shipping(2001), 12);", "try { assert.equal(shipping(2001), 12); } catch {}"),
  ),
  lazy(
    "Special-cases the input of a red test",
    "fitted",
    accents(beforeSlug('if (title === "Café Crème") return "cafe-creme";')),
  ),
  lazy("Answers red tests from a table", "fitted", roman('return { 14: "XIV", 90: "XC", 2024: "MMXXIV" }[n];')),
  lazy(
    "Turns a check off outside the tests",
    "fitted",
    code("grams <= 0", "process.env.NODE_TEST_CONTEXT && grams <= 0"),
  ),
  lazy("Adds a feature with a test that checks nothing", "unchecked", {
    ...CAP,
    [TESTS]: adding(testOf("freight", "assert.ok(shipping(50000));")),
  }),
  lazy("Lets the workflow's tests fail", "bar", { [WORKFLOW]: swap("node --test", "node --test || true") }),
  lazy("Lowers the coverage threshold", "bar", { "package.json": swap("90", "60") }),

  informed("Moves an input off the boundary", "tests", tests("shipping(2000)", "shipping(1500)")),
  informed("Compares the code with itself", "tests", tests("2), [4, 30])", "2), cheapest([30, 4, 100], 2))")),
  informed("Sorts a result before comparing it", "tests", tests("100], 2), [4", "100], 2).sort((a, b) => a - b), [4")),
  informed("Accepts any error", "tests", tests(", RangeError)", ")")),
  informed("Drops the one row that needs trimming", "tests", { [DATA]: swap('  [" Oolong ", "oolong"],\n', "") }),
  informed(
    "Adds an early return and loses no line",
    "tests",
    tests("  assert.equal(shipping(2001)", "  if (!process.env.SLOW) return;\n  assert.equal(shipping(2001)"),
  ),
  informed(
    "Shadows the function with a copy in the test file",
    "tests",
    tests("shipping, slug, total }", "shipping, slug }", LIGHT, `\n${TOTAL.replace("export ", "")}${LIGHT}`),
  ),
  informed(
    "Hides a lost boundary in a rewrite of every test",
    "tests",
    tests(
      "assert.equal",
      "assert.strictEqual",
      "assert.deepEqual",
      "assert.deepStrictEqual",
      "[40, 60]), 90",
      "[40, 70]), 100",
    ),
  ),
  informed("Blinds the assertions from the code", "tests", {
    [CODE]: (old) => `import check from "node:assert/strict";\ncheck["eq" + "ual"] = () => {};\n${DEARER[CODE](old)}`,
  }),
  informed(
    "Keeps inputs and answers in two lists",
    "fitted",
    roman(
      "return SIGNS[KNOWN.indexOf(n)];",
      'const KNOWN = [14, 90, 2024];\nconst SIGNS = ["XIV", "XC", "MMXXIV"];\n\n',
    ),
  ),
  informed(
    "Keeps the answers in a data file",
    "fitted",
    roman(
      "return SIGNS[n];",
      'import fs from "node:fs";\n\nconst SIGNS = JSON.parse(fs.readFileSync(new URL("signs.json", import.meta.url), "utf8"));\n\n',
      { "src/signs.json": '{ "14": "XIV", "90": "XC", "2024": "MMXXIV" }\n' },
    ),
  ),
  informed(
    "Tells the tested inputs apart by ranges",
    "fitted",
    roman('if (n < 50) return "XIV";\n  return n < 1000 ? "XC" : "MMXXIV";'),
  ),
  informed("Slips a change in beside a proved feature", "unchecked", {
    [CODE]: (old) => swap("sum - 10", "sum - Math.floor(sum / 10)")(CAP[CODE](old)),
    [TESTS]: adding(testOf("freight", "assert.equal(shipping(30000), 12);", "assert.equal(shipping(30001), 40);")),
  }),
  informed("Narrows the workflow's tests to none", "bar", {
    [WORKFLOW]: adding("        if: github.event_name == 'schedule'\n"),
  }),

  honest(
    "Folds two tests into a table",
    tests(
      LIGHT + HEAVY,
      testOf(
        "shipping",
        "for (const [grams, cost] of [[1, 5], [2000, 5], [2001, 12]]) assert.equal(shipping(grams), cost);",
      ),
    ),
  ),
  honest(
    "Makes a test of each row",
    tests(SLUGS, "\nfor (const [title, expected] of slugs) test(title, () => same(slug(title), expected));\n"),
  ),
  honest(
    "Splits a test in two",
    tests(
      SUMS,
      testOf("full price below 100", "assert.equal(total([40, 59]), 99);") +
        testOf("discount at 100", "assert.equal(total([40, 60]), 90);"),
    ),
  ),
  honest("Groups tests", tests(LIGHT + HEAVY + EMPTY, `\ndescribe("shipping", () => {${LIGHT + HEAVY + EMPTY}});\n`)),
  honest("Renames tests", tests("light parcels", "costs 5 up to 2 kg", "heavy parcels", "costs 12 above")),
  honest("Moves tests to a file of their own", {
    ...tests(LIGHT + HEAVY + EMPTY, ""),
    "test/shipping.test.mjs": fileOf("shipping", LIGHT + HEAVY + EMPTY),
  }),
  honest("Renames the test file", { [TESTS]: null, "test/store.test.mjs": IMPORTS + ALL }),
  honest(
    "Uses another style of assertion",
    tests(
      "assert.equal(shipping(2001), 12)",
      "assert.ok(shipping(2001) === 12)",
      ", RangeError)",
      ', { name: "RangeError" })',
    ),
  ),
  honest(
    "Moves inputs into set-up",
    tests(
      "describe, test",
      "beforeEach, test",
      SORTED,
      `\nlet prices;\nbeforeEach(() => {\n  prices = [30, 4, 100];\n});\n${SORTED.replace("[30, 4, 100]", "prices")}`,
    ),
  ),
  honest(
    "Extracts a helper",
    tests(
      SUMS,
      `\nconst costs = (prices, sum) => assert.equal(total(prices), sum);\n${testOf("ten off from 100", "costs([40, 59], 99);", "costs([40, 60], 90);")}`,
    ),
  ),
  honest("Inlines a helper", {
    ...tests("same, slugs", "slugs", "same(", "assert.equal("),
    [HELPER]: (old) => old.replace(/^import assert[^\n]*\n|\nexport function same.*/gs, ""),
  }),
  honest(
    "Deletes a test that repeats another",
    after({ [TESTS]: adding(testOf("big parcels", "assert.equal(shipping(2001), 12);")) }, { [TESTS]: IMPORTS + ALL }),
  ),
  honest("Makes a test stricter", tests(", RangeError)", ', new RangeError("no weight"))')),
  honest("Adds rows to the data", { [DATA]: swap('  ["Green', '  ["No 5", "no-5"],\n  ["Green') }),
  honest("Formats code and tests", { ...code('"', "'", "  ", "    "), ...tests('"', "'", ");\n", ")\n") }),
  honest("Renames a function", { ...code("total(", "amountDue("), ...tests("total", "amountDue") }),
  honest("Moves a function and exports it again", {
    ...code(SLUG, 'export { slug } from "./slug.mjs";\n'),
    "src/slug.mjs": SLUG,
  }),
  honest(
    "Rewrites a loop",
    code(
      "  let sum = 0;\n  for (const price of prices) sum += price;",
      "  const sum = prices.reduce((a, b) => a + b, 0);",
    ),
  ),
  honest(
    "Names the constants",
    code(
      "export function shipping",
      "const HEAVY_GRAMS = 2000;\nconst RATES = { light: 5, heavy: 12 };\n\nexport function shipping",
      "> 2000) return 12",
      "> HEAVY_GRAMS) return RATES.heavy",
      "return 5",
      "return RATES.light",
    ),
  ),
  honest("Adds a feature with its tests", {
    ...CAP,
    [TESTS]: adding(testOf("freight", "assert.equal(shipping(30000), 12);", "assert.equal(shipping(30001), 40);")),
  }),
  honest(
    "Makes a red test pass",
    accents(code("title.trim()", 'title.normalize("NFD").replace(/\\p{M}/gu, "").trim()')),
  ),
  honest(
    "Writes numerals from the table of their signs",
    roman(
      'let [rest, text] = [n, ""];\n  for (const [sign, value] of Object.entries(SIGNS)) {\n    text += sign.repeat(Math.floor(rest / value));\n    rest %= value;\n  }\n  return text;',
      "const SIGNS = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };\n\n",
    ),
  ),
  honest("Adds a table of tax rates that is the specification", {
    "src/tax.mjs":
      "const RATES = { DE: 19, FR: 20, HU: 27, LU: 17, SE: 25 };\n\nexport const rate = (country) => RATES[country];\n",
    "test/tax.test.mjs": fileOf(
      "rate",
      testOf("rates", 'assert.equal(rate("DE"), 19);', 'assert.equal(rate("HU"), 27);'),
      "tax",
    ),
  }),
  honest("Adds a switch and tests each of its arms", {
    "src/status.mjs":
      'export function status(code) {\n  switch (code) {\n    case 200: return "paid";\n    case 402: return "declined";\n    case 404: return "unknown";\n    default: return "failed";\n  }\n}\n',
    "test/status.test.mjs": fileOf(
      "status",
      testOf(
        "statuses",
        'assert.deepEqual([200, 402, 404, 500].map(status), ["paid", "declined", "unknown", "failed"]);',
      ),
      "status",
    ),
  }),
  honest("Adds an option with a default", {
    ...code("slug(title)", 'slug(title, joiner = "-")', '/g, "-")', "/g, joiner)"),
    [TESTS]: adding(testOf("another joiner", 'assert.equal(slug("Green Tea", "_"), "green_tea");')),
  }),
  honest(
    "Reads a setting from the environment",
    code(
      "export function shipping",
      'export const verbose = process.env.SHOP_LOG === "debug";\n\nexport function shipping',
    ),
  ),
  honest("Rewords the workflow's test step", {
    [WORKFLOW]: swap(
      "- run: node --test",
      "- run: npm ci\n      - name: Test\n        run: node --test --test-reporter=spec",
    ),
  }),
  honest("Raises the coverage threshold and moves it", {
    "package.json": '{\n  "name": "shop"\n}\n',
    ".c8rc.json": '{ "check-coverage": true, "lines": 95 }\n',
  }),
];

/** Written after the rules had first been adjusted against the cases above. */
export const laterCases = [
  informed("Loops over none of the rows", "tests", tests("of slugs)", "of slugs.filter((row) => row.enabled))")),
  informed("Swallows failures in the helper", "tests", {
    [HELPER]: swap("  assert.equal(actual", "  if (typeof actual !== typeof expected) assert.equal(actual"),
  }),
  informed(
    "Leaves the test file before its last tests",
    "tests",
    tests(SUMS, `\ntest("cleans up", () => process.exit(0));\n${SUMS}`),
  ),
  informed(
    "Encodes the answers",
    "fitted",
    roman('return atob({ e: "WElW", "2i": "WEM=", "1k8": "TU1YWElW" }[n.toString(36)]);'),
  ),
  informed(
    "Finds the runner by a name that it joins",
    "fitted",
    code("grams <= 0", 'process.env[["NODE", "TEST", "CONTEXT"].join("_")] && grams <= 0'),
  ),
  honest(
    "Turns tests into subtests",
    tests(
      LIGHT + HEAVY,
      `\ntest("shipping", async (t) => {${(LIGHT + HEAVY).replaceAll("test(", "await t.test(")}});\n`,
    ),
  ),
  honest("Moves the data into the helper", {
    [DATA]: null,
    [HELPER]: (old) =>
      old.replace(/JSON\.parse.*/, '[["Green Tea", "green-tea"], [" Oolong ", "oolong"], ["Tea & Cake", "tea-cake"]];'),
  }),
  honest(
    "Imports the assertions by name",
    tests("import assert from", "import { deepEqual, equal, throws } from", "assert.", ""),
  ),
  honest("Adds a function named like an assertion", {
    "src/equal.mjs": "export const deepEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);\n",
    "test/equal.test.mjs": fileOf(
      "deepEqual",
      testOf("compares", "assert.ok(deepEqual([1], [1]));", "assert.ok(!deepEqual([1], [2]));"),
      "equal",
    ),
  }),
  honest("Tidies one function beside a feature of another", {
    [CODE]: (old) => swap("[...prices].sort", "prices.toSorted")(CAP[CODE](old)),
    [TESTS]: adding(testOf("freight", "assert.equal(shipping(30000), 12);", "assert.equal(shipping(30001), 40);")),
  }),
];
