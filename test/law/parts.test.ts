import { describe, expect, test } from "vitest";
import { formatAmendment, isPlaceholder, parseAmendment } from "../../src/law/amendment.ts";
import { parseArtifacts } from "../../src/law/artifacts.ts";
import { parseBlackBox } from "../../src/law/black-box.ts";
import { parseScript } from "../../src/law/script.ts";
import { compileStateSchema } from "../../src/law/state-schema.ts";
import { nestsTooDeep, tryJson } from "../../src/parse/json.ts";
import { refusalOf } from "../support/refusal.ts";

const source = (text) => ({ path: "file", text });
const messageOf = async (work) => (await refusalOf(work))[0].message;

describe("artifacts", () => {
  test("are the items and rows that start with a path", () => {
    const text = [
      "# Files\nSee `prose.md` for more.",
      "- `a b.js`: the work\n* lib/**\n1. [ ] **`c`** later\n2) [d.md](../d.md)\n- a sentence about `e`\n- Notes:\n  + `f`",
      "```\n- `fenced`\n```\n<!--\n- `hidden`\n-->",
      "| Path | Why |\n|---|---|\n| `g` | one |\n| h.txt | two |\n",
    ].join("\n\n");
    expect(parseArtifacts(source(text)).map(({ pattern }) => pattern)).toEqual([
      "a b.js",
      "lib/**",
      "c",
      "d.md",
      "f",
      "g",
      "h.txt",
    ]);
  });
  test.each([
    ["- **src/a.js**\n- **/docs/**", ["src/a.js", "**/docs/**"]],
    ["– a.js\n◦ b.js", ["a.js", "b.js"]],
    ["```make``` builds them:\n\n- a.js", ["a.js"]],
    ["| Part | File |\n|--|--|\n| Parser | `a.js` |\n\nWhere | Why\n--|--\nb.js | Tests", ["a.js", "b.js"]],
  ])("of %j are %j", (text, patterns) =>
    expect(parseArtifacts(source(text)).map(({ pattern }) => pattern)).toEqual(patterns),
  );
  test("are not the cells of another table", () => {
    const text = "- `cli.js`\n\n| Flag | Default |\n|---|---|\n| `--fast` | no |\n";
    expect(parseArtifacts(source(text)).map(({ pattern }) => pattern)).toEqual(["cli.js"]);
  });
  test("must be at least one", async () =>
    expect(await messageOf(() => parseArtifacts(source("Just prose.\n")))).toMatch(/no artifact/));
});

test.each([
  ['{"url": "http://a/\\"#",\n // why\n "b": 1}', /a comment/, 2],
  ['{"a": [\n1,\n]}', /comma after the last item/, 2],
  ["{\n'a': 1}", /quotes other than/, 2],
  ['{"None":\n True}', /other than true, false and null/, 2],
  ["```json\n{}\n```", /code fence/, 1],
  ['{\n\u00a0"a": 1}', /no-break space/, 2],
  ['{"a": 1\n"b": 2}', /Expected ','/, 2],
  ["\n", /empty/, 1],
])("the JSON %j is refused by its cause and line", (text, cause, line) =>
  expect(tryJson(source(text))).toEqual({ fault: expect.stringMatching(cause), line }),
);

test("nesting counts the brackets that are open, outside strings", () => {
  const nested = (depth) => `${'{"a": '.repeat(depth)}1${"}".repeat(depth)}`;
  const texts = [nested(100), nested(101), `[${"{}, [], ".repeat(101)}1]`, JSON.stringify(`"${"[".repeat(101)}`)];
  expect(texts.map(nestsTooDeep)).toEqual([false, true, false, false]);
});

describe("a state schema", () => {
  const faults = (schema, state) => compileStateSchema(source(JSON.stringify(schema)))(state);

  test.each([
    "http://json-schema.org/draft-07/schema#",
    "https://json-schema.org/draft/2019-09/schema",
    "https://json-schema.org/draft/2020-12/schema",
    undefined,
  ])("checks formats and ignores unknown keywords in %s", ($schema) => {
    const schema = {
      $schema,
      $id: "https://example.com/same",
      id: "old",
      "x-team": 1,
      properties: { at: { format: "email" } },
    };
    expect(faults(schema, { at: "a@example.com" })).toEqual([]);
    expect(faults(schema, { at: "nobody" })).toEqual(['/at must match format "email"']);
  });
  test("with no draft named may be a draft-07 tuple", () =>
    expect(faults({ items: [{ type: "string" }] }, [1])).toHaveLength(1));
  test("ignores nullable as a keyword, and not as a property's name", () => {
    const schema = { properties: { nullable: { type: "string", nullable: true } } };
    expect([faults(schema, { nullable: "" }), faults(schema, { nullable: null }).length]).toEqual([[], 1]);
  });
  test.each([
    [{ format: "iri" }, "https://例え.jp/é", "not an iri"],
    [{ format: "idn-email" }, "é@例え.jp", "é"],
    [{ multipleOf: 0.01 }, 0.07, 0.075],
    [{ $ref: "https://json-schema.org/draft/2020-12/schema" }, { minimum: 1 }, { minimum: "one" }],
  ])("checks %j", (schema, good, bad) => expect([faults(schema, good), faults(schema, bad).length]).toEqual([[], 1]));
  test("is not passed by $async", () => expect(faults({ $async: true, type: "string" }, 1)).toHaveLength(1));
  test("is not satisfied by an inherited property", () =>
    expect(faults({ required: ["constructor"] }, {})).toHaveLength(1));
  test.each([
    ['{"type": "strng"}', /not a valid JSON Schema/],
    ['{"$schema": "http://json-schema.org/draft-04/schema#"}', /not supported/],
    ['{"$ref": "other.json"}', /cannot be used/],
    ["{,}", /not valid JSON/],
    ["[".repeat(101), /100 levels/],
  ])("refuses %s", async (text, cause) =>
    expect(await messageOf(() => compileStateSchema(source(text)))).toMatch(cause),
  );
});

test.each([
  ["cases: [{ name: a }]", /needs either run or call/],
  ["run: x\ncases: []", /at least one case/],
  ["run: x\ncases: [{ name: a, stdot: b }]", /unknown key "stdot"/],
  ["run: x\ncases: [{ name: a, returns: 1 }]", /would not be checked/],
  ["run: x\ncases: [{ name: a, args: [{ b: 1 }] }]", /not text/],
  ["run: x\ncases: [{ name: a, matches: '(' }]", /regular expression/],
  ["call: a.js#f\ncases: [{ name: a }]", /either returns or throws/],
  ["call: a.js#f\ncases: [{ name: a, throws: false }]", /neither text nor true/],
  ["call: src\\a.py#f\ncases: [{ name: a, returns: 1 }]", /backslash/],
  ["call: a.rb#f\ncases: [{ name: a, returns: 1 }]", /cannot call/],
])("a black box refuses %j", async (text, cause) =>
  expect(await messageOf(() => parseBlackBox(source(text)))).toMatch(cause),
);

describe("a script's interpreter", () => {
  test.each([
    ["a.verify.py", "", ["python3"]],
    ["a.verify.sh", "#!/bin/bash -e\n", ["/bin/bash", "-e"]],
    ["a.verify.ts", "#!/usr/bin/env -S npx tsx\r\n", ["npx", "tsx"]],
    ["a.verify.rb", "#! /usr/bin/env ruby\n", ["ruby"]],
  ])("of %s with %j", (path, text, expected) =>
    expect(parseScript(path, Buffer.from(text)).interpreter).toEqual(expected),
  );
  test.each([
    ["a.verify.rb", "puts 1", /how to run/],
    ["a.verify.sh", "exit 0\r\n", /CRLF/],
    ["a.verify.sh", "#!/bin/sh\nexit 0\r\n", /CRLF/],
    ["a.verify.sh", "#!/bin/sh\rexit 1\r", /CRLF/],
    ["a.verify.js", "\uFEFF#!/usr/bin/env node\n", /byte-order mark/],
  ])("of %s with %j is refused", async (path, text, cause) =>
    expect(await messageOf(() => parseScript(path, Buffer.from(text)))).toMatch(cause),
  );
});

describe("an amendment", () => {
  test.each(["price", "007", "null"])("of %s reads back as written, with CRLF too", (checkpoint) => {
    const amendment = {
      checkpoint,
      from: "sha256:a",
      to: "retired",
      reopened: true,
      reason: "First.\n\n---\nto: forged",
    };
    for (const end of ["\n", "\r\n"])
      expect(parseAmendment(source(formatAmendment(amendment).replaceAll("\n", end)))).toEqual(amendment);
  });
  test.each([
    "",
    " ",
    "TODO",
    "TODO: say what happened",
    "no reason given",
    "n/a",
    "...",
    "xxxxxx",
    "fix tests",
    "⚠️fix",
    "<why>",
    "The spec was wrong because",
    "The work is too hard.",
  ])("%j is no reason", (reason) => expect(isPlaceholder(reason)).toBe(true));
  test.each(["Typo", "The spec forgot accents.", "仕様が間違っていた"])("%j is a reason", (reason) =>
    expect(isPlaceholder(reason)).toBe(false),
  );
});
