import { type GavelError, invalidError } from "../core/errors.ts";
import { LIMITS, withCommas } from "../core/limits.ts";
import type { RecordLimit } from "./command.ts";

const LEAVE_OUT = "Have git ignore what is installed or generated, and take it out of the commits.";

export const TREE_LIMIT: RecordLimit = {
  most: LIMITS.treeFiles,
  refusal: () => invalidError(`the tree is over the limit of ${withCommas(LIMITS.treeFiles)} files`, LEAVE_OUT),
};

export const tooManyChanges = (): GavelError =>
  invalidError(
    `the change is over the limit of ${withCommas(LIMITS.changedFiles)} changed files`,
    `${LEAVE_OUT} If the files belong there, split the change up.`,
  );
