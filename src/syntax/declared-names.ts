import type { SyntaxNode } from "@lezer/common";
import type { Language } from "./grammar.ts";
import type { ParsedFile } from "./tokens.ts";

/** The node that names each kind of declaration, as `Parent>Child`. */
const DECLARES: Record<Language, RegExp> = {
  javascript:
    /^((Function|Class)Declaration>VariableDefinition|(MethodDeclaration|EnumBody)>Property(Definition|Name)|(Interface|TypeAlias|Enum)Declaration>TypeDefinition)$/,
  python: /^(Function|Class)Definition>VariableName$/,
  go: /^((FunctionDecl|TypeSpec|PackageClause)>DefName|(MethodDecl|MethodElem|FieldDecl)>FieldName)$/,
  rust: /^((Function|Mod|Const|Static)Item>BoundIdentifier|(Struct|Enum|Trait|Type)Item>TypeIdentifier|(EnumVariant|MacroDefinition)>Identifier|FieldDeclaration>FieldIdentifier)$/,
};

const VARIABLES = /^(VariableDeclaration>VariableDefinition|AssignStatement>VariableName|(Const|Var)Spec>DefName)$/;
const FUNCTION = /^(Function(Expression|Declaration|Definition|Decl)|ArrowFunction|Method(Declaration|Decl))$/;

/** The functions, types, methods and top-level variables that a file defines. Imports, locals and keys are not among them. */
export function declaredNames(file: ParsedFile): Set<string> {
  return new Set(declaringNodes(file).map(({ from, to }) => file.text.slice(from, to)));
}

/** The same, as the nodes that hold the names. */
export function declaringNodes({ text, grammar, tree }: ParsedFile): SyntaxNode[] {
  const names: SyntaxNode[] = [];
  tree.iterate({
    enter({ node }) {
      const kind = `${node.parent?.name}>${node.name}`;
      const declares =
        DECLARES[grammar.language].test(kind) ||
        (VARIABLES.test(kind) && isOwnVariable(node, text)) ||
        (grammar.language === "javascript" && namesFunction(node));
      if (declares) names.push(node);
    },
  });
  return names;
}

function isOwnVariable(node: SyntaxNode, text: string): boolean {
  for (let above = node.parent; above; above = above.parent) if (FUNCTION.test(above.name)) return false;
  const value = node.nextSibling?.nextSibling;
  const isValue = node.name === "VariableName" && node.prevSibling !== null;
  return !isValue && !(value && text.startsWith("require(", value.from));
}

/** `exports.name = function`, `{ name: function }` or `{ name() {} }`. */
function namesFunction(node: SyntaxNode): boolean {
  if (node.name !== "PropertyName" && node.name !== "PropertyDefinition") return false;
  const holder = node.name === "PropertyName" ? node.parent?.parent : node.parent;
  if (holder?.name === "AssignmentExpression" && holder.firstChild?.to !== node.to) return false;
  const isMember = /^(AssignmentExpression|Property|PropertyDeclaration)$/.test(holder?.name ?? "");
  return isMember && (node.nextSibling?.name === "ParamList" || FUNCTION.test(holder?.lastChild?.name ?? ""));
}
