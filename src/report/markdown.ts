import { oneLine, printable } from "./escape.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "|": "&#124;", "`": "&#96;" };

/** GitHub links mentions, issue numbers and addresses after it has parsed the page, so only a break in them helps. */
const LINKABLE = /@(?=\S)|(?:#|\bgh-)(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi;

/** Foreign text as one line of prose, safe in a table cell too. */
export const prose = (text: string): string => escaped(text.trim());

/** Like `prose`, but a word or a command in backticks is set as code. */
export function sentence(text: string): string {
  const parts = text.trim().split(/(?<=^|[ (])`([^`]+)`(?!`)/);
  return parts.map((part, index) => (index % 2 === 1 ? code(part) : escaped(part))).join("");
}

/** Foreign text as a code span. A bar is spelled out, since it would end a table cell. */
export function code(text: string): string {
  const content = oneLine(text).replaceAll("|", "\\x7c") || " ";
  const ticks = "`".repeat(longestTicks(content) + 1);
  const space = content.includes("`") ? " " : "";
  return `${ticks}${space}${content}${space}${ticks}`;
}

/** Foreign text as a block that nothing in it can close. */
export function fenced(text: string, language = "text"): string {
  const content = printable(text).trimEnd();
  const fence = "`".repeat(Math.max(3, longestTicks(content) + 1));
  return `${fence}${language}\n${content}\n${fence}`;
}

/** The cells are Markdown already. */
export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The title is plain text, and the body is Markdown. */
export function folded(title: string, body: string): string {
  const summary = oneLine(title)
    .replace(LINKABLE, "$&\u200b")
    .replace(/[&<>|`[\]\u200b]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Joins the blocks that are there. */
export const blocks = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

function escaped(text: string): string {
  return oneLine(text)
    .replace(LINKABLE, "$&\u200b")
    .replace(/[\\*[\]~$]|^[#+=-]|(?<=^\d+)[.)]|(?<![^\W_])_|_(?![^\W_])/g, "\\$&")
    .replace(/[&<>|`]/g, (character) => ENTITIES[character] ?? character)
    .replaceAll("\u200b", "&#8203;");
}

function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
