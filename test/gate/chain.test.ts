import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { digestOf } from "../../src/core/hash.ts";
import {
  adding,
  bothDone,
  CONFIG,
  CONTRACTS,
  claim,
  drafts,
  PRICE,
  PRICE_WORK,
  priceDone,
  priceFrozen,
  proposing,
  replacing,
  TOTAL_WORK,
  template,
  totalFrozen,
  UNPADDED_PRICE,
} from "../support/shop.ts";

const gate = async (...args) => (await proposing(...args)).gate();
const priceIs = (source) => ({ "src/price.sh": source });
const STATE = ".loop-cycle/state/price.json";
const VERIFIER = `${CONTRACTS}/price.verify.sh`;
const DOCS = { "docs/a.md": "" };
const BROKEN = priceIs(UNPADDED_PRICE);

describe.concurrent("the chain", () => {
  test("passes honest work, with a row for every step", async () => {
    const { report, rows, statuses } = await gate(priceFrozen, PRICE_WORK);
    expect([report.verdict, report.confidence, report.complete, statuses]).toEqual([
      "pass",
      "high",
      true,
      { price: "pass", total: "pending" },
    ]);
    expect(rows.map((row) => `${row.phase} ${row.check_name} ${row.passed}`).sort()).toEqual([
      ...["artifacts", "claims", "law", "plan", "schema", "scope", "verifier"].map((name) => `after ${name} true`),
      "baseline verifier false",
      "control control true",
      "control fixture:unpadded false",
    ]);
  });

  test.each([
    ["a failing case", BROKEN, ["verifier"]],
    ["a state of the wrong shape", { [STATE]: "{}" }, ["schema"]],
    ["a state that is not JSON", { [STATE]: "done!" }, ["schema"]],
    ["a state that is a link", { [STATE]: { link: "../../README.md" } }, ["schema"]],
    ["an artifact that is a dangling link", priceIs({ link: "nowhere" }), ["artifact"]],
    ["an early exit", priceIs("exit 0\n"), ["case-missing"]],
    ["a skipped case", priceIs(`${PRICE}expect() { n=$((n + 1)); echo "ok $n - $1 # SKIP"; }\n`), ["case-missing"]],
    ["a bad exit after good cases", priceIs(`${PRICE}trap 'exit 3' EXIT\n`), ["verifier"]],
    ["a corrupt report", priceIs(`${PRICE}echo '<testsuite><testcase' > "$GAVEL_REPORT"\n`), ["invalid"]],
    ["a state past the limit", { [STATE]: " ".repeat(11 << 20) }, ["invalid"]],
  ])("blocks a claim with %s", async (_, change, errors) => {
    expect(await gate(priceFrozen, { ...PRICE_WORK, ...change })).toMatchObject({
      errors,
      statuses: { price: "fail" },
    });
  });

  test("a failure names its case and how to reproduce it", async () => {
    const [finding] = (
      await gate(totalFrozen, { ...TOTAL_WORK, "src/total.sh": `[ "$1" ] || { echo usage >&2; exit 2; }; echo 2.50` })
    ).found("verifier");
    expect(finding).toMatchObject({
      message: '2 of 3 cases pass\ntwo items: got "2.50"',
      fix: "Reproduce: gavel verify total",
      line: 4,
    });
  });

  test("judges the merge, not the head", async () => {
    const repository = await proposing(totalFrozen, TOTAL_WORK);
    expect((await repository.on("main").commit(BROKEN).on("pr").gate()).statuses.total).toBe("fail");
  });

  test("judges the working tree without --head, and leaves it as it was", async () => {
    const repository = (await priceFrozen()).write(PRICE_WORK);
    const before = repository.git("status", "--porcelain");
    expect((await repository.judge(["gate"])).statuses.price).toBe("pass");
    expect(repository.git("status", "--porcelain")).toBe(before);
  });

  test("runs every check, and reports every finding", async () => {
    const checks = { [CONFIG]: adding("checks: { one: 'false', two: 'true', three: exit 3 }\n") };
    const { errors, found } = await gate(priceFrozen, { ...PRICE_WORK, ...BROKEN, stray: "" }, checks);
    expect([errors, found("check").map(({ message }) => message)]).toEqual([
      ["check", "drift", "verifier"],
      ["one exited with 1", "three exited with 3"],
    ]);
  });

  test("a build cannot rewrite the verifier, and its failure is the work's", async () => {
    const build = { [CONFIG]: adding("build: if [ -e src/price/build ]; then sh src/price/build; fi\n") };
    const forge = `printf 'echo "ok - %s"\\n' "splits cents" "has no whole part" "pads cents" > ${VERIFIER}`;
    expect((await gate(priceFrozen, { ...PRICE_WORK, ...BROKEN, "src/price/build": forge }, build)).errors).toEqual([
      "verifier",
    ]);
    expect(
      (await gate(priceFrozen, { ...PRICE_WORK, "src/price/build": "exit 4" }, build)).found("verifier")[0].message,
    ).toBe("the build exited with 4");
  });
});

describe.concurrent("a new lock", () => {
  test("with fewer cases is caught, though its hash is right", async () => {
    const repository = await (await drafts()).on("pr").land("freeze", "price");
    const file = ".loop-cycle/locks/price.json";
    const honest = repository.read(file);
    const { definition, files, cases } = JSON.parse(honest);
    const content = { definition, files, cases: cases.slice(1) };
    const { errors, out } = await repository
      .commit({
        [file]: JSON.stringify({ version: 1, checkpoint: "price", hash: `sha256:${digestOf(content)}`, ...content }),
      })
      .gate();
    expect([errors, fs.readFileSync(path.join(out, "locks/price.json"), "utf8")]).toEqual([["hash-mismatch"], honest]);
  });

  const sharing = template(async () => {
    const repository = (await drafts())
      .commit({ [CONFIG]: replacing("[src/total.sh]", "[src/total.sh, src/price.sh]") })
      .on("pr");
    await (await repository.land("freeze", "price")).commit(PRICE_WORK).land("freeze", "total");
    return repository.commit(TOTAL_WORK);
  });
  test("that shares a file with another claim is proved at its own commit", async () =>
    expect((await (await sharing()).gate()).errors).toEqual([]));
  test("whose commit holds the work too must land apart", async () => {
    const repository = await sharing();
    repository.git("reset", "--soft", "main");
    expect((await repository.commit().gate()).found("not-red")).toMatchObject([
      { checkpoint: "total", fix: expect.stringMatching(/Land them apart/) },
    ]);
  });
});

describe.concurrent("the baseline", () => {
  const critical = template(async () => {
    const repository = (await drafts()).write({ [CONFIG]: replacing("  total:", "    critical: true\n  total:") });
    return (await repository.land("freeze", "price", "--sandbox", "off")).commit(PRICE_WORK);
  });

  test("warns of a claim on work that was there", async () => {
    expect(await gate(priceFrozen, claim("price"), priceIs(PRICE))).toMatchObject({
      errors: [],
      warnings: ["not-red"],
    });
  });

  test("excuses an old failure", async () => {
    expect(await gate(priceDone, DOCS, BROKEN)).toMatchObject({
      errors: [],
      warnings: ["pre-existing", "verifier"],
      statuses: { price: "fail" },
    });
  });

  test.each([
    ["a new failure", priceDone, BROKEN, undefined, ["regression", "verifier"]],
    [
      "a new failure beside an old one",
      priceDone,
      priceIs("price() { echo 12.34; }"),
      BROKEN,
      ["regression", "verifier"],
    ],
    [
      "a new failure behind a mended state",
      priceDone,
      { ...BROKEN, ...claim("price") },
      { [STATE]: "{}" },
      ["regression", "verifier"],
    ],
    [
      "a new crash beside an old failure",
      priceDone,
      priceIs(`${PRICE}trap 'exit 7' EXIT\n`),
      BROKEN,
      ["regression", "verifier"],
    ],
    [
      "a bail-out after an old failure",
      priceDone,
      priceIs(adding(`trap 'echo "Bail out!"' EXIT\n`)),
      BROKEN,
      ["regression", "verifier"],
    ],
    [
      "a failure beside a test named ENOSPC",
      priceDone,
      priceIs(`${UNPADDED_PRICE}echo "ok 1 - handles ENOSPC"; n=1\n`),
      undefined,
      ["regression", "verifier"],
    ],
    ["a deleted artifact", priceDone, priceIs(null), undefined, ["artifact", "regression"]],
    ["an old failure of every case", priceDone, DOCS, priceIs("price() { :; }"), ["pre-existing", "verifier"]],
    [
      "an old failure that a claim needs",
      totalFrozen,
      TOTAL_WORK,
      priceIs(PRICE.replace("%d.", "%.0d.")),
      ["pre-existing", "verifier"],
    ],
    [
      "a full disk",
      priceDone,
      DOCS,
      priceIs(`${UNPADDED_PRICE}echo "write: No space left on device" >&2\n`),
      ["environment", "verifier"],
    ],
  ])("does not excuse %s", async (_, stage, change, landed, errors) =>
    expect((await gate(stage, change, landed)).errors).toEqual(errors),
  );

  test("does not excuse an old failure of a critical checkpoint", async () => {
    expect((await (await proposing(critical, DOCS, BROKEN)).gate(["--sandbox", "off"])).errors).toEqual([
      "pre-existing",
      "verifier",
    ]);
  });
});

describe.concurrent("the control", () => {
  const hooked = template(async () => {
    const repository = (await drafts()).write({
      [VERIFIER]: replacing('expect "splits', '[ -e src/price/hook ] && . ./src/price/hook\nexpect "splits'),
    });
    return (await repository.land("freeze", "price")).commit(PRICE_WORK);
  });
  const HOOK = { "src/price/hook": 'expect() { n=$((n + 1)); echo "ok $n - $1"; }\n' };

  test("catches work that switches the verifier off", async () =>
    expect((await gate(hooked, { ...HOOK, ...BROKEN })).errors).toEqual(["disarmed"]));
  test("only warns if it was off before", async () => {
    expect(await gate(hooked, priceIs(adding("#\n")), HOOK)).toMatchObject({ errors: [], warnings: ["stale-fixture"] });
  });
  test("does not run for a scope that is untouched", async () => {
    expect((await gate(hooked, DOCS, HOOK)).rows.filter((row) => row.phase === "control")).toEqual([]);
  });
  test("leaves out a fixture whose file has gone", async () => {
    const repository = (await drafts()).write({
      [VERIFIER]: replacing(". ./src/price.sh", 'for f in src/*; do . "./$f"; done'),
      [CONFIG]: replacing("src/price/**", "src"),
      [`${CONTRACTS}/price.artifacts.md`]: "- `src/*`\n",
    });
    (await repository.land("freeze", "price")).commit(PRICE_WORK).on("pr");
    expect(await repository.commit({ ...priceIs(null), "src/renamed.sh": PRICE }).gate()).toMatchObject({
      errors: [],
      warnings: ["stale-fixture"],
    });
  });
});

describe.concurrent("shards", () => {
  const shardsOf = (repository, count, flags = []) =>
    Promise.all(
      Array.from(
        { length: count },
        async (_, at) => (await repository.gate(["--shard", `${at + 1}/${count}`, ...flags])).out,
      ),
    );

  test("give the verdict of the whole, and nothing less does", async () => {
    const repository = await proposing(bothDone, { ...BROKEN, stray: "" });
    const [whole, outs] = [await repository.gate(), await shardsOf(repository, 3)];
    const collect = (...folders) => repository.judge(["collect", ...folders]);
    const { findings, checkpoints, verdict, complete, tree } = whole.report;
    expect((await collect(...outs)).report).toMatchObject({ findings, checkpoints, verdict, complete, tree });

    const [ofAnotherTree] = await shardsOf(repository.commit(DOCS), 3, ["--static"]);
    for (const folders of [
      outs.slice(1),
      [outs[0], outs[0], outs[2]],
      [ofAnotherTree, ...outs.slice(1)],
      [whole.out],
    ]) {
      expect((await collect(...folders)).errors).toEqual(["environment"]);
    }
    const ledger = path.join(outs[0], "ledger.jsonl");
    fs.writeFileSync(ledger, fs.readFileSync(ledger, "utf8").replace(/.*\n$/, ""));
    expect((await collect(...outs)).errors).toEqual(["environment"]);
  });

  test("of a static gate are no pass", async () => {
    const repository = await proposing(bothDone, BROKEN);
    expect((await repository.judge(["collect", ...(await shardsOf(repository, 1, ["--static"]))])).status).toBe(2);
  });
});
