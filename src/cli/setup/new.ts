import type { Command } from "commander";
import type { NewRequest } from "../../setup/new/new.ts";
import { type PlainOptions, plainCommand, repeated } from "../options.ts";
import { scaffoldAndPrint } from "./print.ts";

export function addNew(program: Command): void {
  plainCommand(program, "new", "Add a checkpoint (a task) and write its contract")
    .argument("<id>", "letters, digits, - and _")
    .requiredOption("--scope <glob>", "files that the work may touch, from the root; may be repeated", repeated)
    .requiredOption("--deliverable <text>", "what the work delivers, in a line")
    .option("--test <command>", "the command that tests it, run from the root (default: a verifier to fill in)")
    .option("--needs <id>", "a checkpoint that must be done first; may be repeated", repeated)
    .option("--adopt", "the work exists already, so mark the checkpoint as done")
    .action((id: string, options: PlainOptions & Omit<NewRequest, "id">) =>
      scaffoldAndPrint(options, async (project) =>
        (await import("../../setup/new/new.ts")).newCheckpoint(project, { ...options, id }),
      ),
    );
}
