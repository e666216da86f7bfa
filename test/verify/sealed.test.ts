import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { newSealKey } from "../../src/verify/age.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { CONTRACTS, priceDone, proposing, TOTAL_WORK, template } from "../support/shop.ts";

const SEALED = `${CONTRACTS}/total.sealed.age`;
const CASES =
  "cases:\n  - { name: walrus, args: [86420, 1], stdout: 864.21 }\n  - { name: walrus too, args: [250], stdout: 2.50 }\n";
const TABLE = `echo "sh: 1: $1: not found" >&2
case "$*" in 250) echo 2.50 ;; "250 55") echo 3.05 ;; "") echo usage >&2; exit 2 ;; *) echo "$*"; exit $STATUS ;; esac\n`;
const LEAK = /walrus|86420|864\.21|AGE-SECRET/;

const { recipient, key } = await newSealKey();
const withKey = { env: { GAVEL_SEAL_KEY: key } };
const plainFile = (text = CASES) => path.join(writeFiles(newFolder(), { "cases.yml": text }), "cases.yml");
const everything = ({ stdout, stderr, out }) =>
  [stdout, stderr, ...fs.readdirSync(out).map((file) => fs.readFileSync(path.join(out, file)))].join();

const sealed = template(async () => {
  const repository = await priceDone();
  await repository.cli(["seal", "total", plainFile(), "--to", recipient]);
  return repository.land("freeze", "total");
});
const done = template(async () => (await sealed()).commit(TOTAL_WORK));

describe.concurrent("sealed cases", () => {
  test("catch a look-up table, and tell only how many failed", async () => {
    const result = await (await proposing(sealed, { ...TOTAL_WORK, "src/total.sh": `STATUS=0\n${TABLE}` })).gate(
      [],
      withKey,
    );
    expect(result.report.findings).toMatchObject([{ code: "verifier", message: "1 of 2 sealed cases failed" }]);
    expect(everything(result)).not.toMatch(LEAK);
  });

  test("do not leak through an error that the work provokes", async () => {
    const result = await (await proposing(sealed, { ...TOTAL_WORK, "src/total.sh": `STATUS=127\n${TABLE}` })).gate(
      [],
      withKey,
    );
    expect([result.errors, LEAK.test(everything(result))]).toEqual([["environment"], false]);
  });

  test("pass honest work, with the right key alone", async () => {
    const repository = await proposing(sealed, TOTAL_WORK);
    expect((await repository.gate([], withKey)).report).toMatchObject({ verdict: "pass", confidence: "high" });
    const keys = { "": /no key/, nonsense: /not an age key/, [(await newSealKey()).key]: /wrong key/ };
    for (const [GAVEL_SEAL_KEY, cause] of Object.entries(keys)) {
      expect((await repository.gate([], { env: { GAVEL_SEAL_KEY } })).found("environment")[0].message).toMatch(cause);
    }
  });

  test("of a done checkpoint run only when its scope is touched", async () => {
    const repository = await proposing(done, { "docs/a": "" });
    expect((await repository.gate()).status).toBe(0);
    const result = await repository.commit({ "src/total.sh": `STATUS=0\n${TABLE}` }).gate([], withKey);
    expect([result.errors, /sealed \d/.test(everything(result))]).toEqual([["regression", "verifier"], false]);
  });

  test("always run in reproduce, and in verify when there is a key", async () => {
    const repository = (await done()).commit({ "src/total.sh": `STATUS=0\n${TABLE}` });
    const errors = async (...args) => (await repository.judge(...args)).errors;
    expect([await errors(["verify"]), await errors(["verify"], withKey)]).toEqual([[], ["verifier"]]);
    expect([await errors(["reproduce"]), await errors(["reproduce"], withKey)]).toEqual([
      ["environment"],
      ["verifier"],
    ]);
  });

  test("that are damaged are a clear error", async () => {
    const repository = await sealed();
    const cut = fs.readFileSync(repository.path(SEALED)).subarray(0, -5);
    await repository.write({ [SEALED]: cut, ".loop-cycle/locks/total.json": null }).land("freeze", "total");
    expect((await repository.on("pr").commit(TOTAL_WORK).gate([], withKey)).found("invalid")[0].message).toMatch(
      /damaged/,
    );
  });

  test.each([
    ["a mistyped key", CASES.replace("stdout", "stdot"), recipient, /Did you mean stdout/],
    ["the secret key for a recipient", CASES, key, /not an age recipient/],
  ])("are not made from %s", async (_, text, to, cause) => {
    const repository = await priceDone();
    const { status, stderr } = await repository.cli(["seal", "total", plainFile(text), "--to", to]);
    expect([status, stderr, stderr.includes(key), repository.git("status", "--porcelain")]).toEqual([
      2,
      expect.stringMatching(cause),
      false,
      "",
    ]);
  });

  test.skipIf(spawnSync("age", ["--version"]).error)("open with the age command, and the other way round", async () => {
    const pair = JSON.parse((await new Repository().cli(["seal", "--new-key", "--json"])).stdout);
    const repository = await priceDone();
    await repository.cli(["seal", "total", plainFile(), "--to", pair.recipient]);
    expect(
      execFileSync("age", ["--decrypt", "--identity", plainFile(pair.key), repository.path(SEALED)]).toString(),
    ).toBe(CASES);

    for (const flags of [[], ["--armor"]]) {
      const theirs = repository
        .copy()
        .write({ [SEALED]: execFileSync("age", [...flags, "--recipient", pair.recipient, plainFile()]) });
      (await theirs.land("freeze", "total")).on("pr").commit(TOTAL_WORK);
      const { rows } = await theirs.gate([], { env: { GAVEL_SEAL_KEY: `# created today\n${pair.key}\n` } });
      expect(rows.find((row) => row.check_name === "sealed").cases).toMatchObject({ passed: 2, failed: 0 });
    }
  });
});
