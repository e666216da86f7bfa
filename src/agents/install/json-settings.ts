import { isDeepStrictEqual } from "node:util";
import { createScanner, getNodeValue, type Node, parseTree, stripComments } from "jsonc-parser";
import { invalidError } from "../../core/errors.ts";
import { parseJson } from "../../parse/json.ts";
import { lineAt, type Source } from "../../parse/source.ts";
import { spliced } from "../../parse/splice.ts";
import { newlineOf } from "./text-blocks.ts";

export type JsonPath = (string | number)[];

/**
 * A user's JSON file, edited in place. Removing what was added gives back the same bytes, which jsonc-parser's own
 * `modify` does not: it lays out the neighbouring lines anew.
 */
export class JsonSettings {
  readonly #path: string;
  #text: string;

  constructor({ path, text }: Source, { allowsComments = false } = {}) {
    this.#path = path;
    this.#text = text.trim() === "" ? "{}\n" : text;
    parseJson({ path, text: allowsComments ? stripComments(this.#text, " ") : this.#text });
    this.#container([], "object");
  }

  get text(): string {
    return this.#text;
  }

  /** Whether the file says no more than `header` does, in values or in comments. */
  holdsOnly(header: object = {}): boolean {
    const value = this.get([]);
    return stripComments(this.#text) === this.#text && [{}, header].some((bare) => isDeepStrictEqual(value, bare));
  }

  get(at: JsonPath): unknown {
    const node = this.#find(at);
    return node && plain(getNodeValue(node));
  }

  /** The items of a list, which may be absent. */
  list(at: JsonPath): unknown[] {
    return this.#container(at, "array") ? (this.get(at) as unknown[]) : [];
  }

  /** Makes what is missing on the way. An index past the end of a list appends. */
  set(at: JsonPath, value: unknown): void {
    if (isDeepStrictEqual(this.get(at), plain(value))) return;
    const [node, key, above] = [this.#find(at), at.at(-1), at.slice(0, -1)];
    const parent = this.#container(above, typeof key === "number" ? "array" : "object");
    if (node)
      this.#replace(node, this.#format(value, this.#marginOf(node.parent?.type === "property" ? node.parent : node)));
    else if (parent) this.#append(parent, typeof key === "number" ? "" : `${JSON.stringify(key)}: `, value);
    else this.set(above, typeof key === "number" ? [value] : { [String(key)]: value });
  }

  /** Also removes each list and object that this leaves empty. */
  remove(at: JsonPath): void {
    const node = this.#find(at);
    const item = node?.parent?.type === "property" ? node.parent : node;
    const parent = item?.parent;
    if (!item || !parent?.children) return;
    const index = parent.children.indexOf(item);
    const [previous, next] = [parent.children[index - 1], parent.children[index + 1]];
    const holdsComment = stripComments(this.#slice(parent)) !== this.#slice(parent);
    if (!previous && !next && at.length > 1 && !holdsComment) this.remove(at.slice(0, -1));
    else {
      const cuts = [{ start: this.#text.slice(0, item.offset).trimEnd().length, end: endOf(item), text: "" }];
      const comma = this.#tokenAfter(next || !previous ? item : previous);
      if (previous || next) cuts.push({ start: comma, end: comma + 1, text: "" });
      this.#text = spliced(this.#text, cuts);
    }
  }

  /** The last of two equal keys counts, as for `JSON.parse`. */
  #find(at: JsonPath): Node | undefined {
    return at.reduce<Node | undefined>((node, key) => {
      if (typeof key === "number") return node?.type === "array" ? node.children?.[key] : undefined;
      const properties = node?.type === "object" ? node.children : [];
      return properties?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    }, parseTree(this.#text));
  }

  #container(at: JsonPath, type: "object" | "array"): Node | undefined {
    const node = this.#find(at);
    if (!node || node.type === type) return node;
    const message = `${at.join(".") || "the top level"} must be ${type === "array" ? "a list" : "an object"}`;
    throw invalidError(message, "Correct it on that line.", {
      path: this.#path,
      line: lineAt(this.#text, node.offset),
    });
  }

  /** The new item goes after any comment on the last, and on a line of its own unless the others share one. */
  #append(parent: Node, label: string, value: unknown): void {
    const last = parent.children?.at(-1);
    const close = endOf(parent) - 1;
    const end = this.#text.slice(0, close).trimEnd().length;
    const newline = newlineOf(this.#text);
    const outer = this.#indentAt(parent.offset);
    const isInline = last !== undefined && !this.#slice(parent).includes("\n");
    const margin = isInline ? undefined : ((last && this.#marginOf(last)) ?? outer + this.#step);
    const item = `${margin === undefined ? " " : newline + margin}${label}${this.#format(value, margin)}`;
    this.#text = last
      ? spliced(this.#text, [{ start: endOf(last), end, text: `,${this.#text.slice(endOf(last), end)}${item}` }])
      : spliced(this.#text, [{ start: end, end: close, text: item + newline + outer }]);
  }

  #replace(node: Node, text: string): void {
    this.#text = spliced(this.#text, [{ start: node.offset, end: endOf(node), text }]);
  }

  #format(value: unknown, margin: string | undefined): string {
    if (margin === undefined) return JSON.stringify(value);
    return JSON.stringify(value, null, this.#step).replaceAll("\n", newlineOf(this.#text) + margin);
  }

  /** The white space before a node that starts its line. */
  #marginOf({ offset }: Node): string | undefined {
    const margin = this.#indentAt(offset);
    return this.#text.charAt(offset - margin.length - 1) === "\n" ? margin : undefined;
  }

  #indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.#text.slice(this.#text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
  }

  get #step(): string {
    return /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? "  ";
  }

  /** Where the next token starts, past any comment. */
  #tokenAfter(node: Node): number {
    const scanner = createScanner(this.#text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return scanner.getTokenOffset();
  }

  #slice(node: Node): string {
    return this.#text.slice(node.offset, endOf(node));
  }
}

const endOf = ({ offset, length }: Node) => offset + length;

/** With ordinary prototypes, and no key that is `undefined`. */
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
