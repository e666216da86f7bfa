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
  NODE_REPORTER: () => NODE_REPORTER,
  REPORTER_PRELUDE: () => REPORTER_PRELUDE,
  askingNodeForTap: () => askingNodeForTap,
  ifDependency: () => ifDependency,
  isProgram: () => isProgram,
  isTestSubcommand: () => isTestSubcommand,
  namesNodeReporter: () => namesNodeReporter,
  nodeTest: () => nodeTest,
  programOf: () => programOf,
  readManifest: () => readManifest,
  readManifests: () => readManifests,
  readWorkspace: () => readWorkspace,
  refusedSecondReporter: () => refusedSecondReporter,
  reporterFile: () => reporterFile,
  reporterPath: () => reporterPath,
  rootSettings: () => rootSettings,
  unlessExcluded: () => unlessExcluded,
  workspaceMembers: () => workspaceMembers
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var names = (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.record)((0, import_gate_gate_shared.string)(), (0, import_gate_gate_shared.string)()), {});
var text = (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.string)(), "");
var globs = (0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)());
var manifest = (0, import_gate_gate_shared.object)({ name: text, version: text, packageManager: text, engines: names, volta: names, scripts: names, dependencies: names, devDependencies: names, workspaces: (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.union)([globs, (0, import_gate_gate_shared.object)({ packages: globs })]), []) });
async function readManifest(project, folder) {
  const source = await project.text(import_node_path2.default.posix.join(folder, "package.json"));
  try {
    return { ...manifest.parse(JSON.parse(source)), folder };
  } catch {
    return { ...manifest.parse({}), folder };
  }
}
function readManifests(project) {
  const files = project.paths(/(^|\/)package\.json$/).filter((file) => !/(^|\/)(node_modules|\.loop-cycle)\//.test(file));
  return Promise.all(files.map((file) => readManifest(project, import_node_path2.default.posix.dirname(file))));
}
async function readWorkspace(project, folder) {
  const members = await workspaceMembers(project, folder);
  const others = (await readManifests(project)).filter((one) => one.folder !== folder);
  return others.filter((one) => members.patterns.length === 0 || members.matches(`${one.folder}/package.json`));
}
async function workspaceMembers(project, folder) {
  const { workspaces } = await readManifest(project, folder);
  const pnpm = await project.text(import_node_path2.default.posix.join(folder, "pnpm-workspace.yaml"));
  const listed = pnpm ? globs.safeParse(Object((0, import_gate_gate_shared.yamlOrNothing)({ path: "pnpm-workspace.yaml", text: pnpm }))?.packages).data : void 0;
  const patterns = (listed ?? (Array.isArray(workspaces) ? workspaces : workspaces.packages)).map((glob) => glob.replace(/^(!?)(.*)$/, (_, not, rest) => not + import_node_path2.default.posix.join(folder, rest, "package.json"))).filter((glob) => !(0, import_gate_gate_shared.globFault)(glob));
  return new import_gate_gate_shared.Globs(patterns);
}
var programOf = (word = "") => import_node_path.default.posix.basename(word).replace(/\.([cm]?js|exe)$|@[\w.^~-]+$/, "");
var isProgram = (pattern) => (words, at) => pattern.test(programOf(words[at]));
var isTestSubcommand = (program) => (words, at) => /^t(est)?$/.test(words[at] ?? "") && words.slice(0, at).some((word) => programOf(word) === program);
var ifDependency = (name, command) => async (project) => {
  const { dependencies, devDependencies } = await readManifest(project, ".");
  return name in { ...dependencies, ...devDependencies } ? command : void 0;
};
function rootSettings(project, settings, manifests) {
  const own = project.paths(/^[^/]*$/).filter((file) => settings.test(file));
  return Promise.all([...own, ...manifests].map((file) => project.text(file)));
}
var unlessExcluded = (use, settings, fix) => async (folder, project) => {
  const { scripts, devDependencies } = await readManifest(project, ".");
  const isUsed = [...Object.values(scripts), ...Object.keys(devDependencies)].some((sign) => use.test(sign));
  const texts = await rootSettings(project, settings, ["package.json"]);
  return isUsed && !texts.some((text2) => text2.includes(folder.slice(1))) ? fix(folder) : void 0;
};
var reporterFile = (runner) => `${runner.replace(/\W/g, "-")}-reporter.cjs`;
var reporterPath = (runner) => `"$GAVEL_RESULTS/${reporterFile(runner)}"`;
var REPORTER_PRELUDE = String.raw`
const fs = require("node:fs");
const path = require("node:path");
const { inspect } = require("node:util");

const results = path.join(__dirname, require("node:crypto").randomUUID() + ".jsonl");
let descriptor;
// Values are written whole only while this lasts, since a report has a limit.
let roomForValues = 1000000;

// A detail is text, or what comparison returns.
function emit({ detail, ...result }) {
  descriptor ??= fs.openSync(results, "a");
  const { text, values } = typeof detail === "string" ? { text: detail } : (detail ?? {});
  fs.writeSync(descriptor, JSON.stringify({ ...result, detail: text?.slice(0, 2000), values }) + "\n");
}

// Small values are easier to compare side by side, and others a line at a time.
function shown(values) {
  const all = (layout) => values.map((value) => inspect(value, { depth: 8, maxArrayLength: 1000, ...layout }));
  const flat = all({ breakLength: Infinity, compact: true });
  return flat.every((text) => text.length <= 30) ? flat : all({ breakLength: 0, compact: false, sorted: true });
}

function comparison(...values) {
  const size = values.join("").length;
  const isDiff = values.some((text) => text.includes("\n")) && size <= roomForValues;
  if (isDiff) roomForValues -= size;
  return isDiff ? { values } : sideBySide(...values.map((text) => text.replace(/\n\s*/g, " ")));
}

// Long values are cut to where they begin to differ.
function sideBySide(expected, actual) {
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const start = same > 80 ? same - 40 : 0;
  const cut = (text) => (start > 0 ? "…" : "") + text.slice(start, start + 120) + (text.length > start + 120 ? "…" : "");
  return "expected " + cut(expected) + ", got " + cut(actual);
}

function explain(error) {
  const isComparison = error?.showDiff || /^(deep)?(strict)?equal$/i.test(error?.operator);
  const values = isComparison && "expected" in error ? shown([error.expected, error.actual]) : [];
  if (values[0] !== values[1]) return comparison(...values);
  return error?.message ? (error.name ?? "Error") + ": " + error.message : String(error);
}
`;
var NODE_REPORTER = String.raw`
module.exports = async function* (events) {
  const open = [];
  const loadErrors = new Map();
  for await (const { type, data } of events) {
    if (type === "test:stdout" || type === "test:stderr") {
      const [error] = (type === "test:stderr" && /^\w*Error\b.*/m.exec(data.message)) || [];
      if (error) loadErrors.set(path.resolve(data.file), error);
      yield data.message;
    } else if (type === "test:start") {
      open.length = data.nesting;
      if (open.at(-1)) open.at(-1).isParent = true;
      open.push({ name: data.name });
    } else if (type === "test:pass" || type === "test:fail") {
      const { name, file, nesting, details: { error, type: kind } = {} } = data;
      const status = data.skip || data.todo ? "skipped" : type === "test:pass" ? "passed" : "failed";
      const isFile = nesting === 0 && path.resolve(name) === file;
      const isGroup = isFile || kind === "suite" || open[nesting]?.isParent;
      if (isGroup && (status !== "failed" || error?.failureType === "subtestsFailed")) continue;
      const names = isFile ? [] : [...open.slice(0, nesting).map((parent) => parent.name), name];
      const detail = error && ((isFile && loadErrors.get(file)) || explain(error.cause ?? error));
      emit({ file, names, status, isGroup, detail });
    }
  }
};
`;
var SETTINGS = /(^|\/)node\.config\.json$/;
var nodeTest = { name: "node:test", language: "javascript", async detect(project) {
  const sample = project.paths(import_runners_test_files_shared.JAVASCRIPT_TESTS).slice(0, 20);
  const sources = await Promise.all(sample.map((file) => project.text(file)));
  return sources.some((text2) => text2.includes("node:test")) ? "node --test" : void 0;
}, tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: SETTINGS, howToHide: unlessExcluded(/\bnode\b[^&|;]* --test(\s+-\S+)*\s*($|[&|;])/, SETTINGS, () => "Name the tests in the script, as in: node --test test/*.test.js"), isAt: (words, at) => isProgram(/^(node|tsx)$/)(words, at) && words.slice(at).some((word) => word === "--test" || import_runners_test_files_shared.JAVASCRIPT_TESTS.test(word)), drops: /^--(watch|test-update-snapshots)$/, dropsWithValue: /^--test-reporter(-destination)?(=|$)/, verifier: { flags: () => [] }, suite: { flags: () => [`--test-reporter=${reporterPath("node:test")}`], flagsFirst: true, reporter: NODE_REPORTER, select: (files) => files, isolatesFiles: (words) => words.includes("--test") && !/isolation[= ]none/.test(words.join(" ")) } };
var askingNodeForTap = (options = "") => ({ NODE_OPTIONS: `${options} --test-reporter=tap`.trim() });
var namesNodeReporter = (command) => command.includes("--test-reporter");
var refusedSecondReporter = (exitCode, output) => exitCode !== 0 && /ERR_INVALID_ARG_VALUE.*--test-reporter/.test(output);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NODE_REPORTER,
  REPORTER_PRELUDE,
  askingNodeForTap,
  ifDependency,
  isProgram,
  isTestSubcommand,
  namesNodeReporter,
  nodeTest,
  programOf,
  readManifest,
  readManifests,
  readWorkspace,
  refusedSecondReporter,
  reporterFile,
  reporterPath,
  rootSettings,
  unlessExcluded,
  workspaceMembers
});
