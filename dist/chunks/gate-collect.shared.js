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
  collect: () => collect
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var STATIC_RULES = ["law", "claims", "scope"];
var RUN_ALL = "Run every shard on the same commits, and give collect the --out folder of each.";
async function collect({ ledger }, folders) {
  const shards = await Promise.all(folders.map(readShard));
  shards.sort((a, b) => (a.plan.shard?.index ?? 0) - (b.plan.shard?.index ?? 0));
  const [first, ...rest] = shards;
  if (!first) throw (0, import_cli_output_shared.environmentError)("there is no shard to collect", RUN_ALL);
  assertShardsMatch(first, shards);
  const { gavel: _gavel, format: _format, mode: _mode, shard: _shard, ...agreed } = first.plan;
  const unboxed = shards.find(({ plan }) => plan.sandbox === "none")?.plan ?? first.plan;
  const { branch, queue } = shards.find(({ rows }) => rows.some((row) => row.tests))?.plan ?? first.plan;
  const isStatic = (key) => key.checkpoint === null && STATIC_RULES.includes(key.check_name);
  ledger.plan({ ...agreed, branch, queue, complete: shards.every(({ plan }) => !plan.static), sandbox: unboxed.sandbox, sandbox_note: unboxed.sandbox_note, required: [...first.plan.required, ...rest.flatMap(({ plan }) => plan.required.filter((key) => !isStatic(key)))] });
  const outcome = ({ check_name, tree, findings }) => (0, import_cli_output_shared.canonicalJson)([check_name, tree, findings]);
  const seen = new Set(first.rows.filter(isStatic).map(outcome));
  const later = rest.flatMap(({ rows }) => rows.filter((row) => !(isStatic(row) && seen.has(outcome(row)))));
  for (const { seq: _seq, prev: _prev, ...row } of [...first.rows, ...later]) ledger.record(row);
}
async function readShard(folder) {
  const file = import_node_path.default.join(folder, "ledger.jsonl");
  const rows = [];
  let head;
  for await (const { row, hash, broken, number } of (0, import_ledger_row_shape_shared.readLedger)(file)) {
    if (broken) throw (0, import_cli_output_shared.invalidError)(`the ledger was altered: ${broken}`, "Run that shard again.", { path: file, line: number });
    rows.push(row);
    head = hash;
  }
  if (head !== recordedHead(folder)) {
    throw (0, import_cli_output_shared.environmentError)("the ledger does not end where the report.json beside it says", "Run that shard again.", { path: file });
  }
  return { folder, plan: (0, import_cli_output_shared.planOf)(rows), rows: rows.slice(1) };
}
function recordedHead(folder) {
  try {
    return JSON.parse(import_node_fs.default.readFileSync(import_node_path.default.join(folder, "report.json"), "utf8")).ledger_head;
  } catch {
    return void 0;
  }
}
function assertShardsMatch(first, shards) {
  const subject = ({ base, head, tree, author, shard }) => (0, import_cli_output_shared.canonicalJson)([base, head, tree, author, shard?.count]);
  for (const { folder, plan, rows } of shards) {
    if (plan.mode === "gate" && plan.shard) continue;
    const cause = rows.flatMap(({ findings }) => findings)[0]?.message;
    throw (0, import_cli_output_shared.environmentError)(`${folder} holds no shard of a gate${cause ? `
${cause}` : ""}`, RUN_ALL);
  }
  const other = shards.find(({ plan }) => subject(plan) !== subject(first.plan));
  if (other) throw (0, import_cli_output_shared.environmentError)(`${other.folder} judged another tree, or another split, than ${first.folder}`, RUN_ALL);
  const count = first.plan.shard?.count ?? 0;
  const present = new Set(shards.map(({ plan }) => plan.shard?.index));
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !present.has(index));
  if (missing.length > 0) throw (0, import_cli_output_shared.environmentError)(`a shard is missing: ${(0, import_cli_output_shared.formatList)(missing.map((index) => `${index}/${count}`))}`, RUN_ALL);
  if (shards.length > count) throw (0, import_cli_output_shared.environmentError)("a shard was given twice", RUN_ALL);
  const stopped = shards.filter(({ plan }) => plan.static);
  if (stopped.some(({ rows }) => rows.every(({ passed }) => passed))) {
    throw (0, import_cli_output_shared.environmentError)(`${stopped[0]?.folder} is of a static gate, which ran nothing`, RUN_ALL);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  collect
});
