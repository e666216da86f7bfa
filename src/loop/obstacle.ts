import fs from "node:fs";
import { CANNOT_RULE } from "../core/codes.ts";
import { error, type Finding, isError } from "../core/findings.ts";
import type { Comparison } from "../gate/comparison.ts";
import { subjectOf } from "../verify/run.ts";
import { Runner } from "../verify/runner.ts";
import type { Lane } from "./progress.ts";
import { type Ruling, rule } from "./ruling.ts";
import { patchOf } from "./runs.ts";
import type { Shift } from "./shift.ts";

const MISSING_PROGRAM = /^([\w.+-]+) is not on PATH/;

/**
 * What kept the gate from ruling, as a failure of the work, if the maker should hear of it. That is so where the work
 * is plainly the cause, and where a resume has met the obstacle again: judging the same files would never get past it.
 */
export async function obstacleInWork(
  shift: Shift,
  { id, work, unruled }: Lane,
  comparison: Comparison,
  { report, rows }: Ruling,
): Promise<Finding | undefined> {
  const obstacle = report.findings.find((found) => isError(found) && CANNOT_RULE.has(found.code));
  if (!obstacle || !work || comparison.changes.length === 0) return undefined;
  const program = MISSING_PROGRAM.exec(obstacle.message)?.[1];
  const isNamed =
    comparison.changes.some(({ path }) => path === obstacle.path) ||
    (program !== undefined && adds(patchOf(shift.run, work.attempt), program));
  const isInWork = rows.some(({ check_name, passed }) => check_name === "setup" && !passed)
    ? await setsUpWithoutWork(shift, comparison)
    : isNamed || (unruled === work.attempt && !isOfJudges(obstacle, comparison));
  if (!isInWork) return undefined;
  const { message, fix, path } = obstacle;
  return error("verifier", `the work cannot be judged: ${path ? `${path}: ` : ""}${message}`, { fix, checkpoint: id });
}

/** No change to the work brings their server back, and a maker that was told of it would spoil work that may pass. */
function isOfJudges({ code, checkpoint = "", message }: Finding, { before }: Comparison): boolean {
  const isModelJudged = before.config.checkpoints.get(checkpoint)?.modelJudged === true;
  return isModelJudged && code === "environment" && !MISSING_PROGRAM.test(message);
}

async function setsUpWithoutWork(shift: Shift, { before }: Comparison): Promise<boolean> {
  const { tree, settings } = subjectOf(before);
  const { rows } = await rule(shift, async (own) => {
    const runner = await Runner.open(own, []);
    own.ledger.plan({ checkpoints: [] });
    await runner.check({ run: "true", timeout: 60 }, { tree, settings: { ...settings, build: undefined } });
  });
  return rows.some(({ check_name, passed }) => check_name === "setup" && passed);
}

function adds(patch: string, word: string): boolean {
  const lines = fs.readFileSync(patch, "latin1").split("\n");
  return lines.some(
    (line) =>
      /^\+(?!\+\+ )/.test(line) &&
      line
        .slice(1)
        .split(/[^\w.+-]+/)
        .includes(word),
  );
}
