import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  git
} from "./git-command.shared.js";
import {
  environment
} from "./core-errors.shared.js";
import {
  didYouMean
} from "./core-text.shared.js";

// src/git/refs.ts
var USUAL_BASES = [
  "refs/remotes/origin/HEAD",
  "refs/remotes/origin/main",
  "refs/remotes/origin/master",
  "refs/heads/main",
  "refs/heads/master"
];
async function resolveCommit(checkout, ref) {
  const literal = ref === "HEAD" || ref.startsWith("refs/") || /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(ref);
  const spellings = literal ? [ref] : [`refs/remotes/${ref}`, `refs/heads/${ref}`, ref];
  const commit = /^$|[\0\r\n]/.test(ref) ? void 0 : await firstCommit(checkout, spellings);
  if (commit) return commit;
  if (ref === "HEAD") throw environment("the repository has no commit yet", "Commit something first.");
  const names = await git(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"], checkout.git);
  throw environment(
    `unknown ref "${ref}"`,
    `${didYouMean(ref, names.toString().split("\n").filter(Boolean))}Name a branch, tag or commit of this clone, or fetch it first.`
  );
}
async function defaultBase(checkout) {
  const commit = await firstCommit(checkout, USUAL_BASES);
  if (commit) return commit;
  throw environment("cannot tell which branch is protected", "Name it with --base, such as `--base origin/trunk`.");
}
async function firstCommit(checkout, revisions) {
  const input = revisions.map((revision) => `${revision}^{commit}
`).join("");
  const output = await git(["cat-file", "--batch-check=%(objectname)"], { ...checkout.git, input });
  return /^[0-9a-f]{40,}$/m.exec(output.toString())?.[0];
}

export {
  resolveCommit,
  defaultBase,
  firstCommit
};
