const MOST_LINES = 12;
const LINE_LENGTH = 1000;
const STACK_FRAME = /^\s+at \S.*(?::\d+\)?|\))(?: \{)?$|^\s*❯ .*:\d+|^\s+File ".*", line \d/;

/** The first few lines of a message of any length, without its blank lines and stack frames. */
export class Excerpt {
  readonly #lines: string[] = [];

  static of(text: string): string {
    const excerpt = new Excerpt();
    for (const line of text.split(/\r?\n/, 200)) excerpt.add(line);
    return excerpt.text;
  }

  add(line: string): void {
    if (this.full) return;
    const start = line.slice(0, LINE_LENGTH).trimEnd();
    if (start && !STACK_FRAME.test(start)) this.#lines.push(start);
  }

  get full(): boolean {
    return this.#lines.length >= MOST_LINES;
  }

  get text(): string {
    return this.#lines.join("\n").trim();
  }
}
