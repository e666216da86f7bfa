import { type Command, Option } from "commander";
import { type PlainOptions, plainCommand } from "../options.ts";
import { scaffoldAndPrint } from "./print.ts";

export function addFixture(program: Command): void {
  plainCommand(program, "fixture", "Save wrong work in a checkpoint's scope as a fixture")
    .argument("<id>", "the checkpoint")
    .argument("<name>", "what is wrong with it, such as off-by-one")
    .option("--from <ref>", "take the scope as it is at this commit (default: as edited in the working tree)")
    .addOption(new Option("--restore", "then put the edited files back as they are at HEAD").conflicts("from"))
    .action((id: string, name: string, options: PlainOptions & { from?: string; restore?: boolean }) =>
      scaffoldAndPrint(options, async (project) =>
        (await import("../../setup/fixture/fixture.ts")).saveFixture(project, { ...options, id, name }),
      ),
    );
}
