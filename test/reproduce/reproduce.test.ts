import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { listHistory } from "../../src/ledger/history.ts";
import { adding, bothDone, CONFIG, CONTRACTS, PRICE, UNPADDED_PRICE } from "../support/shop.ts";
import { dependingOnTheWorld, noteRows, UNBOXED } from "./support.ts";

const named = (rows, name) => rows.filter((row) => row.check_name === name);

describe("reproduce", () => {
  test("runs the committed chain as often as asked, then the control", async () => {
    const repository = (await bothDone()).write({ "src/price.sh": UNPADDED_PRICE });
    const { status, rows, statuses } = await repository.judge(["reproduce", "--times", "3"]);
    expect([status, statuses]).toEqual([0, { price: "pass", total: "pass" }]);
    expect(named(rows, "verifier")).toHaveLength(6);
    expect(named(rows, "control").map((row) => row.checkpoint)).toEqual(["price"]);
    expect(repository.git("for-each-ref", "refs/notes")).toBe("");
  });

  test("judges the commit that --ref names, and checks its locks", async () => {
    const repository = (await bothDone()).commit({
      [`${CONTRACTS}/total.spec.md`]: adding("More.\n"),
      ".loop-cycle/locks/price.json": null,
    });
    expect((await repository.judge(["reproduce", "--times", "1"])).errors).toEqual(["hash-mismatch", "not-frozen"]);
    expect((await repository.judge(["reproduce", "--times", "1", "--ref", "HEAD~"])).status).toBe(0);
  });

  test("names the cases on which runs disagree, even if every run fails", async () => {
    const { repository, becomes, world } = await dependingOnTheWorld();
    const toggle = `if rm ${world}.seen; then echo "not ok - outside"; else touch ${world}.seen; echo "ok - outside"; fi 2>/dev/null\n`;
    becomes(toggle);
    const [sometimes] = (await repository.judge(["reproduce", ...UNBOXED])).found("flaky");
    expect(sometimes).toMatchObject({ checkpoint: "job", cases: ["outside"], level: "error" });
    expect(sometimes.message).toBe("1 of 2 runs of the same tree pass\noutside: passed in 1, failed in 1");
    const always = await repository.commit({ "result.txt": "wrong\n" }).judge(["reproduce", ...UNBOXED]);
    expect(always.found("flaky")[0].cases).toEqual(["outside"]);
  });

  test("lets a case that is not locked have a new name in each run, but not vanish", async () => {
    const { repository, becomes, world } = await dependingOnTheWorld();
    becomes('echo "ok - outside"; echo "ok - with seed $$"; cases=3\n');
    const { status, stdout } = await repository.cli(["reproduce", "--record", ...UNBOXED]);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Recorded on ${repository.id().slice(0, 12)}`)]);
    becomes(`echo "ok - outside"; if mkdir ${world}.seen 2>/dev/null; then echo "ok - once"; cases=3; fi\n`);
    expect((await repository.judge(["reproduce", ...UNBOXED])).found("flaky")).toMatchObject([{ cases: ["once"] }]);
  });

  test("finds a verifier that can no longer fail", async () => {
    const { repository, becomes } = await dependingOnTheWorld();
    fs.writeFileSync(
      repository.path(`${CONTRACTS}/job.verify.sh`),
      "echo 'ok - inside'; echo 'ok - outside'; echo 1..2",
    );
    becomes("");
    expect((await repository.commit().judge(["reproduce", ...UNBOXED])).errors).toEqual(["disarmed", "hash-mismatch"]);
  });
});

describe("--record", () => {
  const record = (repository, options) => repository.judge(["reproduce", "--record", "--times", "1"], options);

  test("stores the very ledger, with no git identity, and moves nothing else", async () => {
    const repository = await bothDone();
    repository.git("config", "user.useConfigOnly", "true");
    const state = () => [repository.git("for-each-ref", "refs/heads"), fs.readFileSync(repository.path(".git/index"))];
    const before = state();
    const roles = ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"];
    const env = Object.fromEntries(roles.map((role) => [`GIT_${role}`, undefined]));
    const { status, out } = await record(repository, { env });
    expect(status).toBe(0);
    const stored = repository.git("notes", "--ref", "gavel", "show");
    expect(`${stored}\n`).toBe(fs.readFileSync(`${out}/ledger.jsonl`, "utf8"));
    expect(state()).toEqual(before);
    repository.git("fsck", "--strict");
  });

  test("keeps since when a checkpoint fails, and the last commit that reproduced", async () => {
    const repository = await bothDone();
    const good = repository.id();
    await record(repository);
    const bad = repository.commit({ "src/price.sh": UNPADDED_PRICE }).id();
    await record(repository);
    const unreadable = await record(repository.commit({ [CONFIG]: adding("typo: 1\n") }));
    expect([unreadable.status, noteRows(repository)[0].plan.head]).toEqual([2, repository.id()]);
    repository.git("revert", "--no-edit", "HEAD");

    const still = await record(repository);
    expect(still.found("not-reproduced")[0]).toMatchObject({
      level: "warning",
      message: expect.stringContaining(good),
    });
    const { standing } = noteRows(repository).at(-1);
    expect(standing).toMatchObject({ holds: [], last_reproduced: { head: good }, last_run: { head: repository.id() } });
    expect(standing.failing[0]).toMatchObject({ checkpoint: "price", codes: ["verifier"], since: { head: bad } });
    expect(standing.next_action).toContain("gavel verify price");

    await record(repository.commit({ "src/price.sh": PRICE }));
    expect(noteRows(repository).at(-1).standing).toMatchObject({ holds: ["price", "total"], failing: [] });
    const history = await listHistory(await repository.store());
    expect(history.map(({ commit }) => commit)).toEqual(
      repository.git("rev-list", "--reverse", "-5", "HEAD").split("\n"),
    );
  });

  test("loses no row when runs record at once", async () => {
    const repository = await bothDone();
    const runs = await Promise.all([1, 2, 3].map(() => record(repository)));
    const lines = [];
    for (const record of await listHistory(await repository.store()))
      for await (const line of record.lines()) lines.push(line);
    expect(lines.filter(({ broken }) => broken)).toEqual([]);
    expect(lines).toHaveLength(runs.flatMap(({ rows }) => rows).length);
    const hashes = lines.map(({ hash }) => hash);
    for (const { report } of runs) expect(hashes).toContain(report.ledger_head);
  });

  test("says so when the notes cannot be moved", async () => {
    const repository = (await bothDone()).write({ ".git/refs/notes/gavel.lock": "" });
    const { status, found } = await record(repository);
    expect([status, found("environment")[0].message]).toEqual([2, expect.stringContaining("gavel.lock")]);
  });
});
