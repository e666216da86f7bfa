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

export async function resolveCommit(checkout: Checkout, ref: string): Promise<string> {
  return (await firstCommit(checkout, spellingsOf(ref))) ?? refuseRef(checkout, ref);
}

/** Both ends of a change, from one git process. Without `base`, it is the remote's default branch, else `main` or `master`. */
export async function resolveEnds(
  checkout: Checkout,
  base: string | undefined,
  head: string,
): Promise<{ base: string; head: string }> {
  const heads = spellingsOf(head);
  const found = await lookUp(checkout, [...heads, ...(base === undefined ? USUAL_BASES : spellingsOf(base))]);
  return {
    head: found.slice(0, heads.length).find(Boolean) ?? (await refuseRef(checkout, head)),
    base: found.slice(heads.length).find(Boolean) ?? (await refuseRef(checkout, base)),
  };
}

export async function firstCommit(checkout: Checkout, revisions: string[]): Promise<string | undefined> {
  return (await lookUp(checkout, revisions)).find(Boolean);
}

/** Unlike in git, a branch wins over a tag of its name, which anyone may push. */
function spellingsOf(ref: string): string[] {
  if (/^$|[\0\r\n]/.test(ref)) return [];
  const literal = ref === "HEAD" || ref.startsWith("refs/") || /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(ref);
  return literal ? [ref] : [`refs/remotes/${ref}`, `refs/heads/${ref}`, ref];
}

async function lookUp(checkout: Checkout, revisions: string[]): Promise<(string | undefined)[]> {
  const input = revisions.map((revision) => `${revision}^{commit}\n`).join("");
  const output = await git(["cat-file", "--batch-check=%(objectname)"], { ...checkout.git, input });
  return output
    .toString()
    .split("\n")
    .map((line) => /^[0-9a-f]{40,}$/.exec(line)?.[0]);
}

async function refuseRef(checkout: Checkout, ref: string | undefined): Promise<never> {
  if (ref === undefined)
    throw environment("cannot tell which branch is protected", "Name it with --base, such as `--base origin/trunk`.");
  if (ref === "HEAD") throw environment("the repository has no commit yet", "Commit something first.");
  const names = await git(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"], checkout.git);
  const hint = didYouMean(ref, names.toString().split("\n").filter(Boolean));
  throw environment(`unknown ref "${ref}"`, `${hint}Name a branch, tag or commit of this clone, or fetch it first.`);
}
