import { once } from "../core/async.ts";

/** Most text has none of this, and needs no pattern with Unicode properties, which are slow to build. */
const SUSPECT = /[^\t\n -~·]|::|##/;

const patterns = once(() => ({
  // Controls, lone surrogates and invisible formatting, bidi overrides among it. Scripts and emoji need the two joiners.
  unprintable: /(?![\t\n\u200c\u200d])(?:\p{Cc}|\p{Cf}|\p{Cs}|\p{Zl}|\p{Zp})/gu,
  // GitHub's runner obeys `::cmd::` after leading space, and `##[cmd]` anywhere. Other runners obey `##name[`.
  leadingColons: /^((?:[^\S\n]|\p{DI})*)(?=:\p{DI}*:)/gmu,
  hashBracket: /(#\p{DI}*#[\w\p{DI}]*)\[/gu,
}));

/** Text that neither a terminal nor a CI runner will obey. Line breaks and tabs stay. */
export function printable(text: string): string {
  if (!SUSPECT.test(text)) return text;
  const { unprintable, leadingColons, hashBracket } = patterns();
  return text
    .replaceAll("\r\n", "\n")
    .replace(unprintable, spelledOut)
    .replace(leadingColons, "$1\\")
    .replace(hashBracket, "$1\\[");
}

/** Like `printable`, for a name or a table cell: line breaks and tabs are spelled out too. */
export const oneLine = (text: string): string => printable(text.replace(/[\t\n\r]/g, spelledOut));

const SHORT_FORMS: Record<string, string> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function spelledOut(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const hex = point.toString(16);
  return SHORT_FORMS[character] ?? (point < 0x100 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
}
