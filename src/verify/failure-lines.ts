import { clip, truncateList } from "../core/text.ts";

const MOST_FAILURES = 10;
const MOST_DETAIL_LINES = 40;
const LINE_LENGTH = 300;

/**
 * Each failure's name with its cause, for a finding that lists several. A cause of several lines keeps them. Once those
 * have filled a screen, only causes of one line are still given.
 */
export function failureLines(failures: readonly { name: string; detail?: string }[]): string[] {
  let room = MOST_DETAIL_LINES;
  const entries = failures.map(({ name, detail = "" }) => {
    const lines = detail.trim().split("\n", MOST_DETAIL_LINES);
    // Such as node:assert's "Expected values to be strictly equal:", with "1 !== 2" below.
    const isOneSentence = lines.length === 1 || (lines.length === 2 && lines[0]?.endsWith(":"));
    if (isOneSentence) {
      const cause = clip(lines.map((line) => line.trim()).join(" "), LINE_LENGTH);
      return cause ? `${name}: ${cause}` : name;
    }
    if (lines.length > room) return name;
    room -= lines.length;
    return [`${name}:`, ...lines.map((line) => clip(line, LINE_LENGTH)), ""].join("\n");
  });
  return entries.length === 0 ? [] : truncateList(entries, MOST_FAILURES).join("\n").trimEnd().split("\n");
}
