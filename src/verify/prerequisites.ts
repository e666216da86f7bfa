import { allOrThrow } from "../core/async.ts";
import { errorFinding, type Finding } from "../core/findings.ts";
import type { Contract } from "../law/contract.ts";
import { type Law, mismatches, stageOf } from "../law/law.ts";
import { statePath } from "../law/paths.ts";
import type { Executor } from "./executor.ts";
import { findingsOfLayers, layerRow, runLayers } from "./layers.ts";
import { targetOf } from "./run.ts";

/** Step 2 of the proof: all that a contract needs is done, and passes. */
export async function checkPrerequisites(executor: Executor, law: Law, contract: Contract): Promise<Finding[]> {
  const place = { checkpoint: contract.id, path: law.configPath, line: contract.checkpoint.line };
  const check = async (id: string): Promise<Finding[]> => {
    const stage = stageOf(law, id);
    if (stage !== "done") {
      const fix =
        stage === "draft" ? `Freeze and finish ${id} first.` : `Finish ${id} and write ${statePath(id)} first.`;
      return [errorFinding("prerequisite", `it needs ${id}, which is not done`, { fix, ...place })];
    }
    const layers = await runLayers(executor, await executor.contract(law, id), targetOf(law));
    const [fault] = [...(await mismatches(executor.store, law, [id])), ...findingsOfLayers(layers)];
    for (const last of layers.slice(-1)) {
      executor.ledger.record({
        ...layerRow("proof", contract, last, []),
        check_name: `prerequisite:${id}`,
        passed: !fault,
      });
    }
    if (!fault) return [];
    return [
      errorFinding("prerequisite", `it needs ${id}, which does not pass\n${fault.message}`, {
        fix: `Fix ${id} first. Reproduce: gavel verify ${id}`,
        ...place,
      }),
    ];
  };
  return (await allOrThrow([...new Set(contract.checkpoint.needs)].map(check))).flat();
}
