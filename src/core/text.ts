import { closest, distance } from "fastest-levenshtein";

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. Throws on anything else. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
}

/** `text` in the encoding of `original`, with its byte-order mark if it has one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = encodingOf(original);
  const marked = new TextDecoder(encoding, { ignoreBOM: true }).decode(original.subarray(0, 4)).startsWith("\uFEFF");
  const bytes = Buffer.from(marked ? `\uFEFF${text}` : text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  // Not toLocaleString, whose first call takes as long as starting Node.
  return `${String(count).replace(/(?<=^\d+)(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : nouns}`;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Keeps the start and the end of a long text. */
export function truncateMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2) - 2;
  return `${text.slice(0, half)}\n…\n${text.slice(-half)}`;
}

/** The first few items, and a count of the rest. */
export function truncateList(items: readonly string[], most = 5): string[] {
  return items.length <= most ? [...items] : [...items.slice(0, most), `and ${items.length - most} more`];
}

export const formatList = (items: readonly string[], most = 5): string => truncateList(items, most).join(", ");

/** "Did you mean x? " when one choice is near enough, and otherwise nothing. */
export function didYouMean(typed: string, choices: Iterable<string>): string {
  const all = [...choices];
  if (all.length === 0 || typed.length > 100) return "";
  const word = typed.toLowerCase();
  const nearest = closest(word, all);
  return distance(word, nearest.toLowerCase()) <= Math.max(2, typed.length / 3) ? `Did you mean ${nearest}? ` : "";
}

/** One word of a POSIX shell command. */
export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Whether all of `text` fits `pattern`, in which `*` is any run of characters and everything else is itself. */
export function fitsWildcard(text: string, pattern: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
