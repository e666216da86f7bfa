import fs from "node:fs";
import { invalidError } from "../core/errors.ts";
import type { Location } from "../core/findings.ts";
import { LIMITS, withCommas } from "../core/limits.ts";

const TAIL_BYTES = 65_536;
const LIMIT = `the limit of ${withCommas(LIMITS.ledgerRows)} rows`;

/** For a run that has written this many rows, or is going to. */
export function checkRowsToWrite(rows: number): void {
  if (rows <= LIMITS.ledgerRows) return;
  throw invalidError(`this run's ledger would be over ${LIMIT}`, "Ask for fewer runs, mutants or checkpoints at once.");
}

export function checkRowsRead(rows: number, place: Location): void {
  if (rows <= LIMITS.ledgerRows) return;
  throw invalidError(`the ledger is over ${LIMIT}`, "Name the ledger of a shorter run.", place);
}

/** Rows are numbered, so the end of a file tells of too many before any is read. */
export function checkLastRow(file: string): void {
  const { size } = fs.statSync(file);
  // No row is shorter than this.
  if (size < LIMITS.ledgerRows * 100) return;
  const tail = Buffer.alloc(TAIL_BYTES);
  const descriptor = fs.openSync(file, "r");
  try {
    fs.readSync(descriptor, tail, 0, TAIL_BYTES, size - TAIL_BYTES);
  } finally {
    fs.closeSync(descriptor);
  }
  checkRowsRead(
    Number(
      tail
        .toString("latin1")
        .match(/(?<=\n\{"seq":)\d+/g)
        ?.at(-1) ?? 0,
    ),
    { path: file },
  );
}
