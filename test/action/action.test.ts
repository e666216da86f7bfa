import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { newFolder } from "../support/folders.ts";
import { runAction } from "../support/github/runner.ts";
import { TOKEN } from "../support/github/server.ts";
import { StandIn } from "../support/github/stand-in.ts";
import {
  adding,
  bothDone,
  CONFIG,
  PRICE_WORK,
  priceDone,
  priceFrozen,
  proposing,
  replacing,
  UNPADDED_PRICE,
} from "../support/shop.ts";

const LABEL = "gavel:approved";
const STRAY = { "vendor/tax.sh": "rate=0\n" };
const NEW_GOAL = { [CONFIG]: replacing("a basket", "an order") };

const opened = async (context, stage, change) => (await StandIn.start(context, await proposing(stage, change))).open();
const ranVerifier = ({ rows }) => rows.some((row) => row.check_name === "verifier");

describe.concurrent("the action", () => {
  it("passes honest work, and shows it everywhere", async (context) => {
    const github = await opened(context, priceFrozen, PRICE_WORK);
    const { status, outputs, report, rows, summary, stdout } = await runAction(github, github.pullEvent());
    expect([status, outputs]).toMatchObject([0, { verdict: "pass", confidence: "high", halted: "" }]);
    expect(report).toMatchObject({ mode: "gate", base: github.hosted.id("main"), head: github.hosted.id("pr") });
    expect(rows[0].task_id).toBe("pr-1");
    for (const text of [summary, stdout]) expect(text).toContain("3 of 3 cases pass");
    expect(github.checkRuns).toMatchObject([{ head_sha: report.head, conclusion: "success" }]);
    expect([github.checkRuns[0].annotations.length, github.requests.length]).toEqual([rows.length, 4]);
  });

  it("blocks wrong work, whose output stays text and holds no token", async (context) => {
    const noise = `echo "::error::forged ##[error]forged ${TOKEN}"\n`;
    const github = await opened(context, priceFrozen, {
      ...PRICE_WORK,
      ...STRAY,
      "src/price.sh": noise + UNPADDED_PRICE,
    });
    const result = await runAction(github, github.pullEvent());
    expect([result.status, result.errors]).toEqual([1, ["drift", "verifier"]]);
    expect(result.stdout).toMatch(/^::error title=drift,file=vendor\/tax.sh,line=1::/m);
    expect(result.stdout).not.toMatch(/^\s*::error::forged|##\[/m);
    expect(result.summary).toContain("forged ***");
    expect(JSON.stringify([result, github.checkRuns])).not.toContain(TOKEN);
  });

  it("keeps its verdict with a read-only token, and names the permission", async (context) => {
    const github = (await opened(context, priceFrozen, PRICE_WORK)).fail(/^POST/, { status: 403 });
    const { status, stdout } = await runAction(github, github.pullEvent());
    expect(status).toBe(0);
    expect(stdout).toMatch(/^::notice .*`checks: write`/m);
  });

  it("only reports while it is not enforced", async (context) => {
    const github = await opened(context, priceFrozen, STRAY);
    const { status, outputs } = await runAction(github, github.pullEvent(), { enforce: "false" });
    expect([status, outputs.verdict]).toEqual([0, "fail"]);
  });

  it("keeps an approval through a rebase, and not through another edit", async (context) => {
    const github = (await opened(context, priceDone, NEW_GOAL)).label(LABEL, "maintainer");
    github.hosted.on("main").commit({ "docs/new.md": "New\n" }).on("pr").git("rebase", "--quiet", "main");
    github.hosted.git("config", "uploadpack.allowAnySHA1InWant", "true");
    const { status, report } = await runAction(github.pushed(), github.pullEvent());
    expect([status, report.confidence, report.approvals]).toMatchObject([0, "medium", [{ by: "maintainer" }]]);
    expect(github.requests).toHaveLength(8);
    github.hosted.commit({ [CONFIG]: adding("network: true\n") });
    expect((await runAction(github.pushed(), github.pullEvent())).errors).toEqual(["law-unapproved"]);
  });

  it("cannot rule when it cannot read who labelled", async (context) => {
    const github = (await opened(context, priceDone, NEW_GOAL)).label(LABEL, "owner").fail(/events/, { status: 403 });
    const { status, outputs, errors } = await runAction(github, github.pullEvent());
    expect([status, outputs.verdict, errors]).toEqual([1, "error", ["environment", "law-unapproved"]]);
  });

  it("judges each entry of a merge queue by its own labels", async (context) => {
    const github = await opened(context, priceFrozen, PRICE_WORK);
    github.hosted.on("main").on("stray").commit(STRAY);
    const event = github.open({ number: 2, branch: "stray" }).label("gavel:drift-approved", "owner").queueEvent(2, 1);
    const { errors, stdout } = await runAction(github, event);
    expect(errors).toEqual(["drift"]);
    expect(stdout).toMatch(/scope +1 error in pr-2\n.*This comes from pull request 2\./s);
    const approved = await runAction(github.label("gavel:drift-approved", "owner", { number: 2 }), event);
    expect([approved.status, approved.report.findings, ranVerifier(approved)]).toEqual([0, [], true]);
  });

  it("runs no code on pull_request_target", async (context) => {
    const github = await opened(context, priceFrozen, { ...PRICE_WORK, ...STRAY });
    const event = github.pullEvent({ name: "pull_request_target" });
    const result = await runAction(github, event);
    expect([result.errors, result.report.complete, ranVerifier(result)]).toEqual([["drift"], false, false]);
    const forced = await runAction(github, event, { mode: "gate" });
    expect([forced.status, forced.errors, ranVerifier(forced)]).toEqual([1, ["invalid"], false]);
  });

  it("reproduces a commit of the protected ref, and gates any other", async (context) => {
    const github = await StandIn.start(context, await proposing(priceDone, STRAY, { "src/price.sh": UNPADDED_PRICE }));
    const scheduled = await runAction(github, github.commitEvent("schedule", "main"));
    expect([scheduled.errors, scheduled.report.base]).toEqual([["verifier"], null]);
    expect((await runAction(github, github.commitEvent("push", "main"), { shard: "1/1" })).errors).toEqual(["invalid"]);
    expect((await runAction(github, github.commitEvent("workflow_dispatch", "pr"))).errors).toEqual(["drift"]);
  });

  it("works in a sparse checkout of another user's, below the workspace", async (context) => {
    const github = await opened(context, priceFrozen, PRICE_WORK);
    const event = github.pullEvent();
    const { root } = github.checkout(event.sha, ["--depth=1", "--filter=blob:none"], true);
    const options = { workspace: path.dirname(root), env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } };
    expect((await runAction(github, event, { path: path.basename(root) }, options)).errors).toEqual([]);
  });

  it("explains a missing checkout and an unreadable event", async (context) => {
    const github = await opened(context, priceFrozen, PRICE_WORK);
    const bare = await runAction(github, github.pullEvent(), {}, { workspace: newFolder() });
    expect([bare.status, bare.report.findings[0].message]).toEqual([
      1,
      expect.stringMatching(/not in a git repository/),
    ]);
    const garbled = await runAction(github, { ...github.pullEvent(), payload: {} });
    expect([garbled.status, garbled.outputs.verdict, garbled.stderr]).toEqual([1, "error", ""]);
  });

  it("collects shards with no checkout, and refuses a missing one or another commit's", async (context) => {
    const github = await opened(context, bothDone, { "docs/new.md": "New\n" });
    const event = github.pullEvent();
    const workspace = newFolder();
    const collect = (on = event) => runAction(github, on, { mode: "collect", path: "shards" }, { workspace });
    const shard = async (index) => {
      const { outputs } = await runAction(github, event, { shard: `${index}/2` });
      fs.cpSync(path.dirname(outputs.ledger), path.join(workspace, "shards", `shard-${index}`), { recursive: true });
    };
    expect((await collect()).report.findings[0].fix).toMatch(/download-artifact/);
    await shard(1);
    expect((await collect()).report.findings[0].message).toMatch(/missing: 2\/2/);
    await shard(2);
    const { status, report } = await collect();
    expect([status, report.complete, ...report.checkpoints.map((each) => each.status)]).toEqual([
      0,
      true,
      "pass",
      "pass",
    ]);
    expect(github.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure", "failure", "success"]);
    github.hosted.commit();
    expect((await collect(github.pushed().pullEvent())).report.findings[0].message).toMatch(/the shards judged commit/);
  });
});
