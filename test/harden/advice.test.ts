import { describe, expect, it } from "vitest";
import { Secrets } from "../../src/core/secrets.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { CONFIG, replacing } from "../support/shop.ts";
import { FEE, feeDone, grepping } from "./support.ts";

async function adviceOf(repository, args = [], options = {}) {
  const result = await repository.judge(["harden", "--max-mutants", "1", ...args], options);
  expect(result.status).toBe(0);
  return result.found("advice").map(({ message }) => message);
}

/** Writes the ledger of an agent loop whose last attempt passed. */
function loopLedger(repository, file, attempts) {
  const ledger = new Ledger({ file, mode: "run", taskId: "loop", secrets: new Secrets({}) });
  const contract = JSON.parse(repository.read(".loop-cycle/locks/fee.json")).hash;
  ledger.plan({});
  for (let attempt = 1; attempt <= attempts; attempt++)
    ledger.record({
      phase: "after",
      checkpoint: "fee",
      check_name: "verifier",
      contract,
      attempt,
      passed: attempt === attempts,
    });
  return file;
}

describe.concurrent("advice", () => {
  it("names a verifier that never failed, until it has", async () => {
    const repository = await feeDone({ contract: grepping() });
    expect(await adviceOf(repository)).toEqual([]);
    await repository.judge(["reproduce", "--record"]);
    expect(await adviceOf(repository)).toEqual(["in 2 recorded runs, the verifier never failed outside its proof"]);
    await repository.commit({ "src/fee.mjs": replacing("* 2", "* 3") }).judge(["reproduce", "--record"]);
    expect(await adviceOf(repository.commit({ "src/fee.mjs": FEE }))).toEqual([]);
  });

  it("names a checkpoint that took more than three iterations, in the notes or in the last loop", async () => {
    const repository = await feeDone({ contract: grepping() });
    const note = (attempts) => {
      const file = loopLedger(repository, new Repository(newFolder()).path("ledger"), attempts);
      repository.git("notes", "--ref", "gavel", "add", "--force", "--file", file);
    };
    note(3);
    expect(await adviceOf(repository)).toEqual([]);
    note(4);
    expect(await adviceOf(repository)).toEqual(["it took 4 iterations"]);
    loopLedger(
      repository,
      repository.write({ ".git/gavel/run/ledger.jsonl": "" }).path(".git/gavel/run/ledger.jsonl"),
      6,
    );
    expect(await adviceOf(repository)).toEqual(["it took 6 iterations"]);
  });

  it("names only the grants that everything does without", async () => {
    const env = { FOR_VERIFIER: "1", FOR_CHECK: "1", IDLE: "1" };
    const top =
      "env: { pass: [FOR_VERIFIER, FOR_CHECK, IDLE] }\nnetwork: true\nchecks: { set: 'test -n \"$FOR_CHECK\"' }\n";
    const repository = await feeDone({
      top,
      contract: grepping("src/fee.mjs", '[ ! -e strict ] || [ -n "$FOR_VERIFIER" ] || exit 1'),
    });
    repository.commit({ strict: "" });
    const advice = () => adviceOf(repository, ["--sandbox", "off"], { env });
    expect(await advice()).toEqual(["every verifier and check passes without IDLE in env.pass"]);
    repository.commit({ [CONFIG]: (old) => `${old}  later: { deliverable: More, scope: [lib] }\n` });
    expect(await advice()).toEqual([]);
  });
});
