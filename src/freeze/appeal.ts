import fs from "node:fs";
import { invalidError, messageOf } from "../core/errors.ts";
import { didYouMean, formatList } from "../core/text.ts";
import { firstCommit } from "../git/refs.ts";
import { workingTree } from "../git/snapshot.ts";
import { checkpointNamed, loadValidLaw, mismatches } from "../law/law.ts";
import { sourceOf } from "../parse/source.ts";
import type { Context } from "../verify/context.ts";
import { Executor } from "../verify/executor.ts";
import { findingsOfLayers, layerKeys, layerRow, runLayers } from "../verify/layers.ts";
import { plannedCheckpoints } from "../verify/planned.ts";
import { targetOf } from "../verify/run.ts";

export interface AppealRequest {
  id: string;
  /** A file of a person's evidence. */
  evidence: string;
  /** The roles whose concerns it answers. Default: those under the threshold. */
  concerns: string[];
}

/** Has the panel weigh new evidence on the work in the working tree. The backstop still comes first. */
export async function appeal(context: Context, { id, concerns, ...request }: AppealRequest): Promise<void> {
  const { store, ledger } = context;
  const evidence = readEvidence(request.evidence);
  const law = await loadValidLaw(store, await workingTree(store));
  const executor = await Executor.open(context, [checkpointNamed(law, id)]);
  const contract = await executor.contract(law, id);
  if (!contract.rubric)
    throw invalidError(`${id} is not model-judged`, "Only a panel's ruling can be appealed.", { checkpoint: id });
  const roles = contract.rubric.roles.map(({ name }) => name);
  const unknown = concerns.find((role) => !roles.includes(role));
  if (unknown !== undefined)
    throw invalidError(
      `the rubric has no role "${unknown}"`,
      `${didYouMean(unknown, roles)}Its roles are ${formatList(roles, 12)}.`,
    );

  ledger.plan({
    complete: true,
    head: (await firstCommit(store.checkout, ["HEAD"])) ?? null,
    tree: law.tree.id,
    checkpoints: plannedCheckpoints(law).filter((checkpoint) => checkpoint.id === id),
    required: [...layerKeys(id), { phase: "review", checkpoint: id, check_name: "appeal" }],
    ...executor.isolation,
  });
  const edits = await mismatches(store, law, [id]);
  if (edits.length > 0)
    return ledger.record({ phase: "after", checkpoint: id, check_name: "law", passed: false, findings: edits });
  const layers = await runLayers(executor, contract, targetOf(law));
  for (const layer of layers) ledger.record(layerRow("after", contract, layer));
  if (findingsOfLayers(layers).length === 0)
    await (await executor.panel()).appeal(contract, law.tree, concerns, evidence);
}

function readEvidence(path: string): string {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(path);
  } catch (thrown) {
    throw invalidError(`cannot read the evidence: ${messageOf(thrown)}`, "Give --evidence a text file.", {
      path,
      cause: thrown,
    });
  }
  const { text } = sourceOf(path, bytes);
  if (text.trim() === "")
    throw invalidError("the evidence is empty", "Write down the facts that the judges lacked.", { path });
  return text;
}
