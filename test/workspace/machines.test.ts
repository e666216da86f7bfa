import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { bundled } from "../support/bundle.ts";
import { newFolder } from "../support/folders.ts";
import { Repository, TEST_ENV } from "../support/repository.ts";
import { hasSandbox, works } from "./support.ts";

const NOBODY = { uid: 65534, gid: 65534 };

/** A checkpoint that is done, and whose verifier is `script`. */
function project(script, top = "") {
  const checkpoint = (id) => ({
    [`.loop-cycle/contracts/${id}.spec.md`]: "Anything.\n",
    [`.loop-cycle/contracts/${id}.schema.json`]: '{ "type": "object" }',
    [`.loop-cycle/contracts/${id}.artifacts.md`]: "- `src/a`\n",
    [`.loop-cycle/contracts/${id}.verify.sh`]: `set -e\n${script}\necho 'ok - holds'; echo 1..1\n`,
    [`.loop-cycle/state/${id}.json`]: "{}",
  });
  const entry = "{ deliverable: A file, scope: [src], adopted: true }";
  return Repository.with({
    ".loop-cycle/loop.yml": `version: 1\ngoal: Test\n${top}\ncheckpoints:\n  one: ${entry}\n  two: ${entry}\n`,
    ...checkpoint("one"),
    ...checkpoint("two"),
    "src/a": "a",
  });
}

const VERIFY = ["verify", "one", "two", "--json", "--jobs", "1", "--sandbox"];

/** Anyone else already runs all the tests as such a user. */
const canSwitch = process.getuid?.() === 0 && spawnSync(process.execPath, ["-v"], NOBODY).status === 0;

describe.skipIf(!canSwitch || !hasSandbox)("a user other than root", () => {
  const script = `test "$(id -u) $(cat src/a deps/locked/b)" = "${NOBODY.uid} ab"
    test ! -e made; mkdir -p made/in "$HOME/in"; chmod 0 made/in made "$HOME/in" src/a src /dev/stdout`;
  const setup = "setup: { run: 'mkdir -p deps/locked; printf b > deps/locked/b; chmod 555 deps/locked' }";

  it.each(["required", "off"])("gets cold runs although the work locks its files, with --sandbox %s", (sandbox) => {
    // The folder of the other tests is root's alone.
    const dir = fs.mkdtempSync(path.join(os.tmpdir(), "gavel-account-"));
    onTestFinished(() => fs.rmSync(dir, { recursive: true }));
    fs.cpSync(project(script, setup).root, `${dir}/repository`, { recursive: true });
    fs.cpSync(path.dirname(bundled("cli.js")), `${dir}/dist`, { recursive: true });
    fs.mkdirSync(`${dir}/tmp`);
    execFileSync("chown", ["-R", `${NOBODY.uid}:${NOBODY.gid}`, dir]);
    const env = { PATH: TEST_ENV.PATH, HOME: "/nonexistent", TMPDIR: `${dir}/tmp` };
    const options = { ...NOBODY, cwd: `${dir}/repository`, env, encoding: "utf8" };
    const { stdout, stderr } = spawnSync(process.execPath, [`${dir}/dist/cli.js`, ...VERIFY, sandbox], options);
    expect(JSON.parse(stdout || JSON.stringify(stderr))).toMatchObject({ verdict: "pass", findings: [] });
    expect(fs.readdirSync(`${dir}/tmp`)).toEqual([]);
  });
});

const PRIVATE_MOUNTS = ["--user", "--map-root-user", "--mount"];

it.skipIf(!hasSandbox || !works("unshare", ...PRIVATE_MOUNTS, "true")).each(["required", "off"])(
  "tells a full disk from a failed verifier, with --sandbox %s",
  (sandbox) => {
    const env = { ...TEST_ENV, TMPDIR: newFolder() };
    const small = ["sh", "-c", 'mount -t tmpfs -o size=8m tmpfs "$TMPDIR" && exec "$@"', "sh"];
    const args = [...PRIVATE_MOUNTS, ...small, process.execPath, bundled("cli.js"), ...VERIFY, sandbox];
    const { stdout } = spawnSync("unshare", args, { cwd: project("head -c 9000000 /dev/zero > big").root, env });
    const { verdict, findings } = JSON.parse(stdout);
    expect([verdict, findings[0]]).toMatchObject(["error", { code: "environment", message: "the disk is full" }]);
  },
);
