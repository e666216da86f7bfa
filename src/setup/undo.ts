import fs from "node:fs";
import path from "node:path";
import { invalidError } from "../core/errors.ts";
import { formatList, shellQuote } from "../core/text.ts";
import type { Checkout } from "../git/checkout.ts";
import { git } from "../git/command.ts";
import { splitRecords } from "../git/path-bytes.ts";
import type { Change } from "../git/tree.ts";

const RESTORE = ["restore", "--source=HEAD", "--staged", "--worktree"];

/** Puts these changes since HEAD back, in the index too, or the next commit would still hold them. */
export async function undo(checkout: Checkout, changes: Change[]): Promise<void> {
  const { added, edited } = byKind(changes);
  const on = async (files: string[], args: string[]) => {
    if (files.length > 0) await git(args, { ...checkout.git, input: files.map((file) => `${file}\0`).join("") });
  };
  for (const file of added) fs.rmSync(path.join(checkout.root, file), { force: true });
  await on(added, ["update-index", "--force-remove", "-z", "--stdin"]);
  await on(edited, ["--literal-pathspecs", ...RESTORE, "--pathspec-from-file=-", "--pathspec-file-nul"]);
}

/** The same, for the user to run. */
export function undoCommand(changes: Change[]): string {
  const { added, edited } = byKind(changes);
  const on = (files: string[], command: string) =>
    files.length > 0 ? [`${command} -- ${files.map(shellQuote).join(" ")}`] : [];
  return [...on(edited, `git --literal-pathspecs ${RESTORE.join(" ")}`), ...on(added, "rm")].join(" && ");
}

/** A staged version that is neither HEAD's nor the working tree's exists nowhere else, and `undo` would drop it. */
export async function refuseLossOfStaged(checkout: Checkout, changes: Change[]): Promise<void> {
  if (changes.length === 0) return;
  const [intended, staged] = await Promise.all([
    git(["diff-files", "--name-only", "--diff-filter=A", "-z"], checkout.git).then(splitRecords),
    git(["ls-files", "--format=%(objectname) %(path)", "-z"], checkout.git).then(splitRecords),
  ]);
  const oids = new Map(staged.map((line) => [line.slice(line.indexOf(" ") + 1), line.slice(0, line.indexOf(" "))]));
  // `git add --intent-to-add` stages no content.
  for (const file of intended) oids.delete(file);
  const lost = changes
    .filter(({ path, before, after }) => oids.has(path) && ![before?.oid, after?.oid].includes(oids.get(path)))
    .map((change) => change.path);
  if (lost.length === 0) return;
  const fix = "Commit what is staged, or drop it with `git restore --staged`. Nothing was changed.";
  throw invalidError(`this would lose the staged version of ${formatList(lost)}`, fix);
}

function byKind(changes: Change[]): { added: string[]; edited: string[] } {
  const paths = (existed: boolean) => changes.filter(({ before }) => !!before === existed).map(({ path }) => path);
  return { added: paths(false), edited: paths(true) };
}
