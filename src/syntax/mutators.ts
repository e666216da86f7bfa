import type { SyntaxNode } from "@lezer/common";
import { childrenOf, type Span } from "./grammar.ts";
import { changeReturnedValue } from "./return-mutators.ts";
import { overlaps, type Syntax } from "./syntax.ts";

/** One change to a file's text. */
export interface Edit extends Span {
  insert: string;
  description: string;
  kind?: "statement" | "condition" | "boundary" | "operator" | "constant" | "result" | "nothing";
}

/** Every small way to break the file, each once. */
export function editsOf(syntax: Syntax): Edit[] {
  const edits = syntax.code
    .flatMap((node) => MUTATORS.flatMap((mutate) => mutate(node, syntax)))
    .filter((edit) => edit.insert !== syntax.text.slice(edit.from, edit.to))
    .filter((edit) => !syntax.unread.some((lines) => overlaps(lines, edit)));
  return [...new Map(edits.map((edit) => [`${edit.from} ${edit.to} ${edit.insert}`, edit])).values()];
}

export const applied = (text: string, { from, to, insert }: Edit): string =>
  text.slice(0, from) + insert + text.slice(to);

const MUTATORS = [dropStatement, forceCondition, swapOperator, dropOperator, changeConstant, changeReturnedValue];

const SWAPS: Record<string, string[]> = {
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  ...eachOther("==", "!="),
  ...eachOther("===", "!=="),
  ...eachOther("is", "is not"),
  ...eachOther("&&", "||"),
  ...eachOther("and", "or"),
  ...eachOther("+", "-"),
  ...eachOther("*", "/"),
  ...eachOther("&", "|"),
  ...eachOther("<<", ">>"),
  ...eachOther("++", "--"),
  ...eachOther("+=", "-="),
  ...eachOther("*=", "/="),
  ...eachOther("&=", "|="),
  ...eachOther("&&=", "||="),
  "??": ["&&"],
  "%": ["*"],
  "//": ["*"],
  "**": ["*"],
  "^": ["&"],
  "..": ["..="],
  "..=": [".."],
};

const PYTHON_SWAPS: Record<string, string[]> = { ...SWAPS, ...eachOther("in", "not in") };

const OPPOSITES: Record<string, string> = { true: "false", false: "true", True: "False", False: "True" };

function eachOther(one: string, other: string): Record<string, string[]> {
  return { [one]: [other], [other]: [one] };
}

function dropStatement(node: SyntaxNode, { grammar, textOf }: Syntax): Edit[] {
  if (!grammar.canDrop(node, textOf)) return [];
  return [
    {
      from: node.from,
      to: node.to,
      insert: grammar.emptyStatement,
      description: "drop the statement",
      kind: "statement",
    },
  ];
}

function forceCondition(node: SyntaxNode, { grammar, text, textOf }: Syntax): Edit[] {
  // A loop that never ends is killed by any verifier, and slowly.
  const values = /^(While|Do|For)/.test(node.name) ? [false] : [true, false];
  return grammar.conditionsOf(node).flatMap((condition) => {
    const { from, to } = condition;
    if (Object.hasOwn(OPPOSITES, textOf(condition))) return [];
    // As in `if(a)and(b)`, where a bracket was all that parted it from a keyword.
    const gap = (at: number) => (/\w/.test(text[at] ?? "") ? " " : "");
    return values.map((value) => ({
      from,
      to,
      insert: gap(from - 1) + grammar.forced(value, textOf(condition)) + gap(to),
      description: `make the condition always ${value}`,
      kind: "condition" as const,
    }));
  });
}

function swapOperator(node: SyntaxNode, { grammar, text, textOf }: Syntax): Edit[] {
  const tokens = operatorOf(node);
  const [from, to] = [tokens[0]?.from, tokens.at(-1)?.to];
  if (from === undefined || to === undefined) return [];
  const operator = tokens.map(textOf).join(" ");
  if (node.name === "UnaryExpression" && operator !== "++" && operator !== "--") return [];
  // Nothing can be subtracted from text.
  if (/^\+=?$/.test(operator) && childrenOf(node).some(({ name }) => name.endsWith("String"))) return [];
  const swaps = grammar.language === "python" ? PYTHON_SWAPS : SWAPS;
  // Or `a+-b` would become `a--b`.
  const gap = /[-+*/&|<>=!]/.test(text[to] ?? "") ? " " : "";
  return (Object.hasOwn(swaps, operator) ? (swaps[operator] ?? []) : []).map((other) => ({
    from,
    to,
    insert: other + gap,
    description: `change ${operator} to ${other}`,
    kind: other[0] === operator[0] && /^[<>]=?$/.test(operator) ? "boundary" : "operator",
  }));
}

/** Python's `is not` has two tokens. */
function operatorOf(node: SyntaxNode): SyntaxNode[] {
  if (/^(BinaryExp(ression)?|RangeExpression)$/.test(node.name)) return childrenOf(node).slice(1, -1);
  if (!/^(Assignment(Expression)?|(Update|IncDec)Statement|(Postfix|Unary)Expression)$/.test(node.name)) return [];
  return childrenOf(node).filter(({ name }) => name.endsWith("Op"));
}

function dropOperator(node: SyntaxNode, { text, textOf }: Syntax): Edit[] {
  const [token, operand] = node.name.startsWith("UnaryExp") ? childrenOf(node) : [];
  if (!token || !operand || !/^(!|not|-)$/.test(textOf(token))) return [];
  // A space, for `return-x`.
  const insert = /\w/.test(text[token.from - 1] ?? "") ? " " : "";
  return [{ from: token.from, to: operand.from, insert, description: `drop the ${textOf(token)}`, kind: "operator" }];
}

function changeConstant(node: SyntaxNode, { textOf }: Syntax): Edit[] {
  if (!/^(Bool(ean(Literal)?)?|Number|Integer|Float)$/.test(node.name)) return [];
  // The 0 of Rust's `pair.0` is a name.
  if (node.parent?.name === "FieldExpression" && node.from > node.parent.from) return [];
  const old = textOf(node);
  const insert = OPPOSITES[old] ?? plusOne(old);
  return [{ from: node.from, to: node.to, insert, description: `change ${old} to ${insert}`, kind: "constant" }];
}

/** Keeps the base, the fraction and a suffix such as `u8`. */
function plusOne(literal: string): string {
  const plain = literal.replaceAll("_", "");
  const [whole = ""] = /^(0x[\da-f]+|0o[0-7]+|0b[01]+|\d*)/i.exec(plain) ?? [];
  const [prefix = ""] = /^0[xob]/i.exec(whole) ?? [];
  const radix = { "0x": 16, "0o": 8, "0b": 2 }[prefix.toLowerCase()] ?? 10;
  return prefix + (BigInt(whole) + 1n).toString(radix) + plain.slice(whole.length);
}
