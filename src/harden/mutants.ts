import { isUtf8 } from "node:buffer";
import { byCodeUnit, sha256 } from "../core/hash.ts";
import type { Store } from "../git/store.ts";
import { type Entry, isRegular, type Tree } from "../git/tree.ts";
import { overlayFiles } from "../law/contract.ts";
import { type Law, lawPaths } from "../law/law.ts";
import { LAW_DIR } from "../law/paths.ts";
import type { Checkpoint } from "../law/settings.ts";
import { belongsToTests } from "../runners/test-files.ts";
import type { Language } from "../syntax/grammar.ts";
import { grammarFor } from "../syntax/languages.ts";
import { applied, type Edit, editsOf } from "../syntax/mutators.ts";
import { overlaps, parse, type Syntax } from "../syntax/syntax.ts";
import { undoingEdits } from "./hunks.ts";

export interface SourceFile {
  path: string;
  entry: Entry;
  text: string;
  language: Language;
}

/** A mutant that has yet to run. */
export interface Mutation {
  id: string;
  file: SourceFile;
  edit: Edit;
  /** The parser refuses it, so it need not run. */
  malformed?: boolean;
}

export interface Choice {
  seed: string;
  maxMutants: number;
  /** Only the mutants with these ids. */
  only?: string[];
}

/** A larger file is generated, and would crowd out the rest. */
const LARGEST_FILE = 500_000;

/** A sample of the scope's mutants, in the order to run them: any start of it is a fair sample too. */
export async function chooseMutants(
  store: Store,
  law: Law,
  checkpoint: Checkpoint,
  choice: Choice,
  before?: Tree,
): Promise<Mutation[]> {
  let chosen: Mutation[] = [];
  for (const path of mutablePaths(law, checkpoint)) {
    const entry = law.tree.get(path) as Entry;
    const text = await textOf(store, entry);
    const grammar = grammarFor(path, text);
    if (text === undefined || !grammar) continue;
    const syntax = await parse(grammar, path, text);
    const file = { path, entry, text, language: grammar.language };
    const old = before?.get(path);
    const hunks =
      old && isRegular(old) && old.oid !== entry.oid ? await undoingEdits(store, old.oid, entry.oid, text) : [];
    const mutations = (edits: Edit[]) => edits.map((edit) => ({ id: idOf(file, edit), file, edit }));
    const undoings = await thatChangeBehaviour(sample(mutations(hunks), choice), syntax);
    chosen = sample([...chosen, ...undoings, ...mutations(editsOf(syntax))], choice);
  }
  return chosen;
}

function mutablePaths(law: Law, { id, scope }: Checkpoint): string[] {
  const isLaw = lawPaths(law);
  const overlay = overlayFiles(law.tree, id);
  return scope
    .in(law.tree)
    .filter((path) => !isLaw(path) && !path.startsWith(`${LAW_DIR}/`) && !overlay.has(path) && !belongsToTests(path))
    .filter((path) => isRegular(law.tree.get(path) as Entry) && (grammarFor(path) || !/\.[^/]*$/.test(path)));
}

async function textOf(store: Store, { oid }: Entry): Promise<string | undefined> {
  const pieces: Buffer[] = [];
  const size = await store.stream(oid, (piece, whole) => whole <= LARGEST_FILE && pieces.push(piece));
  const bytes = Buffer.concat(pieces);
  return size <= LARGEST_FILE && isUtf8(bytes) ? bytes.toString() : undefined;
}

function idOf({ path, entry }: SourceFile, { from, to, insert }: Edit): string {
  return sha256(JSON.stringify([path, entry.oid, from, to, insert])).slice(0, 10);
}

function sample(mutations: Mutation[], { seed, maxMutants, only }: Choice): Mutation[] {
  return mutations
    .filter(({ id }) => only?.includes(id) ?? true)
    .map((mutation) => ({ mutation, rank: sha256(`${seed} ${mutation.id}`) }))
    .sort((a, b) => byCodeUnit(a.rank, b.rank))
    .slice(0, only?.length ?? maxMutants)
    .map(({ mutation }) => mutation);
}

/** Unlike the other edits, a hunk may hold anything. */
async function thatChangeBehaviour(undoings: Mutation[], syntax: Syntax): Promise<Mutation[]> {
  const kept: Mutation[] = [];
  for (const mutation of undoings) {
    const { file, edit } = mutation;
    if (syntax.tests.some((test) => overlaps(test, edit))) continue;
    const undone = await parse(syntax.grammar, file.path, applied(file.text, edit));
    if (undone.behaviour !== syntax.behaviour)
      kept.push({ ...mutation, malformed: undone.unread.length > syntax.unread.length });
  }
  return kept;
}
