import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { followLinks } from "../../src/git/links.ts";
import { mergedTree } from "../../src/git/merge.ts";
import { decodePath, encodePath, splitRecords } from "../../src/git/path-bytes.ts";
import { resolveEnds } from "../../src/git/refs.ts";
import { workingTree } from "../../src/git/snapshot.ts";
import { MODE, Tree } from "../../src/git/tree.ts";
import { refusalOf } from "../support/refusal.ts";
import { Repository } from "../support/repository.ts";
import { holds } from "../support/seeded.ts";

test("any bytes survive as a path", () => {
  holds(
    fc.property(fc.uint8Array({ maxLength: 8 }), (bytes) => encodePath(decodePath(Buffer.from(bytes))).equals(bytes)),
    2000,
  );
});

test.each(["sha1", "sha256"])("reads blobs of every size in one batch (%s)", async (format) => {
  const files = { empty: "", small: "a\n", large: "line\n".repeat(100_000) };
  const repository = Repository.with(files, `--object-format=${format}`);
  const store = await repository.store();
  const tree = await store.tree(repository.id());
  const contents = await Promise.all(Object.keys(files).map((name) => store.read(tree.get(name).oid)));
  expect(contents.map(String)).toEqual(Object.values(files));
  expect((await refusalOf(() => store.read("1".repeat(tree.id.length))))[0].message).toMatch(/no object/);
});

test("a snapshot has untracked files but not ignored ones, and leaves the repository as it was", async () => {
  const repository = Repository.with({ ".gitignore": "*.log\n", kept: "1", gone: "1" }).write({
    new: "2",
    "a.log": "",
    gone: null,
  });
  const state = () => [repository.git("count-objects"), fs.readFileSync(repository.path(".git/index"))];
  const before = state();
  expect((await workingTree(await repository.store())).under("")).toEqual([".gitignore", "kept", "new"]);
  expect(state()).toEqual(before);
});

test("a merge ignores drivers that would hide a conflict", async () => {
  const repository = Repository.with({ ".gitattributes": "notes merge=union\n", notes: "a\n" });
  repository.git("config", "merge.default", "union");
  repository.on("pr").commit({ notes: "b\n" }).on("main").commit({ notes: "c\n" });
  const store = await repository.store();
  const [finding] = await refusalOf(() => mergedTree(store, repository.id("main"), repository.id("pr")));
  expect(finding).toMatchObject({ code: "environment", path: "notes" });
});

test.each(["sha1", "sha256"])("merges as git does, with one commit on the base or more (%s)", async (format) => {
  const repository = Repository.with({ a: "1", "b/c": "2" }, `--object-format=${format}`);
  repository
    .on("one")
    .commit({ a: null, "b/d": "3" })
    .on("two")
    .commit({ e: "4" })
    .on("main")
    .on("moved")
    .commit({ f: "5" });
  const store = await repository.store();
  for (const [base, head] of [
    ["main", "one"],
    ["main", "two"],
    ["moved", "one"],
    ["one", "main"],
  ]) {
    const merged = await mergedTree(store, repository.id(base), repository.id(head));
    expect(merged.id).toBe(repository.git("merge-tree", "--write-tree", base, head));
    expect(merged.under("")).toEqual(repository.git("ls-tree", "-r", "--name-only", merged.id).split("\n"));
  }
});

test("a replace ref does not stand in for a commit", async () => {
  const repository = Repository.with({ real: "" }).on("fake").commit({ real: null, fake: "" });
  repository.git("replace", "main", "fake");
  expect((await (await repository.store()).tree(repository.id("main"))).under("")).toEqual(["real"]);
});

test("no tag stands in for a branch, whatever its name", async () => {
  const repository = Repository.with({ a: "" }).on("pr").commit({ b: "" });
  const [base, head] = [repository.id("main"), repository.id("pr")];
  for (const name of ["main", "refs/remotes/main", "refs/remotes/origin/HEAD", "refs/heads/gone"])
    repository.git("tag", name);
  repository.git("tag", "--annotate", "--message=Release", "v1", base);
  const { checkout } = await repository.store();
  for (const name of ["main", undefined, "v1", "refs/tags/v1", "pr~1"])
    expect(await resolveEnds(checkout, name, "HEAD")).toEqual({ base, head, assumed: name ? undefined : "main" });
  expect(await refusalOf(() => resolveEnds(checkout, "refs/heads/gone", "HEAD"))).toHaveLength(1);
});

test("a file replaces a folder of its name", async () => {
  const repository = Repository.with({ "a/b": "1", c: "2" });
  const store = await repository.store();
  const tree = await store.tree(repository.id());
  const edited = await store.edit(
    tree,
    new Map([
      ["a", tree.get("c")],
      ["c/d", tree.get("c")],
    ]),
  );
  expect(edited.under("")).toEqual(["a", "c/d"]);
});

test.each(["sha1", "sha256"])("edits, compares and writes as git does (%s)", async (format) => {
  const repository = Repository.with({ "a/a/a": "1", "a.b": "2" }, `--object-format=${format}`);
  const store = await repository.store();
  let tree = await store.tree(repository.id());
  const oid = await store.write("é\n");
  expect(oid).toBe(await store.git(["hash-object", "--stdin"], { input: "é\n" }));
  const name = fc.constantFrom("a", "a", "a.b", "a0", "é \n", "\udcff");
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((parts) => decodePath(encodePath(parts.join("/"))));
  const entry = fc.option(
    fc.constantFrom(...Object.values(MODE)).map((mode) => ({ mode, oid })),
    { freq: 3, nil: undefined },
  );
  const env = { GIT_INDEX_FILE: `${store.dir}/index-of-git` };
  await store.git(["read-tree", tree.id], { env });
  for (const list of fc.sample(fc.array(fc.tuple(path, entry), { maxLength: 6 }), { seed: 1, numRuns: 40 })) {
    const edits = new Map(list);
    for (const [file, to] of edits) {
      // Git would also delete a folder of that name, or a file on the way to it.
      const listed = async () => splitRecords(await store.gitBytes(["ls-files", "-z"], { env }));
      if (!to && !(await listed()).includes(file)) continue;
      const input = encodePath(`${to?.mode ?? 0} ${oid}\t${file}\0`);
      await store.git(["update-index", "-z", "--add", "--replace", "--index-info"], { env, input });
    }
    const before = tree;
    tree = await store.edit(tree, edits);
    expect(tree.id).toBe(await store.git(["write-tree"], { env }));
    const listed = await store.treeById(tree.id);
    expect([tree.entries, before.changesTo(tree)]).toEqual([listed.entries, before.changesTo(listed)]);
  }
  const commit = await store.commit(tree.id, [repository.id()]);
  expect(await store.git(["log", "-1", "--format=%T %P %s", commit])).toBe(`${tree.id} ${repository.id()} Snapshot`);
});

test("a hand-made tree is read as git reads it, or refused", async () => {
  const repository = Repository.with({ a: "1" });
  const store = await repository.store();
  const near = await store.tree(repository.id());
  const { oid } = near.get("a");
  const made = (...records) => {
    const input = Buffer.concat(records.flatMap(([head, id]) => [Buffer.from(`${head}\0`), Buffer.from(id, "hex")]));
    return store.git(["hash-object", "-w", "-t", "tree", "--literally", "--stdin"], { input });
  };
  const old = await made(["100664 a", oid], ["100775 b", oid], ["040000 c", near.id]);
  expect((await store.treeNear(near, old)).entries).toEqual((await store.treeById(old)).entries);
  for (const [why, ...records] of [
    ["unsafe", ["100644 a", oid], ["100644 a", oid]],
    ["unsafe", ["100644 a", oid], ["40000 a", near.id]],
    ["unsafe", ["100644 b/c", oid]],
    ["unsafe", ["40000 .git", near.id]],
    ["no valid tree", ["40000 b", await store.write(await store.read(near.id))]],
    ["no valid tree", ["100644 b", "abcd"]],
  ]) {
    const id = await made(...records);
    expect((await refusalOf(() => store.treeNear(near, id)))[0].message).toContain(why);
  }
});

test.each(["../x", "a/../x", ".git/config", "a/.GIT/x", "a/.", "a//x", "first"])(
  "refuses a hand-made tree with %s",
  async (path) => {
    const id = "1".repeat(40);
    const listing = ["first", path, ".gitignore"].map((name) => `100644 blob ${id}\t${name}\0`).join("");
    expect(await refusalOf(() => Tree.parse(id, Buffer.from(listing)))).toMatchObject([{ code: "invalid", path }]);
  },
);

test("follows links as the system would", async () => {
  const targets = {
    "a/in": "../file",
    "a/up": "..",
    "a/out": "../../x",
    "a/indirect": "up/../x",
    "a/root": "/etc",
    "a/loop": "loop",
    "a/git": "../.git/config",
  };
  const repository = Repository.with({
    file: "",
    ...Object.fromEntries(Object.entries(targets).map(([name, link]) => [name, { link }])),
  });
  const store = await repository.store();
  const tree = await store.tree(repository.id());
  const reached = await Promise.all(Object.keys(targets).map((name) => followLinks(store, tree, name)));
  expect(reached).toEqual(["file", "", undefined, undefined, undefined, undefined, undefined]);
});
