import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { invalid } from "../../core/errors.ts";
import { withScratch } from "../../core/scratch.ts";
import { findCheckout } from "../../git/checkout.ts";
import { Store } from "../../git/store.ts";
import { listHistory, NOTES_REF } from "../../ledger/history.ts";
import { knownHead } from "../../ledger/integrity.ts";
import { type Line, readLedger } from "../../ledger/read.ts";
import { type Survey, survey } from "../../ledger/survey.ts";

/** A ledger that has been read through once, and so is known to hold nothing but rows. */
export interface Opened extends Survey {
  /** Streams it again. */
  lines(): AsyncIterable<Line>;
}

export interface Source {
  /** Without one, the recorded history. */
  file?: string;
  /** The hash that the file must end with. */
  head?: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** Gives `use` the ledger in a file, or all the recorded ones, oldest first. */
export async function withLedgers<T>(source: Source, use: (ledgers: Opened[]) => Promise<T>): Promise<T> {
  const { file, head } = source;
  if (file === undefined) return withScratch((scratch) => withHistory(source, scratch, use));
  const open = async (readable: string) => {
    const lines = () => readLedger(readable);
    return use([{ ...(await survey(lines(), knownHead(file, head))), lines }]);
  };
  const stat = await fs.promises.stat(file).catch(() => undefined);
  if (!stat?.isFIFO()) return open(file);
  // A pipe can be read only once.
  return withScratch(async (scratch) => {
    const copy = path.join(scratch, "ledger.jsonl");
    await pipeline(fs.createReadStream(file), fs.createWriteStream(copy));
    return open(copy);
  });
}

async function withHistory<T>(
  { cwd, env }: Source,
  scratch: string,
  use: (ledgers: Opened[]) => Promise<T>,
): Promise<T> {
  const store = new Store(await findCheckout(cwd, env), path.join(scratch, "git"));
  try {
    const ledgers: Opened[] = [];
    for (const { lines } of await listHistory(store)) ledgers.push({ ...(await survey(lines())), lines });
    if (ledgers.length > 0) return await use(ledgers);
    throw invalid(
      `no ledger file is named, and nothing is recorded in ${NOTES_REF}`,
      `Name a ledger.jsonl, or fetch the history: git fetch origin ${NOTES_REF}:${NOTES_REF}`,
    );
  } finally {
    await store.close();
  }
}
