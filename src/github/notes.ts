import type { Remote } from "../git/fetch.ts";
import { NOTES_REF } from "../ledger/history.ts";
import type { NotesStore } from "../ledger/record.ts";

/** The notes of the workflow's repository. The checkout has none, and gets none. */
export function remoteNotes(remote: Remote): NotesStore {
  return {
    async tip() {
      if (!(await remote.list(NOTES_REF)).some(({ ref }) => ref === NOTES_REF)) return undefined;
      const [tip] = await remote.fetch(NOTES_REF);
      // A partial clone fetches the notes without their text.
      await remote.connect(tip, tip);
      return tip;
    },
    advance: (_tip, next) => remote.push(next, NOTES_REF),
  };
}
