import { type CommandResult, type Hosted, runCommand } from "../command/run-command.ts";
import type { VerifyOptions } from "./types.ts";

export function verifyCommand({ ids = [], ...options }: Hosted<VerifyOptions>): Promise<CommandResult> {
  return runCommand({ ...options, mode: "verify" }, async (context) =>
    (await import("../verify/verify.ts")).verify(context, [...ids]),
  );
}
