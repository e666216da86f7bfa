import { describe, expect, test } from "vitest";
import { approveDigests } from "../../../src/gate/request.ts";
import { isAmong } from "../../../src/gate/scope.ts";
import { parseShard } from "../../../src/gate/shard.ts";
import { adding, CONFIG, CONTRACTS, claim, PRICE, PRICE_WORK, proposing, replacing } from "../../support/shop.ts";
import { amending, approved, done, drafts, frozen, locking, reviewing, TOTAL_CASES } from "./support.ts";

const SPEC = `${CONTRACTS}/price.spec.md`;
const STATE = ".loop-cycle/state/price.json";
const messages = ({ report }) => report.findings.map(({ code, message }) => `${code}: ${message}`);

describe("law", () => {
  test("an edit to a frozen contract fails three ways", async () => {
    const result = await reviewing(await proposing(frozen, { [SPEC]: adding("More.\n") }));
    expect(result.errors).toEqual(["hash-mismatch", "law-unapproved", "law-unjustified"]);
    expect(result.found("law-unapproved")[0].message).toBe(
      "this file decides how pull requests are judged, and is changed without approval",
    );
    expect(result.report.complete).toBe(false);
  });

  test("only the first lock of an unchanged draft needs no approval", async () => {
    const repository = await locking((await drafts()).on("pr"));
    expect((await reviewing(repository)).report).toMatchObject({ findings: [], law_digest: null });
    const edited = await locking(repository.write({ [CONFIG]: replacing("a decimal", "a plain") }));
    const paths = (await reviewing(edited)).found("law-unapproved").map(({ path }) => path);
    expect(paths).toEqual([".loop-cycle/locks/price.json", CONFIG]);
  });

  test("an approval ends with the next edit", async () => {
    const repository = await proposing(drafts, { [SPEC]: "One.\n" });
    const approver = approveDigests([(await reviewing(repository)).report.law_digest]);
    expect((await reviewing(repository, { approver })).report).toMatchObject({ verdict: "pass", confidence: "medium" });
    const later = await reviewing(repository.commit({ [SPEC]: "Two.\n" }), { approver });
    expect(later.found("law-unapproved")[0].fix).toContain("The hash given to --approve does not match the change");
  });

  test("a new lock needs an amendment with a reason, and its losses are shown", async () => {
    const repository = (await done()).on("pr").write({
      [CONFIG]: replacing('"src/price/**"', '"src/price/a", "lib/**"'),
      [`${CONTRACTS}/price.fixtures`]: null,
    });
    await locking(repository, "price", ["splits cents"]);
    expect((await reviewing(amending(repository, { reason: "todo" }), approved)).found("law-unjustified")).toHaveLength(
      2,
    );
    expect(messages(await reviewing(amending(repository), approved))).toEqual([
      [
        "weakened: the contract demands less than it did",
        "lost cases: has no whole part, pads cents",
        "lost fixtures: unpadded",
        "a wider scope: lib/**",
      ].join("\n"),
    ]);
  });

  test("reopening needs approval, and an amendment that says so", async () => {
    const repository = amending(await proposing(done, { [STATE]: null }));
    expect((await reviewing(repository)).errors).toEqual(["law-unapproved", "law-unjustified"]);
    expect((await reviewing(amending(repository, { reopened: true }), approved)).errors).toEqual([]);
  });

  test("an amendment justifies only the checkpoint that it names", async () => {
    const repository = await locking((await done()).on("pr").write({ [SPEC]: adding("More.\n") }));
    expect((await reviewing(amending(repository, { checkpoint: "total" }), approved)).errors).toEqual([
      "law-unjustified",
    ]);
  });

  test("a change of law is marked when work comes with it", async () => {
    const [law, work] = [{ [SPEC]: "One.\n" }, { "src/price.sh": PRICE }];
    const withWork = async (change) =>
      (await reviewing(await proposing(drafts, change))).rows.find((row) => row.law).law.with_work;
    expect(await Promise.all([law, work, { ...law, ...work }].map(withWork))).toEqual([false, false, true]);
  });

  test("an old amendment cannot be edited", async () => {
    const repository = amending(await done()).on("pr");
    expect(messages(await reviewing(amending(repository, { reason: "Something else" }), approved))).toEqual([
      "law-unjustified: an earlier amendment was changed",
    ]);
  });

  test("settings count only once they are approved", async () => {
    const repository = await proposing(drafts, { [CONFIG]: replacing("docs/**", "vendor/**"), "vendor/tax.sh": "" });
    expect((await reviewing(repository)).errors).toEqual(["drift", "law-unapproved"]);
    expect((await reviewing(repository, approved)).report.drift_digest).toBe(null);
  });
});

describe("claims and scope", () => {
  const total = { "src/total.sh": "" };
  test.each([
    ["claimed work and an open file", frozen, { ...PRICE_WORK, "docs/a.md": "" }, []],
    ["upkeep of done work", done, { "src/price.sh": adding("\n"), [STATE]: adding("\n") }, []],
    ["a claim on a draft", drafts, PRICE_WORK, ["not-frozen: it is claimed, but its contract is still a draft"]],
    [
      "a claim on nothing",
      drafts,
      claim("tax"),
      ['not-frozen: this claims "tax", which is no checkpoint', "drift: outside the scope of tax"],
    ],
    ["work with no claim", frozen, { "src/price.sh": PRICE }, ["drift: this is work on price, which is not claimed"]],
    ["work on a draft", done, total, ["drift: this is work on total, which is still a draft"]],
    ["a link to outside", done, { "docs/a": { link: "../../a" } }, ["drift: this link leads out of the repository"]],
    [
      "a claim and more",
      frozen,
      { ...PRICE_WORK, ...total },
      ["drift: outside the scope of price (src/price.sh, src/price/**)"],
    ],
  ])("%s", async (_, stage, change, expected) => {
    expect(messages(await reviewing(await proposing(stage, change)))).toEqual(expected);
  });

  test("a prerequisite is done, or claimed too", async () => {
    const repository = (await locking(await frozen(), "total", TOTAL_CASES)).on("pr").commit(claim("total"));
    expect((await reviewing(repository)).errors).toEqual(["prerequisite"]);
    expect((await reviewing(repository.commit(PRICE_WORK))).errors).toEqual([]);
  });

  test("only a named author is exempt", async () => {
    const exempt = { [CONFIG]: adding("exempt: [{ authors: [mona], paths: [vendor] }]\n") };
    const repository = await proposing(drafts, { "vendor/tax.sh": "" }, exempt);
    expect((await reviewing(repository, { author: "Mona" })).errors).toEqual([]);
    expect((await reviewing(repository)).found("drift")[0].fix).toContain("name them with --author");
  });

  test("an exclusion outranks a wildcard among authors", () => {
    const among = (author) => isAmong(author, ["*", "!*[bot]"]);
    expect(["mona", "Renovate[BOT]", undefined].map(among)).toEqual([true, false, false]);
  });
});

test("a shard is I/N, with I from 1 to N", () => {
  expect(["1/1", " 2/4"].map((typed) => parseShard(typed, "--shard"))).toEqual([
    { index: 1, count: 1 },
    { index: 2, count: 4 },
  ]);
  for (const typed of ["0/2", "3/2", "half"]) expect(() => parseShard(typed, "--shard")).toThrow(`is "${typed}"`);
});
