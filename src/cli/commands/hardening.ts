import type { Command } from "commander";

export const HARDENING_COMMANDS: ((program: Command) => void)[] = [];
