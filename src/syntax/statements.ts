import type { SyntaxNode } from "@lezer/common";
import type { Span } from "./grammar.ts";
import type { ParsedFile } from "./tokens.ts";

const BLOCK = /^(Block|Body)$/;
const CONDITIONAL = /^(If|Try|While|Switch|Match)(Statement|Expression)$/;

/** The statements of each block in a span, the outermost first. A block in a branch or a `try` is left out. */
export function unconditionalBlocks({ tree }: ParsedFile, { from, to }: Span): Span[][] {
  const blocks: Span[][] = [];
  tree.iterate({
    from,
    to,
    enter({ node }) {
      if (node.from < from || node.from >= to) return true;
      if (BLOCK.test(node.name)) blocks.push(statementsOf(node));
      else if (node.prevSibling?.name === "Arrow") blocks.push([node]);
      return !CONDITIONAL.test(node.name);
    },
  });
  return blocks;
}

function statementsOf(block: SyntaxNode): Span[] {
  const statements: Span[] = [];
  for (let child = block.firstChild; child; child = child.nextSibling) if (child.name !== ":") statements.push(child);
  return statements;
}
