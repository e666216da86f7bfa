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
  NO_CASES: () => NO_CASES,
  errorExcerpt: () => errorExcerpt,
  executionOf: () => executionOf,
  fixFor: () => fixFor,
  namesOf: () => namesOf,
  runToRowFields: () => runToRowFields,
  targetOf: () => targetOf,
  triedToConnect: () => triedToConnect
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_util = require("node:util");
var targetOf = ({ tree, config }) => ({ tree, settings: config.settings });
var NO_CASES = { cases: [], passedParents: [], faults: [] };
function executionOf(ending, tool, command, timeout) {
  return { ...NO_CASES, tool, command, exitCode: ending.exitCode, timedOutAfter: ending.timedOut ? timeout : void 0, durationMs: ending.durationMs, output: (0, import_cli_output_shared.truncateMiddle)([ending.stdout.text, ending.stderr.text].map((text) => text.trimEnd()).filter(Boolean).join("\n"), 16e3) };
}
function namesOf(run, ...statuses) {
  return run?.cases.filter(({ status }) => statuses.includes(status)).map(({ name }) => name) ?? [];
}
function runToRowFields(run) {
  const count = (status) => namesOf(run, status).length;
  return { tool: run.tool, command: run.command, exit_code: run.exitCode, output_snippet: [...run.output.length > 3e3 ? failuresOf(run) : [], run.output].join("\n"), duration_ms: run.durationMs, tree: run.tree, ...run.cases.length > 0 && { cases: { passed: count("passed"), failed: count("failed"), skipped: count("skipped") } } };
}
function errorExcerpt(output, most = 6) {
  const lines = (0, import_node_util.stripVTControlCharacters)(output).split(/\r?\n/).filter((line) => line.trim() !== "" && !/^\s+at |^Node\.js v\d/.test(line));
  const cause = lines.findIndex((line) => /^(# )?[\w.]*(Error|Exception)\b[^:]*:/.test(line));
  return (cause < 0 ? lines.slice(-most) : lines.slice(cause, cause + 1)).map((line) => line.slice(0, 300));
}
function failuresOf({ cases }) {
  const failed = cases.filter(({ status }) => status === "failed");
  return (0, import_cli_output_shared.truncateList)(failed.map(({ name, detail }) => (0, import_cli_output_shared.clip)(`failed: ${name}${detail ? `: ${detail}` : ""}`, 300)));
}
var NO_CONNECTION = /\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\b|network is unreachable|connection refused|could(n't| not) (resolve host|connect to server)|failure in name resolution|name or service not known|fetch failed|connection failed/i;
function triedToConnect({ exitCode, output, cases, faults }) {
  const said = [output, ...cases.flatMap(({ detail }) => detail ?? [])];
  return (exitCode !== 0 || faults.length > 0) && said.some((text) => NO_CONNECTION.test(text));
}
function fixFor({ wantedNetwork, stoppedEarly }, fix) {
  const stopped = "The command stopped before its last line, so even an old failure counts. Give each line a suite of its own.";
  const hint = "The sandbox has no network, and does not reach this machine's own ports. If the command needs a server, list it under `services`, or set `network: true` in loop.yml.";
  return [wantedNetwork && hint, stoppedEarly && stopped, fix].filter(Boolean).join("\n");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  NO_CASES,
  errorExcerpt,
  executionOf,
  fixFor,
  namesOf,
  runToRowFields,
  targetOf,
  triedToConnect
});
