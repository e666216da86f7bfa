import { type CommandResult, type Hosted, runCommand } from "../command/run-command.ts";
import type { VerifyOptions } from "./types.ts";

export function verifyCommand({ ids = [], ...options }: Hosted<VerifyOptions>): Promise<CommandResult> {
  return runCommand({ ...options, mode: "verify" }, async (context) => {
    const [{ verify }, { runSuite }] = await Promise.all([
      import("../verify/verify.ts"),
      import("../suite/run-suite.ts"),
    ]);
    await verify(context, [...ids], runSuite);
  });
}
