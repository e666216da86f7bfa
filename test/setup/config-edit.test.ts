import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { withCheckpoint, yamlList, yamlText } from "../../src/law/config-edit.ts";

const HEAD = "version: 1\ngoal: G # why\n";
const OLD = "{ deliverable: A, scope: a }";
const BLOCK = "  b:\n    deliverable: B\n    scope: [b]";
const FLOW = "b: { deliverable: B, scope: [b] }";
const add = (text) => withCheckpoint({ path: "loop.yml", text }, "b", { deliverable: "B", scope: ["b"], needs: [] });

it.for([
  ["checkpoints:\n", `checkpoints:\n${BLOCK}\n`],
  ["checkpoints:", `checkpoints:\n${BLOCK}\n`],
  ["checkpoints: # none\nopen: x\n", `checkpoints: # none\n${BLOCK}\nopen: x\n`],
  ["checkpoints:\n  # a: soon\n\n# Open\nopen: x\n", `checkpoints:\n  # a: soon\n${BLOCK}\n\n# Open\nopen: x\n`],
  ["checkpoints: {} # none\n", `checkpoints: # none\n${BLOCK}\n`],
  ["checkpoints: {\n  # none\n}\n", `checkpoints: \n   # none\n${BLOCK}\n`],
  ["checkpoints: ~\nopen: x", `checkpoints:\n${BLOCK}\nopen: x`],
  [`checkpoints:\n  a: ${OLD} # a`, `checkpoints:\n  a: ${OLD} # a\n${BLOCK}\n`],
  [`checkpoints:\n  a: ${OLD}\n\n# Open\nopen: x\n`, `checkpoints:\n  a: ${OLD}\n${BLOCK}\n\n# Open\nopen: x\n`],
  [
    "checkpoints:\n    a:\n        scope: a\n        deliverable: |\n            A\n\n# End\n",
    "checkpoints:\n    a:\n        scope: a\n        deliverable: |\n            A\n    b:\n        deliverable: B\n        scope: [b]\n\n# End\n",
  ],
  [`checkpoints: { a: ${OLD} } # c\n`, `checkpoints: { a: ${OLD}, ${FLOW} } # c\n`],
  [`checkpoints: {\n  a: ${OLD},\n  }\n`, `checkpoints: {\n  a: ${OLD},\n  ${FLOW},\n  }\n`],
])("adds an entry to %j, with either line end", async ([before, after]) => {
  expect(await add(HEAD + before)).toBe(HEAD + after);
  const windows = (text) => (HEAD + text).replaceAll("\n", "\r\n");
  expect(await add(windows(before))).toBe(windows(after));
});

it("adds an entry to a file that is all in brackets", async () => {
  expect(await add('{"version":1,"goal":"G","checkpoints":{}}')).toBe(
    `{"version":1,"goal":"G","checkpoints":{ ${FLOW} }}`,
  );
});

it("refuses an edit that would change another entry", async () => {
  const kept = "checkpoints:\n  a:\n    scope: a\n    deliverable: |+\n      A\n\n\n";
  await expect(add(HEAD + kept)).rejects.toThrow("without changing the rest");
});

it("writes any text so that it reads back the same", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.constantFrom("no", "007", "1e3", ".5", "a: b"));
  const readsBack = (value) => {
    for (const version of ["1.1", "1.2"])
      expect(parse(`a: ${yamlText(value)}\nb: ${yamlList([value])}`, { version })).toEqual({ a: value, b: [value] });
  };
  fc.assert(fc.property(text, readsBack), { seed: 5, numRuns: 300 });
});
