import { clip, plural } from "../../core/text.ts";
import { Excerpt } from "./excerpt.ts";
import { ReportSizeLimit } from "./limits.ts";
import { SEPARATOR, scrubber } from "./names.ts";
import type { Case, CaseNameContext, CaseReport, RunFault } from "./types.ts";

const MOST_FAULTS = 1000;
const MOST_DETAILS = 200;
const MESSAGE_LENGTH = 1500;

/** A result as the runner gave it, with its own name only. */
export interface TestResult extends Case {
  children?: TestResult[];
  /** A suite, file or hook: never a case, even with no children. */
  container?: boolean;
  /** What was wrong with the report of its children. */
  fault?: string;
  /** The test that tape named above this assertion. */
  heading?: string;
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
  readonly #fold: CaseNameContext["foldAssertions"];
  /** The case that the latest assertion went into. */
  #folded: Case | undefined;
  /** The case of each parent. Its assertions may stand on both sides of a subtest. */
  readonly #foldedInto = new WeakMap<TestResult, Case>();
  #faults = 0;
  #details = 0;

  constructor(naming: CaseNameContext) {
    this.#scrub = scrubber(naming.root);
    this.#fold = naming.foldAssertions;
  }

  get hasCases(): boolean {
    return this.#report.cases.length > 0;
  }

  add(outcome: TestResult, parents: readonly string[] = []): void {
    this.#walk(outcome, parents.map((parent) => this.#clean(parent)).join(SEPARATOR), false);
  }

  fault(what: string, why?: string, { part, file }: Pick<RunFault, "part" | "file"> = {}): void {
    if (++this.#faults > MOST_FAULTS) return;
    const text = this.#message(why ? `${what}: ${why}` : what);
    this.#report.faults.push(part === undefined ? { text } : { text, part, file, detail: why && this.#message(why) });
  }

  /** A file, package or group that failed although none of its cases did. */
  partFailed(part: string, why?: string, file?: string): void {
    this.fault(`${part} failed`, why, { part, file });
  }

  finish(): CaseReport {
    const more = this.#faults - MOST_FAULTS;
    const rest = more > 0 ? [{ text: `and ${plural(more, "more fault")}` }] : [];
    return { ...this.#report, faults: [...this.#report.faults, ...rest] };
  }

  #walk(outcome: TestResult, parent: string, underSkipped: boolean, above?: TestResult): Tally {
    const name = this.#budget.keep([parent, this.#clean(outcome.name)].filter(Boolean).join(SEPARATOR));
    const status = underSkipped ? "skipped" : outcome.status;
    const tally = { passed: 0, failed: 0, skipped: 0 };
    if (outcome.fault) this.fault(name, outcome.fault);
    if (!outcome.children?.length && !outcome.container) {
      const explained = status === "failed" && outcome.detail && ++this.#details <= MOST_DETAILS;
      const detail = explained && this.#message(outcome.detail ?? "");
      const leaf: Case = { name, status, ...(detail && { detail }), ...(outcome.file && { file: outcome.file }) };
      if (outcome.unnamed) leaf.unnamed = true;
      // A subtest that is skipped or empty looks much like an assertion.
      const isAssertion = this.#fold === "parent" && above && !outcome.children && status !== "skipped";
      if (isAssertion) {
        this.#folded = this.#foldedInto.get(above);
        this.#foldedInto.set(above, this.#addAssertion(parent, { ...leaf, detail: leaf.detail ?? outcome.name }));
      } else if (this.#fold && outcome.heading) this.#addAssertion(this.#clean(outcome.heading), leaf);
      else this.#report.cases.push(leaf);
      return { ...tally, [status]: 1 };
    }
    for (const child of outcome.children ?? []) {
      const below = this.#walk(child, name, status === "skipped", outcome);
      tally.passed += below.passed;
      tally.failed += below.failed;
      tally.skipped += below.skipped;
    }
    if (status === "failed" && tally.failed === 0) {
      this.partFailed(name, outcome.detail, outcome.file);
      tally.failed++;
    }
    if (status === "passed" && tally.passed > 0 && tally.failed + tally.skipped === 0 && !outcome.fault) {
      this.#report.passedParents.push(name);
    }
    return tally;
  }

  /** A test has failed if any of its assertions has, and is skipped only if all are. */
  #addAssertion(name: string, { status, detail }: Case): Case {
    if (this.#folded?.name !== name) {
      this.#folded = { name, status: "skipped" };
      this.#report.cases.push(this.#folded);
    }
    if (this.#folded.status !== "failed" && status !== "skipped")
      Object.assign(this.#folded, { status, ...(status === "failed" && { detail }) });
    return this.#folded;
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
