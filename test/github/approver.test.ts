import { describe, expect, it } from "vitest";
import { environmentError } from "../../src/core/errors.ts";
import { readPull } from "../../src/github/api/queries.ts";
import { labelApprover } from "../../src/github/approval/label-approver.ts";
import { headsAt } from "../../src/github/approval/rules.ts";
import { parseEvent } from "../../src/github/event.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { Repository } from "../support/repository.ts";
import { template } from "../support/shop.ts";

const LABEL = "gavel:approved";
const POLICY = { label: LABEL, driftLabel: "gavel:drift-approved", allowAuthor: false };
const proposal = template(async () => Repository.with({ law: "old" }).on("pr").commit({ law: "new" }));
const opened = async (context, options) => (await StandIn.start(context, await proposal())).open(options);

function push(github, files) {
  github.hosted.commit(files);
  return github.pushed();
}

/** The digest of a head is the id of its file `law`. */
async function ask(github, { event = github.pullEvent(), fetchHead = async () => {}, ...question } = {}) {
  const client = github.client();
  const { head, labelling } = parseEvent(event.name, event.payload, event.sha);
  const digestAt = async (commit) => github.hosted.id(`${commit}:law`);
  const faults = [];
  const onFault = (fault) => faults.push(fault);
  const approver = labelApprover({ client, head, labelling, fetchHead, onFault, pull: () => readPull(client, 1) });
  return {
    ...(await approver({ kind: "law", policy: POLICY, digest: await digestAt(head), digestAt, ...question })),
    faults,
  };
}

const refused = (how) => ({ granted: false, how: expect.stringMatching(how), faults: [] });
const granted = (by) => ({ granted: true, by, faults: [] });

describe("who may approve", () => {
  it.for([
    ["maintainer", POLICY, undefined],
    ["author", POLICY, /is the pull request's author/],
    ["author", { ...POLICY, allowAuthor: true }, undefined],
    ["triager", { ...POLICY, approvers: ["triager"] }, /has no write access/],
    ["stranger", POLICY, /has no write access/],
    ["robot[bot]", POLICY, /as a bot/],
    ["maintainer", { ...POLICY, approvers: ["lead"] }, /not among the approvers.*An admin or an approver \(lead\)/],
    ["maintainer", { ...POLICY, approvers: ["MainTainer"] }, undefined],
    ["owner", { ...POLICY, approvers: [] }, undefined],
    ["maintainer", undefined, /is not an admin.*no readable loop.yml/],
    ["owner", undefined, undefined],
  ])("%s under %j", async ([login, policy, objection], context) => {
    const github = (await opened(context)).label(LABEL, login);
    expect(await ask(github, { policy })).toEqual(objection ? refused(objection) : granted(login));
  });

  it("an admin who is the author counts only where there is no law", async (context) => {
    const github = (await opened(context, { author: "owner" })).label(LABEL, "owner");
    expect(await ask(github)).toEqual(refused(/author/));
    expect(await ask(github, { policy: undefined })).toEqual(granted("owner"));
  });

  it("not a person acting through an app", async (context) => {
    const github = (await opened(context)).label(LABEL, "owner", { app: { id: 1 } });
    expect(await ask(github)).toEqual(refused(/through an app/));
  });
});

describe("the label", () => {
  it("when absent, costs one request and is explained", async (context) => {
    const github = await opened(context);
    expect(await ask(github)).toEqual(refused(/write access, other than the author, can approve.*gavel:approved/));
    expect(github.requests).toHaveLength(1);
  });

  it("may be in any letter case, and approves only its own kind", async (context) => {
    const github = (await opened(context)).label("Gavel:Approved", "owner");
    expect(await ask(github)).toEqual(granted("owner"));
    expect(await ask(github, { kind: "drift" })).toEqual(refused(/gavel:drift-approved/));
  });

  it("is read live, and its latest labelling decides", async (context) => {
    const github = (await opened(context)).label(LABEL, "owner");
    const event = github.pullEvent({ label: LABEL, sender: "owner" });
    expect(await ask(github.label(LABEL, "owner", { event: "unlabeled" }), { event })).toEqual(refused(/can approve/));
    expect(await ask(github.label(LABEL, "triager"), { event })).toEqual(refused(/triager applied it/));
  });

  it("does not count when another label was renamed to it", async (context) => {
    const github = (await opened(context)).label(LABEL, "owner").label(LABEL, "owner", { event: "unlabeled" });
    github.label("bug", "owner").pulls.get(1).labels = new Set([LABEL]);
    expect(await ask(github)).toEqual(refused(/does not say who applied it/));
  });

  it.for([/pulls/, /events/, /permission/])("is a fault when %s cannot be read", async (pattern, context) => {
    const github = (await opened(context)).label(LABEL, "owner").fail(pattern, { status: 403 });
    const { granted, how, faults } = await ask(github);
    expect([granted, faults.length]).toEqual([false, 1]);
    expect(how).toMatch(/Grant the job `[\w-]+: read`/);
  });
});

describe("the head that was labelled", () => {
  it("outlasts more work, and not another edit", async (context) => {
    const github = (await opened(context)).label(LABEL, "owner");
    expect(await ask(push(github, { work: "more" }))).toEqual(granted("owner"));
    expect(await ask(push(github, { law: "newer" }))).toEqual(
      refused(/the settings or contracts have changed since.*label again/),
    );
  });

  it("is the event's only for that very labelling", async (context) => {
    const github = push((await opened(context)).label(LABEL, "owner"), { law: "newer" });
    for (const [label, sender] of [
      ["bug", "owner"],
      [LABEL, "author"],
    ]) {
      expect(await ask(github, { event: github.pullEvent({ label, sender }) })).toEqual(refused(/have changed since/));
    }
    github.label(LABEL, "owner").fail(/activity/, { status: 404 });
    expect(await ask(github, { event: github.pullEvent({ label: LABEL, sender: "owner" }) })).toEqual(granted("owner"));
    expect(await ask(github)).toEqual(refused(/activity log does not tell.*label again/));
  });

  it("is not that of a withdrawn labelling that a re-run replays", async (context) => {
    const github = (await opened(context)).label(LABEL, "owner");
    const withdrawn = github.pullEvent({ label: LABEL, sender: "owner" });
    push(github.label(LABEL, "owner", { event: "unlabeled" }), { law: "mended" }).label(LABEL, "owner");
    expect(await ask(github, { event: github.pullEvent({ label: LABEL, sender: "owner" }) })).toEqual(granted("owner"));
    github.hosted.git("reset", "--quiet", "--hard", "HEAD~");
    expect(await ask(github.pushed(), { event: withdrawn })).toEqual(
      refused(/the settings or contracts have changed since/),
    );
  });

  it("names the permission that the activity log needs", async (context) => {
    const github = (await opened(context)).label(LABEL, "owner").fail(/activity/, { status: 403 });
    expect(await ask(github)).toEqual(refused(/label again.*`contents: read`/));
  });

  it("comes from a fork's own log, however many pushes ago", async (context) => {
    const github = (await opened(context, { from: "someone/till" })).label(LABEL, "owner");
    const log = push(github, { work: "more" }).activity.get("someone/till");
    log.push(...Array(150).fill({ ...log[1], before: log[1].after, timestamp: "2030-01-01T00:00:00Z" }));
    expect(await ask(github)).toEqual(granted("owner"));
    expect(github.requests.filter((line) => line === "GET /repos/someone/till/activity")).toHaveLength(2);
  });

  it("approves nothing once it cannot be fetched", async (context) => {
    const github = push((await opened(context)).label(LABEL, "owner"), { work: "more" });
    const fetchHead = () => Promise.reject(environmentError("gone", ""));
    expect(await ask(github, { fetchHead })).toEqual(refused(/cannot be compared \(gone\).*label again/));
  });

  const entry = (timestamp, before, after) => ({ timestamp, before, after });
  it.for([
    ["between two pushes", [entry(20, "a", "b"), entry(5, "0", "a")], "b", ["a"]],
    ["in the second of a push", [entry(10, "a", "b"), entry(5, "0", "a")], "b", ["b", "a"]],
    ["in the second that made the branch", [entry(10, "0", "a")], "a", ["a"]],
    ["with a log that lags", [entry(5, "0", "a")], "b", []],
    ["with a gap in the log", [entry(20, "b", "c"), entry(5, "0", "a")], "c", []],
    ["with only later pushes", [entry(20, "a", "b")], "b", []],
    ["while the branch was deleted", [entry(20, "0", "b"), entry(5, "a", "0")], "b", []],
    ["with an empty log", [], "a", []],
  ])("%s", ([, pushes, headNow, expected]) => expect(headsAt(pushes, 10, headNow)).toEqual(expected));
});
