import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";

/** A real pipe. Node's own are sockets, on which Linux cannot open `/dev/stdout` or `/dev/stderr`. */
export interface Pipe {
  /** For the child. The caller closes it once the child has started. */
  writeEnd: number;
  reader: net.Socket;
  /** What `/proc/PID/fd/N` reads as in a process that holds the pipe. */
  name: string;
  /** Call it only once the holders of `name` have been killed, or the pipe's next user would be taken for one. */
  release(): void;
}

const O_PATH = 0o10000000;
const O_CLOEXEC = 0o2000000;
const BATCH = 8;

/** Handles on nameless FIFOs that nobody has open. Making one costs a process, so they are used again. */
const idle: number[] = [];
let available = process.platform === "linux";
let covers: (number | "ignore")[] | undefined;

/** Nothing where FIFOs are not needed or cannot be made. */
export function openPipe(scratch: string): Pipe | undefined {
  if (available && idle.length === 0) makeFifos(scratch);
  const handle = idle.pop();
  if (handle === undefined) return undefined;
  const fifo = `/proc/self/fd/${handle}`;
  // Its last user may have changed the mode.
  fs.chmodSync(fifo, 0o600);
  const readEnd = fs.openSync(fifo, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  const writeEnd = fs.openSync(fifo, fs.constants.O_WRONLY);
  const reader = new net.Socket({ fd: readEnd, readable: true, writable: false });
  // Only the end of the stream shows that no writer is left.
  const recycle = () => (reader.readableEnded ? idle.push(handle) : fs.closeSync(handle));
  const release = () => (reader.closed ? recycle() : reader.on("close", recycle));
  return { writeEnd, reader, name: fs.readlinkSync(fifo), release };
}

/** An open file that holds `content` and has no name. The caller closes it. */
export function namelessFile(scratch: string, content: string | Buffer, flags: "r" | "r+" = "r"): number {
  const file = path.join(scratch, `gavel-${randomUUID()}`);
  try {
    fs.writeFileSync(file, content, { flag: "wx", mode: 0o600 });
    return fs.openSync(file, flags);
  } finally {
    fs.rmSync(file, { force: true });
  }
}

/**
 * What a child gets from descriptor `first` on. A file that Gavel's own parent left open would pass through Node
 * and bubblewrap to the work. Node cannot close it for the child alone, so /dev/null takes its place.
 */
export function coverInherited(first: number): (number | "ignore")[] {
  if (!covers) {
    const open = available && fs.existsSync("/proc/self/fd") ? fs.readdirSync("/proc/self/fd").map(Number) : [];
    const inherited = open.filter((fd) => fd > 2 && survivesExec(fd));
    const cover = (fd: number) => (inherited.includes(fd) ? fs.openSync("/dev/null", "r") : "ignore");
    covers = Array.from({ length: Math.max(0, ...inherited) + 1 }, (_, fd) => cover(fd));
  }
  return covers.slice(first);
}

function survivesExec(fd: number): boolean {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(fs.readFileSync(`/proc/self/fdinfo/${fd}`, "utf8"))?.[1] ?? "0";
    return !(Number.parseInt(flags, 8) & O_CLOEXEC);
  } catch {
    // It was the descriptor of the listing itself.
    return false;
  }
}

function makeFifos(scratch: string): void {
  const fifos = Array.from({ length: BATCH }, () => path.join(scratch, `gavel-${randomUUID()}`));
  const env = { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" };
  try {
    available = fs.existsSync("/proc/self/fd");
    const made = available && spawnSync("mkfifo", ["-m", "600", ...fifos], { env, stdio: "ignore" }).status === 0;
    if (made) idle.push(...fifos.map((fifo) => fs.openSync(fifo, O_PATH)));
  } finally {
    for (const fifo of fifos) fs.rmSync(fifo, { force: true });
  }
}
