import { errorFinding, type Finding } from "../core/findings.ts";
import { headBeside, type Line } from "./read.ts";

/** The hash that a ledger must end with, and who says so. */
export interface KnownHead {
  head: string;
  source: string;
}

const FIX = "Do not rely on this copy. Get the ledger again from the run that wrote it.";

/** `given` is `--head`. Without it, the report beside the file tells. */
export function knownHead(file: string, given?: string): KnownHead | undefined {
  if (given !== undefined) return { head: given, source: "--head" };
  const head = headBeside(file);
  return head === undefined ? undefined : { head, source: "the report.json beside it" };
}

export function breakAt({ broken, path, number }: Line): Finding | undefined {
  return broken
    ? errorFinding("broken-ledger", `the chain is broken: ${broken}`, { fix: FIX, path, line: number })
    : undefined;
}

/** A record has no report beside it, but it always ends with the same kind of row. */
export function unfinishedRecord({ row, path, number }: Line): Finding | undefined {
  if (row.standing || row.check_name === "replay") return undefined;
  return errorFinding("broken-ledger", "the record has lost its last rows", { fix: FIX, path, line: number });
}

export function wrongEnd({ hash, path, number }: Line, known: KnownHead | undefined): Finding | undefined {
  if (!known || known.head === hash) return undefined;
  const message = [
    `the ledger does not end where ${known.source} says`,
    `it ends at ${hash}, not at ${known.head}`,
    "its last row was edited, rows were dropped or added at the end, or it is another run's",
  ].join("\n");
  return errorFinding("broken-ledger", message, { fix: FIX, path, line: number });
}
