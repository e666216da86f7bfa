import type { Command } from "commander";
import type { InstallOptions, InstallResult } from "../../agents/install/install.ts";
import { AGENT_NAMES, STOP_SECONDS } from "../../agents/names.ts";
import { baseOption, count, type PlainOptions, plainCommand } from "../options.ts";
import { printPlain, stepLines } from "../setup/print.ts";

const NAMES = `the agents: ${AGENT_NAMES.join(", ")}`;

export function addAgent(program: Command): void {
  const agent = program.command("agent").description("Have a coding agent run Gavel before it stops, or undo that");
  const load = () => import("../../agents/install/install.ts");
  const where = () => ({ cwd: process.cwd(), env: process.env });
  plainCommand(agent, "install", "Add a stop hook, an edit hook, the MCP server and a passage of AGENTS.md")
    .argument("<name...>", NAMES)
    .addOption(baseOption())
    .option("--timeout <seconds>", `how long the agent waits for the stop hook (default: ${STOP_SECONDS})`, count)
    .action(async (names: string[], options: PlainOptions & InstallOptions) =>
      printChanges(options, await (await load()).installAgents(where(), names, options)),
    );
  plainCommand(agent, "uninstall", "Take out what install added, and leave the rest")
    .argument("<name...>", NAMES)
    .action(async (names: string[], options: PlainOptions) =>
      printChanges(options, await (await load()).uninstallAgents(where(), names)),
    );
}

function printChanges(options: PlainOptions, result: InstallResult): void {
  const { written, removed, next } = result;
  const files = [...written.map((file) => `wrote    ${file}`), ...removed.map((file) => `removed  ${file}`)];
  printPlain(options, result, [
    files.length > 0 ? files : ["No file needed a change."],
    next.length > 0 ? stepLines(next) : [],
  ]);
}
