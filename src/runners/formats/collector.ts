import { clip, plural } from "../../core/text.ts";
import { Excerpt } from "./excerpt.ts";
import { ReportSizeLimit } from "./limits.ts";
import { SEPARATOR, scrubber } from "./names.ts";
import type { Case, CaseNameContext, CaseReport } from "./types.ts";

const MOST_FAULTS = 20;
const MOST_DETAILS = 200;
const MESSAGE_LENGTH = 600;

/** A result as the runner gave it, with its own name only. */
export interface TestResult extends Case {
  children?: TestResult[];
  /** A suite, file or hook: never a case, even with no children. */
  container?: boolean;
  /** What was wrong with the report of its children. */
  fault?: string;
}

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

/** Turns the outcomes of every format into one report, so that the rules on leaves, parents and names stand once. */
export class Collector {
  readonly #report: CaseReport = { cases: [], passedParents: [], faults: [] };
  readonly #budget = new ReportSizeLimit();
  readonly #scrub: (text: string) => string;
  #faults = 0;
  #details = 0;

  constructor(naming: CaseNameContext) {
    this.#scrub = scrubber(naming.root);
  }

  get hasCases(): boolean {
    return this.#report.cases.length > 0;
  }

  add(outcome: TestResult, parents: readonly string[] = []): void {
    this.#walk(outcome, parents.map((parent) => this.#clean(parent)).join(SEPARATOR), false);
  }

  fault(what: string, why?: string): void {
    if (++this.#faults <= MOST_FAULTS) this.#report.faults.push(this.#message(why ? `${what}: ${why}` : what));
  }

  finish(): CaseReport {
    const more = this.#faults - MOST_FAULTS;
    const faults = more > 0 ? [...this.#report.faults, `and ${plural(more, "more fault")}`] : this.#report.faults;
    return { ...this.#report, faults };
  }

  #walk(outcome: TestResult, parent: string, underSkipped: boolean): Tally {
    const name = this.#budget.keep([parent, this.#clean(outcome.name)].filter(Boolean).join(SEPARATOR));
    const status = underSkipped ? "skipped" : outcome.status;
    const tally = { passed: 0, failed: 0, skipped: 0 };
    if (outcome.fault) this.fault(name, outcome.fault);
    if (!outcome.children?.length && !outcome.container) {
      const explained = status === "failed" && outcome.detail && ++this.#details <= MOST_DETAILS;
      const detail = explained && this.#message(outcome.detail ?? "");
      this.#report.cases.push(detail ? { name, status, detail } : { name, status });
      return { ...tally, [status]: 1 };
    }
    for (const child of outcome.children ?? []) {
      const below = this.#walk(child, name, status === "skipped");
      tally.passed += below.passed;
      tally.failed += below.failed;
      tally.skipped += below.skipped;
    }
    if (status === "failed" && tally.failed === 0) {
      this.fault(`${name} failed`, outcome.detail);
      tally.failed++;
    }
    if (status === "passed" && tally.passed > 0 && tally.failed + tally.skipped === 0 && !outcome.fault) {
      this.#report.passedParents.push(name);
    }
    return tally;
  }

  #clean(name: string): string {
    return this.#scrub(name)
      .replace(/\p{Cc}/gu, " ")
      .trim();
  }

  #message(text: string): string {
    return clip(Excerpt.of(this.#scrub(text)), MESSAGE_LENGTH);
  }
}
