import fs from "node:fs";
import { systemCode } from "../../core/errors.ts";
import { removeTree } from "../../core/scratch.ts";
import { decodePath, encodePath } from "../../git/path-bytes.ts";

export const FOLDER_MODE = 0o755;

/** Below this, a command that failed is taken to have failed for want of space. */
const FULL_BYTES = 1024 * 1024;

/** A repository path below `root`, in the form that `fs` takes. */
export function locate(root: string, path: string): string | Buffer {
  const whole = path ? `${root}/${path}` : root;
  return /[\udc80-\udcff]/.test(whole) ? encodePath(whole) : whole;
}

/** The repository paths of what is in a folder. */
export function pathsInFolder(root: string, folder: string): string[] {
  const prefix = folder ? `${folder}/` : "";
  const names = fs.readdirSync(locate(root, folder));
  if (!names.some((name) => name.includes("\ufffd"))) return names.map((name) => prefix + name);
  // One odd byte changes how the whole path is spelled.
  const start = encodePath(prefix);
  return fs.readdirSync(locate(root, folder), "buffer").map((name) => decodePath(Buffer.concat([start, name])));
}

/** Fails if anything is there already, so that it never follows a link. */
export function makeFolder(folder: string | Buffer): void {
  fs.mkdirSync(folder);
  fs.chmodSync(folder, FOLDER_MODE);
}

/** Makes `folder` a real folder that we may write to, whatever a run left in its place. */
export function reclaimFolder(folder: string | Buffer): void {
  const stat = fs.lstatSync(folder, { throwIfNoEntry: false });
  if (stat?.isDirectory()) {
    if ((stat.mode & 0o7777) !== FOLDER_MODE) fs.chmodSync(folder, FOLDER_MODE);
    return;
  }
  if (stat) fs.unlinkSync(folder);
  makeFolder(folder);
}

/** Removes whatever is there, and never what a link leads to. */
export function remove(target: string | Buffer): void {
  const stat = fs.lstatSync(target, { throwIfNoEntry: false });
  if (stat?.isDirectory()) removeTree(target);
  else if (stat) fs.unlinkSync(target);
}

export function isDiskFull(folder: string): boolean {
  try {
    const { bavail, bfree, bsize, blocks, files, ffree } = fs.statfsSync(folder);
    const free = process.getuid?.() === 0 ? bfree : bavail;
    return (blocks > 0 && free * bsize < FULL_BYTES) || (files > 0 && ffree === 0);
  } catch (thrown) {
    if (systemCode(thrown) === "ENOSYS") return false;
    throw thrown;
  }
}
