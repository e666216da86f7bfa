// Faults in what a function gives back. They find a test that looks at less of a result than it did.
import type { SyntaxNode } from "@lezer/common";
import { childrenOf, type Language } from "./grammar.ts";
import type { Edit } from "./mutators.ts";
import type { Syntax } from "./syntax.ts";

type Shape = "number" | "fraction" | "text" | "truth" | "list" | "optional" | "unknown";
type Forms = Partial<Record<Shape, (value: string) => string>>;

const NOTHING: Record<Language, Forms> = {
  javascript: { unknown: () => "undefined" },
  python: { unknown: () => "None" },
  // The value stays in the text, since Go refuses a variable that nothing uses.
  go: { number: (value) => `${value} * 0`, text: (value) => `${value}[:0]`, list: (value) => `${value}[:0]` },
  rust: { optional: () => "None", unknown: () => "Default::default()" },
};

const NUDGED: Record<Language, Forms> = {
  javascript: {
    number: (value) => `${value} + 1`,
    text: (value) => `${value} + "x"`,
    truth: (value) => `!${value}`,
    list: (value) => `[...${value}].reverse()`,
    unknown: (value) => `((v) => (Array.isArray(v) ? [...v].reverse() : v === !!v ? !v : v + 1))(${value})`,
  },
  python: {
    number: (value) => `${value} + 1`,
    text: (value) => `${value} + "x"`,
    truth: (value) => `not ${value}`,
    list: (value) => `${value}[::-1]`,
    unknown: (value) =>
      `(lambda v: not v if v is True or v is False else v + "x" if type(v) is str else v[::-1] if type(v) in (list, tuple) else v + 1)(${value})`,
  },
  go: {
    number: (value) => `${value} + 1`,
    text: (value) => `${value} + "x"`,
    truth: (value) => `!${value}`,
    list: (value) => `${value}[len(${value})/2:]`,
  },
  rust: {
    number: (value) => `${value} + 1`,
    fraction: (value) => `${value} + 0.1`,
    text: (value) => `${value} + "x"`,
    truth: (value) => `!${value}`,
    list: (value) => `${value}.into_iter().rev().collect()`,
  },
};

const TYPES: [Shape, RegExp][] = [
  ["number", /^(u?int\d*|float\d+|[iu](\d+|size))$/],
  ["fraction", /^f(32|64)$/],
  ["text", /^[sS]tring$/],
  ["truth", /^bool$/],
  ["list", /^(\[\]|Vec<)/],
  ["optional", /^Option</],
];

const FUNCTION = /^(Function(Decl|Item|Literal)|MethodDecl|ClosureExpression)$/;
const NO_VALUE = /^(undefined|null|None|nil|this|self|Self|[tT]rue|[fF]alse|-?[\d.]+)$/;

export function changeReturnedValue(node: SyntaxNode, syntax: Syntax): Edit[] {
  const { grammar, textOf } = syntax;
  const value = returnedBy(node);
  // A constant has a mutator of its own.
  if (!value || NO_VALUE.test(textOf(value))) return [];
  const isTyped = grammar.language === "go" || grammar.language === "rust";
  const shape = isTyped ? declaredShape(node, syntax) : shapeOf(value, syntax);
  const isSimple = /^(\w*(Name|Identifier)|(Call|Member|Array|Parenthesized)Expr(ession)?|String)$/.test(value.name);
  const operand = isSimple ? textOf(value) : `(${textOf(value)})`;
  const edit = (forms: Forms, kind: Edit["kind"], description: string): Edit[] => {
    const form = shape && (forms[shape] ?? forms.unknown);
    // A space, for `return(x)`.
    const gap = /\w/.test(syntax.text[value.from - 1] ?? "") ? " " : "";
    return form ? [{ from: value.from, to: value.to, insert: gap + form(operand), kind, description }] : [];
  };
  return [
    ...edit(NUDGED[grammar.language], "result", "alter the returned value"),
    // Where the statement can be dropped, that is the same fault.
    ...(!isTyped && node.name === "ReturnStatement" && !node.nextSibling?.name.match(/^\w/)
      ? []
      : edit(NOTHING[grammar.language], "nothing", "return nothing")),
  ];
}

/** The one expression that a node gives back, if it does. */
function returnedBy(node: SyntaxNode): SyntaxNode | undefined {
  const children = childrenOf(node).filter(({ name }) => name !== ";");
  const last = children.at(-1);
  if (/^Return(Statement|Expression)$/.test(node.name)) return children.length === 2 ? last : undefined;
  if (node.name === "ArrowFunction") return last?.name === "Block" || isCallback(node) ? undefined : last;
  // The last expression of a Rust function, with no semicolon after it.
  const tail = node.name === "Block" && node.parent?.name === "FunctionItem" ? children.at(-2) : undefined;
  return tail?.name === "ExpressionStatement" && tail.lastChild?.name !== ";"
    ? (tail.firstChild ?? undefined)
    : undefined;
}

/** What a callback gives back is often ignored. */
const isCallback = ({ parent }: SyntaxNode) => parent?.name === "ArgList";

function shapeOf(value: SyntaxNode, syntax: Syntax): Shape {
  const { name } = value;
  const children = childrenOf(value);
  const operator = name === "BinaryExpression" ? children.slice(1, -1).map(syntax.textOf).join(" ") : "";
  if (name.endsWith("String") || (operator === "+" && children.some((child) => shapeOf(child, syntax) === "text")))
    return "text";
  if (/^Array(Comprehension)?Expression$/.test(name)) return "list";
  if (
    /^([<>]=?|[=!]==?|(not )?in|is( not)?|instanceof)$/.test(operator) ||
    (/^(!|not )/.test(syntax.textOf(value)) && name === "UnaryExpression")
  )
    return "truth";
  return /^(-|\/\/?|\*\*)$/.test(operator) ? "number" : "unknown";
}

/** Nothing for a function that gives no value, or several. */
function declaredShape(node: SyntaxNode, { textOf }: Syntax): Shape | undefined {
  let owner = node.parent;
  while (owner && !FUNCTION.test(owner.name)) owner = owner.parent;
  const type = childrenOf(owner).at(-2);
  if (!type || /^(Parameters|ParamList|WhereClause)$/.test(type.name)) return undefined;
  return TYPES.find(([, pattern]) => pattern.test(textOf(type)))?.[0] ?? "unknown";
}
