// Rust keeps unit tests in the file that they test, under #[cfg(test)], and Vitest can, under `import.meta.vitest`.

import type { SyntaxNode } from "@lezer/common";
import { type Splice, spliced } from "../parse/splice.ts";
import { isComment, type Span } from "../syntax/grammar.ts";
import { parseFile } from "../syntax/tokens.ts";

interface Item extends Span {
  /** The headings of the modules and `impl` blocks around it. */
  container: string;
}

interface SplitFile {
  text: string;
  tests: Item[];
  /** Where each container ends. */
  ends: Map<string, number>;
}

/** Without the text, it tells only of Rust. */
export const mayHoldInlineTests = (file: string, text = ""): boolean =>
  file.endsWith(".rs") || (/\.[cm]?[jt]sx?$/.test(file) && /^if\s*\(import\.meta\.vitest\)/m.test(text));

/** The code of one version of a file with the tests of another. Where only one part differs, it is one of the two. */
export async function mixInlineTests(file: string, codeText: string, testsText: string): Promise<string> {
  const [code, tests] = [await split(file, codeText), await split(file, testsText)];
  if (bare(testsOf(code)) === bare(testsOf(tests))) return codeText;
  if (bare(replaced(code, [])) === bare(replaced(tests, []))) return testsText;
  const added = tests.tests.flatMap(({ from, to, container }) => {
    const at = code.ends.get(container);
    return at === undefined ? [] : [{ start: at, end: at, text: `\n${testsText.slice(from, to)}\n` }];
  });
  return replaced(code, added);
}

export async function withoutInlineTests(file: string, text: string): Promise<string> {
  return mayHoldInlineTests(file, text) ? replaced(await split(file, text), []) : text;
}

async function split(file: string, text: string): Promise<SplitFile> {
  const found: SplitFile = { text, tests: [], ends: new Map([["", text.length]]) };
  const parsed = await parseFile(file, text);
  const textOf = ({ from, to }: Span) => text.slice(from, to);
  const visit = (list: SyntaxNode, container: string): void => {
    for (let item = list.firstChild; item; item = item.nextSibling) {
      const inner = item.name === "AttributeItem" ? item.lastChild : item;
      const body = inner?.getChild("DeclarationList");
      if (parsed?.grammar.isTest?.(item, textOf)) found.tests.push({ from: startOf(item), to: item.to, container });
      else if (inner && body) {
        const heading = `${container}/${bare(text.slice(inner.from, body.from))}`;
        found.ends.set(heading, body.to - 1);
        visit(body, heading);
      }
    }
  };
  const top = parsed?.tree.topNode;
  if (top && parsed.grammar.isTest?.(top, textOf)) found.tests.push({ from: 0, to: text.length, container: "" });
  else if (top) visit(top, "");
  return found;
}

/** A doc comment that is left behind with no item does not compile. */
function startOf(item: SyntaxNode): number {
  return item.prevSibling && isComment(item.prevSibling) ? startOf(item.prevSibling) : item.from;
}

const testsOf = ({ text, tests }: SplitFile) => tests.map(({ from, to }) => text.slice(from, to)).join("");

/** The file without its tests, and with `added`. */
function replaced({ text, tests }: SplitFile, added: Splice[]): string {
  const removed = tests.map(({ from, to }) => ({ start: from, end: to, text: "" }));
  // Of the insertions at one place, `spliced` puts the last first.
  return spliced(text, [...removed, ...added.toReversed()]);
}

/** Without blank lines and the spaces around lines. */
const bare = (text: string) => text.replace(/\s*\n\s*/g, "\n").trim();
