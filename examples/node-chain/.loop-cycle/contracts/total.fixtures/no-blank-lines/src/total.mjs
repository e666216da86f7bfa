import { parse } from "./parse.mjs";

export const total = (sheet) => sheet.split("\n").reduce((sum, line) => sum + parse(line), 0);
