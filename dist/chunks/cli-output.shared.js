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
  AGENT_REPOSITORY: () => AGENT_REPOSITORY,
  AMENDMENTS_DIR: () => AMENDMENTS_DIR,
  APPROVAL_SUBJECTS: () => APPROVAL_SUBJECTS,
  AS_GAVEL: () => AS_GAVEL,
  CANNOT_RULE: () => CANNOT_RULE,
  CODES: () => CODES,
  CONFIG_PATHS: () => CONFIG_PATHS,
  CONTRACTS_DIR: () => CONTRACTS_DIR,
  FORMATS: () => FORMATS,
  GAVEL_AS_USER: () => GAVEL_AS_USER,
  GavelError: () => GavelError,
  ID_PATTERN: () => ID_PATTERN,
  KIND: () => KIND,
  LAW_DIR: () => LAW_DIR,
  LEDGER_FORMAT: () => LEDGER_FORMAT,
  LIMITS: () => LIMITS,
  LOCKS_DIR: () => LOCKS_DIR,
  LOOP_ENDINGS: () => LOOP_ENDINGS,
  Ledger: () => Ledger,
  MASK: () => MASK,
  MODE: () => MODE,
  MOST_NEXT_STEPS: () => MOST_NEXT_STEPS,
  NEEDS_TESTS_APPROVAL: () => NEEDS_TESTS_APPROVAL,
  NO_STRENGTH_FACTS: () => NO_STRENGTH_FACTS,
  NO_SUITE_FACTS: () => NO_SUITE_FACTS,
  OVERLAY_SUFFIX: () => OVERLAY_SUFFIX,
  STATE_DIR: () => STATE_DIR,
  Secrets: () => Secrets,
  Store: () => Store,
  TRANSIENT_FILES: () => TRANSIENT_FILES,
  TREE_LIMIT: () => TREE_LIMIT,
  Tree: () => Tree,
  WORKSPACE_RULES: () => WORKSPACE_RULES,
  agentFolderName: () => agentFolderName,
  allOrThrow: () => allOrThrow,
  approveDigests: () => approveDigests,
  asWarning: () => asWarning,
  atEnd: () => atEnd,
  awaitedDigests: () => awaitedDigests,
  blocks: () => blocks,
  byCodeUnit: () => byCodeUnit,
  cached: () => cached,
  cancellation: () => cancellation,
  cancelledError: () => cancelledError,
  canonicalJson: () => canonicalJson,
  checkLastRow: () => checkLastRow,
  checkRowsRead: () => checkRowsRead,
  checkRowsToWrite: () => checkRowsToWrite,
  clearIdleFolder: () => clearIdleFolder,
  clip: () => clip,
  code: () => code,
  contractIdOf: () => contractIdOf,
  contractPath: () => contractPath,
  countingRows: () => countingRows,
  currentBranch: () => currentBranch,
  decisionsOn: () => decisionsOn,
  decodePath: () => decodePath,
  decodeText: () => decodeText,
  describeEvent: () => describeEvent,
  didYouMean: () => didYouMean,
  digestOf: () => digestOf,
  discard: () => discard,
  diskFullError: () => diskFullError,
  duration: () => duration,
  encodeLike: () => encodeLike,
  encodePath: () => encodePath,
  environmentError: () => environmentError,
  errorFinding: () => errorFinding,
  errorsFirst: () => errorsFirst,
  explainError: () => explainError,
  fenced: () => fenced,
  findCheckout: () => findCheckout,
  firstCommit: () => firstCommit,
  firstOfEachCode: () => firstOfEachCode,
  fitsWildcard: () => fitsWildcard,
  formatList: () => formatList,
  gateCommand: () => gateCommand,
  git: () => git,
  gitEnvironment: () => gitEnvironment,
  gitFailed: () => gitFailed,
  groupBy: () => groupBy,
  hasTellingOutput: () => hasTellingOutput,
  idOfJsonIn: () => idOfJsonIn,
  inBackground: () => inBackground,
  invalidError: () => invalidError,
  isBad: () => isBad,
  isDiff: () => isDiff,
  isError: () => isError,
  isInLawDir: () => isInLawDir,
  isRegular: () => isRegular,
  isWithheld: () => isWithheld,
  leaseOwner: () => leaseOwner,
  lockPath: () => lockPath,
  megabytes: () => megabytes,
  messageOf: () => messageOf,
  nameOf: () => nameOf,
  once: () => once,
  oneLine: () => oneLine,
  otherFindings: () => otherFindings,
  outline: () => outline,
  package_default: () => package_default,
  parseShard: () => parseShard,
  partialNote: () => partialNote,
  placesOf: () => placesOf,
  planOf: () => planOf,
  plannedQueue: () => plannedQueue,
  plural: () => plural,
  postClaim: () => postClaim,
  printFailure: () => printFailure,
  printJson: () => printJson,
  printOtherFolder: () => printOtherFolder,
  printReport: () => printReport,
  printStack: () => printStack,
  printable: () => printable,
  progressLine: () => progressLine,
  prose: () => prose,
  readProcessStat: () => readProcessStat,
  refuseMakerRepository: () => refuseMakerRepository,
  removeTree: () => removeTree,
  renderSummary: () => renderSummary,
  reportOf: () => reportOf,
  requestOf: () => requestOf,
  resolveCommit: () => resolveCommit,
  resolveEnds: () => resolveEnds,
  resultOf: () => resultOf,
  roleInRepository: () => roleInRepository,
  roleOfFolder: () => roleOfFolder,
  rubricPath: () => rubricPath,
  runCommand: () => runCommand,
  sameEntry: () => sameEntry,
  sandboxNote: () => sandboxNote,
  saveFile: () => saveFile,
  sealedPath: () => sealedPath,
  sentence: () => sentence,
  sha256: () => sha256,
  shellQuote: () => shellQuote,
  splitRecords: () => splitRecords,
  statePath: () => statePath,
  suiteOfRow: () => suiteOfRow,
  suiteRowKeys: () => suiteRowKeys,
  suiteRunKey: () => suiteRunKey,
  systemCode: () => systemCode,
  table: () => table,
  takeLease: () => takeLease,
  tally: () => tally,
  testFindings: () => testFindings,
  testNews: () => testNews,
  titleOf: () => titleOf,
  tooManyChanges: () => tooManyChanges,
  truncateList: () => truncateList,
  truncateMiddle: () => truncateMiddle,
  tryGit: () => tryGit,
  unlessDiskRefuses: () => unlessDiskRefuses,
  unprovenCases: () => unprovenCases,
  useColor: () => useColor,
  valueOrError: () => valueOrError,
  verifyCommand: () => verifyCommand,
  wantsStacks: () => wantsStacks,
  warningFinding: () => warningFinding,
  withCommas: () => withCommas,
  withKind: () => withKind,
  withScratch: () => withScratch,
  withStore: () => withStore
});
module.exports = __toCommonJS(stdin_exports);
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_os2 = __toESM(require("node:os"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_util = require("node:util");
var import_node_crypto = require("node:crypto");
var import_node_crypto2 = require("node:crypto");
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_os3 = __toESM(require("node:os"));
var import_node_path4 = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_fs6 = __toESM(require("node:fs"));
var import_node_child_process = require("node:child_process");
var import_node_stream = require("node:stream");
var import_node_fs7 = __toESM(require("node:fs"));
var import_node_os4 = __toESM(require("node:os"));
var import_node_path6 = __toESM(require("node:path"));
var import_node_querystring = require("node:querystring");
var import_node_fs8 = __toESM(require("node:fs"));
var import_node_path7 = __toESM(require("node:path"));
var import_node_crypto3 = require("node:crypto");
var import_node_fs9 = __toESM(require("node:fs"));
var import_node_path8 = __toESM(require("node:path"));
var import_node_buffer = require("node:buffer");
var import_node_fs10 = __toESM(require("node:fs"));
var import_node_path9 = __toESM(require("node:path"));
var import_node_crypto4 = require("node:crypto");
var import_node_os5 = __toESM(require("node:os"));
var import_node_util2 = require("node:util");
var import_node_fs11 = __toESM(require("node:fs"));
var import_node_path10 = __toESM(require("node:path"));
var require_mod = (0, import_runtime_shared.__commonJS)({ "node_modules/fastest-levenshtein/mod.js"(exports2) {
  "use strict";
  exports2.__esModule = true;
  exports2.distance = exports2.closest = void 0;
  var peq = new Uint32Array(65536);
  var myers_32 = function(a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << n - 1;
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
      peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
      var eq = peq[b.charCodeAt(i)];
      var xv = eq | mv;
      eq |= (eq & pv) + pv ^ pv;
      mv |= ~(eq | pv);
      pv &= eq;
      if (mv & lst) {
        sc++;
      }
      if (pv & lst) {
        sc--;
      }
      mv = mv << 1 | 1;
      pv = pv << 1 | ~(xv | mv);
      mv &= xv;
    }
    i = n;
    while (i--) {
      peq[a.charCodeAt(i)] = 0;
    }
    return sc;
  };
  var myers_x = function(b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
      phc[i] = -1;
      mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
      var mv_1 = 0;
      var pv_1 = -1;
      var start_1 = j * 32;
      var vlen_1 = Math.min(32, m) + start_1;
      for (var k = start_1; k < vlen_1; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv_1;
        var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
        var ph = mv_1 | ~(xh | pv_1);
        var mh = pv_1 & xh;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv_1 = mh | ~(xv | ph);
        mv_1 = ph & xv;
      }
      for (var k = start_1; k < vlen_1; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
      var eq = peq[a.charCodeAt(i)];
      var pb = phc[i / 32 | 0] >>> i & 1;
      var mb = mhc[i / 32 | 0] >>> i & 1;
      var xv = eq | mv;
      var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
      var ph = mv | ~(xh | pv);
      var mh = pv & xh;
      score += ph >>> m - 1 & 1;
      score -= mh >>> m - 1 & 1;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv = mh | ~(xv | ph);
      mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
    return score;
  };
  var distance2 = function(a, b) {
    if (a.length < b.length) {
      var tmp = b;
      b = a;
      a = tmp;
    }
    if (b.length === 0) {
      return a.length;
    }
    if (a.length <= 32) {
      return myers_32(a, b);
    }
    return myers_x(a, b);
  };
  exports2.distance = distance2;
  var closest2 = function(str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
      var dist = distance2(str, arr[i]);
      if (dist < min_distance) {
        min_distance = dist;
        min_index = i;
      }
    }
    return arr[min_index];
  };
  exports2.closest = closest2;
} });
var package_default = { name: "gavel-gate", version: "0.1.0", description: 'A CI gate that makes "done" a proof: contracts frozen by hash, re-run cold, recorded in a ledger', license: "MIT", type: "module", bin: { gavel: "dist/cli.js" }, types: "./dist/types/api/index.d.ts", exports: { ".": { types: "./dist/types/api/index.d.ts", default: "./dist/index.js" }, "./dist/cli.js": "./dist/cli.js", "./package.json": "./package.json", "./schemas/*": "./schemas/*" }, files: ["action.yml", "dist", "docs", "schemas"], engines: { node: "^20.19 || >=22.3" }, scripts: { bench: "node bench/run.mjs", "bench:history": "node bench/history.mjs", bundle: "node scripts/bundle.mjs", format: "biome check --write .", generate: "node scripts/generate.mjs", lint: "biome ci --error-on-warnings .", test: "vitest run", "test:slow": "vitest run --config vitest.slow.config.ts", typecheck: "tsc" }, devDependencies: { "@actions/core": "^3.0.1", "@actions/exec": "^3.0.0", "@actions/github": "^9.1.1", "@biomejs/biome": "^2.6.11", "@lezer/common": "^1.5.7", "@lezer/go": "^1.0.2", "@lezer/javascript": "^1.5.8", "@lezer/python": "^1.1.21", "@lezer/rust": "^1.0.3", "@modelcontextprotocol/client": "^2.6.0", "@modelcontextprotocol/server": "^2.6.0", "@octokit/openapi": "^24.0.0", "@types/node": "^20.19.43", "@types/sax": "^1.2.7", "age-encryption": "^0.3.1", ajv: "^8.20.0", "ajv-formats": "^3.0.1", commander: "^14.0.3", esbuild: "^0.28.2", "fast-check": "^4.11.1", "fastest-levenshtein": "^1.0.16", "jsonc-parser": "^3.3.1", "lossless-json": "^4.3.3", minimatch: "^11.0.22", "p-limit": "^6.2.0", picocolors: "^1.1.1", sax: "^1.8.1", "smol-toml": "^1.9.1", typescript: "^7.1.2", vitest: "^4.1.12", yaml: "^2.9.1", zod: "^4.6.7" } };
var KIND = /* @__PURE__ */ Symbol("kind");
function errorFinding(code2, message, details) {
  return { code: code2, level: "error", message, ...details };
}
function warningFinding(code2, message, details) {
  return { code: code2, level: "warning", message, ...details };
}
var withKind = (finding, kind) => kind ? { ...finding, [KIND]: kind } : finding;
var asWarning = (finding) => ({ ...finding, level: "warning" });
var isError = (finding) => finding.level === "error";
var GavelError = class extends Error {
  findings;
  constructor(findings, options) {
    super(findings.map((finding) => finding.message).join("\n"), options);
    this.findings = findings;
  }
  get kind() {
    return this.findings[0]?.[KIND];
  }
};
function invalidError(message, fix, details = {}) {
  return errorWithCode("invalid", message, fix, details);
}
function environmentError(message, fix, details = {}) {
  return errorWithCode("environment", message, fix, details);
}
function errorWithCode(code2, message, fix, { kind, cause, ...place }) {
  const finding = withKind(errorFinding(code2, message, { fix, ...place }), kind);
  return new GavelError([finding], cause === void 0 ? {} : { cause });
}
function diskFullError(place = {}) {
  return environmentError("the disk is full", "Free some space, or point TMPDIR at a larger disk, and run again.", place);
}
function findingsFromError(thrown) {
  if (thrown instanceof GavelError) return thrown.findings;
  const code2 = systemCode(thrown);
  if (code2 === "ENOSPC" || code2 === "EDQUOT") return diskFullError().findings;
  const fix = code2 ? "Check that the path exists and that this user may use it, then run again." : "This is a bug in Gavel. Please report it with the command that you ran.";
  return environmentError(messageOf(thrown), fix).findings;
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
function systemCode(thrown) {
  return thrown instanceof Error && "syscall" in thrown && "code" in thrown ? String(thrown.code) : void 0;
}
async function valueOrError(work) {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof GavelError) return thrown;
    throw thrown;
  }
}
var BUG_FILE = "bug.txt";
function explainError(thrown, { secrets, folder, onBug }) {
  const findings = findingsFromError(thrown);
  if (thrown instanceof GavelError || systemCode(thrown)) return findings;
  const stack = secrets.mask(stackOf(thrown));
  onBug?.(stack);
  return findings.map((finding) => ({ ...finding, fix: `${finding.fix} ${saveStack(stack, folder)}` }));
}
var wantsStacks = (env) => [env.GAVEL_DEBUG, env.RUNNER_DEBUG].some((value) => value && value !== "0");
function stackOf(thrown) {
  const chain = /* @__PURE__ */ new Set([thrown]);
  for (const link of chain) if (link instanceof Error && link.cause !== void 0) chain.add(link.cause);
  return [...chain].map((link) => link instanceof Error && link.stack || String(link)).join("\nCaused by: ");
}
function saveStack(stack, folder) {
  try {
    const file = import_node_path2.default.join(folder ?? import_node_fs2.default.mkdtempSync(import_node_path2.default.join(import_node_os.default.tmpdir(), "gavel-bug-")), BUG_FILE);
    import_node_fs2.default.appendFileSync(file, `${stack}

`);
    return `The stack is in ${file}`;
  } catch {
    return "Set GAVEL_DEBUG=1 to see the stack.";
  }
}
async function allOrThrow(tasks) {
  return (await Promise.allSettled(tasks)).map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}
function cached(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}
function once(make) {
  let value;
  return () => {
    value ??= make();
    return value;
  };
}
var sha256 = (data) => (0, import_node_crypto.createHash)("sha256").update(data).digest("hex");
function canonicalJson(value) {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  const members = Object.entries(value).filter(([, member]) => member !== void 0).sort(([a], [b]) => byCodeUnit(a, b)).map(([key, member]) => `${JSON.stringify(key)}:${canonicalJson(member)}`);
  return `{${members.join(",")}}`;
}
var digestOf = (value) => sha256(canonicalJson(value));
function byCodeUnit(a, b) {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
function prefix() {
  const namespace = process.platform === "linux" ? readLinkOrNothing("/proc/self/ns/pid") : "";
  return `gavel-${sha256(import_node_os2.default.hostname() + namespace).slice(0, 6)}-`;
}
var CLAIM_PREFIX = ".gavel-claim-";
var TRANSIENT_FILES = [`**/gavel-${"[0-9a-f]".repeat(6)}-[0-9]*-??????/**`, `**/gavel-bug-??????/${BUG_FILE}`, `**/${CLAIM_PREFIX}*`];
var rmdir = (0, import_node_util.promisify)(import_node_fs3.default.rmdir);
var background = /* @__PURE__ */ new Map();
var pendingFor = (folder) => [...background].find(([scratch]) => (folder + import_node_path3.default.sep).startsWith(scratch + import_node_path3.default.sep))?.[1];
async function withScratch(body) {
  const scratch = makeScratch();
  const tasks = /* @__PURE__ */ new Set();
  const last = [];
  background.set(scratch, { tasks, last });
  try {
    return await body(scratch);
  } finally {
    while (tasks.size > 0) await Promise.all(tasks);
    background.delete(scratch);
    await allOrThrow([removeQuickly(scratch), ...last.map(async (step) => step())]);
  }
}
function atEnd(folder, step) {
  pendingFor(folder)?.last.push(step);
}
function discard(folder) {
  inBackground(folder, removeQuickly(folder));
}
function inBackground(folder, task) {
  const tasks = pendingFor(folder)?.tasks;
  const forget = () => void tasks?.delete(ended);
  const ended = task.then(forget, forget);
  tasks?.add(ended);
}
function makeScratch() {
  try {
    return import_node_fs3.default.mkdtempSync(import_node_path3.default.join(import_node_fs3.default.realpathSync.native(import_node_os2.default.tmpdir()), `${prefix()}${process.pid}-`));
  } catch (thrown) {
    throw environmentError(`cannot make a temporary folder: ${messageOf(thrown)}`, "Point TMPDIR at a folder with room.", { cause: thrown });
  }
}
function sweepDeadScratch() {
  const ours = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  for (const name of import_node_fs3.default.readdirSync(import_node_os2.default.tmpdir())) {
    const pid = ours.exec(name)?.[1];
    if (!pid || isAlive(Number(pid))) continue;
    try {
      removeTree(import_node_path3.default.join(import_node_os2.default.tmpdir(), name));
    } catch {
    }
  }
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return systemCode(thrown) === "EPERM";
  }
}
function removeTree(target) {
  unlock(Buffer.from(target));
  import_node_fs3.default.rmSync(target, { recursive: true, force: true, maxRetries: 3 });
}
async function removeQuickly(folder) {
  try {
    if (import_node_fs3.default.lstatSync(folder).isDirectory()) return await removeFolder(folder);
  } catch {
  }
  removeTree(folder);
}
async function removeFolder(folder) {
  const entries = import_node_fs3.default.readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.includes("\uFFFD"));
  for (const entry of entries) if (!entry.isDirectory()) import_node_fs3.default.unlinkSync(`${folder}/${entry.name}`);
  await allOrThrow(entries.filter((entry) => entry.isDirectory()).map(({ name }) => removeFolder(`${folder}/${name}`)));
  await rmdir(folder);
}
function unlock(target) {
  if (!import_node_fs3.default.lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) return;
  import_node_fs3.default.chmodSync(target, 448);
  for (const name of import_node_fs3.default.readdirSync(target, "buffer")) unlock(Buffer.concat([target, Buffer.from(import_node_path3.default.sep), name]));
}
function readLinkOrNothing(link) {
  try {
    return import_node_fs3.default.readlinkSync(link);
  } catch {
    return "";
  }
}
function saveFile(file, content) {
  const draft = `${file}.${process.pid}.tmp`;
  import_node_fs5.default.mkdirSync(import_node_path5.default.dirname(file), { recursive: true });
  try {
    import_node_fs5.default.writeFileSync(draft, content, { mode: import_node_fs5.default.statSync(file, { throwIfNoEntry: false })?.mode });
    import_node_fs5.default.renameSync(draft, file);
  } finally {
    import_node_fs5.default.rmSync(draft, { force: true });
  }
}
function writeLine(file, flag, pieces) {
  const descriptor = import_node_fs5.default.openSync(file, flag);
  try {
    let held = "";
    for (const piece of pieces) {
      if (held) import_node_fs5.default.writeFileSync(descriptor, held);
      held = piece;
    }
    import_node_fs5.default.writeFileSync(descriptor, `${held}
`);
  } finally {
    import_node_fs5.default.closeSync(descriptor);
  }
}
async function unlessDiskRefuses(work) {
  try {
    return await work();
  } catch (thrown) {
    if (systemCode(thrown)) return void 0;
    throw thrown;
  }
}
function readProcessStat(pid) {
  let stat;
  try {
    stat = import_node_fs6.default.readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch {
    return void 0;
  }
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [state, parent, , session] = fields;
  if (!state) return void 0;
  return { state, parent: Number(parent), session: Number(session), threads: Number(fields[17]), startTime: fields[19] ?? "" };
}
var RENEW_MS = 5e3;
var EXPIRY_MS = 6e4;
async function takeLease(claims, out) {
  for (let tries = 1; ; tries++) {
    const claim = postClaim(claims, out);
    const rival = leaseOwner(claims, claim.file);
    if (!rival) {
      for (const dead of claimFiles(claims).filter((file) => !liveOwnerIn(file))) import_node_fs4.default.rmSync(dead, { force: true });
      return claim;
    }
    claim.release();
    if (tries === 4) return rival;
    await (0, import_promises.setTimeout)(Math.random() * 100);
  }
}
function postClaim({ folder, prefix: prefix2 }, out) {
  const file = import_node_path4.default.join(folder, `${prefix2}${(0, import_node_crypto2.randomUUID)()}.json`);
  const self = { pid: process.pid, machine: thisMachine(), born: processStartTime(process.pid), out };
  saveFile(file, JSON.stringify(self));
  const timer = setInterval(() => import_node_fs4.default.utimes(file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date(), () => {
  }), RENEW_MS).unref();
  return { file, release() {
    clearInterval(timer);
    import_node_fs4.default.rmSync(file, { force: true });
  } };
}
function leaseOwner(claims, except) {
  return claimFiles(claims).filter((file) => file !== except).map(liveOwnerIn).find(Boolean);
}
function claimFiles({ folder, prefix: prefix2 }) {
  const names = import_node_fs4.default.existsSync(folder) ? import_node_fs4.default.readdirSync(folder) : [];
  return names.filter((name) => name.startsWith(prefix2) && name.endsWith(".json")).map((name) => import_node_path4.default.join(folder, name));
}
function liveOwnerIn(file) {
  try {
    const owner = JSON.parse(import_node_fs4.default.readFileSync(file, "utf8"));
    if (owner.machine !== thisMachine()) return Date.now() - import_node_fs4.default.statSync(file).mtimeMs < EXPIRY_MS ? owner : void 0;
    return isAlive(owner.pid) && processStartTime(owner.pid) === owner.born ? owner : void 0;
  } catch {
    return void 0;
  }
}
function thisMachine() {
  const namespace = "/proc/self/ns/pid";
  return import_node_fs4.default.existsSync(namespace) ? `${import_node_os3.default.hostname()} ${import_node_fs4.default.readlinkSync(namespace)}` : import_node_os3.default.hostname();
}
function processStartTime(pid) {
  const stat = readProcessStat(pid);
  return stat && stat.state !== "Z" ? stat.startTime : null;
}
async function openNamedFolder(cwd, out) {
  if (out === "") throw invalidError("--out is empty", "Name a folder, or leave the flag out.");
  const folder = import_node_path.default.resolve(cwd, out);
  const opened = await open(folder);
  if ("files" in opened) return opened;
  throw environmentError(`process ${opened.pid} is writing its results to ${folder}`, "Wait for that run to end, or give --out a folder of its own.");
}
async function openDefaultFolder(usual) {
  for (let number = 1; ; number++) {
    const opened = await open(number === 1 ? usual : `${usual}-${number}`);
    if ("files" in opened) return number === 1 ? opened : { ...opened, insteadOf: usual };
  }
}
function clearIdleFolder(folder) {
  if (!leaseOwner(claimsIn(folder))) clearResults(folder);
}
async function open(folder) {
  let lease;
  try {
    const taken = await takeLease(claimsIn(folder), folder).catch((thrown) => {
      clearIdleFolder(folder);
      throw thrown;
    });
    if ("pid" in taken) return taken;
    lease = taken;
    clearResults(folder);
    return { ...lease, files: { folder, ...filesIn(folder) } };
  } catch (thrown) {
    lease?.release();
    throw environmentError(`cannot write to ${folder}: ${messageOf(thrown)}`, "Give --out a folder that has room, and that you may write to.", { cause: thrown });
  }
}
function clearResults(folder) {
  for (const file of [...Object.values(filesIn(folder)), import_node_path.default.join(folder, BUG_FILE)]) import_node_fs.default.rmSync(file, { force: true });
}
var claimsIn = (folder) => ({ folder, prefix: CLAIM_PREFIX });
var filesIn = (folder) => ({ report: import_node_path.default.join(folder, "report.json"), ledger: import_node_path.default.join(folder, "ledger.jsonl"), summary: import_node_path.default.join(folder, "summary.md") });
var import_fastest_levenshtein = (0, import_runtime_shared.__toESM)(require_mod(), 1);
function decodeText(bytes) {
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
}
function encodeLike(original, text) {
  const encoding = encodingOf(original);
  const marked = new TextDecoder(encoding, { ignoreBOM: true }).decode(original.subarray(0, 4)).startsWith("\uFEFF");
  const bytes = Buffer.from(marked ? `\uFEFF${text}` : text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
function encodingOf([first, second]) {
  if (first === 255 && second === 254 || first && second === 0) return "utf-16le";
  if (first === 254 && second === 255 || first === 0 && second) return "utf-16be";
  return "utf-8";
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${String(count).replace(/(?<=^\d+)(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : nouns}`;
}
function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function truncateMiddle(text, length) {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2) - 2;
  return `${text.slice(0, half)}
\u2026
${text.slice(-half)}`;
}
function truncateList(items, most = 5) {
  return items.length <= most ? [...items] : [...items.slice(0, most), `and ${items.length - most} more`];
}
var formatList = (items, most = 5) => truncateList(items, most).join(", ");
function didYouMean(typed, choices) {
  const all = [...choices];
  if (all.length === 0 || typed.length > 100) return "";
  const word = typed.toLowerCase();
  const nearest = (0, import_fastest_levenshtein.closest)(word, all);
  return (0, import_fastest_levenshtein.distance)(word, nearest.toLowerCase()) <= Math.max(2, typed.length / 3) ? `Did you mean ${nearest}? ` : "";
}
function shellQuote(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function fitsWildcard(text, pattern) {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === void 0) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
var LAW_DIR = ".loop-cycle";
var CONFIG_PATHS = [`${LAW_DIR}/loop.yml`, `${LAW_DIR}/loop.yaml`];
var CONTRACTS_DIR = `${LAW_DIR}/contracts`;
var LOCKS_DIR = `${LAW_DIR}/locks`;
var AMENDMENTS_DIR = `${LAW_DIR}/amendments`;
var STATE_DIR = `${LAW_DIR}/state`;
var OVERLAY_SUFFIX = ".gavel";
var ID_PATTERN = /^[A-Za-z0-9_-]+$/;
var contractPath = (id, part) => `${CONTRACTS_DIR}/${id}.${part}`;
var sealedPath = (id) => contractPath(id, "sealed.age");
var rubricPath = (id) => contractPath(id, "rubric.yml");
var lockPath = (id) => `${LOCKS_DIR}/${id}.json`;
var statePath = (id) => `${STATE_DIR}/${id}.json`;
function idOfJsonIn(folder, path11) {
  const id = path11.startsWith(`${folder}/`) && path11.endsWith(".json") ? path11.slice(folder.length + 1, -5) : "";
  return ID_PATTERN.test(id) ? id : void 0;
}
function contractIdOf(path11) {
  return path11.startsWith(`${CONTRACTS_DIR}/`) ? path11.slice(CONTRACTS_DIR.length + 1).split(/[./]/, 1)[0] : void 0;
}
function isInLawDir(path11) {
  return path11 === LAW_DIR || path11.startsWith(`${LAW_DIR}/`) && !path11.startsWith(`${STATE_DIR}/`);
}
var WITHHELD = /^\.loop-cycle\/contracts\/[^./]+\.(fixtures\/|files\/|verify\.ya?ml$|sealed\.age$)/;
var isWithheld = (path11) => WITHHELD.test(path11);
var WORKSPACE_RULES = { isWithheld, reservedFolder: LAW_DIR };
var LOCATING = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|SHALLOW_FILE|NAMESPACE|ATTR_SOURCE)$/;
function gitEnvironment(env) {
  return { ...Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATING.test(name))), GIT_NO_REPLACE_OBJECTS: "1", GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };
}
function startGit(args, { cwd, env, signal }, stdin) {
  const child = (0, import_node_child_process.spawn)("git", args, { cwd, env, signal, stdio: [stdin, "pipe", "pipe"], windowsHide: true });
  child.stdin?.on("error", () => {
  });
  return child;
}
function tryGit(args, options) {
  return new Promise((resolve, reject) => {
    const child = startGit(args, options, options.input === void 0 ? "ignore" : "pipe");
    const stdout = [];
    const stderr = [];
    const { input, limit } = options;
    let records = 0;
    child.stdout.on("data", (chunk) => {
      stdout.push(chunk);
      if (!limit) return;
      for (let end = chunk.indexOf(0); end >= 0; end = chunk.indexOf(0, end + 1)) records++;
      if (records > limit.most) child.kill();
    });
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.on("error", (thrown) => {
      if (!options.signal?.aborted) reject(systemCode(thrown) === "ENOENT" ? gitMissing() : thrown);
    });
    child.on("close", (code2) => {
      if (options.signal?.aborted) reject(options.signal.reason);
      if (limit && records > limit.most) return reject(limit.refusal());
      resolve({ ok: code2 === 0, code: code2, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
    });
    if (input instanceof import_node_stream.Readable) (0, import_node_stream.pipeline)(input, child.stdin, () => {
    });
    else child.stdin?.end(input);
  });
}
async function git(args, options) {
  const result = await tryGit(args, options);
  if (!result.ok) throw gitFailed(args, result.stderr);
  return result.stdout;
}
function gitFailed(args, stderr) {
  if (/No space left on device|Disk quota exceeded/.test(stderr)) return diskFullError();
  const command = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
  return environmentError(`git ${command} failed
${truncateMiddle(stderr, 1e3)}`, "Fix what git reports, and run again.");
}
var gitMissing = () => environmentError("git is not on PATH", "Install git 2.38 or later.", { kind: { name: "missing-program", program: "git" } });
var USUAL_BASES = ["refs/remotes/origin/HEAD", "refs/remotes/origin/main", "refs/remotes/origin/master", "refs/heads/main", "refs/heads/master"];
async function resolveCommit(checkout, ref) {
  const [commit] = await resolveAll(checkout, [ref]);
  return commit ?? refuseRef(checkout, ref);
}
async function resolveEnds(checkout, base, head) {
  const [tip, ...bases] = await resolveAll(checkout, [head, ...base === void 0 ? USUAL_BASES : [base]]);
  return { head: tip ?? await refuseRef(checkout, head), base: bases.find(Boolean) ?? await refuseRef(checkout, base), assumed: base === void 0 ? nameOfBase(bases) : void 0 };
}
function nameOfBase(commits) {
  const names = USUAL_BASES.filter((_, at) => commits[at] !== void 0 && commits[at] === commits.find(Boolean));
  const name = names.find((one) => /^refs\/remotes\/.*(?<!HEAD)$/.test(one)) ?? names[0];
  return name?.replace(/^refs\/\w+\//, "");
}
async function firstCommit(checkout, revisions) {
  return (await resolveAll(checkout, revisions)).find(Boolean);
}
async function resolveAll(checkout, refs) {
  const names = refs.flatMap(fullNamesOf);
  const format2 = "--format=%(refname) %(objecttype) %(objectname)";
  const listing = names.length > 0 ? await git(["for-each-ref", format2, ...names], checkout.git) : "";
  const known = new Map([...listing.toString().matchAll(/^(\S+) (\w+) (\w+)$/gm)].map(([, name, type, id]) => [name, { type, id }]));
  const exact = refs.map((ref) => fullNamesOf(ref).map((name) => known.get(name)).find(Boolean));
  if (exact.every((found) => found?.type === "commit")) return exact.map((found) => found?.id);
  const mayGuess = (ref) => !/^$|[\0\r\n]|^refs\/[^~^@]*$/.test(ref);
  const input = refs.map((ref, at) => `${exact[at]?.id ?? (mayGuess(ref) ? ref : "")}^{commit}
`).join("");
  const output = await git(["cat-file", "--batch-check=%(objectname)"], { ...checkout.git, input });
  return output.toString().split("\n", refs.length).map((line) => /^[0-9a-f]{40,}$/.exec(line)?.[0]);
}
function fullNamesOf(ref) {
  if (/^(HEAD|[0-9a-f]{40}|[0-9a-f]{64})?$|[\0\s~^*?[]/.test(ref)) return [];
  return ref.startsWith("refs/") ? [ref] : [`refs/remotes/${ref}`, `refs/heads/${ref}`];
}
async function refuseRef(checkout, ref) {
  if (ref === void 0) throw environmentError("cannot tell which branch to compare with", "Name it with --base, such as `--base origin/trunk`.");
  if (ref === "HEAD") throw environmentError("the repository has no commit yet", "Commit something first.");
  const names = await git(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"], checkout.git);
  const hint = didYouMean(ref, names.toString().split("\n").filter(Boolean));
  throw environmentError(`unknown ref "${ref}"`, `${hint}Name a branch, tag or commit of this clone, or fetch it first.`);
}
var cancelledError = (by) => environmentError(`the run was cancelled (${by})`, "Run it again.");
function cancellation(owned) {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    owned.on(name, () => controller.abort(cancelledError(name)));
  }
  return controller.signal;
}
var SUSPECT = /[^\t\n -~·]|::|##/;
var patterns = once(() => ({ unprintable: new RegExp("(?![\\t\\n\\u200c\\u200d])(?:\\p{Cc}|\\p{Cf}|\\p{Cs}|\\p{Zl}|\\p{Zp})", "gu"), leadingColons: new RegExp("^((?:[^\\S\\n]|\\p{DI})*)(?=:\\p{DI}*:)", "gmu"), hashBracket: new RegExp("(#\\p{DI}*#[\\w\\p{DI}]*)\\[", "gu") }));
function printable(text) {
  if (!SUSPECT.test(text)) return text;
  const { unprintable, leadingColons, hashBracket } = patterns();
  return text.replaceAll("\r\n", "\n").replace(unprintable, spelledOut).replace(leadingColons, "$1\\").replace(hashBracket, "$1\\[");
}
var oneLine = (text) => printable(text.replace(/[\t\n\r]/g, spelledOut));
var SHORT_FORMS = { "	": "\\t", "\n": "\\n", "\r": "\\r" };
function spelledOut(character) {
  const point = character.codePointAt(0) ?? 0;
  const hex = point.toString(16);
  return SHORT_FORMS[character] ?? (point < 256 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
}
var LONGEST_REASON = 2e3;
function describeEvent(event) {
  const { checkpoint, change, commit, author, date, reason, applied, weakened } = event;
  const heading = [date.slice(0, 10), commit.slice(0, 12), change.padEnd(8), checkpoint, `by ${author}`].join("  ");
  const why = reason === null ? change === "frozen" ? "" : "No amendment gives a reason." : reason;
  const details = [...clip(why, LONGEST_REASON).split("\n"), applied ? `applied: ${applied.date.slice(0, 10)} in ${applied.commit.slice(0, 12)}, by ${applied.author}` : "", ...weakened.map((loss) => `weakened: ${loss}`)];
  return [oneLine(heading), ...details.filter(Boolean).map((line) => `      ${printable(line)}`)].join("\n");
}
var CODES = { invalid: "A setting, a contract or an argument cannot be read or breaks a rule or a limit.", environment: "The machine, git, the set-up or a service kept Gavel from judging.", "law-unapproved": "A setting, a contract or a protected file changed, or a done checkpoint's state was deleted, without approval.", "law-unjustified": "A frozen contract changed with no amendment that gives a reason, or an old amendment changed.", "hash-mismatch": "A contract differs from its lock, or a submitted lock differs from the one that Gavel proved.", weakened: "An amended contract demands less than it did.", "not-frozen": "A checkpoint that has no lock is claimed.", prerequisite: "A checkpoint that this one needs is not done, or does not pass.", drift: "A file outside the allowed scope changed, or a link leads out of the tree.", schema: "The state file is missing, is not JSON, or does not satisfy the contract's schema.", artifact: "A path or glob in the contract's artifacts list matches no file.", verifier: "The build or the verifier failed, ran out of time, or failed a case.", "case-missing": "A case in the lock was skipped or never reported.", suite: "The tests fail with the change: a case, a file that does not load, or the command itself.", "expectation-changed": "An old test fails on the new code, and the change no longer shows that failure.", "test-removed": "A test that ran on the base branch is skipped, or is gone with none in its place.", "test-weakened": "An old test catches a fault in the code that none of the new tests does.", unproved: "The code changed, and no new test fails on the old code.", unpinned: "A changed line of code can be broken without any test failing.", "untested-change": "A changed function gives another answer than before, and no test notices.", suspicious: "Code seems written to fit the tests, or a threshold or a workflow's test step is lowered.", check: "One of the project's `checks` failed.", "not-red": "The verifier passes without the work.", "fixture-accepted": "The verifier passes on wrong work.", "weak-proof": "No run both passed and failed a case, or a fixture reaches outside the scope.", regression: "Something that passes on the base branch does not pass with the change.", "pre-existing": "A done checkpoint, or a test of a suite, fails on the base branch too.", disarmed: "With this change the verifier accepts every fixture, or an assertion that must fail passes.", "stale-fixture": "A fixture no longer fits the code, so it shows nothing.", "no-effect": "A glob, an artifact or an expectation demands nothing as it is written.", "ignored-file": "Git ignores a file of the contract, so it is not frozen with it.", flaky: "Runs of the same contract or suite on the same tree disagree.", "not-reproduced": "Judging a ledger's commits again gives another result.", "broken-ledger": "A row of a ledger was edited, dropped or moved.", "human-led-required": "The agent loop lacks a budget or an objective gate, so a person has to lead.", "unusable-plan": "A planner left no checkpoint, changed a frozen contract, or wrote settings that cannot be read.", "mutant-survived": "The verifier passes although the work was broken on purpose.", advice: "The recorded history or a contract shows something that is worth tightening.", panel: "The judges' median score is under the rubric's threshold, or they all said the same.", "same-model": "The judge is the maker's own model, and may favour its work." };
var CANNOT_RULE = /* @__PURE__ */ new Set(["invalid", "environment", "human-led-required"]);
var MOST_NEXT_STEPS = 12;
function nextStepsIn(rows) {
  const steps = rows.flatMap(({ review }) => review?.next_steps ?? []);
  return steps.length > 0 ? steps.slice(0, MOST_NEXT_STEPS) : void 0;
}
var NO_STRENGTH_FACTS = { mutants: { tried: 0, killed: 0, untried: 0 }, behaviour: [], unapplied: [] };
var NO_SUITE_FACTS = { ...NO_STRENGTH_FACTS, cases: 0, proved: [], added: [], replaced: [], moved: 0, renames: [] };
var NEEDS_TESTS_APPROVAL = ["expectation-changed", "test-removed", "test-weakened"];
var suiteOfRow = ({ check_name }) => /^(?:suite|old-tests|cases|proof|strength):(.*)$/s.exec(check_name)?.[1];
var suiteRunKey = (id) => ({ phase: "after", checkpoint: null, check_name: `suite:${id}` });
function suiteRowKeys(ids) {
  const keys = ids.flatMap((id) => [{ phase: "after", check_name: `suite:${id}` }, { phase: "after", check_name: `old-tests:${id}` }, { phase: "after", check_name: `cases:${id}` }, { phase: "proof", check_name: `proof:${id}` }, { phase: "after", check_name: `strength:${id}` }]);
  const closing = ids.length > 0 ? [{ phase: "after", check_name: "tests" }] : [];
  return [...keys, ...closing].map((key) => ({ ...key, checkpoint: null }));
}
function suiteReports(ids, rows, findings) {
  return ids.map((id) => {
    const all = rows.flatMap(({ suite }) => suite?.id === id ? [{ ...NO_STRENGTH_FACTS, ...suite }] : []);
    const faults = (count) => all.reduce((sum, { mutants }) => sum + mutants[count], 0);
    const failed = findings.some((finding) => finding.suite === id && isError(finding));
    const ran = all.filter(({ skipped }) => !skipped);
    const unrun = all.length > 0 ? "skipped" : "pending";
    return { id, status: failed ? "fail" : ran.length > 0 ? "pass" : unrun, cases: ran.at(-1)?.cases ?? 0, proved: all.flatMap(({ proved }) => proved), added: all.flatMap(({ added }) => added), replaced: all.flatMap(({ replaced }) => replaced), moved: all.reduce((sum, { moved }) => sum + moved, 0), renames: all.flatMap(({ renames }) => renames), mutants: { tried: faults("tried"), killed: faults("killed"), untried: faults("untried") }, behaviour: all.flatMap(({ behaviour }) => behaviour), unapplied: [...new Set(all.flatMap(({ unapplied }) => unapplied))] };
  });
}
var EXIT_STATUS = { pass: 0, fail: 1, error: 2, halted: 3 };
var AWAITING_APPROVAL = /* @__PURE__ */ new Set(["law-unapproved", "drift"]);
var DECISIVE = { freeze: { phase: "proof", check: "lock" }, plan: { phase: "proof", check: "lock" }, amend: { phase: "proof", check: "lock" }, appeal: { phase: "review", check: "panel" } };
function reportOf(all, ledgerHead) {
  const rows = countingRows(all);
  const loop = rows.findLast((row) => row.loop)?.loop;
  const halted = loop !== void 0 && loop.stopped !== "done";
  const plan = planOf(rows);
  const recorded = findingsIn(rows, plan);
  const findings = halted ? recorded : [...recorded, ...gaps(rows, plan, recorded)];
  const verdict = verdictOf(findings);
  const statusOf = statuses(rows, plan, findings);
  const neverPassed = new Map(rows.filter((row) => row.never_passed).map((row) => [row.checkpoint, row.never_passed]));
  return { version: 1, mode: plan.mode, complete: plan.complete, verdict: verdict !== "error" && halted ? "halted" : verdict, confidence: halted ? "low" : confidenceOf(findings, plan, rows), base: plan.base, head: plan.head, tree: plan.tree, sandbox: plan.sandbox, sandbox_note: plan.sandbox_note, law_digest: plan.law_digest, drift_digest: plan.drift_digest, tests_digest: plan.queue ? null : rows.find((row) => row.tests)?.tests?.digest ?? null, approvals: [...plan.approvals, ...rows.flatMap(({ tests }) => tests?.approval ?? [])], ledger_head: ledgerHead, suites: suiteReports(plan.suites ?? [], rows, findings), checkpoints: plan.checkpoints.map((checkpoint) => ({ ...checkpoint, status: statusOf(checkpoint.id), never_passed: neverPassed.get(checkpoint.id) })), findings, loop, events: plan.mode === "audit" ? rows.flatMap((row) => row.event ?? []) : void 0, next_steps: nextStepsIn(rows), mutants: plan.mode === "harden" ? rows.flatMap((row) => row.mutant ?? []) : void 0 };
}
var countingRows = (rows) => rows.filter((row) => row.attempt === void 0);
function planOf(rows) {
  const plan = rows[0]?.plan;
  if (!plan) throw new Error("the ledger does not start with a plan");
  return plan;
}
var nameOf = ({ phase, checkpoint, check_name }) => [phase, checkpoint, check_name].filter((part) => part !== null).join(" ");
function verdictOf(findings) {
  const errors = findings.filter(isError);
  if (errors.some(({ code: code2 }) => CANNOT_RULE.has(code2))) return "error";
  return errors.length > 0 ? "fail" : "pass";
}
function ranNothing(rows) {
  const judgesWork = ["gate", "check", "collect", "verify", "reproduce"].includes(rows[0]?.plan?.mode ?? "");
  return judgesWork && !rows.some(({ check_name, suite }) => /^(verifier$|check:|suite:)/.test(check_name) && !suite?.skipped);
}
function confidenceOf(findings, plan, rows) {
  if (findings.some(isError)) return "low";
  const hedged = ranNothing(rows) || findings.length > 0 || plan.approvals.length > 0 || rows.some((row) => row.phase === "review");
  return hedged ? "medium" : "high";
}
function findingsIn(rows, plan) {
  const position = new Map(plan.checkpoints.map(({ id }, index) => [id, index + 1]));
  const rank = (row) => position.get(row.checkpoint ?? "") ?? 0;
  const checkOf = (row) => row.check_name.startsWith("check:") ? row.check_name : "";
  const findings = rows.toSorted((a, b) => rank(a) - rank(b) || byCodeUnit(checkOf(a), checkOf(b))).flatMap((row) => row.findings);
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
function gaps(rows, plan, recorded) {
  if (verdictOf(recorded) === "error") return [];
  const failed = rows.filter((row) => row.phase === "after" && !row.passed);
  const explained = new Set(recorded.map((finding) => finding.checkpoint));
  const unexplained = failed.filter((row) => row.findings.length === 0 && !explained.has(row.checkpoint ?? ""));
  const cutShort = new Set(failed.map((row) => row.checkpoint).filter((id) => id !== null));
  const unclaimed = /* @__PURE__ */ new Map();
  for (const row of rows) unclaimed.set(nameOf(row), (unclaimed.get(nameOf(row)) ?? 0) + 1);
  const missing = plan.required.filter((key) => {
    const left = unclaimed.get(nameOf(key)) ?? 0;
    unclaimed.set(nameOf(key), left - 1);
    return left <= 0 && !cutShort.has(key.checkpoint ?? "");
  });
  const gap = (what, keys) => keys.length === 0 ? [] : [errorFinding("environment", `${what}: ${formatList(keys.map(nameOf))}`, { fix: "Run it again." })];
  return [...gap("these checks have no result", missing), ...gap("these checks failed and gave no reason", unexplained)];
}
function statuses(rows, plan, findings) {
  const decisive = DECISIVE[plan.mode] ?? { phase: "after", check: "verifier" };
  const failed = /* @__PURE__ */ new Set([...findings.filter((found) => isError(found) && !AWAITING_APPROVAL.has(found.code)).map((found) => found.checkpoint), ...rows.filter((row) => row.phase === "after" && !row.passed).map((row) => row.checkpoint)]);
  const passed = new Set(rows.filter((row) => row.passed && row.phase === decisive.phase && row.check_name === decisive.check).map((row) => row.checkpoint));
  return (id) => {
    if (failed.has(id)) return "fail";
    return passed.has(id) ? "pass" : "pending";
  };
}
var isBad = (row) => row.findings.some(isError) || row.phase === "after" && !row.passed;
function hasTellingOutput(row) {
  const isLog = /^(setup$|(tool|suite|old-tests|proof):)/.test(row.check_name);
  return row.output_snippet.trim() !== "" && (isBad(row) || !isLog);
}
function titleOf({ phase, checkpoint, check_name }) {
  return [checkpoint, phase === "after" || phase === check_name.split(":")[0] ? null : phase, check_name].filter((part) => part !== null).join(" ");
}
function resultOf(row) {
  const cases = casesOf(row);
  const outcome = outcomeOf(row);
  return cases ? `${outcome}, ${cases}` : outcome;
}
function casesOf({ cases }) {
  const total = cases ? cases.passed + cases.failed + cases.skipped : 0;
  if (!cases || total === 0) return void 0;
  const skipped = cases.skipped > 0 ? `, ${cases.skipped} skipped` : "";
  return `${cases.passed} of ${plural(total, "case passes", "cases pass")}${skipped}`;
}
function duration(milliseconds) {
  if (milliseconds < 1e3) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 6e4) return `${(milliseconds / 1e3).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1e3);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function outcomeOf(row) {
  if (row.check_name.startsWith("mutant:")) return row.mutant?.status ?? "not run";
  if (row.check_name.startsWith("fixture:")) {
    if (row.passed) return "accepted";
    return row.findings.length === 0 ? "rejected" : "inconclusive";
  }
  if (/^(old-tests|proof):/.test(row.check_name) && row.passed && !row.command) return "not run";
  if (row.check_name.startsWith("proof:")) return "run on the old code";
  if (row.passed) return "passed";
  if (row.phase === "baseline" || row.phase === "proof" && row.check_name === "verifier" && !isBad(row)) return "red";
  return "failed";
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
var counts = /* @__PURE__ */ new WeakMap();
function progressLine(rows) {
  const [first] = rows;
  if (!first?.plan) return "starting";
  const { required } = first.plan;
  let count = counts.get(first);
  if (!count || count.seen > rows.length) {
    count = { seen: 1, done: 0, awaited: /* @__PURE__ */ new Map() };
    for (const name of required.map(nameOf)) count.awaited.set(name, (count.awaited.get(name) ?? 0) + 1);
    counts.set(first, count);
  }
  for (const name of rows.slice(count.seen).map(nameOf)) {
    const left = count.awaited.get(name) ?? 0;
    if (left === 0) continue;
    count.awaited.set(name, left - 1);
    count.done++;
  }
  count.seen = rows.length;
  const progress = `${count.done}/${required.length} checks`;
  const { awaited } = count;
  const next = required.find((key) => awaited.get(nameOf(key)));
  return next ? `${progress} \xB7 ${clip(oneLine(titleOf(next)), 50)}` : progress;
}
var FORMATS = { table: async () => (await Promise.resolve().then(() => __toESM(require("./export-table.js")))).textTable, jsonl: async () => (await Promise.resolve().then(() => __toESM(require("./export-json.js")))).jsonLines, json: async () => (await Promise.resolve().then(() => __toESM(require("./export-json.js")))).json, csv: async () => (await Promise.resolve().then(() => __toESM(require("./export-csv.js")))).csv, sql: async () => (await Promise.resolve().then(() => __toESM(require("./export-sql.js")))).sql, junit: async () => (await Promise.resolve().then(() => __toESM(require("./export-junit.js")))).junit, sarif: async () => (await Promise.resolve().then(() => __toESM(require("./export-sarif.js")))).sarif, "in-toto": async () => (await Promise.resolve().then(() => __toESM(require("./export-in-toto.js")))).inToto, html: async () => (await Promise.resolve().then(() => __toESM(require("./export-html.js")))).html };
var BATCH = 200;
function* jsonPieces(document, indent = "") {
  const members = Array.isArray(document) ? [] : Object.entries(document ?? {});
  if (!members.some(([, value]) => isLong(value))) return yield JSON.stringify(document, null, indent);
  const newline = indent && "\n";
  const end = `${newline}${indent}]`;
  let separator = "{";
  for (const [key, value] of members) {
    if (value === void 0) continue;
    const member = (part) => JSON.stringify({ [key]: part }, null, indent).slice(1, -1 - newline.length);
    yield separator;
    separator = ",";
    if (!isLong(value)) {
      yield member(value);
      continue;
    }
    const start = member([]).slice(0, -1);
    for (let at = 0; at < value.length; at += BATCH) yield (at === 0 ? start : ",") + member(value.slice(at, at + BATCH)).slice(start.length, -end.length);
    yield end;
  }
  yield `${newline}}`;
}
var isLong = (value) => Array.isArray(value) && value.length > BATCH;
var SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)[_-]?KEY|(^|[_-])KEY$/i;
var MASK = "***";
var SHORTEST = 6;
var CUT = /(\n…\n|…|\.\.\.)/;
var PASSWORD_IN_URL = /^[a-z][\w+.:-]*:\/\/[^\s:/@]*:([^\s/]+)@/i;
var Secrets = class {
  #added = /* @__PURE__ */ new Set();
  #values = [];
  constructor(env = {}) {
    for (const [name, value] of Object.entries(env)) if (SECRET_NAME.test(name)) this.add(value);
  }
  add(value) {
    if (!value || value.length < SHORTEST) return;
    if (this.#added.has(value)) return;
    this.#added.add(value);
    const password = PASSWORD_IN_URL.exec(value)?.[1] ?? "";
    this.add(password);
    this.add((0, import_node_querystring.unescape)(password));
    const forms = [...escapedForms(value), ...urlForms(value), ...base64Forms(value)];
    this.#values = [.../* @__PURE__ */ new Set([...this.#values, ...forms])].filter((form) => form.length >= SHORTEST).sort((a, b) => b.length - a.length);
  }
  mask(text) {
    const parts = this.#values.reduce((masked2, value) => masked2.replaceAll(value, MASK), text).split(CUT);
    for (let cut = 1; cut < parts.length; cut += 2) {
      parts[cut - 1] = this.#values.reduce(maskStartOfSecret, parts[cut - 1]);
      parts[cut + 1] = this.#values.reduce(maskEndOfSecret, parts[cut + 1]);
    }
    return parts.join("");
  }
};
function escapedForms(value) {
  const plain = [value, ...value.split(/\r?\n/).map((line) => line.trim())];
  const quoted = (text) => [JSON.stringify(text).slice(1, -1), text.replace(/\\/g, "\\$&"), text.replace(/[\\']/g, "\\$&")];
  return [...plain, ...plain.flatMap(quoted)].flatMap((form) => [form, form.replace(/[\\#]/g, "\\$&")]);
}
function urlForms(value) {
  const text = Buffer.from(value).toString();
  return [encodeURIComponent(text), new URLSearchParams({ "": text }).toString().slice(1)];
}
function base64Forms(value) {
  const bytes = Buffer.from(value);
  const inner = [0, 1, 2].map((before) => Buffer.concat([Buffer.alloc(before), bytes]).toString("base64").slice(Math.ceil(before * 8 / 6), Math.floor((before + bytes.length) * 8 / 6)));
  return [bytes.toString("base64").replace(/=+$/, ""), ...inner, ...inner[0]?.match(/.{1,76}/g) ?? []];
}
function maskStartOfSecret(text, secret) {
  const start = secret.slice(0, SHORTEST);
  for (let at = text.indexOf(start, text.length - secret.length); at >= 0; at = text.indexOf(start, at + 1)) {
    if (secret.startsWith(text.slice(at))) return text.slice(0, at) + MASK;
  }
  return text;
}
function maskEndOfSecret(text, secret) {
  if (text.length < SHORTEST) return text;
  const start = text.slice(0, SHORTEST);
  for (let at = secret.indexOf(start); at >= 0; at = secret.indexOf(start, at + 1)) {
    if (text.startsWith(secret.slice(at))) return MASK + text.slice(secret.length - at);
  }
  return text;
}
var QUERY = ["--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir", "--show-object-format"];
async function findCheckout(cwd, env, signal) {
  const options = { cwd, env: gitEnvironment(env), signal };
  const result = await tryGit(["rev-parse", ...QUERY], options);
  const [root, gitDir, commonDir, objectFormat] = result.stdout.toString().split(/\r?\n/);
  if (!result.ok) {
    throw /not a git repository|must be run in a work tree/.test(result.stderr) ? environmentError(`${cwd} is not in a git repository`, "Run Gavel in a checkout, or make one with `git init`.") : environmentError(`git cannot open the repository
${result.stderr}`, "Fix what git reports, and run again.");
  }
  if (!root || !gitDir || !commonDir || !objectFormat || root.startsWith("--")) {
    throw environmentError("this git is too old", "Install git 2.38 or later.");
  }
  return { root, gitDir, commonDir, objectFormat, git: { ...options, cwd: root } };
}
function currentBranch({ gitDir }) {
  return /^ref: refs\/heads\/([^.].*)/.exec(import_node_fs8.default.readFileSync(import_node_path7.default.join(gitDir, "HEAD"), "utf8"))?.[1];
}
var NEWLINE = 10;
var BlobReader = class {
  #child;
  #closed;
  #requests = [];
  #next = 0;
  #unsent = "";
  #header = "";
  #body;
  #failure;
  constructor(options) {
    const args = ["cat-file", "--batch"];
    let stderr = "";
    this.#child = startGit(args, options, "pipe");
    this.#child.stdout.on("data", (chunk) => this.#consume(chunk));
    this.#child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    this.#child.on("error", (thrown) => {
      stderr += thrown.message;
    });
    this.#closed = new Promise((resolve) => {
      this.#child.on("close", () => {
        this.#failure = options.signal?.aborted ? options.signal.reason : gitFailed(args, stderr);
        for (const request of this.#requests.splice(this.#next)) request.reject(this.#failure);
        resolve();
      });
    });
  }
  stream(oid, sink) {
    if (this.#failure) return Promise.reject(this.#failure);
    if (!this.#unsent) queueMicrotask(() => this.#send());
    this.#unsent += `${oid}
`;
    return new Promise((resolve, reject) => this.#requests.push({ oid, sink, resolve, reject }));
  }
  close() {
    this.#child.stdin?.end();
    return this.#closed;
  }
  #send() {
    this.#child.stdin?.write(this.#unsent);
    this.#unsent = "";
  }
  #consume(chunk) {
    for (let offset = 0; offset < chunk.length; ) {
      const request = this.#requests[this.#next];
      offset = this.#body ? this.#readBody(request, this.#body, chunk, offset) : this.#readHeader(request, chunk, offset);
    }
  }
  #readHeader(request, chunk, offset) {
    const end = chunk.indexOf(NEWLINE, offset);
    this.#header += chunk.toString("latin1", offset, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = Number(this.#header.split(" ")[2]);
    this.#header = "";
    if (Number.isNaN(size)) {
      request.reject(environmentError(`git has no object ${request.oid}`, "Fetch it, or clone the repository again."));
      this.#advance();
    } else {
      this.#body = { size, left: size + 1 };
    }
    return end + 1;
  }
  #readBody(request, body, chunk, offset) {
    const taken = Math.min(body.left, chunk.length - offset);
    body.left -= taken;
    const piece = chunk.subarray(offset, offset + taken - (body.left === 0 ? 1 : 0));
    try {
      if (piece.length > 0) request.sink(piece, body.size);
    } catch (thrown) {
      request.sink = () => {
      };
      request.reject(thrown);
    }
    if (body.left === 0) {
      request.resolve(body.size);
      this.#advance();
    }
    return offset + taken;
  }
  #advance() {
    this.#body = void 0;
    if (++this.#next < this.#requests.length) return;
    this.#requests = [];
    this.#next = 0;
  }
};
var ESCAPED_BYTE = /(?<![\ud800-\udbff])[\udc80-\udcff]/;
function decodePath(bytes) {
  if ((0, import_node_buffer.isUtf8)(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => byte < 128 ? byte : 56320 + byte));
}
function encodePath(path11) {
  if (!ESCAPED_BYTE.test(path11)) return Buffer.from(path11);
  return Buffer.concat(Array.from(path11, (char) => ESCAPED_BYTE.test(char) ? Buffer.of(char.charCodeAt(0) - 56320) : Buffer.from(char)));
}
function splitRecords(output) {
  const records = (0, import_node_buffer.isUtf8)(output) ? output.toString().split("\0") : output.toString("latin1").split("\0").map((record) => decodePath(Buffer.from(record, "latin1")));
  return records.filter(Boolean);
}
var MODE = { file: "100644", executable: "100755", link: "120000", submodule: "160000" };
var isRegular = (entry) => entry.mode === MODE.file || entry.mode === MODE.executable;
var sameEntry = (a, b) => a === b || a?.oid === b?.oid && a?.mode === b?.mode;
var isUnsafe = (path11) => /\/(\.{0,2}|\.git)\//i.test(`/${path11}/`);
var Tree = class _Tree {
  id;
  #files;
  #entries;
  #sorted;
  #origin;
  constructor(id, files) {
    this.id = id;
    this.#files = files;
  }
  static parse(id, listing) {
    const files = /* @__PURE__ */ new Map();
    splitRecords(listing).forEach((record) => {
      const path11 = record.slice(record.indexOf("	") + 1);
      if (files.has(path11)) throw unsafePath(path11);
      files.set(path11, record);
    });
    const paths = [...files.keys()];
    const unsafe = isUnsafe(paths.join("/")) ? paths.find(isUnsafe) : void 0;
    if (unsafe !== void 0) throw unsafePath(unsafe);
    return new _Tree(id, files);
  }
  with(id, edits) {
    const files = new Map(this.#files);
    let samePaths = true;
    for (const [path11, entry] of edits) {
      if (isUnsafe(path11)) throw unsafePath(path11);
      samePaths &&= entry !== void 0 && files.has(path11);
      if (entry) files.set(path11, entry);
      else files.delete(path11);
    }
    const tree = new _Tree(id, files);
    tree.#origin = { id: this.id, edited: [...edits.keys()] };
    if (samePaths) tree.#sorted = this.#sorted;
    return tree;
  }
  get entries() {
    if (!this.#entries) {
      const entries = /* @__PURE__ */ new Map();
      this.#files.forEach((file, path11) => {
        entries.set(path11, entryOf(file));
      });
      this.#files = this.#entries = entries;
    }
    return this.#entries;
  }
  get size() {
    return this.#files.size;
  }
  get(path11) {
    const file = this.#files.get(path11);
    return file === void 0 ? void 0 : entryOf(file);
  }
  has(path11) {
    return this.#files.has(path11);
  }
  hasFileOrFolder(path11) {
    return this.has(path11) || this.under(`${path11}/`).length > 0;
  }
  under(prefix2) {
    this.#sorted ??= [...this.#files.keys()].sort();
    const paths = this.#sorted;
    let start = 0;
    for (let end2 = paths.length; start < end2; ) {
      const middle = start + end2 >>> 1;
      if (paths[middle] < prefix2) start = middle + 1;
      else end2 = middle;
    }
    let end = start;
    while (paths[end]?.startsWith(prefix2)) end++;
    return paths.slice(start, end);
  }
  inside(folder) {
    return new Map(this.under(`${folder}/`).map((path11) => [path11.slice(folder.length + 1), this.get(path11)]));
  }
  changesTo(other) {
    if (other.id === this.id) return [];
    const paths = other.#origin?.id === this.id ? other.#origin.edited : /* @__PURE__ */ new Set([...this.#files.keys(), ...other.#files.keys()]);
    const changes = [];
    for (const path11 of paths) {
      const before = this.get(path11);
      const after = other.get(path11);
      if (!sameEntry(before, after)) changes.push({ path: path11, before, after });
    }
    return changes.sort((a, b) => byCodeUnit(a.path, b.path));
  }
};
function entryOf(file) {
  if (typeof file !== "string") return file;
  return { mode: file.slice(0, 6), oid: file.slice(file.indexOf(" ", 7) + 1, file.indexOf("	")) };
}
function unsafePath(path11) {
  return invalidError("the tree holds an unsafe or repeated path", "Remove it; `git fsck` shows the commit.", { path: path11 });
}
var FOLDER = "40000";
var MOST_FOLDERS = 2e3;
var MOST_EDITS = 2e4;
async function editFolders(objects, id, edits) {
  const inBytes = [...edits].map(([path11, entry]) => [encodePath(path11).toString("latin1"), entry]);
  return objects.write(format(await edited(objects, id, inBytes, "")));
}
async function diffFolders(objects, from, to) {
  const edits = /* @__PURE__ */ new Map();
  let folders = 0;
  const isTooMuch = () => folders > MOST_FOLDERS || edits.size > MOST_EDITS;
  const compare = async (old, now, at) => {
    folders++;
    if (isTooMuch()) return;
    const [before, after] = await Promise.all([readFolder(objects, old, at), readFolder(objects, now, at)]);
    const below = [];
    for (const name of /* @__PURE__ */ new Set([...before.keys(), ...after.keys()])) {
      const [was, is] = [before.get(name), after.get(name)];
      if (isTooMuch()) break;
      if (sameEntry(was, is)) continue;
      if (asFile(was) || asFile(is)) edits.set(decoded(at + name), asFile(is));
      if (asFolder(was) || asFolder(is)) below.push(compare(asFolder(was), asFolder(is), `${at}${name}/`));
    }
    await Promise.all(below);
  };
  await compare(from, to, "");
  return isTooMuch() ? void 0 : edits;
}
async function edited(objects, id, edits, at) {
  const folder = await readFolder(objects, id, at);
  const below = /* @__PURE__ */ new Map();
  for (const [path11, entry] of edits) {
    const [name = ""] = path11.split("/", 1);
    if (name !== path11) {
      if (entry && asFile(folder.get(name))) folder.delete(name);
      if (!below.has(name)) below.set(name, []);
      below.get(name)?.push([path11.slice(name.length + 1), entry]);
    } else if (entry) {
      folder.set(name, entry);
      below.delete(name);
    } else if (asFile(folder.get(name))) folder.delete(name);
  }
  const subfolders = [...below].filter(([name]) => !asFile(folder.get(name)));
  await Promise.all(subfolders.map(async ([name, inner]) => {
    const subfolder = await edited(objects, folder.get(name)?.oid, inner, `${at}${name}/`);
    if (subfolder.size === 0) folder.delete(name);
    else folder.set(name, { mode: FOLDER, oid: objects.write(format(subfolder)) });
  }));
  return folder;
}
async function readFolder(objects, id, at) {
  const folder = /* @__PURE__ */ new Map();
  if (id === void 0) return folder;
  const content = await objects.read(id);
  if (objects.idOf(content) !== id) throw damaged(id);
  const [text, hex] = [content.toString("latin1"), content.toString("hex")];
  const record = new RegExp(`([0-7]{1,7}) ([^\\0]*)\\0.{${id.length / 2}}`, "sy");
  while (record.lastIndex < text.length) {
    const { 1: mode, 2: name } = record.exec(text) ?? [];
    if (mode === void 0 || name === void 0) throw damaged(id);
    if (name.includes("/") || folder.has(name)) throw unsafePath(decoded(at + name));
    const end = record.lastIndex * 2;
    folder.set(name, { mode: usualMode(Number.parseInt(mode, 8)), oid: hex.slice(end - id.length, end) });
  }
  return folder;
}
function format(folder) {
  const records = [...folder].map(([name, entry]) => ({ name, ...entry, place: asFile(entry) ? name : `${name}/` })).sort((a, b) => byCodeUnit(a.place, b.place));
  return Buffer.concat(records.flatMap(({ mode, name, oid }) => [Buffer.from(`${mode} ${name}\0`, "latin1"), Buffer.from(oid, "hex")]));
}
function usualMode(mode) {
  const type = mode & 61440;
  if (type === 32768) return mode & 64 ? MODE.executable : MODE.file;
  if (type === 16384) return FOLDER;
  return type === 40960 ? MODE.link : MODE.submodule;
}
var asFile = (entry) => entry?.mode === FOLDER ? void 0 : entry;
var asFolder = (entry) => entry?.mode === FOLDER ? entry.oid : void 0;
var decoded = (path11) => /[\x80-\xff]/.test(path11) ? decodePath(Buffer.from(path11, "latin1")) : path11;
var damaged = (id) => environmentError(`the object ${id} is no valid tree`, "`git fsck` shows what is wrong.");
var NAME = "Gavel";
var EMAIL = "gavel@localhost";
var GAVEL_AUTHOR = `${NAME} <${EMAIL}>`;
var AS_GAVEL = { GIT_AUTHOR_NAME: NAME, GIT_AUTHOR_EMAIL: EMAIL, GIT_COMMITTER_NAME: NAME, GIT_COMMITTER_EMAIL: EMAIL };
var GAVEL_AS_USER = ["-c", `user.name=${NAME}`, "-c", `user.email=${EMAIL}`];
var NEUTRAL_CONFIG = `[core]
  bare = true
  autocrlf = false
  ignoreCase = false
  fsmonitor = false
  sparseCheckout = false
  splitIndex = false
[merge]
  default = text
  renames = true
  directoryRenames = false
  renormalize = false
[apply]
  whitespace = nowarn
  ignoreWhitespace = no
[gc]
  auto = 0
[maintenance]
  auto = false
`;
function initialize(dir, { commonDir, objectFormat }) {
  for (const folder of ["objects/info", "refs", "info"]) import_node_fs10.default.mkdirSync(import_node_path9.default.join(dir, folder), { recursive: true });
  const files = { HEAD: "ref: refs/heads/none\n", "objects/info/alternates": `${import_node_path9.default.join(commonDir, "objects")}
`, "info/attributes": "* -text -eol -filter -ident -working-tree-encoding !merge\n", config: `[core]
  repositoryFormatVersion = 1
[extensions]
  objectFormat = ${objectFormat}
[include]
  path = ${JSON.stringify(import_node_path9.default.join(commonDir, "config"))}
[core]
  hooksPath = ${JSON.stringify(import_node_path9.default.join(dir, "no-hooks"))}
${NEUTRAL_CONFIG}` };
  for (const [file, content] of Object.entries(files)) import_node_fs10.default.writeFileSync(import_node_path9.default.join(dir, file), content);
  const shallow = import_node_path9.default.join(commonDir, "shallow");
  if (import_node_fs10.default.existsSync(shallow)) import_node_fs10.default.copyFileSync(shallow, import_node_path9.default.join(dir, "shallow"));
}
var MB = 1024 * 1024;
var LIMITS = { fileBytes: 10 * MB, nesting: 100, globExpansions: 1e4, checkpoints: 2e3, reportBytes: 100 * MB, treeFiles: 1e6, changedFiles: 2e5, ledgerRows: 5e5 };
var megabytes = (bytes) => `${Math.ceil(bytes / MB * 10) / 10} MB`;
var withCommas = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
var LEAVE_OUT = "Have git ignore what is installed or generated, and take it out of the commits.";
var TREE_LIMIT = { most: LIMITS.treeFiles, refusal: () => invalidError(`the tree is over the limit of ${withCommas(LIMITS.treeFiles)} files`, LEAVE_OUT) };
var tooManyChanges = () => invalidError(`the change is over the limit of ${withCommas(LIMITS.changedFiles)} changed files`, `${LEAVE_OUT} If the files belong there, split the change up.`);
var IDENTITY = `${GAVEL_AUTHOR} 1000000000 +0000`;
var STREAMING = ["-c", "core.bigFileThreshold=16m"];
var Store = class {
  checkout;
  dir;
  #options;
  #trees = /* @__PURE__ */ new Map();
  #digests = /* @__PURE__ */ new Map();
  #folders = { read: (oid) => this.read(oid), idOf: (content) => this.#idOf(framed("tree", content)), write: (content) => this.#put("tree", content) };
  #blobs;
  #indexes = 0;
  constructor(checkout, dir) {
    this.checkout = checkout;
    this.dir = dir;
    this.#options = { ...checkout.git, cwd: dir, env: { ...checkout.git.env, GIT_DIR: dir } };
    initialize(dir, checkout);
    this.#blobs = new BlobReader(this.#options);
  }
  async git(args, extra = {}) {
    return (await this.gitBytes(args, extra)).toString().trim();
  }
  gitBytes(args, extra = {}) {
    return git(args, this.#with(extra));
  }
  tryGit(args, extra = {}) {
    return tryGit(args, this.#with(extra));
  }
  async tree(commit) {
    return this.treeById(await this.treeIdOf(commit));
  }
  async treeIdOf(commit) {
    return (await this.headerOf(commit)).tree;
  }
  async headerOf(commit) {
    const start = (await this.read(commit)).toString("latin1", 0, 160);
    const [, tree, firstParent] = /^tree (\w+)\n(?:parent (\w+)\n)?/.exec(start) ?? [];
    if (tree === void 0) throw new Error(`${commit} is no commit`);
    return { tree, firstParent };
  }
  treeById(id) {
    return cached(this.#trees, id, () => this.#list(id));
  }
  async treeNear(near, id) {
    if (id === near.id) return near;
    const edits = await diffFolders(this.#folders, near.id, id);
    const tree = edits ? near.with(id, edits) : await this.#list(id);
    if (tree.size > TREE_LIMIT.most) throw TREE_LIMIT.refusal();
    return tree;
  }
  forget(tree) {
    this.#trees.delete(tree.id);
  }
  stream(oid, sink) {
    return this.#blobs.stream(oid, sink);
  }
  async read(oid) {
    const pieces = [];
    await this.stream(oid, (piece) => pieces.push(piece));
    return Buffer.concat(pieces);
  }
  sha256(oid) {
    return cached(this.#digests, oid, async () => {
      const hash = (0, import_node_crypto3.createHash)("sha256");
      await this.stream(oid, (piece) => hash.update(piece));
      return hash.digest("hex");
    });
  }
  async write(content) {
    return this.#put("blob", content);
  }
  writeFrom(file) {
    return this.git([...STREAMING, "hash-object", "-w", "--no-filters", "--", file]);
  }
  async commit(tree, parents) {
    const lineage = [`tree ${tree}`, ...[...new Set(parents)].map((id) => `parent ${id}`)];
    return this.#put("commit", `${lineage.join("\n")}
author ${IDENTITY}
committer ${IDENTITY}

Snapshot
`);
  }
  async edit(tree, edits) {
    return edits.size === 0 ? tree : this.treeNear(tree, await editFolders(this.#folders, tree.id, edits));
  }
  patch(tree, patch) {
    return this.withIndex(async (env) => {
      await this.git(["read-tree", tree.id], { env });
      const result = await this.tryGit(["apply", "--cached", "-"], { env, input: patch });
      if (!result.ok) return { reason: result.stderr };
      return await this.treeNear(tree, await this.git(["write-tree", "--missing-ok"], { env }));
    });
  }
  checkOut(tree, folder) {
    const settings = ["-c", "core.symlinks=false", "-c", "checkout.workers=1"];
    const args = [...settings, "read-tree", "--reset", "-u", "--no-recurse-submodules", tree.id];
    return this.withIndex(async (env) => (await this.tryGit(args, { env: { ...env, GIT_WORK_TREE: folder } })).ok);
  }
  async copyToCheckout(commit, known) {
    const revisions = `${commit}
${known ? `^${known}
` : ""}`;
    const stem = import_node_path8.default.join(import_node_fs9.default.mkdtempSync(import_node_path8.default.join(this.dir, "copy-")), "objects");
    const name = await this.git([...STREAMING, "-c", "pack.packSizeLimit=0", "pack-objects", "--quiet", "--revs", stem], { input: revisions });
    const input = import_node_fs9.default.createReadStream(`${stem}-${name}.pack`);
    await git([...STREAMING, "unpack-objects", "-q"], { ...this.checkout.git, input });
  }
  async withIndex(body) {
    const index = import_node_path8.default.join(this.dir, `index-${this.#indexes++}`);
    try {
      return await body({ GIT_INDEX_FILE: index });
    } finally {
      import_node_fs9.default.rmSync(index, { force: true });
    }
  }
  async close() {
    await this.#blobs.close();
  }
  async #list(id) {
    return Tree.parse(id, await this.gitBytes(["ls-tree", "-r", "-z", id], { limit: TREE_LIMIT }));
  }
  #put(type, content) {
    const object = framed(type, content);
    const id = this.#idOf(object);
    const file = import_node_path8.default.join(this.dir, "objects", id.slice(0, 2), id.slice(2));
    const { deflateSync } = process.getBuiltinModule("node:zlib");
    if (!import_node_fs9.default.existsSync(file)) saveFile(file, deflateSync(object, { level: 1 }));
    return id;
  }
  #idOf(object) {
    return (0, import_node_crypto3.createHash)(this.checkout.objectFormat).update(object).digest("hex");
  }
  #with({ env, ...rest }) {
    return { ...this.#options, ...rest, env: { ...this.#options.env, ...env } };
  }
};
function withStore(checkout, body) {
  return withScratch(async (scratch) => {
    const store = new Store(checkout, import_node_path8.default.join(scratch, "git"));
    try {
      return await body(store, scratch);
    } finally {
      await store.close();
    }
  });
}
var framed = (type, content) => Buffer.concat([Buffer.from(`${type} ${Buffer.byteLength(content)}\0`), Buffer.from(content)]);
var LEDGER_FORMAT = 1;
var LOOP_ENDINGS = ["done", "iterations", "tokens", "minutes", "spin", "drift", "dispute", "review", "cancelled"];
var TAIL_BYTES = 65536;
var LIMIT = `the limit of ${withCommas(LIMITS.ledgerRows)} rows`;
function checkRowsToWrite(rows) {
  if (rows <= LIMITS.ledgerRows) return;
  throw invalidError(`this run's ledger would be over ${LIMIT}`, "Ask for fewer runs, mutants or checkpoints at once.");
}
function checkRowsRead(rows, place) {
  if (rows <= LIMITS.ledgerRows) return;
  throw invalidError(`the ledger is over ${LIMIT}`, "Name the ledger of a shorter run.", place);
}
function checkLastRow(file) {
  const { size } = import_node_fs11.default.statSync(file);
  if (size < LIMITS.ledgerRows * 100) return;
  const tail = Buffer.alloc(TAIL_BYTES);
  const descriptor = import_node_fs11.default.openSync(file, "r");
  try {
    import_node_fs11.default.readSync(descriptor, tail, 0, TAIL_BYTES, size - TAIL_BYTES);
  } finally {
    import_node_fs11.default.closeSync(descriptor);
  }
  checkRowsRead(Number(tail.toString("latin1").match(/(?<=\n\{"seq":)\d+/g)?.at(-1) ?? 0), { path: file });
}
var SNIPPET_LENGTH = 4e3;
var Ledger = class {
  rows = [];
  #options;
  #firstOfCheck = /* @__PURE__ */ new Map();
  #head = null;
  constructor(options) {
    this.#options = options;
  }
  get head() {
    return this.#head;
  }
  plan(known) {
    if (this.rows.length > 0) throw new Error("the ledger has a plan already");
    checkRowsToWrite(known.required?.length ?? 0);
    const plan = { format: LEDGER_FORMAT, gavel: package_default.version, mode: this.#options.mode, complete: true, base: null, head: null, tree: null, sandbox: "none", system: `${import_node_os5.default.type()} ${import_node_os5.default.release()} ${import_node_os5.default.arch()}`, law_digest: null, drift_digest: null, approvals: [], checkpoints: [], required: [], ...known };
    this.#append({ phase: "after", check_name: "plan", passed: true, tree: plan.tree, plan });
  }
  record(draft) {
    if (this.rows.length === 0) throw new Error("the ledger has no plan yet");
    checkRowsToWrite(this.rows.length + 2);
    this.#append(draft);
  }
  recordAbort(findings) {
    if (this.rows.length === 0) this.plan({ complete: false });
    this.#append({ phase: "after", check_name: "stopped", passed: false, findings });
  }
  #append(draft) {
    const { file, taskId, secrets, onRow } = this.#options;
    const { ts, task_id, phase, checkpoint, check_name, tool, command, exit_code, output_snippet, ...result } = masked(draft, secrets);
    const { passed, findings = [], duration_ms, tree, contract, ...extras } = result;
    const row = { seq: this.rows.length + 1, ts: ts ?? (/* @__PURE__ */ new Date()).toISOString(), task_id: task_id ?? secrets.mask(taskId), phase, checkpoint: checkpoint ?? null, check_name, tool: tool ?? "gavel", command: command ?? null, exit_code: exit_code ?? null, output_snippet: truncateMiddle(output_snippet ?? "", SNIPPET_LENGTH), passed, findings, duration_ms: Math.round(duration_ms ?? 0), tree: tree ?? null, contract: contract ?? null, ...extras, prev: this.#head };
    const hash = (0, import_node_crypto4.createHash)("sha256");
    for (const piece of jsonPieces(row)) hash.update(piece);
    if (file) writeLine(file, "a", jsonPieces(row));
    this.#shareRepeats(row);
    this.rows.push(row);
    this.#head = hash.digest("hex");
    onRow?.(row);
  }
  #shareRepeats(row) {
    const first = cached(this.#firstOfCheck, `${row.phase} ${row.checkpoint} ${row.check_name}`, () => row);
    if (row.output_snippet === first.output_snippet) row.output_snippet = first.output_snippet;
    if ((0, import_node_util2.isDeepStrictEqual)(row.findings, first.findings)) row.findings = first.findings;
  }
};
var STRUCTURAL = new Set(`approvals base change check_name checkpoint code codes commit contract digest drift_digest from hash head holds id key
  law_digest level mode needs phase replays required sandbox state status stopped suites to tree ts`.split(/\s+/));
var isStructural = (key, value) => STRUCTURAL.has(key) || key === "suite" && typeof value === "string";
function masked(value, secrets) {
  if (typeof value === "string") {
    const text = secrets.mask(value);
    return text === value ? value : text;
  }
  if (Array.isArray(value)) return value.map((item) => masked(item, secrets));
  if (value === null || typeof value !== "object") return value;
  const copy = { ...value };
  for (const key in copy) if (!isStructural(key, copy[key])) copy[key] = masked(copy[key], secrets);
  return copy;
}
var APPROVABLE = { "expectation-changed": ["old test that fails on the new code", "old tests that fail on the new code"], "test-removed": ["removed or skipped test", "removed or skipped tests"], "test-weakened": ["weakened test", "weakened tests"], "law-unapproved": ["change to Gavel's settings or contracts", "changes to Gavel's settings or contracts"], drift: ["file changed outside the allowed scope", "files changed outside the allowed scope"] };
var APPROVAL_SUBJECTS = { tests: "the tests", law: "the settings or contracts", drift: "the files outside the scope" };
function decisionsOn({ verdict, findings }) {
  const errors = findings.filter(isError);
  if (errors.some(({ code: code2 }) => CANNOT_RULE.has(code2))) return ["Gavel could not finish, so there is no verdict on the code. Fix the cause below, and run it again."];
  if (verdict === "halted") return ["The agent stopped before its work was done. Its handoff says how to go on."];
  const awaiting = counted(errors);
  const blocking = errors.filter(({ code: code2 }) => !APPROVABLE[code2]).length;
  if (errors.length > 0) return [awaiting && `Is this intended: ${awaiting}? If so, approve it. If not, have it undone.`, blocking > 0 && `${plural(blocking, awaiting ? "other error" : "error")} must be fixed. No approval lets ${blocking > 1 ? "them" : "it"} pass.`].filter((sentence2) => Boolean(sentence2));
  if (findings.length === 0) return [];
  const allowed = counted(findings);
  const warnings = `Nothing blocks, but read ${findings.length > 1 ? plural(findings.length, "warning") : "the warning"} below.`;
  return [allowed ? `${warnings} Gavel let this through: ${allowed}.` : warnings];
}
function counted(findings) {
  return Object.entries(APPROVABLE).flatMap(([code2, nouns]) => {
    const own = findings.filter((finding) => finding.code === code2);
    const count = own.reduce((sum, { cases }) => sum + (cases?.length || 1), 0);
    return count > 0 ? [plural(count, ...nouns)] : [];
  }).join(", ");
}
var DETAILS = [{ findingsPerCode: 25, items: 300, outputs: 60, text: 4e3 }, { findingsPerCode: 10, items: 100, outputs: 15, text: 2e3 }, { findingsPerCode: 5, items: 30, outputs: 5, text: 1e3 }, { findingsPerCode: 1, items: 10, outputs: 0, text: 200 }];
function leftOut(total, shown, noun) {
  return total > shown ? `\u2026 and ${plural(total - shown, `more ${noun}`)} in the ledger.` : void 0;
}
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "|": "&#124;", "`": "&#96;" };
var LINKABLE = /@(?=\S)|(?:#|\bgh-)(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi;
var prose = (text) => escaped(text.trim());
function sentence(text) {
  const parts = text.trim().split(/(?<=^|[ (])`([^`]+)`(?!`)/);
  return parts.map((part, index) => index % 2 === 1 ? code(part) : escaped(part)).join("");
}
function code(text) {
  const content = oneLine(text).replaceAll("|", "\\x7c") || " ";
  const ticks = "`".repeat(longestTicks(content) + 1);
  const space = content.includes("`") ? " " : "";
  return `${ticks}${space}${content}${space}${ticks}`;
}
function fenced(text, language = "text") {
  const content = printable(text).trimEnd();
  const fence = "`".repeat(Math.max(3, longestTicks(content) + 1));
  return `${fence}${language}
${content}
${fence}`;
}
function table(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function folded(title, body) {
  const summary = oneLine(title).replace(LINKABLE, "$&\u200B").replace(/[&<>|`[\]\u200b]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<details><summary>${summary}</summary>

${body}

</details>`;
}
var blocks = (...parts) => parts.filter(Boolean).join("\n\n");
function escaped(text) {
  return oneLine(text).replace(LINKABLE, "$&\u200B").replace(/[\\*[\]~$]|^[#+=-]|(?<=^\d+)[.)]|(?<![^\W_])_|_(?![^\W_])/g, "\\$&").replace(/[&<>|`]/g, (character) => ENTITIES[character] ?? character).replaceAll("\u200B", "&#8203;");
}
function longestTicks(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function errorsFirst(findings) {
  return findings.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
}
function firstOfEachCode(findings, most) {
  const kindOf = (finding) => `${finding.code} ${isError(finding) ? "finding" : "warning"}`;
  const groups = [...groupBy(errorsFirst(findings), kindOf)];
  const shown = groups.flatMap(([, all]) => all.slice(0, most));
  const following = new Map(shown.map((finding, at) => [finding, shown[at + 1]]));
  return groups.map(([kind, all]) => ({ shown: all.slice(0, most).map((finding) => withoutAdviceOf(following.get(finding), finding)), rest: all.length > most ? `and ${plural(all.length - most, `more ${kind}`)}` : void 0 }));
}
function withoutAdviceOf(next, finding) {
  const repeated = new Set(next?.fix.split("\n"));
  return { ...finding, fix: finding.fix.split("\n").filter((line) => !repeated.has(line)).join("\n") };
}
function placesOf({ checkpoint, suite, path: path11, line }) {
  return [checkpoint, path11 && line ? `${path11}:${line}` : path11 ?? suite].filter((place) => place !== void 0);
}
var isDiff = (details) => details.some((line) => /^[-+] /.test(line));
function tally(findings) {
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  return [errors > 0 && plural(errors, "error"), warnings > 0 && plural(warnings, "warning")].filter(Boolean).join(", ");
}
function testFindings({ findings }) {
  const rank = ({ code: code2 }) => NEEDS_TESTS_APPROVAL.indexOf(code2) + 1 || NEEDS_TESTS_APPROVAL.length + 1;
  return findings.filter(({ suite }) => suite !== void 0).sort((a, b) => Number(isError(b)) - Number(isError(a)) || rank(a) - rank(b));
}
var otherFindings = ({ findings }) => findings.filter(({ suite }) => suite === void 0);
function testNews({ suites, findings }) {
  const all = (itemsOf) => suites.flatMap(itemsOf);
  const arrows = (pairs) => pairs.map((pair) => `${pair.old} \u2192 ${pair.new}`);
  const news = [{ word: "replaced", meaning: "another test stands in its place", items: all(({ replaced }) => arrows(replaced)) }, { word: "proved", meaning: "fails on the old code, passes on the new", items: all((suite) => trulyProved(suite, findings)) }, { word: "added", meaning: "new, and not shown to fail on the old code", items: all(unprovedAdditions) }, { word: "renamed", meaning: "in code and tests alike", items: [...new Set(all(({ renames }) => arrows(renames)))] }, { word: "not checked", meaning: "so it says nothing either way", items: all(uncheckedIn) }];
  return news.filter(({ items }) => items.length > 0);
}
function testTally(suite, findings) {
  const counts2 = { changed: casesWith("expectation-changed", suite, findings).length, removed: casesWith("test-removed", suite, findings).length, weakened: casesWith("test-weakened", suite, findings).length, replaced: suite.replaced.length, proved: trulyProved(suite, findings).length, added: unprovedAdditions(suite).length, "renamed or moved": suite.moved };
  const { tried, killed } = suite.mutants;
  return [...Object.entries(counts2).flatMap(([word, count]) => count > 0 ? [plural(count, word, word)] : []), ...tried > 0 ? [`${killed} of ${plural(tried, "injected fault")} caught`] : []].join(", ");
}
function uncheckedIn({ id, mutants: { untried }, unapplied }) {
  const overBudget = `${plural(untried, "more fault")} that Gavel could inject, past the time or the budget (\`mutants\`) of the suite ${id}`;
  return [...untried > 0 ? [overBudget] : [], ...unapplied];
}
function trulyProved(suite, findings) {
  const changed = new Set(casesWith("expectation-changed", suite, findings));
  return suite.proved.filter((name) => !changed.has(name));
}
function casesWith(code2, { id }, findings) {
  return findings.flatMap((found) => found.suite === id && found.code === code2 ? found.cases ?? [] : []);
}
function unprovedAdditions({ added, proved }) {
  const known = new Set(proved);
  return added.filter((name) => !known.has(name));
}
var RULES = ["law", "claims", "scope", "setup"];
var LAYER_CODES = /* @__PURE__ */ new Set(["schema", "artifact", "verifier"]);
function outline(report, rows) {
  const byCheckpoint = groupBy(rows, (row) => row.checkpoint);
  const general = groupBy((byCheckpoint.get(null) ?? []).filter(isOfCandidate), (row) => row.check_name);
  const entries = (names) => names.flatMap((name) => {
    const own = general.get(name);
    if (!own) return [];
    const note = generalNote(name, own, report) + culprits(own, rows[0]?.plan);
    return [{ mark: markOf(own), name, note, milliseconds: timeOf(own) }];
  });
  const findings = groupBy(report.findings, (finding) => finding.checkpoint);
  return { rules: entries(RULES), suites: report.suites.map((suite) => suiteEntry(suite, report, general)), checkpoints: report.checkpoints.map((checkpoint) => {
    const own = byCheckpoint.get(checkpoint.id) ?? [];
    const found = findings.get(checkpoint.id) ?? [];
    const onlyWarned = found.length > 0 && !found.some(isError);
    const note = checkpointNote(checkpoint, own, found) || idleNote(checkpoint);
    const mark = onlyWarned && checkpoint.status !== "pending" ? "warn" : checkpoint.status;
    return { mark, name: checkpoint.id, note, milliseconds: timeOf(own), checkpoint };
  }), checks: entries([...general.keys()].filter((name) => name.startsWith("check:")).sort(byCodeUnit)) };
}
var isOfCandidate = (row) => row.check_name !== "setup" || row.passed || row.phase === "after";
function suiteEntry(suite, report, general) {
  if (suite.status === "skipped") return { mark: "pending", name: suite.id, note: "skipped: the change touches none of its inputs", milliseconds: 0 };
  const run = general.get(`suite:${suite.id}`)?.findLast((row) => row.suite);
  const hasWarnings = report.findings.some((finding) => finding.suite === suite.id);
  const result = run ? casesOf(run) ?? "no case" : suite.status === "fail" ? "not judged" : "not run";
  return { mark: suite.status === "pass" && hasWarnings ? "warn" : suite.status, name: suite.id, note: [result, testTally(suite, report.findings)].filter(Boolean).join("; "), milliseconds: (run?.duration_ms ?? 0) + timeOf(general.get(`strength:${suite.id}`) ?? []) };
}
var RAN_NOTHING = "It ran nothing: no test suite or contract applies, so this pass says nothing of whether the code works. See: gavel status";
function partialNote(report, rows) {
  const isIdle = report.verdict === "pass" && ranNothing(rows);
  if (report.complete) return isIdle ? RAN_NOTHING : void 0;
  const shard = rows[0]?.plan?.shard;
  if (shard) return `Not complete: this is shard ${shard.index} of ${shard.count}. Collect them all for the verdict.`;
  if (rows.some((row) => row.check_name === "stopped")) return "Not complete: the run stopped early.";
  return "Not complete: no test was run.";
}
function sandboxNote({ sandbox, sandbox_note }) {
  if (sandbox !== "none") return `sandbox: ${sandbox}`;
  return sandbox_note ? `no sandbox (${sandbox_note})` : "no sandbox";
}
function markOf(rows) {
  if (rows.some(isBad)) return "fail";
  return rows.some((row) => row.findings.length > 0) ? "warn" : "pass";
}
var timeOf = (rows) => rows.reduce((sum, row) => sum + row.duration_ms, 0);
function generalNote(name, rows, report) {
  const found = tally(rows.flatMap((row) => row.findings));
  const approvedBy = (kind) => {
    const names = new Set(report.approvals.filter((approval) => approval.kind === kind).map(({ by }) => by));
    return names.size > 0 ? `approved by ${formatList([...names])}` : "";
  };
  const joined = (...parts) => parts.filter(Boolean).join(", ");
  if (name === "law") {
    if (!rows.some((row) => row.law)) return found || "no frozen contract was edited";
    const changed = rows.reduce((sum, row) => sum + (row.law?.files.length ?? 0), 0);
    return joined(changed > 0 ? `${plural(changed, "file")} changed` : "", approvedBy("law"), found) || "settings and contracts unchanged";
  }
  if (name === "claims") {
    const claimed = report.checkpoints.filter((checkpoint) => checkpoint.claimed).map(({ id }) => id);
    return joined(formatList(claimed), found) || "no checkpoint is claimed as done";
  }
  if (name === "scope") return joined(approvedBy("drift") && `drift ${approvedBy("drift")}`, found) || "no file changed outside the allowed scope";
  return rows[0]?.command ?? found;
}
function culprits(rows, plan) {
  const broke = (name) => rows.some((row) => row.task_id === name && isBad(row));
  const names = plan?.queue?.map(({ name }) => name).filter(broke) ?? [];
  return names.length > 0 ? ` in ${formatList(names)}` : "";
}
function checkpointNote(checkpoint, rows, findings) {
  const sealed = rows.find((row) => row.phase === "after" && row.check_name === "sealed");
  const after = rows.filter((row) => row.phase === "after" && row !== sealed);
  const decisive = after.find(isBad) ?? after.findLast((row) => row.check_name === "verifier");
  const causes = new Set(findings.filter((found) => isError(found) && !LAYER_CODES.has(found.code)).map(({ code: code2 }) => code2));
  return [decisive && (casesOf(decisive) ?? (decisive.check_name === "stopped" ? "not judged" : `${decisive.check_name} ${resultOf(decisive)}`)), sealed && `sealed: ${casesOf(sealed)}`, rows.find((row) => row.check_name === "panel")?.output_snippet, proofNote(rows), [...causes].join(", "), rows.length > 0 && checkpoint.claimed && "claimed"].filter(Boolean).join("; ");
}
function proofNote(rows) {
  const proof = rows.filter((row) => row.phase === "proof");
  if (proof.length === 0) return "";
  if (proof.length === 1 && proof[0]?.passed) return "frozen already";
  const verifier = proof.find((row) => row.check_name === "verifier");
  const fixtures = proof.filter((row) => row.check_name.startsWith("fixture:"));
  const byPanel = new Set(rows.filter((row) => row.phase === "review" && !row.passed).map((row) => row.check_name));
  const rejected = fixtures.filter((row) => !row.passed && row.findings.length === 0 || byPanel.has(`${row.check_name}:panel`)).length;
  const workFails = proof.some((row) => row.findings.some(({ code: code2 }) => code2 === "verifier"));
  const facts = [verifier && !isBad(verifier) && (verifier.passed ? "the work passes" : `${workFails ? "the work fails" : "fails without the work"}${verifier.cases ? ` (${casesOf(verifier)})` : ""}`), fixtures.length > 0 && `${rejected} of ${plural(fixtures.length, "fixture")} rejected`].filter(Boolean);
  const proved = !proof.some(isBad) && proof.some((row) => row.check_name === "lock" && row.passed);
  return `${proved ? "proved" : "not proved"}${facts.length > 0 ? `: ${facts.join(", ")}` : ""}`;
}
function idleNote({ state, claimed }) {
  if (claimed) return "claimed, not run";
  return { draft: "draft", frozen: "frozen, not claimed", done: "done, not run" }[state];
}
function awaitedDigests(report) {
  const kinds = [["law", report.law_digest, ["law-unapproved"]], ["drift", report.drift_digest, ["drift"]], ["tests", report.tests_digest, NEEDS_TESTS_APPROVAL]];
  const raised = (codes) => report.findings.some((found) => codes.includes(found.code) && isError(found));
  return kinds.flatMap(([kind, digest, codes]) => digest && raised(codes) ? [{ kind, digest }] : []);
}
function unprovenCases(rows) {
  const works = (row) => row.phase === "after" && row.check_name === "verifier" && row.passed;
  const working = new Set(rows.filter(works).map(({ checkpoint }) => checkpoint));
  return rows.flatMap(({ checkpoint, never_passed: cases }) => checkpoint && cases && !working.has(checkpoint) ? [{ checkpoint, cases }] : []);
}
function approverSection(report, rows, detail) {
  const laws = rows.flatMap(({ law }) => law && law.files.length + law.contracts.length > 0 ? [law] : []);
  const digests = [...awaitedDigests(report).map(({ kind, digest }) => `- Awaiting approval: ${APPROVAL_SUBJECTS[kind]}, with the digest ${code(digest)}`), ...report.approvals.slice(0, detail.items).map(({ kind, digest, by }) => `- Approved by ${code(by)}: ${APPROVAL_SUBJECTS[kind]}, with the digest ${code(digest)}`)];
  if (laws.length === 0 && digests.length === 0) return void 0;
  const contracts = laws.flatMap((law) => law.contracts);
  const settings = [...new Set(laws.flatMap((law) => law.settings))];
  const files = laws.flatMap((law) => law.files);
  return blocks("### For the approver", laws.some((law) => law.with_work) && "> [!WARNING]\n> This pull request changes both the work and the settings or contracts that judge it, which may have been fitted to the work. Read the change to them first, and by itself.", digests.join("\n"), ...contracts.slice(0, detail.items).map((contract) => contractBlock(contract, report, rows, detail)), leftOut(contracts.length, detail.items, "changed contract"), settings.length > 0 && `**Changed settings:** ${formatList(settings.map(code), detail.items)}`, files.length > 0 && "**Changed settings, contracts and protected files:**", files.slice(0, detail.items).map(({ path: path11, change }) => `- ${code(clip(path11, detail.text))} ${change}`).join("\n"), leftOut(files.length, detail.items, "file"));
}
function contractBlock({ checkpoint, change, from, to, reasons }, report, rows, detail) {
  const hashes = [from, to].flatMap((hash) => hash ? [code(hash.replace("sha256:", "").slice(0, 12))] : []);
  const own = rows.filter((row) => row.checkpoint === checkpoint);
  const proof = proofNote(own);
  const weakened = report.findings.filter((found) => found.code === "weakened" && found.checkpoint === checkpoint);
  const quoted = (texts) => fenced(clip(texts.join("\n\n"), detail.text));
  return blocks(`#### ${code(checkpoint)} is ${change}${hashes.length > 0 ? ` (${hashes.join(" \u2192 ")})` : ""}`, reasons.length > 0 && blocks("**Reason:**", quoted(reasons)), reasons.length === 0 && change !== "frozen" && "**Reason:** none is given.", change !== "retired" && `**Proof:** ${prose(proof) || "not part of this run"}.`, ...unprovenCases(own).map(({ cases }) => blocks("**No run has passed these cases yet:**", quoted([cases.join("\n")]))), weakened.length > 0 && blocks("**Weakened:**", quoted(weakened.map(({ message }) => message))));
}
var MOST_NODES = 60;
var MOST_EDGES = 300;
var LOOKS = { pass: { sign: "\u2713", style: "fill:#dafbe1,stroke:#1a7f37,color:#1f2328" }, fail: { sign: "\u2717", style: "fill:#ffebe9,stroke:#cf222e,color:#1f2328" }, warn: { sign: "!", style: "fill:#fff8c5,stroke:#9a6700,color:#1f2328" }, pending: { sign: "\u25CB", style: "fill:#f6f8fa,stroke:#818b98,color:#1f2328,stroke-dasharray:4" } };
function renderChain(checkpoints) {
  if (checkpoints.length === 0 || checkpoints.length > MOST_NODES) return void 0;
  const nodes = new Map(checkpoints.map(({ name }, index) => [name, `n${index}`]));
  const edges = checkpoints.flatMap(({ name, checkpoint }) => checkpoint.needs.filter((need) => nodes.has(need)).map((need) => `${nodes.get(need)} --> ${nodes.get(name)}`));
  if (edges.length > MOST_EDGES) return void 0;
  const lines = [...checkpoints.map(({ name, mark }) => `${nodes.get(name)}["${LOOKS[mark].sign} ${label(name)}"]:::${mark}`), ...edges, ...[...new Set(checkpoints.map(({ mark }) => mark))].map((mark) => `classDef ${mark} ${LOOKS[mark].style}`)];
  return ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n");
}
var label = (name) => clip(name, 40).replace(/[^A-Za-z0-9-]/gu, (sign) => `#${sign.codePointAt(0)};`);
var JOB_SUMMARY_BYTES = 1e6;
var SIGNS = { pass: "\u2705", fail: "\u274C", warn: "\u26A0\uFE0F", pending: "\u23F3" };
var HEADINGS = { pass: "\u2705 Gavel: pass", fail: "\u274C Gavel: fail", error: "\u{1F6D1} Gavel: error", halted: "\u270B Gavel: halted" };
function renderSummary(report, rows, maxBytes = JOB_SUMMARY_BYTES) {
  const entries = outline(report, rows);
  const heading = headingOf(report, rows);
  for (const detail of DETAILS) {
    const page = `${blocks(heading, testsSection(report, entries.suites, detail), findingsSection(otherFindings(report), detail), nextStepsSection(report, detail), approverSection(report, rows, detail), checkpointsSection(entries.checkpoints, detail), rulesSection(entries, detail), evidenceSection(rows, detail), footer(report))}
`;
    if (Buffer.byteLength(page) <= maxBytes) return page;
  }
  return `${blocks(heading, "The rest is too long for this page. Read the report and the ledger.", footer(report))}
`;
}
function headingOf(report, rows) {
  const facts = [report.verdict === "error" && "could not judge", tally(report.findings), report.verdict === "pass" && `confidence **${report.confidence}**`, prose(clip(sandboxNote(report), 500))];
  const partial = partialNote(report, rows);
  return blocks(`## ${HEADINGS[report.verdict]}`, [code(`gavel ${report.mode}`), ...facts.filter(Boolean)].join(" \xB7 "), ...decisionsOn(report).map((text) => `**${text}**`), partial && `> [!NOTE]
> ${partial}`);
}
function testsSection(report, suites, detail) {
  const findings = testFindings(report);
  if (suites.length + findings.length === 0) return void 0;
  const news = testNews(report).map(({ word, meaning, items }) => {
    const shown = items.slice(0, detail.findingsPerCode > 5 ? 5 : 1).map((item) => (word === "not checked" ? prose : code)(clip(item, 200)));
    const rest = items.length > shown.length ? `, and ${items.length - shown.length} more` : "";
    return `- **${word}** (${meaning}): ${shown.join(", ")}${rest}`;
  });
  return blocks("### Tests", ...suites.map(({ mark, name, note }) => `${SIGNS[mark]} ${code(clip(name, 100))} ${prose(note)}`), ...findingBlocks(findings, detail), news.join("\n"));
}
function findingsSection(findings, detail) {
  return findings.length === 0 ? void 0 : blocks("### Findings", ...findingBlocks(findings, detail));
}
function findingBlocks(findings, detail) {
  return firstOfEachCode(findings, detail.findingsPerCode).map(({ shown, rest }) => blocks(...shown.map((finding) => findingBlock(finding, detail)), rest && `\u2026 ${rest} in the report.`));
}
function findingBlock(finding, { text }) {
  const [first = "", ...details] = clip(finding.message, text).trimEnd().split(/\r?\n/);
  const places = placesOf(finding).map((place) => ` ${code(clip(place, text))}`);
  const fix = clip(finding.fix, text).split(/\r?\n/).filter(Boolean).map(fixLine);
  return blocks(`${SIGNS[isError(finding) ? "fail" : "warn"]} **${finding.code}**${places.join("")}: ${sentence(first)}`, details.length > 0 && fenced(details.join("\n"), isDiff(details) ? "diff" : "text"), fix.map((line) => `> ${line}`).join("\n>\n"));
}
function fixLine(line) {
  const at = line.search(/(?<=Reproduce: ).|--approve \w+$/);
  return at < 0 ? sentence(line) : `${sentence(line.slice(0, at))} ${code(line.slice(at))}`.trimStart();
}
function nextStepsSection({ next_steps }, detail) {
  const items = next_steps?.map(({ checkpoint, role, text }) => `- ${code(checkpoint)} ${prose(`${role}: ${clip(text, detail.text)}`)}`);
  return items && blocks("### Draft next steps, from the judges", items.join("\n"));
}
function checkpointsSection(checkpoints, { items }) {
  if (checkpoints.length === 0) return void 0;
  const urgency = ({ mark, checkpoint }) => (mark === "fail" ? 2 : 0) + (checkpoint.claimed || mark === "warn" ? 1 : 0);
  const ordered = checkpoints.length > items ? checkpoints.toSorted((a, b) => urgency(b) - urgency(a)) : checkpoints;
  const cells = ordered.slice(0, items).map(({ mark, name, note, milliseconds, checkpoint }) => [`${SIGNS[mark]} ${checkpoint.status}`, code(clip(name, 100)), prose(clip(checkpoint.deliverable.replace(/\s+/g, " "), 160)), prose(note), milliseconds > 0 ? duration(milliseconds) : ""]);
  return blocks("### Checkpoints", table(["Status", "Checkpoint", "Deliverable", "Result", "Time"], cells), leftOut(checkpoints.length, items, "checkpoint"), renderChain(checkpoints));
}
function rulesSection({ rules, checks }, { items }) {
  const all = [...rules, ...checks];
  if (all.length === 0) return void 0;
  const cells = all.slice(0, items).map(({ mark, name, note }) => [SIGNS[mark], code(clip(name, 100)), prose(clip(note, 160))]);
  return blocks("### Rules and checks", table(["", "Name", "Result"], cells), leftOut(all.length, items, "check"));
}
function evidenceSection(rows, detail) {
  const checks = rows.filter((row) => !row.plan && row.check_name !== "stopped");
  if (checks.length === 0) return void 0;
  const badFirst = checks.toSorted((a, b) => Number(isBad(b)) - Number(isBad(a)));
  const sign = (row) => SIGNS[isBad(row) ? "fail" : "pass"];
  const outputs = badFirst.filter(hasTellingOutput).slice(0, detail.outputs).map((row) => {
    const command = row.command ? `$ ${clip(row.command, 500)}
` : "";
    const title = `${sign(row)} ${clip(titleOf(row), 200)}: ${resultOf(row)}`;
    return folded(title, fenced(command + truncateMiddle(row.output_snippet, detail.text)));
  });
  const cells = badFirst.slice(0, detail.items).toSorted((a, b) => a.seq - b.seq).map((row) => [String(row.seq), `${sign(row)} ${code(clip(titleOf(row), 200))}`, resultOf(row), String(row.exit_code ?? ""), duration(row.duration_ms)]);
  const ledger = blocks(table(["Row", "Check", "Result", "Exit", "Time"], cells), leftOut(checks.length, detail.items, "row"));
  return blocks("### Evidence", ...outputs, folded(`The ledger: ${plural(checks.length, "check")}`, ledger));
}
function footer({ base, head, tree, ledger_head }) {
  const ids = Object.entries({ base, head, tree }).flatMap(([name, id]) => id ? [`${name} ${code(id.slice(0, 12))}`] : []);
  return [...ids, ...ledger_head ? [`ledger head ${code(ledger_head)}`] : []].join(" \xB7 ");
}
var AGENT_REPOSITORY = "work";
var agentFolderName = (role, id) => `gavel-${role}-${id}`;
function roleOfFolder(folder) {
  return /^gavel-(maker|planner)-[0-9a-f]{12}$/.exec(import_node_path10.default.basename(folder))?.[1];
}
function roleInRepository(root) {
  return import_node_path10.default.basename(root) === AGENT_REPOSITORY ? roleOfFolder(import_node_path10.default.dirname(root)) : void 0;
}
function refuseMakerRepository(root) {
  if (roleInRepository(root) !== "maker") return;
  throw environmentError("this is a maker's copy under `gavel run`, and the verifiers are withheld from it", "That says nothing against the work. Follow the brief, run the project's own tests, and stop: the work is judged then.");
}
async function runCommand(options, work) {
  const checkout = await valueOrError(() => findCheckout(options.cwd, options.env, options.signal));
  const opened = await valueOrError(() => openOut(options, checkout));
  if (opened instanceof GavelError) {
    if (options.out !== void 0 || checkout instanceof GavelError) return runAndReport(options, checkout, opened, work);
    return { ...await runAndReport(options, checkout, void 0, work), unkept: opened.message };
  }
  try {
    return { ...await runAndReport(options, checkout, opened?.files, work), insteadOf: opened?.insteadOf };
  } finally {
    opened?.release();
  }
}
async function runAndReport(options, checkout, files, work) {
  const { mode, env, signal, onRow, onBug, secrets = new Secrets(env) } = options;
  const written = files instanceof GavelError ? void 0 : files;
  const taskId = options.taskId ?? (checkout instanceof GavelError ? void 0 : currentBranch(checkout)) ?? mode;
  const ledger = new Ledger({ file: written?.ledger, mode, taskId, secrets, onRow });
  const explain = (thrown) => explainError(thrown, { secrets, folder: written?.folder, onBug });
  try {
    if (checkout instanceof GavelError) throw checkout;
    if (files instanceof GavelError) throw files;
    if (mode !== "check") refuseMakerRepository(checkout.root);
    const { jobs = import_node_os4.default.availableParallelism(), sandbox = "auto" } = options;
    await withStore(checkout, (store, scratch) => {
      sweepDeadScratch();
      const out = files?.folder ?? import_node_fs7.default.mkdtempSync(import_node_path6.default.join(scratch, "out"));
      return work({ store, ledger, secrets, env, scratch, out, jobs, sandbox, knownSandboxes: /* @__PURE__ */ new Map(), signal, explain });
    });
    if (!ledger.rows.at(-1)?.loop) signal.throwIfAborted();
  } catch (thrown) {
    ledger.recordAbort(explain(signal.aborted ? signal.reason : thrown));
  }
  const report = reportOf(ledger.rows, ledger.head);
  const summary = renderSummary(report, countingRows(ledger.rows));
  if (written) {
    import_node_fs7.default.writeFileSync(written.summary, summary);
    writeLine(written.report, "w", jsonPieces(report, "  "));
  }
  return { report, rows: ledger.rows, summary, files: written };
}
function openOut({ out, cwd, mode }, checkout) {
  if (out === false) return void 0;
  if (out !== void 0) return openNamedFolder(cwd, out);
  if (checkout instanceof GavelError) throw checkout;
  return openDefaultFolder(import_node_path6.default.join(checkout.gitDir, "gavel", mode));
}
function verifyCommand({ ids = [], ...options }) {
  return runCommand({ ...options, mode: "verify" }, async (context) => {
    const { verify } = await Promise.resolve().then(() => __toESM(require("./gate-verify.js")));
    await verify(context, [...ids]);
  });
}
var plannedQueue = ({ queue }) => queue?.map(({ name, base, head, author, branch, authoredHead: authored_head }) => ({ name, base, head, author, branch, authored_head }));
function approveDigests(digests) {
  return async ({ digest }) => {
    if (digests.includes(digest)) return { granted: true, by: "--approve" };
    const stale = digests.length > 0 ? "The hash given to --approve does not match the change as it is now. " : "";
    return { granted: false, how: `${stale}A person approves it with --approve ${digest}` };
  };
}
function parseShard(typed, name) {
  const [, index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(typed.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw invalidError(`${name} is "${typed}"`, "Write I/N with I from 1 to N, as in 2/4.");
}
function gateCommand(options) {
  return runCommand({ ...options, mode: "gate" }, async (context) => {
    const [request, { gate }] = await Promise.all([requestOf(context, options), Promise.resolve().then(() => __toESM(require("./gate-gate.js")))]);
    await gate(context, request);
  });
}
async function requestOf({ store }, options) {
  const shard = options.shard === void 0 ? void 0 : parseShard(options.shard, "--shard");
  const { base, head, assumed } = await resolveEnds(store.checkout, options.base, options.head ?? "HEAD");
  return { base, assumedBase: assumed, head, shard, approver: approveDigests(options.approve ?? []), author: options.author, branch: options.branch ?? branchOf(store.checkout, options.head), static: options.static, uncommitted: options.head === void 0 };
}
function branchOf(checkout, head = "HEAD") {
  return head === "HEAD" ? currentBranch(checkout) : head.replace(/^(refs\/(heads|remotes)\/)?(origin\/)?/, "");
}
function useColor(stream = process.stdout) {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
function printJson(document) {
  for (const piece of jsonPieces(document, "  ")) process.stdout.write(piece.replaceAll("##[", "#\\u0023["));
  process.stdout.write("\n");
}
async function printReport(report, rows, json, stream = process.stdout) {
  if (json) printJson(report);
  else stream.write((await Promise.resolve().then(() => __toESM(require("./report-terminal.js")))).renderTerminal(report, countingRows(rows), { color: useColor(stream) }));
  process.exitCode = EXIT_STATUS[report.verdict];
}
function printOtherFolder({ files, insteadOf, unkept }) {
  if (unkept) process.stderr.write(printable(`No report or ledger is kept (${unkept}). To keep them, give --out.
`));
  if (!files || !insteadOf) return;
  process.stderr.write(printable(`Another run was using ${insteadOf}, so these results are in ${files.folder}.
`));
}
function printFailure(thrown, mode, json, out) {
  const secrets = new Secrets(process.env);
  const ledger = new Ledger({ mode, taskId: mode, secrets });
  ledger.recordAbort(explainError(thrown, { secrets, folder: out, onBug: printStack }));
  return printReport(reportOf(ledger.rows, null), ledger.rows, json, process.stderr);
}
function printStack(stack) {
  if (wantsStacks(process.env)) process.stderr.write(`${printable(stack)}
`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  AGENT_REPOSITORY,
  AMENDMENTS_DIR,
  APPROVAL_SUBJECTS,
  AS_GAVEL,
  CANNOT_RULE,
  CODES,
  CONFIG_PATHS,
  CONTRACTS_DIR,
  FORMATS,
  GAVEL_AS_USER,
  GavelError,
  ID_PATTERN,
  KIND,
  LAW_DIR,
  LEDGER_FORMAT,
  LIMITS,
  LOCKS_DIR,
  LOOP_ENDINGS,
  Ledger,
  MASK,
  MODE,
  MOST_NEXT_STEPS,
  NEEDS_TESTS_APPROVAL,
  NO_STRENGTH_FACTS,
  NO_SUITE_FACTS,
  OVERLAY_SUFFIX,
  STATE_DIR,
  Secrets,
  Store,
  TRANSIENT_FILES,
  TREE_LIMIT,
  Tree,
  WORKSPACE_RULES,
  agentFolderName,
  allOrThrow,
  approveDigests,
  asWarning,
  atEnd,
  awaitedDigests,
  blocks,
  byCodeUnit,
  cached,
  cancellation,
  cancelledError,
  canonicalJson,
  checkLastRow,
  checkRowsRead,
  checkRowsToWrite,
  clearIdleFolder,
  clip,
  code,
  contractIdOf,
  contractPath,
  countingRows,
  currentBranch,
  decisionsOn,
  decodePath,
  decodeText,
  describeEvent,
  didYouMean,
  digestOf,
  discard,
  diskFullError,
  duration,
  encodeLike,
  encodePath,
  environmentError,
  errorFinding,
  errorsFirst,
  explainError,
  fenced,
  findCheckout,
  firstCommit,
  firstOfEachCode,
  fitsWildcard,
  formatList,
  gateCommand,
  git,
  gitEnvironment,
  gitFailed,
  groupBy,
  hasTellingOutput,
  idOfJsonIn,
  inBackground,
  invalidError,
  isBad,
  isDiff,
  isError,
  isInLawDir,
  isRegular,
  isWithheld,
  leaseOwner,
  lockPath,
  megabytes,
  messageOf,
  nameOf,
  once,
  oneLine,
  otherFindings,
  outline,
  package_default,
  parseShard,
  partialNote,
  placesOf,
  planOf,
  plannedQueue,
  plural,
  postClaim,
  printFailure,
  printJson,
  printOtherFolder,
  printReport,
  printStack,
  printable,
  progressLine,
  prose,
  readProcessStat,
  refuseMakerRepository,
  removeTree,
  renderSummary,
  reportOf,
  requestOf,
  resolveCommit,
  resolveEnds,
  resultOf,
  roleInRepository,
  roleOfFolder,
  rubricPath,
  runCommand,
  sameEntry,
  sandboxNote,
  saveFile,
  sealedPath,
  sentence,
  sha256,
  shellQuote,
  splitRecords,
  statePath,
  suiteOfRow,
  suiteRowKeys,
  suiteRunKey,
  systemCode,
  table,
  takeLease,
  tally,
  testFindings,
  testNews,
  titleOf,
  tooManyChanges,
  truncateList,
  truncateMiddle,
  tryGit,
  unlessDiskRefuses,
  unprovenCases,
  useColor,
  valueOrError,
  verifyCommand,
  wantsStacks,
  warningFinding,
  withCommas,
  withKind,
  withScratch,
  withStore
});
