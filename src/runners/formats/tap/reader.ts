import { clip } from "../../../core/text.ts";
import type { Collector } from "../collector.ts";
import { Excerpt } from "../excerpt.ts";
import type { ReportSizeLimit } from "../limits.ts";
import type { LineReader } from "../lines.ts";
import { isFileResult, isRunnersOwn } from "../names.ts";
import type { CaseNameContext } from "../types.ts";
import { Diagnostics } from "./diagnostics.ts";
import { TapDocument, type TapResult } from "./document.ts";
import { indentOf, parseTapLine, type TapLine, type TestPoint } from "./line.ts";

/** The latest result, while the lines that explain it may still come. */
interface Latest {
  result: TapResult;
  depth: number;
  notes: Excerpt;
  diagnostics?: Diagnostics;
}

/**
 * Reads any number of TAP documents amid other output. A library's parser would read one document,
 * and hold every comment, YAML block and line of noise in memory.
 */
export class TapReader implements LineReader {
  readonly #report: Collector;
  readonly #budget: ReportSizeLimit;
  readonly #naming: CaseNameContext;
  readonly #unframed: TapResult[] = [];
  #document = new TapDocument(false);
  #latest: Latest | undefined;
  #block: Diagnostics | undefined;
  #bailedOut = false;
  #hasResult = false;
  /** node:test relays a file's load error as comments, ahead of the file's result. */
  #loadError: string | undefined;
  /** tape gives a test's name as a comment, and under it only assertions such as "should be equal". */
  #heading: string | undefined;

  constructor(report: Collector, budget: ReportSizeLimit, naming: CaseNameContext) {
    this.#report = report;
    this.#budget = budget;
    this.#naming = naming;
  }

  /** Takes a line of an open YAML block, which may quote any format, so this comes before all other readers. */
  readBlock(line: string): boolean {
    if (!this.#block) return false;
    const indent = indentOf(line);
    if (line.trim() && indent < this.#block.indent) {
      // Vitest does not indent the later lines of a message, so only TAP ends a block that was left open.
      if (parseTapLine(line)) this.#block = undefined;
      else this.#block.readUnindented(line);
      return false;
    }
    if (indent === this.#block.indent && line.trim() === "...") this.#block = undefined;
    else this.#block.read(line);
    return true;
  }

  read(line: string): boolean {
    const parsed = parseTapLine(line);
    if (!parsed) this.#note(line);
    else if (!this.#bailedOut || parsed.kind === "version") this.#take(parsed);
    return parsed !== undefined;
  }

  end(): void {
    this.#next(false);
  }

  /** Last of all: a loose line with no header or plan is a result only when no runner reported anything. */
  endUnframed(amidRunners: boolean): void {
    for (const result of this.#unframed) {
      if (!amidRunners || !result.loose) this.#report.add(result);
      else if (result.status === "failed") this.#report.add({ ...result, container: true });
    }
  }

  #take(line: TapLine): void {
    const { depth } = line;
    switch (line.kind) {
      case "point":
        if (!this.#document.isNoise(line, depth)) this.#point(line, depth);
        break;
      case "version":
        if (depth === 0) this.#next(true);
        break;
      case "plan":
        if (depth === 0 && this.#document.planned !== undefined) this.#next(false);
        this.#document.plan(depth, line.count, line.first);
        break;
      case "subtest":
        this.#settleLatest();
        this.#document.announce(depth, line.text);
        break;
      case "close":
        this.#document.closeBrace(depth);
        break;
      case "bailout":
        this.#report.fault("the run bailed out", line.text);
        this.#bailedOut = true;
    }
  }

  #point(point: TestPoint, depth: number): void {
    this.#settleLatest();
    if (depth === 0 && this.#document.endsBefore(point)) {
      const planned = this.#document.releasePlan();
      this.#next(false);
      if (planned !== undefined) this.#document.plan(0, planned);
    }
    const { number, status, opens, loose } = point;
    const headed = this.#heading && this.#document.versioned && point.dashless && depth === 0;
    const name = headed ? `${this.#heading} > ${point.name}` : point.name;
    const result = {
      name: this.#budget.keep(name),
      number,
      status,
      opens,
      loose,
      heading: headed ? this.#heading : undefined,
    };
    this.#document.add(depth, result);
    this.#hasResult = true;
    this.#latest = { result, depth, notes: new Excerpt() };
  }

  #note(line: string): void {
    if (line.startsWith("# ") && /^# \w*(?:Error|Exception)\b/.test(line)) this.#loadError = line.slice(2);
    // Only where a comment comes before the first result. Other runners comment only when something fails.
    if (/^# \S/.test(line) && (this.#heading !== undefined || !this.#hasResult))
      this.#heading = clip(line.slice(2).trim(), 500);
    if (this.#naming.foldAssertions && this.#document.versioned && line.startsWith("# SKIP ") && this.#heading)
      this.#report.add({ name: this.#heading.slice("SKIP ".length), status: "skipped" });
    const latest = this.#latest;
    if (!latest || latest.diagnostics) return;
    if (line.startsWith(" ") && line.trim() === "---") {
      latest.diagnostics = new Diagnostics(indentOf(line));
      this.#block = latest.diagnostics;
    } else if (latest.result.status === "failed") {
      if (/^# +(?:(?:tests|pass|fail) +\d+|Stack:)$/.test(line)) this.#settleLatest();
      else if (/^[ #]/.test(line)) latest.notes.add(line.replace(/^ *#? ?/, line.includes(" at ") ? " " : ""));
    }
  }

  #settleLatest(): void {
    if (!this.#latest) return;
    const { result, depth, notes, diagnostics } = this.#latest;
    this.#latest = undefined;
    const isFile = diagnostics && depth === 0 && (diagnostics.isProcess || isFileResult(result.name, this.#naming));
    const failed = result.status === "failed";
    result.container = isFile || diagnostics?.isSuite || (failed && isRunnersOwn(result.name));
    const detail = failed && ((diagnostics?.isProcess && this.#loadError) || diagnostics?.detail || notes.text);
    if (detail) result.detail = this.#budget.keep(detail);
    if (diagnostics?.isProcess) this.#loadError = undefined;
  }

  #next(versioned: boolean): void {
    this.#settleLatest();
    const { results, fault } = this.#document.finish();
    const framed = this.#document.versioned || this.#document.planned !== undefined;
    const certain = framed || results.every((result) => !result.loose);
    for (const result of results) {
      if (certain) this.#report.add(result);
      else this.#unframed.push(result);
    }
    // tape stops at the first throw, in the test that it named last.
    if (
      this.#naming.foldAssertions &&
      this.#heading &&
      this.#document.versioned &&
      this.#document.planned === undefined
    )
      this.#report.add({ name: this.#heading, heading: this.#heading, status: "failed" });
    if (fault && !this.#bailedOut) this.#report.fault(fault);
    this.#document = new TapDocument(versioned);
    this.#bailedOut = false;
    this.#heading = undefined;
    this.#hasResult = false;
  }
}
