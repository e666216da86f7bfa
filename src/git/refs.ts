import { environment } from "../core/errors.ts";
import { didYouMean } from "../core/text.ts";
import type { Checkout } from "./checkout.ts";
import { git } from "./command.ts";

const USUAL_BASES = [
  "refs/remotes/origin/HEAD",
  "refs/remotes/origin/main",
  "refs/remotes/origin/master",
  "refs/heads/main",
  "refs/heads/master",
];

/** The commit that `ref` names. Unlike in git, a branch wins over a tag of its name, which anyone may push. */
export async function resolveCommit(checkout: Checkout, ref: string): Promise<string> {
  const literal = ref === "HEAD" || ref.startsWith("refs/") || /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(ref);
  const spellings = literal ? [ref] : [`refs/remotes/${ref}`, `refs/heads/${ref}`, ref];
  const commit = /^$|[\0\r\n]/.test(ref) ? undefined : await firstCommit(checkout, spellings);
  if (commit) return commit;
  if (ref === "HEAD") throw environment("the repository has no commit yet", "Commit something first.");
  const names = await git(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"], checkout.git);
  throw environment(
    `unknown ref "${ref}"`,
    `${didYouMean(ref, names.toString().split("\n").filter(Boolean))}Name a branch, tag or commit of this clone, or fetch it first.`,
  );
}

/** The protected ref when none is named: the remote's default branch, else `main` or `master`. */
export async function defaultBase(checkout: Checkout): Promise<string> {
  const commit = await firstCommit(checkout, USUAL_BASES);
  if (commit) return commit;
  throw environment("cannot tell which branch is protected", "Name it with --base, such as `--base origin/trunk`.");
}

export async function firstCommit(checkout: Checkout, revisions: string[]): Promise<string | undefined> {
  const input = revisions.map((revision) => `${revision}^{commit}\n`).join("");
  const output = await git(["cat-file", "--batch-check=%(objectname)"], { ...checkout.git, input });
  return /^[0-9a-f]{40,}$/m.exec(output.toString())?.[0];
}
