import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  sha256
} from "./core-hash.shared.js";
import {
  environment,
  messageOf,
  systemCode
} from "./core-errors.shared.js";

// src/core/scratch.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
function prefix() {
  const namespace = process.platform === "linux" ? readLinkOrNothing("/proc/self/ns/pid") : "";
  return `gavel-${sha256(os.hostname() + namespace).slice(0, 6)}-`;
}
async function withScratch(body) {
  const scratch = makeScratch();
  try {
    return await body(scratch);
  } finally {
    removeTree(scratch);
  }
}
function makeScratch() {
  try {
    return fs.mkdtempSync(path.join(fs.realpathSync.native(os.tmpdir()), `${prefix()}${process.pid}-`));
  } catch (thrown) {
    throw environment(`cannot make a temporary folder: ${messageOf(thrown)}`, "Point TMPDIR at a folder with room.");
  }
}
function sweepDeadScratch() {
  const ours = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  for (const name of fs.readdirSync(os.tmpdir())) {
    const pid = ours.exec(name)?.[1];
    if (!pid || isAlive(Number(pid))) continue;
    try {
      removeTree(path.join(os.tmpdir(), name));
    } catch {
    }
  }
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return systemCode(thrown) === "EPERM";
  }
}
function removeTree(target) {
  const remove = () => fs.rmSync(target, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(Buffer.from(target));
    remove();
  }
}
function unlock(target) {
  if (!fs.lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(target, 448);
  for (const name of fs.readdirSync(target, "buffer")) unlock(Buffer.concat([target, Buffer.from(path.sep), name]));
}
function readLinkOrNothing(link) {
  try {
    return fs.readlinkSync(link);
  } catch {
    return "";
  }
}

export {
  withScratch,
  sweepDeadScratch,
  removeTree
};
