import { cancellation } from "../command/cancellation.ts";
import type { CommandHost } from "../command/run-command.ts";
import { printStack } from "./output.ts";

/** Has a command run in this process's folder and environment, until Ctrl-C. */
export function processHost(): CommandHost {
  return { cwd: process.cwd(), env: process.env, signal: cancellation(process), onBug: printStack };
}
