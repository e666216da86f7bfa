import type { SyntaxNode } from "@lezer/common";
import { declaringNodes } from "./declared-names.ts";
import type { Span } from "./grammar.ts";
import type { ParsedFile } from "./tokens.ts";

/** A function, type or top-level variable, with all of its text. */
export interface Definition extends Span {
  name: string;
}

const CONSTRUCTOR = /^(constructor|__init__|__new__|__call__|__str__|__repr__|__eq__)$/;

/** In the order of the text. A method that is called without being named goes by its class's name. */
export function definitionsOf(file: ParsedFile): Definition[] {
  const found: Definition[] = [];
  for (const node of declaringNodes(file)) {
    const { from, to } = wholeOf(node);
    const own = file.text.slice(node.from, node.to);
    const owner = CONSTRUCTOR.test(own) ? found.findLast((outer) => outer.to >= to) : undefined;
    found.push({ name: owner?.name ?? own, from, to });
  }
  return found;
}

/** The smallest definition around an offset. */
export function definitionAt(definitions: Definition[], offset: number): Definition | undefined {
  return definitions.findLast(({ from, to }) => from <= offset && offset < to);
}

function wholeOf(name: SyntaxNode): Span {
  const parent = name.parent ?? name;
  return parent.name === "MemberExpression" ? (parent.parent ?? parent) : parent;
}
