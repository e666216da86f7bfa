import fs from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { bundled } from "../support/bundle.ts";
import { newFolder } from "../support/folders.ts";
import { Repository, readRows, start } from "../support/repository.ts";
import { CONFIG, CONTRACTS, priceFrozen } from "../support/shop.ts";

const lawWith = (more = "") => Repository.with({ [CONFIG]: `version: 1\ngoal: Hold\n${more}\ncheckpoints: {}\n` });

describe.concurrent("faults of the machine and of timing", () => {
  test("a run leaves alone the folder that another is writing to, and takes over that of a dead one", async () => {
    const [begun, go] = ["begun", "go"].map((name) => path.join(newFolder(), name));
    const repository = lawWith(`checks: { wait: "touch ${begun}; until [ -e ${go} ]; do sleep 0.1; done" }`);
    const usual = repository.path(".git/gavel/gate");
    const first = repository.start(["gate", "--sandbox", "off"]);
    try {
      await vi.waitUntil(() => fs.existsSync(begun), { timeout: 50_000 });
      const [second, named, misused] = await Promise.all([
        repository.cli(["gate", "--static"]),
        repository.cli(["gate", "--static", "--out", usual]),
        repository.cli(["gate", "--statik", "--out", usual]),
      ]);
      expect([second.status, named.status, misused.status]).toEqual([0, 2, 2]);
      expect(second.stderr).toContain(`these results are in ${usual}-2`);
      expect(named.stdout).toContain(`process ${first.child.pid} is writing`);
    } finally {
      fs.writeFileSync(go, "");
    }
    expect((await first.done).status).toBe(0);
    const rows = readRows(path.join(usual, "ledger.jsonl"));
    expect(rows.map(({ seq }) => seq)).toEqual(rows.map((_, index) => index + 1));
    expect(rows.at(-1).check_name).toBe("check:wait");

    const dead = path.join(usual, ".gavel-claim-dead.json");
    fs.writeFileSync(dead, JSON.stringify({ pid: 1, machine: "another" }));
    fs.utimesSync(dead, 0, 0);
    expect(await repository.cli(["gate", "--static"])).toMatchObject({ status: 0, stderr: "" });
    expect(fs.readdirSync(usual).sort()).toEqual(["ledger.jsonl", "report.json", "summary.md"]);
  });

  test.runIf(process.platform === "linux").each([
    ["a full device", '"$0" "$1" gate --static > /dev/full'],
    ["a file that fills up half way", 'ulimit -f 1; "$0" "$1" --help > help.txt'],
  ])("output that is lost on %s is exit 2", async (_, script) => {
    const { done } = start("sh", ["-c", script, process.execPath, bundled("cli.js")], { cwd: lawWith().root });
    expect(await done).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot write to standard output") });
  });

  test("Gavel's own files inside the checkout are no drift, and the user's beside them are", async () => {
    const repository = lawWith().write({ "tmp/mine": "" });
    const env = { TMPDIR: repository.path("tmp"), GIT_LITERAL_PATHSPECS: "1" };
    const { stdout } = await repository.cli(["gate", "--json", "--out", "results"], { env });
    expect(JSON.parse(stdout).findings).toMatchObject([{ code: "drift", path: "tmp/mine" }]);
  });

  test("a lock that would be too large to read is not written", async () => {
    const repository = await priceFrozen();
    const lock = repository.read(".loop-cycle/locks/price.json");
    const cases = `seq 12000 | sed 's/.*/ok - & ${"a".repeat(900)}/'\n`;
    repository.write({
      [`${CONTRACTS}/price.verify.sh`]: (old) => cases + old.replaceAll(" $n ", " ").replace(/echo "1.*/, ""),
    });
    const { status, found } = await repository.judge(["amend", "price", "--because", "More cases are wanted"]);
    expect([status, found("invalid")[0].message]).toEqual([2, expect.stringMatching(/the lock would have .* 10 MB/)]);
    expect(repository.read(".loop-cycle/locks/price.json")).toBe(lock);
  });
});
