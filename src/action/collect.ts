import fs from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { environmentError, valueOrError } from "../core/errors.ts";
import { collect } from "../gate/collect.ts";
import { readLedger } from "../ledger/read.ts";
import type { Row } from "../ledger/row.ts";
import { planOf } from "../ledger/verdict.ts";
import type { Context } from "../verify/context.ts";
import type { TaskFacts } from "./task.ts";

const shardReport = z.object({ bounds: z.object({ iterations: z.number() }) });

/** Mode `collect`: one verdict from the shards' results, each in a folder of its own in `parent`. */
export async function collectShards(context: Context, parent: string, head: string, terms: TaskFacts): Promise<void> {
  // actions/download-artifact makes no folder for an artifact that comes alone.
  const folders = [parent, ...fs.readdirSync(parent).map((name) => path.join(parent, name))]
    .filter((folder) => fs.existsSync(path.join(folder, "ledger.jsonl")))
    .sort();
  if (folders.length === 0) {
    throw environmentError(
      `there is no shard's ledger in ${parent}`,
      "Upload each shard's report and ledger as an artifact, and download them all to the input path.",
    );
  }
  terms.iterations = folders.map(boundIn).find((bound) => bound !== undefined);
  terms.shardRows = (await Promise.all(folders.map(rulingRowsIn))).flat();
  await collect(context, folders);
  const judged = planOf(context.ledger.rows).head;
  if (judged !== null && judged !== head) {
    throw environmentError(`the shards judged commit ${judged}, and this run is about ${head}`, "Re-run all jobs.");
  }
}

/** What is wrong with a shard's files is for `collect` to say. */
function boundIn(folder: string): number | undefined {
  try {
    return shardReport.parse(readJson(path.join(folder, "report.json"))).bounds.iterations;
  } catch {
    return undefined;
  }
}

async function rulingRowsIn(folder: string): Promise<Row[]> {
  const rows: Row[] = [];
  await valueOrError(async () => {
    for await (const { row, broken } of readLedger(path.join(folder, "ledger.jsonl"))) {
      if (broken) return;
      if (row.review?.ruling) rows.push(row);
    }
  });
  return rows;
}

/** The job that collects has no checkout to read the bound from, so a shard adds it to its report. */
export function passOnBound(report: string, { iterations }: TaskFacts): void {
  if (iterations === undefined) return;
  fs.writeFileSync(report, `${JSON.stringify({ ...readJson(report), bounds: { iterations } }, null, 2)}\n`);
}

const readJson = (file: string): object => JSON.parse(fs.readFileSync(file, "utf8"));
