import { type CommandResult, type Hosted, runCommand } from "../command/run-command.ts";
import type { VerifyOptions } from "./types.ts";

export function verifyCommand({ ids = [], ...options }: Hosted<VerifyOptions>): Promise<CommandResult> {
  return runCommand({ ...options, mode: "verify" }, async (context) => {
    const { verify } = await import("../gate/verify.ts");
    await verify(context, [...ids]);
  });
}
