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
  priceDone,
  priceFrozen,
  replacing,
  template,
} from "../support/shop.ts";

const VERIFIER = `${CONTRACTS}/price.verify.sh`;
const AMENDMENTS = ".loop-cycle/amendments";
const BECAUSE = ["--because", "The spec left out an amount."];
const addingCase = (line) => ({ [VERIFIER]: replacing('echo "1..', `expect ${line}\necho "1..`) });
const approved = async (repository) =>
  repository.gate(["--approve", (await repository.gate(["--static"])).report.law_digest]);
const amendmentOf = (repository) => `${AMENDMENTS}/${fs.readdirSync(repository.path(AMENDMENTS)).at(-1)}`;

const amended = template(async () =>
  (await priceDone())
    .on("pr")
    .write(addingCase("zero 0 0.00"))
    .land("amend", "price", ...BECAUSE),
);

describe.concurrent("amend", () => {
  test("needs approval, and shows the approver its reason", async () => {
    const repository = await amended();
    expect((await repository.gate()).errors).toEqual(["law-unapproved"]);
    const { report, rows } = await approved(repository);
    expect(report).toMatchObject({ verdict: "pass", confidence: "medium", findings: [] });
    expect(rows[1].law.contracts).toMatchObject([{ checkpoint: "price", change: "amended", reasons: [BECAUSE[1]] }]);
  });

  test("an approval outlives more work and a moved base, but not another edit of the law", async () => {
    const repository = await amended();
    const flags = ["--static", "--approve", (await repository.gate(["--static"])).report.law_digest];
    repository
      .commit({ "src/price.sh": adding("# tidy\n") })
      .on("main")
      .commit({ "docs/a": "" })
      .on("pr");
    expect((await repository.gate(flags)).errors).toEqual([]);
    expect((await repository.commit({ [amendmentOf(repository)]: adding("More.\n") }).gate(flags)).errors).toEqual([
      "law-unapproved",
    ]);
  });

  test.each([
    ["is missing", null],
    ["has a placeholder for a reason", replacing(BECAUSE[1], "TODO")],
    ["starts from another hash", replacing("from: sha256:", "from: sha256:0")],
    ["leads to another hash", replacing("to: sha256:", "to: sha256:0")],
    ["is of another checkpoint", replacing("checkpoint: price", "checkpoint: total")],
    ["has no front matter", "A good reason.\n"],
  ])("is unjustified if its amendment %s", async (_, edit) => {
    const repository = await amended();
    expect((await repository.commit({ [amendmentOf(repository)]: edit }).gate(["--static"])).errors).toContain(
      "law-unjustified",
    );
  });

  test("may be done twice on a branch, and an old amendment may not be touched", async () => {
    const repository = await (await amended()).write(addingCase("round 100 1.00")).land("amend", "price", ...BECAUSE);
    expect((await approved(repository)).errors).toEqual([]);
    repository.git("branch", "--force", "main");
    expect((await approved(repository.commit({ [amendmentOf(repository)]: null }))).errors).toEqual([
      "law-unjustified",
    ]);
  });

  test("one warning lists all that was weakened", async () => {
    const repository = (await priceDone()).on("pr").write({
      [VERIFIER]: replacing(/expect "pads.*\n/, ""),
      [CONFIG]: replacing("src/price/**", "src/**"),
      [`${CONTRACTS}/price.fixtures`]: null,
      [`${CONTRACTS}/price.fixtures/constant/src/price.sh`]: "price() { echo 12.34; }\n",
    });
    const [warning, ...others] = (await approved(await repository.land("amend", "price", ...BECAUSE))).found(
      "weakened",
    );
    expect([warning.message.split("\n").slice(1), others]).toEqual([
      [
        "lost cases: pads cents",
        "lost fixtures: unpadded",
        "old fixtures that it now accepts: unpadded",
        "a wider scope: src/**",
      ],
      [],
    ]);
  });

  test("of a done checkpoint only warns of a weak proof, and of an unfinished one does not", async () => {
    const amendWithout = async (stage) =>
      (await stage()).write({ [`${CONTRACTS}/price.fixtures`]: null }).judge(["amend", "price", ...BECAUSE]);
    expect(await amendWithout(priceDone)).toMatchObject({ errors: [], warnings: ["weak-proof"] });
    expect(await amendWithout(priceFrozen)).toMatchObject({ errors: ["weak-proof"] });
  });

  test.each([
    ["a placeholder", priceDone, ["price", "--because", "wip"], "invalid"],
    ["an unchanged contract", priceDone, ["price", ...BECAUSE], "invalid"],
    ["a draft", drafts, ["price", ...BECAUSE], "not-frozen"],
    ["to reopen with no failing case", priceDone, ["price", "--reopen", ...BECAUSE], "not-red"],
    ["to retire what another needs", bothDone, ["price", "--retire", ...BECAUSE], "invalid"],
  ])("refuses %s, and writes nothing", async (_, stage, args, code) => {
    const repository = await stage();
    expect((await repository.judge(["amend", ...args])).errors).toEqual([code]);
    expect(repository.git("status", "--porcelain")).toBe("");
  });

  test("reopens with a case that fails, and the work may follow on the same branch", async () => {
    const repository = (await bothDone()).on("pr").write(addingCase("blank '' free"));
    expect((await repository.judge(["amend", "price", ...BECAUSE])).found("verifier")[0].fix).toMatch(/--reopen/);
    await repository.land("amend", "price", "--reopen", ...BECAUSE);
    expect(await approved(repository)).toMatchObject({ errors: [], statuses: { price: "pending", total: "pass" } });
    repository.commit({
      "src/price.sh": PRICE.replace("{", () => '{ [ "$1" ] || { echo free; return; };'),
      ...claim("price"),
    });
    expect(await approved(repository)).toMatchObject({ errors: [], statuses: { price: "pass", total: "pass" } });
  });

  test("retires a checkpoint, whose work may then go too", async () => {
    const repository = await (await bothDone())
      .on("pr")
      .write({ "src/total.sh": null })
      .land("amend", "total", "--retire", ...BECAUSE);
    expect(repository.git("ls-files", "*total.*")).toBe(amendmentOf(repository));
    expect(await approved(repository)).toMatchObject({ errors: [], statuses: { price: "pass" } });
  });
});
