import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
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
    repository.git("checkout", "pr", "--", AMENDMENTS);
    expect((await repository.commit().judge(["audit"])).errors).toEqual([]);
  });

  test("does not spend an amendment twice", async () => {
    const repository = await amended();
    for (const side of ["main", repository.id()]) {
      repository.git("checkout", side, "--", ".loop-cycle/locks");
      repository.commit();
    }
    expect((await repository.judge(["audit"])).found("law-unjustified")).toHaveLength(2);
  });

  test.each([
    ["a lock is edited under its old hash", { ".loop-cycle/locks/price.json": replacing("pads cents", "pads") }],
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
