import { Excerpt } from "./excerpt.ts";
import { indentOf } from "./tap-line.ts";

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

  constructor(indent: number) {
    this.indent = indent;
  }

  get detail(): string {
    return this.#message.text || this.#comparison.text;
  }

  read(line: string): void {
    const indent = indentOf(line);
    const [, key, value = ""] = /^(\w+):(?: +(.*))?$/.exec(line.slice(indent)) ?? [];
    // tape indents its keys further than the `---`.
    if (key) this.#keyIndent ??= indent;
    if (key && indent === this.#keyIndent) this.#field(key, value);
    else if (this.#key === "diff") this.#diffLine(line.trim());
    else if (this.#key !== "error" && this.#key !== "message") return;
    else if (this.#inScalar) this.#message.add(line.slice(Math.min(indent, (this.#keyIndent ?? 0) + 2)));
    else if (key === "message") this.#message.add(unquoted(value));
  }

  /** node-tap gives the two values only as a diff. */
  #diffLine(line: string): void {
    const [, sign, value = ""] = /^(?!--- |\+\+\+ )([-+])(.*)/.exec(line) ?? [];
    if (sign) this.#comparison.add(`${sign === "-" ? "expected" : "actual"}: ${value.trim()}`);
  }

  #field(key: string, value: string): void {
    this.#key = key;
    this.#inScalar = value !== "";
    if (key === "type") this.isSuite = unquoted(value) === "suite";
    if (key === "failureType") this.#isNodeFailure = true;
    if (key === "exitCode") this.isProcess = this.#isNodeFailure;
    if (/^[|>][-+]?$/.test(value)) return;
    if (key === "error" || key === "message") this.#message.add(unquoted(value));
    if (value && /^(?:expected|actual|wanted|found|got)$/.test(key)) this.#comparison.add(`${key}: ${value}`);
  }
}

function unquoted(value: string): string {
  const [, quote, text = value] = /^(['"`])(.*?)\1?$/.exec(value) ?? [];
  return quote ? text.replace(/\\(['"`\\])/g, "$1") : text;
}
