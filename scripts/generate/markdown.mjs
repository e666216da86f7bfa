const PART = /^<!-- generated: (\S+) -->$(?:(?!<!-- generated)[\s\S])*?^<!-- \/generated -->$/gm;

/** Replaces all between `<!-- generated: NAME -->` and `<!-- /generated -->` with the part of that name. */
export function fillParts(page, text, parts) {
  if (/<!-- \/?generated/.test(text.replace(PART, ""))) throw new Error(`${page}: a marker lacks its partner`);
  return text.replace(PART, (_, name) => {
    if (!Object.hasOwn(parts, name)) {
      throw new Error(`${page}: no part is called ${name}. There are ${Object.keys(parts).join(", ")}.`);
    }
    return `<!-- generated: ${name} -->\n\n${parts[name]}\n\n<!-- /generated -->`;
  });
}

export function table(head, rows) {
  const line = (cells) =>
    `|${cells.map((cell) => (cell ? ` ${prose(cell).replaceAll("|", "\\|")} ` : " ")).join("|")}|`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export const code = (text) => (text === "" ? "" : `\`${text}\``);

/** One line in which nothing outside backticks turns into emphasis, a tag or a formula. */
export function prose(text) {
  return text
    .trim()
    .replace(/\s*\n\s*/g, " ")
    .replace(/`[^`]*`|[*<$]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}
