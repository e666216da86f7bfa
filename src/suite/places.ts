import type { Location } from "../core/findings.ts";
import { clip, truncateList } from "../core/text.ts";
import type { Case } from "../runners/formats/types.ts";
import type { Failure } from "./failures.ts";
import type { TestSources } from "./test-sources.ts";

const MOST_LINES = 3;

export async function placeOfCase(one: Pick<Case, "name" | "file">, sources: TestSources): Promise<Location> {
  const test = await sources.locate(one);
  return test ? { path: test.file, line: (await sources.linesOf(test))[0]?.number } : { path: one.file };
}

export async function placeOfFailure({ kind, name, file, detail }: Failure, sources: TestSources): Promise<Location> {
  if (kind === "linter") return {};
  const place =
    kind === "case" || (file && file !== name) ? await placeOfCase({ name, file }, sources) : { path: file };
  return { ...place, path: place.path ?? sources.fileNamedIn(`${name}\n${detail}`) };
}

/** How a test was edited, as the lines of a diff, and the first line of the new test that differs. */
export async function editOfTest(
  [old, before]: [Case, TestSources],
  [now, after]: [Case, TestSources],
): Promise<{ lines: string[]; place: Location } | undefined> {
  const [was, is] = [await before.locate(old), await after.locate(now)];
  if (!was || !is) return undefined;
  const [oldLines, newLines] = [await before.linesOf(was), await after.linesOf(is)];
  const lacking = (lines: typeof oldLines, others: typeof oldLines) => {
    const known = new Set(others.map(({ text }) => text));
    return lines.filter(({ text }) => text !== "" && !known.has(text));
  };
  const [removed, added] = [lacking(oldLines, newLines), lacking(newLines, oldLines)];
  const marked = (sign: string, lines: typeof oldLines) =>
    truncateList(
      lines.map(({ text }) => clip(text, 160)),
      MOST_LINES,
    ).map((text) => `${sign} ${text}`);
  return {
    lines: [...marked("-", removed), ...marked("+", added)],
    place: { path: is.file, line: (added[0] ?? newLines[0])?.number },
  };
}
