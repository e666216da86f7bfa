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
  FAILED_LINTERS: () => FAILED_LINTERS,
  STOPPED_EARLY: () => STOPPED_EARLY,
  compileCommand: () => compileCommand,
  linterIn: () => linterIn,
  suiteCommand: () => suiteCommand,
  targetsOf: () => targetsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var FAILED_LINTERS = "failed-linters";
var STOPPED_EARLY = "stopped-early";
var FAILED_RUNNER = '"$GAVEL_RESULTS/failed-runner"';
var LINTERS = /^(eslint|prettier|(semi|ts-)?standard|xo|biome|oxlint|jshint|jslint|stylelint|markdownlint(-cli2)?|tsd|tstyche|dtslint|attw|publint|knip|ruff|flake8|black|mypy|pylint|pyright|golangci-lint|staticcheck)$/;
var TAP_FORMATTERS = /^(tap-(spec|dot|min|nyc|arc|diff|difflet|summary|mocha-reporter)|faucet|tnyan)$/;
var SWITCHES = /^(--(test|run|recursive|coverage|typecheck|verbose|doctest-modules)|-[vqsxJ]+|-race)$/;
async function suiteCommand(project, options) {
  const { run, dir, onlyTests = false, files, texts, named } = options;
  const rewrite = (runner) => (0, import_runners_script_lists_shared.rewriteCommand)(project, stoppingCommand(run), dir, { runner, other: (command) => otherEdits(command, onlyTests) });
  const { calls, others } = await rewrite(() => []);
  const [call, second] = calls;
  const isNarrowed = files !== void 0 && call !== void 0 && !second && canSelect(call, files);
  const defersFailure = second !== void 0 || call !== void 0 && (0, import_process_shell_shared.stopsAtFailure)(run) || others.some(isTapFormatter);
  const { text, ...rest } = await rewrite((one) => [...defersFailure ? goingOn(one.words, `: > ${FAILED_RUNNER}`) : [], ...runnerEdits(project, one, onlyTests, isNarrowed ? { files, texts, named } : { named })]);
  const deferring = `(${text}
); [ $? = 0 ] && [ ! -e ${FAILED_RUNNER} ]`;
  return { ...rest, text: defersFailure ? deferring : text, dir, isNarrowed };
}
function stoppingCommand(run) {
  if (!(0, import_process_shell_shared.stopsAtFailure)(run)) return run;
  const mark = `"$GAVEL_RESULTS/${STOPPED_EARLY}"`;
  const lines = run.trimEnd().split("\n");
  const last = lines.findLastIndex((line, at) => !/^\s*(#|$)/.test(line) && !/(\\|&&|\|)\s*$/.test(lines[at - 1] ?? ""));
  const head = lines.slice(0, last).join("\n");
  const standsAlone = (0, import_runners_script_lists_shared.simpleCommands)(head) && !head.includes("<<") && !/^\s*(fi\b|done\b|esac\b|[)}])/.test(lines[last] ?? "");
  const marked = standsAlone ? lines.toSpliced(last, 0, `rm ${mark}`) : [...lines, `gavel_status=$?; rm ${mark}; exit $gavel_status`];
  return `set -e; : > ${mark}; ${marked.join("\n")}`;
}
var isTapFormatter = ({ words }) => TAP_FORMATTERS.test((0, import_runners_adapters_node_test_shared.programOf)(words.find(({ value }) => value !== "npx")?.value));
function canSelect({ runner, folder, words }, files) {
  const isPlain = (file) => /^\w[\w./@+-]*$/.test(import_node_path.default.posix.relative(folder, file));
  const takesFiles = !runner.suite.flagsFirst || words.some(({ value }) => value === "--test");
  return runner.suite.select !== void 0 && takesFiles && files.length > 0 && files.every(isPlain);
}
function runnerEdits(project, call, onlyTests, { files, texts, named }) {
  const { runner, folder, words, at, serial } = call;
  const { linter, flagsFirst, select, selectCases, selectName } = runner.suite;
  const values = words.map(({ value }) => value);
  const flags = [...runner.suite.flags(serial), ...onlyTests && linter ? linter.offFlags : []];
  const selection = [...(files && select?.(files.map((file) => import_node_path.default.posix.relative(folder, file)))) ?? [], ...(texts && selectCases?.(texts, values)) ?? [], ...named === void 0 ? [] : selectName?.(named, values) ?? []];
  const replaced = files ? targetsOf(project, call).map(({ word }) => word) : [];
  const edits = (0, import_runners_script_lists_shared.flagEdits)(call, [...selection.map(import_cli_output_shared.shellQuote), ...flagsFirst ? [] : flags], replaced);
  return flagsFirst ? [...edits, (0, import_runners_script_lists_shared.after)(words[at], ` ${flags.join(" ")}`)] : edits;
}
function targetsOf({ tree }, call) {
  const { runner, folder, words, at } = call;
  return words.flatMap((word, index) => {
    const previous = words[index - 1]?.value ?? "";
    const mayBeValue = /^-[^=]*$/.test(previous) && !SWITCHES.test(previous) && !runner.drops?.test(previous);
    if (index <= at || word.value.startsWith("-") || mayBeValue) return [];
    const glob = import_node_path.default.posix.join(folder, word.value.replace(/::.*|\/\.\.\.$/s, ""));
    const files = (0, import_gate_gate_shared.globFault)(glob) ? [] : new import_gate_gate_shared.Globs([glob]).in(tree);
    return files.length > 0 ? [{ word, glob, files }] : [];
  });
}
function otherEdits(command, onlyTests) {
  const { words } = command;
  const values = words.map(({ value }) => value);
  if (isTapFormatter(command)) return [(0, import_runners_script_lists_shared.replacing)(words, "cat")];
  const linter = linterIn(values);
  if (!linter) return [];
  if (onlyTests) return [(0, import_runners_script_lists_shared.replacing)(words, "true")];
  return goingOn(words, `echo ${(0, import_cli_output_shared.shellQuote)(linter)} >> "$GAVEL_RESULTS/${FAILED_LINTERS}"`);
}
function goingOn(words, note) {
  const [{ start }, last] = [words[0], words.at(-1)];
  return [{ start, end: start, text: "{ " }, (0, import_runners_script_lists_shared.after)(last, ` || ${note}; }`)];
}
function linterIn(words) {
  const programs = words.slice((0, import_runners_script_lists_shared.programAt)(words)).map(import_runners_adapters_node_test_shared.programOf);
  const [program = "", subcommand = ""] = programs;
  if (/^(go vet|cargo (clippy|fmt))$/.test(`${program} ${subcommand}`)) return `${program} ${subcommand}`;
  const isLinter = (name) => LINTERS.test(name) || /^(vue-)?tsc$/.test(name) && words.includes("--noEmit");
  return programs.slice(0, import_runners_script_lists_shared.LAUNCHERS.test(program) ? 3 : 1).find(isLinter);
}
async function compileCommand(project, { run, dir }) {
  const { text, calls } = await (0, import_runners_script_lists_shared.rewriteCommand)(project, run, dir, { runner(call) {
    const { compiles } = call.runner.suite;
    if (!compiles) return [(0, import_runners_script_lists_shared.replacing)(call.words, "true")];
    return (0, import_runners_script_lists_shared.flagEdits)(call, compiles.only ?? compiles.flags ?? [], compiles.only && call.words);
  }, other: (command) => otherEdits(command, true) });
  const caches = calls.flatMap(({ runner, folder }) => runner.suite.compiles?.caches(folder) ?? []);
  return caches.length > 0 ? { text, caches } : void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  FAILED_LINTERS,
  STOPPED_EARLY,
  compileCommand,
  linterIn,
  suiteCommand,
  targetsOf
});
