import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { isDeepStrictEqual } from "node:util";
import { invalidError } from "../core/errors.ts";
import { withScratch } from "../core/scratch.ts";
import { findCheckout } from "../git/checkout.ts";
import { Store } from "../git/store.ts";
import { ledgersOfFile, listHistory, NOTES_REF } from "./history.ts";
import { type KnownHead, knownHead, unfinishedRecord, wrongEnd } from "./integrity.ts";
import { type Line, readLedger } from "./read.ts";
import { type LedgerSummary, summarizeLedger } from "./summarize.ts";

/** A ledger that has been read through once, and so is known to hold nothing but rows. */
export interface OpenedLedger extends LedgerSummary {
  /** Streams it again. */
  lines(): AsyncIterable<Line>;
}

export interface LedgerSource {
  /** Without one, the recorded history. */
  file?: string;
  /** The hash that the file must end with. */
  head?: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
}

type Use<T> = (ledgers: OpenedLedger[]) => Promise<T>;

/** Gives `use` the ledger in a file, or all the recorded ones, oldest first. */
export function withLedgers<T>(source: LedgerSource, use: Use<T>): Promise<T> {
  const { file, head } = source;
  return file === undefined ? withScratch((scratch) => withHistory(source, scratch, use)) : withFile(file, head, use);
}

/** The latest that is no replay, if there is such a one. */
export const latestRun = (ledgers: OpenedLedger[]): OpenedLedger =>
  ledgers.findLast(({ plan }) => plan?.replays === undefined) ?? (ledgers.at(-1) as OpenedLedger);

export async function withFile<T>(file: string, head: string | undefined, use: Use<T>): Promise<T> {
  const open = async (readable: string) => use(await openFile(readable, knownHead(file, head)));
  const stat = await fs.promises.stat(file).catch(() => undefined);
  if (!stat?.isFIFO()) return open(file);
  // A pipe can be read only once.
  return withScratch(async (scratch) => {
    const copy = path.join(scratch, "ledger.jsonl");
    await pipeline(fs.createReadStream(file), fs.createWriteStream(copy));
    return open(copy);
  });
}

async function openFile(file: string, known: KnownHead | undefined): Promise<OpenedLedger[]> {
  const lines = () => readLedger(file);
  const whole = { ...(await summarizeLedger(lines(), (last) => wrongEnd(last, known))), lines };
  if (whole.breaks.length === 0 || known) return [whole];
  // A copy of the history starts a new chain with each record.
  const records = await openRecords(await ledgersOfFile(file));
  const isHistory = records.every(({ breaks, plan }) => breaks.length === 0 || plan?.mode === "reproduce");
  return isHistory && (records.length > 1 || records[0]?.breaks.length === 0) ? records : [whole];
}

async function openRecords(readers: OpenedLedger["lines"][]): Promise<OpenedLedger[]> {
  const records: OpenedLedger[] = [];
  for (const lines of readers) {
    const record = { ...(await summarizeLedger(lines(), unfinishedRecord)), lines };
    // Most runs end as the one before did, and a history has thousands.
    const before = records.at(-1)?.report?.checkpoints;
    if (record.report && before && isDeepStrictEqual(record.report.checkpoints, before))
      record.report.checkpoints = before;
    records.push(record);
  }
  return records;
}

async function withHistory<T>({ cwd, env }: LedgerSource, scratch: string, use: Use<T>): Promise<T> {
  const store = new Store(await findCheckout(cwd, env), path.join(scratch, "git"));
  try {
    const ledgers = await openRecords((await listHistory(store)).map(({ lines }) => lines));
    if (ledgers.length > 0) return await use(ledgers);
    throw invalidError(
      `no ledger file is named, and nothing is recorded in ${NOTES_REF}`,
      `Name a ledger.jsonl, or fetch the history: git fetch origin ${NOTES_REF}:${NOTES_REF}`,
    );
  } finally {
    await store.close();
  }
}
