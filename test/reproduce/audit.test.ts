import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { matchAmendments } from "../../src/audit/match-amendments.ts";
import { Repository } from "../support/repository.ts";
import { bothDone, CONFIG, CONTRACTS, replacing, template } from "../support/shop.ts";

const REASON = "Empty baskets belong to the checkout page.";
const AMENDMENTS = ".loop-cycle/amendments";
const summaryOf = ({ report }) => report.events.map(({ checkpoint, change }) => `${checkpoint} ${change}`);

/** On the branch `pr`, `total` has lost a case and widened its scope. */
const amended = template(async () => {
  const repository = (await bothDone()).on("pr").write({
    [`${CONTRACTS}/total.verify.yml`]: replacing(/.*empty basket.*\n/, ""),
    [CONFIG]: replacing("[src/total.sh]", "[src/total.sh, lib]"),
  });
  return repository.land("amend", "total", "--because", REASON);
});

describe.concurrent("audit", () => {
  test("lists each change with its own commit, author and reason, also behind a merge", async () => {
    const repository = await amended();
    repository.git("commit", "--quiet", "--amend", "--no-edit", "--author=Amender <amender@example.com>");
    const commit = repository.id();
    repository.on("main").git("merge", "--quiet", "--no-ff", "pr");
    await repository
      .write({ "src/total.sh": null })
      .land("amend", "total", "--reopen", "--because", "Baskets need a currency.");
    await repository.land("amend", "total", "--retire", "--because", "The till adds prices now.");

    const result = await repository.judge(["audit"]);
    expect([result.status, result.warnings]).toEqual([0, ["weakened"]]);
    expect(summaryOf(result)).toEqual([
      "price frozen",
      "total frozen",
      "total amended",
      "total reopened",
      "total retired",
    ]);
    const weakened = ["lost cases: empty basket", "a wider scope: lib"];
    expect(result.report.events[2]).toMatchObject({ commit, author: "Amender", reason: REASON, weakened });
    const { stdout } = await repository.cli(["audit", "--ref", "pr"]);
    expect(stdout).toContain(`${commit.slice(0, 12)}  amended   total  by Amender\n      ${REASON}\n`);
  });

  test("fails on a lock that changed with no amendment, until one accounts for it", async () => {
    const repository = await amended();
    repository.on("main").git("checkout", "pr", "--", ".", `:!${AMENDMENTS}`);
    expect((await repository.commit().judge(["audit"])).errors).toEqual(["law-unjustified"]);
    const unamended = repository.id();
    repository.git("checkout", "pr", "--", AMENDMENTS);
    const { errors, report, rows } = await repository.commit().judge(["audit"]);
    expect(errors).toEqual([]);
    expect(report.events.at(-1)).toMatchObject({ commit: repository.id(), applied: { commit: unamended } });
    expect(rows.at(-2).output_snippet).toContain(`in ${unamended.slice(0, 12)}, by Tester`);
  });

  test("accuses nobody over a lock of a newer format", async () => {
    const newer = { ".loop-cycle/locks/price.json": replacing('"version": 1', '"version": 2') };
    const { status, report } = await (await bothDone()).commit(newer).judge(["audit"]);
    expect([status, report.findings.map(({ fix }) => fix)]).toEqual([2, ["Upgrade Gavel."]]);
  });

  test.each([
    ["a lock is edited under its old hash", { ".loop-cycle/locks/price.json": replacing("pads cents", "pads") }],
    ["only a lock's hash is edited", { ".loop-cycle/locks/price.json": replacing(/sha256:./, "sha256:-") }],
    ["a lock is damaged", { ".loop-cycle/locks/price.json": "{" }],
    ["a lock is deleted", { ".loop-cycle/locks/price.json": null }],
    ["a done checkpoint's state is deleted", { ".loop-cycle/state/price.json": null }],
  ])("fails when %s", async (_, change) => {
    const { status, found } = await (await bothDone()).commit(change).judge(["audit"]);
    expect([status, found("law-unjustified")]).toMatchObject([1, [{ checkpoint: "price" }]]);
  });

  test("fails on a deleted amendment, and only warns once it is back", async () => {
    const repository = (await amended()).commit({ [AMENDMENTS]: null });
    expect((await repository.judge(["audit"])).errors).toEqual(["law-unjustified"]);
    repository.git("revert", "--no-edit", "HEAD");
    const restored = await repository.judge(["audit"]);
    expect([restored.status, restored.warnings, restored.report.events.length]).toEqual([
      0,
      ["law-unjustified", "weakened"],
      3,
    ]);
  });

  test("says that a shallow clone lacks history, and lists what it has", async () => {
    const clone = new Repository();
    clone.git("clone", "--quiet", "--depth=2", pathToFileURL((await amended()).root).href, ".");
    const result = await clone.judge(["audit"]);
    expect([result.status, summaryOf(result)]).toEqual([2, ["total amended"]]);
    expect(result.found("environment")[0].message).toMatch(/shallow.*history.*missing/);
  });
});

// Each word is of one commit: "AB" moves the lock from A to B, "-A" is its first freeze, and "+AB" adds an amendment.
test.each([
  ["an amendment lands with its lock", ["-A", "AB +AB"], []],
  ["amendments land before their locks", ["-A", "+AB +BC", "AB", "BC"], []],
  ["amendments land one by one after their lock", ["-A", "AC", "+AB", "+BC"], []],
  ["a branch takes a detour", ["-A", "AC +AB +BA +AC"], []],
  ["a change and its undoing are accounted for together", ["-A", "AB", "BA", "+AB +BA"], []],
  ["an amended change is made again", ["-A", "AB +AB", "BA", "AB"], [2, 3]],
  ["a branch made a change and undid it", ["-A", "+AB +BA", "AB"], [2]],
  ["a branch made the change before the first lock landed", ["-B +AB", "BA +BA", "AB"], [2]],
  ["a later commit makes the same change properly", ["-A", "AB", "BA +BA", "AB +AB"], [1]],
])("finds the commits that lack an amendment when %s", (_, commits, expected) => {
  const revisions = commits.map((words, commit) => {
    const all = (pattern) =>
      [...words.matchAll(pattern)].map(([, from, to]) => ({ checkpoint: "a", from: from ?? null, to, reason: REASON }));
    return { commit, lockChanges: all(/^(?:-|(\w))(\w)/g), added: all(/\+(\w)(\w)/g), rewritten: [] };
  });
  const bare = matchAmendments(revisions).explainedChanges.filter(
    ({ lockChange, steps }) => lockChange.from !== null && steps.length === 0,
  );
  expect(bare.map(({ revision }) => revision.commit)).toEqual(expected);
});
