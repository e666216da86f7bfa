import { GavelError, invalidError } from "../core/errors.ts";
import { errorFinding } from "../core/findings.ts";
import { workingTree } from "../git/snapshot.ts";
import { checkpointNamed, loadValidLaw, stageOf } from "../law/law.ts";
import { applied } from "../syntax/mutators.ts";
import type { Context } from "../verify/context.ts";
import { Executor } from "../verify/executor.ts";
import { layerRow, rowFor, runLayer } from "../verify/layers.ts";
import { plannedCheckpoints } from "../verify/planned.ts";
import { namesOf, targetOf } from "../verify/run.ts";
import { chooseMutants } from "./mutants.ts";
import { promote } from "./promote.ts";

const MOST_FIXTURES = 3;
const MOST_TRIES = 40;

/** Puts faults into work that exists, and saves as fixtures those on which some cases fail and others pass. */
export async function saveAutoFixtures(context: Context, id: string): Promise<void> {
  const { store, ledger, signal } = context;
  const law = await loadValidLaw(store, await workingTree(store));
  const checkpoint = checkpointNamed(law, id);
  if (!checkpoint.adopted && stageOf(law, id) !== "done") {
    const fix = `Write a wrong attempt, and save it with: gavel fixture ${id} wrong --restore`;
    throw invalidError(`the work of ${id} is still to come, so there is nothing to put a fault into`, fix, {
      checkpoint: id,
    });
  }
  const executor = await Executor.open(context, [checkpoint], { isReal: (tree) => tree === law.tree.id });
  const contract = await executor.contract(law, id);
  const required = [{ phase: "after", checkpoint: id, check_name: "verifier" } as const];
  ledger.plan({ tree: law.tree.id, checkpoints: plannedCheckpoints(law), required, ...executor.isolation });
  const work = await runLayer("verifier", executor, contract, targetOf(law));
  ledger.record(layerRow("after", contract, work));
  if (work.findings.length > 0) return;

  // A fault that hangs would cost every later proof its time-out, so it is cut short and passed over.
  const timeout = Math.ceil(5 + (3 * (work.run?.durationMs ?? 0)) / 1000);
  const { verifier } = contract;
  const hurried = {
    ...contract,
    checkpoint: { ...checkpoint, timeout },
    verifier:
      verifier.kind === "script"
        ? verifier
        : { ...verifier, cases: verifier.cases.map((one) => ({ ...one, timeout })) },
  };
  const kinds = new Set<string>();
  for (const mutation of await chooseMutants(store, law, checkpoint, { seed: "1", maxMutants: MOST_TRIES })) {
    const { file, edit } = mutation;
    const entry = { ...file.entry, oid: await store.write(applied(file.text, edit)) };
    const tree = await store.edit(law.tree, new Map([[file.path, entry]]));
    const run = await executor.runVerifier(hurried, { ...targetOf(law), tree });
    const failed = namesOf(run, "failed").join("\n");
    if (!failed || kinds.has(failed) || namesOf(run, "passed").length === 0 || run.durationMs >= timeout * 1000)
      continue;
    signal.throwIfAborted();
    const saved = promote(store.checkout.root, id, mutation);
    ledger.record({ ...rowFor("mutation", contract, "promote"), output_snippet: saved, passed: true });
    if (kinds.add(failed).size === MOST_FIXTURES) break;
  }
  if (kinds.size > 0) return;
  const message = "no fault that was tried makes one case fail and lets another pass";
  const fix = `The verifier needs two cases or more, and Gavel breaks only JavaScript, TypeScript, Python, Go and Rust. Or put in a bug yourself, and run: gavel fixture ${id} bug --restore`;
  throw new GavelError([errorFinding("weak-proof", message, { fix, checkpoint: id, path: verifier.path })]);
}
