// Faults that only the search for weakening tries. Few tests are expected to catch them, so on a changed line they would
// be noise; but where an old test did catch one, it is all that shows the loss.
import type { SyntaxNode } from "@lezer/common";
import { childrenOf, type Language } from "../../syntax/grammar.ts";
import type { Edit } from "../../syntax/mutators.ts";
import type { Syntax } from "../../syntax/syntax.ts";

/** With another type and no message, so that a test which checks either of the two catches it. */
const BARE_ERROR: Partial<Record<Language, string>> = { javascript: "new Error()", python: "Exception()" };
/** Calls that change only some inputs, so that one row of a table may be all that needs them. */
const TIDYING = /\.(trim\w*|[lr]?strip|lower|upper|casefold|to_?(lower|upper)_?case|normalize|abs)\(\)$/i;

export const finerEditsOf = (syntax: Syntax): Edit[] =>
  syntax.code.flatMap((node) => [
    ...throwBareError(node, syntax),
    ...dropTidying(node, syntax),
    ...nudgeFraction(node, syntax),
  ]);

function throwBareError(node: SyntaxNode, { grammar, textOf }: Syntax): Edit[] {
  const error = /^(Throw|Raise)Statement$/.test(node.name) ? childrenOf(node)[1] : undefined;
  const insert = BARE_ERROR[grammar.language];
  if (!error || !insert || !/^(New|Call)Expression$/.test(error.name) || textOf(error) === insert) return [];
  return [{ from: error.from, to: error.to, insert, description: "throw a bare error", kind: "constant" }];
}

function dropTidying(node: SyntaxNode, { text }: Syntax): Edit[] {
  const end = node.name === "CallExpression" ? text.slice(Math.max(node.from, node.to - 30), node.to) : "";
  const [call] = TIDYING.exec(end) ?? [];
  if (!call || text[node.to - call.length - 1] === "?") return [];
  return [{ from: node.to - call.length, to: node.to, insert: "", description: `drop ${call}`, kind: "constant" }];
}

/** A tolerance that is too wide for a fraction may still catch a result that is off by one. */
function nudgeFraction(node: SyntaxNode, { grammar, textOf }: Syntax): Edit[] {
  const value = node.name === "ReturnStatement" && grammar.language !== "go" ? childrenOf(node)[1] : undefined;
  const operator = value?.name === "BinaryExpression" ? childrenOf(value)[1] : undefined;
  if (!value || !operator || !(textOf(operator) === "/" || (textOf(operator) === "*" && /\d\.\d/.test(textOf(value)))))
    return [];
  return [
    { from: value.to, to: value.to, insert: " + 0.1", description: "add 0.1 to the returned value", kind: "result" },
  ];
}
