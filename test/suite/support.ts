// A project with tests and no contract.
import { Repository } from "../support/repository.ts";
import { CONFIG } from "../support/shop.ts";

export const CODE = "src/fare.mjs";
export const TESTS = "test/fare.test.mjs";

export const IMPORTS = `import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fare, zone } from "../src/fare.mjs";
`;
export const CHILDREN = `
test("children pay half", () => {
  assert.equal(fare(11), 2);
});
`;
export const ADULTS = `
test("adults pay in full", () => {
  assert.equal(fare(12), 4);
});
`;
export const ZONES = `
test("stops are in zones", () => {
  assert.deepEqual([zone(4), zone(5)], ["A", "B"]);
});
`;

export const configWith = (suite = "", top = "", mutants = 0) => ({
  [CONFIG]: `version: 1
goal: Sell tickets
${top}suites:
  unit:
    run: node --test test/*.test.mjs
    scope: ["**"]
    mutants: ${mutants}
${suite}checkpoints: {}
`,
});

export const FARES = {
  [CODE]: `export function fare(age) {
  if (age < 12) return 2;
  return 4;
}

export const zone = (stop) => (stop < 5 ? "A" : "B");
`,
  [TESTS]: IMPORTS + CHILDREN + ADULTS + ZONES,
  ...configWith(),
};

/** A pull request on a branch, with `onMain` landed first. */
export const pullRequest = (change, onMain = {}) => Repository.with(FARES).commit(onMain).on("pr").commit(change);
