import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { newFolder } from "../support/folders.ts";
import { runAction } from "../support/github/runner.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { BROKEN_TAX, COMMAND, NEW_TAX, NEW_TIP, PEOPLE_EXEMPT, TESTS, tillLaw, tillPull } from "../support/till.ts";

const LABEL = "gavel:tests-approved";
const CHECK = { mode: "check", test: COMMAND };
const SIGNED = "Raise the tax\n\nCo-Authored-By: Claude <noreply@anthropic.com>";

async function hosting(context, repository) {
  repository.git("config", "uploadpack.allowAnySHA1InWant", "true");
  return StandIn.start(context, repository);
}

const fixOf = ({ report }) => report.findings.find(({ code }) => code === "expectation-changed").fix;
const replayed = (github, { outputs }) => github.hosted.judge(["reproduce", "--ledger", outputs.ledger]);

describe.concurrent("the tests' label", () => {
  it("counts from another person, outlasts more work, and ends with one more changed expectation", async (context) => {
    const github = (await hosting(context, tillPull(NEW_TAX))).open().label(LABEL, "author");
    const own = await runAction(github, github.pullEvent());
    expect([own.errors, fixOf(own)]).toEqual([
      ["expectation-changed"],
      expect.stringMatching(/is the pull request's author/),
    ]);
    expect(own.stdout).toContain(`::error title=expectation-changed,file=${TESTS},line=5::`);
    expect(github.checkRuns[0].annotations[0]).toMatchObject({
      path: TESTS,
      start_line: 5,
      annotation_level: "failure",
    });

    github.label(LABEL, "maintainer").hosted.commit({ "more.mjs": "export const more = 1;\n" });
    const kept = await runAction(github.pushed(), github.pullEvent());
    expect([kept.status, kept.report.approvals]).toEqual([
      0,
      [{ kind: "tests", by: "maintainer", digest: own.report.tests_digest }],
    ]);

    github.hosted.commit(NEW_TIP);
    const ended = await runAction(github.pushed(), github.pullEvent());
    expect([ended.errors, fixOf(ended)]).toEqual([
      ["expectation-changed"],
      expect.stringMatching(/the tests have changed since/),
    ]);
  });

  it("is needed only on the queue's entry that changes a test, and that ledger replays", async (context) => {
    const github = (await hosting(context, tillPull({ "README.md": "A till\n" }))).open();
    github.hosted.on("main").on("tax").commit(NEW_TAX);
    const event = github.open({ number: 2, branch: "tax" }).label(LABEL, "owner").queueEvent(2, 1);
    const blocked = await runAction(github, event);
    expect(blocked.report.findings).toMatchObject([
      { code: "expectation-changed", level: "error", fix: expect.stringContaining("This comes from pull request 2.") },
    ]);
    const approved = await runAction(github.label(LABEL, "owner", { number: 2 }), event);
    expect([approved.status, approved.report.approvals]).toMatchObject([0, [{ kind: "tests", by: "owner" }]]);
    const again = await replayed(github, approved);
    expect([again.errors, again.report.approvals]).toEqual([[], approved.report.approvals]);
  });

  it("reaches the job that collects from the one shard that runs the suites", async (context) => {
    const github = (await hosting(context, tillPull(NEW_TAX))).open().label(LABEL, "maintainer");
    const [event, workspace] = [github.pullEvent(), newFolder()];
    const [whole, ...shards] = await Promise.all(
      ["", "1/2", "2/2"].map((shard) => runAction(github, event, { shard })),
    );
    for (const [index, { outputs }] of shards.entries())
      fs.cpSync(path.dirname(outputs.ledger), path.join(workspace, String(index)), { recursive: true });
    expect(shards.map(({ report }) => report.suites[0].status)).toEqual(["pass", "pending"]);
    const { report } = await runAction(github, event, { mode: "collect" }, { workspace });
    expect(whole.report).toMatchObject({ verdict: "pass", approvals: [{ kind: "tests" }], suites: [{ cases: 2 }] });
    expect(report).toEqual({ ...whole.report, mode: "collect", ledger_head: report.ledger_head });
  });
});

describe.concurrent("an agent's mark takes a person's exemption away", () => {
  it("on an early commit, far below what a shallow checkout holds", async (context) => {
    const repository = tillPull(NEW_TAX, tillLaw(PEOPLE_EXEMPT));
    repository.git("commit", "--quiet", "--amend", "--message", SIGNED);
    for (let count = 0; count < 20; count++) repository.git("commit", "--quiet", "--allow-empty", "--message=More");
    const github = (await hosting(context, repository)).open();
    const result = await runAction(github, github.pullEvent());
    expect([result.errors, fixOf(result)]).toEqual([
      ["expectation-changed"],
      expect.stringContaining("noreply@anthropic.com"),
    ]);
  });

  it("in a queue that squashes, by a commit or a branch, and in its replay", async (context) => {
    const repository = tillPull(NEW_TAX, tillLaw(PEOPLE_EXEMPT));
    repository.git("commit", "--quiet", "--amend", "--message", SIGNED);
    repository.commit().on("main").on("codex/tip").commit(NEW_TIP);
    const github = (await hosting(context, repository)).open().open({ number: 2, branch: "codex/tip" });
    github.squashes = true;
    const result = await runAction(github, github.queueEvent(1, 2));
    expect(result.report.findings).toMatchObject([
      { level: "error", fix: expect.stringMatching(/noreply@anthropic\.com.*pull request 1\./s) },
      { level: "error", fix: expect.stringMatching(/its branch is codex\/tip.*pull request 2\./s) },
    ]);
    expect((await replayed(github, result)).errors).toEqual([]);
  });
});

describe.concurrent("mode check", () => {
  it("needs no loop.yml, takes the label, and cannot rule when it cannot read who applied it", async (context) => {
    const github = (await hosting(context, tillPull(NEW_TAX, {}))).open({ author: "robot[bot]" });
    const queued = await runAction(github.label(LABEL, "maintainer"), github.queueEvent(1), CHECK);
    expect([queued.status, queued.report]).toMatchObject([0, { mode: "check", approvals: [{ by: "maintainer" }] }]);
    const unread = await runAction(github.fail(/events/, { status: 403 }), github.pullEvent(), CHECK);
    expect([unread.status, unread.outputs.verdict, unread.errors]).toEqual([
      1,
      "error",
      ["environment", "expectation-changed"],
    ]);
  });

  it("keeps its check run, its halt and its comment apart from the gate's", async (context) => {
    const github = (await hosting(context, tillPull(BROKEN_TAX, {}))).open();
    const run = async (inputs) => (await runAction(github, github.pullEvent(), inputs)).outputs;
    await run(CHECK);
    github.hosted.commit();
    github.pushed();
    // With no loop.yml the gate sees only drift, so its first failure is neither a spin nor the end of the other's.
    expect([await run(CHECK), await run({})]).toMatchObject([{ halted: "spin" }, { verdict: "fail", halted: "" }]);
    expect(github.checkRuns.map(({ name }) => name)).toEqual([
      "gavel check ledger",
      "gavel check ledger",
      "gavel ledger",
    ]);
    expect(github.comments).toMatchObject([
      { body: expect.stringMatching(/^<!-- gavel: check handoff -->\n.*halted \(spin\)/) },
    ]);
  });

  it("excuses no failure of a commit that has landed, and leaves the issue to the gate's job", async (context) => {
    const github = await hosting(context, tillPull({}).on("main").commit(BROKEN_TAX));
    const event = github.commitEvent("schedule", "main");
    const { errors, report } = await runAction(github, event, { mode: "check" });
    expect([errors, report.base, github.issues]).toEqual([["suite"], null, []]);
    expect((await runAction(github, event, { times: "1" })).errors).toEqual(["suite"]);
    expect(github.issues[0].body).toMatch(/\| The suite `unit` \| suite \|/);
  });
});

it("mode static runs no suite", async (context) => {
  const github = (await hosting(context, tillPull(BROKEN_TAX))).open();
  const { status, report, rows } = await runAction(github, github.pullEvent(), { mode: "static" });
  expect([status, report.complete, report.suites[0].status]).toEqual([0, false, "pending"]);
  expect(rows.map((row) => row.check_name)).toEqual(["plan", "law", "claims", "scope"]);
});
