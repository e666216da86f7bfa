import type { Command } from "commander";
import { listOf, someOf } from "../../core/text.ts";
import { type PlainOptions, plainCommand } from "../options.ts";
import { inProject, printPlain, stepLines } from "../scaffolding.ts";

export function addStatus(program: Command): void {
  plainCommand(program, "status", "Show the chain, the scopes that overlap, and the next step").action(
    async (options: PlainOptions) => {
      const [{ statusOf }, { pictureOf }] = await Promise.all([
        import("../../scaffold/status.ts"),
        import("../../scaffold/picture.ts"),
      ]);
      const status = await inProject(statusOf);
      const overlaps = status.overlaps.map(
        ({ checkpoints, paths }) => `The scopes of ${listOf(checkpoints)} overlap in ${listOf(paths, 3)}`,
      );
      const picture = pictureOf(status.checkpoints);
      printPlain(options, status, [[status.goal.trim()], picture, someOf(overlaps, 10), stepLines([status.next])]);
    },
  );
}
