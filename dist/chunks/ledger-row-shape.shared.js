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
  chainFollower: () => chainFollower,
  headBeside: () => headBeside,
  linesOf: () => linesOf,
  readLedger: () => readLedger
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var [LF, CR] = [10, 13];
var CHUNK_BYTES = 65536;
async function* linesOf(path2, span) {
  let number2 = 0;
  let offset = span?.start ?? 0;
  let pieces = [];
  let length = 0;
  const take = () => {
    const whole = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    const line = { number: ++number2, offset, bytes: whole.at(-1) === CR ? whole.subarray(0, -1) : whole };
    offset += length + 1;
    [pieces, length] = [[], 0];
    return line;
  };
  for await (const chunk of chunksOf(path2, span)) {
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(LF, from);
      const piece = chunk.subarray(from, end < 0 ? void 0 : end);
      pieces.push(end < 0 ? Buffer.from(piece) : piece);
      length += piece.length;
      if (length > import_cli_output_shared.LIMITS.reportBytes) throw tooLong(path2, number2 + 1);
      if (end < 0) break;
      from = end + 1;
      const line = take();
      if (line.bytes.length > 0) yield line;
    }
  }
  if (length > 0) yield take();
}
async function* chunksOf(path2, span) {
  const file = await import_node_fs2.default.promises.open(path2);
  try {
    const size = span ? span.end - span.start : Number.POSITIVE_INFINITY;
    const buffer = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
    for (let done = 0; done < size; ) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(size - done, buffer.length), span && span.start + done);
      if (bytesRead === 0) return;
      done += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}
var tooLong = (path2, line) => (0, import_cli_output_shared.invalidError)(`this line is longer than ${(0, import_cli_output_shared.megabytes)(import_cli_output_shared.LIMITS.reportBytes)}`, "Name a ledger.jsonl that Gavel wrote.", { path: path2, line });
var text = (value) => typeof value === "string";
var number = (value) => Number.isFinite(value);
var flag = (value) => typeof value === "boolean";
var maybe = (check) => (value) => value === void 0 || check(value);
var nullable = (check) => (value) => value === null || check(value);
var list = (check) => (value) => Array.isArray(value) && value.every(check);
var object = (fields) => (value) => invalidFieldIn(value, fields) === void 0;
var KEY = { phase: text, checkpoint: nullable(text), check_name: text };
var FINDING = { code: text, level: (value) => value === "error" || value === "warning", message: text, fix: text, checkpoint: maybe(text), suite: maybe(text), path: maybe(text), line: maybe(number), cases: maybe(list(text)) };
var APPROVAL = object({ kind: text, digest: text, by: text });
var REPLACEMENTS = list(object({ old: text, new: text }));
var SUITE = { id: text, skipped: maybe(flag), cases: number, proved: list(text), added: list(text), replaced: REPLACEMENTS, moved: number, renames: REPLACEMENTS, mutants: maybe(object({ tried: number, killed: number, untried: number })), behaviour: maybe(list(object({ path: text, call: text }))), unapplied: maybe(list(text)) };
var PLAN = { format: number, gavel: text, mode: text, complete: flag, replays: maybe(text), base: nullable(text), assumed_base: maybe(text), head: nullable(text), tree: nullable(text), law_digest: nullable(text), drift_digest: nullable(text), sandbox: text, system: maybe(text), approvals: list(APPROVAL), checkpoints: list(object({ id: text, deliverable: text, state: text, needs: list(text), hash: nullable(text) })), suites: maybe(list(text)), required: list(object(KEY)) };
var RUN_STAMP = { ts: text, head: text };
var STANDING = { last_run: object(RUN_STAMP), last_reproduced: nullable(object(RUN_STAMP)), holds: list(text), suites: maybe(list(text)), failing: list(object({ checkpoint: nullable(text), suite: maybe(text), codes: list(text), since: object(RUN_STAMP) })), next_action: text };
var ROW = { seq: number, ts: text, task_id: text, ...KEY, tool: text, command: nullable(text), exit_code: nullable(number), output_snippet: text, passed: flag, findings: list(object(FINDING)), duration_ms: number, tree: nullable(text), contract: nullable(text), cases: maybe(object({ passed: number, failed: number, skipped: number })), attempt: maybe(number), loop: maybe(object({ stopped: text })), mutant: maybe(object({ status: text })), suite: maybe(object(SUITE)), tests: maybe(object({ digest: nullable(text), approval: maybe(APPROVAL) })), plan: maybe(object(PLAN)), standing: maybe(object(STANDING)), prev: nullable(text) };
var findInvalidField = (value) => invalidFieldIn(value, ROW);
function invalidFieldIn(value, fields) {
  const members = typeof value === "object" && value ? value : {};
  for (const name in fields) if (!fields[name]?.(members[name])) return name;
  return void 0;
}
async function* readLedger(file) {
  const follow = chainFollower(file);
  let empty = true;
  try {
    (0, import_cli_output_shared.checkLastRow)(file);
    for await (const line of linesOf(file)) {
      empty = false;
      yield follow(line);
    }
  } catch (thrown) {
    if (!(0, import_cli_output_shared.systemCode)(thrown)) throw thrown;
    const fix = "Name a ledger.jsonl that Gavel wrote.";
    throw (0, import_cli_output_shared.invalidError)(`cannot read the ledger: ${(0, import_cli_output_shared.messageOf)(thrown)}`, fix, { path: file, cause: thrown });
  }
  if (empty) throw (0, import_cli_output_shared.invalidError)("the ledger is empty", "Run the command that wrote it again.", { path: file });
}
function chainFollower(path2, remedy = "Get a whole copy, or run the command again.") {
  let previous = { seq: 0, hash: null };
  let rows = 0;
  return ({ number: number2, bytes }) => {
    const text2 = bytes.toString();
    const row = parseRow(text2, path2, number2, remedy);
    rows = row.plan ? 1 : rows + 1;
    (0, import_cli_output_shared.checkRowsRead)(rows, { path: path2, line: number2 });
    const hash = (0, import_cli_output_shared.sha256)(bytes);
    let broken;
    if (row.seq !== previous.seq + 1) broken = `row ${row.seq} stands where row ${previous.seq + 1} should`;
    else if (row.prev !== previous.hash) broken = "the line before this one was edited";
    previous = { seq: row.seq, hash };
    return { path: path2, number: number2, text: text2, row, hash, broken };
  };
}
function headBeside(file) {
  const report = import_node_path.default.join(import_node_path.default.dirname(file), "report.json");
  if (!import_node_fs.default.existsSync(report)) return void 0;
  try {
    const head = JSON.parse(import_node_fs.default.readFileSync(report, "utf8"))?.ledger_head;
    return typeof head === "string" ? head : void 0;
  } catch (thrown) {
    throw (0, import_cli_output_shared.invalidError)(`cannot read the report beside the ledger: ${(0, import_cli_output_shared.messageOf)(thrown)}`, "Get a whole copy, or remove it.", { path: report, cause: thrown });
  }
}
function parseRow(text2, path2, line, remedy) {
  const damaged = (how, cause) => (0, import_cli_output_shared.invalidError)(`the ledger is damaged: ${how}`, remedy, { path: path2, line, cause });
  let row;
  try {
    row = JSON.parse(text2);
  } catch (thrown) {
    throw damaged("this line is not JSON", thrown);
  }
  const format = row?.plan?.format;
  if (typeof format === "number" && format > import_cli_output_shared.LEDGER_FORMAT) {
    throw (0, import_cli_output_shared.invalidError)(`the ledger has format ${format}, which is newer than this Gavel reads`, "Upgrade Gavel.", { path: path2, line });
  }
  const misfit = findInvalidField(row);
  if (misfit) throw damaged(`this line is no row, since it has no valid "${misfit}"`);
  if (row?.seq === 1 && !row.plan) throw damaged("it does not start with a plan");
  if (row?.plan && row.attempt !== void 0) throw damaged('a plan has no "attempt"');
  return row;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  chainFollower,
  headBeside,
  linesOf,
  readLedger
});
