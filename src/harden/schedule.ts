import pLimit from "p-limit";
import { allOrThrow } from "../core/async.ts";
import { warningFinding } from "../core/findings.ts";
import type { RowInput } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { rowFor } from "../verify/layers.ts";
import { checkNameOf, type MutantRunner } from "./mutant-runner.ts";
import type { Mutation } from "./mutants.ts";

type Targets = { mutantRunner?: MutantRunner; mutations: Mutation[] }[];

/** How many mutants may run at once. Runs that fight over a port or a file would fail, and so seem to kill. */
export async function safeJobs({ ledger, jobs }: Context, targets: Targets): Promise<number> {
  const copies = Math.min(jobs, targets.flatMap(({ mutations }) => mutations).length);
  if (copies < 2) return 1;
  for (const { mutantRunner, mutations } of targets) {
    if (!mutantRunner || mutations.length === 0 || (await mutantRunner.passesSideBySide(copies))) continue;
    const { id: checkpoint, verifier } = mutantRunner.contract;
    const message = "the verifier fails on the work when its runs overlap, so mutants run one at a time";
    const fix = "Give each run a port and files of its own. If it shares none, it is flaky, and the score too high.";
    const findings = [warningFinding("advice", message, { fix, checkpoint, path: verifier.path })];
    ledger.record({ ...rowFor("mutation", mutantRunner.contract, "overlap"), passed: true, findings });
    return 1;
  }
  return jobs;
}

/**
 * Runs mutants side by side, and records them in the order in which they start. The checkpoints take turns,
 * so that they share the time. A mutant for which none is left still gets its row.
 */
export async function runMutants(
  { ledger, jobs, signal }: Context,
  targets: Targets,
  hasTime: () => boolean,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const queue = targets
    .flatMap(({ mutantRunner, mutations }) =>
      mutantRunner ? mutations.map((mutation, turn) => ({ mutantRunner, mutation, turn })) : [],
    )
    .sort((a, b) => a.turn - b.turn);
  const inTurn = pLimit(jobs);
  const failure = new AbortController();
  let recorded = Promise.resolve();
  const runs = queue.map(({ mutantRunner, mutation }, position) => {
    const row = inTurn(async (): Promise<RowInput> => {
      signal.throwIfAborted();
      failure.signal.throwIfAborted();
      if (hasTime()) return mutantRunner.run(mutation);
      const key = rowFor("mutation", mutantRunner.contract, checkNameOf(mutation));
      return { ...key, output_snippet: "not run: time ran out", passed: false };
    });
    row.catch((thrown) => failure.abort(thrown));
    recorded = recorded.then(async () => {
      const finished = await row;
      ledger.record(finished);
      if (finished.mutant) onProgress?.(position + 1, queue.length);
    });
    return row;
  });
  await allOrThrow<unknown>([...runs, recorded]);
}
