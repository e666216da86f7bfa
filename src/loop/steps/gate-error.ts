import fs from "node:fs";
import { CANNOT_RULE } from "../../core/codes.ts";
import { errorFinding, type Finding, isError, KIND, withKind } from "../../core/findings.ts";
import type { Comparison } from "../../gate/comparison.ts";
import { Executor } from "../../verify/executor.ts";
import { targetOf } from "../../verify/run.ts";
import type { LoopContext } from "../context.ts";
import type { CheckpointProgress } from "../state/progress.ts";
import { patchOf } from "../state/run-folder.ts";
import { runWithOwnLedger, type SubRunResult } from "./sub-run.ts";

/**
 * What kept the gate from ruling, as a failure of the work, if the maker should know of it. That is so where the work
 * is plainly the cause, and where a resume has met the error again: judging the same files would never get past it.
 */
export async function gateErrorCausedByWork(
  loop: LoopContext,
  { id, work, unruled }: CheckpointProgress,
  comparison: Comparison,
  { report, rows }: SubRunResult,
): Promise<Finding | undefined> {
  const gateError = report.findings.find((found) => isError(found) && CANNOT_RULE.has(found.code));
  if (!gateError || !work || comparison.changes.length === 0) return undefined;
  const kind = gateError[KIND];
  const isNamed =
    comparison.changes.some(({ path }) => path === gateError.path) ||
    (kind?.name === "missing-program" && adds(patchOf(loop.run, work.attempt), kind.program));
  const isInWork = rows.some(({ check_name, passed }) => check_name === "setup" && !passed)
    ? await setsUpWithoutWork(loop, comparison)
    : isNamed || (unruled === work.attempt && !isOfJudges(gateError, comparison));
  if (!isInWork) return undefined;
  const { message, fix, path } = gateError;
  const failure = errorFinding("verifier", `the work cannot be judged: ${path ? `${path}: ` : ""}${message}`, {
    fix,
    checkpoint: id,
  });
  return withKind(failure, kind);
}

/** No change to the work brings their server back, and a maker that was told of it would spoil work that may pass. */
function isOfJudges({ code, checkpoint = "", [KIND]: kind }: Finding, { before }: Comparison): boolean {
  const isModelJudged = before.config.checkpoints.get(checkpoint)?.modelJudged === true;
  return isModelJudged && code === "environment" && kind?.name !== "missing-program";
}

async function setsUpWithoutWork(loop: LoopContext, { before }: Comparison): Promise<boolean> {
  const { tree, settings } = targetOf(before);
  const { rows } = await runWithOwnLedger(loop, async (own) => {
    const executor = await Executor.open(own, []);
    own.ledger.plan({ checkpoints: [] });
    await executor.check({ run: "true", timeout: 60 }, { tree, settings: { ...settings, build: undefined } });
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
