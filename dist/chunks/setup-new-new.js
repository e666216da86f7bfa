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
  newCheckpoint: () => newCheckpoint
});
module.exports = __toCommonJS(stdin_exports);
var import_setup_undo_shared = require("./setup-undo.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_setup_next_steps_shared = require("./setup-next-steps.shared.js");
var import_setup_project_law_shared = require("./setup-project-law.shared.js");
var import_project_write_files_shared = require("./project-write-files.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_project_package_json_shared = require("./project-package-json.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_path6 = __toESM(require("node:path"));
var WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|\$\((?:[^()]|\([^()]*\))*\)|\\.|[^\s;&|()<>'"`\\])+/;
var TOKEN = new RegExp(`(?<blank>[ \\t\\r]+|\\\\\\n|#[^\\n]*)|(?<redirect>\\d*[<>][<>&|]?)|(?<operator>[;&|()\\n])|${WORD.source}`, "gsy");
function simpleCommands(text) {
  const commands = [[]];
  let redirected = false;
  let end = 0;
  for (const { 0: token, index: start, groups = {} } of text.matchAll(TOKEN)) {
    end = start + token.length;
    if (groups.blank) continue;
    if (groups.operator) commands.push([]);
    else if (!groups.redirect && !redirected) commands.at(-1)?.push({ value: unquoted(token), start, end });
    redirected = groups.redirect !== void 0;
  }
  return end === text.length ? commands.filter((words) => words.length > 0) : void 0;
}
function spliced(text, splices) {
  return splices.toSorted((a, b) => b.start - a.start).reduce((edited, splice) => edited.slice(0, splice.start) + splice.text + edited.slice(splice.end), text);
}
var after = ({ end }, text) => ({ start: end, end, text });
function unquoted(word) {
  return word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, (_, single, double, escaped) => single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? "");
}
var FOLDER_FLAG = /^(--prefix|--dir|--cwd|-C)$/;
var SELECTING_FLAG = /^(-w|--workspace|--filter|-F|workspace)$/;
var ALL_FLAG = /^(-ws|--workspaces|-r|--recursive|workspaces)$/;
async function scriptCallOf(project, words, cwd) {
  const at = words.findIndex(({ value }) => /^(npm|pnpm|yarn)$/.test((0, import_runners_adapters_node_test_shared.programOf)(value)));
  const manager = words[at];
  if (!manager) return void 0;
  const { name, folder, selected, all, args } = parse((0, import_runners_adapters_node_test_shared.programOf)(manager.value), words.slice(at + 1));
  if (!name) return void 0;
  const here = import_node_path3.default.posix.join(cwd, folder);
  const acrossPackages = all || selected.length > 0;
  const packages = acrossPackages ? (await (0, import_project_package_json_shared.readManifests)(project)).filter((one) => one.folder !== here) : [];
  const chosen = packages.filter((one) => selected.includes(one.name) || selected.includes(one.folder));
  const manifests = acrossPackages ? chosen.length > 0 ? chosen : packages : [await (0, import_project_package_json_shared.readManifest)(project, here)];
  const scripts = manifests.flatMap(({ folder: folder2, scripts: scripts2, ...manifest }) => {
    if (!Object.hasOwn(scripts2, name)) return [];
    const variables = { npm_lifecycle_event: name, npm_package_name: manifest.name, npm_package_version: manifest.version };
    return [{ folder: folder2, name, pre: scripts2[`pre${name}`], body: scripts2[name], post: scripts2[`post${name}`], variables }];
  });
  return scripts.length > 0 ? { manager, args, acrossPackages, scripts } : void 0;
}
function parse(manager, words) {
  const call = { name: "", folder: ".", selected: [], all: false, args: [] };
  const rest = [...words];
  while (rest.length > 0 && rest[0]?.value !== "--" && (manager === "npm" || !call.name)) {
    const word = rest.shift();
    const [flag = "", joined] = word.value.split("=");
    const value = () => import_node_path3.default.posix.normalize(joined ?? rest.shift()?.value ?? ".");
    if (FOLDER_FLAG.test(flag)) call.folder = value();
    else if (SELECTING_FLAG.test(flag) && !(manager === "pnpm" && flag === "-w")) call.selected.push(value());
    else if (ALL_FLAG.test(flag)) call.all = true;
    else if (flag.startsWith("-")) continue;
    else if (call.name) call.args.push(word);
    else if (!/^run(-script)?$/.test(flag)) call.name = /^(t|tst)$/.test(flag) ? "test" : word.value;
  }
  return { ...call, args: [...call.args, ...rest.slice(rest[0]?.value === "--" ? 1 : 0)] };
}
var LAUNCHERS = /^(npx|npm|pnpm|yarn|corepack|node|tsx|nyc|c8|cross-env|dotenv|env|exec|time|timeout|xvfb-run|python[\d.]*|py|uvx?|poetry|pipenv|pdm|coverage|cargo|go)$/;
var programAt = (words) => words.findIndex((word) => !/^\w+=/.test(word));
function placedCommands(command, cwd) {
  const commands = simpleCommands(command);
  if (!commands) throw (0, import_cli_output_shared.invalidError)(`a quote is left open in: ${command}`, "Give a command that a shell can read.");
  let folder = cwd;
  return commands.flatMap((words) => {
    if (words[0]?.value !== "cd") return [{ folder, words }];
    const target = words[1]?.value ?? ".";
    folder = import_node_path4.default.posix.isAbsolute(target) ? target : import_node_path4.default.posix.join(folder, target);
    return [];
  });
}
function innerCommandOf(words) {
  const shell = words.findIndex(({ value }) => /^(ba|da|z)?sh$/.test((0, import_runners_adapters_node_test_shared.programOf)(value)));
  const flag = words.findIndex(({ value }, index) => index > shell && /^-[a-z]*c$/.test(value));
  return shell < 0 || flag < 0 ? void 0 : words[flag + 1];
}
var MOST_NESTED_SCRIPTS = 8;
async function rewriteCommand(project, command, cwd, rewrites) {
  const rewriter = new Rewriter(project, rewrites);
  const text = await rewriter.rewrite(command, cwd, 0);
  return { text, calls: rewriter.calls, others: rewriter.others, scripts: rewriter.scripts };
}
var Rewriter = class {
  calls = [];
  others = [];
  scripts = [];
  #project;
  #rewrites;
  constructor(project, rewrites) {
    this.#project = project;
    this.#rewrites = rewrites;
  }
  async rewrite(command, cwd, depth) {
    if (depth > MOST_NESTED_SCRIPTS) throw (0, import_cli_output_shared.invalidError)("the package's scripts call each other without end", "Mend them.");
    const edits = [];
    for (const { folder, words } of placedCommands(command, cwd)) {
      const inner = innerCommandOf(words);
      const call = await scriptCallOf(this.#project, words, folder);
      if (inner) edits.push(...await this.#inner(inner, folder, depth));
      else if (call) edits.push(...await this.#script(command, { folder, words }, call, depth));
      else if (words[0]?.value === "source") edits.push({ ...words[0], text: "." });
      else edits.push(...await this.#direct({ folder, words }));
    }
    return spliced(command, edits);
  }
  async #inner(word, folder, depth) {
    const text = await this.rewrite(word.value, folder, depth + 1);
    return text === word.value ? [] : [{ ...word, text: (0, import_cli_output_shared.shellQuote)(text) }];
  }
  async #direct(command) {
    const found = await runnerIn(this.#project, command);
    if (!found) {
      this.others.push(command);
      return this.#rewrites.other?.(command) ?? [];
    }
    const call = { ...command, ...found, serial: this.calls.length + 1 };
    this.calls.push(call);
    const values = command.words.map(({ value }) => value);
    const needsDashes = (0, import_runners_adapters_node_test_shared.programOf)(values[programAt(values)]) === "npm" && !values.includes("--");
    return [...this.#rewrites.runner(call), ...needsDashes ? [after(command.words[call.at - 1], " --")] : []];
  }
  async #script(command, { folder, words }, call, depth) {
    const writesOut = this.#rewrites.other !== void 0;
    const args = call.args.map(({ start, end }) => ` ${command.slice(start, end)}`).join("");
    const scripts = [];
    for (const script of call.scripts) {
      const rewrite = (text2) => this.rewrite(text2, script.folder, depth + 1);
      const before = script.body.trimEnd() + args;
      const count = this.calls.length;
      const pre = writesOut && script.pre ? await rewrite(script.pre) : script.pre;
      const text = await rewrite(before);
      const post = writesOut && script.post ? await rewrite(script.post) : void 0;
      const added = text.startsWith(before) ? text.slice(before.length) : void 0;
      if (this.calls.length > count) this.scripts.push(script);
      scripts.push({ ...script, pre, text, post, added, known: this.calls.length > count });
    }
    const last = words.at(-1);
    if (!writesOut) {
      if (!scripts.some(({ known }) => known)) return [];
      const added = scripts[0]?.added;
      if (added !== void 0 && scripts.every((script) => script.added === added) && !hidesOutput(call)) {
        const needsDashes = added && (0, import_runners_adapters_node_test_shared.programOf)(call.manager.value) === "npm" && !words.some(({ value }) => value === "--");
        return [after(last, `${needsDashes ? " --" : ""}${added}`)];
      }
    }
    const bodies = scripts.map((script) => scriptBody(script, folder, writesOut));
    const isYarn = writesOut && (0, import_runners_adapters_node_test_shared.programOf)(call.manager.value) === "yarn" && this.#project.tree.has(".yarnrc.yml");
    return [{ start: call.manager.start, end: last.end, text: `${isYarn ? "yarn exec " : ""}${runAll(bodies)}` }];
  }
};
async function runnerIn(project, { folder, words }) {
  const values = words.map(({ value }) => value);
  const first = programAt(values);
  const launcher = (0, import_runners_adapters_node_test_shared.programOf)(values[first]);
  const reach = LAUNCHERS.test(launcher) ? values.length : first + 1;
  for (const runner of import_runners_registry_shared.RUNNERS) {
    const at2 = values.findIndex((_, index) => index >= first && index < reach && runner.isAt(values, index));
    if (at2 >= 0) return { runner, at: at2 };
  }
  const at = launcher.startsWith("python") ? values.findIndex((value) => value.endsWith(".py")) : -1;
  const source = at < 0 ? "" : await project.text(import_node_path2.default.posix.join(folder, values[at]));
  return source.includes("unittest.main(") ? { runner: import_runners_registry_shared.unittest, at } : void 0;
}
function flagEdits({ runner, words, at }, added, removed = []) {
  const edits = [];
  let last = words[at];
  let passedOn = false;
  for (let index = at + 1; index < words.length; index++) {
    const word = words[index];
    const start = words[index - 1].end;
    const takesValue = runner.dropsWithValue?.test(word.value);
    if (takesValue && !word.value.includes("=")) index++;
    if (takesValue || runner.drops?.test(word.value) || removed.includes(word)) edits.push({ start, end: (words[index] ?? word).end, text: "" });
    else if (word.value === "--" || word.value === "-args") passedOn = true;
    else if (!passedOn) last = word;
  }
  return [...edits, after(last, added.map((word) => ` ${word}`).join(""))];
}
function scriptBody(script, cwd, withVariables) {
  const { folder, pre, text, post, variables } = script;
  const exports2 = Object.entries(variables).map(([name, value]) => `${name}=${(0, import_cli_output_shared.shellQuote)(value)}`);
  return [...folder === cwd ? [] : [`cd ${(0, import_cli_output_shared.shellQuote)(import_node_path2.default.posix.relative(cwd, folder))} || exit`], 'PATH="$PWD/node_modules/.bin:$PATH"', ...withVariables ? [`export ${exports2.join(" ")}`] : [], ...pre ? [`(${pre}) || exit`] : [], post ? `(${text}) || exit; ${post}` : text].join("; ");
}
function runAll(bodies) {
  const each = `failed=0
${bodies.map((body) => `(${body}) || failed=1
`).join("")}exit $failed`;
  return `sh -c ${(0, import_cli_output_shared.shellQuote)(bodies.length === 1 ? bodies[0] : each)}`;
}
function hidesOutput({ manager, acrossPackages, scripts }) {
  return acrossPackages && scripts.length > 1 && (0, import_runners_adapters_node_test_shared.programOf)(manager.value) !== "npm";
}
async function adaptTestCommand(project, command) {
  const { text, calls } = await rewriteCommand(project, command, ".", { runner: namingEdits });
  const typed = typedIn(command, ".");
  if (typed.length === 0) throw (0, import_cli_output_shared.invalidError)("the test command is empty", 'Give one, as in --test "npm test".');
  return { text, runners: [...new Set(calls.map(({ runner }) => runner))], typed };
}
function verifierParts({ text, runners }, pathOf) {
  const uses = import_runners_registry_shared.RUNNERS.filter((runner) => runners.includes(runner)).map(({ verifier }) => verifier);
  const isPackage = (runner) => runner.language === "javascript" && runner !== import_runners_adapters_node_test_shared.nodeTest;
  const lines = ["#!/bin/sh", ...uses.flatMap(({ preamble }) => preamble?.(pathOf) ?? []), ...runners.some(isPackage) ? ['export PATH="$PWD/node_modules/.bin:$PATH"'] : [], text];
  return Object.assign({ "verify.sh": `${lines.join("\n")}
` }, ...uses.map(({ files }) => files));
}
function namingEdits(call) {
  const { runner, words, at, serial } = call;
  const edits = flagEdits(call, runner.verifier.flags(serial));
  const hidesRequest = runner === import_runners_adapters_node_test_shared.nodeTest && words.some(({ value }) => value.startsWith("NODE_OPTIONS="));
  return hidesRequest ? [...edits, after(words[at], " --test-reporter=tap")] : edits;
}
function typedIn(command, cwd) {
  return placedCommands(command, cwd).flatMap(({ folder, words }) => {
    const inner = innerCommandOf(words);
    return inner ? typedIn(inner.value, folder) : [{ folder, words: words.map(({ value }) => value) }];
  });
}
var UNFILLED_VERIFIER = `# yaml-language-server: $schema=../schemas/verify.schema.json
#
# Name a command, or a JavaScript or Python function, and list its cases:
#
# run: node src/cli.js
# cases:
#   - { name: greets, args: [Ada], stdout: Hello Ada }
#   - { name: wants a name, exit: 2, stderr: usage }
#
# call: src/greet.py#greet
# cases:
#   - { name: greets, args: [Ada], returns: Hello Ada }
#   - { name: wants a name, args: [""], throws: ValueError }
cases: []
`;
function contractFilesOf({ id, deliverable, artifacts, test }) {
  const schema = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object", required: ["checkpoint"], properties: { checkpoint: { const: id } } };
  const parts = { "spec.md": `# ${id}

${deliverable}

<!-- This is all that the maker is told. Add the input, the output and the rules. -->
`, "schema.json": `${JSON.stringify(schema, null, 2)}
`, "artifacts.md": `# What must exist

${artifacts.map((glob) => `- \`${glob.replace(/[`\r\n]/g, "?")}\`
`).join("")}`, ...test ? verifierParts(test, (part) => (0, import_cli_output_shared.contractPath)(id, part)) : { "verify.yml": UNFILLED_VERIFIER } };
  return Object.entries(parts).map(([part, content]) => ({ path: (0, import_cli_output_shared.contractPath)(id, part), content }));
}
function refuseMisplacedPaths({ root, cwd, tree }, scope, test) {
  const typed = test?.typed ?? [];
  const words = typed.flatMap(({ folder, words: words2 }) => [folder, ...words2.map((word) => word.replace(/^[\w-]+=/, ""))]);
  const absolute = [...scope, ...words].find((word) => `${word}/`.startsWith(`${root}/`));
  if (absolute !== void 0) {
    const fix = `Write it from the root of the repository: ${import_node_path5.default.relative(root, absolute) || "."}`;
    throw (0, import_cli_output_shared.invalidError)(`${absolute} is in this checkout, but Gavel judges a fresh copy`, fix);
  }
  const here = import_node_path5.default.relative(root, cwd).replaceAll(import_node_path5.default.sep, "/");
  if (here === "") return;
  const inHere = (file2) => import_node_path5.default.posix.join(here, file2);
  const matches = (glob2) => new import_gate_gate_shared.Globs([glob2]).in(tree).length > 0;
  const glob = scope.find((one) => !(0, import_gate_gate_shared.isExclusion)(one) && !one.startsWith("/") && !matches(one) && matches(inHere(one)));
  if (glob !== void 0) {
    const fix = `Write --scope ${(0, import_cli_output_shared.shellQuote)(inHere(glob))}, or run this at the root.`;
    throw (0, import_cli_output_shared.invalidError)(`a scope counts from the root of the repository, where ${glob} matches nothing`, fix);
  }
  const file = typed.flatMap(({ folder, words: words2 }) => words2.map((word) => import_node_path5.default.posix.join(folder, word))).find((word) => (0, import_runners_test_files_shared.isTestFile)(inHere(word)) && !tree.has(word) && tree.has(inHere(word)));
  if (file !== void 0) {
    const fix = `Start it with: cd ${(0, import_cli_output_shared.shellQuote)(here)} &&`;
    throw (0, import_cli_output_shared.invalidError)(`the test command runs at the root of the repository, where there is no ${file}`, fix);
  }
}
var CODE = /\.([cm]?[jt]sx?|py|rs|go)$/;
var TAKES_A_FILE = /^(-c|-r|--(config|require|import|loader|rcfile|env-file|manifest-path|project|ignore|exclude))$/;
var MANIFEST = /(^|\/)(package\.json|Cargo\.toml|pyproject\.toml|go\.mod)$/;
function namedTests(command, situation) {
  const { tree, scope, adopt } = situation;
  const named = command.typed.flatMap(({ folder, words }) => pathsIn(words, folder, tree));
  const isWork = (file) => MANIFEST.test(file) || scope.matches(file) && !(0, import_runners_test_files_shared.isTestFile)(file);
  const isFile = (file) => tree.has(file) || !adopt && (0, import_runners_test_files_shared.isTestFile)(file) && !/[*?{$]/.test(file);
  const files = named.filter(({ file }) => isFile(file) && !isWork(file));
  const picksTests = files.some(({ isSetting }) => !isSetting);
  if (adopt) return { protects: picksTests ? distinct(files.map(({ file }) => file)) : [], uncommitted: [] };
  const isTest = (file) => command.runners.some(({ tests }) => tests.test(file));
  const groups = named.map(({ file }) => file).filter((file) => !tree.has(file) && !(0, import_gate_gate_shared.globFault)(file));
  const inGroups = new import_gate_gate_shared.Globs(groups).in(tree).filter(isTest);
  const reached = picksTests || inGroups.length > 0 ? inGroups : tree.under("").filter(isTest);
  const picked = files.filter(({ file, isSetting, isRun }) => !isSetting && (isRun || (0, import_runners_test_files_shared.isTestFile)(file)));
  const uncommitted = distinct([...picked.map(({ file }) => file), ...reached]).filter((file) => mayMove(file, situation));
  const byWildcard = new import_gate_gate_shared.Globs(groups.filter((group) => /[*?]/.test(group))).in(tree).filter(isTest);
  const protects = distinct([...files.map(({ file }) => file), ...byWildcard]);
  const stays = (file) => !uncommitted.includes(file) || situation.committed.has(file);
  return { protects: protects.filter(stays), uncommitted };
}
function mayMove(file, { tree, committed, isLaw }) {
  const entry = tree.get(file);
  return entry !== void 0 && (0, import_cli_output_shared.isRegular)(entry) && committed.get(file)?.oid !== entry.oid && !isLaw(file);
}
function pathsIn(words, folder, tree) {
  const hasRunner = import_runners_registry_shared.RUNNERS.some((runner) => words.some((_, at) => runner.isAt(words, at)));
  const isCargo = words.some((word) => (0, import_runners_adapters_node_test_shared.programOf)(word) === "cargo");
  return words.flatMap((word, index) => {
    const previous = words[index - 1] ?? "";
    const [, flag, joined] = /^(--?[\w-]+)=(.*)$/s.exec(word) ?? [];
    const value = joined ?? word;
    if (value === "" || value.startsWith("-") || import_node_path6.default.posix.isAbsolute(value)) return [];
    const inFolder = (file2) => import_node_path6.default.posix.join(folder, file2).replace(/\/$/, "");
    const spellings = [value.replace(/::.*|\/\.\.\.$|:\d+$/s, "")];
    if (words.slice(0, index).includes("unittest")) spellings.push(...modulesOf(value));
    if (isCargo && (flag ?? previous) === "--test") spellings.push(`tests/${value}.rs`);
    const file = spellings.map(inFolder).find((spelling) => tree.has(spelling)) ?? inFolder(spellings[0]);
    const isSubcommand = !tree.has(file) && /^(npm|pnpm|yarn|run|cargo|go)$/.test((0, import_runners_adapters_node_test_shared.programOf)(previous));
    const isSetting = flag !== void 0 ? !isCargo : TAKES_A_FILE.test(previous);
    return isSubcommand ? [] : [{ file, isSetting, isRun: hasRunner && CODE.test(file) }];
  }).filter(({ file }) => !file.startsWith("../") && !file.startsWith("!"));
}
function modulesOf(name) {
  const parts = name.split(".");
  return parts.map((_, cut) => `${parts.slice(0, parts.length - cut).join("/")}.py`);
}
var distinct = (files) => [...new Set(files)];
async function newCheckpoint(project, request) {
  const { id, deliverable, needs = [], adopt = false } = request;
  const { root, tree } = project;
  const law = await (0, import_setup_project_law_shared.lawOf)(project);
  refuseBadRequest(law, request);
  const scope = new import_gate_gate_shared.Globs(request.scope);
  const test = request.test === void 0 ? void 0 : await adaptTestCommand(project, request.test);
  refuseMisplacedPaths(project, request.scope, test);
  const committed = await project.committed();
  const named = test ? namedTests(test, { tree, committed, scope, adopt, isLaw: (0, import_gate_gate_shared.lawPaths)(law) }) : { protects: [], uncommitted: [] };
  const edits = committed.changesTo(tree).filter((change) => named.uncommitted.includes(change.path));
  await (0, import_setup_undo_shared.refuseLossOfStaged)(project.store.checkout, edits);
  const putBack = edits.filter(({ before }) => before).map((change) => change.path);
  const moved = named.uncommitted.map((from) => ({ from, to: `${(0, import_cli_output_shared.contractPath)(id, "files")}/${from}` }));
  const copies = moved.map(({ from, to }) => ({ path: to, content: import_node_fs.default.readFileSync(import_node_path.default.join(root, from)), executable: tree.get(from)?.mode === import_cli_output_shared.MODE.executable }));
  const files = [...contractFilesOf({ id, deliverable, test, artifacts: artifactsOf(law, request) }), ...adopt ? [{ path: (0, import_cli_output_shared.statePath)(id), content: `{ "checkpoint": "${id}" }
` }] : []];
  const original = import_node_fs.default.readFileSync(import_node_path.default.join(root, law.configPath));
  const protects = named.protects.map((file) => file.replace(/[*{}\\]|^!/g, "?"));
  const entry = { deliverable, scope: request.scope, needs, protects, adopted: adopt };
  const config = await (0, import_law_config_edit_shared.withCheckpoint)((0, import_gate_gate_shared.sourceOf)(law.configPath, original), id, entry);
  (0, import_project_write_files_shared.writeAll)(root, [...files, ...copies], { path: law.configPath, content: (0, import_cli_output_shared.encodeLike)(original, config) });
  await (0, import_setup_undo_shared.undo)(project.store.checkout, edits);
  return { checkpoint: id, runners: test?.runners.map(({ name }) => name) ?? [], protects, written: [law.configPath, ...files.map((file) => file.path)], kept: [], moved, notes: [...project.cwd === root ? [] : ["The scope and the test command count from the root of the repository."], ...putBack.length > 0 ? [`Your edits are in the contract now, and these are as at HEAD: ${(0, import_cli_output_shared.formatList)(putBack)}`] : [], ...test ? notesOn(project, test, named, adopt) : []], next: stepsAfter(request) };
}
function refuseBadRequest(law, { id, scope, deliverable, needs = [], adopt }) {
  if (!import_cli_output_shared.ID_PATTERN.test(id)) throw (0, import_cli_output_shared.invalidError)(`"${id}" cannot be an id`, "Use letters, digits, - and _.");
  const rival = [...law.config.checkpoints.values()].find((other) => other.id.toLowerCase() === id.toLowerCase());
  if (rival) {
    const place = { path: law.configPath, line: rival.line };
    throw (0, import_cli_output_shared.invalidError)(`there is a checkpoint ${rival.id} already`, "Choose another id.", place);
  }
  if (deliverable.trim() === "") throw (0, import_cli_output_shared.invalidError)("the deliverable is empty", "Say in a line what the work delivers.");
  for (const fault of scope.map(import_gate_gate_shared.globFault)) if (fault) throw (0, import_cli_output_shared.invalidError)(fault.message, fault.fix);
  if (scope.every(import_gate_gate_shared.isExclusion)) throw (0, import_cli_output_shared.invalidError)("the scope has only ! globs", "Add a glob for them to narrow.");
  for (const need of needs) (0, import_gate_gate_shared.checkpointNamed)(law, need);
  if (adopt && new import_gate_gate_shared.Globs(scope).in(law.tree).length === 0) {
    const fix = "Give --scope the files of the work, from the root of the repository.";
    throw (0, import_cli_output_shared.invalidError)(`there is nothing to adopt: no file matches ${(0, import_cli_output_shared.formatList)(scope)}`, fix);
  }
  if (law.tree.has((0, import_cli_output_shared.statePath)(id))) throw (0, import_project_write_files_shared.alreadyThere)((0, import_cli_output_shared.statePath)(id));
}
function artifactsOf({ tree }, { scope, adopt }) {
  return scope.filter((glob) => !(0, import_gate_gate_shared.isExclusion)(glob) && (!adopt || new import_gate_gate_shared.Globs([glob]).in(tree).length > 0));
}
function notesOn({ tree }, { runners }, named, adopt) {
  const { protects, uncommitted } = named;
  const reporting = runners.find(({ verifier }) => verifier.writesReport);
  const absent = protects.filter((file) => !tree.has(file));
  return [runners.length === 0 && "The command runs no test runner that Gavel knows. It must print TAP, or write JUnit XML to $GAVEL_REPORT.", runners.length > 1 && reporting && `Only ${reporting.name}'s cases will be locked. Give the other runner a checkpoint of its own.`, protects.length > 0 && `Protected, so that a change needs approval: ${(0, import_cli_output_shared.formatList)(protects)}`, absent.length > 0 && `Not there yet, or ignored by git: ${(0, import_cli_output_shared.formatList)(absent)}`, uncommitted.length > 0 && "The moved tests are this checkpoint's own. `gavel doctor` tells if your runner would still find them.", protects.length + uncommitted.length === 0 && (adopt ? "No file is protected. The names of the cases will be locked, and a new test needs no approval." : "The command names no test file, so none is protected. Keep the tests out of the scope.")].filter((note) => typeof note === "string");
}
function stepsAfter({ id, test, adopt }) {
  return [...test === void 0 ? [(0, import_setup_next_steps_shared.fillInStep)(id)] : [], (adopt ? import_setup_next_steps_shared.breakItStep : import_setup_next_steps_shared.wrongWorkStep)(id), (0, import_setup_next_steps_shared.freezeStep)(id)];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  newCheckpoint
});
