import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  LEDGER_FORMAT,
  planOf
} from "./ledger-row.shared.js";
import {
  canonicalJson,
  sha256
} from "./core-hash.shared.js";
import {
  environment,
  invalid,
  messageOf,
  systemCode
} from "./core-errors.shared.js";
import {
  listOf
} from "./core-text.shared.js";

// src/gate/collect.ts
import fs2 from "node:fs";
import path from "node:path";

// src/ledger/read.ts
import fs from "node:fs";
async function* readLedger(path2) {
  let previous = null;
  let number = 0;
  for await (const text of linesOf(path2)) {
    const row = parseRow(text, path2, ++number);
    const hash = sha256(text);
    let broken;
    if (row.seq !== number) broken = `row ${row.seq} stands where row ${number} should`;
    else if (row.prev !== previous) broken = "the line before this one was edited";
    yield { number, row, hash, broken };
    previous = hash;
  }
  if (number === 0) throw invalid("the ledger is empty", "Run the command that wrote it again.", { path: path2 });
}
async function* linesOf(path2) {
  try {
    const file = await fs.promises.open(path2);
    try {
      for await (const line of file.readLines()) if (line !== "") yield line;
    } finally {
      await file.close();
    }
  } catch (thrown) {
    if (!systemCode(thrown)) throw thrown;
    throw invalid(`cannot read the ledger: ${messageOf(thrown)}`, "Name a ledger.jsonl that Gavel wrote.", { path: path2 });
  }
}
function parseRow(text, path2, line) {
  const damaged = (cause) => invalid(`the ledger is damaged: ${cause}`, "Get a whole copy, or run the command again.", { path: path2, line });
  let row;
  try {
    row = JSON.parse(text);
  } catch {
    throw damaged("this line is not JSON");
  }
  if ((row?.plan?.format ?? 0) > LEDGER_FORMAT) {
    throw invalid(
      `the ledger has format ${row?.plan?.format}, which is newer than this Gavel reads`,
      "Upgrade Gavel.",
      { path: path2, line }
    );
  }
  if (typeof row?.check_name !== "string" || typeof row.passed !== "boolean" || !Array.isArray(row.findings))
    throw damaged("this line is no row");
  if (line === 1 && !Array.isArray(row.plan?.required)) throw damaged("it does not start with a plan");
  return row;
}

// src/gate/collect.ts
var STATIC_RULES = ["law", "claims", "scope"];
var RUN_ALL = "Run every shard on the same commits, and give collect the --out folder of each.";
async function collect({ ledger }, folders) {
  const shards = await Promise.all(folders.map(readShard));
  shards.sort((a, b) => (a.plan.shard?.index ?? 0) - (b.plan.shard?.index ?? 0));
  const [first, ...rest] = shards;
  if (!first) throw environment("there is no shard to collect", RUN_ALL);
  refuseMisfits(first, shards);
  const { gavel: _gavel, format: _format, mode: _mode, shard: _shard, ...agreed } = first.plan;
  const unboxed = shards.find(({ plan }) => plan.sandbox === "none")?.plan ?? first.plan;
  const isStatic = (key) => key.checkpoint === null && STATIC_RULES.includes(key.check_name);
  ledger.plan({
    ...agreed,
    complete: shards.every(({ plan }) => !plan.static),
    sandbox: unboxed.sandbox,
    sandbox_note: unboxed.sandbox_note,
    required: [...first.plan.required, ...rest.flatMap(({ plan }) => plan.required.filter((key) => !isStatic(key)))]
  });
  const outcome = ({ check_name, tree, findings }) => canonicalJson([check_name, tree, findings]);
  const seen = new Set(first.rows.filter(isStatic).map(outcome));
  const later = rest.flatMap(({ rows }) => rows.filter((row) => !(isStatic(row) && seen.has(outcome(row)))));
  for (const { seq: _seq, prev: _prev, ...row } of [...first.rows, ...later]) ledger.record(row);
}
async function readShard(folder) {
  const file = path.join(folder, "ledger.jsonl");
  const rows = [];
  let head;
  for await (const { row, hash, broken, number } of readLedger(file)) {
    if (broken)
      throw invalid(`the ledger was altered: ${broken}`, "Run that shard again.", { path: file, line: number });
    rows.push(row);
    head = hash;
  }
  if (head !== recordedHead(folder)) {
    throw environment("the ledger does not end where the report.json beside it says", "Run that shard again.", {
      path: file
    });
  }
  return { folder, plan: planOf(rows), rows: rows.slice(1) };
}
function recordedHead(folder) {
  try {
    return JSON.parse(fs2.readFileSync(path.join(folder, "report.json"), "utf8")).ledger_head;
  } catch {
    return void 0;
  }
}
function refuseMisfits(first, shards) {
  const subject = ({ base, head, tree, author, shard }) => canonicalJson([base, head, tree, author, shard?.count]);
  for (const { folder, plan, rows } of shards) {
    if (plan.mode === "gate" && plan.shard) continue;
    const cause = rows.flatMap(({ findings }) => findings)[0]?.message;
    throw environment(`${folder} holds no shard of a gate${cause ? `
${cause}` : ""}`, RUN_ALL);
  }
  const other = shards.find(({ plan }) => subject(plan) !== subject(first.plan));
  if (other) throw environment(`${other.folder} judged another tree, or another split, than ${first.folder}`, RUN_ALL);
  const count = first.plan.shard?.count ?? 0;
  const present = new Set(shards.map(({ plan }) => plan.shard?.index));
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !present.has(index));
  if (missing.length > 0)
    throw environment(`a shard is missing: ${listOf(missing.map((index) => `${index}/${count}`))}`, RUN_ALL);
  if (shards.length > count) throw environment("a shard was given twice", RUN_ALL);
  const stopped = shards.filter(({ plan }) => plan.static);
  if (stopped.some(({ rows }) => rows.every(({ passed }) => passed))) {
    throw environment(`${stopped[0]?.folder} is of a static gate, which ran nothing`, RUN_ALL);
  }
}

export {
  collect
};
