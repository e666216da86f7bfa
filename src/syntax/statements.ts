import type { SyntaxNode } from "@lezer/common";
import type { Span } from "./grammar.ts";
import type { ParsedFile } from "./tokens.ts";

const BLOCK = /^(Block|Body)$/;
/** The start of a subtest, or of a block that is only a scope. */
const RUNS_ITS_BLOCK = /^(\{|(await |with )?[\w.]*\b(Run|test|it|step|subTest)\()/;

/**
 * The statements of a test's body, and then of each block in it that is sure to run and to pass its failure on.
 * A branch, a loop, a `try` or a local function may do neither.
 */
export function unconditionalBlocks({ tree, text }: ParsedFile, test: Span): Span[][] {
  const blocksIn = ({ from, to }: Span): Span[][] => {
    let statements: Span[] | undefined;
    tree.iterate({
      from,
      to,
      enter({ node }) {
        if (node.from < from || node.to > to || statements) return !statements;
        if (BLOCK.test(node.name)) statements = statementsOf(node);
        else if (node.prevSibling?.name === "Arrow") statements = [node];
        return !statements;
      },
    });
    const inner = statements?.filter(
      (one) => one.to - one.from > 1 && RUNS_ITS_BLOCK.test(text.slice(one.from, one.to)),
    );
    return statements ? [statements, ...(inner ?? []).flatMap(blocksIn)] : [];
  };
  return blocksIn(test);
}

function statementsOf(block: SyntaxNode): Span[] {
  const statements: Span[] = [];
  for (let child = block.firstChild; child; child = child.nextSibling) if (child.name !== ":") statements.push(child);
  return statements;
}
