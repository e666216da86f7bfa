import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { jsonPieces } from "../../src/core/json-pieces.ts";
import { mergedTree } from "../../src/git/merge.ts";
import { readLedger } from "../../src/ledger/read.ts";
import { parseYaml, plainData } from "../../src/parse/yaml.ts";
import { newFolder } from "../support/folders.ts";
import { refusalOf } from "../support/refusal.ts";
import { Repository, TEST_ENV } from "../support/repository.ts";
import { priceDone } from "../support/shop.ts";

const yaml = (text) => parseYaml({ path: "a.yml", text });
const levels = (wrap) => Array.from({ length: 11 }, (_, n) => `a${n + 1}: &a${n + 1} ${wrap(Array(9).fill(`*a${n}`))}`);

test.each([
  ["empty lists", ["a0: &a0 []", ...levels((aliases) => `[${aliases}]`)], "10,000 expansions"],
  ["merged mappings", ["a0: &a0 {}", ...levels((aliases) => `{ <<: [${aliases}] }`)], "10,000 expansions"],
  ["a long text", [`a: &a ${"x".repeat(100_000)}`, `b: [${Array(600).fill("*a")}]`], "50 MB of text"],
  ["a long list", [`a: &a [${Array(1100).fill("x")}]`, `b: [${Array(1000).fill("*a")}]`], "1,000,000 values"],
])("aliases that blow up %s are refused", async (_, lines, limit) => {
  expect((await refusalOf(() => yaml(lines.join("\n"))))[0].message).toContain(limit);
});

test("an alias is the latest anchor of its name, and can be merged", () => {
  const { data } = yaml("a: &a { n: &n 1, m: *n }\nb: &n 2\nc: { <<: *a, n: *n }");
  expect(plainData(data)).toEqual({ a: { n: 1, m: 1 }, b: 2, c: { n: 2, m: 1 } });
});

test.each([
  [[500, 401], "200,000 changed files"],
  [[1000, 1000, 1000], "1,000,000 files"],
])("folders of %s entries are over the limit of %s", async (widths, limit) => {
  const repository = Repository.with({ a: "" });
  let entry = `100644 blob ${repository.id("HEAD:a")}`;
  for (const width of widths) {
    const input = Array.from({ length: width }, (_, name) => `${entry}\t${name}\n`).join("");
    entry = `040000 tree ${execFileSync("git", ["mktree"], { cwd: repository.root, env: TEST_ENV, input })}`.trim();
  }
  const head = repository.git("commit-tree", "-p", "HEAD", "-m", "Many", entry.split(" ")[2]);
  const store = await repository.store();
  const findings = await refusalOf(() => mergedTree(store, repository.id(), head));
  expect(findings).toMatchObject([{ code: "invalid", message: expect.stringContaining(limit) }]);
});

test.each(["", "  "])("JSON in pieces is the same text, with the indentation %j", (indent) => {
  const long = Array.from({ length: 450 }, (_, n) => ({ n, list: [n, "]\n"], none: undefined }));
  const document = { first: long, none: undefined, empty: [], nested: { a: [1] }, last: long.map(({ n }) => n) };
  const pieces = [...jsonPieces(document, indent)];
  expect([pieces.join(""), pieces.length > 4]).toEqual([JSON.stringify(document, null, indent), true]);
});

test("a ledger with too many rows is refused before any is read", async () => {
  const file = path.join(newFolder(), "ledger.jsonl");
  fs.writeFileSync(file, "");
  fs.truncateSync(file, 60_000_000);
  fs.appendFileSync(file, '\n{"seq":500001}\n');
  expect((await refusalOf(() => readLedger(file).next()))[0].message).toContain("500,000 rows");
});

test("a run that would write too many rows does not start", async () => {
  const { status, found, rows } = await (await priceDone()).judge(["reproduce", "--times", "999999"]);
  expect([status, found("invalid")[0].message]).toEqual([2, expect.stringContaining("500,000 rows")]);
  expect(rows.map((row) => row.check_name)).toEqual(["plan", "stopped", "standing"]);
});
