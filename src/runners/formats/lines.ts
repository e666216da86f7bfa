import { StringDecoder } from "node:string_decoder";
import { stripVTControlCharacters } from "node:util";

/** A long line keeps its end too, since that is where a runner says `# SKIP` or `... FAILED`. */
const HEAD = 8192;
const TAIL = 1024;

/** Reads one format from one stream. */
export interface LineReader {
  /** Returns whether the line was this format's, and so is no other's. */
  read(line: string): boolean;
  end(): void;
}

/** Cuts a stream into plain lines of bounded length, the same wherever its chunks end. */
export class Lines {
  readonly #decoder = new StringDecoder("utf8");
  readonly #emit: (line: string) => void;
  #open = "";

  constructor(emit: (line: string) => void) {
    this.#emit = emit;
  }

  write(chunk: Buffer): void {
    const text = this.#decoder.write(chunk);
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.#emit(plain(shorten(this.#open + text.slice(start, end))));
      this.#open = "";
      start = end + 1;
    }
    this.#open = shorten(this.#open + text.slice(start));
  }

  end(): void {
    const last = this.#open + this.#decoder.end();
    if (last) this.#emit(plain(last));
  }
}

const shorten = (line: string): string => (line.length > HEAD + TAIL ? line.slice(0, HEAD) + line.slice(-TAIL) : line);

function plain(line: string): string {
  const text = line.includes("\x1b") ? stripVTControlCharacters(line) : line;
  if (!/[\r\u2028\u2029\ufeff]/.test(text)) return text;
  // A dot in a regular expression matches none of these line ends.
  return text.replace(/^\ufeff|\r?\r$/g, "").replace(/[\r\u2028\u2029]/g, " ");
}
