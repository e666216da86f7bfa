import pLimit from "p-limit";
import { allOf } from "../core/async.ts";
import type { Draft } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { rowFor } from "../verify/layers.ts";
import { type Campaign, checkNameOf } from "./campaign.ts";
import type { Mutation } from "./mutants.ts";

/**
 * Runs mutants side by side, and records them in the order in which they start. The checkpoints take turns,
 * so that they share the time. A mutant for which none is left still gets its row.
 */
export async function runMutants(
  { ledger, jobs, signal }: Context,
  targets: { campaign?: Campaign; mutations: Mutation[] }[],
  hasTime: () => boolean,
): Promise<void> {
  const queue = targets
    .flatMap(({ campaign, mutations }) =>
      campaign ? mutations.map((mutation, turn) => ({ campaign, mutation, turn })) : [],
    )
    .sort((a, b) => a.turn - b.turn);
  const inTurn = pLimit(jobs);
  const stop = new AbortController();
  let recorded = Promise.resolve();
  const runs = queue.map(({ campaign, mutation }) => {
    const row = inTurn(async (): Promise<Draft> => {
      signal.throwIfAborted();
      stop.signal.throwIfAborted();
      if (hasTime()) return campaign.run(mutation);
      const key = rowFor("mutation", campaign.contract, checkNameOf(mutation));
      return { ...key, output_snippet: "not run: time ran out", passed: false };
    });
    row.catch((thrown) => stop.abort(thrown));
    recorded = recorded.then(async () => ledger.record(await row));
    return row;
  });
  await allOf<unknown>([...runs, recorded]);
}
