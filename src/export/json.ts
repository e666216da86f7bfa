import { type ExportFormat, select } from "./query.ts";

/** The lines as they are stored, so that their hashes still hold. */
export const jsonLines: ExportFormat = async function* (ledgers, query) {
  for (const ledger of ledgers) for await (const { text } of select(ledger, query)) yield `${text}\n`;
};

export const json: ExportFormat = async function* (ledgers, query) {
  const comma = separator();
  const findings = ledgers.flatMap(({ breaks }) => breaks);
  yield `{"version":1,"findings":${jsonText(findings)},"rows":[`;
  for (const ledger of ledgers) for await (const { row } of select(ledger, query)) yield `${comma()}\n${jsonText(row)}`;
  yield "\n]}\n";
};

/** In a CI log a runner obeys ##[command] anywhere in a line. The escape reads back as the same text. */
export const jsonText = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replaceAll("##[", "#\\u0023[");

/** Gives nothing the first time, and a comma from then on. */
export function separator(): () => string {
  let calls = 0;
  return () => (calls++ === 0 ? "" : ",");
}
