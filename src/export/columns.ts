import type { OpenedLedger } from "../ledger/open.ts";
import type { Line } from "../ledger/read.ts";

export type Value = string | number | boolean | null | undefined;

type Column = [name: string, type: "TEXT" | "INTEGER", valueOf: (line: Line, ledger: OpenedLedger) => Value];

/** A row, flat. Columns are only ever added, at the end. */
export const COLUMNS: Column[] = [
  ["seq", "INTEGER", ({ row }) => row.seq],
  ["ts", "TEXT", ({ row }) => row.ts],
  ["task_id", "TEXT", ({ row }) => row.task_id],
  ["phase", "TEXT", ({ row }) => row.phase],
  ["checkpoint", "TEXT", ({ row }) => row.checkpoint],
  ["check_name", "TEXT", ({ row }) => row.check_name],
  ["tool", "TEXT", ({ row }) => row.tool],
  ["command", "TEXT", ({ row }) => row.command],
  ["exit_code", "INTEGER", ({ row }) => row.exit_code],
  ["output_snippet", "TEXT", ({ row }) => row.output_snippet],
  ["passed", "INTEGER", ({ row }) => row.passed],
  ["findings", "TEXT", ({ row }) => JSON.stringify(row.findings)],
  ["duration_ms", "INTEGER", ({ row }) => row.duration_ms],
  ["tree", "TEXT", ({ row }) => row.tree],
  ["contract", "TEXT", ({ row }) => row.contract],
  ["prev", "TEXT", ({ row }) => row.prev],
  ["cases_passed", "INTEGER", ({ row }) => row.cases?.passed],
  ["cases_failed", "INTEGER", ({ row }) => row.cases?.failed],
  ["cases_skipped", "INTEGER", ({ row }) => row.cases?.skipped],
  ["mode", "TEXT", (_, { plan }) => plan?.mode],
  ["head", "TEXT", (_, { plan }) => plan?.head],
  ["ledger_head", "TEXT", (_, { head }) => head],
];
