import { clip, plural } from "../core/text.ts";
import type { Row } from "../ledger/row.ts";
import { oneLine } from "../report/escape.ts";
import { duration, resultOf } from "../report/rows.ts";
import { captionOf, type ExportFormat, select, verdictOf } from "./query.ts";

const HEADER = ["Row", "Phase", "Checkpoint", "Check", "Result", "Time", "Findings"];
const WIDEST = 48;

export const textTable: ExportFormat = async function* (ledgers, query) {
  const widths = HEADER.map((title) => title.length);
  const shown = new Set<unknown>();
  for (const ledger of ledgers) {
    for await (const { row } of select(ledger, query)) {
      shown.add(ledger);
      for (const [at, cell] of cellsOf(row).entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
    }
  }
  const line = (cells: string[]) =>
    `${cells
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd()}\n`;
  if (shown.size === 0) yield "No row matches.\n";
  for (const [index, ledger] of ledgers.filter((one) => shown.has(one)).entries()) {
    const caption = `${verdictOf(ledger).toUpperCase()}  ${oneLine(captionOf(ledger))}, ${plural(ledger.rows, "row")}`;
    yield `${index > 0 ? "\n" : ""}${caption}\n${line(HEADER)}`;
    for await (const { row } of select(ledger, query)) yield line(cellsOf(row));
  }
};

function cellsOf(row: Row): string[] {
  const codes = [...new Set(row.findings.map(({ code }) => code))].join(", ");
  const time = row.duration_ms > 0 ? duration(row.duration_ms) : "";
  return [String(row.seq), row.phase, row.checkpoint ?? "", row.check_name, resultOf(row), time, codes].map((cell) =>
    oneLine(clip(cell, WIDEST)),
  );
}
