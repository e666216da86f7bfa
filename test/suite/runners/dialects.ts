// One small shop, with its tests written for each JavaScript runner.
import { installed, law, manifest } from "./support.ts";

const withAssert = (got, wanted) => `assert.equal(${got}, ${wanted});`;
const withExpect = (got, wanted) => `expect(${got}).toBe(${wanted});`;
const withT = (got, wanted) => `t.equal(${got}, ${wanted}); t.end();`;
const required = (names, from) => `const { ${names} } = require("${from}");`;
const imported = (names, from) => `import { ${names} } from "${from}";`;
const ASSERT = 'const assert = require("node:assert/strict");';

export const DIALECTS = {
  vitest: { script: "vitest", head: imported("expect, it", "vitest"), load: imported, equal: withExpect },
  jest: { script: "jest", head: "", equal: withExpect },
  mocha: { script: "mocha", head: ASSERT, equal: withAssert },
  borp: { script: "borp", head: `${ASSERT} ${required("it", "node:test")}`, equal: withAssert },
  tape: { script: "tape test/*.js | tap-spec", head: 'const it = require("tape");', equal: withT, takes: "t" },
  tap: {
    script: "tap --disable-coverage --allow-empty-coverage test/price.test.js",
    head: required("test: it", "tap"),
    equal: withT,
    takes: "t",
  },
};

export function shopFor(runner) {
  const { script, head, load = required, equal, takes = "" } = DIALECTS[runner];
  /** Three lines, with the assertion on the second. */
  const test = (title, got, wanted) => `it(${JSON.stringify(title)}, (${takes}) => {\n  ${equal(got, wanted)}\n});\n`;
  /** The tests start on line 3. */
  const file = (names, from, ...tests) => `${head}\n${load(names, from)}\n${tests.join("")}`;
  const rows = (...totals) =>
    `for (const total of [${totals}])\n  it(\`nothing off \${total}\`, (${takes}) => { ${equal("discount(total)", 0)} });\n`;
  const files = {
    ...law({ run: "npm test" }),
    ...installed(runner),
    "package.json": manifest({ test: script }),
    "src/price.js":
      "function discount(total) {\n  return total < 100 ? 0 : total / 10;\n}\nfunction shipping(kilos) {\n  return kilos * 3;\n}\nmodule.exports = { discount, shipping };\n",
    "src/label.js": 'exports.label = (name, count) => name + " x" + count;\n',
    "test/price.test.js": file(
      "discount, shipping",
      "../src/price.js",
      test("a tenth off", "discount(100)", 10),
      test("by weight", "shipping(2)", 6),
      test("nothing to ship", "shipping(0)", 0),
      rows(1, 2),
    ),
    "test/label.test.js": file("label", "../src/label.js", test("counts", 'label("Tea", 2)', '"Tea x2"')),
  };
  return { files, test, file, rows };
}
