import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { outsidePath } from "../../src/process/mounts.ts";
import { sandboxMounts } from "../../src/workspace/sandbox-mounts.ts";
import { findToolchains } from "../../src/workspace/toolchains.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository, TEST_ENV } from "../support/repository.ts";
import { BWRAP, hasSandbox, NO_UNSHARE, open, printed, SANDBOXED, setupOf, sh } from "./support.ts";

const repository = Repository.with({ a: "a" });
const existing = (files) => `for f in ${files.join(" ")}; do if [ -e "$f" ]; then cat "$f" 2>/dev/null; fi; done; true`;

async function listen(address) {
  const server = net.createServer((socket) => socket.end()).listen(address);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return server.address();
}

const connect = (address) =>
  `node -e 'net.connect(${address}).on("connect", () => console.log("open")).on("error", () => console.log("shut"))'`;

const processesNamed = (word) =>
  fs.readdirSync("/proc").flatMap((pid) => {
    try {
      const line = fs.readFileSync(`/proc/${pid}/cmdline`, "utf8");
      return line.includes(word) ? [line] : [];
    } catch {
      return [];
    }
  });

describe.skipIf(!hasSandbox)("the sandbox", () => {
  it("has the network only for set-up or on request, and always a loopback of its own", async () => {
    const { port } = await listen({ host: "127.0.0.1", port: 0 });
    const { output } = await open(repository, SANDBOXED);
    const script = connect(`${port}, "127.0.0.1"`);
    expect(await output(`cat seen; ${script}`, { setup: setupOf(`${script} > seen`) })).toBe("open\nshut");
    expect(await output(script, { network: true })).toBe("open");
    const own = `net.createServer(() => process.exit(0)).listen(${port}, "127.0.0.1", () => net.connect(${port}, "127.0.0.1"))`;
    expect(await output(`node -e '${own}' && echo reached`)).toBe("reached");
  });

  it("shows a toolchain, and no credential, checkout, socket or temporary file around it", async () => {
    const prefix = writeFiles(newFolder(), { "bin/tool": "", "lib/data": "shown", "runner/token": "secret" });
    const home = writeFiles(newFolder(), {
      ".cargo/bin/cargo": "",
      ".cargo/credentials.toml": "secret",
      ".local/bin/tool": "",
      ".local/lib/data": "",
      ".local/share/keyring": "secret",
      ".ssh/id": "secret",
      ".npmrc": "secret",
    });
    const checkout = new Repository(path.join(prefix, "checkout"));
    fs.cpSync(repository.root, checkout.root, { recursive: true });
    const scratch = writeFiles(path.join(prefix, "scratch"), { other: "secret" });
    const socket = await listen(path.join(home, "agent"));
    const PATH = [`${prefix}/bin`, `${home}/.cargo/bin`, `${home}/.local/bin`, home, "/", TEST_ENV.PATH].join(":");
    const env = { PATH, HOME: home, RUNNER_TEMP: `${prefix}/runner` };
    const { output, store } = await open(checkout, { ...SANDBOXED, env, scratch });
    const inHome = [".cargo/credentials.toml", ".local/share/keyring", ".ssh/id", ".npmrc"].map((f) => `${home}/${f}`);
    const inPrefix = ["lib/data", "runner/token", "checkout/a", "scratch/other"].map((file) => `${prefix}/${file}`);
    const script = `${existing([...inHome, ...inPrefix, `${store.dir}/HEAD`])}; ls ${home}/.cargo/bin`;
    expect(await output(`${script}; ${connect(`"${socket}"`)}`, { network: true })).toBe("showncargo\nshut");
  });

  for (const mode of [SANDBOXED, NO_UNSHARE]) {
    it(`has no capability, no open file of Gavel's, and a read-only system, as ${mode.name}`, async () => {
      const tools = writeFiles(newFolder(), { tool: "" });
      const { output } = await open(repository, {
        ...mode,
        env: mode.shims ? {} : { PATH: `${tools}:${TEST_ENV.PATH}` },
      });
      const script = `grep -E '^(Cap(Prm|Eff)|NoNewPrivs)' /proc/self/status | cut -f2; id -u
        for fd in /proc/$$/fd/*; do if [ -e $fd -a ! -c $fd ]; then basename $fd; fi; done
        for folder in / /usr /etc /var /proc/sys/kernel/core_pattern ${tools}/tool; do if test -w $folder; then echo $folder; fi; done`;
      const none = "0".repeat(16);
      expect((await output(script)).split("\n")).toEqual([none, none, "1", `${process.getuid()}`, "1", "2"]);
    });
  }

  it("gives variables to the command alone, and puts them in no argument list", async () => {
    const { use } = await open(repository, { ...SANDBOXED, env: { SHARED: "passed-canary", OTHER: "own-canary" } });
    const lists = [];
    const onOutput = () => lists.push(...processesNamed("--args"));
    const script = "echo $SHARED; cat /proc/1/environ /proc/1/cmdline 2>/dev/null | grep -ac 'cana[r]y'; sleep 0.2";
    const { stdout } = await use((workspace) => sh(workspace, script, { onOutput }), { env: { pass: ["SHARED"] } });
    expect(stdout.text).toBe("passed-canary\n0\n");
    expect(lists.length).toBeGreaterThan(0);
    expect(lists.join()).not.toContain("passed-canary");

    const body = (workspace) => workspace.run({ argv: ["true"], timeoutSeconds: 30 });
    const { stderr } = await use(body, { env: { set: { LD_PRELOAD: "absent.so" } } });
    expect(stderr.text.match(/absent\.so/g)).toHaveLength(1);
  });

  it.skipIf(process.getuid?.() !== 0)("lets root make no namespace in which it has capabilities again", async () => {
    const { output } = await open(repository, SANDBOXED);
    expect(await output("unshare --user true 2>&1 || true")).toMatch(/unshare failed/);
  });

  it("keeps /tmp from one command of a workspace to the next, and for no other workspace", async () => {
    const { use, output } = await open(repository, {
      ...SANDBOXED,
      env: { PATH: `${path.dirname(BWRAP)}:/usr/bin:/bin` },
    });
    const body = async (workspace) =>
      (await sh(workspace, "echo kept > /tmp/mark")) && printed(workspace, "cat /tmp/mark");
    expect([await use(body), await output("ls /tmp/")]).toEqual(["kept", ""]);
  });

  it("leaves nothing running", async () => {
    const { use } = await open(repository, SANDBOXED);
    const seconds = `60.${process.pid}`;
    await use(async (workspace) => {
      await printed(workspace, `(env -i setsid sleep ${seconds} >/dev/null 2>&1 &); sleep 0.05`);
      expect(processesNamed(seconds)).toEqual([]);
    });
  });

  it("tells its own failure from a command's", async () => {
    const broken = path.join(newFolder(), "broken");
    const bwrap = `if [ -e ${broken} ]; then echo "bwrap: no more namespaces" >&2; exit 1; fi; exec ${BWRAP} "$@"`;
    const { use } = await open(repository, { ...SANDBOXED, shims: { bwrap } });
    const imitation = await use((workspace) => sh(workspace, "echo 'bwrap: execvp x: No such file' >&2; exit 1"));
    expect(imitation.exitCode).toBe(1);
    fs.writeFileSync(broken, "");
    const { findings } = await use((workspace) => sh(workspace, "true")).catch((thrown) => thrown);
    expect(findings).toMatchObject([{ code: "environment", message: "the sandbox failed\nbwrap: no more namespaces" }]);
  });
});

describe.skipIf(process.platform !== "linux")("without a working bubblewrap", () => {
  const shims = { bwrap: "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1" };

  it("`auto` goes on and says why", async () => {
    const { workspaces, output } = await open(repository, { sandbox: "auto", shims });
    const sandboxNote = "bubblewrap does not work here: bwrap: setting up uid map: Permission denied";
    expect(workspaces).toMatchObject({ sandbox: "none", sandboxNote });
    expect(await output("cat a")).toBe("a");
  });

  it("`required` gives the install steps", async () => {
    const { findings } = await open(repository, { sandbox: "required", env: { PATH: newFolder() } }).catch((e) => e);
    const message = "the sandbox is required, but bubblewrap is not installed";
    expect(findings).toMatchObject([{ code: "environment", message, fix: expect.stringContaining("apt-get install") }]);
  });
});

it.skipIf(process.platform !== "linux")("hides a checkout that is in a system folder", async () => {
  const toolchains = await findToolchains({}, []);
  const seen = (secret) => outsidePath("/usr/bin/env", sandboxMounts({ env: {}, toolchains, secret })());
  expect([seen([]), seen(["/usr/bin"])]).toEqual([fs.realpathSync("/usr/bin/env"), undefined]);
});
