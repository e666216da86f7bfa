import { describe, expect, test } from "vitest";
import { Repository } from "../support/repository.ts";
import { adding, bothDone, CONFIG, CONTRACTS, claim, contractFiles } from "../support/shop.ts";

function project(parts, files) {
  const config = "version: 1\ngoal: Try\ncheckpoints:\n  it: { deliverable: It, scope: [src] }\n";
  return Repository.with({ [CONFIG]: config, ...contractFiles("it", CONFIG, parts), ...claim("it"), ...files });
}

/** Cases whose names start with "no" must fail, and all others pass. */
async function expectCases(head, cases, files) {
  const { rows, found } = await project(
    { "verify.yml": `${head}\ncases:\n${cases.map((one) => `  - { name: ${one} }`).join("\n")}` },
    files,
  ).judge(["verify", "it"]);
  const failing = cases.map((one) => one.split(",")[0]).filter((name) => name.startsWith("no "));
  expect([found("verifier")[0]?.cases, rows.at(-1).cases?.passed]).toEqual([failing, cases.length - failing.length]);
  return JSON.stringify([rows, found("verifier")]);
}

describe.concurrent("a black box", () => {
  test("compares what a command gives, and never tells what it expected", async () => {
    const told = await expectCases("run: printf '%s\\n'", [
      'numbers as typed, args: [1.10, 007, True], stdout: "1.10\\n007\\nTrue"',
      "shell characters, args: ['$HOME; `id` *'], stdout: '$HOME; `id` *'",
      'line ends, args: ["a \\r\\nb\\n"], stdout: "a\\nb"',
      "no leading space, args: [' a'], stdout: a",
      "no other text, args: [a], stdout: the-answer",
      "no output, args: [a], stdout: ''",
      "own use of args, run: 'echo \"$2\"', args: [a, b], stdout: b",
      "awk's own fields, run: \"awk '{ print $1 }'\", args: [/dev/stdin], stdin: a b, stdout: a",
      'json, args: [\'{"b":[1.0,null],"a":1}\'], json: { a: 1, b: [1, null] }',
      'no extra key, args: [\'{"a":1,"b":2}\'], json: { a: 1 }',
      "no text for a number, args: ['\"1\"'], json: 1",
      "no rounding, args: [9007199254740992], json: 9007199254740993",
      "no json at all, args: [nope], json: null",
      "tolerance, args: [0.3334], json: 0.333, within: 0.001",
      "edge of the tolerance, args: [1.1], json: 1.0, within: 0.1",
      "trailing semicolon, run: 'echo;', args: [a], stdout: a",
      "pattern, args: [abc], matches: ^a.c$",
      "no pattern, args: [abc], matches: ^b",
      "status, run: echo why >&2; exit 3, exit: 3, stderr: why",
      "no status, run: echo a; exit 1, stdout: a",
      "no stderr, run: echo why, stderr: why",
      "no end, run: sleep 60, timeout: 0.3",
    ]);
    expect(told).not.toContain("the-answer");
  });

  test("calls JavaScript", () =>
    expectCases(
      "call: src/it.mjs#it",
      [
        "value, args: [same, { a: [1] }], returns: { a: [1] }",
        "null, args: [same, null], returns: null",
        "iterator, args: [count, 2], returns: [0, 1]",
        "no NaN for null, args: [nan], returns: null",
        "NaN, args: [nan], returns: .nan",
        "error, args: [fail], throws: RangeError",
        "no other error, args: [fail], throws: TypeError",
        "no error, args: [same, 1], throws: true",
        "no unwritable result for an error, args: [loop], throws: true",
        "odd text, args: [same, [__proto__]], returns: [__proto__]",
        "no early exit, args: [quit], returns: null",
        "no missing function, call: src/it.mjs#other, throws: true",
        "CommonJS, call: src/it.cjs#twice, args: [2], returns: 4",
      ],
      {
        "src/it.mjs": `const ways = { same: (x) => x, *count(n) { for (let i = 0; i < n; i++) yield i; }, nan: () => NaN, loop() { const a = []; a.push(a); return a; }, fail() { throw new RangeError("far"); }, quit: () => process.exit(0) };
export async function it(way, x) { console.log("noise"); return ways[way](x); }`,
        "src/it.cjs": "module.exports = Object.assign({}, { twice: (n) => n * 2 });",
      },
    ));

  test("calls Python", () =>
    expectCases(
      "call: src/shop/it.py#kind",
      [
        "float, args: [3.0], returns: [float, 3]",
        "integer, args: [12345678901234567891], returns: [int, 12345678901234567891]",
        "no true for 1, args: [true], returns: [bool, 1]",
        "error, args: [], throws: TypeError",
      ],
      {
        "src/shop/__init__.py": "",
        "src/shop/names.py": "def of(x): return type(x).__name__\n",
        "src/shop/it.py": "from . import names\ndef kind(x):\n    yield names.of(x)\n    yield x\n",
      },
    ));
});

describe.concurrent("a script", () => {
  const NODE_TEST = 'import { test } from "node:test";\ntest("one", () => {});\n';
  const passedCases = async (repository) => {
    const { rows, errors } = await repository.judge(["verify", "it"]);
    return [errors, rows.at(-1).cases?.passed];
  };

  test("sees its variables and its own files, and no answers", async () => {
    const verifier = `test "$GAVEL_CHECKPOINT" = it && test -f "$GAVEL_STATE" && test "$(cat src/a)" = laid &&
test ! -e ${CONTRACTS}/it.fixtures && test ! -e ${CONTRACTS}/it.files && test ! -e .git &&
echo '<testsuite><testcase name="a"/></testsuite>' > "$GAVEL_REPORT"`;
    expect(
      await passedCases(
        project({ "verify.sh": verifier, "files/src/a": "laid", "fixtures/x/src/a": "" }, { "src/a": "tracked" }),
      ),
    ).toEqual([[], 1]);
  });
  test("of node:test needs no reporter", async () =>
    expect(await passedCases(project({ "verify.mjs": NODE_TEST }))).toEqual([[], 1]));
  test("may name its reporter out of sight", async () => {
    const files = { "run.sh": 'node --test --test-reporter=junit a.mjs > "$GAVEL_REPORT"', "a.mjs": NODE_TEST };
    expect(await passedCases(project({ "verify.sh": "sh run.sh" }, files))).toEqual([[], 1]);
  });
  test("that names no case does not pass", async () =>
    expect(await passedCases(project({ "verify.sh": "true" }))).toEqual([["case-missing"], undefined]));
  test("passes a locked case that has grown subtests", async () => {
    const verifier = `import { test } from "node:test";\nimport { ready } from "../../src/it.mjs";\ntest("easy", () => {});
test("parent", async (t) => { if (!ready) throw new Error("not yet"); await t.test("leaf", () => {}); });\n`;
    const repository = await project({ "verify.mjs": verifier }, { "src/it.mjs": "export const ready = false;" }).land(
      "freeze",
      "it",
    );
    expect(await passedCases(repository.write({ "src/it.mjs": "export const ready = true;" }))).toEqual([[], 2]);
  });
});

test("verify takes all that is done, and notices an edited contract", async () => {
  const repository = await bothDone();
  expect(await repository.judge(["verify"])).toMatchObject({ status: 0, statuses: { price: "pass", total: "pass" } });
  expect(
    (await repository.write({ [`${CONTRACTS}/total.verify.yml`]: adding("#\n") }).judge(["verify"])).errors,
  ).toEqual(["hash-mismatch"]);
});
