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
var import_setup_next_steps_shared = require("./setup-next-steps.shared.js");
var import_setup_project_law_shared = require("./setup-project-law.shared.js");
var import_project_write_files_shared = require("./project-write-files.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
async function adaptTestCommand(project, command) {
  const { text, calls } = await (0, import_runners_script_lists_shared.rewriteCommand)(project, command, ".", { runner: namingEdits });
  const typed = typedIn(command, ".");
  if (typed.length === 0) throw (0, import_cli_output_shared.invalidError)("the test command is empty", 'Give one, as in --test "npm test".');
  return { text, runners: [...new Set(calls.map(({ runner }) => runner))].filter(({ verifier }) => verifier), typed };
}
function verifierParts({ text, runners }, pathOf) {
  const uses = import_runners_registry_shared.RUNNERS.filter((runner) => runners.includes(runner)).flatMap(({ verifier }) => verifier ?? []);
  const isPackage = (runner) => runner.language === "javascript" && runner !== import_runners_adapters_node_test_shared.nodeTest;
  const lines = ["#!/bin/sh", ...uses.flatMap(({ preamble }) => preamble?.(pathOf) ?? []), ...runners.some(isPackage) ? ['export PATH="$PWD/node_modules/.bin:$PATH"'] : [], text];
  return Object.assign({ "verify.sh": `${lines.join("\n")}
` }, ...uses.map(({ files }) => files));
}
function namingEdits(call) {
  const { runner, words, at, serial } = call;
  if (!runner.verifier) return [];
  const edits = (0, import_runners_script_lists_shared.flagEdits)(call, runner.verifier.flags(serial));
  const hidesRequest = runner === import_runners_adapters_node_test_shared.nodeTest && words.some(({ value }) => value.startsWith("NODE_OPTIONS="));
  return hidesRequest ? [...edits, (0, import_runners_script_lists_shared.after)(words[at], " --test-reporter=tap")] : edits;
}
function typedIn(command, cwd) {
  return (0, import_runners_script_lists_shared.placedCommands)(command, cwd).flatMap(({ folder, words }) => {
    const inner = (0, import_runners_script_lists_shared.innerCommandOf)(words);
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

<!-- This is all that whoever does the work is told. Add the input, the output and the rules. -->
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
    const fix = `Write it from the root of the repository: ${import_node_path2.default.relative(root, absolute) || "."}`;
    throw (0, import_cli_output_shared.invalidError)(`${absolute} is in this checkout, but Gavel judges a fresh copy`, fix);
  }
  const here = import_node_path2.default.relative(root, cwd).replaceAll(import_node_path2.default.sep, "/");
  if (here === "") return;
  const inHere = (file2) => import_node_path2.default.posix.join(here, file2);
  const matches = (glob2) => new import_gate_gate_shared.Globs([glob2]).in(tree).length > 0;
  const glob = scope.find((one) => !(0, import_gate_gate_shared.isExclusion)(one) && !one.startsWith("/") && !matches(one) && matches(inHere(one)));
  if (glob !== void 0) {
    const fix = `Write --scope ${(0, import_cli_output_shared.shellQuote)(inHere(glob))}, or run this at the root.`;
    throw (0, import_cli_output_shared.invalidError)(`a scope counts from the root of the repository, where ${glob} matches nothing`, fix);
  }
  const file = typed.flatMap(({ folder, words: words2 }) => words2.map((word) => import_node_path2.default.posix.join(folder, word))).find((word) => (0, import_runners_test_files_shared.isTestFile)(inHere(word)) && !tree.has(word) && tree.has(inHere(word)));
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
    if (value === "" || value.startsWith("-") || import_node_path3.default.posix.isAbsolute(value)) return [];
    const inFolder = (file2) => import_node_path3.default.posix.join(folder, file2).replace(/\/$/, "");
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
  const moved = [];
  for (const from of named.uncommitted) {
    const to = `${(0, import_cli_output_shared.contractPath)(id, "files")}/${from}`;
    moved.push({ from, to: await wouldBeRun(project, to, test) ? to + import_cli_output_shared.OVERLAY_SUFFIX : to });
  }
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
async function wouldBeRun(project, file, test) {
  for (const { tests, howToHide } of test?.runners ?? []) if (tests.test(file) && await howToHide?.(import_cli_output_shared.LAW_DIR, project)) return true;
  return false;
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
  const reporting = runners.find(({ verifier }) => verifier?.writesReport);
  const absent = protects.filter((file) => !tree.has(file));
  return [runners.length === 0 && "The command runs no test runner that Gavel knows. It must print TAP, or write JUnit XML to $GAVEL_REPORT.", runners.length > 1 && reporting && `Only ${reporting.name}'s cases will be locked. Give the other runner a checkpoint of its own.`, protects.length > 0 && `Protected, so that a change needs approval: ${(0, import_cli_output_shared.formatList)(protects)}`, absent.length > 0 && `Not there yet, or ignored by git: ${(0, import_cli_output_shared.formatList)(absent)}`, uncommitted.length > 0 && "The moved tests are this checkpoint's own. The gate lays them back in their places when it runs them.", protects.length + uncommitted.length === 0 && (adopt ? "No file is protected. The names of the cases will be locked, and a new test needs no approval." : "The command names no test file, so none is protected. Keep the tests out of the scope.")].filter((note) => typeof note === "string");
}
function stepsAfter({ id, test, adopt }) {
  return [...test === void 0 ? [(0, import_setup_next_steps_shared.fillInStep)(id)] : [], (adopt ? import_setup_next_steps_shared.breakItStep : import_setup_next_steps_shared.wrongWorkStep)(id), (0, import_setup_next_steps_shared.freezeStep)(id)];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  newCheckpoint
});
