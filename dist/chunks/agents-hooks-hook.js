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
  answerHook: () => answerHook
});
module.exports = __toCommonJS(stdin_exports);
var import_agents_formats_shared = require("./agents-formats.shared.js");
var import_agents_names_shared = require("./agents-names.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_stream = require("node:stream");
var import_consumers = require("node:stream/consumers");
var EDIT_TOOL = /edit|write|create|replace|patch|delete/i;
var PATCH_HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
function parseHookInput(bytes) {
  const json = (0, import_gate_gate_shared.jsonOrNothing)((0, import_gate_gate_shared.sourceOf)("standard input", bytes).text);
  if (typeof json !== "object" || json === null || Array.isArray(json)) throw (0, import_cli_output_shared.invalidError)("the hook's input is not a JSON object", "An agent calls this command. See: gavel agent --help");
  const input = json;
  const [tool] = textsAmong(input.tool_name, input.toolName);
  return { folders: textsAmong(input.cwd, input.workspace_roots), session: textsAmong(input.session_id, input.sessionId, input.conversation_id)[0], mustStop: Boolean(input.stop_hook_active) || Number(input.loop_count) > 0 || (input.status ?? "completed") !== "completed", paths: tool === void 0 || EDIT_TOOL.test(tool) ? pathsIn(input.tool_input ?? input.toolArgs) : [], isFromCursor: "cursor_version" in input };
}
function pathsIn(given) {
  const args = Object(typeof given === "string" ? (0, import_gate_gate_shared.jsonOrNothing)(given) ?? { patch: given } : given);
  if (args.command === "view") return [];
  const patches = textsAmong(args.command, args.input, args.patch);
  return [...textsAmong(args.file_path, args.filePath, args.path, args.notebook_path), ...patches.flatMap((patch) => [...patch.matchAll(PATCH_HEADER)].map(([, file = ""]) => file.trim()))];
}
var textsAmong = (...values) => values.flat().filter((value) => typeof value === "string" && value !== "");
var RESERVE_SECONDS = 30;
async function answerHook(host, options, stdin) {
  const { agent, event, timeout = event === "stop" ? import_agents_names_shared.STOP_SECONDS : import_agents_names_shared.EDIT_SECONDS } = options;
  const { refuse, allow = {} } = import_agents_formats_shared.AGENT_FORMATS[agent].hooks[event];
  const clock = new AbortController();
  const late = (0, import_cli_output_shared.environmentError)(`there was no verdict within the hook's ${timeout} s`, `Run \`gavel gate\` yourself, or give the hook more time: gavel agent install ${agent} --timeout SECONDS`);
  const timer = setTimeout(() => clock.abort(late), 1e3 * Math.max(timeout - RESERVE_SECONDS, timeout * 2 / 3));
  const signal = AbortSignal.any([host.signal, clock.signal]);
  try {
    const bytes = await (0, import_consumers.buffer)((0, import_node_stream.addAbortSignal)(signal, stdin));
    if (host.env.GAVEL_BRIEF) return { json: allow };
    const call = { ...host, ...options, signal, input: parseHookInput(bytes) };
    const reason = event === "stop" ? await (await Promise.resolve().then(() => __toESM(require("./agents-hooks-stop.js")))).objectionToStop(call) : await (await Promise.resolve().then(() => __toESM(require("./agents-hooks-edit.js")))).objectionToEdit(call);
    return { json: reason === void 0 ? allow : refuse(reason) };
  } catch (thrown) {
    const secrets = new import_cli_output_shared.Secrets(host.env);
    const findings = (0, import_cli_output_shared.explainError)(signal.aborted ? signal.reason : thrown, { secrets, onBug: host.onBug });
    const what = event === "stop" ? "the work" : "this edit";
    const notice = secrets.mask(`Gavel could not judge ${what}.
${(0, import_gate_gate_shared.renderFindings)(findings, { color: false })}`);
    return { json: { ...allow, systemMessage: notice }, notice };
  } finally {
    clearTimeout(timer);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  answerHook
});
