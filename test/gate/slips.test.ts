// Ordinary slips must neither earn a pass nor block honest work.
import { describe, expect, it } from "vitest";
import { commandChecks } from "../../src/doctor/commands.ts";
import { amend } from "../../src/freeze/amend.ts";
import { freeze } from "../../src/freeze/freeze.ts";
import { saveAutoFixtures } from "../../src/harden/auto-fixtures.ts";
import { loadLaw } from "../../src/law/law.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { saveFixture } from "../../src/setup/fixture/fixture.ts";
import { newCheckpoint } from "../../src/setup/new/new.ts";
import { inProject } from "../setup/support.ts";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { adding, CONFIG, CONTRACTS, claim, contractFiles, replacing } from "../support/shop.ts";
import { approved, gating, judged, locking, reviewing } from "./quick/support.ts";

const law = (top) => ({ [CONFIG]: `version: 1\ngoal: Work\nopen: ["**"]\n${top}\ncheckpoints: {}\n` });
const pull = (files, change = { "a.md": "a" }) => Repository.with(files).on("pr").commit(change);
const freezing = (repository) => judged(repository, (context) => freeze(context, { ids: ["c"] }));
const lockOf = (repository) => JSON.parse(repository.read(".loop-cycle/locks/c.json"));

const CHECKS = 'echo "ok - runs"\ngrep -q right out && echo "ok - holds" || echo "not ok - holds"\n';

/** Adopted work in `out`, with a fixture. */
const adopted = (parts, files = {}) =>
  Repository.with({
    [CONFIG]:
      "version: 1\ngoal: Work\nopen: [t.sh]\ncheckpoints:\n  c: { deliverable: A file, scope: [out], adopted: true }\n",
    ...contractFiles("c", "out", { "fixtures/wrong/out": "wrong\n", ...parts }),
    ...claim("c"),
    out: "right\n",
    ...files,
  });

async function frozen(repository) {
  expect((await freezing(repository)).errors).toEqual([]);
  return repository.commit();
}

describe("a command of several lines", () => {
  const TAP = "echo 1..1; echo ok 1 - a";
  it.each([
    ["checks: { a: 'false; true' }", "pass"],
    ['checks: { a: "# why\\nfalse; true" }', "pass"],
    ['checks: { a: "false\\ntest $? = 1" }', "pass"],
    ['checks: { a: "false\\ntrue" }', "fail"],
    ['build: "false\\ntrue"\nchecks: { a: "true" }', "fail"],
    ['setup: "false\\ntrue"\nchecks: { a: "true" }', "error"],
    [`suites: { unit: { run: "false\\n${TAP}" } }`, "error"],
  ])("%j gives %s", async (top, verdict) => {
    expect((await gating(pull(law(top)))).report.verdict).toBe(verdict);
  });

  it("lets no old failure on one line hide the tests of the next", async () => {
    const suite = (run) => ({
      ...law(`suites: { unit: { run: "${run}" } }`),
      "old.sh": 'echo "ok - a"; echo "not ok - b"; exit 1',
    });
    expect((await gating(pull(suite("sh old.sh\\necho ok - c")))).errors).toEqual(["suite"]);
    expect((await gating(pull(suite("echo ok - c\\nsh old.sh")))).errors).toEqual([]);
  });

  const CASES = {
    "verify.yml": 'cases:\n  - { name: a, run: "true" }\n  - { name: b, run: "grep -q right out\\ntrue" }\n',
  };

  it("stops at a failure in a new contract", async () => {
    const repository = (await frozen(adopted(CASES))).on("pr").commit({ out: "bad\n" });
    expect((await gating(repository)).errors).toEqual(["regression", "verifier"]);
  });

  it("goes on in one that an earlier release froze, until it is amended", async () => {
    const repository = await locking(adopted(CASES), "c", ["a", "b"]);
    expect((await gating(repository.copy().on("pr").commit({ out: "bad\n" }))).errors).toEqual([]);
    const checks = await inProject(repository, async (project) =>
      commandChecks(project, await loadLaw(project.store, project.tree)),
    );
    expect(checks).toMatchObject([{ fix: expect.stringContaining("gavel amend c") }]);
    await judged(repository, (context) => amend(context, { ids: ["c"], because: "Every line has to count" }));
    expect(lockOf(repository).stops_at_failure).toBe(true);
  });

  it("doctor points out what hides a failure", async () => {
    const checks = {
      pipe: "make | tee log",
      list: "a; b",
      status: "a\necho $?",
      and: "a && b\nc",
      sound: "a | grep -q b && c",
    };
    const found = await inProject(Repository.with(law(`checks: ${JSON.stringify(checks)}`)), async (project) =>
      commandChecks(project, await loadLaw(project.store, project.tree)),
    );
    expect(found.map(({ message }) => message.split(" ")[2])).toEqual(["pipe", "list", "status", "and"]);
  });
});

describe("a demand with no effect", () => {
  it("is named in loop.yml, with what would match", async () => {
    const globs = ["Test/**", "test/** ", "test/**\nlib/**", "a.js", "vendor/sub/**", "linked", "lib/**", "!nothing"];
    const repository = Repository.with({
      ...law(`protects: ${JSON.stringify(globs)}\nexempt: [{ authors: [a], paths: [none] }]`),
      "test/a.js": "",
      "lib/b.js": "",
      linked: { link: "test" },
    });
    repository.git("update-index", "--add", "--cacheinfo", `160000,${repository.id()},vendor/sub`);
    repository.git("commit", "--quiet", "--message=Add a submodule");
    expect((await reviewing(repository)).found("no-effect").map(({ fix }) => fix.split(/[?.] /)[0])).toEqual([
      "Did you mean test/**",
      'Did you mean ["test/**"]',
      'Did you mean ["test/**","lib/**"]',
      "Did you mean **/a.js",
      "vendor/sub is a submodule, whose files are not in this tree",
      "Add test to protects.",
    ]);
  });

  it("is named when a contract is frozen", async () => {
    const result = await freezing(
      adopted({
        "artifacts.md": "- `out`\n- docs/use.md: how to use it\n- Written for people, e.g. you\n\nnotes.txt\n",
        "verify.yml":
          'cases:\n  - name: a\n    run: "true"\n    stderr: #error\n  - { name: b, run: grep -q right out }\n',
      }),
    );
    expect(result.found("no-effect").map(({ path, line }) => `${path.split("/").at(-1)}:${line}`)).toEqual([
      "c.artifacts.md:2",
      "c.artifacts.md:5",
      "c.verify.yml:2",
    ]);
  });
});

describe("a lock", () => {
  it("leaves out, and names, the cases that cannot last", async () => {
    const more = ["process $$", "on $(date +%F)", "written 2024-02-29", "stores # SKIP"].map(
      (name) => `echo "ok - ${name}"\n`,
    );
    const repository = adopted({ "verify.sh": `${CHECKS}${more.join("")}echo ok\n` });
    const result = await freezing(repository);
    expect(lockOf(repository).cases).toEqual(["holds", "runs", "written 2024-02-29"]);
    expect(result.found("weak-proof").map(({ message }) => message)).toEqual([
      expect.stringMatching(/leaves out 3 cases.*\nprocess \d+\non 20.*\ntest 7$/),
      expect.stringMatching(/skipped\nstores$/),
    ]);
  });

  it("counts a case that was tried again once", async () => {
    const tries = "<testcase name='holds'/><testcase name='holds'><failure/></testcase>";
    const script = `grep -q right out && holds="<testcase name='holds'/>" || holds="${tries}"
echo "<testsuite><testcase name='runs'/>$holds</testsuite>" > "$GAVEL_REPORT"\n`;
    const toCome = { [CONFIG]: "version: 1\ngoal: Work\ncheckpoints:\n  c: { deliverable: A file, scope: [out] }\n" };
    const repository = Repository.with({ ...toCome, ...contractFiles("c", "out", { "verify.sh": script }) });
    expect(lockOf(await frozen(repository)).cases).toEqual(["holds", "runs"]);
  });

  it("that an earlier release made with a number for a name is still accepted", async () => {
    const repository = await locking(adopted({ "verify.sh": `${CHECKS}echo ok\n` }).on("pr"), "c", [
      "runs",
      "holds",
      "test 3",
    ]);
    expect((await gating(repository)).errors).toEqual([]);
  });

  it("shows the approver a deleted case before the renamed ones", async () => {
    const names = (word) => Array.from({ length: 30 }, (_, number) => `${word} ${number}`);
    const repository = await locking(adopted({ "verify.sh": CHECKS }), "c", [...names("a count of"), "zero is free"]);
    await locking(repository.on("pr"), "c", names("an order for"));
    const [{ message }] = (await reviewing(repository, approved)).found("weakened");
    expect(message).toMatch(/lost cases: zero is free\ncases that seem renamed: a count of 0 → an order for 0/);
  });
});

describe("an old failure", () => {
  const withTests = (script = CHECKS) => frozen(adopted({ "verify.sh": "sh t.sh\n" }, { "t.sh": script }));

  it("is not excused once its case is skipped", async () => {
    const repository = (await withTests()).commit({ out: "bad\n" }).on("pr");
    expect((await gating(repository.commit())).errors).toEqual([]);
    const result = await gating(repository.commit({ "t.sh": replacing('"not ok - holds"', '"ok - holds # SKIP"') }));
    expect(result.errors).toEqual(["case-missing", "regression"]);
    expect(result.found("regression")[0].fix).toContain("gavel amend c");
  });

  it("is not excused if the protected tree passes when it runs alone", async () => {
    // Stands in for a shared database: the first two runs are disturbed.
    const log = `${newFolder()}/log`;
    const script = `[ ! -e ${log} ] || { echo >> ${log}; [ $(wc -l < ${log}) -gt 2 ] || echo bad > out; }\n${CHECKS}`;
    const repository = (await withTests(script)).on("pr").commit({ out: "bad\n" });
    new Repository(log.replace(/\/log$/, "")).write({ log: "" });
    expect((await repository.gate(["--sandbox", "off", "--jobs", "2"])).errors).toEqual(["regression", "verifier"]);
  });
});

describe("a fixture", () => {
  const FILLER = Array.from({ length: 400 }, (_, line) => `line ${line} of the rest\n`).join("");

  it("is stored small, and outlives edits around it and on its line", async () => {
    const repository = adopted({ "verify.sh": CHECKS }, { out: `${FILLER}right\nend\n` });
    repository.commit({ [`${CONTRACTS}/c.fixtures`]: null });
    await inProject(repository.write({ out: replacing("right", "wrong") }), (project) =>
      saveFixture(project, { id: "c", name: "w", restore: true }),
    );
    (await frozen(repository)).on("pr");
    for (const edit of [
      adding("# more\n"),
      replacing("line 399", "the last line"),
      replacing("right", "right # checked"),
      replacing("# checked", "indeed"),
    ])
      expect((await gating(repository.commit({ out: edit }))).report.findings).toEqual([]);
    expect((await gating(repository.commit({ out: "all right\n" }))).warnings).toEqual(["stale-fixture"]);
  });

  it.each([
    [
      "a name in it has changed",
      "one\nsum += price\ntwo\nthree\nfour\nrest\n",
      "one\nsum += item\ntwo\nthree\nfour\nrest\n",
    ],
    [
      "its line is left only elsewhere",
      "one\nsummed\ntwo\nthree\nfour\nsum += item\n",
      "one\nsum += item\ntwo\nthree\nfour\nsum += item\n",
    ],
  ])("is stale once %s", async (_, after, out) => {
    const patch = "--- a/out\n+++ b/out\n@@ -1,3 +1,3 @@\n one\n-sum += item\n+sum -= item\n two\n";
    const script = 'echo "ok - runs"\nsed -n 2p out | grep -q -e -= && echo "not ok - adds" || echo "ok - adds"\n';
    const repository = adopted({ "verify.sh": script, "fixtures/minus.patch": patch }, { out });
    await frozen(repository.commit({ [`${CONTRACTS}/c.fixtures/wrong`]: null }));
    expect((await gating(repository.on("pr").commit({ out: after }))).report.findings).toMatchObject([
      { code: "stale-fixture" },
    ]);
  });

  it("that is a patch from before the work takes the place of that work", async () => {
    const script = 'echo "ok - runs"\ngrep -q right out && echo "ok - holds" || echo "not ok - holds"\n';
    const repository = Repository.with({
      [CONFIG]: "version: 1\ngoal: Work\ncheckpoints:\n  c: { deliverable: A file, scope: [out] }\n",
      ...contractFiles("c", "out", { "verify.sh": script }),
      out: FILLER,
    });
    const saved = await inProject(repository.write({ out: adding("wrong\n") }), (project) =>
      saveFixture(project, { id: "c", name: "w", restore: true }),
    );
    expect(saved.fixture.kind).toBe("patch");
    (await frozen(repository)).on("pr").commit({ out: `right\n${FILLER}`, ...claim("c") });
    expect((await gating(repository)).report.findings).toEqual([]);
  });

  it("can be found by Gavel", async () => {
    const repository = Repository.with({
      [CONFIG]: "version: 1\ngoal: Work\ncheckpoints:\n  c: { deliverable: A file, scope: [a.js], adopted: true }\n",
      ...contractFiles("c", "a.js", { "verify.sh": CHECKS.replace("right out", "'> 9' a.js") }),
      "a.js": "let isLong = process.argv.length > 9;\n",
    });
    const { rows } = await judged(repository, (context) => saveAutoFixtures(context, "c"));
    expect(rows.filter(({ check_name }) => check_name === "promote")).toHaveLength(1);
    expect((await freezing(repository)).report.findings).toEqual([]);
  });
});

describe("what the gate says", () => {
  const shown = ({ report, rows }) => renderTerminal(report, rows, { color: false });

  it("when it ran nothing", async () => {
    expect(shown(await gating(pull(law(""))))).toMatch(/It ran nothing.*confidence medium/s);
  });

  it("of adopted work that fails", async () => {
    expect(shown(await freezing(adopted({ "verify.sh": CHECKS }, { out: "bad\n" })))).toContain(
      "not proved: the work fails",
    );
  });

  it("of the pull request that sets it up, and of a bump in its workflow", async () => {
    const workflow = ".github/workflows/gavel.yml";
    const files = { ...law(`protects: [${workflow}]`), [workflow]: "uses: a@1\n" };
    expect(shown(await reviewing(pull({ "a.md": "" }, files)))).toContain("sets Gavel up");
    const bump = shown(await reviewing(pull(files, { [workflow]: "uses: a@2\n" })));
    expect(bump).toContain("Dependabot");
  });

  it("of a connection that the sandbox kept from a check", async ({ skip }) => {
    const connect = `node -e "require('net').connect(1, '127.0.0.1')"`;
    const { report, found } = await pull(law(`checks: ${JSON.stringify({ connect })}`)).gate();
    skip(report.sandbox === "none");
    expect(found("check")[0].fix).toContain("network: true");
  });

  it("of a freeze that is cancelled after its first lock", async () => {
    const second = "  d: { deliverable: More, scope: [out], adopted: true, needs: [c] }\n";
    const repository = adopted({ "verify.sh": CHECKS }).commit({
      [CONFIG]: adding(second),
      ...contractFiles("d", "out", { "verify.sh": "sleep 60\n" }),
    });
    const { child, done } = repository.start(["freeze"]);
    await expect.poll(() => lockOf(repository), { timeout: 60_000 }).toBeDefined();
    child.kill("SIGTERM");
    const { stdout } = await done;
    expect(stdout).toContain("Only c got a lock");
    expect(stdout).not.toContain("Commit");
  });

  it("gives a digest once for many findings", async () => {
    const result = await reviewing(
      pull({ ...law("protects: [a, b, c]"), a: "", b: "", c: "" }, { a: "1", b: "1", c: "1" }),
    );
    expect(shown(result).split("--approve")).toHaveLength(2);
  });
});

it("a contract's red test is kept from the project's own Vitest, and is laid back under its name", async () => {
  const repository = Repository.with({ ...law(""), "package.json": '{ "scripts": { "test": "vitest run" } }' }).write({
    "a.test.js": "red",
  });
  const request = { id: "c", scope: ["a.js"], deliverable: "A file", test: "npx vitest run a.test.js" };
  const { moved } = await inProject(repository, (project) => newCheckpoint(project, request));
  expect(moved).toEqual([{ from: "a.test.js", to: `${CONTRACTS}/c.files/a.test.js.gavel` }]);
  repository.write({ [`${CONTRACTS}/c.verify.sh`]: 'echo "ok - $(cat a.test.js)"; echo "not ok - b"\n' });
  expect(lockOf(await frozen(repository)).cases).toEqual(["b", "red"]);
});
