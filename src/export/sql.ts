import { printable } from "../report/escape.ts";
import { COLUMNS, type Value } from "./columns.ts";
import { type ExportFormat, select } from "./query.ts";

/** For sqlite3. Many exports can go into one database, and one that is loaded twice adds nothing. */
export const sql: ExportFormat = async function* (ledgers, query) {
  const columns = COLUMNS.map(([name, type]) => `  ${name} ${type},\n`).join("");
  yield `BEGIN;\nCREATE TABLE IF NOT EXISTS ledger (\n${columns}  PRIMARY KEY (ledger_head, seq)\n);\n`;
  for (const ledger of ledgers) {
    for await (const line of select(ledger, query)) {
      const values = COLUMNS.map(([, , read]) => literal(read(line, ledger)));
      yield `INSERT OR REPLACE INTO ledger VALUES (${values.join(", ")});\n`;
    }
  }
  yield "COMMIT;\n";
};

function literal(value: Value): string {
  if (value === null || value === undefined) return "NULL";
  if (typeof value !== "string") return String(Number(value));
  // As hex, a NUL or a carriage return arrives whole, and neither a terminal nor a runner sees it.
  if (printable(value) !== value) return `CAST(X'${Buffer.from(value).toString("hex")}' AS TEXT)`;
  return `'${value.replaceAll("'", "''")}'`;
}
