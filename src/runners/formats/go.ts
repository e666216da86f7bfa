import type { Collector, TestResult } from "./collector.ts";
import { Excerpt } from "./excerpt.ts";
import { checkNesting, type ReportSizeLimit } from "./limits.ts";
import type { LineReader } from "./lines.ts";
import { SEPARATOR } from "./names.ts";

/** Neither is anchored at the start, where a test may have printed without a line end. */
const EVENT = /=== (RUN|CONT|NAME|PAUSE) +(\S+)$/;
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \(-?[\d.]+s\)$/;
const PACKAGE = /^(ok {2}|FAIL)\t(\S+)(?:\t| \[(.+)\]$|$)/;

/** What `go test` said of packages that did not build. The compiler's error and the verdict are on different streams. */
export class GoBuilds {
  readonly errors = new Map<string, string>();
  readonly failed = new Set<string>();

  end(report: Collector): void {
    // The error may lie in a package that this one imports.
    const [first] = this.errors.values();
    for (const name of this.failed)
      report.fault(`${name} failed to build`, this.errors.get(name) ?? first, { part: name });
  }
}

interface Test {
  outcome: TestResult;
  depth: number;
  log: Excerpt;
}

/** Reads `go test -v`, which names a package only after its tests. */
export class GoReader implements LineReader {
  readonly #report: Collector;
  readonly #budget: ReportSizeLimit;
  readonly #builds: GoBuilds;
  #tests = new Map<string, Test>();
  #roots: TestResult[] = [];
  #speaking: Test | undefined;
  #previous = "";

  constructor(report: Collector, budget: ReportSizeLimit, builds: GoBuilds) {
    this.#report = report;
    this.#budget = budget;
    this.#builds = builds;
  }

  read(line: string): boolean {
    this.#compilerError(line);
    const [, event, started = ""] = (line.includes("=== ") && EVENT.exec(line)) || [];
    if (event) {
      if (event === "RUN" && /^(?:Test|Example|Fuzz)/.test(started)) this.#start(this.#budget.keep(started));
      this.#speaking = this.#tests.get(started);
      return true;
    }
    const [, verdict, name = "", unbuilt] = (line.includes("\t") && PACKAGE.exec(line)) || [];
    if (!verdict) return this.#roots.length > 0 && this.#during(line);
    if (unbuilt) this.#builds.failed.add(this.#budget.keep(name));
    else this.#flush(name, verdict === "FAIL");
    return true;
  }

  end(): void {
    this.#flush(undefined, false);
  }

  #compilerError(line: string): void {
    const heading = this.#previous;
    this.#previous = line;
    if (!heading.startsWith("# ") || !/^\S+\.go:\d+:\d+: /.test(line)) return;
    this.#builds.errors.set(this.#budget.keep(heading.split(" ")[1] ?? ""), this.#budget.keep(line));
  }

  #start(path: string): void {
    // A subtest's own name may hold a slash, so its parent is the longest prefix that is a test.
    let cut = path.lastIndexOf("/");
    while (cut > 0 && !this.#tests.has(path.slice(0, cut))) cut = path.lastIndexOf("/", cut - 1);
    const parent = cut > 0 ? this.#tests.get(path.slice(0, cut)) : undefined;
    const depth = parent ? parent.depth + 1 : 0;
    checkNesting(depth);
    const name = path.slice(cut + 1).replaceAll("/", SEPARATOR);
    const outcome: TestResult = { name, status: "failed", detail: "it never ended", children: [] };
    (parent?.outcome.children ?? this.#roots).push(outcome);
    this.#tests.set(path, { outcome, depth, log: new Excerpt() });
  }

  #during(line: string): boolean {
    const [, word, path = ""] = RESULT.exec(line) ?? [];
    const test = this.#tests.get(path);
    if (test) {
      test.outcome.status = word === "PASS" ? "passed" : word === "SKIP" ? "skipped" : "failed";
      test.outcome.detail = undefined;
      // A panic is printed after the results of the tests that it ended, the innermost last.
      this.#speaking = word === "FAIL" ? test : undefined;
      return true;
    }
    if (line === "PASS" || line === "FAIL") this.#speaking = undefined;
    if (!this.#speaking) return false;
    const { log } = this.#speaking;
    if (!log.full && /^ {4}|^panic: /.test(line)) log.add(line.trim() && this.#budget.keep(line.trim()));
    return true;
  }

  #flush(name: string | undefined, failed: boolean): void {
    for (const { outcome, log } of this.#tests.values()) outcome.detail = log.text || outcome.detail;
    for (const root of this.#roots) this.#report.add(root, name ? [name] : []);
    if (failed && this.#roots.every((root) => root.status !== "failed")) this.#report.partFailed(name ?? "");
    this.#tests = new Map();
    this.#roots = [];
    this.#speaking = undefined;
  }
}
