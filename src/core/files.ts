import fs from "node:fs";
import path from "node:path";
import { systemCode } from "./errors.ts";

/** Writes a file whole or not at all, and makes its folder. */
export function saveFile(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, content, { mode: fs.statSync(file, { throwIfNoEntry: false })?.mode });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Writes or appends text piece by piece, and ends the line. */
export function writeLine(file: string, flag: "w" | "a", pieces: Iterable<string>): void {
  const descriptor = fs.openSync(file, flag);
  try {
    // The line end goes with the last piece, so that a short line is one write.
    let held = "";
    for (const piece of pieces) {
      if (held) fs.writeFileSync(descriptor, held);
      held = piece;
    }
    fs.writeFileSync(descriptor, `${held}\n`);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** For work on a cache, without which Gavel is only slower. */
export async function unlessDiskRefuses<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (thrown) {
    if (systemCode(thrown)) return undefined;
    throw thrown;
  }
}
