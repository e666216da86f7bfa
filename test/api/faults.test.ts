import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { bundled } from "../support/bundle.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { runAction } from "../support/github/runner.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { start } from "../support/repository.ts";
import { PRICE_WORK, priceDone, priceFrozen, proposing } from "../support/shop.ts";

const SECRET = "hunter2-hunter2";

/** An environment in which Node runs `code` before Gavel. */
function preloading(code) {
  const file = path.join(writeFiles(newFolder(), { "preload.cjs": code }), "preload.cjs");
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}`, TMPDIR: newFolder() };
}

/** Node throws something that Gavel does not expect, once Gavel lists a tree. */
const buggy = (more) => ({
  ...preloading(`const processes = require("node:child_process");
    const { spawn } = processes;
    processes.spawn = (program, args, options) => {
      if (!args.includes("ls-tree")) return spawn(program, args, options);
      const cause = new RangeError("inner " + process.env.SHOP_TOKEN + "\\n::error::forged");
      throw (cause.cause = new TypeError("outer", { cause }));
    };`),
  SHOP_TOKEN: SECRET,
  ...more,
});

const STACK = /TypeError: outer\n +at .*\btryGit\b.*\nCaused by: RangeError: inner \*\*\*\n/s;

function stackFileOf({ verdict, findings }) {
  expect(verdict).toBe("error");
  expect(findings[0]).toMatchObject({ code: "environment", message: "outer" });
  const [, file] = /^This is a bug in Gavel\..* The stack is in (.+)$/.exec(findings[0].fix);
  expect(fs.readFileSync(file, "utf8")).toMatch(STACK);
  expect(fs.readFileSync(file, "utf8")).not.toContain(SECRET);
  return file;
}

describe("a bug in Gavel", () => {
  test.each(["gate", "reproduce"])("leaves its stack in the --out of %s, until the next run", async (command) => {
    const repository = await priceDone();
    const { status, stderr, report, out } = await repository.judge([command], { env: buggy({ GAVEL_DEBUG: "0" }) });
    expect(status).toBe(2);
    expect(stderr).toBe("");
    expect(stackFileOf(report)).toBe(path.join(out, "bug.txt"));
    await repository.cli([command, "--out", out]);
    expect(fs.existsSync(path.join(out, "bug.txt"))).toBe(false);
  });

  test.each([
    ["gate", "GAVEL_DEBUG"],
    ["status", "RUNNER_DEBUG"],
  ])("is printed by %s under %s", async (command, variable) => {
    const { stdout, stderr } = await (await priceDone()).cli([command, "--json"], { env: buggy({ [variable]: "1" }) });
    stackFileOf(JSON.parse(stdout));
    expect(stderr).toMatch(STACK);
    expect(stderr).not.toMatch(/^::error/m);
  });

  test("is in the Action's log only with debug logging", async (context) => {
    const github = (await StandIn.start(context, await proposing(priceFrozen, PRICE_WORK))).open();
    const quiet = await runAction(github, github.pullEvent(), {}, { env: buggy() });
    expect(stackFileOf(quiet.report)).toBe(path.join(path.dirname(quiet.outputs.report), "bug.txt"));
    expect(quiet.stdout).not.toContain("TypeError");
    const debugged = await runAction(github, github.pullEvent(), {}, { env: buggy({ RUNNER_DEBUG: "1" }) });
    expect(debugged.status).toBe(1);
    expect(debugged.stdout).toMatch(STACK);
  });

  test("is not printed by the library, whose finding names the file", async () => {
    const script = `require(process.argv[1]).gate().then((report) => console.log(JSON.stringify(report)))`;
    const options = { cwd: (await priceDone()).root, env: buggy({ GAVEL_DEBUG: "1" }) };
    const { stdout, stderr } = await start(process.execPath, ["-e", script, bundled("index.js")], options).done;
    stackFileOf(JSON.parse(stdout));
    expect(stderr).toBe("");
  });

  test("is not what a refusal is", async () => {
    const { stderr, out, errors } = await (await priceDone()).judge(["verify", "prize"], { env: { GAVEL_DEBUG: "1" } });
    expect(errors).toEqual(["invalid"]);
    expect(stderr).toBe("");
    expect(fs.readdirSync(out).sort()).toEqual(["ledger.jsonl", "report.json", "summary.md"]);
  });
});

describe("the version of Node", () => {
  const on = (version, entry) => {
    const env = preloading(`Object.defineProperty(process.versions, "node", { value: "${version}" });`);
    return start(process.execPath, [bundled(entry), "--version"], { cwd: newFolder(), env }).done;
  };

  test.each([
    ["cli.js", "20.18.3", 2, "stderr"],
    ["cli.js", "22.2.0", 2, "stderr"],
    ["action.js", "20.9.0", 1, "stdout"],
    ["index.js", "18.20.8", 1, "stderr"],
  ])("%s refuses %s", async (entry, version, status, stream) => {
    const result = await on(version, entry);
    expect(result[stream]).toContain(`Node ${version} is too old for Gavel. Install Node 22.3 or later`);
    expect(result.status).toBe(status);
  });

  test.each([...manifest.engines.node.match(/\d+\.\d+/g).map((least) => `${least}.0`), "24.0.0"])(
    "%s will do",
    async (version) =>
      expect(await on(version, "cli.js")).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" }),
  );
});
