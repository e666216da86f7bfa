import { invalid } from "../core/errors.ts";
import { listOf, shellQuote } from "../core/text.ts";
import { git } from "../git/command.ts";
import { resolveCommit } from "../git/refs.ts";
import type { Store } from "../git/store.ts";
import { type Change, isRegular, MODE, type Tree } from "../git/tree.ts";
import { checkpointNamed, type Law, lawPaths, stageOf } from "../law/law.ts";
import { contractPath, STATE_DIR } from "../law/paths.ts";
import type { Outcome, Step } from "./outcome.ts";
import { lawOf, type Project } from "./project.ts";
import { freezeStep } from "./steps.ts";
import { alreadyThere, exists, type NewFile, removeFiles, writeAll } from "./write.ts";

export interface FixtureRequest {
  id: string;
  name: string;
  /** The commit that holds the wrong work. Without one it is in the working tree. */
  from?: string;
  /** Undo the edits once they are saved. */
  restore?: boolean;
}

export interface FixtureOutcome extends Outcome {
  checkpoint: string;
  fixture: { name: string; path: string; kind: "patch" | "files"; touches: string[] };
}

/** Added and removed lines. */
const SMALL_CHANGE = 40;

/** Saves wrong work in a checkpoint's scope as a fixture. */
export async function saveFixture(project: Project, request: FixtureRequest): Promise<FixtureOutcome> {
  const { id, name, from, restore } = request;
  const { store, root, tree } = project;
  const law = await lawOf(project);
  const { scope, adopted } = checkpointNamed(law, id);
  if (!/^\w[\w-]*$/.test(name)) throw invalid(`"${name}" cannot name a fixture`, "Use letters, digits, - and _.");
  const folder = `${contractPath(id, "fixtures")}/${name}`;
  for (const taken of [folder, `${folder}.patch`]) if (exists(root, taken)) throw alreadyThere(taken);

  const other = await store.tree(await resolveCommit(store.checkout, from ?? "HEAD"));
  const [right, wrong] = from === undefined ? [other, tree] : [tree, other];
  const isLaw = lawPaths(law);
  const changes = right
    .changesTo(wrong)
    .filter(({ path }) => scope.matches(path) && !isLaw(path) && !path.startsWith(`${STATE_DIR}/`));
  if (changes.length === 0) {
    const message = `the scope of ${id} (${listOf(scope.patterns)}) is the same as at ${from ?? "HEAD"}`;
    const fix = "Edit it so that it is wrong, or name a commit at which it was wrong with --from.";
    throw invalid(message, fix, { checkpoint: id });
  }

  const patch = await patchOf(store, right, changes);
  const asPatch = suitsPatch(changes, patch, adopted || stageOf(law, id) === "done");
  const path = asPatch ? `${folder}.patch` : folder;
  const files = asPatch ? [{ path, content: patch }] : await filesOf(store, folder, changes);
  writeAll(root, files);
  if (restore) await undo(store, changes);

  const touches = changes.map((change) => change.path);
  const wayBack = asPatch ? `git apply ${path}` : `cp -R ${path}/. .`;
  const gone = changes.filter(({ after }) => !after).map((change) => change.path);
  const notes = [
    restore && `Put back as at HEAD: ${listOf(touches)}. To have your edits again, run at the root: ${wayBack}`,
    gone.length > 0 && `The fixture deletes ${listOf(gone)}. The proof needs one on which some cases still pass.`,
  ].filter((note) => typeof note === "string");
  return {
    checkpoint: id,
    fixture: { name, path, kind: asPatch ? "patch" : "files", touches },
    written: files.map((file) => file.path),
    kept: [],
    moved: [],
    notes,
    next: [...(from === undefined && !restore ? [undoStep(changes, wayBack)] : []), lockStep(law, id)],
  };
}

/**
 * Only a patch can delete a file or change a link. Otherwise a small one outlives edits elsewhere in the file,
 * but not the work itself if that is still to come. Git may also convert the line ends inside it.
 */
function suitsPatch(changes: Change[], patch: Buffer, workIsThere: boolean): boolean {
  if (changes.some(({ after }) => !after || !isRegular(after))) return true;
  const text = patch.toString("latin1");
  const lines = text.match(/^[+-]/gm)?.length ?? 0;
  const headers = 2 * changes.length;
  return workIsThere && lines - headers <= SMALL_CHANGE && !/\r|^GIT binary patch$/m.test(text);
}

async function patchOf(store: Store, right: Tree, changes: Change[]): Promise<Buffer> {
  const wrong = await store.edit(right, new Map(changes.map(({ path, after }) => [path, after])));
  const plain = ["--no-renames", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/"];
  return store.gitBytes(["diff-tree", "-r", "--patch", "--binary", ...plain, right.id, wrong.id]);
}

function filesOf(store: Store, folder: string, changes: Change[]): Promise<NewFile[]> {
  const present = changes.flatMap(({ path, after }) => (after ? [{ path, ...after }] : []));
  return Promise.all(
    present.map(async ({ path, oid, mode }) => ({
      path: `${folder}/${path}`,
      content: await store.read(oid),
      executable: mode === MODE.executable,
    })),
  );
}

async function undo({ checkout }: Store, changes: Change[]): Promise<void> {
  const { added, edited } = byKind(changes);
  await removeFiles(checkout, added);
  if (edited.length === 0) return;
  const restore = [
    "restore",
    "--source=HEAD",
    "--staged",
    "--worktree",
    "--pathspec-from-file=-",
    "--pathspec-file-nul",
  ];
  await git(["--literal-pathspecs", ...restore], { ...checkout.git, input: edited.join("\0") });
}

function undoStep(changes: Change[], wayBack: string): Step {
  const { added, edited } = byKind(changes);
  const on = (command: string, files: string[]) =>
    files.length > 0 ? [`${command} -- ${files.map(shellQuote).join(" ")}`] : [];
  return {
    text: `The wrong work is still in your working tree. Undo it, at the root. The fixture holds every edit that this drops, and \`${wayBack}\` brings them back.`,
    command: [...on("git restore --source=HEAD --staged --worktree", edited), ...on("rm", added)].join(" && "),
  };
}

function byKind(changes: Change[]): { added: string[]; edited: string[] } {
  const paths = (existed: boolean) => changes.filter(({ before }) => !!before === existed).map(({ path }) => path);
  return { added: paths(false), edited: paths(true) };
}

function lockStep(law: Law, id: string): Step {
  if (stageOf(law, id) === "draft") return freezeStep(id);
  return {
    text: "The contract is frozen, so a new fixture takes an amendment.",
    command: `gavel amend ${id} --because "<why>"`,
  };
}
