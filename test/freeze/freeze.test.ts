import { createHash } from "node:crypto";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import {
  adding,
  CONFIG,
  CONTRACTS,
  claim,
  drafts,
  PRICE,
  PRICE_WORK,
  priceFrozen,
  replacing,
  TOTAL_WORK,
  UNPADDED_PRICE,
} from "../support/shop.ts";

const LOCK = ".loop-cycle/locks/price.json";
const VERIFIER = `${CONTRACTS}/price.verify.sh`;
const FIXTURES = `${CONTRACTS}/price.fixtures`;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const adopting = replacing(/ {4}scope:.*/g, '    scope: ["src/*"]\n    adopted: true');

describe.concurrent("freeze", () => {
  test("writes a lock whose every hash can be recomputed", async () => {
    const repository = await priceFrozen();
    const paths = ["artifacts.md", "fixtures/unpadded/src/price.sh", "schema.json", "spec.md", "verify.sh"].map(
      (part) => `${CONTRACTS}/price.${part}`,
    );
    const content = {
      cases: ["has no whole part", "pads cents", "splits cents"],
      definition: sha256('{"deliverable":"Cents as a decimal price","scope":["src/price.sh","src/price/**"]}'),
      files: paths.map((path) => ({ mode: "100644", path, sha256: sha256(repository.read(path)) })),
    };
    expect(JSON.parse(repository.read(LOCK))).toEqual({
      version: 1,
      checkpoint: "price",
      hash: `sha256:${sha256(JSON.stringify(content))}`,
      ...content,
    });
  });

  test("gives the same bytes twice, and in a clone that converts line ends", async () => {
    const original = await priceFrozen();
    const clone = await drafts();
    clone.git("config", "core.autocrlf", "true");
    clone.write({ ".loop-cycle": null }).git("checkout", ".");
    expect(clone.read(VERIFIER)).toContain("\r\n");
    for (const _ of [1, 2]) {
      expect((await clone.judge(["freeze", "price"])).status).toBe(0);
      expect(clone.read(LOCK)).toBe(original.read(LOCK));
    }
  });

  test("with no id takes the drafts that are ready, and lists the cases that no run passed", async () => {
    const repository = await drafts();
    const { stdout, status } = await repository.cli(["freeze"]);
    expect([status, fs.readdirSync(repository.path(".loop-cycle/locks"))]).toEqual([0, ["price.json"]]);
    expect(stdout).toContain("pads cents");
  });

  test.each([
    ["work that is there", { "src/price.sh": PRICE }, ["not-red"], 1],
    ["a verifier that cannot fail", { [VERIFIER]: "exit 0\n" }, ["fixture-accepted", "not-red", "weak-proof"], 1],
    ["a fixture that is right", { [`${FIXTURES}/right/src/price.sh`]: PRICE }, ["fixture-accepted"], 1],
    ["no fixture", { [FIXTURES]: null }, ["weak-proof"], 1],
    ["a fixture that passes nothing", { [`${FIXTURES}/unpadded/src/price.sh`]: "price() { :; }" }, ["weak-proof"], 1],
    ["a fixture outside the scope", { [`${FIXTURES}/stray/README.md`]: "" }, ["weak-proof"], 1],
    [
      "a fixture that replaces the verifier",
      { [`${FIXTURES}/sly/${VERIFIER}`]: "exit 1", [CONFIG]: replacing("src/price/**", "**") },
      ["weak-proof"],
      1,
    ],
    ["a patch that does not apply", { [`${FIXTURES}/old.patch`]: "nonsense\n" }, ["invalid"], 2],
    ["a loose file among the fixtures", { [`${FIXTURES}/price.sh`]: "" }, ["invalid"], 2],
    ["a missing part", { [`${CONTRACTS}/price.spec.md`]: null }, ["invalid"], 2],
    ["two verifiers", { [`${CONTRACTS}/price.verify.py`]: "" }, ["invalid"], 2],
    ["a verifier that is a link", { [VERIFIER]: { link: "../../src/price/check.sh" } }, ["invalid"], 2],
    ["a file of no checkpoint", { [`${CONTRACTS}/prise.spec.md`]: "" }, ["invalid"], 2],
    ["a missing interpreter", { [VERIFIER]: (old) => `#!/usr/bin/env no-such-shell\n${old}` }, ["environment"], 2],
    [
      "a case that fails for want of a program",
      { [VERIFIER]: 'echo "ok - a"; no-such-tool || echo "not ok - b"' },
      ["environment"],
      2,
    ],
    ["a missing test runner", { [VERIFIER]: "no-such-runner --tap\n" }, ["environment"], 2],
    [
      "a time-out",
      { [VERIFIER]: "sleep 60\n", [CONFIG]: replacing("  total:", "    timeout: 0.3\n  total:") },
      ["environment"],
      2,
    ],
  ])("refuses %s", async (_, change, errors, status) => {
    const repository = (await drafts()).write(change);
    expect(await repository.judge(["freeze", "price"])).toMatchObject({ errors, status });
    expect(fs.existsSync(repository.path(LOCK))).toBe(false);
  });

  test("needs prerequisites that are done and pass", async () => {
    const repository = await priceFrozen();
    expect((await repository.judge(["freeze", "total"])).errors).toEqual(["prerequisite"]);
    repository.write({ ...PRICE_WORK, "src/price.sh": UNPADDED_PRICE });
    expect((await repository.judge(["freeze", "total"])).found("prerequisite")[0].message).toMatch(/does not pass/);
  });

  test("leaves the lock of an edited contract alone", async () => {
    const repository = (await priceFrozen()).write({ [VERIFIER]: adding("# edited\n") });
    expect((await repository.judge(["freeze", "price"])).errors).toEqual(["hash-mismatch"]);
    expect(repository.git("status", "--porcelain", LOCK)).toBe("");
  });

  test("with --base takes the work out again, and the gate agrees", async () => {
    const repository = (await drafts()).on("pr").commit(PRICE_WORK);
    expect((await (await repository.land("freeze", "price", "--base", "main")).gate()).status).toBe(0);
  });

  test("keeps optional cases out of the lock, and counts a repeated name each time", async () => {
    const repository = (await drafts()).write({
      [VERIFIER]: replacing("has no whole part", "splits cents"),
      [CONFIG]: replacing("  total:", "    optional_cases: pads*\n  total:"),
    });
    expect(JSON.parse((await repository.land("freeze")).read(LOCK)).cases).toEqual(["splits cents", "splits cents"]);
  });

  test("adopts a whole chain at once, if its work passes", async () => {
    const repository = (await drafts()).write({ ...PRICE_WORK, ...TOTAL_WORK, [CONFIG]: adopting });
    const broken = repository.copy().write({ "src/price.sh": UNPADDED_PRICE });
    expect((await repository.judge(["freeze"])).statuses).toEqual({ price: "pass", total: "pass" });
    expect((await broken.judge(["freeze"])).errors).toEqual(["prerequisite", "verifier"]);
  });

  test("takes a patch as PowerShell saves it", async () => {
    const repository = (await drafts()).commit({ "src/price.sh": PRICE, ...claim("price"), [CONFIG]: adopting });
    const patch = `\uFEFF${repository.write({ "src/price.sh": UNPADDED_PRICE }).git("diff")}\n`.replaceAll(
      "\n",
      "\r\n",
    );
    repository.write({
      "src/price.sh": PRICE,
      [FIXTURES]: null,
      [`${FIXTURES}/unpadded.patch`]: Buffer.from(patch, "utf16le"),
    });
    expect((await repository.judge(["freeze", "price"])).status).toBe(0);
  });

  test("warns of an ignored file, and of an artifact that no work could make", async () => {
    const repository = (await drafts()).write({
      ".gitignore": "*.log\n",
      [`${CONTRACTS}/price.files/sample.log`]: "",
      [`${CONTRACTS}/price.artifacts.md`]: adding("- `src/prise.sh`\n- `src/price/more.sh`\n"),
    });
    const { warnings, found } = await repository.judge(["freeze", "price"]);
    expect([warnings, found("artifact").map(({ line }) => line)]).toEqual([["artifact", "ignored-file"], [2]]);
  });
});
