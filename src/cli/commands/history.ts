import type { Command } from "commander";

export const HISTORY_COMMANDS: ((program: Command) => void)[] = [];
