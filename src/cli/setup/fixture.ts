import { type Command, Option } from "commander";
import { type PlainOptions, plainCommand } from "../options.ts";
import { scaffoldAndPrint } from "./print.ts";

interface Options extends PlainOptions {
  from?: string;
  restore?: boolean;
  auto?: boolean;
}

export function addFixture(program: Command): void {
  const auto = new Option("--auto", "put faults into work that exists, and save a few that the verifier rejects");
  plainCommand(program, "fixture", "Save a wrong version of the work, which the contract must reject")
    .argument("<id>", "the checkpoint")
    .argument("[name]", "what is wrong with it, such as off-by-one")
    .option("--from <ref>", "take the scope as it is at this commit (default: as edited in the working tree)")
    .addOption(new Option("--restore", "then put the edited files back as they are at HEAD").conflicts("from"))
    .addOption(auto.conflicts(["from", "restore"]))
    .action((id: string, name: string | undefined, options: Options, command: Command) => {
      if (options.auto)
        return name === undefined ? saveFaults(id, options) : command.error("error: --auto takes no name");
      if (name === undefined) return command.error("error: missing required argument 'name'");
      return scaffoldAndPrint(options, async (project) =>
        (await import("../../setup/fixture/fixture.ts")).saveFixture(project, { ...options, id, name }),
      );
    });
}

async function saveFaults(id: string, { json }: Options): Promise<void> {
  const { printNotes, runAndPrint } = await import("../run-and-print.ts");
  const options = { json, sandbox: "auto" } as const;
  const { report, rows } = await runAndPrint("fixture", options, async (context) =>
    (await import("../../harden/auto-fixtures.ts")).saveAutoFixtures(context, id),
  );
  const written = rows.filter((row) => row.check_name === "promote").map((row) => `wrote  ${row.output_snippet}`);
  const isDraft = report.checkpoints.some((checkpoint) => checkpoint.id === id && checkpoint.state === "draft");
  const next = isDraft ? `gavel freeze ${id}` : `gavel amend ${id} --because "<why>"`;
  if (written.length > 0) printNotes([...written, `Next, run: ${next}`], options);
}
