import fs from "node:fs";
import { expect, it } from "vitest";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { CONFIG, CONTRACTS } from "../support/shop.ts";
import { FEE, feeDone, grepping } from "./support.ts";

it("names the tests and the inputs of set-up that it leaves out", async () => {
  const repository = await feeDone({
    top: "setup: { run: 'true', inputs: [package.json] }\n",
    entry: "    protects: [test/kept]\n",
    contract: grepping(),
    files: { "package.json": "{}", "test/kept": "", "test/free": "" },
  });
  const { stdout } = await repository.cli(["template", newFolder()]);
  expect(stdout).toMatch(/protects, left out: test\/free\n.*must supply: package.json\n/);
});

it("writes a law that a project with none of the work can freeze, and overwrites nothing", async () => {
  const repository = await feeDone({
    entry: "    protects: [test/**]\n",
    contract: grepping(),
    files: { "test/run": { executable: "#!/bin/sh\n" } },
  });
  const patch = "--- a/src/fee.mjs\n+++ b/src/fee.mjs\n@@ -3,2 +3,2 @@\n-  return n * 2;\n+  return n * 3;\n }\n";
  await repository
    .write({ [`${CONTRACTS}/fee.fixtures/triple.patch`]: patch })
    .land("amend", "fee", "--because", "One more fixture");
  repository.write({ [`${CONTRACTS}/fee.sealed.age`]: "secret" });

  const fresh = Repository.with({});
  expect((await repository.cli(["template", fresh.root])).status).toBe(0);
  const parts = [
    "artifacts.md",
    "fixtures/six/src/fee.mjs",
    "fixtures/triple/src/fee.mjs",
    "schema.json",
    "spec.md",
    "verify.sh",
  ];
  expect(fresh.commit().git("ls-files").split("\n")).toEqual([
    ...parts.map((part) => `${CONTRACTS}/fee.${part}`),
    CONFIG,
    "test/run",
  ]);
  expect(fresh.read(CONFIG)).toBe(repository.read(CONFIG).replace("adopted: true", "adopted: false"));
  expect(fresh.read(`${CONTRACTS}/fee.fixtures/triple/src/fee.mjs`)).toBe(FEE.replace("* 2", "* 3"));
  expect(fresh.git("ls-files", "--stage", "test/run")).toMatch(/^100755/);
  expect((await fresh.judge(["freeze"])).statuses).toEqual({ fee: "pass" });

  for (const file of ["test/run", ".loop-cycle/notes.md"]) {
    const taken = new Repository(newFolder()).write({ [file]: "mine" });
    expect((await repository.cli(["template", taken.root])).status).toBe(2);
    expect(fs.readdirSync(taken.root, { recursive: true })).toHaveLength(2);
    expect(taken.read(file)).toBe("mine");
  }
});
