import path from "node:path";
import { spliced } from "../../parse/splice.ts";
import { parseFile, stringValue, type Token, tokensOf } from "../../syntax/tokens.ts";
import { inRenamedModule, type Renames, surroundingOf } from "./find.ts";
import { withPythonImports } from "./python-imports.ts";
import { renamedWord } from "./spelling.ts";

/** A test file as it would be written for the renamed code. `counterpart` is that file in the other tree. */
export async function applyRenames(file: string, text: string, counterpart: string, renames: Renames): Promise<string> {
  if (renames.names.size + renames.files.size === 0) return text;
  const [parsed, other] = [await parseFile(file, text), await parseFile(file, counterpart)];
  if (!parsed || !other) return text;
  const [tokens, otherTokens] = [tokensOf(parsed), tokensOf(other)];
  const rename = (word: string) => renamedWord(word, renames.names);
  // Something else may have the same name. Where the other tree's test still says it, it stays.
  const usage = (all: Token[], at: number) => `${all[at]?.text} ${surroundingOf(all, at, 2, rename)}`;
  const kept = new Set(
    otherTokens.flatMap((token, at) => (renames.names.has(token.text) ? [usage(otherTokens, at)] : [])),
  );
  const keptStrings = new Set(otherTokens.map((token) => token.text));
  const isImport = ({ from }: Token) => parsed.tree.resolveInner(from, 1).parent?.name === "ImportSpec";
  const replacementFor = (token: Token, at: number): string => {
    if (token.kind === "string") {
      const literal = withMovedPath(token.text, file, renames, keptStrings.has(token.text));
      return isImport(token) ? literal.replace(/[^"]+/, (value) => inRenamedModule(value, renames)) : literal;
    }
    if (token.kind !== "name") return token.text;
    // Go's external tests are in a package with this ending.
    if (tokens[at - 1]?.text === "package") return token.text.replace(/^(.+?)(?=(_test)?$)/, rename);
    return renames.names.has(token.text) && !kept.has(usage(tokens, at)) ? rename(token.text) : token.text;
  };
  const edits = tokens.flatMap((token, at) => {
    const replacement = replacementFor(token, at);
    return replacement === token.text ? [] : [{ start: token.from, end: token.to, text: replacement }];
  });
  const renamed = spliced(text, edits);
  return parsed.grammar.language === "python" ? withPythonImports(file, renamed, renames) : renamed;
}

/** A string that is the path of a file or package that moved. `isKept` says that the other tree's test has it too. */
function withMovedPath(literal: string, file: string, { files, folders }: Renames, isKept: boolean): string {
  const value = stringValue(literal);
  if (!/^[\w@~#./-]+$/.test(value) || !/[./]/.test(value)) return literal;
  const here = path.posix.dirname(file);
  for (const move of [...files, ...folders]) {
    for (const [from, to] of spellingsOf(move)) {
      if (path.posix.join(here, value) === from) {
        const relative = path.posix.relative(here, to);
        return literal.replace(value, () => (relative.startsWith(".") ? relative : `./${relative}`));
      }
      // From the root, or after the name of a module or an alias.
      if (!isKept && (value === from || value.endsWith(`/${from}`)))
        return literal.replace(value, () => value.slice(0, -from.length) + to);
    }
  }
  return literal;
}

/** An import may leave out the ending or `/index`, name a TypeScript file as JavaScript, or have an alias for `src`. */
function spellingsOf([from, to]: [string, string]): [string, string][] {
  const spellings = [
    (file: string) => file,
    (file: string) => file.replace(/\.([cm]?)ts(x?)$/, ".$1js$2"),
    (file: string) => file.replace(/\.[cm]?[jt]sx?$/, ""),
    (file: string) => file.replace(/(\/index)?\.[cm]?[jt]sx?$/, ""),
  ].map((spell): [string, string] => [spell(from), spell(to)]);
  const inSource = from.startsWith("src/") && to.startsWith("src/") ? spellings : [];
  return [...spellings, ...inSource.map(([a, b]): [string, string] => [a.slice(4), b.slice(4)])];
}
