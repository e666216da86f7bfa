import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { keepIssue } from "../../src/github/publish/tracking-issue.ts";
import { ACTION_PLACEHOLDER, scheduledWorkflow } from "../../src/setup/init/workflows.ts";
import { noteRows } from "../reproduce/support.ts";
import { PROJECT } from "../support/bundle.ts";
import { runAction } from "../support/github/runner.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { Repository } from "../support/repository.ts";
import { PRICE, priceDone, UNPADDED_PRICE } from "../support/shop.ts";

const scheduled = (github, inputs, options) =>
  runAction(github, github.commitEvent("schedule", "main"), { times: "1", ...inputs }, options);
const states = (github) => github.issues.map(({ state }) => state);

describe.concurrent("on a schedule", () => {
  it("records each run, and keeps one issue open until the chain holds again", async (context) => {
    const github = await StandIn.start(context, (await priceDone()).commit({ "src/price.sh": UNPADDED_PRICE }));
    const broken = github.hosted.id();
    await scheduled(github);
    const later = github.hosted.commit().id();
    const { root } = github.checkout(later, ["--depth=1", "--filter=blob:none"]);
    const { rows, stdout } = await scheduled(github, {}, { workspace: root, env: { GITHUB_RUN_ID: "7" } });
    expect([noteRows(github.hosted), states(github)]).toEqual([rows, ["open"]]);
    expect(stdout).not.toContain("::notice");
    expect(github.issues[0].body).toMatch(new RegExp(`price.*verifier.*${broken.slice(0, 12)}[^]*actions/runs/7`));

    github.hosted.commit({ "src/price.sh": PRICE });
    await runAction(github, github.commitEvent("push", "main"));
    expect([states(github), github.hosted.git("notes", "--ref", "gavel", "list").split("\n").length]).toEqual([
      ["open"],
      2,
    ]);
    await runAction(github, github.commitEvent("workflow_dispatch", "main"));
    expect(states(github)).toEqual(["closed"]);
  });

  it("lets a re-run speak for the branch only while its commit is the tip", async (context) => {
    const github = await StandIn.start(context, await priceDone());
    const old = github.commitEvent("schedule", "main");
    const again = { env: { GITHUB_RUN_ATTEMPT: "2" } };
    github.hosted.commit({ "src/price.sh": UNPADDED_PRICE });
    await scheduled(github, {}, again);
    const notes = github.hosted.id("refs/notes/gavel");
    const { status, stdout } = await runAction(github, old, { times: "1" }, again);
    expect([status, states(github), github.hosted.id("refs/notes/gavel")]).toEqual([0, ["open"], notes]);
    expect(stdout).toMatch(/^::notice .*has moved on/m);
  });

  it("loses no row when two runs push at once", async (context) => {
    const github = await StandIn.start(context, await priceDone());
    const runs = await Promise.all([scheduled(github), scheduled(github, { times: "3" })]);
    expect(runs[1].rows.filter((row) => row.check_name === "verifier")).toHaveLength(3);
    const all = runs.flatMap(({ rows }) => rows);
    expect(noteRows(github.hosted)).toHaveLength(all.length);
    expect(noteRows(github.hosted)).toEqual(expect.arrayContaining(all));
  });

  it("passes with neither permission, and names both", async (context) => {
    const github = (await StandIn.start(context, await priceDone())).fail(/issues/, { status: 403 });
    github.mayPush = false;
    const { status, stdout } = await scheduled(github);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^::notice .*not recorded.*`contents: write`/m);
    expect(stdout).toMatch(/^::notice .*`issues: write`/m);
  });

  it("masks the keys, and tells a person of a run that cannot start", async (context) => {
    const github = await StandIn.start(context, await priceDone());
    const keys = { "seal-key": "sealed-0123", "judge-key": "judged-4567" };
    const result = await scheduled(github, { ...keys, times: Object.values(keys).join(" ") });
    expect([result.errors, states(github)]).toEqual([["invalid"], ["open"]]);
    expect(JSON.stringify([result, github.issues])).not.toMatch(/sealed-0123|judged-4567/);
  });
});

describe.concurrent("the tracking issue", () => {
  const keep = (github, open, body = "text") => keepIssue(github.client(), { open, title: "Title", body });

  it("is never a stranger's issue or a pull request, and is found on a later page", async (context) => {
    const github = await StandIn.start(context, new Repository());
    await keep(github, true);
    const { body } = github.issues[0];
    const decoys = [github.addIssue({ body }, "stranger"), github.addIssue({ body, pull_request: {} })];
    for (let count = 0; count < 100; count++) github.addIssue({ body: null }, "author");
    await keep(github, false, "mended");
    expect(github.issues.filter(({ state }) => state === "closed")).toEqual([github.issues[0]]);
    expect(decoys.map((decoy) => decoy.body)).toEqual([body, body]);
  });

  it("stays one with a personal token, a lost reply, or a race", async (context) => {
    const github = await StandIn.start(context, new Repository());
    github.actor = "owner";
    await keep(github.fail(/^POST/, { status: 502, times: 1, afterActing: true }), true);
    expect(states(github)).toEqual(["open"]);
    github.addIssue({ body: github.issues[0].body });
    await keep(github, true, "newer");
    expect([states(github), github.issues[0].body]).toEqual([["open", "closed"], expect.stringContaining("newer")]);
  });
});

it("the manual shows the scheduled workflow that init writes", () => {
  const written = scheduledWorkflow({ action: ACTION_PLACEHOLDER, toolchainSteps: [] }).replace(/^#.*\n/gm, "");
  expect(fs.readFileSync(path.join(PROJECT, "docs/action.md"), "utf8")).toContain(written);
});
