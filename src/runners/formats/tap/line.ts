import type { Case } from "../types.ts";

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
  | { kind: "plan"; first: number; count: number }
  | { kind: "subtest" | "bailout"; text: string }
  | { kind: "version" | "close" }
);

const INDENT = 4;

// Locks hold the names that these patterns give, so a change to one can fail a frozen contract.
const POINT = /^(?<not>not )?ok(?<number> \d+)?(?<rest> .*)?$/;
const PLAN = /^(?<first>\d+)\.\.(?<last>\d+)(?:\s+#\s*.*)?$/;
const TITLED = { subtest: /^# Subtest(?:: (?<title>.*))?$/, bailout: /^bail out!(?<title>.*)$/i };
const VERSION = /^tap version \d+$/i;
const DURATION = /^time=(?:0|[1-9]\d*)(?:\.\d+)?m?s\s*\{?$/i;

/** One line of TAP. Comments and noise give nothing. */
export function parseTapLine(line: string): TapLine | undefined {
  if (!/^ *(?:ok|not ok|\d+\.\.|# Subtest|\}$|tap version|bail out!)/i.test(line)) return undefined;
  const indent = indentOf(line);
  if (indent % INDENT !== 0) return undefined;
  const depth = indent / INDENT;
  const text = line.trim();

  const point = testPoint(text);
  if (point) return { depth, ...point };
  const plan = PLAN.exec(text)?.groups;
  if (plan)
    return {
      depth,
      kind: "plan",
      first: Number(plan.first),
      count: Math.max(0, Number(plan.last) - Number(plan.first) + 1),
    };
  for (const kind of ["subtest", "bailout"] as const) {
    const found = TITLED[kind].exec(text)?.groups;
    if (found) return { depth, kind, text: unescaped(found.title ?? "") };
  }
  if (VERSION.test(text)) return { depth, kind: "version" };
  return text === "}" ? { depth, kind: "close" } : undefined;
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;

function testPoint(line: string): TestPoint | undefined {
  const opens = line.endsWith("{");
  const parts = POINT.exec(opens ? line.slice(0, -1) : line)?.groups;
  if (!parts) return undefined;
  const { not, number, rest = "" } = parts;
  const { description, skipped } = splitDirective(rest.replace(/^ -(?= )/, ""));
  return {
    kind: "point",
    // Jest's reporter marks a pass with a long dash and a failure with a dot.
    name: unescaped(description).replace(/^[—●] |^-$/, ""),
    number: number === undefined ? undefined : Number(number),
    status: skipped ? "skipped" : not ? "failed" : "passed",
    opens,
    loose: !/^(?:not )?ok (?:\d+(?:\s|$)|-)/.test(line),
    dashless: /^(?:not )?ok \d+ (?!-)/.test(line),
  };
}

/** Tries every `#`, since not all runners escape the ones in a name: `ok 1 fixes #12 # SKIP`. */
function splitDirective(text: string): { description: string; skipped: boolean } {
  let end = text.length;
  for (const { index } of text.matchAll(/(?<=\s)#(?=\s*(?:skip|todo|time=))/gi)) {
    const directive = (text.slice(index + 1).split(" #", 1)[0] ?? "").trim();
    if (/^(?:skip|todo)/i.test(directive)) return { description: text.slice(0, Math.min(end, index)), skipped: true };
    if (DURATION.test(directive)) end = Math.min(end, index);
  }
  return { description: text.slice(0, end), skipped: false };
}

const unescaped = (text: string): string => text.replace(/\\([\\#])/g, "$1").trim();
