import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { Globs } from "../../src/core/globs.ts";
import { fileMentions, relocateFile } from "../../src/workspace/files/relocate.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { cannotRun, NO_OVERLAYS, open, PLAIN, SANDBOXED, setupOf } from "./support.ts";

const repository = Repository.with({ "deps.txt": "1", "src/a": "a", ".loop-cycle/loop.yml": "law" })
  .on("code")
  .commit({ "src/a": "A" })
  .on("deps")
  .commit({ "deps.txt": "2" })
  .on("main");

for (const mode of [PLAIN, SANDBOXED, NO_OVERLAYS]) {
  describe.skipIf(cannotRun(mode))(`set-up, with ${mode.name}`, () => {
    it("runs once for each content of its inputs, and sees only them", async () => {
      const { output, setups } = await open(repository, { ...mode, jobs: 2 });
      const setup = setupOf("test ! -e src; mkdir deps; cp deps.txt deps", ["deps.txt"], ["deps"]);
      const script = "cat deps/deps.txt src/a; echo spoilt > deps/deps.txt";
      const refs = ["main", "code", "deps", "main", "deps"];
      expect(await Promise.all(refs.map((ref) => output(script, { ref, setup })))).toEqual([
        "1a",
        "1A",
        "2A",
        "1a",
        "2A",
      ]);
      expect(setups).toHaveLength(2);
      await output("true", { setup, env: { set: { MODE: "other" } } });
      expect(setups).toHaveLength(3);
    });

    it("sees its stubs empty, and does not run again when they change", async () => {
      const { output, setups } = await open(repository, mode);
      const setup = { ...setupOf("wc -c < src/a > size", ["deps.txt"], ["size"]), stubs: new Globs(["src"]) };
      expect(await output("cat src/a size", { setup })).toBe("a0");
      expect(await output("cat src/a size", { setup, ref: "code" })).toBe("A0");
      expect(setups).toHaveLength(1);
    });

    it("hands on only its outputs, never over a tracked file or into the law", async () => {
      const { output } = await open(repository, mode);
      const run = `echo bad > deps.txt; mkdir -p src/a out/empty .loop-cycle/state; touch src/a/b src/new stray ~/mark
        touch .loop-cycle/state/x.json; mkfifo out/fifo`;
      const list = 'find . -mindepth 1 | LC_ALL=C sort | xargs; cat deps.txt src/a; test ! -e "$HOME/mark"';
      const common = "./.loop-cycle ./.loop-cycle/loop.yml ./deps.txt ./out ./out/empty ./src ./src/a ./src/new";
      const named = setupOf(run, ["deps.txt"], ["out", "src", "deps.txt", ".loop-cycle"]);
      expect(await output(list, { setup: named })).toBe(`${common}\n1a`);
      expect(await output(list, { setup: setupOf(run, ["deps.txt"]) })).toBe(`${common} ./stray\n1a`);
    });

    it("cannot put a link in a tracked folder's place", async () => {
      const { output } = await open(repository, mode);
      const outside = writeFiles(newFolder(), { a: "mine", other: "mine" });
      const setup = setupOf(`ln -s ${outside} src; ln -s ${outside} out`, ["deps.txt"], ["src", "out/a"]);
      expect(await output("cat src/*; ls", { setup })).toBe("adeps.txt\nsrc");
      expect(fs.readdirSync(outside)).toEqual(["a", "other"]);
    });

    it("leaves paths that lead into the run's own tree, and outputs older than the sources", async () => {
      const { output } = await open(repository, mode);
      await output("true");
      const setup = setupOf('ln -s "$PWD/src/a" link; echo "$PWD/src/a" > path; sleep 0.02', ["deps.txt"]);
      const script = 'cat link "$(cat path)"; find src/a -newer path';
      expect(await output(script, { setup })).toBe("aasrc/a");
      expect(await output(script, { setup, ref: "code" })).toBe("AAsrc/a");
    });

    it("hands on a Go build cache that its outputs name, and each run has its own", async () => {
      const { output } = await open(repository, mode);
      const setup = setupOf('mkdir "$GOCACHE"; echo warm > "$GOCACHE/entry"', ["deps.txt"], [".gocache"]);
      const script = 'cd /; cat "$GOCACHE/entry"; echo spoilt > "$GOCACHE/entry"';
      expect([await output(script, { setup }), await output(script, { setup })]).toEqual(["warm", "warm"]);
      expect(await output('echo "$GOCACHE"', { setup: setupOf("true") })).toBe("");
    });

    it("shares downloads between runs of Gavel, and no results", async () => {
      const env = { XDG_CACHE_HOME: newFolder() };
      const setup = setupOf("echo x >> ~/.cargo/registry/log; echo x >> result");
      await (await open(repository, { ...mode, env })).output("true", { setup });
      const { output } = await open(repository, { ...mode, env });
      expect(await output("cat ~/.cargo/registry/log | xargs; cat result", { setup })).toBe("x x\nx");
      const write = await output("touch ~/.cargo/registry/new 2>/dev/null && echo written; true", { setup });
      expect(write).toBe(mode === PLAIN ? "written" : "");
    });
  });
}

describe("set-up", () => {
  it("is reported once when it fails, and refuses every run with the end of its output", async () => {
    const { output, setups } = await open(repository);
    const setup = setupOf("seq 1000; echo no such package >&2; exit 7");
    for (const attempt of [1, 2]) {
      const { findings } = await output(`echo ${attempt}`, { setup }).catch((thrown) => thrown);
      const message = expect.stringMatching(/exited with 7\n989\n[\d\n]*1000\nno such package$/);
      expect(findings).toMatchObject([{ code: "environment", message }]);
    }
    expect(setups.map(({ result }) => result.exitCode)).toEqual([7]);
  });

  it("has a time limit", async () => {
    const { output } = await open(repository);
    const setup = { run: "sleep 30", timeout: 0.1, inputs: new Globs(["deps.txt"]) };
    await expect(output("true", { setup })).rejects.toThrow(/ran past its limit/);
  });

  it.skipIf(cannotRun(SANDBOXED))(
    "alone gets proxies, mirrors and certificates, with passwords only on request",
    async () => {
      const env = {
        https_proxy: "http://me:secret@127.0.0.1:1",
        PIP_INDEX_URL: "https://me:secret@127.0.0.1:2/simple",
        SSL_CERT_FILE: path.join(writeFiles(newFolder(), { "ca.pem": "certificate" }), "ca.pem"),
      };
      const { output } = await open(repository, { ...SANDBOXED, env });
      const setup = setupOf('echo $https_proxy $PIP_INDEX_URL $(cat "$SSL_CERT_FILE") > seen');
      expect(
        await output("cat seen; echo $https_proxy $SSL_CERT_FILE", { setup, env: { pass: ["PIP_INDEX_URL"] } }),
      ).toBe(`http://127.0.0.1:1 ${env.PIP_INDEX_URL} certificate`);
    },
  );

  it("has a path rewritten wherever in a large file it is", () => {
    const content = (name) => `${"x".repeat(1024 * 1024 - 3)}${name}\0${name}`;
    const file = path.join(writeFiles(newFolder(), { file: content("/old/dir") }), "file");
    expect([fileMentions(file, "/old/dir"), fileMentions(file, "/new/dir")]).toEqual([true, false]);
    relocateFile(file, { from: "/old/dir", to: "/new/dir" });
    expect(fs.readFileSync(file, "utf8") === content("/new/dir")).toBe(true);
  });
});
