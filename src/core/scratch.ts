import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { environment, messageOf, systemCode } from "./errors.ts";
import { sha256 } from "./hash.ts";

/** A process id means something only on its own host and in its own namespace, and TMPDIR may be shared with others. */
function prefix(): string {
  const namespace = process.platform === "linux" ? readLinkOrNothing("/proc/self/ns/pid") : "";
  return `gavel-${sha256(os.hostname() + namespace).slice(0, 6)}-`;
}

/** Runs `body` with a private temporary folder, and removes the folder however `body` ends. */
export async function withScratch<T>(body: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = makeScratch();
  try {
    return await body(scratch);
  } finally {
    removeTree(scratch);
  }
}

function makeScratch(): string {
  try {
    return fs.mkdtempSync(path.join(fs.realpathSync.native(os.tmpdir()), `${prefix()}${process.pid}-`));
  } catch (thrown) {
    throw environment(`cannot make a temporary folder: ${messageOf(thrown)}`, "Point TMPDIR at a folder with room.");
  }
}

/** Removes the temporary folders of runs that were killed before they could do so. */
export function sweepDeadScratch(): void {
  const ours = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  for (const name of fs.readdirSync(os.tmpdir())) {
    const pid = ours.exec(name)?.[1];
    if (!pid || isAlive(Number(pid))) continue;
    try {
      removeTree(path.join(os.tmpdir(), name));
    } catch {
      // Another user's, or another run is sweeping it.
    }
  }
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return systemCode(thrown) === "EPERM";
  }
}

/** Removes a file or folder, even if the work took away its own permissions, as Go does in its module cache. */
export function removeTree(target: string | Buffer): void {
  try {
    if (typeof target === "string" && fs.lstatSync(target).isDirectory()) removeFolder(target);
  } catch {
    // A locked folder, or a name that is not UTF-8.
  }
  unlock(Buffer.from(target));
  fs.rmSync(target, { recursive: true, force: true, maxRetries: 3 });
}

/** The usual case, without the look at every file that `rmSync` takes first. */
function removeFolder(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    // Read as text, such a name could be that of a link beside it.
    if (entry.name.includes("\ufffd")) continue;
    if (entry.isDirectory()) removeFolder(`${folder}/${entry.name}`);
    else fs.unlinkSync(`${folder}/${entry.name}`);
  }
  fs.rmdirSync(folder);
}

function unlock(target: Buffer): void {
  if (!fs.lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(target, 0o700);
  for (const name of fs.readdirSync(target, "buffer")) unlock(Buffer.concat([target, Buffer.from(path.sep), name]));
}

function readLinkOrNothing(link: string): string {
  try {
    return fs.readlinkSync(link);
  } catch {
    return "";
  }
}
