import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type YAMLError,
} from "yaml";
import { GavelError, invalidError, messageOf } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { findPasteError, type Source, tooDeep } from "./source.ts";
import { withoutAliases } from "./yaml-aliases.ts";

/** An unquoted number, boolean or null. Where text is wanted, `1.10` and `007` must stay as they were typed. */
export class UnquotedScalar {
  readonly value: unknown;
  readonly typed: string;

  constructor(value: unknown, typed: string) {
    this.value = value;
    this.typed = typed;
  }
}

export interface YamlFile {
  path: string;
  /** Plain data, but for a `Bare` in place of each scalar that is no string. */
  data: unknown;
  document: Document.Parsed;
  /** The line of the key or item at this path, or of the nearest that is there. */
  lineOf(path: readonly PropertyKey[]): number;
}

const MOST_TOKENS = 1_000_000;
const QUOTE_IT = 'Put the value in quotes, as in "*.md": YAML gives * ! @ ` % and ": " a meaning of their own.';

/** The data of another program's file, under the same limits. Nothing if it cannot be read. */
export function yamlOrNothing(source: Source): unknown {
  try {
    return plainData(parseYaml(source).data);
  } catch (thrown) {
    if (thrown instanceof GavelError) return undefined;
    throw thrown;
  }
}

export function parseYaml(source: Source): YamlFile {
  const lines = new LineCounter();
  const lineAt = (offset = 0) => lines.linePos(offset).line;
  const refuse = (message: string, fix: string, offset?: number) =>
    invalidError(message, fix, { path: source.path, line: lineAt(offset) });

  const composer = new Composer({ merge: true, uniqueKeys: false });
  const documents = [...composer.compose(tokensOf(source, lines), true)];
  const [document, second] = documents as [Document.Parsed, Document.Parsed?];
  const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  const debris = fault && findPasteError(source.text);
  if (debris)
    throw invalidError(`not valid YAML: ${debris.cause}`, debris.fix, { path: source.path, line: debris.line });
  if (fault) throw refuse(`not valid YAML: ${fault.message}`, fixFor(fault), fault.pos[0]);
  if (second) throw refuse("the file holds a second YAML document", "Remove the --- line.", second.range[0]);

  const anchors = new Set<string>();
  visit(document, {
    Alias(_, alias) {
      if (anchors.has(alias.source)) return;
      throw refuse(`*${alias.source} is read as an alias, and there is no such anchor`, QUOTE_IT, alias.range?.[0]);
    },
    // Those of a mapping have been checked, but `!!pairs` and `!!omap` put pairs in a list.
    Pair(_, { key }) {
      if (!isScalar(key)) throw refuse("this cannot be a key", QUOTE_IT, isNode(key) ? key.range?.[0] : undefined);
    },
    Value(role, node) {
      if (node.anchor) anchors.add(node.anchor);
      if (node.tag === "!") throw refuse("a lone ! is read as a tag", QUOTE_IT, node.range?.[0]);
      if (isMap(node)) {
        const seen = new Set<string>();
        for (const { key } of node.items) {
          const name = keyName(key);
          const offset = (isNode(key) ? key : node).range?.[0];
          if (name === undefined || name === "__proto__") throw refuse("this cannot be a key", QUOTE_IT, offset);
          if (seen.has(name)) throw refuse(`the key ${name} is repeated`, "Keep one of the two.", offset);
          seen.add(name);
        }
      } else if (isScalar(node) && typeof node.value !== "string" && typeof node.value !== "symbol") {
        node.value = role === "key" ? node.source : new UnquotedScalar(node.value, node.source ?? "");
      }
    },
  });

  const data = dataOf(anchors.size > 0 ? withoutAliases(document, source.path) : document, source.path);
  return { path: source.path, data, document, lineOf: (path) => lineAt(offsetOf(document, path)) };
}

/** The data as any YAML reader gives it. */
export function plainData(data: unknown, convert: (bare: UnquotedScalar) => unknown = (bare) => bare.value): unknown {
  if (data instanceof UnquotedScalar) return convert(data);
  if (Array.isArray(data)) return data.map((item) => plainData(item, convert));
  if (data === null || typeof data !== "object") return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, plainData(value, convert)]));
}

export const keyName = (key: unknown): string | undefined => (isScalar(key) ? key.source : undefined);

/** Nesting is checked token by token, before it can exhaust the stack. */
function* tokensOf({ path, text }: Source, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > MOST_TOKENS)
      throw invalidError("the file is over the limit of 1,000,000 YAML tokens", "Split it up.", { path });
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar in hand.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(path, lines.lineStarts.length);
  }
  yield* parser.end();
}

function fixFor({ code }: YAMLError): string {
  if (code === "TAB_AS_INDENT") return "Indent with spaces.";
  if (code === "BAD_DQ_ESCAPE") return "In double quotes a backslash is an escape. Use single quotes, and / in paths.";
  if (code === "BAD_INDENT") return "Line the item up with its siblings, and close every bracket and quote.";
  return `Check the indentation, brackets and quotes there. ${QUOTE_IT}`;
}

function dataOf(document: Document, path: string): unknown {
  let data: unknown;
  try {
    data = document.toJS();
  } catch (thrown) {
    throw invalidError(messageOf(thrown), "Write the values out in place of the aliases.", { path, cause: thrown });
  }
  // Aliases can nest what the text does not.
  const check = (value: unknown, depth: number): void => {
    if (value === null || typeof value !== "object" || value instanceof UnquotedScalar) return;
    if (depth >= LIMITS.nesting) throw tooDeep(path);
    for (const member of Object.values(value)) check(member, depth + 1);
  };
  check(data, 0);
  return data;
}

function offsetOf(document: Document.Parsed, path: readonly PropertyKey[]): number | undefined {
  let node: unknown = document.contents;
  let offset = document.contents?.range[0];
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => keyName(key) === step) : undefined;
    const marker = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0];
    node = pair ? pair.value : marker;
  }
  return offset;
}
