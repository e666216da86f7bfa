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
  hostAndPrint: () => hostAndPrint,
  printNotes: () => printNotes,
  processHost: () => processHost,
  runAndPrint: () => runAndPrint
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
function processHost() {
  return { cwd: process.cwd(), env: process.env, signal: (0, import_cli_output_shared.cancellation)(process), onBug: import_cli_output_shared.printStack };
}
async function hostAndPrint({ json = false }, command) {
  const progress = !json && (0, import_cli_output_shared.useColor)(process.stderr) ? showProgress() : void 0;
  const result = await command({ ...processHost(), onRow: progress?.update }).finally(progress?.clear);
  await (0, import_cli_output_shared.printReport)(result.report, result.rows, json);
  (0, import_cli_output_shared.printOtherFolder)(result);
  return result;
}
function runAndPrint(mode, options, work) {
  const { out, jobs, sandbox } = options;
  return hostAndPrint(options, (host) => (0, import_cli_output_shared.runCommand)({ ...host, mode, out, jobs, sandbox }, work));
}
function printNotes(lines, { json }) {
  if (!json && lines.length > 0) process.stdout.write(`
${lines.map(import_cli_output_shared.printable).join("\n")}
`);
}
function showProgress() {
  const rows = [];
  const started = Date.now();
  const draw = (text) => process.stderr.write(`\r\x1B[2K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
  const timer = setInterval(() => draw(`${Math.round((Date.now() - started) / 1e3)} s \xB7 ${rows.length > 0 ? (0, import_cli_output_shared.progressLine)(rows) : "reading git"}`), 200);
  return { update: (row) => rows.push(row), clear() {
    clearInterval(timer);
    draw("");
  } };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  hostAndPrint,
  printNotes,
  processHost,
  runAndPrint
});
