import pLimit from "p-limit";
import { type Contents, layeredCopies, resetCopies } from "./copies.ts";
import { isFolder, type Listing, layered, type Source } from "./listing.ts";
import { openMachine } from "./machine.ts";
import { enterRoom, type Room, workOf } from "./room.ts";
import { Seeder } from "./seeder.ts";
import { Setups } from "./setup.ts";
import { Tracked } from "./tracked.ts";
import type { Workspace, Workspaces, WorkspacesOptions } from "./types.ts";
import { replaceFiles } from "./writer.ts";

const CROSS_DEVICE = /\bEXDEV\b|cross-device link/i;

/** Throws an `environment` refusal if the sandbox is required and does not work. */
export async function openWorkspaces(options: WorkspacesOptions): Promise<Workspaces> {
  const { store, signal, jobs } = options;
  const seeder = new Seeder(store, options.scratch);
  if (options.first) seeder.start(options.first);
  const machine = await openMachine(options);
  const trees = new Tracked(store);
  const setups = new Setups(machine, (run) => options.onSetup(run));
  const whole = resetCopies(machine, seeder);
  const layers = machine.sandbox?.overlays ? layeredCopies(machine, seeder, jobs) : undefined;
  const inTurn = pLimit(jobs);
  return {
    sandbox: machine.sandbox ? "bubblewrap" : "none",
    sandboxNote: machine.sandboxNote,
    use: (request, body) =>
      inTurn(async () => {
        signal.throwIfAborted();
        const { tracked, overlay } = await trees.list(request.tree, request.overlay);
        const contents = { overlay, tracked, outputs: await setups.outputsFor(request, tracked), tree: request.tree };
        if (contents.outputs) seeder.forget();
        const enter = (room: Room): Workspace => ({
          ...enterRoom(machine, room, request.settings, "verify"),
          restore: (paths) => replaceFiles({ store, signal, root: workOf(room.dir) }, pick(contents, paths)),
        });
        const done = await layers?.(contents, (room) => unlessOverlayHinders(enter(room), body));
        return done ? done.result : whole(contents, (room) => body(enter(room)));
      }),
  };
}

/** An overlay cannot rename a folder of a lower layer. A run that fails on that says nothing of the work. */
async function unlessOverlayHinders<T>(
  workspace: Workspace,
  body: (workspace: Workspace) => Promise<T>,
): Promise<{ result: T } | undefined> {
  let hindered = false;
  const run: Workspace["run"] = async (command) => {
    const ending = await workspace.run(command);
    hindered ||= ending.exitCode !== 0 && CROSS_DEVICE.test(ending.stdout.text + ending.stderr.text);
    return ending;
  };
  try {
    const result = await body({ ...workspace, run });
    return hindered ? undefined : { result };
  } catch (thrown) {
    if (hindered) return undefined;
    throw thrown;
  }
}

function pick({ overlay, tracked }: Contents, paths: Iterable<string>): Listing {
  const wanted = new Set(paths);
  const named = new Map<string, Source>();
  for (const path of wanted) {
    const source = tracked.get(path);
    if (source) named.set(path, source);
  }
  return new Map([...layered(overlay, named)].filter(([path, source]) => wanted.has(path) && !isFolder(source)));
}
