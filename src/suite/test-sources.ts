import { cached, once } from "../core/async.ts";
import { fitsWildcard } from "../core/text.ts";
import { lineAt } from "../parse/source.ts";
import type { Project } from "../project/project.ts";
import { SEPARATOR } from "../runners/formats/names.ts";
import type { Case } from "../runners/formats/types.ts";
import type { Span } from "../syntax/grammar.ts";
import { grammarFor } from "../syntax/languages.ts";
import { hasPlainTests, plainDeclarations, plainTokens } from "../syntax/plain-tests.ts";
import { unconditionalBlocks } from "../syntax/statements.ts";
import { type TestDeclaration, testDeclarations } from "../syntax/test-declarations.ts";
import { parseFile, stringValue, type Token, tokensOf } from "../syntax/tokens.ts";
import { mayHoldInlineTests } from "./inline-tests.ts";

/** A test as it is written in a file. */
export interface WrittenTest extends TestDeclaration {
  file: string;
}

interface Index {
  byTitle: Map<string, WrittenTest[]>;
  /** The most exact first. */
  patterns: WrittenTest[];
}

/** Signs that formatters add and remove. */
const LAYOUT = /^[;,(){}]$/;

/** The test files of one tree. Runners tell little of where a case is, so it is found by its name. */
export class TestSources {
  readonly project: Project;
  readonly #files: () => string[];
  readonly #declarations = new Map<string, Promise<WrittenTest[]>>();
  readonly #tokens = new Map<string, Promise<Token[]>>();
  readonly #indexes = new Map<string, Promise<Index>>();
  readonly #bodies = new Map<WrittenTest, Promise<string[]>>();

  constructor(project: Project, isTest: (file: string) => boolean) {
    this.project = project;
    this.#files = once(() =>
      project.tree
        .under("")
        .filter((file) => (isTest(file) || mayHoldInlineTests(file)) && (grammarFor(file) || hasPlainTests(file))),
    );
  }

  /** The declaration of a case, or else of the nearest group around it. */
  async locate({ name, file }: Pick<Case, "name" | "file">): Promise<WrittenTest | undefined> {
    if (file !== undefined) return findIn(await this.#index(`file ${file}`, () => [file]), name, true);
    const documented = await this.#documented(name);
    if (documented) return documented;
    const place = name.slice(0, Math.max(0, name.lastIndexOf(SEPARATOR), name.lastIndexOf("::")));
    const near = await this.#index(`near ${place}`, () => likeliest(this.#files(), place));
    return findIn(near, name, false) ?? findIn(await this.#index("all", this.#files), name, false);
  }

  /** The test file that a name such as `tests.test_price`, or a compiler's message, speaks of. */
  fileNamedIn(text: string): string | undefined {
    // A runner counts from its own folder, so the start of the path may be missing.
    for (const word of text.match(/[\w@./-]*\w/g) ?? []) {
      const endings = [word.replace(/^(\.*\/)+/, ""), `${word.replaceAll(".", "/")}.py`];
      const fits = (file: string) => /[._/]/.test(word) && endings.some((end) => `/${file}`.endsWith(`/${end}`));
      const [shortest] = this.#files()
        .filter(fits)
        .sort((a, b) => a.length - b.length);
      if (shortest) return shortest;
    }
    return undefined;
  }

  declarationsIn(file: string): Promise<WrittenTest[]> {
    return cached(this.#declarations, file, async () => {
      const text = await this.project.text(file);
      const parsed = await parseFile(file, text);
      return (parsed ? testDeclarations(parsed) : plainDeclarations(file, text)).map((one) => ({ ...one, file }));
    });
  }

  /** The words of a test, without its title, comments, layout and kind of quotes. */
  bodyOf(test: WrittenTest): Promise<string[]> {
    return cached(this.#bodies, test, () => this.#wordsIn(test, test));
  }

  /** The same words, as the statements of each block of the test that is sure to run. The first is its body. */
  async blocksOf(test: WrittenTest): Promise<string[][]> {
    const parsed = await parseFile(test.file, await this.project.text(test.file));
    const blocks = (parsed ? unconditionalBlocks(parsed, test) : []).map(async (spans) => {
      const statements = await Promise.all(spans.map((span) => this.#wordsIn(test, span)));
      return statements.map((words) => words.join(" ")).filter(Boolean);
    });
    return Promise.all(blocks);
  }

  async #wordsIn({ file, titleSpan }: WrittenTest, span: Span): Promise<string[]> {
    const tokens = await cached(this.#tokens, file, async () => {
      const text = await this.project.text(file);
      const parsed = await parseFile(file, text);
      return parsed ? tokensOf(parsed) : plainTokens(text);
    });
    return tokens
      .slice(firstAt(tokens, span.from), firstAt(tokens, span.to))
      .filter(({ from, text }) => (from < titleSpan.from || from >= titleSpan.to) && !LAYOUT.test(text))
      .map(({ text, kind }) => (kind === "string" ? `"${stringValue(text)}` : text));
  }

  /** The lines of a test, each with its number. */
  async linesOf({ file, from, to }: WrittenTest): Promise<{ number: number; text: string }[]> {
    const text = await this.project.text(file);
    const first = lineAt(text, from);
    return text
      .slice(from, to)
      .split("\n")
      .map((line, index) => ({ number: first + index, text: line.trim() }));
  }

  /** The function whose doctest this is. cargo names its file, and pytest its module and then its dotted name. */
  async #documented(name: string): Promise<WrittenTest | undefined> {
    const [, rust, python, title] = /^(?:(\S+\.rs) - (?:.*::)?|([\w.]+) > [\w.]+\.)(\w+)$/.exec(name) ?? [];
    if (!title) return undefined;
    const ending = `/${rust ?? `${python?.replaceAll(".", "/")}.py`}`;
    const file = this.project.tree.under("").find((one) => `/${one}`.endsWith(ending));
    return file ? (await this.declarationsIn(file)).find((one) => one.title === title) : undefined;
  }

  #index(key: string, files: () => string[]): Promise<Index> {
    return cached(this.#indexes, key, async () => {
      const index: Index = { byTitle: new Map(), patterns: [] };
      for (const file of files()) {
        for (const test of await this.declarationsIn(file))
          (test.isPattern ? index.patterns : cached(index.byTitle, test.title.trim(), () => [])).push(test);
      }
      index.patterns.sort((a, b) => b.title.length - a.title.length);
      return index;
    });
  }
}

function findIn({ byTitle, patterns }: Index, name: string, isOneFile: boolean): WrittenTest | undefined {
  const fit = ({ parents }: WrittenTest) => parents.reduce((sum, parent) => sum + (name.includes(parent) ? 1 : -1), 0);
  const best = (tests: WrittenTest[] = []) => tests.toSorted((a, b) => fit(b) - fit(a))[0];
  for (const part of [name, ...name.split(SEPARATOR).reverse()]) {
    // Runners add a row's id or the parameters after a function's name, and cargo the modules before.
    const bare = part.replace(/\[.*\]$| with data set .*/s, "").replace(/^[\w:]*::|(?<=^\w+)\(.*/gs, "");
    const exact = best(byTitle.get(part) ?? byTitle.get(bare));
    const fitting = (test: WrittenTest) => (isOneFile || test.title.length > 4) && fitsWildcard(part, test.title);
    const found = exact ?? (part.includes(SEPARATOR) ? undefined : best(patterns.filter(fitting)));
    if (found) return found;
  }
  return undefined;
}

/** The files whose paths have the most words in common with a module's or a package's name. */
function likeliest(files: string[], place: string): string[] {
  const words = new Set(place.split(/[^\w-]+/));
  const scores = files.map(
    (file) =>
      file
        .replace(/\.\w+$/, "")
        .split("/")
        .filter((part) => words.has(part)).length,
  );
  const most = scores.reduce((a, b) => Math.max(a, b), 1);
  return files.filter((_, index) => scores[index] === most);
}

/** The index of the first token that starts at `offset` or later. */
function firstAt(tokens: Token[], offset: number): number {
  let start = 0;
  for (let end = tokens.length; start < end; ) {
    const middle = (start + end) >>> 1;
    if ((tokens[middle] as Token).from < offset) start = middle + 1;
    else end = middle;
  }
  return start;
}
