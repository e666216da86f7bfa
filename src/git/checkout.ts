import fs from "node:fs";
import path from "node:path";
import { environmentError } from "../core/errors.ts";
import { type GitOptions, gitEnvironment, tryGit } from "./command.ts";

/** The user's repository. Gavel reads it, and keeps what it makes in a `Store`. */
export interface Checkout {
  root: string;
  gitDir: string;
  /** Where objects, refs and config are; it differs from `gitDir` in a linked worktree. */
  commonDir: string;
  objectFormat: string;
  /** Options that run git in this checkout. */
  git: GitOptions;
}

const QUERY = ["--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir", "--show-object-format"];

export async function findCheckout(cwd: string, env: NodeJS.ProcessEnv, signal?: AbortSignal): Promise<Checkout> {
  const options = { cwd, env: gitEnvironment(env), signal };
  const result = await tryGit(["rev-parse", ...QUERY], options);
  const [root, gitDir, commonDir, objectFormat] = result.stdout.toString().split(/\r?\n/);
  if (!result.ok) {
    throw /not a git repository|must be run in a work tree/.test(result.stderr)
      ? environmentError(`${cwd} is not in a git repository`, "Run Gavel in a checkout, or make one with `git init`.")
      : environmentError(`git cannot open the repository\n${result.stderr}`, "Fix what git reports, and run again.");
  }
  if (!root || !gitDir || !commonDir || !objectFormat || root.startsWith("--")) {
    throw environmentError("this git is too old", "Install git 2.38 or later.");
  }
  return { root, gitDir, commonDir, objectFormat, git: { ...options, cwd: root } };
}

/** The branch that is checked out, if any. */
export function currentBranch({ gitDir }: Checkout): string | undefined {
  // With the reftable format, the file names the branch `.invalid`.
  return /^ref: refs\/heads\/([^.].*)/.exec(fs.readFileSync(path.join(gitDir, "HEAD"), "utf8"))?.[1];
}
