import fs from "node:fs";
import path from "node:path";
import { type CommandHost, type CommandResult, runCommand } from "../command/run-command.ts";
import { environmentError } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import { withScratch } from "../core/scratch.ts";
import { freeze } from "../freeze/freeze.ts";
import { checkChange } from "../gate/check.ts";
import { gate } from "../gate/gate.ts";
import { approveDigests } from "../gate/request.ts";
import { git, gitEnvironment } from "../git/command.ts";
import { checkRulesFor } from "../setup/check-rules.ts";
import type { Context } from "../verify/context.ts";
import { BENT_TEST, PROJECT, PULL_REQUESTS, SHOP, SHOP_TESTS } from "./project.ts";

export interface DemoStep extends Pick<CommandResult, "report" | "rows"> {
  title: string;
  command: string;
}

/** Catches a bent test, freezes a contract and judges three pull requests, for real, in a temporary repository. */
export function demo({ env: outer, signal, onBug }: CommandHost, show: (step: DemoStep) => void): Promise<void> {
  return withScratch(async (scratch) => {
    const cwd = path.join(scratch, "demo");
    const env = {
      ...gitEnvironment(outer),
      // The user's hooks, signing and ignore rules have no say here, and the verifier finds this Node.
      GIT_CONFIG_GLOBAL: path.join(scratch, "no-config"),
      GIT_CONFIG_NOSYSTEM: "1",
      PATH: [path.dirname(process.execPath), outer.PATH].join(path.delimiter),
    };
    const run = async (...args: string[]) => (await git(args, { cwd, env, signal })).toString().trim();
    const commit = async (files: Record<string, string>) => {
      for (const [file, content] of Object.entries(files)) saveFile(path.join(cwd, file), content);
      await run("add", "--all", "--force");
      await run("-c", "user.name=Demo", "-c", "user.email=demo@localhost", "commit", "--quiet", "--message=Demo");
      return run("rev-parse", "HEAD");
    };
    const step = async (
      title: string,
      command: string,
      expected: string,
      work: (context: Context) => Promise<void>,
    ) => {
      const { report, rows } = await runCommand(
        { mode: command.split(" ")[1] as string, cwd, env, signal, onBug },
        work,
      );
      show({ title, command, report, rows });
      if (report.verdict !== expected)
        throw environmentError(`this step of the demo should have ended in ${expected}`, "See the findings above.");
    };

    fs.mkdirSync(cwd);
    await run("init", "--quiet", "--template=");
    const approver = approveDigests([]);
    const shop = await commit(SHOP);
    const bent = await commit(BENT_TEST);
    await step(
      "A pull request breaks the code and changes a test to match, so the tests still pass",
      `gavel check --base main --test "${SHOP_TESTS}"`,
      "fail",
      async (context) =>
        checkChange(context, { base: shop, head: bent, approver }, await checkRulesFor(context, shop, SHOP_TESTS)),
    );

    await run("checkout", "--quiet", "--detach", shop);
    await commit(PROJECT);
    await step(
      "For new work, the tests can come first, as a contract. It is shown to fail, and frozen",
      "gavel freeze duration",
      "pass",
      (context) => freeze(context, { ids: ["duration"] }),
    );
    const base = await commit({});
    for (const { title, expected, files } of PULL_REQUESTS) {
      await run("checkout", "--quiet", "--detach", base);
      const head = await commit(files);
      await step(title, "gavel gate --base main", expected, (context) => gate(context, { base, head, approver }));
    }
  });
}
