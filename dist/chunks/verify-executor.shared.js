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
  Executor: () => Executor,
  TreeLister: () => TreeLister,
  createFiles: () => createFiles,
  lastWords: () => lastWords,
  locate: () => locate,
  openWorkspaces: () => openWorkspaces,
  replaceFiles: () => replaceFiles
});
module.exports = __toCommonJS(stdin_exports);
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_promises = require("node:timers/promises");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_fs6 = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_fs7 = __toESM(require("node:fs"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_crypto = require("node:crypto");
var import_node_fs8 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_fs9 = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_crypto2 = require("node:crypto");
var import_node_crypto3 = require("node:crypto");
var import_node_fs10 = __toESM(require("node:fs"));
var import_node_path6 = __toESM(require("node:path"));
var import_node_fs11 = __toESM(require("node:fs"));
var import_node_fs12 = __toESM(require("node:fs"));
var import_node_path7 = __toESM(require("node:path"));
var import_node_fs13 = __toESM(require("node:fs"));
var import_node_path8 = __toESM(require("node:path"));
function lastWords({ stdout, stderr }) {
  return [stdout, stderr].map(({ text }) => text.trimEnd().split("\n").slice(-12).join("\n").slice(-1e3)).filter(Boolean);
}
var POLL_MS = 100;
function withServices(workspace, services = {}, body) {
  const serve = ([first, ...rest]) => first ? withService(workspace, ...first, () => serve(rest)) : body();
  return serve(Object.entries(services));
}
async function withService(workspace, name, service, body) {
  const done = new AbortController();
  const running = workspace.run({ argv: argvOf(service, service.run), timeoutSeconds: Infinity, until: done.signal, unprivileged: true });
  const using = async () => {
    const lastTry = await untilReady(workspace, service, done.signal);
    return lastTry ? { lastTry } : { result: await body() };
  };
  const end = () => done.abort();
  const used = using();
  await (0, import_cli_output_shared.allOrThrow)([running.finally(end), used.finally(end)]);
  const [ending, outcome] = [await running, await used];
  if (!ending.timedOut) {
    const fix2 = "Make it start in a fresh clone, and stay in the foreground.";
    throw serviceFailed(`the service ${name} exited with ${ending.exitCode}`, [ending], fix2);
  }
  if (!outcome.lastTry) return outcome.result;
  const fix = `See that \`${service.ready}\` succeeds once it answers, or raise its \`timeout\` in loop.yml.`;
  const problem = `the service ${name} was not ready within ${(0, import_cli_output_shared.plural)(service.timeout, "second")}`;
  throw serviceFailed(problem, [ending, outcome.lastTry], fix);
}
async function untilReady(workspace, service, ended) {
  if (service.ready === void 0) return void 0;
  const deadline = performance.now() + service.timeout * 1e3;
  for (; ; ) {
    const timeoutSeconds = Math.max(1, (deadline - performance.now()) / 1e3);
    const asked = await workspace.run({ argv: argvOf(service, service.ready), timeoutSeconds, until: ended });
    if (asked.exitCode === 0) return void 0;
    (0, import_workspace_missing_program_shared.refuseMissingProgram)(workspace, asked, {});
    if (ended.aborted || performance.now() >= deadline) return asked;
    await (0, import_promises.setTimeout)(POLL_MS);
  }
}
var argvOf = ({ dir }, command) => (0, import_process_shell_shared.shellArgv)((0, import_process_shell_shared.inFolder)(dir, (0, import_process_shell_shared.strictCommand)(command)));
function serviceFailed(problem, results, fix) {
  const message = [problem, ...results.flatMap(lastWords)].join("\n");
  return (0, import_cli_output_shared.environmentError)(message, fix, { kind: { name: "service-failed" } });
}
var isFolder = (source) => source !== void 0 && "kind" in source && source.kind === "folder";
function sameSource(a, b) {
  if (a === b) return true;
  if (!b) return false;
  if ("oid" in a) return "oid" in b && a.oid === b.oid && a.mode === b.mode;
  return JSON.stringify(a) === JSON.stringify(b);
}
function parentsOf(path9) {
  const parents = [];
  for (let end = path9.indexOf("/"); end >= 0; end = path9.indexOf("/", end + 1)) parents.push(path9.slice(0, end));
  return parents;
}
function foldersOf(files) {
  const folders = /* @__PURE__ */ new Set();
  for (const [path9, source] of files) {
    if (isFolder(source)) folders.add(path9);
    if (!folders.has(path9.slice(0, path9.lastIndexOf("/") + 1).slice(0, -1))) {
      for (const parent of parentsOf(path9)) folders.add(parent);
    }
  }
  return folders;
}
function layered(upper, lower) {
  if (upper.size === 0) return lower;
  if (lower.size === 0) return upper;
  const folders = foldersOf(upper);
  const hides = (path9) => upper.has(path9) && !folders.has(path9);
  const all = new Map(upper);
  for (const [path9, source] of lower) {
    if (!upper.has(path9) && !folders.has(path9) && !parentsOf(path9).some(hides)) all.set(path9, source);
  }
  return all;
}
var FOLDER_MODE = 493;
var FULL_BYTES = 1024 * 1024;
function locate(root, path9) {
  const whole = path9 ? `${root}/${path9}` : root;
  return /[\udc80-\udcff]/.test(whole) ? (0, import_cli_output_shared.encodePath)(whole) : whole;
}
function pathsInFolder(root, folder) {
  const prefix = folder ? `${folder}/` : "";
  const names = import_node_fs3.default.readdirSync(locate(root, folder));
  if (!names.some((name) => name.includes("\uFFFD"))) return names.map((name) => prefix + name);
  const start = (0, import_cli_output_shared.encodePath)(prefix);
  return import_node_fs3.default.readdirSync(locate(root, folder), "buffer").map((name) => (0, import_cli_output_shared.decodePath)(Buffer.concat([start, name])));
}
function makeFolder(folder) {
  import_node_fs3.default.mkdirSync(folder);
  import_node_fs3.default.chmodSync(folder, FOLDER_MODE);
}
function reclaimFolder(folder) {
  const stat = import_node_fs3.default.lstatSync(folder, { throwIfNoEntry: false });
  if (stat?.isDirectory()) {
    if ((stat.mode & 4095) !== FOLDER_MODE) import_node_fs3.default.chmodSync(folder, FOLDER_MODE);
    return;
  }
  if (stat) import_node_fs3.default.unlinkSync(folder);
  makeFolder(folder);
}
function remove(target) {
  const stat = import_node_fs3.default.lstatSync(target, { throwIfNoEntry: false });
  if (stat?.isDirectory()) (0, import_cli_output_shared.removeTree)(target);
  else if (stat) import_node_fs3.default.unlinkSync(target);
}
function isDiskFull(folder) {
  try {
    const { bavail, bfree, bsize, blocks, files, ffree } = import_node_fs3.default.statfsSync(folder);
    const free = process.getuid?.() === 0 ? bfree : bavail;
    return blocks > 0 && free * bsize < FULL_BYTES || files > 0 && ffree === 0;
  } catch (thrown) {
    if ((0, import_cli_output_shared.systemCode)(thrown) === "ENOSYS") return false;
    throw thrown;
  }
}
var CHUNK = 1024 * 1024;
var sharedBuffer = (0, import_cli_output_shared.once)(() => Buffer.allocUnsafe(CHUNK));
function fileMentions(file, text) {
  return withFile(file, "r", (fd) => !offsetsOf(fd, Buffer.from(text)).next().done);
}
function relocateFile(file, { from, to }) {
  import_node_fs5.default.chmodSync(file, 384);
  withFile(file, "r+", (fd) => {
    for (const offset of offsetsOf(fd, Buffer.from(from))) import_node_fs5.default.writeSync(fd, to, offset);
  });
}
function* offsetsOf(fd, needle) {
  const buffer = sharedBuffer();
  for (let start = 0; ; start += CHUNK - needle.length + 1) {
    const chunk = buffer.subarray(0, import_node_fs5.default.readSync(fd, buffer, 0, CHUNK, start));
    for (let at = chunk.indexOf(needle); at >= 0; at = chunk.indexOf(needle, at + needle.length)) yield start + at;
    if (chunk.length < CHUNK) return;
  }
}
function withFile(file, flags, body) {
  const fd = import_node_fs5.default.openSync(file, flags);
  try {
    return body(fd);
  } finally {
    import_node_fs5.default.closeSync(fd);
  }
}
var BATCH = 1e3;
var NOT_ON_WINDOWS = /[\\:]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d|git~1)(\.|\/|$)/i;
async function createFiles(to, files, folders) {
  for (let start = 0; start < files.length; start += BATCH) {
    to.signal.throwIfAborted();
    await (0, import_cli_output_shared.allOrThrow)(files.slice(start, start + BATCH).map(([path9, source]) => create(to, path9, source, folders)));
  }
}
function replaceFiles(to, files) {
  const folders = /* @__PURE__ */ new Set();
  reclaimFolder(to.root);
  for (const path9 of files.keys()) {
    refuseOnWindows(path9);
    for (const parent of parentsOf(path9)) {
      if (!folders.has(parent)) reclaimFolder(locate(to.root, parent));
      folders.add(parent);
    }
    remove(locate(to.root, path9));
  }
  return createFiles(to, [...files], folders);
}
async function create(to, path9, source, folders) {
  refuseOnWindows(path9);
  try {
    for (const folder of isFolder(source) ? [...parentsOf(path9), path9] : parentsOf(path9)) {
      if (!folders.has(folder)) makeFolder(locate(to.root, folder));
      folders.add(folder);
    }
    const file = locate(to.root, path9);
    if ("kind" in source) copy(source, file, to.runDir);
    else if (source.mode === import_cli_output_shared.MODE.link) link(await to.store.read(source.oid), file);
    else await writeBlob(to.store, source, file);
  } catch (thrown) {
    throw explained(thrown, path9);
  }
}
async function writeBlob(store, { mode, oid }, file) {
  const permissions = mode === import_cli_output_shared.MODE.executable ? 493 : 420;
  let fd;
  let written = 0;
  const open = () => {
    fd = import_node_fs4.default.openSync(file, "wx", permissions);
    import_node_fs4.default.fchmodSync(fd, permissions);
    return fd;
  };
  const close = () => {
    if (fd !== void 0) import_node_fs4.default.closeSync(fd);
    fd = void 0;
  };
  try {
    const size = await store.stream(oid, (piece, whole) => {
      const target = fd ?? open();
      for (let done = 0; done < piece.length; ) done += import_node_fs4.default.writeSync(target, piece, done);
      written += piece.length;
      if (written === whole) close();
    });
    if (size === 0) open();
  } finally {
    close();
  }
}
function copy(source, file, runDir) {
  if (source.kind === "folder") return;
  const move = runDir && source.origin ? { from: source.origin, to: runDir } : void 0;
  if (source.kind === "link") link((0, import_cli_output_shared.encodePath)(move ? source.target.replace(move.from, () => move.to) : source.target), file);
  if (source.kind !== "file") return;
  import_node_fs4.default.copyFileSync((0, import_cli_output_shared.encodePath)(source.from), file, import_node_fs4.default.constants.COPYFILE_EXCL | import_node_fs4.default.constants.COPYFILE_FICLONE);
  if (move) relocateFile(file, move);
  import_node_fs4.default.chmodSync(file, source.mode);
  if (source.modifiedMs !== void 0) import_node_fs4.default.utimesSync(file, source.modifiedMs / 1e3, source.modifiedMs / 1e3);
}
function link(target, file) {
  try {
    import_node_fs4.default.symlinkSync(process.platform === "win32" ? target.toString() : target, file);
  } catch (thrown) {
    if (process.platform !== "win32" || (0, import_cli_output_shared.systemCode)(thrown) !== "EPERM") throw thrown;
    if (/^[a-z]:/i.test(target.toString())) import_node_fs4.default.symlinkSync(target.toString(), file, "junction");
    else import_node_fs4.default.writeFileSync(file, target, { flag: "wx" });
  }
}
function refuseOnWindows(path9) {
  if (process.platform !== "win32" || !NOT_ON_WINDOWS.test(path9)) return;
  throw (0, import_cli_output_shared.environmentError)(`Windows cannot hold a file named ${path9}`, "Rename it, or run Gavel on Linux.", { path: path9 });
}
function explained(thrown, path9) {
  const code = (0, import_cli_output_shared.systemCode)(thrown) ?? thrown.code;
  if (code === "EEXIST") {
    const message = `${path9} collides with another path of the tree on this file system`;
    return (0, import_cli_output_shared.environmentError)(message, "Rename one of them: names may not differ only in case or accents.", { path: path9, cause: thrown });
  }
  if (["ENAMETOOLONG", "EILSEQ", "EINVAL", "ENOENT", "ERR_INVALID_ARG_VALUE"].includes(code ?? "")) {
    const message = `this file system cannot hold ${path9}: ${(0, import_cli_output_shared.messageOf)(thrown).split(",")[0]}`;
    return (0, import_cli_output_shared.environmentError)(message, "Rename or remove it; if it is a link, check its target.", { path: path9, cause: thrown });
  }
  return thrown;
}
var SyncedDir = class {
  #to;
  #readOnly;
  #isNew = true;
  #stamps = /* @__PURE__ */ new Map();
  constructor(to, { readOnly = false } = {}) {
    this.#to = to;
    this.#readOnly = readOnly;
  }
  async seed(bulkCheckout, wanted) {
    if (!this.#isNew) return;
    this.#isNew = false;
    const tree = await bulkCheckout.seed(wanted, this.#to.root);
    for (const [path9, source] of tree?.entries ?? []) {
      if ((0, import_cli_output_shared.isRegular)(source)) this.#stamps.set(path9, { source });
    }
  }
  async sync(files) {
    const { root } = this.#to;
    const old = this.#stamps;
    this.#stamps = /* @__PURE__ */ new Map();
    const wanted = foldersOf(files);
    const folders = /* @__PURE__ */ new Set();
    const sweep = (folder) => {
      reclaimFolder(locate(root, folder));
      folders.add(folder);
      for (const path9 of pathsInFolder(root, folder)) {
        const stamp = old.get(path9);
        if (wanted.has(path9)) sweep(path9);
        else if (stamp && this.#isCurrent(path9, stamp, files)) this.#stamps.set(path9, stamp);
        else remove(locate(root, path9));
      }
    };
    sweep("");
    const missing = [];
    for (const file of files) if (!this.#stamps.has(file[0])) missing.push(file);
    await createFiles(this.#to, missing, folders);
    for (const [path9, source] of missing) if (!isFolder(source)) this.#stamps.set(path9, { source });
    if (!this.#readOnly) this.#stampNew();
  }
  forget() {
    this.#stamps.clear();
  }
  #isCurrent(path9, stamp, files) {
    if (!sameSource(stamp.source, files.get(path9))) return false;
    if (stamp.changedMs === void 0) return true;
    const { ctimeMs, ino } = import_node_fs2.default.lstatSync(locate(this.#to.root, path9));
    return ctimeMs === stamp.changedMs && ino === stamp.inode;
  }
  #stampNew() {
    const { root } = this.#to;
    import_node_fs2.default.utimesSync(root, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    const now = import_node_fs2.default.lstatSync(root).ctimeMs;
    for (const [path9, { source, changedMs }] of this.#stamps) {
      if (changedMs !== void 0) continue;
      const { ctimeMs, ino } = import_node_fs2.default.lstatSync(locate(root, path9));
      if (ctimeMs < now) this.#stamps.set(path9, { source, changedMs: ctimeMs, inode: ino });
      else this.#stamps.delete(path9);
    }
  }
};
var INSIDE = "/gavel";
var CACHE_INSIDE = "/var/cache/gavel";
var TOOL_FOLDERS = { ".gocache": "GOCACHE", ".ccache": "CCACHE_DIR", ".gradle-home": "GRADLE_USER_HOME", ".gems": "GEM_HOME" };
var newRunDir = ({ scratch }) => import_node_fs6.default.mkdtempSync(import_node_path2.default.join(scratch, "r"));
var workOf = (dir) => import_node_path2.default.join(dir, "work");
function clearRunDir(dir) {
  reclaimFolder(dir);
  for (const name of pathsInFolder(dir, "")) if (name !== "work") remove(locate(dir, name));
}
async function openRunDir(machine, runDir, settings, purpose, compilerCaches) {
  const { sandbox, signal, scratch } = machine;
  const seen = (name) => import_node_path2.default.join(sandbox ? INSIDE : runDir.dir, name);
  const root = seen("work");
  const cache = settings.setup && (await machine.cache()).downloads.folder;
  const downloads = downloadsFor(machine, settings, purpose, cache);
  createHomeAndTmp(runDir.dir, machine.toolchains.homeFiles, downloads.homeLinks);
  const places = { root, home: seen("home"), tmp: seen("tmp") };
  const env = (0, import_runners_formats_output_shared.coldEnvironment)(machine, places, settings.env, { ...downloads.variables, ...javaHome(settings, places.home), ...toolFolders(root, settings.setup?.outputs, compilerCaches) });
  const runner = sandbox ? sandboxedRunner(machine, sandbox, runDir, { env, settings, purpose, cache }) : { run: (command) => (0, import_workspace_toolchains_shared.run)(command, { cwd: root, env, signal, scratch }), hasProgram: (program) => (machine.platform === "win32" ? import_workspace_toolchains_shared.findWindowsProgram : import_process_programs_shared.findProgram)(program, { cwd: root, env }) !== void 0 };
  return { root, written: workOf(runDir.dir), outbox: { inside: seen("outbox"), outside: import_node_path2.default.join(runDir.dir, "outbox") }, hasProgram: runner.hasProgram, async run(command) {
    const result = await runner.run(command);
    if (result.exitCode !== 0 && isDiskFull(scratch)) throw (0, import_cli_output_shared.diskFullError)();
    for (const name of ["", "work", "outbox"]) reclaimFolder(locate(runDir.dir, name));
    return result;
  } };
}
function sandboxedRunner(machine, sandbox, { dir, lower, loopbackOf }, use) {
  const { env, settings, purpose, cache } = use;
  const network = purpose === "setup" || settings.network;
  const view = machine.view(purpose === "setup" ? "setup" : network ? "online" : "offline");
  const tmp = view.some(({ at }) => at.startsWith("/tmp/")) ? { kind: "memory", at: "/tmp" } : { kind: "link", at: "/tmp", target: `${INSIDE}/tmp` };
  const mounts = [tmp, { kind: "memory", at: "/var/tmp" }, ...view];
  if (cache) mounts.push({ kind: purpose === "setup" ? "write" : "read", at: CACHE_INSIDE, from: cache });
  const { scratch, signal } = machine;
  const cwd = workOf(INSIDE);
  const spec = { mounts, root: INSIDE, cwd, writable: dir, lower, scratch, env, network, loopbackOf, signal };
  const layers = [dir, ...lower].reverse().map((from) => ({ kind: "read", at: INSIDE, from }));
  const isProgram = (file) => (0, import_process_programs_shared.isExecutable)((0, import_workspace_toolchains_shared.outsidePath)(file, [...mounts, ...layers]) ?? "");
  return { run: (command) => (0, import_workspace_toolchains_shared.runSandboxed)(sandbox, spec, command), hasProgram: (program) => (0, import_process_programs_shared.findProgram)(program, { cwd, env, isProgram }) !== void 0 };
}
function downloadsFor(machine, { setup }, purpose, folder) {
  if (!setup || !folder) return { variables: {}, homeLinks: {} };
  const cache = machine.sandbox ? CACHE_INSIDE : folder;
  return purpose === "setup" ? (0, import_workspace_toolchains_shared.setupDownloads)(cache, setup.run, machine.env) : (0, import_workspace_toolchains_shared.verifierDownloads)(cache);
}
function javaHome({ setup }, home) {
  return /\bmvnw?\b/.test(setup?.run ?? "") ? { MAVEN_OPTS: `-Duser.home=${home}` } : {};
}
function toolFolders(root, ...outputs) {
  const named = Object.entries(TOOL_FOLDERS).filter(([folder]) => outputs.some((one) => one?.patterns.includes(folder)));
  return Object.fromEntries(named.map(([folder, variable]) => [variable, import_node_path2.default.join(root, folder)]));
}
function createHomeAndTmp(dir, files, links) {
  for (const name of ["home", "tmp", "outbox"]) makeFolder(import_node_path2.default.join(dir, name));
  const inHome = (name) => {
    const file = import_node_path2.default.join(dir, "home", name);
    import_node_fs6.default.mkdirSync(import_node_path2.default.dirname(file), { recursive: true });
    return file;
  };
  for (const [name, content] of Object.entries(files)) import_node_fs6.default.writeFileSync(inHome(name), content);
  for (const [name, target] of Object.entries(links)) import_node_fs6.default.symlinkSync(target, inHome(name), "junction");
}
function resetCopies(machine, bulkCheckout) {
  const { store, signal } = machine;
  const idle = [];
  const take = (outputs) => {
    const nearest = idle.findLastIndex((slot2) => slot2.outputs === outputs);
    const [slot] = idle.splice(nearest, 1);
    if (slot) return slot;
    const dir = newRunDir(machine);
    return { dir, synced: new SyncedDir({ store, signal, root: workOf(dir), runDir: dir }), outputs };
  };
  return async ({ overlay, tracked, outputs, tree }, body) => {
    const slot = take(outputs);
    const { dir, synced } = slot;
    try {
      clearRunDir(dir);
      if (slot.outputs !== outputs) synced.forget();
      slot.outputs = outputs;
      const files = layered(layered(overlay, tracked), outputs?.files ?? /* @__PURE__ */ new Map());
      await synced.seed(bulkCheckout, tree);
      await synced.sync(files);
      return await body({ dir, lower: [] });
    } finally {
      idle.push(slot);
    }
  };
}
var NEAR = 50;
function layeredCopies(machine, bulkCheckout, jobs) {
  const { store, signal } = machine;
  const bases = [];
  const idleBase = (outputs) => {
    const idle = bases.filter((base2) => base2.users === 0);
    const old = idle.find((base2) => base2.outputs === outputs) ?? (bases.length > jobs ? idle[0] : void 0);
    if (old) return old;
    const dir = import_node_fs.default.mkdtempSync(import_node_path.default.join(machine.scratch, "t"));
    const base = { dir, synced: new SyncedDir({ store, signal, root: workOf(dir) }, { readOnly: true }), users: 0 };
    bases.push(base);
    return base;
  };
  const baseFor = ({ tracked, outputs, tree }) => {
    for (const base2 of bases) {
      const changes = base2.tracked && base2.outputs === outputs && fewChanges(base2.tracked, tracked);
      if (changes) return { base: base2, changes };
    }
    const base = idleBase(outputs);
    if (base.outputs !== outputs) base.synced.forget();
    const ready = base.synced.seed(bulkCheckout, tree).then(() => base.synced.sync(tracked)).catch((thrown) => {
      base.tracked = void 0;
      throw thrown;
    });
    return { base: Object.assign(base, { tracked, outputs, ready }), changes: /* @__PURE__ */ new Map() };
  };
  return async (contents, body) => {
    const dir = newRunDir(machine);
    const { base, changes } = baseFor(contents);
    base.users++;
    try {
      await base.ready;
      await replaceFiles({ store, signal, root: workOf(dir) }, layered(contents.overlay, changes));
      return await body({ dir, lower: [base.dir, ...contents.outputs?.layers ?? []] });
    } finally {
      base.users--;
      (0, import_cli_output_shared.discard)(dir);
    }
  };
}
function fewChanges(base, wanted) {
  const changes = /* @__PURE__ */ new Map();
  if (base === wanted) return changes;
  for (const file of base.keys()) if (!wanted.has(file)) return void 0;
  for (const [file, source] of wanted) {
    if (!sameSource(source, base.get(file))) changes.set(file, source);
    if (changes.size > NEAR) return void 0;
  }
  return changes;
}
var MANY = 200;
var BulkCheckout = class {
  #store;
  #scratch;
  #ahead;
  constructor(store, scratch) {
    this.#store = store;
    this.#scratch = scratch;
  }
  start(tree) {
    this.#ahead = { tree, folder: this.#write(tree) };
    (0, import_cli_output_shared.inBackground)(this.#scratch, this.#ahead.folder);
  }
  forget() {
    this.#ahead = void 0;
  }
  async seed(wanted, root) {
    const { tree, folder } = this.#ahead ?? { tree: wanted, folder: this.#write(wanted) };
    this.#ahead = void 0;
    const written = await folder;
    if (!written) return void 0;
    import_node_fs7.default.renameSync(written, root);
    return tree;
  }
  async #write(tree) {
    if (process.platform !== "linux" || tree.size < MANY) return void 0;
    const folder = import_node_path3.default.join(import_node_fs7.default.mkdtempSync(import_node_path3.default.join(this.#scratch, "s")), "tree");
    import_node_fs7.default.mkdirSync(folder);
    if ((import_node_fs7.default.statSync(folder).mode & 4095) !== FOLDER_MODE) return void 0;
    if (await this.#store.checkOut(tree, folder)) return folder;
    (0, import_cli_output_shared.discard)(folder);
    return void 0;
  }
};
var POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize \d+\s*$/;
var LARGEST_POINTER = 1024;
var USES_LFS = /^[^#\n]*\sfilter=lfs(\s|$)/m;
var BATCH2 = 1e3;
var LargeFiles = class {
  #store;
  #pointers = /* @__PURE__ */ new Map();
  #hashes = /* @__PURE__ */ new Map();
  constructor(store) {
    this.#store = store;
  }
  async foldersIn(files) {
    const folders = /* @__PURE__ */ new Set();
    for (const [file, source] of files) {
      if (!("oid" in source) || !(file === ".gitattributes" || file.endsWith("/.gitattributes"))) continue;
      if (USES_LFS.test(`${await this.#store.read(source.oid)}`)) folders.add(parentsOf(file).at(-1) ?? "");
    }
    return folders;
  }
  async resolve(files, folders, gitDirs) {
    const found = /* @__PURE__ */ new Map();
    if (folders.size === 0) return found;
    const covered = (file) => ["", ...parentsOf(file)].some((folder) => folders.has(folder));
    const blobs = [...files].filter((file) => "oid" in file[1] && (0, import_cli_output_shared.isRegular)(file[1]) && covered(file[0]));
    for (let start = 0; start < blobs.length; start += BATCH2) {
      await (0, import_cli_output_shared.allOrThrow)(blobs.slice(start, start + BATCH2).map(([, { oid }]) => this.#inspect(oid)));
    }
    for (const [file, { oid, mode }] of blobs) {
      const hash = this.#pointers.get(oid);
      if (!hash) continue;
      const from = await this.#find(file, hash, [...gitDirs]);
      found.set(file, { kind: "file", from, mode: mode === import_cli_output_shared.MODE.executable ? 493 : 420 });
    }
    return found;
  }
  async #inspect(oid) {
    if (this.#pointers.has(oid)) return;
    let text = "";
    await this.#store.stream(oid, (piece, size) => {
      if (size < LARGEST_POINTER) text += piece.toString("latin1");
    });
    this.#pointers.set(oid, POINTER.exec(text)?.[1]);
  }
  async #find(file, hash, gitDirs) {
    const stored = gitDirs.map((gitDir) => import_node_path4.default.join(gitDir, "lfs/objects", hash.slice(0, 2), hash.slice(2, 4), hash));
    for (const candidate of [...stored, import_node_path4.default.join(this.#store.checkout.root, file)]) {
      if (!import_node_fs8.default.existsSync(candidate) || !import_node_fs8.default.lstatSync(candidate).isFile()) continue;
      if (await (0, import_cli_output_shared.cached)(this.#hashes, candidate, () => hashOf(candidate)) === hash) return candidate;
    }
    throw (0, import_cli_output_shared.environmentError)(`${file} is kept in Git LFS, and this checkout has no sound copy of object ${hash.slice(0, 12)}`, "Run `git lfs fetch --all`. In a workflow, give actions/checkout `lfs: true`, and fetch the protected branch's objects too with `git lfs fetch origin BRANCH`.", { path: file });
  }
};
async function hashOf(file) {
  const hash = (0, import_node_crypto.createHash)("sha256");
  for await (const chunk of import_node_fs8.default.createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}
async function importSubmodule(store, at, commit) {
  for await (const gitDir of clonesOf(store, at)) {
    const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(import_node_path5.default.join(gitDir, "objects")), GIT_NO_LAZY_FETCH: "1" };
    const found = await store.tryGit(["rev-parse", "--quiet", "--verify", `${commit}^{tree}`], { env });
    if (!found.ok) continue;
    const id = found.stdout.toString().trim();
    import_node_fs9.default.mkdirSync(import_node_path5.default.join(store.dir, "objects/pack"), { recursive: true });
    const pack = ["pack-objects", "--quiet", "--revs", "--window=0", "objects/pack/pack"];
    if ((await store.tryGit(pack, { env, input: `${id}
` })).ok) return { tree: await store.treeById(id), gitDir };
  }
  throw (0, import_cli_output_shared.environmentError)(`the submodule ${at} is at commit ${commit.slice(0, 12)}, which this checkout does not have`, `Run \`git submodule update --init --recursive\`, then \`git -C ${(0, import_cli_output_shared.shellQuote)(at)} fetch origin ${commit}\`. In a workflow, give actions/checkout \`submodules: recursive\` and \`fetch-depth: 0\`.`, { path: at });
}
async function* clonesOf({ checkout }, at) {
  const dotGit = import_node_path5.default.join(checkout.root, at, ".git");
  const resolved = await (0, import_cli_output_shared.tryGit)(["rev-parse", "--resolve-git-dir", dotGit], checkout.git);
  if (resolved.ok) yield import_node_path5.default.resolve(checkout.root, resolved.stdout.toString().trim());
  for (const gitDir of /* @__PURE__ */ new Set([checkout.gitDir, checkout.commonDir])) yield* gitDirsIn(import_node_path5.default.join(gitDir, "modules"));
}
function* gitDirsIn(folder) {
  for (const entry of import_node_fs9.default.existsSync(folder) ? import_node_fs9.default.readdirSync(folder, { withFileTypes: true }) : []) {
    if (!entry.isDirectory()) continue;
    const child = import_node_path5.default.join(folder, entry.name);
    const isGitDir = import_node_fs9.default.existsSync(import_node_path5.default.join(child, "HEAD"));
    if (isGitDir) yield child;
    yield* gitDirsIn(isGitDir ? import_node_path5.default.join(child, "modules") : child);
  }
}
var REMEMBERED = 4;
var TreeLister = class {
  #store;
  #isWithheld;
  #largeFiles;
  #gitDirs;
  #submodules = /* @__PURE__ */ new Map();
  #byTree = /* @__PURE__ */ new Map();
  constructor(store, isWithheld) {
    this.#isWithheld = isWithheld;
    this.#store = store;
    this.#largeFiles = new LargeFiles(store);
    this.#gitDirs = /* @__PURE__ */ new Set([store.checkout.commonDir]);
  }
  async list(tree, overlay = /* @__PURE__ */ new Map()) {
    const listed = (0, import_cli_output_shared.cached)(this.#byTree, tree.id, async () => {
      const files2 = await this.#flatten(tree.entries, this.#isWithheld);
      const lfsFolders2 = await this.#largeFiles.foldersIn(files2);
      return { files: await this.#withLargeFiles(files2, lfsFolders2), lfsFolders: lfsFolders2 };
    });
    const [oldest] = this.#byTree.keys();
    if (oldest && this.#byTree.size > REMEMBERED) this.#byTree.delete(oldest);
    const { files, lfsFolders } = await listed;
    return { tracked: files, overlay: await this.#withLargeFiles(await this.#flatten(overlay, () => false), lfsFolders) };
  }
  async #flatten(entries, leaveOut) {
    const files = /* @__PURE__ */ new Map();
    const add = async (prefix, inside) => {
      for (const [name, entry] of inside) {
        const path9 = prefix + name;
        if (leaveOut(path9)) continue;
        if (entry.mode !== import_cli_output_shared.MODE.submodule) {
          files.set(path9, entry);
          continue;
        }
        const { tree, gitDir } = await (0, import_cli_output_shared.cached)(this.#submodules, entry.oid, () => importSubmodule(this.#store, path9, entry.oid));
        this.#gitDirs.add(gitDir);
        if (tree.size === 0) files.set(path9, { kind: "folder" });
        await add(`${path9}/`, tree.entries);
      }
    };
    await add("", entries);
    return files;
  }
  async #withLargeFiles(files, folders) {
    for (const [path9, copy2] of await this.#largeFiles.resolve(files, folders, this.#gitDirs)) files.set(path9, copy2);
    return files;
  }
};
function keepOutputs({ sandbox, reservedFolder }, dir, inputs, globs) {
  const root = workOf(dir);
  const inputFolders = foldersOf(inputs);
  const files = /* @__PURE__ */ new Map();
  const isOutput = (path9) => !inputs.has(path9) && !inputFolders.has(path9) && (globs?.matches(path9) ?? true);
  const keep = (path9) => {
    const file = locate(root, path9);
    const stat = import_node_fs11.default.lstatSync(file);
    const allowed = path9.toLowerCase() !== reservedFolder && (!inputs.has(path9) || isFolder(inputs.get(path9)));
    const holdsOutputs = allowed && stat.isDirectory() && prune(path9);
    if (holdsOutputs) return true;
    if (!allowed || !isOutput(path9) || !(stat.isFile() || stat.isDirectory() || stat.isSymbolicLink())) {
      remove(file);
      return false;
    }
    files.set(path9, describe(`${root}/${path9}`, file, stat, sandbox ? void 0 : dir));
    return true;
  };
  const prune = (folder) => {
    reclaimFolder(locate(root, folder));
    return pathsInFolder(root, folder).filter(keep).length > 0;
  };
  prune("");
  return { layers: [dir], files, madeAt: Date.now() };
}
function listOutputs(dir, origin) {
  const root = workOf(dir);
  const files = /* @__PURE__ */ new Map();
  const list = (path9) => {
    const file = locate(root, path9);
    const stat = import_node_fs11.default.lstatSync(file);
    const inside = stat.isDirectory() ? pathsInFolder(root, path9) : [];
    if (inside.length > 0) inside.forEach(list);
    else files.set(path9, describe(`${root}/${path9}`, file, stat, origin));
  };
  pathsInFolder(root, "").forEach(list);
  return files;
}
function describe(from, file, stat, origin) {
  if (stat.isDirectory()) return { kind: "folder" };
  if (stat.isSymbolicLink()) return { kind: "link", target: (0, import_cli_output_shared.decodePath)(import_node_fs11.default.readlinkSync(file, "buffer")), origin };
  if (!(stat.mode & 256)) import_node_fs11.default.chmodSync(file, stat.mode | 256);
  const named = origin !== void 0 && fileMentions(file, origin) ? origin : void 0;
  return { kind: "file", from, mode: stat.mode & 511, modifiedMs: stat.mtimeMs, origin: named };
}
var LIFETIME_MS = 7 * 24 * 3600 * 1e3;
async function cachedOutputs(machine, { key, command }, make) {
  const { home, claims } = await machine.cache();
  const part = `${import_cache_home_shared.OUTPUTS}/${key}`;
  const lock = home && await (0, import_cli_output_shared.unlessDiskRefuses)(() => (0, import_cache_entry_shared.waitForLock)(home, part, machine.signal));
  if (!lock) return { outputs: await make(), wasCached: false };
  const folder = import_node_path6.default.join(home, part);
  try {
    const found = await (0, import_cli_output_shared.unlessDiskRefuses)(async () => {
      const outputs2 = await restore(machine, folder);
      if (outputs2) claims.push((0, import_cache_entry_shared.markInUse)(home, part));
      return outputs2;
    });
    if (found) return { outputs: found, wasCached: true };
    const outputs = await make();
    if (outputs && !(0, import_cache_entry_shared.isInUse)(home, part)) await (0, import_cli_output_shared.unlessDiskRefuses)(() => save(machine, folder, outputs, command));
    return { outputs, wasCached: false };
  } finally {
    lock.release();
  }
}
async function restore(machine, folder) {
  const entry = (0, import_cache_entry_shared.readEntry)(folder);
  if (!entry || Date.now() - entry.madeAt > LIFETIME_MS) return void 0;
  const files = listOutputs(folder, machine.sandbox ? void 0 : entry.origin);
  const { stamps, newest } = survey(folder, files);
  if (newest > Date.now()) return void 0;
  if (stamps === entry.stamps) import_node_fs10.default.utimesSync((0, import_cache_entry_shared.entryFile)(folder), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
  else if (await contentOf(files) === entry.content) (0, import_cache_entry_shared.writeEntry)(folder, { ...entry, stamps });
  else return void 0;
  const link2 = import_node_path6.default.join(newRunDir(machine), "cached");
  import_node_fs10.default.symlinkSync(folder, link2, "junction");
  return { layers: [link2], files, madeAt: entry.madeAt };
}
async function save(machine, folder, outputs, command) {
  const { store, signal } = machine;
  (0, import_cli_output_shared.removeTree)(folder);
  import_node_fs10.default.mkdirSync(folder, { recursive: true, mode: 448 });
  makeFolder(workOf(folder));
  await createFiles({ store, signal, root: workOf(folder) }, [...outputs.files], /* @__PURE__ */ new Set());
  const files = listOutputs(folder);
  const { stamps, bytes } = survey(folder, files);
  const [origin = ""] = outputs.layers;
  const { madeAt } = outputs;
  (0, import_cache_entry_shared.writeEntry)(folder, { command, project: store.checkout.root, origin, madeAt, bytes, stamps, content: await contentOf(files) });
}
function survey(folder, files) {
  const hash = (0, import_node_crypto3.createHash)("sha256");
  let [bytes, newest] = [0, 0];
  for (const file of files.keys()) {
    const { ino, size, ctimeMs, mtimeMs } = import_node_fs10.default.lstatSync(locate(workOf(folder), file));
    hash.update(JSON.stringify([file, ino, size, ctimeMs]));
    bytes += size;
    newest = Math.max(newest, Math.floor(mtimeMs));
  }
  return { stamps: hash.digest("hex"), bytes, newest };
}
async function contentOf(files) {
  const hash = (0, import_node_crypto3.createHash)("sha256");
  for (const file of [...files.keys()].sort()) {
    const source = files.get(file);
    hash.update(JSON.stringify([file, source.kind, "target" in source && source.target, "mode" in source && source.mode]));
    if (source.kind === "file") hash.update(await digestOfFile((0, import_cli_output_shared.encodePath)(source.from)));
  }
  return hash.digest("hex");
}
async function digestOfFile(file) {
  const hash = (0, import_node_crypto3.createHash)("sha256");
  if (import_node_fs10.default.statSync(file).size < 2 ** 24) return hash.update(import_node_fs10.default.readFileSync(file)).digest();
  for await (const chunk of import_node_fs10.default.createReadStream(file)) hash.update(chunk);
  return hash.digest();
}
var TOOL_QUESTIONS = [[["node", "--version"], /\b(node|np[mx]|pnpm|yarn)\b|\.[cm]?[jt]s#/], [["python3", "--version"], /\b(python3?|pytest|pip3?|uv|poetry)\b|\.py#/], [["rustc", "--version"], /\b(cargo|rustc)\b/], [["go", "version"], /\bgo (test|build|run|mod|vet)\b/], [["java", "--version"], /\b(java|mvnw?|gradlew?)\b/], [["ruby", "--version"], /\b(ruby|bundle|rspec|rake)\b/], [["php", "--version"], /\b(php|phpunit|composer)\b/], [["dotnet", "--version"], /\bdotnet\b/], [["bun", "--version"], /\bbunx?\b/]];
var USUAL_PROGRAMS = [...TOOL_QUESTIONS.map(([[tool]]) => tool), "cc", "c++", "npm"];
var ToolchainIds = class {
  #machine;
  #versions = /* @__PURE__ */ new Map();
  constructor(machine) {
    this.#machine = machine;
  }
  async of(command, env) {
    const { toolchains, sandbox, scratch } = this.#machine;
    const { home = "", downloads } = await this.#machine.cache();
    const versions = [];
    for (const [argv] of TOOL_QUESTIONS.filter(([, use]) => use.test(command))) versions.push(await (0, import_cli_output_shared.cached)(this.#versions, JSON.stringify([argv, env]), () => this.#ask(argv, env)));
    return (0, import_cli_output_shared.digestOf)([[import_cli_output_shared.package_default.version, process.platform, process.arch, downloads.id], sandbox ? "sandbox" : [home, scratch.length], [programsFor(command, toolchains.path), toolchains.variables, toolchains.homeFiles], env.pass.map((name) => (0, import_runners_formats_output_shared.variableIn)(env, this.#machine.env, name) ?? null), versions]);
  }
  async #ask(argv, env) {
    const dir = newRunDir(this.#machine);
    makeFolder(workOf(dir));
    const empty = await openRunDir(this.#machine, { dir, lower: [] }, { env, network: false }, "verify");
    const { stdout } = await empty.run({ argv, timeoutSeconds: 20 });
    (0, import_cli_output_shared.discard)(dir);
    return stdout.text;
  }
};
function programsFor(command, folders) {
  const words = [...USUAL_PROGRAMS, ...command.match(/[\w.+-]+/g) ?? []];
  return [...new Set(words)].flatMap((word) => {
    const file = (0, import_process_programs_shared.findProgram)(word, { cwd: "/", env: { PATH: folders.join(import_node_path7.default.delimiter) } });
    if (!file) return [];
    const { size } = import_node_fs12.default.statSync(file);
    return [[import_node_fs12.default.realpathSync(file), size < 2 ** 16 ? (0, import_cli_output_shared.sha256)(import_node_fs12.default.readFileSync(file)) : size]];
  });
}
var Setups = class {
  #machine;
  #trees;
  #options;
  #digests = /* @__PURE__ */ new Map();
  #toolchains;
  #emptyFile = (0, import_cli_output_shared.once)(async () => ({ mode: import_cli_output_shared.MODE.file, oid: await this.#machine.store.write("") }));
  #outputs = /* @__PURE__ */ new Map();
  #joined = /* @__PURE__ */ new Map();
  constructor(machine, trees, options) {
    this.#machine = machine;
    this.#trees = trees;
    this.#toolchains = new ToolchainIds(machine);
    this.#options = options;
  }
  async outputsFor(request, tracked) {
    const warm = request.warming && await this.#warmed(request.warming);
    const own = await this.#installed(request, tracked);
    if (!warm?.caches || !own) return own ?? warm?.caches;
    const { caches } = warm;
    if (own !== warm.installed && own.madeAt < caches.madeAt) return own;
    const layers = [...caches.layers, ...own.layers];
    return (0, import_cli_output_shared.cached)(this.#joined, layers.join(), () => ({ ...own, layers, files: layered(caches.files, own.files) }));
  }
  async #installed({ tree, settings, isCompared = false }, tracked) {
    const { setup, env } = settings;
    if (!setup) return void 0;
    const stub = setup.stubs && await this.#emptyFile();
    const inputs = () => filesSeenBy(setup, tracked, stub);
    const view = JSON.stringify([tree.id, setup.inputs, setup.stubs]);
    const digest = (0, import_cli_output_shared.cached)(this.#digests, view, () => digestOfFiles(inputs()));
    const command = (0, import_process_shell_shared.inFolder)(setup.dir, setup.run);
    const report = (result) => this.#options.onSetup({ command, tree: tree.id, isCompared, result });
    const job = { command, env, inputs: digest, outputs: setup.outputs, lasts: setup.cache === true, onCached: report };
    return this.#once(job, async () => {
      const folder = new Map(setup.dir && setup.dir !== "." ? [[setup.dir, { kind: "folder" }]] : []);
      const files = layered(inputs(), folder);
      const dir = await this.#runDirWith(files);
      const runDir = await openRunDir(this.#machine, { dir, lower: [] }, settings, "setup");
      const result = await runDir.run({ argv: (0, import_process_shell_shared.shellArgv)((0, import_process_shell_shared.strictCommand)(command)), timeoutSeconds: setup.timeout });
      (await this.#machine.cache()).hasGrown = true;
      report(result);
      if (result.exitCode !== 0) throw setupFailed(setup, result);
      clearRunDir(dir);
      return keepOutputs(this.#machine, dir, files, setup.outputs);
    });
  }
  async #warmed({ tree, settings, run: run2, outputs, timeout }) {
    const { tracked } = await this.#trees.list(tree);
    const installed = await (0, import_cli_output_shared.valueOrError)(() => this.#installed({ tree, settings, isCompared: true }, tracked));
    if (installed instanceof import_cli_output_shared.GavelError) return void 0;
    const inputs = JSON.stringify([tree.id, settings.setup, settings.network]);
    const job = { command: run2, env: settings.env, inputs, outputs, lasts: settings.setup?.cache !== false };
    const caches = await this.#once(job, async () => {
      const dir = await this.#runDirWith(layered(tracked, installed?.files ?? /* @__PURE__ */ new Map()));
      const runDir = await openRunDir(this.#machine, { dir, lower: [] }, settings, "verify", outputs);
      const { timedOut } = await runDir.run({ argv: (0, import_process_shell_shared.shellArgv)(run2), timeoutSeconds: timeout });
      (await this.#machine.cache()).hasGrown = true;
      clearRunDir(dir);
      return timedOut ? void 0 : keepOutputs(this.#machine, dir, tracked, outputs);
    });
    return { installed, caches };
  }
  #once(job, make) {
    const { command, env } = job;
    const id = (0, import_cli_output_shared.digestOf)([command, job.outputs?.patterns, env, job.inputs]);
    return (0, import_cli_output_shared.cached)(this.#outputs, id, async () => {
      if (!job.lasts || this.#options.fromScratch) return make();
      const key = (0, import_cli_output_shared.digestOf)([id, await this.#toolchains.of(command, env)]).replace(/^\w+:/, "");
      const { outputs, wasCached } = await cachedOutputs(this.#machine, { key, command }, make);
      if (wasCached) job.onCached?.();
      return outputs;
    });
  }
  async #runDirWith(files) {
    const { store, signal } = this.#machine;
    const dir = newRunDir(this.#machine);
    makeFolder(workOf(dir));
    await createFiles({ store, signal, root: workOf(dir), runDir: dir }, [...files], /* @__PURE__ */ new Set());
    return dir;
  }
};
function filesSeenBy({ inputs, stubs }, tracked, stub) {
  const files = /* @__PURE__ */ new Map();
  for (const [path9, source] of tracked) {
    const isLink = stub !== void 0 && "oid" in source && source.mode === import_cli_output_shared.MODE.link;
    if (isLink || (inputs?.matches(path9) ?? true)) files.set(path9, source);
    else if (stub && stubs?.matches(path9)) files.set(path9, stub);
  }
  return files;
}
function digestOfFiles(files) {
  const hash = (0, import_node_crypto2.createHash)("sha256");
  for (const file of files) hash.update(JSON.stringify(file));
  return hash.digest("hex");
}
function setupFailed({ run: run2, inputs, timeout }, result) {
  const how = result.timedOut ? `ran past its limit of ${(0, import_cli_output_shared.plural)(timeout, "second")}` : `exited with ${result.exitCode}`;
  const fix = result.timedOut ? "Raise `setup.timeout` in loop.yml, or make the command faster." : `Make it pass in a fresh clone${inputs ? " that holds only `setup.inputs`" : ""}. Name any variable that it needs in \`env.pass\`.`;
  return (0, import_cli_output_shared.environmentError)([`set-up (${run2}) ${how}`, ...lastWords(result)].join("\n"), fix, { kind: { name: "setup-failed" } });
}
function takingTurns(jobs) {
  const limit = (0, import_runners_formats_output_shared.pLimit)(jobs);
  return async (most, task) => {
    let release = () => {
    };
    const released = new Promise((resolve) => {
      release = resolve;
    });
    for (let held = 1; held < Math.ceil(jobs / most); held++) void limit(() => released);
    return limit(task).finally(release);
  };
}
var CROSS_DEVICE = /\bEXDEV\b|cross-device link/i;
async function openWorkspaces(options) {
  const { store, signal, jobs } = options;
  const bulkCheckout = new BulkCheckout(store, options.scratch);
  if (options.first) bulkCheckout.start(options.first);
  const machine = await (0, import_workspace_toolchains_shared.openMachine)(options);
  const trees = new TreeLister(store, options.isWithheld);
  const setups = new Setups(machine, trees, options);
  const whole = resetCopies(machine, bulkCheckout);
  const layers = machine.sandbox?.overlays ? layeredCopies(machine, bulkCheckout, jobs) : void 0;
  const inTurn = takingTurns(jobs);
  return { sandbox: machine.sandbox ? "bubblewrap" : "none", sandboxNote: machine.sandboxNote, use(request, body) {
    const { settings, warming, alone } = request;
    const hasServices = Object.keys(settings.services ?? {}).length > 0;
    const ownNetwork = settings.network ? void 0 : machine.sandbox;
    return inTurn(alone || hasServices && !ownNetwork ? 1 : settings.jobs ?? jobs, async () => {
      signal.throwIfAborted();
      const { tracked, overlay } = await trees.list(request.tree, request.overlay);
      const contents = { overlay, tracked, outputs: await setups.outputsFor(request, tracked), tree: request.tree };
      if (contents.outputs) bulkCheckout.forget();
      const enter = async (runDir) => ({ ...await openRunDir(machine, runDir, settings, "verify", warming?.outputs), restore: (paths) => replaceFiles({ store, signal, root: workOf(runDir.dir) }, pick(contents, paths)) });
      const inWholeCopy = (loopbackOf) => whole(contents, async (runDir) => body(await enter({ ...runDir, loopbackOf })));
      if (hasServices) return ownNetwork ? (0, import_workspace_toolchains_shared.withLoopback)(ownNetwork, machine, inWholeCopy) : inWholeCopy();
      const done = await layers?.(contents, async (runDir) => unlessOverlayHinders(await enter(runDir), body));
      return done ? done.result : inWholeCopy();
    });
  } };
}
async function unlessOverlayHinders(workspace, body) {
  let hindered = false;
  const run2 = async (command) => {
    const ended = await workspace.run(command);
    hindered ||= ended.exitCode !== 0 && CROSS_DEVICE.test(ended.stdout.text + ended.stderr.text);
    return ended;
  };
  try {
    const result = await body({ ...workspace, run: run2 });
    return hindered ? void 0 : { result };
  } catch (thrown) {
    if (hindered) return void 0;
    throw thrown;
  }
}
function pick({ overlay, tracked }, paths) {
  const wanted = new Set(paths);
  const named = /* @__PURE__ */ new Map();
  for (const path9 of wanted) {
    const source = tracked.get(path9);
    if (source) named.set(path9, source);
  }
  return new Map([...layered(overlay, named)].filter(([path9, source]) => wanted.has(path9) && !isFolder(source)));
}
var REPORT = "report.xml";
async function runScript(workspace, contract, script, target, env) {
  const { id, checkpoint } = contract;
  const place = { checkpoint: id, path: script.path };
  const argv = [...interpreterOf(workspace, script, place), script.path];
  const naming = namingFor(workspace, contract, target.tree);
  const reader = new import_runners_formats_output_shared.OutputReader(naming);
  const ending = await workspace.run({ argv, env: { ...env, GAVEL_CHECKPOINT: id, GAVEL_STATE: import_node_path8.default.join(workspace.root, (0, import_cli_output_shared.statePath)(id)), GAVEL_REPORT: import_node_path8.default.join(workspace.outbox.inside, REPORT) }, timeoutSeconds: checkpoint.timeout, onOutput: (chunk, stream) => reader.write(chunk, stream) });
  const execution = (0, import_verify_run_shared.executionOf)(ending, import_node_path8.default.basename(argv[0]), argv.map(import_cli_output_shared.shellQuote).join(" "), checkpoint.timeout);
  const report = await (0, import_cli_output_shared.valueOrError)(() => readCases(import_node_path8.default.join(workspace.outbox.outside, REPORT), reader, naming));
  if (report instanceof import_cli_output_shared.GavelError) return { ...execution, unreadable: report.findings.map((found) => ({ ...found, ...place })) };
  if (report.cases.length === 0) {
    (0, import_workspace_missing_program_shared.refuseMissingProgram)(workspace, ending, place);
    if (ending.stderr.text.includes("ERR_UNKNOWN_FILE_EXTENSION") && /\.m?ts$/.test(script.path)) {
      const fix = "Put Node 22.18 or later on PATH, or start the verifier with #!/usr/bin/env -S npx tsx";
      throw (0, import_cli_output_shared.environmentError)("the node on PATH cannot run TypeScript", fix, place);
    }
  }
  return { ...execution, ...report, missingProgram: (0, import_workspace_missing_program_shared.findMissingProgram)(workspace, ending, place) };
}
function interpreterOf(workspace, { interpreter }, place) {
  const [program = "", ...args] = interpreter;
  const found = [program, import_node_path8.default.posix.basename(program), program.replace(/^python3$/, "python")].find((name) => workspace.hasProgram(name));
  if (!found) throw (0, import_workspace_missing_program_shared.missingProgramError)(workspace, program, place);
  return [found, ...args];
}
function namingFor(workspace, { overlay }, tree) {
  return { root: workspace.root, isFile: (file) => tree.has(file) || overlay.has(file) };
}
async function readCases(report, reader, naming) {
  if (!import_node_fs13.default.lstatSync(report, { throwIfNoEntry: false })) return reader.end();
  const { readJUnit } = await Promise.resolve().then(() => __toESM(require("./runners-formats-junit.js")));
  return { ...await readJUnit(report, naming), mayListReruns: true };
}
var ToolVersions = class {
  #ledger;
  #asked = /* @__PURE__ */ new Set();
  constructor(ledger) {
    this.#ledger = ledger;
  }
  async record(workspace, settings, toRun) {
    const commands = [settings.setup?.run, settings.build, ...toRun].join("\n");
    for (const [argv, use] of TOOL_QUESTIONS) {
      const [tool] = argv;
      if (this.#asked.has(tool) || !use.test(commands)) continue;
      this.#asked.add(tool);
      if (!workspace.hasProgram(tool)) continue;
      const { exitCode, stdout, durationMs } = await workspace.run({ argv, timeoutSeconds: 20 });
      const row = { tool, command: argv.join(" "), exit_code: exitCode, duration_ms: durationMs };
      const version = stdout.text.split("\n", 1)[0]?.slice(0, 200);
      this.#ledger.record({ ...row, phase: "after", check_name: `tool:${tool}`, output_snippet: version, passed: true });
    }
  }
};
var Executor = class _Executor {
  context;
  store;
  ledger;
  #workspaces;
  #contracts = /* @__PURE__ */ new Map();
  #panel;
  #tools;
  #alone;
  #runs = /* @__PURE__ */ new Map();
  #ownReporter = /* @__PURE__ */ new Set();
  constructor(context, workspaces, tools = new ToolVersions(context.ledger), alone = false) {
    this.#alone = alone;
    this.#tools = tools;
    this.context = context;
    this.store = context.store;
    this.ledger = context.ledger;
    this.#workspaces = workspaces;
  }
  static async open(context, checkpoints, { isReal, first } = {}) {
    const critical = context.sandbox === "auto" && checkpoints.some((checkpoint) => checkpoint.critical);
    const onSetup = ({ command, tree, isCompared, result }) => {
      if (isReal?.(tree) === false) return;
      const evidence = result ? (0, import_verify_run_shared.runToRowFields)({ ...(0, import_verify_run_shared.executionOf)(result, "sh", command, 0), tree }) : { command, tree, output_snippet: "not run: its outputs are in the cache" };
      context.ledger.record({ ...evidence, phase: isCompared ? "baseline" : "after", check_name: "setup", passed: !result || result.exitCode === 0 });
    };
    return new _Executor(context, await openWorkspaces({ ...context, ...import_cli_output_shared.WORKSPACE_RULES, sandbox: critical ? "required" : context.sandbox, first: first?.settings.setup ? void 0 : first?.tree, onSetup }));
  }
  get isolation() {
    return { sandbox: this.#workspaces.sandbox, sandbox_note: this.#workspaces.sandboxNote };
  }
  afresh({ alone = false } = {}) {
    return new _Executor(this.context, this.#workspaces, this.#tools, alone);
  }
  contract(law, id) {
    return (0, import_cli_output_shared.cached)(this.#contracts, `${law.tree.id} ${id}`, () => (0, import_law_contract_shared.loadContract)(this.store, law, id));
  }
  panel() {
    this.#panel ??= Promise.resolve().then(() => __toESM(require("./panel-panel.js"))).then(({ Panel }) => new Panel(this.context));
    return this.#panel;
  }
  verifier(contract, target) {
    const runs = (0, import_cli_output_shared.cached)(this.#runs, contract, () => /* @__PURE__ */ new Map());
    return (0, import_cli_output_shared.cached)(runs, JSON.stringify([target.tree.id, target.settings]), () => this.runVerifier(contract, target));
  }
  check({ run: run2, timeout }, target) {
    const commands = Object.values(target.settings.checks).map((check) => check.run);
    return this.run(target, { timeout, commands }, (workspace) => runShell(workspace, run2, timeout));
  }
  run(target, options, body, overrides) {
    return this.#inBuiltWorkspace(target, void 0, options, body, overrides);
  }
  async setUp({ tree, settings }) {
    await this.#workspaces.use({ tree, settings, isCompared: true }, async () => {
    });
  }
  async runVerifier(contract, target, variation = {}) {
    const { verifier, checkpoint, id } = contract;
    const cold = (body) => this.#inBuiltWorkspace(target, contract, { timeout: checkpoint.timeout, commands: commandsOf(verifier) }, body, variation);
    if (verifier.kind === "black-box") {
      const runBlackBox = variation.runBlackBox ?? (await Promise.resolve().then(() => __toESM(require("./verify-black-box-black-box.js")))).runBlackBox;
      const strict = (one) => one.run && !contract.goesOnAfterFailure ? { ...one, run: (0, import_process_shell_shared.strictCommand)(one.run) } : one;
      return cold((workspace) => runBlackBox(workspace, id, { ...verifier, cases: verifier.cases.map(strict) }));
    }
    const script = (env = {}) => cold((workspace) => runScript(workspace, contract, verifier, target, env));
    const key = `${id} ${target.tree.id}`;
    if ((0, import_runners_adapters_node_test_shared.namesNodeReporter)(verifier.text) || this.#ownReporter.has(key)) return script();
    const run2 = await script((0, import_runners_adapters_node_test_shared.askingNodeForTap)((0, import_runners_formats_output_shared.variableIn)(target.settings.env, this.context.env, "NODE_OPTIONS")));
    if (!(0, import_runners_adapters_node_test_shared.refusedSecondReporter)(run2.exitCode, run2.output)) return run2;
    this.#ownReporter.add(key);
    return script();
  }
  #inBuiltWorkspace(target, contract, { timeout, commands, alone = this.#alone, isCompared, warming, testFiles }, body, { files, through } = {}) {
    const { tree, settings } = target;
    for (const name of settings.env.pass) this.context.secrets.add(this.context.env[name]);
    const overlay = files ? new Map([...contract?.overlay ?? [], ...files]) : contract?.overlay;
    return this.#workspaces.use({ tree, settings, overlay, alone, isCompared, warming }, async (copy2) => {
      await this.#tools.record(copy2, settings, commands);
      const workspace = through?.(copy2) ?? copy2;
      const build = settings.build === void 0 ? void 0 : await runShell(workspace, settings.build, timeout);
      const isCutOff = this.#workspaces.sandbox !== "none" && !settings.network;
      const ended = (execution2) => ({ ...execution2, tree: tree.id, wantedNetwork: isCutOff && (0, import_verify_run_shared.triedToConnect)(execution2) });
      if (build && build.exitCode !== 0) return ended({ ...build, buildFailed: true });
      const execution = await withServices(copy2, settings.services, async () => {
        if (contract && (build || settings.services)) await workspace.restore([...(0, import_gate_gate_shared.contractFiles)(tree, contract.checkpoint), ...contract.overlay.keys()]);
        if (testFiles && settings.services) await workspace.restore(testFiles());
        return body(workspace);
      });
      return ended({ ...execution, durationMs: execution.durationMs + (build?.durationMs ?? 0) });
    });
  }
};
async function runShell(workspace, command, timeout) {
  const ending = await workspace.run({ argv: (0, import_process_shell_shared.shellArgv)((0, import_process_shell_shared.strictCommand)(command)), timeoutSeconds: timeout });
  (0, import_workspace_missing_program_shared.refuseMissingProgram)(workspace, ending, {});
  return (0, import_verify_run_shared.executionOf)(ending, "sh", command, timeout);
}
function commandsOf(verifier) {
  return verifier.kind === "script" ? [...verifier.interpreter, verifier.text] : verifier.cases.map(({ run: run2, call }) => run2 ?? call);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Executor,
  TreeLister,
  createFiles,
  lastWords,
  locate,
  openWorkspaces,
  replaceFiles
});
