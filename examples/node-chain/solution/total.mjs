import { parse } from "./parse.mjs";

export function total(sheet) {
  const lines = sheet.split("\n").filter((line) => line.trim() !== "");
  return lines.reduce((sum, line) => sum + parse(line.trim()), 0);
}
