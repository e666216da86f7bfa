import { childrenOf, following, type Grammar } from "./grammar.ts";

/** The grammar for a file, by its extension or else by the interpreter in its first line. */
export function grammarFor(path: string, text = ""): Grammar | undefined {
  if (/\.d\.[cm]?ts$/.test(path)) return undefined;
  if (/\.([cm]?[jt]s|[jt]sx)$/.test(path) || /^#!.*\bnode\b/.test(text)) return JAVASCRIPT;
  if (path.endsWith(".py") || /^#!.*\bpython/.test(text)) return PYTHON;
  if (path.endsWith(".go")) return GO;
  return path.endsWith(".rs") ? RUST : undefined;
}

const JAVASCRIPT: Grammar = {
  language: "javascript",
  async parser(path) {
    const { parser } = await import("@lezer/javascript");
    // Outside .tsx, `<T>value` is a cast.
    return parser.configure({ dialect: path.endsWith(".tsx") ? "ts jsx" : /\.[cm]?ts$/.test(path) ? "ts" : "jsx" });
  },
  isInert(node, textOf) {
    if (/^Type(Annotation|Alias|Arg|Param|Predicate)|Type$|^(Import|Interface|Ambient)Declaration$/.test(node.name))
      return true;
    if (node.name === "ExportDeclaration") return /^export\s+(type|interface|declare)\b/.test(textOf(node));
    return node.name === "ExpressionStatement" && /^(["']use \w+["']|require\([^()]*\));?$/.test(textOf(node));
  },
  isTest: (node, textOf) => node.name === "IfStatement" && /^if\s*\(import\.meta\.vitest\)/.test(textOf(node)),
  conditionsOf(node) {
    if (node.name === "ConditionalExpression") return childrenOf(node).slice(0, 1);
    if (!/^(If|While|Do)Statement$/.test(node.name)) return [];
    return childrenOf(node.getChild("ParenthesizedExpression")).slice(1, 2);
  },
  forced: String,
  canDrop: ({ name }) => /^(Expression|Return|Throw|Break|Continue)Statement$/.test(name),
  emptyStatement: ";",
};

const PYTHON: Grammar = {
  language: "python",
  parser: async () => (await import("@lezer/python")).parser,
  isInert(node, textOf) {
    if (/^(ImportStatement|TypeDef|TypeDefinition|TypeParamList)$/.test(node.name)) return true;
    if (node.name === "IfStatement") return /^if\s+(\w+\.)?TYPE_CHECKING\s*:/.test(textOf(node));
    // A docstring, or the `...` of a stub.
    return node.name === "ExpressionStatement" && /String$|^Ellipsis$/.test(node.firstChild?.name ?? "");
  },
  conditionsOf: (node) =>
    /^(IfStatement|WhileStatement|ConditionalExpression|\w*ComprehensionExpression)$/.test(node.name)
      ? following(node, "if", "elif", "while")
      : [],
  forced: (value) => (value ? "True" : "False"),
  canDrop(node) {
    // Without a variable's first value the code only crashes, which any case notices.
    if (node.name === "AssignStatement") return node.firstChild?.name === "MemberExpression";
    return /^(Expression|Update|Return|Raise|Break|Continue|Delete|Assert|Yield)Statement$/.test(node.name);
  },
  emptyStatement: "pass",
};

const GO: Grammar = {
  language: "go",
  parser: async () => (await import("@lezer/go")).parser,
  // It ends no statement after `true` or `false`, though it does after a number, and wants a variable before `range`.
  eased: (text) =>
    text
      .replace(/(?<![\w\P{ASCII}])(true|false)(?=[ \t]*(\r?$|\/[/*]))/gmu, (word) => "1".repeat(word.length))
      .replace(/\bfor range\b/g, "for ;;   "),
  isInert: ({ name }) => /^(ImportDecl|TypeDecl|TypeParams|TypeArgs)$|Type$/.test(name),
  conditionsOf(node) {
    if (node.name !== "IfStatement" && node.name !== "ForStatement") return [];
    const children = childrenOf(node);
    const condition = children[children.findIndex(({ name }) => name === "Block") - 1];
    return condition && !/^for$|Clause$/.test(condition.name) ? [condition] : [];
  },
  // The condition stays, since Go refuses a variable that nothing uses.
  forced: (value, condition) => `${value ? "true ||" : "false &&"} (${condition})`,
  canDrop({ name, parent }) {
    if (!parent?.name.endsWith("Block")) return false;
    if (name === "ReturnStatement") return !/^(Function|Method)/.test(parent.parent?.name ?? "");
    return /^((Expr|IncDec|Defer|Go|Send|Goto)Statement|Assignment)$/.test(name);
  },
  emptyStatement: "",
};

const TEST_ATTRIBUTE = /^#!?\[\s*((\w+::)*(test|bench)\b|cfg\s*\(\s*(all\s*\(([^()]*,)?\s*)?test\s*[,)])/;

const RUST: Grammar = {
  language: "rust",
  parser: async () => (await import("@lezer/rust")).parser,
  isInert: ({ name }) =>
    /^(UseDeclaration|ExternCrateDeclaration|(Inner)?Attribute|MacroItem|Type(Item|ArgList|ParamList))$|Type$/.test(
      name,
    ),
  isTest: (node, textOf) =>
    (node.name === "AttributeItem" || node.name === "SourceFile" || node.name === "DeclarationList") &&
    childrenOf(node).some((child) => child.name.endsWith("Attribute") && TEST_ATTRIBUTE.test(textOf(child))),
  conditionsOf: (node) =>
    /^(IfExpression|WhileExpression|Guard)$/.test(node.name)
      ? following(node, "if", "while").filter(({ name }) => !name.startsWith("Let"))
      : [],
  forced: String,
  // Without a semicolon it is the block's value.
  canDrop: (node) =>
    node.parent?.name === "Block" &&
    /^(ExpressionStatement|MacroInvocation)$/.test(node.name) &&
    node.lastChild?.name === ";",
  emptyStatement: "",
};
