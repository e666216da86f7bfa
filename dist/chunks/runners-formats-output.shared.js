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
  Lines: () => Lines,
  OutputReader: () => OutputReader,
  coldEnvironment: () => coldEnvironment,
  endingOf: () => endingOf,
  failureLines: () => failureLines,
  pLimit: () => pLimit,
  passedNames: () => passedNames,
  passes: () => passes,
  ranOutOfSpace: () => ranOutOfSpace,
  unrunCases: () => unrunCases,
  valueDiff: () => valueDiff,
  variableIn: () => variableIn,
  verifierFindings: () => verifierFindings,
  withoutOptionalCases: () => withoutOptionalCases
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_run_shared = require("./verify-run.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_string_decoder = require("node:string_decoder");
var import_node_util = require("node:util");
var MOST_FAILURES = 10;
var MOST_DETAIL_LINES = 40;
var LINE_LENGTH = 300;
function failureLines(failures) {
  let room = MOST_DETAIL_LINES;
  const entries = failures.map(({ name, detail = "" }) => {
    const lines = detail.trim().split("\n", MOST_DETAIL_LINES);
    const isOneSentence = lines.length === 1 || lines.length === 2 && lines[0]?.endsWith(":");
    if (isOneSentence) {
      const cause = (0, import_cli_output_shared.clip)(lines.map((line) => line.trim()).join(" "), LINE_LENGTH);
      return cause ? `${name}: ${cause}` : name;
    }
    if (lines.length > room) return name;
    room -= lines.length;
    return [`${name}:`, ...lines.map((line) => (0, import_cli_output_shared.clip)(line, LINE_LENGTH)), ""].join("\n");
  });
  return entries.length === 0 ? [] : (0, import_cli_output_shared.truncateList)(entries, MOST_FAILURES).join("\n").trimEnd().split("\n");
}
var NO_SPACE = /\bENOSPC\b|no space left on device|disk quota exceeded/i;
function passes(run, locked) {
  return endedWell(run) && unrunCases(run, locked).length === 0;
}
function verifierFindings(run, contract, locked) {
  if (run.unreadable && run.timedOutAfter === void 0) return run.unreadable;
  const { id, verifier } = contract;
  const findings = [];
  const place = { checkpoint: id, path: verifier.path };
  const failed = (0, import_verify_run_shared.namesOf)(run, "failed");
  if (!endedWell(run)) {
    const line = verifier.kind === "black-box" ? verifier.cases.find(({ name }) => name === failed[0])?.line : void 0;
    const message = [headline(run), ...details(run)].join("\n");
    const finding = (0, import_cli_output_shared.errorFinding)("verifier", message, { fix: (0, import_verify_run_shared.fixFor)(run, `Reproduce: gavel verify ${id}`), ...place, line, cases: failed });
    findings.push(run.buildFailed ? (0, import_cli_output_shared.withKind)(finding, { name: "build-failed" }) : finding);
  }
  const missing = unrunCases(run, locked);
  if (missing.length > 0 && (endedWell(run) || run.cases.length > 0)) {
    const skipped = new Set((0, import_verify_run_shared.namesOf)(run, "skipped"));
    const lines = (0, import_cli_output_shared.truncateList)(missing.map((name) => `${name}: ${skipped.has(name) ? "skipped" : "not reported"}`), 10);
    const message = [`${(0, import_cli_output_shared.plural)(missing.length, "locked case")} did not run`, ...lines].join("\n");
    const fix = [`Every case in the lock must run and pass. Reproduce: gavel verify ${id}`, `If you renamed or removed one on purpose, run: gavel amend ${id} --because "<why>"`].join("\n");
    findings.push((0, import_cli_output_shared.errorFinding)("case-missing", message, { fix, ...place, cases: missing }));
  }
  return findings;
}
function withoutOptionalCases(names, { optionalCases }) {
  return names.filter((name) => !optionalCases.some((pattern) => (0, import_cli_output_shared.fitsWildcard)(name, pattern)));
}
var passedNames = (run) => [...(0, import_verify_run_shared.namesOf)(run, "passed"), ...run?.passedParents ?? []];
function endingOf({ timedOutAfter, exitCode }) {
  return timedOutAfter === void 0 ? `exited with ${exitCode}` : `ran over its limit of ${timedOutAfter} s`;
}
function ranOutOfSpace(run) {
  const names = [...new Set(run?.cases.map(({ name }) => name.split(" > ").at(-1)))];
  const complaints = run?.output.split("\n").filter((line) => NO_SPACE.test(line)) ?? [];
  return complaints.some((line) => !names.some((name) => NO_SPACE.test(name) && line.includes(name)));
}
function endedWell(run) {
  return run.exitCode === 0 && !run.unreadable && run.faults.length === 0 && (0, import_verify_run_shared.namesOf)(run, "failed").length === 0;
}
function unrunCases(run, locked) {
  return (0, import_gate_gate_shared.casesNotIn)(locked, [...passedNames(run), ...(0, import_verify_run_shared.namesOf)(run, "failed")]);
}
function headline(run) {
  if (run.buildFailed) return `the build ${endingOf(run)}`;
  const [passed, failed] = [(0, import_verify_run_shared.namesOf)(run, "passed").length, (0, import_verify_run_shared.namesOf)(run, "failed").length];
  if (failed > 0 && run.timedOutAfter === void 0) return `${passed} of ${(0, import_cli_output_shared.plural)(passed + failed, "case")} pass`;
  return run.exitCode === 0 ? "the verifier reported a failure outside its cases" : `the verifier ${endingOf(run)}`;
}
function details(run) {
  const faults = (0, import_cli_output_shared.truncateList)(run.faults.map(({ text }) => text), 3);
  const known = [...failureLines(run.cases.filter(({ status }) => status === "failed")), ...faults];
  return known.length > 0 ? known : (0, import_verify_run_shared.errorExcerpt)(run.output);
}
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
  const run = async (function_, resolve, arguments_) => {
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
    }).then(run.bind(void 0, function_, resolve, arguments_));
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
    else if (this.#compileError?.includes("\n") === false && /^ +--> /.test(line)) this.#compileError += `
${line.trim()}`;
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
  #start(path2) {
    let cut = path2.lastIndexOf("/");
    while (cut > 0 && !this.#tests.has(path2.slice(0, cut))) cut = path2.lastIndexOf("/", cut - 1);
    const parent = cut > 0 ? this.#tests.get(path2.slice(0, cut)) : void 0;
    const depth = parent ? parent.depth + 1 : 0;
    (0, import_runners_formats_collector_shared.checkNesting)(depth);
    const name = path2.slice(cut + 1).replaceAll("/", import_runners_formats_collector_shared.SEPARATOR);
    const outcome = { name, status: "failed", detail: "it never ended", children: [] };
    (parent?.outcome.children ?? this.#roots).push(outcome);
    this.#tests.set(path2, { outcome, depth, log: new import_runners_formats_collector_shared.Excerpt() });
  }
  #during(line) {
    const [, word, path2 = ""] = RESULT.exec(line) ?? [];
    const test = this.#tests.get(path2);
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
var MOST_ALIGNED = 500;
var CONTEXT = 2;
function valueDiff(expected, actual) {
  const lines = markedLines(expected.split(/\r?\n/), actual.split(/\r?\n/));
  const isShown = (at) => lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some((line) => !line.startsWith(" "));
  const shown = lines.flatMap((line, at) => isShown(at) ? [line] : at === 0 || isShown(at - 1) ? ["  \u2026"] : []);
  return ["- expected", "+ actual", ...shown].join("\n");
}
function markedLines(old, now) {
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const middle = (lines) => lines.slice(head, lines.length - tail).slice(0, MOST_ALIGNED);
  const same = (lines) => lines.map((line) => `  ${line}`);
  return [...same(old.slice(0, head)), ...aligned(middle(old), middle(now)), ...same(old.slice(old.length - tail))];
}
function aligned(old, now) {
  const width = now.length + 1;
  const table = new Uint16Array((old.length + 1) * width);
  const common = (i, j) => table[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--) for (let j = now.length - 1; j >= 0; j--) table[i * width + j] = old[i] === now[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));
  const lines = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; ) {
    if (old[i] === now[j]) {
      lines.push(`  ${old[i++]}`);
      j++;
    } else if (i < old.length && (j === now.length || common(i + 1, j) >= common(i, j + 1))) lines.push(`- ${old[i++]}`);
    else lines.push(`+ ${now[j++]}`);
  }
  return lines;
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
  if (plan) return { depth, kind: "plan", first: Number(plan.first), count: Math.max(0, Number(plan.last) - Number(plan.first) + 1) };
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
var MOST_VALUE_LENGTH = 1e5;
var CLOSING_QUOTE = /(?<!\\)"$/;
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
  #quoted = /* @__PURE__ */ new Map();
  #inQuotes = false;
  constructor(indent) {
    this.indent = indent;
  }
  get detail() {
    const [expected, actual] = ["expected", "actual"].map((key) => this.#quoted.get(key));
    if (expected && actual && expected !== actual && `${expected}${actual}`.includes("\n")) return valueDiff(unquoted(expected), unquoted(actual));
    return this.#message.text || this.#comparison.text;
  }
  read(line) {
    const indent = indentOf(line);
    const [, key, value = ""] = /^(\w+):(?: +(.*))?$/.exec(line.slice(indent)) ?? [];
    if (key) this.#keyIndent ??= indent;
    if (key && indent === this.#keyIndent) this.#field(key, value);
    else if (this.#inQuotes) this.readUnindented(line);
    else if (this.#key === "diff") this.#diffLine(line.trim());
    else if (this.#key !== "error" && this.#key !== "message") return;
    else if (this.#inScalar) this.#message.add(line.slice(Math.min(indent, (this.#keyIndent ?? 0) + 2)));
    else if (key === "message") this.#message.add(unquoted(value));
  }
  readUnindented(line) {
    if (!this.#inQuotes) return;
    const text = `${this.#quoted.get(this.#key)}
${line}`;
    const fits = text.length <= MOST_VALUE_LENGTH;
    this.#inQuotes = fits && !CLOSING_QUOTE.test(line);
    if (fits) this.#quoted.set(this.#key, text);
    else this.#quoted.delete(this.#key);
  }
  #diffLine(line) {
    const [, sign, value = ""] = /^(?!--- |\+\+\+ )([-+])(.*)/.exec(line) ?? [];
    if (sign) this.#comparison.add(`${sign === "-" ? "expected" : "actual"}: ${value.trim()}`);
  }
  #field(key, value) {
    this.#key = key;
    this.#inScalar = value !== "";
    const isQuoted = (key === "expected" || key === "actual") && value.startsWith('"');
    if (isQuoted) this.#quoted.set(key, value);
    this.#inQuotes = isQuoted && !CLOSING_QUOTE.test(value.slice(1));
    if (key === "type") this.isSuite = unquoted(value) === "suite";
    if (key === "failureType") this.#isNodeFailure = true;
    if (key === "exitCode") this.isProcess = this.#isNodeFailure;
    if (/^[|>][-+]?$/.test(value)) return;
    if (key === "error" || key === "message") this.#message.add(unquoted(value));
    if (value && /^(?:expected|actual|wanted|found|got)$/.test(key)) this.#comparison.add(`${key}: ${value}`);
  }
};
function unquoted(value) {
  const [, quote, text = value] = /^(['"`])(.*?)\1?$/s.exec(value) ?? [];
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
  plan(depth, count, first = 1) {
    const level = this.#level(depth);
    level.planned ??= count;
    level.first ??= first;
    if (depth === 0) this.#planIsLast = count === level.results.length || level.results.some((result) => !result.loose);
  }
  add(depth, result) {
    const level = this.#level(depth);
    this.#adopt(depth, result);
    if (!result.name) result.unnamed = true;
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
function settle(level) {
  const { results, planned, formal } = level;
  if (planned === void 0) return { results, fault: void 0 };
  if (planned === results.length) return { results, fault: misnumbered(level) };
  const certain = results.filter(({ status, number, loose }) => status === "failed" || (formal ? number !== void 0 : !loose));
  if (planned > 0 && certain.length === planned) return { results: certain, fault: void 0 };
  return { results, fault: `${(0, import_cli_output_shared.plural)(planned, "result")} planned, but ${results.length} reported` };
}
function misnumbered({ results, planned = 0, first = 1, formal }) {
  if (formal || results.some(({ status }) => status === "failed")) return void 0;
  const seen = /* @__PURE__ */ new Set();
  for (const number of results.flatMap((result) => result.number ?? [])) {
    if (seen.has(number)) return `the result number ${number} is reported twice`;
    if (number < first || number >= first + planned) return `the result number ${number} is outside the plan`;
    seen.add(number);
  }
  return void 0;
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
      else this.#block.readUnindented(line);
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
        this.#document.plan(depth, line.count, line.first);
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
    if (this.#naming.foldAssertions && this.#document.versioned && line.startsWith("# SKIP ") && this.#heading) this.#report.add({ name: this.#heading.slice("SKIP ".length), status: "skipped" });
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Lines,
  OutputReader,
  coldEnvironment,
  endingOf,
  failureLines,
  pLimit,
  passedNames,
  passes,
  ranOutOfSpace,
  unrunCases,
  valueDiff,
  variableIn,
  verifierFindings,
  withoutOptionalCases
});
