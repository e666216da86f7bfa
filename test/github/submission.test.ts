import { describe, expect, it } from "vitest";
import { parseEvent } from "../../src/github/event.ts";
import { loadGateTarget } from "../../src/github/gate-target.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { Repository } from "../support/repository.ts";
import { template } from "../support/shop.ts";
import { connected } from "./support.ts";

/** `pr` is stacked on `release/1`, and `other` is off `main`. */
const branches = template(async () =>
  Repository.with({ a: "1" })
    .on("other")
    .commit({ b: "1" })
    .on("main")
    .on("release/1")
    .commit({ c: "1" })
    .on("pr")
    .commit({ d: "1" }),
);
const hosting = async (context) => StandIn.start(context, await branches());

async function subjectOf(github, { name, payload, sha }, more) {
  const { remote } = await connected(github, github.checkout(sha));
  const sources = { client: github.client(), remote, onFault: expect.unreachable, ...more };
  const { request, landed } = await loadGateTarget(parseEvent(name, payload, sha), sources);
  return { ...request, landed };
}

describe("a pull request", () => {
  it("is the event's head against today's tip, with one request", async (context) => {
    const github = (await hosting(context)).open({ author: "dependabot[bot]" });
    const event = github.pullEvent();
    const head = github.hosted.id("pr");
    const base = github.hosted.commit({ d: "2" }).on("main").commit({ e: "1" }).id();
    expect(await subjectOf(github.pushed(), event)).toMatchObject({
      base,
      head,
      author: "dependabot[bot]",
      landed: false,
    });
    expect(github.requests).toHaveLength(1);
  });

  it("takes the law from its base branch only if that is protected", async (context) => {
    const github = (await hosting(context)).open({ base: "release/1" });
    expect((await subjectOf(github, github.pullEvent())).base).toBe(github.hosted.id("main"));
    github.protected.add("release/1");
    expect((await subjectOf(github, github.pullEvent())).base).toBe(github.hosted.id("release/1"));
  });

  it("takes it from today's base branch on a re-run", async (context) => {
    const github = (await hosting(context)).open({ base: "release/1" });
    const event = github.pullEvent();
    github.protected.add("release/1");
    github.pulls.get(1).base = "main";
    expect((await subjectOf(github, event)).base).toBe(github.hosted.id("main"));
  });

  it("needs the API only when its base is not the default branch", async (context) => {
    const github = (await hosting(context)).open().open({ number: 2, base: "release/1" }).fail(/./, { status: 403 });
    expect((await subjectOf(github, github.pullEvent())).base).toBe(github.hosted.id("main"));
    await expect(subjectOf(github, github.pullEvent({ number: 2 }))).rejects.toThrow(/403/);
    const named = await subjectOf(github, github.pullEvent({ number: 2 }), { protectedRef: "refs/heads/other" });
    expect(named.base).toBe(github.hosted.id("other"));
  });
});

describe("a commit", () => {
  it("has landed if the protected ref holds it, and has no author and no approver", async (context) => {
    const github = await hosting(context);
    const scheduled = { ...github.commitEvent("schedule", "main"), payload: {} };
    github.hosted.on("main").commit();
    expect((await subjectOf(github, scheduled)).landed).toBe(true);
    const { landed, author, approver } = await subjectOf(github, github.commitEvent("push", "pr"));
    expect([landed, author, (await approver({})).granted]).toEqual([false, undefined, false]);
  });
});

describe("a merge group", () => {
  const queued = async (context) =>
    (await hosting(context)).open().open({ number: 2, branch: "other", author: "owner" });
  const refOf = (github, number) =>
    github.hosted.git("for-each-ref", "--format=%(refname)", `refs/heads/gh-*/main/pr-${number}-*`);

  it("is each pull request against its own parent, until that has landed", async (context) => {
    const github = await queued(context);
    const event = github.queueEvent(2, 1);
    const [tip, middle] = [github.hosted.id("main"), event.payload.merge_group.base_sha];
    const last = { name: "pr-1", base: middle, head: event.sha, author: "author" };
    const first = { name: "pr-2", base: tip, head: middle, author: "owner" };
    expect(await subjectOf(github, event)).toMatchObject({ base: tip, head: event.sha, queue: [first, last] });
    github.hosted.git("update-ref", "refs/heads/main", middle);
    expect(await subjectOf(github, event)).toMatchObject({ base: middle, queue: [last] });
  });

  it("starts from today's tip, and not from a commit whose law has been replaced", async (context) => {
    const github = await queued(context);
    const [event, pair] = [github.queueEvent(1), github.queueEvent(2, 1)];
    const base = github.hosted.on("main").commit({ e: "1" }).id();
    expect(await subjectOf(github, event)).toMatchObject({ base, queue: [{ base, head: event.sha }] });
    await expect(subjectOf(github, pair)).rejects.toThrow(/has moved/);
  });

  it("is refused when an entry has two names, or none", async (context) => {
    const github = await queued(context);
    const event = github.queueEvent(2, 1);
    const ref = refOf(github, 2);
    github.hosted.git("update-ref", ref.replace("pr-2", "pr-3"), ref);
    await expect(subjectOf(github, event)).rejects.toThrow(/cannot be traced/);
    for (const number of [2, 3]) github.hosted.git("update-ref", "-d", refOf(github, number));
    await expect(subjectOf(github, event)).rejects.toThrow(/cannot be traced/);
  });
});

it("an event with a missing or malformed field is refused by name", () => {
  expect(() => parseEvent("pull_request", {}, "")).toThrow(/no valid pull_request/);
  expect(() => parseEvent("merge_group", { merge_group: { head_sha: "main" } }, "")).toThrow(/merge_group.head_sha/);
  expect(() => parseEvent("push", {}, undefined)).toThrow(/GITHUB_SHA/);
  expect(() => parseEvent("push", null, "a".repeat(40))).toThrow(/payload/);
});
