import fs from "node:fs";
import path from "node:path";
import { invalidError, messageOf, systemCode } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import { linesOf, type RawLine } from "./lines.ts";
import { LEDGER_FORMAT, type Row } from "./row.ts";
import { checkLastRow, checkRowsRead } from "./row-limit.ts";
import { findInvalidField } from "./row-shape.ts";

export interface Line {
  /** The file, or the note, that holds it. */
  path: string;
  /** Counted from 1. */
  number: number;
  /** As stored, without the line end. */
  text: string;
  row: Row;
  hash: string;
  /** How the hash chain is broken at this line, if it is. */
  broken?: string;
}

/** Streams a ledger file. A line that is no row is refused; a break in the chain is the caller's to judge. */
export async function* readLedger(file: string): AsyncGenerator<Line> {
  const follow = chainFollower(file);
  let empty = true;
  try {
    checkLastRow(file);
    for await (const line of linesOf(file)) {
      empty = false;
      yield follow(line);
    }
  } catch (thrown) {
    if (!systemCode(thrown)) throw thrown;
    const fix = "Name a ledger.jsonl that Gavel wrote.";
    throw invalidError(`cannot read the ledger: ${messageOf(thrown)}`, fix, { path: file, cause: thrown });
  }
  if (empty) throw invalidError("the ledger is empty", "Run the command that wrote it again.", { path: file });
}

/** Reads the lines of one ledger, which must be given in their order. `remedy` is the fix for a damaged one. */
export function chainFollower(
  path: string,
  remedy = "Get a whole copy, or run the command again.",
): (line: Pick<RawLine, "number" | "bytes">) => Line {
  let previous: { seq: number; hash: string | null } = { seq: 0, hash: null };
  let rows = 0;
  return ({ number, bytes }) => {
    const text = bytes.toString();
    const row = parseRow(text, path, number, remedy);
    // A copy of the history holds many ledgers.
    rows = row.plan ? 1 : rows + 1;
    checkRowsRead(rows, { path, line: number });
    const hash = sha256(bytes);
    let broken: string | undefined;
    if (row.seq !== previous.seq + 1) broken = `row ${row.seq} stands where row ${previous.seq + 1} should`;
    else if (row.prev !== previous.hash) broken = "the line before this one was edited";
    previous = { seq: row.seq, hash };
    return { path, number, text, row, hash, broken };
  };
}

/** The `ledger_head` of the report.json beside a ledger. The chain alone cannot show that its end was cut off. */
export function headBeside(file: string): string | undefined {
  const report = path.join(path.dirname(file), "report.json");
  if (!fs.existsSync(report)) return undefined;
  try {
    const head: unknown = JSON.parse(fs.readFileSync(report, "utf8"))?.ledger_head;
    // Other programs write a report.json too.
    return typeof head === "string" ? head : undefined;
  } catch (thrown) {
    throw invalidError(
      `cannot read the report beside the ledger: ${messageOf(thrown)}`,
      "Get a whole copy, or remove it.",
      { path: report, cause: thrown },
    );
  }
}

function parseRow(text: string, path: string, line: number, remedy: string): Row {
  const damaged = (how: string, cause?: unknown) =>
    invalidError(`the ledger is damaged: ${how}`, remedy, { path, line, cause });
  let row: Partial<Row> | null;
  try {
    row = JSON.parse(text);
  } catch (thrown) {
    throw damaged("this line is not JSON", thrown);
  }
  const format = row?.plan?.format;
  if (typeof format === "number" && format > LEDGER_FORMAT) {
    throw invalidError(`the ledger has format ${format}, which is newer than this Gavel reads`, "Upgrade Gavel.", {
      path,
      line,
    });
  }
  const misfit = findInvalidField(row);
  if (misfit) throw damaged(`this line is no row, since it has no valid "${misfit}"`);
  if (row?.seq === 1 && !row.plan) throw damaged("it does not start with a plan");
  if (row?.plan && row.attempt !== undefined) throw damaged('a plan has no "attempt"');
  return row as Row;
}
