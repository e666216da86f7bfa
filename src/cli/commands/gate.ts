import type { Command } from "commander";
import { approveDigests } from "../../gate/approve-digests.ts";
import { parseShard } from "../../gate/shard.ts";
import { resolveEnds } from "../../git/refs.ts";
import { type JudgingOptions, judgingCommand, repeated } from "../options.ts";
import { runAndPrint } from "../run-and-print.ts";

interface Options extends JudgingOptions {
  base?: string;
  head?: string;
  author?: string;
  approve?: string[];
  static?: boolean;
  shard?: string;
}

export function addGate(program: Command): void {
  judgingCommand(program, "gate", "Judge a change against the protected ref")
    .option("--base <ref>", "the protected ref (default: origin's default branch, else main or master)")
    .option("--head <ref>", "the change (default: the working tree, with uncommitted files)")
    .option("--author <login>", "who made the change, for exempt")
    .option("--approve <digest>", "approve a law or drift digest; may be repeated", repeated)
    .option("--static", "check the law, claims and scope only, and run no code")
    .option("--shard <i/n>", "run one share of the checkpoints, for collect")
    .action(async (options: Options) => {
      await runAndPrint("gate", options, async (context) => {
        const { checkout } = context.store;
        const shard = options.shard === undefined ? undefined : parseShard(options.shard, "--shard");
        const [{ base, head }, { gate }] = await Promise.all([
          resolveEnds(checkout, options.base, options.head ?? "HEAD"),
          import("../../gate/gate.ts"),
        ]);
        const approver = approveDigests(options.approve ?? []);
        await gate(context, {
          base,
          head,
          approver,
          shard,
          author: options.author,
          static: options.static,
          uncommitted: options.head === undefined,
        });
      });
    });
}
