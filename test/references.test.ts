import fs from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { commandSections } from "../scripts/generate/commands.mjs";
import { generatedFiles } from "../scripts/generate/files.mjs";
import { fillParts, table } from "../scripts/generate/markdown.mjs";
import { GavelError, valueOrError } from "../src/core/errors.ts";
import { parseBlackBox } from "../src/law/black-box.ts";
import { parseConfig } from "../src/law/config.ts";
import { SCHEMAS } from "../src/setup/schemas/json-schemas.ts";
import { PROJECT } from "./support/bundle.ts";
import { newFolder, writeFiles } from "./support/folders.ts";
import { adding, CONFIG, CONTRACTS, drafts, PRICE_WORK, SHOP } from "./support/shop.ts";

const read = (file) => fs.readFileSync(path.join(PROJECT, file), "utf8");
const ajv = new Ajv({ strict: true, allowUnionTypes: true, allErrors: true });
const faultsOf = (schema, data) => (ajv.validate(schema, data) ? [] : ajv.errors);

describe("the references", () => {
  test.each(Object.entries(generatedFiles(PROJECT)))("%s is up to date", (file, text) =>
    expect(read(file), "Run: npm run generate").toBe(text),
  );

  test("fill any page that has markers, and leave the rest of it", () => {
    const root = writeFiles(newFolder(), {
      "README.md": "No markers.\n",
      "action.yml": "inputs: { a: { description: One | two, default: x } }\noutputs: {}\n",
      "docs/new.md": "Before\n<!-- generated: action-inputs -->\nstale\n<!-- /generated -->\nAfter\n",
    });
    const files = generatedFiles(root);
    expect(files["README.md"]).toBeUndefined();
    expect(files["docs/new.md"]).toMatch(
      /^Before\n<!--.*\n\n.*\n.*\n\| `a` +\| `x` +\| One \\\| two \|\n\n<!--.*\nAfter\n$/,
    );
  });

  test.each([
    ["<!-- generated: b -->\n<!-- /generated -->", /no part is called b/],
    ["<!-- generated: a -->\nProse\n<!-- generated: a -->\n<!-- /generated -->", /lacks its partner/],
  ])("refuse %j", (text, cause) => expect(() => fillParts("page", text, { a: "" })).toThrow(cause));

  test("keep descriptions as text", () =>
    expect(table(["A"], [["<id> or *, but `<id>.*`"]])).toContain("\\<id> or \\*, but `<id>.*`"));

  test("reach subcommands, with their flags and notes", () => {
    const program = new Command("tool");
    program.command("outer").command("inner").requiredOption("--to <x>", "where").addHelpText("after", "\nA note.");
    expect(commandSections(program)).toMatch(/## tool outer inner\n.*`--to <x>` +\| where \(required\).*A note\.$/s);
  });
});

const loop = (more) => `version: 1\ngoal: A goal\n${more.startsWith("checkpoints") ? "" : "checkpoints:\n"}${more}\n`;
const entry = (more) => loop(`checkpoints:\n  a: { deliverable: It, ${more} }`);
const cases = (list) => `run: sh a.sh\ncases: ${list}\n`;

describe.each([
  {
    name: "loop",
    parseFile: parseConfig,
    good: [
      SHOP[CONFIG],
      loop(""),
      loop("checkpoints: {}"),
      "version: 1\ngoal: A goal\nsuites: { a: make, b: { run: make, dir: web, tests: spec } }\n",
      loop("open: docs\nprotects:\nnetwork: Yes\nbounds:\nbuild: true"),
      loop("setup: npm ci\nchecks: { lint: make lint, slow: { run: make, timeout: 0.5 } }"),
      loop("setup: { run: npm ci, inputs: package.json }\nenv: { pass: CI, set: { A: 1.10, B: } }"),
      loop("exempt: { authors: mona, paths: '**' }\napproval: { approvers: [1234], allow_author: off }"),
      loop("checkpoints:\n  1: &a { deliverable: 2024, scope: src }\n  2: { <<: *a, needs: 1 }"),
    ],
    bad: [
      "version: 1\ngoal: A goal\n",
      loop("").replace("1", "2"),
      loop("").replace("A goal", ""),
      loop("opne: docs"),
      loop("suites: [make]"),
      loop("suites: { a: { dir: web } }"),
      loop("network: maybe"),
      loop("setup: { command: npm ci }"),
      loop("checks: { lint: { run: make, timeuot: 1 } }"),
      loop("exempt: [{ authors: mona }]"),
      loop("env: { set: { 1A: b } }"),
      loop("checkpoints: { a.b: { deliverable: It, scope: src } }"),
      entry("needs: []"),
      entry("scope: []"),
      entry("scope: "),
      entry("scope: src, neds: b"),
      entry("scope: src, timeout: 5m"),
    ],
  },
  {
    name: "verify",
    parseFile: parseBlackBox,
    good: [
      SHOP[`${CONTRACTS}/total.verify.yml`],
      cases("{ name: 1, args: one, stdout: }"),
      "call: a.py#f\ncases: [{ name: a, args: [[1], { b: null }], returns: null }, { name: b, throws: true }]",
    ],
    bad: [
      "run: x",
      cases("[]"),
      cases("[{ args: a }]"),
      cases("[{ name: a, stdot: b }]"),
      cases("[{ name: a, exit: 256 }]"),
    ],
  },
])("the $name schema and Gavel", ({ name, parseFile, good, bad }) => {
  const rulings = async (text) => ({
    schema: faultsOf(SCHEMAS[name], parse(text, { merge: true })).length === 0,
    gavel: !((await valueOrError(() => parseFile({ path: name, text }))) instanceof GavelError),
  });
  test.each(good)("both accept %j", async (text) => expect(await rulings(text)).toEqual({ schema: true, gavel: true }));
  test.each(bad)("both refuse %j", async (text) =>
    expect(await rulings(text)).toEqual({ schema: false, gavel: false }),
  );
});

test("real reports satisfy the report's schema, which names each of their fields and allows more", async () => {
  const repository = await drafts();
  const frozen = await repository.judge(["freeze", "price"]);
  repository
    .commit()
    .on("pr")
    .commit({ ...PRICE_WORK, "vendor/tax.sh": adding("\n") });
  const failed = await repository.gate(["--static"]);
  const passed = await repository.gate(["--approve", failed.report.drift_digest]);
  const misused = await repository.cli(["gaet", "--json"]);
  const reports = [frozen.report, failed.report, passed.report, JSON.parse(misused.stdout)];
  expect(reports.map(({ verdict }) => verdict)).toEqual(["pass", "fail", "pass", "error"]);

  const close = (_, value) => (value.properties ? { ...value, additionalProperties: false } : value);
  const closed = JSON.parse(JSON.stringify(SCHEMAS.report), close);
  for (const report of reports) expect(faultsOf(closed, report)).toEqual([]);
  expect(faultsOf(SCHEMAS.report, { ...passed.report, later: 1 })).toEqual([]);
  expect(faultsOf(SCHEMAS.report, { ...passed.report, verdict: "maybe" })).toHaveLength(1);
});
