import { invalid, orRefusal, Refusal } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { byCodeUnit } from "../core/hash.ts";
import type { Store } from "../git/store.ts";
import type { Entry, Tree } from "../git/tree.ts";
import { type Artifact, parseArtifacts } from "./artifacts.ts";
import { type BlackBoxCase, parseBlackBox } from "./black-box.ts";
import { type Fixture, fixturesOf, refuseLooseFiles } from "./fixtures.ts";
import { checkpointNamed, type Law } from "./law.ts";
import type { Lock } from "./lock.ts";
import { contractPath, LAW_DIR } from "./paths.ts";
import { parseScript, type Script } from "./script.ts";
import type { Checkpoint } from "./settings.ts";
import { readBytes, readSource } from "./source.ts";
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
}

export interface BlackBox {
  kind: "black-box";
  path: string;
  cases: BlackBoxCase[];
}

/** Refuses with every fault of every part. */
export async function loadContract(store: Store, law: Law, id: string): Promise<Contract> {
  const { tree } = law;
  const checkpoint = checkpointNamed(law, id);
  const read = (part: string) => readSource(store, tree, contractPath(id, part));
  const faults: Finding[] = [];
  const part = async <T>(load: () => T | Promise<T>): Promise<T> => {
    const result = await orRefusal(load);
    if (result instanceof Refusal) faults.push(...result.findings.map((finding) => ({ ...finding, checkpoint: id })));
    return result as T;
  };
  const [spec, checkState, artifacts, verifier, overlay] = await Promise.all([
    part(async () => specOf(await read("spec.md"))),
    part(async () => (await import("./state-schema.ts")).compileStateSchema(await read("schema.json"))),
    part(async () => parseArtifacts(await read("artifacts.md"))),
    part(() => loadVerifier(store, tree, id)),
    part(() => overlayOf(tree, id)),
    part(() => refuseLooseFiles(tree, id)),
    part(() => refuseUnsupported(law, checkpoint)),
  ]);
  if (faults.length > 0) throw new Refusal(faults.sort((a, b) => byCodeUnit(a.path ?? "", b.path ?? "")));
  const fixtures = fixturesOf(tree, id);
  return { id, checkpoint, lock: law.locks.get(id), spec, checkState, artifacts, verifier, fixtures, overlay };
}

function specOf({ path, text }: { path: string; text: string }): string {
  if (text.trim() !== "") return text;
  throw invalid("the spec is empty", "Write down the input, the output and the rules.", { path });
}

async function loadVerifier(store: Store, tree: Tree, id: string): Promise<Contract["verifier"]> {
  const [path, rival] = verifierPaths(tree, id);
  if (!path) {
    const fix = `Write ${id}.verify.yml with cases, or a script such as ${id}.verify.sh.`;
    throw invalid("the contract has no verifier", fix, { path: contractPath(id, "verify.yml") });
  }
  if (rival) throw invalid(`the contract has a second verifier, beside ${path}`, "Keep exactly one.", { path: rival });
  if (!isBlackBox(path)) return parseScript(path, await readBytes(store, tree, path));
  return { kind: "black-box", path, cases: parseBlackBox(await readSource(store, tree, path)) };
}

function overlayOf(tree: Tree, id: string): Map<string, Entry> {
  const folder = contractPath(id, "files");
  const overlay = tree.inside(folder);
  const intruder = [...overlay.keys()].find((path) => path.split("/", 1)[0] === LAW_DIR);
  if (intruder === undefined) return overlay;
  throw invalid(`${id}.files/ may lay nothing over ${LAW_DIR}`, "Move the file.", { path: `${folder}/${intruder}` });
}

/** To run such a contract without these parts could be a wrong pass. */
function refuseUnsupported({ tree, configPath }: Law, { id, modelJudged, line }: Checkpoint): void {
  const fix = "Use a black-box or script verifier alone.";
  if (modelJudged) throw invalid("this Gavel has no judge panel", fix, { path: configPath, line });
  const path = [contractPath(id, "rubric.yml"), contractPath(id, "sealed.age")].find((file) => tree.has(file));
  if (path) throw invalid("this Gavel cannot run this part of a contract", fix, { path });
}
