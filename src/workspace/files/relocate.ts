import fs from "node:fs";
import { once } from "../../core/async.ts";

/** Two paths of the same length, so that one can take the other's place even in a binary file. */
export interface Move {
  from: string;
  to: string;
}

const CHUNK = 1024 * 1024;
const sharedBuffer = once(() => Buffer.allocUnsafe(CHUNK));

export function fileMentions(file: string | Buffer, text: string): boolean {
  return withFile(file, "r", (fd) => !offsetsOf(fd, Buffer.from(text)).next().done);
}

export function relocateFile(file: string | Buffer, { from, to }: Move): void {
  fs.chmodSync(file, 0o600);
  withFile(file, "r+", (fd) => {
    for (const offset of offsetsOf(fd, Buffer.from(from))) fs.writeSync(fd, to, offset);
  });
}

function* offsetsOf(fd: number, needle: Buffer): Generator<number> {
  const buffer = sharedBuffer();
  for (let start = 0; ; start += CHUNK - needle.length + 1) {
    const chunk = buffer.subarray(0, fs.readSync(fd, buffer, 0, CHUNK, start));
    for (let at = chunk.indexOf(needle); at >= 0; at = chunk.indexOf(needle, at + needle.length)) yield start + at;
    if (chunk.length < CHUNK) return;
  }
}

function withFile<T>(file: string | Buffer, flags: string, body: (fd: number) => T): T {
  const fd = fs.openSync(file, flags);
  try {
    return body(fd);
  } finally {
    fs.closeSync(fd);
  }
}
