import { describe, expect, it } from "vitest";
import { newFolder, writeFiles } from "../support/folders.ts";
import { adding, CONFIG, drafts, PRICE, replacing, TOTAL } from "../support/shop.ts";
import { FEE, feeDone, grepping } from "./support.ts";

async function adviceOf(repository, args = [], options = {}) {
  const result = await repository.judge(["harden", "--max-mutants", "1", ...args], options);
  expect(result.status).toBe(0);
  return result.found("advice").map(({ message }) => message);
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

  it("names the checkpoint that took a loop more than three iterations, and not the one before it", async () => {
    const repository = (await drafts()).commit({ [CONFIG]: adding("bounds: { iterations: 5 }\n") });
    // Each attempt at `total` fails in another way, so that none is a spin.
    const totals = ["echo 2.50", "echo 3.05", "echo usage >&2; exit 2", TOTAL];
    const works = [["price", PRICE], ...totals.map((text) => ["total", text])];
    const scripts = works.map(([id, text], turn) => [
      String(turn),
      `mkdir -p src .loop-cycle/state\ncat > src/${id}.sh <<'END'\n${text}\nEND
echo '{"checkpoint":"${id}"}' > .loop-cycle/state/${id}.json\n`,
    ]);
    const turns = writeFiles(newFolder(), Object.fromEntries(scripts));
    const maker = `for turn in ${turns}/*; do sh $turn; rm $turn; break; done`;
    const { report } = await repository.judge(["run", "--maker", maker, "--sandbox", "off"]);
    expect(report.loop).toMatchObject({ stopped: "done", iterations: 5 });
    repository.git("merge", "--quiet", report.loop.branch);
    const advice = (await repository.judge(["harden"])).found("advice");
    expect(advice.filter(({ message }) => /iterations|never/.test(message))).toMatchObject([
      { checkpoint: "price", message: expect.stringContaining("never failed") },
      { checkpoint: "total", message: "it took 4 iterations" },
    ]);
  });

  it("names only the grants that everything does without", async () => {
    const env = { FOR_VERIFIER: "1", FOR_CHECK: "1", IDLE: "1" };
    const top =
      "env: { pass: [FOR_VERIFIER, FOR_CHECK, IDLE, ONLY_IN_CI] }\nnetwork: true\nchecks: { set: 'test -n \"$FOR_CHECK\"' }\n";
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
