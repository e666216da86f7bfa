import { expect, it } from "vitest";
import { saveFixture } from "../../src/setup/fixture/fixture.ts";
import { newFolder } from "../support/folders.ts";
import { Repository, start } from "../support/repository.ts";
import { CONTRACTS, EMPTY_LAW, inProject, LOOP, run } from "./support.ts";

const LAW = `${EMPTY_LAW[LOOP]}  old: { deliverable: A, scope: src, adopted: true, protects: src/a.test.js }
  draft: { deliverable: B, scope: src }
  box: { deliverable: C, scope: src }
`;
const base = Repository.with({
  [LOOP]: LAW,
  "src/a.js": "right\n",
  "src/a.test.js": "test\n",
  "notes.md": "",
  [`${CONTRACTS}/box.verify.yml`]: "",
});
const save = (repository, request) =>
  inProject(repository, (project) => saveFixture(project, { id: "old", name: "bug", ...request }));
const shell = async (repository, command) =>
  expect(await start("sh", ["-c", command], { cwd: repository.root }).done).toMatchObject({ status: 0 });

it.for([
  ["a small change", "old", "wrong\n", "patch"],
  ["a large change", "old", "wrong\n".repeat(50), "files"],
  ["a change with CRLF", "old", "wrong\r\n", "files"],
  ["a deletion", "draft", null, "patch"],
  ["an attempt at work to come, which a script's control will need", "draft", "wrong\n", "files"],
  ["an attempt at work to come, for a black box", "box", "wrong\n", "patch"],
])("saves %s, and only of the scope", async ([, id, content, kind]) => {
  const repository = base.copy().write({ "src/a.js": content, "src/a.test.js": "law", "notes.md": "outside" });
  expect((await save(repository, { id })).fixture).toMatchObject({ kind, touches: ["src/a.js"] });
});

it("deletes a file that the commit did not have", async () => {
  const repository = base.copy().commit({ "src/b.js": "new\n" });
  const { fixture } = await save(repository, { from: "HEAD~1" });
  repository.git("apply", fixture.path);
  expect(repository.git("ls-files", "--deleted")).toBe("src/b.js");
});

it.for(["old", "draft"])("for %s, prints commands that undo the edits and bring them back", async (id) => {
  const repository = base.copy().write({ "src/a.js": "wrong\n", "src/it's new.js": "new\n" });
  const [{ command, text }] = (await save(repository, { id })).next;
  expect(repository.read("src/a.js")).toBe("wrong\n");
  await shell(repository, command);
  expect(repository.git("status", "--porcelain", "src")).toBe("");
  await shell(repository, /`(.*)`/.exec(text)[1]);
  expect(repository.read("src/a.js") + repository.read("src/it's new.js")).toBe("wrong\nnew\n");
});

it("with restore, undoes what it saved and nothing else", async () => {
  const repository = base.copy().write({ "src/a.js": "wrong\n", "src/b.js": "new\n", "notes.md": "mine" });
  repository.git("add", "src");
  await save(repository, { id: "draft", restore: true });
  expect(repository.git("status", "--porcelain")).toBe(`M notes.md\n?? ${CONTRACTS}/draft.fixtures/`);
});

it("with restore, drops neither work that was never committed nor a version that is only staged", async () => {
  const repository = base.copy().write({ "src/a.js": "better\n" });
  repository.git("add", "src");
  repository.write({ "src/a.js": "wrong\n" });
  await expect(save(repository, { restore: true })).rejects.toThrow("staged version of src/a.js");
  repository.write({ "src/b.js": "the work\n" });
  await expect(save(repository, { restore: true })).rejects.toThrow("would remove src/b.js");
  expect(repository.git("status", "--porcelain")).toBe("MM src/a.js\n?? src/b.js");
});

it("saves files before the first commit, and removes none", async () => {
  const repository = new Repository(newFolder()).write({ [LOOP]: LAW, "src/a.js": "wrong\n" });
  repository.git("init", "--quiet");
  await expect(save(repository, { id: "draft", restore: true })).rejects.toThrow("would remove src/a.js");
  expect((await save(repository, {})).fixture.kind).toBe("files");
});

it("says when git ignores what it wrote", async () => {
  const repository = base.copy().write({ ".gitignore": "*.patch", "src/a.js": "wrong\n" });
  const { notes } = await run(repository, "fixture", "old", "bug");
  expect(notes.join()).toContain(`Git ignores ${CONTRACTS}/old.fixtures/bug.patch`);
});

it("refuses no change, a name that is taken or unsafe, and an unknown commit", async () => {
  const repository = base.copy().write({ [`${CONTRACTS}/old.fixtures/taken/src/a.js`]: "" });
  await expect(save(repository, {})).rejects.toThrow("the same as at HEAD");
  await expect(save(repository, { name: "taken" })).rejects.toThrow("there already");
  await expect(save(repository, { name: "../up" })).rejects.toThrow("cannot name a fixture");
  await expect(save(repository, { from: "nowhere" })).rejects.toThrow("unknown ref");
});
