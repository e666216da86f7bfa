import type { Output } from "./types.ts";

const DEFAULT_KEEP = 64 * 1024;

/** Holds a stream whole up to `keep` bytes, and past that only its two ends. */
export class Capture {
  readonly #keep: number;
  readonly #head: Buffer[] = [];
  #tail: Buffer[] = [];
  #headRoom: number;
  readonly #tailRoom: number;
  #tailBytes = 0;
  #total = 0;

  constructor(keep = DEFAULT_KEEP) {
    this.#keep = keep;
    this.#headRoom = Math.ceil(keep / 2);
    this.#tailRoom = keep - this.#headRoom;
  }

  add(chunk: Buffer): void {
    this.#total += chunk.length;
    const taken = Math.min(this.#headRoom, chunk.length);
    this.#headRoom -= taken;
    if (taken > 0) this.#head.push(chunk.subarray(0, taken));
    if (taken === chunk.length) return;
    this.#tail.push(chunk.subarray(taken));
    this.#tailBytes += chunk.length - taken;
    if (this.#tailBytes > 2 * this.#tailRoom) this.#trim();
  }

  output(): Output {
    if (this.#total <= this.#keep)
      return { text: Buffer.concat([...this.#head, ...this.#tail]).toString(), cut: false };
    this.#trim();
    // A cut may fall inside a character.
    const head = Buffer.concat(this.#head)
      .toString()
      .replace(/\ufffd$/, "");
    const tail = Buffer.concat(this.#tail)
      .toString()
      .replace(/^\ufffd{1,3}/, "");
    return { text: `${head}\n…\n${tail}`, cut: true };
  }

  #trim(): void {
    const [only] = this.#tail;
    const all = only && this.#tail.length === 1 ? only : Buffer.concat(this.#tail);
    this.#tail = [all.subarray(all.length - this.#tailRoom)];
    this.#tailBytes = this.#tailRoom;
  }
}
