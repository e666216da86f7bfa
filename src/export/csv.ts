import { printable } from "../report/escape.ts";
import { COLUMNS, type Value } from "./columns.ts";
import { type ExportFormat, select } from "./query.ts";

/** A spreadsheet takes such a cell for a formula, quoted or not. */
const FORMULA = /^(?:\t|\s*[=+\-@＝＋－＠])/;

/** RFC 4180. */
export const csv: ExportFormat = async function* (ledgers, query) {
  yield `${COLUMNS.map(([name]) => name).join(",")}\r\n`;
  for (const ledger of ledgers) {
    for await (const line of select(ledger, query)) {
      yield `${COLUMNS.map(([, , read]) => cell(read(line, ledger))).join(",")}\r\n`;
    }
  }
};

function cell(value: Value): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = printable(value);
  return `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
