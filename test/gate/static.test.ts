import fs from "node:fs";
import { describe, expect, test } from "vitest";
import {
  adding,
  bothDone,
  CONFIG,
  CONTRACTS,
  claim,
  drafts,
  PRICE,
  PRICE_WORK,
  priceDone,
  priceFrozen,
  proposing,
  replacing,
  TOTAL_WORK,
  totalFrozen,
} from "../support/shop.ts";

const review = async (stage, change, landed, flags = []) =>
  (await proposing(stage, change, landed)).gate(["--static", ...flags]);
const drifting = (result) => result.found("drift").map(({ path }) => path);
const EDITED = ["hash-mismatch", "law-unapproved", "law-unjustified"];

describe.concurrent("the law", () => {
  test.each([
    ["an edited verifier", priceFrozen, { [`${CONTRACTS}/price.verify.sh`]: adding("exit 0\n") }, EDITED],
    ["a file added to a contract", priceFrozen, { [`${CONTRACTS}/price.files/a`]: "" }, EDITED],
    ["an edited entry", priceFrozen, { [CONFIG]: replacing("src/price/**", "**") }, EDITED],
    ["an edited draft", drafts, { [`${CONTRACTS}/price.spec.md`]: adding("More.\n") }, ["law-unapproved"]],
    ["a comment in loop.yml", priceDone, { [CONFIG]: adding("# note\n") }, ["law-unapproved"]],
    ["a deleted lock", priceFrozen, { ".loop-cycle/locks": null }, ["law-unapproved", "law-unjustified"]],
    ["a deleted state", priceDone, { ".loop-cycle/state": null }, ["law-unapproved", "law-unjustified"]],
    ["no law at all", bothDone, { ".loop-cycle": null }, ["law-unapproved", "law-unjustified"]],
    ["a law that does not parse", priceDone, { [CONFIG]: adding("}{") }, ["invalid", "law-unapproved"]],
    ["a second config", priceDone, { ".loop-cycle/loop.yaml": "" }, ["invalid", "law-unapproved"]],
  ])("blocks %s", async (_, stage, change, errors) => expect((await review(stage, change)).errors).toEqual(errors));

  test("covers what protects matches on either side", async () => {
    const protects = { [CONFIG]: adding("protects: [vendor]\n") };
    const paths = async (...args) => (await review(drafts, ...args)).found("law-unapproved").map(({ path }) => path);
    expect(await paths({ "vendor/new": "" }, protects)).toEqual(["vendor/new"]);
    expect(await paths({ "vendor/tax.sh": "", [CONFIG]: replacing("protects: [vendor]", "") }, protects)).toEqual([
      CONFIG,
      "vendor/tax.sh",
    ]);
  });

  test("lets a first lock in, unless its draft changed too", async () => {
    const frozenAfter = async (change) =>
      (await (await drafts()).on("pr").write(change).land("freeze", "price")).gate(["--static"]);
    expect((await frozenAfter({})).report).toMatchObject({ verdict: "pass", law_digest: null, complete: false });
    expect(
      (await frozenAfter({ [`${CONTRACTS}/price.spec.md`]: adding("More.\n") })).found("law-unapproved"),
    ).toHaveLength(2);
  });

  test("keeps its settings, and runs nothing, until a change to them is approved", async () => {
    const repository = await proposing(priceDone, { [CONFIG]: replacing("docs/**", "**"), "vendor/tax.sh": "" });
    const { errors, rows, report } = await repository.gate();
    expect([errors, rows.map((row) => row.check_name)]).toEqual([
      ["drift", "law-unapproved"],
      ["plan", "law", "claims", "scope"],
    ]);
    expect(await repository.gate(["--approve", report.law_digest])).toMatchObject({
      errors: [],
      statuses: { price: "pass" },
    });
  });
});

describe.concurrent("a claim", () => {
  test("needs a frozen contract", async () =>
    expect((await review(priceDone, TOTAL_WORK)).errors).toEqual(["not-frozen"]));
  test("needs a checkpoint", async () =>
    expect((await review(priceFrozen, claim("prise"))).found("not-frozen")[0].fix).toMatch(/Did you mean price/));
  test("needs its prerequisites, done or claimed", async () => {
    const reopened = { ".loop-cycle/state": null };
    expect((await review(totalFrozen, TOTAL_WORK, reopened)).errors).toEqual(["prerequisite"]);
    expect((await review(totalFrozen, { ...TOTAL_WORK, ...claim("price") }, reopened)).errors).toEqual([]);
  });
});

describe.concurrent("scope", () => {
  const EXEMPT = { [CONFIG]: adding('exempt: { authors: ["*", "!*[bot]"], paths: "**" }\n') };
  const STRAY = { "vendor/tax.sh": "rate=0\n" };

  test.each([
    ["open files and the claimed scope", priceFrozen, { ...PRICE_WORK, "docs/a": "", "src/price/b": "" }, []],
    [
      "upkeep of a done checkpoint",
      bothDone,
      { "src/price.sh": adding("#\n"), ".loop-cycle/state/price.json": adding("\n") },
      [],
    ],
    ["unclaimed work", priceFrozen, { "src/price.sh": PRICE }, ["src/price.sh"]],
    ["upkeep beside a claim", totalFrozen, { ...TOTAL_WORK, "src/price.sh": adding("#\n") }, ["src/price.sh"]],
    [
      "a rename into the scope",
      priceFrozen,
      { ...PRICE_WORK, "vendor/tax.sh": null, "src/price/tax.sh": "rate=20\n" },
      ["vendor/tax.sh"],
    ],
    ["a change of mode", drafts, { "README.md": { executable: "# Shop\n" } }, ["README.md"]],
    ["a stray file among the states", drafts, { ".loop-cycle/state/notes.txt": "" }, [".loop-cycle/state/notes.txt"]],
    [
      "links, of which one leads out",
      drafts,
      { "docs/in": { link: "../README.md" }, "docs/out": { link: "../../x" } },
      ["docs/out"],
    ],
  ])("%s", async (_, stage, change, paths) => expect(drifting(await review(stage, change))).toEqual(paths));

  test("a new submodule is a change", async () => {
    const repository = (await drafts()).on("pr");
    repository.git("update-index", "--add", "--cacheinfo", `160000,${repository.id()},vendor/module`);
    repository.git("commit", "--message=Add a submodule");
    expect(drifting(await repository.gate(["--static"]))).toEqual(["vendor/module"]);
  });

  test.runIf(process.platform === "linux")(
    "names that differ only in bytes that are not UTF-8 are two files",
    async () => {
      const repository = (await drafts()).on("pr");
      for (const byte of [0xfe, 0xff])
        fs.writeFileSync(Buffer.concat([Buffer.from(repository.path("x")), Buffer.of(byte)]), "");
      expect(drifting(await repository.commit().gate(["--static"]))).toHaveLength(2);
    },
  );

  test("a file shared with an unfinished checkpoint is closed to upkeep", async () => {
    const repository = await (await priceDone())
      .write({ [CONFIG]: replacing("[src/total.sh]", "[src]") })
      .land("freeze", "total");
    expect(
      drifting(
        await repository
          .on("pr")
          .commit({ "src/price.sh": adding("#\n") })
          .gate(["--static"]),
      ),
    ).toEqual(["src/price.sh"]);
  });

  test.each([
    ["a person", ["--author", "Someone"], STRAY, []],
    ["a bot", ["--author", "Agent[BOT]"], STRAY, ["drift"]],
    ["an unknown author", [], STRAY, ["drift"]],
    ["a person who claims", ["--author", "someone"], { ...STRAY, ...PRICE_WORK }, ["drift"]],
  ])("an exemption for people, and %s", async (_, flags, change, errors) =>
    expect((await review(priceFrozen, change, EXEMPT, flags)).errors).toEqual(errors),
  );

  test("approved drift is that content and no other", async () => {
    const repository = await proposing(drafts, STRAY);
    const flags = ["--approve", (await repository.gate()).report.drift_digest];
    expect((await repository.gate(flags)).report).toMatchObject({ verdict: "pass", confidence: "medium" });
    expect((await repository.commit({ "vendor/tax.sh": "rate=1\n" }).gate(flags)).errors).toEqual(["drift"]);
  });
});
