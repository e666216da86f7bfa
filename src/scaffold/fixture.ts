import { invalid } from "../core/errors.ts";
import { listOf } from "../core/text.ts";
import { resolveCommit } from "../git/refs.ts";
import type { Store } from "../git/store.ts";
import { type Change, isRegular, MODE, type Tree } from "../git/tree.ts";
import { checkpointNamed, type Law, lawPaths, stageOf } from "../law/law.ts";
import { contractPath, STATE_DIR } from "../law/paths.ts";
import { isBlackBox, verifierPaths } from "../law/verifier-path.ts";
import type { Outcome, Step } from "./outcome.ts";
import { lawOf, type Project } from "./project.ts";
import { freezeStep } from "./steps.ts";
import { refuseLossOfStaged, undo, undoCommand } from "./undo.ts";
import { alreadyThere, exists, type NewFile, writeAll } from "./write.ts";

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

  const [right, wrong] =
    from === undefined
      ? [await project.committed(), tree]
      : [tree, await store.tree(await resolveCommit(store.checkout, from))];
  const isLaw = lawPaths(law);
  const changes = right
    .changesTo(wrong)
    .filter(({ path }) => scope.matches(path) && !isLaw(path) && !path.startsWith(`${STATE_DIR}/`));
  if (changes.length === 0) {
    const message = `the scope of ${id} (${listOf(scope.patterns)}) is the same as at ${from ?? "HEAD"}`;
    const fix = "Edit it so that it is wrong, or name a commit at which it was wrong with --from.";
    throw invalid(message, fix, { checkpoint: id });
  }

  const workIsThere = adopted || stageOf(law, id) === "done";
  if (restore) {
    if (workIsThere || right.size === 0) refuseLossOfWork(changes);
    await refuseLossOfStaged(store.checkout, changes);
  }

  const patch = await patchOf(store, right, changes);
  // The control lays a script's fixtures over the work. A patch made before that work would no longer apply.
  const staysValid = workIsThere || verifierPaths(tree, id).some(isBlackBox);
  const asPatch = needsPatch(changes) || (staysValid && isSmallEdit(changes, patch));
  const path = asPatch ? `${folder}.patch` : folder;
  const files = asPatch ? [{ path, content: patch }] : await filesOf(store, folder, changes);
  writeAll(root, files);
  if (restore) await undo(store.checkout, changes);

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

/** A file that was never committed is more likely the work itself than a bug that was put in. */
function refuseLossOfWork(changes: Change[]): void {
  const added = changes.filter(({ before }) => !before).map(({ path }) => path);
  if (added.length === 0) return;
  const fix = "Commit the right work before you put in the bug, or leave out --restore. Nothing was changed.";
  throw invalid(`--restore would remove ${listOf(added)}, which no commit holds`, fix);
}

/** Only a patch can delete a file or change a link. */
const needsPatch = (changes: Change[]): boolean => changes.some(({ after }) => !after || !isRegular(after));

/** A patch that adds a file stops applying once the path exists, and git may convert the line ends inside one. */
function isSmallEdit(changes: Change[], patch: Buffer): boolean {
  const text = patch.toString("latin1");
  const lines = text.match(/^[+-]/gm)?.length ?? 0;
  const headers = 2 * changes.length;
  return (
    changes.every(({ before }) => before) && lines - headers <= SMALL_CHANGE && !/\r|^GIT binary patch$/m.test(text)
  );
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

function undoStep(changes: Change[], wayBack: string): Step {
  return {
    text: `The wrong work is still in your working tree. Undo it, at the root. The fixture holds every edit that this drops, and \`${wayBack}\` brings them back.`,
    command: undoCommand(changes),
  };
}

function lockStep(law: Law, id: string): Step {
  if (stageOf(law, id) === "draft") return freezeStep(id);
  return {
    text: "The contract is frozen, so a new fixture takes an amendment.",
    command: `gavel amend ${id} --because "<why>"`,
  };
}
