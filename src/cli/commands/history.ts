import type { Command } from "commander";
import { addAudit } from "./audit.ts";
import { addLedger } from "./ledger.ts";
import { addReproduce } from "./reproduce.ts";

export const HISTORY_COMMANDS: ((program: Command) => void)[] = [addReproduce, addLedger, addAudit];
