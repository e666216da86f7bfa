import type { Tree as SyntaxTree } from "@lezer/common";
import { type Grammar, isComment, type Span } from "./grammar.ts";
import { grammarFor } from "./languages.ts";

export interface ParsedFile {
  text: string;
  grammar: Grammar;
  tree: SyntaxTree;
}

export interface Token extends Span {
  text: string;
  /** A key is that of an object literal. */
  kind: "name" | "key" | "string" | "other";
}

/** Nothing for a file in no language that Gavel reads. */
export async function parseFile(path: string, text: string): Promise<ParsedFile | undefined> {
  const grammar = grammarFor(path, text);
  return grammar && { text, grammar, tree: await syntaxTree(grammar, path, text) };
}

export async function syntaxTree(grammar: Grammar, path: string, text: string): Promise<SyntaxTree> {
  // A line end takes the place of a byte-order mark, so that offsets hold.
  const plain = text.replace(/^\uFEFF/, "\n");
  return (await grammar.parser(path)).parse(grammar.eased?.(plain) ?? plain);
}

const WORD = /(?<name>[\p{L}_$][\p{L}\p{N}_$]*)|\d[\w.]*|\S/gu;

/** The words and signs of a file, without its comments. The grammar finds the strings, and a pattern splits the rest. */
export function tokensOf({ text, tree }: ParsedFile): Token[] {
  const tokens: Token[] = [];
  let done = 0;
  const splitUpTo = (end: number) => {
    for (const { 0: word, index, groups } of text.slice(done, end).matchAll(WORD)) {
      const from = done + index;
      tokens.push({ text: word, from, to: from + word.length, kind: groups?.name ? "name" : "other" });
    }
  };
  tree.iterate({
    enter({ node }) {
      const { name, from, to } = node;
      const hasCode = node.getChild("Interpolation") ?? node.getChild("FormatReplacement");
      const isString = /String$|^(RegExp|Char|Rune)$/.test(name) && !hasCode;
      const isKey = name === "PropertyDefinition" && node.nextSibling?.name === ":";
      if (!isString && !isKey && !isComment(node)) return true;
      splitUpTo(from);
      if (!isComment(node)) tokens.push({ text: text.slice(from, to), from, to, kind: isKey ? "key" : "string" });
      done = to;
      return false;
    },
  });
  splitUpTo(text.length);
  return tokens;
}

/** What a string literal says, whichever quotes it is in. */
export function stringValue(literal: string): string {
  const [, , content = literal] = /^[a-z]*#*("""|'{3}|["'`])(.*)\1#*$/is.exec(literal) ?? [];
  return content.replace(/\\(["'`\\])/g, "$1");
}

/** The text with spaces in place of its comments, so that every offset holds. */
export async function withoutComments(path: string, text: string): Promise<string> {
  const pieces: string[] = [];
  let done = 0;
  (await parseFile(path, text))?.tree.iterate({
    enter({ node, from, to }) {
      if (!isComment(node)) return true;
      pieces.push(text.slice(done, from), text.slice(from, to).replace(/[^\n]/g, " "));
      done = to;
      return false;
    },
  });
  return pieces.join("") + text.slice(done);
}
