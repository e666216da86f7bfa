import fs from "node:fs";
import path from "node:path";
import { GavelError, valueOrError } from "../core/errors.ts";
import { byCodeUnit, sha256 } from "../core/hash.ts";
import { firstCommit } from "../git/refs.ts";
import type { Store } from "../git/store.ts";
import { type ByteRange, linesOf } from "./lines.ts";
import { chainFollower, type Line } from "./read.ts";
import type { Row } from "./row.ts";

export const NOTES_REF = "refs/notes/gavel";

/** One ledger of the history. A commit's note holds those of its runs, one after another. */
export interface Recorded {
  /** The commit whose note holds it. */
  commit: string;
  /** When its run began. */
  ts: string;
  /** Streams it, while the store is open. A line that is no row is refused. */
  lines(): AsyncGenerator<Line>;
}

/** The commit that `refs/notes/gavel` names in the checkout, if anything was recorded. */
export const notesTip = (store: Store): Promise<string | undefined> => firstCommit(store.checkout, [NOTES_REF]);

/** The recorded ledgers, oldest first. `tip` is a commit of the notes, and by default the checkout's. */
export async function listHistory(store: Store, tip?: string): Promise<Recorded[]> {
  const notes = tip ?? (await notesTip(store));
  if (notes === undefined) return [];
  // Notes are filed by commit. To read them by time with little memory, they are first copied to one file.
  const spool = path.join(fs.mkdtempSync(path.join(store.dir, "history-")), "notes");
  const ledgers: Recorded[] = [];
  for (const { commit, span } of await copyNotes(store, notes, spool)) {
    const remedy = `Fix that line, or take its record out: git notes --ref gavel edit ${commit}`;
    for (const found of await ledgersIn(spool, span))
      ledgers.push({ commit, ts: found.ts, lines: reader(spool, found, `${NOTES_REF}:${commit}`, remedy) });
  }
  return ledgers.sort(byTime);
}

/** The ledgers of a file that holds several, as a copy of a note or of the history does. Oldest first. */
export async function ledgersOfFile(file: string): Promise<Recorded["lines"][]> {
  return (await ledgersIn(file)).sort(byTime).map((found) => reader(file, found, file));
}

const byTime = (a: { ts: string }, b: { ts: string }): number => byCodeUnit(a.ts, b.ts);

/**
 * The rows of a recorded ledger that are `wanted`, for those who only take a hint from it. Nothing if it is damaged,
 * altered or too new.
 */
export async function intactRows(
  ledger: Recorded,
  wanted: (row: Row) => boolean = () => true,
): Promise<Row[] | undefined> {
  const rows = await valueOrError(async () => {
    const read: Row[] = [];
    for await (const { row, broken } of ledger.lines()) {
      if (broken) return undefined;
      if (wanted(row)) read.push(row);
    }
    return read;
  });
  return rows instanceof GavelError ? undefined : rows;
}

async function copyNotes(store: Store, notes: string, spool: string): Promise<{ commit: string; span: ByteRange }[]> {
  const tree = await store.tree(notes);
  const file = fs.openSync(spool, "w");
  try {
    const copied = [];
    let end = 0;
    for (const name of tree.under("")) {
      // Git spreads many notes over folders, by the first digits of their commits.
      const commit = name.replaceAll("/", "");
      const oid = tree.get(name)?.oid;
      if (!oid || !/^[0-9a-f]{40,64}$/.test(commit)) continue;
      const start = end;
      end += await store.stream(oid, (piece) => fs.writeFileSync(file, piece));
      copied.push({ commit, span: { start, end } });
    }
    return copied;
  } finally {
    fs.closeSync(file);
  }
}

interface Found extends ByteRange {
  /** The number of its first line in the note. */
  number: number;
  ts: string;
  /** Of all its lines. */
  digest: string;
}

const FIRST_ROW = /^\{\s*"seq":\s*1\s*,\s*(?:"ts":\s*"([^"]*)")?/;

async function ledgersIn(file: string, span?: ByteRange): Promise<Found[]> {
  const found: Found[] = [];
  for await (const { number, offset, bytes } of linesOf(file, span)) {
    const first = FIRST_ROW.exec(bytes.toString("latin1", 0, 80));
    if (first || found.length === 0)
      found.push({ start: offset, end: offset, number, ts: first?.[1] ?? "", digest: "" });
    const current = found.at(-1) as Found;
    current.end = offset + bytes.length;
    current.digest = sha256(current.digest + sha256(bytes));
  }
  // `git notes merge --strategy union` repeats the ledgers that both sides had.
  const seen = new Set<string>();
  return found.filter(({ digest }) => !seen.has(digest) && seen.add(digest));
}

/** `name` is what messages call the file. */
function reader(file: string, found: Found, name: string, remedy?: string): Recorded["lines"] {
  return async function* () {
    const follow = chainFollower(name, remedy);
    for await (const { number, bytes } of linesOf(file, found))
      yield follow({ number: found.number + number - 1, bytes });
  };
}
