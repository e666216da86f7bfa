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
  HOW_TO_NAME_CASES: () => HOW_TO_NAME_CASES,
  TreeLister: () => TreeLister,
  createFiles: () => createFiles,
  endingOf: () => endingOf,
  findingsOfLayers: () => findingsOfLayers,
  layerKeys: () => layerKeys,
  layerRow: () => layerRow,
  locate: () => locate,
  openWorkspaces: () => openWorkspaces,
  pLimit: () => pLimit,
  passedNames: () => passedNames,
  passes: () => passes,
  ranOutOfSpace: () => ranOutOfSpace,
  replaceFiles: () => replaceFiles,
  rowFor: () => rowFor,
  runLayer: () => runLayer,
  runLayers: () => runLayers,
  verifierFindings: () => verifierFindings,
  withoutOptionalCases: () => withoutOptionalCases
});
module.exports = __toCommonJS(stdin_exports);
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_fs = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_fs6 = __toESM(require("node:fs"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_fs7 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_crypto = require("node:crypto");
var import_node_fs8 = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_fs9 = __toESM(require("node:fs"));
var import_node_path6 = __toESM(require("node:path"));
var import_node_crypto2 = require("node:crypto");
var import_node_fs10 = __toESM(require("node:fs"));
var import_node_fs11 = __toESM(require("node:fs"));
var import_node_path7 = __toESM(require("node:path"));
var import_node_string_decoder = require("node:string_decoder");
var import_node_util = require("node:util");
var NEVER = /^(GAVEL_\w*KEY|INPUT_.*|ACTIONS_.*|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
var WINDOWS_SYSTEM = /^(System(Root|Drive)|windir|ComSpec|PATHEXT|OS|(Common)?Program(Files.*|W6432|Data)|PROCESSOR_\w+|NUMBER_OF_PROCESSORS)$/i;
function coldEnvironment(host, { root, home, tmp }, settings, extra = {}) {
  const windows = host.platform === "win32";
  const paths = windows ? import_node_path.default.win32 : import_node_path.default.posix;
  const spelled = (name) => windows ? name.toUpperCase() : name;
  const inherited = (wanted) => Object.fromEntries(Object.entries(host.env).filter(([name]) => wanted(name) && !NEVER.test(name)));
  const passed = new Set(settings.pass.map(spelled));
  const all = { TZ: "UTC", LANG: host.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8", USER: "gavel", LOGNAME: "gavel", ...windows && { ...inherited((name) => WINDOWS_SYSTEM.test(name)), PYTHONUTF8: "1" }, ...host.toolchains.variables, ...extra, ...inherited((name) => passed.has(spelled(name))), PATH: host.toolchains.path.join(paths.delimiter), HOME: home, TMPDIR: tmp, PWD: root, GIT_CEILING_DIRECTORIES: paths.dirname(root), ...windows && { USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TEMP: tmp, TMP: tmp }, ...settings.set };
  const env = {};
  for (const [name, value] of Object.entries(all)) if (value !== void 0) env[spelled(name)] = value;
  const first = settings.path.map((folder) => paths.join(root, folder));
  return { ...env, PATH: [...first, env.PATH].filter(Boolean).join(paths.delimiter) };
}
function variableIn({ set, pass }, own, name) {
  return set[name] ?? (pass.includes(name) ? own[name] : void 0);
}
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};
function pLimit(concurrency) {
  validateConcurrency(concurrency);
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      queue.dequeue()();
      activeCount++;
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run2 = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, arguments_) => {
    new Promise((internalResolve) => {
      queue.enqueue(internalResolve);
    }).then(run2.bind(void 0, function_, resolve, arguments_));
    (async () => {
      await Promise.resolve();
      if (activeCount < concurrency) {
        resumeNext();
      }
    })();
  };
  const generator = (function_, ...arguments_) => new Promise((resolve) => {
    enqueue(function_, resolve, arguments_);
  });
  Object.defineProperties(generator, { activeCount: { get: () => activeCount }, pendingCount: { get: () => queue.size }, clearQueue: { value() {
    queue.clear();
  } }, concurrency: { get: () => concurrency, set(newConcurrency) {
    validateConcurrency(newConcurrency);
    concurrency = newConcurrency;
    queueMicrotask(() => {
      while (activeCount < concurrency && queue.size > 0) {
        resumeNext();
      }
    });
  } } });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}
var isFolder = (source) => source !== void 0 && "kind" in source && source.kind === "folder";
function sameSource(a, b) {
  if (a === b) return true;
  if (!b) return false;
  if ("oid" in a) return "oid" in b && a.oid === b.oid && a.mode === b.mode;
  return JSON.stringify(a) === JSON.stringify(b);
}
function parentsOf(path8) {
  const parents = [];
  for (let end = path8.indexOf("/"); end >= 0; end = path8.indexOf("/", end + 1)) parents.push(path8.slice(0, end));
  return parents;
}
function foldersOf(files) {
  const folders = /* @__PURE__ */ new Set();
  for (const [path8, source] of files) {
    if (isFolder(source)) folders.add(path8);
    if (!folders.has(path8.slice(0, path8.lastIndexOf("/") + 1).slice(0, -1))) {
      for (const parent of parentsOf(path8)) folders.add(parent);
    }
  }
  return folders;
}
function layered(upper, lower) {
  if (upper.size === 0) return lower;
  if (lower.size === 0) return upper;
  const folders = foldersOf(upper);
  const hides = (path8) => upper.has(path8) && !folders.has(path8);
  const all = new Map(upper);
  for (const [path8, source] of lower) {
    if (!upper.has(path8) && !folders.has(path8) && !parentsOf(path8).some(hides)) all.set(path8, source);
  }
  return all;
}
var FOLDER_MODE = 493;
var FULL_BYTES = 1024 * 1024;
function locate(root, path8) {
  const whole = path8 ? `${root}/${path8}` : root;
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
    await (0, import_cli_output_shared.allOrThrow)(files.slice(start, start + BATCH).map(([path8, source]) => create(to, path8, source, folders)));
  }
}
function replaceFiles(to, files) {
  const folders = /* @__PURE__ */ new Set();
  reclaimFolder(to.root);
  for (const path8 of files.keys()) {
    refuseOnWindows(path8);
    for (const parent of parentsOf(path8)) {
      if (!folders.has(parent)) reclaimFolder(locate(to.root, parent));
      folders.add(parent);
    }
    remove(locate(to.root, path8));
  }
  return createFiles(to, [...files], folders);
}
async function create(to, path8, source, folders) {
  refuseOnWindows(path8);
  try {
    for (const folder of isFolder(source) ? [...parentsOf(path8), path8] : parentsOf(path8)) {
      if (!folders.has(folder)) makeFolder(locate(to.root, folder));
      folders.add(folder);
    }
    const file = locate(to.root, path8);
    if ("kind" in source) copy(source, file, to.move);
    else if (source.mode === import_cli_output_shared.MODE.link) link(await to.store.read(source.oid), file);
    else await writeBlob(to.store, source, file);
  } catch (thrown) {
    throw explained(thrown, path8);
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
function copy(source, file, move) {
  if (source.kind === "link") link((0, import_cli_output_shared.encodePath)(move ? source.target.replace(move.from, () => move.to) : source.target), file);
  if (source.kind !== "file") return;
  import_node_fs4.default.copyFileSync((0, import_cli_output_shared.encodePath)(source.from), file, import_node_fs4.default.constants.COPYFILE_EXCL | import_node_fs4.default.constants.COPYFILE_FICLONE);
  if (move && source.namesOrigin) relocateFile(file, move);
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
function refuseOnWindows(path8) {
  if (process.platform !== "win32" || !NOT_ON_WINDOWS.test(path8)) return;
  throw (0, import_cli_output_shared.environmentError)(`Windows cannot hold a file named ${path8}`, "Rename it, or run Gavel on Linux.", { path: path8 });
}
function explained(thrown, path8) {
  const code = (0, import_cli_output_shared.systemCode)(thrown) ?? thrown.code;
  if (code === "EEXIST") {
    const message = `${path8} collides with another path of the tree on this file system`;
    return (0, import_cli_output_shared.environmentError)(message, "Rename one of them: names may not differ only in case or accents.", { path: path8, cause: thrown });
  }
  if (["ENAMETOOLONG", "EILSEQ", "EINVAL", "ENOENT", "ERR_INVALID_ARG_VALUE"].includes(code ?? "")) {
    const message = `this file system cannot hold ${path8}: ${(0, import_cli_output_shared.messageOf)(thrown).split(",")[0]}`;
    return (0, import_cli_output_shared.environmentError)(message, "Rename or remove it; if it is a link, check its target.", { path: path8, cause: thrown });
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
    for (const [path8, source] of tree?.entries ?? []) {
      if ((0, import_cli_output_shared.isRegular)(source)) this.#stamps.set(path8, { source });
    }
  }
  async sync(files, move) {
    const { root } = this.#to;
    const old = this.#stamps;
    this.#stamps = /* @__PURE__ */ new Map();
    const wanted = foldersOf(files);
    const folders = /* @__PURE__ */ new Set();
    const sweep = (folder) => {
      reclaimFolder(locate(root, folder));
      folders.add(folder);
      for (const path8 of pathsInFolder(root, folder)) {
        const stamp = old.get(path8);
        if (wanted.has(path8)) sweep(path8);
        else if (stamp && this.#isCurrent(path8, stamp, files)) this.#stamps.set(path8, stamp);
        else remove(locate(root, path8));
      }
    };
    sweep("");
    const missing = [];
    for (const file of files) if (!this.#stamps.has(file[0])) missing.push(file);
    await createFiles({ ...this.#to, move }, missing, folders);
    for (const [path8, source] of missing) if (!isFolder(source)) this.#stamps.set(path8, { source });
    if (!this.#readOnly) this.#stampNew();
  }
  forget() {
    this.#stamps.clear();
  }
  #isCurrent(path8, stamp, files) {
    if (!sameSource(stamp.source, files.get(path8))) return false;
    if (stamp.changedMs === void 0) return true;
    const { ctimeMs, ino } = import_node_fs2.default.lstatSync(locate(this.#to.root, path8));
    return ctimeMs === stamp.changedMs && ino === stamp.inode;
  }
  #stampNew() {
    const { root } = this.#to;
    import_node_fs2.default.utimesSync(root, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    const now = import_node_fs2.default.lstatSync(root).ctimeMs;
    for (const [path8, { source, changedMs }] of this.#stamps) {
      if (changedMs !== void 0) continue;
      const { ctimeMs, ino } = import_node_fs2.default.lstatSync(locate(root, path8));
      if (ctimeMs < now) this.#stamps.set(path8, { source, changedMs: ctimeMs, inode: ino });
      else this.#stamps.delete(path8);
    }
  }
};
var INSIDE = "/gavel";
var CACHE_INSIDE = "/var/cache/gavel";
var GO_CACHE = ".gocache";
var newRunDir = ({ scratch }) => import_node_fs6.default.mkdtempSync(import_node_path3.default.join(scratch, "r"));
var workOf = (dir) => import_node_path3.default.join(dir, "work");
function clearRunDir(dir) {
  reclaimFolder(dir);
  for (const name of pathsInFolder(dir, "")) if (name !== "work") remove(locate(dir, name));
}
function openRunDir(machine, runDir, settings, purpose) {
  const { sandbox, signal, scratch } = machine;
  const seen = (name) => import_node_path3.default.join(sandbox ? INSIDE : runDir.dir, name);
  const root = seen("work");
  const downloads = downloadsFor(machine, settings, purpose);
  createHomeAndTmp(runDir.dir, machine.toolchains.homeFiles, downloads.homeLinks);
  const places = { root, home: seen("home"), tmp: seen("tmp") };
  const env = coldEnvironment(machine, places, settings.env, { ...downloads.variables, ...buildCache(settings, root) });
  const runner = sandbox ? sandboxedRunner(machine, sandbox, runDir, { env, settings, purpose }) : { run: (command) => (0, import_workspace_toolchains_shared.run)(command, { cwd: root, env, signal, scratch }), hasProgram: (program) => (machine.platform === "win32" ? import_workspace_toolchains_shared.findWindowsProgram : import_workspace_toolchains_shared.findProgram)(program, { cwd: root, env }) !== void 0 };
  return { root, written: workOf(runDir.dir), outbox: { inside: seen("outbox"), outside: import_node_path3.default.join(runDir.dir, "outbox") }, hasProgram: runner.hasProgram, async run(command) {
    const result = await runner.run(command);
    if (result.exitCode !== 0 && isDiskFull(scratch)) throw (0, import_cli_output_shared.diskFullError)();
    for (const name of ["", "work", "outbox"]) reclaimFolder(locate(runDir.dir, name));
    return result;
  } };
}
function sandboxedRunner(machine, sandbox, { dir, lower }, use) {
  const { env, settings, purpose } = use;
  const network = purpose === "setup" || settings.network;
  const view = machine.view(purpose === "setup" ? "setup" : network ? "online" : "offline");
  const tmp = view.some(({ at }) => at.startsWith("/tmp/")) ? { kind: "memory", at: "/tmp" } : { kind: "link", at: "/tmp", target: `${INSIDE}/tmp` };
  const mounts = [tmp, { kind: "memory", at: "/var/tmp" }, ...view];
  if (settings.setup) {
    mounts.push({ kind: purpose === "setup" ? "write" : "read", at: CACHE_INSIDE, from: machine.cache() });
  }
  const { scratch, signal } = machine;
  const cwd = workOf(INSIDE);
  const spec = { mounts, root: INSIDE, cwd, writable: dir, lower, scratch, env, network, signal };
  const layers = [dir, ...lower].reverse().map((from) => ({ kind: "read", at: INSIDE, from }));
  const isProgram = (file) => (0, import_workspace_toolchains_shared.isExecutable)((0, import_workspace_toolchains_shared.outsidePath)(file, [...mounts, ...layers]) ?? "");
  return { run: (command) => (0, import_workspace_toolchains_shared.runSandboxed)(sandbox, spec, command), hasProgram: (program) => (0, import_workspace_toolchains_shared.findProgram)(program, { cwd, env, isProgram }) !== void 0 };
}
function downloadsFor(machine, { setup }, purpose) {
  if (!setup) return { variables: {}, homeLinks: {} };
  const cache = machine.sandbox ? CACHE_INSIDE : machine.cache();
  return purpose === "setup" ? (0, import_workspace_toolchains_shared.setupDownloads)(cache, setup.run, machine.env) : (0, import_workspace_toolchains_shared.verifierDownloads)(cache);
}
function buildCache({ setup }, root) {
  return setup?.outputs?.patterns.includes(GO_CACHE) ? { GOCACHE: import_node_path3.default.join(root, GO_CACHE) } : {};
}
function createHomeAndTmp(dir, files, links) {
  for (const name of ["home", "tmp", "outbox"]) makeFolder(import_node_path3.default.join(dir, name));
  const inHome = (name) => {
    const file = import_node_path3.default.join(dir, "home", name);
    import_node_fs6.default.mkdirSync(import_node_path3.default.dirname(file), { recursive: true });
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
    return { dir, synced: new SyncedDir({ store, signal, root: workOf(dir) }), outputs };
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
      await synced.sync(files, outputs && !machine.sandbox ? { from: outputs.dir, to: dir } : void 0);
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
    const dir = import_node_fs.default.mkdtempSync(import_node_path2.default.join(machine.scratch, "t"));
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
      return await body({ dir, lower: [base.dir, ...contents.outputs ? [contents.outputs.dir] : []] });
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
    const folder = import_node_path4.default.join(import_node_fs7.default.mkdtempSync(import_node_path4.default.join(this.#scratch, "s")), "tree");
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
    const stored = gitDirs.map((gitDir) => import_node_path5.default.join(gitDir, "lfs/objects", hash.slice(0, 2), hash.slice(2, 4), hash));
    for (const candidate of [...stored, import_node_path5.default.join(this.#store.checkout.root, file)]) {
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
    const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(import_node_path6.default.join(gitDir, "objects")), GIT_NO_LAZY_FETCH: "1" };
    const found = await store.tryGit(["rev-parse", "--quiet", "--verify", `${commit}^{tree}`], { env });
    if (!found.ok) continue;
    const id = found.stdout.toString().trim();
    import_node_fs9.default.mkdirSync(import_node_path6.default.join(store.dir, "objects/pack"), { recursive: true });
    const pack = ["pack-objects", "--quiet", "--revs", "--window=0", "objects/pack/pack"];
    if ((await store.tryGit(pack, { env, input: `${id}
` })).ok) return { tree: await store.treeById(id), gitDir };
  }
  throw (0, import_cli_output_shared.environmentError)(`the submodule ${at} is at commit ${commit.slice(0, 12)}, which this checkout does not have`, `Run \`git submodule update --init --recursive\`, then \`git -C ${(0, import_cli_output_shared.shellQuote)(at)} fetch origin ${commit}\`. In a workflow, give actions/checkout \`submodules: recursive\` and \`fetch-depth: 0\`.`, { path: at });
}
async function* clonesOf({ checkout }, at) {
  const dotGit = import_node_path6.default.join(checkout.root, at, ".git");
  const resolved = await (0, import_cli_output_shared.tryGit)(["rev-parse", "--resolve-git-dir", dotGit], checkout.git);
  if (resolved.ok) yield import_node_path6.default.resolve(checkout.root, resolved.stdout.toString().trim());
  for (const gitDir of /* @__PURE__ */ new Set([checkout.gitDir, checkout.commonDir])) yield* gitDirsIn(import_node_path6.default.join(gitDir, "modules"));
}
function* gitDirsIn(folder) {
  for (const entry of import_node_fs9.default.existsSync(folder) ? import_node_fs9.default.readdirSync(folder, { withFileTypes: true }) : []) {
    if (!entry.isDirectory()) continue;
    const child = import_node_path6.default.join(folder, entry.name);
    const isGitDir = import_node_fs9.default.existsSync(import_node_path6.default.join(child, "HEAD"));
    if (isGitDir) yield child;
    yield* gitDirsIn(isGitDir ? import_node_path6.default.join(child, "modules") : child);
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
        const path8 = prefix + name;
        if (leaveOut(path8)) continue;
        if (entry.mode !== import_cli_output_shared.MODE.submodule) {
          files.set(path8, entry);
          continue;
        }
        const { tree, gitDir } = await (0, import_cli_output_shared.cached)(this.#submodules, entry.oid, () => importSubmodule(this.#store, path8, entry.oid));
        this.#gitDirs.add(gitDir);
        if (tree.size === 0) files.set(path8, { kind: "folder" });
        await add(`${path8}/`, tree.entries);
      }
    };
    await add("", entries);
    return files;
  }
  async #withLargeFiles(files, folders) {
    for (const [path8, copy2] of await this.#largeFiles.resolve(files, folders, this.#gitDirs)) files.set(path8, copy2);
    return files;
  }
};
function keepOutputs({ sandbox, reservedFolder }, dir, inputs, globs) {
  const root = workOf(dir);
  const inputFolders = foldersOf(inputs);
  const files = /* @__PURE__ */ new Map();
  const isOutput = (path8) => !inputs.has(path8) && !inputFolders.has(path8) && (globs?.matches(path8) ?? true);
  const keep = (path8) => {
    const file = locate(root, path8);
    const stat = import_node_fs10.default.lstatSync(file);
    const allowed = path8.toLowerCase() !== reservedFolder && (!inputs.has(path8) || isFolder(inputs.get(path8)));
    const holdsOutputs = allowed && stat.isDirectory() && prune(path8);
    if (holdsOutputs) return true;
    if (!allowed || !isOutput(path8) || !(stat.isFile() || stat.isDirectory() || stat.isSymbolicLink())) {
      remove(file);
      return false;
    }
    files.set(path8, describe(`${root}/${path8}`, file, stat, sandbox ? void 0 : dir));
    return true;
  };
  const prune = (folder) => {
    reclaimFolder(locate(root, folder));
    return pathsInFolder(root, folder).filter(keep).length > 0;
  };
  prune("");
  return { dir, files };
}
function describe(from, file, stat, origin) {
  if (stat.isDirectory()) return { kind: "folder" };
  if (stat.isSymbolicLink()) return { kind: "link", target: (0, import_cli_output_shared.decodePath)(import_node_fs10.default.readlinkSync(file, "buffer")) };
  if (!(stat.mode & 256)) import_node_fs10.default.chmodSync(file, stat.mode | 256);
  const namesOrigin = origin !== void 0 && fileMentions(file, origin);
  return { kind: "file", from, mode: stat.mode & 511, modifiedMs: stat.mtimeMs, namesOrigin };
}
var Setups = class {
  #machine;
  #onRun;
  #digests = /* @__PURE__ */ new Map();
  #outputs = /* @__PURE__ */ new Map();
  constructor(machine, onRun) {
    this.#machine = machine;
    this.#onRun = onRun;
  }
  outputsFor(request, tracked) {
    const { setup, env } = request.settings;
    if (!setup) return void 0;
    const inputs = (0, import_cli_output_shared.cached)(this.#digests, JSON.stringify([request.tree.id, setup.inputs]), () => digestOfFiles(inputsOf(tracked, setup.inputs)));
    const key = (0, import_cli_output_shared.digestOf)([setup.run, setup.outputs?.patterns, env, inputs]);
    return (0, import_cli_output_shared.cached)(this.#outputs, key, () => this.#run(request, setup, inputsOf(tracked, setup.inputs)));
  }
  async #run({ tree, settings }, setup, inputs) {
    const machine = this.#machine;
    const dir = newRunDir(machine);
    makeFolder(workOf(dir));
    await createFiles({ store: machine.store, signal: machine.signal, root: workOf(dir) }, inputs, /* @__PURE__ */ new Set());
    const runDir = openRunDir(machine, { dir, lower: [] }, settings, "setup");
    const result = await runDir.run({ argv: (0, import_process_shell_shared.shellArgv)(setup.run), timeoutSeconds: setup.timeout });
    this.#onRun({ command: setup.run, tree: tree.id, result });
    if (result.exitCode !== 0) throw setupFailed(setup, result);
    clearRunDir(dir);
    return keepOutputs(machine, dir, new Map(inputs), setup.outputs);
  }
};
var inputsOf = (tracked, globs) => [...tracked].filter(([path8]) => globs?.matches(path8) ?? true);
function digestOfFiles(files) {
  const hash = (0, import_node_crypto2.createHash)("sha256");
  for (const file of files) hash.update(JSON.stringify(file));
  return hash.digest("hex");
}
function setupFailed({ run: run2, inputs, timeout }, { exitCode, timedOut, stdout, stderr }) {
  const how = timedOut ? `ran past its limit of ${(0, import_cli_output_shared.plural)(timeout, "second")}` : `exited with ${exitCode}`;
  const ends = [stdout, stderr].map(({ text }) => text.trimEnd().split("\n").slice(-12).join("\n").slice(-1e3));
  const fix = timedOut ? "Raise `setup.timeout` in loop.yml, or make the command faster." : `Make it pass in a fresh clone${inputs ? " that holds only `setup.inputs`" : ""}. Name any variable that it needs in \`env.pass\`.`;
  return (0, import_cli_output_shared.environmentError)([`set-up (${run2}) ${how}`, ...ends].filter(Boolean).join("\n"), fix, { kind: { name: "setup-failed" } });
}
var CROSS_DEVICE = /\bEXDEV\b|cross-device link/i;
async function openWorkspaces(options) {
  const { store, signal, jobs } = options;
  const bulkCheckout = new BulkCheckout(store, options.scratch);
  if (options.first) bulkCheckout.start(options.first);
  const machine = await (0, import_workspace_toolchains_shared.openMachine)(options);
  const trees = new TreeLister(store, options.isWithheld);
  const setups = new Setups(machine, (run2) => options.onSetup(run2));
  const whole = resetCopies(machine, bulkCheckout);
  const layers = machine.sandbox?.overlays ? layeredCopies(machine, bulkCheckout, jobs) : void 0;
  const inTurn = pLimit(jobs);
  return { sandbox: machine.sandbox ? "bubblewrap" : "none", sandboxNote: machine.sandboxNote, use: (request, body) => inTurn(async () => {
    signal.throwIfAborted();
    const { tracked, overlay } = await trees.list(request.tree, request.overlay);
    const contents = { overlay, tracked, outputs: await setups.outputsFor(request, tracked), tree: request.tree };
    if (contents.outputs) bulkCheckout.forget();
    const enter = (runDir) => ({ ...openRunDir(machine, runDir, request.settings, "verify"), restore: (paths) => replaceFiles({ store, signal, root: workOf(runDir.dir) }, pick(contents, paths)) });
    const done = await layers?.(contents, (runDir) => unlessOverlayHinders(enter(runDir), body));
    return done ? done.result : whole(contents, (runDir) => body(enter(runDir)));
  }) };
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
  for (const path8 of wanted) {
    const source = tracked.get(path8);
    if (source) named.set(path8, source);
  }
  return new Map([...layered(overlay, named)].filter(([path8, source]) => wanted.has(path8) && !isFolder(source)));
}
var CargoReader = class {
  #report;
  #budget;
  #tests;
  #running;
  #inOutput = false;
  #failure;
  #compileError;
  #uncompiled;
  constructor(report, budget) {
    this.#report = report;
    this.#budget = budget;
  }
  read(line) {
    if (!this.#tests) return this.#between(line);
    const summary = /^test result: (ok|FAILED)\. \d+ passed/.exec(line);
    if (summary) this.#flush(summary[1] === "FAILED");
    else if (this.#tests.size > 0 && (line === "failures:" || line === "successes:")) this.#inOutput = true;
    else if (this.#inOutput) this.#output(line, this.#tests);
    else return this.#result(line, this.#tests);
    return true;
  }
  end() {
    if (this.#tests?.size) this.#report.fault("a cargo test binary ended before its summary");
    this.#flush(false);
    if (this.#uncompiled && !this.#report.hasCases) this.#report.fault(this.#uncompiled, this.#compileError);
  }
  #between(line) {
    if (line.startsWith("error: could not compile `")) this.#uncompiled ??= line.slice("error: ".length);
    else if (line.startsWith("error") && /^error(?:\[E\d+\])?: /.test(line)) this.#compileError ??= line;
    if (!line.startsWith("running ") || !/^running \d+ tests?$/.test(line)) return false;
    this.#tests = /* @__PURE__ */ new Map();
    return true;
  }
  #result(line, tests) {
    const [, printed, rest = line] = /^test (.+?) \.\.\.(?: (.*))?$/.exec(line) ?? [];
    if (printed) {
      const title = this.#budget.keep(printed.replace(/ - (?:should panic|compile fail|compile)$/, ""));
      this.#running = { name: title.replace(/(?: -)? \(line \d+\)$/, ""), status: "failed" };
      tests.set(tests.has(title) ? `${title} ${tests.size}` : title, this.#running);
    }
    const test = this.#running;
    if (!test) return false;
    if (printed && /^ignored(?:,|$)/.test(rest)) test.status = "skipped";
    else if (rest.endsWith("ok") || rest.startsWith("bench:")) test.status = "passed";
    else if (rest.endsWith("FAILED")) test.status = "failed";
    if (test.status === "skipped" || rest === "ok" || rest === "FAILED") this.#running = void 0;
    return true;
  }
  #output(line, tests) {
    const title = /^---- (.+) stdout ----$/.exec(line)?.[1];
    const failure = this.#failure;
    if (title) {
      this.#closeFailure();
      const test = tests.get(title);
      this.#failure = test && { test, message: new import_runners_formats_collector_shared.Excerpt(), ended: false };
    } else if (failure && /^thread '.*panicked at /.test(line)) {
      this.#failure = { test: failure.test, message: new import_runners_formats_collector_shared.Excerpt(), ended: false };
      this.#failure.message.add(/panicked at '(.*)/.exec(line)?.[1] ?? "");
    } else if (failure) {
      failure.ended ||= /^stack backtrace:|^note: run with/.test(line) || tests.has(line.trim());
      if (!failure.ended) failure.message.add(line);
    }
  }
  #closeFailure() {
    if (this.#failure) this.#failure.test.detail = this.#budget.keep(this.#failure.message.text);
    this.#failure = void 0;
  }
  #flush(failed) {
    this.#closeFailure();
    const tests = [...this.#tests?.values() ?? []];
    for (const test of tests) this.#report.add(test);
    if (failed && tests.every((test) => test.status !== "failed")) this.#report.fault("a cargo test binary failed");
    this.#tests = void 0;
    this.#running = void 0;
    this.#inOutput = false;
  }
};
var EVENT = /=== (RUN|CONT|NAME|PAUSE) +(\S+)$/;
var RESULT = /--- (PASS|FAIL|SKIP): (\S+) \(-?[\d.]+s\)$/;
var PACKAGE = /^(ok {2}|FAIL)\t(\S+)(?:\t| \[(.+)\]$|$)/;
var GoBuilds = class {
  errors = /* @__PURE__ */ new Map();
  failed = /* @__PURE__ */ new Set();
  end(report) {
    const [first] = this.errors.values();
    for (const name of this.failed) report.fault(`${name} failed to build`, this.errors.get(name) ?? first, { part: name });
  }
};
var GoReader = class {
  #report;
  #budget;
  #builds;
  #tests = /* @__PURE__ */ new Map();
  #roots = [];
  #speaking;
  #previous = "";
  constructor(report, budget, builds) {
    this.#report = report;
    this.#budget = budget;
    this.#builds = builds;
  }
  read(line) {
    this.#compilerError(line);
    const [, event, started = ""] = line.includes("=== ") && EVENT.exec(line) || [];
    if (event) {
      if (event === "RUN" && /^(?:Test|Example|Fuzz)/.test(started)) this.#start(this.#budget.keep(started));
      this.#speaking = this.#tests.get(started);
      return true;
    }
    const [, verdict, name = "", unbuilt] = line.includes("	") && PACKAGE.exec(line) || [];
    if (!verdict) return this.#roots.length > 0 && this.#during(line);
    if (unbuilt) this.#builds.failed.add(this.#budget.keep(name));
    else this.#flush(name, verdict === "FAIL");
    return true;
  }
  end() {
    this.#flush(void 0, false);
  }
  #compilerError(line) {
    const heading = this.#previous;
    this.#previous = line;
    if (!heading.startsWith("# ") || !/^\S+\.go:\d+:\d+: /.test(line)) return;
    this.#builds.errors.set(this.#budget.keep(heading.split(" ")[1] ?? ""), this.#budget.keep(line));
  }
  #start(path8) {
    let cut = path8.lastIndexOf("/");
    while (cut > 0 && !this.#tests.has(path8.slice(0, cut))) cut = path8.lastIndexOf("/", cut - 1);
    const parent = cut > 0 ? this.#tests.get(path8.slice(0, cut)) : void 0;
    const depth = parent ? parent.depth + 1 : 0;
    (0, import_runners_formats_collector_shared.checkNesting)(depth);
    const name = path8.slice(cut + 1).replaceAll("/", import_runners_formats_collector_shared.SEPARATOR);
    const outcome = { name, status: "failed", detail: "it never ended", children: [] };
    (parent?.outcome.children ?? this.#roots).push(outcome);
    this.#tests.set(path8, { outcome, depth, log: new import_runners_formats_collector_shared.Excerpt() });
  }
  #during(line) {
    const [, word, path8 = ""] = RESULT.exec(line) ?? [];
    const test = this.#tests.get(path8);
    if (test) {
      test.outcome.status = word === "PASS" ? "passed" : word === "SKIP" ? "skipped" : "failed";
      test.outcome.detail = void 0;
      this.#speaking = word === "FAIL" ? test : void 0;
      return true;
    }
    if (line === "PASS" || line === "FAIL") this.#speaking = void 0;
    if (!this.#speaking) return false;
    const { log } = this.#speaking;
    if (!log.full && /^ {4}|^panic: /.test(line)) log.add(line.trim() && this.#budget.keep(line.trim()));
    return true;
  }
  #flush(name, failed) {
    for (const { outcome, log } of this.#tests.values()) outcome.detail = log.text || outcome.detail;
    for (const root of this.#roots) this.#report.add(root, name ? [name] : []);
    if (failed && this.#roots.every((root) => root.status !== "failed")) this.#report.partFailed(name ?? "");
    this.#tests = /* @__PURE__ */ new Map();
    this.#roots = [];
    this.#speaking = void 0;
  }
};
var HEAD = 8192;
var TAIL = 1024;
var Lines = class {
  #decoder = new import_node_string_decoder.StringDecoder("utf8");
  #emit;
  #open = "";
  constructor(emit) {
    this.#emit = emit;
  }
  write(chunk) {
    const text = this.#decoder.write(chunk);
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.#emit(plain(shorten(this.#open + text.slice(start, end))));
      this.#open = "";
      start = end + 1;
    }
    this.#open = shorten(this.#open + text.slice(start));
  }
  end() {
    const last = this.#open + this.#decoder.end();
    if (last) this.#emit(plain(last));
  }
};
var shorten = (line) => line.length > HEAD + TAIL ? line.slice(0, HEAD) + line.slice(-TAIL) : line;
function plain(line) {
  const text = line.includes("\x1B") ? (0, import_node_util.stripVTControlCharacters)(line) : line;
  if (!/[\r\u2028\u2029\ufeff]/.test(text)) return text;
  return text.replace(/^\ufeff|\r?\r$/g, "").replace(/[\r\u2028\u2029]/g, " ");
}
var INDENT = 4;
var POINT = /^(?<not>not )?ok(?<number> \d+)?(?<rest> .*)?$/;
var PLAN = /^(?<first>\d+)\.\.(?<last>\d+)(?:\s+#\s*.*)?$/;
var TITLED = { subtest: /^# Subtest(?:: (?<title>.*))?$/, bailout: /^bail out!(?<title>.*)$/i };
var VERSION = /^tap version \d+$/i;
var DURATION = /^time=(?:0|[1-9]\d*)(?:\.\d+)?m?s\s*\{?$/i;
function parseTapLine(line) {
  if (!/^ *(?:ok|not ok|\d+\.\.|# Subtest|\}$|tap version|bail out!)/i.test(line)) return void 0;
  const indent = indentOf(line);
  if (indent % INDENT !== 0) return void 0;
  const depth = indent / INDENT;
  const text = line.trim();
  const point = testPoint(text);
  if (point) return { depth, ...point };
  const plan = PLAN.exec(text)?.groups;
  if (plan) return { depth, kind: "plan", count: Math.max(0, Number(plan.last) - Number(plan.first) + 1) };
  for (const kind of ["subtest", "bailout"]) {
    const found = TITLED[kind].exec(text)?.groups;
    if (found) return { depth, kind, text: unescaped(found.title ?? "") };
  }
  if (VERSION.test(text)) return { depth, kind: "version" };
  return text === "}" ? { depth, kind: "close" } : void 0;
}
var indentOf = (line) => line.length - line.trimStart().length;
function testPoint(line) {
  const opens = line.endsWith("{");
  const parts = POINT.exec(opens ? line.slice(0, -1) : line)?.groups;
  if (!parts) return void 0;
  const { not, number, rest = "" } = parts;
  const { description, skipped } = splitDirective(rest.replace(/^ -(?= )/, ""));
  return { kind: "point", name: unescaped(description).replace(/^[—●] |^-$/, ""), number: number === void 0 ? void 0 : Number(number), status: skipped ? "skipped" : not ? "failed" : "passed", opens, loose: !/^(?:not )?ok (?:\d+(?:\s|$)|-)/.test(line), dashless: /^(?:not )?ok \d+ (?!-)/.test(line) };
}
function splitDirective(text) {
  let end = text.length;
  for (const { index } of text.matchAll(/(?<=\s)#(?=\s*(?:skip|todo|time=))/gi)) {
    const directive = (text.slice(index + 1).split(" #", 1)[0] ?? "").trim();
    if (/^(?:skip|todo)/i.test(directive)) return { description: text.slice(0, Math.min(end, index)), skipped: true };
    if (DURATION.test(directive)) end = Math.min(end, index);
  }
  return { description: text.slice(0, end), skipped: false };
}
var unescaped = (text) => text.replace(/\\([\\#])/g, "$1").trim();
var Diagnostics = class {
  indent;
  isSuite = false;
  isProcess = false;
  #isNodeFailure = false;
  #message = new import_runners_formats_collector_shared.Excerpt();
  #comparison = new import_runners_formats_collector_shared.Excerpt();
  #keyIndent;
  #key = "";
  #inScalar = false;
  constructor(indent) {
    this.indent = indent;
  }
  get detail() {
    return this.#message.text || this.#comparison.text;
  }
  read(line) {
    const indent = indentOf(line);
    const [, key, value = ""] = /^(\w+):(?: +(.*))?$/.exec(line.slice(indent)) ?? [];
    if (key) this.#keyIndent ??= indent;
    if (key && indent === this.#keyIndent) this.#field(key, value);
    else if (this.#key !== "error" && this.#key !== "message") return;
    else if (this.#inScalar) this.#message.add(line.slice(Math.min(indent, (this.#keyIndent ?? 0) + 2)));
    else if (key === "message") this.#message.add(unquoted(value));
  }
  #field(key, value) {
    this.#key = key;
    this.#inScalar = value !== "";
    if (key === "type") this.isSuite = unquoted(value) === "suite";
    if (key === "failureType") this.#isNodeFailure = true;
    if (key === "exitCode") this.isProcess = this.#isNodeFailure;
    if (/^[|>][-+]?$/.test(value)) return;
    if (key === "error" || key === "message") this.#message.add(unquoted(value));
    if (value && /^(?:expected|actual|wanted|found|got)$/.test(key)) this.#comparison.add(`${key}: ${value}`);
  }
};
function unquoted(value) {
  const [, quote, text = value] = /^(['"`])(.*?)\1?$/.exec(value) ?? [];
  return quote ? text.replace(/\\(['"`\\])/g, "$1") : text;
}
var TapDocument = class {
  versioned;
  #top = { results: [] };
  #levels = [this.#top];
  #planIsLast = false;
  constructor(versioned) {
    this.versioned = versioned;
  }
  get planned() {
    return this.#top.planned;
  }
  endsBefore({ number }) {
    const { results, planned } = this.#top;
    if (this.#planIsLast) return number === void 0 || number === 1;
    if (number !== 1) return false;
    return planned === void 0 ? !this.versioned && results.length > 0 : results.length >= planned;
  }
  releasePlan() {
    const { results, planned } = this.#top;
    if (this.versioned || !this.#planIsLast || planned === results.length) return void 0;
    if (results.some((result) => result.number !== void 0)) return void 0;
    this.#top.planned = void 0;
    return planned;
  }
  isNoise({ status, number, name, loose }, depth) {
    if (status === "failed" || number !== void 0) return false;
    const announced = this.#levels[depth]?.announced;
    if (announced && announced !== name && depth + 1 < this.#levels.length) return true;
    if (!loose || depth < this.#levels.length) return false;
    const above = this.#levels[depth - 1];
    return above?.announced === void 0 && !above?.results.at(-1)?.opens;
  }
  announce(depth, name) {
    this.#level(depth).announced = name;
  }
  plan(depth, count) {
    const level = this.#level(depth);
    level.planned ??= count;
    if (depth === 0) this.#planIsLast = count === level.results.length || level.results.some((result) => !result.loose);
  }
  add(depth, result) {
    const level = this.#level(depth);
    this.#adopt(depth, result);
    result.name ||= `test ${result.number ?? level.results.length + 1}`;
    result.opens &&= level.announced === void 0;
    level.formal ||= level.announced !== void 0 && result.number !== void 0;
    level.announced = void 0;
    level.results.push(result);
  }
  closeBrace(depth) {
    const parent = this.#levels[depth]?.results.at(-1);
    if (!parent?.opens) return;
    this.#adopt(depth, parent);
    parent.opens = false;
  }
  finish() {
    this.#unwind(0);
    const unplanned = this.versioned && this.planned === void 0;
    const { results, fault } = settle(this.#top);
    return { results, fault: unplanned ? "no plan (1..N) came, so the run may have ended early" : fault };
  }
  #level(depth) {
    (0, import_runners_formats_collector_shared.checkNesting)(depth);
    while (this.#levels.length <= depth) this.#levels.push({ results: [] });
    return this.#levels[depth] ?? this.#top;
  }
  #adopt(depth, parent) {
    this.#unwind(depth + 1);
    const [below] = this.#levels.splice(depth + 1);
    if (!below) return;
    const { results, fault } = settle(below);
    parent.children = results;
    parent.fault = fault;
  }
  #unwind(depth) {
    for (let above = this.#levels.length - 2; above >= depth; above--) {
      const level = this.#level(above);
      const last = level.results.at(-1);
      if (last?.opens) {
        this.closeBrace(above);
        last.fault ??= "its subtests never ended";
      } else if (level.announced !== void 0 && this.#level(above + 1).results.length > 0) {
        const parent = { name: level.announced, number: void 0, opens: false, loose: false };
        this.add(above, { ...parent, status: "failed", container: true, detail: "it never ended" });
      } else {
        for (const orphan of this.#levels.pop()?.results ?? []) level.results.push(orphan);
      }
    }
  }
};
function settle({ results, planned, formal }) {
  if (planned === void 0 || planned === results.length) return { results, fault: void 0 };
  const certain = results.filter(({ status, number, loose }) => status === "failed" || (formal ? number !== void 0 : !loose));
  if (planned > 0 && certain.length === planned) return { results: certain, fault: void 0 };
  return { results, fault: `${(0, import_cli_output_shared.plural)(planned, "result")} planned, but ${results.length} reported` };
}
var TapReader = class {
  #report;
  #budget;
  #naming;
  #unframed = [];
  #document = new TapDocument(false);
  #latest;
  #block;
  #bailedOut = false;
  #hasResult = false;
  #loadError;
  #heading;
  constructor(report, budget, naming) {
    this.#report = report;
    this.#budget = budget;
    this.#naming = naming;
  }
  readBlock(line) {
    if (!this.#block) return false;
    const indent = indentOf(line);
    if (line.trim() && indent < this.#block.indent) {
      if (parseTapLine(line)) this.#block = void 0;
      return false;
    }
    if (indent === this.#block.indent && line.trim() === "...") this.#block = void 0;
    else this.#block.read(line);
    return true;
  }
  read(line) {
    const parsed = parseTapLine(line);
    if (!parsed) this.#note(line);
    else if (!this.#bailedOut || parsed.kind === "version") this.#take(parsed);
    return parsed !== void 0;
  }
  end() {
    this.#next(false);
  }
  endUnframed(amidRunners) {
    for (const result of this.#unframed) {
      if (!amidRunners || !result.loose) this.#report.add(result);
      else if (result.status === "failed") this.#report.add({ ...result, container: true });
    }
  }
  #take(line) {
    const { depth } = line;
    switch (line.kind) {
      case "point":
        if (!this.#document.isNoise(line, depth)) this.#point(line, depth);
        break;
      case "version":
        if (depth === 0) this.#next(true);
        break;
      case "plan":
        if (depth === 0 && this.#document.planned !== void 0) this.#next(false);
        this.#document.plan(depth, line.count);
        break;
      case "subtest":
        this.#settleLatest();
        this.#document.announce(depth, line.text);
        break;
      case "close":
        this.#document.closeBrace(depth);
        break;
      case "bailout":
        this.#report.fault("the run bailed out", line.text);
        this.#bailedOut = true;
    }
  }
  #point(point, depth) {
    this.#settleLatest();
    if (depth === 0 && this.#document.endsBefore(point)) {
      const planned = this.#document.releasePlan();
      this.#next(false);
      if (planned !== void 0) this.#document.plan(0, planned);
    }
    const { number, status, opens, loose } = point;
    const headed = this.#heading && this.#document.versioned && point.dashless && depth === 0;
    const name = headed ? `${this.#heading} > ${point.name}` : point.name;
    const result = { name: this.#budget.keep(name), number, status, opens, loose, heading: headed ? this.#heading : void 0 };
    this.#document.add(depth, result);
    this.#hasResult = true;
    this.#latest = { result, depth, notes: new import_runners_formats_collector_shared.Excerpt() };
  }
  #note(line) {
    if (line.startsWith("# ") && /^# \w*(?:Error|Exception)\b/.test(line)) this.#loadError = line.slice(2);
    if (/^# \S/.test(line) && (this.#heading !== void 0 || !this.#hasResult)) this.#heading = (0, import_cli_output_shared.clip)(line.slice(2).trim(), 500);
    const latest = this.#latest;
    if (!latest || latest.diagnostics) return;
    if (line.startsWith(" ") && line.trim() === "---") {
      latest.diagnostics = new Diagnostics(indentOf(line));
      this.#block = latest.diagnostics;
    } else if (latest.result.status === "failed") {
      if (/^# +(?:(?:tests|pass|fail) +\d+|Stack:)$/.test(line)) this.#settleLatest();
      else if (/^[ #]/.test(line)) latest.notes.add(line.replace(/^ *#? ?/, line.includes(" at ") ? " " : ""));
    }
  }
  #settleLatest() {
    if (!this.#latest) return;
    const { result, depth, notes, diagnostics } = this.#latest;
    this.#latest = void 0;
    const isFile = diagnostics && depth === 0 && (diagnostics.isProcess || (0, import_runners_formats_collector_shared.isFileResult)(result.name, this.#naming));
    const failed = result.status === "failed";
    result.container = isFile || diagnostics?.isSuite || failed && (0, import_runners_formats_collector_shared.isRunnersOwn)(result.name);
    const detail = failed && (diagnostics?.isProcess && this.#loadError || diagnostics?.detail || notes.text);
    if (detail) result.detail = this.#budget.keep(detail);
    if (diagnostics?.isProcess) this.#loadError = void 0;
  }
  #next(versioned) {
    this.#settleLatest();
    const { results, fault } = this.#document.finish();
    const framed = this.#document.versioned || this.#document.planned !== void 0;
    const certain = framed || results.every((result) => !result.loose);
    for (const result of results) {
      if (certain) this.#report.add(result);
      else this.#unframed.push(result);
    }
    if (this.#naming.foldAssertions && this.#heading && this.#document.versioned && this.#document.planned === void 0) this.#report.add({ name: this.#heading, heading: this.#heading, status: "failed" });
    if (fault && !this.#bailedOut) this.#report.fault(fault);
    this.#document = new TapDocument(versioned);
    this.#bailedOut = false;
    this.#heading = void 0;
    this.#hasResult = false;
  }
};
var HEADING = /(?<!\S)([^\s()]+) \(([^\s()]*)\)(?: \.\.\.(?: |$)|$)/g;
var FAILURE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \(([^\s()]*)\)/;
var FIXTURE = /^(?:setUp|tearDown)(?:Class|Module)$/;
var DOUBLE_RULE = "=".repeat(70);
var RULE = "-".repeat(70);
var UnittestReader = class {
  #report;
  #budget;
  #tests = [];
  #failures = /* @__PURE__ */ new Map();
  #running;
  #heading;
  #failure;
  #previous = "";
  constructor(report, budget) {
    this.#report = report;
    this.#budget = budget;
  }
  read(line) {
    const previous = this.#previous;
    this.#previous = line;
    const failure = previous === DOUBLE_RULE && FAILURE.exec(line);
    if (failure) {
      this.#closeFailure();
      this.#failure = { name: nameOf(failure[1] ?? "", failure[2] ?? ""), message: new import_runners_formats_collector_shared.Excerpt(), inFrames: false };
    } else if (previous.endsWith(RULE) && /^Ran \d+ tests? in /.test(line)) this.#flush();
    else if (this.#failure) this.#traceback(line, this.#failure);
    else return this.#progress(line);
    return true;
  }
  end() {
    if (this.#tests.length > 0) this.#report.fault("unittest ended before its summary");
    this.#flush();
  }
  #progress(line) {
    if (this.#heading && line.includes(" ...")) this.#start(...this.#heading, line.startsWith("Doctest: "));
    this.#heading = void 0;
    if (line.includes(" (") && !line.startsWith(" ")) {
      for (const [text, method = "", owner = ""] of line.matchAll(HEADING)) {
        if (text.endsWith(")")) this.#heading = [method, owner];
        else this.#start(method, owner, false);
      }
    }
    const test = this.#running;
    if (!test) return false;
    if (/(?:skipped (?:'.*'|".*")|expected failure)$/.test(line)) test.status = "skipped";
    else if (line.endsWith("ok") && test.status !== "skipped") test.status = "passed";
    else if (line.endsWith("unexpected success")) test.status = "failed";
    if (line.endsWith(" ... ok") || line === "ok" && test.status === "passed") this.#running = void 0;
    return true;
  }
  #start(method, owner, isDoctest) {
    if (FIXTURE.test(method)) this.#running = void 0;
    else if (isDoctest || isTest(method, owner)) {
      this.#running = { name: this.#budget.keep(nameOf(method, owner)), status: "failed" };
      this.#tests.push(this.#running);
    }
  }
  #traceback(line, failure) {
    if (line === RULE || line === DOUBLE_RULE) return;
    if (line.startsWith("Traceback (") || line.startsWith('  File "')) {
      failure.message = new import_runners_formats_collector_shared.Excerpt();
      failure.inFrames = true;
    } else if (!failure.inFrames || !line.startsWith(" ")) {
      failure.inFrames = false;
      failure.message.add(line);
    }
  }
  #closeFailure() {
    if (this.#failure && !this.#failures.has(this.#failure.name)) {
      this.#failures.set(this.#budget.keep(this.#failure.name), this.#budget.keep(this.#failure.message.text));
    }
    this.#failure = void 0;
  }
  #flush() {
    this.#closeFailure();
    const listed = /* @__PURE__ */ new Set();
    for (const test of this.#tests) {
      listed.add(test.name);
      const detail = this.#failures.get(test.name);
      const container = test.name.startsWith("unittest.loader.");
      this.#report.add(detail === void 0 ? { ...test, container } : { ...test, status: "failed", detail, container });
    }
    for (const [name, detail] of this.#failures) if (!listed.has(name)) this.#report.partFailed(name, detail);
    this.#tests = [];
    this.#failures = /* @__PURE__ */ new Map();
    this.#running = void 0;
  }
};
function nameOf(method, owner) {
  const parent = owner.endsWith(`.${method}`) ? owner.slice(0, -method.length - 1) : owner;
  return parent ? parent + import_runners_formats_collector_shared.SEPARATOR + method : method;
}
function isTest(method, owner) {
  if (!owner.includes(".")) return false;
  return method.startsWith("test") || owner.endsWith(`.${method}`) || /\._?[A-Z]\w*$/.test(owner);
}
var OutputReader = class {
  #report;
  #budget = new import_runners_formats_collector_shared.ReportSizeLimit();
  #builds = new GoBuilds();
  #streams;
  #stopped;
  constructor(naming) {
    this.#report = new import_runners_formats_collector_shared.Collector(naming);
    this.#streams = { stdout: this.#stream(naming), stderr: this.#stream(naming) };
  }
  write(chunk, stream) {
    if (this.#stopped) return;
    try {
      this.#streams[stream].lines.write(chunk);
    } catch (thrown) {
      this.#stopped = { by: thrown };
    }
  }
  end() {
    if (this.#stopped) throw this.#stopped.by;
    const streams = Object.values(this.#streams);
    for (const { lines, readers } of streams) {
      lines.end();
      for (const reader of readers) reader.end();
    }
    this.#builds.end(this.#report);
    const amidRunners = this.#report.hasCases;
    for (const { tap } of streams) tap.endUnframed(amidRunners);
    return this.#report.finish();
  }
  #stream(naming) {
    const tap = new TapReader(this.#report, this.#budget, naming);
    const readers = [new UnittestReader(this.#report, this.#budget), new CargoReader(this.#report, this.#budget), new GoReader(this.#report, this.#budget, this.#builds), tap];
    const lines = new Lines((line) => tap.readBlock(line) || readers.some((reader) => reader.read(line)));
    return { lines, tap, readers };
  }
};
var REPORT = "report.xml";
async function runScript(workspace, contract, script, target, env) {
  const { id, checkpoint } = contract;
  const place = { checkpoint: id, path: script.path };
  const argv = [...interpreterOf(workspace, script, place), script.path];
  const naming = namingFor(workspace, contract, target.tree);
  const reader = new OutputReader(naming);
  const ending = await workspace.run({ argv, env: { ...env, GAVEL_CHECKPOINT: id, GAVEL_STATE: import_node_path7.default.join(workspace.root, (0, import_cli_output_shared.statePath)(id)), GAVEL_REPORT: import_node_path7.default.join(workspace.outbox.inside, REPORT) }, timeoutSeconds: checkpoint.timeout, onOutput: (chunk, stream) => reader.write(chunk, stream) });
  const execution = (0, import_verify_run_shared.executionOf)(ending, import_node_path7.default.basename(argv[0]), argv.map(import_cli_output_shared.shellQuote).join(" "), checkpoint.timeout);
  const report = await (0, import_cli_output_shared.valueOrError)(() => readCases(import_node_path7.default.join(workspace.outbox.outside, REPORT), reader, naming));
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
  const found = [program, import_node_path7.default.posix.basename(program), program.replace(/^python3$/, "python")].find((name) => workspace.hasProgram(name));
  if (!found) throw (0, import_workspace_missing_program_shared.missingProgramError)(workspace, program, place);
  return [found, ...args];
}
function namingFor(workspace, { overlay }, tree) {
  return { root: workspace.root, isFile: (file) => tree.has(file) || overlay.has(file) };
}
async function readCases(report, reader, naming) {
  if (!import_node_fs11.default.lstatSync(report, { throwIfNoEntry: false })) return reader.end();
  return (await Promise.resolve().then(() => __toESM(require("./runners-formats-junit.js")))).readJUnit(report, naming);
}
var TOOLS = [[["node", "--version"], /\b(node|np[mx]|pnpm|yarn)\b|\.[cm]?[jt]s#/], [["python3", "--version"], /\b(python3?|pytest|pip3?|uv)\b|\.py#/], [["rustc", "--version"], /\b(cargo|rustc)\b/], [["go", "version"], /\bgo (test|build|run|mod|vet)\b/], [["java", "--version"], /\b(java|mvnw?|gradlew?)\b/], [["ruby", "--version"], /\b(ruby|bundle exec|rspec)\b/]];
var ToolVersions = class {
  #ledger;
  #asked = /* @__PURE__ */ new Set();
  constructor(ledger) {
    this.#ledger = ledger;
  }
  async record(workspace, settings, verifier) {
    const commands = [settings.setup?.run, settings.build, ...commandsOf(settings, verifier)].join("\n");
    for (const [argv, use] of TOOLS) {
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
function commandsOf({ checks }, verifier) {
  if (!verifier) return Object.values(checks).map(({ run: run2 }) => run2);
  return verifier.kind === "script" ? [...verifier.interpreter, verifier.text] : verifier.cases.map(({ run: run2, call }) => run2 ?? call);
}
var Executor = class _Executor {
  context;
  store;
  ledger;
  #workspaces;
  #contracts = /* @__PURE__ */ new Map();
  #panel;
  #tools;
  #runs = /* @__PURE__ */ new Map();
  #ownReporter = /* @__PURE__ */ new Set();
  constructor(context, workspaces, tools = new ToolVersions(context.ledger)) {
    this.#tools = tools;
    this.context = context;
    this.store = context.store;
    this.ledger = context.ledger;
    this.#workspaces = workspaces;
  }
  static async open(context, checkpoints, { isReal, first } = {}) {
    const critical = context.sandbox === "auto" && checkpoints.some((checkpoint) => checkpoint.critical);
    const onSetup = ({ command, tree, result }) => {
      if (isReal?.(tree) === false) return;
      const evidence = (0, import_verify_run_shared.runToRowFields)({ ...(0, import_verify_run_shared.executionOf)(result, "sh", command, 0), tree });
      context.ledger.record({ ...evidence, phase: "after", check_name: "setup", passed: result.exitCode === 0 });
    };
    return new _Executor(context, await openWorkspaces({ ...context, ...import_cli_output_shared.WORKSPACE_RULES, sandbox: critical ? "required" : context.sandbox, first, onSetup }));
  }
  get isolation() {
    return { sandbox: this.#workspaces.sandbox, sandbox_note: this.#workspaces.sandboxNote };
  }
  afresh() {
    return new _Executor(this.context, this.#workspaces, this.#tools);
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
    return this.#inBuiltWorkspace(target, void 0, timeout, (workspace) => runShell(workspace, run2, timeout));
  }
  async runVerifier(contract, target, variation = {}) {
    const { verifier, checkpoint, id } = contract;
    const cold = (body) => this.#inBuiltWorkspace(target, contract, checkpoint.timeout, body, variation);
    if (verifier.kind === "black-box") {
      const runBlackBox = variation.runBlackBox ?? (await Promise.resolve().then(() => __toESM(require("./verify-black-box-black-box.js")))).runBlackBox;
      return cold((workspace) => runBlackBox(workspace, id, verifier));
    }
    const script = (env = {}) => cold((workspace) => runScript(workspace, contract, verifier, target, env));
    const key = `${id} ${target.tree.id}`;
    if ((0, import_runners_adapters_node_test_shared.namesNodeReporter)(verifier.text) || this.#ownReporter.has(key)) return script();
    const run2 = await script((0, import_runners_adapters_node_test_shared.askingNodeForTap)(variableIn(target.settings.env, this.context.env, "NODE_OPTIONS")));
    if (!(0, import_runners_adapters_node_test_shared.refusedSecondReporter)(run2.exitCode, run2.output)) return run2;
    this.#ownReporter.add(key);
    return script();
  }
  #inBuiltWorkspace(target, contract, timeout, body, { files, through } = {}) {
    const { tree, settings } = target;
    for (const name of settings.env.pass) this.context.secrets.add(this.context.env[name]);
    const overlay = files ? new Map([...contract?.overlay ?? [], ...files]) : contract?.overlay;
    return this.#workspaces.use({ tree, settings, overlay }, async (copy2) => {
      await this.#tools.record(copy2, settings, contract?.verifier);
      const workspace = through?.(copy2) ?? copy2;
      const build = settings.build === void 0 ? void 0 : await runShell(workspace, settings.build, timeout);
      if (build && build.exitCode !== 0) return { ...build, buildFailed: true, tree: tree.id };
      if (build && contract) await workspace.restore([...(0, import_gate_gate_shared.contractFiles)(tree, contract.checkpoint), ...contract.overlay.keys()]);
      const execution = await body(workspace);
      return { ...execution, durationMs: execution.durationMs + (build?.durationMs ?? 0), tree: tree.id };
    });
  }
};
async function runShell(workspace, command, timeout) {
  const ending = await workspace.run({ argv: (0, import_process_shell_shared.shellArgv)(command), timeoutSeconds: timeout });
  (0, import_workspace_missing_program_shared.refuseMissingProgram)(workspace, ending, {});
  return (0, import_verify_run_shared.executionOf)(ending, "sh", command, timeout);
}
var NO_SPACE = /\bENOSPC\b|no space left on device|disk quota exceeded/i;
function passes(run2, locked) {
  return endedWell(run2) && missingCases(run2, locked).length === 0;
}
function verifierFindings(run2, contract, locked) {
  if (run2.unreadable && run2.timedOutAfter === void 0) return run2.unreadable;
  const { id, verifier } = contract;
  const findings = [];
  const place = { checkpoint: id, path: verifier.path };
  const failed = (0, import_verify_run_shared.namesOf)(run2, "failed");
  if (!endedWell(run2)) {
    const line = verifier.kind === "black-box" ? verifier.cases.find(({ name }) => name === failed[0])?.line : void 0;
    const message = [headline(run2), ...details(run2)].join("\n");
    const finding = (0, import_cli_output_shared.errorFinding)("verifier", message, { fix: `Reproduce: gavel verify ${id}`, ...place, line, cases: failed });
    findings.push(run2.buildFailed ? (0, import_cli_output_shared.withKind)(finding, { name: "build-failed" }) : finding);
  }
  const missing = missingCases(run2, locked);
  if (missing.length > 0 && (endedWell(run2) || run2.cases.length > 0)) {
    const skipped = new Set((0, import_verify_run_shared.namesOf)(run2, "skipped"));
    const lines = (0, import_cli_output_shared.truncateList)(missing.map((name) => `${name}: ${skipped.has(name) ? "skipped" : "not reported"}`), 10);
    const message = [`${(0, import_cli_output_shared.plural)(missing.length, "locked case")} did not run`, ...lines].join("\n");
    const fix = `Every case in the lock must run and pass. Reproduce: gavel verify ${id}`;
    findings.push((0, import_cli_output_shared.errorFinding)("case-missing", message, { fix, ...place, cases: missing }));
  }
  return findings;
}
function withoutOptionalCases(names, { optionalCases }) {
  return names.filter((name) => !optionalCases.some((pattern) => (0, import_cli_output_shared.fitsWildcard)(name, pattern)));
}
var passedNames = (run2) => [...(0, import_verify_run_shared.namesOf)(run2, "passed"), ...run2?.passedParents ?? []];
function endingOf({ timedOutAfter, exitCode }) {
  return timedOutAfter === void 0 ? `exited with ${exitCode}` : `ran over its limit of ${timedOutAfter} s`;
}
function ranOutOfSpace(run2) {
  const names = [...new Set(run2?.cases.map(({ name }) => name.split(" > ").at(-1)))];
  const complaints = run2?.output.split("\n").filter((line) => NO_SPACE.test(line)) ?? [];
  return complaints.some((line) => !names.some((name) => NO_SPACE.test(name) && line.includes(name)));
}
function endedWell(run2) {
  return run2.exitCode === 0 && !run2.unreadable && run2.faults.length === 0 && (0, import_verify_run_shared.namesOf)(run2, "failed").length === 0;
}
function missingCases(run2, locked) {
  return (0, import_gate_gate_shared.casesNotIn)(locked, [...passedNames(run2), ...(0, import_verify_run_shared.namesOf)(run2, "failed")]);
}
function headline(run2) {
  if (run2.buildFailed) return `the build ${endingOf(run2)}`;
  const [passed, failed] = [(0, import_verify_run_shared.namesOf)(run2, "passed").length, (0, import_verify_run_shared.namesOf)(run2, "failed").length];
  if (failed > 0 && run2.timedOutAfter === void 0) return `${passed} of ${(0, import_cli_output_shared.plural)(passed + failed, "case")} pass`;
  return run2.exitCode === 0 ? "the verifier reported a failure outside its cases" : `the verifier ${endingOf(run2)}`;
}
function details(run2) {
  const oneLine = (text) => (0, import_cli_output_shared.clip)(text.trim().replace(/\s*\n\s*/g, " "), 300);
  const cases = run2.cases.filter(({ status }) => status === "failed").map(({ name, detail }) => detail ? `${name}: ${oneLine(detail)}` : name);
  const known = [...(0, import_cli_output_shared.truncateList)(cases, 10), ...(0, import_cli_output_shared.truncateList)(run2.faults.map(({ text }) => oneLine(text)), 3)];
  return known.length > 0 ? known : (0, import_verify_run_shared.errorExcerpt)(run2.output);
}
var LAYERS = ["schema", "artifacts", "verifier"];
async function runLayers(runner, contract, target, { sealed = false } = {}) {
  const layers = [];
  for (const name of sealed && contract.sealed ? [...LAYERS, "sealed"] : LAYERS) {
    const layer = await runLayer(name, runner, contract, target);
    layers.push(layer);
    if (layer.findings.length > 0) break;
  }
  return layers;
}
async function runLayer(name, runner, contract, target) {
  const { tree } = target;
  if (name === "schema") return { name, tree: tree.id, findings: await schemaFindings(runner.store, contract, tree) };
  if (name === "artifacts") return { name, tree: tree.id, findings: await artifactFindings(runner.store, contract, tree) };
  if (name === "sealed") return (await Promise.resolve().then(() => __toESM(require("./verify-sealed.js")))).runSealed(runner, contract, target);
  const run2 = await runner.verifier(contract, target);
  const findings = verifierFindings(run2, contract, contract.lock?.cases ?? []);
  if (findings.length === 0 && (0, import_verify_run_shared.namesOf)(run2, "passed").length === 0) findings.push(namesNoCase(contract));
  return { name, tree: tree.id, findings, run: run2 };
}
var findingsOfLayers = (layers) => layers.flatMap(({ findings }) => findings);
function layerKeys(checkpoint, { sealed = false } = {}) {
  return [...LAYERS, ...sealed ? ["sealed"] : []].map((check_name) => ({ phase: "after", checkpoint, check_name }));
}
function layerRow(phase, contract, layer, findings = layer.findings) {
  return { ...rowFor(phase, contract, layer.name), tree: layer.tree, output_snippet: layer.findings.map(({ message }) => message).join("\n"), ...layer.run && (0, import_verify_run_shared.runToRowFields)(layer.run), passed: layer.findings.length === 0, findings };
}
function rowFor(phase, { id, lock }, check_name) {
  return { phase, checkpoint: id, check_name, contract: lock?.hash };
}
var HOW_TO_NAME_CASES = "Have it write JUnit XML to $GAVEL_REPORT, or print TAP, `unittest -v`, `cargo test` or `go test -v`.";
function namesNoCase({ id, verifier }) {
  return (0, import_cli_output_shared.errorFinding)("case-missing", "the verifier exited 0 but passed no case", { fix: HOW_TO_NAME_CASES, checkpoint: id, path: verifier.path });
}
async function schemaFindings(store, { id, checkState }, tree) {
  const path8 = (0, import_cli_output_shared.statePath)(id);
  const fix = `Write JSON there that satisfies ${(0, import_cli_output_shared.contractPath)(id, "schema.json")}.`;
  const fail = (message, line) => [(0, import_cli_output_shared.errorFinding)("schema", message, { fix, checkpoint: id, path: path8, line })];
  const entry = tree.get(path8);
  if (!entry) return fail("there is no state file");
  if (!(0, import_cli_output_shared.isRegular)(entry)) return fail("the state file is a link or a submodule");
  const bytes = await (0, import_gate_gate_shared.readBytes)(store, tree, path8);
  const source = await (0, import_cli_output_shared.valueOrError)(() => (0, import_gate_gate_shared.sourceOf)(path8, bytes));
  if (source instanceof import_cli_output_shared.GavelError) return fail(source.message);
  const json = (0, import_gate_gate_shared.tryJson)(source);
  if ("fault" in json) return fail(`the state file is ${json.fault}`, json.line);
  const faults = checkState(json.value);
  return faults.length === 0 ? [] : fail(["the state file does not satisfy its schema", ...(0, import_cli_output_shared.truncateList)(faults)].join("\n"));
}
async function artifactFindings(store, { id, artifacts }, tree) {
  const exists = async (paths) => {
    if (paths.some((path8) => tree.get(path8)?.mode !== import_cli_output_shared.MODE.link)) return true;
    const targets = await Promise.all(paths.map((path8) => (0, import_gate_gate_shared.followLinks)(store, tree, path8)));
    return targets.some((target) => target !== void 0 && tree.hasFileOrFolder(target));
  };
  const findings = [];
  for (const { pattern, globs, line } of artifacts) {
    if (await exists(globs.in(tree))) continue;
    const fix = "Add it, and see that git does not ignore it.";
    findings.push((0, import_cli_output_shared.errorFinding)("artifact", `no file matches ${pattern}`, { fix, checkpoint: id, path: (0, import_cli_output_shared.contractPath)(id, "artifacts.md"), line }));
  }
  return findings;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Executor,
  HOW_TO_NAME_CASES,
  TreeLister,
  createFiles,
  endingOf,
  findingsOfLayers,
  layerKeys,
  layerRow,
  locate,
  openWorkspaces,
  pLimit,
  passedNames,
  passes,
  ranOutOfSpace,
  replaceFiles,
  rowFor,
  runLayer,
  runLayers,
  verifierFindings,
  withoutOptionalCases
});
