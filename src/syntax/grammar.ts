import type { Parser, SyntaxNode } from "@lezer/common";

export type Language = "javascript" | "python" | "go" | "rust";

/** What the mutators must know of one language. Each function gets a node and its source. */
export interface Grammar {
  language: Language;
  parser(path: string): Promise<Parser>;
  /** Text of the same length and shape, without what the parser is known to stumble on. */
  eased?(text: string): string;
  /** Comments, types, imports and the like: nothing in it is behaviour. */
  isInert(node: SyntaxNode, textOf: TextOf): boolean;
  /** Test code inside a source file. */
  isTest?(node: SyntaxNode, textOf: TextOf): boolean;
  /** The expressions by which this node branches or loops. */
  conditionsOf(node: SyntaxNode): SyntaxNode[];
  /** A condition that always has this value. */
  forced(value: boolean, condition: string): string;
  canDrop(node: SyntaxNode, textOf: TextOf): boolean;
  /** What stands in for a dropped statement. */
  emptyStatement: string;
}

export type TextOf = (node: SyntaxNode) => string;

export const isComment = (node: SyntaxNode): boolean => node.name.endsWith("Comment");

/** Without the comments, which may stand between any two. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) if (!isComment(child)) children.push(child);
  return children;
}

/** The children that come straight after one of these keywords. */
export function following(node: SyntaxNode, ...keywords: string[]): SyntaxNode[] {
  return childrenOf(node).filter((_, index, all) => keywords.includes(all[index - 1]?.name ?? ""));
}

export interface Span {
  from: number;
  to: number;
}
