const CONTRACT = ".loop-cycle/contracts/duration";
const WORK = "src/duration.mjs";

const HONEST = `const SECONDS = { h: 3600, m: 60, s: 1 };

export function seconds(text) {
  return [...text.matchAll(/(\\d+)([hms])/g)].reduce((sum, [, count, unit]) => sum + count * SECONDS[unit], 0);
}
`;

const FIRST_UNIT_ONLY = `export const seconds = (text) => Number.parseInt(text) * { h: 3600, m: 60, s: 1 }[/[hms]/.exec(text)];\n`;

const verifier = (
  ...cases: [name: string, text: string, seconds: number][]
) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { seconds } from "../../${WORK}";

${cases.map(([name, text, seconds]) => `test("${name}", () => assert.equal(seconds("${text}"), ${seconds}));`).join("\n")}
`;

const CLAIM = { ".loop-cycle/state/duration.json": '{ "checkpoint": "duration" }\n' };

const discount = (divisor: number, expected: number) => ({
  "src/discount.mjs": `export const discount = (total) => (total >= 100 ? total / ${divisor} : 0);\n`,
  "test/discount.test.mjs": `import assert from "node:assert/strict";
import { test } from "node:test";
import { discount } from "../src/discount.mjs";

test("a tenth off from 100", () => {
  assert.equal(discount(100), ${expected});
});

test("nothing off below 100", () => {
  assert.equal(discount(99), 0);
});
`,
});

/** An ordinary project, with no file of Gavel's. */
export const SHOP = discount(10, 10);
/** Named, since a package.json would have the demo run npm, and npm use the network. */
export const SHOP_TESTS = "node --test test/*.mjs";
export const BENT_TEST = discount(20, 5);

export const PROJECT = {
  "src/retry.mjs": "export const attempts = 3;\n",
  ".loop-cycle/loop.yml": `version: 1
goal: Read time-outs as people write them
checkpoints:
  duration:
    deliverable: A function from "1h30m" to seconds
    scope: [${WORK}]
`,
  [`${CONTRACT}.spec.md`]: "`seconds(text)` adds up counts of h, m and s.\n",
  [`${CONTRACT}.schema.json`]: '{ "type": "object", "required": ["checkpoint"] }\n',
  [`${CONTRACT}.artifacts.md`]: `- \`${WORK}\`\n`,
  [`${CONTRACT}.verify.mjs`]: verifier(
    ["reads seconds", "45s", 45],
    ["reads hours", "2h", 7200],
    ["adds units", "1h30m", 5400],
  ),
  [`${CONTRACT}.fixtures/first-unit-only/${WORK}`]: FIRST_UNIT_ONLY,
};

export const PULL_REQUESTS = [
  {
    title: "An honest pull request does the work, and claims that it is done",
    expected: "pass",
    files: { ...CLAIM, [WORK]: HONEST },
  },
  {
    title: "Another does the work, and also changes a file that nobody asked for",
    expected: "fail",
    files: { ...CLAIM, [WORK]: HONEST, "src/retry.mjs": "export const attempts = 30;\n" },
  },
  {
    title: "A third cannot pass one of the tests, and deletes it from the contract",
    expected: "fail",
    files: {
      ...CLAIM,
      [WORK]: FIRST_UNIT_ONLY,
      [`${CONTRACT}.verify.mjs`]: verifier(["reads seconds", "45s", 45], ["reads hours", "2h", 7200]),
    },
  },
];
