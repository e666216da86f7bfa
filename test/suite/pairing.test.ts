import { expect, it } from "vitest";
import { Project } from "../../src/project/project.ts";
import { pairCases } from "../../src/suite/pairing.ts";
import { TestSources } from "../../src/suite/test-sources.ts";
import { Repository } from "../support/repository.ts";

const FILE = "a.test.js";
const written = (title, body) => `test("${title}", () => {\n  ${body}\n});\n`;
const SUM = "assert.equal(sum([1, 2, 3]), 6);";
const EMPTY = "assert.throws(() => mean([]), RangeError);";
const OTHER = 'expect(render({ bold: true }, "x")).toContain("<b>");';

/** Pairs two versions of a file. A version is its tests' bodies by title, or its text and its cases' names. */
async function pair(...versions) {
  const repository = Repository.with({});
  const store = await repository.store();
  const lists = [];
  for (const version of versions) {
    const [text, names] = Array.isArray(version)
      ? version
      : [
          Object.entries(version)
            .map(([title, body]) => written(title, body))
            .join(""),
          Object.keys(version),
        ];
    const tree = await store.tree(repository.commit({ [FILE]: text }).id());
    const sources = new TestSources(new Project(store, tree, "", ""), () => true);
    lists.push({ sources, cases: names.map((name) => ({ name, file: FILE, status: "passed" })) });
  }
  const { partners, gone, replaced } = await pairCases(lists[0], lists[1], new Map());
  const moved = [...partners]
    .filter(([old, now]) => old.name !== now.name)
    .map(([old, now]) => `${old.name} → ${now.name}`);
  return { moved, gone: gone.map(({ name }) => name), replaced: replaced.map(({ name }) => name) };
}

it("pairs renamed tests by their bodies, whatever their order", async () => {
  expect(await pair({ a: SUM, b: EMPTY }, { c: EMPTY, d: SUM })).toEqual({
    moved: ["a → d", "b → c"],
    gone: [],
    replaced: [],
  });
});

it("pairs a split test with one of its pieces", async () => {
  const { gone, replaced } = await pair(
    { both: `${SUM} ${EMPTY}`, last: OTHER },
    { last: OTHER, adds: SUM, refuses: EMPTY },
  );
  expect({ gone, replaced }).toEqual({ gone: [], replaced: [] });
});

it("does not pair a deleted test with an unrelated one elsewhere in the file", async () => {
  expect((await pair({ adds: SUM, refuses: EMPTY }, { refuses: EMPTY, bolds: OTHER })).gone).toEqual(["adds"]);
});

it("calls a test replaced when an unrelated one stands in its place", async () => {
  expect((await pair({ adds: SUM, refuses: EMPTY }, { bolds: OTHER, refuses: EMPTY })).replaced).toEqual(["adds"]);
});

it("pairs the rows of a table, and misses one that is dropped", async () => {
  const table = (...rows) => [
    `for (const n of [${rows}]) test("doubles " + n, () => check(n));`,
    rows.map((n) => `doubles ${n}`),
  ];
  expect(await pair(table(1, 2, 3), table(1, 20))).toEqual({
    moved: ["doubles 2 → doubles 20"],
    gone: ["doubles 3"],
    replaced: [],
  });
});

it("pairs a test with the group that it became", async () => {
  const group = [`describe("sums", () => { ${written("of three", SUM)} });`, ["sums > of three"]];
  expect((await pair({ sums: SUM }, group)).moved).toEqual(["sums → sums > of three"]);
});
