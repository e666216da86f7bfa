import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { environmentError, GavelError, valueOrError } from "../../src/core/errors.ts";
import { errorFinding, KIND, warningFinding } from "../../src/core/findings.ts";
import { Secrets } from "../../src/core/secrets.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { readLedger } from "../../src/ledger/read.ts";
import { reportOf } from "../../src/ledger/verdict.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { start } from "../support/repository.ts";
import { holds } from "../support/seeded.ts";

const folder = newFolder();
let made = 0;

function written(drafts, plan = {}) {
  const file = path.join(folder, `${made++}.jsonl`);
  const ledger = new Ledger({ file, mode: "gate", taskId: "test", secrets: new Secrets({ A_TOKEN: "s3cr3t-value" }) });
  ledger.plan(plan);
  for (const draft of drafts) ledger.record({ phase: "after", check_name: "verifier", passed: true, ...draft });
  return { file, ledger, report: reportOf(ledger.rows, ledger.head) };
}

async function isIntact(file, head) {
  const result = await valueOrError(async () => {
    const lines = [];
    for await (const line of readLedger(file)) lines.push(line);
    return lines.every(({ broken }) => !broken) && lines.at(-1).hash === head;
  });
  return !(result instanceof GavelError) && result;
}

test("a row whose name is from a later release is read", async () => {
  const { file } = written([{ check_name: "coverage:lines" }]);
  const names = [];
  for await (const { row } of readLedger(file)) names.push(row.check_name);
  expect(names).toEqual(["plan", "coverage:lines"]);
});

test("the kind of an error reaches the report in memory, and neither it nor the cause is stored", () => {
  const details = { kind: { name: "missing-program", program: "shoplint" }, cause: new Error("spawn failed") };
  const error = environmentError("it cannot run", "Install it.", details);
  const { file, report } = written([{ passed: false, findings: error.findings }]);
  const stored = [{ code: "environment", level: "error", message: "it cannot run", fix: "Install it." }];
  expect(error.cause).toBe(details.cause);
  expect(report.findings[0][KIND]).toEqual(details.kind);
  expect(JSON.parse(JSON.stringify(report)).findings).toEqual(stored);
  expect(JSON.parse(fs.readFileSync(file, "utf8").split("\n")[1]).findings).toEqual(stored);
});

describe("the chain", () => {
  const drafts = fc.array(fc.record({ output_snippet: fc.string({ unit: "binary" }), passed: fc.boolean() }), {
    minLength: 1,
    maxLength: 6,
  });

  test("holds for any text", () =>
    holds(
      fc.asyncProperty(drafts, (rows) => {
        const { file, ledger } = written(rows);
        return isIntact(file, ledger.head);
      }),
      100,
    ));

  const tamperings = {
    edited: (lines, at) => lines.with(at, lines[at].replace('"task_id":"test"', '"task_id":"best"')),
    dropped: (lines, at) => lines.toSpliced(at, 1),
    repeated: (lines, at) => lines.toSpliced(at, 0, lines[at]),
    swapped: (lines, at) => lines.with(at, lines.at(at - 1)).with(at - 1, lines[at]),
  };
  test.each(Object.keys(tamperings))("shows any row that was %s", (kind) =>
    holds(
      fc.asyncProperty(drafts, fc.nat(), async (rows, position) => {
        const { file, ledger } = written(rows);
        const lines = fs.readFileSync(file, "utf8").trimEnd().split("\n");
        fs.writeFileSync(file, `${tamperings[kind](lines, position % lines.length).join("\n")}\n`);
        return !(await isIntact(file, ledger.head));
      }),
      50,
    ),
  );

  test("holds no secret", () => {
    const leak = "it is s3cr3t-value";
    const { file } = written([
      { command: leak, output_snippet: leak, findings: [errorFinding("verifier", leak, { fix: leak, cases: [leak] })] },
    ]);
    const law = { contracts: [{ reasons: [leak] }], files: [{ path: leak }] };
    const other = written([{ law, never_passed: [leak] }], { checkpoints: [{ id: "a", deliverable: leak }] }).file;
    expect(fs.readFileSync(file, "utf8") + fs.readFileSync(other, "utf8")).not.toContain("s3cr3t");
  });
});

describe("masking", () => {
  const secrets = new Secrets({ APIKEY_2: "0123456789abcdefghij", DB_SECRET: "pg://app:pa$$word@db/shop" });

  test.each([
    ['got "0123456789ab…"', 'got "***…"'],
    ["a 0123456\n…\ndefghij b", "a ***\n…\n*** b"],
    ["assert '012345...efghij' == 1", "assert '***...***' == 1"],
    ["denied: pa$$word", "denied: ***"],
    ["GET /?p=pa%24%24word", "GET /?p=***"],
    ["01234…, 0123456 … and ...", "01234…, 0123456 … and ..."],
  ])("turns %j into %j", (text, masked) => expect(secrets.mask(text)).toBe(masked));

  test("covers what Node's test runner makes of a secret", async () => {
    const SECRET = "hunter#2\\it's";
    const code = `const { SECRET } = process.env;
require("node:test")("leaks", () => {
  for (const form of [SECRET, { SECRET }, JSON.stringify(SECRET)]) console.log(form);
  require("node:assert").strictEqual(SECRET, "");
});`;
    const cwd = writeFiles(newFolder(), { "leak.cjs": code });
    const args = ["--test", "--test-reporter=tap", "leak.cjs"];
    const { stdout } = await start(process.execPath, args, { cwd, env: { SECRET } }).done;
    expect(stdout).toContain("hunter");
    expect(new Secrets({ SECRET }).mask(stdout)).not.toContain("hunter");
  });

  test("covers a password that its address spells with escapes", () =>
    expect(new Secrets({ TOKEN: "pg://app:open%20%40last@db" }).mask("open @last, open+%40last")).toBe("***, ***"));

  test("covers base64 wherever the secret starts and ends, and when it is wrapped", () => {
    const TOKEN = "0123456789abcdefghij".repeat(5);
    const left = (text) => new Secrets({ TOKEN }).mask(text).replace(/[*=\n]/g, "");
    for (const text of [`${TOKEN}\n`, `a${TOKEN}`, `a:${TOKEN}b`]) expect(left(btoa(text)).length).toBeLessThan(7);
    expect(left(btoa(`${TOKEN}\n`).replace(/.{76}/g, "$&\n")).length).toBeLessThan(7);
  });

  test("covers the task, and spares the ids that the history rests on", () => {
    const ledger = new Ledger({
      mode: "reproduce",
      taskId: "try-postgres",
      secrets: new Secrets({ TOKEN: "postgres" }),
    });
    ledger.plan({});
    ledger.record({ phase: "after", check_name: "standing", passed: true, standing: { holds: ["postgres"] } });
    expect(ledger.rows[1]).toMatchObject({ task_id: "try-***", standing: { holds: ["postgres"] } });
  });
});

describe("the verdict", () => {
  const key = (check_name) => ({ phase: "after", checkpoint: "a", check_name });
  const failing = (code, level = errorFinding) => ({
    checkpoint: "a",
    passed: false,
    findings: [level(code, code, { fix: "", checkpoint: "a" })],
  });

  test.each([
    ["every required row passes", [key("verifier")], { required: [key("verifier")] }, "pass", "high"],
    ["a required row is missing", [key("schema")], { required: [key("schema"), key("verifier")] }, "error", "low"],
    ["one of two runs is missing", [key("verifier")], { required: [key("verifier"), key("verifier")] }, "error", "low"],
    [
      "a layer fails, so the next never ran",
      [{ ...failing("schema"), ...key("schema") }],
      { required: [key("verifier")] },
      "fail",
      "low",
    ],
    ["a row fails with no finding", [{ passed: false }], {}, "error", "low"],
    ["a fail meets an error", [failing("verifier"), failing("environment")], {}, "error", "low"],
    ["there is a warning", [failing("pre-existing", warningFinding)], {}, "pass", "medium"],
    ["an approval was used", [], { approvals: [{ kind: "law", digest: "", by: "" }] }, "pass", "medium"],
  ])("when %s", (_, drafts, plan, verdict, confidence) =>
    expect(written(drafts, plan).report).toMatchObject({ verdict, confidence }),
  );
});
