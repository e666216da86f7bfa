import fs from "node:fs";
import path from "node:path";
import { invalidError, systemCode } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";

export interface NewFile {
  path: string;
  content: string | Buffer;
  executable?: boolean;
}

/** Creates every file or none, and overwrites none. `edited` is a file to replace once the rest are there. */
export function writeAll(root: string, files: NewFile[], edited?: NewFile): void {
  const taken = files.find((file) => exists(root, file.path));
  if (taken) throw alreadyThere(taken.path);
  for (const file of files) refuseFalseFolders(root, file.path);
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

/** On disk, whether git sees it or not. A broken link counts. */
export function exists(root: string, file: string): boolean {
  try {
    return fs.lstatSync(path.join(root, file), { throwIfNoEntry: false }) !== undefined;
  } catch (thrown) {
    if (systemCode(thrown) === "ENOTDIR") return false;
    throw thrown;
  }
}

export const alreadyThere = (file: string, fix = "Choose another name, or remove it first.") =>
  invalidError("this is there already", `${fix} Nothing was written.`, { path: file });

/** A link would lead the file to where git does not see it, perhaps into another project. */
function refuseFalseFolders(root: string, file: string): void {
  const parts = file.split("/").slice(0, -1);
  const folders = parts.map((_, index) => parts.slice(0, index + 1).join("/"));
  const blocked = folders.find(
    (folder) => exists(root, folder) && !fs.lstatSync(path.join(root, folder)).isDirectory(),
  );
  if (blocked === undefined) return;
  const fix = "Make it a real folder. Nothing was written.";
  throw invalidError(`${blocked} is a file or a link, so ${file} cannot be written`, fix, { path: blocked });
}
