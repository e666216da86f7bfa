import { type GavelError, invalidError } from "../../core/errors.ts";
import { LIMITS, megabytes } from "../../core/limits.ts";

/** What a result costs beyond its text. Without it, an endless run of `ok` lines would fill the memory first. */
const RESULT_BYTES = 100;

/** Counts what is kept of a report, and refuses once that is too much. */
export class ReportSizeLimit {
  #spent = 0;

  /** Pays for `text`, and gives it back as a copy: a slice would keep the whole chunk that it came in alive. */
  keep(text: string): string {
    const bytes = Buffer.from(text);
    this.#spent += RESULT_BYTES + bytes.length;
    if (this.#spent > LIMITS.reportBytes) throw tooLarge();
    return bytes.toString();
  }
}

export function tooLarge(): GavelError {
  return invalidError(
    `the test report is over the limit of ${megabytes(LIMITS.reportBytes)}`,
    "Report fewer cases or less of their output, or split the checkpoint.",
  );
}

export function checkNesting(depth: number): void {
  if (depth <= LIMITS.nesting) return;
  throw invalidError(
    `the test report is over the limit of ${LIMITS.nesting} levels of nesting`,
    "Nest the tests less deeply.",
  );
}
