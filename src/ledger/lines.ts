import fs from "node:fs";
import { invalid } from "../core/errors.ts";
import { LIMITS, megabytes } from "../core/limits.ts";

export interface RawLine {
  /** Counted from 1, with the blank ones. */
  number: number;
  /** Where it starts in the file. */
  offset: number;
  /** Without the line end. */
  bytes: Buffer;
}

/** Bytes `start` to just before `end`. */
export interface Span {
  start: number;
  end: number;
}

const [LF, CR] = [10, 13];

/** The lines of a file that are not blank. They stay bytes, since that is what the chain hashes. */
export async function* linesOf(path: string, span?: Span): AsyncGenerator<RawLine> {
  let number = 0;
  let offset = span?.start ?? 0;
  let pieces: Buffer[] = [];
  let length = 0;
  const take = (): RawLine => {
    const whole = pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces);
    const line = { number: ++number, offset, bytes: whole.at(-1) === CR ? whole.subarray(0, -1) : whole };
    offset += length + 1;
    [pieces, length] = [[], 0];
    return line;
  };
  if (span && span.start === span.end) return;
  for await (const chunk of fs.createReadStream(path, span && { start: span.start, end: span.end - 1 })) {
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(LF, from);
      const piece: Buffer = chunk.subarray(from, end < 0 ? undefined : end);
      pieces.push(piece);
      length += piece.length;
      if (length > LIMITS.reportBytes) throw tooLong(path, number + 1);
      if (end < 0) break;
      from = end + 1;
      const line = take();
      if (line.bytes.length > 0) yield line;
    }
  }
  if (length > 0) yield take();
}

const tooLong = (path: string, line: number) =>
  invalid(`this line is longer than ${megabytes(LIMITS.reportBytes)}`, "Name a ledger.jsonl that Gavel wrote.", {
    path,
    line,
  });
