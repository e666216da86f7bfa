import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../../src/loop/decide.ts";
import { progressOf } from "../../src/loop/state/progress.ts";
import { holds } from "../support/seeded.ts";

const behaviour = fc.record({
  result: fc.constantFrom("pass", "pass", "pass", "a", "a", "b", "c", "d", "drift", "dispute", "crash"),
  tokens: fc.option(fc.nat(400), { freq: 12 }),
  seconds: fc.nat(40),
  /** Which of the steps under way ends first. */
  pick: fc.nat(),
});

const world = fc.record({
  stops: fc.array(fc.record({ draft: fc.boolean(), risk: fc.nat(6), follows: fc.boolean() }), { maxLength: 4 }),
  bounds: fc.record(
    {
      iterations: fc.integer({ min: 1, max: 4 }),
      tokens: fc.integer({ min: 1, max: 1500 }),
      minutes: fc.integer({ min: 1, max: 5 }),
    },
    { requiredKeys: ["iterations"] },
  ),
  makers: fc.integer({ min: 1, max: 3 }),
  behaviours: fc.array(behaviour, { minLength: 1, maxLength: 30 }),
  resumes: fc.nat(3),
});

/** Plays a run against makers that behave as given. It keeps its own books, and checks each decision against them. */
function play({ stops, bounds, makers, behaviours, resumes }) {
  const order = stops.map(({ draft, risk, follows }, index) => ({
    id: `c${index}`,
    draft,
    irreversible: risk === 0,
    after: follows && index > 0 ? [`c${index - 1}`] : [],
  }));
  const terms = { branch: "b", bounds, maker: "", reviewed: [], uncommitted: 0 };
  const events = [{ type: "started", base: "base", named: [], order, ...terms }];
  const books = new Map(order.map(({ id }) => [id, { attempts: 0, passed: false }]));
  const busy = new Map();
  const landed = { commit: "c", branch: "b" };
  let [tokens, elapsedMs, turn, mustHalt] = [0, 0, 0, false];

  const finish = (checkpoint, step) => {
    const book = books.get(checkpoint);
    if (step === "freeze") return events.push({ type: "frozen", checkpoint, finished: false, landed });
    const { result, tokens: used, seconds } = book.behaviour;
    if (step === "attempt") {
      [tokens, elapsedMs] = [tokens + (used ?? 0), elapsedMs + seconds * 1000];
      const [interrupted, dispute] = [result === "crash", result === "dispute" ? "no" : undefined];
      mustHalt ||= dispute !== undefined || (used === null && !interrupted && "tokens" in bounds);
      return events.push({
        type: "attempt-ended",
        checkpoint,
        tokens: used,
        interrupted,
        changed: !interrupted,
        dispute,
      });
    }
    mustHalt ||= result === "drift" || result === book.failure;
    Object.assign(book, { passed: result === "pass", failure: result });
    const outcome = ["pass", "drift"].includes(result) ? result : "fail";
    return events.push({ type: "ruled", checkpoint, outcome, signature: result, undo: [] });
  };

  for (let steps = 0; steps < 500; steps++) {
    const { step, checkpoint, stopped } = decide(progressOf(events), { elapsedMs, busy: new Set(busy.keys()), makers });
    if (step === "wait") {
      expect(busy.size).toBeGreaterThan(0);
      const [id, under] = [...busy][behaviours[steps % behaviours.length].pick % busy.size];
      busy.delete(id);
      finish(id, under);
    } else if (step === "chain" || step === "halt") {
      expect(busy.size).toBe(0);
      if (step === "chain") expect([...books.values()].every(({ passed }) => passed) && !mustHalt).toBe(true);
      if (step === "chain" || resumes-- === 0) return stopped ?? "done";
      events.push({ type: "ended", stopped }, { type: "resumed", ...terms });
      mustHalt = false;
    } else {
      const book = books.get(checkpoint.id);
      expect(elapsedMs).toBeLessThan((bounds.minutes ?? Infinity) * 60_000);
      expect([busy.has(checkpoint.id), book.passed, checkpoint.irreversible]).toEqual([false, false, false]);
      expect(checkpoint.after.every((id) => books.get(id).passed)).toBe(true);
      busy.set(checkpoint.id, step);
      if (step !== "attempt") continue;
      expect(++book.attempts).toBeLessThanOrEqual(bounds.iterations);
      expect(tokens).toBeLessThan(bounds.tokens ?? Infinity);
      expect([mustHalt, busy.size <= makers]).toEqual([false, true]);
      book.behaviour = behaviours[turn++ % behaviours.length];
      events.push({ type: "attempt-started", checkpoint: checkpoint.id, base: "c" });
    }
  }
  throw new Error("the run does not end");
}

test("no behaviour of the makers, and no resuming, gets past a bound or keeps a run from ending", () => {
  const endings = new Set();
  holds(
    fc.property(world, (given) => void endings.add(play(given))),
    1000,
  );
  expect([...endings].sort()).toEqual([
    "dispute",
    "done",
    "drift",
    "iterations",
    "minutes",
    "review",
    "spin",
    "tokens",
  ]);
});
