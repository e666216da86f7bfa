import { environmentError } from "../core/errors.ts";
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
  const [commit] = await resolveAll(checkout, [ref]);
  return commit ?? refuseRef(checkout, ref);
}

/** Without `base`, it is the remote's default branch, else `main` or `master`, and `assumed` names it. */
export async function resolveEnds(
  checkout: Checkout,
  base: string | undefined,
  head: string,
): Promise<{ base: string; head: string; assumed?: string }> {
  const [tip, ...bases] = await resolveAll(checkout, [head, ...(base === undefined ? USUAL_BASES : [base])]);
  return {
    head: tip ?? (await refuseRef(checkout, head)),
    base: bases.find(Boolean) ?? (await refuseRef(checkout, base)),
    assumed: base === undefined ? nameOfBase(bases) : undefined,
  };
}

/** `origin/main` says more than `origin/HEAD`, where they are the same. */
function nameOfBase(commits: (string | undefined)[]): string | undefined {
  const names = USUAL_BASES.filter((_, at) => commits[at] !== undefined && commits[at] === commits.find(Boolean));
  const name = names.find((one) => /^refs\/remotes\/.*(?<!HEAD)$/.test(one)) ?? names[0];
  return name?.replace(/^refs\/\w+\//, "");
}

export async function firstCommit(checkout: Checkout, revisions: string[]): Promise<string | undefined> {
  return (await resolveAll(checkout, revisions)).find(Boolean);
}

/** Anyone may push a tag, and git takes one named `main`, or even `refs/heads/main`, for the branch. So exact names come first. */
async function resolveAll(checkout: Checkout, refs: string[]): Promise<(string | undefined)[]> {
  const names = refs.flatMap(fullNamesOf);
  const format = "--format=%(refname) %(objecttype) %(objectname)";
  const listing = names.length > 0 ? await git(["for-each-ref", format, ...names], checkout.git) : "";
  const known = new Map(
    [...listing.toString().matchAll(/^(\S+) (\w+) (\w+)$/gm)].map(([, name, type, id]) => [name, { type, id }]),
  );
  const exact = refs.map((ref) =>
    fullNamesOf(ref)
      .map((name) => known.get(name))
      .find(Boolean),
  );
  if (exact.every((found) => found?.type === "commit")) return exact.map((found) => found?.id);

  const mayGuess = (ref: string) => !/^$|[\0\r\n]|^refs\/[^~^@]*$/.test(ref);
  const input = refs.map((ref, at) => `${exact[at]?.id ?? (mayGuess(ref) ? ref : "")}^{commit}\n`).join("");
  const output = await git(["cat-file", "--batch-check=%(objectname)"], { ...checkout.git, input });
  return output
    .toString()
    .split("\n", refs.length)
    .map((line) => /^[0-9a-f]{40,}$/.exec(line)?.[0]);
}

function fullNamesOf(ref: string): string[] {
  if (/^(HEAD|[0-9a-f]{40}|[0-9a-f]{64})?$|[\0\s~^*?[]/.test(ref)) return [];
  return ref.startsWith("refs/") ? [ref] : [`refs/remotes/${ref}`, `refs/heads/${ref}`];
}

async function refuseRef(checkout: Checkout, ref: string | undefined): Promise<never> {
  if (ref === undefined)
    throw environmentError(
      "cannot tell which branch to compare with",
      "Name it with --base, such as `--base origin/trunk`.",
    );
  if (ref === "HEAD") throw environmentError("the repository has no commit yet", "Commit something first.");
  const names = await git(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"], checkout.git);
  const hint = didYouMean(ref, names.toString().split("\n").filter(Boolean));
  throw environmentError(
    `unknown ref "${ref}"`,
    `${hint}Name a branch, tag or commit of this clone, or fetch it first.`,
  );
}
