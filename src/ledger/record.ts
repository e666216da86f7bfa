import { setTimeout as sleep } from "node:timers/promises";
import { gitFailed, tryGit } from "../git/command.ts";
import { AS_GAVEL } from "../git/identity.ts";
import type { Store } from "../git/store.ts";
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

/** Appends a ledger to a commit's note. A writer that loses a race starts again from the winner's notes. */
export async function appendRecord(
  store: Store,
  notesStore: NotesStore,
  commit: string,
  rows: readonly Row[],
): Promise<void> {
  const ledger = Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  let tip = await notesStore.tip();
  for (let stuck = 0; ; ) {
    const fault = await notesStore.advance(tip, await notesWith(store, tip, commit, ledger));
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

/** A commit in the store that adds `ledger` to the notes at `tip`. */
async function notesWith(store: Store, tip: string | undefined, commit: string, ledger: Buffer): Promise<string> {
  const notes = ["notes", `--ref=${NOTES_REF}`];
  await store.git(tip ? ["update-ref", NOTES_REF, tip] : ["update-ref", "-d", NOTES_REF], { env: AS_GAVEL });
  const listed = await store.tryGit([...notes, "list", commit]);
  if (!listed.ok && !/no note found/i.test(listed.stderr)) throw gitFailed(notes, listed.stderr);
  const earlier = listed.ok ? await store.read(listed.stdout.toString().trim()) : Buffer.alloc(0);
  const lineEnd = Buffer.from(earlier.length === 0 || earlier.at(-1) === 10 ? "" : "\n");
  const blob = await store.write(Buffer.concat([earlier, lineEnd, ledger]));
  await store.git([...notes, "add", "--force", `--reuse-message=${blob}`, commit], { env: AS_GAVEL });
  return store.git(["rev-parse", NOTES_REF]);
}
