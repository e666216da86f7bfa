const CONTEXT = 3;

/** Each with its line end. */
export const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** A patch that `git apply` takes, for two texts that differ in one place. */
export function unifiedDiff(path: string, before: string, after: string): string {
  const [old, changed] = [splitLines(before), splitLines(after)];
  const shortest = Math.min(old.length, changed.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === changed[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === changed.at(-1 - tail)) tail++;

  const start = Math.max(0, head - CONTEXT);
  const range = (lines: string[]) => {
    const count = lines.length - Math.max(0, tail - CONTEXT) - start;
    return `${count === 0 ? start : start + 1},${count}`;
  };
  const marked = (mark: string, lines: string[]) =>
    lines.map((line) => mark + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`)).join("");
  return [
    `--- ${quoted(`a/${path}`)}\n+++ ${quoted(`b/${path}`)}\n@@ -${range(old)} +${range(changed)} @@\n`,
    marked(" ", old.slice(start, head)),
    marked("-", old.slice(head, old.length - tail)),
    marked("+", changed.slice(head, changed.length - tail)),
    marked(" ", old.slice(old.length - tail).slice(0, CONTEXT)),
  ].join("");
}

/** As git quotes a path. */
function quoted(path: string): string {
  if (/^[\w./@+-]+$/.test(path)) return path;
  const octal = (character: string) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${path.replace(/["\\]|[^ -~\u0080-\uffff]/g, octal)}"`;
}
