import type { Command } from "commander";
import { findCheckout } from "../../git/checkout.ts";
import { count, type PlainOptions, plainCommand } from "../options.ts";
import { printJson } from "../output.ts";

export function addWatch(program: Command): void {
  plainCommand(program, "watch", "Show what gavel run has done so far, and follow it to its end")
    .argument("[run]", "the run's id (default: the latest)")
    .option("--after <seq>", "leave out the events up to this number", (typed) => (typed === "0" ? 0 : count(typed)))
    .action(async (id: string | undefined, { json, after }: PlainOptions & { after?: number }) => {
      const [{ watch }, { formatEvent }] = await Promise.all([
        import("../../loop/output/watch.ts"),
        import("../../loop/output/progress-line.ts"),
      ]);
      const watched = await watch(await findCheckout(process.cwd(), process.env), { id, after }, (event) => {
        if (!json) process.stdout.write(`${formatEvent(event)}\n`);
      });
      if (json) printJson({ version: 1, ...watched });
      else if (watched.state === "crashed")
        process.stdout.write("The run's process is gone. Go on with: gavel run --resume\n");
      process.exitCode = 0;
    });
}
