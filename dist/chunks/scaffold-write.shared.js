import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  saveFile
} from "./core-files.shared.js";
import {
  git
} from "./git-command.shared.js";
import {
  invalid,
  systemCode
} from "./core-errors.shared.js";

// src/scaffold/write.ts
import fs from "node:fs";
import path from "node:path";
function writeAll(root, files, edited) {
  const taken = files.find((file) => exists(root, file.path));
  if (taken) throw alreadyThere(taken.path);
  const made = [];
  try {
    for (const { path: name, content, executable } of files) {
      const file = path.join(root, name);
      const folder = fs.mkdirSync(path.dirname(file), { recursive: true });
      if (folder) made.push(folder);
      const handle = fs.openSync(file, "wx", executable ? 511 : 438);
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
async function removeFiles(checkout, files) {
  if (files.length === 0) return;
  for (const file of files) fs.rmSync(path.join(checkout.root, file), { force: true });
  const input = files.map((file) => `${file}\0`).join("");
  await git(["update-index", "--force-remove", "-z", "--stdin"], { ...checkout.git, input });
}
function exists(root, file) {
  try {
    return fs.lstatSync(path.join(root, file), { throwIfNoEntry: false }) !== void 0;
  } catch (thrown) {
    if (systemCode(thrown) === "ENOTDIR") return false;
    throw thrown;
  }
}
var alreadyThere = (file) => invalid("this is there already", "Choose another name, or remove it first. Nothing was written.", { path: file });

export {
  writeAll,
  removeFiles,
  exists,
  alreadyThere
};
