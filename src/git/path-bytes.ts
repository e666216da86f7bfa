import { isUtf8 } from "node:buffer";

const ESCAPED_BYTE = /(?<![\ud800-\udbff])[\udc80-\udcff]/;

/**
 * Git's paths are bytes. In one that is not UTF-8, each high byte becomes a lone surrogate,
 * so that two different paths never read as the same string.
 */
export function decodePath(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : 0xdc00 + byte)));
}

export function encodePath(path: string): Buffer {
  if (!ESCAPED_BYTE.test(path)) return Buffer.from(path);
  return Buffer.concat(
    Array.from(path, (char) => (ESCAPED_BYTE.test(char) ? Buffer.of(char.charCodeAt(0) - 0xdc00) : Buffer.from(char))),
  );
}

/** The records of a `-z` listing. */
export function splitRecords(output: Buffer): string[] {
  const records = isUtf8(output)
    ? output.toString().split("\0")
    : output
        .toString("latin1")
        .split("\0")
        .map((record) => decodePath(Buffer.from(record, "latin1")));
  return records.filter(Boolean);
}
