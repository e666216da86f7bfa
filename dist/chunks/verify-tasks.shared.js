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
  HOW_TO_NAME_CASES: () => HOW_TO_NAME_CASES,
  LAYERS: () => LAYERS,
  Runner: () => Runner,
  binding: () => binding,
  endingOf: () => endingOf,
  findingsOfLayers: () => findingsOfLayers,
  isBlackBox: () => isBlackBox,
  layerKeys: () => layerKeys,
  layerRow: () => layerRow,
  passedNames: () => passedNames,
  passes: () => passes,
  rowFor: () => rowFor,
  run: () => run,
  runLayer: () => runLayer,
  runLayers: () => runLayers,
  runTasks: () => runTasks,
  verifierFindings: () => verifierFindings,
  verifierPaths: () => verifierPaths
});
module.exports = __toCommonJS(stdin_exports);
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_law_fixtures_shared = require("./law-fixtures.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_law_config_shared = require("./law-config.shared.js");
var import_core_scratch_shared = require("./core-scratch.shared.js");
var import_git_command_shared = require("./git-command.shared.js");
var import_core_async_shared = require("./core-async.shared.js");
var import_verify_cases_collector_shared = require("./verify-cases-collector.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_json_shared = require("./law-json.shared.js");
var import_law_source_shared = require("./law-source.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_fs6 = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_fs7 = __toESM(require("node:fs"));
var import_node_path3 = require("node:path");
var import_node_fs8 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_child_process = require("node:child_process");
var import_node_crypto = require("node:crypto");
var import_node_events = require("node:events");
var import_node_fs9 = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_child_process2 = require("node:child_process");
var import_node_crypto2 = require("node:crypto");
var import_node_fs10 = __toESM(require("node:fs"));
var import_node_net = __toESM(require("node:net"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_child_process3 = require("node:child_process");
var import_node_fs11 = __toESM(require("node:fs"));
var import_node_path6 = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");
var import_node_path7 = require("node:path");
var import_node_fs12 = __toESM(require("node:fs"));
var import_node_path8 = __toESM(require("node:path"));
var import_node_fs13 = __toESM(require("node:fs"));
var import_node_path9 = __toESM(require("node:path"));
var import_node_path10 = __toESM(require("node:path"));
var import_node_fs14 = __toESM(require("node:fs"));
var import_node_path11 = __toESM(require("node:path"));
var import_node_fs15 = __toESM(require("node:fs"));
var import_node_path12 = __toESM(require("node:path"));
var import_node_fs16 = __toESM(require("node:fs"));
var import_node_os2 = __toESM(require("node:os"));
var import_node_path13 = __toESM(require("node:path"));
var import_node_fs17 = __toESM(require("node:fs"));
var import_node_path14 = __toESM(require("node:path"));
var import_node_crypto3 = require("node:crypto");
var import_node_fs18 = __toESM(require("node:fs"));
var import_node_crypto4 = require("node:crypto");
var import_node_fs19 = __toESM(require("node:fs"));
var import_node_path15 = __toESM(require("node:path"));
var import_node_fs20 = __toESM(require("node:fs"));
var import_node_path16 = __toESM(require("node:path"));
var import_node_fs21 = __toESM(require("node:fs"));
var import_node_path17 = __toESM(require("node:path"));
var import_node_string_decoder = require("node:string_decoder");
var import_node_util = require("node:util");
var require_events_to_array = (0, import_runtime_shared.__commonJS)({
  "node_modules/events-to-array/index.js"(exports, module2) {
    "use strict";
    var { EventEmitter } = (0, import_runtime_shared.__require)("events");
    module2.exports = eventsToArray;
    function eventsToArray(ee, ignore = [], map = (x) => x) {
      const array = [];
      const orig = ee.emit;
      ee.emit = function(...args) {
        if (!ignore.includes(args[0])) {
          args = args.map((arg, i, arr) => {
            if (arg instanceof EventEmitter) {
              return eventsToArray(arg, ignore, map);
            }
            return map(arg, i, arr);
          });
          array.push(args);
        }
        return orig.apply(this, args);
      };
      return array;
    }
  }
});
function passes(run2, locked) {
  return endedWell(run2) && missingCases(run2, locked).length === 0;
}
function verifierFindings(run2, contract, locked) {
  if (run2.unreadable && run2.timedOutAfter === void 0) return run2.unreadable;
  const { id, verifier } = contract;
  const findings = [];
  const place = { checkpoint: id, path: verifier.path };
  const failed = (0, import_process_shell_shared.namesOf)(run2, "failed");
  if (!endedWell(run2)) {
    const line = verifier.kind === "black-box" ? verifier.cases.find(({ name }) => name === failed[0])?.line : void 0;
    const message = [headline(run2), ...details(run2)].join("\n");
    findings.push((0, import_core_text_shared.error)("verifier", message, { fix: `Reproduce: gavel verify ${id}`, ...place, line, cases: failed }));
  }
  const missing = missingCases(run2, locked);
  if (missing.length > 0 && (endedWell(run2) || run2.cases.length > 0)) {
    const skipped = new Set((0, import_process_shell_shared.namesOf)(run2, "skipped"));
    const lines = (0, import_core_text_shared.someOf)(
      missing.map((name) => `${name}: ${skipped.has(name) ? "skipped" : "not reported"}`),
      10
    );
    const message = [`${(0, import_core_text_shared.plural)(missing.length, "locked case")} did not run`, ...lines].join("\n");
    const fix = `Every case in the lock must run and pass. Reproduce: gavel verify ${id}`;
    findings.push((0, import_core_text_shared.error)("case-missing", message, { fix, ...place, cases: missing }));
  }
  return findings;
}
function binding(names, { optionalCases }) {
  return names.filter((name) => !optionalCases.some((pattern) => (0, import_core_text_shared.fitsWildcard)(name, pattern)));
}
var passedNames = (run2) => [
  ...(0, import_process_shell_shared.namesOf)(run2, "passed"),
  ...run2?.passedParents ?? []
];
function endingOf({ timedOutAfter, exitCode }) {
  return timedOutAfter === void 0 ? `exited with ${exitCode}` : `ran over its limit of ${timedOutAfter} s`;
}
function endedWell(run2) {
  return run2.exitCode === 0 && !run2.unreadable && run2.faults.length === 0 && (0, import_process_shell_shared.namesOf)(run2, "failed").length === 0;
}
function missingCases(run2, locked) {
  return (0, import_law_law_shared.casesNotIn)(locked, [...passedNames(run2), ...(0, import_process_shell_shared.namesOf)(run2, "failed")]);
}
function headline(run2) {
  if (run2.buildFailed) return `the build ${endingOf(run2)}`;
  const [passed, failed] = [(0, import_process_shell_shared.namesOf)(run2, "passed").length, (0, import_process_shell_shared.namesOf)(run2, "failed").length];
  if (failed > 0 && run2.timedOutAfter === void 0) return `${passed} of ${(0, import_core_text_shared.plural)(passed + failed, "case")} pass`;
  return run2.exitCode === 0 ? "the verifier reported a failure outside its cases" : `the verifier ${endingOf(run2)}`;
}
function details(run2) {
  const oneLine = (text) => (0, import_core_text_shared.clip)(text.trim().replace(/\s*\n\s*/g, " "), 300);
  const cases = run2.cases.filter(({ status }) => status === "failed").map(({ name, detail }) => detail ? `${name}: ${oneLine(detail)}` : name);
  const known = [...(0, import_core_text_shared.someOf)(cases, 10), ...(0, import_core_text_shared.someOf)(run2.faults.map(oneLine), 3)];
  return known.length > 0 ? known : (0, import_process_shell_shared.gistOf)(run2.output);
}
var LAYERS = ["schema", "artifacts", "verifier"];
async function runLayers(runner, contract, subject) {
  const layers = [];
  for (const name of LAYERS) {
    const layer = await runLayer(name, runner, contract, subject);
    layers.push(layer);
    if (layer.findings.length > 0) break;
  }
  return layers;
}
async function runLayer(name, runner, contract, subject) {
  const { tree } = subject;
  if (name === "schema") return { name, tree: tree.id, findings: await schemaFindings(runner.store, contract, tree) };
  if (name === "artifacts")
    return { name, tree: tree.id, findings: await artifactFindings(runner.store, contract, tree) };
  const run2 = await runner.verifier(contract, subject);
  const findings = verifierFindings(run2, contract, contract.lock?.cases ?? []);
  if (findings.length === 0 && (0, import_process_shell_shared.namesOf)(run2, "passed").length === 0) findings.push(namesNoCase(contract));
  return { name, tree: tree.id, findings, run: run2 };
}
var findingsOfLayers = (layers) => layers.flatMap(({ findings }) => findings);
var layerKeys = (checkpoint) => LAYERS.map((check_name) => ({ phase: "after", checkpoint, check_name }));
function layerRow(phase, contract, layer, findings = layer.findings) {
  return {
    ...rowFor(phase, contract, layer.name),
    tree: layer.tree,
    output_snippet: layer.findings.map(({ message }) => message).join("\n"),
    ...layer.run && (0, import_process_shell_shared.evidenceOf)(layer.run),
    passed: layer.findings.length === 0,
    findings
  };
}
function rowFor(phase, { id, lock }, check_name) {
  return { phase, checkpoint: id, check_name, contract: lock?.hash };
}
var HOW_TO_NAME_CASES = "Have it write JUnit XML to $GAVEL_REPORT, or print TAP, `unittest -v`, `cargo test` or `go test -v`.";
function namesNoCase({ id, verifier }) {
  return (0, import_core_text_shared.error)("case-missing", "the verifier exited 0 but passed no case", {
    fix: HOW_TO_NAME_CASES,
    checkpoint: id,
    path: verifier.path
  });
}
async function schemaFindings(store, { id, checkState }, tree) {
  const path16 = (0, import_law_config_shared.statePath)(id);
  const fix = `Write JSON there that satisfies ${(0, import_law_config_shared.contractPath)(id, "schema.json")}.`;
  const fail = (message, line) => [(0, import_core_text_shared.error)("schema", message, { fix, checkpoint: id, path: path16, line })];
  const entry = tree.get(path16);
  if (!entry) return fail("there is no state file");
  if (!(0, import_git_tree_shared.isRegular)(entry)) return fail("the state file is a link or a submodule");
  const bytes = await (0, import_law_source_shared.readBytes)(store, tree, path16);
  const source = await (0, import_core_errors_shared.orRefusal)(() => (0, import_law_source_shared.sourceOf)(path16, bytes));
  if (source instanceof import_core_errors_shared.Refusal) return fail(source.message);
  const json = (0, import_law_json_shared.tryJson)(source);
  if ("fault" in json) return fail(`the state file is ${json.fault}`, json.line);
  const faults = checkState(json.value);
  return faults.length === 0 ? [] : fail(["the state file does not satisfy its schema", ...(0, import_core_text_shared.someOf)(faults)].join("\n"));
}
async function artifactFindings(store, { id, artifacts }, tree) {
  const exists = async (paths) => {
    if (paths.some((path16) => tree.get(path16)?.mode !== import_git_tree_shared.MODE.link)) return true;
    const targets = await Promise.all(paths.map((path16) => (0, import_law_fixtures_shared.followLinks)(store, tree, path16)));
    return targets.some((target) => target !== void 0 && (tree.has(target) || tree.under(`${target}/`).length > 0));
  };
  const findings = [];
  for (const { pattern, globs, line } of artifacts) {
    if (await exists(globs.in(tree))) continue;
    const fix = "Add it, and see that git does not ignore it.";
    findings.push(
      (0, import_core_text_shared.error)("artifact", `no file matches ${pattern}`, {
        fix,
        checkpoint: id,
        path: (0, import_law_config_shared.contractPath)(id, "artifacts.md"),
        line
      })
    );
  }
  return findings;
}
var LIST_ITEM = /^\s*(?:[-*+•◦▪–—]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(.*)$/;
var FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
var TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
function parseArtifacts({ path: path16, text }) {
  const artifacts = [];
  for (const { item, line } of itemsOf(text)) {
    const pattern = leadingPath(item.trim());
    if (pattern === void 0) continue;
    const fault = (0, import_law_config_shared.isExclusion)(pattern) ? { message: "an artifact cannot be a ! glob", fix: "List what must exist." } : (0, import_law_config_shared.globFault)(pattern);
    if (fault) throw (0, import_core_errors_shared.invalid)(fault.message, fault.fix, { path: path16, line });
    artifacts.push({ pattern, globs: new import_law_config_shared.Globs([pattern]), line });
  }
  if (artifacts.length > 0) return artifacts;
  throw (0, import_core_errors_shared.invalid)("the list names no artifact", "Add a list item that starts with a path, such as: - `src/index.js`", {
    path: path16,
    line: 1
  });
}
function* itemsOf(markdown) {
  const withoutComments = markdown.replace(/<!--[\s\S]*?(-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ""));
  let fence;
  let column;
  const lines = withoutComments.split(/\r\n|[\r\n]/);
  for (const [index, text] of lines.entries()) {
    const mark = FENCE.exec(text)?.[1];
    if (fence || mark) {
      if (!fence) fence = mark;
      else if (mark?.startsWith(fence)) fence = void 0;
      continue;
    }
    if (!text.includes("|")) column = void 0;
    const item = column === void 0 ? LIST_ITEM.exec(text)?.[1] : cellsOf(text)[column];
    if (item !== void 0) yield { item, line: index + 1 };
    if (TABLE_RULE.test(text)) column ??= pathColumn(lines[index - 1] ?? "");
  }
}
var cellsOf = (row) => row.trim().replace(/^\|/, "").split("|");
function pathColumn(headings) {
  const named = (heading) => cellsOf(headings).findIndex((cell) => heading.test(cell.replace(/[*_]/g, "").trim()));
  return [named(/^(file ?)?(path|glob)s?$/i), named(/^file( ?name)?s?$/i)].find((index) => index >= 0) ?? 0;
}
function leadingPath(item) {
  const quoted = /^[*_[]{0,3}`([^`]+)`/.exec(item)?.[1];
  if (quoted) return quoted.trim();
  const plain2 = /^\*\*(?!\/)([^*]+)(?<!\/)\*\*$/.exec(item)?.[1] ?? item;
  const alone = /^\[([^\]]+)\]\([^)]*\)$/.exec(plain2)?.[1] ?? plain2;
  return /^\S+$/.test(alone) && !/[:.]$/.test(alone) ? alone : void 0;
}
var BY_EXTENSION = {
  sh: ["sh"],
  js: ["node"],
  mjs: ["node"],
  cjs: ["node"],
  ts: ["node"],
  mts: ["node"],
  py: ["python3"]
};
function parseScript(path16, bytes) {
  const text = bytes.toString();
  if (text.includes("\0")) throw (0, import_core_errors_shared.invalid)("the verifier is not UTF-8 text", "Save it as UTF-8, not UTF-16.", { path: path16 });
  const extension = path16.slice(path16.lastIndexOf(".") + 1);
  const interpreter = shebangOf(text) ?? (Object.hasOwn(BY_EXTENSION, extension) ? BY_EXTENSION[extension] : void 0);
  if (!interpreter) {
    const fix = `Start it with a line such as #!/usr/bin/env bash, or end its name in ${Object.keys(BY_EXTENSION).join(", ")}.`;
    throw (0, import_core_errors_shared.invalid)("nothing says how to run this verifier", fix, { path: path16, line: 1 });
  }
  if (/(^|\/)(ba|da|z|k)?sh$/.test(interpreter[0] ?? "") && /^\uFEFF|^[^\n]*\r|\r\n/.test(text)) {
    const fix = "Save it with LF line ends and no byte-order mark. Git stores it so with `* text=auto` in .gitattributes.";
    throw (0, import_core_errors_shared.invalid)("a shell cannot run a script that has CRLF line ends or a byte-order mark", fix, { path: path16, line: 1 });
  }
  if (/^c?js$/.test(extension) && text.startsWith("\uFEFF#!")) {
    throw (0, import_core_errors_shared.invalid)("Node cannot read a #! line after a byte-order mark", "Save it without the mark.", { path: path16, line: 1 });
  }
  return { kind: "script", path: path16, interpreter, text };
}
function shebangOf(text) {
  const words = /^\uFEFF?#!(.*)/.exec(text)?.[1]?.trim().split(/\s+/).filter(Boolean) ?? [];
  const viaEnv = /(^|\/)env$/.test(words[0] ?? "");
  const command = viaEnv ? words.slice(words[1] === "-S" ? 2 : 1) : words;
  if (viaEnv && /^-|=/.test(command[0] ?? "")) return ["env", ...command];
  return command.length > 0 ? command : void 0;
}
function verifierPaths(tree, id) {
  const prefix = (0, import_law_config_shared.contractPath)(id, "verify.");
  return tree.under(prefix).filter((path16) => !path16.includes("/", prefix.length));
}
var isBlackBox = (path16) => /\.verify\.ya?ml$/.test(path16);
async function loadContract(store, law, id) {
  const { tree } = law;
  const checkpoint = (0, import_law_law_shared.checkpointNamed)(law, id);
  const read2 = (part2) => (0, import_law_source_shared.readSource)(store, tree, (0, import_law_config_shared.contractPath)(id, part2));
  const faults = [];
  const part = async (load) => {
    const result = await (0, import_core_errors_shared.orRefusal)(load);
    if (result instanceof import_core_errors_shared.Refusal) faults.push(...result.findings.map((finding) => ({ ...finding, checkpoint: id })));
    return result;
  };
  const [spec, checkState, artifacts, verifier, overlay] = await Promise.all([
    part(async () => specOf(await read2("spec.md"))),
    part(async () => (await Promise.resolve().then(() => __toESM(require("./law-state-schema.js")))).compileStateSchema(await read2("schema.json"))),
    part(async () => parseArtifacts(await read2("artifacts.md"))),
    part(() => loadVerifier(store, tree, id)),
    part(() => overlayOf(tree, id)),
    part(() => (0, import_law_fixtures_shared.refuseLooseFiles)(tree, id)),
    part(() => refuseUnsupported(law, checkpoint))
  ]);
  if (faults.length > 0) throw new import_core_errors_shared.Refusal(faults.sort((a, b) => (0, import_core_hash_shared.byCodeUnit)(a.path ?? "", b.path ?? "")));
  const fixtures = (0, import_law_fixtures_shared.fixturesOf)(tree, id);
  return { id, checkpoint, lock: law.locks.get(id), spec, checkState, artifacts, verifier, fixtures, overlay };
}
function specOf({ path: path16, text }) {
  if (text.trim() !== "") return text;
  throw (0, import_core_errors_shared.invalid)("the spec is empty", "Write down the input, the output and the rules.", { path: path16 });
}
async function loadVerifier(store, tree, id) {
  const [path16, rival] = verifierPaths(tree, id);
  if (!path16) {
    const fix = `Write ${id}.verify.yml with cases, or a script such as ${id}.verify.sh.`;
    throw (0, import_core_errors_shared.invalid)("the contract has no verifier", fix, { path: (0, import_law_config_shared.contractPath)(id, "verify.yml") });
  }
  if (rival) throw (0, import_core_errors_shared.invalid)(`the contract has a second verifier, beside ${path16}`, "Keep exactly one.", { path: rival });
  if (!isBlackBox(path16)) return parseScript(path16, await (0, import_law_source_shared.readBytes)(store, tree, path16));
  return { kind: "black-box", path: path16, cases: (0, import_law_black_box_shared.parseBlackBox)(await (0, import_law_source_shared.readSource)(store, tree, path16)) };
}
function overlayOf(tree, id) {
  const folder = (0, import_law_config_shared.contractPath)(id, "files");
  const overlay = tree.inside(folder);
  const intruder = [...overlay.keys()].find((path16) => path16.split("/", 1)[0] === import_law_config_shared.LAW_DIR);
  if (intruder === void 0) return overlay;
  throw (0, import_core_errors_shared.invalid)(`${id}.files/ may lay nothing over ${import_law_config_shared.LAW_DIR}`, "Move the file.", { path: `${folder}/${intruder}` });
}
function refuseUnsupported({ tree, configPath }, { id, modelJudged, line }) {
  const fix = "Use a black-box or script verifier alone.";
  if (modelJudged) throw (0, import_core_errors_shared.invalid)("this Gavel has no judge panel", fix, { path: configPath, line });
  const path16 = [(0, import_law_config_shared.contractPath)(id, "rubric.yml"), (0, import_law_config_shared.contractPath)(id, "sealed.age")].find((file) => tree.has(file));
  if (path16) throw (0, import_core_errors_shared.invalid)("this Gavel cannot run this part of a contract", fix, { path: path16 });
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
    }).then(
      run2.bind(void 0, function_, resolve, arguments_)
    );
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
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        queue.clear();
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}
var FOLDER_MODE = 493;
var FULL_BYTES = 1024 * 1024;
function locate(root, path16) {
  const whole = path16 ? `${root}/${path16}` : root;
  return /[\udc80-\udcff]/.test(whole) ? (0, import_git_tree_shared.encodePath)(whole) : whole;
}
function childrenOf(root, folder) {
  const prefix = folder ? `${folder}/` : "";
  const names = import_node_fs2.default.readdirSync(locate(root, folder));
  if (!names.some((name) => name.includes("\uFFFD"))) return names.map((name) => prefix + name);
  const start2 = (0, import_git_tree_shared.encodePath)(prefix);
  return import_node_fs2.default.readdirSync(locate(root, folder), "buffer").map((name) => (0, import_git_tree_shared.decodePath)(Buffer.concat([start2, name])));
}
function makeFolder(folder) {
  import_node_fs2.default.mkdirSync(folder);
  import_node_fs2.default.chmodSync(folder, FOLDER_MODE);
}
function reclaimFolder(folder) {
  const stat = import_node_fs2.default.lstatSync(folder, { throwIfNoEntry: false });
  if (stat?.isDirectory()) {
    if ((stat.mode & 4095) !== FOLDER_MODE) import_node_fs2.default.chmodSync(folder, FOLDER_MODE);
    return;
  }
  if (stat) import_node_fs2.default.unlinkSync(folder);
  makeFolder(folder);
}
function remove(target) {
  const stat = import_node_fs2.default.lstatSync(target, { throwIfNoEntry: false });
  if (stat?.isDirectory()) (0, import_core_scratch_shared.removeTree)(target);
  else if (stat) import_node_fs2.default.unlinkSync(target);
}
function isDiskFull(folder) {
  try {
    const { bavail, bfree, bsize, blocks, files, ffree } = import_node_fs2.default.statfsSync(folder);
    const free = process.getuid?.() === 0 ? bfree : bavail;
    return blocks > 0 && free * bsize < FULL_BYTES || files > 0 && ffree === 0;
  } catch (thrown) {
    if ((0, import_core_errors_shared.systemCode)(thrown) === "ENOSYS") return false;
    throw thrown;
  }
}
var isFolder = (source) => source !== void 0 && "kind" in source && source.kind === "folder";
function sameSource(a, b) {
  if (a === b) return true;
  if (!b) return false;
  if ("oid" in a) return "oid" in b && a.oid === b.oid && a.mode === b.mode;
  return JSON.stringify(a) === JSON.stringify(b);
}
function parentsOf(path16) {
  const parents = [];
  for (let end = path16.indexOf("/"); end >= 0; end = path16.indexOf("/", end + 1)) parents.push(path16.slice(0, end));
  return parents;
}
function foldersOf(listing) {
  const folders = /* @__PURE__ */ new Set();
  for (const [path16, source] of listing) {
    if (isFolder(source)) folders.add(path16);
    if (!folders.has(path16.slice(0, path16.lastIndexOf("/") + 1).slice(0, -1))) {
      for (const parent of parentsOf(path16)) folders.add(parent);
    }
  }
  return folders;
}
function layered(upper, lower) {
  if (upper.size === 0) return lower;
  if (lower.size === 0) return upper;
  const folders = foldersOf(upper);
  const hides = (path16) => upper.has(path16) && !folders.has(path16);
  const all = new Map(upper);
  for (const [path16, source] of lower) {
    if (!upper.has(path16) && !folders.has(path16) && !parentsOf(path16).some(hides)) all.set(path16, source);
  }
  return all;
}
var CHUNK = 1024 * 1024;
var buffer;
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
  buffer ??= Buffer.allocUnsafe(CHUNK);
  for (let start2 = 0; ; start2 += CHUNK - needle.length + 1) {
    const chunk = buffer.subarray(0, import_node_fs5.default.readSync(fd, buffer, 0, CHUNK, start2));
    for (let at = chunk.indexOf(needle); at >= 0; at = chunk.indexOf(needle, at + needle.length)) yield start2 + at;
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
  for (let start2 = 0; start2 < files.length; start2 += BATCH) {
    to.signal.throwIfAborted();
    await (0, import_core_async_shared.allOf)(files.slice(start2, start2 + BATCH).map(([path16, source]) => create(to, path16, source, folders)));
  }
}
function replaceFiles(to, files) {
  const folders = /* @__PURE__ */ new Set();
  reclaimFolder(to.root);
  for (const path16 of files.keys()) {
    refuseOnWindows(path16);
    for (const parent of parentsOf(path16)) {
      if (!folders.has(parent)) reclaimFolder(locate(to.root, parent));
      folders.add(parent);
    }
    remove(locate(to.root, path16));
  }
  return createFiles(to, [...files], folders);
}
async function create(to, path16, source, folders) {
  refuseOnWindows(path16);
  try {
    for (const folder of isFolder(source) ? [...parentsOf(path16), path16] : parentsOf(path16)) {
      if (!folders.has(folder)) makeFolder(locate(to.root, folder));
      folders.add(folder);
    }
    const file = locate(to.root, path16);
    if ("kind" in source) copy(source, file, to.move);
    else if (source.mode === import_git_tree_shared.MODE.link) link(await to.store.read(source.oid), file);
    else await writeBlob(to.store, source, file);
  } catch (thrown) {
    throw explained(thrown, path16);
  }
}
async function writeBlob(store, { mode, oid }, file) {
  const permissions = mode === import_git_tree_shared.MODE.executable ? 493 : 420;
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
  if (source.kind === "link")
    link((0, import_git_tree_shared.encodePath)(move ? source.target.replace(move.from, () => move.to) : source.target), file);
  if (source.kind !== "file") return;
  import_node_fs4.default.copyFileSync((0, import_git_tree_shared.encodePath)(source.from), file, import_node_fs4.default.constants.COPYFILE_EXCL | import_node_fs4.default.constants.COPYFILE_FICLONE);
  if (move && source.namesOrigin) relocateFile(file, move);
  import_node_fs4.default.chmodSync(file, source.mode);
  if (source.modifiedMs !== void 0) import_node_fs4.default.utimesSync(file, source.modifiedMs / 1e3, source.modifiedMs / 1e3);
}
function link(target, file) {
  try {
    import_node_fs4.default.symlinkSync(process.platform === "win32" ? target.toString() : target, file);
  } catch (thrown) {
    if (process.platform !== "win32" || (0, import_core_errors_shared.systemCode)(thrown) !== "EPERM") throw thrown;
    if (/^[a-z]:/i.test(target.toString())) import_node_fs4.default.symlinkSync(target.toString(), file, "junction");
    else import_node_fs4.default.writeFileSync(file, target, { flag: "wx" });
  }
}
function refuseOnWindows(path16) {
  if (process.platform !== "win32" || !NOT_ON_WINDOWS.test(path16)) return;
  throw (0, import_core_errors_shared.environment)(`Windows cannot hold a file named ${path16}`, "Rename it, or run Gavel on Linux.", { path: path16 });
}
function explained(thrown, path16) {
  const code = (0, import_core_errors_shared.systemCode)(thrown) ?? thrown.code;
  if (code === "EEXIST") {
    const message = `${path16} collides with another path of the tree on this file system`;
    return (0, import_core_errors_shared.environment)(message, "Rename one of them: names may not differ only in case or accents.", { path: path16 });
  }
  if (["ENAMETOOLONG", "EILSEQ", "EINVAL", "ENOENT", "ERR_INVALID_ARG_VALUE"].includes(code ?? "")) {
    const message = `this file system cannot hold ${path16}: ${(0, import_core_errors_shared.messageOf)(thrown).split(",")[0]}`;
    return (0, import_core_errors_shared.environment)(message, "Rename or remove it; if it is a link, check its target.", { path: path16 });
  }
  return thrown;
}
var Mirror = class {
  #to;
  #readOnly;
  #stamps = /* @__PURE__ */ new Map();
  /** `readOnly` says that no run can write to the folder, so that its files need no look. */
  constructor(to, { readOnly = false } = {}) {
    this.#to = to;
    this.#readOnly = readOnly;
  }
  async sync(listing, move) {
    const { root } = this.#to;
    const old = this.#stamps;
    this.#stamps = /* @__PURE__ */ new Map();
    const wanted = foldersOf(listing);
    const folders = /* @__PURE__ */ new Set();
    const sweep = (folder) => {
      reclaimFolder(locate(root, folder));
      folders.add(folder);
      for (const path16 of childrenOf(root, folder)) {
        const stamp = old.get(path16);
        if (wanted.has(path16)) sweep(path16);
        else if (stamp && this.#isCurrent(path16, stamp, listing)) this.#stamps.set(path16, stamp);
        else remove(locate(root, path16));
      }
    };
    sweep("");
    const missing = [];
    for (const file of listing) if (!this.#stamps.has(file[0])) missing.push(file);
    await createFiles({ ...this.#to, move }, missing, folders);
    if (this.#readOnly) for (const [path16, source] of missing) this.#stamps.set(path16, { source });
    else this.#stamp(missing);
  }
  /** Makes the next `sync` write every file anew. */
  forget() {
    this.#stamps.clear();
  }
  #isCurrent(path16, stamp, listing) {
    if (!sameSource(stamp.source, listing.get(path16))) return false;
    if (this.#readOnly) return true;
    const { ctimeMs, ino } = import_node_fs3.default.lstatSync(locate(this.#to.root, path16));
    return ctimeMs === stamp.changedMs && ino === stamp.inode;
  }
  #stamp(written) {
    const { root } = this.#to;
    import_node_fs3.default.utimesSync(root, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    const now = import_node_fs3.default.lstatSync(root).ctimeMs;
    for (const [path16, source] of written) {
      if (isFolder(source)) continue;
      const { ctimeMs, ino } = import_node_fs3.default.lstatSync(locate(root, path16));
      if (ctimeMs < now) this.#stamps.set(path16, { source, changedMs: ctimeMs, inode: ino });
    }
  }
};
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
    const next = import_node_path3.posix.join(reached, part);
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
      return import_node_fs7.default.lstatSync(outside).isSymbolicLink() ? { target: import_node_fs7.default.readlinkSync(outside) } : { outside };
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
function findProgram(program, search) {
  const { cwd, env, platform = process.platform, isProgram = isExecutable } = search;
  const windows = platform === "win32";
  const paths = windows ? import_node_path4.default.win32 : import_node_path4.default.posix;
  const folders = (windows ? /[\\/]/ : /\//).test(program) ? [cwd] : ((windows ? variable(env, "PATH") : env.PATH) ?? "").split(paths.delimiter).filter(Boolean);
  const names = windows ? windowsNames(program) : [program];
  return folders.flatMap((folder) => names.map((name) => paths.resolve(cwd, windows ? folder.replaceAll('"', "") : folder, name))).find((file) => isProgram(file));
}
function variable(env, name) {
  return env[name] ?? Object.entries(env).find(([other]) => other.toUpperCase() === name.toUpperCase())?.[1];
}
function isExecutable(file) {
  try {
    if (!import_node_fs8.default.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    import_node_fs8.default.accessSync(file, import_node_fs8.default.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
function windowsNames(program) {
  const extensions = [".com", ".exe", ".bat", ".cmd"];
  if (extensions.includes(import_node_path4.default.win32.extname(program).toLowerCase())) return [program];
  return extensions.map((extension) => program + extension);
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
    if (this.#total <= this.#keep)
      return { text: Buffer.concat([...this.#head, ...this.#tail]).toString(), cut: false };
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
var O_PATH = 2097152;
var O_CLOEXEC = 524288;
var BATCH2 = 8;
var idle = [];
var available = process.platform === "linux";
var covers;
function openPipe(scratch) {
  if (available && idle.length === 0) makeFifos(scratch);
  const handle = idle.pop();
  if (handle === void 0) return void 0;
  const fifo = `/proc/self/fd/${handle}`;
  import_node_fs10.default.chmodSync(fifo, 384);
  const readEnd = import_node_fs10.default.openSync(fifo, import_node_fs10.default.constants.O_RDONLY | import_node_fs10.default.constants.O_NONBLOCK);
  const writeEnd = import_node_fs10.default.openSync(fifo, import_node_fs10.default.constants.O_WRONLY);
  const reader = new import_node_net.default.Socket({ fd: readEnd, readable: true, writable: false });
  const recycle = () => reader.readableEnded ? idle.push(handle) : import_node_fs10.default.closeSync(handle);
  const release = () => reader.closed ? recycle() : reader.on("close", recycle);
  return { writeEnd, reader, name: import_node_fs10.default.readlinkSync(fifo), release };
}
function namelessFile(scratch, content, flags = "r") {
  const file = import_node_path5.default.join(scratch, `gavel-${(0, import_node_crypto2.randomUUID)()}`);
  try {
    import_node_fs10.default.writeFileSync(file, content, { flag: "wx", mode: 384 });
    return import_node_fs10.default.openSync(file, flags);
  } finally {
    import_node_fs10.default.rmSync(file, { force: true });
  }
}
function coverInherited(first) {
  if (!covers) {
    const open = available && import_node_fs10.default.existsSync("/proc/self/fd") ? import_node_fs10.default.readdirSync("/proc/self/fd").map(Number) : [];
    const inherited = open.filter((fd) => fd > 2 && survivesExec(fd));
    const cover = (fd) => inherited.includes(fd) ? import_node_fs10.default.openSync("/dev/null", "r") : "ignore";
    covers = Array.from({ length: Math.max(0, ...inherited) + 1 }, (_, fd) => cover(fd));
  }
  return covers.slice(first);
}
function survivesExec(fd) {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(import_node_fs10.default.readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"))?.[1] ?? "0";
    return !(Number.parseInt(flags, 8) & O_CLOEXEC);
  } catch {
    return false;
  }
}
function makeFifos(scratch) {
  const fifos = Array.from({ length: BATCH2 }, () => import_node_path5.default.join(scratch, `gavel-${(0, import_node_crypto2.randomUUID)()}`));
  const env = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };
  try {
    available = import_node_fs10.default.existsSync("/proc/self/fd");
    const made = available && (0, import_node_child_process2.spawnSync)("mkfifo", ["-m", "600", ...fifos], { env, stdio: "ignore" }).status === 0;
    if (made) idle.push(...fifos.map((fifo) => import_node_fs10.default.openSync(fifo, O_PATH)));
  } finally {
    for (const fifo of fifos) import_node_fs10.default.rmSync(fifo, { force: true });
  }
}
var MARKER = "GAVEL_LINEAGE";
var PATIENCE_MS = 2e3;
var WRAP_MS = 500;
async function endFamily(family) {
  const deadline = performance.now() + PATIENCE_MS;
  for (let killed = killFamily(family); killed.length > 0 && performance.now() < deadline; ) {
    await untilGone(killed);
    killed = killFamily(family);
  }
}
function killFamily(family) {
  if (process.platform === "win32") {
    const taskkill = import_node_path6.default.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    if (!family.leaderExited) (0, import_node_child_process3.spawnSync)(taskkill, ["/pid", `${family.leader}`, "/t", "/f"], { windowsHide: true });
    return [];
  }
  const members = process.platform === "linux" ? membersOf(family) : [];
  if (process.platform !== "linux" && !family.leaderExited) descendantsByPs(family.leader).forEach(kill);
  kill(-family.leader);
  return members.filter(kill);
}
function descendantsByPs(leader) {
  const { stdout } = (0, import_node_child_process3.spawnSync)("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8", env: {} });
  const rows = [...(stdout ?? "").matchAll(/(\d+) +(\d+)/g)];
  return withDescendants(
    [leader],
    rows.map(([, pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }))
  );
}
async function untilGone(pids) {
  const deadline = performance.now() + PATIENCE_MS;
  while (pids.some(describe) && performance.now() < deadline) await (0, import_promises.setTimeout)(1);
}
function membersOf(family) {
  const others = candidates(family).flatMap((pid) => describe(pid) ?? []);
  return withDescendants(
    others.filter((other) => belongs(other, family)).map(({ pid }) => pid),
    others
  );
}
function withDescendants(pids, others) {
  const members = new Set(pids);
  for (const member of members) for (const { pid, parent } of others) if (parent === member) members.add(pid);
  return [...members];
}
function candidates({ leader, startedAt }) {
  const pids = (attempt(() => import_node_fs11.default.readdirSync("/proc")) ?? []).map(Number).filter((pid) => pid && pid !== process.pid);
  const newest = Number(read("/proc/sys/kernel/ns_last_pid"));
  const inOrder = performance.now() - startedAt < WRAP_MS && newest >= leader;
  return inOrder ? pids.filter((pid) => pid >= leader) : pids;
}
function belongs({ pid, session }, { leader, marker, pipes }) {
  const writesToUs = (fd) => pipes.includes(attempt(() => import_node_fs11.default.readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? "");
  return session === leader || read(`/proc/${pid}/environ`).includes(marker) || writesToUs(1) || writesToUs(2);
}
function describe(pid) {
  const stat = read(`/proc/${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [state, parent, , session] = fields;
  const ended = !state || state === "X" || state === "Z" && Number(fields[17]) <= 1;
  return ended ? void 0 : { pid, parent: Number(parent), session: Number(session) };
}
var kill = (pid) => attempt(() => process.kill(pid, "SIGKILL")) ?? false;
var read = (file) => attempt(() => import_node_fs11.default.readFileSync(file, "utf8")) ?? "";
function attempt(call) {
  try {
    return call();
  } catch {
    return void 0;
  }
}
function findGitBash(search) {
  const { env, isProgram = isExecutable } = search;
  const git = findProgram("git", { ...search, platform: "win32" });
  const below2 = (name, folder) => {
    const parent = variable(env, name);
    return parent ? [import_node_path7.win32.join(parent, folder)] : [];
  };
  const bash = [
    ...git ? [import_node_path7.win32.join(git, "../.."), import_node_path7.win32.join(git, "../../..")] : [],
    ...below2("ProgramFiles", "Git"),
    ...below2("ProgramFiles(x86)", "Git"),
    ...below2("LOCALAPPDATA", "Programs/Git")
  ].map((root) => import_node_path7.win32.join(root, "bin/bash.exe")).find((file) => isProgram(file));
  if (!bash) throw (0, import_core_errors_shared.environment)("cannot find Git Bash", "Install Git for Windows, and put its git.exe on PATH.");
  return bash;
}
function windowsLaunch([program = "", ...args], search) {
  const file = findWindowsProgram(program, search);
  if (!file) return void 0;
  if (/bash\.exe$/i.test(file)) return { file, args: args.map(quote), verbatim: true };
  if (!/\.(cmd|bat)$/i.test(file)) return { file, args };
  if (args.some((arg) => /[\r\n]/.test(arg))) {
    throw (0, import_core_errors_shared.environment)(`${file} cannot take an argument with a line break`, "Give that text on standard input.");
  }
  const line = [escapeForCmd(file), ...args.map((arg) => escapeForCmd(escapeForCmd(quote(arg))))].join(" ");
  const shell = variable(search.env, "ComSpec") ?? "cmd.exe";
  return { file: shell, args: ["/d", "/s", "/c", `"${line}"`], verbatim: true };
}
function findWindowsProgram(program, search) {
  const find = (name2) => findProgram(name2, { ...search, platform: "win32" });
  const name = program.replace(/^\/(usr\/)?bin\//, "");
  if (name === "sh" || name === "bash") return findGitBash(search);
  return find(name) ?? (name === "python3" ? find("python") : void 0);
}
var quote = (arg) => `"${arg.replace(/(\\*)("|$)/g, (_, slashes, end) => slashes + slashes + (end && '\\"'))}"`;
var escapeForCmd = (text) => text.replace(/[ !"%&(),;<=>^|]/g, "^$&");
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var DRAIN_MS = 1e3;
var CANNOT_START = {
  ENOENT: [127, "not found"],
  ENOTDIR: [127, "not found"],
  ELOOP: [127, "not found"],
  EACCES: [126, "permission denied"],
  ENOEXEC: [126, "not a program"]
};
var running = /* @__PURE__ */ new Set();
process.on("exit", () => running.forEach(killFamily));
async function run(command, options) {
  options.signal?.throwIfAborted();
  let started;
  try {
    started = await start(command, options);
  } catch (thrown) {
    return unstarted(command, thrown);
  }
  running.add(started.family);
  try {
    return await watch(started, command, options.signal);
  } finally {
    running.delete(started.family);
    for (const pipe of started.pipes) pipe.release();
  }
}
async function start(command, options) {
  const { cwd, scratch = import_node_os.default.tmpdir(), descriptors = [] } = options;
  const marker = (0, import_node_crypto.randomUUID)();
  const env = { ...options.env, ...command.env, [MARKER]: `${process.env[MARKER] ?? ""} ${marker}`.trim() };
  const { file, args, verbatim } = launchOf(command.argv, cwd, env);
  const further = [...descriptors, ...coverInherited(3 + descriptors.length)];
  const stdin = command.stdin ? namelessFile(scratch, command.stdin) : void 0;
  const [out, err] = [openPipe(scratch), openPipe(scratch)];
  const pipes = [out, err].filter((pipe) => pipe !== void 0);
  try {
    const child = (0, import_node_child_process.spawn)(file, args, {
      cwd,
      env,
      stdio: [stdin ?? "ignore", out?.writeEnd ?? "pipe", err?.writeEnd ?? "pipe", ...further],
      detached: process.platform !== "win32",
      windowsHide: true,
      windowsVerbatimArguments: verbatim,
      argv0: verbatim ? `"${file}"` : void 0
    });
    if (!child.pid) throw (await (0, import_node_events.once)(child, "error"))[0];
    const names = pipes.map(({ name }) => name);
    return {
      child,
      pipes,
      family: { leader: child.pid, leaderExited: false, marker, pipes: names, startedAt: performance.now() },
      streams: { stdout: out?.reader ?? child.stdout, stderr: err?.reader ?? child.stderr }
    };
  } catch (thrown) {
    for (const pipe of pipes) pipe.release();
    throw thrown;
  } finally {
    for (const fd of [stdin, out?.writeEnd, err?.writeEnd]) if (fd !== void 0) import_node_fs9.default.closeSync(fd);
  }
}
function launchOf(argv, cwd, env) {
  refuseNul([...argv, ...Object.entries(env).flat()]);
  const [file = "", ...args] = argv;
  return process.platform === "win32" && windowsLaunch(argv, { cwd, env }) || { file, args };
}
function refuseNul(words) {
  if (!words.some((word) => word?.includes("\0"))) return;
  throw (0, import_core_errors_shared.environment)("a command's argument or variable holds a NUL character", "Give such data on standard input.");
}
async function watch({ child, family, streams }, command, signal) {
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
      family.leaderExited = true;
      resolve();
    });
  });
  if (signal?.aborted) stop();
  if (signal) (0, import_node_events.setMaxListeners)(0, signal);
  signal?.addEventListener("abort", stop);
  await within(command.timeoutSeconds * 1e3, Promise.race([exited, stopped]));
  signal?.removeEventListener("abort", stop);
  const timedOut = !family.leaderExited;
  const durationMs = Math.round(performance.now() - family.startedAt);
  await endFamily(family);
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
  const code = (0, import_core_errors_shared.systemCode)(thrown) ?? "";
  if (code === "E2BIG") {
    throw (0, import_core_errors_shared.environment)(`the arguments of ${argv[0]} are too long for this system`, "Give long text on standard input.");
  }
  const known = thrown.syscall?.startsWith("spawn") && CANNOT_START[code];
  if (!known) throw thrown;
  const stderr = { text: `${argv[0]}: ${known[1]}
`, cut: false };
  return { exitCode: known[0], timedOut: false, durationMs: 0, stdout: { text: "", cut: false }, stderr };
}
var CONFINEMENT = [
  ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
  ...["--cap-drop", "ALL", "--die-with-parent", "--new-session", "--hostname", "localhost", "--clearenv"],
  ...["--proc", "/proc", "--dev", "/dev"]
];
var FOR_ROOT = ["--ro-bind", "/proc/sys", "/proc/sys", "--disable-userns"];
async function runSandboxed(sandbox, cell, command) {
  const { ending, started } = await trySandboxed(sandbox, cell, command);
  if (started) return ending;
  const unstartable = /^bwrap: execvp (.*)$/s.exec(ending.stderr.text)?.[1];
  if (unstartable === void 0) throw sandboxFailed(ending);
  const exitCode = /No such file|Not a directory|Too many levels/.test(unstartable) ? 127 : 126;
  return { ...ending, exitCode, stderr: { text: unstartable, cut: false } };
}
async function trySandboxed(sandbox, cell, command) {
  const { scratch, signal } = cell;
  const { launcher, rootArguments } = mountRoot(sandbox, cell);
  const options = [
    ...CONFINEMENT,
    ...process.getuid?.() === 0 ? FOR_ROOT : [],
    ...cell.network ? [] : ["--unshare-net"],
    ...["--uid", `${process.getuid?.()}`, "--gid", `${process.getgid?.()}`],
    ...rootArguments,
    ...mountArguments(cell.mounts),
    ...["--chdir", cell.root, "--json-status-fd", "4"],
    ...Object.entries({ ...cell.env, ...command.env }).flatMap((variable2) => ["--setenv", ...variable2])
  ];
  refuseNul(options);
  const descriptors = [];
  try {
    descriptors.push(namelessFile(scratch, `${options.join("\0")}\0`));
    const statusFile = namelessFile(scratch, "", "r+");
    descriptors.push(statusFile);
    const argv = [...launcher, sandbox.bwrap, "--args", "3", "--", ...command.argv];
    const outer = { cwd: scratch, env: { PATH: sandbox.path }, signal, scratch, descriptors };
    const ending = await run({ ...command, argv, env: {} }, outer).finally(() => untilEmpty(statusFile));
    return { ending, started: ending.timedOut || readStatus(statusFile).includes('"exit-code"') };
  } finally {
    for (const fd of descriptors) import_node_fs12.default.closeSync(fd);
  }
}
function mountRoot({ overlays }, cell) {
  const { root, writable, lower, scratch } = cell;
  if (lower.length === 0) return { launcher: [], rootArguments: ["--bind", writable, root] };
  const work = import_node_path8.default.join(scratch, "overlay");
  (0, import_core_scratch_shared.removeTree)(work);
  import_node_fs12.default.mkdirSync(work);
  if (overlays === "bubblewrap") {
    const sources = lower.toReversed().flatMap((layer) => ["--overlay-src", layer]);
    return { launcher: [], rootArguments: [...sources, "--overlay", writable, work, root] };
  }
  const near = (folder) => import_node_path8.default.relative(scratch, folder);
  const options = `userxattr,volatile,lowerdir=${lower.map(near).join(":")},upperdir=${near(writable)},workdir=overlay`;
  const script = 'mount -n -t overlay -o "$0" overlay overlay && exec "$@"';
  return {
    launcher: ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, options],
    rootArguments: ["--bind", work, root]
  };
}
function untilEmpty(statusFile) {
  const first = /"child-pid": *(\d+)/.exec(readStatus(statusFile))?.[1];
  return untilGone(first ? [Number(first)] : []);
}
function readStatus(fd) {
  const buffer2 = Buffer.alloc(4096);
  return buffer2.toString("utf8", 0, import_node_fs12.default.readSync(fd, buffer2, 0, buffer2.length, 0));
}
function sandboxFailed({ stderr, exitCode }) {
  const reason = (0, import_core_text_shared.bothEnds)(stderr.text.trim(), 1e3) || `bubblewrap ended with status ${exitCode}`;
  return (0, import_core_errors_shared.environment)(`the sandbox failed
${reason}`, "Mend what it reports and run again, or use `--sandbox off`.");
}
var USED_IN_PLACE = {
  GOMODCACHE: "go",
  COREPACK_HOME: "corepack",
  YARN_GLOBAL_FOLDER: "yarn-berry",
  UV_PYTHON_INSTALL_DIR: "uv-python",
  PLAYWRIGHT_BROWSERS_PATH: "playwright"
};
var COPIED_FROM = { npm_config_cache: "npm", PIP_CACHE_DIR: "pip", UV_CACHE_DIR: "uv" };
var CARGO = { ".cargo/registry": "cargo-registry", ".cargo/git": "cargo-git" };
var YARN = { ".cache/yarn": "yarn", "Library/Caches/Yarn": "yarn" };
var CARGO_LOCKS = { ".cargo/.package-cache": "cargo.lock", ".cargo/.package-cache-mutate": "cargo-mutate.lock" };
var PROXY = /^((https?|all|no)_proxy|npm_config_(https_|no)?proxy)$/i;
var CERTIFICATES = /^(SSL_CERT_(FILE|DIR)|NIX_SSL_CERT_FILE|NODE_EXTRA_CA_CERTS|(CURL|REQUESTS)_CA_BUNDLE|(GIT_SSL|CARGO_HTTP)_CAINFO|PIP_CERT|npm_config_cafile)$/i;
var MIRROR = /^((npm_config|YARN|COREPACK_NPM)_REGISTRY|YARN_NPM_REGISTRY_SERVER|COREPACK_INTEGRITY_KEYS|(PIP|UV)_((EXTRA_)?INDEX_URL|FIND_LINKS|TRUSTED_HOST)|UV_(DEFAULT_)?INDEX|GO(PROXY|SUMDB|PRIVATE|NOPROXY|NOSUMDB)|CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER)$/i;
function openCache(env, scratch) {
  const usual = env.HOME && import_node_path9.default.join(env.HOME, process.platform === "darwin" ? "Library/Caches" : ".cache");
  const parent = [env.XDG_CACHE_HOME, env.LOCALAPPDATA, usual].find((folder) => folder && import_node_path9.default.isAbsolute(folder));
  try {
    return makeCache(import_node_path9.default.join(parent ?? scratch, "gavel", "downloads"));
  } catch {
    return makeCache(import_node_path9.default.join(scratch, "downloads"));
  }
}
function verifierDownloads(cache) {
  return { variables: below(cache, USED_IN_PLACE), homeLinks: below(cache, CARGO) };
}
function setupDownloads(cache, command, env) {
  const pnpm = { pnpm_config_store_dir: "pnpm", .../\bpnpm\b/.test(command) && { npm_config_store_dir: "pnpm" } };
  return {
    variables: { ...networkVariables(env), ...below(cache, { ...USED_IN_PLACE, ...COPIED_FROM, ...pnpm }) },
    homeLinks: below(cache, { ...CARGO, ...YARN, ...process.platform !== "win32" && CARGO_LOCKS })
  };
}
function networkFiles(env) {
  const named = Object.values(networkVariables(env)).flatMap((value) => value.replaceAll("file://", "").split(/[ :]/));
  return named.filter((file) => /^\/[^/]/.test(file));
}
function networkVariables(env) {
  const wanted = Object.entries(env).filter(([name]) => [PROXY, CERTIFICATES, MIRROR].some((kind) => kind.test(name)));
  return Object.fromEntries(
    wanted.flatMap(
      ([name, value]) => value === void 0 ? [] : [[name, value.replace(/(:\/\/|^)[^/\s]*@/g, "$1")]]
    )
  );
}
function makeCache(cache) {
  import_node_fs13.default.mkdirSync(cache, { recursive: true, mode: 448 });
  import_node_fs13.default.accessSync(cache, import_node_fs13.default.constants.W_OK);
  const there = import_node_fs13.default.readdirSync(cache);
  for (const name of Object.values({ ...CARGO, ...YARN })) {
    if (!there.includes(name)) import_node_fs13.default.mkdirSync(import_node_path9.default.join(cache, name), { recursive: true });
  }
  return import_node_fs13.default.realpathSync.native(cache);
}
var below = (cache, names) => Object.fromEntries(Object.entries(names).map(([key, name]) => [key, import_node_path9.default.join(cache, name)]));
var NEVER = /^(GAVEL_\w*KEY|INPUT_.*|ACTIONS_.*|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
var WINDOWS_SYSTEM = /^(System(Root|Drive)|windir|ComSpec|PATHEXT|OS|(Common)?Program(Files.*|W6432|Data)|PROCESSOR_\w+|NUMBER_OF_PROCESSORS)$/i;
function coldEnvironment(host, { root, home, tmp }, settings, extra = {}) {
  const windows = host.platform === "win32";
  const paths = windows ? import_node_path10.default.win32 : import_node_path10.default.posix;
  const spelled = (name) => windows ? name.toUpperCase() : name;
  const inherited = (wanted) => Object.fromEntries(Object.entries(host.env).filter(([name]) => wanted(name) && !NEVER.test(name)));
  const passed = new Set(settings.pass.map(spelled));
  const all = {
    TZ: "UTC",
    LANG: host.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    USER: "gavel",
    LOGNAME: "gavel",
    ...windows && { ...inherited((name) => WINDOWS_SYSTEM.test(name)), PYTHONUTF8: "1" },
    ...host.toolchains.variables,
    ...extra,
    ...inherited((name) => passed.has(spelled(name))),
    PATH: host.toolchains.path.join(paths.delimiter),
    HOME: home,
    TMPDIR: tmp,
    PWD: root,
    GIT_CEILING_DIRECTORIES: paths.dirname(root),
    ...windows && { USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TEMP: tmp, TMP: tmp },
    ...settings.set
  };
  const env = {};
  for (const [name, value] of Object.entries(all)) if (value !== void 0) env[spelled(name)] = value;
  const first = settings.path.map((folder) => paths.join(root, folder));
  return { ...env, PATH: [...first, env.PATH].filter(Boolean).join(paths.delimiter) };
}
var INSIDE = "/gavel";
var newRoomDir = ({ scratch }) => import_node_fs6.default.mkdtempSync(import_node_path2.default.join(scratch, "r"));
var workOf = (dir) => import_node_path2.default.join(dir, "work");
function clearRoom(dir) {
  reclaimFolder(dir);
  for (const name of childrenOf(dir, "")) if (name !== "work") remove(locate(dir, name));
}
function enterRoom(machine, room, settings, purpose) {
  const { sandbox, signal, scratch } = machine;
  const seen = (name) => import_node_path2.default.join(sandbox ? INSIDE : room.dir, name);
  const root = seen("work");
  const downloads = downloadsFor(machine, settings, purpose);
  furnish(room.dir, machine.toolchains.homeFiles, downloads.homeLinks);
  const places = { root, home: seen("home"), tmp: seen("tmp") };
  const env = coldEnvironment(machine, places, settings.env, downloads.variables);
  const runner = sandbox ? confined(machine, sandbox, room, { env, settings, purpose }) : {
    run: (command) => run(command, { cwd: root, env, signal, scratch }),
    hasProgram: (program) => (machine.platform === "win32" ? findWindowsProgram : findProgram)(program, { cwd: root, env }) !== void 0
  };
  return {
    root,
    outbox: { inside: seen("outbox"), outside: import_node_path2.default.join(room.dir, "outbox") },
    hasProgram: runner.hasProgram,
    run: (command) => unlessDiskFull(runner.run(command), machine)
  };
}
function confined(machine, sandbox, { dir, lower }, use) {
  const { env, settings, purpose } = use;
  const network = purpose === "setup" || settings.network;
  const view = machine.view(purpose === "setup" ? "setup" : network ? "online" : "offline");
  const own = (name, at = `${INSIDE}/${name}`) => ({ kind: "write", at, from: import_node_path2.default.join(dir, name) });
  const tmp = view.some(({ at }) => at.startsWith("/tmp/")) ? { kind: "memory", at: "/tmp" } : own("tmp", "/tmp");
  const mounts = [tmp, { kind: "memory", at: "/var/tmp" }, ...view, own("home"), own("tmp"), own("outbox")];
  if (settings.setup) {
    mounts.push({ kind: purpose === "setup" ? "write" : "read", at: `${INSIDE}/cache`, from: machine.cache() });
  }
  const root = `${INSIDE}/work`;
  const cell = { mounts, root, writable: workOf(dir), lower, scratch: dir, env, network, signal: machine.signal };
  const layers = [cell.writable, ...lower].reverse().map((from) => ({ kind: "read", at: root, from }));
  const isProgram = (file) => isExecutable(outsidePath(file, [...mounts, ...layers]) ?? "");
  return {
    run(command) {
      reclaimFolder(cell.writable);
      return runSandboxed(sandbox, cell, command);
    },
    hasProgram: (program) => findProgram(program, { cwd: root, env, isProgram }) !== void 0
  };
}
function downloadsFor(machine, { setup }, purpose) {
  if (!setup) return { variables: {}, homeLinks: {} };
  const cache = machine.sandbox ? `${INSIDE}/cache` : machine.cache();
  return purpose === "setup" ? setupDownloads(cache, setup.run, machine.env) : verifierDownloads(cache);
}
function furnish(dir, files, links) {
  for (const name of ["home", "tmp", "outbox"]) makeFolder(import_node_path2.default.join(dir, name));
  const inHome = (name) => {
    const file = import_node_path2.default.join(dir, "home", name);
    import_node_fs6.default.mkdirSync(import_node_path2.default.dirname(file), { recursive: true });
    return file;
  };
  for (const [name, content] of Object.entries(files)) import_node_fs6.default.writeFileSync(inHome(name), content);
  for (const [name, target] of Object.entries(links)) import_node_fs6.default.symlinkSync(target, inHome(name), "junction");
}
async function unlessDiskFull(running2, { scratch }) {
  const ending = await running2;
  if (ending.exitCode !== 0 && isDiskFull(scratch)) throw (0, import_core_errors_shared.diskFull)();
  return ending;
}
function resetCopies(machine) {
  const { store, signal } = machine;
  const idle2 = [];
  const take = (outputs) => {
    const nearest = idle2.findLastIndex((slot2) => slot2.outputs === outputs);
    const [slot] = idle2.splice(nearest, 1);
    if (slot) return slot;
    const dir = newRoomDir(machine);
    return { dir, mirror: new Mirror({ store, signal, root: workOf(dir) }), outputs };
  };
  return async ({ overlay, tracked, outputs }, body) => {
    const slot = take(outputs);
    const { dir, mirror } = slot;
    try {
      clearRoom(dir);
      if (slot.outputs !== outputs) mirror.forget();
      slot.outputs = outputs;
      const files = layered(layered(overlay, tracked), outputs?.files ?? /* @__PURE__ */ new Map());
      await mirror.sync(files, outputs && !machine.sandbox ? { from: outputs.dir, to: dir } : void 0);
      return await body({ dir, lower: [] });
    } finally {
      idle2.push(slot);
    }
  };
}
var NEAR = 50;
function layeredCopies(machine, jobs) {
  const { store, signal } = machine;
  const bases = [];
  const idleBase = (outputs) => {
    const idle2 = bases.filter((base2) => base2.users === 0);
    const old = idle2.find((base2) => base2.outputs === outputs) ?? (bases.length > jobs ? idle2[0] : void 0);
    if (old) return old;
    const dir = import_node_fs.default.mkdtempSync(import_node_path.default.join(machine.scratch, "t"));
    const base = { dir, mirror: new Mirror({ store, signal, root: dir }, { readOnly: true }), users: 0 };
    bases.push(base);
    return base;
  };
  const baseFor = ({ tracked, outputs }) => {
    for (const base2 of bases) {
      const changes = base2.tracked && base2.outputs === outputs && fewChanges(base2.tracked, tracked);
      if (changes) return { base: base2, changes };
    }
    const base = idleBase(outputs);
    if (base.outputs !== outputs) base.mirror.forget();
    const ready = base.mirror.sync(tracked).catch((thrown) => {
      base.tracked = void 0;
      throw thrown;
    });
    return { base: Object.assign(base, { tracked, outputs, ready }), changes: /* @__PURE__ */ new Map() };
  };
  return async (contents, body) => {
    const dir = newRoomDir(machine);
    const { base, changes } = baseFor(contents);
    base.users++;
    try {
      await base.ready;
      await replaceFiles({ store, signal, root: workOf(dir) }, layered(contents.overlay, changes));
      return await body({ dir, lower: [base.dir, ...contents.outputs ? [workOf(contents.outputs.dir)] : []] });
    } finally {
      base.users--;
      remove(dir);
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
var OVERLAYS = ["unshare", "bubblewrap", void 0];
var TRIAL = "rm -r folder && mkdir folder";
async function findSandbox(probe) {
  if (process.platform !== "linux") return { reason: "bubblewrap runs only on Linux" };
  const searched = probe.path.join(":");
  const bwrap = findProgram("bwrap", { cwd: "/", env: { PATH: searched } });
  if (!bwrap) return { reason: "bubblewrap is not installed" };
  let reason = "";
  for (const overlays of OVERLAYS) {
    const sandbox = { bwrap, path: `${searched}:/usr/bin:/bin`, overlays };
    const fault = await faultOf(sandbox, probe);
    if (fault === void 0) return sandbox;
    reason = `bubblewrap does not work here: ${fault}`;
  }
  return { reason };
}
function sandboxRequired(reason) {
  const fix = "On Linux, install bubblewrap 0.8 or later: `sudo apt-get install bubblewrap`. On Ubuntu 24.04 also run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. A container must allow user namespaces.";
  return (0, import_core_errors_shared.environment)(`the sandbox is required, but ${reason}`, fix);
}
async function faultOf(sandbox, { mounts, signal, ...probe }) {
  const scratch = import_node_fs15.default.mkdtempSync(import_node_path12.default.join(probe.scratch, "p"));
  const [upper, lower] = [import_node_path12.default.join(scratch, "upper"), import_node_path12.default.join(scratch, "lower")];
  import_node_fs15.default.mkdirSync(upper);
  import_node_fs15.default.mkdirSync(import_node_path12.default.join(lower, "folder"), { recursive: true });
  const layers = sandbox.overlays ? { writable: upper, lower: [lower] } : { writable: lower, lower: [] };
  const env = { PATH: sandbox.path };
  const cell = { ...layers, mounts: mounts(), root: "/probe", scratch, env, network: false, signal };
  const { ending, started } = await trySandboxed(sandbox, cell, { argv: ["sh", "-c", TRIAL], timeoutSeconds: 20 });
  if (started && ending.exitCode === 0) return void 0;
  if (ending.timedOut) return "it hangs";
  return (0, import_core_text_shared.clip)(ending.stderr.text.trim().split("\n")[0] || "it ran no command", 120);
}
var MANAGERS = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  NVM_DIR: ".nvm",
  NODENV_ROOT: ".nodenv",
  RBENV_ROOT: ".rbenv",
  GOENV_ROOT: ".goenv",
  VOLTA_HOME: ".volta",
  ASDF_DATA_DIR: ".asdf",
  MISE_DATA_DIR: ".local/share/mise",
  SDKMAN_DIR: ".sdkman"
};
var INSTALLATIONS = [
  "GOROOT",
  "JAVA_HOME",
  "DOTNET_ROOT",
  "ASDF_DIR",
  "RUNNER_TOOL_CACHE",
  "DEVELOPER_DIR",
  "SDKROOT"
];
var VERSION_CHOICE = /^(RUSTUP_TOOLCHAIN|GOTOOLCHAIN|(PY|NOD|RB|GO)ENV_VERSION|(ASDF|MISE)_[A-Z]+_VERSION)$/;
function findToolchains(env, checkouts) {
  const usable = (folder) => import_node_path13.default.isAbsolute(folder) && !checkouts.some((checkout) => isWithin(realPath(folder), checkout));
  const foldersIn = (list = "") => [...new Set(list.split(import_node_path13.default.delimiter).filter(usable))];
  const folders = foldersIn(env.PATH ?? env.Path);
  const homes = homesOf(env, folders);
  const firstFolder = (...choices) => choices.find((choice) => choice && usable(choice) && import_node_fs16.default.existsSync(choice));
  const installed = defined([
    // Rust's container images keep the two side by side, outside any home folder.
    ["RUSTUP_HOME", firstFolder(...folders.map((folder) => /^(.*)\/cargo\/bin$/.exec(folder)?.[1]?.concat("/rustup")))],
    ...Object.entries(MANAGERS).map(([name, usual]) => {
      return [name, firstFolder(env[name], ...homes.map((home) => import_node_path13.default.join(home, usual)))];
    }),
    ...INSTALLATIONS.map((name) => [name, firstFolder(env[name])])
  ]);
  const { RUNNER_TOOL_CACHE: toolCache, ...variables } = installed;
  const libraries = foldersIn(env.LD_LIBRARY_PATH).filter((folder) => toolCache && isWithin(folder, toolCache));
  const userBase = homes.map((home) => import_node_path13.default.join(home, ".local")).find((base) => folders.includes(`${base}/bin`));
  return {
    path: folders,
    variables: {
      ...variables,
      ...defined(Object.entries(env).filter(([name]) => VERSION_CHOICE.test(name))),
      ...defined([
        ["LD_LIBRARY_PATH", libraries.join(import_node_path13.default.delimiter)],
        ["PYTHONUSERBASE", userBase]
      ])
    },
    roots: [...Object.values(installed), ...userBase ? [import_node_path13.default.join(userBase, "lib")] : []],
    homeFiles: defined([
      [".tool-versions", readFirst(homes, ".tool-versions")],
      // The rest of that file may set secrets.
      [".config/mise/config.toml", readFirst(homes, ".config/mise/config.toml")?.match(TOOLS_TABLE)?.[0]]
    ]),
    homes
  };
}
function isWithin(file, folder) {
  const relative = import_node_path13.default.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${import_node_path13.default.sep}`) && !import_node_path13.default.isAbsolute(relative);
}
function realPath(file) {
  try {
    return import_node_fs16.default.realpathSync.native(file);
  } catch {
    return import_node_path13.default.resolve(file);
  }
}
var TOOLS_TABLE = /^\[tools\].*(\r?\n(?!\s*\[).*)*/m;
var defined = (variables) => Object.fromEntries(variables.filter((variable2) => Boolean(variable2[1])));
function homesOf(env, folders) {
  const hinted = folders.map(
    (folder) => /^(.+?)[\\/]\.(cargo|local|asdf|volta|nvm|sdkman|(py|nod|rb|go)env)[\\/]/.exec(folder)?.[1]
  );
  const homes = [...hinted, env.HOME, env.USERPROFILE, accountHome()];
  return [...new Set(homes.filter((home) => home !== void 0 && import_node_path13.default.isAbsolute(home)))];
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
      return import_node_fs16.default.readFileSync(import_node_path13.default.join(home, file), "utf8");
    } catch {
    }
  }
  return void 0;
}
var SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/nix/store", "/snap"],
  ...["/sys/devices/system/cpu", "/sys/kernel/mm"]
];
var PACKAGED = /^(\/usr)?\/s?bin$/;
var CREDENTIALS = ["credentials", "credentials.toml", ".npmrc", ".netrc", ".ssh", ".env"];
function machineView({ env, toolchains, secret }) {
  const secrets = secret.map(realPath);
  const closed = closedFolders(env, toolchains.homes);
  const mayShow = (file) => !secrets.some((folder) => isWithin(file, folder)) && !closed.some((folder) => isWithin(folder, file) && !isSystem(file)) && !/^\/(proc|dev|run|var|var\/tmp|tmp|home|gavel)?$|^\/(proc|dev|gavel)\//.test(file);
  const installed = [...toolchains.roots, ...installations(toolchains.path, mayShow)];
  const credentials = [...installed, ...toolchains.path.map((folder) => import_node_path14.default.dirname(folder)), env.CARGO_HOME ?? "/"];
  const hidden = [
    ...secrets,
    ...closed.filter((folder) => !SYSTEM.includes(folder) && !PACKAGED.test(folder)),
    ...[...new Set(credentials)].flatMap((folder) => CREDENTIALS.map((name) => import_node_path14.default.join(folder, name))),
    ...privateFiles("/etc", 2),
    ...env.SSH_AUTH_SOCK ? [env.SSH_AUTH_SOCK] : []
  ];
  return (needed = []) => {
    const shown = [...SYSTEM, ...installed, ...needed].filter((file) => import_node_fs17.default.existsSync(file) && mayShow(realPath(file)));
    return arrange(shown, hidden.filter(import_node_fs17.default.existsSync).map(realPath));
  };
}
var isSystem = (file) => SYSTEM.some((folder) => isWithin(file, folder));
function closedFolders(env, homes) {
  const runner = env.RUNNER_TEMP && import_node_path14.default.resolve(env.RUNNER_TEMP, "../..");
  return [
    ...homes.flatMap((home) => [home, `${home}/.local`, `${home}/.config`, `${home}/.cargo`]),
    env.TMPDIR,
    env.GITHUB_WORKSPACE,
    runner && import_node_fs17.default.existsSync(`${runner}/.runner`) ? runner : void 0
  ].flatMap((folder) => folder ? [realPath(folder)] : []);
}
function installations(folders, mayShow) {
  const found = new Set(folders);
  const bins = new Set(folders.map(realPath).filter(mayShow));
  for (const bin of bins) {
    if (PACKAGED.test(bin)) continue;
    found.add(bin).add(installationOf(bin));
    for (const { name } of entriesOf(bin).filter((entry) => entry.isSymbolicLink())) {
      const link2 = import_node_path14.default.join(bin, name);
      const target = realPath(link2);
      if (isSystem(target) || !mayShow(target)) continue;
      found.add(import_node_path14.default.resolve(bin, import_node_fs17.default.readlinkSync(link2)));
      if (/\/s?bin\/[^/]+$|\/node_modules\//.test(target)) bins.add(import_node_path14.default.dirname(target));
    }
  }
  return [...found];
}
function installationOf(bin) {
  const packages = /^.*?\/node_modules(?=\/)/.exec(bin)?.[0];
  if (packages) return packages;
  const prefix = import_node_path14.default.dirname(bin);
  const has = (name) => import_node_fs17.default.existsSync(import_node_path14.default.join(prefix, name));
  if (!/\/s?bin$/.test(bin)) return bin;
  return ["lib", "libexec", "pkg/tool"].some(has) && !has(".git") ? prefix : bin;
}
function privateFiles(folder, depth) {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isSymbolicLink()) return [];
    const file = `${folder}/${entry.name}`;
    const mode = import_node_fs17.default.lstatSync(file, { throwIfNoEntry: false })?.mode ?? 4;
    if (entry.isSocket() || !(mode & 4)) return [file];
    return entry.isDirectory() && depth > 1 ? privateFiles(file, depth - 1) : [];
  });
}
function entriesOf(folder) {
  try {
    return import_node_fs17.default.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
function arrange(shown, hidden) {
  const wanted = /* @__PURE__ */ new Map();
  for (const at of shown.map((file) => import_node_path14.default.resolve(file))) {
    const from = realPath(at);
    wanted.set(from, { kind: "read", at: from, from });
    if (at !== from) wanted.set(at, { kind: "link", at, target: from });
  }
  for (const at of hidden) wanted.set(at, { kind: import_node_fs17.default.statSync(at).isDirectory() ? "hiddenFolder" : "hiddenFile", at });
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
  const { store, env, signal } = options;
  const scratch = import_node_fs14.default.mkdtempSync(import_node_path11.default.join(realPath(options.scratch), "w"));
  const { root, gitDir, commonDir } = store.checkout;
  const mainWorktree = import_node_path11.default.basename(commonDir) === ".git" ? [import_node_path11.default.dirname(commonDir)] : [];
  const checkouts = [root, gitDir, commonDir, ...mainWorktree].map(realPath);
  const toolchains = findToolchains(env, checkouts);
  const secret = [...checkouts, store.dir, options.scratch, ...env.RUNNER_TEMP ? [env.RUNNER_TEMP] : []];
  const viewWith = once2(() => machineView({ env, toolchains, secret }));
  const views = {
    offline: once2(() => viewWith()()),
    online: once2(() => viewWith()([RESOLVER])),
    setup: once2(() => viewWith()([RESOLVER, ...networkFiles(env)]))
  };
  const view = (reach) => views[reach]();
  const cache = once2(() => openCache(env, scratch));
  const machine = { store, env, signal, scratch, toolchains, platform: process.platform, view, cache };
  if (options.sandbox === "off") return machine;
  const found = await findSandbox({ path: toolchains.path, mounts: views.offline, scratch, signal });
  if (!("reason" in found)) return { ...machine, sandbox: found };
  if (options.sandbox === "required") throw sandboxRequired(found.reason);
  return { ...machine, sandboxNote: found.reason };
}
function once2(make) {
  let value;
  return () => {
    value ??= make();
    return value;
  };
}
function keepOutputs({ sandbox }, dir, inputs, globs) {
  const root = workOf(dir);
  const inputFolders = foldersOf(inputs);
  const files = /* @__PURE__ */ new Map();
  const isOutput = (path16) => !inputs.has(path16) && !inputFolders.has(path16) && (globs?.matches(path16) ?? true);
  const keep = (path16) => {
    const file = locate(root, path16);
    const stat = import_node_fs18.default.lstatSync(file);
    const allowed = path16.toLowerCase() !== import_law_config_shared.LAW_DIR && (!inputs.has(path16) || isFolder(inputs.get(path16)));
    const holdsOutputs = allowed && stat.isDirectory() && prune(path16);
    if (holdsOutputs) return true;
    if (!allowed || !isOutput(path16) || !(stat.isFile() || stat.isDirectory() || stat.isSymbolicLink())) {
      remove(file);
      return false;
    }
    if (!sandbox?.overlays) files.set(path16, describe2(`${root}/${path16}`, file, stat, sandbox ? void 0 : dir));
    return true;
  };
  const prune = (folder) => {
    reclaimFolder(locate(root, folder));
    return childrenOf(root, folder).filter(keep).length > 0;
  };
  prune("");
  return { dir, files };
}
function describe2(from, file, stat, origin) {
  if (stat.isDirectory()) return { kind: "folder" };
  if (stat.isSymbolicLink()) return { kind: "link", target: (0, import_git_tree_shared.decodePath)(import_node_fs18.default.readlinkSync(file, "buffer")) };
  if (!(stat.mode & 256)) import_node_fs18.default.chmodSync(file, stat.mode | 256);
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
  /** `tracked` lists the request's tree. */
  outputsFor(request, tracked) {
    const { setup, env } = request.settings;
    if (!setup) return void 0;
    const inputs = (0, import_core_async_shared.cached)(
      this.#digests,
      JSON.stringify([request.tree.id, setup.inputs]),
      () => digestOfFiles(inputsOf(tracked, setup.inputs))
    );
    const key = (0, import_core_hash_shared.digestOf)([setup.run, setup.outputs?.patterns, env, inputs]);
    return (0, import_core_async_shared.cached)(this.#outputs, key, () => this.#run(request, setup, inputsOf(tracked, setup.inputs)));
  }
  async #run({ tree, settings }, setup, inputs) {
    const machine = this.#machine;
    const dir = newRoomDir(machine);
    makeFolder(workOf(dir));
    await createFiles({ store: machine.store, signal: machine.signal, root: workOf(dir) }, inputs, /* @__PURE__ */ new Set());
    const room = enterRoom(machine, { dir, lower: [] }, settings, "setup");
    const ending = await room.run({ argv: (0, import_process_shell_shared.shellArgv)(setup.run), timeoutSeconds: setup.timeout });
    this.#onRun({ command: setup.run, tree: tree.id, ending });
    if (ending.exitCode !== 0) throw setupFailed(setup, ending);
    clearRoom(dir);
    return keepOutputs(machine, dir, new Map(inputs), setup.outputs);
  }
};
var inputsOf = (tracked, globs) => [...tracked].filter(([path16]) => globs?.matches(path16) ?? true);
function digestOfFiles(files) {
  const hash = (0, import_node_crypto3.createHash)("sha256");
  for (const file of files) hash.update(JSON.stringify(file));
  return hash.digest("hex");
}
function setupFailed({ run: run2, inputs, timeout }, { exitCode, timedOut, stdout, stderr }) {
  const how = timedOut ? `ran past its limit of ${(0, import_core_text_shared.plural)(timeout, "second")}` : `exited with ${exitCode}`;
  const ends = [stdout, stderr].map(({ text }) => text.trimEnd().split("\n").slice(-12).join("\n").slice(-1e3));
  const fix = timedOut ? "Raise `setup.timeout` in loop.yml, or make the command faster." : `Make it pass in a fresh clone${inputs ? " that holds only `setup.inputs`" : ""}. Name any variable that it needs in \`env.pass\`.`;
  return (0, import_core_errors_shared.environment)([`set-up (${run2}) ${how}`, ...ends].filter(Boolean).join("\n"), fix);
}
var POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize \d+\s*$/;
var LARGEST_POINTER = 1024;
var USES_LFS = /^[^#\n]*\sfilter=lfs(\s|$)/m;
var BATCH3 = 1e3;
var LargeFiles = class {
  #store;
  /** The SHA-256 that a blob points to, or nothing for a blob that is no pointer. */
  #pointers = /* @__PURE__ */ new Map();
  #hashes = /* @__PURE__ */ new Map();
  constructor(store) {
    this.#store = store;
  }
  /** The folders whose .gitattributes use LFS, with "" for the root. Elsewhere a pointer is only text. */
  async foldersIn(files) {
    const folders = /* @__PURE__ */ new Set();
    for (const [file, source] of files) {
      if (!("oid" in source) || !(file === ".gitattributes" || file.endsWith("/.gitattributes"))) continue;
      if (USES_LFS.test(`${await this.#store.read(source.oid)}`)) folders.add(parentsOf(file).at(-1) ?? "");
    }
    return folders;
  }
  /** The real files for the pointers among `files`. Throws if one is in none of the git directories. */
  async resolve(files, folders, gitDirs) {
    const found = /* @__PURE__ */ new Map();
    if (folders.size === 0) return found;
    const covered = (file) => ["", ...parentsOf(file)].some((folder) => folders.has(folder));
    const blobs = [...files].filter(
      (file) => "oid" in file[1] && (0, import_git_tree_shared.isRegular)(file[1]) && covered(file[0])
    );
    for (let start2 = 0; start2 < blobs.length; start2 += BATCH3) {
      await (0, import_core_async_shared.allOf)(blobs.slice(start2, start2 + BATCH3).map(([, { oid }]) => this.#inspect(oid)));
    }
    for (const [file, { oid, mode }] of blobs) {
      const hash = this.#pointers.get(oid);
      if (!hash) continue;
      const from = await this.#find(file, hash, [...gitDirs]);
      found.set(file, { kind: "file", from, mode: mode === import_git_tree_shared.MODE.executable ? 493 : 420 });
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
    const stored = gitDirs.map((gitDir) => import_node_path15.default.join(gitDir, "lfs/objects", hash.slice(0, 2), hash.slice(2, 4), hash));
    for (const candidate of [...stored, import_node_path15.default.join(this.#store.checkout.root, file)]) {
      if (!import_node_fs19.default.existsSync(candidate) || !import_node_fs19.default.lstatSync(candidate).isFile()) continue;
      if (await (0, import_core_async_shared.cached)(this.#hashes, candidate, () => hashOf(candidate)) === hash) return candidate;
    }
    throw (0, import_core_errors_shared.environment)(
      `${file} is kept in Git LFS, and this checkout has no sound copy of object ${hash.slice(0, 12)}`,
      "Run `git lfs fetch --all`. In a workflow, give actions/checkout `lfs: true`, and fetch the protected branch's objects too with `git lfs fetch origin BRANCH`.",
      { path: file }
    );
  }
};
async function hashOf(file) {
  const hash = (0, import_node_crypto4.createHash)("sha256");
  for await (const chunk of import_node_fs19.default.createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}
async function importSubmodule(store, at, commit) {
  for await (const gitDir of clonesOf(store, at)) {
    const env = {
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(import_node_path16.default.join(gitDir, "objects")),
      GIT_NO_LAZY_FETCH: "1"
    };
    const found = await store.tryGit(["rev-parse", "--quiet", "--verify", `${commit}^{tree}`], { env });
    if (!found.ok) continue;
    const id = found.stdout.toString().trim();
    import_node_fs20.default.mkdirSync(import_node_path16.default.join(store.dir, "objects/pack"), { recursive: true });
    const pack = ["pack-objects", "--quiet", "--revs", "--window=0", "objects/pack/pack"];
    if ((await store.tryGit(pack, { env, input: `${id}
` })).ok) return { tree: await store.treeById(id), gitDir };
  }
  throw (0, import_core_errors_shared.environment)(
    `the submodule ${at} is at commit ${commit.slice(0, 12)}, which this checkout does not have`,
    `Run \`git submodule update --init --recursive\`, then \`git -C ${(0, import_core_text_shared.shellQuote)(at)} fetch origin ${commit}\`. In a workflow, give actions/checkout \`submodules: recursive\` and \`fetch-depth: 0\`.`,
    { path: at }
  );
}
async function* clonesOf({ checkout }, at) {
  const dotGit = import_node_path16.default.join(checkout.root, at, ".git");
  const resolved = await (0, import_git_command_shared.tryGit)(["rev-parse", "--resolve-git-dir", dotGit], checkout.git);
  if (resolved.ok) yield import_node_path16.default.resolve(checkout.root, resolved.stdout.toString().trim());
  for (const gitDir of /* @__PURE__ */ new Set([checkout.gitDir, checkout.commonDir])) yield* gitDirsIn(import_node_path16.default.join(gitDir, "modules"));
}
function* gitDirsIn(folder) {
  for (const entry of import_node_fs20.default.existsSync(folder) ? import_node_fs20.default.readdirSync(folder, { withFileTypes: true }) : []) {
    if (!entry.isDirectory()) continue;
    const child = import_node_path16.default.join(folder, entry.name);
    const isGitDir = import_node_fs20.default.existsSync(import_node_path16.default.join(child, "HEAD"));
    if (isGitDir) yield child;
    yield* gitDirsIn(isGitDir ? import_node_path16.default.join(child, "modules") : child);
  }
}
var REMEMBERED = 4;
var Tracked = class {
  #store;
  #largeFiles;
  #gitDirs;
  #submodules = /* @__PURE__ */ new Map();
  #listings = /* @__PURE__ */ new Map();
  constructor(store) {
    this.#store = store;
    this.#largeFiles = new LargeFiles(store);
    this.#gitDirs = /* @__PURE__ */ new Set([store.checkout.commonDir]);
  }
  async list(tree, overlay = /* @__PURE__ */ new Map()) {
    const listing = (0, import_core_async_shared.cached)(this.#listings, tree.id, async () => {
      const files2 = await this.#flatten(tree.entries, import_law_config_shared.isWithheld);
      const lfsFolders2 = await this.#largeFiles.foldersIn(files2);
      return { files: await this.#withLargeFiles(files2, lfsFolders2), lfsFolders: lfsFolders2 };
    });
    const [oldest] = this.#listings.keys();
    if (oldest && this.#listings.size > REMEMBERED) this.#listings.delete(oldest);
    const { files, lfsFolders } = await listing;
    return {
      tracked: files,
      overlay: await this.#withLargeFiles(await this.#flatten(overlay, () => false), lfsFolders)
    };
  }
  async #flatten(entries, leaveOut) {
    const files = /* @__PURE__ */ new Map();
    const add = async (prefix, inside) => {
      for (const [name, entry] of inside) {
        const path16 = prefix + name;
        if (leaveOut(path16)) continue;
        if (entry.mode !== import_git_tree_shared.MODE.submodule) {
          files.set(path16, entry);
          continue;
        }
        const { tree, gitDir } = await (0, import_core_async_shared.cached)(
          this.#submodules,
          entry.oid,
          () => importSubmodule(this.#store, path16, entry.oid)
        );
        this.#gitDirs.add(gitDir);
        if (tree.entries.size === 0) files.set(path16, { kind: "folder" });
        await add(`${path16}/`, tree.entries);
      }
    };
    await add("", entries);
    return files;
  }
  async #withLargeFiles(files, folders) {
    for (const [path16, copy2] of await this.#largeFiles.resolve(files, folders, this.#gitDirs)) files.set(path16, copy2);
    return files;
  }
};
async function openWorkspaces(options) {
  const { store, signal, jobs } = options;
  const machine = await openMachine(options);
  const trees = new Tracked(store);
  const setups = new Setups(machine, (run2) => options.onSetup(run2));
  const withCopy = machine.sandbox?.overlays ? layeredCopies(machine, jobs) : resetCopies(machine);
  const inTurn = pLimit(jobs);
  return {
    sandbox: machine.sandbox ? "bubblewrap" : "none",
    sandboxNote: machine.sandboxNote,
    use: (request, body) => inTurn(async () => {
      signal.throwIfAborted();
      const { tracked, overlay } = await trees.list(request.tree, request.overlay);
      const contents = { overlay, tracked, outputs: await setups.outputsFor(request, tracked) };
      return withCopy(
        contents,
        (room) => body({
          ...enterRoom(machine, room, request.settings, "verify"),
          restore: (paths) => replaceFiles({ store, signal, root: workOf(room.dir) }, pick(contents, paths))
        })
      );
    })
  };
}
function pick({ overlay, tracked }, paths) {
  const wanted = new Set(paths);
  const named = /* @__PURE__ */ new Map();
  for (const path16 of wanted) {
    const source = tracked.get(path16);
    if (source) named.set(path16, source);
  }
  return new Map([...layered(overlay, named)].filter(([path16, source]) => wanted.has(path16) && !isFolder(source)));
}
var CargoReader = class {
  #report;
  #budget;
  /** The tests of the binary that is running, by the title that it printed. */
  #tests;
  /** With `--nocapture`, a test's output comes between its name and its status. */
  #running;
  /** After the results comes the tests' captured output, which may look like anything. */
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
      this.#failure = test && { test, message: new import_verify_cases_collector_shared.Excerpt(), ended: false };
    } else if (failure && /^thread '.*panicked at /.test(line)) {
      this.#failure = { test: failure.test, message: new import_verify_cases_collector_shared.Excerpt(), ended: false };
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
    for (const name of this.failed) report.fault(`${name} failed to build`, this.errors.get(name) ?? first);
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
  #start(path16) {
    let cut = path16.lastIndexOf("/");
    while (cut > 0 && !this.#tests.has(path16.slice(0, cut))) cut = path16.lastIndexOf("/", cut - 1);
    const parent = cut > 0 ? this.#tests.get(path16.slice(0, cut)) : void 0;
    const depth = parent ? parent.depth + 1 : 0;
    (0, import_verify_cases_collector_shared.checkNesting)(depth);
    const name = path16.slice(cut + 1).replaceAll("/", import_verify_cases_collector_shared.SEPARATOR);
    const outcome = { name, status: "failed", detail: "it never ended", children: [] };
    (parent?.outcome.children ?? this.#roots).push(outcome);
    this.#tests.set(path16, { outcome, depth, log: new import_verify_cases_collector_shared.Excerpt() });
  }
  #during(line) {
    const [, word, path16 = ""] = RESULT.exec(line) ?? [];
    const test = this.#tests.get(path16);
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
    if (failed && this.#roots.every((root) => root.status !== "failed")) this.#report.fault(`${name} failed`);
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
    let start2 = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start2)) {
      this.#emit(plain(shorten(this.#open + text.slice(start2, end))));
      this.#open = "";
      start2 = end + 1;
    }
    this.#open = shorten(this.#open + text.slice(start2));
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
var lineTypes = {
  testPoint: /^(not )?ok(?: ([0-9]+))?(?:(?: -)?( .*?))?(\{?)\n$/,
  pragma: /^pragma ([+-])([a-zA-Z0-9_-]+)\n$/,
  bailout: /^bail out!(.*)\n$/i,
  version: /^TAP version ([0-9]+)\n$/i,
  childVersion: /^(    )+TAP version ([0-9]+)\n$/i,
  plan: /^([0-9]+)\.\.([0-9]+)(?:\s+(?:#\s*(.*)))?\n$/,
  subtest: /^# Subtest(?:: (.*))?\n$/,
  subtestIndent: /^    # Subtest(?:: (.*))?\n$/,
  comment: /^\s*#.*\n$/
};
var OPEN_BRACE_EOL = /\{\s*$/;
var parseDirective = (line) => {
  if (!line.trim())
    return false;
  line = line.replace(OPEN_BRACE_EOL, "").trim().replace(/^duration_ms ([0-9.]+)$/, "time=$1ms");
  const time = line.match(/^time=((?:[1-9][0-9]*|0)(?:\.[0-9]+)?)(ms|s)$/i);
  const t = time?.[1];
  const s = time?.[2];
  if (typeof t === "string") {
    let n = +t;
    if (s === "s") {
      n *= 1e6;
      n = Math.round(n);
      n /= 1e3;
    }
    return ["time", n];
  }
  const ts = line.match(/^(todo|skip)(?:\S*)\b(.*)$/i);
  const type = ts?.[1]?.toLowerCase();
  const msg = ts?.[2]?.trim();
  if (!type)
    return false;
  return [type, msg || true];
};
var import_events_to_array = (0, import_runtime_shared.__toESM)(require_events_to_array(), 1);
var INDENT = 4;
function parseTapLine(line) {
  if (!/^ *(?:ok|not ok|\d+\.\.|# Subtest|\}$|tap version|bail out!)/i.test(line)) return void 0;
  const indent = indentOf(line);
  if (indent % INDENT !== 0) return void 0;
  const depth = indent / INDENT;
  const text = `${line.trim()}
`;
  const match = (type) => lineTypes[type].exec(text);
  const point = match("testPoint");
  if (point) return { depth, ...testPoint(point) };
  const plan = match("plan");
  if (plan) return { depth, kind: "plan", count: Math.max(0, Number(plan[2]) - Number(plan[1]) + 1) };
  for (const kind of ["subtest", "bailout"]) {
    const found = match(kind);
    if (found) return { depth, kind, text: unescaped(found[1] ?? "") };
  }
  if (match("version")) return { depth, kind: "version" };
  return text === "}\n" ? { depth, kind: "close" } : void 0;
}
var indentOf = (line) => line.length - line.trimStart().length;
function testPoint([line, not, number, rest = "", brace]) {
  const { description, skipped } = splitDirective(rest);
  return {
    kind: "point",
    // Jest's reporter marks a pass with a long dash and a failure with a dot.
    name: unescaped(description).replace(/^[—●] |^-$/, ""),
    number: number === void 0 ? void 0 : Number(number),
    status: skipped ? "skipped" : not ? "failed" : "passed",
    opens: Boolean(brace),
    loose: !/^(?:not )?ok (?:\d+\s|-)/.test(line)
  };
}
function splitDirective(text) {
  let end = text.length;
  for (const { index } of text.matchAll(/(?<=\s)#(?=\s*(?:skip|todo|time=))/gi)) {
    const directive = parseDirective(text.slice(index + 1).split(" #", 1)[0] ?? "");
    if (!directive) continue;
    end = Math.min(end, index);
    if (directive[0] !== "time") return { description: text.slice(0, end), skipped: true };
  }
  return { description: text.slice(0, end), skipped: false };
}
var unescaped = (text) => text.replace(/\\([\\#])/g, "$1").trim();
var Diagnostics = class {
  indent;
  /** node:test's `describe`. */
  isSuite = false;
  /** node:test gives an exit code only for the process of a whole file. */
  isProcess = false;
  #isNodeFailure = false;
  #message = new import_verify_cases_collector_shared.Excerpt();
  #comparison = new import_verify_cases_collector_shared.Excerpt();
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
  const [, quote2, text = value] = /^(['"`])(.*?)\1?$/.exec(value) ?? [];
  return quote2 ? text.replace(/\\(['"`\\])/g, "$1") : text;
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
  /** Whether a top-level result belongs to the next runner, which may have no header to say so. */
  endsBefore({ number }) {
    const { results, planned } = this.#top;
    if (this.#planIsLast) return number === void 0 || number === 1;
    if (number !== 1) return false;
    return planned === void 0 ? !this.versioned && results.length > 0 : results.length >= planned;
  }
  /** Gives up a plan that followed a script's own unnumbered lines and does not fit them: it heads the next runner's. */
  releasePlan() {
    const { results, planned } = this.#top;
    if (this.versioned || !this.#planIsLast || planned === results.length) return void 0;
    if (results.some((result) => result.number !== void 0)) return void 0;
    this.#top.planned = void 0;
    return planned;
  }
  /** Whether a line that reads as a pass is only something that the work printed. */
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
    (0, import_verify_cases_collector_shared.checkNesting)(depth);
    while (this.#levels.length <= depth) this.#levels.push({ results: [] });
    return this.#levels[depth] ?? this.#top;
  }
  #adopt(depth, parent) {
    this.#unwind(depth + 1);
    const [below2] = this.#levels.splice(depth + 1);
    if (!below2) return;
    const { results, fault } = settle(below2);
    parent.children = results;
    parent.fault = fault;
  }
  /** Closes the levels below `depth`, whose parents never gave a result. */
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
  const certain = results.filter(
    ({ status, number, loose }) => status === "failed" || (formal ? number !== void 0 : !loose)
  );
  if (planned > 0 && certain.length === planned) return { results: certain, fault: void 0 };
  return { results, fault: `${(0, import_core_text_shared.plural)(planned, "result")} planned, but ${results.length} reported` };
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
  /** node:test relays a file's load error as comments, ahead of the file's result. */
  #loadError;
  constructor(report, budget, naming) {
    this.#report = report;
    this.#budget = budget;
    this.#naming = naming;
  }
  /** Takes a line of an open YAML block, which may quote any format, so this comes before all other readers. */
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
  /** Last of all: a loose line with no header or plan is a result only when no runner reported anything. */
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
    const result = { name: this.#budget.keep(point.name), number, status, opens, loose };
    this.#document.add(depth, result);
    this.#latest = { result, depth, notes: new import_verify_cases_collector_shared.Excerpt() };
  }
  #note(line) {
    if (line.startsWith("# ") && /^# \w*(?:Error|Exception)\b/.test(line)) this.#loadError = line.slice(2);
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
    const isFile = diagnostics && depth === 0 && (diagnostics.isProcess || (0, import_verify_cases_collector_shared.isTestFile)(result.name, this.#naming));
    const failed = result.status === "failed";
    result.container = isFile || diagnostics?.isSuite || failed && (0, import_verify_cases_collector_shared.isRunnersOwn)(result.name);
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
    if (fault && !this.#bailedOut) this.#report.fault(fault);
    this.#document = new TapDocument(versioned);
    this.#bailedOut = false;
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
  /** The test whose status is still to come. */
  #running;
  /** A heading alone on its line, which is a test's if a docstring follows. */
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
      this.#failure = { name: nameOf(failure[1] ?? "", failure[2] ?? ""), message: new import_verify_cases_collector_shared.Excerpt(), inFrames: false };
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
  /** The message is what follows the frames of the last traceback. */
  #traceback(line, failure) {
    if (line === RULE || line === DOUBLE_RULE) return;
    if (line.startsWith("Traceback (") || line.startsWith('  File "')) {
      failure.message = new import_verify_cases_collector_shared.Excerpt();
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
      this.#report.add(
        detail === void 0 ? { ...test, container } : { ...test, status: "failed", detail, container }
      );
    }
    for (const [name, detail] of this.#failures) if (!listed.has(name)) this.#report.fault(`${name} failed`, detail);
    this.#tests = [];
    this.#failures = /* @__PURE__ */ new Map();
    this.#running = void 0;
  }
};
function nameOf(method, owner) {
  const parent = owner.endsWith(`.${method}`) ? owner.slice(0, -method.length - 1) : owner;
  return parent ? parent + import_verify_cases_collector_shared.SEPARATOR + method : method;
}
function isTest(method, owner) {
  if (!owner.includes(".")) return false;
  return method.startsWith("test") || owner.endsWith(`.${method}`) || /\._?[A-Z]\w*$/.test(owner);
}
var OutputReader = class {
  #report;
  #budget = new import_verify_cases_collector_shared.Budget();
  #builds = new GoBuilds();
  #streams;
  #stopped;
  constructor(naming) {
    this.#report = new import_verify_cases_collector_shared.Collector(naming);
    this.#streams = { stdout: this.#stream(naming), stderr: this.#stream(naming) };
  }
  /** Never throws, since it is called from a stream's events. */
  write(chunk, stream) {
    if (this.#stopped) return;
    try {
      this.#streams[stream].lines.write(chunk);
    } catch (thrown) {
      this.#stopped = { by: thrown };
    }
  }
  /** Call it once. Throws a `Refusal` if the results went past a limit. */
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
    const readers = [
      new UnittestReader(this.#report, this.#budget),
      new CargoReader(this.#report, this.#budget),
      new GoReader(this.#report, this.#budget, this.#builds),
      tap
    ];
    const lines = new Lines((line) => tap.readBlock(line) || readers.some((reader) => reader.read(line)));
    return { lines, tap, readers };
  }
};
var REPORT = "report.xml";
async function runScript(workspace, contract, script, subject, env) {
  const { id, checkpoint } = contract;
  const place = { checkpoint: id, path: script.path };
  const argv = [...interpreterOf(workspace, script, place), script.path];
  const naming = namingFor(workspace, contract, subject.tree);
  const reader = new OutputReader(naming);
  const ending = await workspace.run({
    argv,
    env: {
      ...env,
      GAVEL_CHECKPOINT: id,
      GAVEL_STATE: import_node_path17.default.join(workspace.root, (0, import_law_config_shared.statePath)(id)),
      GAVEL_REPORT: import_node_path17.default.join(workspace.outbox.inside, REPORT)
    },
    timeoutSeconds: checkpoint.timeout,
    onOutput: (chunk, stream) => reader.write(chunk, stream)
  });
  const execution = (0, import_process_shell_shared.executionOf)(
    ending,
    import_node_path17.default.basename(argv[0]),
    argv.map(import_core_text_shared.shellQuote).join(" "),
    checkpoint.timeout
  );
  const report = await (0, import_core_errors_shared.orRefusal)(() => readCases(import_node_path17.default.join(workspace.outbox.outside, REPORT), reader, naming));
  if (report instanceof import_core_errors_shared.Refusal)
    return { ...execution, unreadable: report.findings.map((found) => ({ ...found, ...place })) };
  if (report.cases.length === 0) {
    (0, import_process_shell_shared.refuseMissingProgram)(workspace, ending, place);
    if (ending.stderr.text.includes("ERR_UNKNOWN_FILE_EXTENSION") && /\.m?ts$/.test(script.path)) {
      const fix = "Put Node 22.18 or later on PATH, or start the verifier with #!/usr/bin/env -S npx tsx";
      throw (0, import_core_errors_shared.environment)("the node on PATH cannot run TypeScript", fix, place);
    }
  }
  return { ...execution, ...report };
}
function askingForTap({ env }, own) {
  const options = env.set.NODE_OPTIONS ?? (env.pass.includes("NODE_OPTIONS") ? own.NODE_OPTIONS : void 0);
  return { NODE_OPTIONS: `${options ?? ""} --test-reporter=tap`.trim() };
}
var namesReporter = (script) => script.text.includes("--test-reporter");
var refusedSecondReporter = ({ exitCode, output }) => exitCode !== 0 && /ERR_INVALID_ARG_VALUE.*--test-reporter/.test(output);
function interpreterOf(workspace, { interpreter }, place) {
  const [program = "", ...args] = interpreter;
  const found = [program, import_node_path17.default.posix.basename(program), program.replace(/^python3$/, "python")].find(
    (name) => workspace.hasProgram(name)
  );
  if (!found) throw (0, import_process_shell_shared.missingProgram)(program, place);
  return [found, ...args];
}
function namingFor(workspace, { overlay }, tree) {
  return { root: workspace.root, isFile: (file) => tree.has(file) || overlay.has(file) };
}
async function readCases(report, reader, naming) {
  if (!import_node_fs21.default.lstatSync(report, { throwIfNoEntry: false })) return reader.end();
  return (await Promise.resolve().then(() => __toESM(require("./verify-cases-junit.js")))).readJUnit(report, naming);
}
var TOOLS = [
  [["node", "--version"], /\b(node|np[mx]|pnpm|yarn)\b|\.[cm]?[jt]s#/],
  [["python3", "--version"], /\b(python3?|pytest|pip3?|uv)\b|\.py#/],
  [["rustc", "--version"], /\b(cargo|rustc)\b/],
  [["go", "version"], /\bgo (test|build|run|mod|vet)\b/],
  [["java", "--version"], /\b(java|mvnw?|gradlew?)\b/],
  [["ruby", "--version"], /\b(ruby|bundle exec|rspec)\b/]
];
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
      this.#ledger.record({
        ...row,
        phase: "after",
        check_name: `tool:${tool}`,
        output_snippet: version,
        passed: true
      });
    }
  }
};
function commandsOf({ checks }, verifier) {
  if (!verifier) return Object.values(checks).map(({ run: run2 }) => run2);
  return verifier.kind === "script" ? [...verifier.interpreter, verifier.text] : verifier.cases.map(({ run: run2, call }) => run2 ?? call);
}
var Runner = class _Runner {
  context;
  store;
  ledger;
  #workspaces;
  #contracts = /* @__PURE__ */ new Map();
  #tools;
  #runs = /* @__PURE__ */ new Map();
  constructor(context, workspaces, tools = new ToolVersions(context.ledger)) {
    this.#tools = tools;
    this.context = context;
    this.store = context.store;
    this.ledger = context.ledger;
    this.#workspaces = workspaces;
  }
  /** `checkpoints` are those that will run: a critical one makes the sandbox required. */
  static async open(context, checkpoints) {
    const critical = context.sandbox === "auto" && checkpoints.some((checkpoint) => checkpoint.critical);
    const onSetup = ({ command, tree, ending }) => {
      const evidence = (0, import_process_shell_shared.evidenceOf)({ ...(0, import_process_shell_shared.executionOf)(ending, "sh", command, 0), tree });
      context.ledger.record({ ...evidence, phase: "after", check_name: "setup", passed: ending.exitCode === 0 });
    };
    return new _Runner(
      context,
      await openWorkspaces({ ...context, sandbox: critical ? "required" : context.sandbox, onSetup })
    );
  }
  /** What the plan says of the sandbox. */
  get isolation() {
    return { sandbox: this.#workspaces.sandbox, sandbox_note: this.#workspaces.sandboxNote };
  }
  /** The same workspaces, with no memory of the runs so far. */
  afresh() {
    return new _Runner(this.context, this.#workspaces, this.#tools);
  }
  contract(law, id) {
    return (0, import_core_async_shared.cached)(this.#contracts, `${law.tree.id} ${id}`, () => loadContract(this.store, law, id));
  }
  /** Two rules that ask about the same tree, as the proof and the baseline do, share one run. */
  verifier(contract, subject) {
    const runs = (0, import_core_async_shared.cached)(this.#runs, contract, () => /* @__PURE__ */ new Map());
    return (0, import_core_async_shared.cached)(
      runs,
      JSON.stringify([subject.tree.id, subject.settings]),
      () => this.#runVerifier(contract, subject)
    );
  }
  check({ run: run2, timeout }, subject) {
    return this.#inBuiltWorkspace(subject, void 0, timeout, (workspace) => runShell(workspace, run2, timeout));
  }
  async #runVerifier(contract, subject) {
    const { verifier, checkpoint, id } = contract;
    const cold = (body) => this.#inBuiltWorkspace(subject, contract, checkpoint.timeout, body);
    if (verifier.kind === "black-box") {
      return cold(async (workspace) => (await Promise.resolve().then(() => __toESM(require("./verify-black-box.js")))).runBlackBox(workspace, id, verifier));
    }
    const script = (env = {}) => cold((workspace) => runScript(workspace, contract, verifier, subject, env));
    if (namesReporter(verifier)) return script();
    const run2 = await script(askingForTap(subject.settings, this.context.env));
    return refusedSecondReporter(run2) ? script() : run2;
  }
  #inBuiltWorkspace(subject, contract, timeout, body) {
    const { tree, settings } = subject;
    for (const name of settings.env.pass) this.context.secrets.add(this.context.env[name]);
    return this.#workspaces.use({ tree, settings, overlay: contract?.overlay }, async (workspace) => {
      await this.#tools.record(workspace, settings, contract?.verifier);
      const build = settings.build === void 0 ? void 0 : await runShell(workspace, settings.build, timeout);
      if (build && build.exitCode !== 0) return { ...build, buildFailed: true, tree: tree.id };
      if (build && contract)
        await workspace.restore([...(0, import_law_law_shared.contractFiles)(tree, contract.checkpoint), ...contract.overlay.keys()]);
      const execution = await body(workspace);
      return { ...execution, durationMs: execution.durationMs + (build?.durationMs ?? 0), tree: tree.id };
    });
  }
};
async function runShell(workspace, command, timeout) {
  const ending = await workspace.run({ argv: (0, import_process_shell_shared.shellArgv)(command), timeoutSeconds: timeout });
  (0, import_process_shell_shared.refuseMissingProgram)(workspace, ending, {});
  return (0, import_process_shell_shared.executionOf)(ending, "sh", command, timeout);
}
async function runTasks({ ledger, jobs, signal }, tasks) {
  const limit = pLimit(jobs * 2);
  await (0, import_core_async_shared.allOf)(
    tasks.map(
      ({ checkpoint, run: run2 }) => limit(async () => {
        signal.throwIfAborted();
        const result = await (0, import_core_errors_shared.orRefusal)(run2);
        signal.throwIfAborted();
        if (result instanceof import_core_errors_shared.Refusal) {
          ledger.record({
            phase: "after",
            checkpoint,
            check_name: "stopped",
            passed: false,
            findings: result.findings
          });
        }
      })
    )
  );
}
