import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMATS } from "../../export/formats.ts";
import type { Phase } from "../../ledger/row.ts";
import { plainCommand } from "../options.ts";

const PHASES: Phase[] = ["baseline", "after", "review", "proof", "control", "mutation"];
const FILE = "a ledger.jsonl (default: the history in refs/notes/gavel)";

export function addLedger(program: Command): void {
  const ledger = program
    .command("ledger")
    .description("Check, query and export the record of a run, or of all recorded runs");
  plainCommand(ledger, "verify", "Check that no row of a ledger was edited, dropped or moved")
    .argument("[file]", FILE)
    .option("--head <hex>", "the hash that it must end with (default: that in the report.json beside it)", hash)
    .action(async (file, options) => (await import("../ledgers.ts")).verifyLedgers(file, options));
  plainCommand(ledger, "show", "Print a ledger as a table, an HTML report or another format")
    .argument("[file]", FILE)
    .addOption(new Option("--phase <phase>", "only the rows of this phase").choices(PHASES))
    .option("--checkpoint <id>", "only the rows of this checkpoint")
    .option("--failed", "only the rows whose check did not pass")
    .addOption(new Option("--format <format>", "what to print, if not a table").choices(Object.keys(FORMATS)))
    .action(async (file, options) => (await import("../ledgers.ts")).showLedgers(file, options));
}

function hash(typed: string): string {
  if (/^[0-9a-f]{64}$/i.test(typed)) return typed.toLowerCase();
  throw new InvalidArgumentError("Give the 64 hex digits of the report's ledger_head.");
}
