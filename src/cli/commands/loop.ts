import type { Command } from "commander";
import { addRun } from "./run.ts";
import { addWatch } from "./watch.ts";

export const LOOP_COMMANDS: ((program: Command) => void)[] = [addRun, addWatch];
