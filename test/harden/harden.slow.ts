import { describe, expect, it } from "vitest";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { adding, CONFIG, CONTRACTS, claim, contractFiles, priceDone, replacing, template } from "../support/shop.ts";
import { FEE, feeDone, grepping, summarised } from "./support.ts";

const quick = template(() => feeDone({ contract: grepping() }));

describe.concurrent("harden", () => {
  it("reports survivors, and promotes one that an amendment must then reject", async () => {
    const repository = await feeDone();
    const result = await repository.judge(["harden"]);
    expect(summarised(result)).toEqual([
      "2 change 0 to 1: survived",
      "2 change 99 to 100: survived",
      "2 change > to <=: killed",
      "2 change > to >=: survived",
      "2 drop the statement: survived",
      "2 make the condition always false: survived",
      "2 make the condition always true: killed",
      "3 alter the returned value: killed",
      "3 change * to /: killed",
      "3 change 2 to 3: killed",
      "3 drop the statement: killed",
    ]);
    expect(result).toMatchObject({ status: 0, warnings: ["mutant-survived"] });
    expect(repository.git("status", "--porcelain")).toBe("");

    const { id, diff } = result.report.mutants.find(({ description }) => description === "change 99 to 100");
    const { stdout, stderr } = await repository.cli(["harden", "--mutant", id, "--promote"]);
    expect(stderr).toBe("mutant 1 of 1\n");
    expect(stdout).toMatch(/src\/fee.mjs:2.*\n.*- {2}if \(n > 99\).*score 0%.*gavel amend fee/s);
    expect(repository.read(`${CONTRACTS}/fee.fixtures/mutant-${id}.patch`)).toBe(diff);
    const amend = () => repository.judge(["amend", "fee", "--because", "No case pinned the free limit"]);
    expect((await amend()).errors).toEqual(["fixture-accepted"]);
    const work = repository.read("src/fee.mjs");
    repository.write({ "src/fee.mjs": work.replace("\n", " // moved\n") });
    expect((await amend()).errors).toEqual(["fixture-accepted"]);
    repository.write({ "src/fee.mjs": work });
    repository.write({ [`${CONTRACTS}/fee.verify.yml`]: adding("  - { name: free, args: [100], returns: 0 }\n") });
    const tried = await repository.judge(["harden", "--mutant", id]);
    expect(tried).toMatchObject({
      status: 0,
      warnings: ["advice", "hash-mismatch"],
      report: { mutants: [{ status: "killed" }] },
    });
    expect((await repository.judge(["harden", "--mutant", id, "--min-score", "1"])).errors).toEqual(["hash-mismatch"]);
    expect((await amend()).status).toBe(0);
  });

  it("promotes again before the amendment, but still notices another edit", async () => {
    const repository = await quick();
    const promote = () => repository.judge(["harden", "--promote", "--max-mutants", "3"]);
    await promote();
    const again = await promote();
    expect(again).toMatchObject({ status: 0, errors: [], warnings: ["advice", "mutant-survived"] });
    repository.write({ [`${CONTRACTS}/fee.spec.md`]: adding("More.\n") });
    expect((await promote()).errors).toEqual(["hash-mismatch"]);
  });

  it("fails only under the minimum score", async () => {
    const repository = await quick();
    expect(await repository.judge(["harden", "--min-score", "27.2"])).toMatchObject({ status: 0, errors: [] });
    expect(await repository.judge(["harden", "--min-score", "27.3"])).toMatchObject({
      status: 1,
      errors: ["mutant-survived"],
    });
  });

  it("gives the same mutants in the same order for a seed, however many run at once", async () => {
    const repository = await quick();
    const ids = async (...args) => (await repository.judge(["harden", ...args])).report.mutants.map(({ id }) => id);
    const all = await ids("--jobs", "4");
    expect(await ids("--jobs", "1", "--max-mutants", "6")).toEqual(all.slice(0, 6));
    expect(await ids("--seed", "other")).not.toEqual(all);
  });

  it("kills a mutant that hangs, long before the time-out", async () => {
    const contract = grepping("src/fee.mjs", "grep -q 100 src/fee.mjs && sleep 200");
    const { rows } = await (await feeDone({ contract })).judge(["harden"]);
    const hung = rows.filter((row) => row.output_snippet.startsWith("it hung"));
    expect(hung.map((row) => row.mutant)).toMatchObject([{ description: "change 99 to 100", status: "killed" }]);
  });

  it("does not take runs that get in each other's way for kills", async () => {
    const lock = `${newFolder()}/lock`;
    const exclusive = `[ ! -e exclusive ] || { mkdir ${lock} && sleep 0.3 && rmdir ${lock}; } || exit 1`;
    const repository = (await feeDone({ contract: grepping("src/fee.mjs", exclusive) })).commit({ exclusive: "" });
    const args = ["harden", "--jobs", "4", "--max-mutants", "4"];
    const result = await repository.judge([...args, "--sandbox", "off"]);
    expect(summarised(result)).toEqual(summarised(await (await quick()).judge(args)));
    expect(result.found("advice")[0].message).toContain("one at a time");
  });

  it.each([
    ["slows down", (mark) => `touch ${mark}; [ ! -e ${mark} ] || sleep 4`],
    ["stalls once", (mark) => `! mkdir ${mark} || sleep 200`],
  ])("does not take a machine that %s for a hang", async (_, delay) => {
    const slowing = `[ ! -e original ] || cmp -s original src/fee.mjs || ${delay(`${newFolder()}/mark`)}`;
    const repository = (await feeDone({ contract: grepping("src/fee.mjs", slowing) })).commit({ original: FEE });
    const { mutants } = (await (await quick()).judge(["harden"])).report;
    const { id } = mutants.find(({ status }) => status === "survived");
    const { report } = await repository.judge(["harden", "--mutant", id, "--sandbox", "off"]);
    expect(report.mutants).toMatchObject([{ status: "survived" }]);
  });

  it("has a row for each mutant that time ran out on", async () => {
    const repository = await feeDone({ contract: grepping("src/fee.mjs", "sleep 0.2") });
    const result = await repository.judge(["harden", "--jobs", "1", "--minutes", "0.002"]);
    expect(result.report.mutants).toHaveLength(1);
    expect(result).toMatchObject({ status: 0, errors: [] });
    expect(result.found("advice")[0].message).toContain("10 mutants to go");
  });

  it("does not count a mutant that does not load", async () => {
    const work = "const size = [[]][0].length;\nexport const fee = (n) => n + n + size;\n";
    expect(summarised(await (await feeDone({ work })).judge(["harden"]))).toContain("1 change 0 to 1: unviable");
  });

  it("does not count a mutant that keeps one of several test files from loading", async () => {
    const testing = (name, body) => `import test from "node:test";\ntest("${name}", () => { ${body} });\n`;
    const repository = await feeDone({
      work: "const size = [[]][0].length;\nexport const fee = (n) => n + n + size;\n",
      contract: { "verify.sh": "node --test test/*.mjs\n" },
      files: {
        "test/fee.test.mjs": `import { fee } from "../src/fee.mjs";\n${testing("two", "if (fee(2) !== 4) throw 1")}`,
        "test/other.test.mjs": testing("other", ""),
      },
    });
    expect(summarised(await repository.judge(["harden"]))).toEqual(
      [
        "1 change 0 to 1: unviable",
        "2 change + to -: survived",
        "2 change + to -: killed",
        "2 alter the returned value: killed",
        "2 return nothing: killed",
      ].sort(),
    );
  });

  it("does not count what a linter in the verifier rejects", async () => {
    const contract = grepping("src/fee.mjs", "! grep -F 'if (false)' src/fee.mjs || exit 1");
    const result = await (await feeDone({ contract })).judge(["harden"]);
    expect(summarised(result)).toContain("2 make the condition always false: unviable");
  });

  it("gives no score when the verifier breaks down among the mutants", async () => {
    const broken = `${newFolder()}/broken`;
    const breaking = `[ ! -e original ] || cmp -s original src/fee.mjs || touch ${broken}
[ ! -e ${broken} ] || echo "not ok - database"`;
    const repository = (await feeDone({ contract: grepping("src/fee.mjs", breaking) })).commit({ original: FEE });
    const result = await repository.judge(["harden", "--min-score", "100", "--sandbox", "off"]);
    expect(result.errors).toContain("flaky");
    expect(result.rows.filter((row) => row.check_name === "score")).toEqual([]);
  });

  it("gives no score when no mutant builds, or there is none", async () => {
    const top = "build: cmp src/fee.mjs original || grep -q '=> 6' src/fee.mjs\n";
    const unbuilt = await feeDone({ top, contract: grepping(), files: { original: FEE } });
    const result = await unbuilt.judge(["harden", "--min-score", "1"]);
    expect(new Set(result.report.mutants.map(({ status }) => status))).toEqual(new Set(["unviable"]));
    expect(result.status).toBe(2);
    const shell = await (await priceDone()).cli(["harden"]);
    expect(shell.stdout).toMatch(/price\/\*\* in its scope matches no file.*price {2}no score/s);
  });

  it("runs set-up again only for work that reaches the verifier through it", async () => {
    const top = "setup: { run: 'cp src/fee.mjs built && ! grep -q 100 built', outputs: [built] }\n";
    const through = summarised(await (await feeDone({ top, contract: grepping("built") })).judge(["harden"]));
    expect(through).toEqual(expect.arrayContaining(["3 change 2 to 3: killed", "2 change 99 to 100: unviable"]));
    const direct = await (await feeDone({ top, contract: grepping() })).judge(["harden"]);
    expect(summarised(direct)).toContain("2 change 99 to 100: survived");
  });

  it("runs set-up once for the work and all its mutants", async () => {
    const top = 'env: { pass: [LOG] }\nsetup: { run: \'[ -z "$LOG" ] || echo ran >> "$LOG"\' }\n';
    const log = new Repository();
    const repository = await feeDone({ top, contract: grepping() });
    await repository.judge(["harden", "--sandbox", "off"], { env: { LOG: log.path("log") } });
    expect(log.read("log")).toBe("ran\n");
  });

  it("leaves law, overlays and tests alone", async () => {
    const code = "export const a = 1;\n";
    const repository = await feeDone({
      entry: "    protects: [src/kept.mjs]\n",
      contract: { ...grepping(), "files/src/laid.mjs": code },
      files: { "src/kept.mjs": code, "src/laid.mjs": code, "src/fee.test.mjs": code, "src/link.mjs": { link: "1" } },
    });
    const { report } = await repository.judge(["harden"]);
    expect(new Set(report.mutants.map(({ path }) => path))).toEqual(new Set(["src/fee.mjs"]));
  });

  it("undoes each hunk of the work that changes behaviour, squashed or not", async () => {
    const old = "// Fees\n\nlet a = 'x';\n\nlet fee = 'n';\n";
    const repository = Repository.with({
      [CONFIG]: "version: 1\ngoal: Charge\ncheckpoints:\n  fee: { deliverable: The fee, scope: [src] }\n",
      "src/fee.mjs": old,
      ...contractFiles("fee", "src/fee.mjs", grepping()),
    });
    await repository.land("freeze");
    repository.commit({ "src/fee.mjs": "// The fee\n\nlet a = 'y';\n\nlet fee = 'n * 2';\n", ...claim("fee") });
    const expected = ["3 undo a hunk of the work: survived", "5 undo a hunk of the work: killed"];
    expect(summarised(await repository.judge(["harden"]))).toEqual(expected);
    repository.git("reset", "--soft", "HEAD~2");
    expect(summarised(await repository.commit().judge(["harden"]))).toEqual(expected);
  });

  it("runs no mutant of work that fails", async () => {
    const repository = (await quick()).write({ "src/fee.mjs": replacing("* 2", "* 3") });
    expect(await repository.judge(["harden"])).toMatchObject({
      status: 1,
      errors: ["verifier"],
      report: { mutants: [] },
    });
  });

  it("refuses wrong usage", async () => {
    const repository = await quick();
    for (const args of [["--min-score", "101"], ["--minutes", "0"], ["--mutant", "none"], ["nobody"]])
      expect(await repository.judge(["harden", ...args])).toMatchObject({ status: 2, errors: ["invalid"] });
    const unclaimed = await repository.write({ ".loop-cycle/state/fee.json": null }).judge(["harden", "fee"]);
    expect(unclaimed.found("invalid")[0].message).toBe("fee is not done");
  });
});
