import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { differences } from "../../src/reproduce/differences.ts";
import { newFolder } from "../support/folders.ts";
import { runAction } from "../support/github/runner.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { Repository } from "../support/repository.ts";
import { bothDone, PRICE_WORK, priceFrozen, proposing, UNPADDED_PRICE } from "../support/shop.ts";
import { dependingOnTheWorld, rechained, UNBOXED } from "./support.ts";

const ledgerOf = ({ out }) => path.join(out, "ledger.jsonl");
const replay = (repository, ledger, ...flags) => repository.judge(["reproduce", "--ledger", ledger, ...flags]);

describe.concurrent("reproduce --ledger", () => {
  test("replays a pull request's ledger, and its merge group's, in a fresh clone", async (context) => {
    const hosted = await proposing(priceFrozen, { ...PRICE_WORK, "vendor/tax.sh": "rate=0\n" });
    hosted.on("main").commit({ "docs/later.md": "Later\n" });
    const github = (await StandIn.start(context, hosted)).open().label("gavel:drift-approved", "owner");
    const { outputs, report } = await runAction(github, github.pullEvent());
    const clone = new Repository();
    clone.git("clone", "--quiet", "--no-local", "--single-branch", hosted.root, ".");

    const lacking = await replay(clone, outputs.ledger);
    expect([lacking.status, lacking.report.findings[0].fix]).toEqual([
      2,
      `Fetch them: git fetch origin ${report.head}`,
    ]);
    clone.git("fetch", "--quiet", "origin", report.head);
    const again = await replay(clone, outputs.ledger);
    const { base, head, tree, approvals } = report;
    expect(again.report).toMatchObject({ verdict: "pass", findings: [], base, head, tree, approvals });
    expect([again.statuses.price, again.rows[0].plan.replays]).toEqual(["pass", report.ledger_head]);

    const group = await runAction(github, github.queueEvent(1));
    clone.git("fetch", "--quiet", "origin", group.report.head);
    expect((await replay(clone, group.outputs.ledger)).report.findings).toEqual([]);
  });

  test("passes a failure that comes back, and says what it reproduced", async () => {
    const repository = await proposing(priceFrozen, { ...PRICE_WORK, "src/price.sh": UNPADDED_PRICE, stray: "" });
    const { status, stdout } = await repository.cli(["reproduce", "--ledger", ledgerOf(await repository.gate())]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/WARN.*drift[\s\S]*WARN.*verifier[\s\S]*Reproduced: the ledger's verdict, fail,/);
  });

  test("lets optional cases come and go, and shows what else differs", async () => {
    const { repository, becomes } = await dependingOnTheWorld(', optional_cases: ["process *"]');
    becomes('echo "ok - outside"; echo "ok - process $$"; cases=3\n');
    const { rows, report } = await repository.judge(["reproduce", "--record", ...UNBOXED]);
    expect(report.findings).toEqual([]);
    becomes('echo "ok - outside"\n');
    const twoRecords = rechained(rows);
    fs.appendFileSync(twoRecords, repository.git("notes", "--ref", "gavel", "show"));
    expect((await replay(repository, twoRecords, ...UNBOXED)).status).toBe(0);
    rows[0].plan.system = "Plan 9";
    rows.splice(1, 0, { ...rows[1], check_name: "tool:node", output_snippet: "v0.10.0" });
    becomes('echo "not ok - outside"\n');
    const { status, errors, found } = await replay(repository, rechained(rows), ...UNBOXED);
    expect([status, errors]).toEqual([1, ["not-reproduced"]]);
    for (const part of [
      "was pass; is fail",
      "verifier: outside",
      "system: was Plan 9",
      "node: was v0.10.0",
      repository.id(),
    ])
      expect(found("not-reproduced")[0].message).toContain(part);
  });

  test("takes a name that one machine masked for the same name", async () => {
    const { repository, becomes } = await dependingOnTheWorld();
    becomes('echo "not ok - outside"\n');
    const original = await repository.judge(["reproduce", "--times", "1", ...UNBOXED], { env: { A_TOKEN: "utside" } });
    expect(original.found("verifier")[0].cases).toEqual(["o***"]);
    expect((await replay(repository, ledgerOf(original), ...UNBOXED)).errors).toEqual([]);
  });

  test("compares nothing where it cannot run", async () => {
    const repository = await proposing(priceFrozen, PRICE_WORK);
    const clone = new Repository();
    clone.git("clone", "--quiet", "--no-local", "--depth=1", "--no-single-branch", repository.root, ".");
    const { status, report } = await replay(clone, ledgerOf(await repository.gate(["--static"])));
    expect([status, report.findings]).toMatchObject([2, [{ fix: expect.stringContaining("--unshallow") }]]);
  });

  test("replays one shard, all of them collected, and a static gate", async () => {
    const repository = await proposing(bothDone, { "docs/new.md": "New\n" });
    const shards = [await repository.gate(["--shard", "1/2"]), await repository.gate(["--shard", "2/2"])];
    const collected = await repository.judge(["collect", ...shards.map(({ out }) => out)]);
    for (const original of [shards[1], collected, await repository.gate(["--static"])]) {
      const { status, statuses, report } = await replay(repository, ledgerOf(original));
      expect([status, statuses, report.complete]).toEqual([0, original.statuses, original.report.complete]);
    }
  });

  test("replays uncommitted work only while the working tree holds it", async () => {
    const repository = (await priceFrozen()).write(PRICE_WORK);
    const ledger = ledgerOf(await repository.judge(["gate", "--static"]));
    expect((await replay(repository, ledger)).status).toBe(0);
    const { status, report } = await replay(repository.write({ "src/price.sh": UNPADDED_PRICE }), ledger);
    expect([status, report.findings[0].message]).toEqual([2, expect.stringContaining("uncommitted")]);
  });

  test("runs nothing for a ledger that is altered, of another kind, or names no commit", async () => {
    const repository = await proposing(priceFrozen, PRICE_WORK);
    const original = await repository.gate(["--static"]);
    const [first, ...rest] = original.rows;
    const withPlan = (plan) => rechained([{ ...first, plan: { ...first.plan, ...plan } }, ...rest]);
    const checkpoints = first.plan.checkpoints.map((checkpoint) => ({ ...checkpoint, hash: "sha256:other" }));
    for (const plan of [{ complete: true }, { law_digest: "other" }, { drift_digest: "other" }, { checkpoints }])
      expect(
        differences([{ ...first, plan: { ...first.plan, ...plan } }, ...rest], original.rows, new Set()),
      ).not.toEqual([]);
    // A row that passes for the history's is not compared, and would still make its checkpoint pass.
    const smuggled = { ...rest[0], checkpoint: "total", check_name: "verifier", standing: {} };
    expect(differences([...original.rows, smuggled], original.rows, new Set())).toEqual([
      expect.stringMatching(/total: was pass.*is pending/),
    ]);
    // An earlier release ran the control less often.
    const control = { ...rest[0], phase: "control", checkpoint: "price", check_name: "control", passed: true };
    const fixture = { ...control, check_name: "fixture:unpadded", passed: false };
    const checks = (...rows) => differences(original.rows, [...original.rows, ...rows], new Set()).join();
    expect(checks(fixture, control)).not.toContain("unpadded");
    expect(checks(fixture)).toContain("unpadded");
    const target = path.join(newFolder(), "written");
    for (const plan of [{ base: `--output=${target}` }, { head: "main" }, { mode: "freeze" }, { queue: [] }])
      expect((await replay(repository, withPlan(plan))).errors).toEqual(["invalid"]);
    expect(fs.existsSync(target)).toBe(false);

    const ledger = ledgerOf(original);
    const overwriting = await repository.cli(["reproduce", "--ledger", ledger, "--out", original.out]);
    expect([overwriting.status, fs.existsSync(ledger)]).toEqual([2, true]);
    fs.writeFileSync(ledger, fs.readFileSync(ledger, "utf8").replace(/.*\n$/, ""));
    const cut = await replay(repository, ledger);
    expect([cut.status, cut.errors, cut.rows.length]).toEqual([1, ["broken-ledger"], 2]);
  });
});
