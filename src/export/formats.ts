import type { ExportFormat } from "./query.ts";

/** Each loads only when it is asked for, since the command line needs these names at every start. */
export const FORMATS = {
  table: async () => (await import("./table.ts")).textTable,
  jsonl: async () => (await import("./json.ts")).jsonLines,
  json: async () => (await import("./json.ts")).json,
  csv: async () => (await import("./csv.ts")).csv,
  sql: async () => (await import("./sql.ts")).sql,
  junit: async () => (await import("./junit.ts")).junit,
  sarif: async () => (await import("./sarif.ts")).sarif,
  "in-toto": async () => (await import("./in-toto.ts")).inToto,
  html: async () => (await import("./html.ts")).html,
} satisfies Record<string, () => Promise<ExportFormat>>;

export type FormatName = keyof typeof FORMATS;
