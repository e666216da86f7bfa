import type { Command } from "commander";

export const LOOP_COMMANDS: ((program: Command) => void)[] = [];
