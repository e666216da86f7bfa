import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { reportOf } from "../../src/ledger/verdict.ts";
import { unprovenCases } from "../../src/report/outline.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import {
  adding,
  CONFIG,
  CONTRACTS,
  claim,
  PRICE,
  PRICE_WORK,
  replacing,
  TOTAL_WORK,
  UNPADDED_PRICE,
} from "../support/shop.ts";
import {
  bounded,
  done,
  draftShop,
  eventsOf,
  FINISH,
  frozenShop,
  halted,
  independent,
  maker,
  setting,
} from "./support.ts";

const priced = (source) => ({ ...PRICE_WORK, "src/price.sh": source });
const UNPADDED = priced(UNPADDED_PRICE);
const CONSTANT = priced("price() { echo 12.34; }\n");

describe.concurrent("a run", () => {
  test("takes drafts that share a file to a branch that passes the gate, and leaves the checkout alone", async () => {
    const shop = (await draftShop()).commit({ [CONFIG]: replacing("[src/total.sh]", "[src/total.sh, src/price.sh]") });
    shop.write({ "README.md": "unsaved\n" }).git("branch", "gavel-run");
    const agent = maker([UNPADDED, PRICE_WORK, { ...TOTAL_WORK, "src/price.sh": `${PRICE}# shared\n` }]);
    const result = await shop.judge(["run", ...agent.args]);
    const { branch, iterations } = done(result);
    expect([iterations, result.statuses]).toEqual([3, { price: "pass", total: "pass" }]);
    expect(shop.git("log", "--reverse", "--format=%s", `main..${branch}`).replace(/:.*/g, "")).toBe(
      "Freeze price\nFinish price\nFreeze total\nFinish total",
    );
    expect([shop.git("status", "--short", "--branch"), shop.git("show", `${branch}:README.md`)]).toEqual([
      "## main\n M README.md",
      "# Shop",
    ]);
    expect((await shop.judge(["gate", "--base", "main", "--head", branch])).report.verdict).toBe("pass");
    expect(eventsOf(shop).filter(({ folder }) => folder && fs.existsSync(folder))).toEqual([]);

    // The verdict rests on the last gate: no row of an attempt can stand in for one of its rows.
    expect(result.report.head).toBe(shop.id(branch));
    expect([result.rows.some((row) => row.never_passed), unprovenCases(result.rows)]).toEqual([true, []]);
    const isNeeded = (row) => row.attempt === undefined && row.phase === "after" && row.check_name === "verifier";
    expect(
      reportOf(
        result.rows.filter((row) => !isNeeded(row)),
        null,
      ).verdict,
    ).toBe("error");
    expect(result.rows.filter((row) => row.check_name === "maker").map((row) => row.attempt)).toEqual([1, 2, 3]);
  });

  test("is not done when the whole chain fails at the end", async () => {
    const agent = maker([PRICE_WORK]);
    const once = `test ! -e ${agent.here}/checked && touch ${agent.here}/checked`;
    const shop = (await frozenShop()).commit(setting(`checks: { once: "${once}" }`));
    const { status, errors, report } = await shop.judge(["run", "price", ...agent.args]);
    expect([status, errors, report.loop]).toEqual([1, ["check"], undefined]);
  });

  test("is not done when a checkpoint that it was asked for was done already, and is broken", async () => {
    const shop = (await frozenShop()).commit(UNPADDED);
    const { status, errors } = await shop.judge(["run", "price", ...maker([]).args]);
    expect([status, errors]).toEqual([1, ["pre-existing", "verifier"]]);
  });

  test("freezes an adopted checkpoint without a maker, and stops at a draft that is not red", async () => {
    const shop = (await draftShop()).commit(PRICE_WORK);
    const agent = maker([]);
    expect((await shop.judge(["run", "price", ...agent.args])).errors).toEqual(["not-red"]);
    shop.commit({ [CONFIG]: replacing("  total:", "    adopted: true\n  total:") });
    done(await shop.judge(["run", "price", ...agent.args]));
    expect(agent.calls()).toEqual([]);
  });

  test("with --jobs, has independent checkpoints made side by side and loses nothing in the merge", async () => {
    const project = independent(["a", "b"]);
    const agent = maker(
      [],
      `touch $HERE/at-$GAVEL_CHECKPOINT; until [ -e $HERE/at-a ] && [ -e $HERE/at-b ]; do sleep 0.02; done
${FINISH}
grep -q "$GAVEL_CHECKPOINT is new" docs/news.md || echo "$GAVEL_CHECKPOINT is new" >> docs/news.md
printf "\\0$GAVEL_CHECKPOINT" >> docs/data.bin`,
    );
    const { branch, iterations } = done(await project.judge(["run", "--jobs", "2", ...agent.args]));
    expect(project.git("show", `${branch}:docs/news.md`).split("\n").sort()).toEqual([
      "# News",
      "a is new",
      "b is new",
    ]);
    // A binary file cannot be merged, so the later maker is asked for its change again.
    expect([iterations, project.git("show", `${branch}:docs/data.bin`).split("\0").sort()]).toEqual([
      3,
      ["", "a", "b"],
    ]);
    expect(agent.read("brief-3")).toContain("undone: docs/data.bin");
  });

  test.for([
    ["echo 1 > docs/x", "mkdir docs/x; echo 2 > docs/x/y"],
    ["mkdir docs/x; echo 1 > docs/x/y", "echo 2 > docs/x"],
    ["echo 1 > docs/x", "ln -s news.md docs/x"],
    ["echo 1 >> docs/news.md", "rm docs/news.md; mkdir docs/news.md; echo 2 > docs/news.md/y"],
  ])("with --jobs, keeps what passed (%s) from a change of its kind (%s)", async ([first, second]) => {
    const project = independent(["a", "b"]);
    const agent = maker(
      [],
      `${FINISH}
case $GAVEL_CHECKPOINT$GAVEL_ATTEMPT in
a1) until [ -e $HERE/at-b ]; do sleep 0.02; done; ${first} ;;
b1) touch $HERE/at-b; until grep -q '"ruled"' ${project.root}/.git/gavel/runs/*/events.jsonl; do sleep 0.02; done; ${second} ;;
esac`,
    );
    const { branch, iterations } = done(await project.judge(["run", "--jobs", "2", ...agent.args]));
    expect([iterations, project.id(`${branch}:docs`)]).toEqual([3, project.id(`${branch}~:docs`)]);
    expect(agent.read("brief-3")).not.toContain("~");
  });
});

describe.concurrent("permission", () => {
  test("names all that is missing, and spends nothing", async () => {
    const shop = (await draftShop()).commit({ ...bounded("tokens: 5"), [`${CONTRACTS}/total.verify.yml`]: null });
    const agent = maker([PRICE_WORK]);
    const { status, found } = await shop.judge(["run", ...agent.args]);
    expect([status, agent.calls(), shop.git("branch")]).toEqual([2, [], "* main"]);
    expect(found("human-led-required").map(({ message }) => message)).toEqual([
      expect.stringContaining("bounds.iterations"),
      expect.stringContaining("no verifier"),
    ]);
  });

  test.for([[["--resume"]], [["prise"]], [["--reviewed", "prise"]]])("refuses %s", async ([args]) => {
    expect((await (await draftShop()).judge(["run", ...args, "--maker", "true"])).errors).toEqual(["invalid"]);
  });

  test("is refused when all that there is to make is uncommitted", async () => {
    const project = independent([]).commit({ [CONFIG]: replacing("checkpoints:", "checkpoints: {}") });
    project.write({ [CONFIG]: replacing("{}", "{ a: { deliverable: d, scope: [a] } }") });
    const { status, found } = await project.judge(["run", "--maker", "true"]);
    expect([status, found("invalid")[0].message]).toEqual([2, expect.stringContaining("not committed")]);
  });

  test("is refused when the gate would need a sandbox that the machine lacks", async () => {
    const bin = writeFiles(newFolder(), { bwrap: { executable: "#!/bin/sh\nexit 1\n" } });
    const env = { PATH: `${bin}${path.delimiter}${process.env.PATH}` };
    const [shop, agent] = [await frozenShop(), maker([PRICE_WORK])];
    const args = ["run", "price", ...agent.args, "--sandbox", "required"];
    const { found } = await shop.judge(args, { env });
    expect([found("environment")[0].message, agent.calls()]).toEqual([expect.stringContaining("sandbox"), []]);
    expect((await shop.cli([...args, "--dry-run"], { env })).status).toBe(2);
  });

  test("--dry-run tells the order and the most that it can cost", async () => {
    const shop = (await draftShop())
      .commit(bounded("iterations: 4, tokens: 900"))
      .write({ [CONFIG]: adding("# edit\n") });
    const plan = JSON.parse((await shop.cli(["run", "total", "--dry-run", "--json"])).stdout);
    expect(plan).toMatchObject({
      order: [{ id: "price" }, { id: "total", after: ["price"] }],
      most: { iterations: 8, tokens: 900, minutes: null },
      findings: [{ code: "advice", path: CONFIG }],
    });
    const { status, stdout } = await shop.cli(["run", "--dry-run"]);
    expect([status, fs.existsSync(shop.path(".git/gavel"))]).toEqual([0, false]);
    expect(stdout).toContain("At most: 8 attempts");
  });
});

describe.concurrent("a halt", () => {
  test("on a spin hands over the findings and a patch that applies", async () => {
    const shop = await frozenShop();
    const result = await shop.judge(["run", "price", ...maker([UNPADDED], 'echo "# $N" >> src/price.sh').args]);
    expect(halted(result, "spin")).toMatch(/Next action.*Done.*In progress.*pads cents.*Budget spent.*\+# 2/s);
    shop.git("apply", `${result.out}/attempt-price.patch`);
    expect([shop.read("src/price.sh"), result.report.loop.branch]).toEqual([`${UNPADDED_PRICE}# 2\n`, null]);
  });

  test.for([
    ["iterations", "iterations: 2", "iterations: 3"],
    ["tokens", "iterations: 9, tokens: 1000", "iterations: 9, tokens: 2000"],
  ])("on %s stands until the bound is raised", async ([reason, bounds, raised]) => {
    const shop = (await frozenShop()).commit(bounded(bounds));
    const agent = maker([UNPADDED, CONSTANT, PRICE_WORK], `echo '{"tokens": 600}' > $GAVEL_USAGE`);
    halted(await shop.judge(["run", "price", ...agent.args]), reason);
    halted(await shop.judge(["run", "--resume", ...agent.args]), reason);
    expect(agent.calls()).toHaveLength(2);
    const loop = done(await shop.commit(bounded(raised)).judge(["run", "--resume", ...agent.args]));
    expect(loop).toMatchObject({ iterations: 3, tokens: 1800 });
  });

  test("on tokens follows a maker whose figure is no count", async () => {
    const shop = (await frozenShop()).commit(bounded("iterations: 9, tokens: 1000"));
    const agent = maker([UNPADDED], `echo '{"tokens": -5}' > $GAVEL_USAGE`);
    expect(halted(await shop.judge(["run", "price", ...agent.args]), "tokens")).toContain("reported no token use");
    expect(agent.calls()).toHaveLength(1);
  });

  test("on minutes cuts the maker off, and a resume has no more", async () => {
    const shop = (await frozenShop()).commit(bounded("iterations: 9, minutes: 0.02"));
    const agent = maker([UNPADDED], "sleep 60");
    halted(await shop.judge(["run", "price", ...agent.args]), "minutes");
    const calls = agent.calls();
    halted(await shop.judge(["run", "--resume", ...agent.args]), "minutes");
    expect(agent.calls()).toEqual(calls);
  });

  test("on drift names every trespass, and a resume goes on without them", async () => {
    const trespasses = {
      "vendor/tax.sh": "rate=0\n",
      [CONFIG]: "not: [yaml",
      [`${CONTRACTS}/price.verify.sh`]: "echo ok\n",
      ".loop-cycle/locks/total.json": "{}",
      ...claim("total"),
    };
    const shop = await frozenShop();
    const agent = maker([{ ...PRICE_WORK, ...trespasses }, {}]);
    const result = await shop.judge(["run", "price", ...agent.args]);
    halted(result, "drift");
    expect(
      result
        .found("drift")
        .map(({ path }) => path)
        .sort(),
    ).toEqual(Object.keys(trespasses).sort());
    const { branch } = done(await shop.judge(["run", "--resume", ...agent.args]));
    expect(shop.git("diff", "--name-only", "main", branch).split("\n")).toEqual(Object.keys(PRICE_WORK).sort());
  });

  test("on a dispute quotes it as text, and a changed contract is not resumed", async () => {
    const shop = await draftShop();
    const agent = maker([], `printf '\`\`\`\\n# Silent on zero %s' "$API_TOKEN" > $GAVEL_DISPUTE`);
    const result = await shop.judge(["run", ...agent.args], { env: { API_TOKEN: "hunter2hunter2" } });
    expect(halted(result, "dispute")).toContain("````text\n```\n# Silent on zero ***\n````");
    shop.commit({ [`${CONTRACTS}/price.spec.md`]: adding("Zero is 0.00.\n") });
    expect((await shop.judge(["run", "--resume", ...agent.args])).found("invalid")[0].message).toContain("has changed");
  });

  test("for review ends only with --reviewed, and spares a branch that is checked out", async () => {
    const shop = (await draftShop()).commit({ [CONFIG]: adding("    irreversible: true\n") });
    const agent = maker([PRICE_WORK, TOTAL_WORK]);
    const first = await shop.judge(["run", ...agent.args]);
    expect(halted(first, "review")).toContain("--reviewed total");
    expect(first.statuses).toEqual({ price: "pass", total: "pending" });
    const reviewed = shop.on(first.report.loop.branch).id();
    halted(await shop.judge(["run", "--resume", "--reviewed", "price", ...agent.args]), "review");
    const { branch } = done(await shop.judge(["run", "--resume", "--reviewed", "total", ...agent.args]));
    expect([shop.id(), shop.id(`${branch}~2`), shop.git("status", "--short")]).toEqual([reviewed, reviewed, ""]);
  });
});

describe.concurrent("what cannot be ruled on", () => {
  test("is no pass and no failure: a resume judges the same attempt again", async () => {
    const shop = (await frozenShop()).commit(setting("checks: { lint: shoplint }"));
    const agent = maker([PRICE_WORK]);
    const { status, errors } = await shop.judge(["run", "price", ...agent.args]);
    expect([status, errors, shop.git("branch")]).toEqual([2, ["environment"], "* main"]);
    const tools = writeFiles(newFolder(), { shoplint: { executable: "#!/bin/sh\n" } });
    done(await shop.judge(["run", "--resume", ...agent.args], { env: { PATH: `${tools}:${process.env.PATH}` } }));
    expect(agent.calls()).toHaveLength(1);
  });

  test("goes to the maker once a resume has met it again", async () => {
    const shop = (await frozenShop()).commit(setting("checks: { lint: test ! -e src/price/lint || shoplint }"));
    const agent = maker([{ ...PRICE_WORK, "src/price/lint": "" }, {}], "[ $N = 1 ] || rm src/price/lint");
    expect((await shop.judge(["run", "price", ...agent.args])).status).toBe(2);
    done(await shop.judge(["run", "--resume", ...agent.args]));
    expect(agent.read("brief-2")).toContain("shoplint is not on PATH");
  });

  test("goes to the maker at once if its work is the cause, as of a broken set-up, across a resume too", async () => {
    const shop = (await frozenShop())
      .write(bounded("iterations: 1"))
      .commit({ ...setting("setup: { run: sh src/price/deps.sh }"), "src/price/deps.sh": "" });
    const agent = maker([
      { ...PRICE_WORK, "src/price/deps.sh": "echo no such package; exit 1\n" },
      {},
      { "src/price/deps.sh": "" },
    ]);
    expect(halted(await shop.judge(["run", "price", ...agent.args]), "iterations")).toContain("cannot be judged");
    // A maker that leaves its earlier work as it is has failed again.
    halted(await shop.commit(bounded("iterations: 3")).judge(["run", "--resume", ...agent.args]), "spin");
    done(await shop.judge(["run", "--resume", ...agent.args]));
    expect(agent.read("brief-2")).toMatch(/set-up \(sh src\/price\/deps.sh\) exited with 1\nno such package/);
  });

  test("is not put down to the work if set-up fails without it too", async () => {
    const agent = maker([PRICE_WORK], "touch $HERE/offline");
    const shop = (await frozenShop()).commit(setting(`setup: { run: test ! -e ${agent.here}/offline }`));
    const { status, errors } = await shop.judge(["run", "price", ...agent.args]);
    expect([status, errors, agent.calls()]).toEqual([2, ["environment"], ["price"]]);
  });

  test("includes a file that git cannot read, and the maker's files are kept", async () => {
    const agent = maker([PRICE_WORK], "[ $N = 1 ] && rm README.md && mkfifo README.md; pwd > $HERE/folder");
    const shop = await frozenShop();
    await shop.judge(["run", "price", ...agent.args]);
    const { found, out } = await shop.judge(["run", "--resume", ...agent.args]);
    expect([eventsOf(shop).at(-1).type, fs.existsSync(`${out}/handoff.md`)]).toEqual(["ended", true]);
    const folder = agent.read("folder").trim();
    expect(found("environment")[0].fix).toContain(folder);
    fs.rmSync(`${folder}/README.md`);
    writeFiles(folder, { "README.md": shop.read("README.md") });
    expect(done(await shop.judge(["run", "--resume", ...agent.args])).iterations).toBe(1);
  });

  test("includes a maker that does not start", async () => {
    const { status, found } = await (await frozenShop()).judge(["run", "price", "--maker", "no-such-agent"]);
    expect([status, found("environment")[0].message]).toEqual([2, expect.stringContaining("no-such-agent")]);
  });
});
