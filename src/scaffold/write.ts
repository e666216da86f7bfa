import fs from "node:fs";
import path from "node:path";
import { invalid, systemCode } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import type { Checkout } from "../git/checkout.ts";
import { git } from "../git/command.ts";

export interface NewFile {
  path: string;
  content: string | Buffer;
  executable?: boolean;
}

/** Creates every file or none, and overwrites none. `edited` is a file to replace once the rest are there. */
export function writeAll(root: string, files: NewFile[], edited?: NewFile): void {
  const taken = files.find((file) => exists(root, file.path));
  if (taken) throw alreadyThere(taken.path);
  const made: string[] = [];
  try {
    for (const { path: name, content, executable } of files) {
      const file = path.join(root, name);
      const folder = fs.mkdirSync(path.dirname(file), { recursive: true });
      if (folder) made.push(folder);
      const handle = fs.openSync(file, "wx", executable ? 0o777 : 0o666);
      made.push(file);
      try {
        fs.writeFileSync(handle, content);
      } finally {
        fs.closeSync(handle);
      }
    }
    if (edited) saveFile(path.join(root, edited.path), edited.content);
  } catch (thrown) {
    for (const target of made) fs.rmSync(target, { recursive: true, force: true });
    throw thrown;
  }
}

/** Removes files from the index too, or the next commit would still hold them. */
export async function removeFiles(checkout: Checkout, files: string[]): Promise<void> {
  if (files.length === 0) return;
  for (const file of files) fs.rmSync(path.join(checkout.root, file), { force: true });
  const input = files.map((file) => `${file}\0`).join("");
  await git(["update-index", "--force-remove", "-z", "--stdin"], { ...checkout.git, input });
}

/** On disk, whether git sees it or not. A broken link counts. */
export function exists(root: string, file: string): boolean {
  try {
    return fs.lstatSync(path.join(root, file), { throwIfNoEntry: false }) !== undefined;
  } catch (thrown) {
    if (systemCode(thrown) === "ENOTDIR") return false;
    throw thrown;
  }
}

export const alreadyThere = (file: string) =>
  invalid("this is there already", "Choose another name, or remove it first. Nothing was written.", { path: file });
