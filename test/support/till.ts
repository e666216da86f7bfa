// A small project with a suite of its own and no contract.
import { Repository } from "./repository.ts";
import { CONFIG, replacing } from "./shop.ts";

export const CODE = "till.mjs";
export const TESTS = "test/till.test.mjs";
/** One process, and so a third of the time of `node --test`. */
export const COMMAND = `node --test-reporter=tap ${TESTS}`;

export const TILL = {
  [CODE]: "export const tax = (net) => net / 5;\n\n\nexport const tip = (net) => net / 10;\n",
  [TESTS]: `import assert from "node:assert/strict";
import { test } from "node:test";
import { tax, tip } from "../till.mjs";

test("taxes a fifth", () => assert.equal(tax(100), 20));

test("tips a tenth", () => assert.equal(tip(100), 10));
`,
};

export const tillLaw = (more = "") => ({
  [CONFIG]: `version: 1\ngoal: A till\nsuites:\n  unit: { run: ${COMMAND}, scope: ["**"], mutants: 0 }\n${more}checkpoints: {}\n`,
});
export const PEOPLE_EXEMPT = 'exempt: [{ authors: ["*", "!*[bot]"], paths: ["**"] }]\n';

export const BROKEN_TAX = { [CODE]: replacing("net / 5", "net / 4") };
export const NEW_TAX = { ...BROKEN_TAX, [TESTS]: replacing("20)", "25)") };
export const NEW_TIP = { [CODE]: replacing("net / 10", "net / 20"), [TESTS]: replacing(", 10)", ", 5)") };

/** The branch `pr` with `change`. */
export const tillPull = (change, law = tillLaw()) =>
  Repository.with({ ...TILL, ...law })
    .on("pr")
    .commit(change);
