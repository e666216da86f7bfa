import type { SyntaxNode } from "@lezer/common";
import { childrenOf, type Span } from "./grammar.ts";
import { type ParsedFile, stringValue } from "./tokens.ts";

/** A test or a group of tests, as it is written. */
export interface TestDeclaration extends Span {
  /** A `*` stands for each part that is worked out when the test runs. */
  title: string;
  isPattern: boolean;
  /** Where the title is written. The rest of the span is the body. */
  titleSpan: Span;
  /** The titles of the groups around it. */
  parents: string[];
}

type Title = Pick<TestDeclaration, "title" | "isPattern" | "titleSpan">;

const TEST_CALL = /^(\w+\.)?[xf]?(test|it|describe|suite|context|specify)\b/;
const PLACEHOLDER = /\$\{[^}]*\}|%[sdifjop#$]|\$[a-z_][\w.]*/gi;

/** In the order of the text. Outside JavaScript every function is listed, since only the runner knows which are tests. */
export function testDeclarations(file: ParsedFile): TestDeclaration[] {
  const found: TestDeclaration[] = [];
  const open: TestDeclaration[] = [];
  file.tree.iterate({
    enter({ node }) {
      const title = file.grammar.language === "javascript" ? titleOfCall(node, file.text) : nameOf(node, file.text);
      if (!title) return;
      while ((open.at(-1)?.to ?? Infinity) <= node.from) open.pop();
      // Decorators and attributes hold the rows of a table, and skips.
      const whole = /^(DecoratedStatement|AttributeItem)$/.test(node.parent?.name ?? "") ? (node.parent ?? node) : node;
      const [from, to] = [startWithExamples(whole, file.text), whole.to];
      const declaration = { ...title, from, to, parents: open.map((parent) => parent.title) };
      found.push(declaration);
      open.push(declaration);
    },
  });
  return found;
}

/** A doc comment of Rust's that holds an example is the test of the function below it. */
function startWithExamples(item: SyntaxNode, text: string): number {
  let first = item;
  while (first.prevSibling && text.startsWith("///", first.prevSibling.from)) first = first.prevSibling;
  return text.slice(first.from, item.from).includes("```") ? first.from : item.from;
}

function titleOfCall(node: SyntaxNode, text: string): Title | undefined {
  if (node.name !== "CallExpression") return undefined;
  const [first, ...rest] = childrenOf(node.getChild("ArgList")).filter(({ name }) => !/^[(),]$/.test(name));
  if (!first || !rest.some(({ name }) => /^(ArrowFunction|FunctionExpression|VariableName)$/.test(name)))
    return undefined;
  const callee = text.slice(node.from, Math.min(first.from, node.from + 40));
  if (!TEST_CALL.test(callee)) return undefined;
  const written = textOfTitle(first, text);
  const title = first.name === "String" && !/\.(each|for)\b/.test(callee) ? written : written.replace(PLACEHOLDER, "*");
  return {
    title,
    isPattern: title !== written || first.name.endsWith("Expression") || title === "*",
    titleSpan: spanOf(first),
  };
}

function textOfTitle(node: SyntaxNode, text: string): string {
  if (node.name.endsWith("String")) return stringValue(text.slice(node.from, node.to));
  if (node.name !== "BinaryExpression") return "*";
  return [node.firstChild, node.lastChild].map((side) => (side ? textOfTitle(side, text) : "")).join("");
}

function nameOf(node: SyntaxNode, text: string): Title | undefined {
  if (!/^(Function(Definition|Decl|Item)|(Class|Macro)Definition|ModItem)$/.test(node.name)) return undefined;
  const name = childrenOf(node).find((child) => /^(VariableName|DefName|(Bound)?Identifier)$/.test(child.name));
  return name && { title: text.slice(name.from, name.to), isPattern: false, titleSpan: spanOf(name) };
}

// A node would keep its whole tree alive.
const spanOf = ({ from, to }: Span): Span => ({ from, to });
