import { GavelError, valueOrError } from "../core/errors.ts";
import { errorFinding, type Finding } from "../core/findings.ts";
import { truncateList } from "../core/text.ts";
import { followLinks } from "../git/links.ts";
import type { Store } from "../git/store.ts";
import { isRegular, MODE, type Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { contractPath, statePath } from "../law/paths.ts";
import { readBytes } from "../law/read-file.ts";
import type { CheckName } from "../ledger/check-name.ts";
import type { Phase, RowInput, RowKey } from "../ledger/row.ts";
import { tryJson } from "../parse/json.ts";
import { sourceOf } from "../parse/source.ts";
import type { Executor } from "./executor.ts";
import { namesOf, type Run, type RunTarget, runToRowFields } from "./run.ts";
import { verifierFindings } from "./verifier-result.ts";

export const LAYERS = ["schema", "artifacts", "verifier"] as const;

/** A layer passed if it has no finding. */
export interface Layer {
  /** Sealed cases follow the three, where they are asked for. */
  name: (typeof LAYERS)[number] | "sealed";
  tree: string;
  findings: Finding[];
  run?: Run;
}

/** Cheapest first, up to the first that fails. */
export async function runLayers(
  executor: Executor,
  contract: Contract,
  target: RunTarget,
  { sealed = false } = {},
): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const name of sealed && contract.sealed ? [...LAYERS, "sealed" as const] : LAYERS) {
    const layer = await runLayer(name, executor, contract, target);
    layers.push(layer);
    if (layer.findings.length > 0) break;
  }
  return layers;
}

export async function runLayer(
  name: Layer["name"],
  executor: Executor,
  contract: Contract,
  target: RunTarget,
): Promise<Layer> {
  const { tree } = target;
  if (name === "schema") return { name, tree: tree.id, findings: await schemaFindings(executor.store, contract, tree) };
  if (name === "artifacts")
    return { name, tree: tree.id, findings: await artifactFindings(executor.store, contract, tree) };
  if (name === "sealed") return (await import("./sealed.ts")).runSealed(executor, contract, target);
  const run = await executor.verifier(contract, target);
  const findings = verifierFindings(run, contract, contract.lock?.cases ?? []);
  if (findings.length === 0 && namesOf(run, "passed").length === 0) findings.push(namesNoCase(contract));
  return { name, tree: tree.id, findings, run };
}

export const findingsOfLayers = (layers: Layer[]): Finding[] => layers.flatMap(({ findings }) => findings);

export function layerKeys(checkpoint: string, { sealed = false } = {}): RowKey[] {
  return [...LAYERS, ...(sealed ? ["sealed" as const] : [])].map((check_name) => ({
    phase: "after",
    checkpoint,
    check_name,
  }));
}

/** `findings` are those that count, if they are not the layer's own. */
export function layerRow(phase: Phase, contract: Contract, layer: Layer, findings = layer.findings): RowInput {
  return {
    ...rowFor(phase, contract, layer.name),
    tree: layer.tree,
    output_snippet: layer.findings.map(({ message }) => message).join("\n"),
    ...(layer.run && runToRowFields(layer.run)),
    passed: layer.findings.length === 0,
    findings,
  };
}

export function rowFor(phase: Phase, { id, lock }: Contract, check_name: CheckName) {
  return { phase, checkpoint: id, check_name, contract: lock?.hash };
}

export const HOW_TO_NAME_CASES =
  "Have it write JUnit XML to $GAVEL_REPORT, or print TAP, `unittest -v`, `cargo test` or `go test -v`.";

function namesNoCase({ id, verifier }: Contract): Finding {
  return errorFinding("case-missing", "the verifier exited 0 but passed no case", {
    fix: HOW_TO_NAME_CASES,
    checkpoint: id,
    path: verifier.path,
  });
}

async function schemaFindings(store: Store, { id, checkState }: Contract, tree: Tree): Promise<Finding[]> {
  const path = statePath(id);
  const fix = `Write JSON there that satisfies ${contractPath(id, "schema.json")}.`;
  const fail = (message: string, line?: number) => [
    errorFinding("schema", message, { fix, checkpoint: id, path, line }),
  ];
  const entry = tree.get(path);
  if (!entry) return fail("there is no state file");
  if (!isRegular(entry)) return fail("the state file is a link or a submodule");
  const bytes = await readBytes(store, tree, path);
  const source = await valueOrError(() => sourceOf(path, bytes));
  if (source instanceof GavelError) return fail(source.message);
  const json = tryJson(source);
  if ("fault" in json) return fail(`the state file is ${json.fault}`, json.line);
  const faults = checkState(json.value);
  return faults.length === 0
    ? []
    : fail(["the state file does not satisfy its schema", ...truncateList(faults)].join("\n"));
}

async function artifactFindings(store: Store, { id, artifacts }: Contract, tree: Tree): Promise<Finding[]> {
  const exists = async (paths: string[]) => {
    if (paths.some((path) => tree.get(path)?.mode !== MODE.link)) return true;
    const targets = await Promise.all(paths.map((path) => followLinks(store, tree, path)));
    return targets.some((target) => target !== undefined && tree.hasFileOrFolder(target));
  };
  const findings: Finding[] = [];
  for (const { pattern, globs, line } of artifacts) {
    if (await exists(globs.in(tree))) continue;
    const fix = "Add it, and see that git does not ignore it.";
    findings.push(
      errorFinding("artifact", `no file matches ${pattern}`, {
        fix,
        checkpoint: id,
        path: contractPath(id, "artifacts.md"),
        line,
      }),
    );
  }
  return findings;
}
