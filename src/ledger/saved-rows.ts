import fs from "node:fs";
import path from "node:path";
import { saveFile } from "../core/files.ts";
import type { Checkout } from "../git/checkout.ts";
import type { Row } from "./row.ts";

/** Each run of the agent loop has a folder here. */
export const runsFolder = ({ gitDir }: Checkout): string => path.join(gitDir, "gavel", "runs");

/** The rows of one step are kept whole, so that a resumed run's ledger has those from before. */
export function saveRows(run: { folder: string }, step: string, rows: Partial<Row>[]): void {
  saveFile(rowsFile(run.folder, step), JSON.stringify(rows));
}

export function loadRows(run: { folder: string }, step: string): Row[] {
  const file = rowsFile(run.folder, step);
  return fs.existsSync(file) ? readRows(file) : [];
}

/** All the rows of each run of this checkout. They only give hints, so what cannot be read is passed over. */
export function* rowsOfEachRun(checkout: Checkout): Generator<Row[]> {
  for (const run of pathsIn(runsFolder(checkout)))
    yield pathsIn(rowsFolder(run)).flatMap((file) => orNone(() => readRows(file)));
}

const rowsFolder = (run: string) => path.join(run, "rows");

const rowsFile = (run: string, step: string) => path.join(rowsFolder(run), `${step}.json`);

const readRows = (file: string): Row[] => JSON.parse(fs.readFileSync(file, "utf8"));

const pathsIn = (folder: string) => orNone(() => fs.readdirSync(folder)).map((name) => path.join(folder, name));

function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}
