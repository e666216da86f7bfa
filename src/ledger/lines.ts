import fs from "node:fs";
import { invalidError } from "../core/errors.ts";
import { LIMITS, megabytes } from "../core/limits.ts";

export interface RawLine {
  /** Counted from 1, with the blank ones. */
  number: number;
  /** Where it starts in the file. */
  offset: number;
  /** Without the line end. They are overwritten once the next line is asked for. */
  bytes: Buffer;
}

/** Bytes `start` to just before `end`. */
export interface ByteRange {
  start: number;
  end: number;
}

const [LF, CR] = [10, 13];
const CHUNK_BYTES = 65_536;

/** The lines of a file that are not blank. They stay bytes, since that is what the chain hashes. */
export async function* linesOf(path: string, span?: ByteRange): AsyncGenerator<RawLine> {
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
  for await (const chunk of chunksOf(path, span)) {
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(LF, from);
      const piece = chunk.subarray(from, end < 0 ? undefined : end);
      pieces.push(end < 0 ? Buffer.from(piece) : piece);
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

/** In one buffer, over and over: those of a stream pile up faster than they are collected. */
async function* chunksOf(path: string, span?: ByteRange): AsyncGenerator<Buffer> {
  const file = await fs.promises.open(path);
  try {
    const size = span ? span.end - span.start : Number.POSITIVE_INFINITY;
    const buffer = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
    for (let done = 0; done < size; ) {
      // With no position it reads on, which a pipe needs.
      const { bytesRead } = await file.read(buffer, 0, Math.min(size - done, buffer.length), span && span.start + done);
      if (bytesRead === 0) return;
      done += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

const tooLong = (path: string, line: number) =>
  invalidError(`this line is longer than ${megabytes(LIMITS.reportBytes)}`, "Name a ledger.jsonl that Gavel wrote.", {
    path,
    line,
  });
