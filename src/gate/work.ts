import { diskFull, orRefusal, Refusal } from "../core/errors.ts";
import { type Finding, isError } from "../core/findings.ts";
import type { Contract } from "../law/contract.ts";
import { stageOf } from "../law/law.ts";
import { runControl } from "../verify/control.ts";
import { withLawOf } from "../verify/entry-state.ts";
import { findingsOfLayers, type Layer, layerRow, runLayer, runLayers } from "../verify/layers.ts";
import { ranOutOfSpace } from "../verify/ruling.ts";
import { type Subject, subjectOf } from "../verify/run.ts";
import type { Runner } from "../verify/runner.ts";
import { blame } from "./blame.ts";
import type { Comparison } from "./comparison.ts";
import type { Hearing } from "./docket.ts";

interface Work {
  runner: Runner;
  comparison: Comparison;
  hearing: Hearing;
  contract: Contract;
}

/** A claimed or done checkpoint on the candidate: its layers and, if they pass, all that follows them. */
export async function judgeWork(work: Work): Promise<void> {
  const { runner, comparison, hearing, contract } = work;
  const subject = subjectOf(comparison.after);
  const layers = await runLayers(runner, contract, subject);
  const findings = await settle(work, layers);
  // An old failure that is excused must not excuse the sealed cases with it.
  if (hearing.sealed && !findings.some(isError))
    findings.push(...(await settle(work, [await runLayer("sealed", runner, contract, subject)])));
  if (findings.some(isError) || findingsOfLayers(layers).length > 0) return;
  if (hearing.control)
    await runControl(runner, { contract, subject, isLaw: comparison.isLaw, before: await protectedSide(work) });
  if (hearing.panel) await (await runner.panel()).judgeWork(contract, subject.tree);
}

/** Records layers with the findings that count, and returns those. */
async function settle(work: Work, layers: Layer[]): Promise<Finding[]> {
  const findings = findingsOfLayers(layers).length > 0 ? await accountFor(work, layers) : [];
  for (const layer of layers) {
    work.runner.ledger.record(layerRow("after", work.contract, layer, layer.findings.length > 0 ? findings : []));
  }
  return findings;
}

async function accountFor(work: Work, here: Layer[]): Promise<Finding[]> {
  const { runner, comparison, hearing, contract } = work;
  const failures = findingsOfLayers(here);
  if (ranOutOfSpace(here.at(-1)?.run)) return [...failures, ...diskFull({ checkpoint: contract.id }).findings];
  if (stageOf(comparison.before, contract.id) !== "done" || failures.some(({ code }) => code === "invalid"))
    return failures;

  const subject = await protectedSide(work);
  const there: Layer[] = [];
  // Every layer that ran here, even past one that fails there: mending the state file must not hide a broken case.
  for (const { name } of here) {
    const layer = await orRefusal(() => runLayer(name, runner, contract, subject));
    if (layer instanceof Refusal) return [...failures, ...layer.findings];
    there.push(layer);
    runner.ledger.record(layerRow("baseline", contract, layer, []));
  }
  return blame(contract, here, there, hearing.strictBecause);
}

/** It keeps its own settings, so that a new build that breaks both trees is not an old failure. */
async function protectedSide({ runner, comparison, hearing }: Work): Promise<Subject> {
  const { before, after } = comparison;
  return {
    tree: hearing.change || hearing.edited ? await withLawOf(runner.store, comparison, before.tree) : before.tree,
    settings: (before.configState === "read" ? before : after).config.settings,
  };
}
