import { lineTypes, parseDirective } from "tap-parser";
import type { Case } from "./types.ts";

export interface TestPoint {
  kind: "point";
  name: string;
  number: number | undefined;
  status: Case["status"];
  /** Its subtests may follow it, in braces. */
  opens: boolean;
  /** With neither a number nor a dash, it may be only something that the work printed. */
  loose: boolean;
  /** It has a number and no dash, as tape writes it. */
  dashless: boolean;
}

export type TapLine = { depth: number } & (
  | TestPoint
  | { kind: "plan"; count: number }
  | { kind: "subtest" | "bailout"; text: string }
  | { kind: "version" | "close" }
);

const INDENT = 4;

/** One line of TAP, by tap-parser's grammar. Comments and noise give nothing. */
export function parseTapLine(line: string): TapLine | undefined {
  if (!/^ *(?:ok|not ok|\d+\.\.|# Subtest|\}$|tap version|bail out!)/i.test(line)) return undefined;
  const indent = indentOf(line);
  if (indent % INDENT !== 0) return undefined;
  const depth = indent / INDENT;
  const text = `${line.trim()}\n`;
  const match = (type: keyof typeof lineTypes) => lineTypes[type].exec(text);

  const point = match("testPoint");
  if (point) return { depth, ...testPoint(point) };
  const plan = match("plan");
  if (plan) return { depth, kind: "plan", count: Math.max(0, Number(plan[2]) - Number(plan[1]) + 1) };
  for (const kind of ["subtest", "bailout"] as const) {
    const found = match(kind);
    if (found) return { depth, kind, text: unescaped(found[1] ?? "") };
  }
  if (match("version")) return { depth, kind: "version" };
  return text === "}\n" ? { depth, kind: "close" } : undefined;
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;

function testPoint([line, not, number, rest = "", brace]: RegExpExecArray): TestPoint {
  const { description, skipped } = splitDirective(rest);
  return {
    kind: "point",
    // Jest's reporter marks a pass with a long dash and a failure with a dot.
    name: unescaped(description).replace(/^[—●] |^-$/, ""),
    number: number === undefined ? undefined : Number(number),
    status: skipped ? "skipped" : not ? "failed" : "passed",
    opens: Boolean(brace),
    loose: !/^(?:not )?ok (?:\d+\s|-)/.test(line),
    dashless: /^(?:not )?ok \d+ (?!-)/.test(line),
  };
}

/** Tries every `#`, since not all runners escape the ones in a name: `ok 1 fixes #12 # SKIP`. */
function splitDirective(text: string): { description: string; skipped: boolean } {
  let end = text.length;
  for (const { index } of text.matchAll(/(?<=\s)#(?=\s*(?:skip|todo|time=))/gi)) {
    const directive = parseDirective(text.slice(index + 1).split(" #", 1)[0] ?? "");
    if (!directive) continue;
    end = Math.min(end, index);
    if (directive[0] !== "time") return { description: text.slice(0, end), skipped: true };
  }
  return { description: text.slice(0, end), skipped: false };
}

const unescaped = (text: string): string => text.replace(/\\([\\#])/g, "$1").trim();
