import type { Command } from "commander";
import { addReproduce } from "./reproduce.ts";

export const HISTORY_COMMANDS: ((program: Command) => void)[] = [addReproduce];
