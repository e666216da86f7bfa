import { plural } from "../core/text.ts";

/** How much of a report a page shows. */
export interface Detail {
  findingsPerCode: number;
  /** Items of a list, or rows of a table. */
  items: number;
  /** Rows whose output is shown. */
  outputs: number;
  /** Characters of one message, reason or output. */
  text: number;
}

/** Each is tried in turn, until the page fits. */
export const DETAILS: readonly Detail[] = [
  { findingsPerCode: 25, items: 300, outputs: 60, text: 4000 },
  { findingsPerCode: 10, items: 100, outputs: 15, text: 2000 },
  { findingsPerCode: 5, items: 30, outputs: 5, text: 1000 },
  { findingsPerCode: 1, items: 10, outputs: 0, text: 200 },
];

/** A sentence for what a list leaves out, if anything. */
export function leftOut(total: number, shown: number, noun: string): string | undefined {
  return total > shown ? `… and ${plural(total - shown, `more ${noun}`)} in the ledger.` : undefined;
}
