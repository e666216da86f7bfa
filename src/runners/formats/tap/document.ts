import { plural } from "../../../core/text.ts";
import type { TestResult } from "../collector.ts";
import { checkNesting } from "../limits.ts";
import type { TestPoint } from "./line.ts";

export interface TapResult extends TestResult, Pick<TestPoint, "number" | "opens" | "loose"> {}

/** The results at one depth, under one parent. */
interface Level {
  results: TapResult[];
  planned?: number;
  /** The number that the plan starts at. */
  first?: number;
  /** The name in the `# Subtest` line of a result that is yet to come. */
  announced?: string;
  /** The runner announces and numbers its results, as node:test does. */
  formal?: boolean;
}

/** The tree of one TAP document. A parent's result comes after its subtests, or before them with braces. */
export class TapDocument {
  readonly versioned: boolean;
  readonly #top: Level = { results: [] };
  readonly #levels = [this.#top];
  #planIsLast = false;

  constructor(versioned: boolean) {
    this.versioned = versioned;
  }

  get planned(): number | undefined {
    return this.#top.planned;
  }

  /** Whether a top-level result belongs to the next runner, which may have no header to say so. */
  endsBefore({ number }: TestPoint): boolean {
    const { results, planned } = this.#top;
    if (this.#planIsLast) return number === undefined || number === 1;
    if (number !== 1) return false;
    return planned === undefined ? !this.versioned && results.length > 0 : results.length >= planned;
  }

  /** Gives up a plan that followed a script's own unnumbered lines and does not fit them: it heads the next runner's. */
  releasePlan(): number | undefined {
    const { results, planned } = this.#top;
    if (this.versioned || !this.#planIsLast || planned === results.length) return undefined;
    if (results.some((result) => result.number !== undefined)) return undefined;
    this.#top.planned = undefined;
    return planned;
  }

  /** Whether a line that reads as a pass is only something that the work printed. */
  isNoise({ status, number, name, loose }: TestPoint, depth: number): boolean {
    if (status === "failed" || number !== undefined) return false;
    // Taken as a result, it would become the parent of the subtests that are under way.
    const announced = this.#levels[depth]?.announced;
    if (announced && announced !== name && depth + 1 < this.#levels.length) return true;
    if (!loose || depth < this.#levels.length) return false;
    const above = this.#levels[depth - 1];
    return above?.announced === undefined && !above?.results.at(-1)?.opens;
  }

  announce(depth: number, name: string): void {
    this.#level(depth).announced = name;
  }

  plan(depth: number, count: number, first = 1): void {
    const level = this.#level(depth);
    level.planned ??= count;
    level.first ??= first;
    if (depth === 0) this.#planIsLast = count === level.results.length || level.results.some((result) => !result.loose);
  }

  add(depth: number, result: TapResult): void {
    const level = this.#level(depth);
    this.#adopt(depth, result);
    if (!result.name) result.unnamed = true;
    result.name ||= `test ${result.number ?? level.results.length + 1}`;
    result.opens &&= level.announced === undefined;
    level.formal ||= level.announced !== undefined && result.number !== undefined;
    level.announced = undefined;
    level.results.push(result);
  }

  closeBrace(depth: number): void {
    const parent = this.#levels[depth]?.results.at(-1);
    if (!parent?.opens) return;
    this.#adopt(depth, parent);
    parent.opens = false;
  }

  finish(): { results: TapResult[]; fault: string | undefined } {
    this.#unwind(0);
    const unplanned = this.versioned && this.planned === undefined;
    const { results, fault } = settle(this.#top);
    return { results, fault: unplanned ? "no plan (1..N) came, so the run may have ended early" : fault };
  }

  #level(depth: number): Level {
    checkNesting(depth);
    while (this.#levels.length <= depth) this.#levels.push({ results: [] });
    return this.#levels[depth] ?? this.#top;
  }

  #adopt(depth: number, parent: TapResult): void {
    this.#unwind(depth + 1);
    const [below] = this.#levels.splice(depth + 1);
    if (!below) return;
    const { results, fault } = settle(below);
    parent.children = results;
    parent.fault = fault;
  }

  /** Closes the levels below `depth`, whose parents never gave a result. */
  #unwind(depth: number): void {
    for (let above = this.#levels.length - 2; above >= depth; above--) {
      const level = this.#level(above);
      const last = level.results.at(-1);
      if (last?.opens) {
        this.closeBrace(above);
        last.fault ??= "its subtests never ended";
      } else if (level.announced !== undefined && this.#level(above + 1).results.length > 0) {
        const parent = { name: level.announced, number: undefined, opens: false, loose: false };
        this.add(above, { ...parent, status: "failed", container: true, detail: "it never ended" });
      } else {
        for (const orphan of this.#levels.pop()?.results ?? []) level.results.push(orphan);
      }
    }
  }
}

function settle(level: Level): { results: TapResult[]; fault: string | undefined } {
  const { results, planned, formal } = level;
  if (planned === undefined) return { results, fault: undefined };
  if (planned === results.length) return { results, fault: misnumbered(level) };
  // The runner's own results meet the plan, so the surplus is the work printing "ok".
  const certain = results.filter(
    ({ status, number, loose }) => status === "failed" || (formal ? number !== undefined : !loose),
  );
  if (planned > 0 && certain.length === planned) return { results: certain, fault: undefined };
  return { results, fault: `${plural(planned, "result")} planned, but ${results.length} reported` };
}

/** A count that fits the plan can still hide a result that never came. */
function misnumbered({ results, planned = 0, first = 1, formal }: Level): string | undefined {
  // node:test numbers a file's own result apart, and Mocha a failed hook's.
  if (formal || results.some(({ status }) => status === "failed")) return undefined;
  const seen = new Set<number>();
  for (const number of results.flatMap((result) => result.number ?? [])) {
    if (seen.has(number)) return `the result number ${number} is reported twice`;
    if (number < first || number >= first + planned) return `the result number ${number} is outside the plan`;
    seen.add(number);
  }
  return undefined;
}
