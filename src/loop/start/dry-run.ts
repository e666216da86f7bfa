import type { Finding } from "../../core/findings.ts";
import { formatList, plural } from "../../core/text.ts";
import type { Checkout } from "../../git/checkout.ts";
import { withStore } from "../../git/store.ts";
import { renderFindings } from "../../report/terminal.ts";
import { progressAt } from "../run.ts";
import { readLog } from "../state/event-log.ts";
import type { Bounds, LoopCheckpoint } from "../state/events.ts";
import { isFinished } from "../state/progress.ts";
import { runsOf } from "../state/run-folder.ts";
import type { MachineContext } from "./machine-check.ts";
import { type LoopOptions, planLoop } from "./plan.ts";

/** What `--dry-run` prints. */
export interface Preview {
  version: 1;
  mode: "run";
  dry_run: true;
  base: string;
  order: (LoopCheckpoint & { awaits_review: boolean })[];
  bounds: Bounds;
  /** The most that is left to spend; `null` where nothing bounds it. */
  most: { iterations: number; tokens: number | null; minutes: number | null };
  uncommitted: string[];
  findings: Finding[];
}

/** Asks for the same permission as a run, and runs nothing. */
export function preview(
  checkout: Checkout,
  machine: Omit<MachineContext, "store" | "scratch">,
  requested: LoopOptions,
  resume: boolean,
): Promise<Preview> {
  const run = resume ? runsOf(checkout).at(-1) : undefined;
  const earlier = resume ? progressAt(run) : undefined;
  const spentMs = (run && readLog(run.folder).events.at(-1)?.elapsed_ms) ?? 0;
  return withStore(checkout, async (store, scratch) => {
    const { base, order, bounds, uncommitted, warnings } = await planLoop(
      { ...machine, store, scratch },
      requested,
      earlier,
    );
    const left = earlier?.checkpoints
      .filter((checkpoint) => !isFinished(checkpoint))
      .map((checkpoint) => ({ ...checkpoint, draft: checkpoint.stage === "freeze" }));
    const checkpoints = left ?? order.map((checkpoint) => ({ ...checkpoint, attempts: 0 }));
    const reviewed = [...requested.reviewed, ...(earlier?.reviewed ?? [])];
    const rest = (bound: number | undefined, spent = 0) => (bound === undefined ? null : Math.max(0, bound - spent));
    return {
      version: 1,
      mode: "run",
      dry_run: true,
      base,
      order: checkpoints.map(({ id, draft, irreversible, after }) => {
        return { id, draft, irreversible, after, awaits_review: irreversible && !reviewed.includes(id) };
      }),
      bounds,
      most: {
        iterations: checkpoints.reduce((sum, { attempts }) => sum + Math.max(0, bounds.iterations - attempts), 0),
        tokens: rest(bounds.tokens, earlier?.tokens),
        minutes: rest(bounds.minutes, Math.round(spentMs / 600) / 100),
      },
      uncommitted,
      findings: warnings,
    };
  });
}

export function previewLines({ base, order, bounds, most, uncommitted, findings }: Preview): string[] {
  const steps = order.map(({ id, draft, after, awaits_review }, index) => {
    const notes = [after.length > 0 && `after ${formatList(after)}`, awaits_review && `waits for --reviewed ${id}`];
    return `  ${index + 1}. ${id}: ${[draft ? "freeze, then make" : "make", ...notes].filter(Boolean).join("; ")}`;
  });
  const costs = [
    `${plural(most.iterations, "attempt")} (${bounds.iterations} for each checkpoint)`,
    most.tokens === null ? "any number of tokens" : `${plural(most.tokens, "token")} and the attempts then under way`,
    most.minutes === null ? "any length of time" : `${most.minutes} min`,
  ];
  return [
    `From ${base.slice(0, 12)}:`,
    ...steps,
    `  ${order.length + 1}. the gate, on the whole chain`,
    `At most: ${costs.join(", ")}.`,
    ...(uncommitted.length > 0 ? [`Uncommitted, and not used: ${formatList(uncommitted)}.`] : []),
    ...(findings.length > 0 ? [renderFindings(findings, { color: false })] : []),
    "Nothing was run.",
  ];
}
