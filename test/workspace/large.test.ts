import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { Mirror } from "../../src/workspace/mirror.ts";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { hasSandbox, open } from "./support.ts";

const SNAPSHOT = "{ find . -printf '%p %y %m %l\\n'; find . -type f -exec cksum {} +; } | LC_ALL=C sort";

describe.skipIf(!hasSandbox)("a large tree, which git helps to write", () => {
  const marker = path.join(newFolder(), "ran");
  const repository = Repository.with({
    ...Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`lib/${index}.txt`, `${index}\n`])),
    "text.txt": "$Id$\nline\n",
    "run.sh": { executable: "true\n" },
    link: { link: "text.txt" },
    "no-hooks/post-index-change": { executable: `#!/bin/sh\ntouch ${marker}\n` },
    ".loop-cycle/contracts/a.verify.yml": "the answers",
    ".loop-cycle/contracts/a.fixtures/wrong/a": "the wrong work",
  });
  repository.write({
    ".gitattributes": "*.txt text eol=crlf ident filter=mine\nlib/* working-tree-encoding=UTF-16LE\n",
  });
  repository.git("add", ".gitattributes");
  repository.git("commit", "--quiet", "--message=Change");
  repository.git("config", "filter.mine.smudge", `touch ${marker}`);
  repository.git("config", "core.autocrlf", "true");

  function withUmask(mask) {
    const old = process.umask(mask);
    onTestFinished(() => void process.umask(old));
  }
  const snapshot = async (from, sandbox) => (await open(from, { sandbox })).output(SNAPSHOT);

  it("has the stored bytes, and starts no filter and no hook", async () => {
    withUmask(0o022);
    const store = await repository.store();
    const root = path.join(newFolder(), "work");
    const mirror = new Mirror({ store, root, signal: new AbortController().signal }, { readOnly: true });
    await mirror.seed(await store.tree(repository.id()));
    expect(fs.readFileSync(path.join(root, "text.txt"), "utf8")).toBe("$Id$\nline\n");
    expect(fs.existsSync(marker)).toBe(false);
  });

  it.each([0o022, 0o033, 0o002])("is the copy that Gavel alone would write, under the umask %d", async (mask) => {
    withUmask(mask);
    const seen = await snapshot(repository, "required");
    expect(seen).toBe(await snapshot(repository, "off"));
    expect(seen).toContain("./link l 777 text.txt");
    expect(seen).not.toContain(".loop-cycle/contracts/a");
  });

  it.each([
    ["required", 1],
    ["off", 0],
  ])("is laid out early only where runs share it: with the sandbox %s, %d times", async (sandbox, copies) => {
    const { workspaces, store, scratch } = await open(repository, { sandbox });
    const settings = { network: false, env: { pass: [], set: {}, path: [] } };
    await workspaces.layOut({ tree: await store.tree(repository.id()), settings });
    const written = spawnSync("find", [scratch, "-name", "text.txt"], { encoding: "utf8" }).stdout;
    expect(written.split("\n").filter(Boolean)).toHaveLength(copies);
  });

  it("is written whole when git refuses one of its names", async () => {
    withUmask(0o022);
    const odd = repository.copy().write({ "git~1/file": "odd" });
    odd.git("-c", "core.protectNTFS=false", "add", "git~1");
    odd.git("-c", "core.protectNTFS=false", "commit", "--quiet", "--message=Change");
    const seen = await snapshot(odd, "required");
    expect(seen).toContain("./git~1/file f 644");
    expect(seen).toBe(await snapshot(odd, "off"));
  });
});
