import fs from "node:fs";
import { invalid, messageOf, systemCode } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import { LEDGER_FORMAT, type Row } from "./row.ts";

export interface Line {
  /** Counted from 1. */
  number: number;
  row: Row;
  hash: string;
  /** How the hash chain is broken at this line, if it is. */
  broken?: string;
}

/** Streams a ledger file. A line that is no row is refused; a break in the chain is the caller's to judge. */
export async function* readLedger(path: string): AsyncGenerator<Line> {
  let previous: string | null = null;
  let number = 0;
  for await (const text of linesOf(path)) {
    const row = parseRow(text, path, ++number);
    const hash = sha256(text);
    let broken: string | undefined;
    if (row.seq !== number) broken = `row ${row.seq} stands where row ${number} should`;
    else if (row.prev !== previous) broken = "the line before this one was edited";
    yield { number, row, hash, broken };
    previous = hash;
  }
  if (number === 0) throw invalid("the ledger is empty", "Run the command that wrote it again.", { path });
}

async function* linesOf(path: string): AsyncGenerator<string> {
  try {
    const file = await fs.promises.open(path);
    try {
      for await (const line of file.readLines()) if (line !== "") yield line;
    } finally {
      await file.close();
    }
  } catch (thrown) {
    if (!systemCode(thrown)) throw thrown;
    throw invalid(`cannot read the ledger: ${messageOf(thrown)}`, "Name a ledger.jsonl that Gavel wrote.", { path });
  }
}

function parseRow(text: string, path: string, line: number): Row {
  const damaged = (cause: string) =>
    invalid(`the ledger is damaged: ${cause}`, "Get a whole copy, or run the command again.", { path, line });
  let row: Partial<Row> | null;
  try {
    row = JSON.parse(text);
  } catch {
    throw damaged("this line is not JSON");
  }
  if ((row?.plan?.format ?? 0) > LEDGER_FORMAT) {
    throw invalid(
      `the ledger has format ${row?.plan?.format}, which is newer than this Gavel reads`,
      "Upgrade Gavel.",
      { path, line },
    );
  }
  if (typeof row?.check_name !== "string" || typeof row.passed !== "boolean" || !Array.isArray(row.findings))
    throw damaged("this line is no row");
  if (line === 1 && !Array.isArray(row.plan?.required)) throw damaged("it does not start with a plan");
  return row as Row;
}
