/** Controls, lone surrogates and invisible formatting, bidi overrides among it. Scripts and emoji need the two joiners. */
const UNPRINTABLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** GitHub's runner obeys `::cmd::` after leading space, and `##[cmd]` anywhere. Other runners obey `##name[`. */
const LEADING_COLONS = /^((?:[^\S\n]|\p{DI})*)(?=:\p{DI}*:)/gmu;
const HASH_BRACKET = /(#\p{DI}*#[\w\p{DI}]*)\[/gu;

/** Text that neither a terminal nor a CI runner will obey. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNPRINTABLE, spelledOut)
    .replace(LEADING_COLONS, "$1\\")
    .replace(HASH_BRACKET, "$1\\[");
}

/** Like `printable`, for a name or a table cell: line breaks and tabs are spelled out too. */
export const oneLine = (text: string): string => printable(text.replace(/[\t\n\r]/g, spelledOut));

const SHORT_FORMS: Record<string, string> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function spelledOut(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const hex = point.toString(16);
  return SHORT_FORMS[character] ?? (point < 0x100 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
}
