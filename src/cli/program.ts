import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { findingsOf, invalid } from "../core/errors.ts";
import { addAmend } from "./commands/amend.ts";
import { AUTHORING_COMMANDS } from "./commands/authoring.ts";
import { addCollect } from "./commands/collect.ts";
import { addDemo } from "./commands/demo.ts";
import { addFreeze } from "./commands/freeze.ts";
import { addGate } from "./commands/gate.ts";
import { HARDENING_COMMANDS } from "./commands/hardening.ts";
import { HISTORY_COMMANDS } from "./commands/history.ts";
import { LOOP_COMMANDS } from "./commands/loop.ts";
import { addVerify } from "./commands/verify.ts";
import { printRefusal } from "./output.ts";

/** In the order of `gavel --help`. Each loads what it needs only when it runs. */
const COMMANDS = [
  ...AUTHORING_COMMANDS,
  addFreeze,
  addVerify,
  addGate,
  addAmend,
  addCollect,
  ...HISTORY_COMMANDS,
  ...LOOP_COMMANDS,
  ...HARDENING_COMMANDS,
  addDemo,
];

export function buildProgram(): Command {
  const program = new Command("gavel")
    .description('Makes "done" a proof: contracts frozen by hash, re-run cold, recorded in a ledger.')
    .version(manifest.version)
    .addHelpText("after", "\nExit status: 0 pass, 1 fail, 2 could not rule, 3 the loop halted.")
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}

export async function runProgram(args: string[]): Promise<void> {
  const program = buildProgram();
  const command = program.commands.find((known) => known.name() === args[0])?.name();
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) process.exitCode = 0;
    else
      await printRefusal(
        findingsOf(thrown instanceof CommanderError ? misuse(thrown, command) : thrown),
        command ?? "usage",
        args.includes("--json"),
      );
  }
}

function misuse({ code, message }: CommanderError, command?: string): Error {
  const [problem = "", hint] = (code === "commander.help" ? "no command was given" : message)
    .replace(/^error: /, "")
    .split("\n");
  return invalid(
    problem,
    `${hint ? `${hint.replace(/^\(|\)$/g, "")} ` : ""}See: gavel ${command ? `${command} ` : ""}--help`,
  );
}
