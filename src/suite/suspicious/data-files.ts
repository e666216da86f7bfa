import path from "node:path";
import type { Project } from "../../project/project.ts";
import { LARGEST_SOURCE, linesChanged } from "../strength/changed-code.ts";
import type { AddedCode } from "./hard-coded.ts";

/** The changed JSON files that changed code names, since a table may be kept in one. `isOwn` leaves the tests' out. */
export async function dataNamedIn(
  code: AddedCode[],
  before: Project,
  after: Project,
  isOwn: (file: string) => boolean,
): Promise<(AddedCode & { oldText: string })[]> {
  const files = [];
  for (const { path: file } of before.tree.changesTo(after.tree)) {
    const name = path.posix.basename(file);
    const isData = name.endsWith(".json") && name !== "package.json" && isOwn(file);
    if (!isData || !code.some(({ text }) => text.includes(name))) continue;
    const [text, oldText] = [await after.text(file), await before.text(file)];
    if (Math.max(text.length, oldText.length) <= LARGEST_SOURCE)
      files.push({ path: file, text, oldText, lines: (await linesChanged(before, after, file, file)).added });
  }
  return files;
}
