import { type Command, Option } from "commander";
import type { InitRequest } from "../../setup/init/init.ts";
import { type PlainOptions, plainCommand } from "../options.ts";
import { scaffoldAndPrint } from "./print.ts";

export function addInit(program: Command): void {
  plainCommand(
    program,
    "init",
    "Write Gavel's settings (.loop-cycle/loop.yml) and GitHub workflows, and overwrite nothing",
  )
    .option("--strict", "hold people to the same rules as bots, and allow only changes that a contract covers")
    .addOption(
      new Option("--from <dir>", "start from the settings and contracts that `gavel template` wrote there").conflicts(
        "strict",
      ),
    )
    .option("--action <uses>", "how the workflows name the Action, as OWNER/gavel@COMMIT_SHA")
    .action((options: PlainOptions & InitRequest) =>
      scaffoldAndPrint(options, async (project) => (await import("../../setup/init/init.ts")).init(project, options)),
    );
}
