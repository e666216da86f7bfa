import type { SyntaxNode } from "@lezer/common";
import { type Grammar, isComment, type Span, type TextOf } from "./grammar.ts";
import { syntaxTree } from "./tokens.ts";

/** A file, told apart into behaviour and the rest. */
export interface Syntax {
  text: string;
  grammar: Grammar;
  textOf: TextOf;
  /** Every node that may be mutated, in the order of the text. */
  code: SyntaxNode[];
  tests: Span[];
  /** The lines that the parser could not follow. */
  unread: Span[];
  /** The text without comments, types, imports, tests and layout. */
  behaviour: string;
}

export async function parse(grammar: Grammar, path: string, text: string): Promise<Syntax> {
  const tree = await syntaxTree(grammar, path, text);
  const textOf: TextOf = ({ from, to }) => text.slice(from, to);
  const syntax: Syntax = { text, grammar, textOf, code: [], tests: [], unread: [], behaviour: "" };
  let kept = 0;
  // White space matters in a literal, and in Python, where it ends a block.
  const spaced: string[] = [];
  tree.iterate({
    enter({ node }) {
      if (node.type.isError) syntax.unread.push(wholeLines(text, node));
      const isTest = grammar.isTest?.(node, textOf);
      if (isTest) syntax.tests.push({ from: node.from, to: node.to });
      if (!isTest && !isComment(node) && !grammar.isInert(node, textOf)) {
        if (/String$|^(RegExp|Char|Rune)$/.test(node.name)) spaced.push(textOf(node));
        else if (node.name.endsWith("Statement")) spaced.push(String(depthOf(node)));
        return syntax.code.push(node) > 0;
      }
      syntax.behaviour += text.slice(kept, node.from);
      kept = node.to;
      return false;
    },
  });
  return { ...syntax, behaviour: (syntax.behaviour + text.slice(kept)).replace(/\s+/g, "") + JSON.stringify(spaced) };
}

const depthOf = ({ parent }: SyntaxNode): number => (parent ? depthOf(parent) + 1 : 0);

export const overlaps = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

/** With the last line's end. */
export function wholeLines(text: string, { from, to }: Span): Span {
  const end = text.indexOf("\n", Math.max(from, to - 1));
  return { from: from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1, to: end < 0 ? text.length : end + 1 };
}
