import { describe, expect, it } from "vitest";
import { sha256 } from "../../src/core/hash.ts";
import { Repository } from "../support/repository.ts";
import { open } from "./support.ts";

const LOCAL = ["-c", "protocol.file.allow=always", "submodule"];

function withSubmodule(files, at, submodule) {
  const repository = Repository.with(files);
  repository.git(...LOCAL, "add", submodule.root, at);
  repository.git(...LOCAL, "update", "--init", "--recursive");
  return repository.commit();
}

const refusalOf = async (repository) =>
  (await (await open(repository)).output("true").catch((thrown) => thrown)).findings;

describe("a submodule", () => {
  const repository = withSubmodule(
    { a: "a" },
    "vendor/lib",
    withSubmodule({ b: "b" }, "in", Repository.with({ c: "c" })),
  );

  it("is brought in at its recorded commit, with those inside it", async () => {
    const dirty = repository.copy().write({ "vendor/lib/b": "edited", "vendor/lib/untracked": "" });
    const { output } = await open(dirty);
    expect(await output("cat a vendor/lib/b vendor/lib/in/c; ls -A vendor/lib | LC_ALL=C sort | xargs")).toBe(
      "abc.gitmodules b in",
    );
  });

  it("is found when it is no longer checked out", async () => {
    const { output } = await open(repository.copy().write({ vendor: null }));
    expect(await output("cat vendor/lib/b vendor/lib/in/c")).toBe("bc");
  });

  it("is refused by name when the checkout lacks it", async () => {
    const fix = expect.stringContaining("git submodule update");
    const bare = repository.copy().write({ vendor: null, ".git/modules": null });
    expect(await refusalOf(bare)).toMatchObject([{ code: "environment", path: "vendor/lib", fix }]);
  });
});

describe("an LFS file", () => {
  const hash = sha256("large");
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hash}\nsize 5\n`;
  const object = `.git/lfs/objects/${hash.slice(0, 2)}/${hash.slice(2, 4)}/${hash}`;
  const repository = Repository.with({
    "data/.gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n",
    "data/a.bin": pointer,
    "docs/example.txt": pointer,
  });

  it("is brought in, and a pointer that no attribute covers stays text", async () => {
    const { output } = await open(repository.copy().write({ [object]: "large" }));
    expect(await output("cat data/a.bin; echo >> data/a.bin; head -c 7 docs/example.txt")).toBe("largeversion");
    expect(await output("cat data/a.bin; echo .")).toBe("large.");
  });

  it("is refused by name when its object is missing or corrupt", async () => {
    const refusal = [{ code: "environment", path: "data/a.bin", fix: expect.stringContaining("git lfs fetch") }];
    expect(await refusalOf(repository)).toMatchObject(refusal);
    expect(await refusalOf(repository.copy().write({ [object]: "wrong" }))).toMatchObject(refusal);
  });
});
