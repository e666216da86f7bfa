const MOST_LINES = 12;
const MOST_DIFF_LINES = 24;
const LINE_LENGTH = 1000;
const STACK_FRAME = /^\s+at \S.*(?::\d+\)?|\))(?: \{)?$|^\s*❯ .*:\d+|^\s+File ".*", line \d/;
/** As Jest, node:assert, Mocha and Gavel itself begin a diff. */
const DIFF_HEADER = /^\s*[-+] (?:expected|actual)\b/i;
const CHANGED = /^\s*[-+](?: |$)/;
const CONTEXT = 2;
const GAP = "  …";

/**
 * The first few lines of a message of any length, without its blank lines and stack frames. Of a diff it keeps the
 * changed lines and those near them, since a large value's first lines may show no difference at all.
 */
export class Excerpt {
  readonly #lines: string[] = [];
  #isDiff = false;
  /** The last few unchanged lines of a diff, which are kept if a changed one follows. */
  #held: string[] = [];
  #unchanged = 0;
  #isCut = false;

  static of(text: string): string {
    const excerpt = new Excerpt();
    for (const line of text.split(/\r?\n/, 2000)) excerpt.add(line);
    return excerpt.text;
  }

  add(line: string): void {
    if (this.full) return;
    const start = line.slice(0, LINE_LENGTH).trimEnd();
    if (!start || STACK_FRAME.test(start)) return;
    this.#isDiff ||= DIFF_HEADER.test(start);
    if (this.#isDiff) this.#addToDiff(start);
    else this.#lines.push(start);
  }

  get full(): boolean {
    return this.#isDiff ? this.#isCut : this.#lines.length >= MOST_LINES;
  }

  get text(): string {
    return [...this.#lines, ...(this.#isCut ? [GAP] : this.#bridge())].join("\n").trim();
  }

  #addToDiff(line: string): void {
    if (CHANGED.test(line)) {
      this.#lines.push(...this.#bridge(), line);
      this.#held = [];
      this.#unchanged = 0;
    } else if (++this.#unchanged <= CONTEXT) this.#lines.push(line);
    else this.#held = [...this.#held.slice(-CONTEXT), line];
    this.#isCut = this.#lines.length > MOST_DIFF_LINES;
    this.#lines.splice(MOST_DIFF_LINES);
  }

  /** What stands for the unchanged lines that were held back. A gap never replaces a single line. */
  #bridge(): string[] {
    return this.#unchanged > 2 * CONTEXT + 1 ? [GAP, ...this.#held.slice(-CONTEXT)] : this.#held;
  }
}
