import { type Check, fail, orOk, warn } from "./check.ts";

/** What GitHub demands before a merge into the default branch. */
export interface MergeRules {
  branch: string;
  checks: string[];
  /** The paths of required workflows. */
  workflows: string[];
  /** Branches must be up to date, or go through a merge queue. Absent where the token may not know. */
  fresh?: boolean;
  codeOwnerReview?: boolean;
}

export function requiredChecks(rules: MergeRules, job: { name: string; path: string }): Check[] {
  const { branch, checks, workflows, fresh, codeOwnerReview } = rules;
  if (!checks.includes(job.name) && !workflows.includes(job.path)) {
    const fix = `Require the status check ${job.name}, in a ruleset or in branch protection.`;
    return [fail("required", `${branch} does not require the check ${job.name}, so a failed gate blocks nothing`, fix)];
  }
  const faults: Check[] = [];
  if (fresh === false) {
    const fix = "Require branches to be up to date, or turn on the merge queue.";
    faults.push(
      warn(
        "required",
        `a pull request that passed can still be merged after the tests or settings on ${branch} change`,
        fix,
      ),
    );
  }
  if (codeOwnerReview === false && !workflows.includes(job.path))
    faults.push(warn("required", `${branch} needs no review from code owners`, "Require it, to guard the workflow."));
  return orOk(faults, "required", `${branch} requires the check ${job.name}`);
}
