import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { isAlive } from "../../src/core/scratch.ts";
import { readLog } from "../../src/loop/state/event-log.ts";
import { progressOf } from "../../src/loop/state/progress.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { refusalOf } from "../support/refusal.ts";
import { PRICE_WORK } from "../support/shop.ts";
import { done, eventsOf, FINISH, frozenShop, halted, independent, logFile, maker, until } from "./support.ts";

const isRunning = (pid) =>
  isAlive(pid) && !/\) Z /.test(fs.existsSync(`/proc/${pid}/stat`) ? fs.readFileSync(`/proc/${pid}/stat`, "utf8") : "");

describe.concurrent("a run that is killed", () => {
  // Set-up is part of every step but the maker's own, so it can hold a run at the event that the test names.
  test.for(["freezing", "preparing", "attempt-started", "attempt-ended", "chain"])(
    "after the event %s is resumed with nothing lost or done twice",
    async (type) => {
      const signs = newFolder();
      const hold = `if [ ! -e ${signs}/held ] && tail -n 1 $(cat ${signs}/runs)/*/events.jsonl | grep -q '"type":"${type}"'
then echo $$ > ${signs}/pid; mv ${signs}/pid ${signs}/held; sleep 3; fi\n`;
      const project = independent(["a"], `setup: { run: sh ${signs}/hold.sh }\n`);
      writeFiles(signs, { "hold.sh": hold, runs: project.path(".git/gavel/runs") });
      const agent = maker([], `${FINISH}\necho '{"tokens": 7}' > $GAVEL_USAGE\nsh ${signs}/hold.sh`);
      const { child, done: ended } = project.start(["run", ...agent.args]);
      await until(() => fs.existsSync(`${signs}/held`));
      child.kill("SIGKILL");
      await ended;
      const before = eventsOf(project);
      expect(before.at(-1).type).toBe(type);
      fs.appendFileSync(logFile(project), '{"seq":99,"type":"ru');

      const loop = done(await project.judge(["run", "--resume", ...agent.args]));
      expect([loop.iterations, loop.tokens, agent.calls()]).toEqual([1, 7, ["a"]]);
      expect(project.git("log", "--format=%s", `main..${loop.branch}`)).toBe("Finish a: A file\nFreeze a");
      const events = eventsOf(project);
      expect(events.slice(0, before.length)).toEqual(before);
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
      expect(events[before.length].elapsed_ms).toBeGreaterThan(before.at(-1).elapsed_ms);
      expect(events.filter(({ folder }) => folder && fs.existsSync(folder))).toEqual([]);
    },
  );

  test("between recording a commit and moving the branch has the branch moved", async () => {
    const project = independent(["a"]);
    const agent = maker([], FINISH);
    const { branch } = done(await project.judge(["run", ...agent.args]));
    const tip = project.id(branch);
    const events = eventsOf(project).slice(0, -2);
    fs.writeFileSync(logFile(project), events.map((event) => `${JSON.stringify(event)}\n`).join(""));
    project.git("branch", "--force", branch, `${branch}~`);
    expect(done(await project.judge(["run", "--resume", ...agent.args])).branch).toBe(branch);
    expect([project.id(branch), agent.calls()]).toEqual([tip, ["a"]]);
  });

  test.runIf(process.platform === "linux")(
    "leaves no maker running, and its iteration and time stay spent",
    async () => {
      const shop = await frozenShop();
      const crash = "setsid sleep 30 & echo $! > $HERE/stray; echo $$ > $HERE/pid; sleep 1.2; kill -9 $PPID; sleep 30";
      const agent = maker([{}, PRICE_WORK], `if [ $N = 1 ]; then ${crash}; fi`);
      await shop.cli(["run", "price", ...agent.args]);
      await until(() => !isRunning(Number(agent.read("pid"))));
      expect(JSON.parse((await shop.cli(["watch", "--json"])).stdout).state).toBe("crashed");
      expect(done(await shop.judge(["run", "--resume", ...agent.args])).iterations).toBe(2);
      expect(isRunning(Number(agent.read("stray")))).toBe(false);
      const at = (type) => eventsOf(shop).find((event) => event.type === type).elapsed_ms;
      expect(at("resumed") - at("attempt-started")).toBeGreaterThanOrEqual(1000);
    },
  );
});

test.concurrent("a live run can be watched, cannot be taken, and is cancelled cleanly", async () => {
  const shop = await frozenShop();
  const agent = maker([PRICE_WORK], "echo $$ > $HERE/id; mv $HERE/id $HERE/pid; sleep 30");
  const { child, done: ended } = shop.start(["run", "price", ...agent.args]);
  await until(() => agent.has("pid"));
  const watching = shop.start(["watch"]);
  expect((await shop.judge(["run", "--resume", ...agent.args])).found("environment")[0].message).toContain(
    `process ${child.pid}`,
  );
  expect((await shop.cli(["run", ...agent.args])).status).toBe(2);

  child.kill("SIGINT");
  const { status, stdout, stderr } = await ended;
  const out = shop.path(".git/gavel/run");
  const report = JSON.parse(fs.readFileSync(path.join(out, "report.json"), "utf8"));
  expect(halted({ status, stdout, report, out }, "cancelled")).toContain("+price()");
  expect(isRunning(Number(agent.read("pid")))).toBe(false);
  expect((await watching.done).stdout).toBe(stderr);
  expect(stderr).toMatch(/started.*the maker is at work.*cut off.*ended: cancelled\n$/s);

  expect((await shop.cli(["run", "--resume", ...agent.args])).status).toBe(0);
  expect([agent.calls(), fs.readdirSync(out).sort()]).toEqual([
    ["price"],
    ["ledger.jsonl", "report.json", "summary.md"],
  ]);
});

describe("the event log", () => {
  // As the first release wrote it. It must always open.
  const FORMAT_1 = [
    '{"seq":1,"ts":"2026-12-25T08:00:00.000Z","elapsed_ms":1,"type":"started","format":1,"base":"b","named":[],"order":[{"id":"a","draft":true,"irreversible":false,"after":[]}],"branch":"gavel-run/1-abcdef","bounds":{"iterations":3},"maker":"true","reviewed":[],"uncommitted":0}',
    '{"seq":2,"ts":"2026-12-25T08:00:01.000Z","elapsed_ms":2,"type":"frozen","checkpoint":"a","finished":false,"landed":{"commit":"c","branch":"gavel-run/1-abcdef"}}',
    '{"seq":3,"ts":"2026-12-25T08:00:02.000Z","elapsed_ms":3,"type":"preparing","checkpoint":"a","folder":"/tmp/gavel-maker-0123456789ab","marker":"m"}',
    '{"seq":4,"ts":"2026-12-25T08:00:03.000Z","elapsed_ms":4,"type":"attempt-started","checkpoint":"a","attempt":1,"base":"c"}',
    '{"seq":5,"ts":"2026-12-25T08:00:04.000Z","elapsed_ms":5,"type":"attempt-ended","checkpoint":"a","attempt":1,"exit_code":0,"tokens":7,"interrupted":false,"changed":true,"forbidden":[]}',
    '{"seq":6,"ts":"2026-12-25T08:00:05.000Z","elapsed_ms":6,"type":"ruled","checkpoint":"a","attempt":1,"outcome":"fail","signature":"s","findings":[],"feedback":"","undo":[]}',
    '{"seq":7,"ts":"2026-12-25T08:00:06.000Z","elapsed_ms":7,"type":"ended","stopped":"cancelled"}',
  ];
  const logWith = (lines) => readLog(writeFiles(newFolder(), { "events.jsonl": `${lines.join("\n")}\n` }));

  test("of format 1 opens, past events of a kind that it does not know", () => {
    const { events } = logWith([...FORMAT_1, '{"seq":8,"elapsed_ms":8,"type":"novel"}']);
    expect(progressOf(events)).toMatchObject({ tip: "c", attempts: 1, tokens: 7, checkpoints: [{ stage: "attempt" }] });
  });

  test.for([
    ["newer", FORMAT_1.with(0, FORMAT_1[0].replace('"format":1', '"format":2'))],
    ["damaged", FORMAT_1.toSpliced(3, 1)],
    ["damaged", FORMAT_1.with(4, FORMAT_1[4].replace('"tokens":7,', ""))],
  ])("is refused when it is %s (%#)", async ([why, lines]) => {
    expect((await refusalOf(() => logWith(lines)))[0].message).toContain(why);
  });
});
