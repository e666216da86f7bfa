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
var import_git_refs_shared = require("./git-refs.shared.js");
function useColor(stream = process.stdout) {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
function printJson(document) {
  process.stdout.write(`${JSON.stringify(document, null, 2).replaceAll("##[", "#\\u0023[")}
`);
}
async function printReport(report, rows, json, stream = process.stdout) {
  if (json) printJson(report);
  else stream.write((await Promise.resolve().then(() => __toESM(require("./report-terminal.js")))).renderTerminal(report, (0, import_git_refs_shared.countingRows)(rows), { color: useColor(stream) }));
  process.exitCode = import_git_refs_shared.EXIT_STATUS[report.verdict];
}
function printRefusal(findings, mode, json) {
  const ledger = new import_git_refs_shared.Ledger({ mode, taskId: mode, secrets: new import_git_refs_shared.Secrets(process.env) });
  ledger.abandon(findings);
  return printReport((0, import_git_refs_shared.reportOf)(ledger.rows, null), ledger.rows, json, process.stderr);
}
var FORMATS = { table: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-table.js")))).table, jsonl: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-json.js")))).jsonLines, json: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-json.js")))).json, csv: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-csv.js")))).csv, sql: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-sql.js")))).sql, junit: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-junit.js")))).junit, sarif: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-sarif.js")))).sarif, "in-toto": async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-in-toto.js")))).inToto, html: async () => (await Promise.resolve().then(() => __toESM(require("./reproduce-export-html.js")))).html };
module.exports = {
  __esModule: true,
  FORMATS: FORMATS,
  printJson: printJson,
  printRefusal: printRefusal,
  printReport: printReport,
  useColor: useColor
};
