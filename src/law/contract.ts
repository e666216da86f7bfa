import { GavelError, invalidError, valueOrError } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { byCodeUnit } from "../core/hash.ts";
import type { Store } from "../git/store.ts";
import type { Entry, Tree } from "../git/tree.ts";
import { stopsAtFailure } from "../process/shell.ts";
import { type Artifact, parseArtifacts } from "./artifacts.ts";
import { type BlackBoxCase, type CaseDefaults, parseBlackBox } from "./black-box.ts";
import { type Fixture, fixturesOf, refuseLooseFiles } from "./fixtures.ts";
import { checkpointNamed, type Law } from "./law.ts";
import type { Lock } from "./lock.ts";
import { contractPath, LAW_DIR, OVERLAY_SUFFIX, sealedPath } from "./paths.ts";
import { readBytes, readSource } from "./read-file.ts";
import { loadRubric, type Rubric } from "./rubric.ts";
import { parseScript, type Script } from "./script.ts";
import type { Checkpoint } from "./settings.ts";
import type { StateCheck } from "./state-schema.ts";
import { isBlackBox, verifierPaths } from "./verifier-path.ts";

/** A contract that is complete and valid. */
export interface Contract {
  id: string;
  checkpoint: Checkpoint;
  /** Absent for a draft. */
  lock?: Lock;
  spec: string;
  checkState: StateCheck;
  artifacts: Artifact[];
  verifier: Script | BlackBox;
  fixtures: Fixture[];
  /** `<id>.files/`, by repository path. */
  overlay: Map<string, Entry>;
  /** The bytes of `<id>.sealed.age`. */
  sealed?: Buffer;
  /** Only a model-judged checkpoint has one. */
  rubric?: Rubric;
  /** It was frozen when a command of several lines failed only if its last line did, and keeps that meaning. */
  goesOnAfterFailure?: boolean;
}

export interface BlackBox {
  kind: "black-box";
  path: string;
  cases: BlackBoxCase[];
  defaults?: CaseDefaults;
}

/** Refuses with every fault of every part. */
export async function loadContract(store: Store, law: Law, id: string): Promise<Contract> {
  const { tree } = law;
  const checkpoint = checkpointNamed(law, id);
  const read = (part: string) => readSource(store, tree, contractPath(id, part));
  const faults: Finding[] = [];
  const part = async <T>(load: () => T | Promise<T>): Promise<T> => {
    const result = await valueOrError(load);
    if (result instanceof GavelError)
      faults.push(...result.findings.map((finding) => ({ ...finding, checkpoint: id })));
    return result as T;
  };
  const [spec, checkState, artifacts, verifier, overlay, sealed, rubric] = await Promise.all([
    part(async () => specOf(await read("spec.md"))),
    part(async () => (await import("./state-schema.ts")).compileStateSchema(await read("schema.json"))),
    part(async () => parseArtifacts(await read("artifacts.md"))),
    part(() => loadVerifier(store, tree, id)),
    part(() => overlayOf(tree, id)),
    part(() => loadSealed(store, tree, id)),
    part(() => loadRubric(store, law, checkpoint)),
    part(() => refuseLooseFiles(tree, id)),
  ]);
  if (faults.length > 0) throw new GavelError(faults.sort((a, b) => byCodeUnit(a.path ?? "", b.path ?? "")));
  const fixtures = fixturesOf(tree, id);
  const lock = law.locks.get(id);
  return {
    id,
    checkpoint,
    lock,
    goesOnAfterFailure: lock && !lock.stops_at_failure && mayHaveLongCommands({ verifier, sealed }),
    spec,
    checkState,
    artifacts,
    verifier,
    fixtures,
    overlay,
    sealed,
    rubric,
  };
}

/** Whether it matters to a contract that a command stops at its first failing line. Sealed cases cannot be read to tell. */
export function mayHaveLongCommands({ verifier, sealed }: Pick<Contract, "verifier" | "sealed">): boolean {
  return (
    sealed !== undefined ||
    (verifier.kind === "black-box" && verifier.cases.some(({ run = "" }) => stopsAtFailure(run)))
  );
}

function specOf({ path, text }: { path: string; text: string }): string {
  if (text.trim() !== "") return text;
  throw invalidError("the spec is empty", "Write down the input, the output and the rules.", { path });
}

async function loadVerifier(store: Store, tree: Tree, id: string): Promise<Contract["verifier"]> {
  const [path, rival] = verifierPaths(tree, id);
  if (!path) {
    const fix = `Write ${id}.verify.yml with cases, or a script such as ${id}.verify.sh.`;
    throw invalidError("the contract has no verifier", fix, { path: contractPath(id, "verify.yml") });
  }
  if (rival)
    throw invalidError(`the contract has a second verifier, beside ${path}`, "Keep exactly one.", { path: rival });
  if (!isBlackBox(path)) return parseScript(path, await readBytes(store, tree, path));
  return { kind: "black-box", path, ...parseBlackBox(await readSource(store, tree, path)) };
}

function overlayOf(tree: Tree, id: string): Map<string, Entry> {
  const folder = contractPath(id, "files");
  const overlay = overlayFiles(tree, id);
  const intruder = [...overlay.keys()].find((path) => path.split("/", 1)[0] === LAW_DIR);
  if (intruder === undefined) return overlay;
  throw invalidError(`${id}.files/ may lay nothing over ${LAW_DIR}`, "Move the file.", {
    path: `${folder}/${intruder}`,
  });
}

/** `<id>.files/`, by the paths at which they are laid over the tree. */
export function overlayFiles(tree: Tree, id: string): Map<string, Entry> {
  const laidAt = (path: string) => (path.endsWith(OVERLAY_SUFFIX) ? path.slice(0, -OVERLAY_SUFFIX.length) : path);
  return new Map([...tree.inside(contractPath(id, "files"))].map(([path, entry]) => [laidAt(path), entry]));
}

async function loadSealed(store: Store, tree: Tree, id: string): Promise<Buffer | undefined> {
  const path = sealedPath(id);
  if (!tree.has(path)) return undefined;
  const bytes = await readBytes(store, tree, path);
  if (/^(age-encryption\.org\/v1\n|\s*-----BEGIN AGE ENCRYPTED FILE-----)/.test(bytes.toString("latin1", 0, 100)))
    return bytes;
  throw invalidError(
    "the file is damaged, or was not encrypted with age",
    `Make it with \`gavel seal ${id} FILE --to RECIPIENT\`.`,
    { path },
  );
}
