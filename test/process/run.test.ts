import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { Capture } from "../../src/process/capture.ts";
import { descendantsByPs } from "../../src/process/process-tree.ts";
import { run } from "../../src/process/run.ts";
import { shellArgv } from "../../src/process/shell.ts";
import { newFolder } from "../support/folders.ts";

const linux = process.platform === "linux";
const options = (extra) => ({ cwd: newFolder(), env: { PATH: process.env.PATH }, ...extra });
const sh = (script, command = {}, extra = {}) =>
  run({ argv: shellArgv(script), timeoutSeconds: 30, ...command }, options(extra));
const isRunning = (pid) => fs.existsSync(`/proc/${pid}`) && !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));

describe("run", () => {
  it("gives arguments, variables and input as they are", async () => {
    const argv = shellArgv('printf "%s|" "$@" "$A" "$B"; cat /dev/stdin > /dev/stderr; exit 3', ["a b", "", "$(x)*"]);
    const command = { argv, env: { B: "b" }, stdin: "é\n" };
    expect(await sh("", command, { env: { PATH: process.env.PATH, A: "a" } })).toMatchObject({
      exitCode: 3,
      timedOut: false,
      stdout: { text: "a b||$(x)*|a|b|", cut: false },
      stderr: { text: "é\n" },
    });
  });

  it("tells a signal, a missing program and a file that is no program as a shell would", async () => {
    expect((await sh("kill -TERM $$")).exitCode).toBe(143);
    expect(await sh("", { argv: ["no-such"] })).toMatchObject({
      exitCode: 127,
      stderr: { text: "no-such: not found\n" },
    });
    expect((await sh("", { argv: [newFolder()] })).exitCode).toBe(126);
  });

  it("refuses arguments that no program can take", async () => {
    await expect(sh("echo \0")).rejects.toThrow(/NUL/);
    await expect(sh(`: ${"x".repeat(3_000_000)}`)).rejects.toThrow(/too long/);
  });

  it("waits for a command whose time limit is years", async () => {
    expect((await sh("sleep 0.05", { timeoutSeconds: 1e9 })).exitCode).toBe(0);
  });

  it("keeps the two ends of a flood, and shows all of it to onOutput", async () => {
    let seen = 0;
    const onOutput = (chunk) => {
      seen += chunk.length;
    };
    const { stdout } = await sh("printf first; head -c 200000000 /dev/zero; printf last!", { keepBytes: 10, onOutput });
    expect([stdout, seen]).toEqual([{ text: "first\n…\nlast!", cut: true }, 200_000_010]);
  });

  it("stops the command when onOutput throws", async () => {
    const onOutput = () => {
      throw new Error("cannot read");
    };
    await expect(sh("echo; sleep 300", { onOutput, timeoutSeconds: 300 })).rejects.toThrow("cannot read");
  });

  it("does not take a later command for the child of one that had closed its output", async () => {
    const cwd = newFolder();
    const early = sh("exec >&- 2>&-; touch closed; until [ -e started ]; do sleep 0.01; done", {}, { cwd });
    await vi.waitFor(() => fs.statSync(`${cwd}/closed`), { timeout: 30_000 });
    const late = sh("touch started; until [ -e ended ]; do sleep 0.01; done", {}, { cwd });
    await early;
    fs.writeFileSync(`${cwd}/ended`, "");
    expect((await late).exitCode).toBe(0);
  });

  it.skipIf(!linux)("mixes up no output, and leaves no file or descriptor", async () => {
    const scratch = newFolder();
    const numbers = Array.from({ length: 12 }, (_, index) => `${index}`);
    const round = async () => {
      await sh("", { argv: ["no-such"] }, { scratch });
      const endings = await Promise.all(numbers.map((stdin) => sh("cat", { stdin }, { scratch })));
      expect(endings.map(({ stdout }) => stdout.text)).toEqual(numbers);
      return fs.readdirSync("/proc/self/fd").length;
    };
    await round();
    expect(await round()).toBe(await round());
    expect(fs.readdirSync(scratch)).toEqual([]);
  });
});

describe.skipIf(!linux)("nothing is left running", () => {
  const CHILD = `sh -c 'echo $$ > pid; exec sleep 60'`;
  const strays = {
    "in the background": `${CHILD} &`,
    "in a session of its own": `(setsid ${CHILD} >/dev/null 2>&1 &);`,
    "with no environment, holding the pipe": `(env -i setsid ${CHILD} &);`,
    "with no environment, in a group of its own": `bash -c "set -m; env -i \\$0 \\"\\$@\\" >/dev/null 2>&1 &" ${CHILD};`,
  };
  for (const [name, stray] of Object.entries(strays)) {
    const script = `${stray} until [ -s pid ]; do sleep 0.01; done; cat pid`;

    it(`after an exit: a child ${name}`, async () => {
      const { exitCode, stdout } = await sh(script);
      expect([exitCode, stdout.text]).toEqual([0, expect.stringMatching(/^\d+\n$/)]);
      expect(isRunning(Number(stdout.text))).toBe(false);
    });

    it(`after a cancel: a child ${name}`, async () => {
      const controller = new AbortController();
      const onOutput = (chunk) => controller.abort(Number(chunk));
      const pid = await sh(`${script}; sleep 60`, { onOutput }, { signal: controller.signal }).catch(
        (reason) => reason,
      );
      expect(pid).toBeGreaterThan(0);
      expect(isRunning(pid)).toBe(false);
    });
  }

  it("after a time-out: a child that is tied only to its parent and ignores SIGTERM", async () => {
    const script = `trap "" TERM; env -i setsid sleep 60 >/dev/null 2>&1 & echo $!; wait`;
    const ending = await sh(script, { timeoutSeconds: 0.7 });
    expect(ending).toMatchObject({
      exitCode: null,
      timedOut: true,
      stdout: { text: expect.stringMatching(/^\d+\n$/) },
    });
    expect(isRunning(Number(ending.stdout.text))).toBe(false);
  });
});

it.skipIf(!fs.existsSync("/bin/ps"))("finds a command's descendants without /proc", async () => {
  const controller = new AbortController();
  const onOutput = (chunk) => {
    const pids = `${chunk}`.split(" ").map(Number);
    controller.abort({ pids, found: descendantsByPs(pids[0]) });
  };
  const script = `sh -c 'sleep 60 & echo $PPID $$ $!; wait' & wait`;
  const { pids, found } = await sh(script, { onOutput }, { signal: controller.signal }).catch((reason) => reason);
  expect(pids).toHaveLength(3);
  expect(found).toEqual(pids);
});

it("captures the same text however the stream is split", () => {
  const property = fc.property(fc.array(fc.string()), fc.integer({ min: 2, max: 40 }), (chunks, keep) => {
    const capture = new Capture(keep);
    for (const chunk of chunks) capture.add(Buffer.from(chunk));
    const all = chunks.join("");
    const cut = all.length > keep;
    const text = cut ? `${all.slice(0, Math.ceil(keep / 2))}\n…\n${all.slice(-Math.floor(keep / 2))}` : all;
    expect(capture.output()).toEqual({ text, cut });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
