import pico from "picocolors";
import { CANNOT_RULE } from "../core/codes.ts";
import { type Finding, isError } from "../core/findings.ts";
import { clip, truncateList } from "../core/text.ts";
import type { Row } from "../ledger/row.ts";
import type { Report } from "../ledger/verdict.ts";
import { oneLine, printable } from "./escape.ts";
import { firstOfEachCode, placesOf, tally } from "./findings.ts";
import { awaitedDigests, type OutlineEntry, outline, partialNote, sandboxNote, unprovenCases } from "./outline.ts";
import { duration } from "./rows.ts";
import { otherFindings, testFindings, testNews } from "./tests.ts";

type Colors = ReturnType<typeof pico.createColors>;

const FINDINGS_PER_CODE = 5;
const NEWS_PER_KIND = 3;
const LINES_PER_FINDING = 70;
const UNPROVEN_CASES = 30;
const LINE_LENGTH = 1000;
const NAME_WIDTH = 32;
const INDENT = " ".repeat(6);

export function renderTerminal(report: Report, rows: readonly Row[], { color }: { color: boolean }): string {
  const colors = pico.createColors(color);
  const { rules, suites, checkpoints, checks } = outline(report, rows);
  const findings = renderFindings([...testFindings(report), ...otherFindings(report)], { color });
  const paragraphs = [
    entryLines([...rules, ...suites, ...checkpoints, ...checks], colors),
    ...unprovenCases(rows).map(({ checkpoint, cases }) =>
      [
        `note  ${oneLine(checkpoint)}  no run has passed these cases yet. Make sure that correct work can:`,
        ...truncateList(cases, UNPROVEN_CASES).map((name) => INDENT + oneLine(clip(name, LINE_LENGTH))),
      ].join("\n"),
    ),
    findings,
    newsLines(report, colors),
    report.next_steps
      ?.map(({ checkpoint, role, text }) => `draft ${oneLine(`${checkpoint}  ${role}: ${clip(text, LINE_LENGTH)}`)}`)
      .join("\n"),
    awaitedDigests(report)
      .filter(({ kind, digest }) => kind !== "tests" || !findings.includes(digest))
      .map(({ kind, digest }) => `${`${kind} digest`.padEnd(12)}  ${digest}`)
      .join("\n"),
    verdictLines(report, rows, colors),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

/** The first few of each code, and a count of the rest. */
export function renderFindings(findings: readonly Finding[], { color }: { color: boolean }): string {
  const colors = pico.createColors(color);
  return firstOfEachCode(findings, FINDINGS_PER_CODE)
    .flatMap(({ shown, rest }) => [
      ...shown.map((finding) => findingLines(finding, colors)),
      ...(rest ? [colors.dim(`${INDENT}… ${rest}`)] : []),
    ])
    .join("\n\n");
}

function newsLines(report: Report, colors: Colors): string {
  return testNews(report)
    .flatMap(({ word, meaning, items }) => [
      `${word} ${colors.dim(`(${meaning})`)}`,
      ...truncateList(items, NEWS_PER_KIND).map((item) => INDENT + oneLine(clip(item, 200))),
    ])
    .join("\n");
}

function entryLines(entries: OutlineEntry[], colors: Colors): string {
  const marks = {
    pass: colors.green("ok  "),
    fail: colors.red("FAIL"),
    warn: colors.yellow("warn"),
    pending: colors.dim("--  "),
  };
  const longest = entries.reduce((most, { name }) => Math.max(most, oneLine(name).length), 0);
  return entries
    .map(({ mark, name, note, milliseconds }) => {
      const time = milliseconds >= 50 ? colors.dim(`  (${duration(milliseconds)})`) : "";
      const padded = oneLine(name).padEnd(Math.min(longest, NAME_WIDTH));
      return `${marks[mark]}  ${padded}  ${oneLine(clip(note, 120))}${time}`.trimEnd();
    })
    .join("\n");
}

function findingLines(finding: Finding, colors: Colors): string {
  const linesOf = (text: string) => {
    const lines = truncateList(text.trimEnd().split(/\r?\n/), LINES_PER_FINDING);
    return lines.map((line) => printable(clip(line, LINE_LENGTH)));
  };
  const [first = "", ...details] = linesOf(finding.message);
  const places = placesOf(finding).map((place) => colors.bold(oneLine(place)));
  const fix = finding.fix ? linesOf(finding.fix).map((line) => colors.cyan(line)) : [];
  const heading = [labelOf(finding, colors), ...places, finding.code, first].join("  ");
  return [heading, ...[...details, ...fix].map((line) => `${INDENT}${line}`.trimEnd())].join("\n");
}

function labelOf(finding: Finding, colors: Colors): string {
  if (!isError(finding)) return colors.yellow("WARN");
  return colors.red(CANNOT_RULE.has(finding.code) ? "STOP" : "FAIL");
}

function verdictLines(report: Report, rows: readonly Row[], colors: Colors): string {
  const paint = { pass: colors.green, fail: colors.red, error: colors.red, halted: colors.yellow }[report.verdict];
  const facts = [
    report.verdict === "error" && "could not judge",
    tally(report.findings),
    // It is always low otherwise, which reads as doubt about the verdict.
    report.verdict === "pass" && `confidence ${report.confidence}`,
    (report.sandbox_note || rows.some((row) => row.command)) && oneLine(sandboxNote(report)),
  ];
  const verdict = colors.bold(paint(report.verdict.toUpperCase()));
  const line = `${verdict}  gavel ${oneLine(report.mode)} · ${facts.filter(Boolean).join(" · ")}`;
  // A command that was refused has started nothing that could be called incomplete.
  const hasStarted = report.verdict !== "error" || rows.some((row) => !row.plan && row.check_name !== "stopped");
  return [baseNote(rows[0]?.plan), hasStarted && partialNote(report, rows), line].filter(Boolean).join("\n");
}

/** A base that the user did not choose may not be the one that they think of. */
function baseNote(plan: Row["plan"]): string | undefined {
  if (!plan?.assumed_base) return undefined;
  const name = oneLine(plan.assumed_base);
  return plan.base === plan.head && !plan.uncommitted
    ? `Nothing differs from ${name}, so no change was judged. Work on a branch, or name another base with --base.`
    : `Compared with ${name}. To compare with another branch, name it with --base.`;
}
