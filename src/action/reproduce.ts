import type { Remote } from "../git/fetch.ts";
import { remoteNotes } from "../github/notes.ts";
import { NOTES_REF } from "../ledger/history.ts";
import { appendRecord } from "../ledger/record.ts";
import { type Reproduction, reproduce } from "../reproduce/reproduce.ts";
import type { Context } from "../verify/context.ts";
import { orNotice } from "./publish.ts";

/** Mode `reproduce`. The history is evidence beside the verdict, which stands without it. */
export async function reproduceOn(
  remote: Remote,
  context: Context,
  { record, ...reproduction }: Reproduction & { record: boolean },
): Promise<void> {
  const { store, ledger, secrets, signal } = context;
  const notesStore = remoteNotes(remote);
  const notes = await orNotice(notesStore.tip, secrets, `The history in ${NOTES_REF} was not read.`);
  await reproduce(context, { ...reproduction, notes });
  signal.throwIfAborted();
  if (!record) return;
  const append = () => appendRecord(store, notesStore, reproduction.commit, ledger.rows);
  await orNotice(append, secrets, `This run is not recorded in ${NOTES_REF}.`);
}
