import path from "node:path";
import { describe, expect, it } from "vitest";
import { adding } from "../support/shop.ts";
import { BROKEN_TAX, NEW_TAX, PEOPLE_EXEMPT, TESTS, TILL, tillLaw, tillPull } from "../support/till.ts";

const shown = async (repository, format, ...file) =>
  (await repository.cli(["ledger", "show", ...file, "--format", format])).stdout;

describe.concurrent("a suite", () => {
  it("is named in the standing and the history, from its first failure until it holds", async () => {
    const repository = tillPull(BROKEN_TAX);
    const standing = async () =>
      (await repository.judge(["reproduce", "--record", "--times", "1"])).rows.at(-1).standing;
    const first = await standing();
    expect(first).toMatchObject({ suites: [], failing: [{ checkpoint: null, suite: "unit", codes: ["suite"] }] });
    repository.commit();
    expect((await standing()).failing).toEqual(first.failing);
    repository.commit(TILL);
    expect(await standing()).toMatchObject({ suites: ["unit"], failing: [] });
    expect(await shown(repository, "html")).toMatch(/<b>suite:unit<\/b>.*holds since.*passed 1 of 3 runs/s);
  });

  it("replays for an exempt author, and shows in each export", async () => {
    const added = `test("<b>nothing</b>", () => assert.equal(tax(0), 0));\n`;
    const repository = tillPull(NEW_TAX, tillLaw(PEOPLE_EXEMPT)).commit({ [TESTS]: adding(added) });
    const { out, errors, warnings } = await repository.gate(["--author", "mona"]);
    expect([errors, warnings]).toEqual([[], ["expectation-changed"]]);
    const file = path.join(out, "ledger.jsonl");
    expect((await repository.judge(["reproduce", "--ledger", file])).errors).toEqual([]);

    const [sarif, junit, html, csv, statement] = await Promise.all(
      ["sarif", "junit", "html", "csv", "in-toto"].map((format) => shown(repository, format, file)),
    );
    expect(JSON.parse(sarif).runs[0].results).toMatchObject([
      {
        ruleId: "expectation-changed",
        locations: [{ physicalLocation: { artifactLocation: { uri: TESTS }, region: { startLine: 5 } } }],
        properties: { suite: "unit", cases: ["taxes a fifth"] },
      },
    ]);
    expect(junit).toMatch(/failures="0".*name="old-tests:unit" classname="suite:unit".*expectation-changed/s);
    expect(html).toMatch(
      /let this through: 1 old test that fails.*happened to the tests.*1 changed.*<del>- .*1 added.*<li>&lt;b&gt;nothing.*Hash chain/s,
    );
    // The bent test fails on the old code, which is nothing to its credit.
    expect(html).not.toMatch(/\d proved/);
    expect(csv).toMatch(/"after",,"suite:unit",/);
    expect(JSON.parse(statement).predicate).toMatchObject({ result: "PASSED", passedTests: ["suite:unit"] });
  });

  it("is not attested as passed while an old failure is excused", async () => {
    const repository = tillPull({}).on("main").commit(BROKEN_TAX).on("docs").commit({ "README.md": "A till\n" });
    const { out, warnings } = await repository.gate();
    const { predicate } = JSON.parse(await shown(repository, "in-toto", path.join(out, "ledger.jsonl")));
    expect([warnings, predicate.result]).toEqual([["pre-existing"], "WARNED"]);
  });
});
