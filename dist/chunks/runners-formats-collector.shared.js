var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Collector: () => Collector,
  Excerpt: () => Excerpt,
  ReportSizeLimit: () => ReportSizeLimit,
  SEPARATOR: () => SEPARATOR,
  checkNesting: () => checkNesting,
  isFileResult: () => isFileResult,
  isRunnersOwn: () => isRunnersOwn,
  scrubber: () => scrubber,
  tooLarge: () => tooLarge
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_url = require("node:url");
var import_node_util = require("node:util");
var SEPARATOR = " > ";
function scrubber(root) {
  const folder = root.replace(/\/+$/, "");
  if (!folder) return import_node_util.stripVTControlCharacters;
  const spellings = [(0, import_node_url.pathToFileURL)(folder).href, `file://${folder}`, folder].map(escapeRegExp).join("|");
  const paths = new RegExp(`(?<![\\w.])(?:${spellings})(?:(/)|(?![\\w-]|\\.\\w))`, "g");
  return (text) => (0, import_node_util.stripVTControlCharacters)(text).replace(paths, (_, slash) => slash ? "" : ".");
}
function isFileResult(name, naming) {
  if (!/\.[cm]?[jt]sx?$/.test(name)) return false;
  const path = scrubber(naming.root)(name);
  if (!/\s/.test(path) && /\.(?:test|spec)\.\w+$|^tests?\/[^/]+$/.test(path)) return true;
  return /(?<![a-z])(?:tests?|specs?|verify)(?![a-z])/i.test(path) && naming.isFile(path);
}
function isRunnersOwn(name) {
  return /"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite|^plan != count$|^test exited without ending/.test(name);
}
var escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
var MOST_LINES = 12;
var MOST_DIFF_LINES = 24;
var LINE_LENGTH = 1e3;
var STACK_FRAME = /^\s+at \S.*(?::\d+\)?|\))(?: \{)?$|^\s*❯ .*:\d+|^\s+File ".*", line \d/;
var DIFF_HEADER = /^\s*[-+] (?:expected|actual)\b/i;
var CHANGED = /^\s*[-+](?: |$)/;
var CONTEXT = 2;
var GAP = "  \u2026";
var Excerpt = class _Excerpt {
  #lines = [];
  #isDiff = false;
  #held = [];
  #unchanged = 0;
  #isCut = false;
  static of(text) {
    const excerpt = new _Excerpt();
    for (const line of text.split(/\r?\n/, 2e3)) excerpt.add(line);
    return excerpt.text;
  }
  add(line) {
    if (this.full) return;
    const start = line.slice(0, LINE_LENGTH).trimEnd();
    if (!start || STACK_FRAME.test(start)) return;
    this.#isDiff ||= DIFF_HEADER.test(start);
    if (this.#isDiff) this.#addToDiff(start);
    else this.#lines.push(start);
  }
  get full() {
    return this.#isDiff ? this.#isCut : this.#lines.length >= MOST_LINES;
  }
  get text() {
    return [...this.#lines, ...this.#isCut ? [GAP] : this.#bridge()].join("\n").trim();
  }
  #addToDiff(line) {
    if (CHANGED.test(line)) {
      this.#lines.push(...this.#bridge(), line);
      this.#held = [];
      this.#unchanged = 0;
    } else if (++this.#unchanged <= CONTEXT) this.#lines.push(line);
    else this.#held = [...this.#held.slice(-CONTEXT), line];
    this.#isCut = this.#lines.length > MOST_DIFF_LINES;
    this.#lines.splice(MOST_DIFF_LINES);
  }
  #bridge() {
    return this.#unchanged > 2 * CONTEXT + 1 ? [GAP, ...this.#held.slice(-CONTEXT)] : this.#held;
  }
};
var RESULT_BYTES = 100;
var ReportSizeLimit = class {
  #spent = 0;
  keep(text) {
    const bytes = Buffer.from(text);
    this.#spent += RESULT_BYTES + bytes.length;
    if (this.#spent > import_cli_output_shared.LIMITS.reportBytes) throw tooLarge();
    return bytes.toString();
  }
};
function tooLarge() {
  return (0, import_cli_output_shared.invalidError)(`the test report is over the limit of ${(0, import_cli_output_shared.megabytes)(import_cli_output_shared.LIMITS.reportBytes)}`, "Report fewer cases or less of their output, or split the checkpoint.");
}
function checkNesting(depth) {
  if (depth <= import_cli_output_shared.LIMITS.nesting) return;
  throw (0, import_cli_output_shared.invalidError)(`the test report is over the limit of ${import_cli_output_shared.LIMITS.nesting} levels of nesting`, "Nest the tests less deeply.");
}
var MOST_FAULTS = 1e3;
var MOST_DETAILS = 200;
var MESSAGE_LENGTH = 1500;
var Collector = class {
  #report = { cases: [], passedParents: [], faults: [] };
  #budget = new ReportSizeLimit();
  #scrub;
  #fold;
  #folded;
  #foldedInto = /* @__PURE__ */ new WeakMap();
  #faults = 0;
  #details = 0;
  constructor(naming) {
    this.#scrub = scrubber(naming.root);
    this.#fold = naming.foldAssertions;
  }
  get hasCases() {
    return this.#report.cases.length > 0;
  }
  add(outcome, parents = []) {
    this.#walk(outcome, parents.map((parent) => this.#clean(parent)).join(SEPARATOR), false);
  }
  fault(what, why, { part, file } = {}) {
    if (++this.#faults > MOST_FAULTS) return;
    const text = this.#message(why ? `${what}: ${why}` : what);
    this.#report.faults.push(part === void 0 ? { text } : { text, part, file, detail: why && this.#message(why) });
  }
  partFailed(part, why, file) {
    this.fault(`${part} failed`, why, { part, file });
  }
  finish() {
    const more = this.#faults - MOST_FAULTS;
    const rest = more > 0 ? [{ text: `and ${(0, import_cli_output_shared.plural)(more, "more fault")}` }] : [];
    return { ...this.#report, faults: [...this.#report.faults, ...rest] };
  }
  #walk(outcome, parent, underSkipped, above) {
    const name = this.#budget.keep([parent, this.#clean(outcome.name)].filter(Boolean).join(SEPARATOR));
    const status = underSkipped ? "skipped" : outcome.status;
    const tally = { passed: 0, failed: 0, skipped: 0 };
    if (outcome.fault) this.fault(name, outcome.fault);
    if (!outcome.children?.length && !outcome.container) {
      const explained = status === "failed" && outcome.detail && ++this.#details <= MOST_DETAILS;
      const detail = explained && this.#message(outcome.detail ?? "");
      const leaf = { name, status, ...detail && { detail }, ...outcome.file && { file: outcome.file } };
      if (outcome.unnamed) leaf.unnamed = true;
      const isAssertion = this.#fold === "parent" && above && !outcome.children && status !== "skipped";
      if (isAssertion) {
        this.#folded = this.#foldedInto.get(above);
        this.#foldedInto.set(above, this.#addAssertion(parent, { ...leaf, detail: leaf.detail ?? outcome.name }));
      } else if (this.#fold && outcome.heading) this.#addAssertion(this.#clean(outcome.heading), leaf);
      else this.#report.cases.push(leaf);
      return { ...tally, [status]: 1 };
    }
    for (const child of outcome.children ?? []) {
      const below = this.#walk(child, name, status === "skipped", outcome);
      tally.passed += below.passed;
      tally.failed += below.failed;
      tally.skipped += below.skipped;
    }
    if (status === "failed" && tally.failed === 0) {
      this.partFailed(name, outcome.detail, outcome.file);
      tally.failed++;
    }
    if (status === "passed" && tally.passed > 0 && tally.failed + tally.skipped === 0 && !outcome.fault) {
      this.#report.passedParents.push(name);
    }
    return tally;
  }
  #addAssertion(name, { status, detail }) {
    if (this.#folded?.name !== name) {
      this.#folded = { name, status: "skipped" };
      this.#report.cases.push(this.#folded);
    }
    if (this.#folded.status !== "failed" && status !== "skipped") Object.assign(this.#folded, { status, ...status === "failed" && { detail } });
    return this.#folded;
  }
  #clean(name) {
    return this.#scrub(name).replace(new RegExp("\\p{Cc}", "gu"), " ").trim();
  }
  #message(text) {
    return (0, import_cli_output_shared.clip)(Excerpt.of(this.#scrub(text)), MESSAGE_LENGTH);
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Collector,
  Excerpt,
  ReportSizeLimit,
  SEPARATOR,
  checkNesting,
  isFileResult,
  isRunnersOwn,
  scrubber,
  tooLarge
});
