import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import sax from "sax";
import { describe, expect, test } from "vitest";
import { errorFinding } from "../../src/core/findings.ts";
import { Secrets } from "../../src/core/secrets.ts";
import { FORMATS } from "../../src/export/formats.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { withLedgers } from "../../src/ledger/open.ts";
import { bundled } from "../support/bundle.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository, start } from "../support/repository.ts";
import { rechained } from "./support.ts";

const AWKWARD = `=1+1 "a", 'b'); --\n.quit\n</pre><script>]]>&amp; [x](y) ##[error] \x1b[2J\0\r\n\uffff é`;
const [HEAD, TREE, HASH] = ["a".repeat(40), "b".repeat(40), "c".repeat(64)];
const VERIFIER = { phase: "after", checkpoint: "price", check_name: "verifier" };

/** A gate's ledger with `text` wherever users' text can be. */
function written({ text = AWKWARD, passed = false, plan = {} } = {}) {
  const file = path.join(newFolder(), "ledger.jsonl");
  const ledger = new Ledger({ file, mode: "gate", taskId: text, secrets: new Secrets() });
  const checkpoints = [
    { id: "price", deliverable: text, state: "done", needs: [], claimed: true, hash: `sha256:${HASH}` },
  ];
  ledger.plan({ head: HEAD, tree: TREE, checkpoints, required: [VERIFIER], ...plan });
  ledger.record({ phase: "control", checkpoint: "price", check_name: `fixture:${text}`, passed: false });
  const findings = passed
    ? []
    : [errorFinding("verifier", text, { fix: text, checkpoint: "price", path: "a b#.sh", line: 3 })];
  ledger.record({ ...VERIFIER, command: text, output_snippet: text, exit_code: 1, passed, findings });
  return { file, head: ledger.head, lines: fs.readFileSync(file, "utf8").trimEnd().split("\n") };
}

/** The lines of a record, made on that day of January. */
function recordOn(day, { passed = true, ran = true } = {}) {
  const [plan, control, verifier] = written({ text: "plain", passed, plan: { mode: "reproduce" } }).lines.map((line) =>
    JSON.parse(line),
  );
  const rows = [plan, ...(ran ? [verifier] : []), { ...control, check_name: "replay" }];
  const file = rechained(rows.map((row) => ({ ...row, ts: `2026-01-0${day}T00:00:00.000Z` })));
  return fs.readFileSync(file, "utf8").trimEnd().split("\n");
}

const exported = (format, { file }, query = {}) =>
  withLedgers({ file }, async (ledgers) => {
    let text = "";
    for await (const piece of (await FORMATS[format]())(ledgers, query)) text += piece;
    return text;
  });
const copyOf = (lines, more) => path.join(writeFiles(newFolder(), { copy: `${lines.join("\n")}\n`, ...more }), "copy");
const gavel = (...args) => new Repository().cli(["ledger", ...args]);

function elementsOf(xml) {
  const elements = [];
  const parser = sax.parser(true);
  parser.onopentag = ({ name, attributes }) => elements.push({ tag: name, ...attributes });
  parser.onerror = (fault) => {
    throw fault;
  };
  parser.write(xml).close();
  return elements;
}

describe("an export", () => {
  test.each(Object.keys(FORMATS).filter((name) => name !== "jsonl"))("as %s holds nothing to obey", async (format) => {
    const text = await exported(format, written());
    for (const sign of ["\x1b", "\0", "##["]) expect(text).not.toContain(sign);
  });

  test("as SQL loads into sqlite3 exactly, and twice", async ({ skip }) => {
    skip(spawnSync("sqlite3", ["--version"]).status !== 0, "sqlite3 is not on PATH");
    for (const text of [AWKWARD, "it's\n.quit\n'); --"]) {
      const sql = await exported("sql", written({ text }));
      const input = `${sql}${sql}SELECT count(*), sum(passed), max(hex(output_snippet)) FROM ledger;`;
      const answer = execFileSync("sqlite3", ["-bail", ":memory:"], { input, encoding: "utf8" });
      expect(answer.trim()).toBe(`3|1|${Buffer.from(text).toString("hex").toUpperCase()}`);
    }
  });

  test.each(["=1+1", "+1", "-1", "@A1", " =1", "\t1"])("as CSV makes no formula of %j", async (text) => {
    const [, , , last] = (await exported("csv", written({ text: `${text},"` }))).split("\r\n");
    expect(last).toContain(`,"'${text},""",1,"'${text},""",false,`);
  });

  test("as JUnit fails the verifier and not the rejected fixture, and shows a lost row", async () => {
    const ledger = written();
    const elements = elementsOf(await exported("junit", ledger));
    expect(elements.map(({ tag }) => tag).join(" ")).toBe(
      "testsuites testsuite testcase testcase testcase failure system-out",
    );
    expect(elements[1]).toMatchObject({ tests: "3", failures: "1", errors: "0" });
    const cut = elementsOf(await exported("junit", { file: copyOf(ledger.lines.slice(0, -1)) }));
    expect(cut[1]).toMatchObject({ failures: "0", errors: "1" });
  });

  test("as SARIF places each finding, once", async () => {
    const rows = written().lines.map((line) => JSON.parse(line));
    const [run] = JSON.parse(await exported("sarif", { file: rechained([...rows, rows.at(-1)]) })).runs;
    const physicalLocation = { artifactLocation: { uri: "a%20b%23.sh" }, region: { startLine: 3 } };
    expect(run.results).toMatchObject([{ ruleId: "verifier", level: "error", locations: [{ physicalLocation }] }]);
    expect([run.tool.driver.rules[0].id, run.properties.verdict]).toEqual(["verifier", "fail"]);
  });

  test("as SARIF gives each run of a history its own category, and a lone run none", async () => {
    const ids = async (file) =>
      JSON.parse(await exported("sarif", { file })).runs.map((run) => run.automationDetails?.id);
    expect(await ids(copyOf([...recordOn(1), ...recordOn(2)]))).toEqual(["gavel/earlier-1/", "gavel/latest/"]);
    expect(await ids(written().file)).toEqual([undefined]);
  });

  test("as in-toto says PASSED only of a whole pass, and never of an altered ledger", async () => {
    const statement = async (options) => JSON.parse(await exported("in-toto", written(options)));
    expect(await statement({ passed: true })).toMatchObject({
      subject: [{ digest: { gitCommit: HEAD } }, { digest: { gitTree: TREE } }],
      predicate: { result: "PASSED", passedTests: ["price"], failedTests: [] },
    });
    expect((await statement()).predicate).toMatchObject({ result: "FAILED", failedTests: ["price"] });
    const partial = await statement({ passed: true, plan: { complete: false, uncommitted: true } });
    expect([partial.predicate.result, partial.subject.length]).toEqual(["WARNED", 1]);
    await expect(exported("in-toto", { file: copyOf(written().lines.toSpliced(1, 1)) })).rejects.toThrow(/broken/);
    await expect(exported("in-toto", written(), { failed: true })).rejects.toThrow(/whole run/);
    await expect(statement({ plan: { replays: HASH } })).rejects.toThrow(/replay/);
    for (const mode of ["freeze", "audit"]) await expect(statement({ plan: { mode } })).rejects.toThrow(/no verdict/);
  });

  test("of a merged note's copy is of its latest run, and has each run once", async () => {
    const [old, failing, between] = [recordOn(1), recordOn(3, { passed: false }), recordOn(2)];
    const merged = { file: copyOf([...old, ...failing, ...old, ...between]) };
    expect(JSON.parse(await exported("in-toto", merged)).predicate.result).toBe("FAILED");
    expect((await exported("jsonl", merged)).trimEnd().split("\n")).toEqual([...old, ...between, ...failing]);
  });

  test("as HTML says first why a run failed, and that a checkpoint holds only if the latest run showed it", async () => {
    const page = (latest) => exported("html", { file: copyOf([...recordOn(1), ...recordOn(2, latest)]) });
    expect(await page({})).toContain("holds since 2026-01-01");
    expect(await page({ ran: false })).toContain("not run since 2026-01-01");
    expect(await page({ passed: false })).toMatch(
      /<\/header>\s*<h2>What you must decide.*1 error must be fixed.*"finding fail".*verifier.*<h2>History/s,
    );
  });

  test("as HTML shows the warnings of a pass above its hashes", async () => {
    const [plan, control, verifier] = written({ text: "plain" }).lines.map((line) => JSON.parse(line));
    const findings = verifier.findings.map((finding) => ({ ...finding, level: "warning" }));
    const page = await exported("html", { file: rechained([plan, control, { ...verifier, passed: true, findings }]) });
    expect(page).toMatch(
      /<\/header>\s*<h2>What you must decide.*read the warning.*"finding warn".*verifier.*Hash chain/s,
    );
  });

  test("as HTML gives no all-clear for a pass that ran nothing", async () => {
    const [plan] = written({ text: "plain", plan: { required: [] } }).lines.map((line) => JSON.parse(line));
    expect(await exported("html", { file: rechained([plan]) })).toContain('"decision warn"><p>It ran nothing');
    expect(await exported("html", written({ passed: true }))).toContain('"decision pass"><p>Nothing.');
  });

  test("as HTML has the same elements whatever the text", async () => {
    const tags = async (text) => (await exported("html", written({ text }))).match(/<\/?\w+/g);
    expect(await tags(AWKWARD)).toEqual(await tags("plain"));
    expect(await tags("plain")).toEqual(expect.arrayContaining(["<svg", "<table", "<details"]));
  });
});

describe.concurrent("gavel ledger", () => {
  const { file, head, lines } = written();
  const report = { "report.json": JSON.stringify({ ledger_head: head }) };

  test.each([
    ["a whole ledger", [file, "--head", head], 0, /3 rows, chain intact/],
    [
      "CRLF line ends",
      [
        copyOf(
          lines.map((line) => `${line}\r`),
          report,
        ),
      ],
      0,
      /as the report.json/,
    ],
    ["lines longer than one read", [written({ text: "é€".repeat(50_000) }).file], 0, /3 rows, chain intact/],
    ["a lost first row", [copyOf(lines.slice(1))], 1, /copy:1 .*row 2 stands/],
    ["an edited row", [copyOf(lines.with(1, lines[1].replace("false", "true")))], 1, /copy:3 .*edited/],
    ["a lost last row", [copyOf(lines.slice(0, -1), report)], 1, /does not end where/],
    ["a second ledger after it", [copyOf([...lines, ...lines])], 1, /copy:4 /],
    [
      "an edited row in a copy of the history",
      [copyOf([...recordOn(1), ...recordOn(2)].map((line, at) => (at === 4 ? line.replace("true", "false") : line)))],
      1,
      /^FAIL.*copy:6 .*edited\n.*\n$/,
    ],
    ["a plan that is not whole", [copyOf([lines[0].replace('"complete":true', '"complete":"no"')])], 2, /"plan"/],
    ["another head", [file, "--head", HASH], 1, /where --head says/],
    ["half a line", [copyOf([lines[0], "", lines[1].slice(0, 40)])], 2, /copy:3 .*not JSON/],
    ["a field of another type", [copyOf([lines[0].replace('"findings":[]', '"findings":[1]')])], 2, /"findings"/],
    ["a newer format", [copyOf([lines[0].replace('"format":1', '"format":2')])], 2, /copy:1 .*newer/],
    ["no file", ["nowhere"], 2, /cannot read/],
  ])("verify on %s", async (_, args, expected, message) => {
    const { status, stdout, stderr } = await gavel("verify", ...args);
    expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(message)]);
  });

  test("show prints the lines of a query as they are, also from a pipe", async () => {
    const spaced = lines.with(2, lines[2].replace('"phase":', '"phase": '));
    const command =
      'cat "$1" | "$2" "$3" ledger show /dev/stdin --phase after --checkpoint price --failed --format jsonl';
    const { stdout } = await start("sh", ["-c", command, "sh", copyOf(spaced), process.execPath, bundled("cli.js")])
      .done;
    expect(stdout).toBe(`${spaced[2]}\n`);
  });

  test("show prints an altered ledger, and fails", async () => {
    const { status, stdout } = await gavel("show", copyOf(lines.toSpliced(1, 1)), "--json");
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { rows: [{}, {}], findings: [{ code: "broken-ledger" }] }]);
  });

  test("reads a history that two clones have merged, each ledger once", async () => {
    const repository = Repository.with({});
    expect((await repository.cli(["ledger", "show"])).stderr).toContain("git fetch origin refs/notes/gavel");
    const [shared, ours, theirs] = ["shared", "ours", "theirs"].map((task_id) => {
      const [plan, ...rest] = lines.map((line) => ({ ...JSON.parse(line), task_id }));
      const record = rechained([plan, ...rest, { ...rest[0], check_name: "replay" }]);
      return fs.readFileSync(record, "utf8").trimEnd().split("\n");
    });
    const note = (ref, all) => repository.git("notes", "--ref", ref, "add", "--force", "--file", copyOf(all));
    note("gavel", [...shared, ...ours]);
    note("other", [...shared, ...theirs]);
    repository.git("notes", "--ref", "gavel", "merge", "--strategy", "union", "refs/notes/other");
    const { stdout } = await repository.cli(["ledger", "show", "--format", "jsonl"]);
    expect(stdout.trimEnd().split("\n")).toEqual([...shared, ...ours, ...theirs]);
    expect((await gavel("verify", copyOf([stdout]))).stdout).toContain("12 rows in 3 ledgers");
    note("gavel", [...shared.slice(0, -1), ...ours.toSpliced(1, 1)]);
    const { status, stdout: json } = await repository.cli(["ledger", "verify", "--json"]);
    expect([status, JSON.parse(json).findings]).toMatchObject([
      1,
      [{ path: `refs/notes/gavel:${repository.id()}`, line: 3 }, { line: 5 }],
    ]);
    note("gavel", [...shared, "a remark"]);
    expect((await repository.cli(["ledger", "show"])).stderr).toMatch(/:5 .*not JSON\n.*git notes --ref gavel edit/);
  });
});
