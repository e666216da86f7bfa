import fs from "node:fs";
import path from "node:path";
import { environmentError, invalidError } from "../core/errors.ts";
import { canonicalJson } from "../core/hash.ts";
import { formatList } from "../core/text.ts";
import type { CheckName } from "../ledger/check-name.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { readLedger } from "../ledger/read.ts";
import type { Plan, Row, RowKey } from "../ledger/row.ts";
import { planOf } from "../ledger/verdict.ts";

interface Shard {
  folder: string;
  plan: Plan;
  rows: Row[];
}

const STATIC_RULES: CheckName[] = ["law", "claims", "scope"];
const RUN_ALL = "Run every shard on the same commits, and give collect the --out folder of each.";

/** One ledger, and so one verdict, from those of all the shards of a gate. */
export async function collect({ ledger }: { ledger: Ledger }, folders: string[]): Promise<void> {
  const shards = await Promise.all(folders.map(readShard));
  shards.sort((a, b) => (a.plan.shard?.index ?? 0) - (b.plan.shard?.index ?? 0));
  const [first, ...rest] = shards;
  if (!first) throw environmentError("there is no shard to collect", RUN_ALL);
  assertShardsMatch(first, shards);

  const { gavel: _gavel, format: _format, mode: _mode, shard: _shard, ...agreed } = first.plan;
  const unboxed = shards.find(({ plan }) => plan.sandbox === "none")?.plan ?? first.plan;
  // Only the suites look at a branch's name, so a replay needs the one that their shard was given.
  const { branch, queue } = shards.find(({ rows }) => rows.some((row) => row.tests))?.plan ?? first.plan;
  const isStatic = (key: RowKey) => key.checkpoint === null && STATIC_RULES.includes(key.check_name);
  ledger.plan({
    ...agreed,
    branch,
    queue,
    complete: shards.every(({ plan }) => !plan.static),
    sandbox: unboxed.sandbox,
    sandbox_note: unboxed.sandbox_note,
    required: [...first.plan.required, ...rest.flatMap(({ plan }) => plan.required.filter((key) => !isStatic(key)))],
  });
  // Every shard applies rules 1 to 3. A label may have changed between them, so an outcome that differs counts too.
  const outcome = ({ check_name, tree, findings }: Row) => canonicalJson([check_name, tree, findings]);
  const seen = new Set(first.rows.filter(isStatic).map(outcome));
  const later = rest.flatMap(({ rows }) => rows.filter((row) => !(isStatic(row) && seen.has(outcome(row)))));
  for (const { seq: _seq, prev: _prev, ...row } of [...first.rows, ...later]) ledger.record(row);
}

async function readShard(folder: string): Promise<Shard> {
  const file = path.join(folder, "ledger.jsonl");
  const rows: Row[] = [];
  let head: string | undefined;
  for await (const { row, hash, broken, number } of readLedger(file)) {
    if (broken)
      throw invalidError(`the ledger was altered: ${broken}`, "Run that shard again.", { path: file, line: number });
    rows.push(row);
    head = hash;
  }
  // The chain cannot show that its own end was cut off, or that the shard died before it wrote more.
  if (head !== recordedHead(folder)) {
    throw environmentError("the ledger does not end where the report.json beside it says", "Run that shard again.", {
      path: file,
    });
  }
  return { folder, plan: planOf(rows), rows: rows.slice(1) };
}

function recordedHead(folder: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, "report.json"), "utf8")).ledger_head;
  } catch {
    return undefined;
  }
}

function assertShardsMatch(first: Shard, shards: Shard[]): void {
  const subject = ({ base, head, tree, author, shard }: Plan) =>
    canonicalJson([base, head, tree, author, shard?.count]);
  for (const { folder, plan, rows } of shards) {
    if (plan.mode === "gate" && plan.shard) continue;
    const cause = rows.flatMap(({ findings }) => findings)[0]?.message;
    throw environmentError(`${folder} holds no shard of a gate${cause ? `\n${cause}` : ""}`, RUN_ALL);
  }
  const other = shards.find(({ plan }) => subject(plan) !== subject(first.plan));
  if (other)
    throw environmentError(`${other.folder} judged another tree, or another split, than ${first.folder}`, RUN_ALL);
  const count = first.plan.shard?.count ?? 0;
  const present = new Set(shards.map(({ plan }) => plan.shard?.index));
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !present.has(index));
  if (missing.length > 0)
    throw environmentError(`a shard is missing: ${formatList(missing.map((index) => `${index}/${count}`))}`, RUN_ALL);
  if (shards.length > count) throw environmentError("a shard was given twice", RUN_ALL);
  const stopped = shards.filter(({ plan }) => plan.static);
  if (stopped.some(({ rows }) => rows.every(({ passed }) => passed))) {
    throw environmentError(`${stopped[0]?.folder} is of a static gate, which ran nothing`, RUN_ALL);
  }
}
