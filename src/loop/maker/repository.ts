import fs from "node:fs";
import path from "node:path";
import { saveFile } from "../../core/files.ts";
import type { Store } from "../../git/store.ts";
import type { Tree } from "../../git/tree.ts";
import { checkpointNamed, loadLaw } from "../../law/law.ts";
import { STATE_DIR } from "../../law/paths.ts";
import type { LoopContext, MakerRepository } from "../context.ts";
import { type CheckpointProgress, progressOf } from "../state/progress.ts";
import { type RunFolder, setupListOf } from "../state/run-folder.ts";
import { workOn } from "../steps/patches.ts";
import { viewOf, withheldUnder } from "./hidden-paths.ts";
import { ensureHistory, type MakerDir, newMakerDir, removeMakerDir, repositoryOf } from "./maker-dir.ts";
import { namedBySetup, setUpRepository } from "./setup.ts";
import { Worktree } from "./worktree.ts";

/** Makes a checkpoint's maker a repository: the branch's tip with its work so far, and its dependencies set up. */
export async function prepare(loop: LoopContext, checkpoint: CheckpointProgress): Promise<void> {
  const { context, run, eventLog } = loop;
  const { store, env, signal } = context;
  if (checkpoint.makerDir) removeMakerDir(checkpoint.makerDir);
  const makerDir = newMakerDir(store.checkout, loop.role);
  eventLog.record({ type: "preparing", checkpoint: checkpoint.id, ...makerDir });
  fs.mkdirSync(makerDir.folder, { mode: 0o700 });
  const repository = await loadMakerRepository(store, run, checkpoint, makerDir, progressOf(eventLog.events).tip);
  await repository.worktree.create(signal);
  fs.mkdirSync(path.join(repositoryOf(makerDir), STATE_DIR), { recursive: true });
  await ensureHistory(makerDir, env, signal);
  const made = await setUpRepository(loop, repository);
  saveFile(
    setupListOf(run, checkpoint.id),
    JSON.stringify(made.map((file) => [file, repository.worktree.writtenAt(file)])),
  );
  loop.repositories.set(checkpoint.id, repository);
}

/** What a maker's folder holds before its maker starts. It follows from the events, so it can be had again after a crash. */
export async function loadMakerRepository(
  store: Store,
  run: RunFolder,
  checkpoint: CheckpointProgress,
  makerDir: MakerDir,
  base: string,
): Promise<MakerRepository> {
  const [law, { tree: start }] = await Promise.all([
    store.tree(base).then((tree) => loadLaw(store, tree)),
    workOn(store, run, checkpoint.work, base),
  ]);
  const worktree = new Worktree(store, repositoryOf(makerDir), await viewOf(store, law, start));
  return { makerDir, worktree, base, law, start };
}

/** The maker's files as a whole tree, and the withheld paths that it wrote to. */
export async function collectWork(
  store: Store,
  run: RunFolder,
  id: string,
  { worktree, law, start }: MakerRepository,
): Promise<{ tree: Tree; forbidden: string[] }> {
  const fromSetup = new Map<string, number>(JSON.parse(fs.readFileSync(setupListOf(run, id), "utf8")));
  const { scope } = checkpointNamed(law, id);
  // Such as a lock file that did not exist before.
  const isTakenOver = (file: string) => scope.matches(file) && worktree.writtenAt(file) !== fromSetup.get(file);
  const isOutput = namedBySetup(law, "outputs");
  const isWithheld = withheldUnder(law);
  const changes = await worktree.changes(
    (file) => (fromSetup.has(file) && !isTakenOver(file)) || (isOutput(file) && !isWithheld(file)),
  );
  return {
    tree: await store.edit(start, new Map(changes.map((change) => [change.path, change.after]))),
    forbidden: changes.map((change) => change.path).filter(isWithheld),
  };
}
