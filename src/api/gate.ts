import { type CommandResult, type Hosted, runCommand } from "../command/run-command.ts";
import type { GateRequest } from "../gate/request.ts";
import { approveDigests } from "../gate/request.ts";
import { parseShard } from "../gate/shard.ts";
import { type Checkout, currentBranch } from "../git/checkout.ts";
import { resolveEnds } from "../git/refs.ts";
import type { Context } from "../verify/context.ts";
import type { GateOptions } from "./types.ts";

export function gateCommand(options: Hosted<GateOptions>): Promise<CommandResult> {
  return runCommand({ ...options, mode: "gate" }, async (context) => {
    // The rules load while git resolves the refs.
    const [request, { gate }] = await Promise.all([requestOf(context, options), import("../gate/gate.ts")]);
    await gate(context, request);
  });
}

export async function requestOf({ store }: Context, options: Hosted<GateOptions>): Promise<GateRequest> {
  const shard = options.shard === undefined ? undefined : parseShard(options.shard, "--shard");
  const { base, head, assumed } = await resolveEnds(store.checkout, options.base, options.head ?? "HEAD");
  return {
    base,
    assumedBase: assumed,
    head,
    shard,
    approver: approveDigests(options.approve ?? []),
    author: options.author,
    branch: options.branch ?? branchOf(store.checkout, options.head),
    static: options.static,
    uncommitted: options.head === undefined,
  };
}

/** Only the start of the name is ever looked at, so a revision that is no branch does no harm. */
function branchOf(checkout: Checkout, head = "HEAD"): string | undefined {
  return head === "HEAD" ? currentBranch(checkout) : head.replace(/^(refs\/(heads|remotes)\/)?(origin\/)?/, "");
}
