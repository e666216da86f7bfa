import { describe, expect, it } from "vitest";
import { Secrets } from "../../src/core/secrets.ts";
import { postCheckRun } from "../../src/github/publish/check-run.ts";
import { drift, judged, planned, verifierRow } from "../report/support.ts";
import { StandIn } from "../support/github/stand-in.ts";

const head = "a".repeat(40);
const NOW = { "retry-after": "0" };

function post(github, strays, more = {}) {
  const findings = Array.from({ length: strays }, (_, index) => drift(`lib/${index}`));
  const scope = { phase: "after", check_name: "scope", passed: strays === 0, findings };
  const secrets = new Secrets({ DEPLOY_KEY: "swordfish" });
  return postCheckRun(github.client(), {
    head,
    enforce: true,
    secrets,
    ...judged([verifierRow("price"), scope]),
    ...more,
  });
}

describe("the check run", () => {
  it("carries every row of a pass in one request", async (context) => {
    const github = await StandIn.start(context);
    await post(github, 0);
    expect(github.checkRuns).toMatchObject([{ name: "gavel ledger", head_sha: head, conclusion: "success" }]);
    expect(github.checkRuns[0].annotations.map((note) => note.annotation_level)).toEqual(Array(3).fill("notice"));
    expect(github.requests).toHaveLength(1);
  });

  it("puts failures first, stops at 500 and counts the rest", async (context) => {
    const github = await StandIn.start(context);
    await post(github, 700);
    const [{ annotations, conclusion, output }] = github.checkRuns;
    expect([annotations.length, conclusion, github.requests.length]).toEqual([500, "failure", 10]);
    expect(annotations.every((note) => note.annotation_level === "failure")).toBe(true);
    expect(output.summary).toContain("203 more annotations");
  });

  it("is neutral while the gate is not enforced", async (context) => {
    const github = await StandIn.start(context);
    await post(github, 1, { enforce: false });
    expect(github.checkRuns[0].conclusion).toBe("neutral");
  });

  it("masks a secret in its summary", async (context) => {
    const github = await StandIn.start(context);
    await post(github, 0, judged([], { checkpoints: [planned("price", { deliverable: "Log in with swordfish" })] }));
    expect(github.checkRuns[0].output.summary).toContain("Log in with ***");
  });

  it("fits GitHub's limits whatever a finding holds", async (context) => {
    const github = await StandIn.start(context);
    const long = "語\u0001".repeat(100_000);
    const findings = [{ ...drift("lib/a"), checkpoint: long.slice(0, 300), message: long, fix: long }];
    await post(
      github,
      0,
      judged([verifierRow("price", { passed: false, findings, output_snippet: long, command: long })]),
    );
    expect(github.checkRuns[0].annotations).toHaveLength(3);
  });

  it.for([
    ["POST", { status: 502 }],
    ["POST", { status: 502, afterActing: true }],
    ["PATCH", { status: 502 }],
    ["PATCH", { status: 502, afterActing: true }],
    ["PATCH", { status: 429 }],
  ])("loses and repeats nothing when a %s ends in %j", async ([method, fault], context) => {
    const github = (await StandIn.start(context)).fail(new RegExp(`^${method}`), { ...fault, headers: NOW, times: 1 });
    await post(github, 120);
    expect(github.checkRuns).toHaveLength(1);
    const notes = github.checkRuns[0].annotations.map((note) => JSON.stringify(note));
    expect([notes.length, new Set(notes).size]).toEqual([123, 123]);
  });

  it("sends nothing again when it cannot learn what arrived", async (context) => {
    const github = await StandIn.start(context);
    github.fail(/^POST/, { status: 502, headers: NOW, afterActing: true }).fail(/^GET/, { status: 403 });
    await expect(post(github, 0)).rejects.toThrow(/403/);
    expect(github.checkRuns).toHaveLength(1);
  });
});
