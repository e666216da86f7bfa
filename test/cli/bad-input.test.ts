import fs from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { newFolder } from "../support/folders.ts";
import { Repository, readRows } from "../support/repository.ts";
import { CONFIG, drafts, PRICE_WORK, priceFrozen, proposing } from "../support/shop.ts";

const conflicting = async () =>
  (await proposing(drafts, { "README.md": "ours" })).on("main").commit({ "README.md": "theirs" }).on("pr");
const editing = (change) => async () => (await drafts()).write(change);

describe.concurrent("bad input", () => {
  test.each([
    ["no repository", async () => new Repository(), ["gate"], /not in a git repository.*git init/s],
    ["no law", editing({ ".loop-cycle": null }), ["verify"], /there is no .loop-cycle\/loop.yml/],
    ["a broken loop.yml", editing({ [CONFIG]: "a: [" }), ["freeze"], /not valid YAML/],
    ["a list as a key", editing({ [CONFIG]: "a: !!pairs [[b]: c]" }), ["freeze"], /this cannot be a key/],
    ["a huge loop.yml", editing({ [CONFIG]: "#".repeat(11 << 20) }), ["freeze"], /limit of 10 MB/],
    [
      "a lock from the future",
      editing({ ".loop-cycle/locks/price.json": '{"version":2}' }),
      ["verify"],
      /Upgrade Gavel/,
    ],
    ["an unknown ref", drafts, ["gate", "--base", "mian"], /unknown ref.*Did you mean main/s],
    ["a ref that looks like a flag", drafts, ["gate", "--head=--all"], /unknown ref/],
    ["a conflict", conflicting, ["gate"], /conflicts.*README.md.*resolve/s],
    ["an unknown id", drafts, ["verify", "totl"], /Did you mean total/],
    ["a mistyped flag", drafts, ["gate", "--statik"], /Did you mean --static/],
    ["a mistyped command", drafts, ["freez"], /Did you mean freeze/],
    ["a mistyped flag that is required", drafts, ["amend", "price", "--becuase", "x"], /Did you mean --because/],
    ["an empty --out", drafts, ["gate", "--out", ""], /is empty/],
    ["no jobs", drafts, ["gate", "--jobs", "0"], /1 or more/],
    ["a shard out of range", drafts, ["gate", "--shard", "3/2"], /I from 1 to N/],
    ["an --out that is a file", drafts, ["gate", "--out", "README.md"], /cannot write/],
  ])("%s gets the cause and the fix, and leaves nothing behind", async (_, make, args, words) => {
    const repository = await make();
    const env = { TMPDIR: newFolder() };
    const [plain, json] = [await repository.cli(args, { env }), await repository.cli([...args, "--json"], { env })];
    expect([plain.status, json.status, JSON.parse(json.stdout).verdict]).toEqual([2, 2, "error"]);
    expect(plain.stdout + plain.stderr).toMatch(words);
    expect(plain.stdout + plain.stderr).not.toMatch(/^\s+at /m);
    expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
  });

  test("an error replaces the last run's pass", async () => {
    const repository = await drafts();
    const verdict = () => JSON.parse(repository.read(".git/gavel/gate/report.json")).verdict;
    await repository.cli(["gate"]);
    expect(verdict()).toBe("pass");
    await repository.cli(["gate", "--base", "nowhere"]);
    expect(verdict()).toBe("error");
    await repository.cli(["gate", "--out", ".git/gavel/gate", "--jobs", "0"]);
    expect(fs.readdirSync(repository.path(".git/gavel/gate"))).toEqual([]);
  });

  test("a refused command is not called a run that stopped, or of low confidence", async () => {
    const { stderr } = await new Repository().cli(["check", "--nope"]);
    expect(stderr).toMatch(/See: gavel check --help\n\nERROR {2}gavel check · could not judge · 1 error\n$/);
  });

  test("asking for help is none", async () => expect((await new Repository().cli(["help", "gate"])).status).toBe(0));
});

describe.concurrent.skipIf(process.platform === "win32")("a run that is stopped", () => {
  async function stoppedBy(signal) {
    const [out, env, pidFile] = [newFolder(), { TMPDIR: newFolder() }, path.join(newFolder(), "pid")];
    const hang = `echo $$ > ${pidFile}.new; mv ${pidFile}.new ${pidFile}; exec sleep 60\n`;
    const repository = await proposing(priceFrozen, { ...PRICE_WORK, "src/price.sh": hang });
    const { child, done } = repository.start(["gate", "--sandbox", "off", "--out", out], { env });
    const pid = await vi.waitFor(() => Number(fs.readFileSync(pidFile, "utf8")), { timeout: 60_000 });
    child.kill(signal);
    return { ...(await done), repository, out, env, pid };
  }
  const isRunning = (pid) => {
    try {
      return process.kill(pid, 0) && !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  };

  test.each(["SIGINT", "SIGTERM"])("by %s writes the ledger so far, and cleans up", async (signal) => {
    const { status, out, env, pid } = await stoppedBy(signal);
    const names = readRows(path.join(out, "ledger.jsonl")).map((row) => row.check_name);
    expect([status, names[0], names.at(-1)]).toEqual([2, "plan", "stopped"]);
    expect([fs.readdirSync(env.TMPDIR), isRunning(pid)]).toEqual([[], false]);
  });

  test("by SIGKILL leaves no report, and the next run clears its folder away", async () => {
    const { repository, out, env, pid } = await stoppedBy("SIGKILL");
    if (isRunning(pid)) process.kill(pid);
    const results = fs.readdirSync(out).filter((name) => !name.startsWith(".gavel-claim-"));
    expect([results, fs.readdirSync(env.TMPDIR).length]).toEqual([["ledger.jsonl"], 1]);
    await repository.cli(["gate", "--static"], { env });
    expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
  });
});
