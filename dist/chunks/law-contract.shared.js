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
  isBlackBox: () => isBlackBox,
  loadContract: () => loadContract,
  verifierPaths: () => verifierPaths
});
module.exports = __toCommonJS(stdin_exports);
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_law_fixtures_shared = require("./law-fixtures.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_law_config_schema_shared = require("./law-config-schema.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_law_source_shared = require("./law-source.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var LIST_ITEM = /^\s*(?:[-*+•◦▪–—]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(.*)$/;
var FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
var TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
function parseArtifacts({ path, text }) {
  const artifacts = [];
  const items = [...itemsOf(text)].flatMap((found) => {
    const pattern = leadingPath(found.item.trim());
    return pattern === void 0 ? [] : [{ ...found, pattern }];
  });
  const certain = items.filter(({ guessed, pattern }) => !guessed || /[/*]|\.\w+$/.test(pattern));
  for (const { pattern, line } of certain.length > 0 ? certain : items) {
    const fault = (0, import_law_config_schema_shared.isExclusion)(pattern) ? { message: "an artifact cannot be a ! glob", fix: "List what must exist." } : (0, import_law_config_schema_shared.globFault)(pattern);
    if (fault) throw (0, import_core_errors_shared.invalid)(fault.message, fault.fix, { path, line });
    artifacts.push({ pattern, globs: new import_law_config_schema_shared.Globs([pattern]), line });
  }
  if (artifacts.length > 0) return artifacts;
  throw (0, import_core_errors_shared.invalid)("the list names no artifact", "Add a list item that starts with a path, such as: - `src/index.js`", {
    path,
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
    const item = column === void 0 ? LIST_ITEM.exec(text)?.[1] : cellsOf(text)[Math.max(column, 0)];
    if (item !== void 0) yield { item, line: index + 1, guessed: column === -1 };
    if (TABLE_RULE.test(text)) column ??= pathColumn(lines[index - 1] ?? "");
  }
}
var cellsOf = (row) => row.trim().replace(/^\|/, "").split("|");
function pathColumn(headings) {
  const named = (heading) => cellsOf(headings).findIndex((cell) => heading.test(cell.replace(/[*_]/g, "").trim()));
  return [named(/^(file ?)?(path|glob)s?$/i), named(/^(file( ?name)?|artifact)s?$/i)].find((index) => index >= 0) ?? -1;
}
function leadingPath(item) {
  const quoted = /^[*_[]{0,3}`([^`]+)`/.exec(item)?.[1];
  if (quoted) return quoted.trim();
  const plain = /^\*\*(?!\/)([^*]+)(?<!\/)\*\*$/.exec(item)?.[1] ?? item;
  const alone = /^\[([^\]]+)\]\([^)]*\)$/.exec(plain)?.[1] ?? plain;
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
function parseScript(path, bytes) {
  const text = bytes.toString();
  if (text.includes("\0")) throw (0, import_core_errors_shared.invalid)("the verifier is not UTF-8 text", "Save it as UTF-8, not UTF-16.", { path });
  const extension = path.slice(path.lastIndexOf(".") + 1);
  const interpreter = shebangOf(text) ?? (Object.hasOwn(BY_EXTENSION, extension) ? BY_EXTENSION[extension] : void 0);
  if (!interpreter) {
    const fix = `Start it with a line such as #!/usr/bin/env bash, or end its name in ${Object.keys(BY_EXTENSION).join(", ")}.`;
    throw (0, import_core_errors_shared.invalid)("nothing says how to run this verifier", fix, { path, line: 1 });
  }
  if (/(^|\/)(ba|da|z|k)?sh$/.test(interpreter[0] ?? "") && /^\uFEFF|^[^\n]*\r|\r\n/.test(text)) {
    const fix = "Save it with LF line ends and no byte-order mark. Git stores it so with `* text=auto` in .gitattributes.";
    throw (0, import_core_errors_shared.invalid)("a shell cannot run a script that has CRLF line ends or a byte-order mark", fix, { path, line: 1 });
  }
  if (/^c?js$/.test(extension) && text.startsWith("\uFEFF#!")) {
    throw (0, import_core_errors_shared.invalid)("Node cannot read a #! line after a byte-order mark", "Save it without the mark.", { path, line: 1 });
  }
  return { kind: "script", path, interpreter, text };
}
function shebangOf(text) {
  const words = /^\uFEFF?#!(.*)/.exec(text)?.[1]?.trim().split(/\s+/).filter(Boolean) ?? [];
  const viaEnv = /(^|\/)env$/.test(words[0] ?? "");
  const command = viaEnv ? words.slice(words[1] === "-S" ? 2 : 1) : words;
  if (viaEnv && /^-|=/.test(command[0] ?? "")) return ["env", ...command];
  return command.length > 0 ? command : void 0;
}
function verifierPaths(tree, id) {
  const prefix = (0, import_law_paths_shared.contractPath)(id, "verify.");
  return tree.under(prefix).filter((path) => !path.includes("/", prefix.length));
}
var isBlackBox = (path) => /\.verify\.ya?ml$/.test(path);
async function loadContract(store, law, id) {
  const { tree } = law;
  const checkpoint = (0, import_law_law_shared.checkpointNamed)(law, id);
  const read = (part2) => (0, import_law_source_shared.readSource)(store, tree, (0, import_law_paths_shared.contractPath)(id, part2));
  const faults = [];
  const part = async (load) => {
    const result = await (0, import_core_errors_shared.orRefusal)(load);
    if (result instanceof import_core_errors_shared.Refusal) faults.push(...result.findings.map((finding) => ({ ...finding, checkpoint: id })));
    return result;
  };
  const [spec, checkState, artifacts, verifier, overlay] = await Promise.all([
    part(async () => specOf(await read("spec.md"))),
    part(async () => (await Promise.resolve().then(() => __toESM(require("./law-state-schema.js")))).compileStateSchema(await read("schema.json"))),
    part(async () => parseArtifacts(await read("artifacts.md"))),
    part(() => loadVerifier(store, tree, id)),
    part(() => overlayOf(tree, id)),
    part(() => (0, import_law_fixtures_shared.refuseLooseFiles)(tree, id)),
    part(() => refuseUnsupported(law, checkpoint))
  ]);
  if (faults.length > 0) throw new import_core_errors_shared.Refusal(faults.sort((a, b) => (0, import_core_hash_shared.byCodeUnit)(a.path ?? "", b.path ?? "")));
  const fixtures = (0, import_law_fixtures_shared.fixturesOf)(tree, id);
  return { id, checkpoint, lock: law.locks.get(id), spec, checkState, artifacts, verifier, fixtures, overlay };
}
function specOf({ path, text }) {
  if (text.trim() !== "") return text;
  throw (0, import_core_errors_shared.invalid)("the spec is empty", "Write down the input, the output and the rules.", { path });
}
async function loadVerifier(store, tree, id) {
  const [path, rival] = verifierPaths(tree, id);
  if (!path) {
    const fix = `Write ${id}.verify.yml with cases, or a script such as ${id}.verify.sh.`;
    throw (0, import_core_errors_shared.invalid)("the contract has no verifier", fix, { path: (0, import_law_paths_shared.contractPath)(id, "verify.yml") });
  }
  if (rival) throw (0, import_core_errors_shared.invalid)(`the contract has a second verifier, beside ${path}`, "Keep exactly one.", { path: rival });
  if (!isBlackBox(path)) return parseScript(path, await (0, import_law_source_shared.readBytes)(store, tree, path));
  return { kind: "black-box", path, cases: (0, import_law_black_box_shared.parseBlackBox)(await (0, import_law_source_shared.readSource)(store, tree, path)) };
}
function overlayOf(tree, id) {
  const folder = (0, import_law_paths_shared.contractPath)(id, "files");
  const overlay = tree.inside(folder);
  const intruder = [...overlay.keys()].find((path) => path.split("/", 1)[0] === import_law_paths_shared.LAW_DIR);
  if (intruder === void 0) return overlay;
  throw (0, import_core_errors_shared.invalid)(`${id}.files/ may lay nothing over ${import_law_paths_shared.LAW_DIR}`, "Move the file.", { path: `${folder}/${intruder}` });
}
function refuseUnsupported({ tree, configPath }, { id, modelJudged, line }) {
  const fix = "Use a black-box or script verifier alone.";
  if (modelJudged) throw (0, import_core_errors_shared.invalid)("this Gavel has no judge panel", fix, { path: configPath, line });
  const path = [(0, import_law_paths_shared.contractPath)(id, "rubric.yml"), (0, import_law_paths_shared.contractPath)(id, "sealed.age")].find((file) => tree.has(file));
  if (path) throw (0, import_core_errors_shared.invalid)("this Gavel cannot run this part of a contract", fix, { path });
}
