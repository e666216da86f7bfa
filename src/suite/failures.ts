import { SEPARATOR } from "../runners/formats/names.ts";
import type { Case } from "../runners/formats/types.ts";
import { errorExcerpt, type Run } from "../verify/run.ts";
import { endingOf } from "../verify/verifier-result.ts";
import { keyOfCase } from "./pairing.ts";

/** Anything that keeps a run from passing. */
export interface Failure {
  /** A `part` is a file, package or group that failed as a whole. `run` is a crash, a time-out or an exit status. */
  kind: "case" | "part" | "linter" | "run";
  /** The same for the same failure in another run. */
  key: string;
  name: string;
  file?: string;
  detail?: string;
  case?: Case;
}

export function failuresOf(run: Run): Failure[] {
  const excerpt = errorExcerpt(run.output).join("\n");
  const ofRun = (name: string, detail = excerpt): Failure => ({
    kind: "run",
    key: name.replace(/\d+/g, ""),
    name,
    detail,
  });
  const cases = run.cases
    .filter(({ status }) => status === "failed")
    // A runner that a test brought down has only printed why.
    .map((one): Failure => ({ kind: "case", key: keyOfCase(one), ...one, detail: one.detail || excerpt, case: one }));
  const faults = run.faults.map(({ text, part, file, detail, linter }): Failure => {
    if (linter) return { kind: "linter", key: linter, name: linter, detail: detail ?? excerpt };
    if (part !== undefined)
      return { kind: "part", key: `part ${keyOfCase({ file, name: part })}`, name: part, file, detail };
    const [name = "", ...rest] = text.split("\n");
    return ofRun(name, rest.join("\n") || excerpt);
  });
  const failures = [...cases, ...faults];
  const isExplained = run.timedOutAfter === undefined && failures.some(({ kind }) => kind !== "linter");
  if (run.exitCode === 0 || isExplained) return failures;
  return [...failures, ofRun(`${run.buildFailed ? "the build" : "the command"} ${endingOf(run)}`)];
}

/** Those of `failures` that have a match among `others`, and those that do not. Namesakes count one by one. */
export function splitByMatch<T extends { key: string }>(
  failures: T[],
  others: { key: string }[],
): { matched: T[]; unmatched: T[] } {
  const left = new Map<string, number>();
  for (const { key } of others) left.set(key, (left.get(key) ?? 0) + 1);
  const result = { matched: [] as T[], unmatched: [] as T[] };
  for (const failure of failures) {
    const count = left.get(failure.key) ?? 0;
    left.set(failure.key, count - 1);
    result[count > 0 ? "matched" : "unmatched"].push(failure);
  }
  return result;
}

/** Whether a case is in a part that failed as a whole, and so had no chance to run. */
export function isInPart(one: Case, { kind, name, file }: Failure): boolean {
  if (kind !== "part" || (file !== undefined && file !== one.file)) return false;
  // unittest names a module that did not load last, and a class whose set-up failed first.
  const parts = name.split(SEPARATOR);
  const isAbove = (part = "") => [SEPARATOR, "."].some((joint) => one.name.startsWith(part + joint));
  return name === file || name === one.name || isAbove(name) || (!file && (isAbove(parts[0]) || isAbove(parts.at(-1))));
}

/** What two runs of the same files come to. A failure is flaky only if the other run shows that it can pass. */
export function lastingFailures(first: Run, second: Run): { lasting: Failure[]; flaky: Failure[] } {
  const [earlier, later] = [failuresOf(first), failuresOf(second)];
  const result = { lasting: splitByMatch(later, earlier).matched, flaky: [] as Failure[] };
  for (const [failures, other, others] of [
    [earlier, second, later],
    [later, first, earlier],
  ] as const) {
    const passed = new Set(other.cases.filter(({ status }) => status === "passed").map(keyOfCase));
    const otherBrokeDown = others.some(({ kind }) => kind === "run");
    for (const failure of splitByMatch(failures, others).unmatched) {
      const canPass = others.length === 0 || (failure.kind === "case" ? passed.has(failure.key) : !otherBrokeDown);
      result[canPass ? "flaky" : "lasting"].push(failure);
    }
  }
  return result;
}
