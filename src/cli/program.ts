import fs from "node:fs";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { clearIdleFolder } from "../command/out-folder.ts";
import { invalidError } from "../core/errors.ts";
import { didYouMean } from "../core/text.ts";
import { addAgent } from "./agents/agent.ts";
import { addHook } from "./agents/hook.ts";
import { addMcp } from "./agents/mcp.ts";
import { addAmend } from "./commands/amend.ts";
import { addAppeal } from "./commands/appeal.ts";
import { addAudit } from "./commands/audit.ts";
import { addCheck } from "./commands/check.ts";
import { addCollect } from "./commands/collect.ts";
import { addDemo } from "./commands/demo.ts";
import { addFreeze } from "./commands/freeze.ts";
import { addGate } from "./commands/gate.ts";
import { addHarden } from "./commands/harden.ts";
import { addLedger } from "./commands/ledger.ts";
import { addPlan } from "./commands/plan.ts";
import { addReproduce } from "./commands/reproduce.ts";
import { addRun } from "./commands/run.ts";
import { addSeal } from "./commands/seal.ts";
import { addVerify } from "./commands/verify.ts";
import { addWatch } from "./commands/watch.ts";
import { printFailure } from "./output.ts";
import { addCache } from "./setup/cache.ts";
import { addDoctor } from "./setup/doctor.ts";
import { addFixture } from "./setup/fixture.ts";
import { addInit } from "./setup/init.ts";
import { addNew } from "./setup/new.ts";
import { addStatus } from "./setup/status.ts";
import { addTemplate } from "./setup/template.ts";

/** As `gavel --help` lists them. Each loads what it needs only when it runs. */
const COMMANDS: Record<string, ((program: Command) => void)[]> = {
  "Protect your tests:": [addCheck, addDemo, addInit, addGate, addStatus, addDoctor],
  "Write the tests first, as contracts:": [
    addNew,
    addFixture,
    addFreeze,
    addVerify,
    addAmend,
    addSeal,
    addAppeal,
    addHarden,
    addTemplate,
  ],
  "Work with coding agents:": [addAgent, addPlan, addRun, addWatch, addHook, addMcp],
  "Records and upkeep:": [addLedger, addReproduce, addAudit, addCollect, addCache],
};

export function buildProgram(groups = COMMANDS): Command {
  const program = new Command("gavel")
    .description("Catches tests that were changed to fit the code. To start, run `gavel check` on a branch.")
    .version(manifest.version)
    .addHelpText("after", "\nExit status: 0 pass, 1 fail, 2 could not judge, 3 the agent loop halted.")
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const [heading, commands] of Object.entries(groups)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program);
  }
  return program.helpCommand(true);
}

export async function runProgram(args: string[]): Promise<void> {
  // The gate runs on every push and in hooks, and does not wait for the others to be defined.
  const program = buildProgram(args[0] === "gate" ? { "Commands:": [addGate] } : COMMANDS);
  const command = program.commands.find((known) => known.name() === args[0]);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (thrown) {
    const misused = thrown instanceof CommanderError;
    if (misused && (thrown.exitCode === 0 || askedForHelp(program, args))) {
      process.exitCode = 0;
      return;
    }
    const out = outFolderIn(args);
    // An earlier pass must not be taken for this run's.
    if (misused && out) clearIdleFolder(out);
    const fault = misused ? misuse(thrown, program, command, args) : thrown;
    await printFailure(fault, command?.name() ?? "usage", args.includes("--json"), out);
  }
}

/** For `gavel help`, commander passes on the exit status that is set, which is that of an error. */
function askedForHelp({ commands }: Command, [first, topic]: string[]): boolean {
  return first === "help" && (topic === undefined || commands.some((known) => known.name() === topic));
}

/** The folder that `--out` names, if it exists. */
function outFolderIn(args: string[]): string | undefined {
  const out = args.map((arg, at) => (arg === "--out" ? args[at + 1] : /^--out=(.+)/.exec(arg)?.[1])).findLast(Boolean);
  return out && fs.existsSync(out) && fs.statSync(out).isDirectory() ? out : undefined;
}

function misuse(
  { code, message }: CommanderError,
  program: Command,
  command: Command | undefined,
  args: string[],
): Error {
  const see = `See: gavel ${command ? `${command.name()} ` : ""}--help`;
  if (code === "commander.help") {
    const topic = args[0] === "help" ? args[1] : undefined;
    const names = program.commands.map((known) => known.name());
    return topic
      ? invalidError(`unknown command '${topic}'`, didYouMean(topic, names) + see)
      : invalidError("no command was given", see);
  }
  // Commander tells of a missing flag before it tells of the mistyped one.
  const flags = command?.options.flatMap(({ long }) => long ?? []) ?? [];
  const typo = args.find((arg) => /^--[\w-]+$/.test(arg) && !flags.includes(arg));
  if (code === "commander.missingMandatoryOptionValue" && typo)
    return invalidError(`unknown option '${typo}'`, didYouMean(typo, flags) + see);
  const [problem = "", hint] = message.replace(/^error: /, "").split("\n");
  return invalidError(problem, `${hint ? `${hint.replace(/^\(|\)$/g, "")} ` : ""}${see}`);
}
