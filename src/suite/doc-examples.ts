// Examples in Python's docstrings and Rust's doc comments are run as tests, but live in the code.

import type { SyntaxNode } from "@lezer/common";
import { spliced } from "../parse/splice.ts";
import type { Span } from "../syntax/grammar.ts";
import { parseFile } from "../syntax/tokens.ts";
import { renamedText } from "./renames/spelling.ts";

const EXAMPLES = { py: /^[ \t]*>>>.*(\n[ \t]*\S.*)*/gm, rs: /```.*?```/gs };

const examplesIn = (file: string, text: string): string =>
  text.match(EXAMPLES[file.endsWith(".py") ? "py" : "rs"])?.join("\n") ?? "";

export const hasDocExamples = (file: string, text: string): boolean =>
  /\.(py|rs)$/.test(file) && examplesIn(file, text) !== "";

/** The code of one version of a file, with the examples of another for each item that both document. */
export async function mixDocExamples(
  file: string,
  codeText: string,
  testsText: string,
  names: ReadonlyMap<string, string>,
): Promise<string> {
  if (!hasDocExamples(file, testsText) || examplesIn(file, codeText) === examplesIn(file, testsText)) return codeText;
  const rename = (text: string) => renamedText(text, names);
  const own = await docsOf(file, codeText);
  const edits = [...(await docsOf(file, testsText))].flatMap(([item, { from, to }]) => {
    const [place, text] = [own.get(item), testsText.slice(from, to)];
    if (!place || !examplesIn(file, text)) return [];
    const present = examplesIn(file, codeText.slice(place.from, place.to));
    const isSame = [text, rename(text)].some((spelling) => examplesIn(file, spelling) === present);
    return isSame ? [] : [{ start: place.from, end: place.to, text: rename(text) }];
  });
  return spliced(codeText, edits);
}

/** Where each doc is, by the names of the item that it describes and of those around it. */
async function docsOf(file: string, text: string): Promise<Map<string, Span>> {
  const docs = new Map<string, Span>();
  const pathOf = (item: SyntaxNode | null): string => {
    if (!item) return "";
    const isNamed = /Definition$|Item$|^(EnumVariant|FieldDeclaration)$/.test(item.name);
    // An `impl` is known only by its whole heading.
    const heading = item.name === "ImplItem" ? /^[^{]*/ : /^[^({:=<;]*/;
    const own = item.name === "AttributeItem" ? (item.lastChild ?? item) : item;
    const name = isNamed ? heading.exec(text.slice(own.from, Math.min(own.to, own.from + 200)))?.[0] : undefined;
    const above = pathOf(item.parent?.name === "AttributeItem" ? item.parent.parent : item.parent);
    return name ? `${above}/${name.replace(/\b(pub|async|const|unsafe)\b|\s/g, "")}` : above;
  };
  (await parseFile(file, text))?.tree.iterate({
    enter({ node }) {
      const isDocstring = node.name === "String" && node.parent?.name === "ExpressionStatement";
      const [, kind] = (node.name === "LineComment" && /^\/\/([/!])/.exec(text.slice(node.from, node.to))) || [];
      if (!isDocstring && !kind) return;
      let next = node.nextSibling;
      while (next?.name === "LineComment") next = next.nextSibling;
      const item = kind === "/" ? pathOf(next) : `${pathOf(node.parent)}/`;
      const known = docs.get(item);
      if (!known) docs.set(item, { from: node.from, to: node.to });
      else if (kind && text.slice(known.to, node.from).trim() === "") known.to = node.to;
    },
  });
  return docs;
}
