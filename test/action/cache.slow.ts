// GAVEL_TEST_CACHE_ACTION may name a checkout of actions/cache, which then runs against act's own cache server.
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { removeTree } from "../../src/core/scratch.ts";
import { CACHE_WORKFLOW, GATE_WORKFLOW } from "../../src/setup/init/workflows.ts";
import { newFolder } from "../support/folders.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { Repository } from "../support/repository.ts";
import { CONFIG } from "../support/shop.ts";
import { act, copyStep, LOCAL_ACTION, skipWithoutAct } from "./act.ts";
import { PLACEHOLDER } from "./workflows.ts";

const REAL_ACTION = process.env.GAVEL_TEST_CACHE_ACTION;

/** Like actions/cache, it restores the key or else the newest with a prefix, and never replaces what a key holds. */
function cacheStandIn(store) {
  const manifest = (more) =>
    stringify({ name: "Cache", inputs: { path: {}, key: {}, "restore-keys": {} }, runs: { using: "node24", ...more } });
  const head = `const fs = require("node:fs");
const tar = (...args) => require("node:child_process").execFileSync("tar", args, { cwd: process.env.HOME });
const { INPUT_PATH: folder, INPUT_KEY: key, "INPUT_RESTORE-KEYS": prefix } = process.env;
process.chdir(${JSON.stringify(store)});
const keys = fs.readdirSync(".").sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
`;
  const restore = `${head}const found = keys.includes(key) ? key : keys.find((one) => one.startsWith(prefix));
if (found) tar("-xf", fs.realpathSync(found)), console.log("Cache restored from key: " + found);`;
  const save = `${head}if (!keys.includes(key))
  tar("--posix", "-cf", process.cwd() + "/" + key, folder.replace("~/", "")), console.log("Cache saved with key: " + key);`;
  return {
    ".actions/cache/action.yml": manifest({ main: "restore.cjs", post: "save.cjs", "post-if": "success()" }),
    ".actions/cache/restore.cjs": restore,
    ".actions/cache/save.cjs": save,
    ".actions/cache/restore/action.yml": manifest({ main: "../restore.cjs" }),
  };
}

/** A generated workflow with local actions, less the steps that install the sandbox and the toolchain. */
const withLocalActions = (checkout) => (text) => {
  const workflow = parse(text);
  for (const job of Object.values(workflow.jobs)) {
    job.steps = job.steps.flatMap(({ uses = "", ...step }) => {
      if (uses.startsWith("actions/checkout@")) return copyStep(checkout);
      if (uses.startsWith("actions/cache")) return { ...step, uses: `./.${uses.split("@")[0]}` };
      return uses === PLACEHOLDER ? { ...step, uses: LOCAL_ACTION } : [];
    });
  }
  return stringify(workflow);
};

it("a push warms the cache, and a pull request restores it and saves nothing", async (context) => {
  skipWithoutAct(context);
  const hosted = Repository.with({
    "package.json": '{"scripts":{"test":"node --test"}}',
    "install.sh": "mkdir deps; od -An -N8 -tx8 /dev/urandom > deps/stamp\n",
    "a.test.js": 'require("node:test")("is installed", () => void require("node:fs").readFileSync("deps/stamp"));\n',
  });
  expect((await hosted.cli(["init"])).status).toBe(0);
  hosted.commit({
    [CONFIG]: `version: 1
goal: Keep
setup: { run: sh install.sh, inputs: [install.sh], outputs: [deps], cache: true }
suites:
  unit: { run: npm test, scope: ["**"], mutants: 0 }
`,
  });
  hosted.on("pr").commit({ "a.txt": "a" }).on("main");
  const github = (await StandIn.start(context, hosted)).open();
  const [HOME, store] = [newFolder(), newFolder()];

  /** Each job starts with no cache folder, as on a new runner. `stamps` tell which runs of set-up it ends with. */
  const job = async (event) => {
    const checkout = github.checkout(event.sha);
    checkout.write({ [GATE_WORKFLOW]: withLocalActions(checkout), [CACHE_WORKFLOW]: withLocalActions(checkout) });
    if (REAL_ACTION) fs.cpSync(REAL_ACTION, checkout.path(".actions/cache"), { recursive: true });
    else checkout.write(cacheStandIn(store));
    const flags = REAL_ACTION ? ["--cache-server-path", store] : undefined;
    const { status, stdout, stderr } = await act(github, event, checkout, { flags, env: { HOME } });
    expect(status, stdout + stderr).toBe(0);
    const outputs = path.join(HOME, ".cache/gavel/outputs");
    const stamps = fs.readdirSync(outputs).map((key) => fs.readFileSync(`${outputs}/${key}/work/deps/stamp`, "utf8"));
    removeTree(path.dirname(outputs));
    // act's server gives keys back in lower case.
    const keyIn = (words) => new RegExp(`Cache ${words} key: ([\\w-]+)`).exec(stdout)?.[1].toLowerCase();
    return { stamps, restored: keyIn("restored from"), saved: keyIn("saved with") };
  };
  const push = () => job(github.commitEvent("push", "main", { ref: "refs/heads/main", after: hosted.id("main") }));
  const keyOfMain = () => `gavel-linux-${hosted.id("main")}`;

  const cold = await job(github.pullEvent());
  expect(cold).toEqual({ stamps: [expect.any(String)] });

  const first = keyOfMain();
  const { stamps, ...keys } = await push();
  expect(keys).toEqual({ saved: first });
  expect(stamps).not.toEqual(cold.stamps);
  expect(await job(github.pullEvent())).toEqual({ stamps, restored: first });
  expect(github.checkRuns).toMatchObject([{ conclusion: "success" }, { conclusion: "success" }]);

  hosted.commit({ "b.txt": "b" });
  expect(await push()).toEqual({ stamps, restored: first, saved: keyOfMain() });
});
