var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  endProcessTree: () => endProcessTree,
  findWindowsProgram: () => findWindowsProgram,
  openMachine: () => openMachine,
  outsidePath: () => outsidePath,
  run: () => run,
  runSandboxed: () => runSandboxed,
  sandboxRequired: () => sandboxRequired,
  setupDownloads: () => setupDownloads,
  verifierDownloads: () => verifierDownloads,
  withLoopback: () => withLoopback
});
module.exports = __toCommonJS(stdin_exports);
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_child_process = require("node:child_process");
var import_node_crypto = require("node:crypto");
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_net = __toESM(require("node:net"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_child_process2 = require("node:child_process");
var import_node_crypto2 = require("node:crypto");
var import_node_events = require("node:events");
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_child_process3 = require("node:child_process");
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");
var import_node_path5 = require("node:path");
var import_node_fs6 = __toESM(require("node:fs"));
var import_node_path6 = require("node:path");
var import_node_fs7 = __toESM(require("node:fs"));
var import_node_path7 = __toESM(require("node:path"));
var import_node_crypto3 = require("node:crypto");
var import_node_fs8 = __toESM(require("node:fs"));
var import_node_path8 = __toESM(require("node:path"));
var import_node_path9 = __toESM(require("node:path"));
var import_node_fs9 = __toESM(require("node:fs"));
var import_node_path10 = __toESM(require("node:path"));
var import_node_fs10 = __toESM(require("node:fs"));
var import_node_os2 = __toESM(require("node:os"));
var import_node_path11 = __toESM(require("node:path"));
var O_PATH = 2097152;
var O_CLOEXEC = 524288;
var BATCH = 8;
var idle = [];
var available = process.platform === "linux";
var covers;
function openPipe(scratch) {
  if (available && idle.length === 0) makeFifos(scratch);
  const handle = idle.pop();
  if (handle === void 0) return void 0;
  const fifo = `/proc/self/fd/${handle}`;
  import_node_fs3.default.chmodSync(fifo, 384);
  const readEnd = import_node_fs3.default.openSync(fifo, import_node_fs3.default.constants.O_RDONLY | import_node_fs3.default.constants.O_NONBLOCK);
  const writeEnd = import_node_fs3.default.openSync(fifo, import_node_fs3.default.constants.O_WRONLY);
  const reader = new import_node_net.default.Socket({ fd: readEnd, readable: true, writable: false });
  const recycle = () => reader.readableEnded ? idle.push(handle) : import_node_fs3.default.closeSync(handle);
  const release = () => reader.closed ? recycle() : reader.on("close", recycle);
  return { writeEnd, reader, name: import_node_fs3.default.readlinkSync(fifo), release };
}
function namelessFile(scratch, content, flags = "r") {
  const file = import_node_path3.default.join(scratch, `gavel-${(0, import_node_crypto.randomUUID)()}`);
  try {
    import_node_fs3.default.writeFileSync(file, content, { flag: "wx", mode: 384 });
    return import_node_fs3.default.openSync(file, flags);
  } finally {
    import_node_fs3.default.rmSync(file, { force: true });
  }
}
function coverInherited(first) {
  if (!covers) {
    const open = available && import_node_fs3.default.existsSync("/proc/self/fd") ? import_node_fs3.default.readdirSync("/proc/self/fd").map(Number) : [];
    const inherited = open.filter((fd) => fd > 2 && survivesExec(fd));
    const cover = (fd) => inherited.includes(fd) ? import_node_fs3.default.openSync("/dev/null", "r") : "ignore";
    covers = Array.from({ length: Math.max(0, ...inherited) + 1 }, (_, fd) => cover(fd));
  }
  return covers.slice(first);
}
function survivesExec(fd) {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(import_node_fs3.default.readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"))?.[1] ?? "0";
    return !(Number.parseInt(flags, 8) & O_CLOEXEC);
  } catch {
    return false;
  }
}
function makeFifos(scratch) {
  const fifos = Array.from({ length: BATCH }, () => import_node_path3.default.join(scratch, `gavel-${(0, import_node_crypto.randomUUID)()}`));
  const env = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };
  try {
    available = import_node_fs3.default.existsSync("/proc/self/fd");
    const made = available && (0, import_node_child_process.spawnSync)("mkfifo", ["-m", "600", ...fifos], { env, stdio: "ignore" }).status === 0;
    if (made) idle.push(...fifos.map((fifo) => import_node_fs3.default.openSync(fifo, O_PATH)));
  } finally {
    for (const fifo of fifos) import_node_fs3.default.rmSync(fifo, { force: true });
  }
}
var DEFAULT_KEEP = 64 * 1024;
var Capture = class {
  #keep;
  #head = [];
  #tail = [];
  #headRoom;
  #tailRoom;
  #tailBytes = 0;
  #total = 0;
  constructor(keep = DEFAULT_KEEP) {
    this.#keep = keep;
    this.#headRoom = Math.ceil(keep / 2);
    this.#tailRoom = keep - this.#headRoom;
  }
  add(chunk) {
    this.#total += chunk.length;
    const taken = Math.min(this.#headRoom, chunk.length);
    this.#headRoom -= taken;
    if (taken > 0) this.#head.push(chunk.subarray(0, taken));
    if (taken === chunk.length) return;
    this.#tail.push(chunk.subarray(taken));
    this.#tailBytes += chunk.length - taken;
    if (this.#tailBytes > 2 * this.#tailRoom) this.#trim();
  }
  output() {
    if (this.#total <= this.#keep) return { text: Buffer.concat([...this.#head, ...this.#tail]).toString(), cut: false };
    this.#trim();
    const head = Buffer.concat(this.#head).toString().replace(/\ufffd$/, "");
    const tail = Buffer.concat(this.#tail).toString().replace(/^\ufffd{1,3}/, "");
    return { text: `${head}
\u2026
${tail}`, cut: true };
  }
  #trim() {
    const [only] = this.#tail;
    const all = only && this.#tail.length === 1 ? only : Buffer.concat(this.#tail);
    this.#tail = [all.subarray(all.length - this.#tailRoom)];
    this.#tailBytes = this.#tailRoom;
  }
};
var MARKER = "GAVEL_LINEAGE";
var KILL_WAIT_MS = 2e3;
var WRAP_MS = 500;
async function endProcessTree(tree) {
  const deadline = performance.now() + KILL_WAIT_MS;
  for (let killed = killProcessTree(tree); killed.length > 0 && performance.now() < deadline; ) {
    await untilGone(killed);
    killed = killProcessTree(tree);
  }
}
function killProcessTree(tree) {
  if (process.platform === "win32") {
    const taskkill = import_node_path4.default.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    if (!tree.leaderExited) (0, import_node_child_process3.spawnSync)(taskkill, ["/pid", `${tree.leader}`, "/t", "/f"], { windowsHide: true });
    return [];
  }
  const members = process.platform === "linux" ? membersOf(tree) : [];
  if (process.platform !== "linux" && !tree.leaderExited) descendantsByPs(tree.leader).forEach(kill);
  kill(-tree.leader);
  return members.filter(kill);
}
function descendantsByPs(leader) {
  const { stdout } = (0, import_node_child_process3.spawnSync)("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8", env: {} });
  const rows = [...(stdout ?? "").matchAll(/(\d+) +(\d+)/g)];
  return withDescendants([leader], rows.map(([, pid, parent]) => ({ pid: Number(pid), parent: Number(parent) })));
}
async function untilGone(pids) {
  const deadline = performance.now() + KILL_WAIT_MS;
  while (pids.some(describe) && performance.now() < deadline) await (0, import_promises.setTimeout)(1);
}
function membersOf(tree) {
  const others = candidates(tree).flatMap((pid) => describe(pid) ?? []);
  return withDescendants(others.filter((other) => belongs(other, tree)).map(({ pid }) => pid), others);
}
function withDescendants(pids, others) {
  const members = new Set(pids);
  for (const member of members) for (const { pid, parent } of others) if (parent === member) members.add(pid);
  return [...members];
}
function candidates({ leader, startedAt }) {
  const pids = (attempt(() => import_node_fs5.default.readdirSync("/proc")) ?? []).map(Number).filter((pid) => pid && pid !== process.pid);
  const newest = Number(read("/proc/sys/kernel/ns_last_pid"));
  const inOrder = performance.now() - startedAt < WRAP_MS && newest >= leader;
  return inOrder ? pids.filter((pid) => pid >= leader) : pids;
}
function belongs({ pid, session }, { leader, marker, pipes }) {
  const writesToUs = (fd) => pipes.includes(attempt(() => import_node_fs5.default.readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? "");
  return session === leader || read(`/proc/${pid}/environ`).includes(marker) || writesToUs(1) || writesToUs(2);
}
function describe(pid) {
  const stat = (0, import_cli_output_shared.readProcessStat)(pid);
  const ended = !stat || stat.state === "X" || stat.state === "Z" && stat.threads <= 1;
  return ended ? void 0 : { pid, parent: stat.parent, session: stat.session };
}
var kill = (pid) => attempt(() => process.kill(pid, "SIGKILL")) ?? false;
var read = (file) => attempt(() => import_node_fs5.default.readFileSync(file, "utf8")) ?? "";
function attempt(call) {
  try {
    return call();
  } catch {
    return void 0;
  }
}
function findGitBash(search) {
  const { env, isProgram = import_process_programs_shared.isExecutable } = search;
  const git = (0, import_process_programs_shared.findProgram)("git", { ...search, platform: "win32" });
  const below2 = (name, folder) => {
    const parent = (0, import_process_programs_shared.variable)(env, name);
    return parent ? [import_node_path5.win32.join(parent, folder)] : [];
  };
  const bash = [...git ? [import_node_path5.win32.join(git, "../.."), import_node_path5.win32.join(git, "../../..")] : [], ...below2("ProgramFiles", "Git"), ...below2("ProgramFiles(x86)", "Git"), ...below2("LOCALAPPDATA", "Programs/Git")].map((root) => import_node_path5.win32.join(root, "bin/bash.exe")).find((file) => isProgram(file));
  if (!bash) throw (0, import_cli_output_shared.environmentError)("cannot find Git Bash", "Install Git for Windows, and put its git.exe on PATH.");
  return bash;
}
function windowsLaunch([program = "", ...args], search) {
  const file = findWindowsProgram(program, search);
  if (!file) return void 0;
  if (/bash\.exe$/i.test(file)) return { file, args: args.map(quote), verbatim: true };
  if (!/\.(cmd|bat)$/i.test(file)) return { file, args };
  if (args.some((arg) => /[\r\n]/.test(arg))) {
    throw (0, import_cli_output_shared.environmentError)(`${file} cannot take an argument with a line break`, "Give that text on standard input.");
  }
  const line = [escapeForCmd(file), ...args.map((arg) => escapeForCmd(escapeForCmd(quote(arg))))].join(" ");
  const shell = (0, import_process_programs_shared.variable)(search.env, "ComSpec") ?? "cmd.exe";
  return { file: shell, args: ["/d", "/s", "/c", `"${line}"`], verbatim: true };
}
function findWindowsProgram(program, search) {
  const find = (name2) => (0, import_process_programs_shared.findProgram)(name2, { ...search, platform: "win32" });
  const name = program.replace(/^\/(usr\/)?bin\//, "");
  if (name === "sh" || name === "bash") return findGitBash(search);
  return find(name) ?? (name === "python3" ? find("python") : void 0);
}
var quote = (arg) => `"${arg.replace(/(\\*)("|$)/g, (_, slashes, end) => slashes + slashes + (end && '\\"'))}"`;
var escapeForCmd = (text) => text.replace(/[ !"%&(),;<=>^|]/g, "^$&");
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var DRAIN_MS = 1e3;
var CANNOT_START = { ENOENT: [127, "not found"], ENOTDIR: [127, "not found"], ELOOP: [127, "not found"], EACCES: [126, "permission denied"], ENOEXEC: [126, "not a program"] };
var running = /* @__PURE__ */ new Set();
var killRunning = () => running.forEach(killProcessTree);
async function run(command, options) {
  options.signal?.throwIfAborted();
  let started;
  try {
    started = await start(command, options);
  } catch (thrown) {
    return unstarted(command, thrown);
  }
  if (running.size === 0) process.on("exit", killRunning);
  running.add(started.tree);
  try {
    return await watch(started, command, options);
  } finally {
    running.delete(started.tree);
    if (running.size === 0) process.off("exit", killRunning);
    for (const pipe of started.pipes) pipe.release();
  }
}
async function start(command, options) {
  const { cwd, scratch = import_node_os.default.tmpdir(), descriptors = [] } = options;
  const marker = (0, import_node_crypto2.randomUUID)();
  const env = { ...options.env, ...command.env, [MARKER]: `${process.env[MARKER] ?? ""} ${marker}`.trim() };
  const { file, args, verbatim } = launchOf(command.argv, cwd, env);
  const further = [...descriptors, ...coverInherited(3 + descriptors.length)];
  const stdin = command.stdin ? namelessFile(scratch, command.stdin) : void 0;
  const [out, err] = [openPipe(scratch), openPipe(scratch)];
  const pipes = [out, err].filter((pipe) => pipe !== void 0);
  try {
    const child = (0, import_node_child_process2.spawn)(file, args, { cwd, env, stdio: [stdin ?? "ignore", out?.writeEnd ?? "pipe", err?.writeEnd ?? "pipe", ...further], detached: process.platform !== "win32", windowsHide: true, windowsVerbatimArguments: verbatim, argv0: verbatim ? `"${file}"` : void 0 });
    if (!child.pid) throw (await (0, import_node_events.once)(child, "error"))[0];
    const names = pipes.map(({ name }) => name);
    return { child, pipes, tree: { leader: child.pid, leaderExited: false, marker, pipes: names, startedAt: performance.now() }, streams: { stdout: out?.reader ?? child.stdout, stderr: err?.reader ?? child.stderr } };
  } catch (thrown) {
    for (const pipe of pipes) pipe.release();
    throw thrown;
  } finally {
    for (const fd of [stdin, out?.writeEnd, err?.writeEnd]) if (fd !== void 0) import_node_fs4.default.closeSync(fd);
  }
}
function launchOf(argv, cwd, env) {
  refuseNul([...argv, ...Object.entries(env).flat()]);
  const [file = "", ...args] = argv;
  return process.platform === "win32" && windowsLaunch(argv, { cwd, env }) || { file, args };
}
function refuseNul(words) {
  if (!words.some((word) => word?.includes("\0"))) return;
  throw (0, import_cli_output_shared.environmentError)("a command's argument or variable holds a NUL character", "Give such data on standard input.");
}
async function watch({ child, tree, streams }, command, options) {
  const { signal, leavesNothing } = options;
  let stop = () => {
  };
  const stopped = new Promise((resolve) => {
    stop = resolve;
  });
  const captures = { stdout: new Capture(command.keepBytes), stderr: new Capture(command.keepBytes) };
  const faults = [];
  const fail = (thrown) => {
    faults.push(thrown);
    stop();
  };
  const drained = ["stdout", "stderr"].map((name) => {
    streams[name].on("error", fail).on("data", (chunk) => {
      captures[name].add(chunk);
      try {
        if (faults.length === 0) command.onOutput?.(chunk, name);
      } catch (thrown) {
        fail(thrown);
      }
    });
    return new Promise((resolve) => streams[name].on("close", resolve));
  });
  const exited = new Promise((resolve) => {
    child.on("exit", () => {
      tree.leaderExited = true;
      resolve();
    });
  });
  if (signal?.aborted || command.until?.aborted) stop();
  command.until?.addEventListener("abort", stop);
  if (signal) (0, import_node_events.setMaxListeners)(0, signal);
  signal?.addEventListener("abort", stop);
  await within(command.timeoutSeconds * 1e3, Promise.race([exited, stopped]));
  signal?.removeEventListener("abort", stop);
  const timedOut = !tree.leaderExited;
  const durationMs = Math.round(performance.now() - tree.startedAt);
  if (!leavesNothing || child.exitCode === null) await endProcessTree(tree);
  await within(DRAIN_MS, Promise.all([exited, ...drained]));
  for (const stream of Object.values(streams)) stream.destroy();
  child.unref();
  signal?.throwIfAborted();
  if (faults.length > 0) throw faults[0];
  const exitCode = timedOut ? null : exitCodeOf(child);
  return { exitCode, timedOut, durationMs, stdout: captures.stdout.output(), stderr: captures.stderr.output() };
}
function within(ms, event) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => setImmediate(resolve), Math.min(ms, LONGEST_TIMER_MS));
    event.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
function exitCodeOf({ exitCode, signalCode }) {
  return exitCode ?? 128 + (signalCode ? import_node_os.default.constants.signals[signalCode] : 0);
}
function unstarted({ argv }, thrown) {
  const code = (0, import_cli_output_shared.systemCode)(thrown) ?? "";
  if (code === "E2BIG") {
    throw (0, import_cli_output_shared.environmentError)(`the arguments of ${argv[0]} are too long for this system`, "Give long text on standard input.");
  }
  const known = thrown.syscall?.startsWith("spawn") && CANNOT_START[code];
  if (!known) throw thrown;
  const stderr = { text: `${argv[0]}: ${known[1]}
`, cut: false };
  return { exitCode: known[0], timedOut: false, durationMs: 0, stdout: { text: "", cut: false }, stderr };
}
async function withLoopback({ bwrap, path: path10 }, { scratch, signal }, body) {
  const done = new AbortController();
  let announce = (_holder) => {
  };
  const announced = new Promise((resolve) => {
    announce = resolve;
  });
  const confinement = ["--unshare-user", "--unshare-net", "--die-with-parent", "--dev-bind", "/", "/"];
  const holding = run({ argv: [bwrap, ...confinement, ...(0, import_process_shell_shared.shellArgv)("command -v nsenter >/dev/null && echo $$ && exec sleep 86400")], timeoutSeconds: Infinity, until: done.signal, onOutput: (chunk, stream) => stream === "stdout" && announce(Number(chunk.toString())) }, { cwd: scratch, env: { PATH: path10 }, scratch, signal });
  try {
    const holder = await Promise.race([announced, holding]);
    if (typeof holder === "number") return await body(holder);
    throw (0, import_cli_output_shared.environmentError)(`the sandbox cannot give the services a loopback: ${holder.stderr.text.trim() || "nsenter is not on PATH"}`, "Install util-linux, or set `network: true` in loop.yml.");
  } finally {
    done.abort();
    await holding;
  }
}
function joinLoopback(holder) {
  return ["nsenter", "--target", `${holder}`, "--user", "--net", "--preserve-credentials"];
}
var MOST_HOPS = 40;
function mountArguments(mounts) {
  const sealed = mounts.filter(({ kind }) => kind === "hiddenFolder").map(({ at }) => at);
  return [...mounts.flatMap(argumentsOf), ...[...sealed, "/"].flatMap((at) => ["--remount-ro", at])];
}
function outsidePath(file, mounts) {
  const ahead = file.split("/");
  let reached = "/";
  let hops = 0;
  for (let part = ahead.shift(); part !== void 0; part = ahead.shift()) {
    const next = import_node_path6.posix.join(reached, part);
    const { target } = lookUp(next, mounts);
    if (target === void 0) {
      reached = next;
      continue;
    }
    if (++hops > MOST_HOPS) return void 0;
    if (target.startsWith("/")) reached = "/";
    ahead.unshift(...target.split("/"));
  }
  return lookUp(reached, mounts).outside;
}
function lookUp(file, mounts) {
  const covering = mounts.filter(({ at }) => file === at || file.startsWith(`${at}/`)).reverse();
  for (const mount of covering.filter(({ at }) => at === covering[0]?.at)) {
    if (mount.kind === "link") return { target: mount.target };
    if (!("from" in mount)) continue;
    const outside = mount.from + file.slice(mount.at.length);
    try {
      return import_node_fs6.default.lstatSync(outside).isSymbolicLink() ? { target: import_node_fs6.default.readlinkSync(outside) } : { outside };
    } catch {
    }
  }
  return {};
}
function argumentsOf(mount) {
  switch (mount.kind) {
    case "read":
      return ["--ro-bind", mount.from, mount.at];
    case "write":
      return ["--bind", mount.from, mount.at];
    case "link":
      return ["--symlink", mount.target, mount.at];
    case "hiddenFile":
      return ["--ro-bind", "/dev/null", mount.at];
    default:
      return ["--tmpfs", mount.at];
  }
}
var CONFINEMENT = [...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"], ...["--cap-drop", "ALL", "--die-with-parent", "--new-session", "--hostname", "localhost", "--clearenv"], ...["--proc", "/proc", "--dev", "/dev"]];
var FOR_ROOT = ["--ro-bind", "/proc/sys", "/proc/sys", "--disable-userns"];
var NOBODY = 65534;
async function runSandboxed(sandbox, spec, command) {
  const { ending, started } = await trySandboxed(sandbox, spec, command);
  if (started) return ending;
  const unstartable = /^bwrap: execvp (.*)$/s.exec(ending.stderr.text)?.[1];
  if (unstartable === void 0) throw sandboxFailed(ending);
  const exitCode = /No such file|Not a directory|Too many levels/.test(unstartable) ? 127 : 126;
  return { ...ending, exitCode, stderr: { text: unstartable, cut: false } };
}
async function trySandboxed(sandbox, spec, command) {
  const { scratch, signal } = spec;
  const { launcher, rootArguments, workdir } = mountRoot(sandbox, spec);
  const idFor = (own) => `${command.unprivileged && process.getuid?.() === 0 ? NOBODY : own}`;
  const options = [...CONFINEMENT, ...process.getuid?.() === 0 ? FOR_ROOT : [], ...spec.network || spec.loopbackOf ? [] : ["--unshare-net"], ...["--uid", idFor(process.getuid?.()), "--gid", idFor(process.getgid?.())], ...rootArguments, ...mountArguments(spec.mounts), ...["--chdir", spec.cwd, "--json-status-fd", "4"], ...Object.entries({ ...spec.env, ...command.env }).flatMap((variable2) => ["--setenv", ...variable2])];
  const descriptors = [];
  try {
    refuseNul(options);
    descriptors.push(namelessFile(scratch, `${options.join("\0")}\0`));
    const statusFile = namelessFile(scratch, "", "r+");
    descriptors.push(statusFile);
    const joining = spec.loopbackOf ? joinLoopback(spec.loopbackOf) : [];
    const argv = [...joining, ...launcher, sandbox.bwrap, "--args", "3", "--", ...command.argv];
    const outer = { cwd: scratch, env: { PATH: sandbox.path }, signal, scratch, descriptors, leavesNothing: true };
    const ending = await run({ ...command, argv, env: {} }, outer).finally(() => untilEmpty(statusFile));
    return { ending, started: ending.timedOut || readStatus(statusFile).includes('"exit-code"') };
  } finally {
    for (const fd of descriptors) import_node_fs2.default.closeSync(fd);
    if (workdir) (0, import_cli_output_shared.discard)(workdir);
  }
}
function mountRoot({ overlays }, spec) {
  const { root, writable, lower, scratch } = spec;
  if (lower.length === 0) return { launcher: [], rootArguments: ["--bind", writable, root] };
  const workdir = import_node_fs2.default.mkdtempSync(import_node_path2.default.join(scratch, "o"));
  if (overlays === "bubblewrap") {
    const sources = lower.toReversed().flatMap((layer) => ["--overlay-src", layer]);
    return { launcher: [], rootArguments: [...sources, "--overlay", writable, workdir, root], workdir };
  }
  const near = (folder) => import_node_path2.default.relative(scratch, folder);
  const layers = `lowerdir=${lower.map(near).join(":")},upperdir=${near(writable)},workdir=${near(workdir)}`;
  const script = `mount -n -t overlay -o userxattr,volatile,${layers} overlay ${near(workdir)} && exec "$@"`;
  return { launcher: ["unshare", "--user", "--map-root-user", "--mount", ...(0, import_process_shell_shared.shellArgv)(script)], rootArguments: ["--bind", workdir, root], workdir };
}
function untilEmpty(statusFile) {
  const first = /"child-pid": *(\d+)/.exec(readStatus(statusFile))?.[1];
  return untilGone(first ? [Number(first)] : []);
}
function readStatus(fd) {
  const buffer = Buffer.alloc(4096);
  return buffer.toString("utf8", 0, import_node_fs2.default.readSync(fd, buffer, 0, buffer.length, 0));
}
function sandboxFailed({ stderr, exitCode }) {
  const reason = (0, import_cli_output_shared.truncateMiddle)(stderr.text.trim(), 1e3) || `bubblewrap ended with status ${exitCode}`;
  return (0, import_cli_output_shared.environmentError)(`the sandbox failed
${reason}`, "Fix what it reports and run again, or use `--sandbox off`.");
}
var OVERLAYS = ["unshare", "bubblewrap", void 0];
var TEST_SCRIPT = "rm -r folder && mkdir folder";
async function findSandbox(probe) {
  if (process.platform !== "linux") return { reason: "bubblewrap runs only on Linux" };
  const searched = probe.path.join(":");
  const bwrap = (0, import_process_programs_shared.findProgram)("bwrap", { cwd: "/", env: { PATH: searched } });
  if (!bwrap) return { reason: "bubblewrap is not installed" };
  const conditions = JSON.stringify([bwrap, searched, import_node_fs.default.statSync(probe.scratch).dev, probe.mounts()]);
  const known = probe.known?.get(conditions);
  if (known) return known;
  let reason = "";
  for (const overlays of OVERLAYS) {
    const sandbox = { bwrap, path: `${searched}:/usr/bin:/bin`, overlays };
    const fault = await faultOf(sandbox, probe);
    if (fault === void 0) {
      probe.known?.set(conditions, sandbox);
      return sandbox;
    }
    reason = `bubblewrap does not work here: ${fault}`;
  }
  return { reason };
}
function sandboxRequired(reason) {
  const fix = "On Linux, install bubblewrap 0.8 or later: `sudo apt-get install bubblewrap`. On Ubuntu 24.04 also run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. A container must allow user namespaces.\nA critical checkpoint requires the sandbox, and so do the Action's seal-key and judge-key.";
  return (0, import_cli_output_shared.environmentError)(`the sandbox is required, but ${reason}`, fix);
}
async function faultOf(sandbox, { mounts, signal, ...probe }) {
  const scratch = import_node_fs.default.mkdtempSync(import_node_path.default.join(probe.scratch, "p"));
  const [upper, lower] = [import_node_path.default.join(scratch, "upper"), import_node_path.default.join(scratch, "lower")];
  import_node_fs.default.mkdirSync(upper);
  import_node_fs.default.mkdirSync(import_node_path.default.join(lower, "folder"), { recursive: true });
  const layers = sandbox.overlays ? { writable: upper, lower: [lower] } : { writable: lower, lower: [] };
  const env = { PATH: sandbox.path };
  const spec = { ...layers, mounts: mounts(), root: "/probe", cwd: "/probe", scratch, env, network: false, signal };
  const { ending, started } = await trySandboxed(sandbox, spec, { argv: ["sh", "-c", TEST_SCRIPT], timeoutSeconds: 20 });
  if (started && ending.exitCode === 0) return void 0;
  if (ending.timedOut) return "it hangs";
  return (0, import_cli_output_shared.clip)(ending.stderr.text.trim().split("\n")[0] || "it ran no command", 120);
}
var USED_IN_PLACE = { GOMODCACHE: "go", COREPACK_HOME: "corepack", YARN_GLOBAL_FOLDER: "yarn-berry", UV_PYTHON_INSTALL_DIR: "uv-python", PLAYWRIGHT_BROWSERS_PATH: "playwright", NUGET_PACKAGES: "nuget" };
var COPIED_FROM = { npm_config_cache: "npm", PIP_CACHE_DIR: "pip", UV_CACHE_DIR: "uv", POETRY_CACHE_DIR: "poetry", COMPOSER_CACHE_DIR: "composer", BUN_INSTALL_CACHE_DIR: "bun" };
var CARGO = { ".cargo/registry": "cargo-registry", ".cargo/git": "cargo-git" };
var MAVEN = { ".m2/repository": "maven", ".m2/wrapper": "maven-wrapper" };
var YARN = { ".cache/yarn": "yarn", "Library/Caches/Yarn": "yarn" };
var CARGO_LOCKS = { ".cargo/.package-cache": "cargo.lock", ".cargo/.package-cache-mutate": "cargo-mutate.lock" };
var PROXY = /^((https?|all|no)_proxy|npm_config_(https_|no)?proxy)$/i;
var CERTIFICATES = /^(SSL_CERT_(FILE|DIR)|NIX_SSL_CERT_FILE|NODE_EXTRA_CA_CERTS|(CURL|REQUESTS)_CA_BUNDLE|(GIT_SSL|CARGO_HTTP)_CAINFO|PIP_CERT|npm_config_cafile)$/i;
var MIRROR = /^((npm_config|YARN|COREPACK_NPM)_REGISTRY|YARN_NPM_REGISTRY_SERVER|COREPACK_INTEGRITY_KEYS|(PIP|UV)_((EXTRA_)?INDEX_URL|FIND_LINKS|TRUSTED_HOST)|UV_(DEFAULT_)?INDEX|GO(PROXY|SUMDB|PRIVATE|NOPROXY|NOSUMDB)|CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER)$/i;
function verifierDownloads(cache) {
  return { variables: below(cache, USED_IN_PLACE), homeLinks: below(cache, { ...CARGO, ...MAVEN }) };
}
function setupDownloads(cache, command, env) {
  const pnpm = { pnpm_config_store_dir: "pnpm", .../\bpnpm\b/.test(command) && { npm_config_store_dir: "pnpm" } };
  return { variables: { ...networkVariables(env), ...below(cache, { ...USED_IN_PLACE, ...COPIED_FROM, ...pnpm }) }, homeLinks: below(cache, { ...CARGO, ...MAVEN, ...YARN, ...process.platform !== "win32" && CARGO_LOCKS }) };
}
function networkFiles(env) {
  const named = Object.values(networkVariables(env)).flatMap((value) => value.replaceAll("file://", "").split(/[ :]/));
  return named.filter((file) => /^\/[^/]/.test(file));
}
function networkVariables(env) {
  const wanted = Object.entries(env).filter(([name]) => [PROXY, CERTIFICATES, MIRROR].some((kind) => kind.test(name)));
  return Object.fromEntries(wanted.flatMap(([name, value]) => value === void 0 ? [] : [[name, value.replace(/(:\/\/|^)[^/\s]*@/g, "$1")]]));
}
function prepareDownloads(cache) {
  import_node_fs8.default.mkdirSync(cache, { recursive: true, mode: 448 });
  import_node_fs8.default.accessSync(cache, import_node_fs8.default.constants.W_OK);
  const there = import_node_fs8.default.readdirSync(cache);
  const id = there.find((name) => name.startsWith("id-")) ?? `id-${(0, import_node_crypto3.randomUUID)()}`;
  for (const name of Object.values({ ...CARGO, ...YARN, ...MAVEN, id })) {
    if (!there.includes(name)) import_node_fs8.default.mkdirSync(import_node_path8.default.join(cache, name), { recursive: true });
  }
  return { folder: import_node_fs8.default.realpathSync.native(cache), id };
}
var below = (cache, names) => Object.fromEntries(Object.entries(names).map(([key, name]) => [key, import_node_path8.default.join(cache, name)]));
async function openCache(env, scratch, signal) {
  const [home, limit] = [(0, import_cache_home_shared.cacheHome)(env), (0, import_cache_entry_shared.cacheLimit)(env)];
  const cache = home && await (0, import_cli_output_shared.unlessDiskRefuses)(() => openAt(home, signal));
  if (!cache) return { downloads: prepareDownloads(import_node_path9.default.join(scratch, import_cache_home_shared.DOWNLOADS)), claims: [], hasGrown: false };
  (0, import_cli_output_shared.atEnd)(scratch, () => (0, import_cli_output_shared.unlessDiskRefuses)(async () => {
    for (const claim of cache.claims) claim.release();
    if (cache.hasGrown) await (0, import_cache_entry_shared.trimCache)(home, limit);
  }));
  return cache;
}
async function openAt(home, signal) {
  const lock = await (0, import_cache_entry_shared.waitForLock)(home, import_cache_home_shared.DOWNLOADS, signal);
  try {
    const downloads = prepareDownloads(import_node_path9.default.join(home, import_cache_home_shared.DOWNLOADS));
    return { home, downloads, claims: [(0, import_cache_entry_shared.markInUse)(home, import_cache_home_shared.DOWNLOADS)], hasGrown: false };
  } finally {
    lock.release();
  }
}
var MANAGERS = { RUSTUP_HOME: ".rustup", PYENV_ROOT: ".pyenv", NVM_DIR: ".nvm", NODENV_ROOT: ".nodenv", RBENV_ROOT: ".rbenv", GOENV_ROOT: ".goenv", VOLTA_HOME: ".volta", ASDF_DATA_DIR: ".asdf", MISE_DATA_DIR: ".local/share/mise", SDKMAN_DIR: ".sdkman" };
var INSTALLATIONS = ["GOROOT", "JAVA_HOME", "DOTNET_ROOT", "ASDF_DIR", "RUNNER_TOOL_CACHE", "DEVELOPER_DIR", "SDKROOT"];
var VERSION_CHOICE = /^(RUSTUP_TOOLCHAIN|GOTOOLCHAIN|(PY|NOD|RB|GO)ENV_VERSION|(ASDF|MISE)_[A-Z]+_VERSION)$/;
async function findToolchains(env, checkouts) {
  const usable = (folder) => import_node_path11.default.isAbsolute(folder) && !checkouts.some((checkout) => isWithin(realPath(folder), checkout));
  const foldersIn = (list = "") => [...new Set(list.split(import_node_path11.default.delimiter).filter(usable))];
  const folders = foldersIn(env.PATH ?? env.Path);
  const homes = homesOf(env, folders);
  const firstFolder = (...choices) => choices.find((choice) => choice && usable(choice) && import_node_fs10.default.existsSync(choice));
  const installed = defined([["RUSTUP_HOME", firstFolder(...folders.map((folder) => /^(.*)\/cargo\/bin$/.exec(folder)?.[1]?.concat("/rustup")))], ...Object.entries(MANAGERS).map(([name, usual]) => {
    return [name, firstFolder(env[name], ...homes.map((home) => import_node_path11.default.join(home, usual)))];
  }), ...INSTALLATIONS.map((name) => [name, firstFolder(env[name])])]);
  const { RUNNER_TOOL_CACHE: toolCache, ...variables } = installed;
  const libraries = foldersIn(env.LD_LIBRARY_PATH).filter((folder) => toolCache && isWithin(folder, toolCache));
  const userBase = homes.map((home) => import_node_path11.default.join(home, ".local")).find((base) => folders.includes(`${base}/bin`));
  return { path: folders, variables: { ...variables, ...defined(Object.entries(env).filter(([name]) => VERSION_CHOICE.test(name))), ...defined([["LD_LIBRARY_PATH", libraries.join(import_node_path11.default.delimiter)], ["PYTHONUSERBASE", userBase]]) }, roots: [...Object.values(installed), ...userBase ? [import_node_path11.default.join(userBase, "lib")] : []], homeFiles: defined([[".tool-versions", readFirst(homes, ".tool-versions")], [".config/mise/config.toml", await toolsOfMise(readFirst(homes, ".config/mise/config.toml"))]]), homes };
}
function isWithin(file, folder) {
  const relative = import_node_path11.default.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${import_node_path11.default.sep}`) && !import_node_path11.default.isAbsolute(relative);
}
function realPath(file) {
  try {
    return import_node_fs10.default.realpathSync.native(file);
  } catch {
    return import_node_path11.default.resolve(file);
  }
}
async function toolsOfMise(config) {
  if (config === void 0) return void 0;
  const { readToml, writeToml } = await Promise.resolve().then(() => __toESM(require("./parse-toml.js")));
  const { tools } = readToml(config);
  return tools === void 0 ? void 0 : writeToml({ tools });
}
var defined = (variables) => Object.fromEntries(variables.filter((variable2) => Boolean(variable2[1])));
function homesOf(env, folders) {
  const hinted = folders.map((folder) => /^(.+?)[\\/]\.(cargo|local|asdf|volta|nvm|sdkman|(py|nod|rb|go)env)[\\/]/.exec(folder)?.[1]);
  const homes = [...hinted, env.HOME, env.USERPROFILE, accountHome()];
  return [...new Set(homes.filter((home) => home !== void 0 && import_node_path11.default.isAbsolute(home)))];
}
function accountHome() {
  try {
    return import_node_os2.default.userInfo().homedir;
  } catch {
    return void 0;
  }
}
function readFirst(homes, file) {
  for (const home of homes) {
    try {
      return import_node_fs10.default.readFileSync(import_node_path11.default.join(home, file), "utf8");
    } catch {
    }
  }
  return void 0;
}
var SYSTEM = [...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/nix/store", "/snap"], ...["/sys/devices/system/cpu", "/sys/kernel/mm"]];
var PACKAGED = /^(\/usr)?\/s?bin$/;
var CREDENTIALS = ["credentials", "credentials.toml", ".npmrc", ".netrc", ".ssh", ".env"];
function sandboxMounts({ env, toolchains, secret }) {
  const secrets = secret.map(realPath);
  const closed = closedFolders(env, toolchains.homes);
  const mayShow = (file) => !secrets.some((folder) => isWithin(file, folder)) && !closed.some((folder) => isWithin(folder, file) && !isSystem(file)) && !/^\/(proc|dev|run|var|var\/tmp|tmp|home|gavel)?$|^\/(proc|dev|gavel)\//.test(file);
  const installed = [...toolchains.roots, ...installations(toolchains.path, mayShow)];
  const credentials = [...installed, ...toolchains.path.map((folder) => import_node_path10.default.dirname(folder)), env.CARGO_HOME ?? "/"];
  const hidden = [...secrets, ...closed.filter((folder) => !SYSTEM.includes(folder) && !PACKAGED.test(folder)), ...[...new Set(credentials)].flatMap((folder) => CREDENTIALS.map((name) => import_node_path10.default.join(folder, name))), ...privateFiles("/etc", 2), ...env.SSH_AUTH_SOCK ? [env.SSH_AUTH_SOCK] : []];
  return (needed = []) => {
    const shown = [...SYSTEM, ...installed, ...needed].filter((file) => import_node_fs9.default.existsSync(file) && mayShow(realPath(file)));
    return arrange(shown, hidden.filter(import_node_fs9.default.existsSync).map(realPath));
  };
}
var isSystem = (file) => SYSTEM.some((folder) => isWithin(file, folder));
function closedFolders(env, homes) {
  const runner = env.RUNNER_TEMP && import_node_path10.default.resolve(env.RUNNER_TEMP, "../..");
  return [...homes.flatMap((home) => [home, `${home}/.local`, `${home}/.config`, `${home}/.cargo`]), env.TMPDIR, env.GITHUB_WORKSPACE, runner && import_node_fs9.default.existsSync(`${runner}/.runner`) ? runner : void 0].flatMap((folder) => folder ? [realPath(folder)] : []);
}
function installations(folders, mayShow) {
  const found = new Set(folders);
  const bins = new Set(folders.map(realPath).filter(mayShow));
  for (const bin of bins) {
    if (PACKAGED.test(bin)) continue;
    found.add(bin).add(installationOf(bin));
    for (const { name } of entriesOf(bin).filter((entry) => entry.isSymbolicLink())) {
      const link = import_node_path10.default.join(bin, name);
      const target = realPath(link);
      if (isSystem(target) || !mayShow(target)) continue;
      found.add(import_node_path10.default.resolve(bin, import_node_fs9.default.readlinkSync(link)));
      if (/\/s?bin\/[^/]+$|\/node_modules\//.test(target)) bins.add(import_node_path10.default.dirname(target));
    }
  }
  return [...found];
}
function installationOf(bin) {
  const packages = /^.*?\/node_modules(?=\/)/.exec(bin)?.[0];
  if (packages) return packages;
  const prefix = import_node_path10.default.dirname(bin);
  const has = (name) => import_node_fs9.default.existsSync(import_node_path10.default.join(prefix, name));
  if (!/\/s?bin$/.test(bin)) return bin;
  return ["lib", "libexec", "pkg/tool"].some(has) && !has(".git") ? prefix : bin;
}
function privateFiles(folder, depth) {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isSymbolicLink()) return [];
    const file = `${folder}/${entry.name}`;
    const mode = import_node_fs9.default.lstatSync(file, { throwIfNoEntry: false })?.mode ?? 4;
    if (entry.isSocket() || !(mode & 4)) return [file];
    return entry.isDirectory() && depth > 1 ? privateFiles(file, depth - 1) : [];
  });
}
function entriesOf(folder) {
  try {
    return import_node_fs9.default.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
function arrange(shown, hidden) {
  const wanted = /* @__PURE__ */ new Map();
  for (const at of shown.map((file) => import_node_path10.default.resolve(file))) {
    const from = realPath(at);
    wanted.set(from, { kind: "read", at: from, from });
    if (at !== from) wanted.set(at, { kind: "link", at, target: from });
  }
  for (const at of hidden) wanted.set(at, { kind: import_node_fs9.default.statSync(at).isDirectory() ? "hiddenFolder" : "hiddenFile", at });
  const shows = (mount) => mount?.kind === "read" || mount?.kind === "link";
  const mounts = [];
  for (const mount of [...wanted.values()].sort((a, b) => a.at.length - b.at.length)) {
    const parent = mounts.findLast(({ at }) => mount.at.startsWith(`${at}/`));
    if (shows(mount) !== shows(parent)) mounts.push(mount);
  }
  return mounts;
}
var RESOLVER = "/etc/resolv.conf";
async function openMachine(options) {
  const { store, env, signal, reservedFolder } = options;
  const padding = "w".repeat(Math.max(1, 8 - `${process.pid}`.length));
  const scratch = import_node_fs7.default.mkdtempSync(import_node_path7.default.join(realPath(options.scratch), padding));
  const { root, gitDir, commonDir } = store.checkout;
  const mainWorktree = import_node_path7.default.basename(commonDir) === ".git" ? [import_node_path7.default.dirname(commonDir)] : [];
  const checkouts = [root, gitDir, commonDir, ...mainWorktree].map(realPath);
  const toolchains = await findToolchains(env, checkouts);
  const secret = [...checkouts, store.dir, options.scratch, ...env.RUNNER_TEMP ? [env.RUNNER_TEMP] : []];
  const viewWith = (0, import_cli_output_shared.once)(() => sandboxMounts({ env, toolchains, secret }));
  const views = { offline: (0, import_cli_output_shared.once)(() => viewWith()()), online: (0, import_cli_output_shared.once)(() => viewWith()([RESOLVER])), setup: (0, import_cli_output_shared.once)(() => viewWith()([RESOLVER, ...networkFiles(env)])) };
  const view = (access) => views[access]();
  const cache = (0, import_cli_output_shared.once)(() => openCache(env, scratch, signal));
  const machine = { store, env, signal, scratch, reservedFolder, toolchains, platform: process.platform, view, cache };
  if (options.sandbox === "off") return machine;
  const found = await findSandbox({ path: toolchains.path, mounts: views.offline, scratch, signal, known: options.knownSandboxes });
  if (!("reason" in found)) return { ...machine, sandbox: found };
  if (options.sandbox === "required") throw sandboxRequired(found.reason);
  return { ...machine, sandboxNote: found.reason };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  endProcessTree,
  findWindowsProgram,
  openMachine,
  outsidePath,
  run,
  runSandboxed,
  sandboxRequired,
  setupDownloads,
  verifierDownloads,
  withLoopback
});
