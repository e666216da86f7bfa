import type { Finding } from "../core/findings.ts";
import { clip } from "../core/text.ts";
import { CONFIG_PATHS, contractPath } from "../law/paths.ts";
import type { Row } from "../ledger/row.ts";
import type { Report } from "../ledger/verdict.ts";
import { oneLine, printable } from "./escape.ts";
import { errorsFirst } from "./findings.ts";
import { duration, hasTellingOutput, isBad, resultOf, titleOf } from "./rows.ts";

/** A note on a line of a file, in plain text. */
export interface Annotation {
  level: "error" | "warning" | "notice";
  path: string;
  line: number;
  title: string;
  message: string;
  details?: string;
}

const TITLE_LENGTH = 200;
/** With the fix, within the 4,096 characters that a workflow annotation keeps. */
const MESSAGE_LENGTH = 3000;
const FIX_LENGTH = 1000;
/** Within 64 KB in any script. */
const DETAILS_LENGTH = 16_000;

/** One for each finding and each row, failures first. */
export function annotationsOf(report: Report, rows: readonly Row[]): Annotation[] {
  const all = [...fairOrder(report.findings).map(findingAnnotation), ...rows.map(rowAnnotation)];
  return (["error", "warning", "notice"] as const).flatMap((level) => all.filter((note) => note.level === level));
}

/** Errors first, and the codes in turn, so that wherever the list is cut it shows every kind of fault. */
export function fairOrder(findings: readonly Finding[]): Finding[] {
  const seen = new Map<string, number>();
  const turns = findings.map((finding) => {
    const turn = seen.get(finding.code) ?? 0;
    seen.set(finding.code, turn + 1);
    return { finding, turn };
  });
  return errorsFirst(turns.sort((a, b) => a.turn - b.turn).map(({ finding }) => finding));
}

export function findingAnnotation({ level, code, checkpoint, path, line, message, fix }: Finding): Annotation {
  return {
    level,
    path: path ? oneLine(path) : homeOf(checkpoint),
    line: path && line ? line : 1,
    title: clip(oneLine(checkpoint ? `${code}: ${checkpoint}` : code), TITLE_LENGTH),
    message: `${clip(printable(message), MESSAGE_LENGTH)}\n${clip(printable(fix), FIX_LENGTH)}`.trim() || code,
  };
}

function rowAnnotation(row: Row): Annotation {
  const exit = row.exit_code === null ? "" : `, exit ${row.exit_code}`;
  const command = row.command ? `\n$ ${row.command}` : "";
  return {
    level: levelOf(row),
    path: homeOf(row.checkpoint),
    line: 1,
    title: clip(oneLine(`row ${row.seq}: ${titleOf(row)}`), TITLE_LENGTH),
    message: clip(printable(`${resultOf(row)}${exit}, ${duration(row.duration_ms)}${command}`), MESSAGE_LENGTH),
    details: hasTellingOutput(row) ? clip(printable(row.output_snippet), DETAILS_LENGTH) : undefined,
  };
}

const levelOf = (row: Row): Annotation["level"] => (isBad(row) ? "error" : "notice");

/** An annotation must name a file. */
function homeOf(checkpoint: string | null | undefined): string {
  return checkpoint ? oneLine(contractPath(checkpoint, "spec.md")) : CONFIG_PATHS[0];
}
