import fs from "node:fs";
import path from "node:path";
import { diskFull } from "../core/errors.ts";
import { type Mount, outsidePath } from "../process/mounts.ts";
import { findProgram, isExecutable } from "../process/programs.ts";
import { run } from "../process/run.ts";
import { runSandboxed, type Sandbox } from "../process/sandbox.ts";
import type { Command, Ending } from "../process/types.ts";
import { findWindowsProgram } from "../process/windows.ts";
import { childrenOf, isDiskFull, locate, makeFolder, reclaimFolder, remove } from "./disk.ts";
import { type Downloads, setupDownloads, verifierDownloads } from "./downloads.ts";
import { coldEnvironment } from "./environment.ts";
import type { Machine } from "./machine.ts";
import type { Workspace, WorkspaceRequest } from "./types.ts";

/** A folder for one run at a time: the tree is in `work`, and beside it are `home`, `tmp` and `outbox`. */
export interface Room {
  dir: string;
  /** In the sandbox, read-only folders that show through `work`, topmost first. */
  lower: string[];
}

type Runner = Pick<Workspace, "run" | "hasProgram">;

/** Where every room is in the sandbox, so that the paths which set-up wrote down hold for all runs. */
const INSIDE = "/gavel";

/** All rooms have paths of one length, so that those written down in one can be rewritten for another. */
export const newRoomDir = ({ scratch }: Machine): string => fs.mkdtempSync(path.join(scratch, "r"));

export const workOf = (dir: string): string => path.join(dir, "work");

/** Removes all but the tree. */
export function clearRoom(dir: string): void {
  reclaimFolder(dir);
  for (const name of childrenOf(dir, "")) if (name !== "work") remove(locate(dir, name));
}

/** Makes a cleared room, with its tree in place, ready for commands. */
export function enterRoom(
  machine: Machine,
  room: Room,
  settings: WorkspaceRequest["settings"],
  purpose: "setup" | "verify",
): Omit<Workspace, "restore"> {
  const { sandbox, signal, scratch } = machine;
  const seen = (name: string) => path.join(sandbox ? INSIDE : room.dir, name);
  const root = seen("work");
  const downloads = downloadsFor(machine, settings, purpose);
  furnish(room.dir, machine.toolchains.homeFiles, downloads.homeLinks);
  const places = { root, home: seen("home"), tmp: seen("tmp") };
  const env = coldEnvironment(machine, places, settings.env, downloads.variables);
  const runner: Runner = sandbox
    ? confined(machine, sandbox, room, { env, settings, purpose })
    : {
        run: (command) => run(command, { cwd: root, env, signal, scratch }),
        hasProgram: (program) =>
          (machine.platform === "win32" ? findWindowsProgram : findProgram)(program, { cwd: root, env }) !== undefined,
      };
  return {
    root,
    outbox: { inside: seen("outbox"), outside: path.join(room.dir, "outbox") },
    hasProgram: runner.hasProgram,
    run: (command) => unlessDiskFull(runner.run(command), machine),
  };
}

function confined(
  machine: Machine,
  sandbox: Sandbox,
  { dir, lower }: Room,
  use: { env: Record<string, string>; settings: WorkspaceRequest["settings"]; purpose: "setup" | "verify" },
): Runner {
  const { env, settings, purpose } = use;
  const network = purpose === "setup" || settings.network;
  const view = machine.view(purpose === "setup" ? "setup" : network ? "online" : "offline");
  const own = (name: string, at = `${INSIDE}/${name}`): Mount => ({ kind: "write", at, from: path.join(dir, name) });
  // Bubblewrap makes mount points while it still sees the whole machine, so never where an earlier command could write.
  const tmp: Mount = view.some(({ at }) => at.startsWith("/tmp/"))
    ? { kind: "memory", at: "/tmp" }
    : own("tmp", "/tmp");
  const mounts = [tmp, { kind: "memory", at: "/var/tmp" } as const, ...view, own("home"), own("tmp"), own("outbox")];
  if (settings.setup) {
    mounts.push({ kind: purpose === "setup" ? "write" : "read", at: `${INSIDE}/cache`, from: machine.cache() });
  }
  const root = `${INSIDE}/work`;
  const cell = { mounts, root, writable: workOf(dir), lower, scratch: dir, env, network, signal: machine.signal };
  const layers = [cell.writable, ...lower].reverse().map((from): Mount => ({ kind: "read", at: root, from }));
  const isProgram = (file: string) => isExecutable(outsidePath(file, [...mounts, ...layers]) ?? "");
  return {
    run(command: Command) {
      reclaimFolder(cell.writable);
      return runSandboxed(sandbox, cell, command);
    },
    hasProgram: (program) => findProgram(program, { cwd: root, env, isProgram }) !== undefined,
  };
}

function downloadsFor(machine: Machine, { setup }: WorkspaceRequest["settings"], purpose: string): Downloads {
  if (!setup) return { variables: {}, homeLinks: {} };
  const cache = machine.sandbox ? `${INSIDE}/cache` : machine.cache();
  return purpose === "setup" ? setupDownloads(cache, setup.run, machine.env) : verifierDownloads(cache);
}

function furnish(dir: string, files: Record<string, string>, links: Record<string, string>): void {
  for (const name of ["home", "tmp", "outbox"]) makeFolder(path.join(dir, name));
  const inHome = (name: string) => {
    const file = path.join(dir, "home", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  };
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(inHome(name), content);
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, inHome(name), "junction");
}

async function unlessDiskFull(running: Promise<Ending>, { scratch }: Machine): Promise<Ending> {
  const ending = await running;
  if (ending.exitCode !== 0 && isDiskFull(scratch)) throw diskFull();
  return ending;
}
