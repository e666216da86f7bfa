import { describe, expect, test } from "vitest";
import { sha256 } from "../../src/core/hash.ts";
import { parseConfig } from "../../src/law/config.ts";
import { withCheckpoint, withoutCheckpoints } from "../../src/law/config-edit.ts";
import { sourceOf } from "../../src/parse/source.ts";
import { refusalOf } from "../support/refusal.ts";

const source = (text) => ({ path: "loop.yml", text });
const HEAD = "version: 1\ngoal: A goal\n";
const parse = (text) => parseConfig(source(HEAD + text));
const entry = (id, more = "") => `  ${id}: { deliverable: It, scope: src${more} }\n`;

test("fills in the defaults", () => {
  const { settings, approval, checkpoints } = parse(`checkpoints:\n${entry("a", ", irreversible: yes")}`);
  expect(settings).toMatchObject({ network: false, checks: {}, exempt: [], env: { pass: [], set: {}, path: [] } });
  expect(approval).toEqual({
    label: "gavel:approved",
    driftLabel: "gavel:drift-approved",
    testsLabel: "gavel:tests-approved",
    allowAuthor: false,
  });
  expect(checkpoints.get("a")).toMatchObject({ timeout: 300, needs: [], adopted: false, critical: true, line: 4 });
});

test("hashes an entry as it was written, before defaults and whatever its layout", () => {
  const definition = sha256('{"deliverable":"It","scope":"src","timeout":5}');
  for (const text of [
    entry("a", ", timeout: 5"),
    "  a:\r\n    timeout: 5.0 # slow\r\n    scope: 'src'\r\n    deliverable: It\r\n",
  ]) {
    expect(parse(`checkpoints:\n${text}`).checkpoints.get("a").definition).toBe(definition);
  }
});

test("keeps numbers as they were typed where text is wanted, and ids in their order", () => {
  const config = parse(
    `env: { set: { V: 1.10, ON: true } }\ncheckpoints:\n${entry("b")}${entry("01")}${entry("2", ", needs: 01")}`,
  );
  expect([...config.checkpoints.keys()]).toEqual(["b", "01", "2"]);
  expect(config.checkpoints.get("2").needs).toEqual(["01"]);
  expect(config.settings.env.set).toEqual({ V: "1.10", ON: "true" });
});

test("follows anchors and merge keys", () => {
  const { checkpoints } = parse(
    "checkpoints:\n  a: &base { deliverable: It, scope: src, timeout: 9 }\n  b: { <<: *base, scope: lib }\n",
  );
  expect([checkpoints.get("b").timeout, checkpoints.get("b").scope.patterns]).toEqual([9, ["lib"]]);
});

test.each(["checkpoints:\n", "checkpoints: {}\n"])("%j has no checkpoints", (text) =>
  expect(parse(text).checkpoints.size).toBe(0),
);

const CLEAN = `${HEAD}network: false\ncheckpoints:\n  a:\n    deliverable: Un café\n    scope: [src]\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["a byte-order mark", Buffer.from(`\uFEFF${CLEAN}`)],
  ["CRLF", Buffer.from(CLEAN.replaceAll("\n", "\r\n"))],
  ["lone CRs", Buffer.from(CLEAN.replaceAll("\n", "\r"))],
  ["PowerShell's UTF-16", utf16(`\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`)],
  ["big-endian UTF-16 and no mark", utf16(CLEAN).swap16()],
  ["comments", Buffer.from(CLEAN.replaceAll("\n", " # why\n"))],
  ["No for false", Buffer.from(CLEAN.replace("false", "No"))],
  ["false in quotes", Buffer.from(CLEAN.replace("false", '"false"'))],
])("reads a file with %s as the clean one", (_, bytes) =>
  expect(parseConfig(sourceOf("loop.yml", bytes))).toEqual(parseConfig(source(CLEAN))),
);

test("takes a comma in a path that is in a list", () =>
  expect(parse('open: ["a, b.md"]\ncheckpoints:\n').settings.open.matches("a, b.md")).toBe(true));

const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join("\n");

test.each([
  ["a mistyped key", `checkpoints:\n${entry("a", ", neds: b")}`, 4, /unknown key "neds".*Did you mean needs/s],
  ["a missing key", "checkpoints:\n  a: { scope: src }\n", 4, /checkpoints\.a\.deliverable is missing/],
  ["no checkpoints key", "", 1, /checkpoints is missing/],
  ["a bad id", `checkpoints:\n${entry("a.b")}`, 4, /letters, digits/],
  ["a repeated id", `checkpoints:\n${entry("a")}${entry("a")}`, 5, /repeated/],
  ["ids that differ in case", `checkpoints:\n${entry("a")}${entry("A")}`, 5, /differ only in case/],
  ["an unknown need", `checkpoints:\n${entry("price")}${entry("b", ", needs: [prise]")}`, 5, /Did you mean price/],
  ["a circle", `checkpoints:\n${entry("a", ", needs: b")}${entry("b", ", needs: a")}`, 4, /a needs b needs a/],
  ["a list of nothing but !", 'open: ["!a"]\ncheckpoints:\n', 3, /nothing but !/],
  ["an empty scope", "checkpoints:\n  a: { deliverable: It, scope: [] }\n", 4, /scope is empty/],
  ["an unquoted glob", "open:\n  - *.md\ncheckpoints:\n", 4, /quotes/],
  ["an unquoted exclusion", "open:\n  - docs\n  - !docs/private\ncheckpoints:\n", 5, /quotes/],
  ["a unit on a number", `checkpoints:\n${entry("a", ", timeout: 5m")}`, 4, /must be a number/],
  ["a backslash", "open: [docs\\a]\ncheckpoints:\n", 3, /has a backslash/],
  ["a backslash in double quotes", 'open: "src\\cli"\ncheckpoints:\n', 3, /backslash is an escape/],
  ["curly quotes", "protects: [“test/**”]\ncheckpoints:\n", 3, /curly quotes/],
  ["a list without brackets", "protects: test/**, lib/**\ncheckpoints:\n", 3, /read as one glob/],
  ["a list without spaces", "protects:\n  -test\n  -lib\ncheckpoints:\n", 3, /read as one glob/],
  ["a comma in a flow value", "checkpoints:\n  a: { scope: a, deliverable: One, then another }\n", 4, /in quotes/],
  ["a colon without a space", `checkpoints:\n${entry("a", ", timeout:5")}`, 4, /space after the colon/],
  ["a no-break space after a key", "open:\u00a0docs\ncheckpoints:\n", 3, /no-break space/],
  ["no-break spaces as indentation", "checkpoints:\nbounds:\n\u00a0\u00a0tokens: 1\n", 5, /no-break space/],
  ["a code fence", "checkpoints:\n```\n", 4, /code fence/],
  ["a merge conflict", "<<<<<<< HEAD\nopen: a\n=======\nopen: b\n>>>>>>> pr\ncheckpoints:\n", 3, /merge conflict/],
  ["a tab", "checkpoints:\n\ta: 1\n", 4, /Indent with spaces/],
  ["a second document", "checkpoints:\n---\na: 1\n", 4, /second YAML document/],
  ["deep nesting", `open: ${"[".repeat(1e6)}`, 3, /100 levels/],
  ["an alias that holds itself", "open: &a [*a]\n", undefined, /100 levels/],
  ["an alias bomb", `a0: &a0 [x]\n${bomb}\n`, undefined, /10,000 expansions/],
  [
    "too many checkpoints",
    `checkpoints:\n${Array.from({ length: 2001 }, (_, n) => entry(`c${n}`)).join("")}`,
    3,
    /limit of 2,000/,
  ],
])("refuses %s", async (_, text, line, words) => {
  const [finding] = await refusalOf(() => parse(text));
  expect(finding).toMatchObject({ code: "invalid", path: "loop.yml" });
  expect([finding.line, `${finding.message} ${finding.fix}`]).toEqual([line, expect.stringMatching(words)]);
});

describe("adding an entry", () => {
  const block = "  b:\n    deliverable: It\n    scope: [lib]\n";
  const [a, b] = ["a: { deliverable: It, scope: a }", "b: { deliverable: It, scope: [lib] }"];
  test.each([
    ["after the last", `${HEAD}checkpoints:\n  ${a} # first\n`, `${HEAD}checkpoints:\n  ${a} # first\n${block}`],
    ["in place of an empty mapping", `${HEAD}checkpoints: {}\n`, `${HEAD}checkpoints:\n${block}`],
    ["to a flow mapping", `${HEAD}checkpoints: { ${a} }\n`, `${HEAD}checkpoints: { ${a}, ${b} }\n`],
    [
      "to a flow document",
      "{ version: 1, goal: G, checkpoints: {} }",
      `{ version: 1, goal: G, checkpoints: { ${b} } }`,
    ],
  ])("%s", async (_, text, expected) => {
    const added = { deliverable: "It", scope: ["lib"], needs: [], adopted: false };
    expect(await withCheckpoint(source(text), "b", added)).toBe(expected);
  });
});

describe("removing an entry", () => {
  test("keeps comments and layout", async () => {
    const kept = ["checkpoints:  # the chain\r\n", "\r\n  # the second\r\n  b:   { deliverable: It, scope: src }\r\n"];
    const text = `${HEAD}${kept[0]}  a:\r\n    deliverable: |\r\n      It\r\n    scope: [src] # gone\r\n${kept[1]}`;
    expect(await withoutCheckpoints(source(text), ["a"])).toBe(HEAD + kept.join(""));
  });
  test("works in a flow mapping", async () => {
    const text = `${HEAD}checkpoints: { a: { deliverable: It, scope: a }, b: { deliverable: It, scope: b } }`;
    expect(await withoutCheckpoints(source(text), ["a"])).toBe(
      `${HEAD}checkpoints: { b: { deliverable: It, scope: b } }`,
    );
  });
  test("is refused when another entry uses its anchor", async () => {
    const text = `${HEAD}checkpoints:\n  a: &base { deliverable: It, scope: a }\n  b: *base\n`;
    expect((await refusalOf(() => withoutCheckpoints(source(text), ["a"])))[0].fix).toMatch(/anchor/);
  });
});
