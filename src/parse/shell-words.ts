import type { Splice } from "./splice.ts";

/** A word of a shell command, with its place in the text, so that an edit can leave the rest as it was typed. */
export interface Word {
  /** Without its quotes. Expansions stay as written. */
  value: string;
  start: number;
  end: number;
}

const WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|\$\((?:[^()]|\([^()]*\))*\)|\\.|[^\s;&|()<>'"`\\])+/;
const TOKEN = new RegExp(
  `(?<blank>[ \\t\\r]+|\\\\\\n|#[^\\n]*)|(?<redirect>\\d*[<>][<>&|]?)|(?<operator>[;&|()\\n])|${WORD.source}`,
  "gsy",
);

/** The words of each simple command, less redirections. `undefined` if a quote is left open. */
export function simpleCommands(text: string): Word[][] | undefined {
  const commands: Word[][] = [[]];
  let redirected = false;
  let end = 0;
  for (const { 0: token, index: start, groups = {} } of text.matchAll(TOKEN)) {
    end = start + token.length;
    if (groups.blank) continue;
    if (groups.operator) commands.push([]);
    else if (!groups.redirect && !redirected) commands.at(-1)?.push({ value: unquoted(token), start, end });
    redirected = groups.redirect !== undefined;
  }
  return end === text.length ? commands.filter((words) => words.length > 0) : undefined;
}

export const after = ({ end }: Word, text: string): Splice => ({ start: end, end, text });

/** Puts `text` in the place of a simple command. */
export const replacing = (words: Word[], text: string): Splice => ({
  start: words[0]?.start ?? 0,
  end: words.at(-1)?.end ?? 0,
  text,
});

function unquoted(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? "",
  );
}
