import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readProcessStat } from "./proc-stat.ts";

/** Lists the commands that a process descends from, so that it can be found after it has left their group. */
export const MARKER = "GAVEL_LINEAGE";

/** A command and all that it started. */
export interface ProcessTree {
  /** The first process, which leads a session and a group of its own. */
  leader: number;
  leaderExited: boolean;
  marker: string;
  /** The names of its output pipes. */
  pipes: string[];
  startedAt: number;
}

interface Process {
  pid: number;
  parent: number;
  session: number;
}

/** A process that is stuck in the kernel must not hold Gavel too. */
const KILL_WAIT_MS = 2000;

/** Process ids cannot go all the way round in less. */
const WRAP_MS = 500;

/** Kills the process tree and waits until it is gone. */
export async function endProcessTree(tree: ProcessTree): Promise<void> {
  const deadline = performance.now() + KILL_WAIT_MS;
  for (let killed = killProcessTree(tree); killed.length > 0 && performance.now() < deadline; ) {
    await untilGone(killed);
    // One of them may have forked between the search and the signal.
    killed = killProcessTree(tree);
  }
}

/** Returns the members whose end can be waited for, which is only on Linux. */
export function killProcessTree(tree: ProcessTree): number[] {
  if (process.platform === "win32") {
    const taskkill = path.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    // Windows soon gives the id of an ended process to another.
    if (!tree.leaderExited) spawnSync(taskkill, ["/pid", `${tree.leader}`, "/t", "/f"], { windowsHide: true });
    return [];
  }
  const members = process.platform === "linux" ? membersOf(tree) : [];
  if (process.platform !== "linux" && !tree.leaderExited) descendantsByPs(tree.leader).forEach(kill);
  kill(-tree.leader);
  return members.filter(kill);
}

/** Where there is no /proc, a process that left the group can still be found through its parent. */
export function descendantsByPs(leader: number): number[] {
  const { stdout } = spawnSync("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8", env: {} });
  const rows = [...(stdout ?? "").matchAll(/(\d+) +(\d+)/g)];
  return withDescendants(
    [leader],
    rows.map(([, pid, parent]) => ({ pid: Number(pid), parent: Number(parent) })),
  );
}

export async function untilGone(pids: number[]): Promise<void> {
  const deadline = performance.now() + KILL_WAIT_MS;
  while (pids.some(describe) && performance.now() < deadline) await sleep(1);
}

function membersOf(tree: ProcessTree): number[] {
  const others = candidates(tree).flatMap((pid) => describe(pid) ?? []);
  return withDescendants(
    others.filter((other) => belongs(other, tree)).map(({ pid }) => pid),
    others,
  );
}

function withDescendants(pids: number[], others: Pick<Process, "pid" | "parent">[]): number[] {
  const members = new Set(pids);
  for (const member of members) for (const { pid, parent } of others) if (parent === member) members.add(pid);
  return [...members];
}

/** After a short command, only the ids that were handed out since its start need a look. */
function candidates({ leader, startedAt }: ProcessTree): number[] {
  const pids = (attempt(() => fs.readdirSync("/proc")) ?? []).map(Number).filter((pid) => pid && pid !== process.pid);
  const newest = Number(read("/proc/sys/kernel/ns_last_pid"));
  const inOrder = performance.now() - startedAt < WRAP_MS && newest >= leader;
  return inOrder ? pids.filter((pid) => pid >= leader) : pids;
}

function belongs({ pid, session }: Process, { leader, marker, pipes }: ProcessTree): boolean {
  const writesToUs = (fd: number) => pipes.includes(attempt(() => fs.readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? "");
  return session === leader || read(`/proc/${pid}/environ`).includes(marker) || writesToUs(1) || writesToUs(2);
}

/** Nothing for a process that has ended. */
function describe(pid: number): Process | undefined {
  const stat = readProcessStat(pid);
  // A process reads as a zombie once its first thread has ended, although others may run on.
  const ended = !stat || stat.state === "X" || (stat.state === "Z" && stat.threads <= 1);
  return ended ? undefined : { pid, parent: stat.parent, session: stat.session };
}

const kill = (pid: number): boolean => attempt(() => process.kill(pid, "SIGKILL")) ?? false;

const read = (file: string): string => attempt(() => fs.readFileSync(file, "utf8")) ?? "";

/** A process may end at any moment, or be another user's. */
function attempt<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
