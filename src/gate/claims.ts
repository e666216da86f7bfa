import { errorFinding, type Finding } from "../core/findings.ts";
import { didYouMean } from "../core/text.ts";
import { stageOf } from "../law/law.ts";
import { statePath } from "../law/paths.ts";
import type { Comparison } from "./comparison.ts";

/** Rule 2: a claim is on a frozen contract whose prerequisites are done, or claimed with it. */
export function claimFindings({ after, claims }: Comparison): Finding[] {
  return claims.flatMap((id) => {
    const place = { checkpoint: id, path: statePath(id) };
    const checkpoint = after.config.checkpoints.get(id);
    if (!checkpoint) {
      const fix = `${didYouMean(id, after.config.checkpoints.keys())}Name the state file after a frozen checkpoint.`;
      return [errorFinding("not-frozen", `this claims "${id}", which is no checkpoint`, { fix, ...place })];
    }
    const unmet = [...new Set(checkpoint.needs)]
      .filter((need) => stageOf(after, need) !== "done" && !claims.includes(need))
      .map((need) =>
        errorFinding("prerequisite", `it needs ${need}, which is neither done nor claimed`, {
          fix: `Finish ${need} first, or in this pull request.`,
          ...place,
        }),
      );
    if (stageOf(after, id) !== "draft") return unmet;
    const fix = `Run \`gavel freeze ${id} --base <protected ref>\` and commit the lock.`;
    return [
      errorFinding("not-frozen", "it is claimed, but its contract is still a draft", { fix, ...place }),
      ...unmet,
    ];
  });
}
