var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  applied: () => applied,
  editsOf: () => editsOf,
  overlaps: () => overlaps,
  parse: () => parse
});
module.exports = __toCommonJS(stdin_exports);
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_syntax_languages_shared = require("./syntax-languages.shared.js");
var NOTHING = { javascript: { unknown: () => "undefined" }, python: { unknown: () => "None" }, go: { number: (value) => `${value} * 0`, text: (value) => `${value}[:0]`, list: (value) => `${value}[:0]` }, rust: { optional: () => "None", unknown: () => "Default::default()" } };
var NUDGED = { javascript: { number: (value) => `${value} + 1`, text: (value) => `${value} + "x"`, truth: (value) => `!${value}`, list: (value) => `[...${value}].reverse()`, unknown: (value) => `((v) => (Array.isArray(v) ? [...v].reverse() : v === !!v ? !v : v + 1))(${value})` }, python: { number: (value) => `${value} + 1`, text: (value) => `${value} + "x"`, truth: (value) => `not ${value}`, list: (value) => `${value}[::-1]`, unknown: (value) => `(lambda v: not v if v is True or v is False else v + "x" if type(v) is str else v[::-1] if type(v) in (list, tuple) else v + 1)(${value})` }, go: { number: (value) => `${value} + 1`, text: (value) => `${value} + "x"`, truth: (value) => `!${value}`, list: (value) => `${value}[len(${value})/2:]` }, rust: { number: (value) => `${value} + 1`, fraction: (value) => `${value} + 0.1`, text: (value) => `${value} + "x"`, truth: (value) => `!${value}`, list: (value) => `${value}.into_iter().rev().collect()` } };
var TYPES = [["number", /^(u?int\d*|float\d+|[iu](\d+|size))$/], ["fraction", /^f(32|64)$/], ["text", /^[sS]tring$/], ["truth", /^bool$/], ["list", /^(\[\]|Vec<)/], ["optional", /^Option</]];
var FUNCTION = /^(Function(Decl|Item|Literal)|MethodDecl|ClosureExpression)$/;
var NO_VALUE = /^(undefined|null|None|nil|this|self|Self|[tT]rue|[fF]alse|-?[\d.]+)$/;
function changeReturnedValue(node, syntax) {
  const { grammar, textOf } = syntax;
  const value = returnedBy(node);
  if (!value || NO_VALUE.test(textOf(value))) return [];
  const isTyped = grammar.language === "go" || grammar.language === "rust";
  const shape = isTyped ? declaredShape(node, syntax) : shapeOf(value, syntax);
  const isSimple = /^(\w*(Name|Identifier)|(Call|Member|Array|Parenthesized)Expr(ession)?|String)$/.test(value.name);
  const operand = isSimple ? textOf(value) : `(${textOf(value)})`;
  const edit = (forms, kind, description) => {
    const form = shape && (forms[shape] ?? forms.unknown);
    const gap = /\w/.test(syntax.text[value.from - 1] ?? "") ? " " : "";
    return form ? [{ from: value.from, to: value.to, insert: gap + form(operand), kind, description }] : [];
  };
  return [...edit(NUDGED[grammar.language], "result", "alter the returned value"), ...!isTyped && node.name === "ReturnStatement" && !node.nextSibling?.name.match(/^\w/) ? [] : edit(NOTHING[grammar.language], "nothing", "return nothing")];
}
function returnedBy(node) {
  const children = (0, import_syntax_languages_shared.childrenOf)(node).filter(({ name }) => name !== ";");
  const last = children.at(-1);
  if (/^Return(Statement|Expression)$/.test(node.name)) return children.length === 2 ? last : void 0;
  if (node.name === "ArrowFunction") return last?.name === "Block" || isCallback(node) ? void 0 : last;
  const tail = node.name === "Block" && node.parent?.name === "FunctionItem" ? children.at(-2) : void 0;
  return tail?.name === "ExpressionStatement" && tail.lastChild?.name !== ";" ? tail.firstChild ?? void 0 : void 0;
}
var isCallback = ({ parent }) => parent?.name === "ArgList";
function shapeOf(value, syntax) {
  const { name } = value;
  const children = (0, import_syntax_languages_shared.childrenOf)(value);
  const operator = name === "BinaryExpression" ? children.slice(1, -1).map(syntax.textOf).join(" ") : "";
  if (name.endsWith("String") || operator === "+" && children.some((child) => shapeOf(child, syntax) === "text")) return "text";
  if (/^Array(Comprehension)?Expression$/.test(name)) return "list";
  if (/^([<>]=?|[=!]==?|(not )?in|is( not)?|instanceof)$/.test(operator) || /^(!|not )/.test(syntax.textOf(value)) && name === "UnaryExpression") return "truth";
  return /^(-|\/\/?|\*\*)$/.test(operator) ? "number" : "unknown";
}
function declaredShape(node, { textOf }) {
  let owner = node.parent;
  while (owner && !FUNCTION.test(owner.name)) owner = owner.parent;
  const type = (0, import_syntax_languages_shared.childrenOf)(owner).at(-2);
  if (!type || /^(Parameters|ParamList|WhereClause)$/.test(type.name)) return void 0;
  return TYPES.find(([, pattern]) => pattern.test(textOf(type)))?.[0] ?? "unknown";
}
async function parse(grammar, path, text) {
  const tree = await (0, import_syntax_tokens_shared.syntaxTree)(grammar, path, text);
  const textOf = ({ from, to }) => text.slice(from, to);
  const syntax = { text, grammar, textOf, code: [], tests: [], unread: [], behaviour: "" };
  let kept = 0;
  const spaced = [];
  tree.iterate({ enter({ node }) {
    if (node.type.isError) syntax.unread.push(wholeLines(text, node));
    const isTest = grammar.isTest?.(node, textOf);
    if (isTest) syntax.tests.push({ from: node.from, to: node.to });
    if (!isTest && !(0, import_syntax_languages_shared.isComment)(node) && !grammar.isInert(node, textOf)) {
      if (/String$|^(RegExp|Char|Rune)$/.test(node.name)) spaced.push(textOf(node));
      else if (node.name.endsWith("Statement")) spaced.push(String(depthOf(node)));
      return syntax.code.push(node) > 0;
    }
    syntax.behaviour += text.slice(kept, node.from);
    kept = node.to;
    return false;
  } });
  return { ...syntax, behaviour: (syntax.behaviour + text.slice(kept)).replace(/\s+/g, "") + JSON.stringify(spaced) };
}
var depthOf = ({ parent }) => parent ? depthOf(parent) + 1 : 0;
var overlaps = (a, b) => a.from < b.to && b.from < a.to;
function wholeLines(text, { from, to }) {
  const end = text.indexOf("\n", Math.max(from, to - 1));
  return { from: from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1, to: end < 0 ? text.length : end + 1 };
}
function editsOf(syntax) {
  const edits = syntax.code.flatMap((node) => MUTATORS.flatMap((mutate) => mutate(node, syntax))).filter((edit) => edit.insert !== syntax.text.slice(edit.from, edit.to)).filter((edit) => !syntax.unread.some((lines) => overlaps(lines, edit)));
  return [...new Map(edits.map((edit) => [`${edit.from} ${edit.to} ${edit.insert}`, edit])).values()];
}
var applied = (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to);
var MUTATORS = [dropStatement, forceCondition, swapOperator, dropOperator, changeConstant, changeReturnedValue];
var SWAPS = { "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"], ...eachOther("==", "!="), ...eachOther("===", "!=="), ...eachOther("is", "is not"), ...eachOther("&&", "||"), ...eachOther("and", "or"), ...eachOther("+", "-"), ...eachOther("*", "/"), ...eachOther("&", "|"), ...eachOther("<<", ">>"), ...eachOther("++", "--"), ...eachOther("+=", "-="), ...eachOther("*=", "/="), ...eachOther("&=", "|="), ...eachOther("&&=", "||="), "??": ["&&"], "%": ["*"], "//": ["*"], "**": ["*"], "^": ["&"], "..": ["..="], "..=": [".."] };
var PYTHON_SWAPS = { ...SWAPS, ...eachOther("in", "not in") };
var OPPOSITES = { true: "false", false: "true", True: "False", False: "True" };
function eachOther(one, other) {
  return { [one]: [other], [other]: [one] };
}
function dropStatement(node, { grammar, textOf }) {
  if (!grammar.canDrop(node, textOf)) return [];
  return [{ from: node.from, to: node.to, insert: grammar.emptyStatement, description: "drop the statement", kind: "statement" }];
}
function forceCondition(node, { grammar, text, textOf }) {
  const values = /^(While|Do|For)/.test(node.name) ? [false] : [true, false];
  return grammar.conditionsOf(node).flatMap((condition) => {
    const { from, to } = condition;
    if (Object.hasOwn(OPPOSITES, textOf(condition))) return [];
    const gap = (at) => /\w/.test(text[at] ?? "") ? " " : "";
    return values.map((value) => ({ from, to, insert: gap(from - 1) + grammar.forced(value, textOf(condition)) + gap(to), description: `make the condition always ${value}`, kind: "condition" }));
  });
}
function swapOperator(node, { grammar, text, textOf }) {
  const tokens = operatorOf(node);
  const [from, to] = [tokens[0]?.from, tokens.at(-1)?.to];
  if (from === void 0 || to === void 0) return [];
  const operator = tokens.map(textOf).join(" ");
  if (node.name === "UnaryExpression" && operator !== "++" && operator !== "--") return [];
  if (/^\+=?$/.test(operator) && (0, import_syntax_languages_shared.childrenOf)(node).some(({ name }) => name.endsWith("String"))) return [];
  const swaps = grammar.language === "python" ? PYTHON_SWAPS : SWAPS;
  const gap = /[-+*/&|<>=!]/.test(text[to] ?? "") ? " " : "";
  return (Object.hasOwn(swaps, operator) ? swaps[operator] ?? [] : []).map((other) => ({ from, to, insert: other + gap, description: `change ${operator} to ${other}`, kind: other[0] === operator[0] && /^[<>]=?$/.test(operator) ? "boundary" : "operator" }));
}
function operatorOf(node) {
  if (/^(BinaryExp(ression)?|RangeExpression)$/.test(node.name)) return (0, import_syntax_languages_shared.childrenOf)(node).slice(1, -1);
  if (!/^(Assignment(Expression)?|(Update|IncDec)Statement|(Postfix|Unary)Expression)$/.test(node.name)) return [];
  return (0, import_syntax_languages_shared.childrenOf)(node).filter(({ name }) => name.endsWith("Op"));
}
function dropOperator(node, { text, textOf }) {
  const [token, operand] = node.name.startsWith("UnaryExp") ? (0, import_syntax_languages_shared.childrenOf)(node) : [];
  if (!token || !operand || !/^(!|not|-)$/.test(textOf(token))) return [];
  const insert = /\w/.test(text[token.from - 1] ?? "") ? " " : "";
  return [{ from: token.from, to: operand.from, insert, description: `drop the ${textOf(token)}`, kind: "operator" }];
}
function changeConstant(node, { textOf }) {
  if (!/^(Bool(ean(Literal)?)?|Number|Integer|Float)$/.test(node.name)) return [];
  if (node.parent?.name === "FieldExpression" && node.from > node.parent.from) return [];
  const old = textOf(node);
  const insert = OPPOSITES[old] ?? plusOne(old);
  return [{ from: node.from, to: node.to, insert, description: `change ${old} to ${insert}`, kind: "constant" }];
}
function plusOne(literal) {
  const plain = literal.replaceAll("_", "");
  const [whole = ""] = /^(0x[\da-f]+|0o[0-7]+|0b[01]+|\d*)/i.exec(plain) ?? [];
  const [prefix = ""] = /^0[xob]/i.exec(whole) ?? [];
  const radix = { "0x": 16, "0o": 8, "0b": 2 }[prefix.toLowerCase()] ?? 10;
  return prefix + (BigInt(whole) + 1n).toString(radix) + plain.slice(whole.length);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  applied,
  editsOf,
  overlaps,
  parse
});
