import { hunksBetween } from "../../git/hunks.ts";
import { isRegular } from "../../git/tree.ts";
import { LAW_DIR } from "../../law/paths.ts";
import type { Project } from "../../project/project.ts";
import type { Language } from "../../syntax/grammar.ts";
import { grammarFor } from "../../syntax/languages.ts";
import { parseFile, stringValue, tokensOf } from "../../syntax/tokens.ts";
import type { SuiteChange } from "../change.ts";
import { withoutInlineTests } from "../inline-tests.ts";
import { reversed } from "../renames/find.ts";

/** A source file whose code differs in more than comments, layout and renames. */
export interface ChangedCode {
  path: string;
  /** Where it was before. */
  oldPath: string;
  language: Language;
  text: string;
  oldText: string;
  /** The lines that are new or edited, counted from 1. Those that only moved are not among them. */
  lines: number[];
}

/** A larger file is generated. */
export const LARGEST_SOURCE = 500_000;

const DOCS_AND_SETTINGS =
  /(^|\/)(docs?\/|\.[^/]+\/|(setup|noxfile)\.py$|build\.rs$|\.\w+rc\.[cm]?js$)|\.config\.[cm]?[jt]s$/;
const AUXILIARY = /(^|\/)(examples?|bench(es|marks?)?|scripts|vendor|node_modules|dist)\/|^example\.\w+$/;

/** Code that nobody expects the tests to reach. */
export const isAuxiliary = (file: string): boolean => AUXILIARY.test(file);

/** Whether a file is source in one of the suite's languages, and on the code side. */
export function isCodeOf({ after, side }: SuiteChange, file: string): boolean {
  const language = grammarFor(file)?.language;
  const { calls } = after.command;
  const { dir } = after.suite;
  return (
    language !== undefined &&
    (calls.length === 0 || calls.some(({ runner }) => runner.language === language)) &&
    (dir === "." || file.startsWith(`${dir}/`)) &&
    !side.has(file) &&
    !file.startsWith(`${LAW_DIR}/`) &&
    !DOCS_AND_SETTINGS.test(file)
  );
}

export async function changedCode(change: SuiteChange): Promise<ChangedCode[]> {
  const { before, after, renames } = change;
  const origins = reversed(renames).files;
  const rename = (word: string) => renames.names.get(word) ?? word;
  const found: ChangedCode[] = [];
  const removed = new Set<string>();
  for (const { path, after: entry } of before.tree.changesTo(after.tree)) {
    if (!isCodeOf(change, path) || (entry ? !isRegular(entry) : renames.files.has(path))) continue;
    const oldPath = origins.get(path) ?? path;
    const [oldText, text] = [await before.sources.project.text(oldPath), await after.sources.project.text(path)];
    const isReadable = Math.max(text.length, oldText.length) <= LARGEST_SOURCE;
    if (isReadable && (await wordsOf(path, oldText, rename)) === (await wordsOf(path, text, rename))) continue;
    const lines = isReadable
      ? await linesChanged(before.sources.project, after.sources.project, oldPath, path)
      : undefined;
    for (const line of lines?.removed ?? []) removed.add(bareLine(line.replace(/[\w$]+/g, rename)));
    found.push({
      path,
      oldPath,
      language: grammarFor(path)?.language as Language,
      text,
      oldText,
      lines: lines?.added ?? [],
    });
  }
  return found.map((file) => {
    const all = file.text.split("\n");
    return { ...file, lines: file.lines.filter((number) => !removed.has(bareLine(all[number - 1] ?? ""))) };
  });
}

/** The numbers of the lines that a file gains, and the text of those that it loses. */
export async function linesChanged(before: Project, after: Project, oldPath: string, path: string) {
  const [old, now] = [before.tree.get(oldPath), after.tree.get(path)];
  const [oldLines, newLines] = [(await before.text(oldPath)).split("\n"), (await after.text(path)).split("\n")];
  if (!old || !now) return { added: now ? newLines.map((_, index) => index + 1) : [], removed: oldLines };
  const hunks = await hunksBetween(before.store, old.oid, now.oid);
  return {
    added: hunks.flatMap(([, [start, end]]) => Array.from({ length: end - start }, (_, index) => start + index + 1)),
    removed: hunks.flatMap(([range]) => oldLines.slice(...range)),
  };
}

/** A line without what a formatter would change. */
export const bareLine = (line: string): string => line.replace(/["'`]/g, '"').replace(/\s+|[;,]\s*$/g, "");

async function wordsOf(path: string, text: string, rename: (word: string) => string): Promise<string> {
  // Python's docstrings are comments, and its indentation is code.
  const isPython = path.endsWith(".py");
  const code = await withoutInlineTests(
    path,
    isPython ? text.replace(/^[ \t]*[ru]?("""|'{3})[\s\S]*?\1[ \t]*\r?$/gm, "") : text,
  );
  const parsed = await parseFile(path, code);
  const startsStatement = (from: number) =>
    /(^|[^,([{\\\s][ \t]*(#.*)?\s*\n)[ \t]*$/.test(code.slice(Math.max(0, from - 200), from));
  return (parsed ? tokensOf(parsed) : [])
    .filter(({ text: word }) => !/^[;,]$/.test(word))
    .map(({ text: word, kind, from }) => {
      const indent = isPython && /^\w/.test(word) && startsStatement(from) ? from - code.lastIndexOf("\n", from) : "";
      return indent + (kind === "string" ? `"${stringValue(word)}` : rename(word));
    })
    .join(" ");
}
