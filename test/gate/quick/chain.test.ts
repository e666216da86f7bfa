import { describe, expect, test } from "vitest";
import { collect } from "../../../src/gate/collect.ts";
import {
  adding,
  CONFIG,
  CONTRACTS,
  PRICE,
  PRICE_WORK,
  proposing,
  replacing,
  UNPADDED_PRICE,
} from "../../support/shop.ts";
import { amending, approved, done, drafts, frozen, gating, judged, locking } from "./support.ts";

const STATIC = ["after - law", "after - claims", "after - scope"];
const LAYERS = ["after price schema", "after price artifacts", "after price verifier"];
const DOCS = { "docs/a.md": "" };
const BROKEN = { "src/price.sh": UNPADDED_PRICE };

describe("work", () => {
  test("a claim passes on its layers, baseline and control", async () => {
    const result = await gating(await proposing(frozen, PRICE_WORK));
    expect(result.report).toMatchObject({ verdict: "pass", complete: true, findings: [] });
    expect(result.required).toEqual([...STATIC, ...LAYERS, "baseline price verifier", "control price control"]);
  });

  test("a claim on wrong work fails", async () => {
    expect((await gating(await proposing(frozen, { ...PRICE_WORK, ...BROKEN }))).errors).toEqual(["verifier"]);
  });

  test("a claim on work that was there already is warned of", async () => {
    const result = await gating(await proposing(frozen, PRICE_WORK, { "src/price.sh": PRICE }));
    expect(result).toMatchObject({ errors: [], warnings: ["not-red"] });
  });

  test("breaking done work is a regression", async () => {
    const result = await gating(await proposing(done, BROKEN));
    expect(result.errors).toEqual(["regression", "verifier"]);
    expect(result.found("regression")[0].message).toMatch(/\npads cents$/);
  });

  test("an old failure is excused, unless no case passes", async () => {
    const excused = await gating(await proposing(done, DOCS, BROKEN));
    expect(excused).toMatchObject({ errors: [], warnings: ["pre-existing", "verifier"] });
    expect(excused.required).toEqual([...STATIC, ...LAYERS]);
    const dead = await gating(await proposing(done, DOCS, { "src/price.sh": "price() { :; }\n" }));
    expect(dead.errors).toEqual(["pre-existing", "verifier"]);
  });

  test("the control runs only for work that is claimed or touched", async () => {
    const hasControl = async (change) =>
      (await gating(await proposing(done, change))).rows.some(({ phase }) => phase === "control");
    expect([await hasControl(DOCS), await hasControl({ "src/price.sh": adding("\n") })]).toEqual([false, true]);
  });

  test("a contract that an edit made unreadable is blamed on the edit", async () => {
    const result = await gating(await proposing(done, { [`${CONTRACTS}/price.spec.md`]: "" }));
    expect(result.errors).toEqual(["hash-mismatch", "law-unapproved", "law-unjustified"]);
  });

  test("nothing runs under settings that await approval", async () => {
    const result = await gating(await proposing(done, { [CONFIG]: adding("network: true\n") }));
    expect(result).toMatchObject({ errors: ["law-unapproved"], required: STATIC });
  });
});

describe("locks", () => {
  test("a new one is proved again", async () => {
    const repository = await locking((await drafts()).on("pr"));
    expect(await gating(repository)).toMatchObject({ errors: [], required: [...STATIC, "proof price lock"] });
    const forged = await gating(await locking(repository, "price", ["splits cents"]));
    expect(forged.found("hash-mismatch")[0].message).toMatch(/\nit lacks the cases: has no whole part, pads cents$/);
  });

  test("a hand-made one fails with its proof", async () => {
    const repository = (await drafts()).commit({ [`${CONTRACTS}/price.fixtures/unpadded/src/price.sh`]: PRICE });
    expect((await gating(await locking(repository.on("pr")))).errors).toEqual(["fixture-accepted", "weak-proof"]);
  });

  test("an amended one is tried on the fixtures that it dropped", async () => {
    const repository = (await done()).on("pr").write({
      [`${CONTRACTS}/price.verify.sh`]: replacing("105 1.05", "115 1.15"),
      [`${CONTRACTS}/price.fixtures/unpadded/src/price.sh`]: "price() { printf 0.99; }\n",
    });
    const result = await gating(amending(await locking(repository)), approved);
    expect(result.errors).toEqual([]);
    expect(result.found("weakened")[0].message).toMatch(/\nold fixtures that it now accepts: unpadded$/);
  });
});

test("shards share the work, and count only when all are collected", async () => {
  const repository = await proposing(done, DOCS, { [CONFIG]: adding("checks: { lint: exit 3 }\n") });
  const [one, two] = await Promise.all([1, 2].map((index) => gating(repository, { shard: { index, count: 2 } })));
  expect(one).toMatchObject({ errors: [], required: [...STATIC, ...LAYERS], report: { complete: false } });
  const collecting = (...shards) =>
    judged(repository, (context) =>
      collect(
        context,
        shards.map(({ out }) => out),
      ),
    );
  const whole = await collecting(two, one);
  expect(whole.required).toEqual([...STATIC, ...LAYERS, "after - check:lint"]);
  expect(whole.report).toMatchObject({ complete: true, findings: [{ code: "check", message: "lint exited with 3" }] });
  const refusal = async (...shards) => (await collecting(...shards)).found("environment")[0].message;
  expect(await refusal(one)).toBe("a shard is missing: 2/2");
  expect(await refusal(one, two, one)).toBe("a shard was given twice");
  expect(await refusal(one, whole)).toContain("holds no shard of a gate");
  expect(await refusal()).toBe("there is no shard to collect");
});
