import pLimit from "p-limit";
import { type Contents, layeredCopies, resetCopies } from "./copies.ts";
import { isFolder, type Listing, layered, type Source } from "./listing.ts";
import { openMachine } from "./machine.ts";
import { enterRoom, workOf } from "./room.ts";
import { Setups } from "./setup.ts";
import { Tracked } from "./tracked.ts";
import type { Workspaces, WorkspacesOptions } from "./types.ts";
import { replaceFiles } from "./writer.ts";

/** Throws an `environment` refusal if the sandbox is required and does not work. */
export async function openWorkspaces(options: WorkspacesOptions): Promise<Workspaces> {
  const { store, signal, jobs } = options;
  const machine = await openMachine(options);
  const trees = new Tracked(store);
  const setups = new Setups(machine, (run) => options.onSetup(run));
  const withCopy = machine.sandbox?.overlays ? layeredCopies(machine, jobs) : resetCopies(machine);
  const inTurn = pLimit(jobs);
  return {
    sandbox: machine.sandbox ? "bubblewrap" : "none",
    sandboxNote: machine.sandboxNote,
    use: (request, body) =>
      inTurn(async () => {
        signal.throwIfAborted();
        const { tracked, overlay } = await trees.list(request.tree, request.overlay);
        const contents = { overlay, tracked, outputs: await setups.outputsFor(request, tracked) };
        return withCopy(contents, (room) =>
          body({
            ...enterRoom(machine, room, request.settings, "verify"),
            restore: (paths) => replaceFiles({ store, signal, root: workOf(room.dir) }, pick(contents, paths)),
          }),
        );
      }),
  };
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
