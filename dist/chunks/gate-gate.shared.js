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
var __copyProps = (to, from2, except, desc) => {
  if (from2 && typeof from2 === "object" || typeof from2 === "function") {
    for (let key of __getOwnPropNames(from2))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from2[key], enumerable: !(desc = __getOwnPropDesc(from2, key)) || desc.enumerable });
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
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = { default: require("node:fs") };
var import_node_path = { default: require("node:path") };
var import_node_fs2 = { default: require("node:fs") };
var import_node_path2 = { default: require("node:path") };
var require_picocolors = (0, import_runtime_shared.__commonJS)({ "node_modules/picocolors/picocolors.js"(exports, module2) {
  var p = process || {};
  var argv = p.argv || [];
  var env = p.env || {};
  var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
  var formatter = (open, close, replace = open) => (input) => {
    let string4 = "" + input, index = string4.indexOf(close, open.length);
    return ~index ? open + replaceClose(string4, close, replace, index) + close : open + string4 + close;
  };
  var replaceClose = (string4, close, replace, index) => {
    let result = "", cursor = 0;
    do {
      result += string4.substring(cursor, index) + replace;
      cursor = index + close.length;
      index = string4.indexOf(close, cursor);
    } while (~index);
    return result + string4.substring(cursor);
  };
  var createColors = (enabled = isColorSupported) => {
    let f = enabled ? formatter : () => String;
    return { isColorSupported: enabled, reset: f("\x1B[0m", "\x1B[0m"), bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"), dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"), italic: f("\x1B[3m", "\x1B[23m"), underline: f("\x1B[4m", "\x1B[24m"), inverse: f("\x1B[7m", "\x1B[27m"), hidden: f("\x1B[8m", "\x1B[28m"), strikethrough: f("\x1B[9m", "\x1B[29m"), black: f("\x1B[30m", "\x1B[39m"), red: f("\x1B[31m", "\x1B[39m"), green: f("\x1B[32m", "\x1B[39m"), yellow: f("\x1B[33m", "\x1B[39m"), blue: f("\x1B[34m", "\x1B[39m"), magenta: f("\x1B[35m", "\x1B[39m"), cyan: f("\x1B[36m", "\x1B[39m"), white: f("\x1B[37m", "\x1B[39m"), gray: f("\x1B[90m", "\x1B[39m"), bgBlack: f("\x1B[40m", "\x1B[49m"), bgRed: f("\x1B[41m", "\x1B[49m"), bgGreen: f("\x1B[42m", "\x1B[49m"), bgYellow: f("\x1B[43m", "\x1B[49m"), bgBlue: f("\x1B[44m", "\x1B[49m"), bgMagenta: f("\x1B[45m", "\x1B[49m"), bgCyan: f("\x1B[46m", "\x1B[49m"), bgWhite: f("\x1B[47m", "\x1B[49m"), blackBright: f("\x1B[90m", "\x1B[39m"), redBright: f("\x1B[91m", "\x1B[39m"), greenBright: f("\x1B[92m", "\x1B[39m"), yellowBright: f("\x1B[93m", "\x1B[39m"), blueBright: f("\x1B[94m", "\x1B[39m"), magentaBright: f("\x1B[95m", "\x1B[39m"), cyanBright: f("\x1B[96m", "\x1B[39m"), whiteBright: f("\x1B[97m", "\x1B[39m"), bgBlackBright: f("\x1B[100m", "\x1B[49m"), bgRedBright: f("\x1B[101m", "\x1B[49m"), bgGreenBright: f("\x1B[102m", "\x1B[49m"), bgYellowBright: f("\x1B[103m", "\x1B[49m"), bgBlueBright: f("\x1B[104m", "\x1B[49m"), bgMagentaBright: f("\x1B[105m", "\x1B[49m"), bgCyanBright: f("\x1B[106m", "\x1B[49m"), bgWhiteBright: f("\x1B[107m", "\x1B[49m") };
  };
  module2.exports = createColors();
  module2.exports.createColors = createColors;
} });
var import_picocolors = (0, import_runtime_shared.__toESM)(require_picocolors(), 1);
var FINDINGS_PER_CODE = 5;
var LINES_PER_FINDING = 30;
var LINE_LENGTH = 1e3;
var NAME_WIDTH = 32;
var INDENT = " ".repeat(6);
function renderTerminal(report, rows, { color }) {
  const colors = import_picocolors.default.createColors(color);
  const { rules, checkpoints, checks } = (0, import_cli_output_shared.outline)(report, rows);
  const paragraphs = [entryLines([...rules, ...checkpoints, ...checks], colors), ...(0, import_cli_output_shared.unprovenCases)(rows).map(({ checkpoint: checkpoint2, cases }) => [`note  ${(0, import_cli_output_shared.oneLine)(checkpoint2)}  no run has passed these cases yet, so check that right work can:`, ...(0, import_cli_output_shared.truncateList)(cases, LINES_PER_FINDING).map((name) => INDENT + (0, import_cli_output_shared.oneLine)((0, import_cli_output_shared.clip)(name, LINE_LENGTH)))].join("\n")), renderFindings(report.findings, { color }), report.next_steps?.map(({ checkpoint: checkpoint2, role, text: text2 }) => `draft ${(0, import_cli_output_shared.oneLine)(`${checkpoint2}  ${role}: ${(0, import_cli_output_shared.clip)(text2, LINE_LENGTH)}`)}`).join("\n"), (0, import_cli_output_shared.awaitedDigests)(report).map(({ kind, digest }) => `${`${kind} digest`.padEnd(12)}  ${digest}`).join("\n"), verdictLines(report, rows, colors)];
  return `${paragraphs.filter(Boolean).join("\n\n")}
`;
}
function renderFindings(findings, { color }) {
  const colors = import_picocolors.default.createColors(color);
  return (0, import_cli_output_shared.firstOfEachCode)(findings, FINDINGS_PER_CODE).flatMap(({ shown, rest }) => [...shown.map((finding) => findingLines(finding, colors)), ...rest ? [colors.dim(`${INDENT}\u2026 ${rest}`)] : []]).join("\n\n");
}
function entryLines(entries, colors) {
  const marks = { pass: colors.green("ok  "), fail: colors.red("FAIL"), warn: colors.yellow("warn"), pending: colors.dim("--  ") };
  const longest = entries.reduce((most, { name }) => Math.max(most, (0, import_cli_output_shared.oneLine)(name).length), 0);
  return entries.map(({ mark, name, note, milliseconds }) => {
    const time2 = milliseconds >= 50 ? colors.dim(`  (${(0, import_cli_output_shared.duration)(milliseconds)})`) : "";
    const padded = (0, import_cli_output_shared.oneLine)(name).padEnd(Math.min(longest, NAME_WIDTH));
    return `${marks[mark]}  ${padded}  ${(0, import_cli_output_shared.oneLine)((0, import_cli_output_shared.clip)(note, 120))}${time2}`.trimEnd();
  }).join("\n");
}
function findingLines(finding, colors) {
  const linesOf = (text2) => {
    const lines = (0, import_cli_output_shared.truncateList)(text2.trimEnd().split(/\r?\n/), LINES_PER_FINDING);
    return lines.map((line) => (0, import_cli_output_shared.printable)((0, import_cli_output_shared.clip)(line, LINE_LENGTH)));
  };
  const [first = "", ...details] = linesOf(finding.message);
  const places = (0, import_cli_output_shared.placesOf)(finding).map((place) => colors.bold((0, import_cli_output_shared.oneLine)(place)));
  const fix = finding.fix ? linesOf(finding.fix).map((line) => colors.cyan(line)) : [];
  const heading = [labelOf(finding, colors), ...places, finding.code, first].join("  ");
  return [heading, ...[...details, ...fix].map((line) => `${INDENT}${line}`.trimEnd())].join("\n");
}
function labelOf(finding, colors) {
  if (!(0, import_cli_output_shared.isError)(finding)) return colors.yellow("WARN");
  return colors.red(import_cli_output_shared.CANNOT_RULE.has(finding.code) ? "STOP" : "FAIL");
}
function verdictLines(report, rows, colors) {
  const paint = { pass: colors.green, fail: colors.red, error: colors.red, halted: colors.yellow }[report.verdict];
  const facts = [report.verdict === "error" && "could not rule", (0, import_cli_output_shared.tally)(report.findings), `confidence ${report.confidence}`, (report.sandbox_note || rows.some((row) => row.command)) && (0, import_cli_output_shared.oneLine)((0, import_cli_output_shared.sandboxNote)(report))];
  const verdict = colors.bold(paint(report.verdict.toUpperCase()));
  const line = `${verdict}  gavel ${(0, import_cli_output_shared.oneLine)(report.mode)} \xB7 ${facts.filter(Boolean).join(" \xB7 ")}`;
  return [(0, import_cli_output_shared.partialNote)(report, rows), line].filter(Boolean).join("\n");
}
async function workingTree(store) {
  const { checkout } = store;
  const index = import_node_path.default.join(store.dir, "index-working-tree");
  copyIndex(import_node_path.default.join(checkout.gitDir, "index"), index);
  const env = { ...checkout.git.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: import_node_path.default.join(store.dir, "objects") };
  const run = (...args) => (0, import_cli_output_shared.git)(["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", ...args], { ...checkout.git, env });
  const [unmerged] = (0, import_cli_output_shared.splitRecords)(await run("ls-files", "--unmerged", "-z"));
  if (unmerged) {
    throw (0, import_cli_output_shared.environmentError)("the working tree has a merge conflict", "Resolve it and `git add` the file, or abort the merge.", { path: unmerged.slice(unmerged.indexOf("	") + 1) });
  }
  await run("add", "--all");
  return store.treeById((await run("write-tree")).toString().trim());
}
async function workingCommit(store, head) {
  const [tree, committed] = await Promise.all([workingTree(store), store.treeIdOf(head)]);
  const mergeHead = import_node_path.default.join(store.checkout.gitDir, "MERGE_HEAD");
  const merging = import_node_fs.default.existsSync(mergeHead) ? import_node_fs.default.readFileSync(mergeHead, "utf8").trim().split("\n") : [];
  return tree.id === committed && merging.length === 0 ? head : store.commit(tree.id, [head, ...merging]);
}
function copyIndex(from2, to) {
  import_node_fs.default.rmSync(to, { force: true });
  const stat = import_node_fs.default.statSync(from2, { throwIfNoEntry: false });
  if (!stat) return;
  import_node_fs.default.copyFileSync(from2, to);
  import_node_fs.default.utimesSync(to, stat.atime, Math.floor(stat.mtimeMs / 1e3));
}
var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
var isAlias = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS;
var isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
var isMap = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
var isPair = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
var isScalar = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR;
var isSeq = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
function isCollection(node) {
  if (node && typeof node === "object") switch (node[NODE_TYPE]) {
    case MAP:
    case SEQ:
      return true;
  }
  return false;
}
function isNode(node) {
  if (node && typeof node === "object") switch (node[NODE_TYPE]) {
    case ALIAS:
    case MAP:
    case SCALAR:
    case SEQ:
      return true;
  }
  return false;
}
var hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;
var BREAK = /* @__PURE__ */ Symbol("break visit");
var SKIP = /* @__PURE__ */ Symbol("skip children");
var REMOVE = /* @__PURE__ */ Symbol("remove node");
function visit(node, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node)) {
    const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
    if (cd === REMOVE) node.contents = null;
  } else visit_(null, node, visitor_, Object.freeze([]));
}
visit.BREAK = BREAK;
visit.SKIP = SKIP;
visit.REMOVE = REMOVE;
function visit_(key, node, visitor, path3) {
  const ctrl = callVisitor(key, node, visitor, path3);
  if (isNode(ctrl) || isPair(ctrl)) {
    replaceNode(key, path3, ctrl);
    return visit_(key, ctrl, visitor, path3);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node)) {
      path3 = Object.freeze(path3.concat(node));
      for (let i = 0; i < node.items.length; ++i) {
        const ci = visit_(i, node.items[i], visitor, path3);
        if (typeof ci === "number") i = ci - 1;
        else if (ci === BREAK) return BREAK;
        else if (ci === REMOVE) {
          node.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair(node)) {
      path3 = Object.freeze(path3.concat(node));
      const ck = visit_("key", node.key, visitor, path3);
      if (ck === BREAK) return BREAK;
      else if (ck === REMOVE) node.key = null;
      const cv = visit_("value", node.value, visitor, path3);
      if (cv === BREAK) return BREAK;
      else if (cv === REMOVE) node.value = null;
    }
  }
  return ctrl;
}
async function visitAsync(node, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node)) {
    const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
    if (cd === REMOVE) node.contents = null;
  } else await visitAsync_(null, node, visitor_, Object.freeze([]));
}
visitAsync.BREAK = BREAK;
visitAsync.SKIP = SKIP;
visitAsync.REMOVE = REMOVE;
async function visitAsync_(key, node, visitor, path3) {
  const ctrl = await callVisitor(key, node, visitor, path3);
  if (isNode(ctrl) || isPair(ctrl)) {
    replaceNode(key, path3, ctrl);
    return visitAsync_(key, ctrl, visitor, path3);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node)) {
      path3 = Object.freeze(path3.concat(node));
      for (let i = 0; i < node.items.length; ++i) {
        const ci = await visitAsync_(i, node.items[i], visitor, path3);
        if (typeof ci === "number") i = ci - 1;
        else if (ci === BREAK) return BREAK;
        else if (ci === REMOVE) {
          node.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair(node)) {
      path3 = Object.freeze(path3.concat(node));
      const ck = await visitAsync_("key", node.key, visitor, path3);
      if (ck === BREAK) return BREAK;
      else if (ck === REMOVE) node.key = null;
      const cv = await visitAsync_("value", node.value, visitor, path3);
      if (cv === BREAK) return BREAK;
      else if (cv === REMOVE) node.value = null;
    }
  }
  return ctrl;
}
function initVisitor(visitor) {
  if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
    return Object.assign({ Alias: visitor.Node, Map: visitor.Node, Scalar: visitor.Node, Seq: visitor.Node }, visitor.Value && { Map: visitor.Value, Scalar: visitor.Value, Seq: visitor.Value }, visitor.Collection && { Map: visitor.Collection, Seq: visitor.Collection }, visitor);
  }
  return visitor;
}
function callVisitor(key, node, visitor, path3) {
  if (typeof visitor === "function") return visitor(key, node, path3);
  if (isMap(node)) return visitor.Map?.(key, node, path3);
  if (isSeq(node)) return visitor.Seq?.(key, node, path3);
  if (isPair(node)) return visitor.Pair?.(key, node, path3);
  if (isScalar(node)) return visitor.Scalar?.(key, node, path3);
  if (isAlias(node)) return visitor.Alias?.(key, node, path3);
  return void 0;
}
function replaceNode(key, path3, node) {
  const parent = path3[path3.length - 1];
  if (isCollection(parent)) {
    parent.items[key] = node;
  } else if (isPair(parent)) {
    if (key === "key") parent.key = node;
    else parent.value = node;
  } else if (isDocument(parent)) {
    parent.contents = node;
  } else {
    const pt = isAlias(parent) ? "alias" : "scalar";
    throw new Error(`Cannot replace node with ${pt} parent`);
  }
}
var escapeChars = { "!": "%21", ",": "%2C", "[": "%5B", "]": "%5D", "{": "%7B", "}": "%7D" };
var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class _Directives {
  constructor(yaml, tags) {
    this.docStart = null;
    this.docEnd = false;
    this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
    this.tags = Object.assign({}, _Directives.defaultTags, tags);
  }
  clone() {
    const copy = new _Directives(this.yaml, this.tags);
    copy.docStart = this.docStart;
    return copy;
  }
  atDocument() {
    const res = new _Directives(this.yaml, this.tags);
    switch (this.yaml.version) {
      case "1.1":
        this.atNextDocument = true;
        break;
      case "1.2":
        this.atNextDocument = false;
        this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.2" };
        this.tags = Object.assign({}, _Directives.defaultTags);
        break;
    }
    return res;
  }
  add(line, onError) {
    if (this.atNextDocument) {
      this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
      this.tags = Object.assign({}, _Directives.defaultTags);
      this.atNextDocument = false;
    }
    const parts = line.trim().split(/[ \t]+/);
    const name = parts.shift();
    switch (name) {
      case "%TAG": {
        if (parts.length !== 2) {
          onError(0, "%TAG directive should contain exactly two parts");
          if (parts.length < 2) return false;
        }
        const [handle, prefix] = parts;
        this.tags[handle] = prefix;
        return true;
      }
      case "%YAML": {
        this.yaml.explicit = true;
        if (parts.length !== 1) {
          onError(0, "%YAML directive should contain exactly one part");
          return false;
        }
        const [version3] = parts;
        if (version3 === "1.1" || version3 === "1.2") {
          this.yaml.version = version3;
          return true;
        } else {
          const isValid = /^\d+\.\d+$/.test(version3);
          onError(6, `Unsupported YAML version ${version3}`, isValid);
          return false;
        }
      }
      default:
        onError(0, `Unknown directive ${name}`, true);
        return false;
    }
  }
  tagName(source, onError) {
    if (source === "!") return "!";
    if (source[0] !== "!") {
      onError(`Not a valid tag: ${source}`);
      return null;
    }
    if (source[1] === "<") {
      const verbatim = source.slice(2, -1);
      if (verbatim === "!" || verbatim === "!!") {
        onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
        return null;
      }
      if (source[source.length - 1] !== ">") onError("Verbatim tags must end with a >");
      return verbatim;
    }
    const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
    if (!suffix) onError(`The ${source} tag has no suffix`);
    const prefix = this.tags[handle];
    if (prefix) {
      try {
        return prefix + decodeURIComponent(suffix);
      } catch (error) {
        onError(String(error));
        return null;
      }
    }
    if (handle === "!") return source;
    onError(`Could not resolve tag: ${source}`);
    return null;
  }
  tagString(tag) {
    for (const [handle, prefix] of Object.entries(this.tags)) {
      if (tag.startsWith(prefix)) return handle + escapeTagName(tag.substring(prefix.length));
    }
    return tag[0] === "!" ? tag : `!<${tag}>`;
  }
  toString(doc) {
    const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
    const tagEntries = Object.entries(this.tags);
    let tagNames;
    if (doc && tagEntries.length > 0 && isNode(doc.contents)) {
      const tags = {};
      visit(doc.contents, (_key, node) => {
        if (isNode(node) && node.tag) tags[node.tag] = true;
      });
      tagNames = Object.keys(tags);
    } else tagNames = [];
    for (const [handle, prefix] of tagEntries) {
      if (handle === "!!" && prefix === "tag:yaml.org,2002:") continue;
      if (!doc || tagNames.some((tn) => tn.startsWith(prefix))) lines.push(`%TAG ${handle} ${prefix}`);
    }
    return lines.join("\n");
  }
};
Directives.defaultYaml = { explicit: false, version: "1.2" };
Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
function anchorIsValid(anchor) {
  if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
    const sa = JSON.stringify(anchor);
    const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
    throw new Error(msg);
  }
  return true;
}
function anchorNames(root) {
  const anchors = /* @__PURE__ */ new Set();
  visit(root, { Value(_key, node) {
    if (node.anchor) anchors.add(node.anchor);
  } });
  return anchors;
}
function findNewAnchor(prefix, exclude) {
  for (let i = 1; true; ++i) {
    const name = `${prefix}${i}`;
    if (!exclude.has(name)) return name;
  }
}
function createNodeAnchors(doc, prefix) {
  const aliasObjects = [];
  const sourceObjects = /* @__PURE__ */ new Map();
  let prevAnchors = null;
  return { onAnchor: (source) => {
    aliasObjects.push(source);
    prevAnchors ?? (prevAnchors = anchorNames(doc));
    const anchor = findNewAnchor(prefix, prevAnchors);
    prevAnchors.add(anchor);
    return anchor;
  }, setAnchors: () => {
    for (const source of aliasObjects) {
      const ref = sourceObjects.get(source);
      if (typeof ref === "object" && ref.anchor && (isScalar(ref.node) || isCollection(ref.node))) {
        ref.node.anchor = ref.anchor;
      } else {
        const error = new Error("Failed to resolve repeated object (this should not happen)");
        error.source = source;
        throw error;
      }
    }
  }, sourceObjects };
}
function applyReviver(reviver, obj, key, val) {
  if (val && typeof val === "object") {
    if (Array.isArray(val)) {
      for (let i = 0, len = val.length; i < len; ++i) {
        const v0 = val[i];
        const v1 = applyReviver(reviver, val, String(i), v0);
        if (v1 === void 0) delete val[i];
        else if (v1 !== v0) val[i] = v1;
      }
    } else if (val instanceof Map) {
      for (const k of Array.from(val.keys())) {
        const v0 = val.get(k);
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0) val.delete(k);
        else if (v1 !== v0) val.set(k, v1);
      }
    } else if (val instanceof Set) {
      for (const v0 of Array.from(val)) {
        const v1 = applyReviver(reviver, val, v0, v0);
        if (v1 === void 0) val.delete(v0);
        else if (v1 !== v0) {
          val.delete(v0);
          val.add(v1);
        }
      }
    } else {
      for (const [k, v0] of Object.entries(val)) {
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0) delete val[k];
        else if (v1 !== v0) val[k] = v1;
      }
    }
  }
  return reviver.call(obj, key, val);
}
function toJS(value, arg, ctx) {
  if (Array.isArray(value)) return value.map((v, i) => toJS(v, String(i), ctx));
  if (value && typeof value.toJSON === "function") {
    if (!ctx || !hasAnchor(value)) return value.toJSON(arg, ctx);
    const data = { aliasCount: 0, count: 1, res: void 0 };
    ctx.anchors.set(value, data);
    ctx.onCreate = (res2) => {
      data.res = res2;
      delete ctx.onCreate;
    };
    const res = value.toJSON(arg, ctx);
    if (ctx.onCreate) ctx.onCreate(res);
    return res;
  }
  if (typeof value === "bigint" && !ctx?.keep) return Number(value);
  return value;
}
var NodeBase = class {
  constructor(type) {
    Object.defineProperty(this, NODE_TYPE, { value: type });
  }
  clone() {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (this.range) copy.range = this.range.slice();
    return copy;
  }
  toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    if (!isDocument(doc)) throw new TypeError("A document argument is required");
    const ctx = { anchors: /* @__PURE__ */ new Map(), doc, keep: true, mapAsMap: mapAsMap === true, mapKeyWarned: false, maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100 };
    const res = toJS(this, "", ctx);
    if (typeof onAnchor === "function") for (const { count, res: res2 } of ctx.anchors.values()) onAnchor(res2, count);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
};
var Alias = class extends NodeBase {
  constructor(source) {
    super(ALIAS);
    this.source = source;
    Object.defineProperty(this, "tag", { set() {
      throw new Error("Alias nodes cannot have tags");
    } });
  }
  resolve(doc, ctx) {
    if (ctx?.maxAliasCount === 0) throw new ReferenceError("Alias resolution is disabled");
    let nodes;
    if (ctx?.aliasResolveCache) {
      nodes = ctx.aliasResolveCache;
    } else {
      nodes = [];
      visit(doc, { Node: (_key, node) => {
        if (isAlias(node) || hasAnchor(node)) nodes.push(node);
      } });
      if (ctx) ctx.aliasResolveCache = nodes;
    }
    let found = void 0;
    for (const node of nodes) {
      if (node === this) break;
      if (node.anchor === this.source) found = node;
    }
    if (found && ctx) {
      const { anchors, doc: doc2, maxAliasCount } = ctx;
      let data = anchors.get(found);
      if (!data) {
        toJS(found, null, ctx);
        data = anchors.get(found);
      }
      if (data?.res === void 0) {
        const msg = "This should not happen: Alias anchor was not resolved?";
        throw new ReferenceError(msg);
      }
      if (maxAliasCount >= 0) {
        data.count += 1;
        if (data.aliasCount === 0) data.aliasCount = getAliasCount(doc2, found, anchors);
        if (data.count * data.aliasCount > maxAliasCount) {
          const msg = "Excessive alias count indicates a resource exhaustion attack";
          throw new ReferenceError(msg);
        }
      }
    }
    return found;
  }
  toJSON(_arg, ctx) {
    if (!ctx) return { source: this.source };
    const source = this.resolve(ctx.doc, ctx);
    if (!source) {
      const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
      throw new ReferenceError(msg);
    }
    return ctx.anchors.get(source).res;
  }
  toString(ctx, _onComment, _onChompKeep) {
    const src = `*${this.source}`;
    if (ctx) {
      anchorIsValid(this.source);
      if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
        const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
        throw new Error(msg);
      }
      if (ctx.implicitKey) return `${src} `;
    }
    return src;
  }
};
function getAliasCount(doc, node, anchors) {
  if (isAlias(node)) {
    const source = node.resolve(doc);
    const anchor = anchors && source && anchors.get(source);
    return anchor ? anchor.count * anchor.aliasCount : 0;
  } else if (isCollection(node)) {
    let count = 0;
    for (const item of node.items) {
      const c = getAliasCount(doc, item, anchors);
      if (c > count) count = c;
    }
    return count;
  } else if (isPair(node)) {
    const kc = getAliasCount(doc, node.key, anchors);
    const vc = getAliasCount(doc, node.value, anchors);
    return Math.max(kc, vc);
  }
  return 1;
}
var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var Scalar = class extends NodeBase {
  constructor(value) {
    super(SCALAR);
    this.value = value;
  }
  toJSON(arg, ctx) {
    return ctx?.keep ? this.value : toJS(this.value, arg, ctx);
  }
  toString() {
    return String(this.value);
  }
};
Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
Scalar.PLAIN = "PLAIN";
Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
var defaultTagPrefix = "tag:yaml.org,2002:";
function findTagObject(value, tagName, tags) {
  if (tagName) {
    const match = tags.filter((t) => t.tag === tagName);
    const tagObj = match.find((t) => !t.format) ?? match[0];
    if (!tagObj) throw new Error(`Tag ${tagName} not found`);
    return tagObj;
  }
  return tags.find((t) => t.identify?.(value) && !t.format);
}
function createNode(value, tagName, ctx) {
  if (isDocument(value)) value = value.contents;
  if (isNode(value)) return value;
  if (isPair(value)) {
    const map2 = ctx.schema[MAP].createNode?.(ctx.schema, null, ctx);
    map2.items.push(value);
    return map2;
  }
  if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
    value = value.valueOf();
  }
  const { aliasDuplicateObjects, onAnchor, onTagObj, schema: schema4, sourceObjects } = ctx;
  let ref = void 0;
  if (aliasDuplicateObjects && value && typeof value === "object") {
    ref = sourceObjects.get(value);
    if (ref) {
      ref.anchor ?? (ref.anchor = onAnchor(value));
      return new Alias(ref.anchor);
    } else {
      ref = { anchor: null, node: null };
      sourceObjects.set(value, ref);
    }
  }
  if (tagName?.startsWith("!!")) tagName = defaultTagPrefix + tagName.slice(2);
  let tagObj = findTagObject(value, tagName, schema4.tags);
  if (!tagObj) {
    if (value && typeof value.toJSON === "function") {
      value = value.toJSON();
    }
    if (!value || typeof value !== "object") {
      const node2 = new Scalar(value);
      if (ref) ref.node = node2;
      return node2;
    }
    tagObj = value instanceof Map ? schema4[MAP] : Symbol.iterator in Object(value) ? schema4[SEQ] : schema4[MAP];
  }
  if (onTagObj) {
    onTagObj(tagObj);
    delete ctx.onTagObj;
  }
  const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar(value);
  if (tagName) node.tag = tagName;
  else if (!tagObj.default) node.tag = tagObj.tag;
  if (ref) ref.node = node;
  return node;
}
function collectionFromPath(schema4, path3, value) {
  let v = value;
  for (let i = path3.length - 1; i >= 0; --i) {
    const k = path3[i];
    if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
      const a = [];
      a[k] = v;
      v = a;
    } else {
      v = /* @__PURE__ */ new Map([[k, v]]);
    }
  }
  return createNode(v, void 0, { aliasDuplicateObjects: false, keepUndefined: false, onAnchor: () => {
    throw new Error("This should not happen, please report a bug.");
  }, schema: schema4, sourceObjects: /* @__PURE__ */ new Map() });
}
var isEmptyPath = (path3) => path3 == null || typeof path3 === "object" && !!path3[Symbol.iterator]().next().done;
var Collection = class extends NodeBase {
  constructor(type, schema4) {
    super(type);
    Object.defineProperty(this, "schema", { value: schema4, configurable: true, enumerable: false, writable: true });
  }
  clone(schema4) {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (schema4) copy.schema = schema4;
    copy.items = copy.items.map((it) => isNode(it) || isPair(it) ? it.clone(schema4) : it);
    if (this.range) copy.range = this.range.slice();
    return copy;
  }
  addIn(path3, value) {
    if (isEmptyPath(path3)) this.add(value);
    else {
      const [key, ...rest] = path3;
      const node = this.get(key, true);
      if (isCollection(node)) node.addIn(rest, value);
      else if (node === void 0 && this.schema) this.set(key, collectionFromPath(this.schema, rest, value));
      else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
  deleteIn(path3) {
    const [key, ...rest] = path3;
    if (rest.length === 0) return this.delete(key);
    const node = this.get(key, true);
    if (isCollection(node)) return node.deleteIn(rest);
    else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
  }
  getIn(path3, keepScalar) {
    const [key, ...rest] = path3;
    const node = this.get(key, true);
    if (rest.length === 0) return !keepScalar && isScalar(node) ? node.value : node;
    else return isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
  }
  hasAllNullValues(allowScalar) {
    return this.items.every((node) => {
      if (!isPair(node)) return false;
      const n = node.value;
      return n == null || allowScalar && isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
    });
  }
  hasIn(path3) {
    const [key, ...rest] = path3;
    if (rest.length === 0) return this.has(key);
    const node = this.get(key, true);
    return isCollection(node) ? node.hasIn(rest) : false;
  }
  setIn(path3, value) {
    const [key, ...rest] = path3;
    if (rest.length === 0) {
      this.set(key, value);
    } else {
      const node = this.get(key, true);
      if (isCollection(node)) node.setIn(rest, value);
      else if (node === void 0 && this.schema) this.set(key, collectionFromPath(this.schema, rest, value));
      else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
};
var refuse = () => {
  throw new Error("the YAML writer is not in this bundle");
};
function warn(logLevel, warning) {
  if (logLevel === "debug" || logLevel === "warn") {
    console.warn(warning);
  }
}
var MERGE_KEY = "<<";
var merge = { identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY, default: "key", tag: "tag:yaml.org,2002:merge", test: /^<<$/, resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), { addToJSMap: addMergeToJSMap }), stringify: () => MERGE_KEY };
var isMergeKey = (ctx, key) => (merge.identify(key) || isScalar(key) && (!key.type || key.type === Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
function addMergeToJSMap(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (isSeq(source)) for (const it of source.items) mergeValue(ctx, map2, it);
  else if (Array.isArray(source)) for (const it of source) mergeValue(ctx, map2, it);
  else mergeValue(ctx, map2, source);
}
function mergeValue(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (!isMap(source)) throw new Error("Merge sources must be maps or map aliases");
  const srcMap = source.toJSON(null, ctx, Map);
  for (const [key, value2] of srcMap) {
    if (map2 instanceof Map) {
      if (!map2.has(key)) map2.set(key, value2);
    } else if (map2 instanceof Set) {
      map2.add(key);
    } else if (!Object.prototype.hasOwnProperty.call(map2, key)) {
      Object.defineProperty(map2, key, { value: value2, writable: true, enumerable: true, configurable: true });
    }
  }
  return map2;
}
function resolveAliasValue(ctx, value) {
  return ctx && isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
}
var refuse2 = () => {
  throw new Error("the YAML writer is not in this bundle");
};
function addPairToJSMap(ctx, map2, { key, value }) {
  if (isNode(key) && key.addToJSMap) key.addToJSMap(ctx, map2, value);
  else if (isMergeKey(ctx, key)) addMergeToJSMap(ctx, map2, value);
  else {
    const jsKey = toJS(key, "", ctx);
    if (map2 instanceof Map) {
      map2.set(jsKey, toJS(value, jsKey, ctx));
    } else if (map2 instanceof Set) {
      map2.add(jsKey);
    } else {
      const stringKey = stringifyKey(key, jsKey, ctx);
      const jsValue = toJS(value, stringKey, ctx);
      if (stringKey in map2) Object.defineProperty(map2, stringKey, { value: jsValue, writable: true, enumerable: true, configurable: true });
      else map2[stringKey] = jsValue;
    }
  }
  return map2;
}
function stringifyKey(key, jsKey, ctx) {
  if (jsKey === null) return "";
  if (typeof jsKey !== "object") return String(jsKey);
  if (isNode(key) && ctx?.doc) {
    const strCtx = refuse2(ctx.doc, {});
    strCtx.anchors = /* @__PURE__ */ new Set();
    for (const node of ctx.anchors.keys()) strCtx.anchors.add(node.anchor);
    strCtx.inFlow = true;
    strCtx.inStringifyKey = true;
    const strKey = key.toString(strCtx);
    if (!ctx.mapKeyWarned) {
      let jsonStr = JSON.stringify(strKey);
      if (jsonStr.length > 40) jsonStr = jsonStr.substring(0, 36) + '..."';
      warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
      ctx.mapKeyWarned = true;
    }
    return strKey;
  }
  return JSON.stringify(jsKey);
}
function createPair(key, value, ctx) {
  const k = createNode(key, void 0, ctx);
  const v = createNode(value, void 0, ctx);
  return new Pair(k, v);
}
var Pair = class _Pair {
  constructor(key, value = null) {
    Object.defineProperty(this, NODE_TYPE, { value: PAIR });
    this.key = key;
    this.value = value;
  }
  clone(schema4) {
    let { key, value } = this;
    if (isNode(key)) key = key.clone(schema4);
    if (isNode(value)) value = value.clone(schema4);
    return new _Pair(key, value);
  }
  toJSON(_, ctx) {
    const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    return addPairToJSMap(ctx, pair, this);
  }
  toString(ctx, onComment, onChompKeep) {
    return ctx?.doc ? refuse(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
  }
};
var refuse3 = () => {
  throw new Error("the YAML writer is not in this bundle");
};
function findPair(items, key) {
  const k = isScalar(key) ? key.value : key;
  for (const it of items) {
    if (isPair(it)) {
      if (it.key === key || it.key === k) return it;
      if (isScalar(it.key) && it.key.value === k) return it;
    }
  }
  return void 0;
}
var YAMLMap = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:map";
  }
  constructor(schema4) {
    super(MAP, schema4);
    this.items = [];
  }
  static from(schema4, obj, ctx) {
    const { keepUndefined, replacer } = ctx;
    const map2 = new this(schema4);
    const add = (key, value) => {
      if (typeof replacer === "function") value = replacer.call(obj, key, value);
      else if (Array.isArray(replacer) && !replacer.includes(key)) return;
      if (value !== void 0 || keepUndefined) map2.items.push(createPair(key, value, ctx));
    };
    if (obj instanceof Map) {
      for (const [key, value] of obj) add(key, value);
    } else if (obj && typeof obj === "object") {
      for (const key of Object.keys(obj)) add(key, obj[key]);
    }
    if (typeof schema4.sortMapEntries === "function") {
      map2.items.sort(schema4.sortMapEntries);
    }
    return map2;
  }
  add(pair, overwrite) {
    let _pair;
    if (isPair(pair)) _pair = pair;
    else if (!pair || typeof pair !== "object" || !("key" in pair)) {
      _pair = new Pair(pair, pair?.value);
    } else _pair = new Pair(pair.key, pair.value);
    const prev = findPair(this.items, _pair.key);
    const sortEntries = this.schema?.sortMapEntries;
    if (prev) {
      if (!overwrite) throw new Error(`Key ${_pair.key} already set`);
      if (isScalar(prev.value) && isScalarValue(_pair.value)) prev.value.value = _pair.value;
      else prev.value = _pair.value;
    } else if (sortEntries) {
      const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
      if (i === -1) this.items.push(_pair);
      else this.items.splice(i, 0, _pair);
    } else {
      this.items.push(_pair);
    }
  }
  delete(key) {
    const it = findPair(this.items, key);
    if (!it) return false;
    const del = this.items.splice(this.items.indexOf(it), 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const it = findPair(this.items, key);
    const node = it?.value;
    return (!keepScalar && isScalar(node) ? node.value : node) ?? void 0;
  }
  has(key) {
    return !!findPair(this.items, key);
  }
  set(key, value) {
    this.add(new Pair(key, value), true);
  }
  toJSON(_, ctx, Type) {
    const map2 = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    if (ctx?.onCreate) ctx.onCreate(map2);
    for (const item of this.items) addPairToJSMap(ctx, map2, item);
    return map2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx) return JSON.stringify(this);
    for (const item of this.items) {
      if (!isPair(item)) throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
    }
    if (!ctx.allNullValues && this.hasAllNullValues(false)) ctx = Object.assign({}, ctx, { allNullValues: true });
    return refuse3(this, ctx, { blockItemPrefix: "", flowChars: { start: "{", end: "}" }, itemIndent: ctx.indent || "", onChompKeep, onComment });
  }
};
var map = { collection: "map", default: true, nodeClass: YAMLMap, tag: "tag:yaml.org,2002:map", resolve(map2, onError) {
  if (!isMap(map2)) onError("Expected a mapping for this tag");
  return map2;
}, createNode: (schema4, obj, ctx) => YAMLMap.from(schema4, obj, ctx) };
var YAMLSeq = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:seq";
  }
  constructor(schema4) {
    super(SEQ, schema4);
    this.items = [];
  }
  add(value) {
    this.items.push(value);
  }
  delete(key) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number") return false;
    const del = this.items.splice(idx, 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number") return void 0;
    const it = this.items[idx];
    return !keepScalar && isScalar(it) ? it.value : it;
  }
  has(key) {
    const idx = asItemIndex(key);
    return typeof idx === "number" && idx < this.items.length;
  }
  set(key, value) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number") throw new Error(`Expected a valid index, not ${key}.`);
    const prev = this.items[idx];
    if (isScalar(prev) && isScalarValue(value)) prev.value = value;
    else this.items[idx] = value;
  }
  toJSON(_, ctx) {
    const seq2 = [];
    if (ctx?.onCreate) ctx.onCreate(seq2);
    let i = 0;
    for (const item of this.items) seq2.push(toJS(item, String(i++), ctx));
    return seq2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx) return JSON.stringify(this);
    return refuse3(this, ctx, { blockItemPrefix: "- ", flowChars: { start: "[", end: "]" }, itemIndent: (ctx.indent || "") + "  ", onChompKeep, onComment });
  }
  static from(schema4, obj, ctx) {
    const { replacer } = ctx;
    const seq2 = new this(schema4);
    if (obj && Symbol.iterator in Object(obj)) {
      let i = 0;
      for (let it of obj) {
        if (typeof replacer === "function") {
          const key = obj instanceof Set ? it : String(i++);
          it = replacer.call(obj, key, it);
        }
        seq2.items.push(createNode(it, void 0, ctx));
      }
    }
    return seq2;
  }
};
function asItemIndex(key) {
  let idx = isScalar(key) ? key.value : key;
  if (idx && typeof idx === "string") idx = Number(idx);
  return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
}
var seq = { collection: "seq", default: true, nodeClass: YAMLSeq, tag: "tag:yaml.org,2002:seq", resolve(seq2, onError) {
  if (!isSeq(seq2)) onError("Expected a sequence for this tag");
  return seq2;
}, createNode: (schema4, obj, ctx) => YAMLSeq.from(schema4, obj, ctx) };
var refuse4 = () => {
  throw new Error("the YAML writer is not in this bundle");
};
var string = { identify: (value) => typeof value === "string", default: true, tag: "tag:yaml.org,2002:str", resolve: (str) => str, stringify(item, ctx, onComment, onChompKeep) {
  ctx = Object.assign({ actualString: true }, ctx);
  return refuse4(item, ctx, onComment, onChompKeep);
} };
var nullTag = { identify: (value) => value == null, createNode: () => new Scalar(null), default: true, tag: "tag:yaml.org,2002:null", test: /^(?:~|[Nn]ull|NULL)?$/, resolve: () => new Scalar(null), stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr };
var boolTag = { identify: (value) => typeof value === "boolean", default: true, tag: "tag:yaml.org,2002:bool", test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/, resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"), stringify({ source, value }, ctx) {
  if (source && boolTag.test.test(source)) {
    const sv = source[0] === "t" || source[0] === "T";
    if (value === sv) return source;
  }
  return value ? ctx.options.trueStr : ctx.options.falseStr;
} };
var refuse5 = () => {
  throw new Error("the YAML writer is not in this bundle");
};
var floatNaN = { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/, resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY, stringify: refuse5 };
var floatExp = { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", format: "EXP", test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/, resolve: (str) => parseFloat(str), stringify(node) {
  const num = Number(node.value);
  return isFinite(num) ? num.toExponential() : refuse5(node);
} };
var float = { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/, resolve(str) {
  const node = new Scalar(parseFloat(str));
  const dot = str.indexOf(".");
  if (dot !== -1 && str[str.length - 1] === "0") node.minFractionDigits = str.length - dot - 1;
  return node;
}, stringify: refuse5 };
var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify(node, radix, prefix) {
  const { value } = node;
  if (intIdentify(value) && value >= 0) return prefix + value.toString(radix);
  return refuse5(node);
}
var intOct = { identify: (value) => intIdentify(value) && value >= 0, default: true, tag: "tag:yaml.org,2002:int", format: "OCT", test: /^0o[0-7]+$/, resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt), stringify: (node) => intStringify(node, 8, "0o") };
var int = { identify: intIdentify, default: true, tag: "tag:yaml.org,2002:int", test: /^[-+]?[0-9]+$/, resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt), stringify: refuse5 };
var intHex = { identify: (value) => intIdentify(value) && value >= 0, default: true, tag: "tag:yaml.org,2002:int", format: "HEX", test: /^0x[0-9a-fA-F]+$/, resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt), stringify: (node) => intStringify(node, 16, "0x") };
var schema = [map, seq, string, nullTag, boolTag, intOct, int, intHex, floatNaN, floatExp, float];
function intIdentify2(value) {
  return typeof value === "bigint" || Number.isInteger(value);
}
var stringifyJSON = ({ value }) => JSON.stringify(value);
var jsonScalars = [{ identify: (value) => typeof value === "string", default: true, tag: "tag:yaml.org,2002:str", resolve: (str) => str, stringify: stringifyJSON }, { identify: (value) => value == null, createNode: () => new Scalar(null), default: true, tag: "tag:yaml.org,2002:null", test: /^null$/, resolve: () => null, stringify: stringifyJSON }, { identify: (value) => typeof value === "boolean", default: true, tag: "tag:yaml.org,2002:bool", test: /^true$|^false$/, resolve: (str) => str === "true", stringify: stringifyJSON }, { identify: intIdentify2, default: true, tag: "tag:yaml.org,2002:int", test: /^-?(?:0|[1-9][0-9]*)$/, resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10), stringify: ({ value }) => intIdentify2(value) ? value.toString() : JSON.stringify(value) }, { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/, resolve: (str) => parseFloat(str), stringify: stringifyJSON }];
var jsonError = { default: true, tag: "", test: /^/, resolve(str, onError) {
  onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
  return str;
} };
var schema2 = [map, seq].concat(jsonScalars, jsonError);
var binary = { identify: (value) => value instanceof Uint8Array, default: false, tag: "tag:yaml.org,2002:binary", resolve(src, onError) {
  if (typeof atob === "function") {
    const str = atob(src.replace(/[\n\r]/g, ""));
    const buffer = new Uint8Array(str.length);
    for (let i = 0; i < str.length; ++i) buffer[i] = str.charCodeAt(i);
    return buffer;
  } else {
    onError("This environment does not support reading binary tags; either Buffer or atob is required");
    return src;
  }
}, stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
  if (!value) return "";
  const buf = value;
  let str;
  if (typeof btoa === "function") {
    let s = "";
    for (let i = 0; i < buf.length; ++i) s += String.fromCharCode(buf[i]);
    str = btoa(s);
  } else {
    throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
  }
  type ?? (type = Scalar.BLOCK_LITERAL);
  if (type !== Scalar.QUOTE_DOUBLE) {
    const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
    const n = Math.ceil(str.length / lineWidth);
    const lines = new Array(n);
    for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
      lines[i] = str.substr(o, lineWidth);
    }
    str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
  }
  return refuse4({ comment, type, value: str }, ctx, onComment, onChompKeep);
} };
function resolvePairs(seq2, onError) {
  if (isSeq(seq2)) {
    for (let i = 0; i < seq2.items.length; ++i) {
      let item = seq2.items[i];
      if (isPair(item)) continue;
      else if (isMap(item)) {
        if (item.items.length > 1) onError("Each pair must have its own sequence indicator");
        const pair = item.items[0] || new Pair(new Scalar(null));
        if (item.commentBefore) pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
        if (item.comment) {
          const cn = pair.value ?? pair.key;
          cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
        }
        item = pair;
      }
      seq2.items[i] = isPair(item) ? item : new Pair(item);
    }
  } else onError("Expected a sequence for this tag");
  return seq2;
}
function createPairs(schema4, iterable, ctx) {
  const { replacer } = ctx;
  const pairs2 = new YAMLSeq(schema4);
  pairs2.tag = "tag:yaml.org,2002:pairs";
  let i = 0;
  if (iterable && Symbol.iterator in Object(iterable)) for (let it of iterable) {
    if (typeof replacer === "function") it = replacer.call(iterable, String(i++), it);
    let key, value;
    if (Array.isArray(it)) {
      if (it.length === 2) {
        key = it[0];
        value = it[1];
      } else throw new TypeError(`Expected [key, value] tuple: ${it}`);
    } else if (it && it instanceof Object) {
      const keys = Object.keys(it);
      if (keys.length === 1) {
        key = keys[0];
        value = it[key];
      } else {
        throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
      }
    } else {
      key = it;
    }
    pairs2.items.push(createPair(key, value, ctx));
  }
  return pairs2;
}
var pairs = { collection: "seq", default: false, tag: "tag:yaml.org,2002:pairs", resolve: resolvePairs, createNode: createPairs };
var YAMLOMap = class _YAMLOMap extends YAMLSeq {
  constructor() {
    super();
    this.add = YAMLMap.prototype.add.bind(this);
    this.delete = YAMLMap.prototype.delete.bind(this);
    this.get = YAMLMap.prototype.get.bind(this);
    this.has = YAMLMap.prototype.has.bind(this);
    this.set = YAMLMap.prototype.set.bind(this);
    this.tag = _YAMLOMap.tag;
  }
  toJSON(_, ctx) {
    if (!ctx) return super.toJSON(_);
    const map2 = /* @__PURE__ */ new Map();
    if (ctx?.onCreate) ctx.onCreate(map2);
    for (const pair of this.items) {
      let key, value;
      if (isPair(pair)) {
        key = toJS(pair.key, "", ctx);
        value = toJS(pair.value, key, ctx);
      } else {
        key = toJS(pair, "", ctx);
      }
      if (map2.has(key)) throw new Error("Ordered maps must not include duplicate keys");
      map2.set(key, value);
    }
    return map2;
  }
  static from(schema4, iterable, ctx) {
    const pairs2 = createPairs(schema4, iterable, ctx);
    const omap2 = new this();
    omap2.items = pairs2.items;
    return omap2;
  }
};
YAMLOMap.tag = "tag:yaml.org,2002:omap";
var omap = { collection: "seq", identify: (value) => value instanceof Map, nodeClass: YAMLOMap, default: false, tag: "tag:yaml.org,2002:omap", resolve(seq2, onError) {
  const pairs2 = resolvePairs(seq2, onError);
  const seenKeys = [];
  for (const { key } of pairs2.items) {
    if (isScalar(key)) {
      if (seenKeys.includes(key.value)) {
        onError(`Ordered maps must not include duplicate keys: ${key.value}`);
      } else {
        seenKeys.push(key.value);
      }
    }
  }
  return Object.assign(new YAMLOMap(), pairs2);
}, createNode: (schema4, iterable, ctx) => YAMLOMap.from(schema4, iterable, ctx) };
function boolStringify({ value, source }, ctx) {
  const boolObj = value ? trueTag : falseTag;
  if (source && boolObj.test.test(source)) return source;
  return value ? ctx.options.trueStr : ctx.options.falseStr;
}
var trueTag = { identify: (value) => value === true, default: true, tag: "tag:yaml.org,2002:bool", test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/, resolve: () => new Scalar(true), stringify: boolStringify };
var falseTag = { identify: (value) => value === false, default: true, tag: "tag:yaml.org,2002:bool", test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/, resolve: () => new Scalar(false), stringify: boolStringify };
var floatNaN2 = { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/, resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY, stringify: refuse5 };
var floatExp2 = { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", format: "EXP", test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/, resolve: (str) => parseFloat(str.replace(/_/g, "")), stringify(node) {
  const num = Number(node.value);
  return isFinite(num) ? num.toExponential() : refuse5(node);
} };
var float2 = { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/, resolve(str) {
  const node = new Scalar(parseFloat(str.replace(/_/g, "")));
  const dot = str.indexOf(".");
  if (dot !== -1) {
    const f = str.substring(dot + 1).replace(/_/g, "");
    if (f[f.length - 1] === "0") node.minFractionDigits = f.length;
  }
  return node;
}, stringify: refuse5 };
var intIdentify3 = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve2(str, offset, radix, { intAsBigInt }) {
  const sign = str[0];
  if (sign === "-" || sign === "+") offset += 1;
  str = str.substring(offset).replace(/_/g, "");
  if (intAsBigInt) {
    switch (radix) {
      case 2:
        str = `0b${str}`;
        break;
      case 8:
        str = `0o${str}`;
        break;
      case 16:
        str = `0x${str}`;
        break;
    }
    const n2 = BigInt(str);
    return sign === "-" ? BigInt(-1) * n2 : n2;
  }
  const n = parseInt(str, radix);
  return sign === "-" ? -1 * n : n;
}
function intStringify2(node, radix, prefix) {
  const { value } = node;
  if (intIdentify3(value)) {
    const str = value.toString(radix);
    return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
  }
  return refuse5(node);
}
var intBin = { identify: intIdentify3, default: true, tag: "tag:yaml.org,2002:int", format: "BIN", test: /^[-+]?0b[0-1_]+$/, resolve: (str, _onError, opt) => intResolve2(str, 2, 2, opt), stringify: (node) => intStringify2(node, 2, "0b") };
var intOct2 = { identify: intIdentify3, default: true, tag: "tag:yaml.org,2002:int", format: "OCT", test: /^[-+]?0[0-7_]+$/, resolve: (str, _onError, opt) => intResolve2(str, 1, 8, opt), stringify: (node) => intStringify2(node, 8, "0") };
var int2 = { identify: intIdentify3, default: true, tag: "tag:yaml.org,2002:int", test: /^[-+]?[0-9][0-9_]*$/, resolve: (str, _onError, opt) => intResolve2(str, 0, 10, opt), stringify: refuse5 };
var intHex2 = { identify: intIdentify3, default: true, tag: "tag:yaml.org,2002:int", format: "HEX", test: /^[-+]?0x[0-9a-fA-F_]+$/, resolve: (str, _onError, opt) => intResolve2(str, 2, 16, opt), stringify: (node) => intStringify2(node, 16, "0x") };
var YAMLSet = class _YAMLSet extends YAMLMap {
  constructor(schema4) {
    super(schema4);
    this.tag = _YAMLSet.tag;
  }
  add(key) {
    let pair;
    if (isPair(key)) pair = key;
    else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null) pair = new Pair(key.key, null);
    else pair = new Pair(key, null);
    const prev = findPair(this.items, pair.key);
    if (!prev) this.items.push(pair);
  }
  get(key, keepPair) {
    const pair = findPair(this.items, key);
    return !keepPair && isPair(pair) ? isScalar(pair.key) ? pair.key.value : pair.key : pair;
  }
  set(key, value) {
    if (typeof value !== "boolean") throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
    const prev = findPair(this.items, key);
    if (prev && !value) {
      this.items.splice(this.items.indexOf(prev), 1);
    } else if (!prev && value) {
      this.items.push(new Pair(key));
    }
  }
  toJSON(_, ctx) {
    return super.toJSON(_, ctx, Set);
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx) return JSON.stringify(this);
    if (this.hasAllNullValues(true)) return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
    else throw new Error("Set items must all have null values");
  }
  static from(schema4, iterable, ctx) {
    const { replacer } = ctx;
    const set2 = new this(schema4);
    if (iterable && Symbol.iterator in Object(iterable)) for (let value of iterable) {
      if (typeof replacer === "function") value = replacer.call(iterable, value, value);
      set2.items.push(createPair(value, null, ctx));
    }
    return set2;
  }
};
YAMLSet.tag = "tag:yaml.org,2002:set";
var set = { collection: "map", identify: (value) => value instanceof Set, nodeClass: YAMLSet, default: false, tag: "tag:yaml.org,2002:set", createNode: (schema4, iterable, ctx) => YAMLSet.from(schema4, iterable, ctx), resolve(map2, onError) {
  if (isMap(map2)) {
    if (map2.hasAllNullValues(true)) return Object.assign(new YAMLSet(), map2);
    else onError("Set items must all have null values");
  } else onError("Expected a mapping for this tag");
  return map2;
} };
function parseSexagesimal(str, asBigInt) {
  const sign = str[0];
  const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
  const num = (n) => asBigInt ? BigInt(n) : Number(n);
  const res = parts.replace(/_/g, "").split(":").reduce((res2, p) => res2 * num(60) + num(p), num(0));
  return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node) {
  let { value } = node;
  let num = (n) => n;
  if (typeof value === "bigint") num = (n) => BigInt(n);
  else if (isNaN(value) || !isFinite(value)) return refuse5(node);
  let sign = "";
  if (value < 0) {
    sign = "-";
    value *= num(-1);
  }
  const _60 = num(60);
  const parts = [value % _60];
  if (value < 60) {
    parts.unshift(0);
  } else {
    value = (value - parts[0]) / _60;
    parts.unshift(value % _60);
    if (value >= 60) {
      value = (value - parts[0]) / _60;
      parts.unshift(value);
    }
  }
  return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
var intTime = { identify: (value) => typeof value === "bigint" || Number.isInteger(value), default: true, tag: "tag:yaml.org,2002:int", format: "TIME", test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/, resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt), stringify: stringifySexagesimal };
var floatTime = { identify: (value) => typeof value === "number", default: true, tag: "tag:yaml.org,2002:float", format: "TIME", test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/, resolve: (str) => parseSexagesimal(str, false), stringify: stringifySexagesimal };
var timestamp = { identify: (value) => value instanceof Date, default: true, tag: "tag:yaml.org,2002:timestamp", test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"), resolve(str) {
  const match = str.match(timestamp.test);
  if (!match) throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
  const [, year, month, day, hour, minute, second] = match.map(Number);
  const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
  let date2 = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
  const tz = match[8];
  if (tz && tz !== "Z") {
    let d = parseSexagesimal(tz, false);
    if (Math.abs(d) < 30) d *= 60;
    date2 -= 6e4 * d;
  }
  return new Date(date2);
}, stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? "" };
var schema3 = [map, seq, string, nullTag, trueTag, falseTag, intBin, intOct2, int2, intHex2, floatNaN2, floatExp2, float2, binary, merge, omap, pairs, set, intTime, floatTime, timestamp];
var schemas = /* @__PURE__ */ new Map([["core", schema], ["failsafe", [map, seq, string]], ["json", schema2], ["yaml11", schema3], ["yaml-1.1", schema3]]);
var tagsByName = { binary, bool: boolTag, float, floatExp, floatNaN, floatTime, int, intHex, intOct, intTime, map, merge, null: nullTag, omap, pairs, seq, set, timestamp };
var coreKnownTags = { "tag:yaml.org,2002:binary": binary, "tag:yaml.org,2002:merge": merge, "tag:yaml.org,2002:omap": omap, "tag:yaml.org,2002:pairs": pairs, "tag:yaml.org,2002:set": set, "tag:yaml.org,2002:timestamp": timestamp };
function getTags(customTags, schemaName, addMergeTag) {
  const schemaTags = schemas.get(schemaName);
  if (schemaTags && !customTags) {
    return addMergeTag && !schemaTags.includes(merge) ? schemaTags.concat(merge) : schemaTags.slice();
  }
  let tags = schemaTags;
  if (!tags) {
    if (Array.isArray(customTags)) tags = [];
    else {
      const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
    }
  }
  if (Array.isArray(customTags)) {
    for (const tag of customTags) tags = tags.concat(tag);
  } else if (typeof customTags === "function") {
    tags = customTags(tags.slice());
  }
  if (addMergeTag) tags = tags.concat(merge);
  return tags.reduce((tags2, tag) => {
    const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
    if (!tagObj) {
      const tagName = JSON.stringify(tag);
      const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
    }
    if (!tags2.includes(tagObj)) tags2.push(tagObj);
    return tags2;
  }, []);
}
var sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
var Schema = class _Schema {
  constructor({ compat, customTags, merge: merge4, resolveKnownTags, schema: schema4, sortMapEntries, toStringDefaults }) {
    this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
    this.name = typeof schema4 === "string" && schema4 || "core";
    this.knownTags = resolveKnownTags ? coreKnownTags : {};
    this.tags = getTags(customTags, this.name, merge4);
    this.toStringOptions = toStringDefaults ?? null;
    Object.defineProperty(this, MAP, { value: map });
    Object.defineProperty(this, SCALAR, { value: string });
    Object.defineProperty(this, SEQ, { value: seq });
    this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
  }
  clone() {
    const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
    copy.tags = this.tags.slice();
    return copy;
  }
};
var refuse6 = () => {
  throw new Error("the YAML writer is not in this bundle");
};
var Document = class _Document {
  constructor(value, replacer, options) {
    this.commentBefore = null;
    this.comment = null;
    this.errors = [];
    this.warnings = [];
    Object.defineProperty(this, NODE_TYPE, { value: DOC });
    let _replacer = null;
    if (typeof replacer === "function" || Array.isArray(replacer)) {
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const opt = Object.assign({ intAsBigInt: false, keepSourceTokens: false, logLevel: "warn", prettyErrors: true, strict: true, stringKeys: false, uniqueKeys: true, version: "1.2" }, options);
    this.options = opt;
    let { version: version3 } = opt;
    if (options?._directives) {
      this.directives = options._directives.atDocument();
      if (this.directives.yaml.explicit) version3 = this.directives.yaml.version;
    } else this.directives = new Directives({ version: version3 });
    this.setSchema(version3, options);
    this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
  }
  clone() {
    const copy = Object.create(_Document.prototype, { [NODE_TYPE]: { value: DOC } });
    copy.commentBefore = this.commentBefore;
    copy.comment = this.comment;
    copy.errors = this.errors.slice();
    copy.warnings = this.warnings.slice();
    copy.options = Object.assign({}, this.options);
    if (this.directives) copy.directives = this.directives.clone();
    copy.schema = this.schema.clone();
    copy.contents = isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
    if (this.range) copy.range = this.range.slice();
    return copy;
  }
  add(value) {
    if (assertCollection(this.contents)) this.contents.add(value);
  }
  addIn(path3, value) {
    if (assertCollection(this.contents)) this.contents.addIn(path3, value);
  }
  createAlias(node, name) {
    if (!node.anchor) {
      const prev = anchorNames(this);
      node.anchor = !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
    }
    return new Alias(node.anchor);
  }
  createNode(value, replacer, options) {
    let _replacer = void 0;
    if (typeof replacer === "function") {
      value = replacer.call({ "": value }, "", value);
      _replacer = replacer;
    } else if (Array.isArray(replacer)) {
      const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
      const asStr = replacer.filter(keyToStr).map(String);
      if (asStr.length > 0) replacer = replacer.concat(asStr);
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
    const { onAnchor, setAnchors, sourceObjects } = createNodeAnchors(this, anchorPrefix || "a");
    const ctx = { aliasDuplicateObjects: aliasDuplicateObjects ?? true, keepUndefined: keepUndefined ?? false, onAnchor, onTagObj, replacer: _replacer, schema: this.schema, sourceObjects };
    const node = createNode(value, tag, ctx);
    if (flow && isCollection(node)) node.flow = true;
    setAnchors();
    return node;
  }
  createPair(key, value, options = {}) {
    const k = this.createNode(key, null, options);
    const v = this.createNode(value, null, options);
    return new Pair(k, v);
  }
  delete(key) {
    return assertCollection(this.contents) ? this.contents.delete(key) : false;
  }
  deleteIn(path3) {
    if (isEmptyPath(path3)) {
      if (this.contents == null) return false;
      this.contents = null;
      return true;
    }
    return assertCollection(this.contents) ? this.contents.deleteIn(path3) : false;
  }
  get(key, keepScalar) {
    return isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
  }
  getIn(path3, keepScalar) {
    if (isEmptyPath(path3)) return !keepScalar && isScalar(this.contents) ? this.contents.value : this.contents;
    return isCollection(this.contents) ? this.contents.getIn(path3, keepScalar) : void 0;
  }
  has(key) {
    return isCollection(this.contents) ? this.contents.has(key) : false;
  }
  hasIn(path3) {
    if (isEmptyPath(path3)) return this.contents !== void 0;
    return isCollection(this.contents) ? this.contents.hasIn(path3) : false;
  }
  set(key, value) {
    if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, [key], value);
    } else if (assertCollection(this.contents)) {
      this.contents.set(key, value);
    }
  }
  setIn(path3, value) {
    if (isEmptyPath(path3)) {
      this.contents = value;
    } else if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, Array.from(path3), value);
    } else if (assertCollection(this.contents)) {
      this.contents.setIn(path3, value);
    }
  }
  setSchema(version3, options = {}) {
    if (typeof version3 === "number") version3 = String(version3);
    let opt;
    switch (version3) {
      case "1.1":
        if (this.directives) this.directives.yaml.version = "1.1";
        else this.directives = new Directives({ version: "1.1" });
        opt = { resolveKnownTags: false, schema: "yaml-1.1" };
        break;
      case "1.2":
      case "next":
        if (this.directives) this.directives.yaml.version = version3;
        else this.directives = new Directives({ version: version3 });
        opt = { resolveKnownTags: true, schema: "core" };
        break;
      case null:
        if (this.directives) delete this.directives;
        opt = null;
        break;
      default: {
        const sv = JSON.stringify(version3);
        throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
      }
    }
    if (options.schema instanceof Object) this.schema = options.schema;
    else if (opt) this.schema = new Schema(Object.assign(opt, options));
    else throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
  }
  toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    const ctx = { anchors: /* @__PURE__ */ new Map(), doc: this, keep: !json, mapAsMap: mapAsMap === true, mapKeyWarned: false, maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100 };
    const res = toJS(this.contents, jsonArg ?? "", ctx);
    if (typeof onAnchor === "function") for (const { count, res: res2 } of ctx.anchors.values()) onAnchor(res2, count);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
  toJSON(jsonArg, onAnchor) {
    return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
  }
  toString(options = {}) {
    if (this.errors.length > 0) throw new Error("Document with errors cannot be stringified");
    if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
      const s = JSON.stringify(options.indent);
      throw new Error(`"indent" option must be a positive integer, not ${s}`);
    }
    return refuse6(this, options);
  }
};
function assertCollection(contents) {
  if (isCollection(contents)) return true;
  throw new Error("Expected a YAML collection as document contents");
}
var YAMLError = class extends Error {
  constructor(name, pos, code, message) {
    super();
    this.name = name;
    this.code = code;
    this.message = message;
    this.pos = pos;
  }
};
var YAMLParseError = class extends YAMLError {
  constructor(pos, code, message) {
    super("YAMLParseError", pos, code, message);
  }
};
var YAMLWarning = class extends YAMLError {
  constructor(pos, code, message) {
    super("YAMLWarning", pos, code, message);
  }
};
function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
  let spaceBefore = false;
  let atNewline = startOnNewline;
  let hasSpace = startOnNewline;
  let comment = "";
  let commentSep = "";
  let hasNewline = false;
  let reqSpace = false;
  let tab = null;
  let anchor = null;
  let tag = null;
  let newlineAfterProp = null;
  let comma = null;
  let found = null;
  let start = null;
  for (const token of tokens) {
    if (reqSpace) {
      if (token.type !== "space" && token.type !== "newline" && token.type !== "comma") onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      reqSpace = false;
    }
    if (tab) {
      if (atNewline && token.type !== "comment" && token.type !== "newline") {
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      }
      tab = null;
    }
    switch (token.type) {
      case "space":
        if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
          tab = token;
        }
        hasSpace = true;
        break;
      case "comment": {
        if (!hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
        const cb = token.source.substring(1) || " ";
        if (!comment) comment = cb;
        else comment += commentSep + cb;
        commentSep = "";
        atNewline = false;
        break;
      }
      case "newline":
        if (atNewline) {
          if (comment) comment += token.source;
          else if (!found || indicator !== "seq-item-ind") spaceBefore = true;
        } else commentSep += token.source;
        atNewline = true;
        hasNewline = true;
        if (anchor || tag) newlineAfterProp = token;
        hasSpace = true;
        break;
      case "anchor":
        if (anchor) onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
        if (token.source.endsWith(":")) onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
        anchor = token;
        start ?? (start = token.offset);
        atNewline = false;
        hasSpace = false;
        reqSpace = true;
        break;
      case "tag": {
        if (tag) onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
        tag = token;
        start ?? (start = token.offset);
        atNewline = false;
        hasSpace = false;
        reqSpace = true;
        break;
      }
      case indicator:
        if (anchor || tag) onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
        if (found) onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
        found = token;
        atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
        hasSpace = false;
        break;
      case "comma":
        if (flow) {
          if (comma) onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
          comma = token;
          atNewline = false;
          hasSpace = false;
          break;
        }
      default:
        onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
        atNewline = false;
        hasSpace = false;
    }
  }
  const last = tokens[tokens.length - 1];
  const end = last ? last.offset + last.source.length : offset;
  if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
    onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
  }
  if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq")) onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
  return { comma, found, spaceBefore, comment, hasNewline, anchor, tag, newlineAfterProp, end, start: start ?? end };
}
function containsNewline(key) {
  if (!key) return null;
  switch (key.type) {
    case "alias":
    case "scalar":
    case "double-quoted-scalar":
    case "single-quoted-scalar":
      if (key.source.includes("\n")) return true;
      if (key.end) {
        for (const st of key.end) if (st.type === "newline") return true;
      }
      return false;
    case "flow-collection":
      for (const it of key.items) {
        for (const st of it.start) if (st.type === "newline") return true;
        if (it.sep) {
          for (const st of it.sep) if (st.type === "newline") return true;
        }
        if (containsNewline(it.key) || containsNewline(it.value)) return true;
      }
      return false;
    default:
      return true;
  }
}
function flowIndentCheck(indent, fc, onError) {
  if (fc?.type === "flow-collection") {
    const end = fc.end[0];
    if (end.indent === indent && (end.source === "]" || end.source === "}") && containsNewline(fc)) {
      const msg = "Flow end indicator should be more indented than parent";
      onError(end, "BAD_INDENT", msg, true);
    }
  }
}
function mapIncludes(ctx, items, search) {
  const { uniqueKeys } = ctx.options;
  if (uniqueKeys === false) return false;
  const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b) => a === b || isScalar(a) && isScalar(b) && a.value === b.value;
  return items.some((pair) => isEqual(pair.key, search));
}
var startColMsg = "All mapping items must start at the same column";
function resolveBlockMap({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, bm, onError, tag) {
  const NodeClass = tag?.nodeClass ?? YAMLMap;
  const map2 = new NodeClass(ctx.schema);
  if (ctx.atRoot) ctx.atRoot = false;
  let offset = bm.offset;
  let commentEnd = null;
  for (const collItem of bm.items) {
    const { start, key, sep, value } = collItem;
    const keyProps = resolveProps(start, { indicator: "explicit-key-ind", next: key ?? sep?.[0], offset, onError, parentIndent: bm.indent, startOnNewline: true });
    const implicitKey = !keyProps.found;
    if (implicitKey) {
      if (key) {
        if (key.type === "block-seq") onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
        else if ("indent" in key && key.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
      }
      if (!keyProps.anchor && !keyProps.tag && !sep) {
        commentEnd = keyProps.end;
        if (keyProps.comment) {
          if (map2.comment) map2.comment += "\n" + keyProps.comment;
          else map2.comment = keyProps.comment;
        }
        continue;
      }
      if (keyProps.newlineAfterProp || containsNewline(key)) {
        onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
      }
    } else if (keyProps.found?.indent !== bm.indent) {
      onError(offset, "BAD_INDENT", startColMsg);
    }
    ctx.atKey = true;
    const keyStart = keyProps.end;
    const keyNode = key ? composeNode2(ctx, key, keyProps, onError) : composeEmptyNode2(ctx, keyStart, start, null, keyProps, onError);
    if (ctx.schema.compat) flowIndentCheck(bm.indent, key, onError);
    ctx.atKey = false;
    if (mapIncludes(ctx, map2.items, keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
    const valueProps = resolveProps(sep ?? [], { indicator: "map-value-ind", next: value, offset: keyNode.range[2], onError, parentIndent: bm.indent, startOnNewline: !key || key.type === "block-scalar" });
    offset = valueProps.end;
    if (valueProps.found) {
      if (implicitKey) {
        if (value?.type === "block-map" && !valueProps.hasNewline) onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
        if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024) onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
      }
      const valueNode = value ? composeNode2(ctx, value, valueProps, onError) : composeEmptyNode2(ctx, offset, sep, null, valueProps, onError);
      if (ctx.schema.compat) flowIndentCheck(bm.indent, value, onError);
      offset = valueNode.range[2];
      const pair = new Pair(keyNode, valueNode);
      if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
      map2.items.push(pair);
    } else {
      if (implicitKey) onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
      if (valueProps.comment) {
        if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
        else keyNode.comment = valueProps.comment;
      }
      const pair = new Pair(keyNode);
      if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
      map2.items.push(pair);
    }
  }
  if (commentEnd && commentEnd < offset) onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
  map2.range = [bm.offset, offset, commentEnd ?? offset];
  return map2;
}
function resolveBlockSeq({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, bs, onError, tag) {
  const NodeClass = tag?.nodeClass ?? YAMLSeq;
  const seq2 = new NodeClass(ctx.schema);
  if (ctx.atRoot) ctx.atRoot = false;
  if (ctx.atKey) ctx.atKey = false;
  let offset = bs.offset;
  let commentEnd = null;
  for (const { start, value } of bs.items) {
    const props = resolveProps(start, { indicator: "seq-item-ind", next: value, offset, onError, parentIndent: bs.indent, startOnNewline: true });
    if (!props.found) {
      if (props.anchor || props.tag || value) {
        if (value?.type === "block-seq") onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
        else onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
      } else {
        commentEnd = props.end;
        if (props.comment) seq2.comment = props.comment;
        continue;
      }
    }
    const node = value ? composeNode2(ctx, value, props, onError) : composeEmptyNode2(ctx, props.end, start, null, props, onError);
    if (ctx.schema.compat) flowIndentCheck(bs.indent, value, onError);
    offset = node.range[2];
    seq2.items.push(node);
  }
  seq2.range = [bs.offset, offset, commentEnd ?? offset];
  return seq2;
}
function resolveEnd(end, offset, reqSpace, onError) {
  let comment = "";
  if (end) {
    let hasSpace = false;
    let sep = "";
    for (const token of end) {
      const { source, type } = token;
      switch (type) {
        case "space":
          hasSpace = true;
          break;
        case "comment": {
          if (reqSpace && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
          const cb = source.substring(1) || " ";
          if (!comment) comment = cb;
          else comment += sep + cb;
          sep = "";
          break;
        }
        case "newline":
          if (comment) sep += source;
          hasSpace = true;
          break;
        default:
          onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
      }
      offset += source.length;
    }
  }
  return { comment, offset };
}
var blockMsg = "Block collections are not allowed within flow collections";
var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
function resolveFlowCollection({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, fc, onError, tag) {
  const isMap2 = fc.start.source === "{";
  const fcName = isMap2 ? "flow map" : "flow sequence";
  const NodeClass = tag?.nodeClass ?? (isMap2 ? YAMLMap : YAMLSeq);
  const coll = new NodeClass(ctx.schema);
  coll.flow = true;
  const atRoot = ctx.atRoot;
  if (atRoot) ctx.atRoot = false;
  if (ctx.atKey) ctx.atKey = false;
  let offset = fc.offset + fc.start.source.length;
  for (let i = 0; i < fc.items.length; ++i) {
    const collItem = fc.items[i];
    const { start, key, sep, value } = collItem;
    const props = resolveProps(start, { flow: fcName, indicator: "explicit-key-ind", next: key ?? sep?.[0], offset, onError, parentIndent: fc.indent, startOnNewline: false });
    if (!props.found) {
      if (!props.anchor && !props.tag && !sep && !value) {
        if (i === 0 && props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        else if (i < fc.items.length - 1) onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
        if (props.comment) {
          if (coll.comment) coll.comment += "\n" + props.comment;
          else coll.comment = props.comment;
        }
        offset = props.end;
        continue;
      }
      if (!isMap2 && ctx.options.strict && containsNewline(key)) onError(key, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
    }
    if (i === 0) {
      if (props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
    } else {
      if (!props.comma) onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
      if (props.comment) {
        let prevItemComment = "";
        loop: for (const st of start) {
          switch (st.type) {
            case "comma":
            case "space":
              break;
            case "comment":
              prevItemComment = st.source.substring(1);
              break loop;
            default:
              break loop;
          }
        }
        if (prevItemComment) {
          let prev = coll.items[coll.items.length - 1];
          if (isPair(prev)) prev = prev.value ?? prev.key;
          if (prev.comment) prev.comment += "\n" + prevItemComment;
          else prev.comment = prevItemComment;
          props.comment = props.comment.substring(prevItemComment.length + 1);
        }
      }
    }
    if (!isMap2 && !sep && !props.found) {
      const valueNode = value ? composeNode2(ctx, value, props, onError) : composeEmptyNode2(ctx, props.end, sep, null, props, onError);
      coll.items.push(valueNode);
      offset = valueNode.range[2];
      if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
    } else {
      ctx.atKey = true;
      const keyStart = props.end;
      const keyNode = key ? composeNode2(ctx, key, props, onError) : composeEmptyNode2(ctx, keyStart, start, null, props, onError);
      if (isBlock(key)) onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
      ctx.atKey = false;
      const valueProps = resolveProps(sep ?? [], { flow: fcName, indicator: "map-value-ind", next: value, offset: keyNode.range[2], onError, parentIndent: fc.indent, startOnNewline: false });
      if (valueProps.found) {
        if (!isMap2 && !props.found && ctx.options.strict) {
          if (sep) for (const st of sep) {
            if (st === valueProps.found) break;
            if (st.type === "newline") {
              onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
              break;
            }
          }
          if (props.start < valueProps.found.offset - 1024) onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
        }
      } else if (value) {
        if ("source" in value && value.source?.[0] === ":") onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
        else onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
      }
      const valueNode = value ? composeNode2(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode2(ctx, valueProps.end, sep, null, valueProps, onError) : null;
      if (valueNode) {
        if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
      } else if (valueProps.comment) {
        if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
        else keyNode.comment = valueProps.comment;
      }
      const pair = new Pair(keyNode, valueNode);
      if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
      if (isMap2) {
        const map2 = coll;
        if (mapIncludes(ctx, map2.items, keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        map2.items.push(pair);
      } else {
        const map2 = new YAMLMap(ctx.schema);
        map2.flow = true;
        map2.items.push(pair);
        const endRange = (valueNode ?? keyNode).range;
        map2.range = [keyNode.range[0], endRange[1], endRange[2]];
        coll.items.push(map2);
      }
      offset = valueNode ? valueNode.range[2] : valueProps.end;
    }
  }
  const expectedEnd = isMap2 ? "}" : "]";
  const [ce, ...ee] = fc.end;
  let cePos = offset;
  if (ce?.source === expectedEnd) cePos = ce.offset + ce.source.length;
  else {
    const name = fcName[0].toUpperCase() + fcName.substring(1);
    const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
    onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
    if (ce && ce.source.length !== 1) ee.unshift(ce);
  }
  if (ee.length > 0) {
    const end = resolveEnd(ee, cePos, ctx.options.strict, onError);
    if (end.comment) {
      if (coll.comment) coll.comment += "\n" + end.comment;
      else coll.comment = end.comment;
    }
    coll.range = [fc.offset, cePos, end.offset];
  } else {
    coll.range = [fc.offset, cePos, cePos];
  }
  return coll;
}
function resolveCollection(CN2, ctx, token, onError, tagName, tag) {
  const coll = token.type === "block-map" ? resolveBlockMap(CN2, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq(CN2, ctx, token, onError, tag) : resolveFlowCollection(CN2, ctx, token, onError, tag);
  const Coll = coll.constructor;
  if (tagName === "!" || tagName === Coll.tagName) {
    coll.tag = Coll.tagName;
    return coll;
  }
  if (tagName) coll.tag = tagName;
  return coll;
}
function composeCollection(CN2, ctx, token, props, onError) {
  const tagToken = props.tag;
  const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
  if (token.type === "block-seq") {
    const { anchor, newlineAfterProp: nl } = props;
    const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
    if (lastProp && (!nl || nl.offset < lastProp.offset)) {
      const message = "Missing newline after block sequence props";
      onError(lastProp, "MISSING_CHAR", message);
    }
  }
  const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
  if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.tagName && expType === "seq") {
    return resolveCollection(CN2, ctx, token, onError, tagName);
  }
  let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
  if (!tag) {
    const kt = ctx.schema.knownTags[tagName];
    if (kt?.collection === expType) {
      ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
      tag = kt;
    } else {
      if (kt) {
        onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
      } else {
        onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
      }
      return resolveCollection(CN2, ctx, token, onError, tagName);
    }
  }
  const coll = resolveCollection(CN2, ctx, token, onError, tagName, tag);
  const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
  const node = isNode(res) ? res : new Scalar(res);
  node.range = coll.range;
  node.tag = tagName;
  if (tag?.format) node.format = tag.format;
  return node;
}
function resolveBlockScalar(ctx, scalar, onError) {
  const start = scalar.offset;
  const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
  if (!header) return { value: "", type: null, comment: "", range: [start, start, start] };
  const type = header.mode === ">" ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
  const lines = scalar.source ? splitLines(scalar.source) : [];
  let chompStart = lines.length;
  for (let i = lines.length - 1; i >= 0; --i) {
    const content = lines[i][1];
    if (content === "" || content === "\r") chompStart = i;
    else break;
  }
  if (chompStart === 0) {
    const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
    let end2 = start + header.length;
    if (scalar.source) end2 += scalar.source.length;
    return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
  }
  let trimIndent = scalar.indent + header.indent;
  let offset = scalar.offset + header.length;
  let contentStart = 0;
  for (let i = 0; i < chompStart; ++i) {
    const [indent, content] = lines[i];
    if (content === "" || content === "\r") {
      if (header.indent === 0 && indent.length > trimIndent) trimIndent = indent.length;
    } else {
      if (indent.length < trimIndent) {
        const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
        onError(offset + indent.length, "MISSING_CHAR", message);
      }
      if (header.indent === 0) trimIndent = indent.length;
      contentStart = i;
      if (trimIndent === 0 && !ctx.atRoot) {
        const message = "Block scalar values in collections must be indented";
        onError(offset, "BAD_INDENT", message);
      }
      break;
    }
    offset += indent.length + content.length + 1;
  }
  for (let i = lines.length - 1; i >= chompStart; --i) {
    if (lines[i][0].length > trimIndent) chompStart = i + 1;
  }
  let value = "";
  let sep = "";
  let prevMoreIndented = false;
  for (let i = 0; i < contentStart; ++i) value += lines[i][0].slice(trimIndent) + "\n";
  for (let i = contentStart; i < chompStart; ++i) {
    let [indent, content] = lines[i];
    offset += indent.length + content.length + 1;
    const crlf = content[content.length - 1] === "\r";
    if (crlf) content = content.slice(0, -1);
    if (content && indent.length < trimIndent) {
      const src = header.indent ? "explicit indentation indicator" : "first line";
      const message = `Block scalar lines must not be less indented than their ${src}`;
      onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
      indent = "";
    }
    if (type === Scalar.BLOCK_LITERAL) {
      value += sep + indent.slice(trimIndent) + content;
      sep = "\n";
    } else if (indent.length > trimIndent || content[0] === "	") {
      if (sep === " ") sep = "\n";
      else if (!prevMoreIndented && sep === "\n") sep = "\n\n";
      value += sep + indent.slice(trimIndent) + content;
      sep = "\n";
      prevMoreIndented = true;
    } else if (content === "") {
      if (sep === "\n") value += "\n";
      else sep = "\n";
    } else {
      value += sep + content;
      sep = " ";
      prevMoreIndented = false;
    }
  }
  switch (header.chomp) {
    case "-":
      break;
    case "+":
      for (let i = chompStart; i < lines.length; ++i) value += "\n" + lines[i][0].slice(trimIndent);
      if (value[value.length - 1] !== "\n") value += "\n";
      break;
    default:
      value += "\n";
  }
  const end = start + header.length + scalar.source.length;
  return { value, type, comment: header.comment, range: [start, end, end] };
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
  if (props[0].type !== "block-scalar-header") {
    onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
    return null;
  }
  const { source } = props[0];
  const mode = source[0];
  let indent = 0;
  let chomp = "";
  let error = -1;
  for (let i = 1; i < source.length; ++i) {
    const ch = source[i];
    if (!chomp && (ch === "-" || ch === "+")) chomp = ch;
    else {
      const n = Number(ch);
      if (!indent && n) indent = n;
      else if (error === -1) error = offset + i;
    }
  }
  if (error !== -1) onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
  let hasSpace = false;
  let comment = "";
  let length = source.length;
  for (let i = 1; i < props.length; ++i) {
    const token = props[i];
    switch (token.type) {
      case "space":
        hasSpace = true;
      case "newline":
        length += token.source.length;
        break;
      case "comment":
        if (strict && !hasSpace) {
          const message = "Comments must be separated from other tokens by white space characters";
          onError(token, "MISSING_CHAR", message);
        }
        length += token.source.length;
        comment = token.source.substring(1);
        break;
      case "error":
        onError(token, "UNEXPECTED_TOKEN", token.message);
        length += token.source.length;
        break;
      default: {
        const message = `Unexpected token in block scalar header: ${token.type}`;
        onError(token, "UNEXPECTED_TOKEN", message);
        const ts = token.source;
        if (ts && typeof ts === "string") length += ts.length;
      }
    }
  }
  return { mode, indent, chomp, comment, length };
}
function splitLines(source) {
  const split = source.split(/\n( *)/);
  const first = split[0];
  const m = first.match(/^( *)/);
  const line0 = m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first];
  const lines = [line0];
  for (let i = 1; i < split.length; i += 2) lines.push([split[i], split[i + 1]]);
  return lines;
}
function resolveFlowScalar(scalar, strict, onError) {
  const { offset, type, source, end } = scalar;
  let _type;
  let value;
  const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
  switch (type) {
    case "scalar":
      _type = Scalar.PLAIN;
      value = plainValue(source, _onError);
      break;
    case "single-quoted-scalar":
      _type = Scalar.QUOTE_SINGLE;
      value = singleQuotedValue(source, _onError);
      break;
    case "double-quoted-scalar":
      _type = Scalar.QUOTE_DOUBLE;
      value = doubleQuotedValue(source, _onError);
      break;
    default:
      onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
      return { value: "", type: null, comment: "", range: [offset, offset + source.length, offset + source.length] };
  }
  const valueEnd = offset + source.length;
  const re = resolveEnd(end, valueEnd, strict, onError);
  return { value, type: _type, comment: re.comment, range: [offset, valueEnd, re.offset] };
}
function plainValue(source, onError) {
  let badChar = "";
  switch (source[0]) {
    case "	":
      badChar = "a tab character";
      break;
    case ",":
      badChar = "flow indicator character ,";
      break;
    case "%":
      badChar = "directive indicator character %";
      break;
    case "|":
    case ">": {
      badChar = `block scalar indicator ${source[0]}`;
      break;
    }
    case "@":
    case "`": {
      badChar = `reserved character ${source[0]}`;
      break;
    }
  }
  if (badChar) onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
  return unfoldLines(source);
}
function singleQuotedValue(source, onError) {
  if (source[source.length - 1] !== "'" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
  return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
}
function unfoldLines(source) {
  const line = /(.*?)\r?\n/sy;
  let match = line.exec(source);
  if (!match) return source;
  let trimEnd, trimBoth;
  try {
    trimEnd = new RegExp("(?<![ 	])[ 	]+$");
    trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
  } catch {
    trimEnd = /[ \t]+$/;
    trimBoth = /^[ \t]+|[ \t]+$/g;
  }
  let res = match[1].replace(trimEnd, "");
  let sep = " ";
  let pos = line.lastIndex;
  while (match = line.exec(source)) {
    const lm = match[1].replace(trimBoth, "");
    if (lm === "") {
      if (sep === "\n") res += sep;
      else sep = "\n";
    } else {
      res += sep + lm;
      sep = " ";
    }
    pos = line.lastIndex;
  }
  const last = /[ \t]*(.*)/sy;
  last.lastIndex = pos;
  match = last.exec(source);
  return res + sep + (match?.[1] ?? "");
}
function doubleQuotedValue(source, onError) {
  let res = "";
  for (let i = 1; i < source.length - 1; ++i) {
    const ch = source[i];
    if (ch === "\r" && source[i + 1] === "\n") continue;
    if (ch === "\n") {
      const { fold, offset } = foldNewline(source, i);
      res += fold;
      i = offset;
    } else if (ch === "\\") {
      let next = source[++i];
      const cc = escapeCodes[next];
      if (cc) res += cc;
      else if (next === "\n") {
        next = source[i + 1];
        while (next === " " || next === "	") next = source[++i + 1];
      } else if (next === "\r" && source[i + 1] === "\n") {
        next = source[++i + 1];
        while (next === " " || next === "	") next = source[++i + 1];
      } else if (next === "x" || next === "u" || next === "U") {
        const length = next === "x" ? 2 : next === "u" ? 4 : 8;
        res += parseCharCode(source, i + 1, length, onError);
        i += length;
      } else {
        const raw = source.substr(i - 1, 2);
        onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        res += raw;
      }
    } else if (ch === " " || ch === "	") {
      const wsStart = i;
      let next = source[i + 1];
      while (next === " " || next === "	") next = source[++i + 1];
      if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n")) res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
    } else {
      res += ch;
    }
  }
  if (source[source.length - 1] !== '"' || source.length === 1) onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
  return res;
}
function foldNewline(source, offset) {
  let fold = "";
  let ch = source[offset + 1];
  while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
    if (ch === "\r" && source[offset + 2] !== "\n") break;
    if (ch === "\n") fold += "\n";
    offset += 1;
    ch = source[offset + 1];
  }
  if (!fold) fold = " ";
  return { fold, offset };
}
var escapeCodes = { "0": "\0", a: "\x07", b: "\b", e: "\x1B", f: "\f", n: "\n", r: "\r", t: "	", v: "\v", N: "\x85", _: "\xA0", L: "\u2028", P: "\u2029", " ": " ", '"': '"', "/": "/", "\\": "\\", "	": "	" };
function parseCharCode(source, offset, length, onError) {
  const cc = source.substr(offset, length);
  const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
  const code = ok ? parseInt(cc, 16) : NaN;
  try {
    return String.fromCodePoint(code);
  } catch {
    const raw = source.substr(offset - 2, length + 2);
    onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
    return raw;
  }
}
function composeScalar(ctx, token, tagToken, onError) {
  const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar(ctx, token, onError) : resolveFlowScalar(token, ctx.options.strict, onError);
  const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
  let tag;
  if (ctx.options.stringKeys && ctx.atKey) {
    tag = ctx.schema[SCALAR];
  } else if (tagName) tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
  else if (token.type === "scalar") tag = findScalarTagByTest(ctx, value, token, onError);
  else tag = ctx.schema[SCALAR];
  let scalar;
  try {
    const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
    scalar = isScalar(res) ? res : new Scalar(res);
  } catch (error) {
    const msg = error instanceof Error ? error.message : String(error);
    onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
    scalar = new Scalar(value);
  }
  scalar.range = range;
  scalar.source = value;
  if (type) scalar.type = type;
  if (tagName) scalar.tag = tagName;
  if (tag.format) scalar.format = tag.format;
  if (comment) scalar.comment = comment;
  return scalar;
}
function findScalarTagByName(schema4, value, tagName, tagToken, onError) {
  if (tagName === "!") return schema4[SCALAR];
  const matchWithTest = [];
  for (const tag of schema4.tags) {
    if (!tag.collection && tag.tag === tagName) {
      if (tag.default && tag.test) matchWithTest.push(tag);
      else return tag;
    }
  }
  for (const tag of matchWithTest) if (tag.test?.test(value)) return tag;
  const kt = schema4.knownTags[tagName];
  if (kt && !kt.collection) {
    schema4.tags.push(Object.assign({}, kt, { default: false, test: void 0 }));
    return kt;
  }
  onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
  return schema4[SCALAR];
}
function findScalarTagByTest({ atKey, directives, schema: schema4 }, value, token, onError) {
  const tag = schema4.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema4[SCALAR];
  if (schema4.compat) {
    const compat = schema4.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema4[SCALAR];
    if (tag.tag !== compat.tag) {
      const ts = directives.tagString(tag.tag);
      const cs = directives.tagString(compat.tag);
      const msg = `Value may be parsed as either ${ts} or ${cs}`;
      onError(token, "TAG_RESOLVE_FAILED", msg, true);
    }
  }
  return tag;
}
function emptyScalarPosition(offset, before, pos) {
  if (before) {
    pos ?? (pos = before.length);
    for (let i = pos - 1; i >= 0; --i) {
      let st = before[i];
      switch (st.type) {
        case "space":
        case "comment":
        case "newline":
          offset -= st.source.length;
          continue;
      }
      st = before[++i];
      while (st?.type === "space") {
        offset += st.source.length;
        st = before[++i];
      }
      break;
    }
  }
  return offset;
}
var CN = { composeNode, composeEmptyNode };
function composeNode(ctx, token, props, onError) {
  const atKey = ctx.atKey;
  const { spaceBefore, comment, anchor, tag } = props;
  let node;
  let isSrcToken = true;
  switch (token.type) {
    case "alias":
      node = composeAlias(ctx, token, onError);
      if (anchor || tag) onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
      break;
    case "scalar":
    case "single-quoted-scalar":
    case "double-quoted-scalar":
    case "block-scalar":
      node = composeScalar(ctx, token, tag, onError);
      if (anchor) node.anchor = anchor.source.substring(1);
      break;
    case "block-map":
    case "block-seq":
    case "flow-collection":
      try {
        node = composeCollection(CN, ctx, token, props, onError);
        if (anchor) node.anchor = anchor.source.substring(1);
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        onError(token, "RESOURCE_EXHAUSTION", message);
      }
      break;
    default: {
      const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
      onError(token, "UNEXPECTED_TOKEN", message);
      isSrcToken = false;
    }
  }
  node ?? (node = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
  if (anchor && node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
  if (atKey && ctx.options.stringKeys && (!isScalar(node) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) {
    const msg = "With stringKeys, all keys must be strings";
    onError(tag ?? token, "NON_STRING_KEY", msg);
  }
  if (spaceBefore) node.spaceBefore = true;
  if (comment) {
    if (token.type === "scalar" && token.source === "") node.comment = comment;
    else node.commentBefore = comment;
  }
  if (ctx.options.keepSourceTokens && isSrcToken) node.srcToken = token;
  return node;
}
function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
  const token = { type: "scalar", offset: emptyScalarPosition(offset, before, pos), indent: -1, source: "" };
  const node = composeScalar(ctx, token, tag, onError);
  if (anchor) {
    node.anchor = anchor.source.substring(1);
    if (node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
  }
  if (spaceBefore) node.spaceBefore = true;
  if (comment) {
    node.comment = comment;
    node.range[2] = end;
  }
  return node;
}
function composeAlias({ options }, { offset, source, end }, onError) {
  const alias = new Alias(source.substring(1));
  if (alias.source === "") onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
  if (alias.source.endsWith(":")) onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
  const valueEnd = offset + source.length;
  const re = resolveEnd(end, valueEnd, options.strict, onError);
  alias.range = [offset, valueEnd, re.offset];
  if (re.comment) alias.comment = re.comment;
  return alias;
}
function composeDoc(options, directives, { offset, start, value, end }, onError) {
  const opts = Object.assign({ _directives: directives }, options);
  const doc = new Document(void 0, opts);
  const ctx = { atKey: false, atRoot: true, directives: doc.directives, options: doc.options, schema: doc.schema };
  const props = resolveProps(start, { indicator: "doc-start", next: value ?? end?.[0], offset, onError, parentIndent: 0, startOnNewline: true });
  if (props.found) {
    doc.directives.docStart = true;
    if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline) onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
  }
  doc.contents = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
  const contentEnd = doc.contents.range[2];
  const re = resolveEnd(end, contentEnd, false, onError);
  if (re.comment) doc.comment = re.comment;
  doc.range = [offset, contentEnd, re.offset];
  return doc;
}
function getErrorPos(src) {
  if (typeof src === "number") return [src, src + 1];
  if (Array.isArray(src)) return src.length === 2 ? src : [src[0], src[1]];
  const { offset, source } = src;
  return [offset, offset + (typeof source === "string" ? source.length : 1)];
}
function parsePrelude(prelude) {
  let comment = "";
  let atComment = false;
  let afterEmptyLine = false;
  for (let i = 0; i < prelude.length; ++i) {
    const source = prelude[i];
    switch (source[0]) {
      case "#":
        comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
        atComment = true;
        afterEmptyLine = false;
        break;
      case "%":
        if (prelude[i + 1]?.[0] !== "#") i += 1;
        atComment = false;
        break;
      default:
        if (!atComment) afterEmptyLine = true;
        atComment = false;
    }
  }
  return { comment, afterEmptyLine };
}
var Composer = class {
  constructor(options = {}) {
    this.doc = null;
    this.atDirectives = false;
    this.prelude = [];
    this.errors = [];
    this.warnings = [];
    this.onError = (source, code, message, warning) => {
      const pos = getErrorPos(source);
      if (warning) this.warnings.push(new YAMLWarning(pos, code, message));
      else this.errors.push(new YAMLParseError(pos, code, message));
    };
    this.directives = new Directives({ version: options.version || "1.2" });
    this.options = options;
  }
  decorate(doc, afterDoc) {
    const { comment, afterEmptyLine } = parsePrelude(this.prelude);
    if (comment) {
      const dc = doc.contents;
      if (afterDoc) {
        doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
      } else if (afterEmptyLine || doc.directives.docStart || !dc) {
        doc.commentBefore = comment;
      } else if (isCollection(dc) && !dc.flow && dc.items.length > 0) {
        let it = dc.items[0];
        if (isPair(it)) it = it.key;
        const cb = it.commentBefore;
        it.commentBefore = cb ? `${comment}
${cb}` : comment;
      } else {
        const cb = dc.commentBefore;
        dc.commentBefore = cb ? `${comment}
${cb}` : comment;
      }
    }
    if (afterDoc) {
      for (let i = 0; i < this.errors.length; ++i) doc.errors.push(this.errors[i]);
      for (let i = 0; i < this.warnings.length; ++i) doc.warnings.push(this.warnings[i]);
    } else {
      doc.errors = this.errors;
      doc.warnings = this.warnings;
    }
    this.prelude = [];
    this.errors = [];
    this.warnings = [];
  }
  streamInfo() {
    return { comment: parsePrelude(this.prelude).comment, directives: this.directives, errors: this.errors, warnings: this.warnings };
  }
  *compose(tokens, forceDoc = false, endOffset = -1) {
    for (const token of tokens) yield* this.next(token);
    yield* this.end(forceDoc, endOffset);
  }
  *next(token) {
    switch (token.type) {
      case "directive":
        this.directives.add(token.source, (offset, message, warning) => {
          const pos = getErrorPos(token);
          pos[0] += offset;
          this.onError(pos, "BAD_DIRECTIVE", message, warning);
        });
        this.prelude.push(token.source);
        this.atDirectives = true;
        break;
      case "document": {
        const doc = composeDoc(this.options, this.directives, token, this.onError);
        if (this.atDirectives && !doc.directives.docStart) this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
        this.decorate(doc, false);
        if (this.doc) yield this.doc;
        this.doc = doc;
        this.atDirectives = false;
        break;
      }
      case "byte-order-mark":
      case "space":
        break;
      case "comment":
      case "newline":
        this.prelude.push(token.source);
        break;
      case "error": {
        const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
        const error = new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
        if (this.atDirectives || !this.doc) this.errors.push(error);
        else this.doc.errors.push(error);
        break;
      }
      case "doc-end": {
        if (!this.doc) {
          const msg = "Unexpected doc-end without preceding document";
          this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
          break;
        }
        this.doc.directives.docEnd = true;
        const end = resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
        this.decorate(this.doc, true);
        if (end.comment) {
          const dc = this.doc.comment;
          this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
        }
        this.doc.range[2] = end.offset;
        break;
      }
      default:
        this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
    }
  }
  *end(forceDoc = false, endOffset = -1) {
    if (this.doc) {
      this.decorate(this.doc, true);
      yield this.doc;
      this.doc = null;
    } else if (forceDoc) {
      const opts = Object.assign({ _directives: this.directives }, this.options);
      const doc = new Document(void 0, opts);
      if (this.atDirectives) this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
      doc.range = [0, endOffset, endOffset];
      this.decorate(doc, false);
      yield doc;
    }
  }
};
var BREAK2 = /* @__PURE__ */ Symbol("break visit");
var SKIP2 = /* @__PURE__ */ Symbol("skip children");
var REMOVE2 = /* @__PURE__ */ Symbol("remove item");
function visit2(cst, visitor) {
  if ("type" in cst && cst.type === "document") cst = { start: cst.start, value: cst.value };
  _visit(Object.freeze([]), cst, visitor);
}
visit2.BREAK = BREAK2;
visit2.SKIP = SKIP2;
visit2.REMOVE = REMOVE2;
visit2.itemAtPath = (cst, path3) => {
  let item = cst;
  for (const [field, index] of path3) {
    const tok = item?.[field];
    if (tok && "items" in tok) {
      item = tok.items[index];
    } else return void 0;
  }
  return item;
};
visit2.parentCollection = (cst, path3) => {
  const parent = visit2.itemAtPath(cst, path3.slice(0, -1));
  const field = path3[path3.length - 1][0];
  const coll = parent?.[field];
  if (coll && "items" in coll) return coll;
  throw new Error("Parent collection not found");
};
function _visit(path3, item, visitor) {
  let ctrl = visitor(item, path3);
  if (typeof ctrl === "symbol") return ctrl;
  for (const field of ["key", "value"]) {
    const token = item[field];
    if (token && "items" in token) {
      for (let i = 0; i < token.items.length; ++i) {
        const ci = _visit(Object.freeze(path3.concat([[field, i]])), token.items[i], visitor);
        if (typeof ci === "number") i = ci - 1;
        else if (ci === BREAK2) return BREAK2;
        else if (ci === REMOVE2) {
          token.items.splice(i, 1);
          i -= 1;
        }
      }
      if (typeof ctrl === "function" && field === "key") ctrl = ctrl(item, path3);
    }
  }
  return typeof ctrl === "function" ? ctrl(item, path3) : ctrl;
}
var BOM = "\uFEFF";
var DOCUMENT = "";
var FLOW_END = "";
var SCALAR2 = "";
function tokenType(source) {
  switch (source) {
    case BOM:
      return "byte-order-mark";
    case DOCUMENT:
      return "doc-mode";
    case FLOW_END:
      return "flow-error-end";
    case SCALAR2:
      return "scalar";
    case "---":
      return "doc-start";
    case "...":
      return "doc-end";
    case "":
    case "\n":
    case "\r\n":
      return "newline";
    case "-":
      return "seq-item-ind";
    case "?":
      return "explicit-key-ind";
    case ":":
      return "map-value-ind";
    case "{":
      return "flow-map-start";
    case "}":
      return "flow-map-end";
    case "[":
      return "flow-seq-start";
    case "]":
      return "flow-seq-end";
    case ",":
      return "comma";
  }
  switch (source[0]) {
    case " ":
    case "	":
      return "space";
    case "#":
      return "comment";
    case "%":
      return "directive-line";
    case "*":
      return "alias";
    case "&":
      return "anchor";
    case "!":
      return "tag";
    case "'":
      return "single-quoted-scalar";
    case '"':
      return "double-quoted-scalar";
    case "|":
    case ">":
      return "block-scalar-header";
  }
  return null;
}
function isEmpty(ch) {
  switch (ch) {
    case void 0:
    case " ":
    case "\n":
    case "\r":
    case "	":
      return true;
    default:
      return false;
  }
}
var hexDigits = new Set("0123456789ABCDEFabcdef");
var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
var flowIndicatorChars = new Set(",[]{}");
var invalidAnchorChars = new Set(" ,[]{}\n\r	");
var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
var Lexer = class {
  constructor() {
    this.atEnd = false;
    this.blockScalarIndent = -1;
    this.blockScalarKeep = false;
    this.buffer = "";
    this.flowKey = false;
    this.flowLevel = 0;
    this.indentNext = 0;
    this.indentValue = 0;
    this.lineEndPos = null;
    this.next = null;
    this.pos = 0;
  }
  *lex(source, incomplete = false) {
    if (source) {
      if (typeof source !== "string") throw TypeError("source is not a string");
      this.buffer = this.buffer ? this.buffer + source : source;
      this.lineEndPos = null;
    }
    this.atEnd = !incomplete;
    let next = this.next ?? "stream";
    while (next && (incomplete || this.hasChars(1))) next = yield* this.parseNext(next);
  }
  atLineEnd() {
    let i = this.pos;
    let ch = this.buffer[i];
    while (ch === " " || ch === "	") ch = this.buffer[++i];
    if (!ch || ch === "#" || ch === "\n") return true;
    if (ch === "\r") return this.buffer[i + 1] === "\n";
    return false;
  }
  charAt(n) {
    return this.buffer[this.pos + n];
  }
  continueScalar(offset) {
    let ch = this.buffer[offset];
    if (this.indentNext > 0) {
      let indent = 0;
      while (ch === " ") ch = this.buffer[++indent + offset];
      if (ch === "\r") {
        const next = this.buffer[indent + offset + 1];
        if (next === "\n" || !next && !this.atEnd) return offset + indent + 1;
      }
      return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
    }
    if (ch === "-" || ch === ".") {
      const dt = this.buffer.substr(offset, 3);
      if ((dt === "---" || dt === "...") && isEmpty(this.buffer[offset + 3])) return -1;
    }
    return offset;
  }
  getLine() {
    let end = this.lineEndPos;
    if (typeof end !== "number" || end !== -1 && end < this.pos) {
      end = this.buffer.indexOf("\n", this.pos);
      this.lineEndPos = end;
    }
    if (end === -1) return this.atEnd ? this.buffer.substring(this.pos) : null;
    if (this.buffer[end - 1] === "\r") end -= 1;
    return this.buffer.substring(this.pos, end);
  }
  hasChars(n) {
    return this.pos + n <= this.buffer.length;
  }
  setNext(state) {
    this.buffer = this.buffer.substring(this.pos);
    this.pos = 0;
    this.lineEndPos = null;
    this.next = state;
    return null;
  }
  peek(n) {
    return this.buffer.substr(this.pos, n);
  }
  *parseNext(next) {
    switch (next) {
      case "stream":
        return yield* this.parseStream();
      case "line-start":
        return yield* this.parseLineStart();
      case "block-start":
        return yield* this.parseBlockStart();
      case "doc":
        return yield* this.parseDocument();
      case "flow":
        return yield* this.parseFlowCollection();
      case "quoted-scalar":
        return yield* this.parseQuotedScalar();
      case "block-scalar":
        return yield* this.parseBlockScalar();
      case "plain-scalar":
        return yield* this.parsePlainScalar();
    }
  }
  *parseStream() {
    let line = this.getLine();
    if (line === null) return this.setNext("stream");
    if (line[0] === BOM) {
      yield* this.pushCount(1);
      line = line.substring(1);
    }
    if (line[0] === "%") {
      let dirEnd = line.length;
      let cs = line.indexOf("#");
      while (cs !== -1) {
        const ch = line[cs - 1];
        if (ch === " " || ch === "	") {
          dirEnd = cs - 1;
          break;
        } else {
          cs = line.indexOf("#", cs + 1);
        }
      }
      while (true) {
        const ch = line[dirEnd - 1];
        if (ch === " " || ch === "	") dirEnd -= 1;
        else break;
      }
      const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
      yield* this.pushCount(line.length - n);
      this.pushNewline();
      return "stream";
    }
    if (this.atLineEnd()) {
      const sp = yield* this.pushSpaces(true);
      yield* this.pushCount(line.length - sp);
      yield* this.pushNewline();
      return "stream";
    }
    yield DOCUMENT;
    return yield* this.parseLineStart();
  }
  *parseLineStart() {
    const ch = this.charAt(0);
    if (!ch && !this.atEnd) return this.setNext("line-start");
    if (ch === "-" || ch === ".") {
      if (!this.atEnd && !this.hasChars(4)) return this.setNext("line-start");
      const s = this.peek(3);
      if ((s === "---" || s === "...") && isEmpty(this.charAt(3))) {
        yield* this.pushCount(3);
        this.indentValue = 0;
        this.indentNext = 0;
        return s === "---" ? "doc" : "stream";
      }
    }
    this.indentValue = yield* this.pushSpaces(false);
    if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1))) this.indentNext = this.indentValue;
    return yield* this.parseBlockStart();
  }
  *parseBlockStart() {
    const [ch0, ch1] = this.peek(2);
    if (!ch1 && !this.atEnd) return this.setNext("block-start");
    if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
      const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
      this.indentNext = this.indentValue + 1;
      this.indentValue += n;
      return "block-start";
    }
    return "doc";
  }
  *parseDocument() {
    yield* this.pushSpaces(true);
    const line = this.getLine();
    if (line === null) return this.setNext("doc");
    let n = yield* this.pushIndicators();
    switch (line[n]) {
      case "#":
        yield* this.pushCount(line.length - n);
      case void 0:
        yield* this.pushNewline();
        return yield* this.parseLineStart();
      case "{":
      case "[":
        yield* this.pushCount(1);
        this.flowKey = false;
        this.flowLevel = 1;
        return "flow";
      case "}":
      case "]":
        yield* this.pushCount(1);
        return "doc";
      case "*":
        yield* this.pushUntil(isNotAnchorChar);
        return "doc";
      case '"':
      case "'":
        return yield* this.parseQuotedScalar();
      case "|":
      case ">":
        n += yield* this.parseBlockScalarHeader();
        n += yield* this.pushSpaces(true);
        yield* this.pushCount(line.length - n);
        yield* this.pushNewline();
        return yield* this.parseBlockScalar();
      default:
        return yield* this.parsePlainScalar();
    }
  }
  *parseFlowCollection() {
    let nl, sp;
    let indent = -1;
    do {
      nl = yield* this.pushNewline();
      if (nl > 0) {
        sp = yield* this.pushSpaces(false);
        this.indentValue = indent = sp;
      } else {
        sp = 0;
      }
      sp += yield* this.pushSpaces(true);
    } while (nl + sp > 0);
    const line = this.getLine();
    if (line === null) return this.setNext("flow");
    if (indent !== -1 && indent < this.indentNext && line[0] !== "#" || indent === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty(line[3])) {
      const atFlowEndMarker = indent === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
      if (!atFlowEndMarker) {
        this.flowLevel = 0;
        yield FLOW_END;
        return yield* this.parseLineStart();
      }
    }
    let n = 0;
    while (line[n] === ",") {
      n += yield* this.pushCount(1);
      n += yield* this.pushSpaces(true);
      this.flowKey = false;
    }
    n += yield* this.pushIndicators();
    switch (line[n]) {
      case void 0:
        return "flow";
      case "#":
        yield* this.pushCount(line.length - n);
        return "flow";
      case "{":
      case "[":
        yield* this.pushCount(1);
        this.flowKey = false;
        this.flowLevel += 1;
        return "flow";
      case "}":
      case "]":
        yield* this.pushCount(1);
        this.flowKey = true;
        this.flowLevel -= 1;
        return this.flowLevel ? "flow" : "doc";
      case "*":
        yield* this.pushUntil(isNotAnchorChar);
        return "flow";
      case '"':
      case "'":
        this.flowKey = true;
        return yield* this.parseQuotedScalar();
      case ":": {
        const next = this.charAt(1);
        if (this.flowKey || isEmpty(next) || next === ",") {
          this.flowKey = false;
          yield* this.pushCount(1);
          yield* this.pushSpaces(true);
          return "flow";
        }
      }
      default:
        this.flowKey = false;
        return yield* this.parsePlainScalar();
    }
  }
  *parseQuotedScalar() {
    const quote = this.charAt(0);
    let end = this.buffer.indexOf(quote, this.pos + 1);
    if (quote === "'") {
      while (end !== -1 && this.buffer[end + 1] === "'") end = this.buffer.indexOf("'", end + 2);
    } else {
      while (end !== -1) {
        let n = 0;
        while (this.buffer[end - 1 - n] === "\\") n += 1;
        if (n % 2 === 0) break;
        end = this.buffer.indexOf('"', end + 1);
      }
    }
    const qb = this.buffer.substring(0, end);
    let nl = qb.indexOf("\n", this.pos);
    if (nl !== -1) {
      while (nl !== -1) {
        const cs = this.continueScalar(nl + 1);
        if (cs === -1) break;
        nl = qb.indexOf("\n", cs);
      }
      if (nl !== -1) {
        end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
      }
    }
    if (end === -1) {
      if (!this.atEnd) return this.setNext("quoted-scalar");
      end = this.buffer.length;
    }
    yield* this.pushToIndex(end + 1, false);
    return this.flowLevel ? "flow" : "doc";
  }
  *parseBlockScalarHeader() {
    this.blockScalarIndent = -1;
    this.blockScalarKeep = false;
    let i = this.pos;
    while (true) {
      const ch = this.buffer[++i];
      if (ch === "+") this.blockScalarKeep = true;
      else if (ch > "0" && ch <= "9") this.blockScalarIndent = Number(ch) - 1;
      else if (ch !== "-") break;
    }
    return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
  }
  *parseBlockScalar() {
    let nl = this.pos - 1;
    let indent = 0;
    let ch;
    loop: for (let i2 = this.pos; ch = this.buffer[i2]; ++i2) {
      switch (ch) {
        case " ":
          indent += 1;
          break;
        case "\n":
          nl = i2;
          indent = 0;
          break;
        case "\r": {
          const next = this.buffer[i2 + 1];
          if (!next && !this.atEnd) return this.setNext("block-scalar");
          if (next === "\n") break;
        }
        default:
          break loop;
      }
    }
    if (!ch && !this.atEnd) return this.setNext("block-scalar");
    if (indent >= this.indentNext) {
      if (this.blockScalarIndent === -1) this.indentNext = indent;
      else {
        this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
      }
      do {
        const cs = this.continueScalar(nl + 1);
        if (cs === -1) break;
        nl = this.buffer.indexOf("\n", cs);
      } while (nl !== -1);
      if (nl === -1) {
        if (!this.atEnd) return this.setNext("block-scalar");
        nl = this.buffer.length;
      }
    }
    let i = nl + 1;
    ch = this.buffer[i];
    while (ch === " ") ch = this.buffer[++i];
    if (ch === "	") {
      while (ch === "	" || ch === " " || ch === "\r" || ch === "\n") ch = this.buffer[++i];
      nl = i - 1;
    } else if (!this.blockScalarKeep) {
      do {
        let i2 = nl - 1;
        let ch2 = this.buffer[i2];
        if (ch2 === "\r") ch2 = this.buffer[--i2];
        const lastChar = i2;
        while (ch2 === " ") ch2 = this.buffer[--i2];
        if (ch2 === "\n" && i2 >= this.pos && i2 + 1 + indent > lastChar) nl = i2;
        else break;
      } while (true);
    }
    yield SCALAR2;
    yield* this.pushToIndex(nl + 1, true);
    return yield* this.parseLineStart();
  }
  *parsePlainScalar() {
    const inFlow = this.flowLevel > 0;
    let end = this.pos - 1;
    let i = this.pos - 1;
    let ch;
    while (ch = this.buffer[++i]) {
      if (ch === ":") {
        const next = this.buffer[i + 1];
        if (isEmpty(next) || inFlow && flowIndicatorChars.has(next)) break;
        end = i;
      } else if (isEmpty(ch)) {
        let next = this.buffer[i + 1];
        if (ch === "\r") {
          if (next === "\n") {
            i += 1;
            ch = "\n";
            next = this.buffer[i + 1];
          } else end = i;
        }
        if (next === "#" || inFlow && flowIndicatorChars.has(next)) break;
        if (ch === "\n") {
          const cs = this.continueScalar(i + 1);
          if (cs === -1) break;
          i = Math.max(i, cs - 2);
        }
      } else {
        if (inFlow && flowIndicatorChars.has(ch)) break;
        end = i;
      }
    }
    if (!ch && !this.atEnd) return this.setNext("plain-scalar");
    yield SCALAR2;
    yield* this.pushToIndex(end + 1, true);
    return inFlow ? "flow" : "doc";
  }
  *pushCount(n) {
    if (n > 0) {
      yield this.buffer.substr(this.pos, n);
      this.pos += n;
      return n;
    }
    return 0;
  }
  *pushToIndex(i, allowEmpty) {
    const s = this.buffer.slice(this.pos, i);
    if (s) {
      yield s;
      this.pos += s.length;
      return s.length;
    } else if (allowEmpty) yield "";
    return 0;
  }
  *pushIndicators() {
    let n = 0;
    loop: while (true) {
      switch (this.charAt(0)) {
        case "!":
          n += yield* this.pushTag();
          n += yield* this.pushSpaces(true);
          continue loop;
        case "&":
          n += yield* this.pushUntil(isNotAnchorChar);
          n += yield* this.pushSpaces(true);
          continue loop;
        case "-":
        case "?":
        case ":": {
          const inFlow = this.flowLevel > 0;
          const ch1 = this.charAt(1);
          if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
            if (!inFlow) this.indentNext = this.indentValue + 1;
            else if (this.flowKey) this.flowKey = false;
            n += yield* this.pushCount(1);
            n += yield* this.pushSpaces(true);
            continue loop;
          }
        }
      }
      break loop;
    }
    return n;
  }
  *pushTag() {
    if (this.charAt(1) === "<") {
      let i = this.pos + 2;
      let ch = this.buffer[i];
      while (!isEmpty(ch) && ch !== ">") ch = this.buffer[++i];
      return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
    } else {
      let i = this.pos + 1;
      let ch = this.buffer[i];
      while (ch) {
        if (tagChars.has(ch)) ch = this.buffer[++i];
        else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) {
          ch = this.buffer[i += 3];
        } else break;
      }
      return yield* this.pushToIndex(i, false);
    }
  }
  *pushNewline() {
    const ch = this.buffer[this.pos];
    if (ch === "\n") return yield* this.pushCount(1);
    else if (ch === "\r" && this.charAt(1) === "\n") return yield* this.pushCount(2);
    else return 0;
  }
  *pushSpaces(allowTabs) {
    let i = this.pos - 1;
    let ch;
    do {
      ch = this.buffer[++i];
    } while (ch === " " || allowTabs && ch === "	");
    const n = i - this.pos;
    if (n > 0) {
      yield this.buffer.substr(this.pos, n);
      this.pos = i;
    }
    return n;
  }
  *pushUntil(test) {
    let i = this.pos;
    let ch = this.buffer[i];
    while (!test(ch)) ch = this.buffer[++i];
    return yield* this.pushToIndex(i, false);
  }
};
var LineCounter = class {
  constructor() {
    this.lineStarts = [];
    this.addNewLine = (offset) => this.lineStarts.push(offset);
    this.linePos = (offset) => {
      let low = 0;
      let high = this.lineStarts.length;
      while (low < high) {
        const mid = low + high >> 1;
        if (this.lineStarts[mid] < offset) low = mid + 1;
        else high = mid;
      }
      if (this.lineStarts[low] === offset) return { line: low + 1, col: 1 };
      if (low === 0) return { line: 0, col: offset };
      const start = this.lineStarts[low - 1];
      return { line: low, col: offset - start + 1 };
    };
  }
};
function includesToken(list2, type) {
  for (let i = 0; i < list2.length; ++i) if (list2[i].type === type) return true;
  return false;
}
function findNonEmptyIndex(list2) {
  for (let i = 0; i < list2.length; ++i) {
    switch (list2[i].type) {
      case "space":
      case "comment":
      case "newline":
        break;
      default:
        return i;
    }
  }
  return -1;
}
function isFlowToken(token) {
  switch (token?.type) {
    case "alias":
    case "scalar":
    case "single-quoted-scalar":
    case "double-quoted-scalar":
    case "flow-collection":
      return true;
    default:
      return false;
  }
}
function getPrevProps(parent) {
  switch (parent.type) {
    case "document":
      return parent.start;
    case "block-map": {
      const it = parent.items[parent.items.length - 1];
      return it.sep ?? it.start;
    }
    case "block-seq":
      return parent.items[parent.items.length - 1].start;
    default:
      return [];
  }
}
function getFirstKeyStartProps(prev) {
  if (prev.length === 0) return [];
  let i = prev.length;
  loop: while (--i >= 0) {
    switch (prev[i].type) {
      case "doc-start":
      case "explicit-key-ind":
      case "map-value-ind":
      case "seq-item-ind":
      case "newline":
        break loop;
    }
  }
  while (prev[++i]?.type === "space") {
  }
  return prev.splice(i, prev.length);
}
function arrayPushArray(target, source) {
  if (source.length < 1e5) Array.prototype.push.apply(target, source);
  else for (let i = 0; i < source.length; ++i) target.push(source[i]);
}
function fixFlowSeqItems(fc) {
  if (fc.start.type === "flow-seq-start") {
    for (const it of fc.items) {
      if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
        if (it.key) it.value = it.key;
        delete it.key;
        if (isFlowToken(it.value)) {
          if (it.value.end) arrayPushArray(it.value.end, it.sep);
          else it.value.end = it.sep;
        } else arrayPushArray(it.start, it.sep);
        delete it.sep;
      }
    }
  }
}
var Parser = class {
  constructor(onNewLine) {
    this.atNewLine = true;
    this.atScalar = false;
    this.indent = 0;
    this.offset = 0;
    this.onKeyLine = false;
    this.stack = [];
    this.source = "";
    this.type = "";
    this.lexer = new Lexer();
    this.onNewLine = onNewLine;
  }
  *parse(source, incomplete = false) {
    if (this.onNewLine && this.offset === 0) this.onNewLine(0);
    for (const lexeme of this.lexer.lex(source, incomplete)) yield* this.next(lexeme);
    if (!incomplete) yield* this.end();
  }
  *next(source) {
    this.source = source;
    if (this.atScalar) {
      this.atScalar = false;
      yield* this.step();
      this.offset += source.length;
      return;
    }
    const type = tokenType(source);
    if (!type) {
      const message = `Not a YAML token: ${source}`;
      yield* this.pop({ type: "error", offset: this.offset, message, source });
      this.offset += source.length;
    } else if (type === "scalar") {
      this.atNewLine = false;
      this.atScalar = true;
      this.type = "scalar";
    } else {
      this.type = type;
      yield* this.step();
      switch (type) {
        case "newline":
          this.atNewLine = true;
          this.indent = 0;
          if (this.onNewLine) this.onNewLine(this.offset + source.length);
          break;
        case "space":
          if (this.atNewLine && source[0] === " ") this.indent += source.length;
          break;
        case "explicit-key-ind":
        case "map-value-ind":
        case "seq-item-ind":
          if (this.atNewLine) this.indent += source.length;
          break;
        case "doc-mode":
        case "flow-error-end":
          return;
        default:
          this.atNewLine = false;
      }
      this.offset += source.length;
    }
  }
  *end() {
    while (this.stack.length > 0) yield* this.pop();
  }
  get sourceToken() {
    const st = { type: this.type, offset: this.offset, indent: this.indent, source: this.source };
    return st;
  }
  *step() {
    const top = this.peek(1);
    if (this.type === "doc-end" && top?.type !== "doc-end") {
      while (this.stack.length > 0) yield* this.pop();
      this.stack.push({ type: "doc-end", offset: this.offset, source: this.source });
      return;
    }
    if (!top) return yield* this.stream();
    switch (top.type) {
      case "document":
        return yield* this.document(top);
      case "alias":
      case "scalar":
      case "single-quoted-scalar":
      case "double-quoted-scalar":
        return yield* this.scalar(top);
      case "block-scalar":
        return yield* this.blockScalar(top);
      case "block-map":
        return yield* this.blockMap(top);
      case "block-seq":
        return yield* this.blockSequence(top);
      case "flow-collection":
        return yield* this.flowCollection(top);
      case "doc-end":
        return yield* this.documentEnd(top);
    }
    yield* this.pop();
  }
  peek(n) {
    return this.stack[this.stack.length - n];
  }
  *pop(error) {
    const token = error ?? this.stack.pop();
    if (!token) {
      const message = "Tried to pop an empty stack";
      yield { type: "error", offset: this.offset, source: "", message };
    } else if (this.stack.length === 0) {
      yield token;
    } else {
      const top = this.peek(1);
      if (token.type === "block-scalar") {
        token.indent = "indent" in top ? top.indent : 0;
      } else if (token.type === "flow-collection" && top.type === "document") {
        token.indent = 0;
      }
      if (token.type === "flow-collection") fixFlowSeqItems(token);
      switch (top.type) {
        case "document":
          top.value = token;
          break;
        case "block-scalar":
          top.props.push(token);
          break;
        case "block-map": {
          const it = top.items[top.items.length - 1];
          if (it.value) {
            top.items.push({ start: [], key: token, sep: [] });
            this.onKeyLine = true;
            return;
          } else if (it.sep) {
            it.value = token;
          } else {
            Object.assign(it, { key: token, sep: [] });
            this.onKeyLine = !it.explicitKey;
            return;
          }
          break;
        }
        case "block-seq": {
          const it = top.items[top.items.length - 1];
          if (it.value) top.items.push({ start: [], value: token });
          else it.value = token;
          break;
        }
        case "flow-collection": {
          const it = top.items[top.items.length - 1];
          if (!it || it.value) top.items.push({ start: [], key: token, sep: [] });
          else if (it.sep) it.value = token;
          else Object.assign(it, { key: token, sep: [] });
          return;
        }
        default:
          yield* this.pop();
          yield* this.pop(token);
      }
      if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
        const last = token.items[token.items.length - 1];
        if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
          if (top.type === "document") top.end = last.start;
          else top.items.push({ start: last.start });
          token.items.splice(-1, 1);
        }
      }
    }
  }
  *stream() {
    switch (this.type) {
      case "directive-line":
        yield { type: "directive", offset: this.offset, source: this.source };
        return;
      case "byte-order-mark":
      case "space":
      case "comment":
      case "newline":
        yield this.sourceToken;
        return;
      case "doc-mode":
      case "doc-start": {
        const doc = { type: "document", offset: this.offset, start: [] };
        if (this.type === "doc-start") doc.start.push(this.sourceToken);
        this.stack.push(doc);
        return;
      }
    }
    yield { type: "error", offset: this.offset, message: `Unexpected ${this.type} token in YAML stream`, source: this.source };
  }
  *document(doc) {
    if (doc.value) return yield* this.lineEnd(doc);
    switch (this.type) {
      case "doc-start": {
        if (findNonEmptyIndex(doc.start) !== -1) {
          yield* this.pop();
          yield* this.step();
        } else doc.start.push(this.sourceToken);
        return;
      }
      case "anchor":
      case "tag":
      case "space":
      case "comment":
      case "newline":
        doc.start.push(this.sourceToken);
        return;
    }
    const bv = this.startBlockValue(doc);
    if (bv) this.stack.push(bv);
    else {
      yield { type: "error", offset: this.offset, message: `Unexpected ${this.type} token in YAML document`, source: this.source };
    }
  }
  *scalar(scalar) {
    if (this.type === "map-value-ind") {
      const prev = getPrevProps(this.peek(2));
      const start = getFirstKeyStartProps(prev);
      let sep;
      if (scalar.end) {
        sep = scalar.end;
        sep.push(this.sourceToken);
        delete scalar.end;
      } else sep = [this.sourceToken];
      const map2 = { type: "block-map", offset: scalar.offset, indent: scalar.indent, items: [{ start, key: scalar, sep }] };
      this.onKeyLine = true;
      this.stack[this.stack.length - 1] = map2;
    } else yield* this.lineEnd(scalar);
  }
  *blockScalar(scalar) {
    switch (this.type) {
      case "space":
      case "comment":
      case "newline":
        scalar.props.push(this.sourceToken);
        return;
      case "scalar":
        scalar.source = this.source;
        this.atNewLine = true;
        this.indent = 0;
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        yield* this.pop();
        break;
      default:
        yield* this.pop();
        yield* this.step();
    }
  }
  *blockMap(map2) {
    const it = map2.items[map2.items.length - 1];
    switch (this.type) {
      case "newline":
        this.onKeyLine = false;
        if (it.value) {
          const end = "end" in it.value ? it.value.end : void 0;
          const last = Array.isArray(end) ? end[end.length - 1] : void 0;
          if (last?.type === "comment") end?.push(this.sourceToken);
          else map2.items.push({ start: [this.sourceToken] });
        } else if (it.sep) {
          it.sep.push(this.sourceToken);
        } else {
          it.start.push(this.sourceToken);
        }
        return;
      case "space":
      case "comment":
        if (it.value) {
          map2.items.push({ start: [this.sourceToken] });
        } else if (it.sep) {
          it.sep.push(this.sourceToken);
        } else {
          if (this.atIndentedComment(it.start, map2.indent)) {
            const prev = map2.items[map2.items.length - 2];
            const end = prev?.value?.end;
            if (Array.isArray(end)) {
              arrayPushArray(end, it.start);
              end.push(this.sourceToken);
              map2.items.pop();
              return;
            }
          }
          it.start.push(this.sourceToken);
        }
        return;
    }
    if (this.indent >= map2.indent) {
      const atMapIndent = !this.onKeyLine && this.indent === map2.indent;
      const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
      let start = [];
      if (atNextItem && it.sep && !it.value) {
        const nl = [];
        for (let i = 0; i < it.sep.length; ++i) {
          const st = it.sep[i];
          switch (st.type) {
            case "newline":
              nl.push(i);
              break;
            case "space":
              break;
            case "comment":
              if (st.indent > map2.indent) nl.length = 0;
              break;
            default:
              nl.length = 0;
          }
        }
        if (nl.length >= 2) start = it.sep.splice(nl[1]);
      }
      switch (this.type) {
        case "anchor":
        case "tag":
          if (atNextItem || it.value) {
            start.push(this.sourceToken);
            map2.items.push({ start });
            this.onKeyLine = true;
          } else if (it.sep) {
            it.sep.push(this.sourceToken);
          } else {
            it.start.push(this.sourceToken);
          }
          return;
        case "explicit-key-ind":
          if (!it.sep && !it.explicitKey) {
            it.start.push(this.sourceToken);
            it.explicitKey = true;
          } else if (atNextItem || it.value) {
            start.push(this.sourceToken);
            map2.items.push({ start, explicitKey: true });
          } else {
            this.stack.push({ type: "block-map", offset: this.offset, indent: this.indent, items: [{ start: [this.sourceToken], explicitKey: true }] });
          }
          this.onKeyLine = true;
          return;
        case "map-value-ind":
          if (it.explicitKey) {
            if (!it.sep) {
              if (includesToken(it.start, "newline")) {
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              } else {
                const start2 = getFirstKeyStartProps(it.start);
                this.stack.push({ type: "block-map", offset: this.offset, indent: this.indent, items: [{ start: start2, key: null, sep: [this.sourceToken] }] });
              }
            } else if (it.value) {
              map2.items.push({ start: [], key: null, sep: [this.sourceToken] });
            } else if (includesToken(it.sep, "map-value-ind")) {
              this.stack.push({ type: "block-map", offset: this.offset, indent: this.indent, items: [{ start, key: null, sep: [this.sourceToken] }] });
            } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
              const start2 = getFirstKeyStartProps(it.start);
              const key = it.key;
              const sep = it.sep;
              sep.push(this.sourceToken);
              delete it.key;
              delete it.sep;
              this.stack.push({ type: "block-map", offset: this.offset, indent: this.indent, items: [{ start: start2, key, sep }] });
            } else if (start.length > 0) {
              it.sep = it.sep.concat(start, this.sourceToken);
            } else {
              it.sep.push(this.sourceToken);
            }
          } else {
            if (!it.sep) {
              Object.assign(it, { key: null, sep: [this.sourceToken] });
            } else if (it.value || atNextItem) {
              map2.items.push({ start, key: null, sep: [this.sourceToken] });
            } else if (includesToken(it.sep, "map-value-ind")) {
              this.stack.push({ type: "block-map", offset: this.offset, indent: this.indent, items: [{ start: [], key: null, sep: [this.sourceToken] }] });
            } else {
              it.sep.push(this.sourceToken);
            }
          }
          this.onKeyLine = true;
          return;
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar": {
          const fs3 = this.flowScalar(this.type);
          if (atNextItem || it.value) {
            map2.items.push({ start, key: fs3, sep: [] });
            this.onKeyLine = true;
          } else if (it.sep) {
            this.stack.push(fs3);
          } else {
            Object.assign(it, { key: fs3, sep: [] });
            this.onKeyLine = true;
          }
          return;
        }
        default: {
          const bv = this.startBlockValue(map2);
          if (bv) {
            if (bv.type === "block-seq") {
              if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                yield* this.pop({ type: "error", offset: this.offset, message: "Unexpected block-seq-ind on same line with key", source: this.source });
                return;
              }
            } else if (atMapIndent) {
              map2.items.push({ start });
            }
            this.stack.push(bv);
            return;
          }
        }
      }
    }
    yield* this.pop();
    yield* this.step();
  }
  *blockSequence(seq2) {
    const it = seq2.items[seq2.items.length - 1];
    switch (this.type) {
      case "newline":
        if (it.value) {
          const end = "end" in it.value ? it.value.end : void 0;
          const last = Array.isArray(end) ? end[end.length - 1] : void 0;
          if (last?.type === "comment") end?.push(this.sourceToken);
          else seq2.items.push({ start: [this.sourceToken] });
        } else it.start.push(this.sourceToken);
        return;
      case "space":
      case "comment":
        if (it.value) seq2.items.push({ start: [this.sourceToken] });
        else {
          if (this.atIndentedComment(it.start, seq2.indent)) {
            const prev = seq2.items[seq2.items.length - 2];
            const end = prev?.value?.end;
            if (Array.isArray(end)) {
              arrayPushArray(end, it.start);
              end.push(this.sourceToken);
              seq2.items.pop();
              return;
            }
          }
          it.start.push(this.sourceToken);
        }
        return;
      case "anchor":
      case "tag":
        if (it.value || this.indent <= seq2.indent) break;
        it.start.push(this.sourceToken);
        return;
      case "seq-item-ind":
        if (this.indent !== seq2.indent) break;
        if (it.value || includesToken(it.start, "seq-item-ind")) seq2.items.push({ start: [this.sourceToken] });
        else it.start.push(this.sourceToken);
        return;
    }
    if (this.indent > seq2.indent) {
      const bv = this.startBlockValue(seq2);
      if (bv) {
        this.stack.push(bv);
        return;
      }
    }
    yield* this.pop();
    yield* this.step();
  }
  *flowCollection(fc) {
    const it = fc.items[fc.items.length - 1];
    if (this.type === "flow-error-end") {
      let top;
      do {
        yield* this.pop();
        top = this.peek(1);
      } while (top?.type === "flow-collection");
    } else if (fc.end.length === 0) {
      switch (this.type) {
        case "comma":
        case "explicit-key-ind":
          if (!it || it.sep) fc.items.push({ start: [this.sourceToken] });
          else it.start.push(this.sourceToken);
          return;
        case "map-value-ind":
          if (!it || it.value) fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
          else if (it.sep) it.sep.push(this.sourceToken);
          else Object.assign(it, { key: null, sep: [this.sourceToken] });
          return;
        case "space":
        case "comment":
        case "newline":
        case "anchor":
        case "tag":
          if (!it || it.value) fc.items.push({ start: [this.sourceToken] });
          else if (it.sep) it.sep.push(this.sourceToken);
          else it.start.push(this.sourceToken);
          return;
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar": {
          const fs3 = this.flowScalar(this.type);
          if (!it || it.value) fc.items.push({ start: [], key: fs3, sep: [] });
          else if (it.sep) this.stack.push(fs3);
          else Object.assign(it, { key: fs3, sep: [] });
          return;
        }
        case "flow-map-end":
        case "flow-seq-end":
          fc.end.push(this.sourceToken);
          return;
      }
      const bv = this.startBlockValue(fc);
      if (bv) this.stack.push(bv);
      else {
        yield* this.pop();
        yield* this.step();
      }
    } else {
      const parent = this.peek(2);
      if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
        yield* this.pop();
        yield* this.step();
      } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        fixFlowSeqItems(fc);
        const sep = fc.end.splice(1, fc.end.length);
        sep.push(this.sourceToken);
        const map2 = { type: "block-map", offset: fc.offset, indent: fc.indent, items: [{ start, key: fc, sep }] };
        this.onKeyLine = true;
        this.stack[this.stack.length - 1] = map2;
      } else {
        yield* this.lineEnd(fc);
      }
    }
  }
  flowScalar(type) {
    if (this.onNewLine) {
      let nl = this.source.indexOf("\n") + 1;
      while (nl !== 0) {
        this.onNewLine(this.offset + nl);
        nl = this.source.indexOf("\n", nl) + 1;
      }
    }
    return { type, offset: this.offset, indent: this.indent, source: this.source };
  }
  startBlockValue(parent) {
    switch (this.type) {
      case "alias":
      case "scalar":
      case "single-quoted-scalar":
      case "double-quoted-scalar":
        return this.flowScalar(this.type);
      case "block-scalar-header":
        return { type: "block-scalar", offset: this.offset, indent: this.indent, props: [this.sourceToken], source: "" };
      case "flow-map-start":
      case "flow-seq-start":
        return { type: "flow-collection", offset: this.offset, indent: this.indent, start: this.sourceToken, items: [], end: [] };
      case "seq-item-ind":
        return { type: "block-seq", offset: this.offset, indent: this.indent, items: [{ start: [this.sourceToken] }] };
      case "explicit-key-ind": {
        this.onKeyLine = true;
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        start.push(this.sourceToken);
        return { type: "block-map", offset: this.offset, indent: this.indent, items: [{ start, explicitKey: true }] };
      }
      case "map-value-ind": {
        this.onKeyLine = true;
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        return { type: "block-map", offset: this.offset, indent: this.indent, items: [{ start, key: null, sep: [this.sourceToken] }] };
      }
    }
    return null;
  }
  atIndentedComment(start, indent) {
    if (this.type !== "comment") return false;
    if (this.indent <= indent) return false;
    return start.every((st) => st.type === "newline" || st.type === "space");
  }
  *documentEnd(docEnd) {
    if (this.type !== "doc-mode") {
      if (docEnd.end) docEnd.end.push(this.sourceToken);
      else docEnd.end = [this.sourceToken];
      if (this.type === "newline") yield* this.pop();
    }
  }
  *lineEnd(token) {
    switch (this.type) {
      case "comma":
      case "doc-start":
      case "doc-end":
      case "flow-seq-end":
      case "flow-map-end":
      case "map-value-ind":
        yield* this.pop();
        yield* this.step();
        break;
      case "newline":
        this.onKeyLine = false;
      case "space":
      case "comment":
      default:
        if (token.end) token.end.push(this.sourceToken);
        else token.end = [this.sourceToken];
        if (this.type === "newline") yield* this.pop();
    }
  }
};
var library = () => (0, import_runtime_shared.__require)("./minimatch.js");
var braceExpand = (...args) => library().braceExpand(...args);
function Minimatch(...args) {
  return new (library()).Minimatch(...args);
}
var MB = 1024 * 1024;
var LIMITS = { fileBytes: 10 * MB, nesting: 100, globExpansions: 1e4, checkpoints: 2e3, reportBytes: 100 * MB };
var megabytes = (bytes) => `${Math.ceil(bytes / MB * 10) / 10} MB`;
var WILDCARD = /[*?]/;
var MINIMATCH = { dot: true, nobrace: true, nocomment: true, noext: true, nonegate: true, platform: "linux" };
var Globs = class {
  patterns;
  #included;
  #excluded;
  constructor(patterns) {
    this.patterns = patterns;
    this.#included = patterns.filter((pattern) => !isExclusion(pattern)).flatMap(compile);
    this.#excluded = patterns.filter(isExclusion).flatMap((pattern) => compile(pattern.slice(1)));
  }
  matches(path3) {
    const covers = (matcher) => path3.startsWith(matcher.prefix) && matcher.matches(path3);
    return this.#included.some(covers) && !this.#excluded.some(covers);
  }
  in(tree) {
    const candidates = new Set(this.#included.flatMap(({ prefix }) => tree.under(prefix)));
    return [...candidates].filter((path3) => this.matches(path3)).sort();
  }
  toJSON() {
    return this.patterns;
  }
};
var isExclusion = (pattern) => pattern.startsWith("!");
function globFault(pattern) {
  const glob = isExclusion(pattern) ? pattern.slice(1) : pattern;
  if (glob.trim() === "") return { message: "a glob is empty", fix: "Name a path, or remove the item." };
  if (glob.length > 4096) return { message: "a glob is over the limit of 4,096 characters", fix: "Split it up." };
  if (glob.includes("\\")) {
    return { message: `the glob ${pattern} has a backslash`, fix: "Write / between folders. Brackets need no escape." };
  }
  const alternatives = expand(glob);
  if (alternatives.length > LIMITS.globExpansions) {
    return { message: "a glob is over the limit of 10,000 expansions", fix: "Use * in place of some of its braces." };
  }
  if (alternatives.some((alternative) => alternative.split("/").includes(".."))) {
    return { message: `the glob ${pattern} has a .. in it`, fix: "Write it from the root of the repository." };
  }
  return void 0;
}
var expand = (glob) => glob.includes("{") ? braceExpand(glob, { braceExpandMax: LIMITS.globExpansions + 1 }) : [glob];
var compile = (glob) => expand(glob).map(matcherFor);
function matcherFor(alternative) {
  const parts = alternative.split("/").filter((part) => part !== "" && part !== ".");
  const plain = parts.join("/");
  const wildcardAt = plain.search(WILDCARD);
  if (wildcardAt < 0) {
    return { prefix: plain, matches: (path3) => plain === "" || path3 === plain || path3[plain.length] === "/" };
  }
  const prefix = plain.slice(0, wildcardAt);
  if (parts.at(-1) === "**" && plain === `${prefix}**`) return { prefix, matches: () => true };
  const escaped = plain.replace(/[[\]()]/g, "\\$&");
  const itself = alternative.endsWith("/") ? [] : [escaped];
  const below = alternative.endsWith("/") || !WILDCARD.test(parts.at(-1) ?? "") ? [`${escaped}/**`] : [];
  let compiled;
  return { prefix, matches(path3) {
    compiled ??= [...itself, ...below].map((glob) => new Minimatch(glob, MINIMATCH));
    return compiled.some((glob) => glob.match(path3));
  } };
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint") return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached2(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, { value, writable: true, enumerable: true, configurable: true });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema4) {
  return rawShape(schema4._zod.def) ?? schema4._zod.def.shape;
}
function deferProp(target, key, getter) {
  Object.defineProperty(target, key, { get() {
    const value = getter();
    assignProp(this, key, value);
    return value;
  }, enumerable: true, configurable: true });
}
function putProp(target, key, value) {
  if (key in target) assignProp(target, key, value);
  else target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable) continue;
    if (desc.get) {
      deferProp(target, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable) continue;
    if (desc.get) deferProp(target, key, () => source[key]);
    else putProp(target, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
  if (isObject(o) === false) return false;
  const ctor = o.constructor;
  if (ctor === void 0) return true;
  if (typeof ctor !== "function") return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false) return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o)) return { ...o };
  if (Array.isArray(o)) return [...o];
  if (o instanceof Map) return new Map(o);
  if (o instanceof Set) return new Set(o);
  return o;
}
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent) cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params) return {};
  if (typeof params === "string") return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0) throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string") return { ...params, error: () => params.error };
  return params;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = (() => ({ safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER], int32: [-2147483648, 2147483647], uint32: [0, 4294967295], float32: [-34028234663852886e22, 34028234663852886e22], float64: [-Number.MAX_VALUE, Number.MAX_VALUE] }))();
var BIGINT_FORMAT_RANGES = { int64: [BigInt("-9223372036854775808"), BigInt("9223372036854775807")], uint64: [BigInt(0), BigInt("18446744073709551615")] };
function extend(schema4, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema4._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema4);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema4, mergeDefs(schema4._zod.def, { shape: extended(schema4, shape) }));
}
function extended(schema4, shape) {
  const newShape = {};
  mirrorShape(newShape, schema4, Reflect.ownKeys(sourceShape(schema4)));
  mirrorProps(newShape, shape);
  return newShape;
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true) return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true) return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path3, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path3);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check)) break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0) caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i = start; i < issues.length; i++) {
    (_a3 = issues[i]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck")) (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__") continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str)) return units;
  let count = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count--;
      i++;
    }
  }
  return count;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input)) return "array";
  if (typeof input === "string") return "string";
  return "unknown";
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return { message: iss, code: "custom", input, inst };
  }
  return { ...iss };
}
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get) Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, { configurable: true, get() {
    return this == null ? fn : own(this, key, fn.bind(this));
  }, set(value) {
    own(this, key, value);
  } });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = { configurable: true, get() {
  broke = true;
  return void 0;
} };
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, { configurable: true, get() {
    Object.defineProperty(this, key, breaker);
    const outer = broke;
    broke = false;
    try {
      const value = compute(this);
      if (broke) delete this[key];
      else Object.defineProperty(this, key, { configurable: true, writable: true, value });
      broke = broke || outer;
      return value;
    } catch (err) {
      delete this[key];
      broke = broke || outer;
      throw err;
    }
  }, set(value) {
    Object.defineProperty(this, key, { configurable: true, writable: true, value });
  } });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto) return;
  Object.defineProperty(proto, key, { configurable: true, get() {
    const desc = { configurable: true, writable: true, enumerable, value: void 0 };
    Object.defineProperty(this, key, desc);
    desc.value = make(this);
    Object.defineProperty(this, key, desc);
    return desc.value;
  }, set(value) {
    Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
  } });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
function $constructor(name, initializer2, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer2(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto) up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k)) continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp) pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, { value: (inst) => {
    if (params?.Parent && inst instanceof params.Parent) return true;
    return inst?._zod?.traits?.has(name);
  } });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig) Object.assign(globalConfig, newConfig);
  return globalConfig;
}
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = { get: _getMessage, set: _setMessage, enumerable: true, configurable: true };
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", { configurable: true, enumerable: false, get() {
      const value = () => this.message;
      Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      return value;
    }, set(value) {
      Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
    } });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, { Parent: Error });
var _parse = (_Err) => {
  const fn = (schema4, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema4._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parse2 = _parse($ZodRealError);
var _parseAsync = (_Err) => {
  const fn = async (schema4, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema4._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parseAsync = _parseAsync($ZodRealError);
var _safeParse = (_Err) => (schema4, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema4._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParse = _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
  let error;
  return { success: false, get error() {
    if (!error) {
      error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
      issues = void 0;
      ctx = void 0;
    }
    return error;
  }, set error(e) {
    error = e;
    issues = void 0;
    ctx = void 0;
  } };
}
var _safeParseAsync = (_Err) => async (schema4, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema4._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParseAsync = _safeParseAsync($ZodRealError);
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var anyString = /^[\s\S]{0,}$/;
var integer = /^-?\d+$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var $ZodCheck = $constructor("$ZodCheck", (inst, def) => {
  var _a3;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = { number: "number", bigint: "bigint", object: "date" };
var $ZodCheckLessThan = $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({ origin: numericOriginMap[typeof payload.value] ?? origin, code: "too_big", maximum: typeof def.value === "object" ? def.value.getTime() : def.value, input: payload.value, inclusive: def.inclusive, inst, continue: !def.abort });
  };
});
var $ZodCheckGreaterThan = $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({ origin: numericOriginMap[typeof payload.value] ?? origin, code: "too_small", minimum: typeof def.value === "object" ? def.value.getTime() : def.value, input: payload.value, inclusive: def.inclusive, inst, continue: !def.abort });
  };
});
var $ZodCheckNumberFormat = $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({ expected: origin, format: def.format, code: "invalid_type", continue: false, input, inst });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({ input, code: "too_big", maximum: Number.MAX_SAFE_INTEGER, note: "Integers must be within the safe integer range.", inst, origin, inclusive: true, continue: !def.abort });
        } else {
          payload.issues.push({ input, code: "too_small", minimum: Number.MIN_SAFE_INTEGER, note: "Integers must be within the safe integer range.", inst, origin, inclusive: true, continue: !def.abort });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({ origin: "number", input, code: "too_small", minimum, inclusive: true, inst, continue: !def.abort });
    }
    if (input > maximum) {
      payload.issues.push({ origin: "number", input, code: "too_big", maximum, inclusive: true, inst, continue: !def.abort });
    }
  };
});
var $ZodCheckMaxLength = $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum) return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({ origin, code: "too_big", maximum: def.maximum, inclusive: true, input, inst, continue: !def.abort });
  };
});
var $ZodCheckMinLength = $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum) return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({ origin, code: "too_small", minimum: def.minimum, inclusive: true, input, inst, continue: !def.abort });
  };
});
var $ZodCheckStringFormat = $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a3, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern) (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value)) return;
    payload.issues.push({ origin: "string", code: "invalid_format", format: def.format, input: payload.value, ...def.pattern ? { pattern: def.pattern.toString() } : {}, inst, continue: !def.abort });
  });
  else (_b = inst._zod).check ?? (_b.check = () => {
  });
});
var $ZodCheckRegex = $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value)) return;
    payload.issues.push({ origin: "string", code: "invalid_format", format: "regex", input: payload.value, pattern: def.pattern.toString(), inst, continue: !def.abort });
  };
});
var version = { major: 4, minor: 6, patch: 7 };
var $ZodType = $constructor("$ZodType", (inst, def) => {
  var _a3;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo) return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload)) continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun) continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen) return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted) isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen) continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted) isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false) throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false) throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, { get "~standard"() {
  return hide(this, "~standard", standardProps(this));
}, set "~standard"(value) {
  own(this, "~standard", value);
} });
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return { validate: (value) => {
    const ctx = { async: false };
    try {
      const r = inst._zod.run({ value, issues: [] }, ctx);
      if (!(r instanceof Promise)) return toStandardResult(r, ctx);
    } catch (_) {
    }
    return validateAsync(inst, value);
  }, vendor: "zod", version: 1 };
}
var $ZodString = $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce) try {
      payload.value = String(payload.value);
    } catch (_2) {
    }
    if (typeof payload.value === "string") return payload;
    payload.issues.push({ expected: "string", code: "invalid_type", input: payload.value, inst });
    return payload;
  };
});
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
var $ZodNumber = $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce) try {
      payload.value = Number(payload.value);
    } catch (_) {
    }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({ expected: "number", code: "invalid_type", input, inst, ...received ? { received } : {} });
    return payload;
  };
});
var $ZodNumberFormat = $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce) try {
      payload.value = Boolean(payload.value);
    } catch (_) {
    }
    const input = payload.value;
    if (typeof input === "boolean") return payload;
    payload.issues.push({ expected: "boolean", code: "invalid_type", input, inst });
    return payload;
  };
});
var $ZodUnknown = $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({ expected: "never", code: "invalid_type", input: payload.value, inst });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length) return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse3 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse3(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({ expected: "array", code: "invalid_type", input, inst });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({ value: item, issues: [] }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result)) break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({ code: "invalid_type", expected: "nonoptional", input: void 0, path: [key] });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return { ...def, allKeys, symbolKeys, keySet: new Set(keys), numKeys: keys.length, optionalKeys: new Set(okeys) };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen)) break;
      seen = payload.issues.length;
    }
    if (keySet.has(key)) continue;
    if (key === "__proto__") {
      if (t === "never") unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({ code: "unrecognized_keys", keys: unrecognized, input, inst, continue: true });
  }
  if (!proms.length) return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached2(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field.values) propValues[key].add(v);
        if (field.optin !== void 0) propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject2 = isObject;
  const catchall = def.catchall;
  let value;
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({ expected: "object", code: "invalid_type", input, inst });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen)) break;
        seen = payload.issues.length;
      }
      if (key === "__proto__") continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({ code: "invalid_union", input: final.value, inst, errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config()))) });
  return final;
}
var $ZodUnion = $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0) return result;
        results.push(result);
      }
    }
    if (!async) return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
function discriminatorMap(def) {
  const map2 = /* @__PURE__ */ new Map();
  for (const option of def.options) {
    const values = option._zod.propValues?.[def.discriminator];
    if (!values || values.size === 0) throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
    for (const value of values) {
      if (map2.has(value)) {
        if (value !== void 0) throw new Error(`Duplicate discriminator value "${String(value)}"`);
        map2.set(value, null);
      } else {
        map2.set(value, option);
      }
    }
  }
  return map2;
}
var $ZodDiscriminatedUnion = $constructor("$ZodDiscriminatedUnion", (inst, def) => {
  def.inclusive = false;
  $ZodUnion.init(inst, def);
  const _super = inst._zod.parse;
  defineLazyInternal(inst, "propValues", (zod) => {
    const propValues = {};
    let undefinedCount = 0;
    for (const option of zod.def.options) {
      const pv = option._zod.propValues;
      if (!pv || Object.keys(pv).length === 0) throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
      if (pv[zod.def.discriminator]?.has(void 0)) undefinedCount++;
      for (const [k, v] of Object.entries(pv)) {
        if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
          assignProp(propValues, k, /* @__PURE__ */ new Set());
        }
        for (const val of v) {
          propValues[k].add(val);
        }
      }
    }
    if (!zod.def.unionFallback && undefinedCount > 1) propValues[zod.def.discriminator]?.delete(void 0);
    return propValues;
  });
  def.options.forEach((option, i) => {
    const propShape = rawShape(option._zod.def);
    if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
      throw new Error(`Invalid discriminated union option at index "${i}"`);
    }
  });
  const disc = cached2(() => discriminatorMap(def));
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isObject(input)) {
      payload.issues.push({ code: "invalid_type", expected: "object", input, inst });
      return payload;
    }
    const value = input?.[def.discriminator];
    const opt = disc.value.get(value);
    if (opt && (value !== void 0 || ctx.direction !== "backward")) {
      return opt._zod.run(payload, ctx);
    }
    if (def.unionFallback || ctx.direction === "backward") {
      return _super(payload, ctx);
    }
    payload.issues.push({ code: "invalid_union", errors: [], note: "No matching discriminator", discriminator: def.discriminator, options: Array.from(disc.value.keys()).filter((value2) => disc.value.get(value2) !== null), input, path: [def.discriminator], inst });
    return payload;
  };
});
var $ZodRecord = $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({ expected: "record", code: "invalid_type", input, inst });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__") continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({ code: "invalid_key", origin: "record", issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())), input: key, path: [key], inst });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__") continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__") continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({ code: "unrecognized_keys", input, inst, keys: unrecognized, continue: true });
      }
    } else {
      payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__") continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key)) continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({ code: "invalid_key", origin: "record", issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())), input: key, path: [key], inst });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__") continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({ code: "unrecognized_keys", input, inst, keys: unrecognized, continue: true });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({ code: "invalid_value", values, input, inst });
    return payload;
  };
});
var $ZodLiteral = $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({ code: "invalid_value", values: def.values, input, inst });
    return payload;
  };
});
var $ZodTransform = $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted") return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise) return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null) return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodPrefault = $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo) payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({ ...result, value: payload.value, error: { issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config())) }, input: payload.value });
  return payload;
}
var $ZodCatch = $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodCustom = $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = { code: "custom", input, inst, path: [...inst._zod.def.path ?? []], continue: !inst._zod.def.abort };
    if (inst._zod.def.params) _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema4, ..._meta) {
    const meta3 = _meta[0];
    this._map.set(schema4, meta3);
    if (meta3 && typeof meta3 === "object" && "id" in meta3) {
      this._idmap.set(meta3.id, schema4);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema4) {
    const meta3 = this._map.get(schema4);
    if (meta3 && typeof meta3 === "object" && "id" in meta3) {
      this._idmap.delete(meta3.id);
    }
    this._map.delete(schema4);
    return this;
  }
  get(schema4) {
    const p = schema4._zod.parent;
    if (p) {
      const pm = { ...this.get(p) ?? {} };
      delete pm.id;
      const f = { ...pm, ...this._map.get(schema4) };
      return Object.keys(f).length ? f : void 0;
    }
    return this._map.get(schema4);
  }
  has(schema4) {
    return this._map.has(schema4);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = globalThis.__zod_globalRegistry;
function snapshotChecks(def) {
  if (def.checks) def.checks = [...def.checks];
  return def;
}
function _string(Class, params) {
  return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
function _number(Class, params) {
  return new Class(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
function _int(Class, params) {
  return new Class({ type: "number", check: "number_format", abort: false, format: "safeint", ...normalizeParams(params) });
}
function _boolean(Class, params) {
  return new Class({ type: "boolean", ...normalizeParams(params) });
}
function _unknown(Class) {
  return new Class({ type: "unknown" });
}
function _never(Class, params) {
  return new Class({ type: "never", ...normalizeParams(params) });
}
function _lte(value, params) {
  return new $ZodCheckLessThan({ check: "less_than", ...normalizeParams(params), value, inclusive: true });
}
function _gt(value, params) {
  return new $ZodCheckGreaterThan({ check: "greater_than", ...normalizeParams(params), value, inclusive: false });
}
function _gte(value, params) {
  return new $ZodCheckGreaterThan({ check: "greater_than", ...normalizeParams(params), value, inclusive: true });
}
function _positive(params) {
  return _gt(0, params);
}
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({ check: "max_length", ...normalizeParams(params), maximum });
  return ch;
}
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({ check: "min_length", ...normalizeParams(params), minimum });
}
function _regex(pattern, params) {
  return new $ZodCheckRegex({ check: "string_format", format: "regex", ...normalizeParams(params), pattern });
}
function _custom(Class, fn, _params) {
  const norm = normalizeParams(_params);
  norm.abort ?? (norm.abort = true);
  const schema4 = new Class({ type: "custom", check: "custom", fn, ...norm });
  return schema4;
}
function _refine(Class, fn, _params) {
  const schema4 = new Class({ type: "custom", check: "custom", fn, ...normalizeParams(_params) });
  return schema4;
}
function describe(description) {
  const ch = new $ZodCheck({ check: "describe" });
  ch._zod.onattach = [(inst) => {
    const existing = globalRegistry.get(inst) ?? {};
    globalRegistry.add(inst, { ...existing, description });
  }];
  ch._zod.check = () => {
  };
  return ch;
}
function meta(metadata) {
  const ch = new $ZodCheck({ check: "meta" });
  ch._zod.onattach = [(inst) => {
    const existing = globalRegistry.get(inst) ?? {};
    globalRegistry.add(inst, { ...existing, ...metadata });
  }];
  ch._zod.check = () => {
  };
  return ch;
}
var ZodMiniType = $constructor("ZodMiniType", (inst, def) => {
  if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
}, { get with() {
  return this.check;
}, set with(value) {
  own(this, "with", value);
}, parse(data, params) {
  return parse2(this, data, params, { callee: this.parse });
}, parseAsync(data, params) {
  return parseAsync(this, data, params, { callee: this.parseAsync });
}, safeParse(data, params) {
  return safeParse(this, data, params);
}, safeParseAsync(data, params) {
  return safeParseAsync(this, data, params);
}, check(...checks) {
  const def = this.def;
  return this.clone({ ...def, checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)] }, { parent: true });
}, clone(_def, params) {
  return clone(this, _def, params);
}, brand() {
  return this;
}, register(reg, meta3) {
  reg.add(this, meta3);
  return this;
}, apply(fn, ...args) {
  return args.length === 0 ? fn(this) : fn(this, ...args);
} });
var ZodMiniString = $constructor("ZodMiniString", (inst, def) => {
  $ZodString.init(inst, def);
  ZodMiniType.init(inst, def);
});
function string3(params) {
  return _string(ZodMiniString, params);
}
var ZodMiniNumber = $constructor("ZodMiniNumber", (inst, def) => {
  $ZodNumber.init(inst, def);
  ZodMiniType.init(inst, def);
});
function number2(params) {
  return _number(ZodMiniNumber, params);
}
var ZodMiniNumberFormat = $constructor("ZodMiniNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodMiniNumber.init(inst, def);
});
function int3(params) {
  return _int(ZodMiniNumberFormat, params);
}
var ZodMiniBoolean = $constructor("ZodMiniBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodMiniType.init(inst, def);
});
function boolean2(params) {
  return _boolean(ZodMiniBoolean, params);
}
var ZodMiniUnknown = $constructor("ZodMiniUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodMiniType.init(inst, def);
});
function unknown() {
  return _unknown(ZodMiniUnknown);
}
var ZodMiniNever = $constructor("ZodMiniNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodMiniType.init(inst, def);
});
function never(params) {
  return _never(ZodMiniNever, params);
}
var ZodMiniArray = $constructor("ZodMiniArray", (inst, def) => {
  $ZodArray.init(inst, def);
  ZodMiniType.init(inst, def);
});
function array(element, params) {
  return new ZodMiniArray({ type: "array", element, ...normalizeParams(params) });
}
var ZodMiniObject = $constructor("ZodMiniObject", (inst, def) => {
  $ZodObject.init(inst, def);
  ZodMiniType.init(inst, def);
  installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
function object(shape, params) {
  const def = { type: "object", shape: shape ?? {}, ...normalizeParams(params) };
  return new ZodMiniObject(def);
}
function strictObject(shape, params) {
  return new ZodMiniObject({ type: "object", shape, catchall: never(), ...normalizeParams(params) });
}
function looseObject(shape, params) {
  return new ZodMiniObject({ type: "object", shape, catchall: unknown(), ...normalizeParams(params) });
}
function extend2(schema4, shape) {
  return extend(schema4, shape);
}
var ZodMiniDiscriminatedUnion = $constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
  $ZodDiscriminatedUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
function discriminatedUnion(discriminator, options, params) {
  return new ZodMiniDiscriminatedUnion({ type: "union", options, discriminator, ...normalizeParams(params) });
}
var ZodMiniRecord = $constructor("ZodMiniRecord", (inst, def) => {
  $ZodRecord.init(inst, def);
  ZodMiniType.init(inst, def);
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodMiniRecord({ type: "record", keyType: string3(), valueType: keyType, ...normalizeParams(valueType) });
  }
  return new ZodMiniRecord({ type: "record", keyType, valueType, ...normalizeParams(params) });
}
var ZodMiniEnum = $constructor("ZodMiniEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodMiniType.init(inst, def);
  inst.options = [...inst._zod.values];
});
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodMiniEnum({ type: "enum", entries, ...normalizeParams(params) });
}
var ZodMiniLiteral = $constructor("ZodMiniLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodMiniType.init(inst, def);
});
function literal(value, params) {
  return new ZodMiniLiteral({ type: "literal", values: Array.isArray(value) ? value : [value], ...normalizeParams(params) });
}
var ZodMiniTransform = $constructor("ZodMiniTransform", (inst, def) => {
  $ZodTransform.init(inst, def);
  ZodMiniType.init(inst, def);
});
function transform(fn) {
  return new ZodMiniTransform({ type: "transform", transform: fn });
}
var ZodMiniOptional = $constructor("ZodMiniOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodMiniType.init(inst, def);
});
function optional(innerType) {
  return new ZodMiniOptional({ type: "optional", innerType });
}
var ZodMiniNullable = $constructor("ZodMiniNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodMiniType.init(inst, def);
});
function nullable(innerType) {
  return new ZodMiniNullable({ type: "nullable", innerType });
}
function nullish2(innerType) {
  return optional(nullable(innerType));
}
var ZodMiniPrefault = $constructor("ZodMiniPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodMiniType.init(inst, def);
});
function prefault(innerType, defaultValue) {
  return new ZodMiniPrefault({ type: "prefault", innerType, get defaultValue() {
    return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
  } });
}
var ZodMiniCatch = $constructor("ZodMiniCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodMiniType.init(inst, def);
});
function _catch(innerType, catchValue) {
  return new ZodMiniCatch({ type: "catch", innerType, catchValue: typeof catchValue === "function" ? catchValue : constantCatch(catchValue) });
}
var ZodMiniPipe = $constructor("ZodMiniPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodMiniType.init(inst, def);
});
function pipe(in_, out) {
  return new ZodMiniPipe({ type: "pipe", in: in_, out });
}
var ZodMiniCustom = $constructor("ZodMiniCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodMiniType.init(inst, def);
});
function check(fn, params) {
  const ch = new $ZodCheck({ check: "custom", ...normalizeParams(params) });
  ch._zod.check = fn;
  return ch;
}
function custom(fn, _params) {
  return _custom(ZodMiniCustom, fn ?? (() => true), _params);
}
function refine(fn, _params = {}) {
  return _refine(ZodMiniCustom, fn, _params);
}
var describe2 = describe;
var meta2 = meta;
function sourceOf(path3, bytes) {
  if (bytes.length > LIMITS.fileBytes) throw fileTooLarge(path3, bytes.length);
  try {
    return { path: path3, text: (0, import_cli_output_shared.decodeText)(bytes).replace(/\r(?!\n)/g, "\n") };
  } catch (thrown) {
    throw (0, import_cli_output_shared.invalidError)("the file is not UTF-8 or UTF-16 text", "Save it as UTF-8.", { path: path3, cause: thrown });
  }
}
function tooDeep(path3, line) {
  return (0, import_cli_output_shared.invalidError)(`the file is over the limit of ${LIMITS.nesting} levels of nesting`, "Flatten it.", { path: path3, line });
}
var PASTE_ERRORS = [[/^<{7} /m, "there is a merge conflict", "Resolve it, and remove the markers."], [/^```/m, "there is a Markdown code fence", "Remove the ``` lines."], [/(^[ -]*|:)[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]/m, "there is a no-break space or an invisible character", "Type the white space on that line again, with plain spaces."]];
function findPasteError(text2) {
  for (const [pattern, cause, fix] of PASTE_ERRORS) {
    const offset = text2.search(pattern);
    if (offset >= 0) return { cause, fix, line: lineAt(text2, offset) };
  }
  return void 0;
}
function lineAt(text2, offset) {
  let line = 1;
  for (let at = text2.indexOf("\n"); at >= 0 && at < offset; at = text2.indexOf("\n", at + 1)) line++;
  return line;
}
function fileTooLarge(path3, size) {
  const message = `the file has ${megabytes(size)}, over the limit of ${megabytes(LIMITS.fileBytes)}`;
  return (0, import_cli_output_shared.invalidError)(message, "Move the bulk to a file of its own, which Gavel need not parse.", { path: path3 });
}
var UnquotedScalar = class {
  value;
  typed;
  constructor(value, typed) {
    this.value = value;
    this.typed = typed;
  }
};
var MOST_TOKENS = 1e6;
var MOST_ALIASES = 1e4;
var QUOTE_IT = 'Put the value in quotes, as in "*.md": YAML gives * ! @ ` % and ": " a meaning of their own.';
function parseYaml(source) {
  const lines = new LineCounter();
  const lineAt2 = (offset = 0) => lines.linePos(offset).line;
  const refuse7 = (message, fix, offset) => (0, import_cli_output_shared.invalidError)(message, fix, { path: source.path, line: lineAt2(offset) });
  const composer = new Composer({ merge: true, uniqueKeys: false });
  const documents = [...composer.compose(tokensOf(source, lines), true)];
  const [document, second] = documents;
  const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  const debris = fault && findPasteError(source.text);
  if (debris) throw (0, import_cli_output_shared.invalidError)(`not valid YAML: ${debris.cause}`, debris.fix, { path: source.path, line: debris.line });
  if (fault) throw refuse7(`not valid YAML: ${fault.message}`, fixFor(fault), fault.pos[0]);
  if (second) throw refuse7("the file holds a second YAML document", "Remove the --- line.", second.range[0]);
  const anchors = /* @__PURE__ */ new Set();
  visit(document, { Alias(_, alias) {
    if (anchors.has(alias.source)) return;
    throw refuse7(`*${alias.source} is read as an alias, and there is no such anchor`, QUOTE_IT, alias.range?.[0]);
  }, Pair(_, { key }) {
    if (!isScalar(key)) throw refuse7("this cannot be a key", QUOTE_IT, isNode(key) ? key.range?.[0] : void 0);
  }, Value(role, node) {
    if (node.anchor) anchors.add(node.anchor);
    if (node.tag === "!") throw refuse7("a lone ! is read as a tag", QUOTE_IT, node.range?.[0]);
    if (isMap(node)) {
      const seen = /* @__PURE__ */ new Set();
      for (const { key } of node.items) {
        const name = keyName(key);
        const offset = (isNode(key) ? key : node).range?.[0];
        if (name === void 0 || name === "__proto__") throw refuse7("this cannot be a key", QUOTE_IT, offset);
        if (seen.has(name)) throw refuse7(`the key ${name} is repeated`, "Keep one of the two.", offset);
        seen.add(name);
      }
    } else if (isScalar(node) && typeof node.value !== "string" && typeof node.value !== "symbol") {
      node.value = role === "key" ? node.source : new UnquotedScalar(node.value, node.source ?? "");
    }
  } });
  const data = expand2(document, source.path);
  return { path: source.path, data, document, lineOf: (path3) => lineAt2(offsetOf(document, path3)) };
}
function plainData(data, convert = (bare) => bare.value) {
  if (data instanceof UnquotedScalar) return convert(data);
  if (Array.isArray(data)) return data.map((item) => plainData(item, convert));
  if (data === null || typeof data !== "object") return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, plainData(value, convert)]));
}
var keyName = (key) => isScalar(key) ? key.source : void 0;
function* tokensOf({ path: path3, text: text2 }, lines) {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text2)) {
    if (++count > MOST_TOKENS) throw (0, import_cli_output_shared.invalidError)("the file is over the limit of 1,000,000 YAML tokens", "Split it up.", { path: path3 });
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(path3, lines.lineStarts.length);
  }
  yield* parser.end();
}
function fixFor({ code }) {
  if (code === "TAB_AS_INDENT") return "Indent with spaces.";
  if (code === "BAD_DQ_ESCAPE") return "In double quotes a backslash is an escape. Use single quotes, and / in paths.";
  if (code === "BAD_INDENT") return "Line the item up with its siblings, and close every bracket and quote.";
  return `Check the indentation, brackets and quotes there. ${QUOTE_IT}`;
}
function expand2(document, path3) {
  let data;
  try {
    data = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (thrown) {
    const message = thrown instanceof ReferenceError ? "the aliases are over the limit of 10,000 expansions" : (0, import_cli_output_shared.messageOf)(thrown);
    throw (0, import_cli_output_shared.invalidError)(message, "Write the values out in place of the aliases.", { path: path3, cause: thrown });
  }
  const check2 = (value, depth) => {
    if (value === null || typeof value !== "object" || value instanceof UnquotedScalar) return;
    if (depth >= LIMITS.nesting) throw tooDeep(path3);
    for (const member of Object.values(value)) check2(member, depth + 1);
  };
  check2(data, 0);
  return data;
}
function offsetOf(document, path3) {
  let node = document.contents;
  let offset = document.contents?.range[0];
  for (const step of path3) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => keyName(key) === step) : void 0;
    const marker = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0];
    node = pair ? pair.value : marker;
  }
  return offset;
}
var BOOLEANS = { true: true, yes: true, on: true, false: false, no: false, off: false };
var notBlank = meta2({ pattern: "\\S" });
var bareValue = (value) => value instanceof UnquotedScalar ? value.value : value;
var asTyped = (value) => value instanceof UnquotedScalar ? value.typed : value;
var from = (convert, schema4) => pipe(transform(convert), schema4);
var anyText = (0, import_cli_output_shared.once)(() => from(asTyped, string3("must be text; if it has brackets or a colon, put it in quotes")));
var text = (0, import_cli_output_shared.once)(() => anyText().check(refine((value) => value.trim() !== "", "must not be empty"), notBlank));
var flag = (0, import_cli_output_shared.once)(() => from((value) => typeof value === "string" ? BOOLEANS[value.toLowerCase()] ?? value : bareValue(value), boolean2("must be true or false")));
var positive = (0, import_cli_output_shared.once)(() => from(bareValue, number2("must be a number, with no unit or quotes").check(_positive("must be above 0"))));
var nonNegative = (0, import_cli_output_shared.once)(() => from(bareValue, number2("must be a number, with no quotes").check(_gte(0, "must be 0 or more"))));
var whole = (least, most = Number.MAX_SAFE_INTEGER) => from(bareValue, int3("must be a whole number, with no unit or quotes").check(_gte(least, `must be ${least} or more`), _lte(most, `must be ${most} or less`)));
var list = (item) => from((value) => {
  if (value === void 0 || Array.isArray(value)) return value;
  return bareValue(value) === null ? [] : [value];
}, array(item, "must be a list"));
var orEmpty = (value) => bareValue(value) === null ? {} : bareValue(value);
var NOT_A_MAPPING = "must be a mapping of keys to values";
function mapping(shape) {
  const known = Object.keys(shape);
  const knownKeysOnly = transform((input, payload) => {
    const value = orEmpty(input);
    const keys = typeof value === "object" && !Array.isArray(value) ? Object.keys(value ?? {}) : [];
    for (const key of keys.filter((key2) => !known.includes(key2))) {
      const hint = hintFor(key, value[key], known);
      const fix = `${hint}The keys here are ${known.join(", ")}.`;
      payload.issues.push(issueOf({ message: `unknown key "${key}"`, fix, path: [key] }));
    }
    return value;
  });
  return pipe(knownKeysOnly, strictObject(shape, NOT_A_MAPPING));
}
function hintFor(key, value, known) {
  if (new RegExp("[^\\S ]|\\p{Cf}", "u").test(key)) return "It holds a no-break space or an invisible character: type it again. ";
  if (known.some((name) => key.startsWith(`${name}:`))) return "Put a space after the colon. ";
  const cutOff = value === null ? "If it is the rest of a value with a comma, put that value in quotes. " : "";
  return (0, import_cli_output_shared.didYouMean)(key, known) || cutOff;
}
function dictionary(key, value) {
  const error = (issue2) => issue2.code === "invalid_key" ? `has a name that is not ${key.rule}` : NOT_A_MAPPING;
  const orEmptyList = (input) => Array.isArray(input) && input.length === 0 ? {} : orEmpty(input);
  return from(orEmptyList, record(string3().check(_regex(key.pattern)), value, { error }));
}
function curlyQuotes(glob) {
  if (!/^[\u201c\u2018\u201e].*[\u201d\u2019\u201c]$/.test(glob)) return void 0;
  return { message: `the glob ${glob} is in curly quotes`, fix: 'Use straight quotes: "' };
}
var oneGlobOrList = transform((value, payload) => {
  if (typeof value === "string" && /, |^-\S.* -\S/.test(value)) {
    const fix = 'Write a list, as in ["src/**", "lib/**"]. One path with a comma goes in quotes in such a list.';
    payload.issues.push(issueOf({ message: `${value} is read as one glob`, fix }));
  }
  return value;
});
var globs = (0, import_cli_output_shared.once)(() => pipe(oneGlobOrList, globList()));
var globList = () => pipe(list(anyText().check(customCheck(globFault), customCheck(curlyQuotes), notBlank, meta2({ title: "glob" }))).check(customCheck((patterns) => patterns.length > 0 && patterns.every(isExclusion) ? { message: "the list has nothing but ! globs, so it matches nothing", fix: 'Add what they narrow, such as "**".' } : void 0)), transform((patterns) => new Globs(patterns)));
function customCheck(faultOf2) {
  return check((payload) => {
    const fault = faultOf2(payload.value);
    if (fault) payload.issues.push(issueOf(fault));
  });
}
function described(schema4, description) {
  globalRegistry.add(schema4, { ...globalRegistry.get(schema4), description });
  return schema4;
}
var required2 = (schema4, description) => described(schema4.clone(), description);
var optional2 = (schema4, description) => described(optional(schema4), description);
var withDefault = (schema4, fallback, description) => described(prefault(schema4, fallback), description);
function validate2(file, schema4) {
  const result = schema4.safeParse(file.data, { reportInput: true });
  if (result.success) return result.data;
  throw faultsError(file, result.error.issues.map(faultOf));
}
function faultsError(file, faults) {
  return new import_cli_output_shared.GavelError(faults.slice(0, 100).map(({ message, fix, path: path3 = [] }) => (0, import_cli_output_shared.errorFinding)("invalid", message, { fix, path: file.path, line: file.lineOf(path3) })));
}
var issueOf = ({ message, fix, path: path3 = [] }) => ({ code: "custom", message, path: path3, params: { fix }, input: void 0 });
function faultOf(issue2) {
  const { path: path3, message } = issue2;
  if (issue2.code === "custom" && issue2.params?.fix) return { message, fix: String(issue2.params.fix), path: path3 };
  const name = path3.map((step) => typeof step === "number" ? `[${step}]` : `.${String(step)}`).join("").slice(1) || "the file";
  return issue2.code === "invalid_type" && issue2.input === void 0 ? { message: `${name} is missing`, fix: `Add the key ${String(path3.at(-1))}.`, path: path3 } : { message: `${name} ${message}`, fix: "Correct it on that line.", path: path3 };
}
var ID = { pattern: import_cli_output_shared.ID_PATTERN, rule: "made of letters, digits, - and _" };
var CHECK_NAME = { pattern: /^\S(.*\S)?$/, rule: "one line of text" };
var VARIABLE = { pattern: /^[A-Za-z_][A-Za-z0-9_]*$/, rule: "a variable's: letters, digits and _" };
var version2 = whole(1).check(customCheck((found) => found === 1 ? void 0 : { message: `version ${found} is newer than this Gavel reads`, fix: "Upgrade Gavel, or write version: 1." }), meta2({ maximum: 1 }));
var authors = list(text()).check(customCheck((patterns) => patterns.every((pattern) => pattern.startsWith("!")) ? { message: "the list of authors matches nobody", fix: 'Name a login, or add "*" for the ! items to narrow.' } : void 0), meta2({ minItems: 1 }));
var folderInside = text().check(customCheck((folder) => /^[/~]|[\\:]|(^|\/)\.\.(\/|$)/.test(folder) ? { message: `${folder} is not a folder of the workspace`, fix: "Write it from the root, as in .venv/bin." } : void 0));
var command = (schema4) => pipe(transform((value) => typeof value === "string" || value instanceof UnquotedScalar ? { run: value } : value), schema4).check(meta2({ shortFor: "run" }));
var checkpoint = mapping({ deliverable: required2(text(), "What the checkpoint delivers, in a line."), scope: required2(globs().check(customCheck(({ patterns }) => patterns.length > 0 ? void 0 : { message: "the scope is empty", fix: "List the files that the work may touch." }), meta2({ minItems: 1 })), "The files that the work may touch."), needs: withDefault(list(text()), [], "The checkpoints that must be done first."), protects: withDefault(globs(), [], "Files outside .loop-cycle that are frozen with this contract."), optional_cases: withDefault(list(text()), [], "Names of cases, with * as a wildcard, that may be skipped or absent but never fail."), timeout: withDefault(positive(), 300, "Seconds for one run of a script verifier, and for the build before it."), adopted: withDefault(flag(), false, "The work existed before the contract."), critical: withDefault(flag(), false, "Data loss or security rides on it: it needs the sandbox, and no old failure is excused."), irreversible: withDefault(flag(), false, "Implies critical. The agent loop waits for a person before it."), model_judged: withDefault(flag(), false, "A panel of models also judges the work, by the contract's rubric.") });
var configSchema = mapping({ version: required2(version2, "The version of this format: 1."), goal: required2(text(), "What the whole chain is for."), open: withDefault(globs(), [], "Files that any pull request may touch."), protects: withDefault(globs(), [], "Files that are law too, though part of no contract."), exempt: withDefault(list(mapping({ authors: required2(authors, "Logins. * is a wildcard, and !login narrows the list."), paths: required2(globs(), "The files that they may touch.") })), [], "Who may touch what without a claim."), approval: withDefault(mapping({ label: withDefault(text(), "gavel:approved", "The label that approves a change of the law."), drift_label: withDefault(text(), "gavel:drift-approved", "The label that approves drift."), approvers: optional2(list(text()), "The logins whose label counts, besides admins. Default: anyone with write access."), allow_author: withDefault(flag(), false, "The author's own label counts. For a solo maintainer.") }), {}, "Who may approve on GitHub. Always read from the protected ref."), setup: optional2(command(mapping({ run: required2(text(), "A shell command. It has the network."), inputs: optional2(globs(), "The files that it sees. Default: the whole tree."), outputs: optional2(globs(), "What goes into workspaces. Default: every file that it makes."), timeout: withDefault(positive(), 1800, "Seconds.") })), "Installs dependencies, once for each distinct content of its inputs."), build: optional2(text(), "A shell command that runs in every workspace, before the verifier or check."), checks: withDefault(dictionary(CHECK_NAME, command(mapping({ run: required2(text(), "A shell command."), timeout: withDefault(positive(), 900, "Seconds.") }))), {}, "Commands, by name, that must pass on every candidate. They grant no scope."), env: withDefault(mapping({ pass: withDefault(list(text().check(refine((name) => VARIABLE.pattern.test(name), `is not a name like ${VARIABLE.rule}`))), [], "Variables handed on from Gavel's own environment."), set: withDefault(dictionary(VARIABLE, anyText()), {}, "Variables with fixed values."), path: withDefault(list(folderInside), [], "Folders of the workspace that go first on PATH, such as .venv/bin.") }), {}, "What runs see besides the allow-list."), network: withDefault(flag(), false, "Verifiers, checks and the build may use the network. Only the sandbox can deny it."), bounds: withDefault(mapping({ iterations: optional2(whole(1), "Attempts for each checkpoint."), tokens: optional2(whole(1), "Tokens for a whole run."), minutes: optional2(positive(), "Minutes for a whole run.") }), {}, "The budget of the agent loop."), judge: optional2(mapping({ url: required2(text(), "The base address of an OpenAI-compatible API."), model: required2(text(), "The model's name."), maker: optional2(text(), "The model that does the work, for a warning if it is the judge too."), input_bytes: withDefault(whole(1), 1e5, "The most text that a judge is given. More is refused, never cut."), tokens: withDefault(whole(1), 5e5, "The budget of one sitting of the panel."), minutes: withDefault(positive(), 15, "The time for one sitting of the panel.") }), "The model that judges model_judged checkpoints."), checkpoints: required2(dictionary(ID, checkpoint), "The checkpoints, by id.") });
var EMPTY_CONFIG = { settings: { goal: "", open: new Globs([]), protects: new Globs([]), exempt: [], checks: {}, env: { pass: [], set: {}, path: [] }, network: false, bounds: {} }, approval: { label: "gavel:approved", driftLabel: "gavel:drift-approved", allowAuthor: false }, checkpoints: /* @__PURE__ */ new Map() };
function parseConfig(source) {
  const file = parseYaml(source);
  const written = file.data?.checkpoints ?? {};
  const count = typeof written === "object" ? Object.keys(written).length : 0;
  if (count > LIMITS.checkpoints) {
    const message = `there are ${(0, import_cli_output_shared.plural)(count, "checkpoint")}, over the limit of 2,000`;
    throw (0, import_cli_output_shared.invalidError)(message, "Retire some, or join small ones.", { path: file.path, line: file.lineOf(["checkpoints"]) });
  }
  const { version: _, approval, checkpoints: entries, ...settings } = validate2(file, configSchema);
  const checkpoints = /* @__PURE__ */ new Map();
  for (const [id, { optional_cases, model_judged, ...entry }] of inFileOrder(file, entries)) {
    checkpoints.set(id, { ...entry, id, optionalCases: optional_cases, modelJudged: model_judged, critical: entry.critical || entry.irreversible, definition: (0, import_cli_output_shared.digestOf)(plainData(written[id])), line: file.lineOf(["checkpoints", id]) });
  }
  const faults = [...clashingIds(checkpoints), ...unknownNeeds(checkpoints), ...circularNeeds(checkpoints)];
  if (faults.length > 0) throw faultsError(file, faults);
  const { label, drift_label: driftLabel, approvers, allow_author: allowAuthor } = approval;
  return { settings, approval: { label, driftLabel, approvers, allowAuthor }, checkpoints };
}
function inFileOrder(file, entries) {
  const node = file.document.get("checkpoints");
  const position = new Map(isMap(node) ? node.items.map(({ key }, index) => [keyName(key), index]) : []);
  return Object.entries(entries).sort(([a], [b]) => (position.get(a) ?? 0) - (position.get(b) ?? 0));
}
function* clashingIds(checkpoints) {
  const seen = /* @__PURE__ */ new Map();
  for (const id of checkpoints.keys()) {
    const other = seen.get(id.toLowerCase());
    const fix = "Rename one: on macOS and Windows their files would be the same.";
    if (other) yield { message: `the ids ${other} and ${id} differ only in case`, fix, path: ["checkpoints", id] };
    seen.set(id.toLowerCase(), id);
  }
}
function* unknownNeeds(checkpoints) {
  for (const { id, needs } of checkpoints.values()) {
    for (const [index, need] of needs.entries()) {
      if (checkpoints.has(need)) continue;
      const fix = `${(0, import_cli_output_shared.didYouMean)(need, checkpoints.keys())}Name a checkpoint of this file.`;
      yield { message: `${id} needs "${need}", which is no checkpoint`, fix, path: ["checkpoints", id, "needs", index] };
    }
  }
}
function circularNeeds(checkpoints) {
  const faults = [];
  const finished = /* @__PURE__ */ new Set();
  const trail = /* @__PURE__ */ new Set();
  const walk = (id) => {
    if (finished.has(id)) return;
    if (trail.has(id)) {
      const circle = [...trail].slice([...trail].indexOf(id));
      const message = `needs are circular: ${[...circle, id].join(" needs ")}`;
      faults.push({ message, fix: "Remove one of these needs.", path: ["checkpoints", id, "needs"] });
      return;
    }
    trail.add(id);
    for (const need of checkpoints.get(id)?.needs ?? []) walk(need);
    trail.delete(id);
    finished.add(id);
  };
  for (const id of checkpoints.keys()) walk(id);
  return faults;
}
function tryJson({ path: path3, text: text2 }) {
  if (nestsTooDeep(text2)) throw tooDeep(path3);
  try {
    return { value: JSON.parse(text2) };
  } catch (thrown) {
    const { cause, line } = slipIn(text2) ?? parserFault(text2, (0, import_cli_output_shared.messageOf)(thrown));
    return { fault: `not valid JSON: ${cause}`, line };
  }
}
function parseJson(source) {
  const parsed = tryJson(source);
  if ("value" in parsed) return parsed.value;
  const fix = "Mend the syntax. JSON allows no comments, trailing commas or single quotes.";
  throw (0, import_cli_output_shared.invalidError)(parsed.fault, fix, { path: source.path, line: parsed.line });
}
function jsonOrNothing(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}
function nestsTooDeep(json) {
  if (json.split(/[[{]/, LIMITS.nesting + 2).length <= LIMITS.nesting + 1) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= LIMITS.nesting; index++) {
    const char = json[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === "\\" ? 1 : 0;
    else if (char === "[" || char === "{") depth++;
    else if (char === "]" || char === "}") depth--;
  }
  return depth > LIMITS.nesting;
}
var SLIPS = [[/\/[/*]|#/, "it has a comment"], [/,(?=\s*[}\]])/, "it has a comma after the last item"], [/['\u2018\u2019\u201c\u201d]/, 'it has quotes other than "'], [/True|False|None|NaN|Infinity|undefined/, "it has a word other than true, false and null"]];
function slipIn(json) {
  if (json.trim() === "") return { cause: "it is empty", line: 1 };
  const debris = findPasteError(json);
  if (debris) return debris;
  let inString = false;
  const tokens = new RegExp(['\\\\.|"', ...SLIPS.map(([slip]) => `(${slip.source})`)].join("|"), "g");
  for (const found of json.matchAll(tokens)) {
    if (found[0] === '"') inString = !inString;
    const cause = inString ? void 0 : SLIPS.find((_, index) => found[index + 1])?.[1];
    if (cause) return { cause, line: lineAt(json, found.index) };
  }
  return void 0;
}
function parserFault(json, message) {
  const position = /position (\d+)/.exec(message)?.[1];
  const cause = message.replace(/ in JSON at position.*|, (\.\.\.)?".*/s, "");
  return { cause, line: position ? lineAt(json, Number(position)) : void 0 };
}
var lockSchema = object({ version: literal(1), checkpoint: string3(), hash: string3(), definition: string3(), files: array(object({ path: string3(), mode: string3(), sha256: string3() })), cases: array(string3()) });
var isOfNewerLock = (finding) => finding[import_cli_output_shared.KIND]?.name === "newer-lock";
function parseLock(source, id) {
  const place = { checkpoint: id, path: source.path };
  const fix = "Restore the lock from git. Only `gavel freeze` and `gavel amend` write one.";
  const json = tryJson(source);
  if ("fault" in json) throw (0, import_cli_output_shared.invalidError)(`the lock is ${json.fault}`, fix, { ...place, line: json.line });
  const version3 = json.value?.version;
  if (typeof version3 === "number" && version3 > 1) {
    throw (0, import_cli_output_shared.invalidError)(`the lock has version ${version3}, which is newer than this Gavel reads`, "Upgrade Gavel.", { ...place, kind: { name: "newer-lock" } });
  }
  const result = lockSchema.safeParse(json.value);
  if (result.success) return result.data;
  throw (0, import_cli_output_shared.invalidError)(`the lock is damaged at ${result.error.issues[0]?.path.join(".") || "its root"}`, fix, place);
}
var formatLock = (lock) => `${JSON.stringify(lock, null, 2)}
`;
async function makeLock(store, tree, checkpoint2, cases, bar) {
  const paths = /* @__PURE__ */ new Set([...contractFiles(tree, checkpoint2), ...bar ? [bar] : []]);
  const files = await fingerprints(store, tree, [...paths].sort());
  const content = { definition: checkpoint2.definition, files, cases: cases.toSorted() };
  return { version: 1, checkpoint: checkpoint2.id, hash: hashOf(content), ...content };
}
function contractFiles(tree, { id, protects }) {
  const outside = protects.in(tree).filter((path3) => !path3.startsWith(`${import_cli_output_shared.LAW_DIR}/`));
  return [...tree.under((0, import_cli_output_shared.contractPath)(id, "")), ...outside].sort();
}
async function differencesFrom(lock, store, tree, checkpoint2) {
  const differences = [];
  if (lock.hash !== hashOf(lock) || lock.checkpoint !== checkpoint2.id) differences.push({ what: "the lock was edited by hand" });
  if (lock.definition !== checkpoint2.definition) differences.push({ what: "its entry in loop.yml changed" });
  const locked = new Map(lock.files.map((file) => [file.path, file]));
  const paths = [.../* @__PURE__ */ new Set([...tree.under((0, import_cli_output_shared.contractPath)(checkpoint2.id, "")), ...locked.keys()])].sort();
  const present = paths.filter((path3) => tree.has(path3));
  for (const { path: path3, mode, sha256: sha2562 } of await fingerprints(store, tree, present)) {
    const then = locked.get(path3);
    if (!then) differences.push({ path: path3, what: `${path3} is new` });
    else if (then.sha256 !== sha2562) differences.push({ path: path3, what: `${path3} changed` });
    else if (then.mode !== mode) differences.push({ path: path3, what: `${path3} changed its mode` });
  }
  for (const path3 of paths) if (!tree.has(path3)) differences.push({ path: path3, what: `${path3} is gone` });
  return differences;
}
function casesNotIn(names, others) {
  const left = /* @__PURE__ */ new Map();
  for (const name of others) left.set(name, (left.get(name) ?? 0) + 1);
  return names.filter((name) => {
    const count = left.get(name) ?? 0;
    left.set(name, count - 1);
    return count <= 0;
  });
}
function hashOf({ cases, definition, files }) {
  return `sha256:${(0, import_cli_output_shared.digestOf)({ cases, definition, files })}`;
}
function fingerprints(store, tree, paths) {
  return Promise.all(paths.map(async (path3) => {
    const { mode, oid } = tree.get(path3);
    return { path: path3, mode, sha256: mode === import_cli_output_shared.MODE.submodule ? (0, import_cli_output_shared.sha256)(oid) : await store.sha256(oid) };
  }));
}
async function readSource(store, tree, path3) {
  return sourceOf(path3, await readBytes(store, tree, path3));
}
async function readBytes(store, tree, path3) {
  const pieces = [];
  await store.stream(regularFile(tree, path3), (piece, size) => {
    if (size > LIMITS.fileBytes) throw fileTooLarge(path3, size);
    pieces.push(piece);
  });
  return Buffer.concat(pieces);
}
function regularFile(tree, path3) {
  const entry = tree.get(path3);
  if (!entry) throw (0, import_cli_output_shared.invalidError)("the file is missing", "Write it, and see that git does not ignore it.", { path: path3 });
  if (!(0, import_cli_output_shared.isRegular)(entry)) throw (0, import_cli_output_shared.invalidError)("this is a link or a submodule", "Put the file itself here.", { path: path3 });
  return entry.oid;
}
var configs = /* @__PURE__ */ new Map();
var locks = /* @__PURE__ */ new Map();
async function loadLaw(store, tree) {
  const load = (cache, path3, parse3) => (0, import_cli_output_shared.cached)(cache, JSON.stringify([store.dir, path3, tree.get(path3)]), () => (0, import_cli_output_shared.valueOrError)(async () => parse3(await readSource(store, tree, path3))));
  const [configPath, rival] = import_cli_output_shared.CONFIG_PATHS.filter((path3) => tree.has(path3));
  const ids = tree.under(`${import_cli_output_shared.LOCKS_DIR}/`).flatMap((path3) => (0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.LOCKS_DIR, path3) ?? []);
  const [config2, ...parsed] = await Promise.all([rival ? (0, import_cli_output_shared.invalidError)("there is both a loop.yml and a loop.yaml", "Keep one.", { path: rival }) : configPath && load(configs, configPath, parseConfig), ...ids.map((id) => load(locks, (0, import_cli_output_shared.lockPath)(id), (source) => parseLock(source, id)))]);
  const law = { tree, configPath: configPath ?? import_cli_output_shared.CONFIG_PATHS[0], configState: "missing", config: EMPTY_CONFIG, locks: new Map(parsed.flatMap((lock, index) => lock instanceof import_cli_output_shared.GavelError ? [] : [[ids[index], lock]])), problems: [config2, ...parsed].flatMap((result) => result instanceof import_cli_output_shared.GavelError ? result.findings : []) };
  if (config2 instanceof import_cli_output_shared.GavelError) return { ...law, configState: "unreadable" };
  const read = config2 ? { ...law, configState: "read", config: config2 } : law;
  return { ...read, problems: [...law.problems, ...orphanFiles(read, ids)] };
}
async function loadValidLaw(store, tree) {
  return validLaw(await loadLaw(store, tree));
}
function validLaw(law) {
  const path3 = law.configPath;
  if (law.configState === "missing") throw (0, import_cli_output_shared.invalidError)(`there is no ${path3}`, "Run `gavel init`. If the file is there, see that git does not ignore it.", { path: path3 });
  if (law.problems.length > 0) throw new import_cli_output_shared.GavelError(law.problems);
  return law;
}
function stageOf({ tree }, id) {
  if (!tree.has((0, import_cli_output_shared.lockPath)(id))) return "draft";
  return tree.has((0, import_cli_output_shared.statePath)(id)) ? "done" : "frozen";
}
function checkpointsAt(law, stage) {
  return [...law.config.checkpoints.values()].filter(({ id }) => stageOf(law, id) === stage);
}
function checkpointNamed({ config: config2, configPath }, id) {
  const checkpoint2 = config2.checkpoints.get(id);
  if (checkpoint2) return checkpoint2;
  const ids = [...config2.checkpoints.keys()];
  const known = ids.length > 0 ? `The checkpoints are ${(0, import_cli_output_shared.formatList)(ids, 10)}.` : "Add it to loop.yml first.";
  throw (0, import_cli_output_shared.invalidError)(`there is no checkpoint "${id}"`, (0, import_cli_output_shared.didYouMean)(id, ids) + known, { path: configPath });
}
function lawPaths(...laws) {
  const guarded = /* @__PURE__ */ new Set();
  for (const { config: config2, locks: locks2 } of laws) {
    for (const { protects } of [config2.settings, ...config2.checkpoints.values()]) {
      for (const { tree } of laws) for (const path3 of protects.in(tree)) guarded.add(path3);
    }
    for (const { files } of locks2.values()) for (const { path: path3 } of files) guarded.add(path3);
  }
  return (path3) => (0, import_cli_output_shared.isInLawDir)(path3) || guarded.has(path3) && !path3.startsWith(`${import_cli_output_shared.STATE_DIR}/`);
}
async function mismatches(store, law, ids = law.locks.keys()) {
  const check2 = async (id) => {
    const [lock, checkpoint2] = [law.locks.get(id), law.config.checkpoints.get(id)];
    const differences = lock && checkpoint2 ? await differencesFrom(lock, store, law.tree, checkpoint2) : [];
    if (differences.length === 0) return [];
    const lines = ["the contract is not the one that was frozen", ...(0, import_cli_output_shared.truncateList)(differences.map(({ what }) => what))];
    const fix = `Put it back as it was frozen. If the contract itself is wrong, run: gavel amend ${id} --because "<why>"`;
    const path3 = differences.find((difference) => difference.path)?.path ?? (0, import_cli_output_shared.lockPath)(id);
    return [(0, import_cli_output_shared.errorFinding)("hash-mismatch", lines.join("\n"), { fix, checkpoint: id, path: path3 })];
  };
  return (await Promise.all([...ids].map(check2))).flat();
}
function orphanFiles({ tree, config: config2 }, lockIds) {
  const owners = new Map(lockIds.filter((id) => !config2.checkpoints.has(id)).map((id) => [id, (0, import_cli_output_shared.lockPath)(id)]));
  for (const path3 of tree.under(`${import_cli_output_shared.CONTRACTS_DIR}/`)) {
    const id = (0, import_cli_output_shared.contractIdOf)(path3);
    if (id && !(config2.checkpoints.has(id) && path3.startsWith((0, import_cli_output_shared.contractPath)(id, "")))) owners.set(id, path3);
  }
  const findings = [...owners].map(([id, path3]) => {
    const hint = config2.checkpoints.has(id) ? "" : (0, import_cli_output_shared.didYouMean)(id, config2.checkpoints.keys());
    const fix = `${hint}Name it <id>.<part> after a checkpoint in loop.yml, or move it out.`;
    return (0, import_cli_output_shared.errorFinding)("invalid", "this file belongs to no checkpoint", { fix, checkpoint: id, path: path3, line: 1 });
  });
  for (const path3 of [import_cli_output_shared.LAW_DIR, import_cli_output_shared.CONTRACTS_DIR, import_cli_output_shared.LOCKS_DIR, import_cli_output_shared.AMENDMENTS_DIR, import_cli_output_shared.STATE_DIR].filter((folder) => tree.has(folder))) {
    findings.push((0, import_cli_output_shared.errorFinding)("invalid", "this is a file, link or submodule", { fix: "Make it a real folder.", path: path3 }));
  }
  return findings;
}
function plannedCheckpoints(law, claims = []) {
  return [...law.config.checkpoints.values()].map(({ id, deliverable, needs }) => ({ id, deliverable, state: stageOf(law, id), needs, claimed: claims.includes(id), hash: law.locks.get(id)?.hash ?? null }));
}
function claimFindings({ after, claims }) {
  return claims.flatMap((id) => {
    const place = { checkpoint: id, path: (0, import_cli_output_shared.statePath)(id) };
    const checkpoint2 = after.config.checkpoints.get(id);
    if (!checkpoint2) {
      const fix2 = `${(0, import_cli_output_shared.didYouMean)(id, after.config.checkpoints.keys())}Name the state file after a frozen checkpoint.`;
      return [(0, import_cli_output_shared.errorFinding)("not-frozen", `this claims "${id}", which is no checkpoint`, { fix: fix2, ...place })];
    }
    const unmet = [...new Set(checkpoint2.needs)].filter((need) => stageOf(after, need) !== "done" && !claims.includes(need)).map((need) => (0, import_cli_output_shared.errorFinding)("prerequisite", `it needs ${need}, which is neither done nor claimed`, { fix: `Finish ${need} first, or in this pull request.`, ...place }));
    if (stageOf(after, id) !== "draft") return unmet;
    const fix = `Run \`gavel freeze ${id} --base <protected ref>\` and commit the lock.`;
    return [(0, import_cli_output_shared.errorFinding)("not-frozen", "it is claimed, but its contract is still a draft", { fix, ...place }), ...unmet];
  });
}
async function mergedTree(store, base, head) {
  const [baseTree, merged] = await Promise.all([store.tree(base), merge3(store, base, head)]);
  return store.treeNear(baseTree, merged);
}
async function merge3(store, base, head) {
  const { tree: own2, firstParent } = await store.headerOf(head);
  if (firstParent === base && !isShallow(store)) return own2;
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", base, head];
  const result = await store.tryGit(args);
  const [tree, ...conflicts] = (0, import_cli_output_shared.splitRecords)(result.stdout);
  if (result.ok && tree) return tree;
  if (result.code === 1 && tree) {
    throw (0, import_cli_output_shared.environmentError)(`the head conflicts with the protected ref in ${(0, import_cli_output_shared.formatList)(conflicts)}`, "Merge the protected ref into the branch, or rebase onto it, and resolve the conflict.", { path: conflicts[0] });
  }
  if (/unrelated histories/.test(result.stderr)) {
    throw (0, import_cli_output_shared.environmentError)("the head and the protected ref share no history in this clone", isShallow(store) ? "Fetch more of it with `git fetch --unshallow`." : "Start the branch from the protected ref.");
  }
  if (/usage: git merge-tree|unknown rev --write-tree/.test(result.stderr)) {
    throw (0, import_cli_output_shared.environmentError)("this git is too old to merge without a checkout", "Install git 2.38 or later.");
  }
  throw (0, import_cli_output_shared.gitFailed)(args, result.stderr);
}
var isShallow = (store) => import_node_fs2.default.existsSync(import_node_path2.default.join(store.dir, "shallow"));
function prerequisitesOf(config2, ids) {
  return reachable(ids, (id) => config2.checkpoints.get(id)?.needs ?? []);
}
function dependentsOf(config2, id) {
  const all = [...config2.checkpoints.values()];
  return reachable([id], (needed) => all.filter(({ needs }) => needs.includes(needed)).map((dependent) => dependent.id));
}
function inOrderOfNeeds(config2) {
  const ordered = /* @__PURE__ */ new Set();
  const place = (id) => {
    if (ordered.has(id)) return;
    for (const need of config2.checkpoints.get(id)?.needs ?? []) place(need);
    ordered.add(id);
  };
  for (const id of config2.checkpoints.keys()) place(id);
  return [...ordered];
}
function reachable(starts, next) {
  const found = new Set([...starts].flatMap(next));
  for (const item of found) for (const further of next(item)) found.add(further);
  return found;
}
var RETIRED = "retired";
var frontMatter = object({ checkpoint: text(), from: text(), to: text(), reopened: prefault(flag(), false) }, "must hold keys and values");
var isAmendmentPath = (path3) => path3.startsWith(`${import_cli_output_shared.AMENDMENTS_DIR}/`) && path3.endsWith(".md");
function parseAmendment({ path: path3, text: text2 }) {
  const [, head, body = ""] = /^(---\s*?\n[\s\S]*?\n)---[^\S\n]*(?:\n([\s\S]*))?$/.exec(text2) ?? [];
  if (!head) throw (0, import_cli_output_shared.invalidError)("the amendment has no front matter", "Write amendments with `gavel amend`.", { path: path3, line: 1 });
  return { ...validate2(parseYaml({ path: path3, text: head }), frontMatter), reason: body.replaceAll("\r\n", "\n").trim() };
}
function formatAmendment({ checkpoint: checkpoint2, from: from2, to, reopened, reason }) {
  const id = /^[a-z]/i.test(checkpoint2) && !/^(true|false|null)$/i.test(checkpoint2) ? checkpoint2 : `"${checkpoint2}"`;
  const keys = [`checkpoint: ${id}`, `from: ${from2}`, `to: ${to}`, ...reopened ? ["reopened: true"] : []];
  return `---
${keys.join("\n")}
---

${reason.trim()}
`;
}
function hashesReachedFrom(hash, amendments) {
  const next = (at) => amendments.filter(({ from: from2 }) => from2 === at).map(({ to }) => to);
  return /* @__PURE__ */ new Set([hash, ...reachable([hash], next)]);
}
var FILLER = new Set(`a amend amended amendment asdf bar because change changed changes contract difficult fill fix fixed fixme explain foo given goes hard here i in
  insert ipsum is it just later lorem me minor misc n na needed no none null ok placeholder please qwerty reason reasons see spec stuff tba tbc tbd test
  testing tests the this to todo too undefined update updated updates was why wip work wrong your`.split(/\s+/));
function isPlaceholder(reason) {
  if (/^\W*(todo|tbd|fixme)\b/i.test(reason)) return true;
  const words = reason.toLowerCase().replace(/<[^>]*>/g, " ").match(new RegExp("\\p{L}[\\p{L}\\p{M}]*", "gu")) ?? [];
  const substance = words.filter((word) => !FILLER.has(word)).join("");
  return new Set(substance).size < 4;
}
async function compare(store, base, head, alsoClaimed = []) {
  const [before, after] = await Promise.all([store.tree(base), mergedTree(store, base, head)].map(async (tree) => loadLaw(store, await tree)));
  const changes = before.tree.changesTo(after.tree);
  const isLaw = lawPaths(before, after);
  const added = changes.filter((change) => !change.before).map(({ path: path3 }) => path3);
  const readAmendment = async (path3) => [path3, await (0, import_cli_output_shared.valueOrError)(async () => parseAmendment(await readSource(store, after.tree, path3)))];
  return { base, head, before, after, changes, isLaw, claims: [.../* @__PURE__ */ new Set([...added.flatMap((path3) => (0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.STATE_DIR, path3) ?? []), ...alsoClaimed])], lawChanges: changes.filter((change) => isLaw(change.path) ? !isFirstLock(change, before, after) : undoesDone(change, before)), changedSettings: changedSettings(before, after), amendments: new Map(await Promise.all(added.filter(isAmendmentPath).map(readAmendment))) };
}
function digestOfChanges(kind, changes) {
  if (changes.length === 0) return null;
  return (0, import_cli_output_shared.digestOf)({ [kind]: changes.map(({ path: path3, after }) => [path3, after?.mode ?? null, after?.oid ?? null]) });
}
function amendmentsOf({ amendments }, id) {
  return [...amendments.values()].flatMap((found) => found instanceof import_cli_output_shared.GavelError || found.checkpoint !== id ? [] : [found]);
}
function verbFor({ before, after }) {
  if (!before) return "added";
  return after ? "changed" : "deleted";
}
function undoesDone({ path: path3, after }, before) {
  const id = (0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.STATE_DIR, path3);
  return !after && id !== void 0 && stageOf(before, id) === "done";
}
function isFirstLock(change, before, after) {
  const id = change.before ? void 0 : (0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.LOCKS_DIR, change.path);
  const [draft, frozen] = [before, after].map(({ config: config2 }) => config2.checkpoints.get(id ?? ""));
  if (!draft || !frozen || draft.definition !== frozen.definition) return false;
  const files = [...contractFiles(before.tree, draft), ...contractFiles(after.tree, frozen)];
  return files.every((path3) => (0, import_cli_output_shared.sameEntry)(before.tree.get(path3), after.tree.get(path3)));
}
function changedSettings(before, after) {
  const [old, now] = [before, after].map(({ config: config2 }) => JSON.parse(JSON.stringify({ ...config2.settings, approval: config2.approval })));
  return Object.keys({ ...old, ...now }).filter((key) => (0, import_cli_output_shared.canonicalJson)(old?.[key]) !== (0, import_cli_output_shared.canonicalJson)(now?.[key]));
}
var CHANGE_WORDING = { amended: { verb: "changed", flag: "" }, reopened: { verb: "reopened", flag: " --reopen" }, retired: { verb: "removed", flag: " --retire" } };
function contractChanges(comparison) {
  const { before, after } = comparison;
  return [.../* @__PURE__ */ new Set([...after.locks.keys(), ...before.locks.keys()])].flatMap((id) => {
    const [from2 = null, to = null] = [before, after].map(({ locks: locks2 }) => locks2.get(id)?.hash);
    const amendments = amendmentsOf(comparison, id);
    const change = kindOfChange(comparison, id, amendments);
    return change ? [{ checkpoint: id, change, from: from2, to, reasons: amendments.map(({ reason }) => reason) }] : [];
  });
}
function unjustified(comparison, contracts, edited) {
  const findings = [];
  const report = (message, fix, path3, checkpoint2) => findings.push((0, import_cli_output_shared.errorFinding)("law-unjustified", message, { fix, checkpoint: checkpoint2, path: path3 }));
  for (const change of comparison.changes.filter(({ path: path3, before }) => before && isAmendmentPath(path3))) {
    report(`an earlier amendment was ${verbFor(change)}`, "Restore it: amendments are append-only.", change.path);
  }
  for (const [path3, amendment] of comparison.amendments) {
    if (amendment instanceof import_cli_output_shared.GavelError) report(amendment.message, "Write amendments with `gavel amend`.", path3);
    else if (isPlaceholder(amendment.reason)) report("the amendment gives no reason", "Say what was wrong with the contract.", path3, amendment.checkpoint);
  }
  const unexplained = new Map(edited.filter((id) => comparison.before.locks.has(id)).map((id) => [id, CHANGE_WORDING.amended]));
  for (const contract of contracts) {
    const { checkpoint: id, change } = contract;
    if (change === "frozen" || isJustified(comparison, contract)) unexplained.delete(id);
    else unexplained.set(id, CHANGE_WORDING[change]);
  }
  for (const [id, { verb, flag: flag2 }] of unexplained) {
    const fix = `Undo it. If the contract is wrong, start from the protected ref's lock and run: gavel amend ${id}${flag2} --because "<why>"`;
    report(`the frozen contract is ${verb} without an amendment that leads there from the protected lock`, fix, (0, import_cli_output_shared.lockPath)(id), id);
  }
  return findings;
}
function kindOfChange({ before, after }, id, amendments) {
  if (!before.locks.has(id)) return "frozen";
  if (!after.tree.has((0, import_cli_output_shared.lockPath)(id))) return "retired";
  const reopened = !after.tree.has((0, import_cli_output_shared.statePath)(id)) || amendments.some((amendment) => amendment.reopened);
  if (stageOf(before, id) === "done" && reopened) return "reopened";
  return before.locks.get(id)?.hash === after.locks.get(id)?.hash ? void 0 : "amended";
}
function isJustified(comparison, { checkpoint: checkpoint2, change, from: from2, to }) {
  const steps = amendmentsOf(comparison, checkpoint2).filter(({ reason }) => !isPlaceholder(reason));
  const reached = hashesReachedFrom(from2 ?? "", steps);
  return steps.some((step) => (change !== "reopened" || step.reopened) && reached.has(step.from) && hashesReachedFrom(step.to, steps).has(to ?? RETIRED));
}
var MOST_HOPS = 40;
async function followLinks(store, tree, path3) {
  const ahead = path3.split("/");
  const reached = [];
  let hops = 0;
  for (let part = ahead.shift(); part !== void 0; part = ahead.shift()) {
    if (part === "" || part === ".") continue;
    if (part === "..") {
      if (reached.pop() === void 0) return void 0;
      continue;
    }
    if (part.toLowerCase() === ".git") return void 0;
    const entry = tree.get([...reached, part].join("/"));
    if (entry?.mode !== import_cli_output_shared.MODE.link) {
      reached.push(part);
      continue;
    }
    const target = (0, import_cli_output_shared.decodePath)(await store.read(entry.oid));
    if (++hops > MOST_HOPS || /^([/\\]|[a-z]:)/i.test(target)) return void 0;
    ahead.unshift(...target.split(/[/\\]/));
  }
  return reached.join("/");
}
var MOVE_IT = "Undo the change, or move it to a pull request of its own.";
async function findDrift(store, comparison, settings, author) {
  const { before, after, changes, claims, isLaw } = comparison;
  const objection = claims.length > 0 ? whenClaiming(comparison) : whenNotClaiming(comparison, settings, author);
  const isState = (path3) => [before, after].some(({ config: config2 }) => config2.checkpoints.has((0, import_cli_output_shared.idOfJsonIn)(import_cli_output_shared.STATE_DIR, path3) ?? ""));
  const leavesTree = async (path3) => await followLinks(store, after.tree, path3) === void 0;
  const drift = [];
  for (const change of changes) {
    const { path: path3 } = change;
    let fault = isLaw(path3) || isState(path3) || settings.open.matches(path3) ? void 0 : objection(path3);
    if (!fault && change.after?.mode === import_cli_output_shared.MODE.link && await leavesTree(path3)) {
      fault = { message: "this link leads out of the tree", fix: "Point it at a file of the repository, by a relative path." };
    }
    if (fault) drift.push({ ...change, finding: (0, import_cli_output_shared.errorFinding)("drift", fault.message, { fix: fault.fix, path: path3 }) });
  }
  return drift;
}
function isAmong(author, patterns) {
  if (!author) return false;
  const fits = (pattern) => (0, import_cli_output_shared.fitsWildcard)(author.toLowerCase(), pattern.toLowerCase());
  return patterns.some((pattern) => !pattern.startsWith("!") && fits(pattern)) && !patterns.some((pattern) => pattern.startsWith("!") && fits(pattern.slice(1)));
}
function whenClaiming({ after, claims }) {
  const claimed = claims.flatMap((id) => after.config.checkpoints.get(id) ?? []);
  const scopes = (0, import_cli_output_shared.formatList)(claimed.flatMap(({ scope }) => scope.patterns));
  const fault = { message: `outside the scope of ${(0, import_cli_output_shared.formatList)(claims)}${scopes && ` (${scopes})`}`, fix: MOVE_IT };
  return (path3) => claimed.some(({ scope }) => scope.matches(path3)) ? void 0 : fault;
}
function whenNotClaiming({ before, after }, settings, author) {
  const exempt = settings.exempt.filter(({ authors: authors2 }) => isAmong(author, authors2));
  const done = [...checkpointsAt(before, "done"), ...checkpointsAt(after, "done")];
  const unfinished = checkpointsAt(after, "frozen");
  const drafts = checkpointsAt(after, "draft");
  return (path3) => {
    if (exempt.some(({ paths }) => paths.matches(path3))) return void 0;
    const owner = unfinished.find(({ scope }) => scope.matches(path3));
    if (owner) {
      return { message: `this is work on ${owner.id}, which is not claimed`, fix: `Finish it and claim it by adding ${(0, import_cli_output_shared.statePath)(owner.id)}, or undo the change.` };
    }
    if (done.some(({ scope }) => scope.matches(path3))) return void 0;
    const draft = drafts.find(({ scope }) => scope.matches(path3));
    if (draft) return { message: `this is work on ${draft.id}, which is still a draft`, fix: `Freeze ${draft.id} and claim it, or undo the change.` };
    const couldBeExempt = !author && settings.exempt.some(({ paths }) => paths.matches(path3));
    const fix = couldBeExempt ? "If its author is exempt, name them with --author. Otherwise undo the change." : "Undo the change, or write a contract whose scope covers it.";
    return { message: "in no checkpoint's scope, and not open", fix };
  };
}
async function applyStaticRules(store, { base, head, author, approver, claims }) {
  const comparison = await compare(store, base, head, claims);
  const { before, after, lawChanges, changedSettings: changedSettings2 } = comparison;
  const policy = before.configState === "read" ? before.config.approval : void 0;
  const row = (check_name, findings) => ({ phase: "after", check_name, tree: after.tree.id, passed: !findings.some(import_cli_output_shared.isError), findings });
  const law = await seekApproval(approver, { kind: "law", policy }, lawChanges, async (other) => (await compare(store, base, other)).lawChanges);
  const mismatched = await mismatches(store, after);
  const edited = mismatched.flatMap(({ checkpoint: checkpoint2 }) => checkpoint2 ?? []);
  const contracts = contractChanges(comparison);
  const lawFindings = [...after.problems, ...law.awaited ? unapproved(comparison, law.awaited.how) : [], ...mismatched, ...unjustified(comparison, contracts, edited)];
  const lawRow = { ...row("law", lawFindings), law: summaryOf(comparison, contracts) };
  const reviewed = { comparison, contracts, edited, lawDigest: law.digest, approvals: law.approvals };
  if (after.configState === "unreadable") return { ...reviewed, driftDigest: null, mayRun: false, rows: [lawRow] };
  const settingsInDoubt = law.awaited !== void 0 && changedSettings2.some((key) => key !== "approval");
  const driftIn = (compared) => findDrift(store, compared, (settingsInDoubt ? compared.before : compared.after).config.settings, author);
  const drift = await driftIn(comparison);
  const { digest, approvals, awaited } = await seekApproval(approver, { kind: "drift", policy }, drift, async (other) => driftIn(await compare(store, base, other)));
  const driftFindings = awaited ? drift.map(({ finding }) => ({ ...finding, fix: `${finding.fix}
${awaited.how}` })) : [];
  const scopeRow = { ...row("scope", driftFindings), output_snippet: drift.map(({ path: path3 }) => path3).join("\n") };
  return { ...reviewed, driftDigest: digest, approvals: [...law.approvals, ...approvals], mayRun: !settingsInDoubt && after.problems.length === 0, rows: [lawRow, row("claims", claimFindings(comparison)), scopeRow] };
}
async function seekApproval(approver, { kind, policy }, changes, changesAt) {
  const digest = digestOfChanges(kind, changes);
  if (digest === null) return { digest, approvals: [] };
  const digestAt = async (head) => digestOfChanges(kind, await changesAt(head));
  const answer = await approver({ kind, digest, policy, digestAt });
  return answer.granted ? { digest, approvals: [{ kind, digest, by: answer.by }] } : { digest, approvals: [], awaited: answer };
}
function unapproved({ lawChanges, isLaw }, howToApprove) {
  return lawChanges.map((change) => {
    const message = isLaw(change.path) ? `this file is law, and is ${verbFor(change)} without approval` : "the state of a done checkpoint is deleted without approval";
    return (0, import_cli_output_shared.errorFinding)("law-unapproved", message, { fix: `Undo the change, or have it approved.
${howToApprove}`, path: change.path });
  });
}
function summaryOf({ changes, lawChanges, changedSettings: changedSettings2, isLaw, after }, contracts) {
  const scopes = [...after.config.checkpoints.values()].map(({ scope }) => scope);
  const isWork = (path3) => !isLaw(path3) && !path3.startsWith(`${import_cli_output_shared.STATE_DIR}/`) && scopes.some((scope) => scope.matches(path3));
  return { files: lawChanges.map((change) => ({ path: change.path, change: verbFor(change) })), settings: changedSettings2, contracts, with_work: lawChanges.length > 0 && changes.some(({ path: path3 }) => isWork(path3)) };
}
function fixturesOf(tree, id) {
  const folder = (0, import_cli_output_shared.contractPath)(id, "fixtures");
  const fixtures = /* @__PURE__ */ new Map();
  for (const [inner, entry] of tree.inside(folder)) {
    const [first = "", ...rest] = inner.split("/");
    const path3 = `${folder}/${first}`;
    if (fixtures.has(path3)) continue;
    if (rest.length > 0) fixtures.set(path3, { name: first, path: path3, files: tree.inside(path3) });
    else if (first.endsWith(".patch")) fixtures.set(path3, { name: first.slice(0, -".patch".length), path: path3, patch: entry });
  }
  return [...fixtures.values()];
}
function refuseLooseFiles(tree, id) {
  const folder = (0, import_cli_output_shared.contractPath)(id, "fixtures");
  const loose = [...tree.inside(folder).keys()].find((name) => !/\/|\.patch$|^\.|^readme\b/i.test(name));
  if (loose === void 0) return;
  const fix = `Put wrong work at its repository path under ${id}.fixtures/<name>/, or save it as <name>.patch.`;
  throw (0, import_cli_output_shared.invalidError)("this file is in no fixture", fix, { checkpoint: id, path: `${folder}/${loose}` });
}
function weakened({ before, after }, id, accepted = []) {
  const [oldLock, newLock] = [before.locks.get(id), after.locks.get(id)];
  const [was, now] = [before.config.checkpoints.get(id), after.config.checkpoints.get(id)];
  if (!oldLock) return [];
  const kept = new Set(fixturesOf(after.tree, id).map(({ name }) => name));
  const stillLocked = new Set(newLock?.files.map(({ path: path3 }) => path3));
  const lostCases = casesNotIn(oldLock.cases, newLock?.cases ?? []);
  const losses = Object.entries({ "lost cases": lostCases, "lost fixtures": fixturesOf(before.tree, id).map(({ name }) => name).filter((name) => !kept.has(name)), "old fixtures that it now accepts": accepted, "a wider scope": was && now ? widening(was.scope, now.scope) : [], "files no longer frozen": oldLock.files.map(({ path: path3 }) => path3).filter((path3) => (!path3.startsWith(`${import_cli_output_shared.LAW_DIR}/`) || path3 === (0, import_cli_output_shared.sealedPath)(id)) && !stillLocked.has(path3)), "no longer": now ? ["critical", "irreversible", "modelJudged"].filter((flag2) => was?.[flag2] && !now[flag2]) : [] }).filter(([, items]) => items.length > 0);
  if (losses.length === 0) return [];
  const message = ["the contract demands less than it did", ...losses.map(([what, items]) => `${what}: ${(0, import_cli_output_shared.formatList)(items, 10)}`)].join("\n");
  const fix = "Approve it only if the amendment's reason accounts for each of these.";
  return [(0, import_cli_output_shared.warningFinding)("weakened", message, { fix, checkpoint: id, path: (0, import_cli_output_shared.lockPath)(id), cases: lostCases })];
}
function supersededFixtures({ before, after }, id) {
  const filesOf = (path3) => [path3, ...before.tree.under(`${path3}/`), ...after.tree.under(`${path3}/`)];
  return fixturesOf(before.tree, id).filter(({ path: path3 }) => filesOf(path3).some((file) => !(0, import_cli_output_shared.sameEntry)(before.tree.get(file), after.tree.get(file))));
}
function widening(was, now) {
  const covered = (pattern) => was.matches(pattern) && was.matches(pattern.replaceAll("**", "*/*"));
  const added = now.patterns.filter((pattern) => !isExclusion(pattern) && !was.patterns.includes(pattern) && !covered(pattern));
  const readmitted = was.patterns.filter((pattern) => isExclusion(pattern) && !now.patterns.includes(pattern));
  return [...added, ...readmitted.map((pattern) => pattern.slice(1))];
}
async function gate(context, request) {
  const { store, ledger } = context;
  const head = request.uncommitted ? await workingCommit(store, request.head) : request.head;
  const { reviews, whole: whole2 } = await applyStaticRulesToAll(context, { ...request, head });
  const { comparison } = whole2;
  const runs = !request.static && reviews.every(({ mayRun }) => mayRun);
  const chain = runs ? await (await Promise.resolve().then(() => __toESM(require("./gate-run-plan.js")))).prepareRun(context, whole2, request.shard) : void 0;
  const staticRows = withWeakenings(reviews.flatMap(({ rows }) => rows), whole2, runs);
  const staticKeys = staticRows.map(({ phase, check_name }) => ({ phase, checkpoint: null, check_name }));
  ledger.plan({ complete: runs && !request.shard, base: request.base, head: request.head, tree: comparison.after.tree.id, uncommitted: head !== request.head || void 0, author: request.author, queue: request.queue?.map(({ name, base, head: head2, author }) => ({ name, base, head: head2, author })), shard: request.shard, static: !runs || void 0, law_digest: whole2.lawDigest, drift_digest: request.queue ? null : whole2.driftDigest, approvals: reviews.flatMap(({ approvals }) => approvals), checkpoints: plannedCheckpoints(comparison.after, comparison.claims), required: [...staticKeys, ...chain?.required ?? []], ...chain?.isolation });
  for (const row of staticRows) ledger.record(row);
  await chain?.run();
}
function withWeakenings(rows, { comparison, contracts, edited }, runs) {
  const unproved = contracts.filter(({ change, checkpoint: checkpoint2 }) => !runs || change === "retired" || edited.includes(checkpoint2));
  const warnings = unproved.flatMap(({ checkpoint: checkpoint2 }) => weakened(comparison, checkpoint2));
  const last = rows.findLast((row) => row.law);
  return rows.map((row) => row === last ? { ...row, findings: [...row.findings ?? [], ...warnings] } : row);
}
async function applyStaticRulesToAll({ store }, request) {
  if (!request.queue) {
    const whole3 = await applyStaticRules(store, request);
    return { reviews: [whole3], whole: whole3 };
  }
  if (request.queue.length === 0) throw new Error("a merge queue needs an entry");
  const reviews = [];
  for (const entry of request.queue) {
    const reviewed = await applyStaticRules(store, entry);
    for (const row of reviewed.rows) row.task_id = entry.name;
    reviews.push(reviewed);
  }
  const whole2 = await applyStaticRules(store, { ...request, approver: async () => ({ granted: true, by: "the queue" }) });
  if (whole2.comparison.after.problems.length > 0 && reviews.every(({ mayRun }) => mayRun)) throw new import_cli_output_shared.GavelError(whole2.comparison.after.problems);
  return { reviews, whole: whole2 };
}
module.exports = {
  __esModule: true,
  BIGINT_FORMAT_RANGES: BIGINT_FORMAT_RANGES,
  BOOLEANS: BOOLEANS,
  EMPTY_CONFIG: EMPTY_CONFIG,
  Globs: Globs,
  LIMITS: LIMITS,
  NUMBER_FORMAT_RANGES: NUMBER_FORMAT_RANGES,
  RETIRED: RETIRED,
  UnquotedScalar: UnquotedScalar,
  _catch: _catch,
  _enum: _enum,
  _gte: _gte,
  _lte: _lte,
  _maxLength: _maxLength,
  _minLength: _minLength,
  _regex: _regex,
  amendmentsOf: amendmentsOf,
  anyText: anyText,
  array: array,
  assignProp: assignProp,
  base64: base64,
  base64Charset: base64Charset,
  base64url: base64url,
  base64urlCharset: base64urlCharset,
  boolean: boolean2,
  braceExpand: braceExpand,
  casesNotIn: casesNotIn,
  checkpointNamed: checkpointNamed,
  checkpointsAt: checkpointsAt,
  compare: compare,
  configSchema: configSchema,
  contractFiles: contractFiles,
  custom: custom,
  customCheck: customCheck,
  dependentsOf: dependentsOf,
  describe: describe2,
  discriminatedUnion: discriminatedUnion,
  extend: extend2,
  faultsError: faultsError,
  findDrift: findDrift,
  fixturesOf: fixturesOf,
  followLinks: followLinks,
  formatAmendment: formatAmendment,
  formatLock: formatLock,
  gate: gate,
  getEnumValues: getEnumValues,
  globFault: globFault,
  globalRegistry: globalRegistry,
  hashesReachedFrom: hashesReachedFrom,
  inOrderOfNeeds: inOrderOfNeeds,
  int: int3,
  integer: integer,
  isAlias: isAlias,
  isAmendmentPath: isAmendmentPath,
  isExclusion: isExclusion,
  isMap: isMap,
  isNode: isNode,
  isOfNewerLock: isOfNewerLock,
  isPlaceholder: isPlaceholder,
  isScalar: isScalar,
  isShallow: isShallow,
  jsonOrNothing: jsonOrNothing,
  keyName: keyName,
  lawPaths: lawPaths,
  lineAt: lineAt,
  list: list,
  literal: literal,
  loadLaw: loadLaw,
  loadValidLaw: loadValidLaw,
  looseObject: looseObject,
  makeLock: makeLock,
  mapping: mapping,
  megabytes: megabytes,
  mergedTree: mergedTree,
  meta: meta2,
  mismatches: mismatches,
  nestsTooDeep: nestsTooDeep,
  nonNegative: nonNegative,
  nullable: nullable,
  nullish: nullish2,
  number: number,
  number2: number2,
  object: object,
  optional: optional,
  optional2: optional2,
  parseAmendment: parseAmendment,
  parseConfig: parseConfig,
  parseJson: parseJson,
  parseLock: parseLock,
  parseYaml: parseYaml,
  pipe: pipe,
  plainData: plainData,
  plannedCheckpoints: plannedCheckpoints,
  positive: positive,
  prerequisitesOf: prerequisitesOf,
  readBytes: readBytes,
  readSource: readSource,
  record: record,
  refine: refine,
  refuseLooseFiles: refuseLooseFiles,
  regularFile: regularFile,
  renderFindings: renderFindings,
  renderTerminal: renderTerminal,
  required: required2,
  sourceOf: sourceOf,
  stageOf: stageOf,
  string: string3,
  supersededFixtures: supersededFixtures,
  text: text,
  transform: transform,
  tryJson: tryJson,
  unknown: unknown,
  validLaw: validLaw,
  validate: validate2,
  verbFor: verbFor,
  visit: visit,
  weakened: weakened,
  whole: whole,
  withDefault: withDefault,
  workingCommit: workingCommit,
  workingTree: workingTree
};
