import { invalid } from "../core/errors.ts";
import { digestOf } from "../core/hash.ts";
import { plural } from "../core/text.ts";
import { followLinks } from "../git/links.ts";
import type { Store } from "../git/store.ts";
import { isRegular, type Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { LAW_DIR, rubricPath } from "../law/paths.ts";
import type { Rubric } from "../law/rubric.ts";
import { readSource, regularFile, type Source } from "../law/source.ts";
import type { Pins } from "../ledger/review.ts";

/** All that the judges read. Of the maker's, that is the artifacts alone. */
export interface Dossier {
  id: string;
  rubric: Rubric;
  spec: string;
  bar?: Source;
  artifacts: Source[];
  pins: Pins;
}

export async function loadDossier(store: Store, contract: Contract, tree: Tree): Promise<Dossier> {
  const { id, rubric, spec } = contract;
  if (!rubric)
    throw invalid(`${id} is not model-judged`, "Name a checkpoint that has model_judged: true.", { checkpoint: id });
  const bar = rubric.bar ? await readSource(store, tree, rubric.bar) : undefined;
  const dossier = { id, rubric, spec, bar, artifacts: [] as Source[] };
  for (const path of await artifactPaths(store, contract, tree)) {
    dossier.artifacts.push(await readSource(store, tree, path));
    refuseIfTooLarge(dossier);
  }
  const hashed = await Promise.all(
    dossier.artifacts.map(async ({ path }) => [path, await store.sha256(regularFile(tree, path))]),
  );
  const pins = {
    model: rubric.judge.model,
    rubric_sha256: await store.sha256(regularFile(tree, rubricPath(id))),
    artifacts_sha256: digestOf(hashed),
  };
  return { ...dossier, pins: { ...pins, key: digestOf({ ...pins, spec, bar }) } };
}

/** A judge that read half of the work would rule on other work. */
export function refuseIfTooLarge({ id, rubric, spec, bar, artifacts }: Omit<Dossier, "pins">, evidence = ""): void {
  const { roles, criteria, judge } = rubric;
  const texts = [
    JSON.stringify([roles, criteria]),
    spec,
    bar?.text ?? "",
    evidence,
    ...artifacts.map(({ path, text }) => path + text),
  ];
  if (texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) <= judge.input_bytes) return;
  const message = `what the judges must read is over the limit of ${plural(judge.input_bytes, "byte")}`;
  const fix = "Shorten it, or raise judge.input_bytes if the model's context has the room.";
  throw invalid(message, fix, { checkpoint: id, path: artifacts.at(-1)?.path });
}

/** Nothing under `.loop-cycle`, so never the state file, not even through a link. */
async function artifactPaths(store: Store, { artifacts }: Contract, tree: Tree): Promise<string[]> {
  const matched = new Set(artifacts.flatMap(({ globs }) => globs.in(tree)));
  const targets = new Set(await Promise.all([...matched].map((path) => followLinks(store, tree, path))));
  const files = [...targets].flatMap((path) => (path === undefined ? [] : [path, ...tree.under(`${path}/`)]));
  const readable = (path: string) => {
    const entry = tree.get(path);
    return entry !== undefined && isRegular(entry) && !path.startsWith(`${LAW_DIR}/`);
  };
  return [...new Set(files)].filter(readable).sort();
}
