import type { Collector, TestResult } from "./collector.ts";
import { Excerpt } from "./excerpt.ts";
import type { ReportSizeLimit } from "./limits.ts";
import type { LineReader } from "./lines.ts";

/**
 * Reads `cargo test`. A name leaves out the test's binary: cargo names that on the other stream,
 * and the order between two streams cannot be relied on.
 */
export class CargoReader implements LineReader {
  readonly #report: Collector;
  readonly #budget: ReportSizeLimit;
  /** The tests of the binary that is running, by the title that it printed. */
  #tests: Map<string, TestResult> | undefined;
  /** With `--nocapture`, a test's output comes between its name and its status. */
  #running: TestResult | undefined;
  /** After the results comes the tests' captured output, which may look like anything. */
  #inOutput = false;
  #failure: { test: TestResult; message: Excerpt; ended: boolean } | undefined;
  #compileError: string | undefined;
  #uncompiled: string | undefined;

  constructor(report: Collector, budget: ReportSizeLimit) {
    this.#report = report;
    this.#budget = budget;
  }

  read(line: string): boolean {
    if (!this.#tests) return this.#between(line);
    const summary = /^test result: (ok|FAILED)\. \d+ passed/.exec(line);
    if (summary) this.#flush(summary[1] === "FAILED");
    else if (this.#tests.size > 0 && (line === "failures:" || line === "successes:")) this.#inOutput = true;
    else if (this.#inOutput) this.#output(line, this.#tests);
    else return this.#result(line, this.#tests);
    return true;
  }

  end(): void {
    if (this.#tests?.size) this.#report.fault("a cargo test binary ended before its summary");
    this.#flush(false);
    // Where there are cases, the compiler was run by a test.
    if (this.#uncompiled && !this.#report.hasCases) this.#report.fault(this.#uncompiled, this.#compileError);
  }

  #between(line: string): boolean {
    if (line.startsWith("error: could not compile `")) this.#uncompiled ??= line.slice("error: ".length);
    else if (line.startsWith("error") && /^error(?:\[E\d+\])?: /.test(line)) this.#compileError ??= line;
    else if (this.#compileError?.includes("\n") === false && /^ +--> /.test(line))
      this.#compileError += `\n${line.trim()}`;
    if (!line.startsWith("running ") || !/^running \d+ tests?$/.test(line)) return false;
    this.#tests = new Map();
    return true;
  }

  #result(line: string, tests: Map<string, TestResult>): boolean {
    const [, printed, rest = line] = /^test (.+?) \.\.\.(?: (.*))?$/.exec(line) ?? [];
    if (printed) {
      const title = this.#budget.keep(printed.replace(/ - (?:should panic|compile fail|compile)$/, ""));
      this.#running = { name: title.replace(/(?: -)? \(line \d+\)$/, ""), status: "failed" };
      tests.set(tests.has(title) ? `${title} ${tests.size}` : title, this.#running);
    }
    const test = this.#running;
    if (!test) return false;
    if (printed && /^ignored(?:,|$)/.test(rest)) test.status = "skipped";
    else if (rest.endsWith("ok") || rest.startsWith("bench:")) test.status = "passed";
    else if (rest.endsWith("FAILED")) test.status = "failed";
    if (test.status === "skipped" || rest === "ok" || rest === "FAILED") this.#running = undefined;
    return true;
  }

  #output(line: string, tests: Map<string, TestResult>): void {
    const title = /^---- (.+) stdout ----$/.exec(line)?.[1];
    const failure = this.#failure;
    if (title) {
      this.#closeFailure();
      const test = tests.get(title);
      this.#failure = test && { test, message: new Excerpt(), ended: false };
    } else if (failure && /^thread '.*panicked at /.test(line)) {
      this.#failure = { test: failure.test, message: new Excerpt(), ended: false };
      // Before Rust 1.73 the message is on this line, in quotes.
      this.#failure.message.add(/panicked at '(.*)/.exec(line)?.[1] ?? "");
    } else if (failure) {
      failure.ended ||= /^stack backtrace:|^note: run with/.test(line) || tests.has(line.trim());
      if (!failure.ended) failure.message.add(line);
    }
  }

  #closeFailure(): void {
    if (this.#failure) this.#failure.test.detail = this.#budget.keep(this.#failure.message.text);
    this.#failure = undefined;
  }

  #flush(failed: boolean): void {
    this.#closeFailure();
    const tests = [...(this.#tests?.values() ?? [])];
    for (const test of tests) this.#report.add(test);
    if (failed && tests.every((test) => test.status !== "failed")) this.#report.fault("a cargo test binary failed");
    this.#tests = undefined;
    this.#running = undefined;
    this.#inOutput = false;
  }
}
