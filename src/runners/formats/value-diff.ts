/** The table that aligns two texts grows with the square of this. */
const MOST_ALIGNED = 500;
const CONTEXT = 2;

/** Where the two values of a failed assertion differ, as the lines of a diff. */
export function valueDiff(expected: string, actual: string): string {
  const lines = markedLines(expected.split(/\r?\n/), actual.split(/\r?\n/));
  const isShown = (at: number) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some((line) => !line.startsWith(" "));
  const shown = lines.flatMap((line, at) => (isShown(at) ? [line] : at === 0 || isShown(at - 1) ? ["  …"] : []));
  return ["- expected", "+ actual", ...shown].join("\n");
}

function markedLines(old: string[], now: string[]): string[] {
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail).slice(0, MOST_ALIGNED);
  const same = (lines: string[]) => lines.map((line) => `  ${line}`);
  return [...same(old.slice(0, head)), ...aligned(middle(old), middle(now)), ...same(old.slice(old.length - tail))];
}

/** By their longest common subsequence. */
function aligned(old: string[], now: string[]): string[] {
  const width = now.length + 1;
  const table = new Uint16Array((old.length + 1) * width);
  const common = (i: number, j: number) => table[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = now.length - 1; j >= 0; j--)
      table[i * width + j] =
        old[i] === now[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));
  const lines: string[] = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; ) {
    if (old[i] === now[j]) {
      lines.push(`  ${old[i++]}`);
      j++;
    } else if (i < old.length && (j === now.length || common(i + 1, j) >= common(i, j + 1)))
      lines.push(`- ${old[i++]}`);
    else lines.push(`+ ${now[j++]}`);
  }
  return lines;
}
