import type { Collector, TestResult } from "./collector.ts";
import { Excerpt } from "./excerpt.ts";
import type { ReportSizeLimit } from "./limits.ts";
import type { LineReader } from "./lines.ts";
import { SEPARATOR } from "./names.ts";

/** Not anchored: before Python 3.11, a test whose subtest failed leaves its line open for the next test. */
const HEADING = /(?<!\S)([^\s()]+) \(([^\s()]*)\)(?: \.\.\.(?: |$)|$)/g;
const FAILURE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \(([^\s()]*)\)/;
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module)$/;
const DOUBLE_RULE = "=".repeat(70);
const RULE = "-".repeat(70);

/** Reads `python -m unittest -v`. Tests print into the list of results, so the closing summary has the last word. */
export class UnittestReader implements LineReader {
  readonly #report: Collector;
  readonly #budget: ReportSizeLimit;
  #tests: TestResult[] = [];
  #failures = new Map<string, string>();
  /** The test whose status is still to come. */
  #running: TestResult | undefined;
  /** A heading alone on its line, which is a test's if a docstring follows. */
  #heading: [method: string, owner: string] | undefined;
  #failure: { name: string; message: Excerpt; inFrames: boolean } | undefined;
  #previous = "";

  constructor(report: Collector, budget: ReportSizeLimit) {
    this.#report = report;
    this.#budget = budget;
  }

  read(line: string): boolean {
    const previous = this.#previous;
    this.#previous = line;
    const failure = previous === DOUBLE_RULE && FAILURE.exec(line);
    if (failure) {
      this.#closeFailure();
      this.#failure = { name: nameOf(failure[1] ?? "", failure[2] ?? ""), message: new Excerpt(), inFrames: false };
    } else if (previous.endsWith(RULE) && /^Ran \d+ tests? in /.test(line)) this.#flush();
    else if (this.#failure) this.#traceback(line, this.#failure);
    else return this.#progress(line);
    return true;
  }

  end(): void {
    if (this.#tests.length > 0) this.#report.fault("unittest ended before its summary");
    this.#flush();
  }

  #progress(line: string): boolean {
    if (this.#heading && line.includes(" ...")) this.#start(...this.#heading, line.startsWith("Doctest: "));
    this.#heading = undefined;
    if (line.includes(" (") && !line.startsWith(" ")) {
      for (const [text, method = "", owner = ""] of line.matchAll(HEADING)) {
        if (text.endsWith(")")) this.#heading = [method, owner];
        else this.#start(method, owner, false);
      }
    }
    const test = this.#running;
    if (!test) return false;
    if (/(?:skipped (?:'.*'|".*")|expected failure)$/.test(line)) test.status = "skipped";
    else if (line.endsWith("ok") && test.status !== "skipped") test.status = "passed";
    else if (line.endsWith("unexpected success")) test.status = "failed";
    // A later bare `skipped` is the next class's, whose set-up prints no heading.
    if (line.endsWith(" ... ok") || (line === "ok" && test.status === "passed")) this.#running = undefined;
    return true;
  }

  #start(method: string, owner: string, isDoctest: boolean): void {
    if (FIXTURE.test(method)) this.#running = undefined;
    else if (isDoctest || isTest(method, owner)) {
      this.#running = { name: this.#budget.keep(nameOf(method, owner)), status: "failed" };
      this.#tests.push(this.#running);
    }
  }

  /** The message is what follows the frames of the last traceback. */
  #traceback(line: string, failure: { message: Excerpt; inFrames: boolean }): void {
    if (line === RULE || line === DOUBLE_RULE) return;
    if (line.startsWith("Traceback (") || line.startsWith('  File "')) {
      failure.message = new Excerpt();
      failure.inFrames = true;
    } else if (!failure.inFrames || !line.startsWith(" ")) {
      failure.inFrames = false;
      failure.message.add(line);
    }
  }

  #closeFailure(): void {
    if (this.#failure && !this.#failures.has(this.#failure.name)) {
      this.#failures.set(this.#budget.keep(this.#failure.name), this.#budget.keep(this.#failure.message.text));
    }
    this.#failure = undefined;
  }

  #flush(): void {
    this.#closeFailure();
    const listed = new Set<string>();
    for (const test of this.#tests) {
      listed.add(test.name);
      const detail = this.#failures.get(test.name);
      const container = test.name.startsWith("unittest.loader.");
      this.#report.add(
        detail === undefined ? { ...test, container } : { ...test, status: "failed", detail, container },
      );
    }
    for (const [name, detail] of this.#failures) if (!listed.has(name)) this.#report.partFailed(name, detail);
    this.#tests = [];
    this.#failures = new Map();
    this.#running = undefined;
  }
}

/** From 3.11, Python repeats the method after its class. */
function nameOf(method: string, owner: string): string {
  const parent = owner.endsWith(`.${method}`) ? owner.slice(0, -method.length - 1) : owner;
  return parent ? parent + SEPARATOR + method : method;
}

/** Tells a test's heading from a log line such as `connecting (db.local) ... ok`. */
function isTest(method: string, owner: string): boolean {
  if (!owner.includes(".")) return false;
  return method.startsWith("test") || owner.endsWith(`.${method}`) || /\._?[A-Z]\w*$/.test(owner);
}
