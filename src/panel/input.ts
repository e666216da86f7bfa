import { invalidError } from "../core/errors.ts";
import { digestOf } from "../core/hash.ts";
import { plural } from "../core/text.ts";
import { followLinks } from "../git/links.ts";
import type { Store } from "../git/store.ts";
import { isRegular, type Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { LAW_DIR, rubricPath } from "../law/paths.ts";
import { readSource, regularFile } from "../law/read-file.ts";
import type { Rubric } from "../law/rubric.ts";
import type { PanelInputHashes } from "../ledger/panel-rows.ts";
import type { Source } from "../parse/source.ts";

/** All that the judges read. Of the maker's, that is the artifacts alone. */
export interface PanelInput {
  id: string;
  rubric: Rubric;
  spec: string;
  bar?: Source;
  artifacts: Source[];
  /** The artifacts that the judges know by name alone. */
  pictures: string[];
  pins: PanelInputHashes;
}

const PICTURE = /\.(png|jpe?g|gif|webp|avif|ico)$/i;

export async function loadPanelInput(store: Store, contract: Contract, tree: Tree): Promise<PanelInput> {
  const { id, rubric, spec } = contract;
  if (!rubric)
    throw invalidError(`${id} is not model-judged`, "Name a checkpoint that has model_judged: true.", {
      checkpoint: id,
    });
  const bar = rubric.bar ? await readSource(store, tree, rubric.bar) : undefined;
  const files = await artifactFiles(store, contract, tree);
  const pictures = [...files.keys()].filter((path) => PICTURE.test(path));
  const input = { id, rubric, spec, bar, pictures, artifacts: [] as Source[] };
  for (const [path, file] of files) {
    const text = PICTURE.test(path) ? "(A picture, which is not shown.)" : (await readSource(store, tree, file)).text;
    input.artifacts.push({ path, text });
    refuseIfTooLarge(input);
  }
  const hashed = await Promise.all(
    [...files].map(async ([path, file]) => [path, await store.sha256(regularFile(tree, file))]),
  );
  const pins = {
    model: rubric.judge.model,
    rubric_sha256: await store.sha256(regularFile(tree, rubricPath(id))),
    artifacts_sha256: digestOf(hashed),
  };
  return { ...input, pins: { ...pins, key: digestOf({ ...pins, spec, bar }) } };
}

/** A judge that read half of the work would rule on other work. */
export function refuseIfTooLarge({ id, rubric, spec, bar, artifacts }: Omit<PanelInput, "pins">, evidence = ""): void {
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
  throw invalidError(message, fix, { checkpoint: id, path: artifacts.at(-1)?.path });
}

/** Each artifact by the path that a reader opens, with the file that is behind it. The state file is never one. */
async function artifactFiles(store: Store, { id, artifacts }: Contract, tree: Tree): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const entered = new Set<string>();
  async function visit(path: string, at: string): Promise<void> {
    const target = await followLinks(store, tree, at);
    if (target === undefined || entered.has(target)) return;
    if (isLaw(target)) {
      const fix = "Put the work itself here.";
      throw invalidError(`this is a link into ${LAW_DIR}, which the judges do not read`, fix, { checkpoint: id, path });
    }
    const entry = tree.get(target);
    if (entry && isRegular(entry)) files.set(path, target);
    if (entry) return;
    entered.add(target);
    for (const inner of tree.under(`${target}/`)) await visit(path + inner.slice(target.length), inner);
  }
  const matched = new Set(artifacts.flatMap(({ globs }) => globs.in(tree)));
  for (const path of [...matched].sort()) if (!isLaw(path)) await visit(path, path);
  return files;
}

const isLaw = (path: string) => `${path}/`.startsWith(`${LAW_DIR}/`);
