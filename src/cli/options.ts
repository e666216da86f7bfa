import { type Command, InvalidArgumentError, Option } from "commander";
import type { Preset } from "../loop/maker/presets.ts";
import type { SandboxMode } from "../workspace/types.ts";

export interface PlainOptions {
  json?: boolean;
}

export interface JudgingOptions extends PlainOptions {
  out?: string;
  jobs?: number;
  sandbox: SandboxMode;
}

export function plainCommand(parent: Command, name: string, description: string): Command {
  return parent.command(name).description(description).option("--json", "print one JSON document and nothing else");
}

export function judgingCommand(parent: Command, name: string, description: string): Command {
  return plainCommand(parent, name, description)
    .option("--out <dir>", "where report.json, ledger.jsonl and summary.md go (default: under .git/gavel/)")
    .option("--jobs <n>", "how many test runs go at once (default: one for each core)", count)
    .addOption(
      new Option("--sandbox <mode>", "whether to confine the tests with bubblewrap; auto does so if it is installed")
        .choices(["auto", "required", "off"])
        .default("auto"),
    );
}

/** A command that judges a change against the protected ref. */
export function changeCommand(parent: Command, name: string, description: string): Command {
  return judgingCommand(parent, name, description)
    .addOption(baseOption())
    .option("--head <ref>", "the commit to judge (default: the working tree, with uncommitted files)")
    .option("--author <login>", "the author's GitHub login; an exempt author's changed tests only warn")
    .option(
      "--branch <name>",
      "the change's branch; a name such as claude/fix marks it as an agent's (default: that of --head)",
    )
    .option(
      "--approve <digest>",
      "approve intended changes, by the hash that an earlier run printed; may be repeated",
      repeated,
    );
}

export const baseOption = (): Option =>
  new Option(
    "--base <ref>",
    "the branch whose tests and settings are trusted (default: origin's default branch, else main or master)",
  );

export const presetOption = (): Option =>
  new Option("--preset <name>", "run this agent and read its token use").choices([
    "claude",
    "codex",
    "copilot",
    "gemini",
  ] satisfies Preset[]);

export function count(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

export function amount(typed: string): number {
  if (/^\d{1,6}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number, 0 or more.");
}

/** For a flag that may be given more than once. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];
