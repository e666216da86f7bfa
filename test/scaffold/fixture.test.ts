import { expect, it } from "vitest";
import { saveFixture } from "../../src/scaffold/fixture.ts";
import { Repository, start } from "../support/repository.ts";
import { CONTRACTS, EMPTY_LAW, inProject, LOOP } from "./support.ts";

const LAW = `${EMPTY_LAW[LOOP]}  old: { deliverable: A, scope: src, adopted: true, protects: src/a.test.js }
  draft: { deliverable: B, scope: src }
`;
const base = Repository.with({ [LOOP]: LAW, "src/a.js": "right\n", "src/a.test.js": "test\n", "notes.md": "" });
const save = (repository, request) =>
  inProject(repository, (project) => saveFixture(project, { id: "old", name: "bug", ...request }));
const shell = async (repository, command) =>
  expect(await start("sh", ["-c", command], { cwd: repository.root }).done).toMatchObject({ status: 0 });

it.for([
  ["a small change", "old", "wrong\n", "patch"],
  ["a large change", "old", "wrong\n".repeat(50), "files"],
  ["a change with CRLF", "old", "wrong\r\n", "files"],
  ["a deletion", "draft", null, "patch"],
  ["an attempt at work to come", "draft", "wrong\n", "files"],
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
  await save(repository, { restore: true });
  expect(repository.git("status", "--porcelain")).toBe(`M notes.md\n?? ${CONTRACTS}/`);
});

it("refuses no change, a name that is taken or unsafe, and an unknown commit", async () => {
  const repository = base.copy().write({ [`${CONTRACTS}/old.fixtures/taken/src/a.js`]: "" });
  await expect(save(repository, {})).rejects.toThrow("the same as at HEAD");
  await expect(save(repository, { name: "taken" })).rejects.toThrow("there already");
  await expect(save(repository, { name: "../up" })).rejects.toThrow("cannot name a fixture");
  await expect(save(repository, { from: "nowhere" })).rejects.toThrow("unknown ref");
});
