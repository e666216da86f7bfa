import fs from "node:fs";
import path from "node:path";
import { environmentError, type GavelError } from "../core/errors.ts";
import { discard } from "../core/scratch.ts";
import { truncateMiddle } from "../core/text.ts";
import { namelessFile } from "./descriptors.ts";
import { joinLoopback } from "./loopback.ts";
import { type Mount, mountArguments } from "./mounts.ts";
import { untilGone } from "./process-tree.ts";
import { refuseNul, run } from "./run.ts";
import { shellArgv } from "./shell.ts";
import type { Command, ProcessResult } from "./types.ts";

/** A bubblewrap that is known to work here. */
export interface Sandbox {
  bwrap: string;
  /** The PATH of bubblewrap and its helpers. They get no other variable, so none can steer them or leak from them. */
  path: string;
  /** Who mounts overlays, if anyone can. */
  overlays?: "unshare" | "bubblewrap";
}

/** One sandbox's whole world. */
export interface SandboxSpec {
  mounts: Mount[];
  /** Where the writable folder is inside. No mount may lie below it: the command could put a link in its way. */
  root: string;
  /** The working directory inside. */
  cwd: string;
  /** The folder on this machine that takes the writes to `root`. */
  writable: string;
  /** Read-only folders that show through `writable`, topmost first. */
  lower: string[];
  /** A folder on the file system of `writable` that is not mounted inside. */
  scratch: string;
  env: Record<string, string>;
  network: boolean;
  /** Without `network`: the process whose loopback it shares. Default: one of its own. */
  loopbackOf?: number;
  signal?: AbortSignal;
}

interface RootMount {
  /** What starts bubblewrap. */
  launcher: string[];
  rootArguments: string[];
  /** The kernel's own folder for an overlay, good for one command. */
  workdir?: string;
}

const CONFINEMENT = [
  ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
  ...["--cap-drop", "ALL", "--die-with-parent", "--new-session", "--hostname", "localhost", "--clearenv"],
  ...["--proc", "/proc", "--dev", "/dev"],
];

/** The kernel lets root change its settings without any capability, also through a file system mounted afresh. */
const FOR_ROOT = ["--ro-bind", "/proc/sys", "/proc/sys", "--disable-userns"];

const NOBODY = 65534;

/** Runs a command inside. A fault of the sandbox itself is thrown, and never reads as the command's failure. */
export async function runSandboxed(sandbox: Sandbox, spec: SandboxSpec, command: Command): Promise<ProcessResult> {
  const { ending, started } = await trySandboxed(sandbox, spec, command);
  if (started) return ending;
  const unstartable = /^bwrap: execvp (.*)$/s.exec(ending.stderr.text)?.[1];
  if (unstartable === undefined) throw sandboxFailed(ending);
  const exitCode = /No such file|Not a directory|Too many levels/.test(unstartable) ? 127 : 126;
  return { ...ending, exitCode, stderr: { text: unstartable, cut: false } };
}

export async function trySandboxed(
  sandbox: Sandbox,
  spec: SandboxSpec,
  command: Command,
): Promise<{ ending: ProcessResult; started: boolean }> {
  const { scratch, signal } = spec;
  const { launcher, rootArguments, workdir } = mountRoot(sandbox, spec);
  const idFor = (own?: number) => `${command.unprivileged && process.getuid?.() === 0 ? NOBODY : own}`;
  const options = [
    ...CONFINEMENT,
    ...(process.getuid?.() === 0 ? FOR_ROOT : []),
    ...(spec.network || spec.loopbackOf ? [] : ["--unshare-net"]),
    ...["--uid", idFor(process.getuid?.()), "--gid", idFor(process.getgid?.())],
    ...rootArguments,
    ...mountArguments(spec.mounts),
    ...["--chdir", spec.cwd, "--json-status-fd", "4"],
    ...Object.entries({ ...spec.env, ...command.env }).flatMap((variable) => ["--setenv", ...variable]),
  ];
  const descriptors: number[] = [];
  try {
    refuseNul(options);
    // Every user can read a process's arguments, so the options go in a file.
    descriptors.push(namelessFile(scratch, `${options.join("\0")}\0`));
    const statusFile = namelessFile(scratch, "", "r+");
    descriptors.push(statusFile);
    const joining = spec.loopbackOf ? joinLoopback(spec.loopbackOf) : [];
    const argv = [...joining, ...launcher, sandbox.bwrap, "--args", "3", "--", ...command.argv];
    const outer = { cwd: scratch, env: { PATH: sandbox.path }, signal, scratch, descriptors, leavesNothing: true };
    const ending = await run({ ...command, argv, env: {} }, outer).finally(() => untilEmpty(statusFile));
    // Bubblewrap reports an exit code only for a command that it did start.
    return { ending, started: ending.timedOut || readStatus(statusFile).includes('"exit-code"') };
  } finally {
    for (const fd of descriptors) fs.closeSync(fd);
    if (workdir) discard(workdir);
  }
}

function mountRoot({ overlays }: Sandbox, spec: SandboxSpec): RootMount {
  const { root, writable, lower, scratch } = spec;
  if (lower.length === 0) return { launcher: [], rootArguments: ["--bind", writable, root] };
  const workdir = fs.mkdtempSync(path.join(scratch, "o"));
  if (overlays === "bubblewrap") {
    const sources = lower.toReversed().flatMap((layer) => ["--overlay-src", layer]);
    return { launcher: [], rootArguments: [...sources, "--overlay", writable, workdir, root], workdir };
  }
  // Relative paths hold only names that Gavel chose, so nothing in TMPDIR's name needs quoting.
  const near = (folder: string) => path.relative(scratch, folder);
  const layers = `lowerdir=${lower.map(near).join(":")},upperdir=${near(writable)},workdir=${near(workdir)}`;
  const script = `mount -n -t overlay -o userxattr,volatile,${layers} overlay ${near(workdir)} && exec "$@"`;
  return {
    launcher: ["unshare", "--user", "--map-root-user", "--mount", ...shellArgv(script)],
    rootArguments: ["--bind", workdir, root],
    workdir,
  };
}

/** The sandbox's first process ends after all the others. */
function untilEmpty(statusFile: number): Promise<void> {
  const first = /"child-pid": *(\d+)/.exec(readStatus(statusFile))?.[1];
  return untilGone(first ? [Number(first)] : []);
}

function readStatus(fd: number): string {
  const buffer = Buffer.alloc(4096);
  return buffer.toString("utf8", 0, fs.readSync(fd, buffer, 0, buffer.length, 0));
}

function sandboxFailed({ stderr, exitCode }: ProcessResult): GavelError {
  const reason = truncateMiddle(stderr.text.trim(), 1000) || `bubblewrap ended with status ${exitCode}`;
  return environmentError(
    `the sandbox failed\n${reason}`,
    "Fix what it reports and run again, or use `--sandbox off`.",
  );
}
