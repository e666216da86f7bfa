import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { cannotRun, MODES, open, printed, setupOf, sh } from "./support.ts";

const CONTRACTS = ".loop-cycle/contracts";
const SURVEY = `find . | sort | while read -r f; do echo "$f $(ls -ld "$f" | cut -c1-10) $(cat "$f" 2>/dev/null)"; done`;
/** Renames the first argument to each of the others in turn. `mv` would copy where it cannot rename. */
const RENAME = `node -e 'process.argv.slice(1).reduce((from, to) => (fs.renameSync(from, to), to))'`;

const repository = Repository.with({
  ".gitattributes": "*.txt export-ignore text eol=crlf ident\n",
  "src/a.txt": "$Id$\n",
  "src/deep/b": "b",
  "bin/tool": { executable: "#!/bin/sh\necho tool\n" },
  "bin/alias": { link: "tool" },
  empty: "",
  [`${CONTRACTS}/x.spec.md`]: "spec",
  [`${CONTRACTS}/x.verify.yml`]: "answers",
  [`${CONTRACTS}/x.sealed.age`]: "answers",
  [`${CONTRACTS}/x.fixtures/wrong/a`]: "wrong",
  [`${CONTRACTS}/x.files/a`]: "test",
})
  .on("edited")
  .commit({ "src/deep/b": "B", added: "new" })
  .on("reshaped")
  .commit({ src: "now a file", empty: null, "empty/c": "c" })
  .on("main")
  .write({ untracked: "" });

for (const mode of MODES) {
  describe.skipIf(cannotRun(mode))(`a cold copy, with ${mode.name}`, () => {
    it("holds git's bytes and modes whatever the umask, and nothing else", async () => {
      const umask = process.umask(0o077);
      onTestFinished(() => void process.umask(umask));
      const { output } = await open(repository, mode);
      const survey = (await output(SURVEY)).split("\n").filter((line) => /^\.\/(?!\.git)/.test(line));
      expect(survey.map((line) => line.replace(/ l\S{9}/, " link").trimEnd()).sort()).toEqual([
        "./.loop-cycle drwxr-xr-x",
        `./${CONTRACTS} drwxr-xr-x`,
        `./${CONTRACTS}/x.spec.md -rw-r--r-- spec`,
        "./bin drwxr-xr-x",
        "./bin/alias link #!/bin/sh",
        "./bin/tool -rwxr-xr-x #!/bin/sh",
        "./empty -rw-r--r--",
        "./src drwxr-xr-x",
        "./src/a.txt -rw-r--r-- $Id$",
        "./src/deep drwxr-xr-x",
        "./src/deep/b -rw-r--r-- b",
      ]);
    });

    it("shows no trace of an earlier run", async () => {
      const { output, use } = await open(repository, mode);
      const all = `${SURVEY}; ls -A "$HOME"; ls -A "$TMPDIR"; ls -A ..`;
      const fresh = await output(all);
      const outside = writeFiles(newFolder(), { tool: "mine" });
      await use(async (workspace) => {
        await printed(
          workspace,
          `cp -p src/deep/b old; printf X > src/deep/b; touch -r old src/deep/b; chmod +x empty`,
        );
        await printed(workspace, `mkdir -p new/locked; touch new/locked/f; chmod 0 new/locked; mkfifo src/fifo`);
        await printed(workspace, `rm -r bin; ln -s ${outside} bin; chmod 500 src/deep .; touch ../litter || true`);
        await printed(workspace, `touch "$HOME/a" "$TMPDIR/a" ${workspace.outbox.inside}/a`);
        expect(fs.readdirSync(workspace.outbox.outside)).toEqual(["a"]);
      });
      expect(await output(all)).toBe(fresh);
      expect(await use(async ({ outbox }) => fs.readdirSync(outbox.outside))).toEqual([]);
      expect(fs.readFileSync(path.join(outside, "tool"), "utf8")).toBe("mine");
    });

    it("goes from tree to tree, at once too", async () => {
      const { output } = await open(repository, { ...mode, jobs: 2 });
      const expected = { main: "b", edited: "Bnew", reshaped: "newnow a filec" };
      const refs = ["main", "edited", "reshaped", "main", "reshaped", "edited", "main"];
      const script = "cat src/deep/b added src empty/c 2>/dev/null; true";
      expect(await Promise.all(refs.map((ref) => output(script, { ref })))).toEqual(refs.map((ref) => expected[ref]));
    });

    it("lays an overlay over files, folders and links, for that run alone", async () => {
      const { output, blobs } = await open(repository, mode);
      const overlay = await blobs({ "src/deep": "1", "empty/in": "2", "bin/alias/in": "3", "src/a.txt": "4" });
      expect(await output("cat src/deep empty/in bin/alias/in src/a.txt; bin/tool", { overlay })).toBe("1234tool");
      expect(await output("cat src/deep/b empty; bin/alias")).toBe("btool");
    });

    it("restores files, and not through a link", async () => {
      const { use, blobs } = await open(repository, mode);
      const outside = writeFiles(newFolder(), { b: "mine" });
      const body = async (workspace) => {
        await printed(workspace, `rm -r src/deep bin t; ln -s ${outside} src/deep; mkdir t; echo kept > empty`);
        await workspace.restore(["src/deep/b", "bin/tool", "t", "unknown"]);
        return printed(workspace, "cat src/deep/b t empty; bin/tool");
      };
      expect(await use(body, { overlay: await blobs({ t: "T" }) })).toBe("bTkept\ntool");
      expect(fs.readFileSync(path.join(outside, "b"), "utf8")).toBe("mine");
    });

    it("follows no link that a command left in the place of the tree or the outbox", async () => {
      const { use } = await open(repository, mode);
      const outside = writeFiles(newFolder(), { empty: "mine" });
      await use(async (workspace) => {
        await printed(workspace, `cd ..; rm -r work outbox; ln -s ${outside} work; ln -s ${outside} outbox`);
        expect(fs.readdirSync(workspace.outbox.outside)).toEqual([]);
        await workspace.restore(["empty"]);
        expect(await printed(workspace, "cat empty")).toBe("");
      });
      expect(fs.readFileSync(path.join(outside, "empty"), "utf8")).toBe("mine");
    });

    it("lets files be renamed between TMPDIR, HOME, the tree and the outbox, with no second run", async () => {
      const { use } = await open(repository, mode);
      let runs = 0;
      await use(async (workspace) => {
        runs++;
        const moves = `${RENAME} "$TMPDIR/a" "$HOME/a" a ${workspace.outbox.inside}/a`;
        await printed(workspace, `touch "$TMPDIR/a"; ${moves}`);
        expect(fs.readdirSync(workspace.outbox.outside)).toEqual(["a"]);
      });
      expect(runs).toBe(1);
    });

    it("lets a folder of the tree or from set-up be renamed", async () => {
      const { output } = await open(repository, mode);
      const setup = setupOf("mkdir deps; echo dep > deps/d");
      const script = `set -e; mkdir once; ${RENAME} src one; ${RENAME} deps two; cat one/deep/b two/d`;
      expect(await output(script, { setup })).toBe("bdep");
    });

    it("finds programs as a command would", async () => {
      const { use } = await open(repository, mode);
      const body = async (workspace) => {
        await printed(workspace, 'ln -s "$PWD/bin/tool" bin/made; ln -s loop bin/loop');
        const names = ["sh", "/bin/sh", "node", "alias", "made", "./bin/tool", "./empty", "./src", "loop", "no-such"];
        expect(names.filter(workspace.hasProgram)).toEqual(names.slice(0, 6));
        const status = async (program) => (await workspace.run({ argv: [program], timeoutSeconds: 9 })).exitCode;
        expect([await status("made"), await status("no-such"), await status("./empty")]).toEqual([0, 127, 126]);
      };
      await use(body, { env: { path: ["bin"] } });
    });

    it("has real standard streams, and ends on time", async () => {
      const { use } = await open(repository, mode);
      await use(async (workspace) => {
        const ending = await sh(workspace, "cat /dev/stdin > /dev/stderr; echo $X > /dev/stdout; kill -9 $$", {
          stdin: "in",
          env: { X: "out" },
        });
        expect(ending).toMatchObject({ exitCode: 137, stdout: { text: "out\n" }, stderr: { text: "in" } });
        const late = await sh(workspace, "sleep 30 & sleep 30", { timeoutSeconds: 0.1 });
        expect(late).toMatchObject({ exitCode: null, timedOut: true });
      });
    });

    it("throws the reason of a cancel, in waiting runs too", async () => {
      const controller = new AbortController();
      const { use } = await open(repository, { ...mode, signal: controller.signal });
      const body = (workspace) => sh(workspace, "echo up; sleep 30", { onOutput: () => controller.abort("stop") });
      const results = await Promise.allSettled([use(body), use(body)]);
      expect(results.map(({ reason }) => reason)).toEqual(["stop", "stop"]);
    });
  });
}

describe("a cold copy", () => {
  it("is lent to at most `jobs` runs at a time", async () => {
    const { use } = await open(repository, { jobs: 2 });
    const body = async (workspace) => (await sh(workspace, "true")) && workspace.root;
    expect(new Set(await Promise.all([1, 2, 3, 4, 5].map(() => use(body)))).size).toBeLessThanOrEqual(2);
  });

  it("hides a repository above it from git", async () => {
    const scratch = repository.copy().path("tmp");
    fs.mkdirSync(scratch);
    const { output } = await open(repository, { scratch });
    expect(await output("git rev-parse --git-dir 2>&1 || true")).toMatch(/not a git repository/);
  });

  it.skipIf(process.platform !== "linux")("keeps names that are not UTF-8, and sweeps them away", async () => {
    const { output, blobs } = await open(repository);
    const overlay = await blobs({ "caf\udce9/a\nb": "odd" });
    expect(await output(`cat "$(printf 'caf\\351')"/a?b; touch "$(printf 'x\\377')"`, { overlay })).toBe("odd");
    expect(await output("ls")).toBe("bin\nempty\nsrc");
  });

  it("refuses a tree with a link in a parent's place, by name", async () => {
    const { use, store } = await open(repository);
    const outside = newFolder();
    const blob = await store.write("x");
    const folder = await store.git(["mktree"], { input: `100644 blob ${blob}\tb\n` });
    const input = `120000 blob ${await store.write(outside)}\ta\n040000 tree ${folder}\ta\n`;
    const tree = await store.treeById(await store.git(["mktree"], { input }));
    await expect(use(async () => {}, { tree })).rejects.toThrow(/^a(\/b)? collides/);
    expect(fs.readdirSync(outside)).toEqual([]);
  });

  it("refuses a name that the file system cannot hold", async () => {
    const { use, blobs } = await open(repository);
    const name = "n".repeat(300);
    const refusal = await use(async () => {}, { overlay: await blobs({ [name]: "x" }) }).catch((thrown) => thrown);
    expect(refusal.findings).toMatchObject([{ code: "environment", path: name }]);
  });
});
