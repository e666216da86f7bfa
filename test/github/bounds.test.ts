import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { keepHandoff } from "../../src/github/publish/handoff-comment.ts";
import { EarlierRuns } from "../../src/github/run-state/earlier-runs.ts";
import { decodeRunState, encodeRunState } from "../../src/github/run-state/format.ts";
import { decideHalt, UNRULED } from "../../src/github/run-state/halt.ts";
import { REPOSITORY } from "../support/github/server.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { verdict } from "../support/model.ts";

const idOf = (number) => String(number).padStart(40, "a");
const GATE = { static: false };
const noise = (seed, length) =>
  createHash("shake256", { outputLength: length / 2 })
    .update(seed)
    .digest("hex");

/** Judges heads in turn. Each run sees only the run state of the one before it. */
function judgeAll(steps, iterations) {
  let runs = [];
  const pushed = [];
  return steps.map(([head, result, more], id) => {
    if (pushed.at(-1) !== head) pushed.push(head);
    const failure = result === "pass" ? null : result;
    const attempt = { pull: 1, head, static: false, failure, ...more };
    const decision = decideHalt(attempt, { runs, previous: pushed.at(-2) }, iterations);
    runs = [...(more ? runs : []), { id, head, attempt: decision.runState, rulings: [] }];
    return decision;
  });
}

describe("the bounds", () => {
  it("count each head once, by its latest run", () => {
    const step = fc.tuple(fc.constantFrom("a", "b", "c", "d"), fc.constantFrom("pass", UNRULED, "x", "y"));
    const holds = (steps, iterations) => {
      const failed = [...new Map(steps)].filter(([, result]) => result !== "pass").map(([head]) => head);
      const [head, result] = steps.at(-1);
      const same = result.length === 1 && steps.findLast(([other]) => other !== head)?.[1] === result;
      const expected = result !== "pass" && failed.length > iterations ? "iterations" : same ? "spin" : undefined;
      const last = judgeAll(steps, iterations).at(-1);
      expect([last.failed.toSorted(), last.halted]).toEqual([failed.sort(), expected]);
    };
    fc.assert(fc.property(fc.array(step, { minLength: 1 }), fc.integer({ min: 1, max: 4 }), holds), { seed: 7 });
  });

  it.for([{ static: true }, { pull: 2 }])("are not cleared by a pass of %j", (other) => {
    const steps = [
      ["a", "x"],
      ["a", "pass", other],
      ["b", "x"],
    ];
    expect(judgeAll(steps).at(-1).halted).toBe("spin");
  });
});

it("a spin is seen by a run that is not told the head before", () => {
  const attempt = (head) => ({ pull: 1, head, static: false, failure: "x" });
  const runs = [{ id: 1, head: "a", attempt: decideHalt(attempt("a"), { runs: [] }).runState }];
  expect(decideHalt(attempt("b"), { runs }).halted).toBe("spin");
});

describe("a memo", () => {
  const ruling = (key, roles) => {
    const wordy = (role) => verdict(`r${role}`, 4, { critique: noise(key + role, 1500), key_concern: "--> @all <b>" });
    return { key, verdicts: Array.from({ length: roles }, (_, role) => wordy(role)) };
  };

  it("is inert, and gives back what went in", () => {
    const runState = { rulings: [ruling("k", 2)] };
    expect(encodeRunState(runState, 1)).toMatch(/^<!-- gavel memo 1 [\w+/=]+ -->$/);
    expect(decodeRunState(`Before\n\n${encodeRunState(runState, 1)}`)).toEqual(runState);
    expect([decodeRunState("None"), decodeRunState(encodeRunState(runState, 1).slice(0, 90))]).toEqual([
      undefined,
      "damaged",
    ]);
  });

  it("cuts older words to fit, and keeps every score", () => {
    const rulings = Array.from({ length: 20 }, (_, key) => ruling(`k${key}`, 12));
    const text = encodeRunState({ rulings }, 1);
    const scores = (list) => list.map(({ key, verdicts }) => [key, verdicts.map(({ score }) => score)]);
    expect(text.length).toBeLessThanOrEqual(65_000);
    expect([decodeRunState(text).rulings[0], scores(decodeRunState(text).rulings)]).toEqual([
      rulings[0],
      scores(rulings),
    ]);
  });
});

describe("earlier runs", () => {
  async function pushedTo(context, count, judged) {
    const github = await StandIn.start(context);
    const push = (at) => ({
      ref: "refs/heads/pr",
      before: idOf(at),
      after: idOf(at + 1),
      timestamp: "2026-01-01T00:00:00Z",
    });
    github.activity.set(
      REPOSITORY,
      Array.from({ length: count }, (_, at) => push(at)),
    );
    const post = (at, runState, by) => {
      const output = { title: "", summary: "", text: encodeRunState({ rulings: [], ...runState }, 1) };
      const run = { name: "gavel ledger", head_sha: idOf(at), external_id: "", conclusion: "failure", annotations: [] };
      github.checkRuns.push({ ...run, id: github.checkRuns.length + 1, output, by });
    };
    for (const at of judged) post(at, { rulings: [{ key: `k${at}` }] });
    const tip = (at) => ({ head: idOf(at), pull: { number: 1, head: { ref: "pr", repo: { full_name: REPOSITORY } } } });
    const anew = () => new EarlierRuns(github.client(), REPOSITORY);
    return { github, tip, post, anew, earlier: anew() };
  }

  it("take few requests however many heads there were, but are searched further for a ruling", async (context) => {
    const { github, tip, earlier } = await pushedTo(context, 150, [138]);
    expect(await earlier.of(tip(150), GATE)).toMatchObject({ runs: [], previous: idOf(149) });
    expect(github.requests).toHaveLength(9);
    expect(await earlier.rulings([tip(150)])).toEqual([{ key: "k138" }]);
  });

  it("are not hidden by a memo that did not reach them, and are not searched for twice", async (context) => {
    const { github, tip, post, anew } = await pushedTo(context, 30, [3]);
    const leave = async (at, earlier) => {
      const { covered, runs } = await earlier.of(tip(at), GATE);
      const attempt = { pull: 1, static: false, failure: "x", earlier: [], covered };
      post(at, { attempt, rulings: runs.flatMap(({ rulings }) => rulings) });
    };
    await leave(29, anew());
    const sitting = anew();
    expect(await sitting.rulings([tip(30)])).toEqual([{ key: "k3" }]);
    await leave(30, sitting);
    github.requests.length = 0;
    expect([await anew().rulings([tip(30)]), github.requests.length]).toEqual([[{ key: "k3" }], 7]);
  });

  it("of an old head leave out the later ones, but for their rulings", async (context) => {
    const { tip, earlier } = await pushedTo(context, 3, [1, 2, 3]);
    expect(await earlier.of(tip(2), GATE)).toMatchObject({ runs: [{ id: 1 }, { id: 2 }], previous: idOf(1) });
    expect(await earlier.rulings([tip(2)])).toContainEqual({ key: "k3" });
  });

  it.for([
    ["github-actions[bot]", ["k1"]],
    ["our-app[bot]", ["k1", "ours"]],
  ])("of other apps than %s neither count nor crowd ours out", async ([actor, keys], context) => {
    const { github, tip, post, earlier } = await pushedTo(context, 1, [1]);
    github.actor = actor;
    post(1, { rulings: [{ key: "ours" }] }, "our-app[bot]");
    for (let count = 0; count < 100; count++) post(1, { rulings: [{ key: "forged" }] }, "agent[bot]");
    github.checkRuns.at(-1).output.text = "<!-- gavel memo 1 damaged -->";
    expect((await earlier.rulings([tip(1)])).map(({ key }) => key)).toEqual(keys);
  });

  it("go by the event when the log is closed, and give no rulings when nothing tells", async (context) => {
    const { github, tip, earlier } = await pushedTo(context, 3, [2]);
    github.fail(/activity/, { status: 403 });
    expect(await earlier.rulings([{ ...tip(3), before: idOf(2) }])).toEqual([{ key: "k2" }]);
    await expect(earlier.rulings([tip(3)])).rejects.toThrow(/no new ruling counts/);
  });
});

describe("the handoff comment", () => {
  it.for(["github-actions[bot]", "our-app[bot]", "owner"])("of %s is told from copies", async (actor, context) => {
    const github = Object.assign(await StandIn.start(context), { actor });
    github.pulls.set(1, { comments: [] });
    const copy = "<!-- gavel: handoff -->\nMine";
    for (const login of ["stranger", "robot[bot]"]) github.addComment(copy, login);
    const keep = (text, more) => keepHandoff(github.client(), { pull: 1, text, post: true, static: false, ...more });
    const id = await keep("First");
    await keep("Second", actor === "our-app[bot]" ? { id } : {});
    await keep("Static", { id, static: true });
    expect(github.comments.map(({ body }) => body)).toEqual([copy, copy, "<!-- gavel: handoff -->\nSecond"]);
  });
});
