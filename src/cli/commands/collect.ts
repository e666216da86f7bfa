import path from "node:path";
import type { Command } from "commander";
import { invalidError } from "../../core/errors.ts";
import { type JudgingOptions, judgingCommand } from "../options.ts";
import { runAndPrint } from "../run-and-print.ts";

export function addCollect(program: Command): void {
  judgingCommand(program, "collect", "Join the results of gate --shard into one verdict")
    .argument("<dir...>", "the --out folder of each shard")
    .action(async (folders: string[], options: JudgingOptions) => {
      const { out } = options;
      if (out !== undefined && folders.some((folder) => path.resolve(folder) === path.resolve(out))) {
        throw invalidError("--out is a shard's folder, whose ledger would be lost", "Give --out a folder of its own.");
      }
      await runAndPrint("collect", options, async (context) =>
        (await import("../../gate/collect.ts")).collect(context, folders),
      );
    });
}
