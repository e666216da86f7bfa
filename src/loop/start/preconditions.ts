import { GavelError, valueOrError } from "../../core/errors.ts";
import { errorFinding, type Finding, warningFinding } from "../../core/findings.ts";
import type { Store } from "../../git/store.ts";
import { loadContract } from "../../law/contract.ts";
import { type Law, mismatches } from "../../law/law.ts";
import type { Maker } from "../maker/presets.ts";
import type { Bounds, LoopCheckpoint } from "../state/events.ts";

/** Permission to loop: a hard budget, and a contract that can tell when each checkpoint is done. */
export async function checkPreconditions(store: Store, law: Law, order: LoopCheckpoint[]): Promise<Bounds> {
  const [bounds, mismatched, incomplete] = await Promise.all([
    valueOrError(() => boundsOf(law)),
    mismatches(store, law),
    Promise.all(order.map(({ id }) => missingParts(store, law, id))),
  ]);
  const findings = [...(bounds instanceof GavelError ? bounds.findings : []), ...incomplete.flat(), ...mismatched];
  if (bounds instanceof GavelError || findings.length > 0) throw new GavelError(findings);
  return bounds;
}

export function boundsOf({ config, configPath }: Law): Bounds {
  const { iterations, tokens, minutes } = config.settings.bounds;
  if (iterations !== undefined) return { iterations, tokens, minutes };
  const fix = "Set `bounds: { iterations: 5 }` in loop.yml, and commit it.";
  throw new GavelError([
    errorFinding("human-led-required", "the loop has no budget: `bounds.iterations` is not set", {
      fix,
      path: configPath,
    }),
  ]);
}

/** Of a command of the user's own, only its words can tell the model. */
export function sameModelWarnings(
  { config, configPath }: Law,
  order: LoopCheckpoint[],
  { model, command }: Maker,
): Finding[] {
  const judge = config.settings.judge?.model.toLowerCase();
  const models = model === undefined ? command.split(/[\s="']+/) : [model];
  if (!models.some((name) => name.toLowerCase() === judge)) return [];
  const fix = "Give the maker or `judge.model` another model.";
  return order
    .filter(({ id }) => config.checkpoints.get(id)?.modelJudged)
    .map(({ id }) =>
      warningFinding("same-model", `${judge} both makes and judges this work`, {
        fix,
        checkpoint: id,
        path: configPath,
      }),
    );
}

async function missingParts(store: Store, law: Law, id: string): Promise<Finding[]> {
  const contract = await valueOrError(() => loadContract(store, law, id));
  if (!(contract instanceof GavelError)) return [];
  return contract.findings.map((finding) => {
    if (finding.code !== "invalid") return finding;
    const message = `nothing can tell when this is done: ${finding.message}`;
    return { ...finding, code: "human-led-required", message, fix: `${finding.fix} Then commit it.` };
  });
}
