import fs from "node:fs";
import path from "node:path";
import { environment } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import { checkpointNamed, loadLaw } from "../law/law.ts";
import { STATE_DIR } from "../law/paths.ts";
import { type Lane, progressOf } from "./progress.ts";
import { type RunFolder, setupListOf } from "./runs.ts";
import type { Bench, Shift } from "./shift.ts";
import { viewOf, withheldUnder } from "./view.ts";
import { workOn } from "./work.ts";
import { demolish, ensureHistory, newWorkshop, repositoryOf, runIn, type Workshop } from "./workshop.ts";
import { Worktree } from "./worktree.ts";

/** Makes a checkpoint's maker a repository: the branch's tip with its work so far, and its dependencies set up. */
export async function prepare(shift: Shift, lane: Lane): Promise<void> {
  const { context, run, journal } = shift;
  const { store, env, signal } = context;
  if (lane.workshop) demolish(lane.workshop);
  const workshop = newWorkshop(store.checkout);
  journal.record({ type: "preparing", checkpoint: lane.id, ...workshop });
  fs.mkdirSync(workshop.folder, { mode: 0o700 });
  const bench = await benchAt(store, run, lane, workshop, progressOf(journal.events).tip);
  await bench.worktree.create(signal);
  fs.mkdirSync(path.join(repositoryOf(workshop), STATE_DIR), { recursive: true });
  await ensureHistory(workshop, env, signal);
  const made = await setUp(shift, bench);
  saveFile(setupListOf(run, lane.id), JSON.stringify(made.map((file) => [file, bench.worktree.writtenAt(file)])));
  shift.benches.set(lane.id, bench);
}

/** What a workshop holds before its maker starts. It follows from the events, so it can be had again after a crash. */
export async function benchAt(
  store: Store,
  run: RunFolder,
  lane: Lane,
  workshop: Workshop,
  base: string,
): Promise<Bench> {
  const [law, { tree: start }] = await Promise.all([
    store.tree(base).then((tree) => loadLaw(store, tree)),
    workOn(store, run, lane.work, base),
  ]);
  const worktree = new Worktree(store, repositoryOf(workshop), await viewOf(store, law, start));
  return { workshop, worktree, base, law, start };
}

/** The maker's files as a whole tree, and the withheld paths that it wrote to. */
export async function collectWork(
  store: Store,
  run: RunFolder,
  id: string,
  { worktree, law, start }: Bench,
): Promise<{ tree: Tree; forbidden: string[] }> {
  const fromSetup = new Map<string, number>(JSON.parse(fs.readFileSync(setupListOf(run, id), "utf8")));
  const { scope } = checkpointNamed(law, id);
  // Such as a lock file that did not exist before.
  const isTakenOver = (file: string) => scope.matches(file) && worktree.writtenAt(file) !== fromSetup.get(file);
  const outputs = law.config.settings.setup?.outputs;
  const isWithheld = withheldUnder(law);
  const changes = await worktree.changes(
    (file) => (fromSetup.has(file) && !isTakenOver(file)) || (outputs?.matches(file) === true && !isWithheld(file)),
  );
  return {
    tree: await store.edit(start, new Map(changes.map((change) => [change.path, change.after]))),
    forbidden: changes.map((change) => change.path).filter(isWithheld),
  };
}

/** Returns the files that it made. */
async function setUp({ context }: Shift, { workshop, worktree, law, start }: Bench): Promise<string[]> {
  const { setup, env } = law.config.settings;
  if (!setup) return [];
  const first = env.path.map((folder) => path.join(repositoryOf(workshop), folder));
  const PATH = [...first, env.set.PATH ?? context.env.PATH].filter(Boolean).join(path.delimiter);
  const ending = await runIn(
    workshop,
    setup.run,
    { env: { ...env.set, PATH }, timeoutSeconds: setup.timeout },
    context,
  );
  // If its own earlier work breaks set-up, the maker needs the repository to mend that.
  if (ending.exitCode === 0 || start.id !== law.tree.id) return worktree.reset(context.signal);
  const how = ending.timedOut ? "ran past its limit" : `exited with ${ending.exitCode}`;
  const output = `${ending.stdout.text}\n${ending.stderr.text}`.trim().split("\n").slice(-12);
  throw environment(
    [`set-up (${setup.run}) ${how} in the maker's repository`, ...output].join("\n"),
    "Make it pass in a fresh clone. If it needs a file that a contract protects, name that in `setup.inputs`.",
  );
}
