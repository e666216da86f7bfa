import { invalidError } from "../core/errors.ts";
import { Globs, globFault, isExclusion } from "../core/globs.ts";
import type { Source } from "../parse/source.ts";

export interface Artifact {
  pattern: string;
  globs: Globs;
  line: number;
}

const LIST_ITEM = /^\s*(?:[-*+•◦▪–—]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(.*)$/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

/** The list items and table rows that start with a path or glob. All else is prose. */
export function parseArtifacts({ path, text }: Source): Artifact[] {
  const artifacts: Artifact[] = [];
  const items = [...itemsOf(text)].flatMap((found) => {
    const pattern = found.isListed ? leadingPath(found.item.trim()) : undefined;
    return pattern === undefined ? [] : [{ ...found, pattern }];
  });
  // Beside real paths, a table of flags or the like is prose.
  const certain = items.filter(({ guessed, pattern }) => !guessed || /[/*]|\.\w+$/.test(pattern));
  for (const { pattern, line } of certain.length > 0 ? certain : items) {
    const fault = isExclusion(pattern)
      ? { message: "an artifact cannot be a ! glob", fix: "List what must exist." }
      : globFault(pattern);
    if (fault) throw invalidError(fault.message, fault.fix, { path, line });
    artifacts.push({ pattern, globs: new Globs([pattern]), line });
  }
  if (artifacts.length > 0) return artifacts;
  throw invalidError(
    "the list names no artifact",
    "Add a list item that starts with a path, such as: - `src/index.js`",
    {
      path,
      line: 1,
    },
  );
}

/** The lines that start with what looks like a path, and are prose all the same. */
export function pathsInProse(markdown: string): { path: string; line: number }[] {
  return [...itemsOf(markdown)].flatMap(({ item, line, isListed }) => {
    const path = /^[*_]*((?:[\w@.*-]+\/)+[\w@*-][\w@.*-]*?|[\w-]{2,}\.[a-z]\w{0,4})[*_]*[:,;.]?(\s|$)/.exec(
      item.trim().replace(/^`([^`]+)`/, "$1"),
    );
    const isProse = isListed ? leadingPath(item.trim()) === undefined : !/\s/.test(item.trim());
    return path?.[1] && isProse ? [{ path: path[1], line }] : [];
  });
}

/** Every line outside comments and code, without its list mark. `isListed` if it is a list's item or a table's cell. */
function* itemsOf(markdown: string): Generator<{ item: string; line: number; guessed: boolean; isListed: boolean }> {
  const withoutComments = markdown.replace(/<!--[\s\S]*?(-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ""));
  let fence: string | undefined;
  let column: number | undefined;
  const lines = withoutComments.split(/\r\n|[\r\n]/);
  for (const [index, text] of lines.entries()) {
    const mark = FENCE.exec(text)?.[1];
    if (fence || mark) {
      if (!fence) fence = mark;
      else if (mark?.startsWith(fence)) fence = undefined;
      continue;
    }
    if (!text.includes("|")) column = undefined;
    const item = column === undefined ? LIST_ITEM.exec(text)?.[1] : cellsOf(text)[Math.max(column, 0)];
    yield { item: item ?? text, line: index + 1, guessed: column === -1, isListed: item !== undefined };
    if (TABLE_RULE.test(text)) column ??= pathColumn(lines[index - 1] ?? "");
  }
}

const cellsOf = (row: string) => row.trim().replace(/^\|/, "").split("|");

/** -1 if no heading names one. */
function pathColumn(headings: string): number {
  const named = (heading: RegExp) =>
    cellsOf(headings).findIndex((cell) => heading.test(cell.replace(/[*_]/g, "").trim()));
  return [named(/^(file ?)?(path|glob)s?$/i), named(/^(file( ?name)?|artifact)s?$/i)].find((index) => index >= 0) ?? -1;
}

function leadingPath(item: string): string | undefined {
  const quoted = /^[*_[]{0,3}`([^`]+)`/.exec(item)?.[1];
  if (quoted) return quoted.trim();
  // Bold type, unless the stars are those of a glob such as **/docs/**.
  const plain = /^\*\*(?!\/)([^*]+)(?<!\/)\*\*$/.exec(item)?.[1] ?? item;
  const alone = /^\[([^\]]+)\]\([^)]*\)$/.exec(plain)?.[1] ?? plain;
  // "Notes:" heads a nested list, and "Done." ends a sentence.
  return /^\S+$/.test(alone) && !/[:.]$/.test(alone) ? alone : undefined;
}
