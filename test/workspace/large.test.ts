import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { findCheckout } from "../../src/git/checkout.ts";
import { withStore } from "../../src/git/store.ts";
import { BulkCheckout } from "../../src/workspace/files/bulk-checkout.ts";
import { newFolder } from "../support/folders.ts";
import { Repository, TEST_ENV } from "../support/repository.ts";
import { cannotRun, MODES, open, pathWith, setupOf } from "./support.ts";

const SNAPSHOT = "{ find . -printf '%p %y %m %l\\n'; find . -type f -exec cksum {} +; } | LC_ALL=C sort";

describe.skipIf(process.platform !== "linux")("a large tree, which git helps to write", () => {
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
  repository.on("other").commit({ "lib/1.txt": "other\n", "lib/2.txt": null, added: "new\n" }).on("main");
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

  /** Under this umask git's modes would be wrong, so Gavel writes every file itself. */
  async function byGavelAlone(from, request) {
    const old = process.umask(0o077);
    try {
      return await (await open(from)).output(SNAPSHOT, request);
    } finally {
      process.umask(old);
    }
  }

  it("has the stored bytes, and starts no filter and no hook", async () => {
    withUmask(0o022);
    const store = await repository.store();
    const root = path.join(newFolder(), "work");
    await new BulkCheckout(store, newFolder()).seed(await store.tree(repository.id()), root);
    expect(fs.readFileSync(path.join(root, "text.txt"), "utf8")).toBe("$Id$\nline\n");
    expect(fs.existsSync(marker)).toBe(false);
  });

  it("has ended before its temporary folder goes, even if no run wants it", async () => {
    withUmask(0o022);
    const ended = path.join(newFolder(), "ended");
    const slowGit = `case "$*" in *read-tree*) sleep 0.3; touch ${ended};; *) PATH=\${PATH#*:} exec git "$@";; esac`;
    const checkout = await findCheckout(repository.root, { ...TEST_ENV, PATH: pathWith({ git: slowGit }) });
    await withStore(checkout, async (store, scratch) =>
      new BulkCheckout(store, scratch).start(await store.tree(repository.id())),
    );
    expect(fs.existsSync(ended)).toBe(true);
  });

  for (const mode of MODES) {
    describe.skipIf(cannotRun(mode))(`with ${mode.name}`, () => {
      it.each([0o022, 0o033, 0o002])("is the copy that Gavel alone would write, under the umask %d", async (mask) => {
        withUmask(mask);
        const seen = await (await open(repository, mode)).output(SNAPSHOT);
        expect(seen).toBe(await byGavelAlone(repository));
        expect(seen).toContain("./link l 777 text.txt");
        expect(seen).not.toContain(".loop-cycle/contracts/a");
      });

      it("keeps nothing that a run did to the files that git wrote", async () => {
        withUmask(0o022);
        const { output } = await open(repository, mode);
        await output("for file in lib/*; do printf x 1<>$file; done; chmod -x run.sh; rm text.txt");
        expect(await output(SNAPSHOT)).toBe(await byGavelAlone(repository));
      });

      it("is written once if it was started early, and is right for a run that wants another tree", async () => {
        withUmask(0o022);
        const first = await (await repository.store()).tree(repository.id());
        const { output, scratch } = await open(repository, { ...mode, first });
        expect(await output(SNAPSHOT, { ref: "other" })).toBe(await byGavelAlone(repository, { ref: "other" }));
        expect(spawnSync("find", [scratch, "-name", "text.txt"], { encoding: "utf8" }).stdout).toMatch(/^.+\n$/);
      });

      it("is newer than what set-up made, even if it was started early", async () => {
        withUmask(0o022);
        const first = await (await repository.store()).tree(repository.id());
        const { output } = await open(repository, { ...mode, first });
        const setup = setupOf("sleep 0.3; touch built");
        expect(await output("test -e built && find built -newer lib/0.txt", { setup })).toBe("");
      });

      it("is written whole when git refuses one of its names", async () => {
        withUmask(0o022);
        const odd = repository.copy().write({ "git~1/file": "odd" });
        odd.git("-c", "core.protectNTFS=false", "add", "git~1");
        odd.git("-c", "core.protectNTFS=false", "commit", "--quiet", "--message=Change");
        const seen = await (await open(odd, mode)).output(SNAPSHOT);
        expect(seen).toContain("./git~1/file f 644");
        expect(seen).toBe(await byGavelAlone(odd));
      });
    });
  }
});
