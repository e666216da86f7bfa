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
  knownHead: () => knownHead,
  latestRun: () => latestRun,
  withFile: () => withFile,
  withLedgers: () => withLedgers
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_promises = require("node:stream/promises");
var import_node_util = require("node:util");
var FIX = "Do not rely on this copy. Get the ledger again from the run that wrote it.";
function knownHead(file, given) {
  if (given !== void 0) return { head: given, source: "--head" };
  const head = (0, import_ledger_row_shape_shared.headBeside)(file);
  return head === void 0 ? void 0 : { head, source: "the report.json beside it" };
}
function breakAt({ broken, path: path2, number }) {
  return broken ? (0, import_cli_output_shared.errorFinding)("broken-ledger", `the chain is broken: ${broken}`, { fix: FIX, path: path2, line: number }) : void 0;
}
function unfinishedRecord({ row, path: path2, number }) {
  if (row.standing || row.check_name === "replay") return void 0;
  return (0, import_cli_output_shared.errorFinding)("broken-ledger", "the record has lost its last rows", { fix: FIX, path: path2, line: number });
}
function wrongEnd({ hash, path: path2, number }, known) {
  if (!known || known.head === hash) return void 0;
  const message = [`the ledger does not end where ${known.source} says`, `it ends at ${hash}, not at ${known.head}`, "its last row was edited, rows were dropped or added at the end, or it is another run's"].join("\n");
  return (0, import_cli_output_shared.errorFinding)("broken-ledger", message, { fix: FIX, path: path2, line: number });
}
var MOST_BREAKS = 5;
async function summarizeLedger(lines, checkEnd) {
  const breaks = [];
  const kinds = /* @__PURE__ */ new Map();
  const gists = [];
  let required = /* @__PURE__ */ new Set();
  let last;
  for await (last of lines) {
    const broken = breakAt(last);
    if (broken && breaks.length < MOST_BREAKS) breaks.push(broken);
    if (gists.length === 0) {
      gists.push(last.row);
      required = new Set(last.row.plan?.required.map(import_cli_output_shared.nameOf));
      continue;
    }
    const gist = gistOf(last.row, required);
    gists.push((0, import_cli_output_shared.cached)(kinds, JSON.stringify(gist), () => gist));
  }
  const [first] = gists;
  if (!first || !last) throw new Error("a ledger has at least one line");
  const cut = checkEnd(last);
  const found = { rows: gists.length, head: last.hash, ts: first.ts, task: first.task_id, standing: last.row.standing };
  if (cut) breaks.push(cut);
  if (!first.plan) return { ...found, breaks };
  const { required: _required, checkpoints: _checkpoints, ...plan } = first.plan;
  const report = (0, import_cli_output_shared.reportOf)(gists, last.hash);
  return { ...found, breaks, plan, report: { ...report, findings: report.findings.filter(({ fix }) => fix !== "") } };
}
function gistOf(row, required) {
  const { phase, checkpoint, check_name, passed, findings, attempt, loop, suite, tests } = row;
  const counts = required.has((0, import_cli_output_shared.nameOf)(row)) || check_name === "verifier" || check_name === "lock";
  const kinds = findings.map(({ code, level, checkpoint: checkpoint2, suite: suite2 }) => ({ code, level, checkpoint: checkpoint2, suite: suite2, message: "", fix: "" }));
  return { phase, checkpoint, check_name: counts ? check_name : "other", passed, findings: kinds, attempt, loop, suite, tests };
}
function withLedgers(source, use) {
  const { file, head } = source;
  return file === void 0 ? (0, import_cli_output_shared.withScratch)((scratch) => withHistory(source, scratch, use)) : withFile(file, head, use);
}
var latestRun = (ledgers) => ledgers.findLast(({ plan }) => plan?.replays === void 0) ?? ledgers.at(-1);
async function withFile(file, head, use) {
  const open = async (readable) => use(await openFile(readable, knownHead(file, head)));
  const stat = await import_node_fs.default.promises.stat(file).catch(() => void 0);
  if (!stat?.isFIFO()) return open(file);
  return (0, import_cli_output_shared.withScratch)(async (scratch) => {
    const copy = import_node_path.default.join(scratch, "ledger.jsonl");
    await (0, import_promises.pipeline)(import_node_fs.default.createReadStream(file), import_node_fs.default.createWriteStream(copy));
    return open(copy);
  });
}
async function openFile(file, known) {
  const lines = () => (0, import_ledger_row_shape_shared.readLedger)(file);
  const whole = { ...await summarizeLedger(lines(), (last) => wrongEnd(last, known)), lines };
  if (whole.breaks.length === 0 || known) return [whole];
  const records = await openRecords(await (0, import_ledger_history_shared.ledgersOfFile)(file));
  const isHistory = records.every(({ breaks, plan }) => breaks.length === 0 || plan?.mode === "reproduce");
  return isHistory && (records.length > 1 || records[0]?.breaks.length === 0) ? records : [whole];
}
async function openRecords(readers) {
  const records = [];
  for (const lines of readers) {
    const record = { ...await summarizeLedger(lines(), unfinishedRecord), lines };
    const before = records.at(-1)?.report?.checkpoints;
    if (record.report && before && (0, import_node_util.isDeepStrictEqual)(record.report.checkpoints, before)) record.report.checkpoints = before;
    records.push(record);
  }
  return records;
}
async function withHistory({ cwd, env }, scratch, use) {
  const store = new import_cli_output_shared.Store(await (0, import_cli_output_shared.findCheckout)(cwd, env), import_node_path.default.join(scratch, "git"));
  try {
    const ledgers = await openRecords((await (0, import_ledger_history_shared.listHistory)(store)).map(({ lines }) => lines));
    if (ledgers.length > 0) return await use(ledgers);
    throw (0, import_cli_output_shared.invalidError)(`no ledger file is named, and nothing is recorded in ${import_ledger_history_shared.NOTES_REF}`, `Name a ledger.jsonl, or fetch the history: git fetch origin ${import_ledger_history_shared.NOTES_REF}:${import_ledger_history_shared.NOTES_REF}`);
  } finally {
    await store.close();
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  knownHead,
  latestRun,
  withFile,
  withLedgers
});
