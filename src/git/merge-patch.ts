// Applies a patch to files that have changed around it since. Where both changed the same lines, the patch wins.
import { cached } from "../core/async.ts";
import type { Store } from "./store.ts";
import { type Entry, isRegular, type Tree } from "./tree.ts";

/** One run of changed lines, with the lines that the patch shows around it, the nearest first. */
interface Block {
  above: string[];
  removed: string[];
  added: string[];
  /** The names that the added lines take over from the removed ones. */
  kept: string[];
  below: string[];
}

/** Lines that a block may stand in for, beyond its own. */
const MOST_REPLACED = 200;

/** Nothing if the patch does more than edit text files, or if one of its edits has no one place. `before` is an earlier tree. */
export async function mergePatch(store: Store, tree: Tree, patch: Buffer, before?: Tree): Promise<Tree | undefined> {
  // One character for each byte, so that any encoding comes out as it went in.
  const text = patch.toString("latin1");
  if (/^(--- \/dev\/null|\+\+\+ \/dev\/null|rename from |GIT binary patch)/m.test(text)) return undefined;
  const edits = new Map<string, Entry>();
  for (const [path, blocks] of blocksOf(text)) {
    const entry = tree.get(path);
    if (!entry || !isRegular(entry)) return undefined;
    const lines = (await store.read(entry.oid)).toString("latin1").split("\n");
    const earlier = before?.get(path);
    const oldLines =
      earlier && isRegular(earlier) ? (await store.read(earlier.oid)).toString("latin1").split("\n") : [];
    const countIn = (all: string[], block: Block) => startsOf(block, all.map(bare)).length;
    // If the lines stood in several places and one is gone, it may be the one that was meant.
    if (blocks.some((block) => countIn(oldLines, block) > Math.max(1, countIn(lines, block)))) return undefined;
    for (const block of blocks) {
      const place = placeOf(block, lines.map(bare));
      if (!place || !keepsItsNames(block, lines.slice(place.start, place.start + place.length))) return undefined;
      lines.splice(place.start, place.length, ...block.added);
    }
    const oid = await store.write(Buffer.from(lines.join("\n"), "latin1"));
    if (oid !== entry.oid) edits.set(path, { ...entry, oid });
  }
  return edits.size > 0 ? store.edit(tree, edits) : undefined;
}

/** A line without its spacing and the comment at its end. */
const bare = (line: string): string => line.replace(/(?<=\S)\s+(\/\/|#) .*/, "").replace(/\s+/g, "");

const namesIn = (lines: string[]): string[] =>
  lines
    .join("\n")
    .replace(/\s(\/\/|#) .*/g, "")
    .match(/[a-z_]\w*/gi) ?? [];

/** With a name that has changed since, the lines would only crash, and would no longer be the same fault. */
const keepsItsNames = ({ kept }: Block, replaced: string[]): boolean =>
  kept.every((name) => namesIn(replaced).includes(name));

function startsOf({ removed }: Block, lines: string[]): number[] {
  return removed.length > 0
    ? [...lines.keys()].filter((start) => removed.every((line, at) => lines[start + at] === line))
    : [];
}

function blocksOf(patch: string): Map<string, Block[]> {
  const files = new Map<string, Block[]>();
  for (const section of patch.split(/^--- .*\n(?=\+\+\+ )/m).slice(1)) {
    const [header = "", ...hunks] = section.split(/^@@ .*\n/m);
    const blocks = cached(files, pathIn(header), () => []);
    for (const hunk of hunks) {
      const lines = (hunk.split(/^diff /m)[0] ?? "").split("\n").filter((line) => /^[ +-]/.test(line));
      const marks = lines.map(([mark]) => mark).join("");
      const side = (part: string[], other: string) =>
        part.filter(([mark]) => mark !== other).map((line) => line.slice(1));
      for (const { 0: run, index } of marks.matchAll(/[+-]+/g)) {
        const own = lines.slice(index, index + run.length);
        blocks.push({
          // The blocks above it are applied by now, and those below it are not.
          above: side(lines.slice(0, index), "-").map(bare).reverse(),
          removed: side(own, "+").map(bare),
          added: side(own, "-"),
          kept: namesIn(side(own, "-")).filter((name) => namesIn(side(own, "+")).includes(name)),
          below: side(lines.slice(index + run.length), "+").map(bare),
        });
      }
    }
  }
  return files;
}

/** git quotes a path that is not plain ASCII, with its bytes in octal. */
function pathIn(header: string): string {
  const written = /^\+\+\+ "?[^/]*\/(.*?)"?(\t.*)?\r?$/m.exec(header)?.[1] ?? "";
  const bytes = written.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  return Buffer.from(bytes, "latin1").toString();
}

/** Where the block's own lines are, or else what stands between its neighbours now. */
function placeOf(block: Block, lines: string[]): { start: number; length: number } | undefined {
  const { above, removed, below } = block;
  // A blank line or a lone bracket is found everywhere, and says little.
  const weightOf = (line: string) => (/\w/.test(line) ? 3 : 1);
  const agreement = (context: string[], from: number, step: number) =>
    context.reduce((sum, line, at) => sum + (lines[from + step * at] === line ? weightOf(line) : 0), 0);
  const best = (starts: number[], scoreOf: (start: number) => number) => {
    const [first, second] = starts.map((start) => ({ start, score: scoreOf(start) })).sort((a, b) => b.score - a.score);
    return first && first.score !== second?.score ? first : undefined;
  };
  const all = [...lines.keys(), lines.length];
  const own = startsOf(block, lines);
  if (own.length > 0) {
    const found = best(own, (start) => agreement(above, start - 1, -1) + agreement(below, start + removed.length, 1));
    return found && { start: found.start, length: removed.length };
  }

  const top = above.length > 0 ? best(all, (start) => agreement(above, start - 1, -1)) : { start: 0, score: 3 };
  if (!top || top.score < 3) return undefined;
  const ends = all.slice(top.start, top.start + removed.length + MOST_REPLACED);
  const atEnd = { start: lines.length - Number(lines.at(-1) === ""), score: 3 };
  const bottom = below.length > 0 ? best(ends, (end) => agreement(below, end, 1)) : atEnd;
  if (!bottom || bottom.score < 3 || !ends.includes(bottom.start) || (above.length === 0 && below.length === 0))
    return undefined;
  return { start: top.start, length: bottom.start - top.start };
}
