import { expect, test } from "vitest";
import { uncommittedPaths, workingTree } from "../../src/git/snapshot.ts";
import { Repository } from "../support/repository.ts";

async function contents(repository) {
  const store = await repository.store();
  const { entries } = await workingTree(store);
  const files = [...entries].map(async ([path, { oid }]) => [path, String(await store.read(oid))]);
  return Object.fromEntries(await Promise.all(files));
}

test.each([[["--assume-unchanged"]], [["--skip-worktree"]], [["--assume-unchanged", "--skip-worktree"]]])(
  "a snapshot sees edits to files marked %s, and the marks stay",
  async (marks) => {
    const repository = Repository.with({ edited: "1", gone: "1", kept: "1" });
    for (const mark of marks) repository.git("update-index", mark, "edited", "gone", "kept");
    const before = repository.write({ edited: "2", gone: null }).git("ls-files", "-v");
    expect(await contents(repository)).toEqual({ edited: "2", kept: "1" });
    expect(repository.git("ls-files", "-v")).toBe(before);
  },
);

test.each(["--sparse-index", "--no-sparse-index"])(
  "what a checkout with %s leaves out is not deleted",
  async (kind) => {
    const repository = Repository.with({
      "in/a": "1",
      "in/gone": "1",
      "out/absent": "1",
      "out/edited": "1",
      "far/a": "1",
    });
    repository.git("sparse-checkout", "set", "--cone", kind, "in");
    repository.write({ "in/gone": null, "out/edited": "2", "out/new": "2" });
    const expected = { "in/a": "1", "far/a": "1", "out/absent": "1", "out/edited": "2", "out/new": "2" };
    expect(await contents(repository)).toEqual(expected);
  },
);

test("a snapshot leaves out another run's temporary folder, though it holds a repository", async () => {
  const repository = Repository.with({}).write({ "tmp/gavel-0a1b2c-77-AbCd3f/file": "" });
  repository.git("init", "--quiet", "tmp/gavel-0a1b2c-77-AbCd3f/inner");
  expect(await contents(repository)).toEqual({});
});

test("the claim on an output folder is no uncommitted work", async () => {
  const repository = Repository.with({ a: "1" }).write({ a: "2", "new/b": "", "out/.gavel-claim-1.json": "" });
  expect(await uncommittedPaths((await repository.store()).checkout)).toEqual(["a", "new/"]);
});
