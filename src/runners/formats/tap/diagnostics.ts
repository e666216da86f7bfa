import { Excerpt } from "../excerpt.ts";
import { valueDiff } from "../value-diff.ts";
import { indentOf } from "./line.ts";

const MOST_VALUE_LENGTH = 100_000;
const CLOSING_QUOTE = /(?<!\\)"$/;

/**
 * The few facts that we need from the YAML block after a result. It is read a line at a time,
 * because it may be endless, and runners write blocks that no YAML parser accepts.
 */
export class Diagnostics {
  readonly indent: number;
  /** node:test's `describe`. */
  isSuite = false;
  /** node:test gives an exit code only for the process of a whole file. */
  isProcess = false;
  #isNodeFailure = false;
  #message = new Excerpt();
  #comparison = new Excerpt();
  #keyIndent: number | undefined;
  #key = "";
  #inScalar = false;
  /** Vitest's message abridges both values, and gives them whole in double quotes, over several lines. */
  #quoted = new Map<string, string>();
  #inQuotes = false;

  constructor(indent: number) {
    this.indent = indent;
  }

  get detail(): string {
    const [expected, actual] = ["expected", "actual"].map((key) => this.#quoted.get(key));
    if (expected && actual && expected !== actual && `${expected}${actual}`.includes("\n"))
      return valueDiff(unquoted(expected), unquoted(actual));
    return this.#message.text || this.#comparison.text;
  }

  read(line: string): void {
    const indent = indentOf(line);
    const [, key, value = ""] = /^(\w+):(?: +(.*))?$/.exec(line.slice(indent)) ?? [];
    // tape indents its keys further than the `---`.
    if (key) this.#keyIndent ??= indent;
    if (key && indent === this.#keyIndent) this.#field(key, value);
    else if (this.#inQuotes) this.readUnindented(line);
    else if (this.#key === "diff") this.#diffLine(line.trim());
    else if (this.#key !== "error" && this.#key !== "message") return;
    else if (this.#inScalar) this.#message.add(line.slice(Math.min(indent, (this.#keyIndent ?? 0) + 2)));
    else if (key === "message") this.#message.add(unquoted(value));
  }

  /** A line that is indented less than the block, and so can only go on with a quoted value. */
  readUnindented(line: string): void {
    if (!this.#inQuotes) return;
    const text = `${this.#quoted.get(this.#key)}\n${line}`;
    const fits = text.length <= MOST_VALUE_LENGTH;
    this.#inQuotes = fits && !CLOSING_QUOTE.test(line);
    if (fits) this.#quoted.set(this.#key, text);
    else this.#quoted.delete(this.#key);
  }

  /** node-tap gives the two values only as a diff. */
  #diffLine(line: string): void {
    const [, sign, value = ""] = /^(?!--- |\+\+\+ )([-+])(.*)/.exec(line) ?? [];
    if (sign) this.#comparison.add(`${sign === "-" ? "expected" : "actual"}: ${value.trim()}`);
  }

  #field(key: string, value: string): void {
    this.#key = key;
    this.#inScalar = value !== "";
    const isQuoted = (key === "expected" || key === "actual") && value.startsWith('"');
    if (isQuoted) this.#quoted.set(key, value);
    this.#inQuotes = isQuoted && !CLOSING_QUOTE.test(value.slice(1));
    if (key === "type") this.isSuite = unquoted(value) === "suite";
    if (key === "failureType") this.#isNodeFailure = true;
    if (key === "exitCode") this.isProcess = this.#isNodeFailure;
    if (/^[|>][-+]?$/.test(value)) return;
    if (key === "error" || key === "message") this.#message.add(unquoted(value));
    if (value && /^(?:expected|actual|wanted|found|got)$/.test(key)) this.#comparison.add(`${key}: ${value}`);
  }
}

function unquoted(value: string): string {
  const [, quote, text = value] = /^(['"`])(.*?)\1?$/s.exec(value) ?? [];
  return quote ? text.replace(/\\(['"`\\])/g, "$1") : text;
}
