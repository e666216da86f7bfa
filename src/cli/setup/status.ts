import type { Command } from "commander";
import { formatList, truncateList } from "../../core/text.ts";
import type { SuiteStatus } from "../../setup/status/types.ts";
import { type PlainOptions, plainCommand } from "../options.ts";
import { printPlain, stepLines } from "./print.ts";

export function addStatus(program: Command): void {
  plainCommand(program, "status", "Show the test suites, the checkpoints and the next step").action(
    async (options: PlainOptions) => {
      const [{ statusCommand }, { drawTree }] = await Promise.all([
        import("../../api/status.ts"),
        import("../../setup/status/draw-tree.ts"),
      ]);
      const status = await statusCommand({ cwd: process.cwd(), env: process.env });
      const overlaps = status.overlaps.map(
        ({ checkpoints, paths }) => `The scopes of ${formatList(checkpoints)} overlap in ${formatList(paths, 3)}`,
      );
      const picture = drawTree(status.checkpoints);
      printPlain(options, status, [
        [status.goal.trim()],
        status.suites.map(suiteLine),
        picture,
        truncateList(overlaps, 10),
        stepLines([status.next]),
      ]);
    },
  );
}

function suiteLine({ id, run, dir, scope }: SuiteStatus): string {
  const remarks = [dir !== "." && `in ${dir}`, scope.length > 0 ? `scope ${formatList(scope)}` : "no scope"];
  return `suite ${id}  ${run.trim()}  (${remarks.filter(Boolean).join("; ")})`;
}
