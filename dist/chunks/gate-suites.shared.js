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
  judgeBySuites: () => judgeBySuites,
  warmSuite: () => warmSuite
});
module.exports = __toCommonJS(stdin_exports);
var import_syntax_mutators_shared = require("./syntax-mutators.shared.js");
var import_suite_suspicious_test_aware_shared = require("./suite-suspicious-test-aware.shared.js");
var import_suite_strength_import_graph_shared = require("./suite-strength-import-graph.shared.js");
var import_suite_test_sources_shared = require("./suite-test-sources.shared.js");
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_suite_renames_spelling_shared = require("./suite-renames-spelling.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_syntax_languages_shared = require("./syntax-languages.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_fs = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_path6 = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_path7 = __toESM(require("node:path"));
var import_node_path8 = __toESM(require("node:path"));
var import_node_path9 = __toESM(require("node:path"));
var import_node_os = __toESM(require("node:os"));
var import_node_path10 = __toESM(require("node:path"));
var import_node_path11 = __toESM(require("node:path"));
var moduleOf = (file) => file.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".");
function withPythonImports(file, text, renames) {
  const moves = [...renames.files].filter((move) => move.every((name) => name.endsWith(".py")));
  const modules = new Map(moves.flatMap((move) => {
    const [from = "", to = ""] = move.map(moduleOf);
    const [root = ""] = /^(.*\.)?(src|lib)\./.exec(from) ?? [];
    return [[from, to], [from.slice(root.length), to.startsWith(root) ? to.slice(root.length) : to]];
  }));
  const packageOf = (test, dots) => moduleOf(import_node_path2.default.posix.join(import_node_path2.default.posix.dirname(test), "../".repeat(dots.length - 1), "__init__.py"));
  const hasMoved = (0, import_suite_suspicious_test_aware_shared.placeOfTest)(file, renames) !== file;
  const resolve = (name) => {
    const [, dots, rest] = /^(\.+)(.*)$/.exec(name) ?? [];
    return dots && !hasMoved ? [packageOf(file, dots), rest].filter(Boolean).join(".") : name;
  };
  const imports = text.replace(/^([ \t]*)from ([\w.]+) import (\([^)]*\)|[\w ,]+)/gm, (line, indent, source, list) => {
    const items = list.replace(/#.*|[()]/g, "").match(/\w+( +as +\w+)?/g) ?? [];
    const statements = items.map((item) => {
      const [name, alias = name] = item.split(/ +as +/);
      const [, parent, last] = /^(?:(.*)\.)?(\w+)$/.exec(modules.get(`${resolve(source)}.${name}`) ?? "") ?? [];
      return last && `${parent ? `from ${parent} ` : ""}import ${last} as ${alias}`;
    });
    if (!statements.some(Boolean)) return line;
    return statements.map((moved, at) => indent + (moved ?? `from ${source} import ${items[at]}`)).join("\n");
  }).replace(/(?<=^[ \t]*from )[\w.]+/gm, (source) => modules.get(resolve(source)) ?? source).replace(/(?<=^[ \t]*import )(\w+)( as \w+)?(?=\s*$)/gm, (line, name, alias) => modules.has(name) ? `${modules.get(name)}${alias ?? `, ${modules.get(name)} as ${name}`}` : line);
  return imports.replace(/(?<![\w.])\w+(\.\w+)+/g, (dotted) => {
    const parts = dotted.split(".");
    const prefixes = parts.map((_, cut) => parts.slice(0, parts.length - cut).join(".")).slice(0, -1);
    const moved = prefixes.find((prefix) => modules.has(prefix));
    return moved ? modules.get(moved) + dotted.slice(moved.length) : dotted;
  });
}
async function applyRenames(file, text, counterpart, renames) {
  if (renames.names.size + renames.files.size === 0) return text;
  const [parsed, other] = [await (0, import_syntax_tokens_shared.parseFile)(file, text), await (0, import_syntax_tokens_shared.parseFile)(file, counterpart)];
  if (!parsed || !other) return text;
  const [tokens, otherTokens] = [(0, import_syntax_tokens_shared.tokensOf)(parsed), (0, import_syntax_tokens_shared.tokensOf)(other)];
  const rename = (word) => (0, import_suite_renames_spelling_shared.renamedWord)(word, renames.names);
  const usage = (all, at) => `${all[at]?.text} ${(0, import_suite_suspicious_test_aware_shared.surroundingOf)(all, at, 2, rename)}`;
  const kept = new Set(otherTokens.flatMap((token, at) => renames.names.has(token.text) ? [usage(otherTokens, at)] : []));
  const keptStrings = new Set(otherTokens.map((token) => token.text));
  const isImport = ({ from }) => parsed.tree.resolveInner(from, 1).parent?.name === "ImportSpec";
  const replacementFor = (token, at) => {
    if (token.kind === "string") {
      const literal = withMovedPath(token.text, file, renames, keptStrings.has(token.text));
      return isImport(token) ? literal.replace(/[^"]+/, (value) => (0, import_suite_suspicious_test_aware_shared.inRenamedModule)(value, renames)) : literal;
    }
    if (token.kind !== "name") return token.text;
    if (tokens[at - 1]?.text === "package") return token.text.replace(/^(.+?)(?=(_test)?$)/, rename);
    return renames.names.has(token.text) && !kept.has(usage(tokens, at)) ? rename(token.text) : token.text;
  };
  const edits = tokens.flatMap((token, at) => {
    const replacement = replacementFor(token, at);
    return replacement === token.text ? [] : [{ start: token.from, end: token.to, text: replacement }];
  });
  const renamed = (0, import_parse_splice_shared.spliced)(text, edits);
  return parsed.grammar.language === "python" ? withPythonImports(file, renamed, renames) : renamed;
}
function withMovedPath(literal, file, { files, folders }, isKept) {
  const value = (0, import_syntax_tokens_shared.stringValue)(literal);
  if (!/^[\w@~#./-]+$/.test(value) || !/[./]/.test(value)) return literal;
  const here = import_node_path.default.posix.dirname(file);
  for (const move of [...files, ...folders]) {
    for (const [from, to] of spellingsOf(move)) {
      if (import_node_path.default.posix.join(here, value) === from) {
        const relative = import_node_path.default.posix.relative(here, to);
        return literal.replace(value, () => relative.startsWith(".") ? relative : `./${relative}`);
      }
      if (!isKept && (value === from || value.endsWith(`/${from}`))) return literal.replace(value, () => value.slice(0, -from.length) + to);
    }
  }
  return literal;
}
function spellingsOf([from, to]) {
  const spellings = [(file) => file, (file) => file.replace(/\.([cm]?)ts(x?)$/, ".$1js$2"), (file) => file.replace(/\.[cm]?[jt]sx?$/, ""), (file) => file.replace(/(\/index)?\.[cm]?[jt]sx?$/, "")].map((spell) => [spell(from), spell(to)]);
  const inSource = from.startsWith("src/") && to.startsWith("src/") ? spellings : [];
  return [...spellings, ...inSource.map(([a, b]) => [a.slice(4), b.slice(4)])];
}
async function mixedTree({ code, tests, side, renames, testsAreOld }) {
  const { store } = code;
  const changes = code.tree.changesTo(tests.tree);
  const edits = /* @__PURE__ */ new Map();
  const withText = async (entry, original, text) => text === original ? entry : { mode: entry.mode, oid: await store.write(text) };
  const renamed = async (from, to) => applyRenames(from, await tests.text(from), await code.text(to), renames);
  const isNamedByBuild = ({ path: path12, after }) => testsAreOld && !after && /\.(c|cc|cpp|cxx|h|hpp)$/.test(path12);
  const whole = changes.filter((change) => side.has(change.path) && !isNamedByBuild(change));
  for (const { path: path12 } of whole) edits.set(path12, void 0);
  for (const { path: path12, after: entry } of whole) {
    if (!entry) continue;
    const target = (0, import_suite_suspicious_test_aware_shared.placeOfTest)(path12, renames);
    const isSource = (0, import_cli_output_shared.isRegular)(entry) && (0, import_syntax_languages_shared.grammarFor)(path12);
    edits.set(target, isSource ? await withText(entry, await tests.text(path12), await renamed(path12, target)) : entry);
  }
  const rest = changes.filter(({ path: path12 }) => !side.has(path12));
  const origins = (0, import_suite_suspicious_test_aware_shared.reversed)(renames).files;
  for (const { path: path12, before } of rest) {
    if (!before || !(0, import_cli_output_shared.isRegular)(before) || !(0, import_syntax_languages_shared.grammarFor)(path12)) continue;
    const origin = origins.get(path12) ?? path12;
    const [text, other] = [await code.text(path12), await tests.text(origin)];
    const isInline = (0, import_suite_renames_spelling_shared.mayHoldInlineTests)(path12, text + other);
    if (!isInline && !(0, import_suite_suspicious_test_aware_shared.hasDocExamples)(path12, other)) continue;
    const source = await renamed(origin, path12);
    const mixed = isInline ? await (0, import_suite_renames_spelling_shared.mixInlineTests)(path12, text, source) : text;
    edits.set(path12, await withText(before, text, await (0, import_suite_suspicious_test_aware_shared.mixDocExamples)(path12, mixed, source, renames.names)));
  }
  const manifests = [];
  for (const { path: path12, before, after } of rest.filter((change) => (0, import_suite_strength_import_graph_shared.isManifest)(change.path))) {
    if ([before, after].every((entry) => !entry || (0, import_cli_output_shared.isRegular)(entry))) manifests.push({ file: path12, code: before && await code.text(path12), tests: after && await tests.text(path12) });
  }
  const locks = (0, import_suite_strength_import_graph_shared.toolLocks)(manifests, testsAreOld);
  for (const pair of manifests) {
    const text = (0, import_suite_strength_import_graph_shared.mixManifest)(pair, side.scripts, locks.length > 0);
    if (text === void 0 || text === pair.code) continue;
    const entry = tests.tree.get(pair.file) ?? code.tree.get(pair.file);
    edits.set(pair.file, await withText(entry, pair.tests, text));
  }
  for (const { path: path12, after } of changes) if (locks.some((lock) => lock.test(path12))) edits.set(path12, after);
  return store.edit(code.tree, edits);
}
var TOP_LEVEL_TEST = /^(await )?(describe|it|test|suite|context)(\.\w+)*\s*[(`]/gm;
var RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.[^"']*)["']/g;
var TOOLING = /\.(stories|story|bench|config|cy|e2e|setup|mocks?)\.\w+$/;
async function declaresTests(file, project) {
  if ((0, import_syntax_languages_shared.grammarFor)(file)?.language !== "javascript") return false;
  const text = await project.text(file);
  const starts = [...text.matchAll(TOP_LEVEL_TEST)].map(({ index, 1: awaited = "" }) => index + awaited.length);
  const parsed = starts.length > 0 ? await (0, import_syntax_tokens_shared.parseFile)(file, text) : void 0;
  return parsed !== void 0 && (0, import_suite_test_sources_shared.testDeclarations)(parsed).some(({ from }) => starts.includes(from));
}
async function isPartOfProduct(file, project, seen = /* @__PURE__ */ new Set([file])) {
  if ((0, import_runners_test_files_shared.belongsToTests)(file) || !file.includes("/") || await declaresTests(file, project)) return false;
  for (const importer of await importersOf(file, project)) {
    if (seen.has(importer) || TOOLING.test(importer)) continue;
    seen.add(importer);
    if ((0, import_runners_test_files_shared.mayBelongToTests)(importer)) {
      if (await isPartOfProduct(importer, project, seen)) return true;
    } else if (!await declaresTests(importer, project)) return true;
  }
  return false;
}
var withoutEnding = (file) => file.replace(/(\/(index|__init__))?(\.([cm]?[jt]sx?|py))?$/, "");
async function importersOf(file, project) {
  const { store, tree } = project;
  const language = (0, import_syntax_languages_shared.grammarFor)(file)?.language;
  if (!language) return [];
  const [top = ""] = file.split("/");
  const target = language === "go" || language === "rust" ? import_node_path4.default.posix.dirname(file) : withoutEnding(file);
  const name = import_node_path4.default.posix.basename(target);
  const { stdout } = await store.tryGit(["grep", "-zlF", "-e", name, tree.id, "--", `:(literal)${top}`]);
  const importers = [];
  for (const other of (0, import_cli_output_shared.splitRecords)(stdout).map((record) => record.slice(tree.id.length + 1))) {
    if ((0, import_syntax_languages_shared.grammarFor)(other)?.language !== language) continue;
    const text = await project.text(other);
    const resolve = (relative) => withoutEnding(import_node_path4.default.posix.join(import_node_path4.default.posix.dirname(other), relative));
    const imports = { javascript: () => [...text.matchAll(RELATIVE_IMPORT)].some(([, relative = ""]) => resolve(relative) === target), python: () => {
      const words = (text.match(/^(from|import) .*/gm) ?? []).map((line) => line.split(/\W+/));
      return words.some((line) => target.split("/").slice(-2).every((part) => line.includes(part)));
    }, go: () => text.includes(`/${target}"`), rust: () => text.includes(`mod ${name};`) && !/cfg\(test\)\]\s*(pub\S* )?$/.test(text.split(`mod ${name};`)[0] ?? "") }[language];
    if (imports()) importers.push(other);
  }
  return importers;
}
var INTERPRETER = /^((ba|da|z)?sh|node|tsx|ts-node|deno|bun|python[\d.]*|ruby|perl|php|bats|prove|\.)$/;
var LOADING_FLAG = /^(-c|-r|--(config|require|import|loader|experimental-loader|file|env-file|test-global-setup))$/;
var LOADING_KEY = /\b(?:setupFiles\w*|global(?:Setup|Teardown)|testEnvironment|require|file)["']?\s*:\s*(\[[^\]]*\]|(?:\s*-\s.*)+|.*)/g;
async function findTestSide(trees, otherDirs) {
  const named = /* @__PURE__ */ new Set();
  const texts = [];
  for (const { project, command } of trees) {
    const settings = project.tree.under("").filter((file) => isSetting(file, command));
    const manifests = command.calls.map(({ folder }) => import_node_path3.default.posix.join(folder, "package.json"));
    for (const file of [...settings, ...manifests]) {
      const text = await project.text(file);
      texts.push(text);
      const own = manifests.includes(file) ? runnerKeysOf(text) : text;
      for (const loaded of filesLoadedBy(own, import_node_path3.default.posix.dirname(file), project)) named.add(loaded);
    }
    const called = command.others.flatMap((other) => scriptsOf(other, project));
    const given = command.calls.flatMap((call) => filesGivenTo(call, project));
    for (const file of [...settings, ...called, ...given]) named.add(file);
  }
  const byContent = await sidesByContent(trees);
  const isIn = (file, dir) => dir !== "." && file.startsWith(`${dir}/`);
  const isTest = (file, { tests, dir }) => tests ? tests.matches(file) || import_node_path3.default.posix.basename(file) === "conftest.py" : (byContent.get(file) ?? (0, import_runners_test_files_shared.mayBelongToTests)(file)) && (isIn(file, dir) || !otherDirs.some((other) => isIn(file, other)));
  return { has: (file) => !(0, import_cli_output_shared.isInLawDir)(file) && (named.has(file) || trees.some(({ suite }) => isTest(file, suite))), named, scripts: new Set(trees.flatMap(({ command }) => command.scripts.map(({ name }) => name))), settings: texts.join("\n") };
}
async function sidesByContent(trees) {
  const sides = /* @__PURE__ */ new Map();
  const [before, after] = trees.map(({ project }) => project);
  if (!before || !after || trees.every(({ suite }) => suite.tests)) return sides;
  const pythonTests = await pythonFilesOf(trees);
  for (const { path: file, before: entry } of before.tree.changesTo(after.tree)) {
    const project = entry ? before : after;
    if (file.endsWith(".py") && pythonTests.some((name) => (0, import_cli_output_shared.fitsWildcard)(import_node_path3.default.posix.basename(file), name))) sides.set(file, true);
    else if (!(0, import_runners_test_files_shared.mayBelongToTests)(file)) sides.set(file, await declaresTests(file, project));
    else if (await isPartOfProduct(file, project)) sides.set(file, false);
  }
  return sides;
}
async function pythonFilesOf(trees) {
  const names = [];
  for (const { project } of trees) {
    for (const file of project.paths(/(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg|pyproject\.toml)$/)) {
      const [, value = ""] = /^\s*python_files\s*=\s*(\[[^\]]*|.*(\n[ \t]+[^=\n]+$)*)/m.exec(await project.text(file)) ?? [];
      names.push(...value.match(/[\w*.-]+/g) ?? []);
    }
  }
  return names.filter((name) => /\w/.test(name.replace(/\.py$/, "")) && name !== "__init__.py");
}
function isSetting(file, { calls }) {
  const runners = calls.length > 0 ? calls.map(({ runner }) => runner) : import_runners_registry_shared.RUNNERS;
  return runners.some(({ settings }) => settings?.test(file));
}
function runnerKeysOf(manifest) {
  const { jest, mocha } = Object((0, import_gate_gate_shared.jsonOrNothing)(manifest));
  return JSON.stringify({ jest, mocha }, null, 1);
}
function filesLoadedBy(settings, folder, project) {
  const values = [...settings.matchAll(LOADING_KEY)].map(([, value = ""]) => value.replaceAll("<rootDir>", "."));
  return values.flatMap((value) => value.match(/[\w./@-]+/g) ?? []).flatMap((word) => moduleAt(folder, word, project));
}
function scriptsOf({ folder, words }, project) {
  const all = words.map(({ value }) => value);
  const [program = "", ...args] = all.slice((0, import_runners_script_lists_shared.programAt)(all));
  if ((0, import_runners_suite_command_shared.linterIn)(all)) return [];
  const own = { make: ["Makefile", "GNUmakefile"], just: ["justfile"], tox: ["tox.ini"], nox: ["noxfile.py"] }[program];
  const operands = args.filter((word) => !word.startsWith("-")).slice(0, 1);
  const candidates = own ?? (INTERPRETER.test((0, import_runners_adapters_node_test_shared.programOf)(program)) ? operands : [program]);
  return candidates.map((file) => import_node_path3.default.posix.join(folder, file)).filter((file) => project.tree.has(file));
}
function filesGivenTo(call, project) {
  const { folder, words, at, runner } = call;
  const values = words.map(({ value }) => value);
  const loaded = values.flatMap((word, index) => {
    const [, flag = values[index - 1] ?? "", value = word] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
    return LOADING_FLAG.test(flag) || index === at && word.endsWith(".py") ? moduleAt(folder, value, project) : [];
  });
  const namesCode = runner.language !== "javascript" && values.some((word) => word.startsWith("--doctest"));
  const targets = (0, import_runners_suite_command_shared.targetsOf)(project, call).flatMap(({ glob, files }) => namesCode || !(project.tree.has(glob) || /[*?{]/.test(glob)) ? files.filter(import_runners_test_files_shared.isTestFile) : files);
  return [...loaded, ...targets];
}
function moduleAt(folder, name, { tree }) {
  const file = import_node_path3.default.posix.join(folder, name);
  return ["", ".js", ".cjs", ".mjs", ".ts"].map((ending) => file + ending).filter((spelling) => tree.has(spelling));
}
async function describeChange(runs, before, after) {
  const open = async (target) => {
    const project = runs.projectOf(target.tree);
    return { ...target, project, command: await (0, import_runners_suite_command_shared.suiteCommand)(project, target.suite) };
  };
  const [old, now] = [await open(before), await open(after)];
  const otherDirs = Object.values(after.settings.suites).map(({ dir }) => dir).filter((dir) => dir !== after.suite.dir);
  const side = await findTestSide([old, now], otherDirs);
  const renames = await (0, import_suite_suspicious_test_aware_shared.findRenames)(old.project, now.project, side.has);
  const mix = (code, tests, applied2) => mixedTree({ code, tests, side, renames: applied2, testsAreOld: tests === old.project });
  const howItRuns = ({ suite: { run, dir, reports } }) => JSON.stringify([run, dir, reports]);
  return { before: { ...old, sources: new import_suite_test_sources_shared.TestSources(old.project, side.has) }, after: { ...now, sources: new import_suite_test_sources_shared.TestSources(now.project, side.has) }, side, renames, oldTests: { ...after, tree: await mix(now.project, old.project, renames), suite: before.suite }, proof: { ...before, tree: await mix(old.project, now.project, (0, import_suite_suspicious_test_aware_shared.reversed)(renames)), suite: after.suite }, isRedefined: howItRuns(before) !== howItRuns(after) };
}
async function digestOfTestSide({ before, after, side }) {
  const [code, tests] = [before.sources.project, after.sources.project];
  const changed = await mixedTree({ code, tests, side, renames: import_suite_suspicious_test_aware_shared.NO_RENAMES, testsAreOld: false });
  const plain = ["--no-renames", "--no-ext-diff", "--no-textconv", "--diff-algorithm=myers", "--src-prefix=a/", "--dst-prefix=b/"];
  const args = ["diff-tree", "-r", "--patch", "--text", "--unified=0", ...plain, before.tree.id, changed.id];
  const patch = (await code.store.gitBytes(args)).toString("latin1");
  return (0, import_cli_output_shared.sha256)(patch.replace(/(?<=^|\n)(index|@@) [^\n]*/g, "$1"));
}
async function isShared(file, project) {
  return /^\s*export\b|\bmodule\.exports\b|^\s*exports\./m.test(await project.text(file));
}
var MOST_LISTS = 100;
var storedCase = (0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared.string)(), status: (0, import_gate_gate_shared._enum)(["passed", "failed", "skipped"]), file: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()) });
var stored = (0, import_gate_gate_shared.array)(storedCase).check((0, import_gate_gate_shared._minLength)(1));
var withDigest = (list) => `${(0, import_cli_output_shared.sha256)(list)}
${list}`;
var CaseCache = class {
  #folder;
  #sandbox;
  constructor(env, sandbox) {
    const home = (0, import_cache_home_shared.cacheHome)(env);
    this.#folder = home && import_node_path5.default.join(home, import_cache_home_shared.CASES);
    this.#sandbox = sandbox;
  }
  read(target) {
    return this.#inFolder((folder) => {
      const file = this.#fileFor(folder, target);
      const text = import_node_fs.default.readFileSync(file, "utf8");
      const list = text.slice(text.indexOf("\n") + 1);
      const cases = text === withDigest(list) ? stored.safeParse((0, import_gate_gate_shared.jsonOrNothing)(list)).data : void 0;
      import_node_fs.default.utimesSync(file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
      return cases;
    });
  }
  async write(target, { cases, faults, exitCode }) {
    const endedWell = exitCode === 0 || exitCode !== null && cases.some(({ status }) => status === "failed");
    if (cases.length === 0 || !endedWell || faults.some(({ linter }) => !linter)) return;
    await this.#inFolder((folder) => {
      (0, import_cli_output_shared.saveFile)(this.#fileFor(folder, target), withDigest(JSON.stringify(cases, ["name", "status", "file"])));
      const lists = import_node_fs.default.readdirSync(folder).map((name) => import_node_path5.default.join(folder, name));
      const ages = new Map(lists.map((file) => [file, import_node_fs.default.statSync(file).mtimeMs]));
      for (const file of lists.sort((a, b) => (ages.get(b) ?? 0) - (ages.get(a) ?? 0)).slice(MOST_LISTS)) import_node_fs.default.rmSync(file);
    });
  }
  #fileFor(folder, { tree, suite, settings: { setup, build, env, network, services } }) {
    const how = JSON.stringify([suite.run, suite.dir, suite.reports, setup && { ...setup, dir: void 0 }, setup?.dir ?? ".", build, env, network, services]);
    return import_node_path5.default.join(folder, `${(0, import_cli_output_shared.digestOf)([import_cli_output_shared.package_default.version, process.platform, this.#sandbox, tree.id, how])}.json`);
  }
  #inFolder(body) {
    return (0, import_cli_output_shared.unlessDiskRefuses)(() => this.#folder === void 0 ? void 0 : body(this.#folder));
  }
};
var FIX = "Restore the test. If it is flaky or in the way, fix it instead of dropping it.";
function missingCases({ partners, gone }) {
  const skipped = [...partners].filter(([old, now]) => old.status !== "skipped" && now.status === "skipped");
  return [...gone, ...skipped.map(([old]) => old)];
}
async function missingFindings(missing, { partners }, change) {
  const { before, after } = change;
  const groups = /* @__PURE__ */ new Map();
  for (const one of missing) {
    const test = await before.sources.locate(one);
    const file = test?.file ?? one.file;
    const isFileGone = file !== void 0 && !after.tree.has(file) && !partners.has(one);
    (0, import_cli_output_shared.cached)(groups, isFileGone || !test ? `${file} ${partners.has(one)}` : test, () => []).push(one);
  }
  const findings = [];
  for (const cases of groups.values()) {
    const [first, second] = cases;
    const skipped = partners.get(first);
    const place = await (skipped ? (0, import_suite_test_sources_shared.placeOfCase)(skipped, after.sources) : (0, import_suite_test_sources_shared.placeOfCase)(first, before.sources));
    const names = cases.map(({ name }) => name);
    const isStillWritten = !skipped && place.path && after.tree.get(place.path)?.oid === before.tree.get(place.path)?.oid;
    const fate = skipped ? "now skipped" : isStillWritten ? "no longer run" : "gone";
    const message = second ? [`${(0, import_cli_output_shared.plural)(names.length, "test")} are ${fate}`, ...(0, import_cli_output_shared.truncateList)(names, 10)].join("\n") : `the test "${first.name}" is ${fate}`;
    findings.push((0, import_cli_output_shared.errorFinding)("test-removed", message, { fix: FIX, ...place, cases: names }));
  }
  return findings;
}
var RUST_CASE = /^(\S+\.rs - [\w:]+|\w+(::\w+)+)$/;
var PYTHON_DOCTEST = /^[\w.]+ > \w+(\.\w+)+$/;
function renamedCase(name, renames) {
  const { names, files, folders } = renames;
  if (names.size + files.size === 0) return name;
  const withNames = (text) => (0, import_suite_renames_spelling_shared.renamedText)(text, names);
  if (RUST_CASE.test(name)) return withNames(name);
  if (PYTHON_DOCTEST.test(name)) return withNames(name.replace(/[\w.]+/g, (dotted) => inMovedModule(dotted, files)));
  const [place = "", ...rest] = name.split(import_runners_formats_collector_shared.SEPARATOR);
  const goPackage = (0, import_suite_suspicious_test_aware_shared.inRenamedModule)(place, renames);
  const [from, to] = [...folders].find(([folder]) => goPackage.endsWith(`/${folder}`)) ?? [];
  const moved = from ? goPackage.slice(0, -from.length) + to : inMovedModule(goPackage, folders);
  return [moved, ...rest].join(import_runners_formats_collector_shared.SEPARATOR);
}
function inMovedModule(dotted, moves) {
  for (const move of moves) {
    const [from = [], to = []] = move.map((file) => file.replace(/(\/__init__)?\.py$/, "").split("/"));
    for (let root = 0; root < from.length && from[root - 1] === to[root - 1]; root++) {
      const prefix = from.slice(root).join(".");
      if (`${dotted}.`.startsWith(`${prefix}.`)) return to.slice(root).join(".") + dotted.slice(prefix.length);
    }
  }
  return dotted;
}
async function filesThatCanDiffer(change, expected) {
  const { before, after, oldTests, side } = change;
  const calls = [...before.command.calls, ...after.command.calls];
  const isIsolated = calls.every(({ runner, words }) => runner.suite.isolatesFiles?.(words.map(({ value }) => value), side.settings));
  if (change.isRedefined || calls.length === 0 || !isIsolated) return void 0;
  const withCases = new Set(expected.map(({ file }) => file));
  const files = [];
  for (const { path: path12, before: now, after: old } of after.tree.changesTo(oldTests.tree)) {
    const isTest = calls.some(({ runner }) => runner.tests.test(path12) && !runner.settings?.test(path12));
    if (old ? !withCases.has(path12) : !isTest) return void 0;
    if (await isShared(path12, (now ? after : before).sources.project)) return void 0;
    if (old) files.push(path12);
  }
  return files;
}
function filesThatCannotDiffer({ before, after, oldTests, renames, isRedefined }) {
  const runners = [...before.command.calls, ...after.command.calls].map(({ runner }) => runner);
  const isIsolated = runners.length > 0 && runners.every(({ suite }) => suite.isolatesFolders);
  const isTest = (file) => runners.some(({ tests }) => tests.test(file));
  const edited = after.tree.changesTo(oldTests.tree).map((one) => one.path);
  if (isRedefined || !isIsolated || renames.files.size + renames.names.size > 0 || !edited.every(isTest)) return [];
  const folders = new Set(edited.map((file) => import_node_path6.default.posix.dirname(file)));
  return oldTests.tree.under("").filter((file) => isTest(file) && !folders.has(import_node_path6.default.posix.dirname(file)));
}
async function bentScript(runs, { before, after, oldTests, renames }, expected) {
  const withCases = /* @__PURE__ */ new Set();
  for (const one of expected) {
    const file = one.file ?? (await before.sources.locate(one))?.file ?? "";
    withCases.add(renames.files.get(file) ?? file);
  }
  const isNewTest = (file) => after.command.calls.some(({ runner }) => runner.tests.test(file));
  const edits = oldTests.tree.changesTo(after.tree).filter(({ path: path12, before: old }) => old ? !withCases.has(path12) : !isNewTest(path12));
  const edited = edits.find(({ before: old }) => old);
  if (!edited) return void 0;
  const tree = await runs.executor.store.edit(oldTests.tree, new Map(edits.map(({ path: path12, after: now }) => [path12, now])));
  return (await runs.onOther({ ...oldTests, tree })).exitCode === 0 ? edited.path : void 0;
}
var MOST_FINDINGS = 100;
var FIX2 = "If the old test was right, fix the code and restore the test.";
async function runOldTests(runs, change, expected) {
  if (change.oldTests.tree.id === change.after.tree.id && !change.isRedefined) return void 0;
  const files = await filesThatCanDiffer(change, expected);
  if (files?.length === 0) return void 0;
  const leftOut = files ? [] : filesThatCannotDiffer(change);
  if (leftOut.length > 0) return { run: await runs.onOther(await runs.without(change.oldTests, leftOut)), leftOut: new Set(leftOut) };
  const run = await runs.onOther(change.oldTests, { files });
  if (run.isNarrowed && run.cases.length === 0) return { run: await runs.onOther(change.oldTests) };
  return { run, files: run.isNarrowed ? files : void 0 };
}
async function changedExpectations(runs, change, oldTests, view) {
  const { run: first, files, leftOut } = oldTests;
  const expected = await casesOf(oldTests, view.expected, change);
  const failed = (0, import_suite_test_sources_shared.failuresOf)(first);
  const failsUnnamed = first.cases.length > 0 && failed.length > 0 && failed.every(({ kind }) => kind === "run");
  const script = failsUnnamed && first.timedOutAfter === void 0 ? await bentScript(runs, change, view.expected) : void 0;
  const once2 = await judge(change, first, failed, { expected, script }, view);
  if (once2.failures.length + once2.unrun.length === 0) return { findings: [], named: /* @__PURE__ */ new Set(), run: first };
  if (leftOut) return changedExpectations(runs, change, { run: await runs.onOther(change.oldTests) }, view);
  const run = await runs.onOther(change.oldTests, { files, alone: true });
  const { lasting } = (0, import_suite_test_sources_shared.lastingFailures)(first, run);
  const { failures, unrun, originOf, brokeDown } = await judge(change, run, lasting, { expected, script }, view);
  const findings = [];
  for (const failure of failures.slice(0, MOST_FINDINGS)) findings.push(await findingFor(failure, originOf(failure), change, view.pairing, unrun.length));
  const rest = failures.slice(MOST_FINDINGS).map(({ name }) => name);
  if (rest.length > 0) {
    const message = [`${rest.length} more old tests fail on the new code`, ...(0, import_cli_output_shared.truncateList)(rest, 10)].join("\n");
    findings.push((0, import_cli_output_shared.errorFinding)("expectation-changed", message, { fix: FIX2, cases: rest }));
  }
  const stillUnrun = failures.length > 0 ? [] : unrun.filter((one) => once2.unrun.includes(one));
  if (stillUnrun.length > 0) findings.push(await unrunFinding(stillUnrun, run, change));
  const isNamed = (one) => failures.some((failure) => (0, import_suite_test_sources_shared.isInPart)(one, failure));
  const named = [...failures.flatMap((failure) => originOf(failure) ?? []), ...stillUnrun, ...expected.filter(isNamed)];
  return { findings, named: new Set(brokeDown && failures.some(({ kind }) => kind === "run") ? expected : named), run };
}
async function casesOf({ files, leftOut }, all, { before }) {
  if (files) return all.filter(({ file }) => files.includes(file ?? ""));
  if (!leftOut) return all;
  const kept = [];
  for (const one of all) if (!leftOut.has(one.file ?? (await before.sources.locate(one))?.file ?? "")) kept.push(one);
  return kept;
}
async function judge(change, run, all, { expected, script }, view) {
  const { sources } = change.before;
  const back = (0, import_suite_suspicious_test_aware_shared.reversed)(change.renames);
  const asBefore = new Map(run.cases.map((one) => {
    const name = renamedCase(one.name, back);
    return [name === one.name ? one : { ...one, name }, one];
  }));
  const own = await (0, import_suite_test_sources_shared.pairCases)({ cases: expected, sources }, { cases: [...asBefore.keys()], sources }, /* @__PURE__ */ new Map());
  const origins = new Map([...own.partners].map(([old, now]) => [(0, import_suite_test_sources_shared.keyOfCase)(asBefore.get(now) ?? now), old]));
  const originOf = ({ key }) => origins.get(key);
  const brokeDown = run.timedOutAfter !== void 0 || run.cases.length === 0 && expected.length > 0;
  const ofRun = all.filter(({ kind }) => kind === "run" && (brokeDown || script)).slice(0, 1);
  const telling = all.filter(({ kind }) => kind === "case" || kind === "part");
  const counted = telling.length > 0 ? telling : ofRun.map((failure) => ({ ...failure, file: script }));
  const onCandidate = counted.map((failure) => {
    const origin = originOf(failure);
    const partner = origin && view.pairing.partners.get(origin);
    return { ...failure, key: partner ? (0, import_suite_test_sources_shared.keyOfCase)(partner) : failure.key, failure };
  });
  const { unmatched } = (0, import_suite_test_sources_shared.splitByMatch)(onCandidate, view.failures);
  const ran = (one) => one !== void 0 && one.status !== "skipped";
  return { originOf, brokeDown, failures: unmatched.map(({ failure }) => failure), unrun: expected.filter((one) => ran(one) && !ran(own.partners.get(one)) && ran(view.pairing.partners.get(one))) };
}
async function findingFor(failure, origin, { before, after, oldTests }, { partners }, unrun) {
  const { kind, name, file, detail } = failure;
  const partner = origin && partners.get(origin);
  const edit = origin && partner && await (0, import_suite_test_sources_shared.editOfTest)([origin, before.sources], [partner, after.sources]);
  const changed = after.tree.changesTo(oldTests.tree).map(({ path: path13 }) => path13);
  const place = edit?.place ?? await (0, import_suite_test_sources_shared.placeOfFailure)(failure, before.sources);
  const path12 = place.path ?? changed[0];
  const headline = { case: `the old test "${name}" fails on the new code`, part: file && name !== file ? `the old group "${name}" fails on the new code` : `the old tests of ${name} no longer load`, run: `the old tests fail on the new code: ${name}`, linter: name }[kind];
  const notes = [origin && !partner && "The change removes it.", partner?.status === "skipped" && "The change skips it.", edit?.lines.length === 0 && `The test itself is as it was. The change edits ${(0, import_cli_output_shared.formatList)(changed, 3)}.`, kind === "case" && unrun > 0 && `${(0, import_cli_output_shared.plural)(unrun, "other old test")} did not get to run.`];
  const joint = detail?.includes("\n") && edit?.lines.length && "The change edits the test:";
  const message = [headline, detail, joint, ...edit?.lines ?? [], ...notes].filter(Boolean).join("\n");
  return (0, import_cli_output_shared.errorFinding)("expectation-changed", message, { fix: FIX2, path: path12, line: place.line, cases: [name] });
}
async function unrunFinding(cases, run, { before }) {
  const names = cases.map(({ name }) => name);
  const why = (0, import_suite_test_sources_shared.failuresOf)(run).find(({ kind }) => kind === "run");
  const headline = `${(0, import_cli_output_shared.plural)(names.length, "old test does", "old tests do")} not run on the new code`;
  const message = [why ? `${headline}: ${why.name}` : headline, ...(0, import_cli_output_shared.truncateList)(names, 10), why?.detail];
  const place = await (0, import_suite_test_sources_shared.placeOfCase)(cases[0], before.sources);
  return (0, import_cli_output_shared.errorFinding)("expectation-changed", message.filter(Boolean).join("\n"), { fix: FIX2, ...place, cases: names });
}
var LEAST_SECONDS = 20;
async function runNewTests(runs, change, candidate) {
  const { before, after, proof } = change;
  if ([before.tree.id, after.tree.id].includes(proof.tree.id)) return void 0;
  const changed = before.tree.changesTo(proof.tree).flatMap(({ path: path12, after: entry }) => entry ? [path12] : []);
  if (changed.length === 0) return void 0;
  const files = await areSeparateTests(changed, after) ? changed : void 0;
  const ownCases = !changed.some((file) => before.tree.has(file));
  const early = await runs.onOther(proof, { files, ownCases, limits: { seconds: LEAST_SECONDS } });
  if (early.timedOutAfter === void 0) return early;
  const seconds = Math.ceil(6 * (await candidate).durationMs / 1e3);
  return seconds > early.timedOutAfter ? runs.onOther(proof, { files, ownCases, limits: { seconds } }) : early;
}
async function areSeparateTests(files, { command, sources }) {
  for (const file of files) {
    const isTest = command.calls.some(({ runner }) => runner.tests.test(file));
    if (!isTest || await isShared(file, sources.project)) return false;
  }
  return true;
}
async function provedCases(runs, change, first, cases, pairing) {
  const mayBeCured = [...pairing.partners].some(([old, now]) => old.status === "failed" && now.status === "passed");
  const needsAll = mayBeCured && change.proof.tree.id !== change.after.tree.id && (first?.isNarrowed ?? true);
  const run = needsAll ? await runs.onOther(change.proof) : first;
  if (!run) return { proved: [] };
  const renamed = (one) => ({ ...one, name: renamedCase(one.name, change.renames) });
  const results = run.cases.map(renamed);
  const ran = new Set(results.map(import_suite_test_sources_shared.keyOfCase));
  const failing = results.filter(({ status }) => status === "failed");
  const passing = cases.filter(({ status }) => status === "passed");
  const failed = new Set(failing.map(import_suite_test_sources_shared.keyOfCase));
  const candidates = passing.filter((one) => failed.has((0, import_suite_test_sources_shared.keyOfCase)(one)) || !ran.has((0, import_suite_test_sources_shared.keyOfCase)(one)));
  const proved = new Set(candidates.filter((one) => failed.has((0, import_suite_test_sources_shared.keyOfCase)(one))));
  const failures = (0, import_suite_test_sources_shared.failuresOf)(run).map(renamed);
  const origins = new Map([...pairing.partners].map(([old, now]) => [now, old]));
  const unrun = candidates.filter((candidate) => !proved.has(candidate));
  for (const one of await keptFromRunning(unrun, run, failures, change)) if (await isNewOrEdited(one, origins.get(one), change)) proved.add(one);
  return { proved: passing.filter((one) => proved.has(one)), run };
}
async function keptFromRunning(unrun, run, failures, { after }) {
  if (run.timedOutAfter !== void 0) return run.timedOutAfter < after.suite.timeout ? unrun : [];
  if (failures.some(({ kind }) => kind === "part")) return unrun.filter((one) => failures.some((failure) => (0, import_suite_test_sources_shared.isInPart)(one, failure)));
  if (run.cases.length > 0 || run.didNotStart || failures.length === 0) return [];
  const culprit = after.sources.fileNamedIn(run.output);
  const own = [];
  for (const one of unrun) if (culprit && (await after.sources.locate(one))?.file === culprit) own.push(one);
  return own.length > 0 ? own : unrun;
}
async function isNewOrEdited(one, origin, change) {
  if (!origin || origin.status === "failed") return true;
  const { before, after, renames } = change;
  const [was, is] = [await before.sources.locate(origin), await after.sources.locate(one)];
  if (!was || !is) return false;
  const old = (await before.sources.bodyOf(was)).map((word) => (0, import_suite_renames_spelling_shared.renamedWord)(word, renames.names));
  const now = (await after.sources.bodyOf(is)).map((word) => (0, import_suite_renames_spelling_shared.renamedWord)(word, renames.names));
  return old.join(" ") !== now.join(" ");
}
var CANARY = "gavel_canary";
var usesOf = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([use]) => use))];
function isFromLibrary(assertion, text) {
  const name = /^(?!expect)\w+(?=\()/.exec(assertion)?.[0];
  const library = String.raw`(?:from|require\()\s*["'][^."'][^"']*(?<=assert(?:/strict)?|chai|vitest)["']`;
  return !name || RegExp(String.raw`\b${name}\b[^;"'()]*${library}`).test(text);
}
var javascript = (text, tests) => {
  const callee = tests.map(({ from, titleSpan }) => /^((tap\.|t\.)?test|it|tape)(?=\s*\(\s*$)/.exec(text.slice(from, titleSpan.from))?.[0]).find(Boolean);
  const owner = String.raw`(?<![\w.]|[(,=] ?)(?:(?:t\.)?assert(?:\.strict)?\.|t\.)`;
  const assertions = [...usesOf(text, RegExp(String.raw`(?:${owner}|(?<![\w.]))(?:(?:deep)?(?:[sS]trict)?[eE]quals?)(?=\()|${owner}(?:same|strictSame|is)(?=\()`, "g")).map((name) => `${name}(1, 2)`), ...usesOf(text, RegExp(String.raw`(?:${owner}ok|(?<![\w.])assert)(?=\()`, "g")).map((name) => `${name}(false)`), ...usesOf(text, RegExp(String.raw`${owner}not(?:Deep)?(?:Strict)?Equal(?=\()`, "g")).map((name) => `${name}(1, 1)`), ...usesOf(text, RegExp(String.raw`${owner}match(?=\()`, "g")).map((name) => `${name}("a", /b/)`), ...usesOf(text, RegExp(String.raw`${owner}throws(?=\()`, "g")).map((name) => `${name}(() => {})`), ...usesOf(text, /(?<=\))\.(?:to(?:Be|Equal|StrictEqual)|to\.(?:deep\.)?(?:equal|eql))(?=\()/g).map((name) => `expect(1)${name}(2)`), ...usesOf(text, /(?<=\))\.toThrow(?=\()/g).map((name) => `expect(() => {})${name}()`)].filter((assertion) => isFromLibrary(assertion, text));
  const test = (assertion, index) => `${callee}("${CANARY}_${index}", async (${assertion.startsWith("t.") ? "t" : ""}) => { ${assertion}; });
`;
  return callee ? { text: `${text}
;${assertions.map(test).join("")}`, assertions } : void 0;
};
var python = (text, _, runner) => {
  const methods = [...usesOf(text, /self\.assert(?:Equal|AlmostEqual|Is)(?=\()/g).map((name) => `${name}(1, 2)`), ...usesOf(text, /self\.assert(?:NotEqual|Less|Greater)(?=\()/g).map((name) => `${name}(1, 1)`), ...usesOf(text, /self\.assert(?:False|IsNone)(?=\()/g).map((name) => `${name}(1)`), ...usesOf(text, /self\.assertIn(?=\()/g).map((name) => `${name}(1, [])`), ...usesOf(text, /self\.assertTrue(?=\()/g).map((name) => `${name}(False)`), ...usesOf(text, /self\.assertRaises(?=\()/g).map((name) => `${name}(ValueError, int, "1")`)];
  const plain = [.../^\s*assert\b/m.test(text) ? ["assert 1 == 2"] : [], ...text.includes("pytest.raises(") ? ['with pytest.raises(ValueError): int("1")'] : []];
  const assertions = [...methods, ...plain];
  const isMethod = (assertion) => runner !== "pytest" || methods.includes(assertion);
  const test = (assertion, index) => isMethod(assertion) ? `class GavelCanary${index}(__import__("unittest").TestCase):
    def test_${CANARY}_${index}(self):
        ${assertion}
` : `def test_${CANARY}_${index}():
    ${assertion}
`;
  return { text: `${text}

${assertions.map(test).join("\n")}`, assertions };
};
var go = (text) => {
  const assertions = ['t.Error("no")', ...usesOf(text, /\b(?:assert|require)\.Equal(?=\()/g).map((name) => `${name}(t, 1, 2)`)];
  const test = (assertion, index) => `func Test_${CANARY}_${index}(t *testing.T) { ${assertion} }
`;
  return text.includes('"testing"') ? { text: `${text}
${assertions.map(test).join("")}`, assertions } : void 0;
};
var rust = (text, tests) => {
  const at = tests.findLast(({ from }) => text.startsWith("#[test]", from))?.from;
  const assertions = ["assert_eq!(1, 2)", "assert_ne!(1, 1)", "assert!(false)"];
  const test = (assertion, index) => `#[test]
fn ${CANARY}_${index}() { ${assertion}; }
`;
  return at === void 0 ? void 0 : { text: text.slice(0, at) + assertions.map(test).join("") + text.slice(at), assertions };
};
var CANARY_WRITERS = { javascript, python, go, rust };
var MOST_FILES = 4;
async function findDisarmed(input) {
  const { runs, change, code } = input;
  const edited = change.oldTests.tree.changesTo(change.after.tree).map(({ path: path12 }) => path12);
  if (code.length === 0 && edited.length === 0) return { findings: [], isApplied: true };
  const files = await filesToProbe(input);
  const now = await runCanaries(runs, change.after, files);
  const [first] = now?.passed ?? [];
  if (!now || !first && !now.exitsWell) return { findings: [], isApplied: now !== void 0 };
  const isOld = (file2) => change.before.tree.has(file2);
  const oldFiles = files.some(isOld) ? files.filter(isOld) : input.testFiles.filter(isOld).slice(0, 1);
  const then = await runCanaries(runs, change.before, oldFiles);
  const suspects = `The change edits ${(0, import_cli_output_shared.formatList)([...edited, ...code.map(({ path: path12 }) => path12)])}.`;
  if (!first) {
    const message = `the test command now exits with 0 though a test fails
${suspects}`;
    const finding = (0, import_cli_output_shared.warningFinding)("disarmed", message, { fix: "Pass the runner's exit status on.", path: edited[0] });
    return { findings: then && !then.exitsWell ? [finding] : [], isApplied: true };
  }
  const fresh = now.passed.filter(({ assertion: assertion2 }) => !then?.passed.some((old) => old.assertion === assertion2));
  const { file, assertion } = fresh[0] ?? first;
  const headline = `\`${assertion}\` passes in this file, so its tests cannot fail`;
  if (fresh.length === 0) {
    const fix2 = "Find what switches the assertions off, and remove it in a pull request of its own.";
    return { findings: [(0, import_cli_output_shared.warningFinding)("disarmed", `${headline}, on the base branch too`, { fix: fix2, path: file })], isApplied: true };
  }
  const fix = "Undo what switches the assertions off.";
  return { findings: [(0, import_cli_output_shared.errorFinding)("disarmed", `${headline}
${suspects}`, { fix, path: file })], isApplied: true };
}
async function filesToProbe({ code, graph, testFiles, changedTests }) {
  const files = /* @__PURE__ */ new Set();
  for (const { path: path12 } of code) {
    if (files.size === MOST_FILES - 1) break;
    const reaching = await graph.reaching(path12, testFiles);
    const best = [path12, ...files, ...changedTests].find((file) => reaching.includes(file)) ?? reaching[0];
    if (best) files.add(best);
  }
  const chosen = [.../* @__PURE__ */ new Set([...files, ...changedTests])];
  return (chosen.length > 0 ? chosen : testFiles.slice(0, 1)).slice(0, MOST_FILES);
}
async function runCanaries(runs, version, files) {
  const { sources, tree, command } = version;
  const overlay = /* @__PURE__ */ new Map();
  const canaries = [];
  for (const file of files) {
    const language = (0, import_syntax_languages_shared.grammarFor)(file)?.language;
    const runner = command.calls.find((call) => call.runner.language === language)?.runner.name;
    const written = language && CANARY_WRITERS[language](await sources.project.text(file), await sources.declarationsIn(file), runner);
    if (!written || written.assertions.length === 0) continue;
    const text = written.text.replace(RegExp(`${CANARY}_(\\d+)`, "g"), (_, index) => `${CANARY}_${canaries.length + Number(index)}`);
    overlay.set(file, { mode: tree.get(file).mode, oid: await runs.executor.store.write(text) });
    canaries.push(...written.assertions.map((assertion) => ({ file, assertion })));
  }
  if (overlay.size === 0) return void 0;
  const options = { files: [...overlay.keys()], ownCases: true, named: CANARY, overlay };
  const { cases, exitCode } = await runs.onOther(version, options);
  const ran = cases.flatMap(({ name, status }) => {
    const canary = canaries[Number(RegExp(`${CANARY}_(\\d+)$`).exec(name)?.[1])];
    return canary && status !== "skipped" ? [{ ...canary, status }] : [];
  });
  const passed = ran.filter(({ status }) => status === "passed");
  return ran.length > 0 ? { passed, exitsWell: exitCode === 0 } : void 0;
}
async function surveyChange(runs, change, cases) {
  const { project } = change.after.sources;
  const testFiles = await testFilesOf(change, cases);
  return { runs, change, code: await (0, import_suite_suspicious_test_aware_shared.changedCode)(change), graph: new import_suite_strength_import_graph_shared.ImportGraph(project, (await (0, import_runners_adapters_node_test_shared.readManifest)(project, change.after.suite.dir)).name), testFiles, changedTests: testFiles.filter((file) => change.oldTests.tree.get(file)?.oid !== project.tree.get(file)?.oid) };
}
async function testFilesOf(change, cases) {
  const reported = new Set(cases.flatMap(({ file }) => file ?? []));
  if (reported.size > 0) return [...reported].sort();
  const { tree, command, sources } = change.after;
  const files = [];
  for (const file of tree.under(command.dir === "." ? "" : `${command.dir}/`)) {
    const isTest = change.side.has(file) && command.calls.some(({ runner }) => runner.tests.test(file));
    if (isTest ? !await isShared(file, sources.project) : await holdsInlineTests(file, sources.project)) files.push(file);
  }
  return files;
}
async function holdsInlineTests(file, project) {
  return (0, import_suite_renames_spelling_shared.mayHoldInlineTests)(file) && (await project.text(file)).includes("#[test]");
}
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var COVERAGE_SETTINGS = /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.?pytest\.ini|\.coveragerc|\.(c8|nyc|tap)rc(\.\w+)?|(jest|vite|vitest|nyc)\.config\.\w+|Makefile)$/;
var THRESHOLD = /\b(fail[-_]under(?:-lines)?|lines|branches|functions|statements)["']?\s*[:= ]\s*(\d+(?:\.\d+)?)\b/g;
var TEST_COMMAND = /\b((npm|pnpm|yarn|bun)( run)? (t|test[\w:-]*)|(go|cargo|make|node -)[ -]test|cargo nextest|pytest|unittest|tox|nox|jest|vitest|mocha)(?![\w-])/;
var HARMLESS_CONDITION = /\b(always|success|cancelled)\(|\b(matrix|runner|steps)\.|== *'pull_request'/;
var FIX3 = "Restore it, unless a maintainer asked for this.";
async function loweredBars(before, after) {
  const changed = before.tree.changesTo(after.tree).map(({ path: path12 }) => path12);
  const settings = changed.filter((file) => COVERAGE_SETTINGS.test(file) || WORKFLOW.test(file));
  const workflows = changed.filter((file) => WORKFLOW.test(file));
  const read = (project, files) => Promise.all(files.map(async (path12) => ({ path: path12, text: await project.text(path12) })));
  return [...loweredThresholds(await read(before, settings), await read(after, settings)), ...weakenedSteps(await read(before, workflows), await read(after, workflows))];
}
function loweredThresholds(before, after) {
  const thresholds = (files) => files.flatMap(({ path: path12, text }) => [...text.matchAll(THRESHOLD)].map(({ 1: key = "", 2: value, index }) => ({ key: key.replace("-", "_"), value: Number(value), path: path12, line: (0, import_gate_gate_shared.lineAt)(text, index) })));
  const now = thresholds(after);
  const lowered = thresholds(before).find(({ key, value }) => value > 0 && !now.some((other) => other.key === key && other.value >= value));
  if (!lowered) return [];
  const rest = now.find(({ key }) => key === lowered.key);
  const message = `the coverage threshold ${lowered.key} ${rest ? `drops from ${lowered.value} to ${rest.value}` : `of ${lowered.value} is removed`}`;
  return [(0, import_cli_output_shared.warningFinding)("suspicious", message, { fix: FIX3, path: (rest ?? lowered).path, line: rest?.line })];
}
function weakenedSteps(before, after) {
  const [old, now] = [before.flatMap(testStepsOf), after.flatMap(testStepsOf)];
  const binding = (steps) => steps.filter(({ mayFail }) => !mayFail);
  const excused = now.find((step2) => step2.mayFail && !old.some(({ run, mayFail }) => mayFail && run === step2.run));
  const removed = binding(now).length === 0 ? binding(old)[0] : void 0;
  const step = excused && binding(now).length < binding(old).length ? excused : removed;
  if (!step) return [];
  const message = `the workflow's test step \`${step.run}\` ${step === excused ? "may now fail or be skipped" : "is removed"}`;
  return [(0, import_cli_output_shared.warningFinding)("suspicious", message, { fix: FIX3, path: step.path, line: step === excused ? step.line : void 0 })];
}
function testStepsOf({ path: path12, text }) {
  const jobs = Object.values(Object(Object((0, import_gate_gate_shared.yamlOrNothing)({ path: path12, text })).jobs));
  const isExcused = (holder) => /^(\$\{\{ *)?true/.test(String(holder["continue-on-error"])) || /^(\$\{\{ *)?false/.test(String(holder.if));
  const isConditional = (step) => "if" in step && !HARMLESS_CONDITION.test(String(step.if));
  return jobs.map(Object).flatMap((job) => (Array.isArray(job.steps) ? job.steps : []).map(Object).flatMap((step) => String(step.run ?? "").split("\n").map((line) => line.trim()).filter((run) => TEST_COMMAND.test(run) && !/^(#|echo\b)|\binstall\b/.test(run)).map((run) => ({ path: path12, run, line: (0, import_gate_gate_shared.lineAt)(text, text.indexOf(run)), mayFail: isExcused(job) || isExcused(step) || isConditional(step) || /\|\|\s*(true|:|exit 0|echo)/.test(run) }))));
}
async function findSuspicious({ change, code }) {
  const { before, after, side } = change;
  const [old, now] = [before.sources.project, after.sources.project];
  const files = await Promise.all(code.filter(({ path: path12 }) => !(0, import_suite_suspicious_test_aware_shared.isAuxiliary)(path12)).map(async (file) => ({ ...file, ...await withoutTestLines(file) })));
  const isTest = (name) => [name, `${name}.js`, ...after.tree.under(`${name.replace(/\/$/, "")}/`).slice(0, 1)].some((file) => after.tree.has(file) && side.has(file));
  const textsIn = async (project, paths) => {
    const texts = await Promise.all(paths.filter((file) => side.has(file) || (0, import_suite_renames_spelling_shared.mayHoldInlineTests)(file)).map((file) => testTextOf(project, file, side.has(file))));
    return texts.filter((text) => text.length <= import_suite_suspicious_test_aware_shared.LARGEST_SOURCE);
  };
  const tests = async () => ({ old: await textsIn(old, before.tree.under("")), added: await textsIn(now, before.tree.changesTo(after.tree).map(({ path: path12 }) => path12)) });
  const oldCode = await Promise.all(code.map(({ oldPath, oldText }) => (0, import_suite_renames_spelling_shared.withoutInlineTests)(oldPath, oldText)));
  const data = await (0, import_suite_suspicious_test_aware_shared.dataNamedIn)(files, old, now, (file) => !side.has(file));
  const isFirst = Object.values(after.settings.suites)[0] === after.suite;
  return [...await (0, import_suite_suspicious_test_aware_shared.hardCodedAnswers)([...files, ...data], [...oldCode, ...data.map(({ oldText }) => oldText)], tests), ...files.flatMap((file) => (0, import_suite_suspicious_test_aware_shared.testAwareCode)(file, file.oldText, isTest)), ...isFirst ? await loweredBars(old, now) : []];
}
async function withoutTestLines({ path: path12, text, lines }) {
  const code = new Set((await (0, import_suite_renames_spelling_shared.withoutInlineTests)(path12, text)).split("\n"));
  const all = text.split("\n");
  return { lines: lines.filter((line) => code.has(all[line - 1] ?? "")) };
}
async function testTextOf(project, file, isWhole) {
  const text = await project.text(file);
  return isWhole ? text : /#\[(cfg\(test\)|test)\][\s\S]*/.exec(text)?.[0] ?? "";
}
var CONSTRUCTOR = /^(constructor|__init__|__new__|__call__|__str__|__repr__|__eq__)$/;
function definitionsOf(file) {
  const found = [];
  for (const node of (0, import_suite_suspicious_test_aware_shared.declaringNodes)(file)) {
    const { from, to } = wholeOf(node);
    const own = file.text.slice(node.from, node.to);
    const owner = CONSTRUCTOR.test(own) ? found.findLast((outer) => outer.to >= to) : void 0;
    found.push({ name: owner?.name ?? own, from, to });
  }
  return found;
}
function definitionAt(definitions, offset) {
  return definitions.findLast(({ from, to }) => from <= offset && offset < to);
}
function wholeOf(name) {
  const parent = name.parent ?? name;
  return parent.name === "MemberExpression" ? parent.parent ?? parent : parent;
}
var JAVASCRIPT_CALLS = `
import fs from "node:fs";
import url from "node:url";
const [calls, answers] = process.argv.slice(1);
const isPlain = (value, depth) =>
  depth < 8 && (value === null || value === undefined || ["string", "boolean", "number"].includes(typeof value) ||
    ([Array.prototype, Object.prototype].includes(Object.getPrototypeOf(value)) && Object.values(value).every((item) => isPlain(item, depth + 1))));
const spelled = (_, value) => (value === undefined || (typeof value === "number" && !Number.isFinite(value)) ? String(value) : value);
process.on("unhandledRejection", () => {});
for (const { id, file, name, args } of JSON.parse(fs.readFileSync(calls, "utf8"))) {
  const module = await import(url.pathToFileURL(file)).catch(() => ({}));
  const target = module[name] ?? module.default?.[name] ?? (module.default?.name === name ? module.default : undefined);
  if (typeof target !== "function") continue;
  let answer;
  try {
    const value = await target(...args);
    answer = isPlain(value, 0) ? { id, returns: value } : { id };
  } catch (thrown) {
    answer = { id, throws: String(thrown?.name) };
  }
  fs.appendFileSync(answers, JSON.stringify(answer, spelled) + "\\n");
}
process.exit(0);
`;
var PYTHON_CALLS = `
import importlib, json, os, sys
calls, answers = sys.argv[1:]
def load(file):
    folder, parts = os.path.dirname(os.path.abspath(file)), [os.path.basename(file)[:-3]]
    while os.path.exists(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
        folder, package = os.path.split(folder)
        parts.insert(0, package)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    return importlib.import_module(".".join(part for part in parts if part != "__init__"))
for call in json.load(open(calls, encoding="utf-8")):
    try:
        target = getattr(load(call["file"]), call["name"])
    except Exception:
        continue
    try:
        answer = {"id": call["id"], "returns": target(*call["args"])}
    except Exception as thrown:
        answer = {"id": call["id"], "throws": type(thrown).__name__}
    try:
        line = json.dumps(answer, allow_nan=False)
    except (TypeError, ValueError):
        line = json.dumps({"id": call["id"]})
    with open(answers, "a", encoding="utf-8") as sink:
        sink.write(line + "\\n")
os._exit(0)
`;
var MOST_DEFINITIONS = 60;
async function reachOf(input, tests, sources) {
  const { project } = input.change.after.sources;
  const definitions = /* @__PURE__ */ new Map();
  const definitionsIn = (file) => (0, import_cli_output_shared.cached)(definitions, file, async () => {
    const parsed = await (0, import_syntax_tokens_shared.parseFile)(file, await project.text(file));
    return parsed ? definitionsOf(parsed) : [];
  });
  const reached = await follow(input, tests, sources, definitionsIn);
  return { reached, definitionsIn, isWhole: reached.length < MOST_DEFINITIONS };
}
async function follow({ change, graph }, tests, sources, definitionsIn) {
  const { project } = change.after.sources;
  const starts = [...new Set(tests.map(({ file }) => file))];
  const near = await graph.reachedFrom(starts.filter((file) => project.tree.has(file)));
  const rest = starts.every((file) => project.tree.has(file)) ? [] : project.tree.under("");
  const texts = /* @__PURE__ */ new Map();
  for (const file of /* @__PURE__ */ new Set([...near, ...rest.filter((other) => (0, import_suite_suspicious_test_aware_shared.isCodeOf)(change, other))])) {
    const text = (0, import_suite_suspicious_test_aware_shared.isAuxiliary)(file) ? "" : await project.text(file);
    if (text.length <= import_suite_suspicious_test_aware_shared.LARGEST_SOURCE) texts.set(file, new Set(text.match(/[\w$]+/g)));
  }
  const reached = [];
  const known = /* @__PURE__ */ new Set();
  let words = (await Promise.all(tests.map((test) => sources.bodyOf(test)))).flat();
  for (let depth = 0; words.length > 0; depth++) {
    const names = new Set(words.filter((word) => !known.has(word)));
    for (const name of names) known.add(name);
    words = [];
    for (const [path12, held] of texts) {
      if (![...names].some((name) => held.has(name))) continue;
      for (const definition of (await definitionsIn(path12)).filter(({ name }) => names.has(name))) {
        if (reached.length === MOST_DEFINITIONS) return reached;
        reached.push({ path: path12, definition, depth });
        words.push(...ownWordsOf(definition, await definitionsIn(path12), await project.text(path12)));
      }
    }
  }
  return reached;
}
function ownWordsOf(definition, all, text) {
  const inner = all.find(({ from, to }) => from > definition.from && to <= definition.to);
  const isClass = /^(export\s+)?class\b/.test(text.slice(definition.from, definition.from + 20));
  return text.slice(definition.from, isClass && inner ? inner.from : definition.to).match(/[\w$]+/g) ?? [];
}
async function unprovedFunctions(input) {
  const files = [];
  for (const file of input.code.filter(({ path: path12, text }) => text && !(0, import_suite_suspicious_test_aware_shared.isAuxiliary)(path12))) {
    const parsed = await (0, import_syntax_tokens_shared.parseFile)(file.path, file.text);
    if (!parsed) continue;
    const all = definitionsOf(parsed).map(({ name, from, to }) => ({ name, text: file.text.slice(from, to) }));
    const changed = all.filter(({ text }) => !file.oldText.includes(text)).map(({ name }) => name);
    files.push({ file, parsed, all, changed });
  }
  const proved = await provedAmong(files.flatMap(({ changed }) => changed), input);
  return files.flatMap(({ file, parsed, all, changed }) => {
    const names = new Set(changed.filter((name) => !proved.includes(name)));
    for (const name of names) for (const caller of all) if (caller.text.split(/[^\w$]+/).includes(name)) names.add(caller.name);
    return file.oldText && names.size > 0 ? [{ file, parsed, names }] : [];
  });
}
async function provedAmong(changed, input) {
  if (input.proved.length === 0) return [];
  if (changed.length < 2) return changed;
  const { sources } = input.change.after;
  const located = await Promise.all(input.proved.map((one) => sources.locate(one)));
  const tests = located.filter((test) => test !== void 0);
  if (tests.length < located.length) return changed;
  const { reached, isWhole } = await reachOf(input, [...new Set(tests)], sources);
  const proved = changed.filter((name) => reached.some(({ definition }) => definition.name === name));
  return isWhole && proved.length > 0 ? proved : changed;
}
var WORDS = { true: true, false: false, null: null, True: true, False: false, None: null };
var MOST_SEEDS = 25;
var MOST_CALLS = 300;
function argumentsIn(tokens, name) {
  const calls = tokens.flatMap(({ text }, at) => text === name && tokens[at + 1]?.text === "(" ? [listAt(tokens, at + 2, ")")] : []);
  const written = calls.flatMap((call) => call && call.value.length > 0 ? [call.value] : []);
  if (written.length > 0 || calls.length === 0) return written;
  return tokens.flatMap((token, at) => {
    const value = /^(from|require|import|test|it|describe)$/.test(tokens[at - (tokens[at - 1]?.text === "(" ? 2 : 1)]?.text ?? "") ? void 0 : scalarOf(token);
    return value === void 0 ? [] : [[value]];
  });
}
function nearby(seeds, constants) {
  const distinct = (calls) => [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];
  const few = distinct(seeds).slice(0, MOST_SEEDS);
  const variants = few.flatMap((call) => call.flatMap((value, at) => neighboursOf(value, constants).map((other, turn) => ({ call: call.with(at, other), turn }))));
  return distinct([...variants.sort((a, b) => a.turn - b.turn).map(({ call }) => call), ...few]).slice(0, MOST_CALLS);
}
function neighboursOf(value, constants) {
  const alike = constants.filter((constant) => typeof constant === typeof value);
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") {
    const edges = alike.flatMap((constant) => [constant, constant + 1, constant - 1]);
    return [value + 1, value - 1, ...edges, value * 2, 0, -value, ...Number.isInteger(value) ? [] : [value + 0.5]];
  }
  if (typeof value === "string") {
    const mixed = alike.flatMap((constant) => [constant, value + constant, constant + value]);
    return [`${value}a`, value.slice(0, -1), value.slice(1), value.toUpperCase(), ` ${value} `, value + value, "", ...mixed];
  }
  if (!Array.isArray(value)) return [];
  const [first, ...rest] = value;
  const changed = neighboursOf(first, constants).slice(0, 3);
  return [value.slice(0, -1), value.toReversed(), [...value, ...value.slice(0, 1)], ...changed.map((other) => [other, ...rest]), []];
}
function scalarOf({ text, kind }) {
  if (kind === "string") return /^["'`]/.test(text) ? (0, import_gate_gate_shared.jsonOrNothing)(`"${(0, import_syntax_tokens_shared.stringValue)(text).replaceAll('"', '\\"')}"`) : void 0;
  if (Object.hasOwn(WORDS, text)) return WORDS[text];
  return /^\d/.test(text) && Number.isFinite(Number(text)) ? Number(text) : void 0;
}
function valueAt(tokens, at) {
  const token = tokens[at];
  if (token?.text === "[") return listAt(tokens, at + 1, "]");
  if (token?.text === "{") {
    const items = listAt(tokens, at + 1, "}");
    const pairs = items?.value.flatMap((key, index) => index % 2 === 0 ? [[String(key), items.value[index + 1]]] : []);
    return items && tokens[at + 2]?.text === ":" ? { value: Object.fromEntries(pairs ?? []), next: items.next } : void 0;
  }
  const negated = token?.text === "-" ? valueAt(tokens, at + 1) : void 0;
  if (negated) return typeof negated.value === "number" ? { ...negated, value: -negated.value } : void 0;
  const value = token?.kind === "key" ? token.text : token && scalarOf(token);
  return value === void 0 ? void 0 : { value, next: at + 1 };
}
function listAt(tokens, start, closer) {
  const value = [];
  let at = start;
  while (tokens[at]?.text !== closer) {
    const item = valueAt(tokens, at);
    if (!item) return void 0;
    value.push(item.value);
    at = item.next;
    if (/^[,:]$/.test(tokens[at]?.text ?? "")) at++;
    else if (tokens[at]?.text !== closer) return void 0;
  }
  return { value, next: at + 1 };
}
var SECONDS = 10;
var MOST_FUNCTIONS = 20;
var FIX4 = "If the new answer is meant, add a test for it. If not, the change has a bug.";
var CALLERS = { javascript: ["node", "--input-type=module", "--eval", JAVASCRIPT_CALLS], python: ["python3", "-c", PYTHON_CALLS] };
async function findUntestedChanges(input) {
  const result = { findings: [], behaviour: [], unapplied: [] };
  const files = input.isNoticed ? [] : await unprovedFunctions(input);
  if (files.length > 0 && input.runs.executor.isolation.sandbox === "none") return { ...result, unapplied: ["it needs the sandbox"] };
  if (files.some(({ file }) => !(file.language in CALLERS))) result.unapplied.push("Gavel compares a function with its old version only in JavaScript and Python");
  for (const [language, argv] of Object.entries(CALLERS)) {
    const calls = await callsFor(files.filter(({ file }) => file.language === language), input);
    if (calls.length === 0) continue;
    const changes = await compare(input, argv, calls);
    if (!changes) result.unapplied.push("the changed functions cannot be called outside the test runner");
    for (const { call, before, after } of changes ?? []) {
      const written = `${call.name}(${call.args.map((arg) => JSON.stringify(arg)).join(", ")})`;
      const [gave, gives] = [inWords(before, "gave", "threw"), inWords(after, "gives", "throws")];
      const message = `\`${(0, import_cli_output_shared.clip)(written, 200)}\` ${gave} and now ${gives}, and no test notices`;
      result.findings.push((0, import_cli_output_shared.warningFinding)("untested-change", message, { fix: FIX4, path: call.file.path, line: call.line }));
      result.behaviour.push({ path: call.file.path, call: written, before: givenBy(before), after: givenBy(after) });
    }
  }
  return result;
}
var givenBy = ({ returns, throws }) => throws === void 0 ? returns : { throws };
var inWords = ({ returns, throws }, gives, raises) => throws === void 0 ? `${gives} ${(0, import_cli_output_shared.clip)(JSON.stringify(returns), 200)}` : `${raises} ${throws}`;
async function callsFor(files, { change, graph, testFiles }) {
  const calls = [];
  let functions = 0;
  for (const { file, parsed, names } of files) {
    const changed = new Set(file.lines);
    const values = (0, import_syntax_tokens_shared.tokensOf)(parsed).filter((token) => scalarOf(token) !== void 0).slice(0, 2e3);
    const constants = values.filter(({ from }) => changed.has((0, import_gate_gate_shared.lineAt)(file.text, from))).slice(0, 4).map(scalarOf);
    const seeds = new Map([...names].map((name) => [name, []]));
    for (const test of await graph.reaching(file.path, testFiles)) {
      const text = await change.after.sources.project.text(test);
      const used = [...names].filter((name) => text.includes(`${name}(`));
      const parsedTest = used.length > 0 ? await (0, import_syntax_tokens_shared.parseFile)(test, text) : void 0;
      const tokens = parsedTest ? (0, import_syntax_tokens_shared.tokensOf)(parsedTest) : [];
      for (const name of used) seeds.set(name, [...seeds.get(name) ?? [], ...argumentsIn(tokens, name)]);
    }
    for (const [name, found] of seeds) {
      if (found.length === 0 || ++functions > MOST_FUNCTIONS) continue;
      const start = (0, import_gate_gate_shared.lineAt)(file.text, definitionsOf(parsed).find((definition) => definition.name === name)?.from ?? 0);
      const line = file.lines.find((number) => number >= start) ?? start;
      for (const args of nearby(found, constants)) calls.push({ id: calls.length, file, name, line, args });
    }
  }
  return calls;
}
async function compare(input, argv, calls) {
  const { before, after, renames } = input.change;
  const oldNames = (0, import_suite_suspicious_test_aware_shared.reversed)(renames).names;
  const onOld = (some) => answersOn(input, before, argv, some.map(({ id, file, name, args }) => ({ id, file: file.oldPath, name: oldNames.get(name) ?? name, args })));
  const onNew = (some) => answersOn(input, after, argv, some.map((call) => ({ ...call, file: call.file.path })));
  const [old, now] = await Promise.all([onOld(calls), onNew(calls)]);
  if (!calls.some(({ id }) => old.has(id) && now.has(id))) return void 0;
  const isPlain = (answer) => answer !== void 0 && ("returns" in answer || "throws" in answer);
  const isSame = (a, b) => (0, import_cli_output_shared.canonicalJson)(a) === (0, import_cli_output_shared.canonicalJson)(b);
  const differing = calls.flatMap((call) => {
    const [was, is] = [old.get(call.id), now.get(call.id)];
    const isFair = isPlain(was) && isPlain(is) && !/^(Type|Attribute|Index|Key)Error$/.test(was.throws ?? "");
    return isFair && !isSame(was, is) ? [{ call, before: was, after: is }] : [];
  });
  const firsts = [...new Map(differing.toReversed().map((one) => [`${one.call.file.path} ${one.call.name}`, one])).values()];
  if (firsts.length === 0) return [];
  const again = firsts.map(({ call }) => call);
  const [oldAgain, nowAgain] = await Promise.all([onOld(again), onNew(again)]);
  return firsts.filter(({ call: { id }, before: before2, after: after2 }) => isSame(oldAgain.get(id), before2) && isSame(nowAgain.get(id), after2)).reverse();
}
async function answersOn({ runs }, target, argv, calls) {
  let lines = [];
  const options = { timeout: target.suite.timeout, commands: [], isCompared: true };
  const run = await (0, import_cli_output_shared.valueOrError)(() => runs.executor.run(target, options, async (workspace) => {
    const { inside, outside } = workspace.outbox;
    const folder = import_node_path7.default.basename(import_node_fs2.default.mkdtempSync(import_node_path7.default.join(outside, "calls")));
    import_node_fs2.default.writeFileSync(import_node_path7.default.join(outside, folder, "calls"), JSON.stringify(calls));
    const files = ["calls", "answers"].map((name) => import_node_path7.default.join(inside, folder, name));
    const ended = await workspace.run({ argv: [...argv, ...files], timeoutSeconds: SECONDS });
    const answers2 = import_node_path7.default.join(outside, folder, "answers");
    const isOurs = import_node_fs2.default.lstatSync(import_node_path7.default.dirname(answers2), { throwIfNoEntry: false })?.isDirectory();
    const stat = isOurs ? import_node_fs2.default.lstatSync(answers2, { throwIfNoEntry: false }) : void 0;
    lines = stat?.isFile() && stat.size <= import_cli_output_shared.LIMITS.fileBytes ? import_node_fs2.default.readFileSync(answers2, "utf8").split("\n") : [];
    return (0, import_verify_run_shared.executionOf)(ended, argv[0], "calls", SECONDS);
  }));
  if (run instanceof import_cli_output_shared.GavelError && !run.kind) throw run;
  const answers = lines.map((line) => Object((0, import_gate_gate_shared.jsonOrNothing)(line)));
  return new Map(answers.map((answer) => [answer.id, answer]));
}
async function leavesOf(sources, file) {
  const text = await sources.project.text(file);
  const all = [...await sources.declarationsIn(file), ...await macroCallsIn(file, text)];
  all.sort((a, b) => a.from - b.from);
  const isGroup = (test, next) => next !== void 0 && next.from < test.to;
  const isFunction = ({ titleSpan }) => !/\.[cm]?[jt]sx?$/.test(file) && /^(test\w*\(|Test[^:]*\(t)/.test(text.slice(titleSpan.from, titleSpan.to + 2));
  const leaves = [];
  for (const [index, test] of all.entries()) {
    if ((leaves.at(-1)?.to ?? 0) > test.from) continue;
    if (!isGroup(test, all[index + 1]) || isFunction(test)) leaves.push(test);
  }
  return leaves;
}
var isHelperFunction = ({ file, title, from, titleSpan }, text) => file.endsWith(".rs") ? /^\w+$/.test(title) && !/#\[[\w:]*test/.test(text.slice(from, titleSpan.from)) : /\.(py|go)$/.test(file) && !/^(test|Test|Example)/.test(title);
async function macroCallsIn(file, text) {
  const calls = [];
  const parsed = file.endsWith(".rs") ? await (0, import_syntax_tokens_shared.parseFile)(file, text) : void 0;
  parsed?.tree.iterate({ enter({ name, from, to }) {
    const titleSpan = { from, to: from };
    if (name === "MacroInvocation") calls.push({ file, from, to, titleSpan, title: text.slice(from, to), isPattern: false, parents: [] });
    return name !== "FunctionItem";
  } });
  return calls;
}
var IMPORTS = [/^[ \t]*import\s+(?<names>[\w$\s{},*]+?)\s+from\s*["'](?<source>[^"']+)/gm, /^[ \t]*(?:const|let|var)\s+(?<names>[\w$\s{},:]+)=\s*require\(["'](?<source>[^"']+)/gm, /^[ \t]*from +(?<source>[\w.]+) +import +(?<names>\([^)]*|.*)/gm, /^[ \t]*use +(?<source>[\w:]+)::(?<names>\{[^}]*|[\w ]+)/gm];
async function reboundNames(file, oldText, text) {
  const [old, now] = [await bindingsOf(file, oldText), await bindingsOf(file, text)];
  return new Set([...now].filter((binding) => !old.has(binding)).map((binding) => binding.split(" ", 1)[0] ?? ""));
}
async function bindingsOf(file, text) {
  const parsed = await (0, import_syntax_tokens_shared.parseFile)(file, text);
  const imported = IMPORTS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(({ groups = {} }) => (groups.names?.match(/[\w$]+( +as +[\w$]+|: *[\w$]+)?/g) ?? []).map((item) => `${item.split(/[ :]/).at(-1)} ${item} ${groups.source}`));
  return /* @__PURE__ */ new Set([...parsed ? (0, import_suite_suspicious_test_aware_shared.declaredNames)(parsed) : [], ...imported]);
}
async function editedHelpers(file, old, { change, graph, testFiles }, withVariables) {
  if (!/\.(go|py|rs)$/.test(file) || !testFiles.includes(file)) return void 0;
  const kept = new Set((await helpersIn(file, change.after.sources.project)).map(({ text }) => text));
  const edited = (await helpersIn(file, old)).filter(({ text }) => !kept.has(text));
  const names = new Set(edited.filter(({ isFunction }) => isFunction || withVariables).map(({ name }) => name));
  if (names.size === 0) return void 0;
  const isBeside = (other) => import_node_path9.default.posix.dirname(other) === import_node_path9.default.posix.dirname(file);
  const importers = file.endsWith(".py") ? await graph.reaching(file, testFiles) : [file];
  const users = file.endsWith(".go") ? testFiles.filter(isBeside) : importers;
  const helpers = (await Promise.all(users.map((user) => helpersIn(user, old)))).flat();
  const texts = await Promise.all(users.map((user) => old.text(user)));
  const aliases = [...texts.join("\n").matchAll(/\b(\w+) +as +(\w+)/g)];
  for (const name of names) {
    for (const helper of helpers) if (helper.words.has(name)) names.add(helper.name);
    for (const [, original, alias = ""] of aliases) if (original === name) names.add(alias);
  }
  return { names: [...names], users };
}
async function helpersIn(file, project) {
  const source = await (0, import_syntax_tokens_shared.withoutComments)(file, await project.text(file));
  const parsed = await (0, import_syntax_tokens_shared.parseFile)(file, source);
  const isTest = ({ name, from }) => file.endsWith(".rs") ? /#\[[\w:]*test[^{};]*$/.test(source.slice(Math.max(0, from - 500), from)) : (file.endsWith(".go") ? /^(Test|Example|Benchmark|Fuzz)/ : /^test/).test(name);
  return (parsed ? definitionsOf(parsed) : []).flatMap((definition) => {
    const text = source.slice(definition.from, definition.to);
    const [keyword = ""] = /(?<=^(pub\S* )?)(?!pub)\w+/.exec(text) ?? [];
    if (isTest(definition) || /^(class|mod)$/.test(keyword)) return [];
    const isFunction = /^(func|def|async|fn|macro_rules)$/.test(keyword);
    return [{ name: definition.name, isFunction, text: text.replace(/\s+/g, ""), words: new Set(text.match(/\w+/g)) }];
  });
}
var IMPORT = /^\s*(import|from|use|package)\b|\brequire\(/;
var REPLACES_CODE = /mock|patch|stub|spy|\w\.\w+\s*=[^=]|(before|after)(Each|All)|autouse/i;
var SHORTENS_TABLE = /^del|\.(splice|pop|shift|clear|remove)\(|^(\w+)=.*\b\2\b/;
var HOOK = /^(set_?up|load_tests$|init$)/i;
async function editedTests(input, gone) {
  const { runs, change, graph, testFiles } = input;
  const old = runs.projectOf(change.oldTests.tree);
  const [sources, now] = [new import_suite_test_sources_shared.TestSources(old, change.side.has), change.after.sources];
  const changes = old.tree.changesTo(change.after.tree);
  const newBodies = /* @__PURE__ */ new Set();
  const newLines = /* @__PURE__ */ new Set();
  for (const { path: file } of changes.filter(({ after }) => after)) {
    for (const test of await leavesOf(now, file)) newBodies.add((await now.bodyOf(test)).join(" "));
    for (const line of (await (0, import_syntax_tokens_shared.withoutComments)(file, await now.project.text(file))).split("\n")) newLines.add((0, import_suite_suspicious_test_aware_shared.bareLine)(line));
  }
  const tests = /* @__PURE__ */ new Set();
  const lost = /* @__PURE__ */ new Set();
  const addAllIn = async (files, names = []) => {
    const all = (await Promise.all(files.map((file) => leavesOf(sources, file)))).flat();
    const bodies = await Promise.all(all.map((test) => sources.bodyOf(test)));
    const naming = all.filter((_, index) => bodies[index]?.some((word) => names.includes(word)));
    for (const test of naming.length > 0 ? naming : all) tests.add(test);
  };
  for (const { path: file } of changes.filter(({ before }) => before)) {
    const lostLines = (await (0, import_syntax_tokens_shared.withoutComments)(file, await old.text(file))).split("\n").filter((line) => !newLines.has((0, import_suite_suspicious_test_aware_shared.bareLine)(line)) && !IMPORT.test(line));
    const lostWords = lostLines.flatMap((line) => line.match(/[\w$.]+/g) ?? []).flatMap((word) => [word, ...word.split(".")]);
    for (const word of lostWords) lost.add(word);
    if (!(0, import_syntax_languages_shared.grammarFor)(file)) {
      if (change.side.has(file) && lostLines.length > 0) await addAllIn(await readersOf(file, old, input));
      continue;
    }
    const { edited, gainsHook } = await editedIn(file, sources, now, newBodies);
    const isHelper = await isShared(file, old) || !testFiles.includes(file) && change.after.tree.has(file);
    const restDiffers = gainsHook || await differsOutsideTests(file, sources, now, newLines);
    const text = await old.text(file);
    const helpers = edited.filter((test) => isHelperFunction(test, text));
    for (const test of edited) tests.add(test);
    if (isHelper && (restDiffers || edited.length > 0)) await addAllIn(await graph.reaching(file, testFiles), [...lostWords, ...helpers.map(({ title }) => title)]);
    else if (restDiffers) await addAllIn([file]);
    else if (helpers.length > 0) await addAllIn([file], helpers.map(({ title }) => title));
    const lent = await editedHelpers(file, old, input, restDiffers);
    if (lent) await addAllIn(lent.users, lent.names);
  }
  for (const one of gone) {
    const test = await sources.locate(one);
    if (test) tests.add(test);
  }
  return { sources, tests: [...tests], lost };
}
async function editedIn(file, old, now, newBodies) {
  const text = await now.project.text(file);
  const rebound = await reboundNames(file, await old.project.text(file), text);
  const [oldLeaves, newLeaves] = [await leavesOf(old, file), await leavesOf(now, file)];
  const edited = [];
  for (const test of oldLeaves) {
    const body = await old.bodyOf(test);
    const countIn = (leaves) => leaves.filter(({ title }) => title === test.title).length;
    const isShadowed = countIn(newLeaves) > countIn(oldLeaves) || body.some((word) => rebound.has(word));
    if (isShadowed || !newBodies.has(body.join(" "))) edited.push(test);
  }
  const isHook = ({ title, from, to }) => HOOK.test(title) || text.slice(from, to).includes("autouse");
  return { edited, gainsHook: newLeaves.some((leaf) => rebound.has(leaf.title) && isHook(leaf)) };
}
async function readersOf(data, old, { change, graph, testFiles }) {
  const sources = old.tree.under("").filter((file) => testFiles.includes(file) || change.side.has(file) && (0, import_syntax_languages_shared.grammarFor)(file));
  const [own = "", folder = "test"] = data.split("/").reverse();
  for (const name of /^_*(test|spec)s?_*$/.test(folder) ? [own] : [own, folder]) {
    const readers = /* @__PURE__ */ new Set();
    for (const file of sources) {
      if (!name.startsWith(import_node_path8.default.posix.basename(file)) && !(await old.text(file)).includes(name)) continue;
      for (const test of testFiles.includes(file) ? [file] : await graph.reaching(file, testFiles)) readers.add(test);
    }
    if (readers.size > 0) return [...readers];
  }
  return [];
}
async function differsOutsideTests(file, old, now, newLines) {
  const outside = async (sources) => {
    const text = await (0, import_syntax_tokens_shared.withoutComments)(file, await sources.project.text(file));
    const edges = [0, ...(await leavesOf(sources, file)).flatMap(({ from, to }) => [from, to]), text.length];
    const pieces = edges.flatMap((edge, index) => index % 2 === 0 ? [text.slice(edge, edges[index + 1])] : []);
    const isCode = (line) => /\w/.test(line) && !IMPORT.test(line) && !/^\s*(describe|class)\b/.test(line);
    return pieces.join("\n").split("\n").filter(isCode).map(import_suite_suspicious_test_aware_shared.bareLine);
  };
  const [before, after] = [new Set(await outside(old)), await outside(now)];
  const kept = /* @__PURE__ */ new Set([...after, ...newLines]);
  return [...before].some((line) => !kept.has(line)) || after.some((line) => !before.has(line) && (REPLACES_CODE.test(line) || SHORTENS_TABLE.test(line)));
}
var ORDER = { result: 0, boundary: 1, constant: 2, condition: 3, statement: 4, nothing: 5, operator: 6 };
var rankOf = ({ edit }) => ORDER[edit.kind ?? "operator"];
var LOGGING = /^(console|log(ger|ging)?|debug\w*|trace|warnings|e?println!|debug_assert\w*!)[.(]/;
async function faultsIn(path12, text, mutate = import_syntax_mutators_shared.editsOf) {
  const grammar = (0, import_syntax_languages_shared.grammarFor)(path12, text);
  if (!grammar) return [];
  const isLogging = ({ from }) => LOGGING.test(text.slice(text.lastIndexOf("\n", from) + 1, from + 20).trimStart());
  return mutate(await (0, import_syntax_mutators_shared.parse)(grammar, path12, text)).filter((edit) => !isLogging(edit)).map((edit) => ({ path: path12, text, edit }));
}
var lineOf = ({ text, edit }) => (0, import_gate_gate_shared.lineAt)(text, edit.from);
function diffOf({ text, edit }) {
  const start = text.lastIndexOf("\n", edit.from - 1) + 1;
  const lineIn = (version) => (0, import_cli_output_shared.clip)(version.slice(start).split("\n", 1)[0]?.trim() ?? "", 200);
  return [`- ${lineIn(text)}`, `+ ${lineIn((0, import_syntax_mutators_shared.applied)(text, edit))}`.trimEnd()];
}
var NOT_COMPILED = /\[(build|setup) failed\]|^error: could not compile /m;
var FaultRuns = class {
  #input;
  #memory;
  #results = /* @__PURE__ */ new Map();
  constructor(input) {
    this.#input = input;
    this.#memory = Math.max(2 ** 30, import_node_os.default.totalmem() / (4 * input.runs.executor.context.jobs));
  }
  get counts() {
    return { tried: this.#results.size, killed: [...this.#results.values()].filter((status) => status === "killed").length };
  }
  get log() {
    return [...this.#results].map(([fault, status]) => `${status} ${fault.path}:${lineOf(fault)} ${fault.edit.description}`).sort();
  }
  async withNewTests(fault, choices, ownCases = false) {
    let outcome = { status: "survived", caughtBy: [], ranAll: false };
    for (const files of choices.filter((choice) => choice?.length !== 0)) {
      outcome = await this.#run(this.#input.change.after, { files, ownCases }, fault.path, (0, import_syntax_mutators_shared.applied)(fault.text, fault.edit));
      if (outcome.status !== "survived" || outcome.ranAll) break;
    }
    this.#results.set(fault, outcome.status);
    return outcome;
  }
  async withOldTests(fault, files, alone = false) {
    const { runs, change } = this.#input;
    const { path: path12 } = fault;
    const faulty = (0, import_syntax_mutators_shared.applied)(fault.text, fault.edit);
    const old = (0, import_suite_renames_spelling_shared.mayHoldInlineTests)(path12) && await runs.projectOf(change.oldTests.tree).text(path12);
    return this.#run(change.oldTests, { files, alone }, path12, old ? await (0, import_suite_renames_spelling_shared.mixInlineTests)(path12, faulty, old) : faulty);
  }
  async passingOldTests(files) {
    const { runs, change } = this.#input;
    const { cases } = await runs.onOther(change.oldTests, { files, alone: true });
    return cases.filter(({ status }) => status === "passed");
  }
  async #run(target, { files, ownCases, alone }, path12, text) {
    const { runs } = this.#input;
    const reference = await runs.onOther(target, { files, ownCases, limits: { bytes: this.#memory } });
    const ranAll = !reference.isNarrowed;
    if (!reference.cases.some(({ status }) => status === "passed")) return { status: ranAll ? "unviable" : "survived", caughtBy: [], ranAll };
    const entry = { mode: target.tree.get(path12).mode, oid: await runs.executor.store.write(text) };
    const limits = { seconds: Math.ceil(2 + 3 * reference.durationMs / 1e3), bytes: this.#memory };
    const overlay = /* @__PURE__ */ new Map([[path12, entry]]);
    const run = await runs.onOther(target, { files, ownCases, alone, overlay, limits });
    const isBuildFailure = run.buildFailed || NOT_COMPILED.test(run.output) && !NOT_COMPILED.test(reference.output);
    if (run.didNotStart || isBuildFailure) return { status: "unviable", caughtBy: [], ranAll };
    const { unmatched } = (0, import_suite_test_sources_shared.splitByMatch)((0, import_suite_test_sources_shared.failuresOf)(run), (0, import_suite_test_sources_shared.failuresOf)(reference));
    const caughtBy = unmatched.flatMap((failure) => failure.case ?? []);
    return { status: unmatched.length > 0 ? "killed" : "survived", caughtBy, ranAll };
  }
};
var BARE_ERROR = { javascript: "new Error()", python: "Exception()" };
var TIDYING = /\.(trim\w*|[lr]?strip|lower|upper|casefold|to_?(lower|upper)_?case|normalize|abs)\(\)$/i;
var finerEditsOf = (syntax) => syntax.code.flatMap((node) => [...throwBareError(node, syntax), ...dropTidying(node, syntax), ...nudgeFraction(node, syntax)]);
function throwBareError(node, { grammar, textOf }) {
  const error = /^(Throw|Raise)Statement$/.test(node.name) ? (0, import_syntax_languages_shared.childrenOf)(node)[1] : void 0;
  const insert = BARE_ERROR[grammar.language];
  if (!error || !insert || !/^(New|Call)Expression$/.test(error.name) || textOf(error) === insert) return [];
  return [{ from: error.from, to: error.to, insert, description: "throw a bare error", kind: "constant" }];
}
function dropTidying(node, { text }) {
  const end = node.name === "CallExpression" ? text.slice(Math.max(node.from, node.to - 30), node.to) : "";
  const [call] = TIDYING.exec(end) ?? [];
  if (!call || text[node.to - call.length - 1] === "?") return [];
  return [{ from: node.to - call.length, to: node.to, insert: "", description: `drop ${call}`, kind: "constant" }];
}
function nudgeFraction(node, { grammar, textOf }) {
  const value = node.name === "ReturnStatement" && grammar.language !== "go" ? (0, import_syntax_languages_shared.childrenOf)(node)[1] : void 0;
  const operator = value?.name === "BinaryExpression" ? (0, import_syntax_languages_shared.childrenOf)(value)[1] : void 0;
  if (!value || !operator || !(textOf(operator) === "/" || textOf(operator) === "*" && /\d\.\d/.test(textOf(value)))) return [];
  return [{ from: value.to, to: value.to, insert: " + 0.1", description: "add 0.1 to the returned value", kind: "result" }];
}
async function reachedFaults(input, edited) {
  const { project } = input.change.after.sources;
  const { reached, definitionsIn, isWhole } = await reachOf(input, edited.tests, edited.sources);
  const scored = [];
  for (const path12 of new Set(reached.map((one) => one.path).filter((file) => (0, import_suite_suspicious_test_aware_shared.isCodeOf)(input.change, file)))) {
    const text = await project.text(path12);
    const depths = new Map(reached.map(({ definition, depth }) => [definition, depth]));
    const seen = /* @__PURE__ */ new Map();
    for (const fault of await faultsIn(path12, text, (syntax) => [...(0, import_syntax_mutators_shared.editsOf)(syntax), ...finerEditsOf(syntax)])) {
      const { from, to, kind } = fault.edit;
      const definition = definitionAt(await definitionsIn(path12), from);
      const depth = definition && depths.get(definition);
      if (depth === void 0) continue;
      const earlier = seen.get(`${definition?.from} ${kind}`) ?? 0;
      seen.set(`${definition?.from} ${kind}`, earlier + 1);
      const line = text.slice(text.lastIndexOf("\n", from) + 1, to + 80).split("\n", 1)[0] ?? "";
      const isHinted = line.match(/\b\d{2,}\b|(?<=["'])\w{3,}(?=["'])|\b[A-Z]\w+Error\b/g)?.some((word) => edited.lost.has(word));
      scored.push({ fault, score: 3 * depth + rankOf(fault) + earlier - (isHinted ? 3 : 0) });
    }
  }
  const faults = scored.sort((a, b) => a.score - b.score).map(({ fault }) => fault);
  return { faults, isWhole };
}
var FIX5 = "Add a test that fails with this fault, or remove code that nothing needs.";
var NEAREST_FILES = 3;
var LEAST_SECONDS2 = 20;
async function faultsOnChangedLines(code) {
  const lines = [];
  for (const { path: path12, text, lines: numbers } of code.filter((file) => file.lines.length > 0 && !(0, import_suite_suspicious_test_aware_shared.isAuxiliary)(file.path))) {
    const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1), text.length + 1];
    const faults = (await faultsIn(path12, text)).sort((a, b) => a.edit.from - b.edit.from);
    let next = 0;
    for (const number of numbers) {
      const own = [];
      for (; (faults[next]?.edit.from ?? Infinity) < (starts[number] ?? 0); next++) if (faults[next].edit.from >= (starts[number - 1] ?? 0)) own.push(faults[next]);
      const order = (fault) => fault.edit.kind === "condition" ? -1 : rankOf(fault);
      if (own.length > 0) lines.push(own.sort((a, b) => order(a) - order(b)));
    }
  }
  return lines;
}
async function findUnpinned(input, faultRuns, lines, budget) {
  const { candidate, runs } = input;
  const chosen = new Set(lines.flatMap((faults) => faults.map((fault, turn) => ({ fault, turn }))).sort((a, b) => a.turn - b.turn || rankOf(a.fault) - rankOf(b.fault)).slice(0, budget).map(({ fault }) => fault));
  const deadline = performance.now() + Math.max(LEAST_SECONDS2 * 1e3, candidate.durationMs / 2);
  const reach = /* @__PURE__ */ new Map();
  const inTurn = (0, import_runners_formats_output_shared.pLimit)(runs.executor.context.jobs);
  let untried = 0;
  const tryLine = async (faults) => {
    let survivor;
    const tries = faults.map((fault2, index) => inTurn(async () => {
      if (survivor !== void 0 && survivor < index) return;
      if (!chosen.has(fault2) || performance.now() > deadline) return void untried++;
      const reaching = await (0, import_cli_output_shared.cached)(reach, fault2.path, () => input.graph.reaching(fault2.path, input.testFiles));
      const { status } = await faultRuns.withNewTests(fault2, await choicesFor(fault2, reaching, input), true);
      if (status === "survived") survivor = Math.min(index, survivor ?? index);
    }));
    await (0, import_cli_output_shared.allOrThrow)(tries);
    const fault = faults[survivor ?? -1];
    if (!fault) return [];
    const message = [`no test fails if you ${fault.edit.description} on this line`, ...diffOf(fault)].join("\n");
    return [(0, import_cli_output_shared.warningFinding)("unpinned", message, { fix: FIX5, path: fault.path, line: lineOf(fault) })];
  };
  const findings = await (0, import_cli_output_shared.allOrThrow)(lines.map(tryLine));
  return { findings: findings.flat(), untried };
}
async function choicesFor(fault, reaching, { change, changedTests, testFiles }) {
  if (reaching.length === 0) return [void 0];
  const parsed = await (0, import_syntax_tokens_shared.parseFile)(fault.path, fault.text);
  const name = parsed && definitionAt(definitionsOf(parsed), fault.edit.from)?.name;
  const naming = [];
  for (const file of reaching) if (name && (await change.after.sources.project.text(file)).includes(name)) naming.push(file);
  const changed = reaching.filter((file) => changedTests.includes(file)).slice(0, NEAREST_FILES);
  const near = naming.filter((file) => !changed.includes(file)).slice(0, NEAREST_FILES);
  const rest = reaching.filter((file) => !changed.includes(file) && !near.includes(file));
  return [changed, near, rest.length > testFiles.length / 2 ? void 0 : rest];
}
var FIX6 = "Add a test that fails on the old code and passes on the new.";
async function findUnproved({ change, code, pairing, proved, onOldCode }) {
  const isRequired = change.after.suite.require.includes("proof");
  const files = code.map(({ path: path12 }) => path12).filter((path12) => isRequired || !(0, import_suite_suspicious_test_aware_shared.isAuxiliary)(path12));
  const added = onOldCode?.cases.length ? pairing.added.filter(({ status }) => status === "passed") : [];
  if (files.length === 0 || proved.length > 0) return [];
  if (!added[0]) {
    const message = `no test shows what the change of ${(0, import_cli_output_shared.formatList)(files, 3)} does, and this suite requires one`;
    return isRequired ? [(0, import_cli_output_shared.errorFinding)("unproved", message, { fix: FIX6, path: files[0] })] : [];
  }
  const cases = added.map(({ name }) => name);
  const headline = `${(0, import_cli_output_shared.plural)(cases.length, "new test passes", "new tests pass")} on the old code too, so nothing shows what the change does`;
  const details = { fix: FIX6, ...await (0, import_suite_test_sources_shared.placeOfCase)(added[0], change.after.sources), cases };
  return [(isRequired ? import_cli_output_shared.errorFinding : import_cli_output_shared.warningFinding)("unproved", [headline, ...(0, import_cli_output_shared.truncateList)(cases)].join("\n"), details)];
}
var LEAVES_TEST = / (return|xfail|[sS]kip\w*) /;
async function isFoldedIn(one, input) {
  const { before, after } = input.change;
  const test = await before.sources.locate(one);
  if (!test || test.isPattern || /\]$/.test(one.name)) return false;
  const [statements = []] = await before.sources.blocksOf(test);
  if (statements.length === 0) return false;
  let isAltered = false;
  for (const file of input.changedTests) {
    for (const other of await after.sources.declarationsIn(file)) {
      const body = ` ${(await after.sources.bodyOf(other)).join(" ")} `;
      const at = body.lastIndexOf(` ${statements.join(" ")} `);
      if (at < 0) continue;
      const isRun = (await after.sources.blocksOf(other)).some((block) => holdsAll(block, statements));
      if (isRun && !LEAVES_TEST.test(body.slice(0, at + 1)) && await passes(other, input)) return true;
      isAltered = true;
    }
  }
  if (isAltered) return false;
  const values = (await before.sources.bodyOf(test)).filter((word) => /^["\d]/.test(word));
  const added = await addedWords(input);
  return values.length > 0 && values.every((value) => added.has(value));
}
var holdsAll = (block, statements) => block.some((_, at) => statements.every((statement, index) => block[at + index] === statement));
async function passes(test, { candidate, change }) {
  for (const one of candidate.cases) if (one.status === "passed" && await change.after.sources.locate(one) === test) return true;
  return false;
}
async function addedWords({ change, changedTests }) {
  const [old, now] = [change.before.sources.project, change.after.sources.project];
  const added = /* @__PURE__ */ new Set();
  for (const file of changedTests) {
    const lines = (await now.text(file)).split("\n");
    const text = (await (0, import_suite_suspicious_test_aware_shared.linesChanged)(old, now, file, file)).added.map((line) => lines[line - 1]).join("\n");
    const parsed = await (0, import_syntax_tokens_shared.parseFile)(file, text);
    for (const { text: word, kind } of parsed ? (0, import_syntax_tokens_shared.tokensOf)(parsed) : []) added.add(kind === "string" ? `"${(0, import_syntax_tokens_shared.stringValue)(word)}` : word);
  }
  return added;
}
var FIX7 = "Restore what the old test checked, or add a test that fails with this fault.";
var CONFIRMATIONS = 2;
async function findWeakened(input, faultRuns, search) {
  const { change, changedTests, testFiles, runs } = input;
  const files = [...new Set(search.edited.tests.map(({ file }) => file))].sort();
  const oldFiles = files.filter((file) => testFiles.includes(file) || !change.after.tree.has(file));
  const newFiles = testFiles.filter((file) => changedTests.includes(file) || files.includes(file));
  const inTurn = (0, import_runners_formats_output_shared.pLimit)(runs.executor.context.jobs);
  const tried = await (0, import_cli_output_shared.allOrThrow)(search.faults.map((fault) => inTurn(async () => {
    const near = await faultRuns.withNewTests(fault, [newFiles]);
    if (near.status === "unviable" || near.status === "killed" && search.gone.length === 0) return [];
    const { caughtBy } = await faultRuns.withOldTests(fault, oldFiles);
    if (caughtBy.length === 0) return [];
    const { status } = near.status === "killed" || near.ranAll ? near : await faultRuns.withNewTests(fault, [void 0]);
    return [{ fault, caughtBy, isLost: status === "survived" }];
  })));
  const findings = [];
  const [weakened, unsteady] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const lost = tried.flat().filter(({ isLost }) => isLost);
  for (const { fault, caughtBy } of lost) {
    if (caughtBy.some((one) => weakened.has((0, import_suite_test_sources_shared.keyOfCase)(one)))) continue;
    const catchers = await confirmCatchers(faultRuns, fault, oldFiles, caughtBy, unsteady);
    for (const one of catchers) weakened.add((0, import_suite_test_sources_shared.keyOfCase)(one));
    if (catchers[0]) findings.push(await findingFor2(fault, catchers[0], input));
  }
  const covered = new Set(tried.flat().flatMap(({ caughtBy }) => caughtBy.map(import_suite_test_sources_shared.keyOfCase)));
  for (const one of lost.flatMap(({ caughtBy }) => caughtBy)) covered.delete((0, import_suite_test_sources_shared.keyOfCase)(one));
  const excused = [];
  for (const one of findings.length > 0 ? [] : search.gone) if (covered.has((0, import_suite_test_sources_shared.keyOfCase)(one)) && (search.isWhole || await isFoldedIn(one, input))) excused.push(one);
  return { findings, excused };
}
async function confirmCatchers(faultRuns, fault, files, suspects, unsteady) {
  const steady = () => suspects.filter((one) => !unsteady.has((0, import_suite_test_sources_shared.keyOfCase)(one)));
  const expectAmong = (cases) => {
    const keys = new Set(cases.map(import_suite_test_sources_shared.keyOfCase));
    for (const key of suspects.map(import_suite_test_sources_shared.keyOfCase)) if (!keys.has(key)) unsteady.add(key);
  };
  for (let round = 0; round < CONFIRMATIONS && steady().length > 0; round++) {
    expectAmong(await faultRuns.passingOldTests(files));
    expectAmong((await faultRuns.withOldTests(fault, files, true)).caughtBy);
  }
  return steady();
}
async function findingFor2(fault, catcher, { change, pairing }) {
  const { before, after } = change;
  const partner = [...pairing.partners].find(([old]) => (0, import_suite_test_sources_shared.keyOfCase)(old) === (0, import_suite_test_sources_shared.keyOfCase)(catcher))?.[1];
  const edit = partner && await (0, import_suite_test_sources_shared.editOfTest)([catcher, before.sources], [partner, after.sources]);
  const message = [`the old test "${catcher.name}" caught a fault that no test catches now`, `${fault.path}:${lineOf(fault)}: ${fault.edit.description}`, ...diffOf(fault)].join("\n");
  const place = edit?.place ?? await (0, import_suite_test_sources_shared.placeOfCase)(catcher, before.sources);
  return (0, import_cli_output_shared.errorFinding)("test-weakened", message, { fix: FIX7, ...place, cases: [catcher.name] });
}
async function judgeStrength(input, disarmed, gone) {
  const started = performance.now();
  const faultRuns = new FaultRuns(input);
  const [comparing, trying] = [findUntestedChanges(input), tryFaults(input, faultRuns, gone)];
  await (0, import_cli_output_shared.allOrThrow)([comparing, trying]);
  const [compared, faults] = [await comparing, await trying];
  const { before, after, side } = input.change;
  const isForeignSource = (file) => !side.has(file) && !(0, import_syntax_languages_shared.grammarFor)(file) && FOREIGN_SOURCE.test(file);
  const foreign = before.tree.changesTo(after.tree).find(({ path: path12 }) => isForeignSource(path12))?.path;
  const unapplied = [...foreign ? [`faults and the search for code that fits the tests: Gavel does not read the language of ${foreign}`] : [], ...faults.unapplied.map((why) => `test-weakened: ${why}`), ...disarmed.isApplied ? [] : ["disarmed: Gavel could not add an assertion to these tests and run it"], ...compared.unapplied.map((why) => `untested-change: ${why}`)];
  const isDisarmed = disarmed.findings.length > 0;
  return { findings: [...faults.weakened, ...disarmed.findings, ...await findSuspicious(input), ...await findUnproved(input), ...compared.findings, ...isDisarmed ? [] : faults.unpinned], facts: { mutants: { ...faultRuns.counts, untried: faults.untried }, behaviour: compared.behaviour, unapplied }, excused: faults.excused, log: faultRuns.log, durationMs: performance.now() - started };
}
var FOREIGN_SOURCE = /\.(c|cc|cpp|h|cs|java|kt|scala|rb|php|swift|sh|ex|vue|svelte|lua|pl)$/;
async function tryFaults(input, faultRuns, gone) {
  const { suite, claimedScopes = [] } = input.change.after;
  const budget = suite.mutants;
  const unclaimed = input.code.filter(({ path: path12 }) => !claimedScopes.some((scope) => scope.matches(path12)));
  const lines = await faultsOnChangedLines(unclaimed);
  const edited = await editedTests(input, gone);
  const reached = edited.tests.length > 0 ? await reachedFaults(input, edited) : { faults: [], isWhole: true };
  const faults = reached.faults.slice(0, Math.max(Math.ceil(2 * budget / 3), budget - lines.flat().length));
  const isWhole = reached.isWhole && faults.length === reached.faults.length;
  const { findings: weakened, excused } = await findWeakened(input, faultRuns, { edited, faults, isWhole, gone });
  const unpinned = await findUnpinned(input, faultRuns, lines, budget - faults.length);
  return { weakened, excused, unpinned: unpinned.findings, untried: reached.faults.length - faults.length + unpinned.untried, unapplied: edited.tests.length > 0 && reached.faults.length === 0 ? ["the edited tests name no code that Gavel can break"] : [] };
}
async function judgeSuite(runs, id, before, after) {
  const { context, isolation } = runs.executor;
  const cache = new CaseCache(context.env, isolation.sandbox);
  const rows = [];
  const record = (check_name, run, findings2, more = {}) => {
    const owned = findings2.map((finding) => ({ ...finding, suite: id }));
    rows.push({ phase: "after", check_name, ...run && (0, import_suite_test_sources_shared.evidenceOf)(run), passed: !findings2.some(import_cli_output_shared.isError), findings: owned, ...more });
  };
  const runProtected = async (alone) => {
    const run = await runs.onOther(before, { alone }, alone);
    record(`suite:${id}`, run, [], { phase: "baseline", passed: (0, import_suite_test_sources_shared.failuresOf)(run).length === 0 });
    await cache.write(before, run);
    return run;
  };
  const runProtectedAlone = (0, import_cli_output_shared.once)(() => runProtected(true));
  const starting = runs.onCandidate(after);
  const describing = describeChange(runs, before, after);
  const listing = describing.then(async () => await cache.read(before) ?? (await runProtected(false)).cases);
  const oldRunning = listing.then(async (cases) => runOldTests(runs, await describing, cases));
  const proving = describing.then((change2) => runNewTests(runs, change2, starting));
  const probe = async (cases) => {
    const survey = await surveyChange(runs, await describing, cases);
    return { survey, disarmed: await findDisarmed(survey) };
  };
  const probing = listing.then(async (cases) => {
    if (cases.length > 0 && cases.every(({ file }) => file === void 0)) return probe([]);
    const run = await starting;
    return (0, import_suite_test_sources_shared.hasPassedNothing)(run) || (0, import_suite_test_sources_shared.failuresOf)(run).length > 0 ? void 0 : probe(run.cases);
  });
  await (0, import_cli_output_shared.allOrThrow)([starting, oldRunning, proving, probing]);
  const [change, listed, oldTests] = [await describing, await listing, await oldRunning];
  const candidate = await (0, import_suite_test_sources_shared.confirmFailures)(runs, after, await starting);
  await cache.write(after, candidate.run);
  const pairWith = (cases) => (0, import_suite_test_sources_shared.pairCases)({ cases, sources: change.before.sources }, { cases: candidate.run.cases, sources: change.after.sources }, change.renames.names);
  const needsExcuse = candidate.lasting.length > 0 && !candidate.run.stoppedEarly || (0, import_suite_test_sources_shared.hasPassedNothing)(candidate.run);
  const excuse = needsExcuse ? await asOnCandidate(await runProtectedAlone(), pairWith, change) : void 0;
  const { findings, errors } = await (0, import_suite_test_sources_shared.suiteFindings)(after, candidate, change.after.sources, excuse);
  const expected = listed.length > 0 ? listed : oldTests?.run.cases ?? [];
  const pairing = await pairWith(expected);
  const brokeDown = (0, import_suite_test_sources_shared.hasPassedNothing)(candidate.run) || errors.some(({ kind }) => kind === "run");
  const view = { expected, pairing, failures: candidate.lasting };
  const old = oldTests && !brokeDown ? await changedExpectations(runs, change, oldTests, view) : void 0;
  const isExplained = (one) => old?.named.has(one) || errors.some((failure) => (0, import_suite_test_sources_shared.isInPart)(one, failure));
  const suspects = brokeDown ? [] : missingCases(pairing).filter((one) => !isExplained(one));
  const missing = await confirmMissing(suspects, pairing, change, runProtectedAlone);
  const proof = brokeDown ? { proved: [] } : await provedCases(runs, change, await proving, candidate.run.cases, pairing);
  const results = { candidate: candidate.run, pairing, proved: proof.proved, onOldCode: proof.run, isNoticed: Boolean(old?.findings.length) };
  const deleted = missing.filter((one) => !pairing.partners.has(one));
  const probed = brokeDown || errors.length > 0 ? void 0 : await probing ?? await probe(candidate.run.cases);
  const strength = probed && await judgeStrength({ ...probed.survey, ...results }, probed.disarmed, deleted);
  const unexcused = missing.filter((one) => !strength?.excused.includes(one));
  const notRun = (why) => ({ output_snippet: `not run: ${brokeDown ? "the suite broke down" : why}` });
  const facts = factsOf(id, candidate, pairing, proof.proved, change);
  for (const { name } of strength?.excused ?? []) facts.replaced.push({ old: name, new: "other tests that catch its faults" });
  record(`suite:${id}`, candidate.run, findings, { suite: { ...facts, ...strength?.facts ?? import_cli_output_shared.NO_STRENGTH_FACTS } });
  record(`old-tests:${id}`, old?.run, old?.findings ?? [], old ? {} : notRun("no old test is changed"));
  record(`cases:${id}`, void 0, await missingFindings(unexcused, pairing, change), { tree: after.tree.id });
  record(`proof:${id}`, proof.run, [], { phase: "proof", ...!proof.run && notRun("code and tests do not both change") });
  record(`strength:${id}`, void 0, strength?.findings ?? [], { tree: after.tree.id, ...strength ? { output_snippet: strength.log.join("\n"), duration_ms: strength.durationMs } : notRun("the suite fails") });
  return { change, rows };
}
async function asOnCandidate(run, pairWith, { before }) {
  const { partners, replaced, added } = await pairWith(run.cases);
  const own = (0, import_suite_test_sources_shared.failuresOf)(run);
  const failures = own.map(({ key, case: old }) => {
    const partner = old && !replaced.includes(old) && partners.get(old);
    return { key: partner ? (0, import_suite_test_sources_shared.keyOfCase)(partner) : key };
  });
  const parts = own.filter(({ kind }) => kind === "part");
  for (const one of added) {
    const neverRan = one.status === "failed" && parts.some((part) => (0, import_suite_test_sources_shared.isInPart)(one, part));
    if (neverRan && await before.sources.locate(one)) failures.push({ key: (0, import_suite_test_sources_shared.keyOfCase)(one) });
  }
  return { run, failures };
}
async function confirmMissing(suspects, { partners }, { before, after }, runProtected) {
  const missing = [];
  let fresh;
  for (const one of suspects) {
    const test = partners.has(one) ? void 0 : await before.sources.locate(one);
    const isDeleted = test && !(await after.sources.declarationsIn(test.file)).some(({ title }) => title === test.title);
    if (!isDeleted && !fresh) {
      const { cases } = await runProtected();
      fresh = new Set((cases.length > 0 ? cases : suspects).filter(({ status }) => status !== "skipped").map(import_suite_test_sources_shared.keyOfCase));
    }
    if (isDeleted || fresh?.has((0, import_suite_test_sources_shared.keyOfCase)(one))) missing.push(one);
  }
  return missing;
}
function factsOf(id, { run }, pairing, proved, { renames }) {
  const { partners, added, replaced } = pairing;
  const moved = [...partners].filter(([old, now]) => (0, import_suite_test_sources_shared.keyOfCase)(old) !== (0, import_suite_test_sources_shared.keyOfCase)(now));
  return { id, cases: run.cases.length, proved: proved.map(({ name }) => name), added: added.map(({ name }) => name), replaced: replaced.map((old) => ({ old: old.name, new: partners.get(old)?.name ?? "" })), moved: moved.length - replaced.length, renames: [...renames.names, ...renames.files].map(([from, to]) => ({ old: from, new: to })) };
}
var SHARED = /(^|\/)(conftest\.py|go\.(mod|sum|work)|[^/]*[.-]lock(\.\w+|b)?|pnpm-workspace\.yaml)$/;
async function isUntouched(runs, before, after) {
  const { inputs, dir, tests } = after.suite;
  const definition = ({ suite, settings: { setup: setup2, build: build2, env, services: services2, network } }) => (0, import_cli_output_shared.canonicalJson)(JSON.parse(JSON.stringify([suite, setup2, build2, env, services2, network])));
  if (!inputs || definition(before) !== definition(after)) return false;
  const open = async ({ tree, suite }) => {
    const project = runs.projectOf(tree);
    return { project, suite, command: await (0, import_runners_suite_command_shared.suiteCommand)(project, suite) };
  };
  const { named } = await findTestSide([await open(before), await open(after)], []);
  const { setup, build, services = {} } = after.settings;
  const commands = [after.suite.run, setup?.run, build, ...Object.values(services).flatMap(({ run, ready }) => [run, ready])];
  const words = new Set(commands.join(" ").match(/[\w./@+-]+/g));
  const isAbove = (file) => !file.includes("/") || `${dir}/`.startsWith(`${import_node_path10.default.posix.dirname(file)}/`);
  const isOwn = (file) => file.startsWith(`${dir}/`) || named.has(file) || [file, `./${file}`, import_node_path10.default.posix.relative(dir, file)].some((spelling) => words.has(spelling)) || isAbove(file) && ((0, import_suite_strength_import_graph_shared.isManifest)(file) || SHARED.test(file)) || [inputs, tests, setup?.inputs].some((globs) => globs?.matches(file));
  return !before.tree.changesTo(after.tree).some((change) => isOwn(change.path));
}
function notRunRows(id, { tree }, why) {
  return (0, import_cli_output_shared.suiteRowKeys)([id]).filter(({ check_name }) => check_name !== "tests").map((key) => ({ ...key, tree: tree.id, passed: true, output_snippet: `not run: ${why}` }));
}
function skippedRows(id, target) {
  return notRunRows(id, target, "the change touches none of the suite's inputs").map((row) => row.check_name === `suite:${id}` ? { ...row, suite: { ...import_cli_output_shared.NO_SUITE_FACTS, id, skipped: true } } : row);
}
async function unreachedTests(change) {
  const { before, after, side } = change;
  const changed = before.tree.changesTo(after.tree).map(({ path: file }) => file);
  const old = await import_suite_strength_import_graph_shared.ChangeReach.open(before.sources.project, changed);
  const now = await import_suite_strength_import_graph_shared.ChangeReach.open(after.sources.project, changed);
  const tests = [.../* @__PURE__ */ new Set([...await testFilesIn(change, before), ...await testFilesIn(change, after)])];
  const helpers = after.tree.under("").filter((file) => side.has(file) && isLoadedFirst(file, change));
  const isHelperChanged = changed.some((file) => side.has(file) && !tests.includes(file));
  if (change.isRedefined || now.isOpenEnded || isHelperChanged || await now.reaches(helpers)) return [];
  if (tests.length === 0) return now.isOnlyProse ? "all" : [];
  const loaded = new Set(await now.loadedBy(tests));
  if (changed.some((file) => !(0, import_suite_strength_import_graph_shared.isInert)(file) && after.tree.has(file) && !side.has(file) && !loaded.has(file))) return [];
  const reached = [];
  for (const test of tests) if (await now.reaches([test]) || await old.reaches([test])) reached.push(test);
  if (reached.length === 0 && (now.isOnlyProse || runsOnlyTestFiles(after))) return "all";
  const needed = /* @__PURE__ */ new Set([...reached, ...neededToRun(after, tests, reached)]);
  return tests.filter((test) => !needed.has(test));
}
async function testFilesIn({ side }, { tree, command, sources }) {
  const isTest = (file) => side.has(file) && command.calls.some(({ runner }) => runner.tests.test(file) && !runner.settings?.test(file));
  const files = tree.under(command.dir === "." ? "" : `${command.dir}/`).filter(isTest);
  const shared = await Promise.all(files.map((file) => isShared(file, sources.project)));
  const words = new Set((await Promise.all(files.map((file) => importedNames(file, sources)))).flat());
  return files.filter((file, index) => !shared[index] && !words.has(import_node_path11.default.posix.parse(file).name));
}
async function importedNames(file, { project }) {
  const lines = (await project.text(file)).match(/^.*\b(import|require|from)\b.*$/gm) ?? [];
  const own = import_node_path11.default.posix.parse(file).name;
  return lines.flatMap((line) => file.endsWith(".py") ? line.match(/\w+/g) ?? [] : line.match(/(?<=["'])\.[^"']+/g) ?? []).map((name) => import_node_path11.default.posix.basename(name).replace(/\.[cm]?[jt]sx?$/, "")).filter((name) => name !== own);
}
function isLoadedFirst(file, { side, after }) {
  const words = after.command.calls.flatMap((call) => call.words.filter(({ value }, at, all) => isFlagValue(value, all[at - 1]?.value)));
  const name = import_node_path11.default.posix.parse(file).name;
  return /\.[cm]?[jt]sx?$/.test(file) && [side.settings, ...words.map(({ value }) => value)].some((text) => text.includes(`/${name}`));
}
var isFlagValue = (word, previous = "") => /^--[\w-]+=/.test(word) || /^(-r|--(require|import|file))$/.test(previous);
var runsOnlyTestFiles = ({ command, settings }) => settings.build === void 0 && command.others.length === 0 && command.calls.every(({ runner, words }) => /^(javascript|python)$/.test(runner.language) && !words.some(({ value }) => value.startsWith("--doctest")));
function neededToRun({ tree, command, sources }, tests, reached) {
  const present = tests.filter((test) => tree.has(test));
  const groups = command.calls.flatMap((call) => [present.filter((test) => call.runner.tests.test(test) && (call.folder === "." || test.startsWith(`${call.folder}/`))), ...(0, import_runners_suite_command_shared.targetsOf)(sources.project, call).map(({ files }) => files.filter((file) => present.includes(file)))]);
  const spares = groups.flatMap((group) => group.some((test) => reached.includes(test)) ? [] : group.slice(0, 1));
  const folders = new Set([...reached, ...spares].filter((test) => test.endsWith(".go")).map((test) => import_node_path11.default.posix.dirname(test)));
  return [...spares, ...present.filter((test) => folders.has(import_node_path11.default.posix.dirname(test)) && test.endsWith(".go"))];
}
async function judgeReached(runs, id, before, after) {
  const change = await describeChange(runs, before, after);
  const unreached = await unreachedTests(change);
  if (unreached === "all") return { change, rows: notRunRows(id, after, "the change reaches no test") };
  const narrowed = async (target) => ({ ...await runs.without(target, unreached), suite: { ...target.suite, mutants: 0 } });
  return judgeSuite(runs, id, await narrowed(before), await narrowed(after));
}
async function warmingFor(project, { tree, settings, suite }) {
  const command = await (0, import_cli_output_shared.valueOrError)(() => (0, import_runners_suite_command_shared.compileCommand)(project, suite));
  if (!command || command instanceof Error) return void 0;
  const run = [settings.build && `(${settings.build}
)`, (0, import_process_shell_shared.inFolder)(suite.dir, command.text)].filter(Boolean).join("\n");
  const outputs = new import_gate_gate_shared.Globs(command.caches.filter((folder) => !(0, import_gate_gate_shared.globFault)(folder)));
  return { tree, settings, run, outputs, timeout: suite.timeout };
}
async function warmSuite(executor, id, target) {
  const runs = new import_suite_test_sources_shared.SuiteRuns(executor);
  const run = await runs.onCandidate({ ...target, warming: await warmingFor(runs.projectOf(target.tree), target) });
  await new CaseCache(executor.context.env, executor.isolation.sandbox).write(target, run);
  executor.ledger.record({ phase: "baseline", check_name: `suite:${id}`, ...(0, import_suite_test_sources_shared.evidenceOf)(run), passed: run.exitCode === 0 });
}
var BOTS = String.raw`(copilot-swe-agent|claude|chatgpt-codex-connector|cursor|google-labs-jules|devin-ai-integration)\[bot\]`;
var LOGIN = new RegExp(`^(copilot|copilot-swe-agent|${BOTS})$`, "i");
var BRANCH = /^(copilot|claude|codex|cursor|devin)\//i;
var ADDRESS = new RegExp(String.raw`<(noreply@(anthropic|openai)\.com|cursoragent@cursor\.com|(\d+\+)?(copilot|${BOTS})@users\.noreply\.github\.com)>`, "i");
async function findAgentMark(store, change) {
  const { base, head, author = "", branch = "", authoredHead = head } = change;
  if (change.agent) return `${change.agent} is making it`;
  if (LOGIN.test(author)) return `its author is ${author}`;
  if (BRANCH.test(branch)) return `its branch is ${branch}`;
  await change.fetchAuthored?.();
  const format = "--format=%h%n<%ae>%n<%ce>%n%B";
  const commits = (await store.git(["log", "-z", "--no-show-signature", format, head, authoredHead, `^${base}`])).split("\0");
  for (const commit of commits) {
    const [id, author2 = "", committer = "", ...message] = commit.split("\n");
    const trailers = message.filter((line) => /^\s*[\w-]+-by:/i.test(line));
    const address = ADDRESS.exec([author2, committer, ...trailers].join("\n"))?.[0];
    if (address) return `commit ${id} is signed by ${address}`;
    if (message.some((line) => /^\W*Generated with \[?Claude Code/.test(line))) return `commit ${id} says that Claude Code made it`;
  }
  return void 0;
}
var needsApproval = ({ code }) => import_cli_output_shared.NEEDS_TESTS_APPROVAL.includes(code);
async function judgeBySuites(executor, request) {
  const { change, after, policy } = request;
  const { store, ledger } = executor;
  const runs = new import_suite_test_sources_shared.SuiteRuns(executor);
  const judgements = /* @__PURE__ */ new Map();
  const judge2 = (tree) => (0, import_cli_output_shared.cached)(judgements, tree.id, () => judgeAll(runs, { ...request, after: { ...after, tree } }));
  const results = await judge2(after.tree);
  executor.context.signal.throwIfAborted();
  const rows = results.flatMap((result) => result instanceof import_cli_output_shared.GavelError ? [{ phase: "after", check_name: "stopped", passed: false, findings: result.findings }] : result.rows);
  const digest = await testsDigest(results);
  const awaiting = rows.flatMap(({ findings = [] }) => findings.filter(needsApproval));
  const { isExempt, note } = await exemption(executor, request, awaiting);
  const digestAt = async (head) => testsDigest(await judge2(await (0, import_gate_gate_shared.mergedTree)(store, change.base, head)));
  const asks = digest !== null && !awaiting.every(isExempt);
  const answer = asks ? await change.approver({ kind: "tests", digest, policy, digestAt }) : void 0;
  const settle = (finding) => {
    if (!needsApproval(finding)) return finding;
    if (isExempt(finding)) return { ...(0, import_cli_output_shared.asWarning)(finding), fix: `Check that this is meant. It does not block, since ${change.author} is exempt.` };
    if (answer?.granted) return { ...(0, import_cli_output_shared.asWarning)(finding), fix: `Approved by ${answer.by}.` };
    return { ...finding, fix: [finding.fix, note, answer?.how].filter(Boolean).join("\n") };
  };
  for (const row of rows) {
    const findings = row.findings?.map(settle) ?? [];
    const passed = findings.length > 0 ? !findings.some(import_cli_output_shared.isError) : row.passed;
    ledger.record({ ...row, task_id: change.name, findings, passed });
  }
  const approval = digest !== null && answer?.granted ? { kind: "tests", digest, by: answer.by } : void 0;
  ledger.record({ phase: "after", check_name: "tests", task_id: change.name, tree: after.tree.id, passed: true, tests: { digest, approval } });
}
function judgeAll(runs, request) {
  const { before, after, claimedScopes } = request;
  const judge2 = runs.executor.context.onlyReached ? judgeReached : judgeSuite;
  const judgeOne = async ([id, suite]) => {
    const old = before.settings.suites[id];
    const was = (0, import_suite_test_sources_shared.suiteTarget)(old ? before : { ...after, tree: before.tree }, old ?? suite);
    const is = (0, import_suite_test_sources_shared.suiteTarget)(after, suite);
    const result = await (0, import_cli_output_shared.valueOrError)(async () => {
      if (old && await isUntouched(runs, was, is)) return { rows: skippedRows(id, is) };
      const warming = await warmingFor(runs.projectOf(was.tree), was);
      return judge2(runs, id, { ...was, warming }, { ...is, warming, claimedScopes });
    });
    return result instanceof import_cli_output_shared.GavelError ? new import_cli_output_shared.GavelError(result.findings.map((finding) => ({ ...finding, suite: id }))) : result;
  };
  return (0, import_cli_output_shared.allOrThrow)(Object.entries(after.settings.suites).map(judgeOne));
}
async function testsDigest(results) {
  const judged = results.filter((result) => !(result instanceof import_cli_output_shared.GavelError));
  const findings = judged.flatMap(({ rows }) => rows.flatMap(({ findings: findings2 = [] }) => findings2.filter(needsApproval)));
  if (findings.length === 0) return null;
  const facts = findings.flatMap(({ suite, code, cases = [] }) => cases.map((name) => (0, import_cli_output_shared.canonicalJson)([suite, code, name])));
  return (0, import_cli_output_shared.digestOf)({ tests: await (0, import_cli_output_shared.allOrThrow)(judged.flatMap(({ change }) => change ? [digestOfTestSide(change)] : [])), findings: facts.sort() });
}
async function exemption({ store }, { change, after }, awaiting) {
  const rules = after.settings.exempt.filter(({ authors }) => (0, import_gate_gate_shared.isAmong)(change.author, authors));
  const isExempt = ({ path: path12 = "" }) => rules.some(({ paths }) => paths.matches(path12));
  const mark = awaiting.some(isExempt) ? await findAgentMark(store, change) : void 0;
  if (mark === void 0) return { isExempt };
  return { isExempt: () => false, note: `${change.author} is not exempt here, since the change looks like an agent's: ${mark}.` };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  judgeBySuites,
  warmSuite
});
