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
  showLedgers: () => showLedgers,
  verifyLedgers: () => verifyLedgers
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_integrity_shared = require("./ledger-integrity.shared.js");
var import_reproduce_export_formats_shared = require("./reproduce-export-formats.shared.js");
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_git_refs_shared = require("./git-refs.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_promises = require("node:stream/promises");
var import_node_util = require("node:util");
var MOST_BREAKS = 5;
async function survey(lines, checkEnd) {
  const breaks = [];
  const kinds = /* @__PURE__ */ new Map();
  const gists = [];
  let required = /* @__PURE__ */ new Set();
  let last;
  for await (last of lines) {
    const broken = (0, import_ledger_integrity_shared.breakAt)(last);
    if (broken && breaks.length < MOST_BREAKS) breaks.push(broken);
    if (gists.length === 0) {
      gists.push(last.row);
      required = new Set(last.row.plan?.required.map(import_git_refs_shared.nameOf));
      continue;
    }
    const gist = gistOf(last.row, required);
    gists.push((0, import_git_refs_shared.cached)(kinds, JSON.stringify(gist), () => gist));
  }
  const [first] = gists;
  if (!first || !last) throw new Error("a ledger has at least one line");
  const cut = checkEnd(last);
  const found = { rows: gists.length, head: last.hash, ts: first.ts, task: first.task_id, standing: last.row.standing };
  if (cut) breaks.push(cut);
  if (!first.plan) return { ...found, breaks };
  const { required: _required, checkpoints: _checkpoints, ...plan } = first.plan;
  const report = (0, import_git_refs_shared.reportOf)(gists, last.hash);
  return { ...found, breaks, plan, report: { ...report, findings: report.findings.filter(({ fix }) => fix !== "") } };
}
function gistOf(row, required) {
  const { phase, checkpoint, check_name, passed, findings, attempt, loop } = row;
  const counts = required.has((0, import_git_refs_shared.nameOf)(row)) || check_name === "verifier" || check_name === "lock";
  const kinds = findings.map(({ code, level, checkpoint: checkpoint2 }) => ({ code, level, checkpoint: checkpoint2, message: "", fix: "" }));
  return {
    phase,
    checkpoint,
    check_name: counts ? check_name : "other",
    passed,
    findings: kinds,
    attempt,
    loop
  };
}
async function withLedgers(source, use) {
  const { file, head } = source;
  if (file === void 0) return (0, import_git_refs_shared.withScratch)((scratch) => withHistory(source, scratch, use));
  const open = async (readable) => use(await openFile(readable, (0, import_ledger_integrity_shared.knownHead)(file, head)));
  const stat = await import_node_fs.default.promises.stat(file).catch(() => void 0);
  if (!stat?.isFIFO()) return open(file);
  return (0, import_git_refs_shared.withScratch)(async (scratch) => {
    const copy = import_node_path.default.join(scratch, "ledger.jsonl");
    await (0, import_promises.pipeline)(import_node_fs.default.createReadStream(file), import_node_fs.default.createWriteStream(copy));
    return open(copy);
  });
}
async function openFile(file, known) {
  const lines = () => (0, import_ledger_row_shape_shared.readLedger)(file);
  const whole = { ...await survey(lines(), (last) => (0, import_ledger_integrity_shared.wrongEnd)(last, known)), lines };
  if (whole.breaks.length === 0 || known) return [whole];
  const records = await openRecords(await (0, import_ledger_history_shared.ledgersOfFile)(file));
  return records.every(({ breaks }) => breaks.length === 0) ? records : [whole];
}
async function openRecords(readers) {
  const records = [];
  for (const lines of readers) {
    const record = { ...await survey(lines(), import_ledger_integrity_shared.unfinishedRecord), lines };
    const before = records.at(-1)?.report?.checkpoints;
    if (record.report && before && (0, import_node_util.isDeepStrictEqual)(record.report.checkpoints, before))
      record.report.checkpoints = before;
    records.push(record);
  }
  return records;
}
async function withHistory({ cwd, env }, scratch, use) {
  const store = new import_git_refs_shared.Store(await (0, import_git_refs_shared.findCheckout)(cwd, env), import_node_path.default.join(scratch, "git"));
  try {
    const ledgers = await openRecords((await (0, import_ledger_history_shared.listHistory)(store)).map(({ lines }) => lines));
    if (ledgers.length > 0) return await use(ledgers);
    throw (0, import_git_refs_shared.invalid)(
      `no ledger file is named, and nothing is recorded in ${import_ledger_history_shared.NOTES_REF}`,
      `Name a ledger.jsonl, or fetch the history: git fetch origin ${import_ledger_history_shared.NOTES_REF}:${import_ledger_history_shared.NOTES_REF}`
    );
  } finally {
    await store.close();
  }
}
var JSON_FORMATS = ["json", "sarif", "in-toto"];
var BATCH_LENGTH = 16384;
async function verifyLedgers(file, options) {
  const { head, json } = options;
  if (file === void 0 && head !== void 0) throw (0, import_git_refs_shared.invalid)("--head is of one ledger", "Name its file.");
  const ledgers = await withLedgers({ file, head, cwd: process.cwd(), env: process.env }, async (all) => all);
  const findings = ledgers.flatMap(({ breaks }) => breaks);
  const rows = ledgers.reduce((sum, ledger) => sum + ledger.rows, 0);
  const ledger_head = ledgers.at(-1)?.head;
  const known = file === void 0 ? void 0 : (0, import_ledger_integrity_shared.knownHead)(file, head);
  const verdict = findings.length === 0 ? "pass" : "fail";
  const counts = { ledgers: ledgers.length, rows };
  if (json) (0, import_reproduce_export_formats_shared.printJson)({ version: 1, mode: "ledger", verdict, ...counts, ledger_head, head_checked: !!known, findings });
  else if (findings.length > 0) printFindings(findings, process.stdout);
  else if (file === void 0 || ledgers.length > 1)
    process.stdout.write(`ok  ${(0, import_git_refs_shared.plural)(rows, "row")} in ${(0, import_git_refs_shared.plural)(ledgers.length, "ledger")}, each chain intact
`);
  else {
    const end = known ? `as ${known.source} says` : "which nothing confirms: give --head to rule out lost last rows";
    process.stdout.write(`ok  ${(0, import_git_refs_shared.plural)(rows, "row")}, chain intact
    It ends at ${ledger_head}, ${end}.
`);
  }
  process.exitCode = findings.length === 0 ? 0 : 1;
}
async function showLedgers(file, { json, format = json ? "json" : "table", ...query }) {
  if (json && !JSON_FORMATS.includes(format)) {
    throw (0, import_git_refs_shared.invalid)(`--format ${format} is not one JSON document`, "Leave out --json or --format.");
  }
  const render = await import_reproduce_export_formats_shared.FORMATS[format]();
  const breaks = await withLedgers({ file, cwd: process.cwd(), env: process.env }, async (ledgers) => {
    await print(render(ledgers, query));
    return ledgers.flatMap((ledger) => ledger.breaks);
  });
  if (breaks.length > 0) printFindings(breaks, process.stderr);
  process.exitCode = breaks.length === 0 ? 0 : 1;
}
function printFindings(findings, stream) {
  stream.write(`${(0, import_gate_gate_shared.renderFindings)(findings, { color: (0, import_reproduce_export_formats_shared.useColor)(stream) })}
`);
}
async function print(pieces) {
  const write = (text) => new Promise((resolve) => process.stdout.write(text, (fault) => resolve(!fault)));
  let batch = "";
  for await (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (!await write(batch)) return;
    batch = "";
  }
  await write(batch);
}
