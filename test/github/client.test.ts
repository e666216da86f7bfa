import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { readDefaultBranch, readIssueEvents } from "../../src/github/api/queries.ts";
import { retryDelay } from "../../src/github/api/retry.ts";
import { Operation } from "../support/github/openapi.ts";
import { listen } from "../support/github/server.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { Repository } from "../support/repository.ts";

const NOW = { "retry-after": "0" };
const refusalOf = (promise) => promise.then(expect.unreachable, (thrown) => thrown.findings[0]);

describe("the delay before a retry", () => {
  const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1030" };
  it.for([
    ["retry-after wins over the reset", 403, { ...spent, "retry-after": "7" }, "", 7000],
    ["retry-after as a date", 503, { "retry-after": new Date(1_004_000).toUTCString() }, "", 4000],
    ["the reset of a spent limit", 403, spent, "", 30_000],
    ["a reset that comes alone", 429, { "x-ratelimit-reset": "1030" }, "", 30_000],
    ["the reset of another limit", 429, { ...spent, "x-ratelimit-remaining": "9" }, "", 60_000],
    ["a limit that names no time", 403, {}, "You have exceeded a secondary rate limit", 60_000],
    ["a server's fault", 502, {}, "", 2000],
    ["no reply", undefined, {}, "", 2000],
    ["a missing permission", 403, { ...spent, "x-ratelimit-remaining": "9" }, "Resource not accessible", undefined],
    ["a missing thing", 404, {}, "", undefined],
  ])("%s", ([, status, headers, message, expected]) => {
    expect(retryDelay({ status, headers, message }, 3, 1_000_000)).toBe(expected);
  });
});

describe("the client", () => {
  it("retries a read, four times at most", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { status: 502, headers: NOW, times: 7 });
    expect((await refusalOf(readDefaultBranch(github.client()))).message).toMatch(/default branch.*502/);
    expect(github.requests).toHaveLength(4);
    expect(await readDefaultBranch(github.client())).toBe("main");
  });

  it("waits as long as it is told to", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { status: 429, headers: { "retry-after": "1" }, times: 1 });
    const started = performance.now();
    expect(await readDefaultBranch(github.client())).toBe("main");
    expect(performance.now() - started).toBeGreaterThan(990);
  });

  it("gives up at once on a limit that lasts an hour", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { status: 403, headers: { "retry-after": "3600" } });
    expect((await refusalOf(readDefaultBranch(github.client()))).fix).toMatch(/rate limit/);
    expect(github.requests).toHaveLength(1);
  });

  it("names the permission that a 403 asks for", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { status: 403 });
    expect((await refusalOf(readIssueEvents(github.client(), 1))).fix).toContain("`pull-requests: read`");
    expect(github.requests).toHaveLength(1);
  });

  it("times out, and then leaves a silent API alone", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { hang: true });
    const client = github.client({ timeoutMs: 50 });
    expect((await refusalOf(readDefaultBranch(client))).message).toMatch(/no answer within/);
    expect((await refusalOf(readDefaultBranch(client))).message).toMatch(/no answer within/);
    expect(github.requests.length).toBeLessThanOrEqual(3);
  });

  it("stops waiting when the run is cancelled", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { status: 429, headers: { "retry-after": "100" } });
    const signal = AbortSignal.timeout(100);
    await expect(readDefaultBranch(github.client({ signal }))).rejects.toMatchObject({ name: "TimeoutError" });
  });

  it("takes a reply of another form for no reply", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { status: 200, body: "<html>", times: 1 });
    expect(await readDefaultBranch(github.client())).toBe("main");
  });

  it("does not repeat a write that may have happened", async (context) => {
    const github = (await StandIn.start(context)).fail(/./, { status: 502, headers: NOW });
    const call = { route: "POST /repos/{owner}/{repo}/check-runs", reply: z.any(), purpose: "write", permission: "" };
    await refusalOf(github.client().send(call));
    expect(github.requests).toHaveLength(1);
  });

  it("reads every page", async (context) => {
    const github = (await StandIn.start(context, Repository.with({}).on("pr"))).open();
    for (let count = 0; count < 230; count++) github.label("noise", "triager");
    expect(await readIssueEvents(github.client(), 1)).toHaveLength(230);
    expect(github.requests).toHaveLength(3);
  });

  it("follows no link to another origin", async (context) => {
    let visits = 0;
    const elsewhere = await listen(context, (_, response) => response.end(String(++visits)));
    const headers = { link: `<${elsewhere}/events?page=2>; rel="next"` };
    const github = (await StandIn.start(context)).fail(/./, { status: 200, body: [], headers });
    expect((await refusalOf(readIssueEvents(github.client(), 1))).message).toMatch(/not on the API's own host/);
    expect(visits).toBe(0);
  });
});

describe("the stand-in's check against GitHub's description", () => {
  const create = new Operation("POST /repos/{owner}/{repo}/check-runs");
  const body = { name: "n", head_sha: "0" };
  it("refuses a wrong request", () => {
    expect(() => create.checkRequest({}, body)).not.toThrow();
    expect(() => create.checkRequest({}, { name: "n" })).toThrow(/head_sha/);
    expect(() => create.checkRequest({}, { ...body, conclusion: "error" })).toThrow(/conclusion/);
    expect(() => create.checkRequest({}, { ...body, verdict: "pass" })).toThrow(/no field verdict/);
    expect(() => create.checkRequest({ sort: "asc" }, body)).toThrow(/no parameter sort/);
  });
  it("refuses a wrong reply", () => {
    expect(() => create.reply({ id: "one" })).toThrow(/id must be integer/);
    expect(() => create.reply({ annotations: [] })).toThrow(/no field annotations/);
  });
});
