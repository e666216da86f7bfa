import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gitFailed, tryGit } from "../git/command.ts";
import { AS_GAVEL } from "../git/identity.ts";
import type { Store } from "../git/store.ts";
import { MODE } from "../git/tree.ts";
import { NOTES_REF, notesTip } from "./history.ts";
import type { Row } from "./row.ts";

/** Where the notes are kept: in the checkout, or on a remote. */
export interface NotesStore {
  /** The latest commit of the notes, readable in the store. */
  tip(): Promise<string | undefined>;
  /** Moves the notes on to `next`. Gives the reason if that failed in a way that another writer could have caused. */
  advance(tip: string | undefined, next: string): Promise<Error | undefined>;
}

const ATTEMPTS_WITHOUT_RIVAL = 3;
const MOST_IN_ONE_FOLDER = 256;

/** Appends a ledger to a commit's note. A writer that loses a race starts again from the winner's notes. */
export async function appendRecord(
  store: Store,
  notesStore: NotesStore,
  commit: string,
  rows: readonly Row[],
): Promise<void> {
  let tip = await notesStore.tip();
  for (let stuck = 0; ; ) {
    const fault = await notesStore.advance(tip, await notesWith(store, tip, commit, rows));
    if (!fault) return;
    await sleep(50 + Math.random() * 200);
    const [tried, now] = [tip, await notesStore.tip()];
    if (now === tried && ++stuck === ATTEMPTS_WITHOUT_RIVAL) throw fault;
    tip = now;
  }
}

/** The notes of the user's own repository. */
export function localNotes(store: Store): NotesStore {
  const { checkout } = store;
  return {
    tip: () => notesTip(store),
    async advance(tip, next) {
      await store.copyToCheckout(next, tip);
      // With the old value, git moves the ref only if nobody else has.
      const args = ["update-ref", "-m", "gavel reproduce --record", NOTES_REF, next, tip ?? ""];
      const { ok, stderr } = await tryGit(args, { ...checkout.git, env: { ...checkout.git.env, ...AS_GAVEL } });
      return ok ? undefined : gitFailed(args, stderr);
    },
  };
}

/** A commit in the store that adds `rows` to the notes at `tip`. `git notes` would hold the whole note in memory. */
async function notesWith(store: Store, tip: string | undefined, commit: string, rows: readonly Row[]): Promise<string> {
  const notes = await (tip ? store.tree(tip) : store.treeById(await store.git(["mktree"], { input: "" })));
  // Git spreads many notes over folders, by the first digits of their commits, and reads them at any depth.
  const name = notes.under("").find((file) => file.replaceAll("/", "") === commit);
  const oid = await noteWith(store, name === undefined ? undefined : notes.get(name)?.oid, rows);
  const file = name ?? (notes.size < MOST_IN_ONE_FOLDER ? commit : `${commit.slice(0, 2)}/${commit.slice(2)}`);
  const tree = await store.edit(notes, new Map([[file, { mode: MODE.file, oid }]]));
  const parent = tip ? ["-p", tip] : [];
  return store.git(["commit-tree", "--no-gpg-sign", ...parent, "-m", "Record a run", tree.id], { env: AS_GAVEL });
}

/** By way of a file, since a note grows with each run on its commit. */
async function noteWith(store: Store, earlier: string | undefined, rows: readonly Row[]): Promise<string> {
  const file = path.join(store.dir, "note");
  const descriptor = fs.openSync(file, "w");
  try {
    let endsLine = true;
    if (earlier)
      await store.stream(earlier, (piece) => {
        fs.writeFileSync(descriptor, piece);
        if (piece.length > 0) endsLine = piece.at(-1) === 10;
      });
    if (!endsLine) fs.writeFileSync(descriptor, "\n");
    for (const row of rows) fs.writeFileSync(descriptor, `${JSON.stringify(row)}\n`);
  } finally {
    fs.closeSync(descriptor);
  }
  return store.writeFrom(file);
}
