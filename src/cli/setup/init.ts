import { type Command, Option } from "commander";
import type { InitRequest } from "../../setup/init/init.ts";
import { type PlainOptions, plainCommand } from "../options.ts";
import { scaffoldAndPrint } from "./print.ts";

export function addInit(program: Command): void {
  plainCommand(program, "init", "Write loop.yml and the workflows for this project, and overwrite nothing")
    .option("--strict", "exempt nobody, and give suites no scope: every change must be in a checkpoint's")
    .addOption(new Option("--from <dir>", "start from the law that `gavel template` wrote there").conflicts("strict"))
    .option("--action <uses>", "how the workflows name the Action, as OWNER/gavel@COMMIT_SHA")
    .action((options: PlainOptions & InitRequest) =>
      scaffoldAndPrint(options, async (project) => (await import("../../setup/init/init.ts")).init(project, options)),
    );
}
